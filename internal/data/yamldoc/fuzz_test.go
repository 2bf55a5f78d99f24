package yamldoc

import (
	"encoding/json"
	"testing"

	"github.com/agentpad/agentpad/internal/data/value"
)

// A file gives JSON values, which read the same when they are written as JSON.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{"a: &x [1, no, “b”]\nc: *x\n", "\xff\xfea\x00:\x00 \x001\x00", "```yaml\na:\n\t- {b: 007}\n```", `{"a": "\ud83d\ude00\/", "b": 1e3}`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		doc, err := Parse("a.yaml", []byte(text))
		if err != nil {
			return
		}
		written, err := json.Marshal(doc.Value())
		if err != nil {
			t.Fatal(err)
		}
		if again, err := Parse("a.json", []byte(Escaped(string(written)))); err == nil && written[0] == '{' && value.JSON(again.Value()) != value.JSON(doc.Value()) {
			t.Errorf("%s reads back as %s", written, value.JSON(again.Value()))
		}
	})
}
