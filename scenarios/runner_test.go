package scenarios_test

import (
	"errors"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/run/report"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/mocktools"
	"github.com/agentpad/agentpad/scenarios"
)

func TestTheRunnerPlaysEveryBuiltinAsASessionDoes(t *testing.T) {
	for _, name := range scenarios.Names() {
		scenario, err := scenarios.Builtin(name)
		if err != nil {
			t.Fatal(err)
		}
		s := session.New(scenario)
		s.Run()
		end, err := scenario.Runner().Run(t.Context(), scenario.Start())
		if (err != nil) != (end.Status() == agentcore.Limit) || value.JSON(report.Of(scenario, end)) != value.JSON(report.Of(scenario, s.State())) {
			t.Errorf("%s ends differently: %v", name, err)
		}
	}
}

func TestAGoToolReplacesItsNamesakeAndTakesItsFaults(t *testing.T) {
	builtin, _ := mocktools.Select("flights.search")
	none := mocktools.New(builtin[0].Spec(), func(agentcore.Env, agentcore.Object) agentcore.Outcome {
		return agentcore.Outcome{Reply: agentcore.Reply{Result: agentcore.Object{"flights": []string{}, "count": 0, "mine": true}}}
	})
	text, _ := scenarios.Source("flights_timeouts")
	usual, _ := scenarios.Builtin("flights_timeouts")
	scenario, err := scenarios.LoadWithTools("flights.yaml", text, none)
	if err != nil {
		t.Fatal(err)
	}
	end, _ := scenario.Runner().Run(t.Context(), scenario.Start())
	var got []string
	for e := range end.Trajectory.Exchanges("flights.search") {
		if failed, ok := errors.AsType[*agentcore.CallError](e.Err()); ok {
			got = append(got, failed.Code)
		} else if e.Result["mine"] == true && e.Empty() {
			got = append(got, "mine")
		}
	}
	if strings.Join(got, " ") != "mine timeout timeout" || len(scenario.Runner().Tools) != len(usual.Runner().Tools) || scenario.Judge(end).Passed {
		t.Errorf("newest first, the searches gave %q", got)
	}
}

// The guide's code, and what it prints, must stand in an Example, where it is compiled and run.
func TestTheGuideQuotesTheExamples(t *testing.T) {
	read := func(path string) string {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return regexp.MustCompile(`(?m)^\t+`).ReplaceAllString(string(text), "")
	}
	examples := read("example_test.go") + read("../agentcore/llm/example_runner_test.go")
	blocks := regexp.MustCompile("(?s)```go\n(.*?)```(?:\n\n```text\n(.*?)```)?").FindAllStringSubmatch(read("../docs/go.md"), -1)
	if len(blocks) == 0 {
		t.Fatal("the guide has no code")
	}
	for _, block := range blocks {
		want := "\n" + block[1]
		if block[2] != "" {
			want += "// Output:\n// " + strings.ReplaceAll(strings.TrimSpace(block[2]), "\n", "\n// ") + "\n}"
		}
		if !strings.Contains(examples, want) {
			t.Errorf("no Example has:%s", want)
		}
	}
}

func TestOwnToolsThatCannotAllBeUsedAreRefused(t *testing.T) {
	text, _ := scenarios.Source("flights")
	tool := mocktools.All()[0]
	for want, tools := range map[string][]agentcore.Tool{"tool 1 is nil": {nil}, "two tools are named": {tool, tool}} {
		if _, err := scenarios.LoadWithTools("flights.yaml", text, tools...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestChangingAStartLeavesTheScenarioAlone(t *testing.T) {
	scenario, err := scenarios.Load("mine.yaml", []byte(`{version: 1, today: 2025-05-28, request: Go., pad: {remaining_goals: [Go], notes: [n]}, faults: [{tool: web, kind: timeout}]}`))
	if err != nil {
		t.Fatal(err)
	}
	changed := scenario.Start()
	changed.Pad.Goals[0], changed.Pad.Notes[0], changed.Faults[0].Times = "x", "x", 9
	if again := scenario.Start(); again.Pad.Goals[0] != "Go" || again.Pad.Notes[0] != "n" || again.Faults[0].Times != 1 {
		t.Errorf("it now starts with %v and %v", again.Pad, again.Faults)
	}
}

func TestGoalsThatDoubleEndAtTheLimitOnThePad(t *testing.T) {
	scenario, err := scenarios.Load("mine.yaml", []byte(`{version: 1, today: 2025-05-28, request: Go., rules: {cycle_limit: 10000}, goals: [Loop],
  skills: [{phrases: Loop, expand: [`+strings.Repeat("{text: Loop, unless: stop}, ", 100)+`]}]}`))
	if err != nil {
		t.Fatal(err)
	}
	if _, err := scenario.Runner().Run(t.Context(), scenario.Start()); !errors.Is(err, agentcore.ErrTooLarge) || !strings.Contains(err.Error(), "PadLines") {
		t.Errorf("got %v", err)
	}
}
