package ruling

import (
	"testing"

	"github.com/agentpad/agentpad/agentcore"
)

// Words change only arguments that the tool has, and a refusal is never read as a yes.
func FuzzRead(f *testing.F) {
	for _, seed := range []string{"yes, but make it 8pm", "no, use Friday instead", "approve all", "title = Tea"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		held := Held{Today: "2025-05-28", Args: agentcore.Object{"title": "Lunch", "date": "2025-05-29", "time": "12:00", "seats": 2.0}}
		held.Spec.Params = []agentcore.Param{
			{Name: "title", Type: agentcore.TypeText}, {Name: "date", Type: agentcore.TypeDate}, {Name: "time", Type: agentcore.TypeTime}, {Name: "seats", Type: agentcore.TypeNumber},
		}
		for name := range Read(text, held).Changes {
			if held.Args[name] == nil {
				t.Errorf("it changes %q", name)
			}
		}
		if refusal := Read("Do not approve it. "+text, held); refusal.Kind == Read("yes", held).Kind && len(refusal.Changes) == 0 {
			t.Errorf("it is approved as it stands: %+v", refusal)
		}
	})
}
