package provenance

import (
	"slices"
	"strings"
	"time"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/text/dates"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

// fit is how well a passage accounts for a value.
type fit int

const (
	absent  fit = iota
	chance      // the value stands there, but nothing suggests that it means the same
	loose       // its words stand there, but apart or in other forms
	within      // it stands in a longer text
	equal       // it is the whole of a field
	sameKey     // it is the whole of a field with a like name
)

// sought is a value being traced, with what is known of its meaning.
type sought struct {
	text, lower string
	// kind is Date, Clock, Number or Text. A flag has none.
	kind   values.Kind
	number float64
	day    time.Time
	// key is the name of its argument or note, and topics are the meanings of that name's words.
	key    string
	topics []string
	words  []string
	calendar
	hints hints
	// beside are the other values of its call, or of its object.
	beside []string
}

// calendar has today's date, if the driver was told it, and a day around which the run happens. Either may be zero.
type calendar struct{ today, around time.Time }

func newSought(key string, v any, known calendar) *sought {
	s := &sought{text: strings.TrimSpace(value.Text(v)), kind: values.Text, key: key, topics: topicsOf(key), calendar: known}
	s.lower = strings.ToLower(s.text)
	s.words = words.In(s.lower)
	var is bool
	if _, is = value.Truth(s.text); is {
		s.kind = values.None
	} else if s.number, is = value.Number(s.text); is {
		s.kind = values.Number
	} else if s.day, is = dates.Parse(s.text); is {
		s.kind = values.Date
	} else if s.day, is = dateInWords(s.text); is {
		s.kind = values.Date
	} else if len(s.text) <= len("00:00:00") && strings.Contains(s.text, ":") {
		if found := values.In(s.text); len(found) == 1 && found[0].Kind == values.Clock {
			s.kind, s.number = values.Clock, found[0].Number
		}
	}
	s.hints = hintsOf(s)
	return s
}

// dateInWords reads a text that is one whole date, such as "Wednesday 11 June 2025".
func dateInWords(text string) (time.Time, bool) {
	if len(text) > len("Wednesday the 30th of September, 2025") {
		return time.Time{}, false
	}
	d := values.Whole(text).Day
	if d.Year == 0 || d.Day == 0 || d.Reversible {
		return time.Time{}, false
	}
	return time.Date(d.Year, time.Month(d.Month), d.Day, 0, 0, 0, 0, time.UTC), true
}

// common reports whether the value turns up by chance: a flag, or a number such as 3, 45 or 200.
func (s *sought) common() bool {
	digits := strings.Trim(strings.ReplaceAll(s.text, ".", ""), "-0")
	return s.kind == values.None || s.kind == values.Number && len(digits) < 3 && len(s.text) < 5
}

// inField weighs one field of a result, or a fact on the pad.
func (s *sought) inField(p *passage, key string) fit {
	if p.lower != s.lower && (s.kind != values.Number || !sameNumber(p.text, s.number)) {
		if s.kind == values.None {
			return absent
		}
		return s.inText(p)
	}
	switch like := s.likeKey(key); {
	case s.kind == values.Number && isCount(key) && !strings.EqualFold(lastName(key), s.key):
		return chance
	case like:
		return sameKey
	case !s.common(), p.alone && s.number > 12: // a calculator's answer has no name to go by
		return equal
	}
	return chance
}

func sameNumber(text string, number float64) bool {
	n, isNumber := value.Number(text)
	return isNumber && n == number
}

// inText weighs a passage of prose.
func (s *sought) inText(p *passage) fit {
	literal := strings.Contains(p.lower, s.lower) && prose.Mentions(p.lower, s.lower)
	switch {
	case s.kind == values.None:
		return absent
	case literal && !s.common():
		return within
	case s.kind == values.Text, !p.typed && !s.hints.in(p.lower):
		return absent
	}
	best := absent
	for i, token := range p.scanned() {
		switch s.kind {
		case values.Date:
			best = max(best, s.asDate(token.Value), s.asDate(dayBeforeAnother(p.tokens[i:])))
		case values.Clock:
			best = max(best, s.asClock(token.Value))
		default:
			best = max(best, s.asNumber(p.tokens, i))
		}
	}
	return best
}

// inWords weighs what a person typed, which may have slips, and may set a flag by naming it.
func (s *sought) inWords(p *passage) fit {
	found := s.inText(p)
	if found > chance || s.kind != values.Text && s.kind != values.None {
		return found
	}
	typed, wanted := words.In(p.lower), s.words
	if s.kind == values.None {
		wanted = words.OfName(s.key)
	} else if whole := strings.Join(wanted, ""); len(whole) > 2 && hasRun(typed, whole) {
		return within
	}
	matched := false
	for _, word := range wanted {
		if fillers[word] {
			continue
		}
		if matched = slices.ContainsFunc(typed, func(other string) bool { return words.Alike(other, word) || isMoney(word) && isMoney(other) }); !matched {
			return absent
		}
	}
	if matched {
		return loose
	}
	return absent
}

// hasRun reports whether some words in a row spell whole, as "b 103" spells b103.
func hasRun(typed []string, whole string) bool {
	for i := range typed {
		rest, goesOn := whole, true
		for j := i; j < len(typed) && goesOn; j++ {
			if rest, goesOn = strings.CutPrefix(rest, typed[j]); rest == "" {
				return true
			}
		}
	}
	return false
}

// dayBeforeAnother reads the 6 of "6 and 13 June" as a date.
func dayBeforeAnother(tokens []values.Token) (v values.Value) {
	if len(tokens) > 2 && tokens[0].Value.Kind == values.Number && tokens[2].Value.Day.Day > 0 && slices.Contains([]string{"and", "or", "to"}, tokens[1].Text) {
		v = tokens[2].Value
		v.Day.Day = int(tokens[0].Value.Number)
	}
	return v
}

func (s *sought) asDate(v values.Value) fit {
	d := v.Day
	weekday := (int(s.day.Weekday())+6)%7 + 1
	switch {
	case v.Kind == values.ID && strings.HasPrefix(v.Text, s.text): // a timestamp
		return within
	case v.Kind != values.Date:
		return absent
	case d.Period != "" || !s.isNamedBy(d):
	case d.Year == 0 && !s.inLikelyYear(d):
		return chance
	case d.Month == 0:
		return loose
	default:
		return within
	}
	known := values.Known{Today: s.today}
	if d.Day > 0 {
		known.Near = s.around
	}
	first, last, err := d.On(known)
	switch {
	case err == nil && first.Equal(s.day) && first.Equal(last):
		return within
	case err == nil && (first.Equal(s.day) || last.Equal(s.day)), d.Day == 0 && d.Weekday == weekday && s.near(45):
		return loose
	}
	return absent
}

// isNamedBy reports whether the date has the day of the month, and any month and year, that were given.
func (s *sought) isNamedBy(d values.Day) bool {
	month, day := int(s.day.Month()), s.day.Day()
	return (d.Year == 0 || d.Year == s.day.Year()) &&
		(d.Day == day && (d.Month == 0 || d.Month == month) || d.Reversible && d.Day == month && d.Month == day)
}

// inLikelyYear reports whether a day given with no year would be taken as in the date's year.
func (s *sought) inLikelyYear(d values.Day) bool {
	if d.Month == 0 {
		return s.near(62)
	}
	return s.around.IsZero() || s.day.Year() == s.around.Year() || s.day.After(s.around) && s.near(366)
}

// near reports whether the date is within some days of today, as far as is known.
func (s *sought) near(days time.Duration) bool {
	return s.around.IsZero() || s.day.Sub(s.around).Abs() < days*24*time.Hour
}

func (s *sought) asClock(v values.Value) fit {
	const halfDay = 12 * 60
	if part := v.Day.Part; v.Kind == values.ID && strings.Contains(v.Text, "T"+s.text) || part != "" && values.Hours(part)[0] == s.text {
		return loose
	}
	clock, is := v.AsClock()
	switch {
	case !is, clock.Number != s.number && (!clock.Loose || int(clock.Number)%halfDay != int(s.number)%halfDay):
		return absent
	case v.Kind == values.Number:
		return loose
	}
	return within
}

// asNumber weighs one token of a text. A common number counts only if its unit, or a word near it, suits the value's name.
func (s *sought) asNumber(tokens []values.Token, i int) fit {
	v := tokens[i].Value
	if v.Kind == values.Date && v.Day.Offset != 0 { // "in three days"
		v = values.Value{Kind: values.Span, Number: float64(v.Day.Offset)}
	}
	switch size := max(s.number, -s.number); {
	case v.Kind == values.Span && !v.Vague:
		for i, inADay := range []float64{1, 24, 24 * 60, 1. / 7} {
			if apart := max(v.Number, -v.Number)*inADay - size; apart < 1e-6 && apart > -1e-6 {
				if s.about([]string{"day", "hour", "minut", "week"}[i]) || s.about("length") {
					return within
				}
				return chance
			}
		}
		return absent
	case v.Kind == values.Clock && v.Loose && v.Number == 60*size:
		return chance
	case v.Kind != values.Number || v.Number != size && v.Number != s.number:
		return absent
	case !s.common(), v.Money && s.about("money"):
		return within
	case v.Money:
		return chance
	}
	// "Three avocados" is a quantity, and "a table for three" a number of people.
	if s.about("quantity") && i+1 < len(tokens) && tokens[i+1].Kind == words.Word && !fillers[tokens[i+1].Text] || s.about("person") && i > 0 && tokens[i-1].Text == "for" {
		return loose
	}
	for _, near := range tokens[max(0, i-3):min(len(tokens), i+3)] {
		if slices.ContainsFunc(topicsOf(near.Text), s.about) {
			return within
		}
	}
	return chance
}
