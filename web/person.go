package web

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/a-h/templ"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/agentcore/planner"
	"github.com/agentpad/agentpad/internal/model/prompt"
	"github.com/agentpad/agentpad/internal/run/session"
)

// personState is a person being the model.
type personState struct {
	driving bool
	answer  answer
	// pad is their pad update so far, for the decision that follows padAt.
	pad   agentcore.Pad
	padAt *agentcore.Node
}

var personHandlers = map[string]handler{
	// It names a driver in Value or Arg. With neither, it toggles being the model.
	"driver": func(a *App, m message) error {
		return a.setDriver(cmp.Or(m.Value, m.Arg, either(a.person.driving, planner.Name, session.Person)))
	},
	"turn-field": func(a *App, m message) error {
		if a.person.driving {
			a.person.answer[m.Arg] = m.Value
		}
		return nil
	},
	"decide": func(a *App, m message) error { return a.submitTurn(m.Arg == pastedAnswer) },
	"turn-copy": func(a *App, _ message) error {
		if turn := a.personsTurn(); turn != nil {
			seen := turn.State.Context(a.tools())
			seen.Pad = a.basePad()
			a.do("copy", "copied", prompt.Of(seen).String())
		}
		return nil
	},
}

// driver is the header's choice: the planner, a person, or a live model's digest.
func (a *App) driver() string {
	if _, open := a.modal.dialog.(*connector); open {
		return connectChoice // as the select shows, so that closing the dialog sets it back
	} else if a.live != nil {
		return a.live.Digest()
	}
	return either(a.person.driving, session.Person, planner.Name)
}

func (a *App) setDriver(name string) error {
	if name == connectChoice {
		return connectHandlers["connect"](a, message{})
	}
	driving := name == session.Person
	// What they wrote on the pad stays, as an edit.
	if p := a.person; !driving && p.padAt == a.At() {
		if err := a.SetPad(p.pad); err != nil {
			return err
		}
	}
	a.stopAsking()
	a.person, a.live, a.asking = personState{driving: driving, answer: answer{}}, a.models.find(name), asking{}
	a.player.playing, a.matters = false, mattersState{}
	a.do("scroll", either(driving, "turn", "stage"), "")
	return nil
}

// personsTurn is the moment at which the person decides, or nil if they cannot now.
func (r *run) personsTurn() *agentcore.Node {
	if !r.person.driving || r.beforeFloor() {
		return nil
	}
	turn, _ := r.Turn() // the pane says why not
	return turn
}

// blind is true while the page must show no more than a model would see.
func (r *run) blind() bool { return r.person.driving && !stopped(r.State()) }

func (a *App) decideTurn(pasted bool) error {
	if pasted {
		return a.Act(a.person.answer[pastedAnswer], a.basePad())
	}
	d, err := a.person.answer.decision(a.specs(), a.basePad())
	if err != nil {
		a.focus(fieldID("turn-field", actionKey(0)))
		return err
	}
	return a.Decide(d)
}

func (a *App) submitTurn(pasted bool) error {
	if a.personsTurn() == nil {
		return errors.New("it is not your turn")
	}
	if err := a.decideTurn(pasted); err != nil {
		return err
	}
	a.person = personState{driving: true, answer: answer{}}
	a.arrived()
	a.focus(either(a.personsTurn() != nil, "turn-title", "do-step"))
	return nil
}

type turnView struct {
	personState
	title, note string
	sections    []contextSection
	fields      []field
}

func (a *App) personPane() templ.Component {
	if !a.blind() {
		return templ.NopComponent
	}
	if a.beforeFloor() {
		return turnWaiting("This is how the run got here. Press Step until it is your turn.")
	}
	turn, err := a.Turn()
	if err != nil && a.sitting != nil && a.State().Open == nil {
		return turnWaiting("The user has nothing more to say. Press Back, and decide something else.")
	}
	if len(a.ByHand(a.State())) > 0 && !a.InPast() {
		return templ.NopComponent
	} else if err != nil {
		return turnWaiting(either(a.State().Open != nil, "This cycle is already decided. Press Step to finish it; the next one is yours.", "The agent is waiting for the user. Answer below; the next cycle is yours."))
	}
	v := turnView{
		personState: a.person, title: fmt.Sprintf("Cycle %d: your turn", session.Begun(turn)),
		note:     either(a.InPast(), "You are in the past, so your decision starts a branch.", ""),
		sections: a.turns.get(a.At(), func() []contextSection { return a.contextSections(turn, nil) }),
		fields:   a.person.answer.fields(a.specs()),
	}
	return turnCard(v)
}
