package memo

import (
	"slices"
	"strings"
	"testing"
)

func TestListsKeepsShortTextsAndSharesNoList(t *testing.T) {
	calls := 0
	fields := Lists(func(text string) []string {
		calls++
		return strings.Fields(text)
	})
	fields("a b")[0] = "changed"
	if got := fields("a b"); !slices.Equal(got, []string{"a", "b"}) || calls != 1 {
		t.Errorf("got %q after %d calls", got, calls)
	}
	long := strings.Repeat("a", longestKept+1)
	if fields(long); !slices.Equal(fields(long), []string{long}) || calls != 3 {
		t.Errorf("a long text was read %d times of 2", calls-1)
	}
}
