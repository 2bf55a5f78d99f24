package imported

import (
	"testing"
)

// What a link says of an imported run is written back as it was read.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{`{"agentpad_recording":1,"title":"Pots","request":"Fire it.","today":"2025-05-28","tools":[{"name":"kiln","parameters":{"type":"object","properties":{"heat":{"type":"number"}}}}]}`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		setup, err := Parse([]byte(text))
		if err != nil {
			return
		}
		if again, err := Parse([]byte(setup.Text())); err != nil || again.Text() != setup.Text() {
			t.Errorf("%s does not read back: %v", setup.Text(), err)
		}
	})
}
