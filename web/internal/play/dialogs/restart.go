package dialogs

import (
	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// A change to the rules or the prompt can be made from the start of the run, as a branch.

// firstCycle is the first that is no part of the scenario's starting history.
func (d *Dialogs) firstCycle() int { return session.Begun(d.Opening()) + 1 }

// canRestart reports whether a change meant for a moment can be made from the start instead.
// A sub-agent's cannot: at the start, its caller is at work.
func (d *Dialogs) canRestart(at *agentcore.Node) bool {
	return session.Begun(at) >= d.firstCycle() && at.State.Depth() == 0 && d.allows(ui.Experiment)
}

// finished is true at the end of a set task, where a change has nothing left to act on, and so is made from the start.
// A chat may go on, and so may a run that is stuck or at its limit.
func (d *Dialogs) finished() bool {
	return !d.InPast() && d.State().Status() == agentcore.Done && d.Opening().State.Request != ""
}

// editPoint is the moment at which a change reaches a cycle. It comes after any edits that were made before that cycle.
func (d *Dialogs) editPoint(cycle int) *agentcore.Node {
	at := session.Before(d.Tip(), cycle, agentcore.Decides)
	if at == nil {
		return d.Tip()
	} else if at.Event.Kind == agentcore.Sees {
		return at.Parent
	}
	return at
}
