package authoring

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/code"
)

func TestCompleteInCode(t *testing.T) {
	const tool = `version: 2
world: {orders: [{id: a, total: 3}]}
tools:
  - name: pay
    description: D
    parameters: {properties: {amount: number}}
    code: |
      def run(args, world):
          order = world.get("orders", "a")

          `
	const check = "version: 2\nchecks:\n  - name: N\n    code: |\n      "
	// The caret is at the end. Then what is typed, and the first option.
	for _, c := range [][3]string{
		{tool + "world.up", "up", "update"},
		{tool + "return days_", "days_", "days_between"},
		{tool + `world.find("or`, "or", "orders"},
		{tool + `x = args["`, "", "amount"},
		{tool + `if order['to`, "to", "total"},
		{tool + "return ord", "ord", "order"},
		{tool + "pass # wor", "", ""},
		{tool + `refuse("wor`, "wor", ""},
		{tool + "pass\n    exa", "exa", "examples: "},
		{check + "de", "de", "def check(run, world):"},
		{check + "def check(run, world):\n        return run[\"sa", "sa", "said"},
	} {
		got, first := Complete(c[0], len(c[0])), ""
		if len(got.Options) > 0 {
			first = got.Options[0].Insert
		}
		if got.Typed != c[1] || first != c[2] {
			t.Errorf("%s\ngot %q and %q, want %q and %q", c[0], got.Typed, first, c[1], c[2])
		}
	}
}

func TestTheFormKeepsCodeLineForLine(t *testing.T) {
	text := library
	for i, body := range []string{"return 1", "# why\n    return 2"} {
		f, err := OpenEntry(text, Tools, []int{-1, 4}[i])
		if err != nil {
			t.Fatal(err)
		}
		if i == 0 {
			f.Values["kind"], f.Values["name"], f.Values["description"] = "code", "count", "Count."
		}
		f.Values["code"] = "def run(args, world):\n    " + body
		if text, err = f.Save(text); err != nil {
			t.Fatal(err)
		}
		want := "  - name: count\n    description: Count.\n    code: |\n      def run(args, world):\n          " + strings.ReplaceAll(body, "\n", "\n      ") + "\nworld:"
		if !strings.Contains(text, want) {
			t.Fatalf("want\n%s\nin\n%s", want, text)
		}
	}
}

func TestCompleteInAnAgent(t *testing.T) {
	const head = "def decide(context):\n    "
	seen := agentcore.Context{Tools: []agentcore.ToolSpec{{Name: "rooms.find"}}}
	for before, want := range map[string]string{
		"de": "def decide(context):", head + `context["re`: "request", head + `return {"fi`: "finish", head + `return {"call": "`: "rooms.find", head + "x = cont": "context", head + `print("re`: "",
	} {
		got := ""
		if options := CompleteAgent(before, seen).Options; len(options) > 0 {
			got = options[0].Insert
		}
		if got != want {
			t.Errorf("%s\ngot %q, want %q", before, got, want)
		}
	}
}

func TestACrashInTheDryRunIsAtItsLine(t *testing.T) {
	const draft = `version: 2
today: 2026-03-16
request: Count the orders.
world: {orders: [{id: a, total: 3}]}
tools:
  - name: count_orders
    description: Count the orders.
    code: |
      def run(args, world):
          TOOL
checks:
  - name: Counted
    code: |
      def check(run, world):
          CHECK
solution: call count_orders
`
	const sound = "return any(c['ok'] for c in run.calls)"
	for _, c := range []struct {
		tool, check, place, says string
		sound                    bool
	}{
		{`return world.orders[0]["totl"]`, sound, "10:11", `count_orders, called with {}, went wrong: key "totl"`, false},
		{"while True: pass", sound, "10:11", "limit on steps", false},
		{`"x" * (1 << 40)`, sound, "10:11", "limit on memory", false},
		{`fail("Closed")`, "return len(run.calls) > 0", "10:11", "write refuse", true},
		{"return 1", "return run.calls[7]", "15:11", "out of range", true},
	} {
		r := Diagnose(strings.NewReplacer("TOOL", c.tool, "CHECK", c.check).Replace(draft))
		if d := r.Diagnostics; len(d) == 0 || len(d) > 1 && !c.sound || fmt.Sprint(d[0].Line, ":", d[0].Column) != c.place || !strings.Contains(d[0].Message, c.says) || r.Sound() != c.sound {
			t.Errorf("%s, %s: got %+v, want %s at %s", c.tool, c.check, d, c.says, c.place)
		}
	}
}

func TestWithNoSandboxTheConnectionIsBlamedAndNoCheck(t *testing.T) {
	defer code.Use(code.Use(func([]byte) ([]byte, error) { return nil, errors.New("check your connection") }))
	const start = "version: 2\ntoday: 2026-02-10\nrequest: Ring the bell.\nworld: {rings: []}\ntools:\n  - name: bell.ring\n    description: Ring the bell.\n"
	for line, rest := range map[int]string{
		8:  "    code: |\n      def run(args, world):\n          return world.insert(\"rings\", loud=True)\nchecks:\n  - {name: Rung, world: rings, count: 1}\n",
		10: "    insert: rings\nchecks:\n  - name: Rung\n    code: |\n      def check(run, world):\n          return len(world.find(\"rings\")) == 1\n",
	} {
		got := Preview(start + rest).Diagnostics
		if len(got) != 1 || !got[0].Warning || got[0].Line != line || !strings.Contains(got[0].Message, "nothing of your tools and checks: check your connection") {
			t.Errorf("%s\ngot %+v, want one warning at line %d", rest, got, line)
		}
	}
}
