package insight_test

import (
	"strings"
	"testing"

	"github.com/agentpad/agentpad/internal/run/insight"
)

func TestLineDiffIsShortest(t *testing.T) {
	for _, c := range []struct{ before, after, want string }{
		{"a b c", "a b c", ""},
		{"", "a b", "+a+b"},
		{"a b c", "a c", "−b"},
		{"a b c", "a x c", "−b+x"},
		{"a b c d", "b c d a", "−a+a"},
		{"a a b", "a b b", "−a+b"},
		{"x a y b z", "a q b", "−x−y+q−z"},
	} {
		got := ""
		for _, change := range insight.LineDiff(insight.Goal, strings.Fields(c.before), strings.Fields(c.after)) {
			got += change.Sign() + change.Text
		}
		if got != c.want {
			t.Errorf("%q to %q = %q, want %q", c.before, c.after, got, c.want)
		}
	}
}
