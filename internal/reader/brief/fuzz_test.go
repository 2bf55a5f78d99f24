package brief

import (
	"testing"
)

// A brief that is passed on says the same.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{"Find a flight.\ncity = Rome\nQuestion: When?\nAnswer: Friday", "Answer: none\nQuestion: \n= x"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		once := Parse(text)
		if again := Parse(once.String()); again.String() != once.String() {
			t.Errorf("%q became %q", once.String(), again.String())
		}
		Sentences(text)
	})
}
