package valid

import (
	"encoding/json"
	"testing"

	"github.com/agentpad/agentpad/agentcore"
)

// A typed value or rule that is taken can be saved, and is valid.
func FuzzTyped(f *testing.F) {
	for _, seed := range []string{`{"a": [1, null]}`, "calendar.create_event if price > 3", "12", "on", "summarise"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if v, err := ParseValue(text); err == nil {
			if _, err := json.Marshal(v); err != nil {
				t.Error(err)
			}
		}
		for name := range RuleFields(agentcore.DefaultRules()) {
			if rules, err := WithRule(agentcore.DefaultRules(), name, text); err == nil && Rules(rules) != nil {
				t.Errorf("%s was set, but %v", name, Rules(rules))
			}
		}
	})
}
