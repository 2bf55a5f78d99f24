package session

import "github.com/agentpad/agentpad/agentcore"

// Begun is the number of the latest cycle begun by a moment, or 0.
func Begun(n *agentcore.Node) int {
	if n.State.Open != nil {
		return n.State.Open.N
	}
	return n.State.Trajectory.Len()
}

// Latest is the latest cycle begun by a moment, as far as it has got, or nil.
func Latest(n *agentcore.Node) *agentcore.Cycle {
	if n.State.Open != nil {
		return n.State.Open
	}
	return n.State.Trajectory.Last()
}

// CycleAt is a cycle by its number, even one under way, or nil.
func CycleAt(n *agentcore.Node, number int) *agentcore.Cycle {
	if open := n.State.Open; open != nil && open.N == number {
		return open
	}
	return n.State.Trajectory.Cycle(number)
}

var phaseOrder = map[agentcore.EventKind]int{agentcore.Sees: 0, agentcore.Decides: 1, agentcore.Acts: 2, agentcore.Writes: 3}

func phasesDone(n *agentcore.Node) int {
	return len(phaseOrder)*n.State.Trajectory.Len() + phaseOrder[n.State.NextPhase()]
}

// Moment finds one phase of one cycle on the way to tip, or nil if it is still to come.
func Moment(tip *agentcore.Node, cycle int, phase agentcore.EventKind) *agentcore.Node {
	wanted := len(phaseOrder)*(cycle-1) + phaseOrder[phase] + 1
	if cycle < 1 || phasesDone(tip) < wanted {
		return nil
	}
	return tip.Earliest(func(n *agentcore.Node) bool { return phasesDone(n) >= wanted })
}

// Before finds the last moment before one phase of one cycle, edits included,
// or nil if tip has not got that far.
func Before(tip *agentcore.Node, cycle int, phase agentcore.EventKind) *agentcore.Node {
	if moment := Moment(tip, cycle, phase); moment != nil {
		return moment.Parent
	}
	if tip.State.Trajectory.Len()+1 == cycle && tip.State.NextPhase() == phase {
		return tip
	}
	return nil
}

// EndOf is the last moment of a cycle on the current branch, or the start for cycle 0.
func (s *Session) EndOf(cycle int) *agentcore.Node {
	if cycle < 1 {
		return s.Tip().Ancestor(0)
	}
	if end := Moment(s.Tip(), cycle, agentcore.Writes); end != nil {
		return end
	}
	return s.Tip()
}

// Stopped reports a run that has ended, rather than one that only waits.
func Stopped(state agentcore.State) bool {
	return state.Status() != agentcore.Running && state.Status() != agentcore.Waiting
}
