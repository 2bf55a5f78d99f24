package insight

import (
	"fmt"
	"slices"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/agentcore/planner"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// rewording explains a goal put in other words that the planner still acts on.
func (t editComparison) rewording(e padEdit) (Reason, bool) {
	if len(e.removed) != 1 || len(e.added) != 1 || !t.actsOn(t.without, e.removed[0]) || !t.actsOn(t.with, e.added[0]) {
		return Reason{}, false
	}
	return Reason{Kind: SameOutcome, Text: "The new wording means the same to the planner as " + prose.Quote(Brief(e.removed[0])) + "."}, true
}

// goalReason says why a goal makes no difference by being there, or by its place.
func (t editComparison) goalReason(goal string) (Reason, bool) {
	quoted := prose.Quote(Brief(goal))
	for _, call := range t.pendingCalls() {
		if call.Pending == goal {
			return Reason{Kind: Pending, Text: "The call to " + call.Tool + " is already decided. Editing the pad does not change a pending call."}, true
		}
	}
	if planned := t.ownCyclesAfterEdit(t.without); !t.before.Own().Planned() && len(planned) > 0 &&
		!slices.Contains(t.before.Pad.Goals, goal) && slices.Contains(planned[0].Decision.Pad.Goals, goal) {
		return Reason{Kind: Overwritten, Text: fmt.Sprintf("Cycle %d writes %s as part of the plan anyway.", planned[0].N, quoted)}, true
	}
	for _, end := range []*agentcore.Node{t.with, t.without} {
		for _, cycle := range t.ownCyclesAfterEdit(end) {
			if slices.ContainsFunc(cycle.Decision.Origins, func(o agentcore.Origin) bool {
				return o.Into == agentcore.Place{Kind: agentcore.PlaceGoal, Name: goal} && o.From.Kind == agentcore.PlaceNote && cycle.Decision.Move != agentcore.MovePlan
			}) {
				return Reason{Kind: Asked, Text: fmt.Sprintf("The question in %s has its answer by cycle %d, so the goal needs no action.", quoted, cycle.N)}, true
			}
		}
	}
	if slices.Contains(t.lastPad(t.with).Goals, goal) || slices.Contains(t.lastPad(t.without).Goals, goal) {
		return t.notReachedReason("it can act on " + quoted)
	}
	if !slices.Contains(t.after.Pad.Goals, goal) && t.isClosingReport(goal) {
		return Reason{Kind: Reported, Text: "The planner tells the user what it has done before it finishes, even without " + quoted + "."}, true
	}
	if !t.actsOn(t.with, goal) && !t.actsOn(t.without, goal) {
		if HasReader(t.Player) {
			return Reason{Kind: Cleared, Text: quoted + " leaves the pad with no action of its own: its result is in the trajectory already, a message or a note drops it, or it only guides other goals."}, true
		}
		return Reason{Kind: Cleared, Text: quoted + " leaves the pad with no action of its own: its result is in the trajectory already, or the user's message drops it."}, true
	}
	if !slices.Contains(t.after.Pad.Goals, goal) && len(t.after.Pad.Goals) > 0 {
		return Reason{Kind: Implied, Text: "Without " + quoted + ", the other goals lead to the same actions."}, true
	}
	return Reason{}, false
}

// isClosingReport reports whether, without the edit, a goal is the last to leave the pad, as the reader's planner finishes.
func (t editComparison) isClosingReport(goal string) bool {
	own, _ := t.lastOwn(t.without)
	last := session.Moment(own, own.State.Trajectory.Len(), agentcore.Decides)
	if last == nil || !HasReader(t.Player) {
		return false
	}
	goals := last.Parent.State.Pad.Goals
	return last.Event.Decision.Move == agentcore.MoveFinish && last.Event.Decision.Say != "" && len(goals) > 0 && goals[len(goals)-1] == goal
}

// actsOn reports whether a later cycle's action serves the goal.
func (t editComparison) actsOn(end *agentcore.Node, goal string) bool {
	onPad := true
	for _, cycle := range t.ownCyclesAfterEdit(end) {
		d := cycle.Decision
		if slices.ContainsFunc(d.Calls, func(call agentcore.Call) bool { return call.Goal == goal }) {
			return true
		}
		remains := slices.Contains(d.Pad.Goals, goal)
		if onPad && len(d.Calls) == 0 && remains == (d.Move == agentcore.MoveAsk) && d.Move != agentcore.MoveStuck && d.Say != "" {
			return true
		}
		if onPad && !remains && slices.ContainsFunc(d.Origins, func(o agentcore.Origin) bool {
			return o.Into.Kind == agentcore.PlaceGoal && o.From == agentcore.Place{Kind: agentcore.PlaceGoal, Name: goal}
		}) {
			return true // it gave way to other goals
		}
		onPad = remains
	}
	return false
}

// orderReasons says why a new order of goals leads to the same actions.
func (t editComparison) orderReasons() []Reason {
	before, ctx := t.before.Pad.Goals, t.after.Context(t.Agent().Tools)
	var shifted []string
	var blocked []Reason
	for i, a := range t.Planner().Assess(ctx) {
		goal := ctx.Pad.Goals[i]
		if was := slices.Index(before, goal); was != i {
			shifted = append(shifted, goal)
			if was > i && a.Standing != planner.Ready {
				blocked = append(blocked, Reason{Kind: Blocked, Text: prose.Quote(Brief(goal)) + " " + a.Reason + ", so the planner passes over it and acts in the same order as before."})
			} else if was > i && t.isClosingReport(goal) {
				blocked = append(blocked, Reason{Kind: Reported, Text: "The planner keeps " + prose.Quote(Brief(goal)) + " until the other goals are done, so it acts in the same order as before."})
			}
		}
	}
	for _, goal := range shifted {
		if reason, found := t.goalReason(goal); found && (len(blocked) == 0 || reason.Kind == Pending) {
			return []Reason{reason}
		}
	}
	return blocked[:min(1, len(blocked))]
}
