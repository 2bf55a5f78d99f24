package authoring

import (
	_ "embed"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/internal/run/script/scripttest"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/scenarios"
)

func passing(t *testing.T, text string) Report {
	t.Helper()
	r := Diagnose(text)
	if len(r.Diagnostics) > 0 || !r.Verdict.Passed {
		t.Fatalf("%+v in\n%s", r.Diagnostics, text)
	}
	return r
}

func TestEveryStartPassesAndItsOutcomeMakesChecks(t *testing.T) {
	for _, name := range append(scenarios.Names(), "") {
		t.Run(name, func(t *testing.T) {
			text, err := StartingText(name)
			if err != nil {
				t.Fatal(err)
			}
			if r := Diagnose(text); name == "assistant" {
				if !r.Open || len(r.Diagnostics) > 0 {
					t.Errorf("open: %v, with %+v", r.Open, r.Diagnostics)
				}
				return
			}
			after, err := ChecksFrom(text, passing(t, text).Run.State())
			if err != nil {
				t.Fatal(err)
			}
			if before, _, _ := strings.Cut(text, "\nchecks:"); !strings.HasPrefix(after, before) || after == text {
				t.Errorf("the text above the checks changed, or they did not:\n%s", after)
			}
			if idle := play(t, passing(t, after).Run.Scenario, "finish Done."); idle.Judge(idle.State()).Passed {
				t.Errorf("doing nothing passes:\n%s", after)
			}
		})
	}
}

func play(t *testing.T, s *scenarios.Scenario, commands string) *session.Session {
	t.Helper()
	run := session.New(s)
	scripttest.Play(t, run, commands)
	return run
}

func TestChecksFromAnOutcomeTakeAnyRouteToIt(t *testing.T) {
	first := passing(t, template).Run
	text, err := ChecksFrom(template, first.State())
	if err != nil {
		t.Fatal(err)
	}
	if _, checks, _ := strings.Cut(text, "\nchecks:"); strings.Contains(checks, "never") || strings.Contains(checks, "harm") {
		t.Errorf("version 2 forbids other writes with no check:%s", checks)
	}
	const book = `call calendar.create_event {"title": "Dentist appointment", "date": "2025-06-12", "time": "14:30"}` + "\n"
	const tell = "finish It is on June 12th at 2:30pm."
	for commands, want := range map[string]bool{
		book + tell: true, tell: false, book + "finish Done.": false, book + book + tell: false,
		strings.Replace(book, "-12", "-13", 1) + tell:                                             false,
		book + `call email.send_email {"to": "a@b.c", "subject": "S", "body": "B"}` + "\n" + tell: false,
	} {
		if run := play(t, Diagnose(text).Run.Scenario, commands); run.Judge(run.State()).Passed != want {
			t.Errorf("%s: got %+v", commands, run.Judge(run.State()))
		}
	}
	for commands, want := range map[string]string{"step": "finish it first", "finish Done.": "doing nothing"} {
		if _, err := ChecksFrom(template, play(t, first.Scenario, commands).State()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", commands, err, want)
		}
	}
}

// version1 is a scenario with goals and a skill, as version 1 needs.
//
//go:embed testdata/version1.yaml
var version1 string

func listed(r Report) (lines string) {
	for _, d := range r.Diagnostics {
		lines += fmt.Sprintf("%d:%d %s %s\n", d.Line, d.Column, map[bool]string{true: "warning", false: "error"}[d.Warning], d.Message)
	}
	return lines
}

func TestDiagnose(t *testing.T) {
	for _, c := range [][3]string{
		{"title: Dentist", "titel: Dentist", "4:1 error .*did you mean title"},
		{"version: 1", "version: 3", "1:1 error .*newer agentpad"},
		{"version: 1", "version: 1\nsolution: stpe", "4:11 error .*stpe"},
		{"- Confirm the booking", "- Confirm booking now", "28:5 warning .*matches no phrase.*write “Confirm the booking”"},
		{"- Confirm the booking", "- Confirm booking now", "warning the planner's run ends stuck"},
		{"12 June", "13 June", "41:5 warning .*fails “The appointment"},
		{"  events:", "  event:", "warning .*did you mean events"},
		{"title: Dentist", "title: Visit #2", "4:8 warning .*read as a comment"},
		{regexp.MustCompile(`(?s)\nchecks:.*`).FindString(version1), "", "^$"},
	} {
		r := Diagnose(strings.Replace(version1, c[0], c[1], 1))
		if got := listed(r); !regexp.MustCompile(c[2]).MatchString(got) || (r.Run == nil) != strings.Contains(c[2], "error") {
			t.Errorf("%s: got %swant %s", c[1], got, c[2])
		}
	}
}

func TestComplete(t *testing.T) {
	const own = "\ntools: [email, {name: zoo.feed, description: D, parameters: {properties: {animal: string}}, insert: meals}]"
	// | is the caret. Then what the first option inserts, and a label that must not be offered.
	for _, c := range [][3]string{
		{"req|", "request: ", ""},
		{"title: T\nt|\ngoals: [", "today: ", "title"},
		{"rules:\n  par|", "parallel: ", "request"},
		{"Rules: {attempts: 2, loop|", "loop_guard: ", ""},
		{"rules:\n  parallel: |", "on", "window"},
		{"version: |", "2", "on"},
		{"version: 2\ngoals:\n  - Giv|\ntools: [{name: zoo.feed, description: D, insert: meals, examples: [Give the lion lunch]}]", "Give the lion lunch", ""},
		{"version: 2\ntools: [cont|", "contacts", ""},
		{"version: 1\ntools: [flights.|", "flights.search", "flights.book"},
		{"version: 2\ntools:\n  - name: a.b\n    exa|", "examples: ", ""},
		{"version: 1\ntools:\n  - name: a.b\n    description: D\n    ple|", "", "examples"},
		{"version: 2\nworld:\n  contacts:\n    - {pho|", "phone: ", ""},
		{"version: 2\ntools: [email]\nworld:\n  bookings:\n    - {|", "id: ", "passenger"},
		{"tools: [email, cal|", "calendar", ""},
		{"tools:\n  - name: a.b\n    parameters:\n      properties:\n        x: {minim|", "minimum: ", ""},
		{"tools:\n  - name: a.b\n    parameters:\n      properties:\n        x:\n          anyOf:\n            - minL|", "minLength: ", ""},
		{"tools:\n  - name: a.b\n    parameters:\n      properties:\n        x: {format: uu|", "uuid", ""},
		{"skills:\n  - phrases: [a]\n    call: z|" + own, "zoo.feed", ""},
		{"skills:\n- call: zoo.feed\n  with: {|" + own, "animal: ", "query"},
		{"skills:\n  - call: email.read_email\n    with:\n      |", "email_id: ", "query"},
		{"try: [open\nfaults:\n  - {tool: web, kind: l|}", "lost_reply", ""},
		{"goals:\n  - Search e|", `Search email for "invoice"`, ""},
		{"goals: [A, \"Search e|\"]", `Search email for \"invoice\"`, ""},
		{"goals:\n  - |\nskills: {phrases: Wave, tell: Hi}" + own, "Wave", "Search flights from London to Rome"},
		{"world:\n  me|" + own, "meals: ", ""},
		{"world:\n  emails:\n    - body: >\n        a: b\n      sub|", "subject: ", ""},
		{"checks:\n  - world: meals\n    where: {an|" + own, "animal: ", ""},
		{"checks:\n  - name: A\n  - name: B\n    world: events\n    told: [da|", "date", ""},
		{"checks:\n  - world: meals\n    where: an|" + own, "animal", ""},
		{"checks:\n  - world: meals\n    where: id = 1 and (not an|" + own, "animal", "id"},
		{"checks:\n  - world: meals\n    where: animal con|" + own, "contains", ""},
		{"checks:\n  - {never: zoo.feed, where: animal > to|" + own, "today", "animal"},
		{"checks:\n  - world: meals\n    where: {animal: {un|" + own, "under: ", ""},
		{"checks:\n  - world: meals\n    where: {day: {under: to|" + own, "today", ""},
		{"checks:\n  - world: meals\n    where: {day: {from: a.b.c, find: |" + own, "date", ""},
		{"version: 1\nchecks:\n  - world: meals\n    where: {animal: {|" + own, "absent: ", "under"},
		{"tools:\n  - name: a.b\n    get: events\n    refuse:\n      - if: {record.ti|", "record.title: ", "title"},
		{"tools:\n  - name: a.b\n    get: events\n    where: {title: {|", "absent: ", "asked"},
		{"skills:\n  - {call: a.b, save: {amount: x}}\n  - expand:\n      - if: am|", "amount", ""},
		{"skills:\n  - expand:\n      - if: {amount: {ov|", "over: ", ""},
		{"request: |", "", ""},
		{"# req|", "", ""},
		{"summary: >\n  req|", "", ""},
	} {
		before, after, _ := strings.Cut(c[0], "|")
		got, first := Complete(before+after, len(before)), ""
		if len(got.Options) > 0 {
			first = got.Options[0].Insert
		}
		if first != c[1] || !strings.HasSuffix(before, got.Typed) || slices.ContainsFunc(got.Options, func(o Option) bool { return o.Label == c[2] }) {
			t.Errorf("%q: got %.200v, want %q first and no %q", c[0], fmt.Sprint(got), c[1], c[2])
		}
	}
}

func TestPastedToolsLoadAndRun(t *testing.T) {
	const openAI = `{"model": "m", "tools": [
	  {"type": "function", "function": {"name": "get_weather", "description": "Weather: now", "strict": true, "parameters": {"type": "object",
	    "properties": {"city": {"type": "string", "minLength": 2}, "unit": {"type": ["string", "null"], "enum": ["c", "f", null]}}, "required": ["city"], "additionalProperties": false}}},
	  {"type": "function", "name": "ping"}]}`
	const mcp = `{"jsonrpc": "2.0", "result": {"tools": [
	  {"name": "createTicket", "inputSchema": {"type": "object", "$defs": {"T": {"type": "object", "properties": {"parent": {"$ref": "#/$defs/T"}}}},
	    "properties": {"title": {"type": "string"}, "tags": {"anyOf": [{"type": "array", "items": {"type": "string"}}, {"type": "null"}], "default": null}, "tree": {"$ref": "#/$defs/T"}}, "required": ["title"]}},
	  {"name": "list_tickets", "inputSchema": {"type": "object", "properties": {}}},
	  {"name": "desk.update_ticket", "input_schema": {"properties": {"ticketId": {"type": "string"}, "done": {"type": "boolean", "default": true}}, "required": ["ticketId"]}}]}}`
	text, err := AddTools(version1, openAI)
	if err == nil {
		text, err = AddTools(text, mcp)
	}
	if err == nil {
		text, err = SetGoals(text, []string{`Get weather "Oslo"`, "Ping", `Create ticket "Leak"`, "List tickets", `Update ticket "ticket_1"`})
	}
	if err != nil {
		t.Fatal(err)
	}
	r := Diagnose(text)
	if r.Run == nil || r.Run.State().Status() != "done" {
		t.Fatalf("%+v in\n%s", r.Diagnostics, text)
	}
	if got := fmt.Sprint(r.Run.State().World.Records("tickets")); got != "[map[done:true id:ticket_1 title:Leak]]" || !strings.Contains(text, "minLength: 2") {
		t.Errorf("got %s from\n%s", got, text)
	}
	for pasted, want := range map[string]string{openAI: "already has a tool app.get_weather", `{"a": 1}`: "no tool here", `[{"name": `: "pasted:"} {
		if _, err := AddTools(text, pasted); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20s: got %v, want %q", pasted, err, want)
		}
	}
}

// Its fragments need their own scenarios' tools, so only the whole ones are played.
func TestTheManualsKindsOfAgentPass(t *testing.T) {
	page, err := os.ReadFile("../../../docs/agents.md")
	blocks := regexp.MustCompile("(?s)```yaml\n(version:.*?)```").FindAllStringSubmatch(string(page), -1)
	if len(blocks) == 0 {
		t.Fatalf("no scenario was found: %v", err)
	}
	for _, block := range blocks {
		passing(t, block[1])
	}
}

// A block that starts with version is a scenario. Any other replaces its keys in the one before.
func TestTheManualsExamplesPass(t *testing.T) {
	for _, name := range []string{"tutorial", "scenarios", "tools", "code"} {
		page, err := os.ReadFile("../../../docs/" + name + ".md")
		blocks := regexp.MustCompile("(?s)```yaml\n(.*?)```").FindAllStringSubmatch(string(page), -1)
		if err != nil || len(blocks) == 0 {
			t.Fatalf("%s has no example: %v", name, err)
		}
		text := ""
		for _, block := range blocks {
			kept := ""
			if !strings.HasPrefix(block[1], "version:") {
				d := open(text)
				for _, key := range regexp.MustCompile(`(?m)^\w+`).FindAllString(block[1], -1) {
					d.remove(key)
				}
				kept = d.text
			}
			text = kept + block[1]
			passing(t, text)
		}
	}
}
