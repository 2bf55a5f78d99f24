package brief

import (
	"slices"
	"testing"
)

// A brief that is passed on loses no fact.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{"Find a flight.\ncity = Rome\nQuestion: When?\nAnswer: Friday", "Answer: none\nQuestion: \n= x", "Find what's = 3"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		once := Parse(text)
		again := Parse(once.String())
		for _, fact := range once.Facts {
			if !slices.Contains(again.Facts, fact) {
				t.Errorf("%q is lost from %q", fact, again.String())
			}
		}
		Sentences(text)
	})
}
