package search

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

// No word of a document is left out of its passages, and none of those is too long.
func FuzzChunks(f *testing.F) {
	f.Add("Leave is 25 days. Ask first! Dr. Lee signs it.\n\nIt ends in May", uint8(5), uint8(2))
	f.Fuzz(func(t *testing.T, text string, size, overlap uint8) {
		if overlap >= size || !utf8.ValidString(text) {
			return
		}
		var kept []string
		for _, chunk := range Chunks(text, int(size), int(overlap)) {
			if kept = append(kept, strings.Fields(chunk)...); len(strings.Fields(chunk)) > int(size) {
				t.Errorf("%q has more than %d words", chunk, size)
			}
		}
		for _, word := range strings.Fields(text) {
			at := slices.Index(kept, word)
			if at < 0 {
				t.Fatalf("%q is lost", word)
			}
			kept = kept[at+1:]
		}
		Rank([]Hit{{ID: "a", Text: text}}, text, int(size), int(overlap))
	})
}
