package planner

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/lists"
	"github.com/agentpad/agentpad/internal/reader/lasting"
	"github.com/agentpad/agentpad/internal/reader/resolve"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// drawPlan writes a plan from the request, if the scenario gives no goals or they have nothing to do with it.
func (t *turn) drawPlan() bool {
	if last := t.Trajectory.Last(); t.Request == "" || last != nil && last.Decision.Driver == Name {
		return false
	}
	switch why, overruled := t.Parting(t.Context); {
	case overruled:
		t.reason("The scenario's goals are not for this request: %s. So it sets them aside.", why)
	case len(t.resolver.Plan) > 0:
		return false
	}
	const because = "There is no plan yet. It reads the request"
	if from := (agentcore.Place{Kind: agentcore.PlacePlan}); !t.hearsRepair(t.Request, from, because, false) && !t.hearsResearch(t.Request, from, because) {
		t.takeIn(t.requestRead(), because)
	}
	t.recallFirst()
	return true
}

// requestRead is the plan that the request asks for, with goals to store what it says that lasts.
func (t *turn) requestRead() *resolve.Response {
	view, request, r := t.view(&t.workspace), t.Request, &resolve.Response{}
	heard := lasting.Hear(view, request)
	if heard != nil {
		t.Request = heard.Rest
	}
	if t.Request != "" {
		r = view.Draw()
	}
	if t.Request = request; heard != nil {
		heard.Write(view, r)
	}
	return r
}

// recallFirst has a new conversation's plan start by reading memory.
func (t *turn) recallFirst() {
	if r := lasting.Recall(t.view(&t.workspace)); len(r.Changes) > 0 {
		t.takeIn(r, "It sees keys in memory, which may bear on this")
	}
}

// heedRequest gives the scenario's goals the values that only the request has.
func (t *turn) heedRequest() {
	if t.resolver == nil {
		return
	}
	t.hearsRepair(t.Request, agentcore.Place{Kind: agentcore.PlacePlan}, "It reads the request", true)
	view := t.view(&t.workspace)
	r := view.Heed()
	if heard := lasting.Hear(view, t.Request); heard != nil {
		heard.Write(view, r)
	}
	if len(r.Changes) > 0 {
		t.takeIn(r, "It reads the request")
	}
	t.recallFirst()
}

func (t *turn) takeIn(r *resolve.Response, because string) {
	if len(r.Changes) == 0 {
		t.reason("%s, and has nothing to change.", because)
	} else {
		t.reason("%s, and %s.", because, prose.And(r.Changes))
	}
	t.said, t.decision.Origins = append(t.said, r.Said...), append(t.decision.Origins, r.Origins...)
	t.planned = t.planned || r.Plans
}

// hearRead takes in a message that the hears rules do not account for. It reports whether it has dealt with it.
func (t *turn) hearRead(message agentcore.Message, answering, partlyHeard bool) bool {
	before, quoted := t.Pad, prose.Quote(prose.Clip(message.Text, 2*longestQuoted))
	from, because := agentcore.Place{Kind: agentcore.PlaceMessage, Name: message.Text}, "It reads the message "+quoted
	if t.hearsRepair(message.Text, from, because, false) || t.hearsComplaint(message.Text, because) || t.hearsResearch(message.Text, from, because) {
		t.held = false
		return true
	}
	view, r := t.view(&t.workspace), &resolve.Response{}
	if heard := lasting.Hear(view, message.Text); heard == nil {
		r = view.Hear(message.Text, answering)
	} else {
		if heard.Rest != "" {
			r = view.Hear(heard.Rest, answering)
		}
		heard.Write(view, r)
	}
	if len(r.Missed) == 0 {
		t.takeIn(r, "It reads the message "+quoted)
		t.held = false
		return true
	}
	if partlyHeard && message.Scripted > 0 {
		t.Pad = before
		return false
	}
	missed := prose.Quote(prose.Clip(strings.Join(r.Missed, ", "), 2*longestQuoted))
	if len(r.Changes) > 0 {
		t.takeIn(r, "It reads part of the message "+quoted)
		t.said = append(t.said, "I did not understand "+missed+".")
	} else {
		t.said = append(t.said, "I did not understand "+missed+", so I have changed nothing.")
	}
	t.reason("No rule of the reader's accounts for %s.", missed)
	t.held = t.held || message.Scripted == 0
	return true
}

// hold waits for a person whose message was not understood, as going on might do what they meant to stop.
func (t *turn) hold() {
	view := t.view(&t.workspace)
	t.reason("It might have been meant to stop something, so it waits for the user.")
	switch question := view.Question(); {
	case question != nil && question.Text != "":
		t.said, t.decision.Awaits = append(t.said, question.Text), question.Note
	case len(t.Pad.Goals) > 0:
		t.said = append(t.said, "Could you put it another way, or say “go on”?")
	default:
		t.said = append(t.said, view.Abilities())
	}
	t.decision.Holds = true
	t.conclude(agentcore.MoveAsk, "Did not understand the user; waiting.", false, 0)
}

// greet waits for a request, in a scenario that has none.
func (t *turn) greet() {
	t.reason("There is no request and no goal, so it waits for the user.")
	t.said, t.decision.Holds = append(t.said, "What would you like me to do? "+t.view(&t.workspace).Abilities()), true
	t.conclude(agentcore.MoveAsk, "Waiting for a request.", false, 0)
}

// AskedIn is [Planner.Asked] for one note, by the hears rules and then the reader. ctx is the run as it stands.
func (p *Planner) AskedIn(ctx agentcore.Context, note, message string, answering bool) (wanted string, said bool) {
	p = p.of(&ctx)
	if wanted, said = p.Asked(message, answering)[strings.ToLower(note)]; said || p.resolver == nil {
		return wanted, said
	}
	return p.view(&workspace{Context: ctx, reading: p.reading}).Wanted(strings.ToLower(note), message, answering)
}

// intake puts on the pad the lines that a request or a message about documents or code comes down to.
type intake struct {
	*turn
	from     agentcore.Place
	response resolve.Response
}

func (in *intake) wrote(kind agentcore.PlaceKind, how, line string) {
	origin, r := agentcore.Origin{Into: agentcore.Place{Kind: kind, Name: line}, From: in.from}, &in.response
	in.view(&in.workspace).Wrote(origin)
	r.Origins, r.Changes = append(r.Origins, origin), append(r.Changes, how+prose.Quote(line))
}

func (in *intake) addNotes(notes []string) {
	for _, note := range notes {
		in.Pad.Notes = append(lists.Without(in.Pad.Notes, []string{note}), note)
		in.wrote(agentcore.PlaceNote, "notes ", note)
	}
}

// finish puts the new goals above the rest, and gives the reason.
func (in *intake) finish(goals, rest []string, because string) {
	for _, goal := range goals {
		in.wrote(agentcore.PlaceGoal, "adds ", goal)
	}
	r := &in.response
	if in.Pad.Goals, r.Plans = slices.Concat(goals, rest), len(goals) > 0; !r.Plans && in.from.Kind == agentcore.PlaceMessage {
		r.Said = []string{"Noted."}
	}
	in.takeIn(r, because)
}
