// Package lex splits Starlark or Python into tokens. It takes any text and reports no mistakes,
// so it suits code that is half typed, and programs that do not link the interpreter.
package lex

import (
	"slices"
	"strings"
)

// Kind is a kind of token.
type Kind uint8

// The kinds. Spaces and comments make no token, nor does a line break inside brackets.
const (
	End Kind = iota // of a line, or of the text
	Name
	Number
	String
	Mark
)

// Token is a piece of the source.
type Token struct {
	Kind  Kind
	Text  string
	Start int
	// Partner is the index of the bracket that matches this one, and otherwise the token's own.
	Partner int
}

// Tokens always ends with an [End].
type Tokens []Token

// Split reads a source.
func Split(source string) Tokens {
	var tokens Tokens
	var open []int
	for at := 0; at < len(source); {
		kind, size, isToken := next(source[at:])
		token := Token{kind, source[at : at+size], at, len(tokens)}
		at += size
		switch last := len(open) - 1; {
		case !isToken || kind == End && last >= 0:
			continue
		case kind == Mark && strings.ContainsAny(token.Text, "([{"):
			open = append(open, len(tokens))
		case kind == Mark && strings.ContainsAny(token.Text, ")]}") && last >= 0:
			token.Partner, tokens[open[last]].Partner, open = open[last], len(tokens), open[:last]
		}
		tokens = append(tokens, token)
	}
	return append(tokens, Token{End, "", len(source), len(tokens)})
}

var pairs = strings.Fields("** == != <= >= -> := += -= *= /= // << >>")

func next(text string) (kind Kind, size int, isToken bool) {
	word := len(text) - len(strings.TrimLeftFunc(text, isWordPart))
	switch c := text[0]; {
	case c == '\n':
		return End, 1, true
	case c == ' ' || c == '\t' || c == '\r':
		return End, 1, false
	case c == '#':
		comment, _, _ := strings.Cut(text, "\n")
		return End, len(comment), false
	case strings.HasPrefix(text, "\\\n"):
		return End, 2, false
	case word <= 2 && word < len(text) && (text[word] == '"' || text[word] == '\'') && strings.Trim(text[:word], "rbfRBF") == "":
		return String, word + quoted(text[word:]), true
	case c >= '0' && c <= '9':
		return Number, len(text) - len(strings.TrimLeftFunc(text, func(r rune) bool { return r == '.' || isWordPart(r) })), true
	case word > 0:
		return Name, word, true
	case len(text) > 1 && slices.Contains(pairs, text[:2]):
		return Mark, 2, true
	}
	return Mark, 1, true
}

// isWordPart reports whether a character can be in a name.
func isWordPart(r rune) bool {
	return r == '_' || r >= '0' && r <= '9' || r|0x20 >= 'a' && r|0x20 <= 'z' || r >= 0x80
}

// quoted is the length of the string that a text starts with. One left open ends with its line.
func quoted(text string) int {
	quote := quoteOf(text)
	for at := len(quote); at < len(text); at++ {
		switch {
		case text[at] == '\\':
			at++
		case strings.HasPrefix(text[at:], quote):
			return at + len(quote)
		case text[at] == '\n' && len(quote) == 1:
			return at
		}
	}
	return len(text)
}

func quoteOf(text string) string {
	if triple := strings.Repeat(text[:1], 3); strings.HasPrefix(text, triple) {
		return triple
	}
	return text[:1]
}

// Parts splits a string into its prefix, its quotation mark and its content as written.
func (t Token) Parts() (prefix, quote, content string) {
	if t.Kind != String {
		return "", "", ""
	}
	at := strings.IndexAny(t.Text, `"'`)
	quote = quoteOf(t.Text[at:])
	return t.Text[:at], quote, strings.TrimSuffix(t.Text[at+len(quote):], quote)
}

// Literal is the content of a string that has no prefix, and "" for any other token.
func (t Token) Literal() string {
	if prefix, _, content := t.Parts(); prefix == "" {
		return content
	}
	return ""
}

// At is a token, or an [End] if there is none at that index.
func (ts Tokens) At(i int) Token {
	if i < 0 || i >= len(ts) {
		return Token{Partner: i}
	}
	return ts[i]
}

// Is reports whether the tokens from i on have these texts.
func (ts Tokens) Is(i int, texts ...string) bool {
	for n, text := range texts {
		if ts.At(i+n).Text != text {
			return false
		}
	}
	return true
}

// Find gives the first token from i on, outside any brackets that open there, that has one of these
// texts. With none, it gives the token that ends the line or closes the brackets that i is in.
func (ts Tokens) Find(i int, texts ...string) int {
	for ; ts.At(i).Kind != End && ts[i].Partner >= i && !slices.Contains(texts, ts[i].Text); i++ {
		i = ts[i].Partner
	}
	return min(i, len(ts)-1)
}
