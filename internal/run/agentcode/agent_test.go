package agentcode_test

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/code"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/run/agentcode"
	"github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/scenarios"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// start opens a built-in, or a scenario's text, with an agent as its driver.
func start(scenario, source string) link.Run {
	text, err := scenarios.Source(scenario)
	if err != nil {
		text = []byte(scenario)
	}
	run := link.Run{Session: session.New(must(scenarios.Load("s.yaml", text))), Text: string(text)}
	run.DriveWith(agentcode.Agent{Source: source})
	return run
}

func played(t *testing.T, scenario, source string) link.Run {
	t.Helper()
	run := start(scenario, source)
	if run.Run(); run.Failure() != nil {
		t.Fatal(run.Failure())
	}
	return run
}

func printed(run link.Run) (all string) {
	for cycle := range run.State().Trajectory.Cycles() {
		all += cycle.Decision.Printed
	}
	return all
}

func guide() (text, example string) {
	text = string(must(os.ReadFile("../../../docs/code.md")))
	_, example, _ = strings.Cut(text, "```python\n")
	example, _, _ = strings.Cut(example, "```")
	return text, example
}

func TestTheGuideIsTrue(t *testing.T) {
	text, example := guide()
	run := played(t, "flights", example)
	if !run.Judge(run.State()).Passed || !strings.HasPrefix(printed(run), "tomorrow is 2025-05-29\n") {
		t.Errorf("the example printed %q, and got %+v", printed(run), run.Judge(run.State()))
	}
	var described []string
	for _, key := range agentcode.ContextKeys() {
		if described = append(described, key.Name); !strings.Contains(text, "`"+key.Name+"`") {
			t.Errorf("the guide lacks %s", key.Name)
		}
	}
	if slices.Sort(described); !slices.Equal(described, value.Keys(agentcode.Context(agentcore.Context{}))) {
		t.Errorf("the keys that are described are %v", described)
	}
}

func TestTheStarterFinishesEveryBuiltin(t *testing.T) {
	for _, name := range scenarios.Names() {
		if run := played(t, name, agentcode.Starter); run.State().Status() != agentcore.Done && run.State().Request != "" {
			t.Errorf("%s is %s", name, run.State().Status())
		}
	}
}

func TestAMistakeIsPlacedAndSaysWhatToWrite(t *testing.T) {
	for _, c := range []struct {
		body, want string
		line       int
	}{
		{"pass", "returned None: every way through it must end in a return", 2},
		{`return "done"`, `returned "done": it must be a dict; return {"call"`, 2},
		{`return {}`, "it has no action", 2},
		{`return {"finsh": "x"}`, `did you mean "finish"?`, 4},
		{`return {"tool": "flights.search"}`, `has no "tool"`, 4},
		{`return {"call": "flights.search", "date": "x"}`, `go in a dict under "args"`, 4},
		{`return {"call": "flights.serch"}`, "did you mean flights.search?", 4},
		{`return {"call": "flights.search", "args": ["x"]}`, `"args" takes a dict`, 4},
		{`return [{"call": "flights.search"}, {"call": "flights.sort"}]`, `return {"calls": [`, 2},
		{`return {"calls": []}`, "a list of 1 to 32 calls", 4},
		{`return {"call": "flights.sort", "finish": "x"}`, "one action, and this has call and finish", 2},
		{`return {"finish": 3}`, `"finish" takes a string`, 4},
		{`return {"ask": " "}`, "the question is empty", 4},
		{`return {"finish": "x", "outcome": "failed"}`, "done, partly_done or not_done", 4},
		{`return {"say": "x", "pad": {"tries": 1}}`, `pad["notes"]["tries"]`, 4},
		{`return {"pad": {"goals": "one"}}`, `"goals" cannot be that`, 4},
		{`return {"pad": {"notes": {"a=b": 1}}}`, "a note's name", 2},
		{`return {"pad": {"goals": ["x" * 3000]}}`, "at most 2,000 characters", 2},
		{`return {"finish": len}`, "cannot be kept", 2},
		{`return context["nope"]`, `"nope" not in dict`, 4},
		{`return half(0)`, "division by zero (called from line 4)", 1},
		{"while True: pass", "limit on steps", 4},
	} {
		run := start("flights", "def half(n): return 1 // n\ndef decide(context):\n    print('before')\n    "+c.body)
		run.Run()
		got, ok := errors.AsType[*agentcode.Error](run.Failure())
		if !ok || !strings.Contains(got.Error(), c.want) || got.Line != c.line || got.Printed != "before\n" || got.Cycle != 1 {
			t.Errorf("%s\ngot %#v\nwant line %d and %q", c.body, got, c.line, c.want)
		}
		if run.State().Trajectory.Len() != 0 {
			t.Errorf("%s: a cycle was kept", c.body)
		}
	}
}

func TestNotesComeBackAsTheyWereWritten(t *testing.T) {
	run := start("flights", `
KEPT = {"n": 2, "digits": "42", "Due date": "30 May", "lines": "a\nb", "empty": "", "list": [1, "x"], "dict": {"a": None},
        "yes": True, "word": "true", "quoted": '"q"', "sum": "a = b", "card": "12345678901234567890", "flag": None}
def decide(context):
    notes = context["pad"]["notes"]
    if context["cycle"] == 1:
        notes.update(KEPT)
        notes.pop("gone")
        notes["price"] += 1
        return {"say": "Noted."}, {"goals": ["Check"]}
    assert_eq(notes, dict(KEPT, price=13.5, zip="01234", **{"be brief": None}))
    return {"finish": "Done."}`)
	if err := run.SetPad(agentcore.Pad{Notes: []string{"zip=01234", "gone = 1", "price = 12.50", "be brief"}}); err != nil {
		t.Fatal(err)
	}
	run.Run()
	pad := run.State().Pad
	if run.Failure() != nil || !slices.Equal(pad.Notes[:4], []string{"zip=01234", "price = 13.5", "be brief", "Due date = 30 May"}) || !slices.Equal(pad.Goals, []string{"Check"}) {
		t.Errorf("got %q, %v", pad, run.Failure())
	}
}

func TestItMeetsTheRestOfTheHarness(t *testing.T) {
	const head = "version: 2\ntoday: 2025-05-28\nrequest: Go.\n"
	for name, c := range map[string][3]string{
		"approval": {head + "tools: [calendar]\nrules: {approve: calendar.create_event}\nuser: [{deny: calendar.create_event, say: Not now.}]", `
    if context["calls"]:
        print(context["calls"][0]["error"]["code"], context["calls"][0]["result"])
        return {"finish": "No."}
    return {"call": "calendar.create_event", "args": {"title": "T", "date": "2025-06-01"}}`, "denied None\n"},
		"a question": {head + "tools: [calendar]\nuser: [Friday.]", `
    print(context["heard"], [m["from"] for m in context["messages"]])
    return {"finish": "Fine."} if context["heard"] else {"ask": "When?"}`, "[] []\n[\"Friday.\"] [\"agent\", \"user\"]\n"},
		"a budget": {head + "tools: [calendar.add_days]\nrules: {context_budget: 1200, compaction: summarise}", `
    if context["summary"]:
        print(len(context["calls"]) < context["cycle"] - 1)
        return {"finish": "Cut."}
    return {"call": "calendar.add_days", "args": {"days": context["cycle"]}}`, "True\n"},
		"a sub-agent": {head + "tools: [calendar]\nagents: [{name: clerk, description: Knows the date., tools: [calendar.get_current_date]}]", `
    if context["agent"]:
        print(context["agent"], context["request"], list(context["tools"]))
        return {"finish": "Wednesday"}
    if context["calls"]:
        print(context["calls"][0]["result"]["report"])
        return {"finish": "Told."}
    return {"call": [t for t in context["tools"] if "clerk" in t][0], "args": {"brief": "Which day?"}}`, "clerk Which day? [\"calendar.get_current_date\"]\nWednesday\n"},
		"conversations": {"returning_user", `
    print(context["conversation"] > 1, context["pad"]["notes"], context["messages"]) if context["conversation"] < 3 else None
    return {"finish": "Bye.", "pad": {"notes": {"a": 1}}}`, "False {} []\nTrue {} []\n"},
		"review": {head + "tools: [calendar]\nrules: {review: true}", `
    print(context["reviewing"])
    return {"finish": "Done."}`, "False\nTrue\n"},
	} {
		t.Run(name, func(t *testing.T) {
			if got := printed(played(t, c[0], "def decide(context):"+c[1])); got != c[2] {
				t.Errorf("got %q, want %q", got, c[2])
			}
		})
	}
}

func TestALinkHoldsEachVersionOnceAndRunsNone(t *testing.T) {
	_, first := guide()
	const second = "def decide(context):\n    print('mine')\n    return {'finish': 'Other.'}"
	run := played(t, "flights", first)
	run.Seek(run.EndOf(2).Depth)
	run.DriveWith(agentcode.Agent{Source: second})
	if err := run.Ask(); err != nil {
		t.Fatal(err)
	}
	run.Run()
	run.Code = "def half_typed("
	if saved := string(must(link.Save(run))); strings.Count(saved, "def decide") != 2 {
		t.Errorf("the saved run is %s", saved)
	}
	fragment := must(link.Encode(run))

	defer code.Use(code.Use(nil))
	opened := must(link.Decode(fragment))
	opened.Seek(0)
	opened.Run()
	if opened.Code != run.Code || agentcode.SourceAt(opened.At()) != second || agentcode.SourceAt(opened.EndOf(2)) != first || printed(opened) != "tomorrow is 2025-05-29\nmine\n" {
		t.Errorf("it opened with %q, and printed %q", opened.Code, printed(opened))
	}
	for _, number := range []string{"9", "-1"} {
		damaged := strings.Replace(string(must(link.Save(run))), `"code":2`, `"code":`+number, 1)
		if _, err := link.Open([]byte(damaged)); !errors.Is(err, link.ErrDamaged) {
			t.Errorf("with the code %s: %v", number, err)
		}
	}
}

// BenchmarkCycle is one cycle of an agent that has made ten calls. Each asks something new, so that no answer is cached.
func BenchmarkCycle(b *testing.B) {
	run := start("flights", `def decide(context): return {"call": "calendar.add_days", "args": {"days": context["cycle"]}}`)
	for range 10 {
		run.Step()
	}
	seen := run.State().Context(run.Agent().Tools)
	for i := 0; b.Loop(); i++ {
		seen.Request = value.JSON(i)
		must(run.Driver().Decide(b.Context(), seen))
	}
}
