package planner

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/condition"
	"github.com/agentpad/agentpad/internal/data/toolspec"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/text/blanks"
	"github.com/agentpad/agentpad/internal/text/phrase"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// compiler checks a Config, and goes on after a problem so as to report them all.
type compiler struct {
	tools    []agentcore.ToolSpec
	reading  *Reading
	problems []Problem
}

func at(path string, key any) string { return fmt.Sprint(path, ".", key) }

func (c *compiler) fail(path, format string, args ...any) {
	if len(c.problems) < limits.Mistakes {
		c.problems = append(c.problems, Problem{path, prose.Shorten(fmt.Sprintf(format, args...), limits.LineLength)})
	}
}

func (c *compiler) patterns(path string, phrases []string) []*phrase.Pattern {
	var patterns []*phrase.Pattern
	for i, text := range phrases {
		if pattern, err := phrase.Compile(text); err != nil {
			c.fail(at(path, i), "%v", err)
		} else {
			patterns = append(patterns, pattern)
		}
	}
	return patterns
}

func (c *compiler) templates(path string, texts ...string) {
	for _, text := range texts {
		if _, err := blanks.Parse(text); err != nil {
			c.fail(path, "%v", err)
		}
	}
}

func (c *compiler) templateMap(path string, texts map[string]string) {
	for _, key := range value.Keys(texts) {
		c.templates(at(path, key), texts[key])
	}
}

func (c *compiler) lines(path string, lines []Line) {
	for i, line := range lines {
		if line.Text == "" {
			c.fail(at(path, i), "a line needs text")
		}
		c.templates(at(path, i), line.Text)
		c.reader().Guard(at(at(path, i), "if"), line.If)
		c.reader().Guard(at(at(path, i), "unless"), line.Unless)
	}
}

// reader reports the conditions that cannot be read. Version 1 reads any.
func (c *compiler) reader() condition.Reader {
	r := conditionReader(c.reading)
	if !r.Version1 {
		r.Report = func(f condition.Finding) { c.fail(f.Path, "%s", f.Message) }
	}
	return r
}

func (c *compiler) where(path string, where map[string]string) {
	c.templateMap(path, where)
	r := c.reader()
	r.Read(path, r.OfTexts(where))
}

func (c *compiler) skill(path string, s Skill, shared bool) *skill {
	compiled := &skill{Skill: s, shared: shared, patterns: c.patterns(at(path, "phrases"), s.Phrases)}
	if len(s.Phrases) == 0 {
		c.fail(path, "a skill needs phrases")
	} else if s.Example == "" && !strings.ContainsAny(s.Phrases[0], "{([|") {
		compiled.Example = s.Phrases[0]
	}
	if _, matches := firstMatch(compiled.patterns, phrase.Goal(s.Example)); s.Example != "" && !matches {
		c.fail(at(path, "example"), "the example matches none of the skill's phrases")
	}
	kinds := []bool{s.Call != "", s.Ask != "", len(s.Tell) > 0, len(s.Expand) > 0}
	if len(slices.DeleteFunc(kinds, func(is bool) bool { return !is })) != 1 {
		c.fail(path, "a skill needs exactly one of call, ask, tell and expand")
	}
	if (s.Ask == "") != (s.Note == "") {
		c.fail(path, "ask and note go together: note names what the answer becomes")
	}
	if s.Note != "" && !strings.Contains(s.Note, "{") {
		c.noteKey(at(path, "note"), s.Note)
	}
	if s.Call != "" {
		c.call(path, s.Call, s.With, shared)
	} else if len(s.With)+len(s.Save)+len(s.OnEmpty)+len(s.OnError) > 0 || s.Verify != nil {
		c.fail(path, "with, save, verify, on_empty and on_error belong to a skill that has call")
	}
	if s.Verify != nil {
		c.call(at(path, "verify"), s.Verify.Call, s.Verify.With, shared)
		c.where(at(path, "verify.where"), s.Verify.Where)
	}
	for i, save := range s.Save {
		c.save(at(at(path, "save"), i), save)
	}
	c.templates(path, slices.Concat([]string{s.Remember, s.Done, s.Ask, s.Note}, s.OnEmpty, s.OnError)...)
	c.lines(at(path, "tell"), s.Tell)
	c.lines(at(path, "expand"), s.Expand)
	return compiled
}

func (c *compiler) call(path, tool string, with map[string]string, mayBeAbsent bool) {
	c.templateMap(at(path, "with"), with)
	spec, known := toolspec.Find(c.tools, tool)
	if !known {
		if !mayBeAbsent {
			var names []string
			for _, t := range c.tools {
				names = append(names, t.Name)
			}
			c.fail(at(path, "call"), "the scenario has no tool %q; %s", tool, prose.Suggest(tool, names))
		}
		return
	}
	var names []string
	for _, param := range spec.Params {
		names = append(names, param.Name)
		if param.Required && with[param.Name] == "" {
			c.fail(at(path, "with"), "%s needs the argument %s", tool, param.Name)
		}
	}
	for _, name := range value.Keys(with) {
		if !slices.Contains(names, name) {
			c.fail(at(at(path, "with"), name), "%s has no argument %q; %s", tool, name, prose.Suggest(name, names))
		}
	}
}

func (c *compiler) save(path string, save Save) {
	c.templates(path, save.Note, save.Text)
	c.where(at(path, "except"), save.Except)
	if !strings.Contains(save.Note, "{") {
		c.noteKey(path, save.Note)
	}
	if save.Find != "" && finders[save.Find] == nil {
		c.fail(at(path, "find"), "cannot find %q; %s", save.Find, prose.Suggest(save.Find, value.Keys(finders)))
	}
	if pick := cmp.Or(save.Pick, "first"); pick != "first" && pick != "last" {
		c.fail(at(path, "pick"), "pick is first or last, not %q", pick)
	}
}

func (c *compiler) noteKey(path, key string) {
	if _, _, ok := agentcore.Fact(key + " = x"); !ok {
		c.fail(path, "%q cannot name a note; use one word of letters, digits and underscores", key)
	}
}

func (c *compiler) hearing(path string, h Hearing) *hearing {
	compiled := &hearing{
		Hearing: h,
		reading: c.reading,
		phrases: c.patterns(at(path, "phrases"), h.Phrases),
		answers: c.patterns(at(path, "answers"), h.Answers),
		drop:    c.patterns(at(path, "drop"), h.Drop),
	}
	if len(h.Phrases)+len(h.Answers) == 0 {
		c.fail(path, "a hears rule needs phrases or answers")
	}
	var from []string
	for i, r := range h.Reword {
		from = append(from, r.From)
		c.templates(at(at(path, "reword"), i), r.To)
	}
	compiled.reword = c.patterns(at(path, "reword"), from)
	for _, key := range value.Keys(h.Set) {
		c.noteKey(at(at(path, "set"), key), key)
	}
	c.templateMap(at(path, "set"), h.Set)
	c.templates(at(path, "add"), h.Add...)
	c.lines(at(path, "say"), h.Say)
	c.lines(at(path, "too_late"), h.TooLate)
	return compiled
}
