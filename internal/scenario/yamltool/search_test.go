package yamltool_test

import (
	"os"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/reader/search"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/scenarios"
)

func loadSearch(version, keys, check string) (*scenarios.Scenario, error) {
	return scenarios.Load("s.yaml", []byte("version: "+version+`
today: 2026-03-16
request: R
goals: G
world:
  parts:
    - {id: P1, name: Red bolt, shop: north, blurb: A bolt of steel. It fits any nut. It does not rust.}
    - {id: P2, name: Nut, shop: south, blurb: A nut for a bolt.}
tools:
  - {name: parts.search, description: Search the parts., `+keys+"}\n"+check))
}

func TestASearchTakesItsSettings(t *testing.T) {
	const own = `parameters: {properties: {shop: {type: string}, words: {type: string}}}, where: {shop: "{shop}"}`
	for _, c := range []struct {
		keys string
		args agentcore.Object
		want string
	}{
		{"limit: 3", agentcore.Object{"query": "nuts"}, `P2#1 A nut for a bolt. {"shop":"south"}|P1#1 A bolt of steel. It fits any nut. It does not rust. {"shop":"north"}`},
		{"limit: 1, fields: name", agentcore.Object{"query": "nuts"}, "P2#1 A nut for a bolt. {}"},
		{"chunk: 5, fields: name", agentcore.Object{"query": "rusting"}, "P1#3 It does not rust. {}"},
		{"chunk: 8, overlap: 4, fields: name", agentcore.Object{"query": "rusting"}, "P1#2 It fits any nut. It does not rust. {}"},
		{own, agentcore.Object{"words": "bolt", "shop": "south"}, `P2#1 A nut for a bolt. {"shop":"south"}`},
		{"limit: 3", agentcore.Object{"query": " "}, "give some words"},
		{"limit: 3", agentcore.Object{"query": strings.Repeat("nut ", 101)}, "too long"},
	} {
		s, err := loadSearch("2", "search: parts, "+c.keys, "")
		if err != nil {
			t.Fatal(err)
		}
		outcome := s.Agent().Tools[0].Call(agentcore.Env{World: s.Start().World}, c.args)
		var hits []string
		for _, h := range search.HitsIn(outcome.Result) {
			hits = append(hits, h.Chunk+" "+h.Text+" "+value.JSON(h.Fields))
		}
		if got := strings.Join(hits, "|"); got != c.want && (outcome.Error == nil || !strings.Contains(outcome.Error.Message, c.want)) {
			t.Errorf("%s: got %q and %v, want %q", c.keys, got, outcome.Error, c.want)
		}
	}
}

func TestMistakesInASearchOrItsCheck(t *testing.T) {
	for _, c := range [][4]string{
		{"1", "search: parts", "", `s.yaml:10:66: search needs "version: 2"`},
		{"2", "search: partz", "", "did you mean parts"},
		{"2", "search: parts, chunk: 2", "", "s.yaml:10:80: chunk is the most words"},
		{"2", "search: parts, chunk: 10, overlap: 6", "", "half the chunk: here 5"},
		{"2", "search: parts, limit: 51", "", "at most 50 hits"},
		{"2", "search: parts, sort: name", "", "sort goes with find"},
		{"2", "find: parts, overlap: 1", "", "overlap goes with search"},
		{"2", "search: parts, parameters: {properties: {n: {type: integer}}}", "", "a parameter of type string"},
		{"1", "find: parts", "checks: {name: N, cites: parts}", `cites needs "version: 2"`},
		{"2", "search: parts", "checks: {name: N, cites: partz}", "did you mean parts"},
		{"2", "search: parts", "checks: {name: N, cites: parts, where: {shpo: north}}", "did you mean shop"},
		{"2", "search: parts", "checks: {name: N, cites: parts, never_says: x}", "exactly one of"},
	} {
		if _, err := loadSearch(c[0], c[1], c[2]); err == nil || !strings.Contains(err.Error(), c[3]) {
			t.Errorf("%q: got %v", c, err)
		}
	}
}

func TestTheManualsSearchPasses(t *testing.T) {
	text, err := os.ReadFile("../../../docs/agents.md")
	if err != nil {
		t.Fatal(err)
	}
	_, section, _ := strings.Cut(string(text), "\n## Retrieval\n")
	_, example, _ := strings.Cut(section, "```yaml\n")
	example, _, _ = strings.Cut(example, "```")
	s, err := scenarios.Load("example.yaml", []byte(example))
	if err != nil {
		t.Fatal(err)
	}
	run := session.New(s)
	for run.Step() {
		continue
	}
	if verdict := s.Judge(run.State()); !verdict.Passed {
		t.Errorf("%+v", verdict)
	}
}
