package planner

import (
	"fmt"
	"iter"
	"slices"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/toolspec"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/reader/recall"
	"github.com/agentpad/agentpad/internal/reader/repair"
	"github.com/agentpad/agentpad/internal/reader/research"
	"github.com/agentpad/agentpad/internal/reader/resolve"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// Standing is whether the planner can act on a goal.
type Standing string

// The standings of a goal.
const (
	Ready     Standing = "ready"
	Waiting   Standing = "waiting" // for something that another goal on the pad supplies
	Lacking   Standing = "lacking" // something that no goal on the pad supplies
	Unknown   Standing = "unknown"
	Ambiguous Standing = "ambiguous"
)

// Assessment is how the planner reads one goal.
type Assessment struct {
	Standing Standing
	// Reason completes a sentence that starts with the goal.
	Reason string
	// Offer is a goal to add, if Lacking, or to write instead, if Unknown.
	Offer string
	// The rest comes from the reader. Reading completes "Read as: …". Problem says, in whole
	// sentences, what stands in the way. Choices are up to three goals to write instead, if Ambiguous.
	Reading, Problem string
	Choices          [3]string
	// Reports is true for a goal that only tells the user what came of the others.
	Reports bool
}

// Assess yields an assessment of each goal on the pad, with its index.
func (p *Planner) Assess(ctx agentcore.Context) iter.Seq2[int, Assessment] {
	p = p.in(&ctx)
	ctx.Pad = recall.Borrow(ctx, p.resolver != nil).Onto(ctx.Pad)
	return func(yield func(int, Assessment) bool) {
		w := &workspace{Context: ctx, reading: p.reading}
		p.withLater(&w.Context, nil)
		for i, goal := range ctx.Pad.Goals {
			w.budget = value.Budget{}
			b := p.bind(w, goal)
			a := p.assess(w, b)
			if _, pending := awaitedTool(goal); p.resolver != nil && !pending {
				p.addReading(w, b, &a)
			}
			if !yield(i, a) {
				return
			}
		}
	}
}

// binding is a goal with its skill's templates filled as far as they can be.
type binding struct {
	goal string
	// skill and scope are nil unless exactly one usable skill matches.
	*skill
	*scope
	bound    agentcore.Call
	speech   string
	subgoals []string
	// meaning is nil unless the reader has had a part in it.
	meaning *resolve.Meaning
	// step is nil unless the goal is about documents.
	step *research.Step
	// mend is nil unless the goal is about code.
	mend *repair.Step
}

func (b binding) ready() bool {
	return b.skill != nil && len(b.missing) == 0 && !b.is(resolve.Waits, resolve.Guides, resolve.NoWay)
}

func (p *Planner) bind(ctx *workspace, goal string) binding {
	if p.resolver != nil {
		return p.bindRead(ctx, goal)
	}
	return p.bindSkill(ctx, goal)
}

func (p *Planner) bindSkill(ctx *workspace, goal string) binding {
	b := binding{goal: goal}
	if b.skill, b.scope = p.skillFor(ctx, goal); b.skill == nil {
		return b
	}
	switch {
	case b.ofCode != nil:
		return p.bindRepair(ctx, b)
	case b.line != nil:
		return p.bindResearch(ctx, b)
	case b.Call != "":
		if _, available := toolspec.Find(ctx.Tools, b.Call); !available {
			return binding{goal: goal}
		}
		b.bound = b.call(b.Call, b.With)
		b.bound.Goal = goal
	case b.Ask != "":
		b.speech = b.speak([]Line{{Text: b.Ask}})
	case len(b.Tell) > 0:
		b.speech = b.speak(b.Tell)
	default:
		b.subgoals = b.goals(b.Expand)
	}
	return b
}

func (p *Planner) assess(ctx *workspace, b binding) Assessment {
	if b.meaning != nil {
		return p.assessRead(ctx, b)
	}
	if b.ready() {
		return Assessment{Standing: Ready}
	}
	if _, pending := awaitedTool(b.goal); pending && b.skill == nil {
		return Assessment{Standing: Waiting, Reason: "waits for a reply that the trajectory does not show"}
	}
	if b.skill == nil {
		return p.assessUnmatched(ctx, b.goal)
	}
	var needs []string
	var unmet *need
	for _, n := range b.missing {
		if !slices.Contains(needs, n.String()) {
			needs = append(needs, n.String())
		}
		if unmet == nil && !p.willBeSupplied(ctx, n, b.goal) {
			unmet = &n
		}
	}
	if unmet == nil {
		return Assessment{Standing: Waiting, Reason: "waits for " + prose.And(needs)}
	}
	what := "it"
	if len(needs) > 1 {
		what = unmet.name
	}
	return Assessment{
		Standing: Lacking,
		Reason:   fmt.Sprintf("needs %s, and no goal on the pad supplies %s", prose.And(needs), what),
		Offer:    p.supplier(ctx, *unmet, b.goal),
	}
}

// willBeSupplied reports whether another goal on the pad may yet meet a goal's need.
func (p *Planner) willBeSupplied(ctx *workspace, n need, needy string) bool {
	return slices.ContainsFunc(ctx.Pad.Goals, func(goal string) bool {
		if tool, pending := awaitedTool(goal); pending {
			// The pad no longer says which skill made the call.
			return slices.ContainsFunc(p.skills, func(k *skill) bool {
				return k.Call == tool && slices.Contains(k.supplies(&scope{ctx: ctx}), n)
			})
		}
		skill, s := p.skillFor(ctx, goal)
		if p.resolver != nil && skill == nil && goal != needy {
			return p.view(ctx).Supplies(goal, n.name)
		}
		return skill != nil && goal != needy && (len(skill.Expand) > 0 || slices.Contains(skill.supplies(s), n))
	})
}

func (p *Planner) assessUnmatched(ctx *workspace, goal string) Assessment {
	switch matches := p.match(goal); len(matches) {
	case 0:
		return Assessment{Standing: Unknown, Reason: "matches no phrase that the planner knows", Offer: p.nearest(goal, ctx.Tools)}
	case 1:
		return Assessment{Standing: Unknown, Reason: "needs " + matches[0].Call + ", which this scenario does not have"}
	default:
		var phrases []string
		for _, m := range matches {
			phrases = append(phrases, prose.Quote(m.Phrases[0]))
		}
		return Assessment{Standing: Ambiguous, Reason: "is ambiguous: it matches " + prose.And(phrases)}
	}
}
