package yamltool

import (
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
)

// scope is what templates can name: the arguments, today, and the record acted on.
type scope struct {
	names  agentcore.Object
	budget *value.Budget
}

// substitute cuts text into parts, with each {name} or {name.field} replaced. Other braces are plain text.
func substitute(text string, lookup func(name string) string) (parts []string) {
	for {
		before, after, opened := strings.Cut(text, "{")
		if parts = append(parts, before); !opened {
			return parts
		}
		if end := strings.IndexAny(after, "{}"); end >= 0 && after[end] == '}' && isPath(after[:end]) {
			parts = append(parts, lookup(after[:end]))
			text = after[end+1:]
		} else {
			parts = append(parts, "{")
			text = after
		}
	}
}

func isPath(text string) bool { return isName(strings.ReplaceAll(text, ".", "")) }

// fill fills the templates in a value. Text that is one reference keeps the type
// of what it names, and is nil if that was left out.
func (s scope) fill(v any) any {
	switch v := v.(type) {
	case agentcore.Object:
		return s.object(v)
	case []any:
		list := make([]any, len(v))
		for i, item := range v {
			list[i] = s.fill(item)
		}
		return list
	case string:
		if name := strings.Trim(v, "{}"); v == "{"+name+"}" && isPath(name) {
			return s.lookup(name)
		}
		return s.budget.Join(substitute(v, func(name string) string { return value.Text(s.lookup(name)) }), "")
	}
	return v
}

func (s scope) object(fields agentcore.Object) agentcore.Object {
	filled := agentcore.Object{}
	for key, field := range fields {
		if field = s.fill(field); field != nil {
			filled[key] = field
		}
	}
	return filled
}

// lookup pays for each use of a value, so that nothing over the budget is built from it.
func (s scope) lookup(name string) any {
	if s.budget.Err() != nil {
		return nil
	}
	if found, ok := value.At(s.names, name); ok && s.budget.Spend(found) {
		return found
	}
	return nil
}
