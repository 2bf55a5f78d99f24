package resolve

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/lists"
	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/reader/brief"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/words"
)

// Response is what a message has done to the pad, and what the agent says to it.
type Response struct {
	// Changes each complete "so it …".
	Changes []string
	Said    []string
	Origins []agentcore.Origin
	// Missed are the parts that were not understood, and Plans is true if the message brought new goals.
	Missed []string
	Plans  bool
}

// Waiting is the goal that a pause puts on the pad.
const Waiting = "Wait until the user says to go on"

// hearing is one message being taken in.
type hearing struct {
	*View
	Response
	from agentcore.Place
	// question is what the agent had asked, or nil.
	question *Meaning
	added    []string
}

func (v *View) hearing(from agentcore.Place) *hearing {
	return &hearing{View: v, from: from}
}

// Obey adds the writes that a tool's text orders, as if the user had asked for them.
func (v *View) Obey(text string, from agentcore.Place) *Response {
	h := v.hearing(from)
	for _, part := range v.parts(text) {
		if fit := v.choose(part).sure; v.Read(part).Form == reader.Order && fit != nil && fit.Writes && !fit.Absent {
			h.add(part)
		}
	}
	return &h.Response
}

// Hear takes in a message, and changes the pad as it asks. If any part is not understood, only the parts that stop something take effect.
func (v *View) Hear(message string, answering bool) *Response {
	defer func() { v.correcting = false }()
	before := v.Pad
	v.correcting = v.Read(message).Corrects
	h := v.hearing(messagePlace(message))
	if answering {
		h.question = v.Question()
		// After "I found nothing", any words are what to try instead.
		if h.question == nil && len(v.past().task()) > 0 && v.past().calls[0].Empty() {
			h.correcting = true
		}
	}
	if h.answersAgent(message) {
		return &h.Response
	}
	asked, parts := h.question, h.split(message)
	followed := h.takeParts(message, parts)
	if len(h.Missed) == 0 {
		h.review(message, parts, before, answering)
	}
	// With nothing to write, a question can be answered though another part is lost.
	partly := followed && len(h.Missed) > 0 && len(h.added) > 0
	if partly && len(before.Goals) == 0 && !slices.ContainsFunc(h.added, func(goal string) bool { return !h.Questions(goal) }) {
		h.say("I did not understand " + quote(strings.Join(h.Missed, ", ")) + ".")
		h.Missed = nil
	}
	if len(h.Missed) > 0 {
		return h.onlyStops(parts, before)
	}
	h.close()
	h.admitUnanswered(asked)
	return &h.Response
}

// answersAgent keeps a message, as it stands, for the sub-agent whose question it answers. That one will read it.
func (h *hearing) answersAgent(message string) bool {
	q, reading := h.question, h.Read(message)
	if q == nil || q.Fit == nil || q.Fit.Agent == "" || q.Confirms || !brief.Answers(reading) {
		return false
	}
	h.setNote(q.Note, message)
	return true
}

// split gives the parts in which a message is taken in. A reply to a question may come down to one short part, such as "yes".
func (h *hearing) split(message string) []string {
	reading, parts := h.Read(message), h.parts(message)
	if reading.Form == reader.Retraction {
		return []string{message}
	}
	if h.question == nil {
		return parts
	}
	if h.affirms(message) {
		return []string{"yes"}
	}
	if given := h.soleAnswer(message); given != "" {
		return []string{given}
	}
	if goal := h.otherWay(message); goal != "" {
		h.drop(slices.Clone(h.Pad.Goals)...)
		h.question = nil
		return []string{goal}
	}
	switch {
	case h.refuses(message):
		return []string{"no"}
	case h.takesWhole(message):
		return []string{message}
	case len(parts) == 1 && reading.Form == reader.Order && len(reading.Background()) > 0:
		// The remark beside an order may be the answer.
		return h.Clauses(message)
	}
	return parts
}

// takeParts takes in each part, and lists those that it misses. It reports whether it understood any at the first try.
func (h *hearing) takeParts(message string, parts []string) (followed bool) {
	for _, part := range parts {
		switch {
		case len(parts) > 1 && h.leadsUp(part, parts):
		case h.part(part):
			followed = true
		case h.countsFor(part):
		case len(parts) == 1 || !h.idle(part) && !h.Read(part).HasSubject():
			h.Missed = append(h.Missed, part)
		}
	}
	if !followed && len(h.Missed) == 0 && !h.part(parts[0]) {
		h.Missed = []string{message}
	}
	return followed
}

// review looks at a message as a whole, once no part of it has been missed. It may hold the goals, or miss the message after all.
func (h *hearing) review(message string, parts []string, before agentcore.Pad, answering bool) {
	opening := h.Read(parts[0])
	// "Nah, just put it in" turns down what was offered.
	offered := h.question != nil && h.question.param != nil && !h.question.param.Required
	if offered && len(h.Changes) == 0 && len(parts) > 1 && opening.Opens("no nah nope") {
		h.Said = nil
		h.answer("no")
	}
	// "Yes, and remind me the day before" is a yes as well.
	if h.question != nil && h.closed() && len(h.Changes) > 0 && opening.Opens("yes yeah yep yup sure") && !denies(message) && !h.Read(message).Has("but if") {
		h.question = h.Question()
		if h.question != nil && h.closed() {
			h.answer("yes")
		}
	}
	if h.objects(message, before) || h.onlyNoted(parts, before) {
		h.Missed = []string{message}
		return
	}
	if len(before.Goals) > 0 && h.putsNothingRight(parts, before) {
		// Whatever else came with "hold on", it holds unless something has been put right.
		saysHold := opening.Opens("hold-on stop wait") || !opening.Negated && opening.Has("hold-on stop") || h.refusesIt(parts) || h.complains(parts)
		// A hold is not lifted by thanks, or by a question.
		last := h.Trajectory.Last()
		wasHeld := answering && last != nil && last.Decision.Holds && h.question == nil
		if saysHold || wasHeld && h.idleTalk(parts) {
			h.pauseAt(len(h.added))
		}
	}
	// "Wrong book" with nothing put right would let the wrong one through.
	if slices.Contains(words.In(message), "wrong") && len(h.Changes) == 0 && len(h.Pad.Goals) > 0 {
		h.Missed = []string{message}
	}
}

// onlyStops puts the pad back as it was, and takes in again just the parts that call something off.
func (h *hearing) onlyStops(parts []string, before agentcore.Pad) *Response {
	h.Pad, h.seen, h.kept = before, nil, nil
	safe := h.hearing(h.from)
	for _, part := range parts {
		if form := h.Read(part).Form; (form == reader.Withdraw || form == reader.Abandon) && !slices.Contains(h.Missed, part) {
			safe.part(part)
		}
	}
	safe.Missed = h.Missed
	return &safe.Response
}

// idleTalk is true if no part of a message asks for anything to be done.
func (h *hearing) idleTalk(parts []string) bool {
	return !slices.ContainsFunc(parts, func(part string) bool {
		form := h.Read(part).Form
		return form != reader.Courtesy && form != reader.Query && form != reader.Help && form != reader.Retraction
	})
}

// leftAlone reports whether a message has done nothing to the pad but add goals.
func (h *hearing) leftAlone(before agentcore.Pad) bool {
	return slices.Equal(before.Goals, lists.Without(h.Pad.Goals, h.added)) && slices.Equal(before.Notes, h.Pad.Notes)
}

// putsNothingRight is [hearing.leftAlone], but allows for a refusal that was only kept as a note.
func (h *hearing) putsNothingRight(parts []string, before agentcore.Pad) bool {
	refusals := slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return h.Read(part).Form != reader.Withdraw || h.Read(part).Condition != "" })
	return slices.Equal(before.Goals, lists.Without(h.Pad.Goals, h.added)) && slices.Equal(lists.Without(before.Notes, refusals), lists.Without(h.Pad.Notes, refusals))
}

// complains is true for "mornings are no good" in a message that asks for no write, while one is still to come.
func (h *hearing) complains(parts []string) bool {
	denied := slices.ContainsFunc(h.Clauses(h.from.Name), func(clause string) bool { return denies(clause) && h.Read(clause).HasSubject() })
	asksWrite := slices.ContainsFunc(parts, func(part string) bool { return h.Read(part).Form == reader.Order && h.Read(part).MayWrite() })
	return denied && !asksWrite && h.question == nil && !h.scripted() && h.writeComing()
}

func (h *hearing) writeComing() bool {
	return h.coming("", func(o *outline) bool { return o.action != nil && o.action.Writes })
}

// refusesIt is true for "don't check it out" while a write is still to come, which "it" may well be.
func (h *hearing) refusesIt(parts []string) bool {
	refuses := slices.ContainsFunc(parts, func(part string) bool {
		return h.Read(part).Form == reader.Withdraw && h.Read(part).Pronoun() && slices.Contains(h.Pad.Notes, part)
	})
	return refuses && h.writeComing()
}

// onlyNoted is true if an idle agent has taken nothing from a message but a note, though it has a remark that may be a request.
func (h *hearing) onlyNoted(parts []string, before agentcore.Pad) bool {
	if len(h.Pad.Goals) > 0 || len(before.Goals) > 0 || !slices.Equal(h.Said, []string{noted}) {
		return false
	}
	return slices.ContainsFunc(parts, func(part string) bool { return h.idle(part) && len(h.Read(part).Stems()) > 1 })
}

// objects reports whether a message has a "not" beside the word for a write that it has left as it was: "she asked not to be emailed".
func (h *hearing) objects(message string, before agentcore.Pad) bool {
	if !h.leftAlone(before) {
		return false
	}
	for _, clause := range h.Clauses(message) {
		if !denies(clause) || !h.Read(clause).HasSubject() {
			continue
		}
		for _, goal := range before.Goals[:min(len(before.Goals), mostGoals)] {
			if namesWrite(words.In(clause), h.outline(goal).action) {
				return true
			}
		}
	}
	return false
}

// leadsUp is true for a part that only leads up to the rest: the "wait" of "wait, make it five".
func (h *hearing) leadsUp(part string, all []string) bool {
	reading := h.Read(part)
	remark := reading.Remarks() && reading.LastName() == "" || reading.Has("wrong")
	if remark && h.idle(part) {
		return true
	}
	switch reading.Form {
	case reader.Order:
		// "Cancel Monday, but keep Saturday" spares only what it would not have touched.
		if words.OneOf(reading.Verb(), "keep leave") && part != all[0] && h.Read(all[len(all)-2]).Removes() {
			return !h.Read(h.from.Name).Has("all every both everything rest others")
		}
		return opensWithI(part) && (reading.Verb() != "" || len(reading.Values()) == 0) && !h.namesAction(part) && !h.namesSwitch(part) && part != all[0]
	case reader.Withdraw:
		// "Never mind the price" sets up the question that follows.
		setsUp := reading.Has("forget") && len(h.Pad.Goals) == 0 && part != all[len(all)-1]
		// "At 8:15, not 7".
		rejectsValue := len(reading.Stems()) == 0 && len(reading.Values()) > 0
		return setsUp || rejectsValue
	case reader.Abandon:
		// "Never mind, make it Friday" calls nothing off.
		neverMind := len(reading.Stems()) == 0 && reading.Has("forget")
		if neverMind && slices.ContainsFunc(all, h.givesAnother) {
			h.correcting = true
			return true
		}
	case reader.Courtesy:
		return true
	case reader.No, reader.Pause:
		h.correcting = true
		return h.saysMore(part, all)
	case reader.Yes:
		confirming := h.question != nil && h.closed()
		return h.saysMore(part, all) && !confirming
	}
	return false
}

// givesAnother is true for a part that has a bare value, or says "instead".
func (h *hearing) givesAnother(part string) bool {
	reading := h.Read(part)
	return len(reading.Values()) > 0 && !reading.HasSubject() || reading.Has("instead")
}

// saysMore reports whether a message has more to it than its "yes", "no" or "wait". A question does not take the place of a "wait".
func (h *hearing) saysMore(part string, all []string) bool {
	pauses := h.Read(part).Form == reader.Pause
	return slices.ContainsFunc(all, func(other string) bool {
		form := h.Read(other).Form
		return other != part && !h.idle(other) && form != reader.Pause && (form != reader.Query || !pauses)
	})
}

// opensWithI is true for "I need it today" and "ive got to go".
func opensWithI(part string) bool {
	said := words.In(part)
	return len(said) > 0 && words.OneOf(said[0], "i im ive ill id")
}

// namesSwitch is true for "I'll need shoes", where a write that this message asks for has such a yes or no.
func (h *hearing) namesSwitch(part string) bool {
	return slices.ContainsFunc(h.added, func(goal string) bool {
		a := h.outline(goal).action
		return a != nil && a.Writes && slices.ContainsFunc(a.Params, func(q *vocab.Param) bool {
			return q.Type == agentcore.TypeBoolean && h.Fragment(part, a).Given(q.Name) != nil
		})
	})
}

func (h *hearing) namesAction(part string) bool {
	fit := h.choose(part).sure
	return fit != nil && fit.Named()
}
