package authoring

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/data/yamldoc"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// EntryForm is the form for one check or tool. inputs.go says what it asks. Saving it
// writes only the answers that changed, so the rest of the entry stays as its author wrote it.
type EntryForm struct {
	// Values has each answer under a key such as "name" or "refuse/0/message".
	// Under the key of a list it has the ids of its rows, with spaces between.
	Values map[string]string

	outline outline
	list    string
	// index is the entry's place in the list, or negative for a new one.
	index  int
	inputs []input
	// opened is Values as they were read.
	opened  map[string]string
	added   int
	deleted []deletedRow
	// problem is the first answer that cannot be written.
	problem error
}

// deletedRow has left its list. Its answers are still among the values.
type deletedRow struct {
	list, id, what string
	place          int
}

// OpenEntry fills the form for entry i of [Checks] or [Tools]. A negative i starts a new entry.
func OpenEntry(text, list string, i int) (*EntryForm, error) {
	d := open(text)
	f := &EntryForm{Values: map[string]string{}, outline: outlineOf(text), list: list, index: i, inputs: inputsOf(list)}
	entries, entry := items(lookup(d.top, list)), &yaml.Node{}
	switch {
	case d.err != nil:
		return nil, d.err
	case i >= len(entries):
		return nil, errors.New("that entry is gone")
	case i >= 0:
		entry = entries[i]
	}
	f.readEntry(entry)
	f.opened = maps.Clone(f.Values)
	return f, nil
}

func inputsOf(list string) []input {
	if list == Tools {
		return toolInputs
	}
	return checkInputs
}

func (f *EntryForm) readEntry(n *yaml.Node) {
	if name := cmp.Or(n.Value, lookup(n, "name").Value); f.list == Tools && name != "" && len(n.Content) <= 2 {
		f.Values["kind"], f.Values[builtInKind] = builtInKind, name
		return
	}
	f.read(f.inputs, n, "")
}

// shown reports whether an input applies, given the answers of its row.
func (f *EntryForm) shown(in input, inputs []input, row string) bool {
	if in.when == "" {
		return true
	}
	when := strings.Split(in.when, " ")
	sibling := inputs[slices.IndexFunc(inputs, func(other input) bool { return other.name == when[0] })]
	return slices.Contains(when[1:], f.Values[row+sibling.name]) && f.shown(sibling, inputs, row)
}

func (f *EntryForm) yamlKey(in input, row string) string {
	if in.key == "kind" {
		return f.Values[row+"kind"]
	}
	return cmp.Or(in.key, in.name)
}

// read takes the answers of a row from a mapping. row is the start of their keys.
func (f *EntryForm) read(inputs []input, mapping *yaml.Node, row string) {
	for _, in := range inputs {
		if !f.shown(in, inputs, row) {
			continue
		}
		switch key, n := row+in.name, lookup(mapping, f.yamlKey(in, row)); in.kind {
		case whichKey:
			for i, choice := range parseChoices(in.choices) {
				if i == 0 || slices.ContainsFunc(strings.Split(choice.Value, "+"), func(key string) bool { return lookup(mapping, key).Tag != "!!null" }) {
					f.Values[key] = choice.Value
				}
			}
		case tick:
			on, _ := value.Truth(n.Value)
			f.Values[key] = strconv.FormatBool(on)
		case lines, fieldTicks:
			f.Values[key] = strings.Join(texts(n), "\n")
			for _, field := range texts(n) {
				f.Values[key+"/"+field] = "true"
			}
		case rowList:
			for i, item := range items(n) {
				f.read(in.row, item, f.appendRow(key, strconv.Itoa(i)))
			}
		case parameters:
			f.readParameters(key, n)
		case pairs:
			for field, v := range entriesOf(n) {
				at := f.newRow(key)
				f.Values[at+"field"], f.Values[at+"value"] = field, textOf(v)
			}
		case tests:
			f.readCondition(key, n)
		default:
			f.Values[key] = textOf(n)
		}
	}
}

func (f *EntryForm) readParameters(key string, schema *yaml.Node) {
	read := func(name string, n *yaml.Node) {
		row := f.appendRow(key, strconv.Itoa(len(f.rows(key))))
		// The type decides which inputs apply, so they are read once it is known.
		kind := cmp.Or(textOf(lookup(n, "type")), n.Value)
		if format := lookup(n, "format").Value; isAmong(format, formats) {
			kind = format
		}
		f.Values[row+"type"], f.Values[row+"format alone"] = kind, strconv.FormatBool(kind != "" && lookup(n, "type").Line == 0)
		f.read(parameterInputs, n, row)
		f.Values[row+"name"], f.Values[row+"type"] = name, kind
		f.Values[row+"required"] = strconv.FormatBool(slices.Contains(texts(lookup(schema, "required")), name))
		f.Values[row+"items"] = cmp.Or(textOf(lookup(n, "items", "type")), lookup(n, "items").Value)
	}
	properties := lookup(schema, "properties")
	for name, n := range entriesOf(properties) {
		read(name, n)
	}
	if properties.Kind == yaml.SequenceNode {
		f.Values[key+"/as list"] = "true"
		for _, n := range items(properties) {
			read(lookup(n, "name").Value, n)
		}
	}
}

// entriesOf yields a mapping's keys and values, in order, and nothing for any other node.
func entriesOf(n *yaml.Node) func(func(string, *yaml.Node) bool) {
	return func(yield func(string, *yaml.Node) bool) {
		for i := 1; n.Kind == yaml.MappingNode && i < len(n.Content); i += 2 {
			if !yield(n.Content[i-1].Value, yamldoc.Resolved(n.Content[i])) {
				return
			}
		}
	}
}

// textOf is a value as a person would type it.
func textOf(n *yaml.Node) string {
	switch {
	case n.Tag == "!!null":
		return ""
	case n.Kind == yaml.MappingNode || n.Kind == yaml.SequenceNode:
		return inline(valueOf(n), true, true)
	}
	return n.Value
}

func texts(list *yaml.Node) (all []string) {
	for _, item := range items(list) {
		all = append(all, item.Value)
	}
	return all
}

func (f *EntryForm) rows(list string) []string { return strings.Fields(f.Values[list]) }

func (f *EntryForm) setRows(list string, ids []string) { f.Values[list] = strings.Join(ids, " ") }

func (f *EntryForm) appendRow(list, id string) (row string) {
	f.Values[list] += " " + id
	return list + "/" + id + "/"
}

// newRow has an id that is no index, which marks a row that the text does not have at that place.
func (f *EntryForm) newRow(list string) (row string) {
	// Values may have been given rows from an earlier form.
	f.added++
	for slices.ContainsFunc(value.Keys(f.Values), func(key string) bool { return strings.HasPrefix(key, fmt.Sprint(list, "/n", f.added, "/")) }) {
		f.added++
	}
	return f.appendRow(list, fmt.Sprint("n", f.added))
}

// inputAt finds the list under a key such as "refuse/0/condition".
func (f *EntryForm) inputAt(key string) (found input, err error) {
	found.row = f.inputs
	for step := range slices.Chunk(strings.Split(key, "/"), 2) {
		i := slices.IndexFunc(found.row, func(in input) bool { return in.name == step[0] && in.row != nil })
		if i < 0 {
			return found, errors.New("this form has no such list")
		}
		found = found.row[i]
	}
	return found, nil
}

// AddRow adds a row to a list, and returns the key of its first answer.
func (f *EntryForm) AddRow(list string) (string, error) {
	in, err := f.inputAt(list)
	if err != nil {
		return "", err
	}
	if len(f.rows(list)) >= limits.Items {
		return "", fmt.Errorf("a list can have at most %d rows", limits.Items)
	}
	row := f.newRow(list)
	f.Values[row+"kind"], f.Values[row+"test"], f.Values[row+"type"], f.Values[row+"required"] = "if", "is", "string", "true"
	// A reply with no condition answers every call, so it stays last.
	if ids := f.rows(list); in.name == "replies" && len(ids) > 1 {
		last := len(ids) - 2
		if condition := list + "/" + ids[last] + "/if"; f.Values[condition]+f.Values[condition+lineKey] == "" {
			ids[last], ids[last+1] = ids[last+1], ids[last]
			f.setRows(list, ids)
		}
	}
	if in.kind == rowList && in.name == "replies" {
		return f.newRow(row+"result") + "field", nil
	}
	if in.kind == rowList {
		f.Values[f.newRow(row+"condition")+"test"] = "is"
	}
	return row + in.row[0].name, nil
}

// DeleteRow takes a row, such as "parameters/0", out of its list.
func (f *EntryForm) DeleteRow(row string) error {
	cut := max(0, strings.LastIndex(row, "/"))
	list, id := row[:cut], strings.TrimPrefix(row[cut:], "/")
	in, err := f.inputAt(list)
	place := slices.Index(f.rows(list), id)
	if err != nil || place < 0 {
		return errors.New("that row is gone")
	}
	what := fmt.Sprint(in.noun, " ", place+1)
	if name := cmp.Or(f.Values[row+"/name"], f.Values[row+"/message"], f.Values[row+"/field"]); name != "" {
		what = "the " + strings.Replace(in.noun, "test", "test of", 1) + " " + prose.Quote(prose.Clip(name, 60))
	}
	f.deleted = append(f.deleted, deletedRow{list, id, what, place})
	f.setRows(list, slices.Delete(f.rows(list), place, place+1))
	return nil
}

// LastDeleted names the row that [EntryForm.RestoreRow] would bring back, or is empty.
func (f *EntryForm) LastDeleted() string {
	if len(f.deleted) == 0 {
		return ""
	}
	return f.deleted[len(f.deleted)-1].what
}

// RestoreRow undoes the latest [EntryForm.DeleteRow], and returns the key of its list.
func (f *EntryForm) RestoreRow() string {
	if len(f.deleted) == 0 {
		return ""
	}
	row := f.deleted[len(f.deleted)-1]
	f.deleted = f.deleted[:len(f.deleted)-1]
	f.insertRow(row.list, row.id, row.place)
	return row.list
}

func (f *EntryForm) insertRow(list, id string, place int) {
	ids := f.rows(list)
	f.setRows(list, slices.Insert(ids, min(place, len(ids)), id))
}
