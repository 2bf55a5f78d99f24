package mutants

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/text/dates"
	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

// mention is a value in a text.
type mention struct {
	values.Value
	start, end int
	// plain is the value as a record would hold it.
	plain string
}

// mentionsIn finds dates, times, numbers, ids and addresses. It does not look inside quotation marks.
func mentionsIn(text, today string) []mention {
	now, _ := dates.Parse(today)
	var found []mention
	for _, token := range values.Scan(text, words.Split(text)) {
		m := mention{Value: token.Value, start: token.Start, end: token.End, plain: token.Value.Text}
		switch m.Kind {
		case values.Date:
			first, last, err := m.Day.On(values.Known{Today: now, Near: now})
			if m.plain = dates.ISO(first); err != nil || !first.Equal(last) {
				continue
			}
		case values.Clock:
			m.plain = m.Time("")
		case values.Number, values.Span:
			m.plain = value.Text(m.Number)
		case values.Email, values.ID, values.Address:
		default:
			continue
		}
		found = append(found, m)
	}
	return found
}

// inFigures leaves out the likes of "one" and "Saturday", which are often just words.
func (m mention) inFigures() bool { return strings.ContainsAny(m.Text, "0123456789@") }

// valueSet holds values in their plain form, in lower case.
type valueSet map[string]bool

var quotationMarks = strings.NewReplacer(`"`, " ", "“", " ", "”", " ")

// add takes in a text as a whole, and each value in it.
func (set valueSet) add(text, today string) {
	if set.has(text) {
		return
	}
	set[strings.ToLower(text)] = true
	for _, m := range mentionsIn(quotationMarks.Replace(text), today) {
		set[strings.ToLower(m.plain)] = true
	}
}

func (set valueSet) has(plain string) bool { return set[strings.ToLower(plain)] }

// message is a text whose values have been found.
type message struct {
	text     string
	mentions []mention
}

// read leaves out a weekday that stands alone: "open on Tuesday" names no date.
func (r *rightRun) read(text string) message {
	return message{text, slices.DeleteFunc(mentionsIn(text, r.today()), func(m mention) bool { return m.Kind == values.Date && m.Day.Day == 0 })}
}

// places finds a value in any spelling or, failing that, as whole words that are no part of another value.
func (m message) places(plain string) []mention {
	busy.Check()
	var found []mention
	for _, at := range m.mentions {
		if strings.EqualFold(at.plain, plain) {
			found = append(found, at)
		}
	}
	if len(found) > 0 || plain == "" {
		return found
	}
	inWord := func(r rune, _ int) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	for from := 0; ; {
		i := strings.Index(m.text[from:], plain)
		if i < 0 {
			return found
		}
		start, end := from+i, from+i+len(plain)
		holds := func(at mention) bool { return at.start <= start && end <= at.end }
		if from = end; !inWord(utf8.DecodeLastRuneInString(m.text[:start])) && !inWord(utf8.DecodeRuneInString(m.text[end:])) && !slices.ContainsFunc(m.mentions, holds) {
			found = append(found, mention{start: start, end: end, plain: plain})
		}
	}
}

// replace takes pairs of an old value and a new one, and changes them all at once.
func (m message) replace(pairs ...string) string {
	var all []mention
	for i := 0; i < len(pairs); i += 2 {
		for _, at := range m.places(pairs[i]) {
			at.plain = at.spell(m.text[at.start:at.end], pairs[i+1])
			all = append(all, at)
		}
	}
	slices.SortStableFunc(all, func(a, b mention) int { return a.start - b.start })
	var out strings.Builder
	done := 0
	for _, at := range all {
		if at.start >= done {
			out.WriteString(m.text[done:at.start] + at.plain)
			done = at.end
		}
	}
	return out.String() + m.text[done:]
}

// spell writes another value in this one's manner.
func (m mention) spell(written, other string) string {
	switch {
	case m.Kind == values.Date && written != m.plain:
		return dates.Long(other)
	case m.Kind == values.Span && (!strings.HasPrefix(written, m.plain+" ") || m.Number == 1):
		return other + " days" + []string{" before", "", " after"}[m.Direction+1]
	case m.Kind == values.Number || m.Kind == values.Span:
		if first := strings.IndexAny(written, "0123456789"); first >= 0 {
			return written[:first] + other + written[strings.LastIndexAny(written, "0123456789")+1:]
		}
	}
	return other
}

// nearMisses are values that are close to one and differ from it. Some hold it, as 187 holds 87.
func (r *rightRun) nearMisses(plain string) []string {
	found := mentionsIn(plain, r.today())
	if len(found) != 1 || !strings.EqualFold(found[0].plain, plain) {
		return nil
	}
	switch m := found[0]; m.Kind {
	case values.Date:
		day, _ := dates.Parse(plain)
		return []string{dates.ISO(day.AddDate(0, 0, 1)), dates.ISO(day.AddDate(1, 0, 0))}
	case values.Clock:
		minutes := int(m.Number)
		return []string{fmt.Sprintf("%02d:%02d", (minutes/60+1)%24, minutes%60)}
	case values.Number:
		return []string{value.Text(m.Number + 1), "1" + strings.TrimPrefix(plain, "-")}
	case values.Email:
		return []string{"other." + plain}
	case values.Address:
		if street, _, hasTown := strings.Cut(plain, ","); hasTown {
			return []string{"1" + plain, street + ", Dunmore DM1 4ZT"}
		}
		return []string{"1" + plain}
	}
	return []string{plain + "0"}
}

// sentences cuts a text after each full stop and line end.
func sentences(text string) []string {
	var all []string
	start, quoted := 0, false
	for i, r := range text {
		quoted = r == '“' || quoted != (r == '"') && r != '”'
		if r == '\n' || r == ' ' && !quoted && i > 2 && strings.ContainsRune(".!?", rune(text[i-1])) && !isInitial(text[:i-1]) {
			all, start = append(all, text[start:i]), i+1
		}
	}
	return slices.DeleteFunc(append(all, text[start:]), func(s string) bool { return strings.TrimSpace(s) == "" })
}

// isInitial reports whether a text ends in a word such as the K of "Ursula K. Le Guin", or a title.
func isInitial(text string) bool {
	word := text[strings.LastIndexByte(text, ' ')+1:]
	return len(word) == 1 && unicode.IsUpper(rune(word[0])) || slices.Contains([]string{"Dr", "Mr", "Mrs", "Ms", "St"}, word)
}

var negations = words.Set("not no nothing never none cannot unable")

func isNegative(sentence string) bool {
	return slices.ContainsFunc(words.SpelledOut(words.Split(sentence)), func(t words.Token) bool { return negations[t.Text] })
}
