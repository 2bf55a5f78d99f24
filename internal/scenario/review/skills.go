// Package review reads the conditions and templates of a scenario's skills and hears rules, and
// holds the names in them against what the tools return and the notes that something sets.
package review

import (
	"fmt"
	"strings"

	"github.com/agentpad/agentpad/agentcore/planner"
	"github.com/agentpad/agentpad/internal/data/condition"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/scenario/shape"
	"github.com/agentpad/agentpad/internal/text/phrase"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// Skills reviews skills and hears rules. It rewrites each condition that is a mapping as a line,
// which is what the planner takes.
type Skills struct {
	Version1 bool
	// Loose fills a target with the value at a path, if the planner's types could not hold it.
	Loose  func(path string, target any) bool
	Report func(condition.Finding)
	// Results has the shape of each tool's result, where that is known.
	Results map[string]shape.Shape
	Notes   Notes

	// slots are those of the skill or rule in hand, and item the shape of its {item}.
	slots []string
	item  shape.Shape
}

func at(path string, key any) string { return fmt.Sprint(path, ".", key) }

// Skill reviews the skill at a path.
func (r Skills) Skill(path string, s *planner.Skill) {
	r.slots = slotsOf(s.Phrases)
	r.values(at(path, "with"), s.With)
	r.template(at(path, "remember"), s.Remember)
	r.template(at(path, "ask"), s.Ask)
	r.templates(at(path, "on_empty"), s.OnEmpty)
	r.templates(at(path, "on_error"), s.OnError)
	r.lines(at(path, "tell"), s.Tell)
	r.lines(at(path, "expand"), s.Expand)
	if v := s.Verify; v != nil {
		r.values(at(path, "verify.with"), v.With)
		records := r.within(condition.Place{Path: at(path, "verify.in")}, r.Results[v.Call], v.In, "the result of "+v.Call)
		r.where(at(path, "verify.where"), &v.Where, records, "what "+v.Call+" finds")
	}
	result := "the result of " + s.Call
	for i := range s.Save {
		here, save := at(at(path, "save"), i), &s.Save[i]
		r.item = r.within(condition.Place{Path: at(here, "from")}, r.Results[s.Call], save.From, result)
		r.where(at(here, "except"), &save.Except, r.item, result)
		r.template(at(here, "text"), save.Text)
	}
	r.item = r.Results[s.Call]
	r.template(at(path, "done"), s.Done)
}

// Hearing reviews the hears rule at a path.
func (r Skills) Hearing(path string, h *planner.Hearing) {
	r.slots = append(slotsOf(h.Phrases), slotsOf(h.Answers)...)
	r.values(at(path, "set"), h.Set)
	r.templates(at(path, "add"), h.Add)
	r.lines(at(path, "say"), h.Say)
	r.lines(at(path, "too_late"), h.TooLate)
}

func slotsOf(phrases []string) []string {
	var slots []string
	for _, text := range phrases {
		if pattern, err := phrase.Compile(text); err == nil { // the planner reports the others
			slots = append(slots, pattern.Slots()...)
		}
	}
	return slots
}

func (r Skills) reader() condition.Reader {
	return condition.Reader{Use: condition.Skill, Version1: r.Version1, Report: r.Report, Refers: r.path}
}

// watched gives a reader, and whether it has been able to read everything so far.
func (r Skills) watched() (reader condition.Reader, sound *bool) {
	reader, sound = r.reader(), new(true)
	reader.Report = func(f condition.Finding) {
		*sound = *sound && (f.Kind == condition.Misspelt || f.Kind == condition.Doubtful)
		r.Report(f)
	}
	return reader, sound
}

func (r Skills) template(path, text string) { r.reader().Template(condition.Place{Path: path}, text) }

func (r Skills) templates(path string, texts []string) {
	for i, text := range texts {
		r.template(at(path, i), text)
	}
}

func (r Skills) values(path string, texts map[string]string) {
	for _, key := range value.Keys(texts) {
		r.reader().Value(condition.Place{Path: at(path, key)}, texts[key])
	}
}

// within follows a path in a shape, and reports a step that is not there.
func (r Skills) within(place condition.Place, s shape.Shape, path, what string) shape.Shape {
	found, err := s.At(path)
	if err != nil {
		r.Report(condition.Finding{Kind: condition.Misspelt, Place: place, Message: what + " ", Advice: err.Error})
	}
	return found
}

// path checks a name such as item.title or result.shop.order.amount.
func (r Skills) path(place condition.Place, name string) {
	if field, isItem := strings.CutPrefix(name, "item."); isItem {
		r.within(place, r.item, field, "the item")
	} else if tool, field := r.result(name); field != "" {
		r.within(place, r.Results[tool], field, "the result of "+tool)
	}
}

// result splits a name such as result.shop.order.amount or result.read_file.text. Any other has no field.
func (r Skills) result(name string) (tool, field string) {
	rest, isResult := strings.CutPrefix(name, "result.")
	tool, field, _ = strings.Cut(rest, ".")
	if _, plain := r.Results[tool]; !isResult {
		return "", ""
	} else if plain {
		return tool, field
	}
	method, field, _ := strings.Cut(field, ".")
	return tool + "." + method, field
}

func (r Skills) lines(path string, lines []planner.Line) {
	for i := range lines {
		here, line := at(path, i), &lines[i]
		r.item = nil
		if tool, field := r.result(strings.Trim(line.Each, "{ }")); field != "" {
			r.item = r.within(condition.Place{Path: at(here, "each")}, r.Results[tool], field, "the result of "+tool)
		}
		r.template(at(here, "text"), line.Text)
		r.guard(at(here, "if"), &line.If, line.Each != "")
		r.guard(at(here, "unless"), &line.Unless, line.Each != "")
	}
}

// unread stands in for a condition whose mistake has been reported, so that the planner does not report it again.
const unread = "unread"

func (r Skills) guard(path string, text *string, hasItem bool) {
	reader, sound := r.watched()
	note := func(place condition.Place, name string) {
		r.path(place, name)
		r.note(place, name, hasItem)
	}
	reader.Refers = note
	var c condition.Condition
	switch mapping := (condition.Where{}); {
	case !r.Loose(path, &mapping):
		c = reader.Guard(path, *text)
	case r.Version1:
		reader.Report(condition.Finding{Place: condition.Place{Path: path}, Message: `expected a single value here; a mapping of tests needs "version: 2"`})
		*text = unread
	default:
		c = reader.Read(path, mapping)
		*text = c.Line()
	}
	if !*sound {
		if !r.Version1 {
			*text = unread
		}
		return
	}
	for _, test := range c.Tests() {
		note(test.Place, test.Field)
	}
}

// where reviews a condition on records of a shape.
func (r Skills) where(path string, texts *map[string]string, records shape.Shape, what string) {
	reader, sound := r.watched()
	w := reader.OfTexts(*texts)
	loose := r.Loose(path, &w)
	if loose && r.Version1 {
		r.Report(condition.Finding{Place: condition.Place{Path: path}, Message: `expected a value for each field here; other tests need "version: 2"`})
		return
	}
	c := reader.Read(path, w)
	for _, test := range c.Tests() {
		r.within(test.Place, records, test.Field, what)
	}
	switch {
	case !*sound && !r.Version1:
		*texts = nil
	case loose:
		*texts = map[string]string{"": c.Line()}
	}
}

// note warns of a condition on a note that nothing sets.
func (r Skills) note(place condition.Place, name string, hasItem bool) {
	f := condition.Finding{Kind: condition.Doubtful, Place: place}
	switch first, _, isPath := strings.Cut(name, "."); {
	case first == "item" && hasItem && r.Version1:
		r.Report(condition.Finding{Kind: condition.Ignored, Place: place, Message: "a condition on " + name})
		return
	case first == "item" && hasItem, isPath && (first == "result" || first == "memory"), name == condition.Today && !r.Version1:
		return
	case first == "item":
		f.Message = "only a line with each has an item"
	case r.Notes.sets(name, r.slots):
		return
	default:
		f.Message = "nothing in the scenario sets the note " + prose.Quote(prose.Clip(name, 60)) + "; "
		f.Advice = func() string { return r.Notes.suggest(name, r.slots) }
	}
	r.Report(f)
}
