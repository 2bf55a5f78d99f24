package scenarios

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/agentcore/planner"
	"github.com/agentpad/agentpad/internal/data/condition"
	"github.com/agentpad/agentpad/internal/data/toolspec"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/scenario/coded"
	"github.com/agentpad/agentpad/internal/scenario/review"
	"github.com/agentpad/agentpad/internal/scenario/shape"
	"github.com/agentpad/agentpad/internal/scenario/valid"
	"github.com/agentpad/agentpad/internal/scenario/yamltool"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// Remarks lists the mistakes that do not keep a scenario from loading. ignored are the expressions
// that a version 1 file takes for plain text. warnings are the names that nothing has or sets.
func (s *Scenario) Remarks() (ignored, warnings []Mistake) {
	return slices.Clone(s.remarks.ignored), slices.Clone(s.remarks.warnings)
}

type remarks struct{ ignored, warnings []Mistake }

// Nobody reads more remarks of one kind than this.
const mostRemarks = 50

// found records a finding as a mistake, or as a remark if the file is to load all the same.
func (l *loader) found(f condition.Finding) {
	list := &l.remarks.warnings
	switch {
	case f.Kind == condition.Wrong || l.Version != 1 && f.Kind != condition.Doubtful:
		l.doc.FailIn(f.Path, f.Text, f.Offset, "%s", f)
		return
	case f.Kind == condition.Ignored:
		list, f.Message = &l.remarks.ignored, "version 1 does not work out "+f.Message+`, and takes it for plain text; "version: 2" reads it`
	case f.Kind == condition.Unreadable:
		list, f.Message = &l.remarks.ignored, f.Message+` (version 1 takes it for plain text; expressions need "version: 2")`
	}
	if len(*list) < mostRemarks {
		line, column := l.doc.PlaceIn(f.Path, f.Text, f.Offset)
		if m := (Mistake{Line: line, Column: column, Message: prose.Shorten(f.String(), limits.LineLength)}); !slices.Contains(*list, m) {
			*list = append(*list, m)
		}
	}
}

// builtInTools names the tools that are neither declared nor the caller's.
func (l *loader) builtInTools() []string {
	var names []string
	for _, tool := range l.tools {
		name := tool.Spec().Name
		if !slices.ContainsFunc(l.Tools, func(d yamltool.Declaration) bool { return d.Name == name && !d.BuiltIn() }) && !l.isOwn(name) {
			names = append(names, name)
		}
	}
	return names
}

func (l *loader) isOwn(name string) bool {
	return toolspec.Index(l.own, name) >= 0
}

// worldShape works out which fields each collection can have. A tool in Go may write any.
func (l *loader) worldShape() shape.World {
	world := shape.World{}
	if slices.ContainsFunc(l.own, func(t agentcore.Tool) bool { return t.Spec().Writes }) {
		return world
	}
	for name, records := range l.World {
		for _, record := range records {
			world.Insert(name, record)
		}
	}
	for _, d := range l.Tools {
		if d.Insert != "" {
			world.Insert(d.Insert, d.Written())
		}
	}
	world.BuiltIn(l.builtInTools())
	for _, d := range l.Tools {
		world.Update(d.Update, d.Written())
	}
	// Code may give any field to the records that it writes.
	for _, d := range l.Tools {
		for _, use := range coded.Scan(d.Code) {
			if use.Writes() && use.Collection == "" {
				return shape.World{}
			} else if use.Writes() {
				delete(world, use.Collection)
			}
		}
	}
	return world
}

func (l *loader) resultShapes() map[string]shape.Shape {
	results := map[string]shape.Shape{}
	for _, name := range l.builtInTools() {
		results[name] = l.shapes.Result(name)
	}
	for _, d := range l.Tools {
		if !d.BuiltIn() && !l.isOwn(d.Name) {
			results[d.Name] = d.Result(l.shapes)
		}
	}
	return results
}

// reviewSkills must come before anything else reads a skill's conditions, since it turns mappings into lines.
func (l *loader) reviewSkills(shared []planner.Skill) {
	if len(l.Skills)+len(l.Hears) == 0 {
		return
	}
	r := review.Skills{Version1: l.Version == 1, Loose: l.doc.Loose, Report: l.found, Results: l.resultShapes()}
	r.Notes.AddNamed(slices.Concat(l.Goals, l.Pad.Goals, l.Pad.Notes, []string{l.Request, l.Solution}, l.Try)...)
	for _, skill := range slices.Concat(l.Skills, shared) {
		if skill.Call == "" || toolspec.Index(l.tools, skill.Call) >= 0 {
			r.Notes.AddSkill(skill)
		}
	}
	for _, h := range l.Hears {
		r.Notes.AddNamed(h.Add...)
		for note := range h.Set {
			r.Notes.Add(note)
		}
	}
	if l.Version > 1 {
		r.Notes.Add("{thing}_id") // the reader notes the record that it has found or made
	}
	for i := range l.Skills {
		r.Skill(at("skills", i), &l.Skills[i])
	}
	for i := range l.Hears {
		r.Hearing(at("hears", i), &l.Hears[i])
	}
}

// reviewCheck looks for a misspelt field outside a check's where.
func (l *loader) reviewCheck(path string, c check) {
	for key, fields := range map[string][]string{"told": c.Told, "remembered": c.Remembered} {
		for i, field := range fields {
			l.field(at(at(path, key), i), c.World, field)
		}
	}
	if c.Field != "" {
		l.field(at(path, "field"), c.World, c.Field)
	} else if !c.consent {
		l.field(at(path, "asked"), c.World, c.Asked)
	}
}

// asksConsent is true if a check's asked note is no field of its records, but one that a hears rule sets to yes.
func (l *loader) asksConsent(c check) bool {
	if l.Version == 1 || c.Asked == "" || c.Field+c.DaysBefore != "" {
		return false
	}
	_, noField := l.shapes[c.World].At(c.Asked)
	return noField != nil && slices.ContainsFunc(l.Hears, func(h planner.Hearing) bool { return h.Set[c.Asked] == agreed })
}

// field reports a field that no record of a collection can have.
func (l *loader) field(path, collection, name string) {
	l.fieldAt(condition.Place{Path: path}, collection, name)
}

func (l *loader) fieldAt(place condition.Place, collection, name string) {
	if _, err := l.shapes[collection].At(name); err != nil {
		l.found(condition.Finding{Kind: condition.Misspelt, Place: place, Message: collection + " ", Advice: err.Error})
	}
}

// where checks a condition on the records of a collection, or else on the arguments of a tool.
func (l *loader) where(path string, w where, collection, tool string) {
	c := condition.Reader{Use: condition.Check, Version1: l.Version == 1, Report: l.found}.Read(path, w)
	for _, test := range c.Tests() {
		l.fieldAt(test.Place, collection, test.Field)
		l.fieldAt(test.Place, collection, test.Through)
		if l.Version == 1 {
			l.argument(at(path, test.Field), tool, test.Field)
		} else {
			name, _, _ := strings.Cut(test.Field, ".")
			l.argument(test.Place.Path, tool, name)
		}
		if l.Version > 1 && test.Through != "" {
			l.argument(at(test.Place.Path, "through"), tool, test.Through)
		}
		for _, o := range test.Operands {
			l.source(test.Place, o.From)
		}
	}
}

// source checks the collection and the field of a check's from. The record may be one that the run adds.
func (l *loader) source(place condition.Place, from string) {
	parts := strings.SplitN(from, ".", 3)
	if len(parts) < 3 || strings.Contains(from, " - ") || strings.Contains(from, " + ") {
		return
	}
	if place.Text == "" {
		place.Path = at(place.Path, "from")
	}
	if err := valid.Collection(value.Keys(l.World), parts[0]); err != nil && len(l.own) == 0 {
		l.found(condition.Finding{Kind: condition.Misspelt, Place: place, Message: err.Error()})
	}
	l.fieldAt(place, parts[0], parts[2])
}
