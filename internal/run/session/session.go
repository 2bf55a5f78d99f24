// Package session is the one set of commands. The page, the command line and
// the tests all drive a run through it.
package session

import (
	"errors"
	"slices"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/scenarios"
)

// Session is a scenario being run, with its branches and what can be undone.
type Session struct {
	Player
	tree       agentcore.Tree
	undo, redo []agentcore.Tree
	captions   Captions
	driver     Driver
	latest     answer
	forecast   forecast
	allowed    func(*agentcore.Node) error
	// stops is replaced and never changed, so copies share it. touring is set by [Session.Visit].
	stops   []Stop
	touring bool
	// held is at least the size of all the trees together, and full is why the last step found no room.
	held int
	full error
}

// New starts a run.
func New(scenario *scenarios.Scenario) *Session {
	return Resume(scenario, opening(scenario), nil)
}

// opening is a run that holds the scenario's starting history, so that every cycle has its moments.
func opening(scenario *scenarios.Scenario) agentcore.Tree { return Line(scenario.Opening()) }

// Line is a run of one branch, which has the events that lead to a moment.
func Line(end *agentcore.Node) agentcore.Tree {
	tree := agentcore.NewTree(end.Ancestor(0).State)
	for _, event := range end.Events() {
		tree = must(tree.Append(event))
	}
	return tree
}

// Tree is the run as it stands.
func (s *Session) Tree() agentcore.Tree { return s.tree }

// At is the current moment.
func (s *Session) At() *agentcore.Node { return s.tree.At() }

// State is the state at the current moment.
func (s *Session) State() agentcore.State { return s.tree.At().State }

// Tip is the last moment of the current branch.
func (s *Session) Tip() *agentcore.Node { return s.tree.Branch().Tip }

// InPast reports whether the current branch goes on after this moment.
func (s *Session) InPast() bool { return s.At() != s.Tip() }

// Restrict refuses from now on any change that leads to a moment which allowed objects to.
func (s *Session) Restrict(allowed func(*agentcore.Node) error) { s.allowed = allowed }

// change makes tree the run, in a way that can be undone.
func (s *Session) change(tree agentcore.Tree, err error) error {
	if err == nil && s.allowed != nil {
		err = s.allowed(tree.At())
	}
	if err != nil {
		return err
	}
	tree = s.sparingTour(tree)
	if err = checkBranches(tree); err != nil {
		return err
	}
	before := *s
	s.undo = append(s.undo[max(0, len(s.undo)+1-limits.Undo):], s.tree)
	s.tree, s.redo, s.full = tree, nil, nil
	if err = s.admit(sizeSince(before.At(), s.At())); err != nil {
		*s = before
	}
	return err
}

// CanUndo reports whether there is a change to undo.
func (s *Session) CanUndo() bool { return len(s.undo) > 0 }

// CanRedo reports whether there is an undone change to make again.
func (s *Session) CanRedo() bool { return len(s.redo) > 0 }

// Undo takes back the last edit, message, decision or change of branches, with
// the cycles run since. Redo brings them all back. What the tour shows of them stays, as a branch.
func (s *Session) Undo() error { return s.travel(&s.undo, &s.redo, "there is nothing to undo") }

// Redo reverses Undo.
func (s *Session) Redo() error { return s.travel(&s.redo, &s.undo, "there is nothing to redo") }

func (s *Session) travel(from, to *[]agentcore.Tree, whenEmpty string) error {
	last := len(*from) - 1
	if last < 0 {
		return errors.New(whenEmpty)
	}
	tree, err := s.withTour((*from)[last])
	if err != nil {
		return err
	}
	*to = append(*to, s.tree)
	s.tree, s.full = tree, nil
	*from = slices.Delete(*from, last, last+1) // which lets go of the tree
	return nil
}

// Reset starts again with no branches but those that the tour shows. It can be undone.
func (s *Session) Reset() {
	_ = s.change(s.restarted(), nil) // only a given error can come back
}
