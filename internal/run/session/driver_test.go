package session

import (
	"errors"
	"testing"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/agentcore/planner"
)

var finishing = agentcore.Decision{Driver: "mine", Move: agentcore.MoveFinish, Say: "Done."}

func TestLookingAheadAsksASlowDriverOnce(t *testing.T) {
	s, asked := dinner(t), 0
	s.DriveWith(Model(func(agentcore.Context) (agentcore.Decision, error) {
		asked++
		return finishing, nil
	}))
	if s.Forecast().Event.Decision.Driver != planner.Name || asked != 0 {
		t.Errorf("a forecast is the planner's, and asked the model %d times", asked)
	}
	if s.Upcoming().Event.Decision.Driver != "mine" || !s.Step() || asked != 1 {
		t.Errorf("one cycle asked the model %d times", asked)
	}
}

func TestAFailureStopsTheRunUntilTheDriverChanges(t *testing.T) {
	s, broken := dinner(t), errors.New("broken")
	s.DriveWith(Model(func(agentcore.Context) (agentcore.Decision, error) { return agentcore.Decision{}, broken }))
	if s.Run(); !errors.Is(s.Failure(), broken) || s.State().Trajectory.Len() != 0 {
		t.Fatalf("%d cycles, and the failure is %v", s.State().Trajectory.Len(), s.Failure())
	}
	s.DriveWith(s.DefaultDriver())
	if s.Run(); s.Failure() != nil || s.State().Status() != agentcore.Done {
		t.Errorf("the planner left the run %s: %v", s.State().Status(), s.Failure())
	}
}

func TestAPendingAnswerMovesNothingUntilItComes(t *testing.T) {
	s := dinner(t)
	s.DriveWith(Model(func(agentcore.Context) (agentcore.Decision, error) { return agentcore.Decision{}, ErrPending }))
	if err := s.Ask(); !errors.Is(err, ErrPending) || s.At().Depth != 0 || s.Failure() != nil {
		t.Fatalf("asking gave %v at depth %d", err, s.At().Depth)
	}
	check(t, s.Answer(finishing))
	if s.Step(); s.State().Status() != agentcore.Done {
		t.Errorf("the run is %s", s.State().Status())
	}
}

func TestAskingInThePastBranches(t *testing.T) {
	s := dinner(t)
	check(t, s.Ask())
	s.Step()
	s.Back()
	s.DriveWith(Model(func(agentcore.Context) (agentcore.Decision, error) { return finishing, nil }))
	check(t, s.Ask())
	if branches := s.Tree().Branches(); len(branches) != 2 || Latest(branches[0].Tip).Decision.Driver != planner.Name {
		t.Errorf("%d branches; the planner's cycle should stay on the first", len(branches))
	}
}
