package play

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/run/interlude"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/web/internal/parts"
	"github.com/agentpad/agentpad/web/internal/play/hint"
	"github.com/agentpad/agentpad/web/internal/ui"
)

func (m *Model) toolbarHandlers() []ui.Handler {
	// Arg "other" moves by the unit that is not selected.
	byPhase := func(msg ui.Msg) bool { return m.playback.byPhase != (msg.Arg == "other") }
	return []ui.Handler{
		{Name: "step", Handle: m.afterSending(func(msg ui.Msg) error { return m.step(byPhase(msg)) })},
		{Name: "back", Moves: true, Handle: func(msg ui.Msg) error {
			if byPhase(msg) {
				m.BackPhase()
			} else {
				m.Back()
			}
			return nil
		}},
		{Name: "step-out", Handle: m.stepOut},
		{Name: "unit", Handle: func(msg ui.Msg) error {
			m.playback.byPhase = msg.Arg == "phase"
			return nil
		}},
		{Name: "play", Handle: m.afterSending(ui.Simple(m.togglePlaying))},
		{Name: "tick", Automatic: true, Handle: ui.Simple(m.tick)},
		{Name: "reset", Handle: ui.Simple(m.Restart)},
		// Arg is "notice" from the button that goes away with its notice.
		{Name: "undo", Moves: true, Handle: func(msg ui.Msg) error {
			if msg.Arg == "notice" {
				m.host.Focus("do-step")
			}
			return m.Undo()
		}},
		{Name: "redo", Moves: true, Handle: func(ui.Msg) error { return m.Redo() }},
	}
}

// Restart goes back to the scenario's start, in a way that can be undone, and says so.
func (m *Model) Restart() {
	m.Reset()
	m.Pause()
	kept := ui.Either(len(m.Stops()) > 0, "The tour keeps its branches. ", "")
	m.host.Notify("The run is back at its start. " + kept + "Undo, in the menu, brings back what you had.")
	m.ShowMoment()
}

func (m *Model) step(byPhase bool) error {
	m.Pause()
	// In the past, Step follows the branch as it does for any driver. Only Act starts another.
	if m.personsTurn() != nil && m.hiddenCycles() > 0 {
		m.Seek(m.EndOf(session.Begun(m.At()) + 1).Depth)
		m.ShowMoment()
		return nil
	}
	if m.personsTurn() != nil {
		form := m.person().form
		return m.submitTurn(form[parts.FirstAction] == "" && form[parts.Pasted] != "")
	}
	// Seeing the context asks nothing, but an imported run cannot even do that by itself.
	if m.modelsTurn() && (!byPhase || m.State().Open != nil || m.Halted(m.State()) || m.SummaryDue() != nil) {
		return m.askModel(byPhase)
	}
	if from := m.At(); m.advance(byPhase) {
		hint.Done(m.host, hint.Step)
		m.ShowMoment()
		m.host.TakeAhead(move{from, m.At()})
	}
	return nil
}

// stepOut runs until the sub-agent at work has reported or, with the Arg "over", the one that is about to start.
func (m *Model) stepOut(msg ui.Msg) error {
	m.Pause()
	depth := m.State().Depth()
	if msg.Arg != "over" {
		depth--
	}
	if depth < 0 || !session.Below(m.At(), depth) || !m.canPlay() {
		return nil
	}
	m.host.Focus("do-step")
	if m.liveModel() != nil { // a model answers later, so this is Run with a place to stop
		m.playback.outTo = &depth
		m.togglePlaying()
		return nil
	}
	for session.Below(m.At(), depth) && m.Step() {
		continue
	}
	m.ShowMoment()
	return nil
}

func (m *Model) advance(byPhase bool) bool {
	if byPhase {
		return m.Phase()
	}
	return m.Step()
}

func (m *Model) canPlay() bool { return m.canStep() && !m.personDrives() }

func (m *Model) canStep() bool { return m.CanStep() || m.modelsTurn() || m.personsTurn() != nil }

// ShowMoment brings the view to the current moment, and says where that is.
func (m *Model) ShowMoment() {
	m.timeline.follow(session.Begun(m.At()))
	if m.shown != m.At() {
		m.shown = m.At()
		m.world.Follow()
		if m.side == OnAside || m.atGate() {
			m.side = OnCycle
		}
	}
	m.host.Reveal("moment")
	cycle := session.Latest(m.At())
	if cycle == nil {
		m.host.Announce("At the start, before cycle 1.")
		return
	}
	said := fmt.Sprintf("Cycle %d.", cycle.N)
	if m.State().Open != nil {
		said = fmt.Sprintf("Cycle %d, %s.", cycle.N, phaseNames[lastPhase(m.State())])
	}
	if account, between := interlude.Of(session.LastStep(m.At())); between {
		said = account.Title + ". " + account.Detail
	} else if cycle.Decision.Move != "" {
		said += " The " + cmp.Or(cycle.Agent, "agent") + " " + strings.TrimSuffix(insight.ActionIn(cycle), ".") + ". " + m.State().Pad.CurrentStep
	}
	if m.State().Status() != agentcore.Running {
		said += " " + prose.Capital(m.verdicts.Standing(m.At())) + "."
	}
	m.host.Announce(strings.TrimSpace(said + " " + m.caption()))
}

type toolbarView struct {
	playing, canBack, canStep, canPlay bool
	// offersRules and offersPrompt keep those out of the menu, where an exercise may turn on them.
	offersRules, offersPrompt bool
}

func (m *Model) toolbarPane() templ.Component {
	// A draft may be what lets a stopped run go on.
	goesOn := m.drafted() != m.At() || m.stepSends()
	return toolbar(toolbarView{
		playing: m.playback.playing, canBack: m.At().Depth > 0, canStep: m.canStep() || goesOn, canPlay: m.canPlay() || goesOn,
		offersRules:  !m.policy.allows(ui.Experiment) && m.policy.allows(ui.EditRules),
		offersPrompt: !m.policy.allows(ui.Experiment) && m.policy.allows(ui.EditPrompt),
	})
}

func (m *Model) hintPane() templ.Component {
	where := "Before cycle 1"
	if cycle := session.Latest(m.At()); cycle != nil {
		where = "Cycle " + ui.Text(cycle.N) + " of " + ui.Text(session.Begun(m.Tip()))
	}
	return hint.Line(m.host, m.hintFits, where+ui.Either(m.playback.byPhase, " · stepping by phase", ""))
}

// hintFits is false for Step in a chat, which starts with a message, and for the others until there is a cycle to change.
func (m *Model) hintFits(n int) bool {
	switch {
	case m.personDrives() || m.code.Drives():
		return false
	case n == hint.Step:
		return !m.isChat()
	}
	return session.Begun(m.Tip()) > 0
}
