package planner

import (
	"cmp"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/toolspec"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// clearsCall takes a goal off the pad where the trajectory already shows how its call ends.
func (t *turn) clearsCall(i int, b binding) bool {
	if t.clearsDenied(i, b) {
		return true
	}
	if lost := t.lostWrite(b); lost != nil && b.Verify != nil {
		if _, _, answer := t.verification(b, lost); answer == nil || t.confirmed(i, b, answer) {
			return answer != nil
		}
	}
	earlier := t.earlier(b.bound)
	switch {
	case earlier == nil || t.unfinished(earlier):
		return false
	case earlier.Cleared():
		return t.clearsCut(i, b, earlier)
	case earlier.Error != nil:
		why := t.whyNotAgain(b.bound)
		return why != "" && t.fallBack(i, b, why, b.OnError)
	case t.outdated(b, earlier):
		return false
	case earlier.Empty() && !b.AcceptEmpty:
		if len(b.OnEmpty) == 0 {
			t.reason("%s gave an empty result in cycle %d, so %s is still open.", b.Call, earlier.Cycle, prose.Quote(b.goal))
		}
		if len(b.OnEmpty) == 0 && t.foundNothing(b) != nil && !t.waitedFor(i) {
			t.reason("The same call would find nothing again, so it clears the goal, and will tell the user.")
			t.Pad = t.Pad.ReplaceGoal(i)
			return true
		}
		return t.fallBack(i, b, b.Call+" gave an empty result.", b.OnEmpty)
	case !t.Rules.CheckTrajectory:
		return false
	}
	if t.resolver != nil && !t.view(&t.workspace).Recall(earlier, b.goal) {
		return false
	}
	t.reason("The trajectory shows that %s was done in cycle %d, so it takes that result and clears the goal.", prose.Quote(b.goal), earlier.Cycle)
	t.takeResult(i, b, earlier.Result, resultPlace(earlier, ""))
	return true
}

func (t *turn) takeResult(i int, b binding, result agentcore.Object, from agentcore.Place) {
	t.Pad = t.Pad.ReplaceGoal(i)
	t.decision.Origins = append(t.decision.Origins, b.takeIn(b.skill, result, from)...)
}

// confirmed clears a goal whose lost write shows up in the answer to a look.
func (t *turn) confirmed(i int, b binding, answer *agentcore.Exchange) bool {
	found, _ := value.At(answer.Result, b.Verify.In)
	records, isList := found.([]any)
	if !isList {
		records = []any{found}
	}
	fits := b.fitting(b.Verify.Where)
	for _, candidate := range slices.Backward(records) {
		if record, ok := candidate.(agentcore.Object); ok && fits(record) {
			t.reason("%s in cycle %d shows that the write happened, so it clears %s and does not write again.", answer.Tool, answer.Cycle, prose.Quote(b.goal))
			t.decision.Steps += t.steps(b.goal)
			t.takeResult(i, b, record, resultPlace(answer, b.Verify.In))
			return true
		}
	}
	return false
}

func (t *turn) fallBack(i int, b binding, why string, fallback []string) bool {
	s := scope{ctx: b.ctx, slots: b.slots, from: b.from}
	goals := s.goals(asLines(fallback))
	if len(goals) == 0 || len(s.missing) > 0 || t.refusesFallback(goals) {
		return false
	}
	if t.looping = t.looping || slices.Contains(t.fellBack, b.goal); t.looping {
		return true
	}
	t.fellBack = append(t.fellBack, b.goal)
	t.reason("%s The skill has a fallback, so %s becomes %s.", why, prose.Quote(b.goal), prose.And(prose.QuoteAll(goals)))
	t.Pad = t.Pad.ReplaceGoal(i, goals...)
	t.decision.Origins = append(t.decision.Origins, s.used...)
	// The ending depends on what became of these goals.
	for n := 0; t.WantsEnding && n < len(goals); n++ {
		t.decision.Origins = append(t.decision.Origins, agentcore.Origin{Into: agentcore.Place{Kind: agentcore.PlaceGoal, Name: goals[n]}, From: b.from})
	}
	return true
}

// outdated reports whether a call must be made afresh. A write must if its
// record has been written again, as when an event is deleted. A read must if its
// family of tools has written since, or if later goals would work on a newer
// result of the same tool.
func (t *turn) outdated(b binding, earlier *agentcore.Exchange) bool {
	if spec, _ := toolspec.Find(t.Tools, b.Call); spec.Writes {
		return t.writtenSince(earlier, func(later *agentcore.Exchange) bool {
			return recordOf(earlier) != "" && recordOf(later) == recordOf(earlier)
		})
	}
	return b.Keep != "" && !earlier.Empty() && latestResult(t.Trajectory, b.Call) != earlier || t.writtenSince(earlier, nil)
}

func recordOf(write *agentcore.Exchange) string {
	return cmp.Or(value.Text(write.Result["id"]), value.Text(write.Result["key"]))
}

// writtenSince reports whether a tool of the same family has written after a
// call. If counts is not nil, it picks the writes that matter.
func (t *turn) writtenSince(earlier *agentcore.Exchange, counts func(*agentcore.Exchange) bool) bool {
	family, _, _ := strings.Cut(earlier.Tool, ".")
	for _, spec := range t.Tools {
		if !spec.Writes || !agentcore.Covers(family, spec.Name) {
			continue
		}
		for write := range t.Trajectory.Exchanges(spec.Name) {
			if cmp.Or(write.Cycle-earlier.Cycle, write.Index-earlier.Index) <= 0 {
				break
			}
			if (write.Error == nil || write.Error.Uncertain()) && (counts == nil || counts(write)) {
				return true
			}
		}
	}
	return false
}

// worldChangedSince reports whether another tool has written after a call. Memory counts only for a call that reads it.
func (t *turn) worldChangedSince(earlier *agentcore.Exchange) bool {
	return slices.ContainsFunc(t.Tools, func(spec agentcore.ToolSpec) bool {
		since := *earlier
		since.Tool = spec.Name
		return spec.Writes && (spec.Name != storeTool || earlier.Args["memory_key"] != nil) && spec.Name != earlier.Tool && t.writtenSince(&since, func(write *agentcore.Exchange) bool { return write.Tool == spec.Name })
	})
}

// settleStale deals with "Receive the result of …" when no call is pending, as
// another driver or an edit can leave it. The goal that the call served comes
// back, and the trajectory then decides whether it is done.
func (t *turn) settleStale(i int) bool {
	goal := t.Pad.Goals[i]
	tool, pending := awaitedTool(goal)
	if !pending {
		return false
	}
	for e := range t.Trajectory.Exchanges(tool) {
		t.reason("%s is left over: that reply came in cycle %d.", prose.Quote(goal), e.Cycle)
		served := e.Call
		if served.Pending = goal; strings.HasPrefix(served.Goal, pendingPrefix) {
			served.Goal = ""
		}
		t.Pad = t.Pad.Settle(served, false)
		return true
	}
	return false
}
