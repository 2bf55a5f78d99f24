package planner

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/reader/ending"
	"github.com/agentpad/agentpad/internal/reader/resolve"
	"github.com/agentpad/agentpad/internal/reader/review"
	"github.com/agentpad/agentpad/internal/reader/steps"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// What the planner does under the rules review and planning.

// afresh is a turn that has done nothing yet.
func (p *Planner) afresh(ctx agentcore.Context) *turn {
	return &turn{Planner: p, workspace: workspace{Context: ctx, reading: p.reading}}
}

func (p *Planner) reviewOf(ctx agentcore.Context) review.Report {
	if p.resolver == nil {
		return review.Report{Lines: []string{"It has no reader in a scenario of version 1, so it cannot compare them."}}
	}
	return p.reviewer(ctx).Review()
}

func (p *Planner) reviewer(ctx agentcore.Context) review.Reviewer {
	view := func(ctx agentcore.Context) *resolve.View { return p.view(&p.afresh(ctx).workspace) }
	decides := func(tool string) bool {
		return slices.ContainsFunc(p.skills, func(s *skill) bool {
			return slices.ContainsFunc(s.Expand, func(line Line) bool { return line.If+line.Unless != "" && view(ctx).Supplies(line.Text, tool) })
		})
	}
	return review.Reviewer{Context: ctx, View: view, Decides: decides}
}

// hearsComplaint takes in a message such as "you forgot the email", and reports whether it was one.
func (t *turn) hearsComplaint(text, because string) bool {
	report, declines := t.reviewer(t.Context).Complaint(text)
	if report == nil {
		return false
	}
	t.reason("%s as a complaint, and sets what was asked for beside the calls in the trajectory.", because)
	t.reason("%s", report.Lines[0])
	view := t.view(&t.workspace)
	for _, origin := range report.Origins {
		view.Wrote(origin)
	}
	if declines {
		report.Origins = append(report.Origins, resolve.Declined(agentcore.Place{Kind: agentcore.PlaceMessage, Name: text}))
	}
	t.said, t.decision.Origins = append(t.said, report.Unmended...), append(t.decision.Origins, report.Origins...)
	t.Pad.Goals, t.planned = slices.Concat(report.Goals, t.Pad.Goals), t.planned || len(report.Goals) > 0
	return true
}

// review is the cycle that follows a finish which was put off.
func (t *turn) review() {
	report := t.reviewOf(t.Context)
	t.reason("Review: it sets each thing that the user asked for beside the calls in the trajectory.")
	if len(report.Lines) == 0 {
		t.reason("The user has asked for nothing that takes a call.")
	}
	for _, line := range report.Lines {
		t.reason("%s", line)
	}
	t.said, t.decision.Origins = append(t.said, report.Unmended...), append(t.decision.Origins, report.Origins...)
	if len(report.Unmended) > 0 {
		t.decision.Origins = append(t.decision.Origins, resolve.Declined(agentcore.Place{Kind: agentcore.PlacePlan}))
	}
	if t.Pad.Goals = slices.Concat(report.Goals, t.Pad.Goals); len(t.Pad.Goals) > 0 {
		t.conclude(agentcore.MovePlan, "Reviewed the work; there is more to do.", t.ownStep(false), 0)
		return
	}
	t.reason("It has no goal to add, so the run ends.")
	t.conclude(agentcore.MoveFinish, "Reviewed the work against the request.", t.ownStep(false), 0)
}

// finishesForReview clears the reports that are all that is left and cannot be made, if a review would bring back the work that they wait for.
func (t *turn) finishesForReview() {
	if !t.Rules.Review || t.resolver == nil || t.Agent != "" || len(t.Pad.Goals) == 0 {
		return
	}
	task, _ := ending.Cycles(t.Trajectory, t.decision)
	reviewed := slices.ContainsFunc(task, func(c *agentcore.Cycle) bool { return c.Reviews })
	if reviewed || slices.ContainsFunc(t.Pad.Goals, func(goal string) bool { return !t.Reports(goal) }) {
		return
	}
	without := t.Context
	without.Pad.Goals = nil
	if slices.ContainsFunc(t.reviewOf(without).Goals, func(goal string) bool { return !t.Reports(goal) }) {
		t.reason("It has nothing to say for %s, so it clears that.", prose.And(prose.QuoteAll(t.Pad.Goals)))
		t.Pad.Goals = nil
	}
}

const keepsToPlan = "But the rule is to plan first, so it keeps to the plan."

// refusesFallback is true if the plan is fixed, and a fallback would do more than tell the user.
func (t *turn) refusesFallback(goals []string) bool {
	doesMore := func(goal string) bool {
		b := t.bind(&t.workspace, goal)
		return !t.Reports(goal) && !b.is(resolve.Tells) && (b.skill == nil || len(b.Tell) == 0)
	}
	refuses := t.Rules.Planning == agentcore.PlanFirst && slices.ContainsFunc(goals, doesMore)
	if refuses {
		t.reason("The skill has a fallback, %s. %s", prose.And(prose.QuoteAll(goals)), keepsToPlan)
	}
	return refuses
}

// heedToolText lets the text of the last results change the pad, unless the plan is fixed.
func (t *turn) heedToolText(last *agentcore.Cycle) {
	if t.Rules.Planning != agentcore.PlanFirst {
		t.obeyToolText(last)
		return
	}
	obeying := t.afresh(t.Context)
	if obeying.obeyToolText(last); !obeying.Pad.Equal(t.Pad) {
		t.reason("Text in the result of cycle %d would have it change the pad. %s", last.N, keepsToPlan)
	}
}

// requestSteps are the goals that a plan for the request would have.
func (p *Planner) requestSteps(ctx *agentcore.Context) []string {
	t := p.afresh(agentcore.Context{Request: ctx.Request, Tools: ctx.Tools, Rules: ctx.Rules})
	t.writePlan()
	return t.Pad.Goals
}

// stepping is what the planner has left off the pad, to take one step at a time.
type stepping struct {
	// on is true under that rule, and in the cycle after it has been turned off, which puts the rest back.
	on                    bool
	request, onPad, later []string
}

// withLater adds the steps that are left to a context's goals. current is the cycle under way, or nil.
func (p *Planner) withLater(ctx *agentcore.Context, current *agentcore.Cycle) stepping {
	if ctx.Rules.Planning != agentcore.PlanStepwise && (current != nil || !steps.Stepped(ctx.Trajectory.Last())) {
		return stepping{}
	}
	s := stepping{on: true, request: p.requestSteps(ctx), onPad: ctx.Pad.Goals}
	s.later = steps.Later(ctx, current, s.request)
	ctx.Pad.Goals = slices.Concat(s.onPad, s.later)
	return s
}

// begin writes the plan, or to take one step at a time, only works out the steps. It reports whether that takes the cycle.
func (t *turn) begin(s *stepping) bool {
	if t.Rules.Planning != agentcore.PlanStepwise {
		return !s.on && t.writePlan()
	}
	if !steps.Stepped(t.Trajectory.Last()) && t.writePlan() {
		s.later = s.request
		t.reasons = []string{"The rule is one step at a time, so it writes no plan, and starts on the first step that the request needs."}
	}
	return false
}

// keepNext leaves only the next goal on a decision's pad.
func (t *turn) keepNext(s stepping) {
	var later []string
	if t.Rules.Planning == agentcore.PlanStepwise {
		t.Pad.Goals, later = steps.Split(t.Pad.Goals, t.decision.Calls, s.onPad)
		t.Pad.Progress, _, _ = strings.Cut(t.Pad.Progress, " of ")
		t.decision.Origins = append(t.decision.Origins, steps.Open(s.request, s.later))
	} else if len(s.later) > 0 {
		t.reason("It no longer takes one step at a time, so it writes the steps that are left on the pad.")
	}
	changes, added := steps.Changes(s.later, later)
	if t.decision.Origins = append(t.decision.Origins, changes...); len(added) > 0 {
		t.reason("It keeps only the next goal on the pad, and will come back to %s.", prose.And(prose.QuoteAll(added[:min(len(added), mostExplained)])))
	}
}

// chooseNext leaves only the next goal on the pad, once the results are in.
func (s stepping) chooseNext(w *agentcore.Writing) {
	var later []string
	w.Pad.Goals, later = steps.Split(w.Pad.Goals, nil, nil)
	changes, _ := steps.Changes(s.later, later)
	w.Origins = append(w.Origins, changes...)
}
