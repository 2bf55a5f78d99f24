package authoring

import (
	"cmp"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/scenario/toolset"
	"github.com/agentpad/agentpad/internal/scenario/valid"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// Control is a question of an [EntryForm] as it now stands. Its answer is in Values, under Key.
type Control struct {
	Key, Label, Help, Placeholder string
	// Choices are all that the answer can be. Offers are only suggestions.
	Choices []Choice
	Offers  []string
	// Short ones can share a line. More ones are seldom needed, and Given says that this one has an answer.
	Long, Short, Code, Tick, More, Given bool

	// Group is set if the control is a heading over others.
	Group []Control
	// Noun is set for a list, and names what can be added to it. Brief rows fit on a line.
	Noun  string
	Rows  []Row
	Brief bool
	// Switch labels the way to a condition's other form: see [EntryForm.SwitchCondition].
	Switch string
}

// Row is an item of a list of controls.
type Row struct {
	Key      string
	Controls []Control
}

// Controls lists the questions that apply, with choices from what the scenario has.
func (f *EntryForm) Controls() []Control { return f.controls(f.inputs, "") }

func (f *EntryForm) controls(inputs []input, row string) (all []Control) {
	for _, in := range inputs {
		if f.shown(in, inputs, row) {
			all = append(all, f.control(in, row))
		}
	}
	return all
}

func (f *EntryForm) control(in input, row string) Control {
	key := row + in.name
	opened := f.opened[key]
	c := Control{
		Key: key, Label: in.label, Help: in.help, More: in.more, Tick: in.kind == tick,
		Given: opened+f.opened[key+lineKey] != "" && (opened != "false" || in.kind != tick),
		Code:  in.kind == source,
		Long:  in.kind == lines || in.kind == source || in.choices == "" && (len(opened) > 70 || strings.Contains(opened, "\n")),
		Short: in.kind == typed && in.choices == "" || row != "" && (in.choices != "" || in.name == "name" || in.name == "code"),
	}
	if in.label == "Field" || in.label == "Value" { // in a brief row, which shows no labels
		c.Placeholder = in.name
	}
	switch {
	case in.kind == fieldTicks:
		for _, field := range f.tickable(key) {
			c.Group = append(c.Group, Control{Key: key + "/" + field, Label: field, Tick: true})
		}
	case in.kind == tests && f.Values[key+usesLineKey] != "":
		c.Switch = "Use rows"
		c.Group = []Control{{Key: key + lineKey, Label: "As one line", Help: "Join tests with and, or, not and brackets: amount < 100 or status = open"}}
	case in.row != nil:
		c.Noun, c.Brief = in.noun, in.kind == tests || in.kind == pairs
		if in.kind == tests && f.outline.Version > 1 {
			c.Switch = "Write it as a line"
		}
		for _, id := range f.rows(key) {
			c.Rows = append(c.Rows, Row{key + "/" + id, f.controls(in.row, key+"/"+id+"/")})
		}
	case in.choices != "":
		c.Choices = f.choices(in, row)
	case in.name == "field" && strings.HasPrefix(row, "set/"):
		c.Offers = f.fields(f.collection())[1:] // the id cannot be set
	case in.name == "value":
		if c.Offers = f.offers(row); strings.HasSuffix(f.Values[row+"test"], "one_of") {
			c.Placeholder = "a, b, c"
		}
	}
	return c
}

// choices is nil if the scenario has none to give, so that the answer can be typed.
func (f *EntryForm) choices(in input, row string) (choices []Choice) {
	var names []string
	none := "None"
	switch in.choices {
	case "tools":
		names = valid.ToolNames(f.outline.tools())
	case "built-ins":
		names = valid.ToolNames(toolset.Nameable(f.outline.Version))
	case "collections", "collections or new":
		names = f.outline.collections()
	case "call or collections":
		none = "the call"
		for _, name := range f.outline.collections() {
			choices = append(choices, Choice{name, "any of the " + name})
		}
	case "fields":
		names = f.fields(f.collection())
	case "orders":
		for _, field := range f.fields(f.collection()) {
			choices = append(choices, Choice{field, field + ", lowest first"}, Choice{"-" + field, field + ", highest first"})
		}
	case "subjects":
		if names, _ = f.subjects(row); len(names) == 0 {
			return nil
		}
	default:
		choices = parseChoices(in.choices)
	}
	for _, name := range names {
		choices = append(choices, Choice{name, name})
	}
	if in.choices == "collections or new" {
		choices = append(choices, Choice{newCollection, "A new collection…"})
	}
	if in.required || in.choices == "subjects" {
		none = "Choose…"
	}
	// What the text has stays on offer, even if the form would not have thought of it.
	for _, answer := range []string{f.opened[row+in.name], f.Values[row+in.name]} {
		if answer != "" && !slices.ContainsFunc(choices, func(c Choice) bool { return c.Value == answer }) {
			choices = append(choices, Choice{answer, answer})
		}
	}
	if in.kind == plainText && in.name != "test" {
		choices = slices.Insert(choices, 0, Choice{"", none})
	}
	return choices
}

// collection is the one that the entry is about, if any.
func (f *EntryForm) collection() string {
	switch kind := f.Values["kind"]; {
	case slices.Contains(strings.Fields(onRecords), kind):
		return f.Values["world"]
	case kind == "cites":
		return f.Values["cites"]
	case !slices.Contains(strings.Fields(onCollection), kind):
		return ""
	case f.Values["collection"] == newCollection:
		return strings.TrimSpace(f.Values["new collection"])
	}
	return f.Values["collection"]
}

func (f *EntryForm) fields(collection string) []string {
	if collection == "" {
		return []string{"id"}
	}
	return f.outline.fields(collection)
}

// tickable lists the fields that the text has under a key, in its order, and then the collection's others.
func (f *EntryForm) tickable(key string) []string {
	return distinct(append(splitTrimmed(f.Values[key], "\n"), f.fields(f.collection())...))
}

// arguments lists the parameters of the tool being declared.
func (f *EntryForm) arguments() (names []string) {
	for _, id := range f.rows("parameters") {
		names = append(names, strings.TrimSpace(f.Values["parameters/"+id+"/name"]))
	}
	return distinct(names)
}

// subjects lists what a row of a condition can test, and names the collection if those are its fields.
func (f *EntryForm) subjects(row string) (names []string, collection string) {
	path := strings.Split(row, "/")
	if collection = f.collection(); path[0] == "refuse" || path[0] == "replies" {
		collection = f.Values[path[0]+"/"+path[1]+"/in"]
	}
	switch kind := f.Values["kind"]; {
	case collection != "":
		if names = f.fields(collection); len(f.outline.World[collection]) == 0 && len(names) == 1 {
			names = nil // nothing says yet what its records will hold
		}
	case f.list == Checks:
		for _, tool := range f.outline.tools() {
			if spec := tool.Spec(); f.Values["tool"] != "" && agentcore.Covers(f.Values["tool"], spec.Name) {
				names = append(names, paramNames(spec.Params)...)
			}
		}
	case kind == "get" || kind == "update" || kind == "delete":
		names = f.arguments()
		for _, field := range f.fields(f.collection()) {
			names = append(names, "record."+field)
		}
	default:
		names = f.arguments()
	}
	return distinct(names), collection
}

// offers suggests values for a row's field: the tool's arguments, today, and what records have there.
func (f *EntryForm) offers(row string) (offers []string) {
	const mostOffers = 20
	for _, name := range f.arguments() {
		offers = append(offers, "{"+name+"}")
	}
	offers = append(offers, "{today}")
	_, collection := f.subjects(row)
	field, ofRecord := strings.CutPrefix(f.Values[row+"field"], "record.")
	if ofRecord {
		collection = f.collection()
	}
	records := f.outline.World[collection]
	for _, record := range records[:min(len(records), mostOffers)] {
		if text := value.Text(record[field]); len(text) <= 60 && text != "" && !slices.Contains(offers, text) {
			offers = append(offers, text)
		}
	}
	return offers
}

func (f *EntryForm) summary() Summary {
	if f.Values["kind"] == builtInKind {
		return Summary{f.Values[builtInKind], "Built in"}
	}
	kinds := parseChoices(f.inputs[slices.IndexFunc(f.inputs, func(in input) bool { return in.kind == whichKey })].choices)
	detail := kinds[slices.IndexFunc(kinds, func(c Choice) bool { return c.Value == f.Values["kind"] })].Label
	if subject := cmp.Or(f.collection(), f.Values["tool"], f.Values["outcome"]); subject != "" {
		detail += ": " + subject
	}
	return Summary{prose.Clip(cmp.Or(f.Values["name"], "(no name)"), 100), prose.Clip(detail, 100)}
}
