package session

import (
	"fmt"
	"slices"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// admit counts moments of this size into the session, which already has them.
// It forgets old undo steps to make room, and fails if the branches alone are too large.
func (s *Session) admit(size int) error {
	// held never falls short, so the slow, exact count waits until held is over the limit.
	if s.held += size; s.held <= limits.SessionSize {
		return nil
	}
	counted := map[*agentcore.Node]bool{}
	held := uncountedSize(s.tree, counted)
	if held > limits.SessionSize {
		return fmt.Errorf("the branches of this run would take more than %s bytes (the limit SessionSize); delete one", prose.Thousands(limits.SessionSize))
	}
	for _, trees := range []*[]agentcore.Tree{&s.redo, &s.undo} {
		for i, tree := range slices.Backward(*trees) {
			// The room left over keeps the next count a long way off.
			more := uncountedSize(tree, counted)
			if more > 0 && held+more > limits.SessionSize*3/4 {
				*trees = slices.Clone((*trees)[i+1:])
				break
			}
			held += more
		}
	}
	s.held = 0
	clear(counted)
	for _, tree := range slices.Concat(s.undo, s.redo, []agentcore.Tree{s.tree}) {
		s.held += uncountedSize(tree, counted)
	}
	return nil
}

// uncountedSize is the size of the moments of a tree that are not yet counted. It counts them.
func uncountedSize(tree agentcore.Tree, counted map[*agentcore.Node]bool) (size int) {
	for _, branch := range tree.Branches() {
		n := branch.Tip
		for ; n.Parent != nil && !counted[n]; n = n.Parent {
			counted[n] = true
		}
		size += branch.Tip.State.Size() - n.State.Size()
	}
	return size
}

// sizeAtMost is quick, and counts a moment once for each branch that has it.
func sizeAtMost(tree agentcore.Tree) (size int) {
	for _, branch := range tree.Branches() {
		size += branch.Tip.State.Size()
	}
	return size
}

// sizeSince is the size of the moments that lead to at, and not to before.
func sizeSince(before, at *agentcore.Node) int {
	if fork := at.Fork(before); fork != nil {
		return at.State.Size() - fork.State.Size()
	}
	return at.State.Size() // the run has been reset
}

// grow adds a moment that the player made at the tip, and reports whether there was room.
func (s *Session) grow(next *agentcore.Node) bool {
	before := s.tree
	s.tree = before.Extend(next)
	if s.full = s.admit(s.State().Size() - before.At().State.Size()); s.full != nil {
		s.tree = before
	}
	return s.full == nil
}
