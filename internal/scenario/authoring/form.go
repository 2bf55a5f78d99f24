package authoring

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/data/yamldoc"
	"github.com/agentpad/agentpad/internal/scenario/valid"
	"github.com/agentpad/agentpad/internal/text/dates"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// Form is a draft as the editor's forms show it.
type Form struct {
	Title, Summary, Request, Instructions, Today string
	Goals                                        []string
	// Lists has Replies, Faults, and then each collection of the world.
	Lists []List
	// Checks and Tools sum up the entries that an [EntryForm] edits.
	Checks, Tools []Summary
	// AllTools is true if the draft names no tools, and so has every built-in one.
	AllTools bool
}

// Summary is a check or a tool in a few words.
type Summary struct{ Name, Detail string }

// List is a table of entries.
type List struct {
	// Name is Replies, Faults or the result of [Records].
	Name    string
	Fields  []string
	Entries []Entry
}

// Entry is an entry's fields as text. Lists and objects are JSON, but a reply's
// keywords are words with commas between them.
type Entry map[string]string

// The names of the lists that are not records.
const (
	Replies = "user"
	Faults  = "faults"
	Checks  = "checks"
	Tools   = "tools"
)

// Records names the list of a collection's records. The collection may be a new one.
func Records(collection string) string { return "world." + collection }

const atEnd = math.MaxInt

// ReadForm fills the forms. The draft must parse, but need not load.
func ReadForm(text string) (Form, error) {
	d := open(text)
	if d.err != nil {
		return Form{}, d.err
	}
	form := Form{Request: lookup(d.top, "request").Value, Today: lookup(d.top, "today").Value, Goals: d.goals()}
	form.Instructions = strings.Join(texts(lookup(d.top, "instructions")), "\n")
	form.Title, form.Summary = lookup(d.top, "title").Value, lookup(d.top, "summary").Value
	form.Checks, form.Tools, form.AllTools = d.summaries(Checks), d.summaries(Tools), lookup(d.top, Tools).Line == 0
	o := outlineOf(text)
	names := []string{Replies, Faults}
	collections, tools := append(value.Keys(o.World), o.ownCollections()...), valid.ToolNames(o.tools())
	for _, use := range [][2]string{{"email", "emails"}, {"calendar", "events"}, {"flights", "flights"}} {
		if slices.Contains(tools, use[0]) { // an empty collection is offered only if a tool reads it
			collections = append(collections, use[1])
		}
	}
	for _, collection := range distinct(collections) {
		names = append(names, Records(collection))
	}
	for _, name := range names {
		path, fields, _ := o.listNamed(name) // every one of these names a list
		list := List{Name: name, Fields: fields}
		for _, item := range items(lookup(d.top, path...)) {
			list.Entries = append(list.Entries, entryOf(item, fields))
		}
		form.Lists = append(form.Lists, list)
	}
	return form, nil
}

func (d *draft) summaries(list string) (all []Summary) {
	for _, entry := range items(lookup(d.top, list)) {
		f := EntryForm{Values: map[string]string{}, list: list, inputs: inputsOf(list)}
		f.readEntry(entry)
		all = append(all, f.summary())
	}
	return all
}

func (o outline) listNamed(name string) (path, fields []string, err error) {
	switch collection, isRecords := strings.CutPrefix(name, Records("")); {
	case name == Replies && o.rules():
		return []string{name}, []string{"say", "asked", "keywords", "after", "approve", "deny", "if"}, nil
	case name == Replies:
		return []string{name}, []string{"say", "asked", "keywords", "after"}, nil
	case name == Faults:
		return []string{name}, []string{"tool", "kind", "times"}, nil
	case name == Checks || name == Tools:
		return []string{name}, []string{"name"}, nil
	case isRecords && strings.TrimSpace(collection) != "":
		return []string{"world", collection}, o.fields(collection), nil
	}
	return nil, nil, fmt.Errorf("there is no list %q; use %s, %s or %s", name, Replies, Faults, Records("NAME"))
}

func entryOf(item *yaml.Node, fields []string) Entry {
	if item.Kind == yaml.ScalarNode {
		return Entry{fields[0]: item.Value}
	}
	e := Entry{}
	for _, field := range fields {
		switch n := lookup(item, field); {
		case n.Tag == "!!null":
		case n.Kind == yaml.ScalarNode:
			e[field] = n.Value
		case field == "keywords":
			e[field] = value.Text(yamldoc.Value(n))
		default:
			e[field] = value.JSON(yamldoc.Value(n))
		}
	}
	return e
}

// SetRequest changes what the user asks for. From version 2 it may be blank.
func SetRequest(text, request string) (string, error) {
	if strings.TrimSpace(request) == "" && outlineOf(text).Version < 2 {
		return "", errors.New("a scenario needs a request: what the user asks for")
	}
	return SetLine(text, "request", request)
}

// SetLine changes the text under a top-level key, such as the title.
func SetLine(text, key, line string) (string, error) {
	if err := valid.Line(line); err != nil {
		return "", err
	}
	d := open(text)
	d.setIfChanged(strings.TrimSpace(line), key)
	return d.result()
}

// SetInstructions changes the agent's standing orders. Several lines are written as a list, and none takes the key away.
func SetInstructions(text, instructions string) (string, error) {
	const key = "instructions"
	instructions = valid.Tidy(instructions)
	if err := valid.PromptText("the instructions", instructions); err != nil {
		return "", err
	}
	d := open(text)
	lines := slices.DeleteFunc(strings.Split(instructions, "\n"), func(line string) bool { return strings.TrimSpace(line) == "" })
	switch old := lookup(d.top, key); {
	case instructions == "":
		d.removeShared(key)
	case outlineOf(text).Version == 1:
		return "", errors.New(`instructions need "version: 2"`)
	case valid.Tidy(old.Value) == instructions:
	case old.Kind == yaml.SequenceNode:
		d.setTexts(lines, key)
	case len(lines) > 1:
		d.set(value.List(lines), key)
	default:
		d.set(instructions, key)
	}
	return d.result()
}

// SetToday changes the world's date, which may be typed in any form that a file may have.
func SetToday(text, today string) (string, error) {
	day, err := dates.Typed(today)
	if err != nil {
		return "", fmt.Errorf("cannot read the date %q: %w", prose.Clip(today, 60), err)
	}
	d := open(text)
	d.setIfChanged(day, "today")
	return d.result()
}

// setIfChanged leaves a value that is already right as the author wrote it.
func (d *draft) setIfChanged(text string, path ...string) {
	if lookup(d.top, path...).Value != text {
		d.set(text, path...)
	}
}

func (d *draft) goalsPath() []string {
	if onPad := []string{"pad", "remaining_goals"}; lookup(d.top, onPad...).Line > 0 && lookup(d.top, "goals").Line == 0 {
		return onPad
	}
	return []string{"goals"}
}

func (d *draft) goals() []string { return texts(lookup(d.top, d.goalsPath()...)) }

// Each small edit reads the text again, so more than this are made as one.
const mostSmallEdits = 40

// SetGoals changes the plan, or the starting pad's goals if it has those instead.
// Blank goals are dropped. A goal that stays in order keeps its comments.
func SetGoals(text string, goals []string) (string, error) {
	goals = slices.DeleteFunc(slices.Clone(goals), func(goal string) bool { return strings.TrimSpace(goal) == "" })
	d := open(text)
	d.setTexts(goals, d.goalsPath()...)
	return d.result()
}

// setTexts makes the list at a path hold these texts, by the fewest changes.
func (d *draft) setTexts(want []string, path ...string) {
	old := texts(lookup(d.top, path...))
	if !slices.Equal(old, want) {
		d.ensureList(path...)
	}
	for i, edits := 0, 0; i < max(len(old), len(want)) && d.err == nil; i++ {
		if i < min(len(old), len(want)) && old[i] == want[i] {
			continue
		}
		here := append(slices.Clip(path), strconv.Itoa(i))
		switch edits++; {
		case edits > mostSmallEdits:
			d.set(value.List(want), path...)
			return
		case i >= len(want) || i < len(old) && slices.Contains(old[i:], want[i]):
			d.remove(here...)
			old, i = slices.Delete(old, i, i+1), i-1
		case i >= len(old) || slices.Contains(want[i:], old[i]):
			d.add(want[i], i, path...)
			old = slices.Insert(old, i, want[i])
		default:
			d.set(want[i], here...)
		}
	}
}

// RemoveGoals takes the plan out, so that the planner draws one from the request.
func RemoveGoals(text string) (string, error) {
	d := open(text)
	d.remove("goals")
	return d.result()
}
