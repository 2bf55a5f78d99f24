package planner

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/reader/instruct"
	"github.com/agentpad/agentpad/internal/reader/research"
	"github.com/agentpad/agentpad/internal/reader/resolve"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// This file joins package research to the planner. In a scenario with a ranked search, a goal about
// the documents matches a skill that is made up for it, so the reader leaves it alone.

func (p *Planner) newLibrary() *research.Library {
	var names []string
	for _, spec := range p.specs {
		names = append(names, spec.Name)
	}
	return research.New(p.resolver.Reader, p.resolver.Today, names, vocab.DeclaredBy(p.tools))
}

// researchMatch gives a goal about the documents its skill, unless it has one of the scenario's own.
func (p *Planner) researchMatch(goal string, matches []match) []match {
	if p.library == nil || p.spokenFor(goal, matches) {
		return matches
	}
	line := p.library.Read(goal)
	if line.Kind == research.Other {
		return matches
	}
	made := &skill{Skill: Skill{Phrases: []string{goal}, Call: line.Tool(), AcceptEmpty: true, PartOfStep: line.Kind == research.Guide}, line: line}
	if line.Kind == research.Answer {
		made.Tell = []Line{{}}
	}
	return []match{{skill: made}}
}

// bindResearch binds a goal about the documents.
func (p *Planner) bindResearch(w *workspace, b binding) binding {
	view := p.view(w)
	means := func(kind resolve.Kind, text string) binding {
		b.meaning = &resolve.Meaning{Kind: kind, Line: b.goal, Text: text, Reading: view.Read("")}
		return b
	}
	switch b.step = (&research.Step{}); b.line.Kind {
	case research.Guide:
		b.step.Reading = p.library.Preference(b.goal)
		return means(resolve.Guides, "")
	case research.Several:
		b = means(resolve.Splits, "")
		goals, guides := p.library.Goals(b.line, p.library.LastQuery(&w.Context))
		if b.meaning.Goals = slices.Concat(goals, guides); slices.ContainsFunc(b.line.Parts, func(n *research.Line) bool { return n.Kind == research.Answer }) {
			b.meaning.Goals = append(b.meaning.Goals, research.AnswerGoal)
		}
		b.step.Reading = view.Describe(b.meaning)
		return b
	}
	b.step = p.library.Step(&w.Context, b.line)
	b.used, b.speech = b.step.Origins, b.step.Say
	switch ban := view.Banned(b.step.Call); {
	case b.step.Waits != "":
		return means(resolve.Waits, b.step.Waits)
	case b.step.Settled != "":
		return means(resolve.Settled, b.step.Settled)
	case ban != "" && p.library.Preference(ban) == "": // "never use old pages" bans no call
		return means(resolve.Dropped, "I did not call "+b.step.Call.Tool+", as my instructions say "+prose.Quote(ban)+".")
	}
	b.bound = b.step.Call
	return b
}

// actsOnResearch gives the reasons for a goal about the documents, and reports whether a call on the way to it has ended the cycle.
func (t *turn) actsOnResearch(i int, b binding) bool {
	if b.step == nil {
		return false
	}
	for _, reason := range b.step.Reasons {
		t.reason("%s", reason)
	}
	isAnswer := func(goal string) bool { return t.library.Read(goal).Kind == research.Answer }
	switch last := t.Trajectory.Last(); {
	case b.step.OnTheWay:
		t.Pad = t.Pad.ReplaceGoal(i, t.addCall(b.step.Call, b.used), b.goal)
		t.concludeCalling(false, 0)
		return true
	case b.line.Kind == research.Answer:
		t.givenUp, t.decision.Origins = append(t.givenUp, b.step.Unmet...), append(t.decision.Origins, b.step.Heeded...)
		t.Pad.Goals = slices.Concat(t.Pad.Goals[:i+1], slices.DeleteFunc(slices.Clone(t.Pad.Goals[i+1:]), isAnswer))
	case b.Call == "" || len(t.Pad.Goals) >= limits.PadLines:
	case slices.Contains(t.Pad.Goals, resolve.Closing) && !slices.ContainsFunc(t.Pad.Goals, isAnswer):
		// A plan that has other work too ends with a report of that, which would not answer the question.
		at := i + 1
		for at < len(t.Pad.Goals) && t.library.Read(t.Pad.Goals[at]).Tool() != "" {
			at++
		}
		t.reason("No goal would answer from what it finds, so it adds %s.", prose.Quote(research.AnswerGoal))
		t.Pad.Goals = slices.Insert(slices.Clone(t.Pad.Goals), at, research.AnswerGoal)
	case slices.ContainsFunc(t.Pad.Goals, t.Reports):
	case t.view(&t.workspace).Personal(b.goal) && (last == nil || !slices.ContainsFunc(last.Decision.Pad.Goals, isAnswer)):
		t.reason("No goal would tell the user what it finds, so it adds %s.", prose.Quote(research.AnswerGoal))
		t.Pad.Goals = append(slices.Clip(t.Pad.Goals), research.AnswerGoal)
	}
	return false
}

// hearsResearch takes in a request or a message that is all about the documents, and reports whether it was.
func (t *turn) hearsResearch(text string, from agentcore.Place, because string) bool {
	if t.library == nil || len(t.match(text)) == 1 && t.match(text)[0].line == nil && !t.match(text)[0].shared {
		return false
	}
	line := t.library.Read(text)
	if line.Kind == research.Other {
		return false
	}
	before := t.library.LastQuery(&t.Context)
	goals, notes := t.library.Goals(line, before)
	in := intake{turn: t, from: from}
	in.addNotes(notes)
	goals = slices.DeleteFunc(goals, func(goal string) bool { return slices.Contains(t.Pad.Goals, goal) })
	rest := slices.DeleteFunc(slices.Clone(t.Pad.Goals), func(goal string) bool { return goal == resolve.Waiting })
	// With nothing new to look for, it answers the last question again.
	answering := slices.ContainsFunc(rest, func(goal string) bool { return t.library.Read(goal).Kind == research.Answer })
	if !answering && (len(goals) > 0 || before != "") {
		goals = append(goals, research.AnswerGoal)
	}
	if slices.ContainsFunc(line.Parts, func(n *research.Line) bool { return n.Kind == research.Other }) && !slices.Contains(rest, resolve.Closing) {
		goals = append(goals, resolve.Closing)
	}
	in.finish(goals, rest, because)
	return true
}

// withPreferences marks the sentences of the instructions that say how to choose among hits or patches.
func (p *Planner) withPreferences(lines []instruct.Line) []instruct.Line {
	if p.library == nil && p.mender == nil {
		return lines
	}
	lines = slices.Clone(lines)
	for i, line := range lines {
		lines[i].Parts = slices.Clone(line.Parts)
		for n, in := range line.Parts {
			if does := p.preference(in.Text); does != "" {
				lines[i].Parts[n] = &instruct.Instruction{Kind: instruct.Chooses, Text: in.Text, Does: "will " + strings.ReplaceAll(does, "do not", "not")}
			}
		}
	}
	return lines
}
