package phrase

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

type kind uint8

const (
	word      kind = iota
	quoted         // text in quotation marks
	reference      // {note}, which stands for a value of any type
	pause          // a comma, dash or bracket
	stop           // the end of a sentence
)

type token struct {
	kind kind
	// text is in lower case, except quoted text, which is as typed.
	text       string
	start, end int
	// filler is true if a match may skip the token.
	filler bool
}

var closingQuote = map[rune]string{'"': "\"”", '“': "”\"", '„': "“”", '«': "»", '\'': "'’", '‘': "’'"}

func tokenize(source string) []token {
	var tokens []token
	for at := 0; at < len(source); {
		r, size := utf8.DecodeRuneInString(source[at:])
		t := token{start: at, end: at + size, text: string(r)}
		switch end := enclosedEnd(source, at); {
		case end > 0 && r == '{':
			t.kind, t.text, t.end = reference, source[at:end], end
		case end > 0:
			_, closing := utf8.DecodeLastRuneInString(source[:end])
			t.kind, t.text, t.end = quoted, source[at+size:end-closing], end
		case inWord(r) || isMinusSign(source, at):
			t.end = wordEnd(source, at+size)
			t.text = strings.ToLower(strings.ReplaceAll(source[at:t.end], "’", "'"))
		case strings.ContainsRune(".!?;\n", r):
			t.kind = stop
		case strings.ContainsRune(",:()[]-–—…", r):
			t.kind = pause
		case !strings.ContainsRune("&/+<>=%", r):
			at = t.end // spaces, currency signs, emoji and stray quotation marks
			continue
		}
		tokens, at = append(tokens, t), t.end
	}
	return tokens
}

// enclosedEnd returns the end of the quotation or reference that opens here, or 0.
func enclosedEnd(source string, at int) int {
	r, size := utf8.DecodeRuneInString(source[at:])
	closers := closingQuote[r]
	if r == '{' {
		closers = "}"
	}
	if closers == "" {
		return 0
	}
	for i, c := range source[at+size:] {
		end := at + size + i + utf8.RuneLen(c)
		// An apostrophe inside a word closes nothing.
		if strings.ContainsRune(closers, c) && !inWord(runeAt(source, end)) {
			return end
		}
	}
	return 0
}

func runeAt(source string, at int) rune {
	r, _ := utf8.DecodeRuneInString(source[at:])
	return r
}

func inWord(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.Is(unicode.Mn, r) && r != '\uFE0F' || r == '_'
}

func isMinusSign(source string, at int) bool {
	return source[at] == '-' && unicode.IsDigit(runeAt(source, at+1)) && (at == 0 || source[at-1] == ' ')
}

// wordEnd keeps addresses, dates, times, decimals and contractions in one piece.
func wordEnd(source string, at int) int {
	address := false
	for at < len(source) {
		r, size := utf8.DecodeRuneInString(source[at:])
		before, _ := utf8.DecodeLastRuneInString(source[:at])
		after := runeAt(source, at+size)
		inNumber := unicode.IsDigit(before) && unicode.IsDigit(after)
		switch {
		case inWord(r):
		case !inWord(after):
			return at
		case r == '@':
			address = true
		case strings.ContainsRune("-'’/", r), inNumber && strings.ContainsRune(".:,", r):
		case strings.ContainsRune(".+", r) && (address || addressAhead(source[at:])):
		default:
			return at
		}
		at += size
	}
	return at
}

func addressAhead(rest string) bool {
	end := strings.IndexAny(rest, "@ \t\n,")
	return end >= 0 && rest[end] == '@'
}

func set(words string) map[string]bool {
	members := map[string]bool{}
	for _, w := range strings.Fields(words) {
		members[w] = true
	}
	return members
}
