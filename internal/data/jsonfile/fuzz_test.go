package jsonfile

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

// Valid JSON is never cut in the wrong place.
func FuzzValues(f *testing.F) {
	for _, seed := range []string{`{"a": "}\\"}`, "{\"a\": [1]}\n{\"b\": \n{\"c\": 2}", `[{"a": 1}, {"b": "\""}]`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		pieces, err := Values([]byte(text))
		if json.Valid([]byte(text)) && utf8.ValidString(text) && strings.HasPrefix(text, "{") && err == nil && (len(pieces) != 1 || !json.Valid(pieces[0].Text) && pieces[0].fault == nil) {
			t.Errorf("one object became %d pieces: %v", len(pieces), pieces)
		}
		if !slices.IsSortedFunc(pieces, func(a, b Piece) int { return a.Line - b.Line }) {
			t.Error("the lines are out of order")
		}
		Embedded(text)
		Unquoted(text)
	})
}
