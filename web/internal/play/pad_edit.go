package play

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// padState is the pad as an editor. One line at a time has a draft; it becomes
// an edit in the log on Enter, on leaving the line, or on any other action.
type padState struct {
	// line has the focus, if its Field is set. One past the last goal or note adds a line.
	line   insight.Line
	draft  string
	typing bool
	// preview is the moment that the draft would make. explained is the latest preview whose effect is shown.
	preview, explained *agentcore.Node
	// completing shows the list of goals; chosen counts from 1 in it.
	completing bool
	chosen     int
	unfolded   bool
}

var lineFields = map[string]insight.Field{"step": insight.CurrentStep, "goal": insight.Goal, "note": insight.Note, "progress": insight.Progress}

// lineID is the id of a line's field, and the Arg of its messages.
func lineID(line insight.Line) string {
	for name, f := range lineFields {
		if f == line.Field {
			return "line-" + name + "-" + ui.Text(line.Index)
		}
	}
	return ""
}

func lineOf(id string) (insight.Line, bool) {
	name, index, _ := strings.Cut(strings.TrimPrefix(id, "line-"), "-")
	line := insight.Line{Field: lineFields[name], Index: ui.Number(index)}
	return line, line.Field != "" && line.Index >= 0
}

func isList(f insight.Field) bool { return f == insight.Goal || f == insight.Note }

// How long typing must rest before the edit's effect is worked out, in milliseconds.
const settleDelay = 250

func (m *Model) padHandlers() []ui.Handler {
	return []ui.Handler{
		{Name: "pad-focus", KeepsDraft: true, Handle: onLine(m.focusLine)},
		{Name: "pad-input", Light: true, KeepsDraft: true, Handle: onLine(m.typeInLine)},
		// It comes after the press that took the focus, whose notice must stay.
		{Name: "pad-blur", Automatic: true, Handle: onLine(m.leaveLine)},
		{Name: "pad-commit", KeepsDraft: true, Handle: onLine(m.commitLine)},
		{Name: "pad-cancel", KeepsDraft: true, Handle: ui.Simple(m.dropDraft)},
		{Name: "pad-choose", KeepsDraft: true, Handle: m.chooseCompletion},
		{Name: "pad-complete", KeepsDraft: true, Handle: m.takeCompletion},
		{Name: "pad-remove", KeepsDraft: true, Handle: onLine(m.removeLine)},
		{Name: "pad-up", KeepsDraft: true, Handle: onLine(func(line insight.Line, _ ui.Msg) error { return m.moveLine(line, line.Index-1) })},
		{Name: "pad-down", KeepsDraft: true, Handle: onLine(func(line insight.Line, _ ui.Msg) error { return m.moveLine(line, line.Index+1) })},
		{Name: "pad-drop", KeepsDraft: true, Handle: onLine(m.dropOnLine)},
		{Name: "pad-insert", KeepsDraft: true, Handle: m.takeOffer(0)},
		{Name: "pad-replace", KeepsDraft: true, Handle: m.takeOffer(1)},
		{Name: "pad-unfold", Handle: ui.Simple(func() { m.pad.unfolded = true })},
		{Name: "pad-enter", Handle: ui.Simple(func() {
			m.Look(OnCycle)
			m.host.Focus(lineID(insight.Line{Field: insight.Goal}))
		})},
		{Name: "settle", Automatic: true, Light: true, Handle: ui.Simple(func() {
			m.pad.explained = m.pad.preview
			m.revealLine()
		})},
	}
}

// onLine makes a handler for a message whose Arg is a line's id.
func onLine(handle func(insight.Line, ui.Msg) error) func(ui.Msg) error {
	return func(msg ui.Msg) error {
		if line, ok := lineOf(msg.Arg); ok {
			return handle(line, msg)
		}
		return nil
	}
}

func (m *Model) focusLine(line insight.Line, _ ui.Msg) error {
	if m.pad.line != line {
		moved, err := m.commitAround(line)
		if err != nil {
			m.host.Focus(lineID(m.pad.line))
			return err
		}
		if m.pad.line = moved; moved != line {
			m.host.Focus(lineID(moved))
		}
		m.pad.completing = line.Field == insight.Goal && moved.Index == len(m.basePad().Goals)
	}
	m.Pause()
	return nil
}

// revealLine keeps the line being typed in view, with its reading, as the boxes around it grow.
func (m *Model) revealLine() { m.host.Reveal("line") }

func (m *Model) typeInLine(line insight.Line, msg ui.Msg) error {
	if m.pad.line != line {
		if err := m.commitDraft(); err != nil {
			return err
		}
	}
	lineBreak := ui.Either(isList(line.Field), "\n", " ")
	m.setDraft(line, strings.NewReplacer("\r\n", lineBreak, "\n", lineBreak).Replace(msg.Value))
	m.host.After(settleDelay, "settle")
	m.revealLine()
	return nil
}

func (m *Model) leaveLine(line insight.Line, _ ui.Msg) error {
	if m.pad.line != line {
		return nil
	}
	if err := m.commitDraft(); err != nil {
		return err
	}
	m.pad = padState{unfolded: m.pad.unfolded}
	return nil
}

func (m *Model) commitLine(line insight.Line, _ ui.Msg) error {
	adding := isList(line.Field) && line.Index == len(line.Field.Of(m.basePad()))
	if err := m.commitDraft(); err != nil {
		return err
	}
	m.pad.completing = false
	if adding {
		m.pad.line = insight.Line{Field: line.Field, Index: len(line.Field.Of(m.basePad()))}
		m.host.Focus(lineID(m.pad.line))
	}
	return nil
}

// dropDraft forgets what was typed. With nothing to forget, it leaves the pad.
func (m *Model) dropDraft() {
	if !m.pad.typing && len(m.completions()) == 0 {
		m.host.Focus("do-step")
	}
	m.pad = padState{line: m.pad.line, unfolded: m.pad.unfolded}
}

// chooseCompletion moves "up" or "down" the list, and through no choice at its ends.
func (m *Model) chooseCompletion(msg ui.Msg) error {
	places := len(m.completions()) + 1
	m.pad.chosen = (m.pad.chosen + map[string]int{"down": 1, "up": places - 1}[msg.Arg]) % places
	m.revealLine()
	return nil
}

func (m *Model) takeCompletion(msg ui.Msg) error {
	if m.pad.line.Field != insight.Goal {
		return nil
	}
	m.setDraft(m.pad.line, msg.Arg)
	return m.commitLine(m.pad.line, msg)
}

func (m *Model) removeLine(line insight.Line, _ ui.Msg) error {
	m.host.Focus(lineID(line))
	return m.rearrange(line, func(lines []string) []string { return slices.Delete(slices.Clone(lines), line.Index, line.Index+1) })
}

// dropOnLine has the line that was dragged here in Value.
func (m *Model) dropOnLine(line insight.Line, msg ui.Msg) error {
	if dragged, ok := lineOf(msg.Value); ok && dragged.Field == line.Field {
		return m.moveLine(dragged, min(line.Index, len(line.Field.Of(m.shownPad()))-1))
	}
	return nil
}

// takeOffer handles a goal that the planner offered, sent as "LINE/GOAL". It takes the place of this many lines.
func (m *Model) takeOffer(replaced int) func(ui.Msg) error {
	return func(msg ui.Msg) error {
		id, goal, _ := strings.Cut(msg.Arg, "/")
		line, ok := lineOf(id)
		if !ok {
			return nil
		}
		m.host.Focus("do-step")
		return m.rearrange(line, func(lines []string) []string {
			return slices.Replace(slices.Clone(lines), line.Index, line.Index+replaced, goal)
		})
	}
}

func (m *Model) meaningOnPad(id, key string) (ui.Msg, bool) {
	choosing := len(m.completions()) > 0
	switch {
	case key == "Enter" && choosing && m.pad.chosen > 0:
		return ui.Msg{Type: "pad-complete", Arg: m.completions()[m.pad.chosen-1]}, true
	case key == "ArrowDown" && choosing:
		return ui.Msg{Type: "pad-choose", Arg: "down"}, true
	case key == "ArrowUp" && choosing:
		return ui.Msg{Type: "pad-choose", Arg: "up"}, true
	}
	kind, meant := map[string]string{
		"Enter": "pad-commit", "Shift+Enter": "pad-commit", "Escape": "pad-cancel", "Alt+ArrowUp": "pad-up", "Alt+ArrowDown": "pad-down",
	}[key]
	return ui.Msg{Type: kind, Arg: id}, meant
}

func (m *Model) moveLine(line insight.Line, to int) error {
	if to < 0 || to >= len(line.Field.Of(m.shownPad())) {
		return nil
	}
	err := m.rearrange(line, func(lines []string) []string { return session.Moved(lines, line.Index, to) })
	m.pad.line = insight.Line{Field: line.Field, Index: to}
	m.host.Focus(lineID(m.pad.line))
	return err
}

// rearrange changes a field as it is shown, draft and all, in one edit.
func (m *Model) rearrange(line insight.Line, change func([]string) []string) error {
	pad := m.shownPad()
	if lines := line.Field.Of(pad); line.Index < len(lines) {
		pad = line.Field.Set(pad, change(lines))
	}
	return m.commitPad(pad)
}
