package scenarios

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/text/dates"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// want is what a check's "where" asks of one field.
type want struct {
	Is       string `yaml:"is,short"`
	Contains string `yaml:"contains"`
	Absent   bool   `yaml:"absent"`
	Not      *want  `yaml:"not"`
	// Asked is a note that the user's messages set; Default stands until they do.
	Asked   string `yaml:"asked"`
	Default string `yaml:"default"`
	// From is "collection.id.field" in the world as it is now. Find is "date" or "time".
	From string `yaml:"from"`
	Find string `yaml:"find"`
	// OrAbsent also lets the field be left out.
	OrAbsent bool `yaml:"or_absent"`
	// Through names the field that ends a range of dates which this field starts.
	Through string `yaml:"through"`
}

func (l *loader) want(path string, w want) {
	if trues(w.Is != "", w.Contains != "", w.Absent, w.Not != nil, w.Asked != "", w.From != "") != 1 {
		l.doc.Fail(path, "give a value, or exactly one of contains, absent, not, asked and from")
	}
	if w.From != "" && strings.Count(w.From, ".") < 2 {
		l.doc.Fail(at(path, "from"), "write from as collection.id.field")
	}
	if w.Find != "" && (finders[w.Find] == nil || w.From == "") {
		l.doc.Fail(at(path, "find"), "find goes with from, and is date or time")
	}
	if w.Default != "" && w.Asked == "" {
		l.doc.Fail(at(path, "default"), "default goes with asked")
	}
	if _, err := dates.Typed(w.Is); err != nil && !errors.Is(err, dates.ErrNotADate) {
		l.doc.Fail(path, "cannot read the date %q: %v", w.Is, err)
	}
	if w.Not != nil {
		l.want(at(path, "not"), *w.Not)
	}
}

// condition is a want whose value is known.
type condition struct {
	field, text string
	holds       func(any) bool
	orAbsent    bool
	through     string
}

func (c condition) met(record agentcore.Object) bool {
	v, end := record[c.field], record[c.through]
	return c.holds(v) || c.orAbsent && v == nil || c.through != "" && end != nil && value.Text(v) <= c.text && c.text <= value.Text(end)
}

// filter picks records, or the arguments of calls.
type filter []condition

func (j judge) filter(where map[string]want) (filter, error) {
	var f filter
	for _, field := range value.Keys(where) {
		c, err := j.condition(where[field])
		if errors.Is(err, errNotOne) && where[field].OrAbsent {
			continue // the world does not say, so any value will do
		} else if err != nil {
			return nil, err
		}
		c.field, c.orAbsent, c.through = field, where[field].OrAbsent, where[field].Through
		f = append(f, c)
	}
	return f, nil
}

func (j judge) condition(w want) (condition, error) {
	var err error
	switch {
	case w.Not != nil:
		inner, err := j.condition(*w.Not)
		return condition{text: "not " + inner.text, holds: func(v any) bool { return !inner.holds(v) }}, err
	case w.Absent:
		return condition{text: "left out", holds: func(v any) bool { return v == nil }}, nil
	case w.Contains != "":
		return condition{text: "containing " + prose.Quote(w.Contains), holds: func(v any) bool {
			return strings.Contains(strings.ToLower(value.Text(v)), strings.ToLower(w.Contains))
		}}, nil
	case w.Asked != "":
		w.Is = cmp.Or(j.request(w.Asked, j.state.Trajectory.Len()).value, w.Default)
	case w.From != "":
		w.Is, err = j.fromWorld(w)
	}
	if day, err := dates.Typed(w.Is); err == nil {
		return condition{text: day, holds: func(v any) bool { return sameValue(v, day) || sameValue(v, w.Is) }}, nil
	}
	return condition{text: w.Is, holds: func(v any) bool { return sameValue(v, w.Is) }}, err
}

// sameValue lets 89.5 equal "89.50", and 2025-06-20 equal "20 June 2025".
func sameValue(v any, written string) bool {
	if n, isNumber := v.(float64); isNumber {
		wanted, ok := value.Number(written)
		return ok && wanted == n
	}
	if _, isDate := dates.Parse(value.Text(v)); isDate && v != written {
		written, _ = dates.Typed(written)
	} else if truth, isTruth := v.(bool); isTruth {
		wanted, ok := value.Truth(written)
		return ok && wanted == truth
	}
	return v != nil && value.Same(v, written)
}

func (j judge) fromWorld(w want) (string, error) {
	parts := strings.SplitN(w.From, ".", 3)
	record, _ := j.state.World.Record(parts[0], parts[1])
	found, ok := value.At(record, parts[2])
	if !ok {
		return "", fmt.Errorf("the world has no %s", w.From)
	}
	if w.Find == "" {
		return value.Text(found), nil
	}
	all := finders[w.Find](value.Text(found))
	if len(all) != 1 {
		return "", fmt.Errorf("%s has %s, %w", w.From, prose.Count(len(all), w.Find), errNotOne)
	}
	return all[0], nil
}

var (
	finders   = map[string]func(string) []string{"date": dates.Find, "time": dates.FindTimes}
	errNotOne = errors.New("not one")
)

func (f filter) misses(record agentcore.Object) []string {
	var misses []string
	for _, c := range f {
		if !c.met(record) {
			misses = append(misses, c.field+" "+cmp.Or(prose.Clip(value.Text(record[c.field]), 60), "left out"))
		}
	}
	return misses
}

func (f filter) passes(record agentcore.Object) bool {
	return !slices.ContainsFunc(f, func(c condition) bool { return !c.met(record) })
}

func (f filter) keep(records []agentcore.Object) []agentcore.Object {
	return slices.DeleteFunc(records, func(record agentcore.Object) bool { return !f.passes(record) })
}

// String is a phrase to follow a noun, with its leading space.
func (f filter) String() string {
	var parts []string
	for _, c := range f {
		parts = append(parts, c.field+" "+c.text)
	}
	if len(parts) == 0 {
		return ""
	}
	return " with " + prose.And(parts)
}
