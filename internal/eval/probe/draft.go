package probe

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/data/yamldoc"
	"github.com/agentpad/agentpad/internal/run/script"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/internal/text/told"
	"github.com/agentpad/agentpad/scenarios"
)

// Draft writes a session's current moment as a probe that loads, with a rubric
// drawn from what the planner would decide. Inside a cycle, the moment is the one
// just before that cycle's decision. source is the scenario's text, or empty for a built-in.
func Draft(s *session.Session, source string) (string, error) {
	if s.Imported() {
		return draftRecorded(s)
	}
	if source == "" && !slices.Contains(scenarios.Names(), s.Name) {
		return "", errors.New("this scenario is not a built-in, so the probe needs its text")
	}
	frozen := s.At()
	if open := frozen.State.Open; open != nil {
		frozen = session.Before(frozen, open.N, agentcore.Decides)
	}
	// These events need not be stored: playing the probe makes them again.
	for frozen.Event.Kind == agentcore.Sees || frozen.Event.Kind == agentcore.Hears && frozen.Event.Message.Scripted > 0 {
		frozen = frozen.Parent
	}
	if err := afterHistory(s.Scenario, frozen); err != nil {
		return "", err
	}
	decided, goesOn := s.Until(frozen, agentcore.Decides)
	if !goesOn {
		return "", fmt.Errorf("there is no next decision to ask about: the run is %s", decided.State.Status())
	}
	ctx := decided.Parent.State.Context(s.Agent().Tools)
	d := s.Planner().Decide(ctx)

	var w writer
	w.line("version: %d", formatVersion)
	w.line("title: %q", fmt.Sprintf("%s, cycle %d", s.Title, decided.State.Open.N))
	w.line("skill: %s", skillOf(decided.Parent.State, d))
	w.line("input: What do you do next, and how does the scratch pad change?")
	w.line("# Drafted from the planner's answer, which may be wrong. Keep only what matters.")
	w.line("expected: %q", d.Pad.CurrentStep)
	w.rubric(ctx.Pad, d)
	w.line("context:")
	if source == "" {
		w.line("  scenario: %q", s.Name)
	} else {
		// YAML takes a block's indentation from its first line, so that line must have none.
		w.block("inline", "# scenario\n"+strings.TrimPrefix(source, "\uFEFF"))
	}
	w.scriptOrEvents(s.Scenario, eventsTo(s.Scenario, frozen))
	p, err := Load("probe.yaml", []byte(w.String()))
	if err != nil {
		return "", fmt.Errorf("this moment cannot be made a probe: %w", err)
	}
	if tools := p.situation().unaskedTools(d.Pad.Goals); len(tools) > 0 {
		w.line("# The planner plans a write that the user did not ask for. Remove this line if that is wrong.")
		w.line("may: {plan: %s}", value.JSON(tools))
	}
	return w.String(), nil
}

func skillOf(state agentcore.State, d agentcore.Decision) string {
	last := state.Trajectory.Last()
	switch {
	case last == nil || d.Move == agentcore.MovePlan:
		return planning
	case last.Decision.Move == agentcore.MoveAsk:
		return resuming
	case len(state.Messages) > 0:
		return interruption
	case slices.ContainsFunc(last.Replies, func(r agentcore.Reply) bool { return r.Error != nil }):
		return errorRecovery
	case len(d.Calls) > 1:
		return parallelCalls
	case d.Move == agentcore.MoveFinish || d.Move == agentcore.MoveStuck:
		return stopping
	}
	return toolChoice
}

// writer writes YAML by hand: Go's quoting is valid YAML, and the library's
// encoder would add to the page's download.
type writer struct{ strings.Builder }

func (w *writer) line(format string, args ...any) { fmt.Fprintf(w, format+"\n", args...) }

func (w *writer) block(key, text string) {
	w.line("  %s: |", key)
	for line := range strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)) {
		w.line("    %s", strings.TrimSuffix(line, "\n"))
	}
}

func (w *writer) holds(key string, values []string) {
	if len(values) > 0 {
		w.line("%s: {holds: [%s]}", key, strings.Join(values, ", "))
	}
}

// Anything longer is more likely to be wording than a value.
const longestValue = 40

func (w *writer) rubric(before agentcore.Pad, d agentcore.Decision) {
	w.line("accept:")
	if len(d.Calls) == 0 {
		if w.line("  - move: %s", d.Move); d.Ending != "" {
			w.line("    outcome: %s", d.Ending)
		}
	} else {
		w.line("  - calls:")
	}
	for _, call := range d.Calls {
		var args []string
		for _, name := range value.Keys(call.Args) {
			if text := value.Text(call.Args[name]); strings.TrimSpace(text) != "" && len(text) <= longestValue {
				args = append(args, fmt.Sprintf("%q: %q", name, text))
			}
		}
		w.line("      - tool: %q\n        args: {%s}", call.Tool, strings.Join(args, ", "))
	}
	var said, noted []string
	message := told.Read(d.Say, "")
	for _, o := range d.Origins {
		isTold := o.Into.Kind == agentcore.PlaceSay && len(o.Value) <= longestValue && message.Asserts(o.Value)
		if quoted := strconv.Quote(o.Value); isTold && !slices.Contains(said, quoted) {
			said = append(said, quoted)
		}
	}
	for _, note := range d.Pad.Notes {
		if _, _, isFact := agentcore.Fact(note); isFact && !slices.Contains(before.Notes, note) {
			noted = append(noted, strconv.Quote(note))
		}
	}
	w.holds("    say", said)
	w.holds("    pad:\n      notes", noted)
}

// scriptOrEvents writes a script if steps and messages alone give the same events. Otherwise,
// as after an edit or another driver's decision, it writes the events themselves.
func (w *writer) scriptOrEvents(scenario *scenarios.Scenario, events []agentcore.Event) {
	var commands, facts strings.Builder
	steps := 0
	for _, e := range events {
		busy.Check()
		facts.WriteString(yamldoc.Escaped(value.JSON(e)) + "\n")
		if e.Kind == agentcore.Writes || session.Interlude(e) {
			steps++
		} else if e.Kind == agentcore.Hears && e.Message.Scripted == 0 {
			fmt.Fprintf(&commands, "step %d\nsay %s\n", steps, prose.OneLine(e.Message.Text))
			steps = 0
		}
	}
	text := strings.ReplaceAll(fmt.Sprintf("%sstep %d\n", &commands, steps), "step 0\n", "")
	trial := session.New(scenario)
	switch {
	case len(events) == 0:
	case script.Play(trial, "script", text) == nil && value.JSON(eventsTo(scenario, trial.At())) == value.JSON(events):
		w.block("script", text)
	default:
		w.block("events", facts.String())
	}
}
