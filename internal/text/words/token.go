// Package words cuts English into tokens, and compares words by stem and by spelling.
package words

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agentpad/agentpad/internal/busy"
)

// Kind is what a [Token] is.
type Kind uint8

// The kinds of token.
const (
	Word      Kind = iota
	Quoted         // text in quotation marks
	Reference      // {note}, which stands for a value of any type
	Pause          // a comma, dash or bracket
	Stop           // the end of a sentence
)

// Token is a word or a mark, with its place in the text.
type Token struct {
	Kind Kind
	// Text is in lower case, except quoted text, which is as typed.
	Text       string
	Start, End int
}

var closingQuote = map[rune]string{'"': "\"”", '“': "”\"", '„': "“”", '«': "»", '\'': "'’", '‘': "’'"}

// Split cuts a text into tokens.
func Split(source string) []Token {
	busy.Pause()
	var tokens []Token
	for at := 0; at < len(source); {
		r, size := utf8.DecodeRuneInString(source[at:])
		t := Token{Start: at, End: at + size, Text: string(r)}
		switch end := enclosedEnd(source, at); {
		case end > 0 && r == '{':
			t.Kind, t.Text, t.End = Reference, source[at:end], end
		case end > 0:
			_, closing := utf8.DecodeLastRuneInString(source[:end])
			t.Kind, t.Text, t.End = Quoted, source[at+size:end-closing], end
		case inWord(r) || isMinusSign(source, at):
			t.End = wordEnd(source, at+size)
			t.Text = strings.ToLower(strings.ReplaceAll(source[at:t.End], "’", "'"))
		case strings.ContainsRune(".!?;\n", r):
			t.Kind = Stop
		case strings.ContainsRune(",:()[]-–—…", r):
			t.Kind = Pause
		case !strings.ContainsRune("&/+<>=%", r):
			at = t.End // spaces, currency signs, emoji and stray quotation marks
			continue
		}
		tokens, at = append(tokens, t), t.End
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
