package web

import (
	"fmt"
	"strings"

	"github.com/a-h/templ"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// player is how the run is being moved through.
type player struct {
	byPhase, playing bool
	// played counts the moves since Run was pressed.
	played int
}

var toolbarHandlers = map[string]handler{
	// Arg "other" moves by the unit that is not selected.
	"step": func(a *App, m message) error { return a.step(a.player.byPhase != (m.Arg == "other")) },
	"back": moving(func(a *App, m message) error {
		if a.player.byPhase != (m.Arg == "other") {
			a.BackPhase()
		} else {
			a.Back()
		}
		return nil
	}),
	"unit": func(a *App, m message) error {
		a.player.byPhase = m.Arg == "phase"
		return nil
	},
	"play": func(a *App, _ message) error {
		a.player.playing, a.player.played = !a.player.playing && a.canPlay(), 0
		a.tick()
		return nil
	},
	"tick": func(a *App, _ message) error {
		a.tick()
		return nil
	},
	"reset": func(a *App, _ message) error { return a.reset() },
	"undo":  moving(func(a *App, _ message) error { return a.Undo() }),
	"redo":  moving(func(a *App, _ message) error { return a.Redo() }),
}

// moving wraps a handler that goes to another moment.
func moving(move handler) handler {
	return func(a *App, m message) error {
		a.player.playing = false
		if err := move(a, m); err != nil {
			return err
		}
		a.arrived()
		return nil
	}
}

func (a *App) reset() error {
	a.Reset()
	a.player.playing = false
	a.notice.text = "The run is back at its start. Undo brings back what you had."
	a.arrived()
	return nil
}

func (a *App) step(byPhase bool) error {
	a.player.playing = false
	if a.personsTurn() != nil {
		return a.submitTurn(a.person.answer[actionKey(0)] == "" && a.person.answer[pastedAnswer] != "")
	}
	// Seeing the context asks nothing.
	if a.modelsTurn() && (!byPhase || a.State().Open != nil || a.Recording != nil) {
		return a.ask(byPhase)
	}
	if a.advance(byPhase) {
		a.learned(hintStep)
		a.arrived()
	}
	return nil
}

func (a *App) advance(byPhase bool) bool {
	if byPhase {
		return a.Phase()
	}
	return a.Step()
}

func (a *App) canPlay() bool { return a.canStep() && !a.person.driving }

func (a *App) canStep() bool { return a.CanStep() || a.modelsTurn() || a.personsTurn() != nil }

// Run starts slowly enough to follow, then speeds up so that a long run ends.
const (
	slowMoves, slowDelay = 10, 700
	fastDelay, mostBatch = 30, 25
)

func (a *App) tick() {
	p := &a.player
	if !p.playing {
		return
	}
	if a.modelsTurn() {
		_ = a.ask(p.byPhase) // it fails only where it is not the model's turn
		return
	}
	for range min(mostBatch, max(1, (p.played-slowMoves)/4)) {
		p.played++
		if p.playing = a.playOne() && a.canPlay(); !p.playing || a.caption() != "" || a.live != nil {
			break
		}
	}
	a.learned(hintStep)
	a.arrived()
	if p.playing && (p.played < slowMoves || a.caption() != "") {
		a.after(slowDelay+readingTime(a.caption()), "tick")
	} else if p.playing {
		a.after(fastDelay, "tick")
	}
}

// playOne goes phase by phase, so that a breakpoint can stop inside a cycle.
func (a *App) playOne() (goOn bool) {
	for before := a.At(); a.Phase(); before = a.At() {
		if why := a.breaks.hit(a.At().Ancestor(phaseDepth(before, a.At()))); why != "" {
			a.notice.text = "Paused " + why + "."
			return false
		}
		if a.player.byPhase || a.State().Open == nil {
			return true
		}
	}
	return false
}

// phaseDepth finds the phase among the events of one move, which can have
// messages and edits on either side of it.
func phaseDepth(before, after *agentcore.Node) int {
	phase := before.State.NextPhase()
	return after.Earliest(func(n *agentcore.Node) bool { return n.Depth > before.Depth && n.State.NextPhase() != phase }).Depth
}

// arrived brings the view to the current moment, and says where that is.
func (a *App) arrived() {
	if !a.showsRun() {
		return
	}
	a.timeline.follow(session.Begun(a.At()))
	a.do("reveal", "moment", "")
	cycle := session.Latest(a.At())
	if cycle == nil {
		a.announcement = "At the start, before cycle 1."
		return
	}
	said := fmt.Sprintf("Cycle %d.", cycle.N)
	if a.State().Open != nil {
		said = fmt.Sprintf("Cycle %d, %s.", cycle.N, phaseNames[lastPhase(a.State())])
	}
	if cycle.Decision.Move != "" {
		said += " The agent " + strings.TrimSuffix(insight.Action(cycle.Decision), ".") + ". " + a.State().Pad.CurrentStep
	}
	if a.State().Status() != agentcore.Running {
		said += " " + prose.Capital(a.standing(a.At())) + "."
	}
	a.announcement = strings.TrimSpace(said + " " + a.caption())
}

type toolbarView struct {
	player
	inLesson                                              bool
	canBack, canStep, canPlay, canUndo, canRedo, canReset bool
	faults                                                int
}

func (a *App) toolbarPane() templ.Component {
	drafted := a.drafted() != a.At()
	return toolbar(toolbarView{
		player: a.player, inLesson: a.sitting != nil,
		canBack: a.At().Depth > 0,
		// A draft may be what lets a stopped run go on.
		canStep: a.canStep() || drafted, canPlay: a.canPlay() || drafted,
		canUndo: a.CanUndo() || drafted, canRedo: a.CanRedo(),
		canReset: !a.untouched(),
		faults:   len(a.State().Faults),
	})
}
