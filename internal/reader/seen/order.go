package seen

import (
	"cmp"
	"math"
	"slices"
	"sort"
	"strings"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/text/dates"
	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

// ordered sorts records as a selection says, and keeps the nth or the first few.
func ordered(records []Record, s reader.Selection) []Record {
	if len(records) == 0 {
		return records
	}
	list := records[0].From.Action
	way := direction(s.Ranked, list.Ranked)
	if !list.BuiltIn() && (s.Unclear || s.Ranked != "" && way == 0) {
		return records
	}
	if s.By != "" || s.Most {
		records = slices.Clone(records)
		sort.SliceStable(records, func(i, j int) bool {
			x, y := Rank(records[i], s.By), Rank(records[j], s.By)
			if s.Most {
				x, y = y, x
			}
			return compare(x, y) < 0
		})
	}
	if way < 0 {
		records = slices.Clone(records)
		slices.Reverse(records)
	}
	switch {
	case s.Nth > len(records):
		return nil
	case s.Nth > 0:
		return records[s.Nth-1 : s.Nth]
	case s.Limit > 0 && (s.By == "" || Rank(records[0], s.By) != ""):
		return records[:min(s.Limit, len(records))]
	}
	return records
}

// compare orders two texts, as numbers if both are.
func compare(a, b string) int {
	x, isNumber := value.Number(a)
	if y, bothAre := value.Number(b); isNumber && bothAre {
		return cmp.Compare(x, y)
	}
	return cmp.Compare(a, b)
}

// MoneyWords name a field that holds a price.
const MoneyWords = "price cost fare fee amount total rate"

// Rank is the value that puts a record in order, or "" if it has none.
func Rank(r Record, by string) string {
	switch by {
	case "time":
		return DayOf(r) + ClockOf(r, "")
	case "price":
		return NumberOf(r, MoneyWords)
	case "length":
		from, to := values.In(r.Text("departs")), values.In(r.Text("arrives"))
		if len(from) == 1 && len(to) == 1 {
			const day = 24 * 60 // it may arrive after midnight
			return value.Text(math.Mod(to[0].Number-from[0].Number+day, day))
		}
		return NumberOf(r, "duration length minutes hours")
	}
	return cmp.Or(FieldNamed(r, by, func(any) bool { return true }), NumberOf(r, "rating score stars"), NumberOf(r, "quantity count stock"))
}

// FieldNamed gives the first value of a kind whose field has one of some words in its name. With no words, any field will do.
func FieldNamed(r Record, names string, is func(any) bool) string {
	for _, field := range value.Keys(r.Fields) {
		named := names == "" || slices.ContainsFunc(words.OfName(field), func(w string) bool {
			return slices.ContainsFunc(strings.Fields(names), func(name string) bool { return name == w || name == words.Stem(w) })
		})
		if named && is(r.Fields[field]) {
			return value.Text(r.Fields[field])
		}
	}
	return ""
}

// NumberOf is [FieldNamed] for a number.
func NumberOf(r Record, names string) string {
	return FieldNamed(r, names, func(v any) bool { _, is := v.(float64); return is })
}

// IsDate is true for a day such as 2025-05-28.
func IsDate(v any) bool {
	_, is := dates.Parse(value.Text(v))
	return is
}

// IsClock is true for a time such as 15:04.
func IsClock(v any) bool {
	text, _ := v.(string)
	return len(text) == len("15:04") && text[2] == ':'
}

// DayOf is the record's day, or "".
func DayOf(r Record) string {
	if IsDate(r.Get("date")) {
		return r.Text("date")
	}
	return FieldNamed(r, "", IsDate)
}

// ClockOf is the record's time of day, from the named field if it has one, or "".
func ClockOf(r Record, field string) string {
	return cmp.Or(FieldNamed(r, cmp.Or(field, "time departs start"), IsClock), FieldNamed(r, "", IsClock))
}
