// Package keywords holds a value to the keywords of JSON Schema that a tool's parameters may
// use, and puts those keywords into words. Schemas and values are as encoding/json decodes them.
package keywords

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

type object = map[string]any

// A schema can refer to itself through unions, so the work on one call is bounded.
const mostSteps, deepest = 200_000, 300

// A Checker checks the arguments of one call.
type Checker struct {
	// Definitions are what "#/$defs/NAME" refers to.
	Definitions  object
	steps, depth int
	patterns     map[string]*regexp.Regexp
}

// Problem says what is wrong with the value at a path such as "guests[2].name", or is empty.
func (c *Checker) Problem(schema, v any, path string) string {
	problem := c.problem(schema, v, path)
	if c.steps > mostSteps {
		return path + " is too involved to check against its schema"
	}
	return problem
}

func (c *Checker) problem(schema, v any, path string) string {
	if c.steps++; c.depth > deepest {
		c.steps += mostSteps
	}
	if schema == false || c.steps > mostSteps {
		return path + " is not allowed"
	}
	c.depth++
	defer func() { c.depth-- }()
	s, _ := schema.(object)
	for _, r := range rules {
		if bound, given := s[r.keyword]; given && !r.holds(c, bound, v) {
			return fmt.Sprintf("%s must be %s, not %.80s", path, r.words(bound), asJSON(v))
		}
	}
	for _, inner := range []func(s object, v any, path string) string{c.items, c.fields, c.combined} {
		if problem := inner(s, v, path); problem != "" {
			return problem
		}
	}
	return ""
}

func (c *Checker) items(s object, v any, path string) string {
	first := list(s["prefixItems"])
	for i, item := range list(v) {
		schema := s["items"]
		if i < len(first) {
			schema = first[i]
		} else if schema == nil {
			break
		}
		if problem := c.problem(schema, item, fmt.Sprintf("%s[%d]", path, i)); problem != "" {
			return problem
		}
	}
	return ""
}

func (c *Checker) fields(s object, v any, path string) string {
	fields, isObject := v.(object)
	if !isObject {
		return ""
	}
	properties, _ := s["properties"].(object)
	patterned, _ := s["patternProperties"].(object)
	required := list(s["required"])
	for _, name := range required {
		if _, has := fields[fmt.Sprint(name)]; !has {
			return Field(path, fmt.Sprint(name)) + " is required"
		}
	}
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		var schemas []any
		if schema, declared := properties[name]; declared {
			schemas = append(schemas, schema)
		}
		for _, pattern := range slices.Sorted(maps.Keys(patterned)) {
			if c.matches(pattern, name) {
				schemas = append(schemas, patterned[pattern])
			}
		}
		if len(schemas) == 0 {
			schemas = append(schemas, s["additionalProperties"])
		}
		// As everywhere, a null stands for a field that is left out.
		if fields[name] == nil && !slices.Contains(required, any(name)) {
			continue
		}
		if problem := c.problem(s["propertyNames"], name, "the name of "+Field(path, name)); problem != "" {
			return problem
		}
		for _, schema := range schemas {
			if problem := c.problem(schema, fields[name], Field(path, name)); problem != "" {
				return problem
			}
		}
	}
	return ""
}

// Whole is the path of all of a call's arguments together.
const Whole = "the arguments"

// Field is the path of an object's field.
func Field(path, name string) string {
	if path == Whole {
		return name
	}
	return path + "." + name
}

func (c *Checker) combined(s object, v any, path string) string {
	all := slices.Clone(list(s["allOf"]))
	if ref, refers := s["$ref"].(string); refers {
		all = append(all, c.Definitions[nameOf(ref)])
	}
	if test, given := s["if"]; given && c.problem(test, v, path) == "" {
		all = append(all, s["then"])
	} else if given {
		all = append(all, s["else"])
	}
	for _, schema := range all {
		if problem := c.problem(schema, v, path); problem != "" {
			return problem
		}
	}
	if banned, given := s["not"]; given && c.problem(banned, v, path) == "" {
		return fmt.Sprintf("%s must not be %s", path, Words(banned))
	}
	for _, keyword := range []string{"anyOf", "oneOf"} {
		shapes := list(s[keyword])
		var problems []string
		for _, shape := range shapes {
			if problem := c.problem(shape, v, path); problem != "" {
				problems = append(problems, problem)
			} else if keyword == "anyOf" {
				break
			}
		}
		switch fitting := len(shapes) - len(problems); {
		case len(shapes) > 0 && fitting == 0:
			return fmt.Sprintf("%s must fit one of %d shapes (%.600s)", path, len(shapes), strings.Join(problems, "; or "))
		case keyword == "oneOf" && fitting > 1:
			return fmt.Sprintf("%s must fit only one shape, and fits %d: %s", path, fitting, either(shapes))
		}
	}
	return ""
}

func nameOf(ref string) string { return strings.TrimPrefix(ref, "#/$defs/") }

// matches is true for a pattern that Go cannot compile, such as one that looks ahead.
func (c *Checker) matches(pattern, text string) bool {
	compiled, known := c.patterns[pattern]
	if !known {
		if c.patterns == nil {
			c.patterns = map[string]*regexp.Regexp{}
		}
		compiled, _ = regexp.Compile(unicodeEscape().ReplaceAllString(pattern, `\x{$1}`))
		c.patterns[pattern] = compiled
	}
	return compiled == nil || compiled.MatchString(text)
}

// A rule is a keyword that is about one value, and not its parts.
type rule struct {
	keyword string
	holds   func(c *Checker, bound, v any) bool
	// words completes "must be".
	words func(bound any) string
}

var rules = []rule{
	{"type", hasType, typeWords},
	{"const", func(_ *Checker, bound, v any) bool { return asJSON(bound) == asJSON(v) }, asJSON},
	{"enum", isAmong, func(bound any) string { return "one of " + strings.Join(each(list(bound), asJSON), ", ") }},
	{"format", hasFormat, formatWords},
	{"pattern", func(c *Checker, bound, v any) bool {
		text, isText := v.(string)
		return !isText || c.matches(fmt.Sprint(bound), text)
	}, func(bound any) string { return fmt.Sprint("matched by ", bound) }},
	{"uniqueItems", func(_ *Checker, bound, v any) bool {
		return bound != true || len(slices.Compact(slices.Sorted(slices.Values(each(list(v), asJSON))))) == len(list(v))
	}, func(any) string { return "free of repeats" }},
	limit("minimum", "at least %s", number, atLeast), limit("maximum", "at most %s", number, atMost),
	limit("exclusiveMinimum", "over %s", number, func(n, bound float64) bool { return n > bound }),
	limit("exclusiveMaximum", "under %s", number, func(n, bound float64) bool { return n < bound }),
	// 0.3 is a multiple of 0.1, which a float64 only nearly knows.
	limit("multipleOf", "a multiple of %s", number, func(n, bound float64) bool { return math.Abs(n/bound-math.Round(n/bound)) < 1e-6 }),
	limit("minLength", "at least %s character(s) long", length, atLeast), limit("maxLength", "at most %s character(s) long", length, atMost),
	limit("minItems", "at least %s item(s) long", size[[]any], atLeast), limit("maxItems", "at most %s item(s) long", size[[]any], atMost),
	limit("minProperties", "made of at least %s field(s)", size[object], atLeast), limit("maxProperties", "made of at most %s field(s)", size[object], atMost),
}

func atLeast(n, bound float64) bool { return n >= bound }
func atMost(n, bound float64) bool  { return n <= bound }

// limit is a rule about a measure. It holds for the values that have no such measure.
func limit(keyword, words string, measure func(any) (float64, bool), within func(n, bound float64) bool) rule {
	holds := func(_ *Checker, bound, v any) bool {
		n, measured := measure(v)
		b, _ := number(bound)
		return !measured || within(n, b)
	}
	return rule{keyword, holds, func(bound any) string {
		plural := "s"
		if bound == 1.0 {
			plural = ""
		}
		return strings.Replace(fmt.Sprintf(words, asJSON(bound)), "(s)", plural, 1)
	}}
}

func number(v any) (float64, bool) {
	n, is := v.(float64)
	return n, is
}

func length(v any) (float64, bool) {
	text, is := v.(string)
	return float64(utf8.RuneCountInString(text)), is
}

func size[T []any | object](v any) (float64, bool) {
	collection, is := v.(T)
	return float64(len(collection)), is
}

func isAmong(_ *Checker, bound, v any) bool {
	return slices.Contains(each(list(bound), asJSON), asJSON(v))
}

func hasType(_ *Checker, bound, v any) bool {
	var kind any = "null"
	switch v := v.(type) {
	case string:
		kind = "string"
	case bool:
		kind = "boolean"
	case []any:
		kind = "array"
	case object:
		kind = "object"
	case float64:
		if kind = "number"; v == math.Trunc(v) && slices.Contains(types(bound), "integer") {
			return true
		}
	}
	return slices.Contains(types(bound), kind)
}

// types lists the value of the keyword "type", which may be one name or several.
func types(bound any) []any {
	if name, isOne := bound.(string); isOne {
		return []any{name}
	}
	return list(bound)
}

func list(v any) []any {
	items, _ := v.([]any)
	return items
}

func each(items []any, text func(any) string) []string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = text(item)
	}
	return texts
}

func asJSON(v any) string {
	encoded, _ := json.Marshal(v) // what was decoded always encodes
	return string(encoded)
}
