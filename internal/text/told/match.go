package told

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

// Holds reports whether a text has a value, whole and in any usual spelling, even if it denies it.
// Code, and a script that has no spaces between its words, must stand as it is written.
func Holds(text, wanted string) bool {
	unspaced := func(r rune) bool { return r >= firstUnspaced && unicode.IsLetter(r) }
	if strings.ContainsAny(wanted, `()[]{}<>=+*\|#`) || strings.ContainsFunc(wanted, unspaced) || !strings.ContainsFunc(wanted, alphanumeric) {
		return strings.Contains(strings.ToLower(prose.OneLine(text)), strings.ToLower(prose.OneLine(wanted)))
	}
	return Read(text, "").Holds(wanted)
}

// Chinese and Japanese characters start here.
const firstUnspaced = '\u3040'

// Holds is [Holds] for a text that has been read.
func (t *Text) Holds(wanted string) bool { return len(t.find(wanted)) > 0 }

// Asserts reports whether the text has a value somewhere that it is neither denied nor left open.
func (t *Text) Asserts(wanted string) bool {
	return slices.ContainsFunc(t.find(wanted), func(s span) bool { return !t.denied(s) && !t.doubted(s) })
}

// Only the latest mentions of a value are looked at, so that a long run costs no more than its length.
const mostMentions = 200

// find lists where a value stands, last first.
func (t *Text) find(wanted string) []span {
	if busy.Check(); len(t.items) == 0 {
		return nil
	}
	pattern := t.pattern(wanted)
	if len(pattern) == 0 {
		return nil
	}
	var starts []int
	for _, key := range t.keysOf(pattern[0], true) {
		places := t.index()[key]
		starts = append(starts, places[max(0, len(places)-mostMentions):]...)
	}
	slices.Sort(starts)
	var found []span
	for _, from := range slices.Backward(slices.Compact(starts)) {
		if to := t.matchAt(from, pattern); to > from {
			found = append(found, span{from, to})
		}
	}
	return found
}

func (t *Text) pattern(wanted string) []item {
	pattern, known := t.sought[wanted]
	if !known {
		pattern = Read(wanted, "").items
		t.sought[wanted] = pattern
	}
	return pattern
}

// matchAt is the end of a pattern that starts at an index, or 0.
func (t *Text) matchAt(at int, pattern []item) int {
	for i, want := range pattern {
		switch got := t.at(at); {
		case got.word == "" || i > 0 && got.gap > max(want.gap, commaGap):
			return 0
		case t.same(got, want):
			at++
		case want.value.Kind == values.ID && folded(got.word+t.at(at+1).word) == folded(want.word): // "NW 871"
			at += 2
		default:
			return 0
		}
	}
	return at
}

func (t *Text) index() map[string][]int {
	if t.places == nil {
		t.places = map[string][]int{}
		for i, it := range t.items {
			for _, key := range t.keysOf(it, false) {
				t.places[key] = append(t.places[key], i)
			}
		}
	}
	return t.places
}

// keysOf gives an item's entries in the index. Two items that may be the same share one.
func (t *Text) keysOf(it item, sought bool) []string {
	keys := []string{spelling(it.word)}
	if it.day.Day > 0 && it.day.Offset == 0 {
		keys = append(keys, "day "+strconv.Itoa(it.day.Day))
	}
	if it.day.Reversible {
		keys = append(keys, "day "+strconv.Itoa(it.day.Month))
	}
	if relative := it.day.Day == 0 || it.day.Offset != 0 || it.day.Reversible; it.value.Kind == values.Date && (relative || sought) {
		keys = append(keys, "some day")
	}
	if clock, is := it.clock(); is {
		keys = append(keys, "time "+strconv.Itoa(int(clock.Number)%halfDay))
	}
	for _, n := range it.numbers() {
		keys = append(keys, strconv.FormatFloat(n, 'f', -1, 64))
	}
	if sign := cmp.Or(it.sign, signs[it.word]); sign != "" {
		keys = append(keys, sign)
	}
	if it.value.Kind == values.ID {
		keys = append(keys, folded(it.word))
		if digits := digitsOf(it.word); sought {
			keys = append(keys, digits, strings.TrimSuffix(folded(it.word), digits))
		}
	}
	return keys
}

const halfDay = 12 * 60

// An id's digits stand for it, as in "order 3306", if it has this many.
const tellingDigits = 4

func (t *Text) same(got, want item) bool {
	switch want.value.Kind {
	case values.Date:
		if want.day.Day > 0 && want.day.Period == "" {
			return t.sameDay(got.day, want.day)
		}
	case values.Clock:
		clock, is := got.clock()
		loose := clock.Loose || want.value.Loose
		return is && (clock.Number == want.value.Number || loose && int(clock.Number-want.value.Number)%halfDay == 0)
	case values.Number:
		if strings.HasPrefix(want.word, "0") && !strings.Contains(want.word, ".") && len(want.word) > 1 {
			break // "007" is a name
		}
		return slices.Contains(got.numbers(), want.value.Number)
	case values.Span:
		return got.value.Kind == values.Span && got.value.Number == want.value.Number && got.value.Business == want.value.Business
	case values.ID:
		digits := digitsOf(want.word)
		return folded(got.word) == folded(want.word) || got.word == digits && len(digits) >= tellingDigits && !got.value.Money
	}
	return spelling(got.word) == spelling(want.word) || got.sign != "" && got.sign == signs[want.word]
}

func (t *Text) sameDay(got, want values.Day) bool {
	day, _, err := want.On(values.Known{Near: t.today})
	weekday := (int(day.Weekday())+6)%7 + 1
	switch {
	case got == values.Day{} || got.Period != "" || got.Days > 0 || got.Base == values.Anchor:
		return false
	case got.Day == 0 || got.Offset != 0:
		first, _, failed := got.On(values.Known{Today: t.today})
		// People differ on which day "next Friday" is.
		nextWeek := got.Week == values.Next && first.AddDate(0, 0, -7).Equal(day)
		return err == nil && failed == nil && (first.Equal(day) || nextWeek)
	case got.Year > 0 && want.Year > 0 && got.Year != want.Year, err == nil && got.Weekday > 0 && got.Weekday != weekday:
		return false
	}
	return got.Day == want.Day && (got.Month == want.Month || got.Month == 0) || (got.Reversible || want.Reversible) && got.Day == want.Month && got.Month == want.Day
}

// clock reads the item as a time. "9.40" may be one, and "9" alone is not.
func (it item) clock() (values.Value, bool) {
	if it.value.Kind == values.Number && len(it.word) < len("9.40") {
		return values.Value{}, false
	}
	return it.value.AsClock()
}

// numbers lists what the item may count: "a week" is 7, and "2 weeks" is 2 or 14.
func (it item) numbers() []float64 {
	first, _, _ := strings.Cut(strings.TrimPrefix(it.word, "in "), " ")
	typed, starts := words.Number(strings.TrimRight(first, "-"))
	switch v := it.value; {
	case v.Kind == values.Number, v.Kind == values.Span && !v.Vague && !starts:
		return []float64{v.Number}
	case v.Kind == values.Span && starts:
		return []float64{v.Number, typed}
	case v.Kind == values.Clock && starts && first == it.word, v.Kind == values.Date && starts && it.day.Offset != 0:
		return []float64{typed} // "at 12", "in 3 days"
	}
	return nil
}

func folded(id string) string {
	return strings.Map(func(r rune) rune {
		if alphanumeric(r) {
			return r
		}
		return -1
	}, strings.TrimSuffix(id, "'s"))
}

func digitsOf(id string) string { return id[len(strings.TrimRight(id, "0123456789")):] }

var abbreviations = map[string]string{"st": "street", "rd": "road", "ln": "lane", "ave": "avenue", "sq": "square", "&": "and"}

// spelling is the same for a word's plural, and for its British and American forms. It keeps "shipping" apart from "shipped".
func spelling(word string) string {
	if full, short := abbreviations[word]; short {
		return full
	}
	if strings.ContainsAny(word, "0123456789@") {
		return strings.TrimSuffix(word, "'s")
	}
	word = words.Singular(word)
	for _, ending := range [][2]string{{"lled", "led"}, {"lling", "ling"}, {"ised", "ized"}, {"ise", "ize"}, {"tre", "ter"}} {
		if start, has := strings.CutSuffix(word, ending[0]); has && len(start) > 2 {
			return start + ending[1]
		}
	}
	return word
}
