// Package values finds everyday values in English: days, times, lengths of
// time, amounts, addresses and ids. Goals, notes, messages and emails all go through it.
package values

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/agentpad/agentpad/internal/data/memo"
	"github.com/agentpad/agentpad/internal/text/words"
)

// Kind is the type of a [Value].
type Kind uint8

// The kinds of value.
const (
	None Kind = iota
	Date
	Clock
	Span // a length of time
	Number
	Email
	ID // letters with digits, or a file's name
	Address
	Text
	Note // {name}, which stands for a note
)

// Value is something that a text gives.
type Value struct {
	Kind Kind
	// Text is the value as it was typed, less any quotation marks.
	Text string
	Day  Day
	// Number is an amount, a Span's days, or a Clock's minutes since midnight.
	Number float64
	// Money marks an amount with a currency, and Quoted a Text in quotation marks.
	Money, Quoted bool
	// Loose marks a Clock with no am or pm, and Vague a Span such as "a few days".
	Loose, Vague bool
	// Direction is -1 for a Span "before" and 1 for one "after".
	Direction int
	Business  bool
}

// Token is a word, or several that make a value.
type Token struct {
	words.Token
	Value Value
}

// A reader finds a value at the front of some tokens, and says how many it takes.
type reader func(s scanner) (Value, int)

// scanner is a place in a text.
type scanner struct {
	source string
	tokens []words.Token
	at     int
}

// word is the word n places on, or "".
func (s scanner) word(n int) string {
	if i := s.at + n; i >= 0 && i < len(s.tokens) && s.tokens[i].Kind != words.Quoted {
		return s.tokens[i].Text
	}
	return ""
}

func (s scanner) on(n int) scanner {
	s.at += n
	return s
}

// has returns the length of the first of some phrases that stands here, or 0.
func (s scanner) has(phrases ...string) int {
	first := s.word(0)
next:
	for _, phrase := range phrases {
		// Nearly every phrase fails here, before it is split.
		if first == "" || !strings.HasPrefix(phrase, first) {
			continue
		}
		n := 0
		for w := range strings.FieldsSeq(phrase) {
			if s.word(n) != w {
				continue next
			}
			n++
		}
		return n
	}
	return 0
}

// Scan joins the tokens that make a value. The others stay as they are.
func Scan(source string, tokens []words.Token) []Token {
	readers := []reader{readEnclosed, readAddress, readDate, readClock, readSpan, readAmount, readName}
	var out []Token
	for s := (scanner{source: source, tokens: withUnitsApart(tokens)}); s.at < len(s.tokens); {
		t, size := Token{Token: s.tokens[s.at]}, 1
		for _, read := range readers {
			if v, n := read(s); n > 0 {
				t.End, size = s.tokens[s.at+n-1].End, n
				if v.Text == "" {
					v.Text = source[t.Start:t.End]
				}
				t.Value = v
				break
			}
		}
		out, s.at = append(out, t), s.at+size
	}
	return out
}

// In lists the values in a text.
func In(text string) []Value { return remembered(text) }

// The same goals, notes and fields are read at every keystroke.
var remembered = memo.Lists(valuesIn)

func valuesIn(text string) []Value {
	var found []Value
	for _, t := range Scan(text, words.SpelledOut(words.Split(text))) {
		if t.Value.Kind != None {
			found = append(found, t.Value)
		}
	}
	return found
}

// Whole is the value that a text gives if it says nothing else. Otherwise its Kind is None.
func Whole(text string) Value {
	if found := In(text); len(found) == 1 && found[0].Text == text {
		return found[0]
	}
	return Value{}
}

// withUnitsApart separates an amount from a word typed against it: "3d", "8pm", "three-day", "june27".
func withUnitsApart(tokens []words.Token) []words.Token {
	var out []words.Token
	for i, t := range tokens {
		// Only a word that stands as it was typed can be cut at a place in the text.
		if t.Kind != words.Word || t.End-t.Start != len(t.Text) {
			out = append(out, t)
			continue
		}
		if days := dayRange(tokens, i); days != nil {
			out = append(out, days...)
			continue
		}
		if first, cut := unitCut(t.Text); first != "" {
			out = append(out, words.Token{Text: first, Start: t.Start, End: t.Start + cut})
			t.Text, t.Start = t.Text[cut:], t.Start+cut
		}
		out = append(out, t)
	}
	return out
}

// dayRange writes the "10-12" of "June 10-12" or "10-12 June" as two days, each with its month. Any other token gives nil.
func dayRange(tokens []words.Token, i int) []words.Token {
	t := tokens[i]
	first, last, _ := strings.Cut(t.Text, "-")
	if dayOfMonth(first) == 0 || dayOfMonth(last) <= dayOfMonth(first) {
		return nil
	}
	from := words.Token{Text: first, Start: t.Start, End: t.Start + len(first)}
	to := words.Token{Text: last, Start: t.End - len(last), End: t.End}
	joint := words.Token{Text: "to", Start: from.End, End: to.Start}
	switch {
	case i > 0 && month(tokens[i-1].Text) > 0:
		return []words.Token{from, joint, {Text: tokens[i-1].Text, Start: to.Start, End: to.Start}, to}
	case i+1 < len(tokens) && month(tokens[i+1].Text) > 0:
		return []words.Token{from, {Text: tokens[i+1].Text, Start: from.End, End: from.End}, joint, to}
	}
	return nil
}

// unitCut gives the first part of "8pm" or "june27", and where the second starts. Any other word gives "".
func unitCut(word string) (first string, cut int) {
	const letters = "abcdefghijklmnopqrstuvwxyz"
	cut = len(strings.TrimRight(word, letters))
	amount, unit := strings.TrimSuffix(word[:cut], "-"), word[cut:]
	if _, counts := words.Number(amount); counts || clockPattern().MatchString(amount) {
		if isTimeWord(unit) || currencies[unit] || unit == "am" || unit == "pm" || IsUnit(unit) {
			return amount, cut
		}
	}
	cut = len(word) - len(strings.TrimLeft(word, letters))
	if month(word[:cut]) > 0 && dayOfMonth(word[cut:]) > 0 {
		return word[:cut], cut
	}
	return "", 0
}

var units = words.Set("l ml kg g km cm mm gb mb c litres liters litre kilos kilo grams degrees deg")

// IsUnit reports whether a word is a unit of measure, which adds nothing to the amount before it.
func IsUnit(word string) bool { return units[word] }

func readEnclosed(s scanner) (Value, int) {
	switch t := s.tokens[s.at]; {
	case t.Kind == words.Quoted && strings.TrimSpace(t.Text) != "":
		return Value{Kind: Text, Text: t.Text, Quoted: true}, 1
	case t.Kind == words.Reference:
		return Value{Kind: Note}, 1
	}
	return Value{}, 0
}

// readName reads an email address, an id or a file's name.
func readName(s scanner) (Value, int) {
	t := s.tokens[s.at]
	switch _, ordinal := words.Ordinal(t.Text); {
	case t.Kind != words.Word || ordinal:
		return Value{}, 0
	case strings.Contains(t.Text, "@"):
		return Value{Kind: Email, Text: strings.TrimSuffix(t.Text, "'s")}, 1
	case s.word(1) == "." && s.at+2 < len(s.tokens) && s.tokens[s.at+2].Start == t.End+1 && extensions[s.word(2)]:
		return Value{Kind: ID}, 3
	case s.at+1 < len(s.tokens) && plate().MatchString(s.source[t.Start:s.tokens[s.at+1].End]):
		return Value{Kind: ID}, 2
	case strings.ContainsFunc(t.Text, unicode.IsDigit) && len(t.Text) <= t.End-t.Start:
		return Value{Kind: ID, Text: s.source[t.Start : t.Start+len(t.Text)]}, 1
	}
	return Value{}, 0
}

// plate matches an id with a space in it, such as a car's "WP24 DSK".
var plate = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[A-Z]{2}[0-9]{2} [A-Z]{3}$`) })

var extensions = words.Set("py go js ts txt md csv json yaml yml pdf doc docx xls xlsx png jpg html css sh star log zip")

// Words lists the words that values are made of, for correcting their spelling.
func Words() []string {
	others := strings.Fields(`today tomorrow tonight yesterday days weeks week weekend fortnight hours minutes month business working
		before after ahead earlier later advance beforehand morning afternoon evening night noon midday midnight pounds euros dollars street`)
	return slices.Concat(words.NumberWords(), others, months, weekdays)
}
