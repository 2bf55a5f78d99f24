package reader

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

// What a fit loses for each word that is left over, and for each value that it needs and lacks.
const leftOverCost, missingCost = 1.5, 0.25

// recordPronouns stand for a record that the context has to supply.
const recordPronouns = "it that this them"

// judge says whether the line says enough, and finishes the score.
func (p *parser) judge() {
	p.Score -= leftOverCost * float64(len(p.Left))
	for _, q := range p.Params {
		if q.Required && p.Given(q.Name) == nil && q.Role != vocab.Record && q.Role != vocab.Result {
			p.Score -= missingCost
		}
	}
	// "Two days' notice" is as good as the word "reminder".
	if lead := p.WithRole(vocab.Lead); lead != nil && lead.Required && p.Given(lead.Name) != nil {
		if text := p.Given(lead.Name).Value.Text; strings.HasSuffix(text, "warning") || strings.HasSuffix(text, "notice") {
			p.Thing = vocab.Thing
		}
	}
	if p.unlikelyWrite() {
		p.Score -= 2
	}
	p.Score += p.wordingScore()
	p.Plausible = p.plausible()
	// A service is booked with somebody else, and is not just a title in the calendar.
	if title := p.Given("title"); title != nil && p.Cued && p.Thing < vocab.Thing && p.Clause.Verb() != "schedule" {
		p.Plausible = p.Plausible && !slices.ContainsFunc(words.In(title.Value.Text), vocab.IsService)
	}
}

// unlikelyWrite is true for a change with nothing to change to, and for a new thing that is "the" something.
// The action's own verb overrules both. Nobody wants a waiting list who does not speak of one.
func (p *parser) unlikelyWrite() bool {
	if waits := p.Nouns["waitlist"]+p.Nouns["wait"] >= vocab.Thing; waits && p.Effect == vocab.Creates {
		return !p.Clause.all.has("waitlist waiting wait list queue standby")
	}
	if p.Verb >= vocab.OwnVerb {
		return false
	}
	if p.Effect == vocab.Updates {
		changes := len(p.Args)
		if p.Given(p.subject()) != nil {
			changes--
		}
		return changes == 0 && slices.ContainsFunc(p.Params, func(q *vocab.Param) bool { return q.Role != vocab.Record })
	}
	title := p.WithRole(vocab.Title)
	return p.declared && p.Effect == vocab.Creates && title != nil && p.Given(title.Name) != nil && p.Given(title.Name).Definite
}

// wordingScore is what a turn of phrase counts for the action, or against it.
func (p *parser) wordingScore() float64 {
	c := p.Clause
	onlyWishes := p.Verb == 0 && c.wants && p.Verbs[stemTake] == 0
	switch {
	case p.Effect == vocab.Updates && onlyWishes && p.Given(p.subject()) == nil && !c.all.has("instead now"):
		return -1 // to want something is seldom to want it changed
	case p.Effect == vocab.Creates && c.all.match(c.all.index("needs has"), "needs/has to be") > 0:
		return -2 // "the call needs to be at 3" is there already
	case p.Effect == vocab.Creates && c.Changes() && c.Verb() == "make" && p.Given("title") == nil:
		return -1 // "make it an hour earlier"
	case !p.Writes && p.ts.match(p.ts.index("calendar diary")-2, "into/onto my/the") > 0:
		return -2 // "get it into my calendar" is no search
	case p.Tool == "calendar.create_event" && p.Thing == 0 && p.namesEvent() && p.Given("date") != nil:
		return 0.5
	case !p.Writes && p.declared && c.head >= 0 && !c.Seeks() && c.all.match(0, "can/could i/we") > 0:
		return -1.5 // "can I grab L1?" is no search
	}
	return 0
}

// plausible reports whether the line says enough to mean the action. Where other words stand in for the verb, it adds to the score.
func (p *parser) plausible() bool {
	c, named := p.Clause, p.Thing >= vocab.LikeThing
	switch {
	case !p.Writes && p.Effect == vocab.Answers && !p.declared && c.Question:
		return named
	case p.Tool == "calendar.list_events" && (c.Question || p.Verb > 0 && p.Thing == 0) && p.Given("date") != nil && len(p.Left) == 0:
		p.Score++ // "what is on tomorrow?"
		return true
	case p.opensByID():
		p.Score += 0.5
		return true
	case !p.Writes && c.head < 0:
		return p.plausibleVerblessRead()
	case p.Tool == "calendar.move_event" && p.Verb > 0 && p.Verb < vocab.OwnVerb && len(p.Args) == 0 && !p.ts[c.head].is(moving):
		return false
	case p.borrowed:
		p.Score += vocab.WeakVerb / 2.0
		return p.plausibleBorrowed()
	case p.WithRole(vocab.Address) != nil && c.Act() == "send" && (c.head > 0 || p.ts.match(p.ts.index("office")-2, "to the/my") > 0):
		return true // "have it sent to 4 Mill Lane", "send it to the office"
	case p.Verb == 0:
		if c.head >= 0 || p.Effect == vocab.Deletes || !p.plausibleWish() && !p.terse() {
			return false
		}
		p.Score += vocab.WeakVerb
		return true
	case p.Verb == vocab.WeakVerb:
		addsTitle := p.declared && p.Effect == vocab.Creates && p.absorbed && p.WithRole(vocab.Title) != nil && p.ts[c.head].is("add create")
		return named || p.typed || addsTitle
	case p.Cued && p.Verb < vocab.OwnVerb:
		writesToIt := p.Writes && !p.absorbed && p.ts.has(recordPronouns)
		arranges := p.WithRole(vocab.Title) != nil && p.ts[c.head].is("book arrange plan organise")
		return named || p.typed || writesToIt || arranges
	}
	return true
}

// moving verbs ask to move an event even if the line does not say where to.
const moving = "change update edit rearrange shift push delay bump defer"

// opensByID is true for a line with an id and no verb: "ORD-3342?"
func (p *parser) opensByID() bool {
	c := p.Clause
	if p.Effect != vocab.Gets || c.head >= 0 || c.wants {
		return false
	}
	record := p.Given(p.subject())
	return record != nil && record.Value.Kind == values.ID && (c.Question || !c.body.hasSubject()) && (p.declared || p.typed)
}

// plausibleVerblessRead judges a question, or a bare phrase such as "flights to Rome".
func (p *parser) plausibleVerblessRead() bool {
	c, named := p.Clause, p.Thing >= vocab.LikeThing
	if c.Question {
		// "Is it raining in London?" is about no journey.
		noJourney := p.Tool == "flights.search" && p.ts.has("in") && !p.ts.has("to from")
		return named || p.typed && !noJourney
	}
	if p.WithRole(vocab.Result) != nil && !p.typed {
		return false
	}
	saysWhat := p.Thing >= vocab.Thing || named && !p.absorbed || c.wants && p.typed && p.declared
	return saysWhat && !c.body.hasSubject() && !c.all.has("wrong")
}

// plausibleBorrowed judges a write whose verb is none of its own, so that its values or its noun must say it all.
func (p *parser) plausibleBorrowed() bool {
	if p.Thing >= vocab.Thing && p.Effect == vocab.Creates && p.ts.at(p.Clause.head).is("get give do have") {
		return true // "give her a refund"
	}
	changesNothing := p.Effect == vocab.Updates && len(p.Args) <= 1 && p.Given(p.subject()) != nil
	return p.typed && len(p.Left) == 0 && (p.Thing >= vocab.LikeThing || p.complete()) && !changesNothing
}

// plausibleWish judges a write that is worded as a wish: "I need a permit", "I'll take the blue one".
func (p *parser) plausibleWish() bool {
	c := p.Clause
	if !c.wants {
		return false
	}
	canTake := p.Verbs[stemTake] > 0
	givesAll := p.declared && p.WithRole(vocab.Title) != nil && len(p.Args) > 1 && p.complete()
	takesOne := (c.all.has("take") || c.all.match(0, "i/we will have") > 0) && p.WithRole(vocab.Record) != nil && !p.Pick(p.subject()).Empty() && (!p.absorbed || p.declared && canTake)
	givesName := p.declared && p.absorbed && slices.ContainsFunc(p.ts, func(t *token) bool { return t.name })
	saysWhat := p.Thing >= vocab.LikeThing || givesAll || takesOne || p.typed && !p.Cued || givesName
	if !saysWhat {
		return false
	}
	if p.Effect == vocab.Creates || canTake {
		return true
	}
	// A wish for a change must point to something that is there already.
	return p.restates() && (p.Given(p.subject()) != nil || c.all.has("instead instead-of now more my his her our it mine"))
}

// terse is true for a write that is plain without its verb: "lunch with Mum, Sunday 1pm", "kitchen light off".
// It adds to the score if another word does the verb's work.
func (p *parser) terse() bool {
	c := p.Clause
	if c.Question || c.Negated || len(p.Left) > 0 || p.fragment || p.Absent {
		return false
	}
	saysDone := p.completion() >= 0 && (p.Pick(p.subject()).Describes() || p.complete())
	if saysDone || p.verbAsNoun() {
		p.Score++
		return true
	}
	relocates := p.Effect == vocab.Updates && p.Given("location") != nil
	switch {
	case !p.typed && !relocates:
		return false
	case c.body.hasSubject():
		return p.complete() && p.statementAsks()
	case slices.ContainsFunc(p.ts, func(t *token) bool { return t.is("went got") }):
		return false // it tells of something, and lists no values
	case !p.declared:
		hasTitle := p.Effect == vocab.Creates && p.WithRole(vocab.Title) != nil
		return hasTitle && p.complete() && (p.Given("time") != nil && p.namesEvent() || p.Thing >= vocab.Thing)
	case p.Effect == vocab.Updates:
		return !c.wants && p.complete() && p.restates() && (len(p.Pick(p.subject()).Words) < 3 || p.ts.has("now instead"))
	}
	// The less the line names the thing, the more values it must give.
	named, given := p.Thing >= vocab.LikeThing, p.countTelling()
	if p.complete() && (named || given > 2 || p.WithRole(vocab.Money) != nil) {
		return true
	}
	return p.Effect == vocab.Creates && (named && given > 0 && p.Pick(p.subject()).Describes() || p.Thing > 0 && given > 1)
}

// verbAsNoun is true for "a full refund, please".
func (p *parser) verbAsNoun() bool {
	if p.Effect != vocab.Creates || !p.declared || p.Clause.body.hasSubject() {
		return false
	}
	return slices.ContainsFunc(p.ts, func(t *token) bool {
		return p.Verbs[t.stem] == vocab.OwnVerb && p.Nouns[t.stem] >= vocab.Thing && words.Singular(t.Text) == t.Text
	})
}

// statementAsks reports whether a statement amounts to an order: "the review has moved to Friday", "Sam needs a locker".
func (p *parser) statementAsks() bool {
	c := p.Clause
	if p.Effect == vocab.Updates {
		hasChanged := c.all.has("now been moved changed rescheduled postponed pushed") && !c.Remarks()
		shouldChange := p.declared && c.all.has("instead should") && c.body.has("needs wants should")
		return hasChanged || shouldChange
	}
	return p.Effect == vocab.Creates && p.declared && c.body.has("needs wants")
}

// countTelling counts the values that are more than free text. For a new record, the words that pick another count as one.
func (p *parser) countTelling() int {
	n := 0
	for name, arg := range p.Args {
		q := p.Param(name)
		freeText := arg.Value.Kind == values.Text && len(q.Means) == 0 && (!arg.Cued || !q.IsPerson())
		if arg.Value.Kind != values.None && !freeText {
			n++
		}
	}
	if p.Effect == vocab.Creates && len(p.Pick(p.subject()).Words) > 0 {
		n++
	}
	return n
}

// complete reports whether the line gives every value that the action needs. A pronoun or a remark will do for a record.
func (p *parser) complete() bool {
	for _, q := range p.Params {
		if !q.Required || p.Given(q.Name) != nil || p.Pick(q.Name).Describes() {
			continue
		}
		implied := q.Role == vocab.Record && (p.ts.has(recordPronouns) || len(p.Clause.background) > 0)
		if !implied {
			return false
		}
	}
	return true
}

// restates reports whether a line with no verb says how a record is to be. A day alone does not: "a permit until July" is a new one.
func (p *parser) restates() bool {
	saysChange := p.Clause.all.has("instead now") || p.Given(p.subject()) != nil && p.ts.has("to")
	for name, arg := range p.Args {
		q := p.Param(name)
		moreThanDay := q.Type != agentcore.TypeDate && arg.Value.Kind != values.None
		if q.Role != vocab.Record && (moreThanDay || saysChange) {
			return p.typed
		}
	}
	return false
}

// namesEvent reports whether a line has a word for something that people put in a calendar.
// Without one, any words and a time would make an event.
func (p *parser) namesEvent() bool {
	return p.Thing > 0 || p.ts.has("with") || slices.ContainsFunc(p.ts, func(t *token) bool { return vocab.IsOccasion(t.stem) })
}
