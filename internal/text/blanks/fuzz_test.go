package blanks

import (
	"strings"
	"testing"
)

// Text with no blank is kept as it is, and no blank is lost.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{"Hello {name|long}[, at {time}]", "[plain] ] [", "{a}[{b"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		template, err := Parse(text)
		if err != nil {
			return
		}
		plain, named := "", 0
		for _, segment := range template {
			for _, piece := range segment.Pieces {
				if plain += piece.Text; piece.Name != "" {
					named++
				}
			}
		}
		if hasBlank := strings.Contains(text, "{"); hasBlank != (named > 0) || !hasBlank && plain != text {
			t.Errorf("it has %d blanks, and the text %q", named, plain)
		}
	})
}
