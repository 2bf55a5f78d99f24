package seen

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/text/dates"
	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

// Selector picks among records. It has what a line may refer to beyond the records themselves.
type Selector struct {
	Today time.Time
	// Anchor gives the day that "the day before" counts from.
	Anchor func() time.Time
	// Made reports whether the agent itself added a record.
	Made func(Record) bool
}

// Selected gives the records that a selection means.
func (sel Selector) Selected(records []Record, s reader.Selection) []Record {
	if s.Only != nil {
		records = Keep(records, func(r Record) bool { return s.Only(r.Path) })
	}
	if len(s.Words) > 0 {
		// A search's own words count, since a list of emails does not show the text that matched.
		records = Keep(records, func(r Record) bool { return HasAll(WordsIn(r.Whole()), s.Words) })
		records = Prefer(records, func(r Record) bool { return HasAll(WordsIn(r.Fields), s.Words) })
	}
	for _, word := range s.Except {
		records = Keep(records, func(r Record) bool { return !r.excepted(word) })
	}
	if len(s.IDs) > 0 {
		records = Keep(records, func(r Record) bool {
			return slices.ContainsFunc(s.IDs, func(id string) bool { return HasAll(WordsIn(r.Fields), words.In(id)) })
		})
		records = Prefer(records, func(r Record) bool { return HasAll(words.In(r.ID()+" "+r.Text("name")), words.In(s.IDs[0])) })
	}
	for _, test := range s.Tests {
		records = Keep(records, func(r Record) bool { return sel.Passes(r, test) })
	}
	if len(s.Loose) > 0 && !s.All {
		if some := Closest(records, s.Loose); len(some) > 0 || len(s.Tests)+len(s.Soft) == 0 {
			records = some
		}
	}
	for _, word := range slices.Concat(s.Soft, s.Aside) {
		records = Prefer(records, func(r Record) bool { return r.Mentions(word) })
	}
	for _, test := range s.Near {
		records = sel.Nearest(Prefer(records, func(r Record) bool { return sel.Passes(r, test) }), reader.Selection{Tests: s.Near})
	}
	if s.Old || s.New {
		records = Prefer(records, func(r Record) bool { return sel.Made(r) == s.New })
	}
	if s.But != nil {
		out := ordered(records, *s.But)
		records = Keep(records, func(r Record) bool {
			return !slices.ContainsFunc(out, func(other Record) bool { return other.From == r.From && other.Path == r.Path })
		})
	}
	return ordered(records, s)
}

// excepted reports whether a word after "except" is about a record. An id must be exact, and may have a hyphen.
func (r Record) excepted(word string) bool {
	if strings.ContainsAny(word, "0123456789") {
		return !slices.ContainsFunc(words.In(word), func(part string) bool { return !slices.Contains(WordsIn(r.Fields), part) })
	}
	return r.Mentions(word)
}

// Passes compares a record with a value of the line's.
func (sel Selector) Passes(r Record, t reader.Test) bool {
	var have, low, high string
	switch t.Value.Kind {
	case values.Date:
		have = DayOf(r)
		if t.Sign == 0 && OnlyWeekday(t.Value.Day) {
			// "Thursday's gym" is on the nearest Thursday that has one, which the caller prefers.
			day, known := dates.Parse(have)
			weekday := cmp.Or(int(day.Weekday()), 7) // Sunday is 0 to package time, and 7 to package values
			return known && weekday == t.Value.Day.Weekday || HasAll(WordsIn(r.Fields), words.In(t.Value.Text))
		}
		first, last, err := t.Value.Day.On(values.Known{Today: sel.Today, Anchor: sel.Anchor()})
		if err != nil {
			return false
		}
		low, high = dates.ISO(first), dates.ISO(last)
	case values.Clock:
		have = ClockOf(r, t.Field)
		// "How much a night" sets no hours for a room.
		if have == "" && t.Sign != 0 {
			return true
		}
		low = t.Value.Time("")
		if t.Sign == 0 {
			low = t.Value.Time(have) // "the 8 o'clock" may be in the evening
		}
		high = low
	default:
		have, low = cmp.Or(NumberOf(r, MoneyWords), NumberOf(r, "")), value.Text(t.Value.Number)
		if t.Measure != "" {
			have = cmp.Or(NumberOf(r, t.Measure), have)
		}
		high = low
	}
	if t.Strict && !r.From.Action.BuiltIn() && compare(have, low) == 0 {
		return false
	}
	highEnough := t.Sign < 0 || compare(have, low) >= 0
	lowEnough := t.Sign > 0 || compare(have, high) <= 0
	return have != "" && highEnough && lowEnough
}

// OnlyWeekday is true for "Thursday" with no date or week.
func OnlyWeekday(d values.Day) bool { return d == values.Day{Weekday: d.Weekday} && d.Weekday > 0 }

// Nearest keeps, of the records on a named weekday, those on the first such day from today.
func (sel Selector) Nearest(records []Record, s reader.Selection) []Record {
	for _, t := range s.Tests {
		if t.Value.Kind != values.Date || !OnlyWeekday(t.Value.Day) {
			continue
		}
		if day, _, err := t.Value.Day.On(values.Known{Today: sel.Today}); err == nil {
			records = Prefer(records, func(r Record) bool { return DayOf(r) == dates.ISO(day) })
		}
	}
	return records
}

// Keep gives a new list of the records that meet a test.
func Keep(records []Record, is func(Record) bool) []Record {
	return slices.DeleteFunc(slices.Clone(records), func(r Record) bool { return !is(r) })
}

// Prefer keeps the records that meet a test, if any does.
func Prefer(records []Record, is func(Record) bool) []Record {
	if some := Keep(records, is); len(some) > 0 {
		return some
	}
	return records
}

// Closest keeps the records that have most of some words, if any has one.
func Closest(records []Record, wanted []string) []Record {
	var best []Record
	most := 0
	for _, r := range records {
		own, count := WordsIn(r.Fields), 0
		if query, _ := r.From.Args["query"].(string); query != "" {
			own = append(own, words.In(query)...)
		}
		for i, word := range wanted {
			// "Hair cut" is "haircut".
			if HasWord(own, word) || i > 0 && HasWord(own, wanted[i-1]+word) {
				count++
			}
		}
		if count > most {
			best, most = nil, count
		}
		if count == most && count > 0 {
			best = append(best, r)
		}
	}
	return best
}
