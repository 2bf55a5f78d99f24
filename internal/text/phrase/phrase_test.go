package phrase_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/agentpad/agentpad/internal/text/phrase"
)

func compiled(t *testing.T, text string) *phrase.Pattern {
	t.Helper()
	pattern, err := phrase.Compile(text)
	if err != nil {
		t.Fatal(err)
	}
	return pattern
}

func TestSlots(t *testing.T) {
	for _, c := range []struct{ kind, typed, want string }{
		{"number", "-2.5", "-2.5"}, {"number", "forty-two", "42"}, {"number", "1e3", ""},
		{"count", "Three", "3"}, {"count", "2.5", ""}, {"count", "-1", ""}, {"count", "{days}", "{days}"},
		{"date", "June 20th, 2025", "2025-06-20"}, {"date", "20 June", ""}, {"time", "7:30 pm", "19:30"},
		{"email", "A.b+c@example.com.", "A.b+c@example.com"}, {"email", "sam", ""},
		{"word", "the Gym", "Gym"}, {"word", "nothing", ""}, {"word", "two words", ""},
		{"quoted", "“Don't, Al.”", "Don't, Al."}, {"quoted", "'it's on'", "it's on"}, {"quoted", "bare", ""},
		{"text", "4 Mill Lane, Leeds", "4 Mill Lane, Leeds"},
		{"Rome|New York", "new york", "New York"}, {"Rome|New York", "York", ""},
	} {
		slots, _ := compiled(t, "use {v:"+c.kind+"}").Match(phrase.Goal("Use " + c.typed))
		if slots["v"] != c.want {
			t.Errorf("%s slot on %q = %q, want %q", c.kind, c.typed, slots["v"], c.want)
		}
	}
}

func TestAPhraseAccountsForTheWholeGoal(t *testing.T) {
	pattern := compiled(t, "(read|open) the email [again]")
	for goal, want := range map[string]bool{
		"Read the email": true, "Please OPEN emails, again!": true,
		"Do not read the email": false, "Read the email twice": false, "Read": false, `"read" email`: false,
	} {
		if _, got := pattern.Match(phrase.Goal(goal)); got != want {
			t.Errorf("%q matches: %v, want %v", goal, got, want)
		}
	}
}

func TestCompileErrors(t *testing.T) {
	for text, want := range map[string]string{
		"(a|b": "')' is missing", "go]": "nothing to close", "go {x": "'}' is missing", "go {x}": "{name:type}",
		"go {x:numbr}": "did you mean number?", "[go] the": "not optional", strings.Repeat("go ", 200): "at most 500",
	} {
		if _, err := phrase.Compile(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: %v, want %q", text, err, want)
		}
	}
}

// Without the memo this would take 2^60 steps.
func TestOptionalWordsDoNotExplode(t *testing.T) {
	if _, ok := compiled(t, strings.Repeat("[go] ", 60)+"home").Match(phrase.Goal(strings.Repeat("go ", 60) + "away")); ok {
		t.Error("it matched")
	}
}

func heard(pattern *phrase.Pattern, message string) (days []string) {
	for _, clause := range phrase.Hear(message, func(text phrase.Text) (phrase.Slots, bool) { return pattern.Match(text) }) {
		if clause.Understood {
			days = append(days, clause.Meaning["n"])
		}
	}
	return days
}

func TestHearCutsClausesAndReadsQuantities(t *testing.T) {
	pattern := compiled(t, "{n:count} days")
	for message, want := range map[string][]string{
		"a week, then 48h and a fortnight": {"7", "2", "14"},
		"2 days. No, wait.":                nil,
		"2 days if it rains":               nil,
		"2 days if you can":                {"2"},
		"not 2 days but 3 days":            {"3"},
		"36 hours":                         nil,
	} {
		if diff := cmp.Diff(want, heard(pattern, message)); diff != "" {
			t.Errorf("%q (-want +got):\n%s", message, diff)
		}
	}
}

func TestNoFillerLetsANegationThrough(t *testing.T) {
	pattern := compiled(t, "cancel {n:count} days")
	filler := rapid.SliceOfN(rapid.SampledFrom(strings.Fields("please just really you actually ever go and then , :")), 0, 4)
	for seed := range 300 {
		message := "don't " + strings.Join(filler.Example(seed), " ") + " cancel 2 days"
		if days := heard(pattern, message); days != nil {
			t.Errorf("%q was heard as a request", message)
		}
	}
}
