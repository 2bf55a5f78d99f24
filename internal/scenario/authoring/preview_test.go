package authoring_test

import (
	"strings"
	"testing"

	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/scenario/authoring"
)

func TestPreviewCutsALongRunShort(t *testing.T) {
	report := authoring.Preview(`version: 1
today: 2025-05-28
request: Find it.
rules: {loop_guard: false, cycle_limit: 10000}
goals: [Search email for "nothing"]
`)
	last := report.Diagnostics[len(report.Diagnostics)-1]
	if ran := report.Run.State().Trajectory.Len(); ran != limits.DryRun || !strings.Contains(last.Message, "stops after 300 cycles") {
		t.Errorf("it ran %d cycles and said %q", ran, last.Message)
	}
}

func TestThePlannerGivesArgumentsTheirTypes(t *testing.T) {
	text, err := authoring.AddTools("version: 1\ntoday: 2025-05-28\nrequest: Go.\ngoals: [Go]\n", `[{"name": "shop.add_order", "inputSchema":
		{"type": "object", "properties": {"gift": {"type": "boolean"}, "sizes": {"type": "array", "items": {"type": "integer"}}}}}]`)
	if err != nil {
		t.Fatal(err)
	}
	text, _, _ = strings.Cut(text, "skills:")
	text += "skills: [{phrases: Go, call: shop.add_order, with: {gift: yes, sizes: '7, 8'}}]\n"
	report := authoring.Preview(text)
	if report.Run == nil {
		t.Fatalf("%v in\n%s", report.Diagnostics, text)
	}
	args := report.Run.State().Trajectory.Cycle(2).Decision.Calls[0].Args
	if sizes, _ := args["sizes"].([]any); args["gift"] != true || len(sizes) != 2 || sizes[1] != 8.0 {
		t.Errorf("got %#v", args)
	}
}

func TestMoneyKeepsItsPence(t *testing.T) {
	report := authoring.Preview(`{version: 1, today: 2025-05-28, request: Go., pad: {remaining_goals: [Go], notes: [price = 12.5]},
  skills: [{phrases: Go, tell: "Refunded {price|money}."}]}`)
	if said := report.Run.State().Trajectory.Last().Decision.Say; said != "Refunded 12.50." {
		t.Errorf("it said %q", said)
	}
}
