package scenarios_test

import (
	"encoding/binary"
	"flag"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/data/yamldoc"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/run/report"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/scenarios"
)

const cleanFile = `version: 1
today: 2025-05-28
request: "Café: it's “urgent”"
rules: {cycle_limit: 9}
goals: [Search flights from London to Paris on 2025-06-20, "Tell the user \"Yes, done\""]
world:
  flights:
    - {flight_number: A1, from_city: London, to_city: Paris, date: 2025-06-20, departs: "09:00", price: 74, seats: 3}
    - {flight_number: A2, seats: 4}
checks:
  - name: Found
    world: flights
    where: {date: 2025-06-20}
  - {name: Searched, called: flights.search, where: {to_city: Paris}}
`

func utf16File(text string, order binary.AppendByteOrder) string {
	var raw []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		raw = order.AppendUint16(raw, unit)
	}
	return string(raw)
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	outcome := func(text string) string {
		s := scriptedRun(t, text, "run")
		return value.Indented(report.Of(s.Scenario, s.State()))
	}
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(cleanFile) }
	dated := func(day string) string { return swap("date: 2025-06-20", `date: "`+day+`"`) }
	doc, err := yamldoc.Parse("clean", []byte(cleanFile))
	if err != nil {
		t.Fatal(err)
	}
	top, _ := doc.Tree()
	asJSON := value.Indented(yamldoc.Value(top))
	want := outcome(cleanFile)
	for name, text := range map[string]string{
		"byte-order mark":  "\uFEFF" + cleanFile,
		"CRLF":             swap("\n", "\r\n"),
		"CR":               swap("\n", "\r"),
		"UTF-16LE":         utf16File("\uFEFF"+cleanFile, binary.LittleEndian),
		"UTF-16BE no mark": utf16File(cleanFile, binary.BigEndian),
		"Windows-1252":     swap("é", "\xe9", "“", "\x93", "”", "\x94"),
		"no-break spaces":  swap("  ", "\u00a0\u00a0", "today: ", "today:\u00a0"),
		"tabs":             swap("  ", "\t"),
		"fenced":           "```yaml\n" + cleanFile + "```\n",
		"curly quotes":     swap(`"Café: it's “urgent”"`, `“Café: it's “urgent””`, `"09:00"`, `‘09:00’`, `"Tell the user \"Yes, done\""`, `“Tell the user "Yes, done"”`),
		"quoted numbers":   swap("version: 1", `version: "1"`, "74", `"74.00"`, "seats: 3", `seats: "3"`, ": 9", ": '9'"),
		"key case":         swap("cycle_limit", "cycleLimit", "flights:", "Flights:", "to_city", "To City", "date:", "DATE:", "goals", "Goals"),
		"times":            swap(`"09:00"`, "9am"),
		"long date":        dated("Friday, 20 June 2025"),
		"day first":        dated("20/06/2025"),
		"month first":      dated("6/20/2025"),
		"spreadsheet date": dated("20-Jun-2025"),
		"midnight":         dated("2025-06-20T00:00:00Z"),
		"JSON":             strings.Replace(asJSON, "{", `{"$schema": "scenario.schema.json",`, 1),
		"JSON with tabs":   strings.ReplaceAll(asJSON, "  ", "\t"),
	} {
		if diff := cmp.Diff(want, outcome(text)); diff != "" || text == cleanFile {
			t.Errorf("%s: %s", name, diff)
		}
	}
	emoji := scriptedRun(t, strings.Replace(asJSON, "Café", `\ud83d\ude00\/`, 1), "")
	if got := emoji.State().Request; !strings.HasPrefix(got, "😀/") {
		t.Errorf("JSON escapes gave %q", got)
	}
}

func TestMistakesArePlacedAndExplained(t *testing.T) {
	chain := "skills:\n"
	for i := range limits.Subgoals + 1 {
		chain += fmt.Sprintf("  - {phrases: step %d, expand: step %d}\n", i, i+1)
	}
	for _, c := range [][2]string{
		{"title: Re: dinner", "5:10: .*put quotation marks"},
		{"title: Ré: a\nsummary: @b\ntitel: c", "5:10: .*\n.*6:10: .*cannot start.*\n.*7:1: unknown key"},
		{"title: \"open\ntry: a", "5:8: .*never closed"},
		{"try: [a, b\ntitle: c", `5:6: .*\[ is not closed`},
		{"try:\n  - a\n - b", "7:2: .*line up"},
		{"rules:\n  window: 1\n\tparallel: on", "7:1: .*tab"},
		{"title:T\ntry: a", "5:1: .*colon and a space"},
		{`title: "C:\docs"`, "5:11: .*backslash"},
		{"title: *bold", "5:8: .*&bold"},
		{"title: a\x07b", "5:9: .*control character"},
		{"title: a\x00b", "1:1: .*not a text file"},
		{"world: {emails: [{subject: Hi, Sam}]}", `5:32: "Sam" has no value`},
		{"world: {emails: [{subject: a, Subject: b}]}", "5:.*given twice"},
		{"world: {events: [{date: 03/04/2025}]}", "5:25: .*ambiguous; write 2025-04-03 .* or 2025-03-04"},
		{"world: {loans: [{due: 03.04.2025}]}", "5:23: .*ambiguous"},
		{"world: {events: [{date: Monday 20 June 2025}]}", "5:25: .*is a Friday"},
		{"world: {events: [{date: 31/02/2025}]}", "5:25: .*YYYY-MM-DD"},
		{"checks: {name: N, world: events, where: {date: 3/4/2025}}", "5:48: .*ambiguous"},
		{"skills: {phrases: Help, expand: [Help]}", "5:33: .*come back"},
		{chain, "6:.*more than 16 deep"},
		{"skills: [" + strings.Repeat("{phrases: a, tell: b},", limits.Items+1) + "]", "5:9: .*at most 200 items"},
	} {
		_, err := scenarios.Load("s.yaml", []byte(leastScenario+c[0]))
		if err == nil || !regexp.MustCompile("^s.yaml:"+c[1]).MatchString(err.Error()) {
			t.Errorf("%.60q: got %v, want %s", c[0], err, c[1])
		}
	}
}

var updateSchema = flag.Bool("schema", false, "rewrite docs/scenario.schema.json")

func TestThePublishedSchemaIsCurrent(t *testing.T) {
	const path = "../docs/scenario.schema.json"
	want := value.Indented(scenarios.Schema()) + "\n"
	if *updateSchema {
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("%s is out of date; run go test ./scenarios -schema (%v)", path, err)
	}
}

// Any text is refused with the file's name, or runs.
func FuzzLoad(f *testing.F) {
	for _, seed := range []string{cleanFile, shop, `{"version": 1, "a": "\ud83d"}`, "a: “b: c”\n\t- *d", "\xff\xfea\x00"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		s, err := scenarios.Load("s.yaml", text)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "s.yaml:") {
				t.Errorf("the error is not placed: %v", err)
			}
			return
		}
		s.Judge(session.Player{Scenario: s}.Play(s.Opening(), 10).State)
	})
}
