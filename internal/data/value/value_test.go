package value

import (
	"strings"
	"testing"

	"github.com/agentpad/agentpad/internal/busy"
)

func TestNumberReadsOnlyPlainDecimals(t *testing.T) {
	for text, want := range map[string]float64{"89.50": 89.5, "-3": -3, "": 0, "NaN": 0, "1e3": 0, "0x10": 0, "1_0": 0, "1.2.3": 0} {
		if got, ok := Number(text); got != want || ok != (want != 0) {
			t.Errorf("Number(%q) = %v, %t", text, got, ok)
		}
	}
}

func TestAt(t *testing.T) {
	v := map[string]any{"list": []any{map[string]any{"id": "a"}, 7.0, map[string]any{"id": "b"}}}
	for path, want := range map[string]string{"list.1": "7", "list.2.id": "b", "list.id": "a, b", "list.3": "", "list.-1": "", "list.1.id": "", "none": ""} {
		if got, found := At(v, path); Text(got) != want || found != (want != "") {
			t.Errorf("At(%q) = %v, %t", path, got, found)
		}
	}
}

func TestAWalkOverALargeValueGivesThePageTurns(t *testing.T) {
	seen, longest, last := 0, 0, 0
	busy.Watch(func(busy.Progress) bool {
		longest, last = max(longest, seen-last), seen
		return false
	})
	defer busy.Watch(nil)
	fields := map[string]any{"list": List(make([]bool, 1000))}
	for i := range 1000 {
		fields[strings.Repeat("k", i+1)] = true
	}
	Leaves(fields, func(string, any) { seen++ })
	if busy.Pause(); longest > 100 {
		t.Errorf("%d of %d leaves went by with no turn", longest, seen)
	}
}
