package report

import (
	"strings"
	"testing"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/scenarios"
	"github.com/google/go-cmp/cmp"
)

func TestWritingACycleAtATimeGivesTheSameJSON(t *testing.T) {
	scenario, err := scenarios.Builtin("dinner")
	if err != nil {
		t.Fatal(err)
	}
	for s, more := session.New(scenario), true; more; more = s.Step() {
		var out strings.Builder
		run := Of(scenario, s.State())
		if err := run.WriteJSON(&out); err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(value.Indented(run)+"\n", out.String()); diff != "" {
			t.Fatal(diff)
		}
	}
}
