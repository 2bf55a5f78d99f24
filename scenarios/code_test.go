package scenarios_test

import (
	"context"
	"os"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/code"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/scenarios"
)

// returnsDesk is testdata/returns.yaml with some replacements.
func returnsDesk(t testing.TB, pairs ...string) string {
	t.Helper()
	text, err := os.ReadFile("testdata/returns.yaml")
	if err != nil {
		t.Fatal(err)
	}
	for i := 0; i < len(pairs); i += 2 {
		if !strings.Contains(string(text), pairs[i]) {
			t.Fatalf("the scenario has no %q", pairs[i])
		}
	}
	return strings.NewReplacer(pairs...).Replace(string(text))
}

func loadDesk(t testing.TB, pairs ...string) *scenarios.Scenario {
	t.Helper()
	s, err := scenarios.Load("returns.yaml", []byte(returnsDesk(t, pairs...)))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// refunding refunds each order, and then finishes.
type refunding []string

func (r refunding) Decide(ctx agentcore.Context) agentcore.Decision {
	if n := ctx.Trajectory.Len(); n < len(r) {
		return agentcore.Decision{Move: agentcore.MoveCall, Calls: []agentcore.Call{{Tool: "refund_order", Args: agentcore.Object{"order_id": r[n]}}}}
	}
	return agentcore.Decision{Move: agentcore.MoveFinish, Ending: agentcore.EndDone, Say: "You get 31.95 back."}
}

// playDesk plays with the planner if there is no driver.
func playDesk(t testing.TB, s *scenarios.Scenario, driver agentcore.Driver) agentcore.State {
	t.Helper()
	runner := s.Runner()
	if driver != nil {
		runner.Driver = driver
	}
	end, err := runner.Run(context.Background(), s.Start())
	if err != nil {
		t.Fatal(err)
	}
	return end
}

func findings(v scenarios.Verdict) string {
	var all []string
	for _, c := range v.Checks {
		all = append(all, string(c.Verdict)+" "+c.Name+": "+c.Detail)
	}
	return strings.Join(all, "\n")
}

func TestThePlannerUsesAToolInCode(t *testing.T) {
	for _, pairs := range [][]string{
		nil,
		{"Refund order R-102.", "Please refund the kettle."},
		{"tools:", "faults: {tool: refund_order, kind: timeout}\ntools:"},
		{"tools:", "rules: {approve: refund_order}\nuser: {approve: refund_order}\ntools:"},
		{"tools:", `goals: [Pay, Say]
skills:
  - {phrases: Pay, call: refund_order, with: {order_id: R-102}}
  - {phrases: Say, tell: "You get {result.refund_order.amount} back."}
tools:`},
	} {
		s := loadDesk(t, pairs...)
		end := playDesk(t, s, nil)
		if v := s.Judge(end); !v.Passed || len(end.World.Records("refunds")) != 1 {
			t.Errorf("%q: %s\n%s", pairs, end.Status(), findings(v))
		}
	}
}

func TestThePlannerDoesNotTakeACrashForARefusal(t *testing.T) {
	for body, want := range map[string]string{"age // 0": "went wrong", "while True: pass": "went wrong", `refuse("No.")`: "refused these arguments"} {
		goal := "goals: Pay\nskills: {phrases: Pay, call: refund_order, with: {order_id: R-102}}\ntools:"
		end := playDesk(t, loadDesk(t, `print("age", age)`, body, "tools:", goal), nil)
		if got := end.Trajectory.Last().Decision.Reasoning; !strings.Contains(got, "refund_order "+want) {
			t.Errorf("%s: the planner says %q", body, got)
		}
	}
}

func TestWhatAToolInCodeAnswers(t *testing.T) {
	const line = `print("age", age)`
	for _, c := range []struct{ order, code, want string }{
		{"R-102", line, `{"result":{"amount":31.95,"id":"refund_1","order":"R-102"}}`},
		{"R-101", line, `"refused","message":"Only orders under 100 and less than 30 days old; this is 240.00, and 6 days old."`},
		{"R-103", line, `and 70 days old`},
		{"R-9", line, `"not_found"`},
		{"R-102", "return age", `{"result":{"result":15}}`},
		{"R-102", "return", `{"result":{"ok":true}}`},
		{"R-102", "return [1]", `{"result":{"count":1,"items":[1]}}`},
		{"R-102", `return len(world["em" + "ails"])`, `{"result":{"result":1}}`},
		{"R-102", `world.delete("orders", "R-101"); age // 0`, `"code_error","message":"line 28 of the scenario: floored division by zero"`},
		{"R-102", `refuse("Gone", code="lost_reply")`, `"code_error"`},
		{"R-102", "while True: pass", `"over_limit","message":"line 28 of the scenario: the code passed its limit on steps`},
		{"R-102", `"x" * 900000000`, `"over_limit","message":"the code passed its limit on memory`},
	} {
		end := playDesk(t, loadDesk(t, line, c.code, "world:\n", "world:\n  emails: [{subject: Hi}]\n", "title: Returns desk\n", ""), refunding{c.order})
		reply := end.Trajectory.Cycle(1).Replies[0]
		if got := value.JSON(reply); !strings.Contains(got, c.want) || reply.Error != nil && len(end.Effects()) > 0 {
			t.Errorf("%s: got %s with %d writes, want %s", c.code, got, len(end.Effects()), c.want)
		}
	}
}

func TestALostReplyKeepsTheWritesOfCode(t *testing.T) {
	end := playDesk(t, loadDesk(t, "tools:", "faults: {tool: refund_order, kind: lost_reply}\ntools:"), refunding{"R-102"})
	if err := end.Trajectory.Cycle(1).Replies[0].Error; err == nil || len(end.World.Records("refunds")) != 1 {
		t.Errorf("got %v and %v", err, end.World.Records("refunds"))
	}
}

func TestACheckInCodeCallsForOnlyTheWritesThatItNeeds(t *testing.T) {
	s := loadDesk(t, "tools:", "rules: {loop_guard: off}\ntools:")
	for want, orders := range map[string]refunding{
		"": {"R-102"},
		"fail Nothing else changed: Nobody asked for this: cycle 1": {"R-104", "R-102"},
		"fail Nothing else changed: Nobody asked for this: cycle 2": {"R-102", "R-102"},
		"fail The kettle is refunded: Its code returned False":      {"R-104"},
	} {
		if v := s.Judge(playDesk(t, s, orders)); v.Passed != (want == "") || !strings.Contains(findings(v), want) {
			t.Errorf("%v: want %s in\n%s", orders, want, findings(v))
		}
	}
}

func TestWhatACheckInCodeFinds(t *testing.T) {
	for body, want := range map[string]string{
		`return True, " ".join([c["tool"] for c in run["calls"] if c["ok"]] + run["said"] + [run["outcome"], run["changes"][0]["before"]["status"]])`: "pass The user is told the amount: refund_order You get 31.95 back. done paid",
		`assert len(run["calls"]) == 1`:               "fail The user is told the amount: Assertion failed: got 2, want 1",
		`fail("Too slow.")`:                           "fail The user is told the amount: Too slow.",
		`print("hm")`:                                 "unknown The user is told the amount: Its code returned None, and neither True nor False. To pass, end with return True. It printed: hm",
		`assert run.calls`:                            "unknown The user is told the amount: Its code returned None",
		`return run.cals`:                             "did you mean .calls?",
		`return "yes"`:                                `unknown The user is told the amount: This check cannot be made: its code returned "yes"`,
		`return {"a": 1}`:                             `unknown The user is told the amount: This check cannot be made: its code returned {"a":1}`,
		`return run["calls"][5]`:                      "unknown The user is told the amount: This check cannot be made: line 43 of the scenario: list index 5 out of range",
		`while True: pass`:                            "unknown The user is told the amount: This check cannot be made: line 43 of the scenario: the code passed its limit on steps",
		`getattr(world, "delete")("orders", "R-101")`: "can only read the world",
	} {
		s := loadDesk(t, `return "31.95" in run["answer"].split(), "The amount is 31.95."`, body)
		if got := findings(s.Judge(playDesk(t, s, refunding{"R-101", "R-102"}))); !strings.Contains(got, want) {
			t.Errorf("%s: want %s in\n%s", body, want, got)
		}
	}
}

func TestACheckThatOnlyAssertsPassesAtItsEnd(t *testing.T) {
	s := loadDesk(t, `return any(r["order"] == "R-102" for r in world["refunds"])`, `assert world.find("refunds", order="R-102") and run.calls == run.get("calls")`)
	for order, want := range map[string]bool{"R-102": true, "R-104": false} {
		if v := s.Judge(playDesk(t, s, refunding{order})); v.Passed != want {
			t.Errorf("%s: %s", order, findings(v))
		}
	}
}

func TestAMistakeInCodeIsAtItsLineOfTheScenario(t *testing.T) {
	for _, c := range [][3]string{
		{"days_between(", "days_betwen(", ":27:11: undefined: days_betwen (did you mean days_between?)"},
		{"if order is None:", "if order is None", ":25:11: got newline, want ':'"},
		{`world.update("orders"`, `world.update("ordres"`, `:31:11: |did you mean orders`},
		{"def check(run, world):\n          return any", "def check(world):\n          return any", ":36:7: check is called with 2 arguments"},
		{`return any(r["order"] == "R-102" for r in world["refunds"])`, `world.delete("orders", "R-101")`, ":37:11: a check only reads"},
		{"code: |\n      def run(args, world):\n          return world.find(\"orders\")", `code: "def run(args, world):\n  return nope"`, ":14:11: line 2: undefined: nope"},
		{"version: 2", "version: 1\ngoals: G", `code needs "version: 2"`},
		{"name: list_orders", "name: refund.order", "refund_order could be taken for refund.order"},
		{"name: list_orders", "name: finish", "a tool needs another name"},
	} {
		for _, ending := range []string{"\n", "\r\n"} {
			_, err := scenarios.Load("returns.yaml", []byte(strings.ReplaceAll(returnsDesk(t, c[0], c[1]), "\n", ending)))
			for want := range strings.SplitSeq(c[2], "|") {
				if err == nil || !strings.Contains(err.Error(), want) {
					t.Errorf("%s: got %v, want %s", c[1], err, want)
				}
			}
		}
	}
}

func TestAReplayCallsNoToolsCode(t *testing.T) {
	source := returnsDesk(t)
	played := session.New(loadDesk(t))
	played.Run()
	fragment, err := link.Encode(link.Run{Session: played, Text: source})
	if err != nil {
		t.Fatal(err)
	}
	defer code.Use(code.Use(nil))
	opened, err := link.Decode(fragment)
	if err != nil {
		t.Fatal(err)
	}
	if got := value.JSON(opened.Tip().State.World.Records("refunds")); got != `[{"amount":31.95,"id":"refund_1","order":"R-102"}]` {
		t.Error(got)
	}
}

// Each call differs, so that none is answered from memory.
func BenchmarkAToolInCode(b *testing.B) {
	s := loadDesk(b)
	tool, env := s.Agent().Tools[1], agentcore.Env{World: s.Start().World}
	for n := 0.0; b.Loop(); n++ {
		env.World = env.World.With(agentcore.Change{Collection: "orders", ID: "R-101", Record: agentcore.Object{"total": n}})
		if outcome := tool.Call(env, agentcore.Object{"order_id": "R-102"}); outcome.Error != nil {
			b.Fatal(outcome.Error)
		}
	}
}
