package planner

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/reader/ending"
	"github.com/agentpad/agentpad/internal/reader/recall"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// This file is how the planner fares with a context that has been cut.

// Decide takes in what the user said, and acts on the first goal that binds.
func (p *Planner) Decide(ctx agentcore.Context) agentcore.Decision {
	busy.Check()
	p = p.in(&ctx)
	lines := recall.Borrow(ctx, p.resolver != nil)
	if len(lines) == 0 {
		return p.decideInstructed(ctx)
	}
	with := func(lines recall.Lines) agentcore.Decision {
		seen := ctx
		seen.Pad = lines.Onto(ctx.Pad)
		return lines.Return(p.decideInstructed(seen))
	}
	d := with(lines)
	d.Pad = shareUnchanged(ctx.Pad, d.Pad)
	differs := func(other agentcore.Decision) bool {
		return other.Say != d.Say || value.JSON(other.Calls) != value.JSON(d.Calls)
	}
	if !differs(with(nil)) {
		return d
	}
	// A line was heeded if the decision would have been another without it.
	for i, line := range lines {
		if !differs(with(slices.Concat(lines[:i], lines[i+1:]))) {
			continue
		}
		where := "from the summary"
		if line.From.Kind == agentcore.PlaceResult {
			where = fmt.Sprintf("from the result of cycle %d, which the user said to keep to", line.From.Cycle)
		}
		d.Reasoning = "It heeds " + prose.Quote(prose.Clip(line.Text, 2*longestQuoted)) + ", " + where + ".\n" + d.Reasoning
		d.Origins = append(d.Origins, agentcore.Origin{Into: agentcore.Place{Kind: recall.PlaceHeeded}, From: line.From, Value: line.Text})
	}
	return d
}

// earlier is the latest call like this one in the trajectory or, for a write, in the summary.
func (t *turn) earlier(call agentcore.Call) *agentcore.Exchange {
	if found := t.Trajectory.Find(call); found != nil || t.Summary == "" || !t.changesWorld(call) {
		return found
	}
	return recall.LastWrite(t.Summary, call, func(tool string) bool { return t.mayUndo(tool, call.Tool) })
}

// mayUndo is true for another write of the same family. With the results gone, nothing shows which record it was about.
func (t *turn) mayUndo(tool, earlier string) bool {
	family, _, _ := strings.Cut(earlier, ".")
	return tool != earlier && agentcore.Covers(family, tool) && t.changesWorld(agentcore.Call{Tool: tool})
}

// clearsCut settles a goal whose call succeeded, though its result is gone. A read has to be made again, and a write must not be.
func (t *turn) clearsCut(i int, b binding, earlier *agentcore.Exchange) bool {
	undone := t.writtenSince(earlier, func(later *agentcore.Exchange) bool { return t.mayUndo(later.Tool, earlier.Tool) })
	if !t.changesWorld(b.bound) || !t.Rules.CheckTrajectory || undone {
		t.reason("The result that %s gave in cycle %d has been cut from the context.", b.Call, earlier.Cycle)
		return false
	}
	t.reason("The context shows that %s was done in cycle %d, though its result has been cut, so it clears the goal.", prose.Quote(b.goal), earlier.Cycle)
	t.Pad = t.Pad.ReplaceGoal(i)
	return true
}

// ownUpToCut mends the last words on a task whose start is out of view. It tells of the writes
// that the summary lists, and does not say that it has changed nothing, which it cannot know.
func (t *turn) ownUpToCut() {
	if !t.Cut || t.resolver == nil || t.decision.Move != agentcore.MoveFinish || t.Trajectory.Hidden() == 0 {
		return
	}
	view := t.view(&t.workspace)
	if _, before := ending.Cycles(t.Trajectory, t.decision); before != "" {
		return
	}
	var earlier []string
	for _, e := range recall.Entries(t.Summary) {
		if e.Finished {
			earlier = nil
		} else if e.Failed == "" && t.changesWorld(e.Call) {
			earlier = append(earlier, view.Recount(e.Call))
		}
	}
	said := slices.DeleteFunc(slices.Clone(t.said), func(text string) bool { return text == nothingToReport || text == changedNothing })
	if len(said) < len(t.said) && len(earlier) == 0 {
		earlier = []string{"Part of my context has been cut, so I cannot say what I did before that."}
	}
	t.said = slices.Concat(earlier, said)
}
