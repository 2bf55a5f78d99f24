package planner

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/reader/repair"
	"github.com/agentpad/agentpad/internal/reader/resolve"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// This file joins package repair to the planner. In a scenario with the built-in file tools, a goal
// about the code matches a skill that is made up for it, so the reader leaves it alone.

// repairMatch gives a goal about the code its skill, unless it has one of the scenario's own.
func (p *Planner) repairMatch(goal string, matches []match) []match {
	if p.mender == nil || p.spokenFor(goal, matches) {
		return matches
	}
	line := p.mender.Read(goal)
	if line.Kind == repair.Other {
		return matches
	}
	made := &skill{Skill: Skill{Phrases: []string{goal}, AcceptEmpty: line.MayFindNothing(), PartOfStep: line.Kind == repair.Guide}, ofCode: line}
	if line.Kind == repair.Report {
		made.Tell = []Line{{}}
	}
	return []match{{skill: made}}
}

func (p *Planner) bindRepair(w *workspace, b binding) binding {
	view := p.view(w)
	b.mend = p.mender.Step(&w.Context, b.ofCode)
	switch meaning := (&resolve.Meaning{Line: b.goal, Reading: view.Read("")}); b.ofCode.Kind {
	case repair.Guide:
		meaning.Kind, b.meaning = resolve.Guides, meaning
	case repair.Several:
		meaning.Kind, meaning.Goals, b.meaning = resolve.Splits, p.mender.Split(b.ofCode), meaning
		b.mend.Reading = view.Describe(meaning)
	}
	b.used, b.speech = b.mend.Origins, b.mend.Say
	return b
}

// clearsRepair takes a goal about the code off the pad once it needs no more calls.
func (t *turn) clearsRepair(i int, b binding) bool {
	if b.meaning != nil || b.ofCode.Kind == repair.Report || b.mend.Call.Tool != "" || b.mend.Ask != "" {
		return false
	}
	t.takeStep(b.mend)
	t.decision.Steps++
	if t.decision.Origins = append(t.decision.Origins, b.used...); len(b.mend.Unmet) > 0 {
		t.givenUp, t.decision.Origins = append(t.givenUp, b.mend.Unmet...), append(t.decision.Origins, resolve.Declined(b.from))
	}
	if t.Pad = t.Pad.ReplaceGoal(i); b.speech != "" {
		t.said = append(t.said, b.speech)
	}
	return true
}

func (t *turn) takeStep(step *repair.Step) {
	for _, reason := range step.Reasons {
		t.reason("%s", reason)
	}
	if step.Note != "" && !slices.Contains(t.Pad.Notes, step.Note) {
		t.Pad.Notes = append(slices.Clip(t.Pad.Notes), step.Note)
	}
}

// actsOnRepair makes the call or asks the question that a goal about the code needs, and reports whether it had one.
func (t *turn) actsOnRepair(i int, b binding) bool {
	if b.mend == nil || b.mend.Call.Tool == "" && b.mend.Ask == "" {
		return false
	}
	t.takeStep(b.mend)
	switch call := b.mend.Call; {
	case b.mend.Ask != "":
		t.said, t.decision.Origins = append(t.said, b.mend.Ask), append(t.decision.Origins, b.used...)
		t.conclude(agentcore.MoveAsk, "Asked the user; waiting for the answer.", t.ownStep(true), 0)
	case call.Goal == "":
		t.Pad = t.Pad.ReplaceGoal(i, t.addCall(call, b.used), b.goal)
		t.concludeCalling(true, 1)
	default:
		if !slices.ContainsFunc(t.Pad.Goals, t.Reports) && len(t.Pad.Goals) < limits.PadLines && t.view(&t.workspace).Personal(b.goal) && !t.hadGoal(repair.ReportGoal) {
			t.reason("No goal would tell the user what comes of it, so it adds %s.", prose.Quote(repair.ReportGoal))
			t.Pad.Goals = append(slices.Clip(t.Pad.Goals), repair.ReportGoal)
		}
		t.Pad = t.Pad.ReplaceGoal(i, t.addCall(call, b.used))
		t.concludeCalling(true, 0)
	}
	return true
}

// hadGoal is true for one that the last cycle left on the pad. If it is gone now, a person has deleted it.
func (t *turn) hadGoal(goal string) bool {
	last := t.Trajectory.Last()
	return last != nil && slices.Contains(last.Decision.Pad.Goals, goal)
}

// hearsRepair takes in a request or a message that is all about the code, and reports whether it was.
// With onlyNotes, the goals are the scenario's, and it keeps just what the text says of patches.
func (t *turn) hearsRepair(text string, from agentcore.Place, because string, onlyNotes bool) bool {
	if t.mender == nil || len(t.match(text)) == 1 && t.match(text)[0].ofCode == nil && !t.match(text)[0].shared {
		return false
	}
	goals, notes := t.mender.Goals(t.mender.Read(text))
	if answer := t.mender.Answer(&t.Context, text); answer != "" {
		goals, notes = nil, []string{answer}
	}
	if onlyNotes {
		goals, notes = nil, t.mender.Notes(text)
	}
	if len(goals)+len(notes) == 0 {
		return false
	}
	in := intake{turn: t, from: from}
	in.addNotes(notes)
	rest := slices.DeleteFunc(slices.Clone(t.Pad.Goals), func(goal string) bool { return goal == resolve.Waiting })
	if len(goals)+len(rest) == 0 {
		goals = t.mender.Reopens(&t.Context)
	}
	goals = slices.DeleteFunc(goals, func(goal string) bool { return slices.Contains(rest, goal) })
	in.finish(goals, rest, because)
	return true
}

// preference says how a note or an instruction bears on the choice among hits or among patches, or is "".
func (p *Planner) preference(text string) (does string) {
	if p.library != nil {
		does = p.library.Preference(text)
	}
	if p.mender != nil && does == "" {
		does = p.mender.Preference(strings.TrimSpace(text))
	}
	return does
}
