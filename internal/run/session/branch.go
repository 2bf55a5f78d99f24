package session

import (
	"cmp"
	"errors"
	"fmt"
	"unicode/utf8"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/scenario/valid"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// Switch moves to the tip of a branch.
func (s *Session) Switch(id int) (err error) {
	s.tree, err = s.tree.Switch(id)
	return err
}

// Rename names a branch.
func (s *Session) Rename(id int, name string) error {
	if name = prose.OneLine(name); name == "" {
		return errors.New("a branch needs a name")
	}
	if utf8.RuneCountInString(name) > limits.NameLength {
		return fmt.Errorf("a branch's name can have at most %d characters", limits.NameLength)
	}
	return s.change(s.tree.Rename(id, name))
}

// Delete removes a branch, unless the tour needs it.
func (s *Session) Delete(id int) error {
	tree, err := s.tree.Delete(id)
	return s.change(tree, cmp.Or(err, s.checkTourFits(tree)))
}

// Graft adds a run that was played from a moment of this one, as a branch.
func (s *Session) Graft(tip *agentcore.Node, name string) error {
	tree := s.tree.Graft(tip)
	return s.change(tree.Rename(tree.Branch().ID, prose.Clip(name, limits.NameLength)))
}

// NoteBefore starts a branch just before a cycle decided, with a note set.
func (s *Session) NoteBefore(cycle int, key, text string) error {
	at, err := s.justBefore(cycle)
	if err != nil {
		return err
	}
	pad := at.State.Pad.WithNote(key, text)
	if err := valid.Pad(pad); err != nil {
		return err
	}
	return s.edit(at, agentcore.Edit{Pad: &pad})
}

// ChangeBefore starts a branch just before a cycle decided, with the world changed.
func (s *Session) ChangeBefore(cycle int, changes []agentcore.Change) error {
	at, err := s.justBefore(cycle)
	if err != nil {
		return err
	}
	return s.edit(at, agentcore.Edit{Changes: changes})
}

func (s *Session) justBefore(cycle int) (*agentcore.Node, error) {
	at := Before(s.At(), cycle, agentcore.Decides)
	if at == nil {
		return nil, fmt.Errorf("there is no cycle %d before this moment", cycle)
	}
	if at.Event.Kind == agentcore.Sees {
		at = at.Parent // between cycles reads better on the timeline
	}
	return at, nil
}

// Branch finds a branch by its id.
func (s *Session) Branch(id int) (agentcore.Branch, bool) {
	for _, branch := range s.tree.Branches() {
		if branch.ID == id {
			return branch, true
		}
	}
	return agentcore.Branch{}, false
}

// Origin is where a branch leaves the older branch that it shares most with.
type Origin struct {
	Parent agentcore.Branch
	// Index is the parent's place among the branches, or -1 for the oldest branch, which has none.
	Index int
	// Depth and Cycle are those of the last moment that the two share.
	Depth, Cycle int
}

// Origin finds where a branch began.
func (s *Session) Origin(branch agentcore.Branch) Origin {
	o := Origin{Index: -1, Depth: branch.Tip.Depth}
	var next *agentcore.Node // the branch's first moment after o
	for i, older := range s.tree.Branches() {
		if older.ID == branch.ID {
			break
		}
		// To find a fork is slow, so that is done only for a branch that shares more than any so far.
		if o.Index >= 0 && (next == nil || older.Tip.Depth < next.Depth || older.Tip.Ancestor(next.Depth) != next) {
			continue
		}
		at := branch.Tip.Fork(older.Tip)
		if o, next = (Origin{older, i, at.Depth, Begun(at)}), nil; at != branch.Tip {
			next = branch.Tip.Ancestor(at.Depth + 1)
		}
	}
	return o
}
