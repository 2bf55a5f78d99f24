package report

import "testing"

func TestPrintable(t *testing.T) {
	for text, want := range map[string]string{"café\n\t→": "café\n\t→", "\x1b[2J": "\uFFFD[2J", "a\rb": "a\uFFFDb", "a\u202Eb": "a\uFFFDb"} {
		if got := Printable(text); got != want {
			t.Errorf("Printable(%q) = %q, want %q", text, got, want)
		}
	}
}
