package authoring

import (
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/condition"
	"github.com/agentpad/agentpad/internal/data/lists"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/data/yamldoc"
	"github.com/agentpad/agentpad/internal/scenario/yamltool"
)

// typeNames has what BFCL, Python, Java and Gemini call JSON Schema's types. Any other name allows any value.
var typeNames = map[string]string{
	"string":  "string str char text",
	"integer": "integer int long short byte bigint int32 int64",
	"number":  "number float double decimal",
	"boolean": "boolean bool",
	"array":   "array list tuple set arraylist queue stack",
	"object":  "object dict map hashmap hashtable",
	"null":    "null none nonetype",
}

// The keywords that hold schemas: one, a list of them, or several under names.
const (
	oneSchema    = "items additionalItems additionalProperties propertyNames not if then else"
	schemaList   = "anyOf oneOf allOf prefixItems"
	namedSchemas = "properties patternProperties $defs definitions"
	// leftOut tell a model nothing.
	leftOut = "name title $schema $id $comment discriminator propertyOrdering optional strict"
)

func isAmong(word, words string) bool { return slices.Contains(strings.Fields(words), word) }

// pastedParameters rewrites a pasted schema as one that loads. A keyword that is unknown, or that
// makes no sense where it stands, goes into the description, where a model still reads it.
func pastedParameters(n *yaml.Node) (mapping, []agentcore.Param) {
	root, isSchema := pastedSchema(withProperties(n)).(*schemaDraft)
	if !isSchema {
		return nil, nil
	}
	root.drop("description")
	root.renameArguments()
	// Each round mends what the last one could not see.
	const mostRounds = 6
	var params []agentcore.Param
	for range mostRounds {
		var d yamltool.Declaration
		if _, err := yamldoc.Decode("pasted", []byte(inline(mapping{{"parameters", root.written()}}, true, true)), &d); err != nil {
			break
		}
		mended := false
		tool := yamltool.Compile(d, "tool", yamltool.Setting{Report: func(f condition.Finding) {
			if path, within := strings.CutPrefix(f.Path, "tool.parameters."); within && f.Kind == condition.Wrong && root.mend(strings.Split(path, ".")) {
				mended = true
			}
		}})
		if params = tool.Spec().Params; !mended {
			break
		}
	}
	return root.written(), params
}

// withProperties mends parameters that are only a list of properties, or a mapping of them with no schema round it.
func withProperties(n *yaml.Node) *yaml.Node {
	text := func(v string) *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: v} }
	properties := n
	if n.Kind == yaml.SequenceNode {
		properties = &yaml.Node{Kind: yaml.MappingNode}
		for _, item := range items(n) {
			properties.Content = append(properties.Content, text(lookup(item, "name").Value), item)
		}
	} else if lookup(n, "type").Value != "" || slices.ContainsFunc(strings.Fields("properties required $ref $schema "+schemaList), func(key string) bool { return child(n, key) >= 0 }) {
		return n
	}
	return &yaml.Node{Kind: yaml.MappingNode, Content: []*yaml.Node{text("type"), text("object"), text("properties"), properties}}
}

// A schemaDraft is a schema that can still be changed. Its values may hold further drafts.
type schemaDraft struct{ keywords mapping }

// pastedSchema gives a *schemaDraft, or else true or false.
func pastedSchema(n *yaml.Node) any {
	s := &schemaDraft{}
	if truth, is := yamldoc.Value(n).(bool); n.Kind == yaml.ScalarNode && is {
		return truth
	} else if n.Kind == yaml.ScalarNode && !s.readType(n) {
		s.describe(pair{"type", n.Value})
	}
	known, _ := schemaAt([]string{Tools, "parameters"})["properties"].(agentcore.Object)
	spellings := yamldoc.Spellings{}
	spellings.Add(value.Keys(known)...)
	var unknown mapping
	for written, v := range entriesOf(n) {
		switch key := spellings.Of(written); {
		case v.Tag == "!!null" && key != "type", isAmong(key, leftOut), strings.HasPrefix(key, "x-"), s.has(key):
		case key == "type":
			if !s.readType(v) {
				unknown = append(unknown, pair{written, valueOf(v)})
			}
		case known[key] == nil || !s.read(key, v, known[key]):
			unknown = append(unknown, pair{written, valueOf(v)})
		}
	}
	for _, p := range unknown {
		s.describe(p)
	}
	s.gatherRequired(n)
	return s
}

// read takes in a keyword, and reports whether its value has the right form. allowed is the editor's schema for it.
func (s *schemaDraft) read(key string, n *yaml.Node, allowed any) bool {
	v := valueOf(n)
	_, isTruth := v.(bool)
	form, _ := allowed.(agentcore.Object)
	switch number, isNumber := value.Number(n.Value); {
	case isAmong(key, namedSchemas):
		named := mapping{}
		for name, child := range entriesOf(n) {
			if !slices.ContainsFunc(named, func(p pair) bool { return p.key == name }) {
				named = append(named, pair{name, pastedSchema(child)})
			}
		}
		if v = named; len(named) == 0 {
			return true
		}
	case isAmong(key, schemaList), key == "items" && n.Kind == yaml.SequenceNode:
		var list []any
		for _, child := range items(n) {
			list = append(list, pastedSchema(child))
		}
		if v = list; len(list) == 0 {
			return true
		}
	case isAmong(key, oneSchema):
		v = pastedSchema(n)
	case key == "required":
		return true // see gatherRequired
	case key == "enum" && len(n.Content) == 0:
		return n.Kind == yaml.SequenceNode
	case form["type"] == "number":
		if v = number; !isNumber {
			return false
		}
	case form["enum"] != nil && !isTruth:
		return false
	case isAmong(key, "description format pattern $ref"):
		if v = strings.TrimSpace(n.Value); n.Kind != yaml.ScalarNode {
			return false
		}
	case isAmong(key, "examples example") || key == "default" && v == "":
		return key == "default"
	}
	s.keywords = append(s.keywords, pair{key, v})
	return true
}

// readType takes in a name, a list of them, or Python's way with both: "List[str]", "int | None", "str, optional".
func (s *schemaDraft) readType(n *yaml.Node) (known bool) {
	var kinds []any
	for _, given := range texts(n) {
		given = strings.ToLower(strings.TrimSuffix(strings.TrimSuffix(given, "?"), ", optional"))
		if inner, is := strings.CutPrefix(given, "optional["); is {
			given = strings.TrimSuffix(inner, "]") + "|none"
		}
		given, _, _ = strings.Cut(given, "[")
		for name := range strings.SplitSeq(given, "|") {
			i := slices.IndexFunc(value.Keys(typeNames), func(kind string) bool { return isAmong(strings.TrimSpace(name), typeNames[kind]) })
			if i < 0 {
				return given == "any" || given == ""
			}
			kinds = append(kinds, value.Keys(typeNames)[i])
		}
	}
	if len(kinds) == 1 {
		s.keywords = append(s.keywords, pair{"type", kinds[0]})
	} else if len(kinds) > 1 {
		s.keywords = append(s.keywords, pair{"type", kinds})
	}
	return true
}

// gatherRequired also takes "required: true" on a property, as draft 3 and many people write it.
func (s *schemaDraft) gatherRequired(n *yaml.Node) {
	var names []string
	if list := lookup(n, "required"); list.Kind == yaml.SequenceNode {
		names = texts(list)
	}
	for name, property := range entriesOf(lookup(n, "properties")) {
		if lookup(property, "required").Value == "true" {
			names = append(names, name)
		}
	}
	if names = lists.Distinct(names); len(names) > 0 {
		s.keywords = append(s.keywords, pair{"required", value.List(names)})
	}
}

func (s *schemaDraft) index(key string) int {
	return slices.IndexFunc(s.keywords, func(p pair) bool { return p.key == key })
}

func (s *schemaDraft) has(key string) bool { return s.index(key) >= 0 }

func (s *schemaDraft) get(key string) any {
	if i := s.index(key); i >= 0 {
		return s.keywords[i].value
	}
	return nil
}

func (s *schemaDraft) drop(key string) {
	s.keywords = slices.DeleteFunc(s.keywords, func(p pair) bool { return p.key == key })
}

func (s *schemaDraft) describe(p pair) {
	if !s.has("description") {
		s.keywords = append(s.keywords, pair{"description", ""})
	}
	description := &s.keywords[s.index("description")].value
	*description = strings.TrimSpace(value.Text(*description) + " (" + p.key + ": " + inline(writtenValue(p.value), true, true) + ")")
}

// renameArguments gives arguments names that a template can refer to.
func (s *schemaDraft) renameArguments() {
	properties, _ := s.get("properties").(mapping)
	required, _ := s.get("required").([]any)
	for i, p := range properties {
		name := identifier(p.key)
		for name == "" || name != p.key && slices.ContainsFunc(properties, func(other pair) bool { return other.key == name }) {
			name += "_"
		}
		if j := slices.Index(required, any(p.key)); j >= 0 {
			required[j] = name
		}
		properties[i].key = name
	}
}

// mend sets aside the keyword at a mistake's path, such as "properties.2.default", and reports whether there was one.
func (s *schemaDraft) mend(path []string) bool {
	if len(path) == 0 {
		// A mistake with no keyword is in the bounds.
		least, most := s.mend([]string{"minimum"}), s.mend([]string{"maximum"})
		return least || most
	}
	key, rest := path[0], path[1:]
	v := s.get(key)
	if len(rest) > 0 {
		i, err := strconv.Atoi(rest[0])
		if named, is := v.(mapping); is && err == nil && i < len(named) {
			v, rest = named[i].value, rest[1:]
		} else if list, is := v.([]any); is && err == nil && i < len(list) && key != "required" {
			v, rest = list[i], rest[1:]
		}
	}
	if inner, is := v.(*schemaDraft); is && (inner.mend(rest) || len(path) > 1) {
		return true
	}
	list, _ := v.([]any)
	properties, _ := s.get("properties").(mapping)
	switch item, _ := s.get("items").(*schemaDraft); {
	case v == nil:
		return false
	case key == "required":
		s.keywords[s.index(key)].value = slices.DeleteFunc(list, func(name any) bool {
			return !slices.ContainsFunc(properties, func(p pair) bool { return p.key == name })
		})
		return true
	case key == "enum" && item != nil && !item.has("enum"):
		// BFCL writes the choices for a list's items on the list.
		item.keywords = append(item.keywords, pair{key, v})
	case key != "type":
		s.describe(pair{key, v})
	}
	s.drop(key)
	return true
}

func (s *schemaDraft) written() mapping { return writtenValue(s.keywords).(mapping) }

func writtenValue(v any) any {
	switch v := v.(type) {
	case *schemaDraft:
		return v.written()
	case mapping:
		m := mapping{}
		for _, p := range v {
			m = append(m, pair{p.key, writtenValue(p.value)})
		}
		return m
	case []any:
		list := []any{}
		for _, item := range v {
			list = append(list, writtenValue(item))
		}
		return list
	}
	return v
}
