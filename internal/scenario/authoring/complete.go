package authoring

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/agentcore/planner"
	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/data/yamldoc"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/scenario/agents"
	"github.com/agentpad/agentpad/internal/scenario/toolset"
	"github.com/agentpad/agentpad/internal/scenario/valid"
	"github.com/agentpad/agentpad/mocktools"
	"github.com/agentpad/agentpad/scenarios"
)

// Completions are what may stand in place of Typed, the text just before the caret.
type Completions struct {
	Typed   string   `json:"typed"`
	Options []Option `json:"options"`
}

// Option is one completion. Kind is key, argument, field, collection, tool, goal or value.
type Option struct {
	Label  string `json:"label"`
	Insert string `json:"insert"`
	Kind   string `json:"kind"`
	Detail string `json:"detail,omitempty"`
}

// Complete lists what fits at a byte offset, those that start with what is typed
// first. The draft need not parse.
func Complete(text string, offset int) Completions {
	if offset < 0 || offset > len(text) || len(text) > limits.FileBytes {
		return Completions{}
	}
	c := completer{cursor: locate(text[:offset])}
	source, inCode := c.codeBefore(text[:offset])
	if c.inFreeText && !inCode {
		return Completions{}
	}
	if c.outline = outlineOf(text); inCode {
		c.offerInCode(source)
		return Completions{c.typed, c.best}
	}
	c.quoted = strings.ContainsAny(text[max(0, offset-len(c.typed)-1):offset-len(c.typed)], `"'`)
	c.doubleQuoted = strings.HasSuffix(text[:offset-len(c.typed)], `"`)
	path := c.path()
	if depth := conditionDepth(path); depth >= 0 && c.top().key != "" && (c.afterKey || !c.top().flow) {
		c.offerInCondition(path, depth)
	} else if depth < 0 {
		c.offerValues(path)
	}
	if f := c.top(); !c.afterKey && (!f.flow || !f.list) {
		c.offerKeys(path)
	}
	return Completions{c.typed, append(c.best, c.others...)}
}

type completer struct {
	// agent is set in an agent's code, which stands in no scenario's text.
	agent *agentcore.Context
	*cursor
	outline
	quoted, doubleQuoted bool
	best, others         []Option
}

func (c *completer) offer(kind, label, detail string, isKey bool) {
	o := Option{Label: label, Insert: inline(label, c.top().flow, false), Kind: kind, Detail: detail}
	switch _, given := c.top().values[label]; {
	case isKey && given && c.top().key == "":
		return
	case c.doubleQuoted:
		o.Insert = strings.ReplaceAll(label, `"`, `\"`)
	case c.quoted:
		o.Insert = strings.ReplaceAll(label, "'", "''")
	case isKey:
		o.Insert += ": "
	}
	if at := strings.Index(strings.ToLower(label), strings.ToLower(c.typed)); at == 0 {
		c.best = append(c.best, o)
	} else if at > 0 {
		c.others = append(c.others, o)
	}
}

// offerNumber leaves out the quotation marks that would make it text.
func (c *completer) offerNumber(label, detail string) {
	if strings.HasPrefix(label, c.typed) {
		c.best = append(c.best, Option{Label: label, Insert: label, Kind: "value", Detail: detail})
	}
}

func (c *completer) offerAll(kind string, labels []string, isKey bool) {
	for _, label := range labels {
		c.offer(kind, label, "", isKey)
	}
}

func (c *completer) collections() []string {
	return append(c.ownCollections(), c.builtInCollections()...)
}

func (c *completer) offerKeys(path []string) {
	properties, _ := schemaAt(path)["properties"].(agentcore.Object)
	c.offerAll("key", slices.DeleteFunc(value.Keys(properties), func(key string) bool {
		return (key == "examples" || key == "patches" || key == "instructions" || key == "code" && !slices.Contains(path, "refuse")) && c.Version == 1 || conditionDepth(path) > 0 && c.lacksTest(path, key)
	}), true)
	if len(path) == 0 {
		return
	}
	path = withinConversation(path)
	first, last := yamldoc.Fold(path[0]), yamldoc.Fold(path[len(path)-1])
	tool, collection := c.enclosingValue("call", "called", "never"), c.enclosingValue("world", "cites", "in", "find", "search", "get", "insert", "update", "delete")
	switch {
	case first == "world" && len(path) == 1:
		c.offerAll("collection", c.collections(), true)
	case first == "world" && len(path) == 2:
		c.offerAll("field", c.fields(path[1]), true)
	case last == "with" || last == "where" && first == "checks" && tool != "":
		for _, t := range c.tools() {
			for _, param := range t.Spec().Params {
				if agentcore.Covers(tool, t.Spec().Name) {
					c.offer("argument", param.Name, param.Description, true)
				}
			}
		}
	case conditionDepth(path) == 0:
		c.offerAll("field", c.testedNames(path), true)
	case collection != "" && last == "set":
		c.offerAll("field", c.fields(collection), true)
	}
}

func (c *completer) offerValues(path []string) {
	if len(path) == 0 {
		return
	}
	path = withinConversation(path)
	if len(path) > 1 && yamldoc.Fold(path[0]) == "agents" {
		path = path[1:] // an agent's tools and goals are written as the scenario's are
	}
	first, last := yamldoc.Fold(path[0]), yamldoc.Fold(path[len(path)-1])
	is := func(section string, keys ...string) bool { return first == section && slices.Contains(keys, last) }
	switch {
	case is("version", "version"):
		c.offerNumber("2", "The planner reads people's own words.")
		c.offerNumber("1", "The planner needs a skill's phrase for each goal.")
	case is("tools", "tools"):
		c.offerTools(append(toolset.Nameable(c.Version), agents.Sketches(c.Agents)...), true)
	case is("skills", "call"), is("history", "call", "history"):
		c.offerTools(c.tools(), false)
	case is("checks", "called", "before", "never", "settledby"), is("faults", "tool"), is("user", "after", "approve", "deny"),
		is("rules", "approve"), is("rules", "tool"):
		c.offerTools(c.tools(), true)
	case is("goals", "goals"), is("pad", "remaininggoals"), is("skills", "expand", "onempty", "onerror"), is("hears", "add"):
		c.offerAll("goal", c.vocabulary(), false)
	case is("checks", "world", "cites"), is("tools", "find", "search", "get", "insert", "update", "delete", "in"):
		c.offerAll("collection", c.collections(), false)
	case is("checks", "told", "remembered", "field"), is("tools", "fields", "sort"):
		c.offerAll("field", c.fields(c.enclosingValue("world", "find", "search", "get", "insert", "update", "delete")), false)
	case is("faults", "kind"):
		c.offerAll("value", mocktools.FaultKinds(), false)
	case is("rules", "compaction"):
		c.offerAll("value", []string{agentcore.CutDrop, agentcore.CutClear, agentcore.CutSummarise}, false)
	case is("faults", "times"):
		c.offer("value", "always", "", false)
	case is("tools", "type"):
		c.offerAll("value", []string{"string", "integer", "number", "boolean", "array", "object"}, false)
	case is("tools", "format"):
		c.offerAll("value", strings.Fields(formats+" date-time duration uri uuid hostname ipv4 ipv6"), false)
	case schemaAt(path)["enum"] != nil:
		c.offerAll("value", []string{"on", "off"}, false)
	}
}

func (c *completer) offerTools(tools []agentcore.Tool, families bool) {
	described := map[string]string{}
	for _, tool := range tools {
		described[tool.Spec().Name] = tool.Spec().Description
	}
	for _, name := range valid.ToolNames(tools) {
		if detail, isTool := described[name]; isTool || families {
			c.offer("tool", name, detail, false)
		}
	}
}

// sharedPlanner has the shared skills and no others.
var sharedPlanner = busy.OnceValue(func() *planner.Planner {
	s, err := scenarios.Load(draftName, []byte("{version: 1, today: 2025-01-01, request: R, pad: {remaining_goals: G}}"))
	if err != nil {
		panic(err) // the text is fixed, and tested
	}
	return s.Planner()
})

// vocabulary lists the examples of the draft's skills and tools, and then of the shared skills.
func (o outline) vocabulary() []string {
	var goals []string
	for _, skill := range o.Skills {
		if skill.Example == "" && len(skill.Phrases) > 0 {
			skill.Example = skill.Phrases[0]
		}
		goals = append(goals, skill.Example)
	}
	for _, tool := range o.Tools {
		goals = append(goals, tool.Examples...)
	}
	return distinct(append(goals, sharedPlanner().Vocabulary(agentcore.State{}.Context(o.tools()).Tools)...))
}

var schema = busy.OnceValue(scenarios.Schema)

// schemaAt returns the schema of what a path of keys leads to, or of its items.
func schemaAt(path []string) agentcore.Object {
	shape := itemSchema(schema()["allOf"].([]any)[0])
	for _, key := range path {
		properties, _ := shape["properties"].(agentcore.Object)
		next := shape["additionalProperties"]
		for name, property := range properties {
			if yamldoc.Fold(name) == yamldoc.Fold(key) {
				next = property
			}
		}
		// These list schemas as properties does, but under no names.
		if shape = itemSchema(next); isAmong(key, schemaList) {
			shape = itemSchema(shape["additionalProperties"])
		}
	}
	return shape
}

func itemSchema(v any) agentcore.Object {
	shape, _ := v.(agentcore.Object)
	if forms, isList := shape["anyOf"].([]any); isList {
		return itemSchema(forms[1]) // the form with no brackets
	}
	if ref, refers := shape["$ref"].(string); refers {
		return itemSchema(schema()["definitions"].(agentcore.Object)[strings.TrimPrefix(ref, "#/definitions/")])
	}
	return shape
}

// withinConversation leaves off the start of a path into a later conversation, whose keys are like the scenario's own.
func withinConversation(path []string) []string {
	if len(path) > 1 && yamldoc.Fold(path[0]) == "conversations" {
		return path[1:]
	}
	return path
}
