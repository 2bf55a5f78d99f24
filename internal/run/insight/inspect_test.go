package insight_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/run/script/scripttest"
	"github.com/agentpad/agentpad/internal/run/session"
)

// scripted plays commands, with ";" between them.
func scripted(t *testing.T, name, commands string) *session.Session {
	t.Helper()
	scenario := load(t, name)
	s := session.New(scenario)
	return scripttest.Play(t, s, strings.ReplaceAll(commands, ";", "\n"))
}

func TestWhatMatters(t *testing.T) {
	s := scripted(t, "dinner", "step 4")
	ablation, pad := insight.Ablate(s.Player, s.At()), s.State().Pad
	got := map[insight.Weight][]string{}
	for _, line := range insight.Lines(pad) {
		weight, _, err := ablation.Without(line)
		if err != nil {
			t.Fatal(err)
		}
		got[weight] = append(got[weight], strings.Fields(line.Field.Of(pad)[line.Index])[0])
	}
	want := map[insight.Weight][]string{
		insight.ChangesNothing: {"Step", "The", "Keep", "email_ids", "email_id", "event_title"},
		insight.ChangesRoute:   {"event_time"},
		insight.ChangesVerdict: {"Check", "Create", "Tell", "reminder_days_before", "event_date"},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestAlignAcrossARetry(t *testing.T) {
	s := scripted(t, "flights", "run;back 3;fault flights timeout;run")
	branches := s.Tree().Branches()
	shared, pairs := insight.Align(branches[0].Tip, branches[1].Tip)
	var got [][3]any
	for _, pair := range pairs {
		row := [3]any{0, pair.Right.N, pair.Differs}
		if pair.Left != nil {
			row[0] = pair.Left.N
		}
		got = append(got, row)
	}
	want := [][3]any{{0, 3, true}, {3, 4, false}, {4, 5, false}, {5, 6, false}}
	if shared != 2 || !slices.Equal(got, want) {
		t.Errorf("%d shared, then %v", shared, got)
	}
	if differences := insight.WorldDiff(branches[0].Tip.State, branches[1].Tip.State); len(differences) > 0 {
		t.Errorf("a retry changed the world: %v", differences)
	}
}

func TestAGoalAfterTheReportChangesTheCycleAfterIt(t *testing.T) {
	for name, want := range map[string]string{"flights, version 1": "is stuck.", "flights": "asks the user: "} {
		s := scripted(t, name, "step;goal add Dance")
		if got := insight.EffectOf(s.Player, s.At()).Change; !strings.HasPrefix(got, "The run now goes on: in cycle 6 it "+want) {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}
