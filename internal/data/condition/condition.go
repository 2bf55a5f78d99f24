// Package condition is the one condition language of declared tools, checks and skills.
//
// An author writes a [Where], as a mapping or as a line. A [Reader] turns either into the same
// [Condition], and reports what it cannot read. The caller gives the operands their values with
// [Condition.Bind], and a [Matcher] then says whether a record meets the condition.
// docs/checks.md describes the language.
package condition

import "slices"

// Op is what a condition does, under the name that a file gives it.
type Op string

// The first three join other conditions. The rest test a field.
const (
	And Op = "and"
	Or  Op = "or"
	Not Op = "not"

	Is       Op = "is"
	Contains Op = "contains"
	AtLeast  Op = "at_least"
	AtMost   Op = "at_most"
	Over     Op = "over"
	Under    Op = "under"
	OneOf    Op = "one_of"
	Absent   Op = "absent"
	// Bare is a name that stands alone: the field is there, and is not false or empty.
	Bare Op = "bare"
)

func (op Op) orders() bool { return op == AtLeast || op == AtMost || op == Over || op == Under }

// Condition is a test of a field, or joins such tests. A whole one is always an [And].
// The zero value holds for anything.
type Condition struct {
	Op    Op
	Parts []Condition

	// Field is what a test looks at, or what OrAbsent is about.
	Field    string
	Operands []Operand
	// OrAbsent also lets Field be left out.
	OrAbsent bool
	// Through names the field that ends a range which Field starts. In version 1 it stands on the
	// whole of a field's tests, and is left to the caller.
	Through string
	// Place is where Field is written.
	Place Place
}

// Operand is what a field is compared with: Text, or in a check Asked or From.
type Operand struct {
	// Text may hold references in braces.
	Text string `yaml:"value,short"`
	// Asked is a note that the user's messages set. Default stands until they do.
	Asked   string `yaml:"asked"`
	Default string `yaml:"default"`
	// From is "collection.id.field" in the world. Find is "date" or "time".
	From string `yaml:"from"`
	Find string `yaml:"find"`
	// Offset moves the date that Asked or From gives, as in "- 2 days".
	Offset string `yaml:"offset"`

	// word is true for today with no braces, which also equals the word "today".
	word bool
	// standard is what [Standard] gives for a bound Text. It is too slow to work out for each record.
	standard string
}

// Tests lists the tests of fields in a condition, in order.
func (c Condition) Tests() []Condition {
	if c.Op != And && c.Op != Or && c.Op != Not && c.Op != "" {
		return []Condition{c}
	}
	var tests []Condition
	for _, part := range c.Parts {
		tests = append(tests, part.Tests()...)
	}
	return tests
}

// Fields lists the fields that a condition tests, each once.
func (c Condition) Fields() []string {
	var fields []string
	seen := map[string]bool{}
	for _, test := range c.Tests() {
		if !seen[test.Field] {
			fields, seen[test.Field] = append(fields, test.Field), true
		}
	}
	return fields
}

// AsksIfThere reports whether a condition says what to do if a field is left out.
func (c Condition) AsksIfThere(field string) bool {
	if c.Field == field && (c.OrAbsent || c.Op == Absent || c.Op == Bare) {
		return true
	}
	return slices.ContainsFunc(c.Parts, func(part Condition) bool { return part.AsksIfThere(field) })
}

// Bind gives each operand the text that resolve finds for it. A test with no value is dropped, which
// is how an optional argument narrows a search. whole is then false, unless an alternative remains.
func (c Condition) Bind(resolve func(field string, o Operand) (text string, ok bool)) (bound Condition, whole bool) {
	return c.rewrite(func(field string, o Operand) (Operand, bool) {
		text, ok := resolve(field, o)
		return Operand{Text: text, word: o.word, standard: Standard(text)}, ok
	})
}

// Replace puts a plain value in the place of each operand for which swap gives one.
func (c Condition) Replace(swap func(field string, o Operand) (text string, replace bool)) Condition {
	replaced, _ := c.rewrite(func(field string, o Operand) (Operand, bool) {
		if text, replace := swap(field, o); replace {
			o = Operand{Text: text}
		}
		return o, true
	})
	return replaced
}

// rewrite gives the zero Condition if nothing is left.
func (c Condition) rewrite(change func(string, Operand) (Operand, bool)) (Condition, bool) {
	out := c
	out.Operands, out.Parts = nil, nil
	for _, o := range c.Operands {
		if o, ok := change(c.Field, o); ok {
			out.Operands = append(out.Operands, o)
		}
	}
	var wholeParts []Condition
	for _, part := range c.Parts {
		part, whole := part.rewrite(change)
		if part.Op != "" {
			out.Parts = append(out.Parts, part)
		}
		if whole {
			wholeParts = append(wholeParts, part)
		}
	}
	switch {
	case len(c.Operands)+len(c.Parts) > 0 && len(out.Operands)+len(out.Parts) == 0:
		return Condition{}, false
	case c.Op == Or && len(wholeParts) > 0:
		out.Parts = wholeParts
		return out, true
	}
	return out, len(wholeParts) == len(c.Parts)
}
