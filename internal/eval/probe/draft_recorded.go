package probe

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/data/yamldoc"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/run/inspect"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/scenario/imported"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// draftRecorded is [Draft] for an imported run. The planner knows nothing of its tools, so the rubric is drawn from
// the decision that is on show or, before any, from the next one.
func draftRecorded(s *session.Session) (string, error) {
	n := max(1, session.Begun(s.At()))
	cycle := session.CycleAt(s.Tip(), n)
	if cycle == nil || cycle.Decision.Move == "" {
		return "", errors.New("there is no decision here to draw a probe from")
	}
	frozen := session.Before(s.Tip(), n, agentcore.Decides)
	if frozen.Event.Kind == agentcore.Sees {
		frozen = frozen.Parent
	}
	d := cycle.Decision
	if d.Move == agentcore.MoveCall && len(d.Calls) == 0 {
		return "", fmt.Errorf("the call in cycle %d could not be read, so there is no answer to draw a rubric from", n)
	}
	// The reward, the task and the rest of the run would give the answer away.
	setup := imported.Setup{Title: s.Title, Instructions: s.Recording.Instructions, Request: s.Recording.Request, Tools: s.Recording.Tools, Today: s.Recording.Today, Cycles: s.Recording.Cycles}
	for longest := limits.FileBytes; longest > 200; longest = min(longest/4, 32_000) {
		events, cut := eventLines(frozen.Events(), longest)
		var w writer
		w.line("version: %d", formatVersion)
		w.line("title: %q", fmt.Sprintf("%s, cycle %d", s.Title, n))
		w.line("skill: %s", skillOf(frozen.State, d))
		w.line("input: What do you do next?")
		w.line("# Drafted from what the agent did. If that was the mistake, move the call under \"never\",")
		w.line("# and write the right answer under \"accept\". The planner knows none of these tools.")
		w.line("expected: %q", whatWasDone(d))
		w.rubric(d.Pad, d)
		if cut > 0 {
			w.line("# To fit a file, the context has only the first %s bytes of %s.", prose.Thousands(longest), prose.Count(cut, "long result"))
		}
		w.line("context:")
		if w.block("inline", yamldoc.Escaped(setup.Text())); events != "" {
			w.block("events", events)
		}
		if w.Len() > limits.FileBytes*15/16 {
			continue
		}
		p, err := Load("probe.yaml", []byte(w.String()))
		if err != nil {
			return "", fmt.Errorf("this moment cannot be made a probe: %w", err)
		}
		return remarkOnGrade(p.Grade(d)) + w.String(), nil
	}
	return "", fmt.Errorf("even with its results cut short, the run up to cycle %d is longer than a file's %s bytes; choose an earlier cycle", n, prose.Thousands(limits.FileBytes))
}

func whatWasDone(d agentcore.Decision) string {
	var tools []string
	for _, call := range d.Calls {
		if !slices.Contains(tools, call.Tool) {
			tools = append(tools, call.Tool)
		}
	}
	if len(tools) > 0 {
		return "It calls " + prose.And(tools) + "."
	}
	return "It says: " + cmp.Or(prose.Clip(d.Say, 200), "nothing.")
}

// remarkOnGrade tells the author if the very answer that the rubric came from has a fault that needs no rubric.
func remarkOnGrade(g Grade) string {
	if g.Score == Right || len(g.Misses()) == 0 {
		return ""
	}
	return fmt.Sprintf("# The agent's own answer scores %d: %s\n", g.Score, yamldoc.Escaped(strings.Trim(value.JSON(prose.Clip(g.Misses()[0], 200)), `"`)))
}

// eventLines writes events with no result longer than so many bytes, and counts those that it cut.
func eventLines(events []agentcore.Event, longest int) (lines string, cut int) {
	var out strings.Builder
	for _, e := range events {
		if busy.Check(); out.Len() > limits.FileBytes {
			break // no file has room for the rest
		}
		if e.Decision != nil {
			e.Decision = new(*e.Decision)
			e.Decision.Inference = nil
		}
		e.Outcomes = slices.Clone(e.Outcomes)
		for i, outcome := range e.Outcomes {
			var wasCut bool
			if e.Outcomes[i].Reply, wasCut = imported.Shortened(outcome.Reply, longest); wasCut {
				cut++
			}
		}
		out.WriteString(yamldoc.Escaped(value.JSON(e)) + "\n")
	}
	return out.String(), cut
}

// specs describes the scenario's tools. A transcript does not say which of its own write, so their names do.
func (p *Probe) specs() (specs []agentcore.ToolSpec) {
	for _, tool := range p.Scenario.Agent().Tools {
		specs = append(specs, tool.Spec())
	}
	return p.withWrites(specs)
}

// offered is [Probe.specs] for the tools that the agent has at this moment.
func (p *Probe) offered() []agentcore.ToolSpec { return p.withWrites(slices.Clone(p.Context().Tools)) }

func (p *Probe) withWrites(specs []agentcore.ToolSpec) []agentcore.ToolSpec {
	for i, spec := range specs {
		if p.Scenario.Recording != nil && imported.ByHand(p.Scenario.Agent().Tools, spec.Name) {
			specs[i].Writes = inspect.MayWrite(spec.Name)
		}
	}
	return specs
}
