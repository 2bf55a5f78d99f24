package insight

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/agentcore/planner"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/scenarios"
)

const mostEditsNamed = 3

// LedAstray explains a run that fails because of a person's edits: to the pad, the instructions, arguments or a result, or
// to the world or memory. It is empty unless the planner, given all else that the person did but not those edits, would have passed.
// Failing that, it explains one that fails because of what was cut from the context.
func LedAstray(player session.Player, end *agentcore.Node, v scenarios.Verdict) string {
	if !session.Stopped(end.State) || TallyOf(v).Failing == 0 || player.Imported() {
		return ""
	}
	const (
		ledAway  = "An agent acts on what its context says, and the checks hold it to what the user asked."
		outdated = "The checks were written for the world and memory as they were, so they can fail an agent that is right about what it found."
	)
	if b := blame(player, end, steers); b.subject != "" && b.byPlanner {
		return "This failure is the point: " + b.subject + " led the agent away from the request. " + ledAway + b.without()
	}
	if b := blame(player, end, altersData); b.subject != "" && (b.byPlanner || failsAlike(player, b.actions, v)) {
		return "This failure comes from " + b.subject + ". " + outdated + b.without()
	}
	either := func(e agentcore.Event) bool { return steers(e) || altersData(e) }
	if b := blame(player, end, either); b.subject != "" && b.byPlanner {
		return "This failure comes from " + b.subject + ". " + ledAway + " " + outdated + b.without()
	}
	return blameCut(player, end, v)
}

func steers(e agentcore.Event) bool {
	return e.Edit != nil && (e.Edit.Pad != nil || e.Edit.Instructions != nil || e.Edit.Summary != nil || e.Edit.Args != nil || e.Edit.Reply != nil || e.Edit.Report != nil)
}

func altersData(e agentcore.Event) bool {
	return e.Edit != nil && len(e.Edit.Changes)+len(e.Edit.Stored) > 0
}

// blamed is some edits without which the planner passes.
type blamed struct {
	// subject names them, and is empty if they are not to blame. object is "it" or "them".
	subject, object string
	// actions are all that the person did from the first of them on, and byPlanner is true if it decided every cycle since.
	actions   []*agentcore.Node
	byPlanner bool
}

func (b blamed) without() string {
	if b.byPlanner {
		return " Without " + b.object + ", the run passes."
	}
	return " The planner fails the same checks, and passes without " + b.object + "."
}

// blame tries the run without the edits of one kind.
func blame(player session.Player, end *agentcore.Node, suspect func(agentcore.Event) bool) (b blamed) {
	var actions []*agentcore.Node
	byPlanner := true
	for n := end; n.Parent != nil; n = n.Parent {
		if d := n.Event.Decision; d != nil && d.Driver != planner.Name {
			byPlanner = false
		}
		if session.ByPerson(n.Event) {
			actions = append(actions, n)
		}
		if suspect(n.Event) {
			b.actions, b.byPlanner = actions, byPlanner
		}
	}
	slices.Reverse(b.actions)
	if len(b.actions) == 0 || !player.Judge(replayed(player, b.actions, suspect).State).Passed {
		return blamed{}
	}
	var edits []string
	for _, n := range b.actions {
		if suspect(n.Event) && len(edits) <= mostEditsNamed {
			edits = append(edits, Edit(n)...)
		}
	}
	b.subject, b.object = "the edit", "it"
	if len(edits) > 1 {
		b.subject, b.object = "the edits", "them"
	}
	if len(edits) > mostEditsNamed {
		edits = append(edits[:mostEditsNamed], "and more")
	}
	b.subject += " (" + prose.Clip(strings.Join(edits, "; "), 300) + ")"
	return b
}

// failsAlike reports whether the planner, after the same actions, fails just the checks that another driver has failed.
// Otherwise that driver may have made a mistake of its own.
func failsAlike(player session.Player, actions []*agentcore.Node, v scenarios.Verdict) bool {
	planners := player.Judge(replayed(player, actions, func(agentcore.Event) bool { return false }).State)
	return slices.EqualFunc(planners.Checks, v.Checks, func(a, b scenarios.CheckResult) bool { return a.Name == b.Name && a.Verdict == b.Verdict })
}

// replayed plays to the end from before the first of a person's actions, and repeats those that are not left out.
func replayed(player session.Player, actions []*agentcore.Node, leftOut func(agentcore.Event) bool) *agentcore.Node {
	return player.Play(redone(player, actions[0].Parent, actions, leftOut), limits.Cycles)
}

// redone plays from a moment up to the last of some actions, and repeats those that are not left out.
func redone(player session.Player, at *agentcore.Node, actions []*agentcore.Node, leftOut func(agentcore.Event) bool) *agentcore.Node {
	for _, n := range actions {
		if leftOut(n.Event) || !session.ByPerson(n.Event) {
			continue
		}
		at = player.Play(at, n.State.Trajectory.Len()-at.State.Trajectory.Len())
		if event, due := player.Due(at.State); due && event.Kind == agentcore.Compacts && session.LastStep(n).Event.Kind == agentcore.Compacts {
			at, _ = player.Until(at, agentcore.Compacts)
		}
		if next, err := at.Append(n.Event); err == nil {
			at = next
		}
	}
	return at
}
