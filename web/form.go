package web

import (
	"fmt"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/scenario/valid"
)

// form is what has been typed, by field name.
type form map[string]string

// field describes an input. It is one line of text unless it says otherwise.
type field struct {
	name, label, help, placeholder string
	choices                        []choice
	long, tick, mono, required     bool
}

var placeholders = map[agentcore.ParamType]string{
	agentcore.TypeDate: "YYYY-MM-DD", agentcore.TypeTime: "HH:MM", agentcore.TypeEmail: "name@example.com",
	agentcore.TypeInteger: "a whole number", agentcore.TypeNumber: "a number", agentcore.TypeAny: "JSON or text",
	agentcore.TypeBoolean: "true or false", agentcore.TypeList: "a, b, c", agentcore.TypeObject: "JSON",
}

// argumentFields makes a tool's form from its definition.
func argumentFields(spec agentcore.ToolSpec) []field {
	var fields []field
	for _, p := range spec.Params {
		f := field{
			name: p.Name, label: p.Name, help: p.Description, placeholder: placeholders[p.Type], mono: true,
			required: p.Required, long: p.Type == agentcore.TypeAny || p.Name == "body" || p.Name == "message",
		}
		if len(p.Choices) > 0 {
			f.choices = append([]choice{{"", "(left out)"}}, choicesOf(p.Choices...)...)
		}
		fields = append(fields, f)
	}
	return fields
}

// arguments reads a tool's form. A value of the wrong type goes through as text:
// the tool's own error is worth seeing.
func (f form) arguments(spec agentcore.ToolSpec) (agentcore.Object, error) {
	args := agentcore.Object{}
	for _, p := range spec.Params {
		typed := strings.TrimSpace(f[p.Name])
		n, isNumber := value.Number(typed)
		switch {
		case typed == "":
		case isNumber && (p.Type == agentcore.TypeInteger || p.Type == agentcore.TypeNumber):
			args[p.Name] = n
		case p.Type == agentcore.TypeAny:
			v, err := valid.Value(typed)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", p.Name, err)
			}
			args[p.Name] = v
		default:
			args[p.Name] = p.Read(typed)
		}
	}
	return args, nil
}

// formOf fills a form from an object.
func formOf(object agentcore.Object) form {
	f := form{}
	for key, v := range object {
		f[key] = editable(v)
	}
	return f
}

func editable(v any) string {
	switch v.(type) {
	case agentcore.Object, []any:
		return value.Indented(v)
	}
	return value.Text(v)
}

// fieldID is safe in a selector, whatever a record's field is called.
func fieldID(message, name string) string { return fmt.Sprintf("%s-%x", message, name) }
