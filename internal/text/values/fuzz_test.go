package values

import (
	"math"
	"testing"

	"github.com/agentpad/agentpad/internal/text/words"
)

// Tokens lie in the text in order, and every amount is a number that JSON can hold.
func FuzzScan(f *testing.F) {
	for _, seed := range []string{"Pay £1,200.50 by Friday the 13th at 7:30pm", "two hundred and six, 3 days before 30 May", `mail "Ann's" to a@b.org, 12 Elm Road, NW871`, "half past İ 1e9 2025-02-30"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		end := 0
		for _, token := range Scan(text, words.SpelledOut(words.Split(text))) {
			if token.Start < end && token.End != end || token.End < token.Start || token.End > len(text) {
				t.Fatalf("a token at %d to %d follows one that ends at %d", token.Start, token.End, end)
			}
			if end = token.End; math.IsNaN(token.Value.Number) || math.IsInf(token.Value.Number, 0) {
				t.Errorf("%q is %v", token.Value.Text, token.Value.Number)
			}
		}
		Whole(text)
	})
}
