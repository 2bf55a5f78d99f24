package scenarios

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/text/dates"
	"github.com/agentpad/agentpad/internal/text/prose"
)

func (j judge) endState(c check, f filter, records []agentcore.Object) (bool, string) {
	passed, expected := len(records) > 0, "at least 1"
	if c.Count != nil {
		passed, expected = len(records) == *c.Count, fmt.Sprint(*c.Count)
	} else if c.AtMost != nil {
		passed, expected = len(records) <= *c.AtMost, fmt.Sprint("at most ", *c.AtMost)
	}
	detail := fmt.Sprintf("Found %s in %s%s", prose.Count(len(records), "record"), c.World, f)
	if passed {
		return true, detail + "."
	}
	detail += "; expected " + expected + "."
	if len(records) == 0 {
		detail += j.nearMiss(c.World, f)
	}
	return false, detail
}

// nearMiss describes the newest record that meets part of a filter.
func (j judge) nearMiss(collection string, f filter) string {
	for _, record := range slices.Backward(j.state.World.Records(collection)) {
		if misses := f.misses(record); len(misses) < len(f) {
			return fmt.Sprintf(" The nearest, %s, has %s.", record["id"], prose.And(misses))
		}
	}
	return ""
}

// conveyed checks that values from the world were said to the user, or kept in memory.
func (j judge) conveyed(c check, f filter, records []agentcore.Object) (bool, string) {
	if len(records) == 0 {
		return c.Optional, fmt.Sprintf("There is no record in %s%s.", c.World, f)
	}
	fields, text, holds, lacks := c.Told, j.said(), "The user was told", "The user was not told"
	if len(c.Remembered) > 0 {
		fields, text, holds, lacks = c.Remembered, j.kept(), "Memory holds", "Memory does not hold"
	}
	var found, missing []string
	seen := map[string]bool{"": true}
	for _, record := range records {
		for _, field := range fields {
			wanted := value.Text(record[field])
			if seen[wanted] {
				continue
			}
			if seen[wanted] = true; mentions(text, wanted) {
				found = append(found, wanted)
			} else {
				missing = append(missing, wanted)
			}
		}
	}
	if len(missing) > 0 {
		return false, lacks + " " + prose.Or(few(missing)) + "."
	}
	if len(found) == 0 {
		return false, fmt.Sprintf("No record in %s has %s.", c.World, prose.Or(fields))
	}
	return true, holds + " " + prose.And(few(found)) + "."
}

func few(items []string) []string {
	const most = 6
	if len(items) <= most {
		return items
	}
	return append(items[:most-1], fmt.Sprint(len(items)-most+1, " more"))
}

// mentions takes a date or a time in any usual form.
func mentions(text, wanted string) bool {
	return prose.Mentions(text, wanted) || dates.Mentioned(text, wanted) ||
		strings.Contains(wanted, ":") && slices.Contains(dates.FindTimes(text), wanted)
}

func (j judge) said() string {
	var said strings.Builder
	for cycle := range j.state.Trajectory.Cycles() {
		if cycle.Decision.Say != "" {
			said.WriteString(cycle.Decision.Say + "\n")
		}
	}
	return said.String()
}

func (j judge) kept() string {
	var kept strings.Builder
	for _, key := range j.state.Memory.Keys() {
		held, _ := j.state.Memory.Get(key)
		value.Leaves(held, func(_ string, leaf any) { kept.WriteString(value.Text(leaf) + "\n") })
	}
	return kept.String()
}
