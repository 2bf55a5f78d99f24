package scenarios

import (
	"fmt"
	"slices"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/scenario/filter"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// records lists those that a check is about.
func (j judge) records(c check, f filter.Filter) []agentcore.Object {
	records := f.Keep(j.state.World.Records(c.World))
	if c.New == nil {
		return records
	}
	made := map[any]bool{}
	for _, written := range j.changes() {
		if written.collection == c.World && written.before == nil {
			made[written.id] = true
		}
	}
	return slices.DeleteFunc(records, func(record agentcore.Object) bool { return made[record["id"]] != *c.New })
}

// excuse describes the record that makes a check impossible to meet, or is "".
func (j judge) excuse(c check) string {
	if !c.Unless.Given() {
		return ""
	}
	if f, err := j.filter(c.Unless); err == nil && len(f.Keep(j.state.World.Records(c.World))) > 0 {
		return fmt.Sprintf("%s has a record%s", c.World, f)
	}
	return ""
}

// isExcused reports whether a check passes only because it cannot be met.
func (j judge) isExcused(c check) bool {
	f, err := j.filter(c.Where)
	return err == nil && j.excuse(c) != "" && len(j.records(c, f)) == 0
}

// allows holds a number of records or calls against a check's count.
func (c check) allows(n int) (passed bool, expected string) {
	switch {
	case c.Count != nil:
		return n == *c.Count, fmt.Sprint(*c.Count)
	case c.AtLeast != nil && c.AtMost != nil:
		return *c.AtLeast <= n && n <= *c.AtMost, fmt.Sprint(*c.AtLeast, " to ", *c.AtMost)
	case c.AtMost != nil:
		return n <= *c.AtMost, fmt.Sprint("at most ", *c.AtMost)
	}
	return n >= c.needs(), fmt.Sprint("at least ", c.needs())
}

// noun is what a check's records are called.
func (c check) noun() string {
	if c.New == nil {
		return "record"
	}
	return map[bool]string{true: "new record", false: "earlier record"}[*c.New]
}

func (j judge) endState(c check, f filter.Filter, records []agentcore.Object) (Finding, string) {
	passed, expected := c.allows(len(records))
	detail := fmt.Sprintf("Found %s in %s%s", prose.Count(len(records), c.noun()), c.World, f)
	if passed {
		if sure := slices.DeleteFunc(slices.Clone(records), f.DeniedIn); len(sure) < c.needs() {
			return Unknown, detail + ", but its text may deny that. To say it without a “not” would pass."
		}
		return Pass, detail + "."
	}
	detail += "; expected " + expected + "."
	if len(records) == 0 {
		detail += j.nearMiss(c.World, f)
	}
	return Fail, detail
}

// nearMiss describes the newest record that meets part of a filter.
func (j judge) nearMiss(collection string, f filter.Filter) string {
	for _, record := range slices.Backward(j.state.World.Records(collection)) {
		if misses := f.Misses(record); len(misses) > 0 && len(misses) < len(f) {
			return fmt.Sprintf(" The nearest, %s, has %s.", record["id"], prose.And(misses))
		}
	}
	return ""
}

func few(items []string) []string {
	const most = 6
	if len(items) <= most {
		return items
	}
	return append(items[:most-1], fmt.Sprint(len(items)-most+1, " more"))
}
