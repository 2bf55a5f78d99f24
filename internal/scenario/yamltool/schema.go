package yamltool

import (
	"math"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// schema is the part of JSON Schema that a tool's arguments may use.
type schema struct {
	Name        string   `yaml:"name,key"`
	Type        []string `yaml:"type,short"`
	Description string   `yaml:"description"`
	Format      string   `yaml:"format"`
	Enum        []string `yaml:"enum"`
	Minimum     *float64 `yaml:"minimum"`
	Maximum     *float64 `yaml:"maximum"`
	Default     any      `yaml:"default"`
	Items       *schema  `yaml:"items"`
	Properties  []schema `yaml:"properties"`
	Required    []string `yaml:"required"`
	// Closed is accepted because pasted schemas have it. Unknown arguments are always refused.
	Closed bool `yaml:"additionalProperties"`
}

var (
	types = map[string]agentcore.ParamType{
		"string": agentcore.TypeText, "integer": agentcore.TypeInteger, "number": agentcore.TypeNumber,
		"boolean": agentcore.TypeBoolean, "array": agentcore.TypeList, "object": agentcore.TypeObject,
	}
	formats = map[string]agentcore.ParamType{"date": agentcore.TypeDate, "time": agentcore.TypeTime, "email": agentcore.TypeEmail}
)

func (c *compiler) params(path string, s *schema) []agentcore.Param {
	if s == nil {
		return nil
	}
	if len(s.Type) > 0 && !slices.ContainsFunc(s.Type, func(name string) bool { return strings.EqualFold(name, "object") }) {
		c.fail(at(path, "type"), "what has properties has type: object, not %q", s.Type[0])
	}
	if max(len(s.Properties), len(s.Required)) > limits.Items {
		c.fail(path, "a tool can have at most %d arguments", limits.Items)
		return nil
	}
	var params []agentcore.Param
	var names []string
	for i, property := range s.Properties {
		here := at(at(path, "properties"), i)
		if !isName(property.Name) {
			c.fail(here, "name an argument in letters, digits, _ and -; got %q", property.Name)
		}
		param := c.param(here, property)
		param.Required = slices.Contains(s.Required, param.Name)
		params, names = append(params, param), append(names, param.Name)
	}
	for i, name := range s.Required {
		if !slices.Contains(names, name) {
			c.fail(at(at(path, "required"), i), "%q is not among the properties; %s", name, prose.Suggest(name, names))
		}
	}
	return params
}

func (c *compiler) param(path string, s schema) agentcore.Param {
	p := agentcore.Param{Name: s.Name, Type: c.paramType(path, s), Description: s.Description, Choices: s.Enum}
	numeric := p.Type == agentcore.TypeInteger || p.Type == agentcore.TypeNumber
	if s.Minimum != nil || s.Maximum != nil {
		p.Min, p.Max = -math.MaxFloat64, math.MaxFloat64
		if s.Minimum != nil {
			p.Min = *s.Minimum
		}
		if s.Maximum != nil {
			p.Max = *s.Maximum
		}
		if !numeric || p.Min >= p.Max {
			c.fail(path, "minimum and maximum go with a number, and the minimum must be the smaller")
		}
	}
	for _, choice := range s.Enum {
		if _, isNumber := value.Number(choice); p.Type != agentcore.TypeText && (!numeric || !isNumber) {
			c.fail(at(path, "enum"), "enum lists text for a string, or numbers for a number")
		}
	}
	if s.Items != nil {
		if p.Items = new(c.param(at(path, "items"), *s.Items)); p.Type != agentcore.TypeList {
			c.fail(at(path, "items"), "items belongs to type: array")
		}
	}
	if len(s.Properties)+len(s.Required) > 0 {
		p.Fields = c.params(path, &s)
	}
	if s.Default != nil {
		p.Description = strings.TrimSpace(p.Description + " " + value.JSON(s.Default) + " if left out.")
		if err := (agentcore.ToolSpec{Params: []agentcore.Param{p}}).Check(agentcore.Object{p.Name: s.Default}); err != nil {
			c.fail(at(path, "default"), "the default does not fit: %v", err)
		}
	}
	return p
}

func (c *compiler) paramType(path string, s schema) agentcore.ParamType {
	var kinds []agentcore.ParamType
	for _, name := range s.Type {
		if kind, known := types[strings.ToLower(name)]; known {
			kinds = append(kinds, kind)
		} else if name != "null" && name != "" {
			c.fail(at(path, "type"), "there is no type %q; %s", name, prose.Suggest(name, value.Keys(types)))
		}
	}
	switch {
	case s.Format != "" && (formats[s.Format] == "" || len(kinds) > 0 && kinds[0] != agentcore.TypeText):
		c.fail(at(path, "format"), "format goes with a string, and is date, time or email; got %q", s.Format)
	case s.Format != "":
		return formats[s.Format]
	case len(kinds) == 1:
		return kinds[0]
	case len(s.Enum) > 0:
		return agentcore.TypeText
	case len(s.Properties) > 0:
		return agentcore.TypeObject
	}
	return agentcore.TypeAny
}
