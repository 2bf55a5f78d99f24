package parts

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/toolspec"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/model/reply"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/scenario/valid"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/web/internal/ui"
)

var placeholders = map[agentcore.ParamType]string{
	agentcore.TypeDate: "YYYY-MM-DD", agentcore.TypeTime: "HH:MM", agentcore.TypeEmail: "name@example.com",
	agentcore.TypeInteger: "a whole number", agentcore.TypeNumber: "a number", agentcore.TypeAny: "JSON or text",
	agentcore.TypeBoolean: "true or false", agentcore.TypeList: "a, b, c", agentcore.TypeObject: "JSON",
}

// Placeholder hints at what a field takes.
func Placeholder(p agentcore.Param) string {
	return cmp.Or(prose.Or(p.Choices), placeholders[p.Type])
}

// SpecOf finds a tool by name. One that is not there has only that name.
func SpecOf(specs []agentcore.ToolSpec, name string) (agentcore.ToolSpec, bool) {
	spec, found := toolspec.Find(specs, name)
	spec.Name = name
	return spec, found
}

// ArgumentFields makes a tool's form from its definition.
func ArgumentFields(spec agentcore.ToolSpec) []ui.Field {
	var fields []ui.Field
	for _, p := range spec.Params {
		f := ui.Field{
			Name: p.Name, Label: p.Name, Help: p.Description, Placeholder: placeholders[p.Type], Mono: true,
			Required: p.Required, Long: p.Type == agentcore.TypeAny || p.Name == "body" || p.Name == "message" || p.Name == "brief",
		}
		// A placeholder has no room for a structure, or for further rules.
		structured := len(p.Fields) > 0 || p.Items != nil && (p.Items.Type == agentcore.TypeObject || p.Items.Keywords != nil)
		if structured || p.Keywords != nil {
			f.Help = strings.TrimSpace(f.Help + " It takes " + prose.Clip(p.Expects(), 600) + ".")
		}
		if p.Type == agentcore.TypeObject || p.Items != nil && p.Items.Type == agentcore.TypeObject {
			f.Long, f.Placeholder = true, "JSON"
		}
		if p.Nullable {
			f.Required, f.Help = false, strings.TrimSpace(f.Help+" Left empty, it is null.")
		}
		if p.Type == agentcore.TypeCode {
			f.Long, f.Code = true, true
		}
		if len(p.Choices) > 0 {
			f.Choices = append([]ui.Choice{{Value: "", Label: "(left out)"}}, ui.ChoicesOf(p.Choices...)...)
		}
		fields = append(fields, f)
	}
	return fields
}

// Arguments reads a tool's form. A value of the wrong type goes through as text:
// the tool's own error is worth seeing.
func Arguments(f ui.Form, spec agentcore.ToolSpec) (agentcore.Object, error) {
	args := agentcore.Object{}
	for _, p := range spec.Params {
		typed := strings.TrimSpace(f[p.Name])
		n, isNumber := value.Number(typed)
		switch {
		case typed == "" && p.Nullable:
			args[p.Name] = nil
		case p.Type == agentcore.TypeCode:
			args[p.Name] = f[p.Name]
		case typed == "":
		case isNumber && (p.Type == agentcore.TypeInteger || p.Type == agentcore.TypeNumber):
			args[p.Name] = n
		case p.Type == agentcore.TypeAny:
			v, err := valid.ParseValue(typed)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", p.Name, err)
			}
			args[p.Name] = reply.OrAsText(p, v, typed)
		default:
			args[p.Name] = p.Read(typed)
		}
	}
	return args, nil
}

// FormOf fills a form from an object.
func FormOf(object agentcore.Object) ui.Form {
	f := ui.Form{}
	for key, v := range object {
		f[key] = Editable(v)
	}
	return f
}

// Editable writes a value as a person would type it.
func Editable(v any) string {
	switch v.(type) {
	case agentcore.Object, []any:
		return value.Indented(v)
	}
	return value.Text(v)
}

// RecordField sizes a record's field by a value that it has held.
func RecordField(name, sample string) ui.Field {
	return ui.Field{
		Name: name, Label: name, Mono: true, Placeholder: placeholders[agentcore.ParamType(name)],
		Long: name == "body" || len(sample) > 60 || strings.Contains(sample, "\n"),
	}
}

// EditNote says what saving an edit will do to a run.
func EditNote(s *session.Session) string {
	return ui.Either(s.InPast(), "You are in the past, so a change starts a branch.", "A change holds from here on.")
}
