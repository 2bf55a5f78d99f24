package agentcore

// Node is one moment of a run: an event and the state that it led to. Nodes
// never change, so branches share the ones that they have in common.
type Node struct {
	// Parent is nil, and Event is empty, at the start of the run.
	Parent *Node
	Event  Event
	State  State
	// Depth is the number of events up to here.
	Depth int

	// jump is a skew-binary skip pointer: any ancestor is O(log n) away.
	jump *Node
}

// Append returns the moment after an event.
func (n *Node) Append(e Event) (*Node, error) {
	state, err := n.State.Apply(e)
	if err != nil {
		return nil, err
	}
	if e.Kind == Decides {
		e.Decision = &state.Open.Decision // the same, and so kept only once
	}
	child := &Node{Parent: n, Event: e, State: state, Depth: n.Depth + 1, jump: n}
	if j := n.jump; j != nil && j.jump != nil && n.Depth-j.Depth == j.Depth-j.jump.Depth {
		child.jump = j.jump
	}
	return child, nil
}

// Earliest returns the first moment, up to and including n, for which reached
// is true. Once true, reached must stay true up to n; if it never is, n is returned.
func (n *Node) Earliest(reached func(*Node) bool) *Node {
	for n.Parent != nil && reached(n.Parent) {
		if reached(n.jump) {
			n = n.jump
		} else {
			n = n.Parent
		}
	}
	return n
}

// Ancestor returns the moment at a depth no greater than n's own.
func (n *Node) Ancestor(depth int) *Node {
	return n.Earliest(func(a *Node) bool { return a.Depth >= depth })
}

// Fork returns the last moment that n and other have in common. They must
// belong to one run.
func (n *Node) Fork(other *Node) *Node {
	apart := func(a *Node) bool { return other.Ancestor(a.Depth) != a }
	if !apart(n) {
		return n
	}
	return n.Earliest(apart).Parent
}

// Events returns the log that leads to n.
func (n *Node) Events() []Event {
	events := make([]Event, n.Depth)
	for ; n.Parent != nil; n = n.Parent {
		events[n.Depth-1] = n.Event
	}
	return events
}
