package planner_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/run/script/scripttest"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/scenarios"
)

// story is a scenario, a script, and what the run then shows.
type story struct {
	// scenario is a built-in's name, for its version 1 text, or YAML to follow a standard header.
	scenario, script string
	// moves lists each cycle's move, or the methods that it called, joined by "+".
	moves string
	// shows and lacks are looked for in the reasoning, speech, calls and pads.
	shows, lacks []string
}

const header = "version: 1\ntoday: 2025-05-28\nrequest: Help me.\n"

func start(t *testing.T, source, commands string) *session.Session {
	t.Helper()
	scenario, err := link.Version1Builtin(source)
	if strings.Contains(source, ":") {
		scenario, err = scenarios.Load("test.yaml", []byte(header+source))
	}
	if err != nil {
		t.Fatal(err)
	}
	s := session.New(scenario)
	return scripttest.Play(t, s, strings.ReplaceAll(commands, "; ", "\n"))
}

func tell(t *testing.T, stories map[string]story) {
	t.Helper()
	for name, want := range stories {
		t.Run(name, func(t *testing.T) {
			s := start(t, want.scenario, want.script)
			s.Run()
			moves, text := transcript(s.State())
			if moves != want.moves {
				t.Errorf("moves:\n got %s\nwant %s", moves, want.moves)
			}
			for _, part := range want.shows {
				if !strings.Contains(text, part) {
					t.Errorf("the run does not show %q", part)
				}
			}
			for _, part := range want.lacks {
				if strings.Contains(text, part) {
					t.Errorf("the run shows %q", part)
				}
			}
			if t.Failed() {
				t.Log(text)
			}
		})
	}
}

func transcript(state agentcore.State) (moves, text string) {
	var all []string
	for cycle := range state.Trajectory.Cycles() {
		d := cycle.Decision
		var methods []string
		for _, call := range d.Calls {
			_, method, _ := strings.Cut(call.Tool, ".")
			methods = append(methods, method)
		}
		all = append(all, cmp.Or(strings.Join(methods, "+"), string(d.Move)))
		text += fmt.Sprintln(d.Reasoning, d.Say, d.Pad.CurrentStep)
	}
	text += fmt.Sprintf("status: %s; notes: %s", state.Status(), strings.Join(state.Pad.Notes, "; "))
	return strings.Join(all, " "), text
}
