package agentcore

import (
	"errors"
	"fmt"
	"slices"
)

// Branch is one line of events from the start of a run to its tip.
type Branch struct {
	// ID counts from 1 and is not used twice in a tree.
	ID   int
	Name string
	Tip  *Node
}

// Tree is a run with all its branches and a position on one of them. Its
// methods return a changed copy, so an old Tree is a complete undo.
type Tree struct {
	branches []Branch
	current  int
	at       *Node
	lastID   int
}

// NewTree starts a run.
func NewTree(start State) Tree {
	root := &Node{State: start}
	return Tree{branches: []Branch{{ID: 1, Name: "Original", Tip: root}}, at: root, lastID: 1}
}

// At is the current moment.
func (t Tree) At() *Node { return t.at }

// Branch is the current branch.
func (t Tree) Branch() Branch { return t.branches[t.current] }

// Branches lists the branches, oldest first.
func (t Tree) Branches() []Branch { return slices.Clip(t.branches) }

// Append adds an event at the current moment and moves to it. In the past that
// starts a branch: nothing is overwritten.
func (t Tree) Append(e Event) (Tree, error) {
	node, err := t.at.Append(e)
	if err != nil {
		return t, err
	}
	return t.Extend(node), nil
}

// Extend is [Tree.Append] for a moment that [Node.Append] has already grown from the current one.
func (t Tree) Extend(later *Node) Tree {
	if t.at != t.Branch().Tip {
		return t.Graft(later)
	}
	t.branches = slices.Clone(t.branches)
	t.branches[t.current].Tip, t.at = later, later
	return t
}

// Graft adds a branch that ends at tip, a moment grown from this run, and moves there.
func (t Tree) Graft(tip *Node) Tree {
	t.lastID++
	t.branches = append(slices.Clip(t.branches), Branch{ID: t.lastID, Name: fmt.Sprintf("Branch %d", t.lastID), Tip: tip})
	t.current, t.at = len(t.branches)-1, tip
	return t
}

// Seek moves along the current branch, to a depth or to the nearer end.
func (t Tree) Seek(depth int) Tree {
	t.at = t.Branch().Tip.Ancestor(depth)
	return t
}

// Switch moves to the tip of a branch.
func (t Tree) Switch(id int) (Tree, error) {
	i, err := t.index(id)
	if err != nil {
		return t, err
	}
	t.current, t.at = i, t.branches[i].Tip
	return t, nil
}

// Rename names a branch.
func (t Tree) Rename(id int, name string) (Tree, error) {
	i, err := t.index(id)
	if err != nil {
		return t, err
	}
	t.branches = slices.Clone(t.branches)
	t.branches[i].Name = name
	return t, nil
}

// Delete removes a branch. Branches that grew from it keep their whole past.
func (t Tree) Delete(id int) (Tree, error) {
	i, err := t.index(id)
	if err != nil {
		return t, err
	}
	if len(t.branches) == 1 {
		return t, errors.New("the only branch cannot be deleted")
	}
	t.branches = slices.Delete(slices.Clone(t.branches), i, i+1)
	if i == t.current {
		return t.Switch(t.branches[max(0, i-1)].ID)
	}
	if i < t.current {
		t.current--
	}
	return t, nil
}

func (t Tree) index(id int) (int, error) {
	i := slices.IndexFunc(t.branches, func(b Branch) bool { return b.ID == id })
	if i < 0 {
		return 0, fmt.Errorf("there is no branch %d", id)
	}
	return i, nil
}
