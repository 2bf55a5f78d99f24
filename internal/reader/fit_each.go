package reader

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

// The steps in this file are for an order about many of a declared tool's records: "each open ticket that is at most 30 days old".

// daysIn has the lengths of time that are no [values.Span]. Nothing is older than oldest, in days.
var daysIn = map[string]float64{"month": 30, "year": 365}

const oldest = 36500

// ages reads "at most 30 days old", "older than a month" and "from the last 2 weeks" as limits on a record's date.
func (p *parser) ages() {
	if !p.declared || p.Effect != vocab.Finds && p.subject() == "" {
		return
	}
	for i, t := range p.ts {
		days, end := t.Value.Number, i+1
		if unit := daysIn[p.ts.at(end).stem]; unit > 0 && (t.Value.Kind == values.Number || t.is("a one")) {
			days, end = max(days, 1)*unit, end+1
		} else if t.Value.Kind != values.Span || t.Value.Vague {
			continue
		}
		from, to, sign := p.age(i, end)
		if sign == 0 || p.used[i] {
			continue
		}
		phrase := p.ts[from:to].span().Of(p.Clause.Line)
		day := values.Value{Kind: values.Date, Text: phrase, Day: values.Day{Base: values.Today, Offset: -int(min(days, oldest))}}
		s := p.pick(p.subject())
		s.Tests = append(s.Tests, Test{Sign: sign, Value: day, Strict: isStrict(phrase), Said: phrase})
		for from > 0 && p.ts[from-1].is("that which is are was were") {
			from--
		}
		p.useAll(from, to)
		p.Score += guessScore
	}
}

// age finds the words round a length of time that make it an age. sign is 1 for "no older" and -1 for "older", or else 0.
func (p *parser) age(i, end int) (from, to, sign int) {
	ts := p.ts
	from, to = i-1, end
	old := ts.at(to).is("old")
	if old {
		to++
	}
	switch {
	case ts.at(i-1).is("than") && ts.at(i-2).is("older"):
		from, sign = i-2, -1
	case ts.at(i-1).is("than") && ts.at(i-2).is("newer younger"):
		from, sign = i-2, 1
	case old && ts.at(i-1).is("under"):
		sign = 1
	case old && ts.at(i-1).is("over"):
		sign = -1
	case old && ts.at(to).is("or-less"):
		return i, to + 1, 1
	case ts.at(i-1).is("last past") && ts.at(i-2).is("the") && ts.at(i-3).is("in within from"):
		return i - 3, to, 1
	}
	if sign != 0 && ts.at(from-1).is("no not") {
		return from - 1, to, -sign
	}
	return from, to, sign
}

// isStrict is true for a limit that leaves its own value out: "under 100", and not "at most 100".
func isStrict(phrase string) bool {
	first, _, _ := strings.Cut(strings.ToLower(phrase), " ")
	return words.OneOf(first, "under over below above less more fewer lower higher greater cheaper older newer younger")
}

// bound gives the words that make the amount at an index a limit, as they were typed, or "".
func (p *parser) bound(i int) string {
	if !p.ts.at(i-1).is("under over") || p.ts[i].Value.Kind != values.Number {
		return ""
	}
	return p.ts[i-1 : i+1].span().Of(p.Clause.Line)
}

// forEach takes what a write is about from "For each open ticket, …", or from a plural such as "the open tickets".
func (p *parser) forEach() {
	name := p.subject()
	if !p.declared || !p.Writes || name == "" || p.Given(name) != nil {
		return
	}
	for _, ts := range p.Clause.background {
		if at := ts.index("each every all"); at == 0 || at == 1 && ts[0].is("for") {
			own, more := p.pick(name), p.fitRemark(ts).Pick(name)
			own.All, own.Loose = true, nil
			own.Words, own.Tests = slices.Concat(own.Words, more.Words, more.Aside), slices.Concat(own.Tests, more.Tests)
			own.Except = slices.Concat(own.Except, more.Except)
		}
	}
	// A bare plural may be one thing, as "the tickets" of a booking are.
	s := p.Pick(name)
	narrowed := len(s.Tests) > 0 || slices.ContainsFunc(s.Words, vocab.IsStatus)
	if narrowed && !s.Any && s.By == "" && s.Nth+s.Limit+len(s.IDs) == 0 && slices.ContainsFunc(p.ts, func(t *token) bool {
		listsThem := func(a *vocab.Action) bool { return !a.Absent && a.Collection == t.Text }
		return t.content() && words.Singular(t.Text) != t.Text && slices.ContainsFunc(p.reader.actions, listsThem)
	}) {
		p.pick(name).All = true
	}
}
