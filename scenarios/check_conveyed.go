package scenarios

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/scenario/filter"
	"github.com/agentpad/agentpad/internal/text/dates"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// conveyed checks that values from the world stand somewhere in memory or, in version 1, in what was said.
func (j judge) conveyed(c check, f filter.Filter, records []agentcore.Object) (Finding, string) {
	if len(records) == 0 {
		return passIf(c.Optional), fmt.Sprintf("There is no %s in %s%s.", c.noun(), c.World, f)
	}
	fields, text, holds, lacks := c.Told, strings.Join(j.messages(), "\n"), "The user was told", "The user was not told"
	if len(c.Remembered) > 0 {
		fields, text, holds, lacks = c.Remembered, j.kept(), "Memory holds", "Memory does not hold"
	}
	mentions := mentionsIn(text)
	var found, missing []string
	seen := map[string]bool{"": true}
	for _, record := range records {
		for _, field := range fields {
			wanted := value.Text(record[field])
			if seen[wanted] {
				continue
			}
			if seen[wanted] = true; mentions(wanted) {
				found = append(found, wanted)
			} else {
				missing = append(missing, wanted)
			}
		}
	}
	if len(missing) > 0 {
		return Fail, lacks + " " + prose.Or(few(missing)) + "."
	}
	if len(found) == 0 {
		return Fail, fmt.Sprintf("No record in %s has %s.", c.World, prose.Or(fields))
	}
	return Pass, holds + " " + prose.And(few(found)) + "."
}

// mentionsIn gives a test for a value in a text, which takes a date or a time in any usual form.
// The text is indexed by its words, so that many values cost no more than its length.
func mentionsIn(text string) func(wanted string) bool {
	lower, starts := strings.ToLower(text), map[string][]int{}
	for at := 0; at < len(lower); {
		word := firstWord(lower[at:])
		if word != "" {
			starts[word] = append(starts[word], at)
		}
		at += max(len(word), 1)
	}
	hasDay := sync.OnceValue(func() func(string) bool { return dates.MentionedIn(text) })
	times := sync.OnceValue(func() []string { return dates.FindTimes(text) })
	return func(wanted string) bool {
		part := strings.ToLower(strings.TrimSpace(wanted))
		if word := firstWord(part); word == "" && prose.Mentions(lower, part) || slices.ContainsFunc(starts[word], func(at int) bool {
			return strings.HasPrefix(lower[at:], part) && prose.StandsWhole(lower, at, at+len(part))
		}) {
			return true
		}
		_, isDay := dates.Parse(wanted)
		return isDay && hasDay()(wanted) || strings.Contains(wanted, ":") && slices.Contains(times(), wanted)
	}
}

// firstWord is the letters and digits that a text starts with.
func firstWord(text string) string {
	if end := strings.IndexFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }); end >= 0 {
		return text[:end]
	}
	return text
}

func (j judge) kept() string {
	var kept strings.Builder
	for _, key := range j.state.Memory.Keys() {
		held, _ := j.state.Memory.Get(key)
		value.Leaves(held, func(_ string, leaf any) { kept.WriteString(value.Text(leaf) + "\n") })
	}
	return kept.String()
}
