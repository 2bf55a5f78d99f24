package condition

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/internal/text/prose"
)

// OfTexts is the Where of a skill, which holds only text: a value for each field, or a line under the key "".
func (r Reader) OfTexts(texts map[string]string) Where {
	if line := texts[""]; line != "" && len(texts) == 1 && !r.Version1 {
		return Where{Line: line}
	}
	w := Where{Tests: map[string]Test{}}
	for field, text := range texts {
		w.Tests[field] = Test{Is: Operand{Text: text}}
	}
	return w
}

// Guard reads a skill's if or unless. Version 1 has only "note" and "note = value", and takes any line for one of those.
func (r Reader) Guard(path, text string) Condition {
	if text == "" {
		return Condition{}
	}
	if !r.Version1 {
		return r.line(path, text)
	}
	name, wanted, compares := strings.Cut(text, "=")
	test := Condition{Op: Is, Field: strings.TrimSpace(name), Operands: []Operand{{Text: wanted}}, Place: Place{path, text, 0}}
	if r.Report != nil && !plainGuard(test.Field, strings.TrimSpace(wanted)) {
		readable := true
		Reader{Use: Skill, Report: func(f Finding) { readable = false; r.report(f) }}.line(path, text)
		if readable {
			r.ignored(test.Place, prose.Quote(prose.Clip(text, 60)))
		}
	}
	if !compares {
		test.Op, test.Operands = Absent, nil
		test = Condition{Op: Not, Parts: []Condition{test}}
	}
	return Condition{Op: And, Parts: []Condition{test}}
}

// plainGuard reports whether version 1 does with a guard what its author will have meant.
func plainGuard(name, wanted string) bool {
	inside, dated := relativeToToday(wanted)
	quoted := slices.ContainsFunc([]string{`"`, "'"}, func(mark string) bool { return strings.HasPrefix(wanted, mark) && strings.HasSuffix(wanted, mark) })
	return isName(name) && !quoted && !prose.ContainsAny(wanted, "=", "<", ">", "{", "&&", "||") && (!dated || inside == Today && !strings.Contains(name, "date"))
}
