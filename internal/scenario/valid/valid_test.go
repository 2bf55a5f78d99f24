package valid

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/mocktools"
)

// wantError takes part of the message, or "" for no error.
func wantError(t *testing.T, input any, err error, want string) {
	t.Helper()
	if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
		t.Errorf("%.60s: got the error %v, want %q", fmt.Sprint(input), err, want)
	}
}

func TestPad(t *testing.T) {
	longest := strings.Repeat("é", limits.LineLength)
	for i, c := range []struct {
		pad  agentcore.Pad
		want string
	}{
		{agentcore.Pad{Goals: make([]string, limits.PadLines), Notes: []string{longest}}, ""},
		{agentcore.Pad{Goals: make([]string, limits.PadLines+1)}, "at most 2,000 goals"},
		{agentcore.Pad{Notes: make([]string, limits.PadLines+1)}, "as many notes"},
		{agentcore.Pad{Goals: []string{longest + "x"}}, "é…\" has 2,001"},
		{agentcore.Pad{Notes: []string{longest + "x"}}, "at most 2,000 characters"},
		{agentcore.Pad{CurrentStep: longest + "x"}, "at most 2,000 characters"},
		{agentcore.Pad{Progress: longest + "x"}, "at most 2,000 characters"},
	} {
		wantError(t, i, Pad(c.pad), c.want)
	}
}

func TestRules(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"attempts", " 100 ", ""}, {"cycle_limit", "10000", ""}, {"window", "-1", ""}, {"window", "0", ""},
		{"attempts", "0", "attempts must be from 1 to 100, not 0"},
		{"attempts", "101", "not 101"},
		{"cycle_limit", "0", "cycle_limit must be from 1 to 10,000"},
		{"cycle_limit", "10001", "not 10001"},
		{"window", "-2", "-1 for the pad only, not -2"},
		{"window", "10001", "up to 10,000"},
		{"attempts", "two", `attempts is a whole number, not "two"`},
		{"obey_tool_text", "2", `obey_tool_text is on or off, not "2"`},
		{"atempts", "2", `there is no rule "atempts"; did you mean attempts?`},
	} {
		rules, err := WithRule(agentcore.DefaultRules(), c.name, c.text)
		if err == nil {
			err = Rules(rules)
		}
		wantError(t, c, err, c.want)
	}
}

func TestRuleChangesOnlyThatRule(t *testing.T) {
	want := agentcore.DefaultRules()
	got, err := WithRule(want, "window", "7")
	wantError(t, "window", err, "")
	got, err = WithRule(got, "obey_tool_text", "ON")
	wantError(t, "obey_tool_text", err, "")
	want.Window, want.ObeyToolText = 7, true
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestFault(t *testing.T) {
	tools, err := mocktools.Select("web", "email.read_email", "email.send_email")
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff([]string{"email", "email.read_email", "email.send_email", "web", "web.search"}, ToolNames(tools)); diff != "" {
		t.Error(diff)
	}
	for given, want := range map[[3]string]agentcore.Fault{
		{"web", "timeout", ""}:                 {Tool: "web", Kind: "timeout", Times: 1},
		{"web.search", "Rate Limit", "3"}:      {Tool: "web.search", Kind: "rate_limit", Times: 3},
		{"web.search", "rate-limit", "Always"}: {Tool: "web.search", Kind: "rate_limit", Times: agentcore.Always},
	} {
		if got, err := Fault(tools, given[0], given[1], given[2]); got != want || err != nil {
			t.Errorf("%q: got %+v, %v", given, got, err)
		}
	}
	for given, want := range map[[3]string]string{
		{"flights", "timeout", ""}:   `this scenario has no tool "flights"; use email,`,
		{"web.serch", "timeout", ""}: "did you mean web.search?",
		{"web", "timeot", ""}:        `there is no fault "timeot"; did you mean timeout?`,
		{"web", "timeout", "0"}:      `from 1, or always, not "0"`,
		{"web", "timeout", "-1"}:     `not "-1"`,
	} {
		_, err := Fault(tools, given[0], given[1], given[2])
		wantError(t, given, err, want)
	}
}

func TestValue(t *testing.T) {
	for text, want := range map[string]string{
		" 12 ": `12`, "true": `true`, `"12"`: `"12"`, `{"a": [1]}`: `{"a":[1]}`,
		" some words ": `"some words"`, "007": `"007"`, "null": `"null"`, `"open`: `"\"open"`, "": `""`,
	} {
		if got, err := ParseValue(text); value.JSON(got) != want || err != nil {
			t.Errorf("%q: got %s, %v; want %s", text, value.JSON(got), err, want)
		}
	}
	for text, want := range map[string]string{
		"{a: 1}":       "on line 1",
		"[1,\n2,\n]":   "on line 3",
		"\n\n[1,]":     "on line 3",
		"[\n\"open\n]": "on line 2",
		"[1,\n2":       "unexpected end of JSON input, on line 2",
		"[1e999]":      "this is not valid JSON",
		strings.Repeat("[", limits.Nesting+1) + strings.Repeat("]", limits.Nesting+1): "nested more than 32 deep",
		strings.Repeat("x", limits.FileBytes+1):                                       "at most 1,048,576 bytes",
	} {
		_, err := ParseValue(text)
		wantError(t, text, err, want)
	}
}

func TestObject(t *testing.T) {
	for text, want := range map[string]string{" ": `{}`, `{"a": 1}`: `{"a":1}`} {
		if got, err := ParseObject(text); value.JSON(got) != want || err != nil {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	for text, want := range map[string]string{"[1]": `in { }, not "[1]"`, "words": `not "words"`, "{": "not valid JSON"} {
		_, err := ParseObject(text)
		wantError(t, text, err, want)
	}
}

func TestField(t *testing.T) {
	for _, c := range []struct {
		name        string
		given, want any
	}{
		{"date", "20 June 2025", "2025-06-20"},
		{"date", "20/06/2025", "2025-06-20"},
		{"date", nil, nil},
		{"due", "Fri 20 June 2025", "2025-06-20"},
		{"due", "soon", "soon"},
		{"subject", "20 June 2025", "20 June 2025"},
		{"time", "7:30 pm", "19:30"},
		{"time", "09:15:00", "09:15"},
		{"arrives", "next morning", "next morning"},
		{"price", " 89.50 ", 89.5},
		{"price", "on request", "on request"},
		{"days_before", "3", 3.0},
		{"seats", "3", "3"},
	} {
		if got, err := Field(c.name, c.given); got != c.want || err != nil {
			t.Errorf("%s %#v: got %#v, %v; want %#v", c.name, c.given, got, err, c.want)
		}
	}
	for given, want := range map[[2]string]string{
		{"date", "soon"}:               `cannot read the date "soon": write it as YYYY-MM-DD`,
		{"date", "2025-02-30"}:         "cannot read the date",
		{"due", "03/04/2025"}:          "it is ambiguous; write 2025-04-03",
		{"due", "Monday 20 June 2025"}: "that day is a Friday",
		{"time", "25:00"}:              `cannot read the time "25:00"`,
	} {
		_, err := Field(given[0], given[1])
		wantError(t, given, err, want)
	}
}

func TestRecordReportsEveryFieldAndChangesNoInput(t *testing.T) {
	given := agentcore.Object{"date": "soon", "time": "late", "price": "5"}
	got, err := Record(given)
	wantError(t, given, err, "YYYY-MM-DD\ncannot read the time")
	if got["price"] != 5.0 || got["date"] != "soon" || given["price"] != "5" {
		t.Errorf("got %v from %v", got, given)
	}
}

func TestCollection(t *testing.T) {
	for name, want := range map[string]string{"events": "", "rooms": "", "room": "did you mean rooms?", "zzzzzz": "use customers, drafts, emails, events, flights,"} {
		wantError(t, name, Collection([]string{"rooms", "events"}, name), want)
	}
}

func TestBlankRecord(t *testing.T) {
	for collection, want := range map[string]string{
		"customers": `{"email":"","name":""}`,
		"emails":    `{"body":"","date":"","from":"","subject":""}`,
		"events":    `{"date":"","location":"","time":"","title":""}`,
		"flights":   `{"arrives":"","date":"","departs":"","flight_number":"","from_city":"","price":0,"to_city":""}`,
		"orders":    `{"address":"","customer_id":"","status":""}`,
		"pages":     `{"text":"","title":"","url":""}`,
		"rooms":     `{}`,
	} {
		if got := value.JSON(BlankRecord(collection)); got != want {
			t.Errorf("%s: got %s, want %s", collection, got, want)
		}
	}
}

func TestTheMockToolsWriteOnlyKnownFields(t *testing.T) {
	args := agentcore.Object{
		"title": "T", "date": "2025-06-20", "time": "10:00", "location": "L", "to": "a@example.com", "subject": "S", "body": "B", "text": "T",
	}
	writes := 0
	for _, tool := range mocktools.All() {
		own := agentcore.Object{}
		for _, param := range tool.Spec().Params {
			if v, given := args[param.Name]; given {
				own[param.Name] = v
			}
		}
		if !tool.Spec().Writes || tool.Spec().Check(own) != nil {
			continue
		}
		for _, change := range tool.Call(agentcore.Env{}, own).Changes {
			writes++
			for field := range change.Record {
				if field != "id" && !slices.Contains(Fields(change.Collection), field) {
					t.Errorf("%s writes %s.%s", tool.Spec().Name, change.Collection, field)
				}
			}
		}
	}
	if writes < 5 {
		t.Errorf("only %d writes were tried", writes)
	}
}
