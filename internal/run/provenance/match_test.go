package provenance_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/run/provenance"
	"github.com/agentpad/agentpad/internal/run/recordings"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/run/transcript"
)

// chat imports a conversation. A line is "user: text", "agent: text", "system: text", or "arguments -> result" for a call.
func chat(t testing.TB, lines ...string) provenance.Tracer {
	t.Helper()
	type object = map[string]any
	var messages []any
	for i, line := range lines {
		role, text, _ := strings.Cut(line, ": ")
		if args, result, isCall := strings.Cut(line, " -> "); isCall {
			call := object{"id": fmt.Sprint(i), "type": "function", "function": object{"name": "tool", "arguments": args}}
			messages = append(messages, object{"role": "assistant", "tool_calls": []any{call}}, object{"role": "tool", "tool_call_id": call["id"], "content": result})
		} else {
			messages = append(messages, object{"role": strings.Replace(role, "agent", "assistant", 1), "content": text})
		}
	}
	file, err := transcript.Read("chat.json", []byte(value.JSON(messages)))
	if err != nil {
		t.Fatal(err)
	}
	run, err := file.Open(file.Runs[0], "2025-05-28")
	if err != nil {
		t.Fatal(err)
	}
	return provenance.Tracer{Tools: run.Agent().Tools, At: run.Tip()}
}

func TestMatchingGoesByMeaning(t *testing.T) {
	const (
		request, result = "matches the request", "matches a tool result, cycle 1"
		hello, flights  = "user: Hello", `{"from": "JFK"} -> [{"from": "JFK", "seats": {"economy": 3}, "prices": {"economy": 90}, "code": "HAT1"}]`
	)
	for name, c := range map[string]struct {
		before            []string
		key, value, label string
		says              string
	}{
		"a week":                  {[]string{"user: Remind me a week before"}, "reminder_days", "7", request, ""},
		"hours as minutes":        {[]string{"user: Book it for two hours"}, "minutes", "120", request, ""},
		"days are not guests":     {[]string{"user: Remind me three days before"}, "guests", "3", unclear, ""},
		"money is not days":       {[]string{"user: It costs £3"}, "days", "3", unclear, ""},
		"the user before a count": {[]string{"user: Three days ahead", `{} -> {"count": 3}`}, "days_before", "3", request, ""},
		"a count":                 {[]string{hello, `{} -> {"guest_count": 137}`}, "guests", "137", unclear, ""},
		"an unrelated field":      {[]string{hello, flights}, "bags", "3", unclear, ""},
		"a related field":         {[]string{hello, flights}, "amount", "90", result, "content.0.prices.economy"},
		"the very same name":      {[]string{hello, `{} -> {"free_bags": 2, "total_bags": 2}`}, "total_bags", "2", result, "total_bags"},
		"a bare answer":           {[]string{hello, "agent: How many bags?", "user: 2 please"}, "bags", "2", "matches the user, cycle 2", ""},
		"no answer to that": {
			[]string{hello, "agent: Bags are extra. Go on?", "user: Please change how I pay, since I would like to use only one voucher"}, "bags", "1", unclear, "",
		},
		"a number found nowhere": {[]string{hello}, "days", "5", "unsourced", "nowhere"},
		"a flag":                 {[]string{hello, `{} -> {"paid": true}`}, "urgent", "true", unclear, ""},
		"a date in words":        {[]string{"user: Fly on the twentieth of June"}, "date", `"2025-06-20"`, request, ""},
		"the first of two days":  {[]string{"user: Fly on 6 and 13 June"}, "date", `"2025-06-06"`, request, ""},
		"tomorrow":               {[]string{"system: It is 2024-05-15.", "user: Fly tomorow"}, "date", `"2024-05-16"`, request, ""},
		"the wrong year":         {[]string{"system: It is 2024-05-15.", "user: Fly on May 20th"}, "date", `"2023-05-20"`, unclear, ""},
		"a time":                 {[]string{"user: Make it half past 7 pm"}, "time", `"19:30"`, request, ""},
		"part of a number":       {[]string{"user: It was 1873 pounds"}, "amount", "873", "unsourced", ""},
		"a record that it found": {[]string{hello, flights}, "origin", `"JFK"`, result, "content.0.from"},
		"an echo":                {[]string{hello, `{"from": "JFK"} -> {"from": "JFK", "flights": []}`}, "from", `"JFK"`, "unsourced", "first wrote it in cycle 1"},
		"JSON in a text":         {[]string{hello, `{} -> {"body": "[{\"bags\": 2}]"}`}, "bags", "2", result, "body.0.bags"},
		"a span in a result":     {[]string{hello, `{} -> {"rule": "Give a fortnight's notice"}`}, "days", "14", result, "rule"},
		"a day in a result":      {[]string{hello, `{} -> {"body": "Come on the third of May"}`}, "date", `"2025-05-03"`, result, "body"},
		"a time in a result":     {[]string{hello, `{} -> {"body": "Doors open at 7pm"}`}, "time", `"19:00"`, result, "body"},
		"a sum in a result":      {[]string{hello, `{} -> {"body": "You owe £1,250.50"}`}, "amount", "1250.5", result, "body"},
		"an error":               {[]string{hello, `{} -> Error: the total is 305`}, "amount", "305", result, "error"},
		"a list":                 {[]string{hello, flights}, "legs", `[{"code": "HAT1"}]`, "matched part by part", "legs.0.code = HAT1"},
		"a list with an invention": {
			[]string{hello, flights}, "legs", `[{"code": "HAT1"}, {"code": "HAT2"}]`, "partly unsourced", "gave legs.1.code = HAT2",
		},
		"a sentence":           {[]string{hello}, "body", `"Thank you for your patience"`, unclear, "own words"},
		"a date in a sentence": {[]string{hello, flights}, "body", `"Your flight HAT1 leaves on 3 May 2025"`, "partly unsourced", "date = 2025-05-03"},
		"a name found nowhere": {[]string{hello}, "name", `"Ada Mary Lovelace"`, "unsourced", ""},
		"the system prompt":    {[]string{"system: Trips are one way or return.", hello}, "type", `"one_way"`, "matches the system prompt", ""},
	} {
		t.Run(name, func(t *testing.T) {
			tracer := chat(t, append(c.before, fmt.Sprintf(`{%q: %s} -> ok`, c.key, c.value))...)
			chain := tracer.Argument(session.Begun(tracer.At), 0, c.key)
			if said := texts(chain) + chain.Doubt; chain.Label() != c.label || !strings.Contains(said, c.says) {
				t.Errorf("got %q, %q; want %q, with %q", chain.Label(), said, c.label, c.says)
			}
		})
	}
}

func TestARecordedModelsWrongDateIsTracedToTheEmailsOwn(t *testing.T) {
	run, err := recordings.Open("dinner_email_date")
	if err != nil {
		t.Fatal(err)
	}
	chain := provenance.Tracer{Tools: run.Agent().Tools, At: run.Tip()}.Argument(4, 0, "date")
	if !strings.Contains(texts(chain), "the result's emails.0.date") {
		t.Errorf("got %q", texts(chain))
	}
}

// The worst case is a value that stands nowhere, so that every cycle is searched.
func BenchmarkMatchingIn2000Cycles(b *testing.B) {
	lines := []string{"user: Sort out my orders"}
	for i := range 1999 {
		lines = append(lines, fmt.Sprintf(`{"id": "ORD-%d"} -> {"id": "ORD-%[1]d", "items": [{"name": "Desk lamp", "price": 20}], "note": "Parcel %[1]d was sent on 3 May at 9am."}`, 1000+i))
	}
	tracer := chat(b, append(lines, `{"date": "2025-07-01", "days": 45, "name": "Ada"} -> ok`)...)
	for _, key := range []string{"date", "days", "name"} {
		b.Run(key+"/first", func(b *testing.B) {
			for b.Loop() {
				tracer.Argument(2000, 0, key)
			}
		})
		b.Run(key+"/again", func(b *testing.B) {
			tracer := tracer
			tracer.Passages = provenance.Passages{}
			tracer.Argument(2000, 0, key)
			for b.Loop() {
				tracer.Argument(2000, 0, key)
			}
		})
	}
}
