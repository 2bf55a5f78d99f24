package keywords

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

var typeNames = map[any]string{
	"string": "text", "integer": "a whole number", "number": "a number", "boolean": "true or false",
	"array": "a list", "object": "an object", "null": "null",
}

func typeWords(bound any) string {
	return strings.Join(each(types(bound), func(name any) string { return typeNames[name] }), " or ")
}

// Words says what fits a schema, as in "text, at most 80 characters long".
func Words(schema any) string {
	if schema == false {
		return "nothing"
	}
	s, _ := schema.(object)
	return cmp.Or(strings.Join(Phrases(s), ", "), "any value")
}

// Phrases says what each of a schema's keywords asks for.
func Phrases(s object) (phrases []string) {
	for _, r := range rules {
		// A list of values, or a format, says what the type would.
		_, formatted := formats[fmt.Sprint(s["format"])]
		said := r.keyword == "type" && (s["const"] != nil || s["enum"] != nil || formatted)
		if bound, given := s[r.keyword]; given && !said {
			phrases = append(phrases, r.words(bound))
		}
	}
	if ref, refers := s["$ref"].(string); refers {
		phrases = append(phrases, "shaped as "+nameOf(ref))
	}
	if first := list(s["prefixItems"]); len(first) > 0 {
		phrases = append(phrases, "starting with ("+strings.Join(each(first, Words), "; ")+")")
	} else if s["items"] != nil {
		phrases = append(phrases, "each item being "+Words(s["items"]))
	}
	if fields := fieldWords(s); fields != "" {
		phrases = append(phrases, "with ("+fields+")")
	}
	phrases = append(phrases, each(list(s["allOf"]), Words)...)
	if shapes := slices.Concat(list(s["anyOf"]), list(s["oneOf"])); len(shapes) > 0 {
		phrases = append(phrases, "either "+either(shapes))
	}
	if banned, given := s["not"]; given {
		phrases = append(phrases, "not "+Words(banned))
	}
	return phrases
}

func either(shapes []any) string { return strings.Join(each(shapes, Words), "; or ") }

func fieldWords(s object) string {
	properties, _ := s["properties"].(object)
	var fields []string
	for _, name := range list(s["required"]) {
		fields = append(fields, fmt.Sprint(name, ": ", Words(properties[fmt.Sprint(name)])))
	}
	for _, name := range slices.Sorted(maps.Keys(properties)) {
		if !slices.Contains(list(s["required"]), any(name)) && properties[name] != true {
			fields = append(fields, name+", optional: "+Words(properties[name]))
		}
	}
	if others, has := s["additionalProperties"].(object); has {
		fields = append(fields, "any other name: "+Words(others))
	}
	return strings.Join(fields, "; ")
}
