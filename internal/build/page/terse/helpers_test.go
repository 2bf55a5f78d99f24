package terse

import (
	"io"
	"strings"
	"testing"

	"github.com/a-h/templ"
)

func TestHelpersWriteWhatTemplWould(t *testing.T) {
	for _, classes := range [][]any{{"a b"}, {templ.KV("a", true)}, {templ.KV("a", false)}, {"a", "a", templ.KV("b", true)}, {7}, nil} {
		if got, want := classNames(classes), templ.CSSClasses(classes).String(); got != want {
			t.Errorf("%v: got %q, want %q", classes, got, want)
		}
	}
	type named string
	var got strings.Builder
	writeMarkup(&got, escapedText(`<a b="c">`)+escapedText(named("<"))+escapedText(1.5, nil)+resolvedAttribute("&amp;", nil))
	if want := "&lt;a b=&#34;c&#34;&gt;&lt;1.5&amp;"; got.String() != want {
		t.Errorf("got %q, want %q", &got, want)
	}
}

func TestAnErrorIsNotLost(t *testing.T) {
	for i, fail := range []func(){func() { escapedText("", io.EOF) }, func() { resolvedAttribute("", io.EOF) }} {
		func() {
			defer func() {
				if recover() == nil {
					t.Errorf("helper %d went on", i)
				}
			}()
			fail()
		}()
	}
}
