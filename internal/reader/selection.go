package reader

import (
	"strings"

	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/values"
)

// Selection says which records a line means.
type Selection struct {
	// Words must be in a record, and Except must not. Soft words only choose among those that are left.
	Words, Soft, Except []string
	// Loose are the words of a remark. The record that has most of them is meant.
	Loose []string
	// Near are the days and times in a remark, which only choose among the records that are left.
	Near []Test
	// Only, if not nil, keeps the records at some places in a result.
	Only func(path string) bool
	// Owner is the name in "Kofi's booking".
	Owner string
	// Aside are words after the thing itself, which say nothing if no record has them.
	Aside []string
	// Text is the words as they were typed, and At where they stand.
	Text string
	At   Span
	IDs  []string
	// Tests compare a record's values with the line's.
	Tests []Test
	// By is "price", "time", "length" or a field's name, to put the records in order.
	By   string
	Most bool
	// Ranked is a word that only a list's own order can explain: "driest", or "biggest" with no field.
	Ranked string
	// But picks records to leave out by their rank: "all but the driest".
	But *Selection
	// Unclear is true if the line ranks in a way that picks no one record: "the next driest". A write must then ask.
	Unclear bool
	// Nth is a place in the list, from 1. Limit is how many to keep, or 0 for all.
	Nth, Limit int
	// All is true for "every", and Any for "a", where whichever comes first will do.
	All, Any bool
	// Old and New tell what was there already from what the agent has made.
	Old, New bool
}

// Test is a comparison. Its Sign is -1 for "at most", 1 for "at least" and 0 for "is".
type Test struct {
	Sign  int
	Value values.Value
	// Field is the stem of a word that says which field, if there is one.
	Field string
	// Measure is the stem of the word before a limit on a number, which may be a field: "a range over 18".
	Measure string
	// Said is a limit on an age or an amount as it was typed, and Strict is true if that leaves the value itself out.
	Said   string
	Strict bool
}

// Empty reports whether the selection leaves every record in.
func (s Selection) Empty() bool {
	return !s.Describes() && s.By == "" && s.Nth == 0 && s.Limit == 0 && s.But == nil
}

// Describes reports whether it says anything of a record's own values.
func (s Selection) Describes() bool {
	return len(s.Words)+len(s.Soft)+len(s.Loose)+len(s.IDs)+len(s.Tests)+len(s.Except) > 0
}

// addPartOfDay keeps the records between the first and last times of the morning, or of its like.
func (s *Selection) addPartOfDay(part string) {
	hours := values.Hours(part)
	s.Tests = append(s.Tests, Test{Sign: 1, Value: values.In(hours[0])[0]}, Test{Sign: -1, Value: values.In(hours[1])[0]})
}

// Selection reads a line for nothing but what it singles out.
func (r *Reader) Selection(line string) Selection { return r.selection(r.Read(line).Clause) }

// selection reads a clause for nothing but what it singles out.
func (r *Reader) selection(c *Clause) Selection {
	p := r.parser(c, &vocab.Action{Effect: vocab.Finds}, true)
	p.use(c.head)
	p.ages()
	p.order()
	p.values()
	for i, t := range p.ts {
		if !p.used[i] && t.content() {
			p.pick("").Soft = append(p.pick("").Soft, strings.Split(t.Text, "-")[0])
		}
	}
	return *p.pick("")
}
