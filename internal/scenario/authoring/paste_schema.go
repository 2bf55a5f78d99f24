package authoring

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/data/yamldoc"
)

// simplifier rewrites a JSON Schema with only the keywords that a declared tool
// enforces. The others go into the description, where a model still reads them.
type simplifier struct {
	root *yaml.Node
	seen int
}

// A schema can refer to itself, so past these bounds any value is allowed.
const deepestSchema, largestSchema = 5, 1000

// resolve follows a reference, and takes "X or null" for X.
func (s *simplifier) resolve(n *yaml.Node) *yaml.Node {
	for range deepestSchema {
		choices := slices.Concat(items(lookup(n, "anyOf")), items(lookup(n, "oneOf")), items(lookup(n, "allOf")))
		choices = slices.DeleteFunc(choices, func(choice *yaml.Node) bool { return lookup(choice, "type").Value == "null" })
		if path, local := strings.CutPrefix(lookup(n, "$ref").Value, "#/"); local {
			n = lookup(s.root, strings.Split(path, "/")...)
		} else if len(choices) == 1 {
			n = choices[0]
		}
	}
	return n
}

func (s *simplifier) simplify(outer *yaml.Node, depth int) mapping {
	if s.seen++; depth > deepestSchema || s.seen > largestSchema {
		return mapping{}
	}
	n := s.resolve(outer)
	m, kind := mapping{}, ""
	kinds := slices.DeleteFunc(items(lookup(n, "type")), func(k *yaml.Node) bool { return k.Value == "null" })
	if len(kinds) == 1 {
		kind = strings.ToLower(kinds[0].Value)
		m = append(m, pair{"type", kind})
	}
	numeric := kind == "integer" || kind == "number"
	description := lookup(outer, "description").Value
	if description == "" {
		description = lookup(n, "description").Value
	}
	for _, keyword := range strings.Fields("format enum const minimum maximum default exclusiveMinimum exclusiveMaximum multipleOf pattern minLength maxLength minItems maxItems") {
		v := yamldoc.Value(lookup(outer, keyword))
		if v == nil {
			v = yamldoc.Value(lookup(n, keyword))
		}
		switch list, isList := v.([]any); {
		case v == nil:
		case keyword == "enum" && isList && (kind == "string" || kind == "" || numeric):
			m = append(m, pair{keyword, slices.DeleteFunc(list, func(choice any) bool { return choice == nil })})
		case keyword == "format" && kind == "string" && (v == "date" || v == "email"),
			keyword == "default" && value.Text(v) != "",
			numeric && (keyword == "minimum" || keyword == "maximum"):
			m = append(m, pair{keyword, v})
		default:
			description += " (" + keyword + ": " + value.JSON(v) + ")"
		}
	}
	if description = strings.TrimSpace(description); description != "" && depth > 0 {
		m = append(m, pair{"description", description})
	}
	if item := lookup(n, "items"); kind == "array" && item.Kind == yaml.MappingNode {
		m = append(m, pair{"items", s.simplify(item, depth+1)})
	}
	names, required := arguments(n)
	if len(names) > 0 {
		properties := mapping{}
		for i, name := range names {
			properties = append(properties, pair{name, s.simplify(yamldoc.Resolved(lookup(n, "properties").Content[2*i+1]), depth+1)})
		}
		m = append(m, pair{"properties", properties})
	}
	if len(required) > 0 {
		m = append(m, pair{"required", anyList(required)})
	}
	return m
}

// arguments lists an object's properties in order, and those that it requires.
func arguments(n *yaml.Node) (names, required []string) {
	properties := lookup(n, "properties")
	for i := 0; properties.Kind == yaml.MappingNode && i < len(properties.Content); i += 2 {
		name := properties.Content[i].Value
		names = append(names, identifier(name))
		if slices.ContainsFunc(items(lookup(n, "required")), func(item *yaml.Node) bool { return item.Value == name }) {
			required = append(required, identifier(name))
		}
	}
	return names, required
}
