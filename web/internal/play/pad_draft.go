package play

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/scenario/valid"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/web/internal/play/hint"
)

// basePad is the pad without the draft: the run's, or a person's update to it.
func (m *Model) basePad() agentcore.Pad {
	if pad, updated := m.personPads[m.At()]; updated && m.personDrives() {
		return pad
	}
	return m.State().Pad
}

// shownPad has the draft exactly as typed, even if that leaves a line blank.
func (m *Model) shownPad() agentcore.Pad {
	pad, line := m.basePad(), m.pad.line
	if !m.pad.typing {
		return pad
	}
	lines := slices.Clone(line.Field.Of(pad))
	if line.Index < len(lines) {
		lines[line.Index] = m.pad.draft
	} else {
		lines = append(lines, m.pad.draft)
	}
	return line.Field.Set(pad, lines)
}

// tidied drops blank lines, splits a pasted list, and puts a new goal in its place. A fact typed a second time takes the place of the first.
func (m *Model) tidied(pad agentcore.Pad) agentcore.Pad {
	if !m.pad.typing {
		return pad
	}
	field := m.pad.line.Field
	var typed, lines []string
	for each := range strings.Lines(m.pad.draft) {
		if each = prose.OneLine(each); isList(field) {
			each = prose.WithoutBullet(each) // or "2. Sort them" would be read as two of them
		}
		typed = append(typed, each)
	}
	for _, each := range field.Of(pad) {
		if each == m.pad.draft {
			lines = append(lines, typed...)
		} else {
			lines = append(lines, each)
		}
	}
	if lines = slices.DeleteFunc(lines, func(line string) bool { return line == "" }); field == insight.Goal {
		lines = m.withReportLast(lines)
	}
	pad = field.Set(pad, lines)
	if field != insight.Note || len(lines) > limits.PadLines { // too many are refused, so need no tidying
		return pad
	}
	for _, note := range slices.Backward(typed) {
		if key, noted, isFact := agentcore.Fact(note); isFact && len(pad.WithoutNote(key).Notes) < len(pad.Notes)-1 {
			pad = pad.WithNote(key, noted)
		}
	}
	return pad
}

// withReportLast moves the closing report below goals that were added after it, so that it can report on them too.
func (m *Model) withReportLast(goals []string) []string {
	before := m.basePad().Goals
	last := len(before) - 1
	if last < 0 || len(goals) <= len(before) || !slices.Equal(goals[:len(before)], before) || m.personDrives() {
		return goals
	}
	if !m.Planner().Reports(before[last]) || m.Planner().Reports(goals[len(goals)-1]) {
		return goals
	}
	return session.Moved(goals, last, len(goals)-1)
}

func (m *Model) setDraft(line insight.Line, draft string) {
	m.pad = padState{
		line: line, draft: draft, typing: true,
		// A goal emptied in order to delete it needs no list in the way.
		completing: line.Field == insight.Goal && (draft != "" || line.Index == len(m.basePad().Goals)),
		explained:  m.pad.explained, unfolded: m.pad.unfolded,
	}
	if pad := m.tidied(m.shownPad()); !pad.Equal(m.State().Pad) && valid.Pad(pad) == nil && m.personsTurn() == nil {
		m.pad.preview, _ = m.At().Append(agentcore.Event{Kind: agentcore.Edits, Edit: &agentcore.Edit{Pad: &pad}}) // a pad edit fits anywhere
	}
}

// drafted is the current moment as the draft would leave it.
func (m *Model) drafted() *agentcore.Node {
	if m.pad.preview != nil {
		return m.pad.preview
	}
	return m.At()
}

func (m *Model) commitDraft() error {
	if !m.pad.typing {
		return nil
	}
	return m.commitPad(m.shownPad())
}

// commitPad makes a pad the run's, or part of the person's decision. If that
// fails, the draft stays.
func (m *Model) commitPad(pad agentcore.Pad) error {
	pad = m.tidied(pad)
	if err := valid.Pad(pad); err != nil {
		return err
	}
	if m.personsTurn() != nil {
		m.personPads[m.At()] = pad
	} else if !pad.Equal(m.State().Pad) {
		if err := m.SetPad(pad); err != nil {
			// The session is restricted, and has refused it. No retyping would help, and a draft that stayed would block every other action.
			m.pad = padState{line: m.pad.line, unfolded: m.pad.unfolded}
			return err
		}
		m.Pause()
		hint.Done(m.host, hint.Edit)
		m.host.Announce("The pad is changed.")
		if m.plannerForecasts() {
			m.host.Announce(strings.Join(m.effectOf(m.At()).Sentences(), " "))
		}
		m.host.Reveal("moment")
	}
	m.pad = padState{line: m.pad.line, unfolded: m.pad.unfolded}
	return nil
}

// commitAround commits the draft, and returns where another line then stands.
func (m *Model) commitAround(line insight.Line) (insight.Line, error) {
	before, drafted := line.Field.Of(m.shownPad()), m.pad.line
	if err := m.commitDraft(); err != nil {
		return line, err
	}
	after := line.Field.Of(m.basePad())
	switch lost := len(before) - len(after); {
	case drafted.Field != line.Field:
	case lost != 0 && drafted.Index < line.Index:
		line.Index -= lost
	case lost == 0 && drafted.Index == line.Index+1 && drafted.Index < len(after) && after[drafted.Index] == before[line.Index]:
		line.Index++ // a new goal has gone in above it
	}
	return line, nil
}

func (m *Model) effectOf(edit *agentcore.Node) insight.Effect {
	effect := insight.Effect{Reasons: []insight.Reason{{Kind: insight.NotReached, Text: "What this changes is not worked out, since a tool’s code further on is slow. Step to see."}}}
	busy.Optional(func() {
		effect = m.effects.Get(edit, func() insight.Effect { return insight.EffectOf(m.Player, edit) })
	})
	return effect
}

const mostCompletions = 7

// completions lists the known goals that hold every word of the draft, or its start.
func (m *Model) completions() []string {
	if !m.pad.completing || m.pad.line.Field != insight.Goal || m.blind() || !m.plannerForecasts() {
		return nil
	}
	typed := strings.Fields(strings.ToLower(m.pad.draft))
	var found []string
	for _, goal := range m.Planner().Vocabulary(m.Specs()) {
		lower := " " + strings.ToLower(goal)
		fits := !slices.ContainsFunc(typed, func(word string) bool { return !strings.Contains(lower, " "+word) })
		if fits && len(found) < mostCompletions && !slices.Contains(m.shownPad().Goals, goal) {
			found = append(found, goal)
		}
	}
	return found
}
