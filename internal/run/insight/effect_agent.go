package insight

import (
	"github.com/agentpad/agentpad/agentcore"
)

// A pad is one agent's, in one conversation. What another agent does with a note of the same name says nothing about it.

// lastOwn is the last moment, on the way to end, at which the edited pad is the one in use.
// It also reports whether that pad has since been given up, by a report or a new conversation.
func (t editComparison) lastOwn(end *agentcore.Node) (own *agentcore.Node, givenUp bool) {
	for n := end; n != nil && n.Depth >= t.edit.Parent.Depth; n = n.Parent {
		switch depth := n.State.Depth(); {
		case depth < t.before.Depth() || n.State.Conversation() != t.before.Conversation():
			own, givenUp = nil, true
		case own == nil && depth == t.before.Depth():
			own = n
		}
	}
	return own, givenUp
}

// lastPad is the edited pad as the run to end leaves it.
func (t editComparison) lastPad(end *agentcore.Node) agentcore.Pad {
	own, _ := t.lastOwn(end)
	return own.State.Pad
}

// ownCyclesAfterEdit lists the cycles that write on the edited pad, on the way to end.
// One that waited for a report is among them, without the decision that it made before the edit.
func (t editComparison) ownCyclesAfterEdit(end *agentcore.Node) (cycles []*agentcore.Cycle) {
	last, _ := t.lastOwn(end)
	own := last.State.Own()
	if waiting, _, _ := t.before.Delegating(); waiting != nil && own.Cycle(waiting.N) != nil {
		cycles = append(cycles, &agentcore.Cycle{N: waiting.N, Decision: agentcore.Decision{Pad: t.after.Pad}, Writing: own.Cycle(waiting.N).Writing})
	}
	for n := t.before.Trajectory.Len() + 1; n <= own.Len(); n++ {
		if cycle := own.Cycle(n); cycle != nil {
			cycles = append(cycles, cycle)
		}
	}
	return cycles
}
