package provenance_test

import (
	"os"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/run/script/scripttest"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/scenarios"
)

// load opens a built-in scenario, or one as it was in "NAME, version 1", or "bikes", whose plan is drawn from its request.
func load(t *testing.T, name string) *scenarios.Scenario {
	t.Helper()
	scenario, err := scenarios.Builtin(name)
	if old, is := strings.CutSuffix(name, ", version 1"); is {
		scenario, err = link.Version1Builtin(old)
	} else if name == "bikes" {
		text, _ := os.ReadFile("../insight/testdata/bikes.yaml")
		scenario, err = scenarios.Load(name, text)
	}
	if err != nil {
		t.Fatal(err)
	}
	return scenario
}

// scripted plays commands, with ";" between them.
func scripted(t *testing.T, name, commands string) *session.Session {
	t.Helper()
	return scripttest.Play(t, session.New(load(t, name)), strings.ReplaceAll(commands, ";", "\n"))
}
