// Package filter picks the records, or the calls, that a check's condition means, and words what the others lack.
package filter

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/condition"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/text/dates"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/internal/text/told"
)

// Filter picks records, or the arguments of calls. All of its clauses must hold.
type Filter []Clause

// Clause is a part of a check's condition, with its values known.
type Clause struct {
	condition.Condition
	version1 bool
}

// Met reports whether a record meets the clause.
func (c Clause) Met(record agentcore.Object) bool {
	if !c.version1 {
		return condition.Matcher{Contains: told.Holds}.Holds(c.Condition, condition.In(record))
	}
	if end := record[c.Through]; c.Through != "" && end != nil {
		// Version 1 puts the words of any test in the range, and not only a date.
		wanted := strings.TrimPrefix(Filter{c}.String(), " with "+c.Field+" ")
		if value.Text(record[c.Field]) <= wanted && wanted <= value.Text(end) {
			return true
		}
	}
	return condition.Matcher{Same: sameAsVersion1}.Holds(c.Condition, func(field string) any { return record[field] })
}

// Binder fills in the values that a check's condition refers to.
type Binder struct {
	World    agentcore.World
	Version1 bool
	// Asked gives the value that the user asked for under a name, or "".
	Asked func(name string) string
}

// Read parses a condition, and leaves its references as they are.
func (b Binder) Read(w condition.Where) condition.Condition {
	return condition.Reader{Use: condition.Check, Version1: b.Version1}.Read("", w)
}

// Bind makes the filter of a condition.
func (b Binder) Bind(w condition.Where) (Filter, error) {
	var f Filter
	for _, part := range b.Read(w).Parts {
		var failure error
		bound, _ := part.Bind(func(_ string, o condition.Operand) (string, bool) {
			text, err := b.operand(o)
			failure = cmp.Or(failure, err)
			return text, true
		})
		if errors.Is(failure, errNotOne) && part.OrAbsent {
			continue // the world does not say, so any value will do
		} else if failure != nil {
			return nil, failure
		}
		f = append(f, Clause{bound, b.Version1})
	}
	return f, nil
}

// Swap offers swap each value that a field is compared with, and puts in any replacement.
func (b Binder) Swap(w condition.Where, swap func(field, old string) (replacement string, replace bool)) condition.Where {
	return b.Read(w).Replace(func(field string, o condition.Operand) (string, bool) {
		old, err := b.operand(o)
		if err != nil {
			return "", false
		}
		return swap(field, old)
	}).Where()
}

func (b Binder) operand(o condition.Operand) (text string, err error) {
	switch {
	case o.Asked != "":
		text = cmp.Or(b.Asked(o.Asked), b.WithToday(o.Default))
	case o.From != "":
		text, err = b.fromWorld(o)
	default:
		text = b.WithToday(o.Text)
	}
	if o.Offset == "" || text == "" {
		return text, err
	}
	offset, _ := condition.ParseOffset(o.Offset) // the loader has checked it
	moved, isDate := offset.From(text)
	if !isDate {
		return "", fmt.Errorf("%s is %s, and an offset needs a date", cmp.Or(o.From, o.Asked), prose.Quote(prose.Clip(text, 40)))
	}
	return moved, nil
}

// WithToday fills {today} and {today - 30}. Other braces in a check are plain text.
func (b Binder) WithToday(text string) string {
	return strings.Join(condition.Substitute(text, func(inside string) (string, bool) {
		ref, ok := condition.ParseReference(inside)
		if !ok || ref.Name != condition.Today || b.Version1 {
			return "", false
		}
		return value.Text(ref.Of(b.World.Today)), true
	}), "")
}

func sameAsVersion1(v any, written string) bool {
	day, err := dates.Typed(written)
	return err == nil && SameValue(v, day) || SameValue(v, written)
}

// SameValue lets 89.5 equal "89.50", and 2025-06-20 equal "20 June 2025".
func SameValue(v any, written string) bool {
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

func (b Binder) fromWorld(o condition.Operand) (string, error) {
	parts := strings.SplitN(o.From, ".", 3)
	record, _ := b.World.Record(parts[0], parts[1])
	found, ok := value.At(record, parts[2])
	if !ok {
		return "", fmt.Errorf("the world has no %s", o.From)
	}
	if o.Find == "" {
		return value.Text(found), nil
	}
	all := finders[o.Find](value.Text(found))
	if len(all) != 1 {
		return "", fmt.Errorf("%s has %s, %w", o.From, prose.Count(len(all), o.Find), errNotOne)
	}
	return all[0], nil
}

var (
	finders   = map[string]func(string) []string{"date": dates.Find, "time": dates.FindTimes}
	errNotOne = errors.New("not one")
)

func (f Filter) whole() condition.Condition {
	all := condition.Condition{Op: condition.And}
	for _, c := range f {
		all.Parts = append(all.Parts, c.Condition)
	}
	return all
}

// Fields lists the fields that the filter tests, each once.
func (f Filter) Fields() []string { return f.whole().Fields() }

// Misses says what a record has instead, for each clause that it does not meet.
func (f Filter) Misses(record agentcore.Object) []string {
	var misses []string
	for _, c := range f {
		if c.Met(record) {
			continue
		}
		var has []string
		for _, field := range c.Fields() {
			has = append(has, field+" "+cmp.Or(prose.Clip(value.Text(condition.In(record)(field)), 60), "left out"))
		}
		misses = append(misses, prose.And(has))
	}
	return slices.Compact(misses)
}

// Passes reports whether a record meets every clause.
func (f Filter) Passes(record agentcore.Object) bool {
	return !slices.ContainsFunc(f, func(c Clause) bool { return !c.Met(record) })
}

// DeniedIn is true for "The report is not ready", where the filter looks for "ready".
func (f Filter) DeniedIn(record agentcore.Object) bool {
	asserted := condition.Matcher{Contains: func(text, wanted string) bool {
		said := told.Read(text, "")
		return told.Holds(text, wanted) && (said.Asserts(wanted) || !said.Holds(wanted))
	}}
	return slices.ContainsFunc(f, func(c Clause) bool { return !c.version1 && !asserted.Holds(c.Condition, condition.In(record)) })
}

// Keep drops, in place, the records that do not pass.
func (f Filter) Keep(records []agentcore.Object) []agentcore.Object {
	return slices.DeleteFunc(records, func(record agentcore.Object) bool { return !f.Passes(record) })
}

// String is a phrase to follow a noun, with its leading space.
func (f Filter) String() string {
	if len(f) == 0 {
		return ""
	}
	return " with " + condition.Words{Value: operandInDetail, Version1: f[0].version1}.Of(f.whole())
}

func operandInDetail(op condition.Op, text string) string {
	if op == condition.Contains {
		return prose.Quote(text)
	}
	if day, err := dates.Typed(text); err == nil {
		return day
	}
	return text
}
