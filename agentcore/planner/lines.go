package planner

import (
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/toolspec"
	"github.com/agentpad/agentpad/internal/data/value"
)

// written is a filled line. listed is true for one of a for-each.
type written struct {
	text   string
	listed bool
}

// lines fills the lines whose guards hold. Each one's values go into a place of
// this kind: what is said, or the goal that the line becomes.
func (s *scope) lines(lines []Line, into agentcore.PlaceKind) []written {
	var out []written
	write := func(line Line) {
		w := written{s.text(line.Text), line.Each != ""}
		place := agentcore.Place{Kind: into}
		if into == agentcore.PlaceGoal {
			place.Name = w.text
		}
		s.attribute(place)
		out = append(out, w)
	}
	for _, line := range lines {
		g := s.guardsOf(line)
		if !g.onItem && !s.allows(g) {
			continue
		}
		if line.Each == "" {
			write(line)
			continue
		}
		for _, s.item = range items(s.lookup(strings.Trim(line.Each, "{ }"))) {
			if !s.ctx.budget.Spend(nil) {
				break
			}
			if !g.onItem || s.ctx.budget.Spend(line.If+line.Unless) && s.allows(g) {
				write(line)
			}
		}
		s.item = nil
	}
	s.attribute(agentcore.Place{Kind: into})
	return out
}

// items reads a list, or a note that lists values with commas.
func items(v any) []any {
	if list, isList := v.([]any); isList || v == nil {
		return list
	}
	var list []any
	for item := range strings.SplitSeq(value.Text(v), ",") {
		if item = strings.TrimSpace(item); item != "" {
			list = append(list, item)
		}
	}
	return list
}

// speak fills lines to be said. It joins sentences with spaces, and gives a list's items a line each.
func (s *scope) speak(templates []Line) string {
	var parts []string
	lines := s.lines(templates, agentcore.PlaceSay)
	for i, line := range lines {
		if i > 0 && (line.listed || lines[i-1].listed) {
			parts = append(parts, "\n")
		} else if i > 0 {
			parts = append(parts, " ")
		}
		parts = append(parts, line.text)
	}
	return s.ctx.budget.Join(parts, "")
}

func (s *scope) goals(lines []Line) []string {
	var goals []string
	for _, line := range s.lines(lines, agentcore.PlaceGoal) {
		goals = append(goals, line.text)
	}
	return goals
}

func asLines(texts []string) []Line {
	lines := make([]Line, len(texts))
	for i, text := range texts {
		lines[i].Text = text
	}
	return lines
}

// call fills a call's arguments, as numbers where the tool takes numbers. One
// that comes out empty is left out.
func (s *scope) call(tool string, with map[string]string) agentcore.Call {
	spec, _ := toolspec.Find(s.ctx.Tools, tool)
	args := agentcore.Object{}
	for _, param := range spec.Params {
		template := with[param.Name]
		filled := s.fill(template)
		if template != "" && !strings.Contains(template, "{") {
			s.use(agentcore.Place{Kind: agentcore.PlaceSkill}, template)
		}
		s.attribute(agentcore.Place{Kind: agentcore.PlaceArgument, Name: param.Name})
		if filled != nil && filled != "" {
			args[param.Name] = typed(filled, param)
		}
	}
	return agentcore.Call{Tool: tool, Args: args}
}

// typed leaves a value that does not fit as it is, for the tool to refuse.
func typed(v any, param agentcore.Param) any {
	switch param.Type {
	case agentcore.TypeAny, agentcore.TypeBoolean, agentcore.TypeList, agentcore.TypeObject:
		return param.Read(v)
	case agentcore.TypeInteger, agentcore.TypeNumber:
		if n, ok := value.Number(value.Text(v)); ok {
			return n
		}
	}
	return value.Text(v)
}
