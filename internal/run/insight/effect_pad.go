package insight

import (
	"fmt"
	"slices"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// padReasons explains a pad edit. If the edit changes an action, it gives only the
// reasons why it changes less than one might expect.
func (t editComparison) padReasons(changes bool) []Reason {
	e := editOf(t.before.Pad, t.after.Pad)
	reads := "the goals and the notes"
	if HasReader(t.Player) {
		e.facts = append(e.facts, e.freeNotes...)
	} else if reads += " written as key = value"; len(e.freeNotes) > 0 {
		e.unread = append(e.unread, "a free-text note")
	}
	var reasons []Reason
	for _, fact := range e.facts {
		if used, was := t.pastUse(fact); was {
			reasons = append(reasons, used)
		} else if reworded := fact.free && fact.now == "" && len(e.freeNotes) > 1; !changes && !reworded {
			reasons = append(reasons, t.unusedNoteReason(fact))
		}
	}
	if len(e.unread) > 0 {
		reasons = append(reasons, Reason{Kind: ModelsOnly, Text: "A model would read " + prose.And(e.unread) +
			", but the planner does not: it reads only " + reads + "."})
	}
	if changes {
		return reasons
	}
	if reason, same := t.rewording(e); same {
		return append(reasons, reason)
	}
	for _, goal := range slices.Concat(e.removed, e.added) {
		if reason, found := t.goalReason(goal); found {
			reasons = append(reasons, reason)
		}
	}
	if len(e.moved) > 0 {
		reasons = append(reasons, t.orderReasons()...)
	}
	return slices.Compact(reasons)
}

// notReachedReason explains an edit that the run never gets as far as.
func (t editComparison) notReachedReason(what string) (Reason, bool) {
	if own, givenUp := t.lastOwn(t.with); givenUp {
		return Reason{Kind: NotReached, Text: "The sub-agent stops before " + what + "."}, own.State.Depth() > 0 && len(own.State.Pad.Goals) > 0
	}
	switch t.with.State.Status() {
	case agentcore.Done:
		return Reason{}, false
	case agentcore.Running:
		return Reason{Kind: NotReached, Text: fmt.Sprintf("More than %d cycles pass before %s.", limits.LookAhead, what)}, true
	case agentcore.Limit:
		return Reason{Kind: NotReached, Text: "The run hits its cycle limit before " + what + "."}, true
	case agentcore.Waiting:
		return Reason{Kind: NotReached, Text: "The run stops to wait for the user before " + what + "."}, true
	default:
		return Reason{Kind: NotReached, Text: "The run gets stuck before " + what + "."}, true
	}
}
