package provenance

import (
	"slices"
	"strconv"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/internal/text/values"
)

// sighting is a place where a value stands. The request is in cycle 0.
type sighting struct {
	*passage
	fit      fit
	cycle    int
	inResult bool
	rank     int
}

// findings are the likeliest source of a value, and the first cycle in which the driver wrote it itself, or 0.
type findings struct {
	best     sighting
	ownCycle int
	// pieced is true of a text whose words the user said apart, and shifted of a day or time when the user spoke of "an hour later" or the like.
	pieced, shifted bool
}

func cycleName(n int) string { return "cycle " + strconv.Itoa(n) }

// search weighs all that the user and the tools had said by a moment. Of two places that rank alike, the later wins.
func (t *chainBuilder) search(seen *agentcore.Node, ctx agentcore.Context, s *sought) (found findings) {
	if t.Passages == nil {
		t.Passages = Passages{}
	}
	consider := func(at sighting) {
		if at.fit > absent && (found.best.fit == absent || at.rank > found.best.rank) {
			found.best = at
		}
	}
	unsaid := slices.Clone(s.words)
	hear := func(heard []*passage, cycle int) {
		for _, p := range slices.Backward(heard) {
			fit := s.inWords(p)
			if fit == chance && s.kind == values.Number && s.answeredBy(p, ctx.Trajectory.Before(cycle)) {
				fit = within
			}
			consider(sighting{p, fit, cycle, false, s.inMessage(p, fit, found.best.fit <= chance)})
			if s.kind == values.Text {
				unsaid = slices.DeleteFunc(unsaid, func(word string) bool { return prose.Mentions(p.lower, word) })
			} else if s.kind != values.Number && cycle > 0 {
				found.shifted = found.shifted || slices.ContainsFunc(p.scanned(), func(t values.Token) bool { return t.Value.Kind == values.Span })
			}
		}
	}
	// A note may be written at the end of a cycle, from that cycle's own results.
	open := seen.State.Open
	if open == nil || open.Replies == nil {
		open = &agentcore.Cycle{N: ctx.Trajectory.Len() + 1, Heard: ctx.Messages}
		defer delete(t.Passages, open)
	}
	for cycle := open; cycle != nil; cycle = ctx.Trajectory.Before(cycle.N) {
		n := cycle.N
		all := t.Passages.of(cycle)
		for _, p := range all.fields {
			if fit := s.inField(p, p.fullPath()); fit > absent {
				consider(s.inResult(sighting{p, fit, n, true, 0}, cycle, all.fields))
			}
		}
		hear(all.heard, n)
		if found.best.fit == absent && slices.ContainsFunc(all.own, func(p *passage) bool { return strings.Contains(p.lower, s.lower) && s.inText(p) > absent }) {
			found.ownCycle = n
		}
	}
	hear([]*passage{newTyped(ctx.Request)}, 0)
	found.pieced = len(s.words) > 1 && len(unsaid) == 0
	return found
}

// The ranks of the places where a value can stand, likeliest last.
const (
	rankOfChance = iota * 10 // steps of ten leave room for the very same name, and the values beside it
	rankOfEcho
	rankOfLooseWords
	rankOfResultText
	rankOfOtherCase // the user's words, where a result may have the very spelling
	rankOfField
	rankOfLikeField
	rankOfSpelledOut // the user's "4pm", against 16:00 in a list of records
	rankOfAnswer     // what a call was made to find out, such as tomorrow's date
	rankOfQuotation
)

// inMessage ranks the user's words. They are latest if nothing after them has the value.
func (s *sought) inMessage(p *passage, fits fit, latest bool) int {
	switch {
	case fits == chance:
		return rankOfChance
	case fits == loose:
		return rankOfLooseWords
	case latest || strings.Contains(p.text, s.text):
		return rankOfQuotation
	case s.kind == values.Text:
		return rankOfOtherCase
	}
	return rankOfSpelledOut
}

// inResult ranks a field of a result.
func (s *sought) inResult(at sighting, cycle *agentcore.Cycle, fields []*passage) sighting {
	if at.fit == loose { // a tool's "Friday" or "2" is no date or time
		at.fit = chance
	}
	call := cycle.Decision.Calls[at.call]
	at.rank = [...]int{chance: rankOfChance, within: rankOfResultText, equal: rankOfField, sameKey: rankOfLikeField}[at.fit]
	if at.fit >= equal && at.text != s.text {
		at.rank = rankOfResultText
	}
	if at.fit == sameKey && at.record() == "" && at.text == s.text {
		at.rank = rankOfAnswer
	}
	// A result that repeats its call's argument would make an invented value look sourced.
	// A record that the call found does show that the value is real, if nothing else gave it.
	if slices.ContainsFunc(fieldsOf(call.Args), func(arg *passage) bool { return arg.lower == s.lower || s.inText(arg) == within }) {
		if at.record() == "" {
			at.fit = absent
		}
		at.rank = min(at.rank, rankOfEcho)
	}
	if at.fit == sameKey && lastName(at.fullPath()) == s.key {
		at.rank += 5
	}
	// Of several records with the value, the likeliest has the values beside it too.
	if record := at.record(); record != "" && at.fit > chance {
		for _, other := range s.beside[:min(len(s.beside), 4)] {
			if slices.ContainsFunc(fields, func(p *passage) bool { return p.lower == other && p.call == at.call && p.record() == record }) {
				at.rank++
			}
		}
	}
	return at
}

// answeredBy reports whether a short message with a bare number, or a second thought about one, answers a question about the value.
func (s *sought) answeredBy(message *passage, before *agentcore.Cycle) bool {
	numbers := 0
	for _, token := range message.scanned() {
		if token.Value.Kind == values.Number {
			numbers++
		}
	}
	return numbers <= 2 && len(message.tokens) <= 12 && before != nil && slices.ContainsFunc(topicsOf(before.Decision.Say), s.about)
}
