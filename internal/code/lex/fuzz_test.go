package lex

import (
	"strings"
	"testing"
)

// Each token is the text at its place, and brackets are paired both ways.
func FuzzSplit(f *testing.F) {
	for _, seed := range []string{"def f(a, b=[1]):\n  return f'{a}' # (\n", `r"""a\"" ) ]`, "é = 1e-3 \\"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		tokens := Split(text)
		for i, token := range tokens {
			if !strings.HasPrefix(text[token.Start:], token.Text) || tokens[token.Partner].Partner != i {
				t.Errorf("token %d is %+v", i, token)
			}
		}
		if tokens[len(tokens)-1].Kind != End {
			t.Error("it has no end")
		}
	})
}
