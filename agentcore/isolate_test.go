package agentcore

import (
	"context"
	"errors"
	"math"
	"strconv"
	"strings"
	"testing"
)

type goTool struct {
	name string
	run  func(Env, Object) Outcome
}

func (t goTool) Spec() ToolSpec {
	return ToolSpec{Name: t.name, Params: []Param{{Name: "v", Type: TypeAny}}}
}
func (t goTool) Call(env Env, args Object) Outcome { return t.run(env, args) }

// callsOnce makes some calls in cycle 1, and then finishes.
func callsOnce(calls ...Call) Decider {
	return deciding(func(seen Context) (Decision, error) {
		if seen.Trajectory.Len() > 0 {
			return Decision{Move: MoveFinish}, nil
		}
		return Decision{Move: MoveCall, Calls: calls}, nil
	})
}

func TestAToolThatChangesWhatItIsGivenHarmsNoState(t *testing.T) {
	reused := Object{}
	tool := goTool{"t.pay", func(env Env, args Object) Outcome {
		account, _ := env.World.Record("accounts", "bo")
		account["balance"] = account["balance"].(float64) + 30
		env.World.Records("accounts")[0]["tags"].([]any)[0] = "changed"
		kept, _ := env.Memory.Get("kept")
		kept.(Object)["n"], args["v"].(Object)["n"], reused["balance"] = 9.0, 9.0, account["balance"]
		return Outcome{Reply: Reply{Result: reused}, Changes: []Change{{"accounts", "bo", account}}}
	}}
	start := State{
		World:  World{}.With(Change{"accounts", "bo", Object{"balance": 0.0, "tags": []any{"as given"}}}),
		Memory: Memory{}.With(Item{"kept", Object{"n": 1.0}}),
	}
	call := Call{Tool: "t.pay", Args: Object{"v": Object{"n": 1.0}}}
	end, err := Runner{Decider: callsOnce(call, call), Tools: []Tool{tool}}.Run(t.Context(), start)
	if err != nil {
		t.Fatal(err)
	}
	before, _ := start.World.Record("accounts", "bo")
	after, _ := end.World.Record("accounts", "bo")
	kept, _ := end.Memory.Get("kept")
	cycle := end.Trajectory.Cycle(1)
	if before["balance"] != 0.0 || before["tags"].([]any)[0] != "as given" || after["balance"] != 60.0 || kept.(Object)["n"] != 1.0 {
		t.Errorf("the account went from %v to %v, and memory holds %v", before, after, kept)
	}
	if cycle.Replies[0].Result["balance"] != 30.0 || cycle.Decision.Calls[0].Args["v"].(Object)["n"] != 1.0 {
		t.Errorf("the trajectory was rewritten: %v", cycle)
	}
}

func TestCancellingSparesTheRestOfACyclesCalls(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	made := 0
	tool := goTool{"t.go", func(Env, Object) Outcome {
		made++
		cancel()
		return Outcome{}
	}}
	end, err := Runner{Decider: callsOnce(Call{Tool: "t.go"}, Call{Tool: "t.go"}), Tools: []Tool{tool}}.Run(ctx, State{})
	if made != 1 || !errors.Is(err, context.Canceled) || !end.Open.Replies[1].Error.Transient() {
		t.Errorf("%d calls were made: %v", made, err)
	}
}

func TestAnOutcomeThatCannotBeKeptIsAnInvalidResult(t *testing.T) {
	for name, outcome := range map[string]Outcome{
		"NaN":       {Reply: Reply{Result: Object{"mean": math.NaN()}}},
		"infinity":  {Stored: []Item{{"k", []any{math.Inf(1)}}}},
		"a float32": {Reply: Reply{Result: Object{"mean": float32(math.NaN())}}},
		"no id":     {Changes: []Change{{Collection: "c", Record: Object{"id": "x"}}}},
	} {
		tool := goTool{"t.go", func(Env, Object) Outcome { return outcome }}
		end, _ := Runner{Decider: callsOnce(Call{Tool: "t.go"}), Tools: []Tool{tool}}.Run(t.Context(), State{})
		if failure := end.Trajectory.Cycle(1).Replies[0].Error; failure == nil || failure.Code != "invalid_result" {
			t.Errorf("%s: %v", name, failure)
		}
	}
	if (ToolSpec{Params: []Param{{Name: "n", Type: TypeNumber}}}).Check(Object{"n": math.Inf(1)}) == nil {
		t.Error("infinity passes as a number")
	}
}

func TestARunnerThatCannotWorkSaysWhy(t *testing.T) {
	for want, runner := range map[string]Runner{
		"tool 2 is nil":       {Decider: callsOnce(), Tools: []Tool{count, nil}},
		"two tools are named": {Decider: callsOnce(), Tools: []Tool{count, count}},
		"has no Move":         {Driver: fixed{}},
	} {
		if _, err := runner.Run(t.Context(), State{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAUserWhoNeverStopsTalkingCannotHangARun(t *testing.T) {
	said := 0
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	repeating := func(State) (Message, bool) { return Message{Text: "Yes."}, true }
	counting := func(State) (Message, bool) {
		said++
		return Message{Text: strconv.Itoa(said)}, true
	}
	for _, c := range []struct {
		ctx  context.Context
		user func(State) (Message, bool)
		want error
	}{{t.Context(), repeating, ErrCycleLimit}, {t.Context(), counting, ErrTooLarge}, {cancelled, counting, context.Canceled}} {
		if _, err := (Runner{Driver: fixed{Move: MoveFinish}, User: c.user}).Run(c.ctx, State{}); !errors.Is(err, c.want) {
			t.Errorf("got %v, want %v", err, c.want)
		}
	}
}

func TestAMinimumAloneLeavesTheTopOpen(t *testing.T) {
	spec := ToolSpec{Params: []Param{{Name: "n", Type: TypeInteger, Min: 1}}}
	_, capped := spec.Schema()["properties"].(Object)["n"].(Object)["maximum"]
	if err := spec.Check(Object{"n": 0}); spec.Check(Object{"n": 5}) != nil || capped || err == nil || !strings.Contains(err.Error(), "from 1, not 0") {
		t.Errorf("0 gives %v; the schema is %v", err, spec.Schema())
	}
}
