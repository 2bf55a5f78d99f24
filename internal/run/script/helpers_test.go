package script_test

import (
	"testing"

	"github.com/agentpad/agentpad/internal/run/script"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/scenarios"
)

func builtin(t testing.TB, name string) *scenarios.Scenario {
	t.Helper()
	scenario, err := scenarios.Builtin(name)
	if err != nil {
		t.Fatal(err)
	}
	return scenario
}

func try(s *session.Session, text string) error {
	parsed, err := script.Parse("script", text)
	if err != nil {
		return err
	}
	return parsed.Run(s)
}

// played is a session where a script has left it.
func played(t testing.TB, scenario, text string) *session.Session {
	t.Helper()
	s := session.New(builtin(t, scenario))
	if err := try(s, text); err != nil {
		t.Fatal(err)
	}
	return s
}
