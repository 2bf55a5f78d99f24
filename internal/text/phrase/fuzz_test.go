package phrase_test

import (
	"slices"
	"testing"

	"github.com/agentpad/agentpad/internal/scenario/valid"
	"github.com/agentpad/agentpad/internal/text/phrase"
)

func FuzzPhrase(f *testing.F) {
	f.Add("(Remind|Warn) me {days:number} days [ahead] on {day:date}", "please don't forget, remind me a week ahead on 20 June 2025. Thanks!")
	f.Add("Email {to:email} about {subject:text}", `email cy@example.com about “the plan”, not Bo`)
	f.Fuzz(func(t *testing.T, pattern, text string) {
		compiled, err := phrase.Compile(pattern)
		if err != nil || valid.Line(pattern) != nil || valid.Line(text) != nil {
			return
		}
		match := func(text phrase.Text) (phrase.Slots, bool) {
			slots, matches := compiled.Match(text)
			for name := range slots {
				if !slices.Contains(compiled.Slots(), name) {
					t.Fatalf("the pattern has no slot %q", name)
				}
			}
			return slots, matches
		}
		match(phrase.Goal(text))
		phrase.Hear(text, match)
	})
}
