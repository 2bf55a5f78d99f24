package probe_test

import (
	"strings"
	"testing"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/eval/probe"
	"github.com/agentpad/agentpad/internal/run/script/scripttest"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/scenarios"
)

func played(t *testing.T, name, source, commands string) *session.Session {
	t.Helper()
	scenario, err := scenarios.Builtin(name)
	if source != "" {
		scenario, err = scenarios.Load(name, []byte(source))
	}
	if err != nil {
		t.Fatal(err)
	}
	s := session.New(scenario)
	return scripttest.Play(t, s, commands)
}

// drafted checks that the probe asks about the decision that the session makes next.
func drafted(t *testing.T, s *session.Session, source string) string {
	t.Helper()
	text, err := probe.Draft(s, source)
	if err != nil {
		t.Fatal(err)
	}
	p := load(t, text)
	s.PassInterludes()
	s.Step()
	answer := p.PlannerAnswer()
	if value.JSON(answer) != value.JSON(s.State().Trajectory.Last().Decision) {
		t.Errorf("the probe is of another moment:\n%s", text)
	}
	other := agentcore.Decision{Calls: []agentcore.Call{{Tool: "no.such"}}}
	if grade := p.Grade(answer); grade.Score != probe.Right || p.Grade(other).Score != probe.Wrong {
		t.Errorf("the planner gets %+v from\n%s", grade, text)
	}
	return text
}

func TestEveryMomentOfTheLibraryMakesAProbe(t *testing.T) {
	for _, name := range scenarios.Names() {
		s := played(t, name, "", "")
		for s.CanStep() {
			drafted(t, s, "")
		}
		if _, err := probe.Draft(s, ""); err == nil || !strings.Contains(err.Error(), "no next decision") {
			t.Errorf("%s, at the end: %v", name, err)
		}
	}
}

func TestDraftKeepsTheWayThere(t *testing.T) {
	for commands, want := range map[string]string{
		"step 2\nsay A week: #1 \"please\"\nstep\nsay A week": "script: |\n    step 2\n    say A week: #1 \"please\"\n    step 1\n    say A week\n",
		"step 2\nphase 3":                       `notes: {holds: ["reminder_days_before = 3"]}`,
		"run\nback 3":                           "script: |\n    step 4\n",
		"step 5\nnote reminder_days_before = 5": `"reminder_days_before": "5"`,
		"step 3\nphase\nnote email_id = em_1":   `"email_id": "em_1"`,
		"step\ncall memory.list_keys":           `"driver":"person"`,
		"step 3\nfault email timeout\nstep":     "skill: error recovery",
	} {
		if text := drafted(t, played(t, "dinner", "", commands), ""); !strings.Contains(text, want) {
			t.Errorf("%q gave no %q:\n%s", commands, want, text)
		}
	}
}

func TestNoProbeInsideAHistory(t *testing.T) {
	if _, err := probe.Draft(played(t, "review", "", "back"), ""); err == nil || !strings.Contains(err.Error(), "starting history") {
		t.Errorf("got %v", err)
	}
}

func TestDraftCarriesAScenarioOfOnesOwn(t *testing.T) {
	const source = "\uFEFF  version: 1\r\n  today: 2025-05-28\r\n\r\n  request: Café?\r\n  goals: [Get today's date]"
	s := played(t, "mine.yaml", source, "step")
	if _, err := probe.Draft(s, ""); err == nil {
		t.Error("it made a probe with no scenario")
	}
	if p := load(t, drafted(t, s, source)); p.Context().Request != "Café?" || !strings.Contains(p.Source, "Café?") {
		t.Errorf("the scenario came back as %q", p.Source)
	}
}
