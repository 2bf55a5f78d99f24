package authoring

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/data/yamldoc"
	"github.com/agentpad/agentpad/internal/scenario/valid"
)

// AddEntry puts an entry at the end of a list. Empty fields are left out.
func AddEntry(text, list string, e Entry) (string, error) {
	o := outlineOf(text)
	path, fields, err := o.listNamed(list)
	if err != nil {
		return "", err
	}
	if err := o.validate(list, e); err != nil {
		return "", err
	}
	if e, err = o.typedRecord(list, e); err != nil {
		return "", err
	}
	record, err := e.record(list, fields)
	if err != nil {
		return "", err
	}
	d := open(text)
	d.add(record, atEnd, path...)
	return d.result()
}

// ChangeEntry sets the given fields of entry i, counting from 0. An empty field is removed.
func ChangeEntry(text, list string, i int, changes Entry) (string, error) {
	o := outlineOf(text)
	d, path, fields, err := o.openEntry(text, list, i)
	if err != nil {
		return "", err
	}
	if changes, err = o.typedRecord(list, changes); err != nil {
		return "", err
	}
	item := lookup(d.top, path...)
	fields = distinct(append(fields, value.Keys(changes)...))
	old, whole := entryOf(item, fields), entryOf(item, fields)
	maps.Copy(whole, changes)
	if maps.Equal(old, whole) {
		return text, nil
	}
	if err := o.validate(list, whole); err != nil {
		return "", err
	}
	if item.Kind == yaml.ScalarNode { // a reply written as bare text
		record, err := whole.record(list, fields)
		if err != nil {
			return "", err
		}
		d.set(record, path...)
		return d.result()
	}
	for _, field := range fields {
		v, err := fieldValue(list, field, whole[field])
		switch here := append(slices.Clip(path), field); {
		case whole[field] == old[field]:
		case err != nil:
			return "", err
		case v == nil:
			d.remove(here...)
		default:
			d.set(v, here...)
		}
	}
	return d.result()
}

// RemoveEntry deletes entry i of a list, counting from 0.
func RemoveEntry(text, list string, i int) (string, error) {
	d, path, _, err := outline{}.openEntry(text, list, i)
	if err != nil {
		return "", err
	}
	d.removeShared(path...)
	return d.result()
}

func (o outline) openEntry(text, list string, i int) (d *draft, path, fields []string, err error) {
	if path, fields, err = o.listNamed(list); err != nil {
		return nil, nil, nil, err
	}
	d = open(text)
	if d.ensureList(path...); d.err == nil && (i < 0 || i >= len(items(lookup(d.top, path...)))) {
		d.err = fmt.Errorf("%s has no entry %d", list, i+1)
	}
	return d, append(path, strconv.Itoa(i)), fields, d.err
}

// validate refuses what the loader would, so that the form can say so beside the entry.
func (o outline) validate(list string, e Entry) error {
	switch {
	case list == Faults:
		_, err := valid.Fault(o.tools(), strings.TrimSpace(e["tool"]), strings.TrimSpace(e["kind"]), strings.TrimSpace(e["times"]))
		return err
	case list == Replies && e["approve"]+e["deny"] != "":
		tool, _, _ := strings.Cut(strings.TrimSpace(e["approve"]+e["deny"]), " ")
		return valid.Tool(o.tools(), tool)
	case list == Replies && strings.TrimSpace(e["say"]) == "":
		return errors.New("the scripted user needs something to say")
	case list == Replies && e["after"] != "":
		return valid.Tool(o.tools(), strings.TrimSpace(e["after"]))
	case !slices.ContainsFunc(value.Keys(e), func(field string) bool { return strings.TrimSpace(e[field]) != "" }):
		return errors.New("fill in at least one field")
	}
	return nil
}

func (e Entry) record(list string, order []string) (mapping, error) {
	record := mapping{}
	for _, field := range distinct(append(order, value.Keys(e)...)) {
		v, err := fieldValue(list, field, e[field])
		if err != nil {
			return nil, err
		}
		if v != nil {
			record = append(record, pair{field, v})
		}
	}
	return record, nil
}

// fieldValue reads a field as it would be read from a file. It is nil if empty.
func fieldValue(list, field, text string) (any, error) {
	text = strings.TrimSpace(text)
	isProse := list == Replies || valid.IsText(field)
	switch n, isNumber := yamldoc.Quantity(text); {
	case text == "":
		return nil, nil
	case field == "keywords":
		return value.List(strings.Split(strings.ReplaceAll(text, ", ", ","), ",")), nil
	case isProse:
		return text, nil
	case isNumber:
		return valid.Field(field, n)
	case text == "true" || text == "false" || text[0] == '[' || text[0] == '{':
		if v, err := valid.ParseValue(text); err == nil {
			return v, nil
		}
	}
	return valid.Field(field, text)
}
