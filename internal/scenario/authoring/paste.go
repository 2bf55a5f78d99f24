package authoring

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/data/yamldoc"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/scenario/toolset"
	"github.com/agentpad/agentpad/internal/scenario/valid"
	"github.com/agentpad/agentpad/scenarios"
)

// AddTools adds pasted OpenAI, Anthropic, MCP, Gemini, Bedrock or BFCL tool definitions to a draft. What a tool does is
// guessed from its name, for the author to correct. Version 1 has no reader, so there each gets a skill.
// A draft that loaded still does: a paste that would break it is refused.
func AddTools(text, pasted string) (string, error) {
	tools, err := pastedTools(pasted)
	if err != nil {
		return "", err
	}
	// A draft's own mistakes would hide those of the tools, which are then tried in an empty one.
	trial := text
	if loads(text) != nil {
		trial = fmt.Sprintf("version: %d\ntoday: 2025-01-01\nrequest: Go.\ngoals: [Go]\ntools: []\n", min(max(outlineOf(text).Version, 1), 2))
	}
	if _, err := withTools(text, tools); err != nil {
		return "", err
	}
	if tryTools(trial, tools) != nil {
		for i := range tools {
			if tools[i].plain = tryTools(trial, tools[i:i+1]) != nil; !tools[i].plain {
				continue
			}
			if err := tryTools(trial, tools[i:i+1]); err != nil {
				return "", fmt.Errorf("%s cannot be added: %w", tools[i].name, err)
			}
		}
		if err := tryTools(trial, tools); err != nil {
			return "", fmt.Errorf("these tools cannot be added together: %w", err)
		}
	}
	return withTools(text, tools)
}

// loads gives a draft's first mistake without its place, which nobody can see.
func loads(text string) error {
	_, err := scenarios.Load(draftName, []byte(text))
	var mistakes *yamldoc.Error
	if errors.As(err, &mistakes) {
		return errors.New(mistakes.Mistakes[0].Message)
	}
	return err
}

func tryTools(text string, tools []pastedTool) error {
	text, err := withTools(text, tools)
	if err != nil {
		return err
	}
	return loads(text)
}

func withTools(text string, tools []pastedTool) (string, error) {
	d := open(text)
	o := outlineOf(text)
	have := valid.ToolNames(slices.DeleteFunc(o.tools(), toolset.Replaceable))
	d.makeRoomForTools(o.Version)
	for _, t := range tools {
		if slices.Contains(have, t.name) {
			return "", fmt.Errorf("the scenario already has a tool %s; remove or rename one of them", t.name)
		}
		have = append(have, t.name)
		behaviour, collection := t.behaviour()
		d.add(slices.Concat(t.heading, behaviour), atEnd, "tools")
		if o.Version < 2 && !t.plain {
			d.add(t.skill(), atEnd, "skills")
		}
		if collection != "" && lookup(d.top, "world", collection).Line == 0 {
			d.set([]any{}, "world", collection)
		}
	}
	return d.result()
}

func pastedTools(pasted string) ([]pastedTool, error) {
	doc, err := yamldoc.Parse("pasted", []byte(asOneDocument(pasted)))
	if err == nil {
		err = doc.Err()
	}
	if err != nil {
		return nil, err
	}
	top, _ := doc.Tree()
	var tools []pastedTool
	first := map[string]*yaml.Node{}
	for _, definition := range definitions(top) {
		// Each line of a benchmark's file repeats the tools that it shares with others.
		name := lookup(definition, "name").Value
		if before, again := first[name]; again && value.JSON(yamldoc.Value(before)) == value.JSON(yamldoc.Value(definition)) {
			continue
		} else if again {
			return nil, fmt.Errorf("two different tools here are named %s; remove or rename one of them", name)
		}
		if first[name] = definition; len(first) > limits.PastedTools {
			continue
		}
		t, err := pastedFrom(definition)
		if err != nil {
			return nil, err
		}
		tools = append(tools, t)
	}
	if len(tools) == 0 {
		return nil, errors.New(`there is no tool here; paste definitions that each have a "name", and "parameters" or "inputSchema", or a JSON Schema with a "title"`)
	}
	if len(first) > limits.PastedTools {
		return nil, fmt.Errorf("there are %d tools here; paste at most %d at a time", len(first), limits.PastedTools)
	}
	return tools, nil
}

// asOneDocument takes off a code fence, and makes a list of JSON values that follow one another, as in JSON Lines.
func asOneDocument(pasted string) string {
	text := strings.TrimSpace(strings.TrimPrefix(pasted, "\ufeff"))
	if fenced, is := strings.CutPrefix(text, "```"); is {
		text = strings.TrimLeftFunc(strings.TrimSuffix(fenced, "```"), unicode.IsLetter)
		pasted = text
	}
	var values []string
	for rest := strings.TrimSpace(text); rest != "" && len(text) <= limits.FileBytes; rest = strings.TrimLeft(rest, ", \t\r\n") {
		var v json.RawMessage
		switch err := json.NewDecoder(strings.NewReader(rest)).Decode(&v); {
		case err != nil && len(values) == 0 || err == nil && v[0] != '{' && v[0] != '[':
			return pasted
		case err != nil:
			// The broken value goes in too, so that its own mistake is the one reported.
			v = []byte(rest)
		}
		gap := rest[len(v):]
		gap = gap[:len(gap)-len(strings.TrimLeft(gap, ", \t\r\n"))]
		values, rest = append(values, string(v)+","+strings.Repeat("\n", strings.Count(gap, "\n"))), rest[len(v):]
	}
	if len(values) == 0 || len(values) == 1 && !strings.HasSuffix(text, ",") {
		return pasted
	}
	return "[" + strings.Join(values, "") + "]"
}

// makeRoomForTools gives the draft a list of tools that a declaration can join.
func (d *draft) makeRoomForTools(version int) {
	if lookup(d.top, Tools).Line == 0 { // with no tools key, a scenario has all the built-in tools
		d.set(value.List(slices.DeleteFunc(valid.ToolNames(toolset.All(version)), func(name string) bool { return strings.Contains(name, ".") })), Tools)
	}
	d.oneItemPerLine(Tools)
}

// oneItemPerLine rewrites a top-level [a, b] as a block list, so that long items can be added.
func (d *draft) oneItemPerLine(key string) {
	if n := lookup(d.top, key); d.err == nil && n.Kind == yaml.SequenceNode && isFlow(n) && !isFlow(d.top) && n.Line == lookup(d.top, key, "0").Line {
		lines, from, to := "", d.start(n), d.end(n)
		for _, item := range n.Content {
			lines += "\n" + strings.Repeat(" ", d.column(d.start(d.top))) + "  - " + d.text[d.startWithAnchor(item):d.end(item)]
		}
		if !strings.Contains(d.text[from:to], "\n") {
			d.splice(len(strings.TrimRight(d.text[:from], " ")), d.lineEnd(to), d.text[to:d.lineEnd(to)]+lines)
		}
	}
}

// definitions finds the tools in a list, a request, a reply to tools/list, or a lone definition.
func definitions(n *yaml.Node) []*yaml.Node {
	var found []*yaml.Node
	for _, item := range items(n) {
		before := len(found)
		if item.Kind == yaml.SequenceNode {
			found = append(found, definitions(item)...)
		}
		for _, wrapper := range []string{"result", "tools", "functions", "function", "functionDeclarations", "toolConfig", "toolSpec"} {
			if inner := lookup(item, wrapper); len(inner.Content) > 0 {
				found = append(found, definitions(inner)...)
			}
		}
		if len(found) == before && lookup(item, "name").Value != "" {
			found = append(found, item)
		} else if schema := withRootResolved(item); len(found) == before && lookup(schema, "title").Value != "" && lookup(schema, "properties").Kind == yaml.MappingNode {
			found = append(found, titledSchema(schema))
		}
	}
	return found
}

// titledSchema makes a definition of a bare JSON Schema, such as Pydantic's model_json_schema(). Its title names the tool.
func titledSchema(schema *yaml.Node) *yaml.Node {
	key := func(name string) *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: name} }
	return &yaml.Node{Kind: yaml.MappingNode, Tag: "!!map", Content: []*yaml.Node{
		key("name"), lookup(schema, "title"), key("description"), lookup(schema, "description"), key("parameters"), schema,
	}}
}

// withRootResolved follows a schema that is only a $ref to one of its own $defs, as Pydantic writes a model that holds itself.
func withRootResolved(schema *yaml.Node) *yaml.Node {
	path, isLocal := strings.CutPrefix(lookup(schema, "$ref").Value, "#/")
	root := lookup(schema, strings.Split(path, "/")...)
	if !isLocal || root.Kind != yaml.MappingNode {
		return schema
	}
	resolved := *root
	resolved.Content = slices.Clone(root.Content)
	for i := 1; i < len(schema.Content); i += 2 {
		if key := schema.Content[i-1]; key.Value != "$ref" && child(root, key.Value) < 0 {
			resolved.Content = append(resolved.Content, key, schema.Content[i])
		}
	}
	return &resolved
}

type pastedTool struct {
	name           string
	words          []string
	heading        mapping
	args, required []string
	// plain gives up guessing what the tool does, because the guess did not load.
	plain bool
}

func pastedFrom(n *yaml.Node) (pastedTool, error) {
	given := lookup(n, "name").Value
	family, method, dotted := strings.Cut(given, ".")
	if !dotted {
		family, method = "app", given
	}
	t := pastedTool{name: identifier(family) + "." + identifier(method), words: words(method)}
	if len(t.words) == 0 || family == "" {
		return t, fmt.Errorf("%q cannot name a tool; use letters, digits and underscores", given)
	}
	t.heading = mapping{{"name", t.name}, {"description", cmp.Or(strings.TrimSpace(lookup(n, "description").Value), strings.Join(t.words, " "))}}
	var params []agentcore.Param
	var schema mapping
	for _, root := range []*yaml.Node{lookup(n, "inputSchema", "json"), lookup(n, "inputSchema"), lookup(n, "parametersJsonSchema"), lookup(n, "parameters")} {
		if root.Kind == yaml.ScalarNode && root.Value != "" {
			twice := open(root.Value) // a schema that was encoded twice
			if root = twice.top; twice.err != nil || root.Kind != yaml.MappingNode {
				return t, fmt.Errorf("the parameters of %s are text, and not a JSON Schema", given)
			}
		}
		if len(root.Content) > 0 && schema == nil {
			schema, params = pastedParameters(root)
		}
	}
	for _, p := range params {
		if t.args = append(t.args, p.Name); p.Required {
			t.required = append(t.required, p.Name)
		}
	}
	if len(params) > 0 {
		t.heading = append(t.heading, pair{"parameters", schema})
	}
	return t, nil
}

func identifier(text string) string {
	return strings.Map(func(r rune) rune {
		if r < unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-') {
			return r
		}
		return '_'
	}, text)
}

// words splits get_order and getOrder alike.
func words(name string) []string {
	var spaced strings.Builder
	last := ' '
	for _, r := range identifier(name) {
		if unicode.IsUpper(r) && unicode.IsLower(last) {
			spaced.WriteByte('_')
		}
		spaced.WriteRune(unicode.ToLower(r))
		last = r
	}
	return strings.FieldsFunc(spaced.String(), func(r rune) bool { return r == '_' || r == '-' })
}

var actions = map[string]string{
	"find": "find", "list": "find", "search": "find", "get": "get", "read": "get", "fetch": "get",
	"create": "insert", "add": "insert", "book": "insert", "send": "insert",
	"update": "update", "edit": "update", "delete": "delete", "remove": "delete", "cancel": "delete",
}

// behaviour guesses from a name such as list_orders. Any other tool gives a fixed reply.
func (t pastedTool) behaviour() (behaviour mapping, collection string) {
	action, noun := actions[t.words[0]], t.words[len(t.words)-1]
	collection = strings.TrimSuffix(noun, "s") + "s"
	id := slices.IndexFunc(t.args, func(arg string) bool { return slices.Contains(words(arg), "id") })
	var others []string
	for i, arg := range t.args {
		if i != id && arg != "id" {
			others = append(others, arg)
		}
	}
	switch {
	case t.plain:
		t.required = nil
	case len(t.words) == 1:
	case action == "insert":
		return mapping{{action, collection}}, collection
	case action == "find":
		// Optional arguments are mostly paging and sorting, which are not fields.
		return mapping{{action, collection}, {"where", references(t.required)}}, collection
	case action == "update" && id >= 0 && len(others) > 0:
		return mapping{{action, collection}, {"where", mapping{{"id", "{" + t.args[id] + "}"}}}, {"set", references(others)}}, collection
	case (action == "get" || action == "delete") && id >= 0:
		return mapping{{action, collection}, {"where", mapping{{"id", "{" + t.args[id] + "}"}}}}, collection
	}
	return mapping{{"replies", []any{mapping{{"result", append(references(t.required), pair{"reply_text", "Write the reply here."})}}}}}, ""
}

// skill takes each required argument from the goal, in quotation marks, or else from a note.
func (t pastedTool) skill() mapping {
	phrase := strings.Join(t.words, " ")
	with, slots := mapping{}, ""
	for _, arg := range t.required {
		slot := strings.Join(words(arg), "_")
		with, slots = append(with, pair{arg, "{" + slot + "}"}), slots+" [{"+slot+":quoted}]"
	}
	return mapping{{"phrases", []any{phrase + slots}}, {"example", phrase}, {"call", t.name}, {"with", with}}
}

func references(args []string) mapping {
	m := mapping{}
	for _, arg := range args {
		m = append(m, pair{arg, "{" + arg + "}"})
	}
	return m
}
