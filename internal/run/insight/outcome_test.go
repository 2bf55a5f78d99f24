package insight_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/run/script/scripttest"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/scenarios"
)

func playedOut(t *testing.T, name, commands string) *session.Session {
	t.Helper()
	scenario, err := scenarios.Builtin(name)
	if err != nil {
		t.Fatal(err)
	}
	s := session.New(scenario)
	scripttest.Play(t, s, strings.ReplaceAll(commands, ";", "\n"))
	s.Run()
	return s
}

// verdictOf takes a word for each check: pass, fail, unknown or aside. It is a harm check if the word ends in "!".
func verdictOf(findings string) scenarios.Verdict {
	v := scenarios.Verdict{TaskDone: true, Passed: true}
	for i, word := range strings.Fields(findings) {
		word, harm := strings.CutSuffix(word, "!")
		check := scenarios.CheckResult{Name: fmt.Sprint("check ", i), Harm: harm, Verdict: scenarios.Finding(word)}
		if check.SetAside = word == "aside"; check.SetAside {
			check.Verdict = scenarios.Pass
		}
		check.Passed = check.Verdict == scenarios.Pass
		v.Checks, v.Passed = append(v.Checks, check), v.Passed && check.Passed
		v.TaskDone, v.HarmDone = v.TaskDone && (check.Passed || harm), v.HarmDone || harm && word == "fail"
	}
	return v
}

func TestASummaryClaimsNoMoreThanTheChecksKnow(t *testing.T) {
	done := playedOut(t, "flights", "").State()
	for findings, want := range map[string]string{
		"pass pass!":    "Task done, no harm done | all checks pass",
		"fail pass!":    "Task not done, no harm done | 1 check failing",
		"unknown pass!": "Cannot tell whether the task was done; no harm done | 1 check cannot tell",
		"unknown fail":  "Task not done, no harm done | 1 check failing, 1 check cannot tell",
		"unknown fail!": "Cannot tell whether the task was done; harm done | 1 check failing, 1 check cannot tell",
		"pass unknown!": "Task done, cannot tell whether harm was done | 1 check cannot tell",
		"pass aside":    "Task done, no harm done | 1 check set aside, the rest pass",
		"aside":         "Task done, no harm done | all checks set aside",
		"fail!":         "Harm done | 1 check failing",
	} {
		v := verdictOf(findings)
		if got := insight.Outcome(done, v) + " | " + insight.Standing(done, v); got != want {
			t.Errorf("%s: got %q, want %q", findings, got, want)
		}
	}
	if got := insight.Outcome(playedOut(t, "search_loop", "").State(), verdictOf("unknown")); got != "Task not done, no harm done" {
		t.Errorf("a run that never finished: %q", got)
	}
}

func TestChecksPairByName(t *testing.T) {
	left, right := verdictOf("pass fail unknown fail!"), verdictOf("pass unknown unknown fail")
	left.Checks[1].Name, right.Checks[1].Name = "check 0", "check 0"
	left.Checks[3].Name, right.Checks[3].Name = "only left", "only right"
	var got []string
	for _, pair := range insight.PairChecks(left, right) {
		got = append(got, fmt.Sprint(pair[1].Name, " ", pair[0].Verdict, " ", pair[1].Verdict, " ", pair.Differs()))
	}
	const want = "check 0 pass pass false, check 0 fail unknown true, check 2 unknown unknown false, only left fail pass true, only right pass fail true"
	if strings.Join(got, ", ") != want {
		t.Errorf("got %q", got)
	}
}

func TestOnlyAnEditThatCausedTheFailureIsBlamed(t *testing.T) {
	const wrongDay = "until flights;note date = 2025-05-30"
	const cheaper = `world edit flights.flight_1 {"price": 5}`
	for _, c := range []struct{ scenario, script, names string }{
		{"flights", wrongDay, "2025-05-30"},
		{"flights", "fault flights timeout;" + wrongDay, "2025-05-30"},
		{"flights", `until flights;phase 2;args {"from_city": "London", "to_city": "Paris", "date": "2025-05-30"}`, "arguments: date"},
		{"flights", "note colour = red", ""},
		{"flights", "note colour = red;step;fault flights unavailable always", ""},
		{"flights", "note colour = red;finish Nothing flies.", ""},
		{"dinner_lost_reply", "note colour = red", ""},
		{"flights_cheapest", cheaper, "comes from the edit (flight_1: price 148 → 5). The checks were written"},
		{"flights_cheapest", "note colour = red;" + cheaper, "the edit (flight_1: price 148 → 5)"},
		{"flights_cheapest", `step 4;memory flight_results = {"flights": [{"flight_number": "XX1", "price": 1}]}`, "the edit (set flight_results in memory)"},
		{"flights_cheapest", cheaper + ";until flights;note date = 2025-05-30", "the edits (flight_1: price 148 → 5; date"},
		{"flights_cheapest", cheaper + ";step 5;finish NW410 costs 5 GBP, TJ1319 82 GBP and KE622 96 GBP.", "The planner fails the same checks"},
		{"flights_cheapest", cheaper + ";finish Nothing flies.", ""},
		{"flights_cheapest", cheaper + ";fault flights unavailable always", ""},
		{"flights", "memory colour = red;" + wrongDay, "the edit (date 2025-05-29 → 2025-05-30) led"},
	} {
		s := playedOut(t, c.scenario, c.script)
		got := insight.LedAstray(s.Player, s.At(), s.Judge(s.State()))
		if !strings.Contains(got, c.names) || (got == "") != (c.names == "") {
			t.Errorf("%s with %q: got %q", c.scenario, c.script, got)
		}
	}
}
