package planner

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/toolspec"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// callsFirst makes a call that must come before the goal's own action: saving a
// result that it works on, or fetching a value from memory.
func (t *turn) callsFirst(i int, b binding) bool {
	if result := t.unsaved(b); result != nil {
		key := t.keepKey(result)
		t.reason("%s works on the result of %s. The rule is to save before use, and memory does not hold that result yet.", subject(b), result.Tool)
		argument := func(name string) agentcore.Place { return agentcore.Place{Kind: agentcore.PlaceArgument, Name: name} }
		t.sideCall(i, b, agentcore.Call{Tool: storeTool, Args: agentcore.Object{"key": key, "value": result.Result}}, false, []agentcore.Origin{
			{Into: argument("key"), From: agentcore.Place{Kind: agentcore.PlaceSkill}, Value: key},
			{Into: argument("value"), From: resultPlace(result, "")},
		})
		return true
	}
	if len(b.unread) > 0 {
		key := b.unread[0]
		t.reason("%s needs what memory holds under %s, and the context shows only the key.", subject(b), key)
		t.sideCall(i, b, fetch(key), false, []agentcore.Origin{{
			Into: agentcore.Place{Kind: agentcore.PlaceArgument, Name: "key"}, From: agentcore.Place{Kind: agentcore.PlaceSkill}, Value: key,
		}})
		return true
	}
	return false
}

// sideCall makes a call on the way to a goal, which stays on the pad. In the progress
// it counts with that goal if goalsStep is true, and otherwise with the step before.
func (t *turn) sideCall(i int, b binding, call agentcore.Call, goalsStep bool, origins []agentcore.Origin) {
	if why := cmp.Or(t.whyBanned(call), t.whyNotAgain(call)); why != "" {
		t.stuck(why)
		return
	}
	t.Pad = t.Pad.ReplaceGoal(i, t.addCall(call, origins), b.goal)
	if goalsStep {
		t.concludeCalling(!b.PartOfStep, t.steps(b.goal))
	} else {
		t.concludeCalling(false, 0)
	}
}

// unsaved returns a result that the goal works on and that the rules want stored first.
func (t *turn) unsaved(b binding) *agentcore.Exchange {
	if _, canStore := toolspec.Find(t.Tools, storeTool); !canStore || !t.Rules.SaveBeforeUse || b.Call == storeTool {
		return nil
	}
	for _, result := range b.results {
		if !t.stored(result) {
			return result
		}
	}
	return nil
}

func (t *turn) stored(result *agentcore.Exchange) bool {
	for store := range t.Trajectory.Exchanges(storeTool) {
		if store.Cycle < result.Cycle {
			break
		}
		key := value.Text(store.Args["key"])
		if store.Error == nil && slices.Contains(t.MemoryKeys, key) &&
			(key == t.keepKey(result) || reflect.DeepEqual(store.Args["value"], result.Result)) {
			return true
		}
	}
	return false
}

func (t *turn) keepKey(result *agentcore.Exchange) string {
	for _, s := range t.skills {
		if s.Call == result.Tool && s.Keep != "" {
			return s.Keep
		}
	}
	return strings.ReplaceAll(result.Tool, ".", "_")
}

// lostWrite returns the write that "verify before retry" wants looked into.
// The arguments may have changed since, as when the user drops a reminder.
func (t *turn) lostWrite(b binding) *agentcore.Exchange {
	if spec, _ := toolspec.Find(t.Tools, b.Call); !spec.Writes || !t.Rules.VerifyBeforeRetry {
		return nil
	}
	var latest *agentcore.Exchange
	for latest = range t.Trajectory.Exchanges(b.Call) {
		break
	}
	if last := cmp.Or(t.earlier(b.bound), latest); last != nil && last.Error != nil && last.Error.Uncertain() {
		return last
	}
	return nil
}

// verification is the call that shows whether a lost write happened, and its answer if
// there is one since the write.
func (t *turn) verification(b binding, lost *agentcore.Exchange) (*scope, agentcore.Call, *agentcore.Exchange) {
	s := &scope{ctx: b.ctx, slots: b.slots, from: b.from}
	call := s.call(b.Verify.Call, b.Verify.With)
	if answer := t.Trajectory.Find(call); answer != nil && answer.Error == nil && !answer.Cleared() && answer.Cycle > lost.Cycle {
		return s, call, answer
	}
	return s, call, nil
}

// verifiesFirst holds a write back until the agent has seen that the last one did not happen.
func (t *turn) verifiesFirst(i int, b binding, lost *agentcore.Exchange) bool {
	if b.Verify == nil {
		t.stuck("The reply to " + b.Call + " was lost. The rule is to verify before a retry, and the skill for " + prose.Quote(b.goal) + " has no way to look.")
		return true
	}
	s, call, answer := t.verification(b, lost)
	if answer != nil {
		t.reason("%s in cycle %d shows that the write did not happen.", call.Tool, answer.Cycle)
		return false
	}
	t.reason("The reply to %s in cycle %d was lost, so the write may have happened. The rule is to verify before a retry, so it looks with %s.", b.Call, lost.Cycle, call.Tool)
	t.sideCall(i, b, call, true, s.used)
	return true
}
