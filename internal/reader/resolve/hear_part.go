package resolve

import (
	"slices"

	"github.com/agentpad/agentpad/internal/data/lists"
	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/reader/brief"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/values"
)

// part takes in one part of a message, and reports whether it was understood.
func (h *hearing) part(part string) bool {
	reading := h.Read(part)
	if h.question != nil && h.answer(part) {
		h.question = nil
		return true
	}
	switch reading.Form {
	case reader.Courtesy:
		if reading.Has("hi hello hey") {
			h.say("Hello. Tell me what you would like done.")
		} else {
			h.say("You're welcome.")
		}
	case reader.Undo:
		h.undo()
	case reader.Retraction:
		h.say("Understood: I will ignore that.")
	case reader.Help:
		h.say(h.Abilities())
	case reader.Yes:
		h.goOn()
	case reader.Pause, reader.Wait, reader.No:
		h.pause()
	case reader.Abandon:
		h.abandon()
	case reader.Withdraw:
		return h.withdraw(reading)
	case reader.Confirm:
		h.note(part)
		h.say("Understood: I will ask you first.")
	case reader.Order, reader.Statement:
		return h.amendsBrief(part) || h.takeOrder(part)
	case reader.Query:
		// "Give us the afternoon one" is no question while a write is to come.
		return reading.Verb() == "give" && reading.Has("one") && h.correct(part) || h.takeQuestion(part)
	case reader.Report:
		return h.request(part)
	default:
		return false
	}
	return true
}

// takeOrder takes an order or a statement as the first of these that fits: calling something off, a correction, a new request.
func (h *hearing) takeOrder(part string) bool {
	reading := h.Read(part)
	for _, goal := range h.goals() {
		if m := h.meaning(goal); m.Fit != nil && m.Fit.Writes && h.needless(reading, m) {
			if saysDone(reading) {
				h.dropWith(goal)
				h.say(willLeave)
			} else {
				h.leave(goal)
			}
			return true
		}
	}
	if h.spares(reading) {
		return true
	}
	// "Remove two days" changes an amount, and calls nothing off.
	amount := slices.ContainsFunc(reading.Values(), func(v values.Value) bool { return v.Kind == values.Number || v.Kind == values.Span })
	if reading.Removes() && !amount && (h.cancels(reading) || h.tooLate(reading)) {
		return true
	}
	return h.correct(part) || h.request(part)
}

// whWords open a question that wants more than a yes or a no.
const whWords = "what which who when where why how"

// takeQuestion takes a question as a correction if it is one, and otherwise as a new request.
func (h *hearing) takeQuestion(part string) bool {
	reading, own := h.Read(part), h.choose(part).sure
	if reading.Has("way-back") && h.correct(part) {
		return true
	}
	// "Is it cheaper on Friday?" asks the same again with another value.
	namesNothing := own == nil || own.Thing == 0 && own.Tool != "calendar.list_events"
	if len(reading.Values()) > 0 && namesNothing && h.correctPast(part, true) {
		return true
	}
	// "Could it be Friday?" only sounds like a question.
	suggests := reading.Has("could can would") && !reading.Has(whWords+" any") && reading.Verb() == ""
	if suggests && len(h.Pad.Goals) > 0 && h.correct(part) {
		return true
	}
	return h.request(part)
}

// request takes a part as something new to do.
func (h *hearing) request(part string) bool {
	if h.informs(part) {
		h.note(part)
		h.say(noted)
		return true
	}
	m := h.Goal(part)
	if h.skills.Exact(part) != nil {
		m = &Meaning{Kind: Calls, Reading: m.Reading}
	}
	if h.asksNothing(m) || m.Kind == NoWay && h.mayCorrect(part) {
		return false
	}
	if m.Kind == NoWay && len(h.added) == 0 && len(h.parts(h.from.Name)) == 1 {
		h.decline(m.Text + " " + h.Abilities())
		h.changed("has no tool for it")
		return true
	}
	// A question about a person's own goal lapses when they ask for something else.
	if q := h.question; q != nil && h.Personal(q.Line) && (q.Kind == Unsure || m.Reading.Form != reader.Query) && q.Line != Waiting {
		h.drop(q.Line)
		h.question = nil
	}
	if m.Reading.Form != reader.Query {
		h.resume()
	}
	// "Water the basil instead" takes the place of the watering that was to come.
	for _, goal := range lists.Without(h.goals(), h.added) {
		if a := h.outline(goal).action; m.Fit != nil && goal != part && h.replaces(m, a, goal) {
			if !m.Reading.Pronoun() {
				h.dropLookUps(goal, part)
			}
			h.drop(goal)
		}
	}
	h.add(part)
	return true
}

// asksNothing is true for a part that would make no goal: a mere remark, or words for which there is not even a guess.
func (h *hearing) asksNothing(m *Meaning) bool {
	reading := m.Reading
	states := reading.Form == reader.Statement
	writes := m.Fit != nil && m.Fit.Writes
	if states && (m.Kind == NoWay || reading.HasSubject() && !writes) {
		return true
	}
	if m.Kind == Unsure {
		bareRemark := reading.Remarks() && len(reading.Values()) == 0
		return len(m.Choices) == 0 || bareRemark || states && h.question != nil
	}
	return m.Kind == Guides
}

// replaces reports whether a new write takes the place of a goal's: "water the basil instead", "no, move it".
func (h *hearing) replaces(m *Meaning, old *vocab.Action, goal string) bool {
	if old == nil || !old.Writes || !m.Fit.Writes {
		return false
	}
	instead := m.Reading.Has("instead")
	if instead && old.Tool == m.Fit.Tool {
		return true
	}
	takesBack := instead || h.correcting && m.Reading.Pronoun()
	return takesBack && old.Collection == m.Fit.Collection && h.Personal(goal)
}

// amendsBrief puts what a part says into a goal that has yet to be handed over.
func (h *hearing) amendsBrief(part string) bool {
	for _, goal := range h.goals() {
		if amended := brief.Amended(h.Reader, goal, part); amended != "" {
			h.reword(goal, amended)
			h.say("Understood: I will pass that on.")
			return true
		}
	}
	return false
}
