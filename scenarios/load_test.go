package scenarios_test

import (
	"os"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/run/script/scripttest"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/scenarios"
)

const leastScenario = "version: 1\ntoday: 2025-05-28\nrequest: Help.\ngoals: [Help]\n"

// scriptedRun loads a scenario and plays commands on it, which ";" separates.
func scriptedRun(t *testing.T, yaml, commands string) *session.Session {
	t.Helper()
	scenario, err := scenarios.Load("s.yaml", []byte(yaml))
	if err != nil {
		t.Fatal(err)
	}
	s := session.New(scenario)
	return scripttest.Play(t, s, strings.ReplaceAll(commands, ";", "\n"))
}

func TestLoadRefuses(t *testing.T) {
	const s = leastScenario
	tens := func(item string) string { return "[" + strings.Repeat(item+",", 100) + "]\n" }
	for _, c := range [][2]string{
		{"# nothing", "the file is empty"},
		{"a: [", "not valid YAML"},
		{"- a", "s.yaml:1:1: expected keys and values"},
		{"version: 3\nnew: x", "use a newer agentpad"},
		{"title: T", `needs "version: 2"`},
		{"version: 1", "needs a request"},
		{"version: 1", "needs goals"},
		{"request: " + strings.Repeat("a", limits.LineLength+1), "at most 2,000 characters"},
		{"goals: [" + strings.Repeat("a,", limits.PadLines+1) + "]", "at most 2,000 goals"},
		{strings.Repeat("#", limits.FileBytes+1), "larger than"},
		{"a: &a [*a]", "nested more than 32"},
		{"a: &a " + tens("1") + "b: &b " + tens("*a") + "c: " + tens("*b"), "more than 200,000 values"},
		{s + "---\nchecks: []", "s.yaml:5:1: a second document"},
		{s + "Request: Again", "s.yaml:5:1: the key \"request\" is given twice"},
		{s + "memory: {<<: {a: 1}}", "merge keys"},
		{s + "title: {a: b}", "expected a single value"},
		{s + "rules: {attempts: many}", "s.yaml:5:19: expected a whole number"},
		{s + "rules: {parallel: 2}", "expected true or false"},
		{s + "tools: [emial]", "did you mean email?"},
		{s + "pad: {remaining_goals: [A]}", "not both"},
		{s + "faults: {tool: web, kind: slow}", `no fault "slow"`},
		{s + "world: {events: [{id: a}, {id: a}]}", "two records"},
		{s + "world: {events: [{date: soon}]}", "cannot read the date"},
		{s + "user: {asked: a}", "something to say"},
		{s + "user: {say: A, asked: a, after: web}", "not both"},
		{s + "checks: {world: events}", "needs a name"},
		{s + "checks: {name: N}", "exactly one of world"},
		{s + "checks: {name: N, called: web, count: 1}", "each go with world"},
		{s + "checks: {name: N, world: events, before: web}", "before goes with called"},
		{s + "checks: {name: N, world: events, count: -1}", "cannot be negative"},
		{s + "checks: {name: N, world: events, optional: true}", "optional goes with"},
		{s + "checks: {name: N, world: event}", "did you mean events?"},
		{s + "checks: {name: N, never: email, where: {subjct: A}}", "did you mean subject?"},
		{s + "checks: {name: N, world: events, where: {a: {from: b}}}", "collection.id.field"},
		{s + "checks: {name: N, world: events, where: {a: {is: b, default: c}}}", "default goes with asked"},
		{s + "checks: {name: N, never: web}", "before the agent does anything"},
	} {
		if _, err := scenarios.Load("s.yaml", []byte(c[0])); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("%.70q: got %.300v, want %q", strings.TrimPrefix(c[0], s), err, c[1])
		}
	}
}

func TestLoadKeepsValuesAsTypedAndNamesRecords(t *testing.T) {
	s := scriptedRun(t, "---\n"+leastScenario+`world: {things: [{id: ""}, {id: thing_1, v: [007, no, true, 1.5, "2", 19:00, 1234567890123456789]}, {}]}`+"\n---\n", "")
	want := `[{"id":"thing_2"},{"id":"thing_1","v":["007","no",true,1.5,"2","19:00","1234567890123456789"]},{"id":"thing_3"}]`
	if got := value.JSON(s.State().World.Records("things")); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestTheManualsScenarioPasses(t *testing.T) {
	page, err := os.ReadFile("../docs/scenarios.md")
	if err != nil {
		t.Fatal(err)
	}
	_, example, _ := strings.Cut(string(page), "```yaml\n")
	example, _, _ = strings.Cut(example, "```")
	s := scriptedRun(t, example, "run")
	if verdict := s.Judge(s.State()); !verdict.Passed {
		t.Errorf("%s: %+v\n%s", s.State().Status(), verdict, s.State().Trajectory.Last().Decision.Reasoning)
	}
}
