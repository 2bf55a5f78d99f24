package authoring

import (
	"testing"
)

// Definitions that are taken leave a draft that loads.
func FuzzPastedTools(f *testing.F) {
	for _, seed := range []string{
		`{"tools": [{"name": "get_pet", "description": "Gets one.", "inputSchema": {"type": "object", "properties": {"id": {"type": ["string", "null"], "enum": ["a"]}}, "required": ["id"]}}]}`,
		`{"type": "function", "function": {"name": "addPet", "parameters": {"$defs": {"P": {"anyOf": [{"type": "integer", "minimum": 1}, {"$ref": "#/$defs/P"}]}}, "properties": {"p": {"$ref": "#/$defs/P"}}}}}`,
		`{"name": "weigh", "parameters": [{"name": "kg", "type": "double", "default": 2}]}`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if draft, err := AddTools(template, text); err == nil && loads(draft) != nil {
			t.Errorf("%v, in:\n%s", loads(draft), draft)
		}
	})
}
