package session

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/scenarios"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func dinner(t testing.TB) *Session {
	scenario, err := scenarios.Builtin("dinner")
	check(t, err)
	return New(scenario)
}

func TestBackAndOnVisitTheSameMoments(t *testing.T) {
	for _, c := range []struct {
		on, back func(*Session) bool
		moves    int
	}{{(*Session).Step, (*Session).Back, 7}, {(*Session).Phase, (*Session).BackPhase, 28}} {
		s := dinner(t)
		moments := []*agentcore.Node{s.At()}
		for c.on(s) {
			moments = append(moments, s.At())
		}
		if len(moments) != c.moves+1 || s.CanStep() {
			t.Fatalf("made %d moves, want %d and no more", len(moments)-1, c.moves)
		}
		for i := c.moves - 1; i >= 0; i-- {
			if !c.back(s) || s.At() != moments[i] {
				t.Fatalf("back to move %d is at depth %d, want %d", i, s.At().Depth, moments[i].Depth)
			}
		}
		if s.Run(); s.At() != moments[c.moves] || len(s.Tree().Branches()) != 1 {
			t.Error("running again left the recorded branch")
		}
	}
}

func TestNoteBeforeBranchesAtThatCycle(t *testing.T) {
	s := dinner(t)
	s.Run()
	if s.NoteBefore(9, "a", "1") == nil || s.NoteBefore(6, "a", strings.Repeat("x", limits.LineLength)) == nil {
		t.Fatal("a cycle that never ran, or a note that is too long, was accepted")
	}
	check(t, s.NoteBefore(6, "reminder_days_before", "5"))
	if got := s.Upcoming().State.Open; got.N != 6 || got.Decision.Calls[0].Args["reminder_days_before"] != 5.0 || s.Tree().Branch().ID != 2 {
		t.Errorf("next on branch %d comes %+v", s.Tree().Branch().ID, got)
	}
}

func TestAnEditThatChangesNothingIsNoEdit(t *testing.T) {
	s := dinner(t)
	event, _ := s.State().World.Record("events", "evt_1")
	check(t, s.SetPad(s.State().Pad))
	check(t, s.SetRules(s.State().Rules))
	check(t, s.SetRecord("events", "evt_1", event))
	if s.CanUndo() {
		t.Error("an edit was recorded")
	}
}

func TestUndoForgetsTheOldestChanges(t *testing.T) {
	s := dinner(t)
	for i := range limits.Undo + 2 {
		check(t, s.Rename(1, fmt.Sprint(i)))
	}
	for s.CanUndo() {
		check(t, s.Undo())
	}
	if name := s.Tree().Branch().Name; name != "1" {
		t.Errorf("undo ended at change %q, want 1", name)
	}
}

func TestAForecastChangesNoRun(t *testing.T) {
	// Each edit makes the forecast before it wrong.
	play := func(look func(*Session), editAt int) []agentcore.Event {
		s := dinner(t)
		for moves := 0; ; moves++ {
			if look(s); moves == editAt {
				check(t, s.SetPad(agentcore.Pad{Goals: []string{"Get today's date"}}))
			}
			if !s.Phase() {
				return s.At().Events()
			}
		}
	}
	for editAt := -1; editAt < 10; editAt++ {
		want := play(func(*Session) {}, editAt)
		for name, look := range map[string]func(*Session){
			"forecast": func(s *Session) { s.Forecast() },
			"prepared": func(s *Session) { s.Prepare() },
			"tried":    func(s *Session) { s.Provisionally(func() { s.Step() }) },
		} {
			if !reflect.DeepEqual(play(look, editAt), want) {
				t.Errorf("with an edit after %d phases, the run depends on whether it was %s", editAt, name)
			}
		}
	}
}

func TestAStepEndsAtTheMomentThatWasPrepared(t *testing.T) {
	s := dinner(t)
	for s.Prepare() {
		var end *agentcore.Node
		s.Provisionally(func() {
			s.Step()
			end = s.At()
		})
		next := s.forecast.to
		if s.Step(); s.At() != end || s.CanStep() && s.Forecast() != next {
			t.Fatalf("cycle %d, or the decision after it, was worked out twice", end.State.Trajectory.Len())
		}
	}
	if status := s.State().Status(); status != agentcore.Done {
		t.Errorf("preparing ended with the run %s", status)
	}
}

func TestABranchLeavesTheOldestOfThoseThatItSharesMostWith(t *testing.T) {
	s, random := dinner(t), rand.New(rand.NewPCG(1, 2))
	for i := range 60 {
		branches := s.Tree().Branches()
		check(t, s.Switch(branches[random.IntN(len(branches))].ID))
		s.Seek(random.IntN(s.Tip().Depth + 1))
		check(t, s.SetMemory("n", float64(i)))
		check(t, s.SetMemory("m", float64(i)))
	}
	branches := s.Tree().Branches()
	for i, branch := range branches[1:] {
		want := slices.MaxFunc(branches[:i+1], func(a, b agentcore.Branch) int { return branch.Tip.Fork(a.Tip).Depth - branch.Tip.Fork(b.Tip).Depth })
		if got := s.Origin(branch); got.Parent != want || got.Depth != branch.Tip.Fork(want.Tip).Depth {
			t.Errorf("branch %d leaves %d at %d, want %d", branch.ID, got.Parent.ID, got.Depth, want.ID)
		}
	}
}
