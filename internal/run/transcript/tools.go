package transcript

import (
	"fmt"
	"slices"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/scenario/imported"
)

var errManyTools = fmt.Errorf("a run can have at most %d tools", limits.ImportedTools)

// define takes the tools that a record defines.
func (r *record) define(fields object) error {
	for _, item := range slices.Concat(listOf(decodeIfJSON(fields["tools"])), listOf(decodeIfJSON(fields["functions"]))) {
		definition, _ := item.(object)
		if inner, is := definition["function"].(object); is {
			definition = inner
		}
		parameters, _ := withPlainNumbers(definition["parameters"]).(object)
		if name := str(definition["name"]); name != "" {
			if err := r.addTool(imported.Tool{Name: name, Description: str(definition["description"]), Parameters: parameters}); err != nil {
				return err
			}
		}
	}
	return nil
}

// addTool does nothing for a name that the run already has.
func (r *record) addTool(tool imported.Tool) error {
	if _, known := r.tools[tool.Name]; known {
		return nil
	}
	if len(r.Tools) == limits.ImportedTools {
		return errManyTools
	}
	r.tools[tool.Name], r.Tools = len(r.Tools), append(r.Tools, tool)
	return nil
}

// infer adds a call's arguments to its tool, if the record does not define that.
func (r *record) infer(c agentcore.Call) {
	tool := &r.Tools[r.tools[c.Tool]]
	if !tool.Inferred {
		return
	}
	if tool.Parameters == nil {
		tool.Parameters = object{"type": "object", "properties": object{}}
	}
	properties := tool.Parameters["properties"].(object)
	for name, v := range c.Args {
		schema := schemaOf(v)
		if earlier, seen := properties[name].(object); seen && earlier["type"] != schema["type"] {
			schema = object{}
		}
		properties[name] = schema
	}
}

func schemaOf(v any) object {
	switch v.(type) {
	case string:
		return object{"type": "string"}
	case float64:
		return object{"type": "number"}
	case bool:
		return object{"type": "boolean"}
	}
	return object{}
}
