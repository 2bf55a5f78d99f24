package demo

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// guide is what the demo says to the visitor: where they are, and what to do now.
type guide struct {
	lead, text string
	// invites marks the first goal, and suggests offers other wordings of it.
	invites, suggests bool
}

// guide is given how the planner read the lines of an edit that has just been made.
func (d *Demo) guide(readings []insight.Reading) guide {
	run := d.session()
	edit := latestEdit(run.At())
	var g guide
	switch {
	case d.draft != nil && d.draft.refused != nil:
		g = guide{lead: "The pad cannot take that.", text: ui.Sentence(d.draft.refused)}
	case d.typing():
		g = guide{lead: "It reads as you type.", text: "Watch Next."}
	case slices.ContainsFunc(readings, func(r insight.Reading) bool { return r.Problem != "" }):
		g = guide{lead: "The planner cannot use that as it stands.", text: "It follows fixed rules, unlike the AI in a chatbot. Reword the line, or Step to see what it does."}
	case edit == run.At():
		g = d.guideToEdit(edit)
	case run.State().Status() == agentcore.Waiting:
		g = guide{lead: "It asks, and does not guess.", text: "Edit the pad, start again, or answer it in the playground."}
	case edit != nil && run.CanStep():
		g = guide{lead: "This run has your edit.", text: d.effectInWords(edit) + " Step on to the end."}
	case edit != nil:
		g = guide{lead: "That is the run with your edit.", text: d.effectInWords(edit)}
	case d.cycle() < openingCycle:
		g = guide{lead: "Press Step.", text: "Your turn comes when it knows the date and is about to search."}
	case d.cycle() == openingCycle:
		g = guide{lead: "Change its mind.", text: "Rewrite the marked goal in your own words, or try one of these.", invites: true}
	case run.CanStep():
		g = guide{lead: "It has searched for Paris.", text: "Press Step to see what it does with that, or go Back and change its mind."}
	default:
		g = guide{lead: "That is the run with no edit.", text: "Start again, and send it somewhere else."}
	}
	g.suggests = d.cycle() == openingCycle
	return g
}

// guideToEdit says what the edit just made will do, which the planner finds by running on with it and without it.
func (d *Demo) guideToEdit(edit *agentcore.Node) guide {
	effect, said := d.effectOf(edit), d.effectInWords(edit)
	next, without := d.run.Forecast(), d.decisionAfter(edit.Parent)
	switch {
	case effect.Change == "" && d.cycle() > openingCycle:
		return guide{lead: "That changes nothing now.", text: said + " Start again to edit the pad before it searches."}
	case effect.Change == "":
		return guide{lead: "It would do just the same.", text: said}
	case next != nil && without != nil && insight.SameAction(session.Latest(next), without):
		return guide{lead: "That counts later, so Next is the same.", text: said + " Press Step to get there."}
	}
	return guide{lead: "You changed its mind.", text: said + " Press Step."}
}

// decisionAfter is the cycle that would follow a moment, as far as its decision, or nil.
func (d *Demo) decisionAfter(from *agentcore.Node) *agentcore.Cycle {
	if next, decides := d.run.Until(from, agentcore.Decides); decides {
		return session.Latest(next)
	}
	return nil
}

func (d *Demo) effectOf(edit *agentcore.Node) insight.Effect {
	return d.effects.Get(edit, func() insight.Effect { return insight.EffectOf(d.run.Player, edit) })
}

func (d *Demo) effectInWords(edit *agentcore.Node) string {
	return strings.Join(d.effectOf(edit).Sentences(), " ")
}

// latestEdit is the last edit on the way to a moment, or nil.
func latestEdit(n *agentcore.Node) *agentcore.Node {
	for n != nil && n.Event.Edit == nil {
		n = n.Parent
	}
	return n
}
