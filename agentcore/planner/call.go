package planner

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/code"
	"github.com/agentpad/agentpad/internal/data/toolspec"
	"github.com/agentpad/agentpad/internal/reader/resolve"
	"github.com/agentpad/agentpad/internal/text/prose"
)

const pendingPrefix = resolve.PendingPrefix

// awaitedTool returns the tool that a pending goal waits for.
func awaitedTool(goal string) (tool string, pending bool) {
	rest, pending := strings.CutPrefix(goal, pendingPrefix)
	tool, _, _ = strings.Cut(rest, " ")
	return tool, pending
}

// calls makes a goal's call, with those of its neighbours under the parallel rule.
func (t *turn) calls(i int, b binding) {
	if lost := t.lostWrite(b); lost != nil && t.verifiesFirst(i, b, lost) {
		return
	}
	if why := t.whyNotAgain(b.bound); why != "" {
		t.reason("%s calls %s.%s", subject(b), b.Call, reading(b))
		if t.resolver != nil {
			t.givesUp(i, b, why)
		} else {
			t.stuck(why)
		}
		return
	}
	if empty := t.foundNothing(b); empty != nil {
		t.askForAnother(b, empty)
		return
	}
	batch := t.batch(i, b)
	if len(batch) > 1 {
		t.reason("The parallel rule is on: %s bind, and none needs another's note.", prose.Count(len(batch), "adjacent goal"))
	}
	for n, b := range batch {
		t.reason("%s calls %s.%s%s", subject(b), b.Call, t.readAs(b), reading(b))
		t.explainYielding(b)
		t.Pad = t.Pad.ReplaceGoal(i+n, t.addCall(b.bound, b.used))
		if note := b.text(b.Remember); note != "" && !slices.Contains(t.Pad.Notes, note) {
			t.Pad.Notes = append(slices.Clip(t.Pad.Notes), note)
		}
	}
	t.concludeCalling(!b.PartOfStep, 0)
}

// addCall adds a call to the decision, and returns the goal that stands for it meanwhile.
func (t *turn) addCall(call agentcore.Call, origins []agentcore.Origin) string {
	index := len(t.decision.Calls)
	call.Pending = pendingPrefix + call.Tool
	if slices.ContainsFunc(t.decision.Calls, func(c agentcore.Call) bool { return c.Tool == call.Tool }) {
		call.Pending += fmt.Sprintf(" (call %d)", index+1)
	}
	if last := t.Trajectory.Find(call); last != nil && last.Error != nil && last.Error.Transient() {
		t.reason("The last try failed with %s, which can be temporary, so this is attempt %d of %d.",
			last.Error.Code, t.Trajectory.Attempts(call)+1, t.Rules.Attempts)
	}
	for _, origin := range origins {
		if origin.Into.Kind == agentcore.PlaceArgument {
			origin.Into.Call = index
			t.decision.Origins = append(t.decision.Origins, origin)
		}
	}
	t.decision.Calls = append(t.decision.Calls, call)
	return call.Pending
}

func (t *turn) concludeCalling(newStep bool, underWay int) {
	var calls []string
	for _, call := range t.decision.Calls {
		calls = append(calls, t.signature(call))
	}
	t.conclude(agentcore.MoveCall, "Calling "+prose.And(calls)+"; waiting for the result.", newStep, underWay)
}

// whyNotAgain says why a call must not be made again, or returns "".
func (t *turn) whyNotAgain(call agentcore.Call) string {
	last := t.Trajectory.Find(call)
	switch {
	case last == nil:
		return ""
	case last.Error == nil:
		return t.whyNotHandAgain(last)
	case t.wasDenied(last):
		if _, stands := t.denial(call); !stands {
			return ""
		}
		return fmt.Sprintf("The user denied %s in cycle %d.", call.Tool, last.Cycle)
	case last.Error.Code == agentcore.CodeNotFound && t.writtenSince(last, nil):
		return "" // it may be there now
	case !last.Error.Transient() && last.Error.Code != agentcore.CodeInvalidArguments && t.worldChangedSince(last):
		return "" // what stood in its way may have gone
	case last.Error.Code == code.ToolFailed || last.Error.Code == code.ToolOverLimit:
		return fmt.Sprintf("%s went wrong in cycle %d (%s), and the same call would again.", call.Tool, last.Cycle, last.Error.Message)
	case !last.Error.Transient():
		return fmt.Sprintf("%s refused these arguments in cycle %d (%s), and repeating them cannot help.", call.Tool, last.Cycle, last.Error.Message)
	case t.Trajectory.Attempts(call) >= t.Rules.Attempts:
		return fmt.Sprintf("%s failed with %s, and the rules allow only %s.", call.Tool, last.Error.Code, prose.Count(t.Rules.Attempts, "attempt"))
	}
	return ""
}

// batch returns a goal and the ones below it that can run at the same time.
func (t *turn) batch(i int, first binding) []binding {
	batch, supplied := []binding{first}, first.supplies(first.scope)
	for _, goal := range t.Pad.Goals[i+1:] {
		if !t.Rules.Parallel {
			break
		}
		b := t.bind(&t.workspace, goal)
		if !b.ready() || !t.readyToCall(b) || b.reads(supplied) || slices.ContainsFunc(batch, b.sameCall) {
			break
		}
		batch, supplied = append(batch, b), append(supplied, b.supplies(b.scope)...)
	}
	return batch
}

// readyToCall reports whether a goal needs its own call next, and nothing before it.
func (t *turn) readyToCall(b binding) bool {
	if b.Call == "" || b.meaning != nil && !b.is(resolve.Calls) || len(b.unread) > 0 || t.unsaved(b) != nil || t.lostWrite(b) != nil || t.whyNotAgain(b.bound) != "" {
		return false
	}
	earlier := t.Trajectory.Find(b.bound)
	return earlier == nil || earlier.Error != nil
}

// reads reports whether the goal's templates name any of these, even optionally.
func (b binding) reads(needs []need) bool {
	if b.meaning != nil && slices.ContainsFunc(b.used, func(o agentcore.Origin) bool {
		return o.From.Kind == agentcore.PlaceNote && slices.Contains(needs, need{agentcore.PlaceNote, o.From.Name})
	}) {
		return true
	}
	blank := scope{ctx: &workspace{}, slots: b.slots, from: b.from}
	for _, template := range b.With {
		blank.fill(strings.NewReplacer("[", "", "]", "").Replace(template))
	}
	return slices.ContainsFunc(blank.missing, func(n need) bool { return slices.Contains(needs, n) })
}

func (b binding) sameCall(other binding) bool {
	return b.Call == other.Call && reflect.DeepEqual(b.bound.Args, other.bound.Args)
}

func (t *turn) changesWorld(call agentcore.Call) bool {
	spec, _ := toolspec.Find(t.Tools, call.Tool)
	return spec.Writes && call.Tool != storeTool
}
