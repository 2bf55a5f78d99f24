package harness

import (
	"testing"

	"github.com/agentpad/agentpad/mocktools"
)

// The rules hold a gate as text, so one that read back differently would let other calls through.
func FuzzGate(f *testing.F) {
	for _, seed := range []string{"off", "[email, calendar.add_days if days >= 1,200]", `email.send_email if to != "a, b"; flights`} {
		f.Add(seed)
	}
	tools := mocktools.All()
	f.Fuzz(func(t *testing.T, text string) {
		gate, err := ParseGate(tools, text)
		if err != nil || len(text) > 200 { // a long one may be written out past the limit of a line
			return
		}
		if again, err := ParseGate(tools, gate.String()); err != nil || len(again) != len(gate) || again.String() != gate.String() {
			t.Errorf("%q reads back as %q (%v)", gate, again, err)
		}
	})
}
