package inspect

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/agentcore/planner"
	"github.com/agentpad/agentpad/internal/data/lists"
	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/scenario/imported"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/internal/text/words"
)

// goals has the cycle in which each goal was first on the pad.
type goals map[string]int

// gone lists the goals that have left a pad, but for those that were only reworded.
func gone(before, after agentcore.Pad) []string {
	if slices.Equal(before.Goals, after.Goals) {
		return nil
	}
	added := lists.Without(after.Goals, before.Goals)
	return slices.DeleteFunc(lists.Without(before.Goals, after.Goals), func(goal string) bool {
		own := reader.ContentWords(goal)
		return slices.ContainsFunc(added, func(other string) bool {
			return 2*len(lists.Without(own, reader.ContentWords(other))) <= len(own)
		})
	})
}

func quoted(goals []string) string { return brief(prose.And(prose.QuoteAll(goals))) }

func (in *Inspector) markDeletedGoals(n *agentcore.Node) {
	before, after := n.Parent.State.Pad, n.State.Pad
	if n.Event.Edit.Pad == nil || len(after.Goals) >= len(before.Goals) {
		return
	}
	if deleted := gone(before, after); len(deleted) > 0 {
		in.mark(Dropped, session.Begun(n), "An edit took "+quoted(deleted)+" off the pad, undone.")
	}
}

// markDroppedGoals marks the goals that a driver took off its pad with nothing done for them. The planner drops none in silence.
func (in *Inspector) markDroppedGoals(written *agentcore.Node, cycle *agentcore.Cycle) {
	d := cycle.Decision
	if d.Driver == planner.Name {
		return
	}
	before := session.Before(written, cycle.N, agentcore.Decides).State.Pad
	for _, goal := range before.Goals {
		if in.goals[goal] == 0 {
			in.goals[goal] = max(1, cycle.N-1)
		}
	}
	var dropped []string
	switch {
	case d.Driver == imported.Driver:
		dropped = gone(before, withDoneGoals(cycle.Writing.Pad))
	case len(cycle.Heard) > 0: // the user may have withdrawn them
		return
	default:
		dropped = slices.DeleteFunc(gone(before, d.Pad), func(goal string) bool { return in.served(goal, d) })
	}
	if len(dropped) > 0 {
		in.mark(Dropped, cycle.N, quoted(dropped)+" left the plan, and nothing shows it done.")
	}
}

// withDoneGoals puts back among the goals those that a recorded agent has ticked off.
func withDoneGoals(pad agentcore.Pad) agentcore.Pad {
	for _, note := range pad.Notes {
		if goal, isDone := strings.CutPrefix(note, imported.DoneNote); isDone {
			pad.Goals = append(slices.Clip(pad.Goals), goal)
		}
	}
	return pad
}

// served reports whether something has been done that may be for a goal. One that starts with the verb of a write needs a write.
func (in *Inspector) served(goal string, d agentcore.Decision) bool {
	verb, _, _ := strings.Cut(strings.ToLower(goal), " ")
	// A goal that is pending has only changed its wording, and the call's own failure is marked.
	if !writeVerbs[verb] && verb != "email" || slices.ContainsFunc(d.Calls, func(c agentcore.Call) bool { return c.Goal == goal }) {
		return true
	}
	if d.Say != "" && slices.ContainsFunc(words.In(strings.ToLower(goal)), func(word string) bool { return word == "user" }) {
		return true
	}
	for _, c := range slices.Backward(in.attempts) {
		if c.cycle >= in.goals[goal] && c.worked() {
			return true
		}
	}
	return false
}

// goalsLeft marks a run that has ended with goals on its pad.
func (in *Inspector) goalsLeft() []Mark {
	state := in.at.State
	if !in.ended() || len(state.Pad.Goals) == 0 {
		return nil
	}
	return []Mark{{Kind: Dropped, Cycle: state.Trajectory.Len(), Text: "The run ends with " + quoted(state.Pad.Goals) + " still to do."}}
}
