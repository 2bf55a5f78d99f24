package main

import (
	"html"
	"testing"

	standin "github.com/agentpad/agentpad/internal/build/page/standins/html"
)

func TestTheStandInEscapesEveryByteAsHTMLDoes(t *testing.T) {
	for b := range 256 {
		text := string([]byte{'a', byte(b), byte(b)})
		if got, want := standin.EscapeString(text), html.EscapeString(text); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}
