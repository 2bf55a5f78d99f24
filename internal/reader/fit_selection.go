package reader

import (
	"cmp"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

// The steps in this file fill in a Selection: from words that rank, from values that no parameter takes, and from runs of words.

// superlative says how a word orders records. If it has no by, the next word says: "highest rating".
type superlative struct {
	by   string
	most bool
}

var superlatives = map[string]superlative{
	"cheapest": {"price", false}, "cheaper": {"price", false}, "cheap": {"price", false}, "dearest": {"price", true},
	"earliest": {"time", false}, "earlier": {"time", false}, "early": {"time", false}, "soonest": {"time", false},
	"next": {"time", false}, "oldest": {"time", false}, "older": {"time", false},
	"latest": {"time", true}, "later": {"time", true}, "last": {"time", true},
	"newest": {"time", true}, "newer": {"time", true}, "recent": {"time", true},
	"fastest": {"length", false}, "quickest": {"length", false}, "shortest": {"length", false}, "longest": {"length", true},
	"lowest": {}, "smallest": {}, "fewest": {}, "least": {},
	"highest": {most: true}, "biggest": {most: true}, "largest": {most: true}, "most": {most: true}, "best": {most: true}, "top": {most: true},
}

// order takes the words that rank or count records.
func (p *parser) order() {
	picksRecords := p.Effect == vocab.Finds || slices.ContainsFunc(p.Params, func(q *vocab.Param) bool {
		return q.Role == vocab.Record || q.Of != "" && q.Role == vocab.Plain
	})
	if !picksRecords {
		return
	}
	s := p.pick(p.subject())
	for i, t := range p.ts {
		if p.used[i] || !t.isWord() || t.name || p.ts.inLimit(i) {
			continue
		}
		if p.ranking(s, i) || p.qualifier(s, i) {
			p.use(i)
			p.howMany(s, i)
		} else if t.is("except") || t.is("but") && s.All && !p.reader.isOrder(p.ts, i+1) {
			p.exceptions(s, i)
		}
	}
}

// ranking reads the word at an index as an order for the records or a place in it, and reports whether it is one.
func (p *parser) ranking(s *Selection, i int) bool {
	t, before, next := p.ts[i], p.ts.at(i-1), p.ts.at(i+1)
	best, isSuperlative := superlatives[t.Text]
	nth, isNth := words.Ordinal(t.Text)
	field := p.rankedField(i)
	// "The biggest one" and "the driest" go by the order in which a tool gives its records.
	namesNoField := isSuperlative && best.by == "" && field < 0 && !p.Clause.Question
	toolsOrder := t.Text == p.Ranked && len(p.RankedBy) == 0 && (field < 0 || best.by != "") || !isSuperlative && p.reader.ranks(t.Text)
	switch {
	case namesNoField || toolsOrder:
		// "The driest plants" does not say how many.
		s.Unclear = s.Unclear || s.By+s.Ranked != "" || next.plural()
		s.Ranked, s.Nth = t.Text, max(s.Nth, 1)
	case isSuperlative && s.By == "price" && best.by == "time" && strings.HasSuffix(t.Text, "est"):
		return false // it must not take the place of "cheapest" unseen
	case isSuperlative:
		by := cmp.Or(best.by, "amount")
		if best.by == "" && field < 0 && next.content() {
			field = i + 1
		}
		if best.by == "" && field >= 0 {
			by = p.ts[field].stem
			p.use(field)
		}
		s.Unclear = s.Unclear || s.Ranked != "" || s.By != "" && (s.By != by || s.Most != best.most)
		s.By, s.Most, s.Limit = by, best.most, 1
		// "Cheapest first" and "the cheapest flights" keep them all, but "the drone with the fewest flights" is one.
		ofOne := best.by == "" && p.Writes && p.ts[:i].has("with has") && !slices.ContainsFunc(p.ts[:i], (*token).plural)
		if next.is("first") || next.plural() && !ofOne {
			s.Limit = 0
		}
	case isNth && (before.is("the my") || next.content()):
		// In "the second heaviest", the place counts only if the order is known.
		_, known := superlatives[next.Text]
		mayRank := strings.HasSuffix(next.Text, "est") && p.Nouns[next.stem] == 0 && !next.name && p.ts.at(i+2).isWord()
		s.Unclear = s.Unclear || mayRank && !known && !p.reader.ranks(next.Text) || s.Nth > 0 && s.Nth != nth // "the first and third"
		s.Nth = nth
	case t.is("sorted ordered ranked") && next.is("by") && p.ts.at(i+2).content():
		s.By = p.ts[i+2].stem
		p.use(i + 2)
	case t.is("first") && before.is("lands arrives land arrive"):
		s.By, s.Limit = "arrives", 1
		p.use(i - 1)
	case t.is("first") && before.is("leaves departs starts"):
		s.By, s.Limit = "time", 1
		p.use(i - 1)
	default:
		return false
	}
	// "The one after the driest" is not the driest.
	if p.ts.match(i-2, "after/before/under/above/behind the") > 0 && p.Writes && p.declared {
		s.Unclear = true
	}
	return true
}

// rankedField is the index of the word that says what a superlative is of, or -1: "highest battery", "whose battery is highest".
func (p *parser) rankedField(i int) int {
	if next := p.ts.at(i + 1); next.content() {
		if p.Nouns[next.stem] < vocab.LikeThing || p.ts[:i].has("with has") && next.stem != words.Stem(p.Collection) {
			return i + 1
		}
		return -1
	}
	is := i - 1 - p.ts.match(i-1, "the")
	if p.ts.at(is).is("is are") && p.ts.at(is-2).is("whose where") && p.ts[is-1].content() {
		return is - 1
	}
	return -1
}

// ranks reports whether some tool gives its records in the order of this word, as in "driest first".
func (r *Reader) ranks(word string) bool {
	return slices.ContainsFunc(r.actions, func(a *vocab.Action) bool { return a.Ranked == word })
}

// qualifier reads the word at an index as "morning", "every", "old" or their like, and reports whether it is one.
func (p *parser) qualifier(s *Selection, i int) bool {
	switch t := p.ts[i]; {
	case values.IsPartOfDay(t.Text) || values.IsPartOfDay(t.stem):
		s.addPartOfDay(t.stem)
	case t.is("all every each both everything"):
		s.All = true
	case t.is("back") && p.ts.at(i-1).is("the my"):
		s.Aside = append(s.Aside, t.Text)
	case t.is("old original existing previous former current"):
		s.Old = true
	case t.is("new"):
		s.New = true
	case t.is("a an any some another whichever"):
		s.Any = true
	default:
		return false
	}
	return true
}

// howMany takes the number beside a word that ranks: "the 3 cheapest", "the first 2", "the last but one".
func (p *parser) howMany(s *Selection, i int) {
	if _, isSuperlative := superlatives[p.ts[i].Text]; !isSuperlative && !p.ts[i].is("first") && p.ts[i].Text != s.Ranked {
		return
	}
	if p.ts.at(i+1).is("but") && (p.ts.at(i+2).is("one") || p.ts.at(i+2).Value.Number == 1) {
		s.Nth = 2
		p.useAll(i+1, i+3)
		return
	}
	places := []int{i - 1, i + 1}
	// "The 2 drones with the lowest battery".
	if with := i - 1 - p.ts.match(i-1, "the"); p.ts.at(with).is("with") && p.ts.at(with-1).plural() && p.ts.at(with-3).is("the") {
		places = append(places, with-2)
	}
	for _, at := range places {
		if v := p.ts.at(at).Value; v.Kind == values.Number && !v.Money && !p.used[at] && v.Number >= 1 && v.Number < 100 {
			s.Unclear = s.Nth > 1 || s.Unclear && (s.By != "" || !p.ts.at(i+1).plural())
			s.Limit, s.Nth = int(v.Number), 0
			p.use(at)
		}
	}
}

// exceptions takes the "except" at an index and what it leaves out, up to the end of that list or a value that is no id.
func (p *parser) exceptions(s *Selection, except int) {
	var but Selection
	for i := except + 1; i < len(p.ts); i++ {
		t, next := p.ts[i], p.ts.at(i+1)
		listGoesOn := t.is(",") && (next.name || next.Value.Kind == values.ID || next.is("the and"))
		counts := t.Value.Kind == values.Number && (p.used[i] || strings.HasSuffix(next.Text, "est"))
		if t.isMark() && !listGoesOn || t.isValue() && t.Value.Kind != values.ID && !counts {
			// "Except on Friday" must not come to mean on Friday.
			s.Unclear = s.Unclear || t.isValue()
			return
		}
		switch {
		case p.used[i], t.is("except"):
		case counts:
			continue // howMany takes it
		case t.isValue():
			s.Except = append(s.Except, strings.ToLower(t.Value.Text))
		case t.isWord() && !t.name && p.ranking(&but, i):
			p.howMany(&but, i)
			s.But = &but
		case t.content() && p.Nouns[t.stem] == 0:
			s.Except = append(s.Except, t.Text)
		}
		p.use(except)
		p.use(i)
	}
}

// describe deals with a value that no parameter takes. Most such values go to the selection.
func (p *parser) describe(i int) {
	v, subject := p.ts[i].Value, p.subject()
	today := v.Kind == values.Date && v.Day == (values.Day{Base: values.Today})
	undatedUpdate := p.Writes && p.Effect == vocab.Updates && p.declared && !p.hasType(agentcore.TypeDate)
	partOfQuery := p.WithRole(vocab.Query) != nil && (v.Kind == values.ID || v.Kind == values.Number || p.Collection == "pages")
	picksRecords := p.Effect == vocab.Finds || subject != ""
	switch {
	case v.Kind == values.Span && v.Direction == 0 && p.Effect == vocab.Updates && p.ts.at(i-1).is("by back forward"):
		p.shift(i)
	case today && p.Effect == vocab.Answers && p.Nouns[stemDate] > 0:
		p.use(i) // "today's date", "from today"
		if len(p.Params) == 0 {
			p.Score++
		}
	case v.Kind == values.Date && p.completion() >= 0, today && undatedUpdate && i == len(p.ts)-1:
		p.use(i) // a watering "today" is no more than a watering
	case picksRecords && v.Kind != values.Note && !partOfQuery:
		p.selectBy(i, subject)
	}
}

// selectBy adds the value at an index to a parameter's selection, if records can be told apart by it.
func (p *parser) selectBy(i int, param string) {
	v, before := p.ts[i].Value, p.ts.at(i-1)
	s, sign := p.pick(param), p.sign(i)
	clock, isClock := v.AsClock()
	bareNumber := v.Kind == values.Number && sign == 0 && !v.Money
	switch {
	case v.Kind == values.Text || v.Kind == values.Email:
		s.Words, s.Text, s.At = append(s.Words, ContentWords(v.Text)...), v.Text, p.ts[i:i+1].span()
	case v.Kind == values.ID:
		s.IDs = append(s.IDs, v.Text)
		if vocab.Prefixed(v.Text, p.Collection) {
			p.Score += 0.5
		}
	case bareNumber && isClock && (p.ts.at(i+1).is("one") || strings.Contains(v.Text, ".") && before.is("the")):
		s.Tests = append(s.Tests, Test{Value: clock}) // "the 9 one", "the 6.30"
	case bareNumber && before.is("only just"):
		s.Limit = int(v.Number)
		p.use(i - 1)
	case bareNumber && before.is("number option"):
		s.Nth = int(v.Number)
		p.use(i - 1)
	case bareNumber, v.Kind == values.Span, v.Kind == values.Address:
		return
	default:
		test := Test{Sign: sign, Value: v, Said: p.bound(i), Strict: isStrict(p.bound(i))}
		if p.ts.ofArrival(i) {
			test.Field = stemArrive
		} else if field := p.ts.at(i - 2 - p.ts.match(i-2, "is/of")); test.Said != "" && !v.Money && field.content() {
			test.Measure = field.stem
		}
		s.Tests = append(s.Tests, test)
		// A search that cannot take a day or a time is less likely to be what a line with one asks for.
		if param == "" && p.declared && sign == 0 && !p.fragment {
			p.Score--
		}
	}
	p.use(i)
	p.Score += guessScore
}

// descriptor adds a run to what describes a record.
func (p *parser) descriptor(q *vocab.Param, r run) {
	s, given, first := p.pick(q.Name), p.Given(q.Name), p.ts[r.from]
	// What follows the thing itself, or "it", only helps to choose: "pay Bernard for doing the hedge".
	afterThing := len(s.Words) > 0 || p.Clause.Pronoun() && !p.fragment || given != nil
	inPhrase := p.ts[:r.from].has("for on to at in because") && !p.ts.at(r.from-1).is("about from with")
	aside := afterThing && inPhrase && !first.name && !p.reader.choices[first.stem]
	if given != nil {
		next := p.ts.at(r.to)
		if next.Start == given.At.Start || next.isMark() && p.ts.at(r.to+1).Start == given.At.Start {
			p.useAll(r.from, r.to) // "the cable tray ORD-3342"
			return
		}
		// A write that has its record leaves other words over, as they may ask for something else.
		if p.Writes && !p.fragment && (!aside || len(p.findRuns()) > 1) {
			return
		}
	}
	if !aside && (s.Text == "" || len(s.Words) == 0) {
		s.At = p.ts[r.from:r.to].span()
		s.Text = withoutPossessive(s.At.Of(p.Clause.Line))
	}
	p.sortWords(s, r, aside)
	p.useAll(r.from, r.to)
}

// sortWords puts each word of a run in the selection's list for words of its weight.
func (p *parser) sortWords(s *Selection, r run, aside bool) {
	for _, t := range p.ts[r.from:r.to] {
		word := withoutPossessive(t.typed)
		if word != t.typed {
			s.Owner = word
		} else if owner, ends := strings.CutSuffix(word, "s"); ends && r.to == r.from+1 && p.Nouns[p.ts.at(r.to).stem] >= vocab.Thing {
			s.Owner = owner // "kofis rental"
		}
		switch {
		case aside && !t.light():
			s.Aside = append(s.Aside, ContentWords(word)...)
		case p.Kinds[t.stem] > 0 || t.is(harmless):
			s.Soft = append(s.Soft, t.Text)
		case !t.light():
			if p.reader.choices[t.stem] {
				word = t.Text
			}
			s.Words = append(s.Words, ContentWords(word)...)
			p.absorbed = true
		}
	}
}
