// Package scripttest plays scripts for tests.
package scripttest

import (
	"testing"

	"github.com/agentpad/agentpad/internal/run/script"
	"github.com/agentpad/agentpad/internal/run/session"
)

// Play runs commands, one to a line, and returns the session. A command that fails ends the test.
func Play(t testing.TB, s *session.Session, commands string) *session.Session {
	t.Helper()
	if err := script.Play(s, "script", commands); err != nil {
		t.Fatalf("%q: %v", commands, err)
	}
	return s
}
