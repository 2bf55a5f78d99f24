package reader

import (
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/agentpad/agentpad/internal/reader/idiom"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

// token is a word or a value. Its Text is as corrected, and typed as it stands in the line.
type token struct {
	values.Token
	typed, stem string
	// name is true for a capital that no sentence explains.
	name bool
}

func (t *token) isValue() bool { return t.Value.Kind != values.None }
func (t *token) isWord() bool  { return t.Kind == words.Word && !t.isValue() && t.Text != "" }
func (t *token) isMark() bool  { return t.Kind == words.Pause || t.Kind == words.Stop }

// light reports whether the token adds nothing to what a line asks for.
func (t *token) light() bool {
	// A capital makes a name of a light word, as of "Will".
	asName := t.name && t.Text != "i" && t.Text != "please"
	return t.isMark() || !t.isValue() && (t.Kind == words.Quoted || vocab.Light(t.Text) && !asName)
}

func (t *token) content() bool { return t.isWord() && !t.light() }

func (t *token) plural() bool { return t.content() && words.Singular(t.Text) != t.Text }

// is reports whether the token is one of some words, listed with spaces between.
func (t *token) is(list string) bool {
	return !t.isValue() && t.Kind != words.Quoted && words.OneOf(t.Text, list)
}

type tokens []*token

// blank stands in for a token that is not there.
var blank token

// at is the token at an index, or a blank one.
func (ts tokens) at(i int) *token {
	if i < 0 || i >= len(ts) {
		return &blank
	}
	return ts[i]
}

// match returns the length of the first phrase that stands at an index, or 0. In a phrase, a/b is a choice.
func (ts tokens) match(i int, phrases ...string) int {
	for _, phrase := range phrases {
		for at := i; at >= 0 && at < len(ts) && !ts[at].isValue() && ts[at].Kind != words.Quoted; at++ {
			choices, rest, more := strings.Cut(phrase, " ")
			if !words.Listed(choices, ts[at].Text, '/') {
				break
			}
			if phrase = rest; !more {
				return at + 1 - i
			}
		}
	}
	return 0
}

func (ts tokens) index(list string) int {
	return slices.IndexFunc(ts, func(t *token) bool { return t.is(list) })
}

func (ts tokens) has(list string) bool { return ts.index(list) >= 0 }

// names counts the capitalised words that stand together from an index.
func (ts tokens) names(from int) int {
	n := 0
	for ts.at(from + n).name {
		n++
	}
	return n
}

// stems is [vocab.StemsOf] for the words as corrected.
func (ts tokens) stems() string {
	joined := ""
	for _, t := range ts {
		joined += t.stem
	}
	return joined
}

func (ts tokens) allLight() bool { return ts.saysOnly("") }

// saysOnly reports whether every token is light, or one of some words.
func (ts tokens) saysOnly(list string) bool {
	return !slices.ContainsFunc(ts, func(t *token) bool { return !t.light() && !t.is(list) })
}

func (ts tokens) anyValue() bool { return slices.ContainsFunc(ts, (*token).isValue) }

func (ts tokens) anyOfKind(kind values.Kind) bool {
	return slices.ContainsFunc(ts, func(t *token) bool { return t.Value.Kind == kind })
}

// trimmed is the tokens without marks at either end.
func (ts tokens) trimmed() tokens {
	for len(ts) > 0 && ts[0].isMark() {
		ts = ts[1:]
	}
	for len(ts) > 0 && ts[len(ts)-1].isMark() {
		ts = ts[:len(ts)-1]
	}
	return ts
}

// Span is a stretch of a line, in bytes.
type Span struct{ Start, End int }

func (ts tokens) span() Span {
	if len(ts) == 0 {
		return Span{}
	}
	return Span{ts[0].Start, ts[len(ts)-1].End}
}

// Of is the stretch's text.
func (s Span) Of(line string) string { return line[s.Start:s.End] }

// Replace puts other text in its place.
func (s Span) Replace(line, with string) string {
	return strings.Join(strings.Fields(line[:s.Start]+with+line[s.End:]), " ")
}

// tokenise spells a line out, corrects it, and finds its values.
func (r *Reader) tokenise(line string) tokens {
	plain := idiom.Replace(withSigns(line, words.SpelledOut(words.Split(line))))
	shouting := strings.ToUpper(line) == line || isTitleCase(line)
	isName := func(i int, all []words.Token) bool {
		first, _ := utf8.DecodeRuneInString(line[all[i].Start:])
		return !shouting && unicode.IsUpper(first) && i > 0 && all[i-1].Kind != words.Stop && all[i-1].Start != all[i].Start
	}
	for i, t := range plain {
		if t.Kind == words.Word {
			plain[i].Text = r.corrected(t.Text, isName(i, plain))
		}
	}
	plain = idiom.Replace(plain)
	var out tokens
	scanned := values.Scan(line, plain)
	plain = plain[:0]
	for i, t := range scanned {
		plain = append(plain, t.Token)
		typed := line[t.Start:t.End]
		// "Bump it up to 6" sets no limit.
		if t.Text == "under" && strings.EqualFold(typed, "up to") && out.has("bump raise increase turn put crank move push take") {
			t.Text = "to"
		}
		out = append(out, &token{t, typed, words.Stem(t.Text), isName(i, plain) && (strings.ToUpper(typed) != typed || !vocab.Light(t.Text))})
	}
	return withoutExclusions(out)
}

// labels may stand before a line, with a colon.
const labels = "override update note nb fyi important edit change goal todo task step"

// withSigns writes "->", "<" and ">" as words, and drops a label such as "Update:".
func withSigns(line string, all []words.Token) []words.Token {
	if len(all) > 2 && all[1].Text == ":" && words.OneOf(all[0].Text, labels) {
		all = all[2:]
	}
	var out []words.Token
	for i, t := range all {
		hasNext := i+1 < len(all)
		// "The meeting's in Room 7" has no possessive.
		name := withoutPossessive(line[t.Start:t.End])
		possessive := t.Kind == words.Word && len(name) < t.End-t.Start && !vocab.Light(t.Text)
		if possessive && hasNext && words.OneOf(all[i+1].Text, "in on at now not due been moved a an") {
			end := t.Start + len(name)
			out = append(out, words.Token{Text: strings.ToLower(name), Start: t.Start, End: end}, words.Token{Text: "is", Start: end, End: t.End})
			continue
		}
		switch arrow := i > 0 && all[i-1].End == t.Start && (all[i-1].Text == "-" || all[i-1].Text == "="); {
		case t.Text == ">" && arrow:
			out[len(out)-1] = words.Token{Text: "to", Start: all[i-1].Start, End: t.End}
			continue
		case t.Text == "." && i > 1 && hasNext && all[i-1].Text == "no" && all[i-2].Kind == words.Word && !vocab.Light(all[i-2].Text):
			out[len(out)-1].Text = "number" // "order no. 4"
			continue
		case t.Kind != words.Word:
		case t.Text == "<":
			t.Text = "under"
		case t.Text == ">" && hasNext && unicode.IsDigit(rune(line[all[i+1].Start])):
			t.Text = "over"
		case i > 0 && strings.Contains(line[min(all[i-1].End, t.Start):t.Start], "→"):
			out = append(out, words.Token{Text: "to", Start: all[i-1].End, End: t.Start})
		}
		out = append(out, t)
	}
	return out
}

// isTitleCase is true for "Move My Dentist To Friday", in which a capital marks no name.
func isTitleCase(line string) bool {
	all := strings.Fields(line)
	if len(all) <= 3 || slices.ContainsFunc(all, func(word string) bool { return len(word) > 3 && unicode.IsLower(rune(word[0])) }) {
		return false
	}
	return slices.ContainsFunc(all[1:], func(word string) bool { return word == "The" || word == "To" || word == "My" })
}

var usualSpellings = sync.OnceValue(func() []string { return slices.Concat(values.Words(), vocab.Spellings()) })

// Corrected is the known word that a word is a slip for, or the word itself.
func (r *Reader) Corrected(word string) string {
	r.prepare.Do(r.learn)
	return r.corrected(word, false)
}

// corrected is [Reader.Corrected], more wary of a word that is capitalised as a name.
func (r *Reader) corrected(word string, name bool) string {
	// "Befor" has the stem of "before", and is still a slip.
	lacksE := len(word) > 3 && r.known[word] && !slices.Contains(r.spellings, word) && slices.Contains(r.spellings, word+"e")
	if lacksE && !vocab.Common(word) && !name {
		return word + "e"
	}
	if len(word) < 3 || strings.ContainsAny(word, "0123456789@-") {
		return word
	}
	if r.known[words.Stem(word)] || vocab.Light(word) || vocab.Negates(word) || vocab.Common(word) || vocab.Common(words.Singular(word)) {
		return word
	}
	// A short name is too easily one slip from a word: Lind is not "lend".
	shortName := name && len(word) <= 5
	longPlural := strings.HasSuffix(word, "s") && len(word) > 6
	for _, known := range r.spellings {
		switch {
		case shortName && !vocab.IsCity(known):
		case words.Misspells(word, known):
			return known
		case longPlural && words.Misspells(word, known+"s"):
			return known + "s"
		}
	}
	return word
}
