package valid

import (
	"encoding/json"
	"testing"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
)

// A typed value that is taken can be saved, and a typed rule changes no other.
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
		before := RuleFields(agentcore.DefaultRules())
		for name := range before {
			rules, err := WithRule(agentcore.DefaultRules(), name, text)
			for other, v := range RuleFields(rules) {
				if err == nil && other != name && value.JSON(v) != value.JSON(before[other]) {
					t.Errorf("to set %s made %s %v", name, other, v)
				}
			}
		}
	})
}
