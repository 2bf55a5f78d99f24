// Package ending works out how the planner's task ended: done, partly done or not done.
package ending

import (
	"cmp"
	"slices"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/reader/resolve"
)

// longestTask bounds how far an ending looks back, so that it costs no more in a long run.
const longestTask = 200

// Task is what the planner did for one request.
type Task struct {
	// Context is that of the cycle under way, and Decision what it has decided so far.
	Context  *agentcore.Context
	Decision agentcore.Decision
	// GivenUp are the goals that this cycle leaves undone.
	GivenUp []string
	// ChangesWorld is true for a write to the world, and FellShort for a sub-agent that did only part of its brief.
	ChangesWorld func(agentcore.Call) bool
	FellShort    func(agentcore.Call, agentcore.Reply) bool
}

// Ending goes by what the planner was unable to do, so a goal that the user withdrew,
// or that a person deleted, does not count against it.
func (t Task) Ending() agentcore.Ending {
	task, before := Cycles(t.Context.Trajectory, t.Decision)
	unmet := map[string]bool{}
	for _, goal := range t.GivenUp {
		unmet[goal] = true
	}
	declined, called, meant := false, false, agentcore.EndDone
	for at, cycle := range task {
		meant = cmp.Or(cycle.Decision.Meant, meant)
		declined = declined || slices.ContainsFunc(cycle.Decision.Origins, resolve.Declines)
		for i, call := range cycle.Decision.Calls {
			if reply := cycle.Replies[i]; reply.Error != nil || reply.Empty() {
				t.noteVainFallback(unmet, call, task[at+1:])
			}
			called, declined = true, declined || t.FellShort(call, cycle.Replies[i])
		}
	}
	switch fellShort := declined || len(unmet) > 0 || meant != agentcore.EndDone; {
	case t.Context.Reviewing && meant != agentcore.EndDone:
		return meant // nothing has been done since the finish that was put off
	case fellShort && t.achievedAny(task, unmet):
		return agentcore.EndPartly
	case fellShort:
		return agentcore.EndNotDone
	case !called && before != "":
		return before // an answer to "thanks" leaves things as they stood
	}
	return agentcore.EndDone
}

// Cycles lists the cycles since the agent last finished, up to and including the latest decision, and says how it ended then.
func Cycles(trajectory agentcore.Trajectory, latest agentcore.Decision) (cycles []*agentcore.Cycle, before agentcore.Ending) {
	cycles = append(cycles, &agentcore.Cycle{Decision: latest})
	for cycle := trajectory.Last(); cycle != nil && len(cycles) < longestTask; cycle = trajectory.Before(cycle.N) {
		if cycle.Decision.Move == agentcore.MoveFinish {
			before = cycle.Decision.Ending
			break
		}
		cycles = append(cycles, cycle)
	}
	slices.Reverse(cycles)
	return cycles, before
}

// noteVainFallback adds a failed call's goal to unmet, with the goals that replaced it, unless they made up for it.
// Only a write makes up for a write. A read is made up for by any result, or by asking the user.
func (t Task) noteVainFallback(unmet map[string]bool, failed agentcore.Call, later []*agentcore.Cycle) {
	family, mustWrite := map[string]bool{failed.Goal: true}, t.ChangesWorld(failed)
	for _, cycle := range later {
		d := cycle.Decision
		for _, o := range d.Origins {
			if o.Into.Kind == agentcore.PlaceGoal && o.From.Kind == agentcore.PlaceGoal && family[o.From.Name] {
				family[o.Into.Name] = true
			}
		}
		if !mustWrite && d.Move == agentcore.MoveAsk && len(d.Pad.Goals) > 0 && family[d.Pad.Goals[0]] {
			return
		}
		for i, call := range d.Calls {
			if family[call.Goal] && cycle.Replies[i].Error == nil && (!mustWrite || t.ChangesWorld(call)) {
				return
			}
		}
	}
	// With no fallback, the goal was settled some other way: a look showed its write, or it was withdrawn.
	if len(family) > 1 {
		for goal := range family {
			unmet[goal] = true
		}
	}
}

// achievedAny reports whether any other goal came to something: a change to the world, or a result that was told.
func (t Task) achievedAny(task []*agentcore.Cycle, unmet map[string]bool) bool {
	for _, cycle := range task {
		for i, call := range cycle.Decision.Calls {
			if err := cycle.Replies[i].Error; t.ChangesWorld(call) && !unmet[call.Goal] && (err == nil || err.Uncertain()) {
				return true
			}
		}
		for _, o := range cycle.Decision.Origins {
			source := t.Context.Trajectory.Cycle(o.From.Cycle)
			if o.Into.Kind != agentcore.PlaceSay || o.From.Kind != agentcore.PlaceResult || source == nil {
				continue
			}
			if reply := source.Replies[o.From.Call]; !unmet[source.Decision.Calls[o.From.Call].Goal] && reply.Error == nil && !reply.Empty() {
				return true
			}
		}
	}
	return false
}
