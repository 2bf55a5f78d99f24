package filter

import (
	"fmt"
	"testing"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/condition"
)

func TestWhereWithSwapsAValue(t *testing.T) {
	b := Binder{World: agentcore.World{Today: "2025-05-28"}}
	w := b.Swap(condition.Where{Line: "date = today + 1 and (city != Rome or price < 5)"}, func(field, old string) (string, bool) {
		return "2025-06-01", field == "date" && old == "2025-05-29"
	})
	f, err := b.Bind(w)
	if got, want := fmt.Sprint(f.Fields(), f, err), "[date city price]  with date 2025-06-01 and (city not Rome or price under 5) <nil>"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
