package reader

import (
	"slices"

	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

var (
	// rulesOut stand before what is not wanted. "Remove" and "drop" are not among them, as they may ask for a write.
	rulesOut = []string{
		"rule/filter/weed/screen/cut out", "steer/stay clear/away of/from", "pass over", "no/none of",
		"exclude/avoid/avoiding/skip/skipping/omit/omitting/forget/discard/eliminate/except/nothing/none/no",
	}
	// ruledOut stand after it.
	ruledOut = []string{
		"is/are ruled out", "is/are no good/use", "is/are not acceptable/allowed/ok", "is/are too late/early/expensive/dear/much",
		"is/are out/excluded/unacceptable/useless", "should/must be excluded/avoided/skipped/ignored", "will/does/do not do/work",
	}
	opposites = map[string]string{"after": "before", "past": "before", "before": "after", "over": "under", "above": "under", "under": "over"}
)

const (
	anyOffer  = "anything everything any all those ones flight flights option options fare fares offers results that which with would will is are"
	departing = "leave leaves leaving depart departs departing departure departures"
	costing   = "cost costs costing priced price prices"
)

// withoutExclusions rewords "skip anything that lands after 3pm" as "arriving before 3pm".
// The new words keep the whole place of the old, so that a clause which is cut out and read again says the same.
func withoutExclusions(ts tokens) tokens {
	for i := 0; i < len(ts); i++ {
		lead := ts.match(i, rulesOut...)
		opensClause := i == 0 || ts[i-1].isMark()
		// "No the one after 3pm" and "no anything after 3pm" correct something.
		corrects := ts[i].is("no") && words.Singular(ts.at(i+1).Text) == ts.at(i+1).Text && !ts.at(i+1).is("flight")
		if lead == 0 && !opensClause || corrects || ts[max(0, i-3):i].has("not never") {
			continue
		}
		limits, end := ts.opposite(i + lead)
		if limits == nil {
			continue
		}
		for ts.at(end).is("or nor and") {
			more, next := ts.opposite(end + 1)
			if more == nil {
				break
			}
			limits, end = slices.Concat(limits, tokens{ts[end].as("and")}, more), next
		}
		verdict := ts.match(end, ruledOut...)
		if (lead > 0) == (verdict > 0) {
			continue
		}
		limits[0].Start, limits[len(limits)-1].End = ts[i].Start, ts[end+verdict-1].End
		ts = slices.Concat(ts[:i], limits, ts[end+verdict:])
	}
	return ts
}

// as is another word in the token's place.
func (t *token) as(word string) *token {
	other := *t
	other.Text, other.stem, other.typed, other.name = word, words.Stem(word), word, false
	return &other
}

// opposite reads "flights that land after 3pm" at an index. It gives the words for all other flights, or nil, and where it ends.
func (ts tokens) opposite(i int) (limit tokens, end int) {
	// Any other thing needs a verb: "no emails after 6pm" is a ban, and no way to choose.
	verbs, otherThing := arriving+" arrivals "+departing+" "+costing, false
	for ; ts.at(i).is(anyOffer) || !otherThing && ts.at(i).content() && !ts[i].name && !ts[i].is(verbs) && words.Singular(ts[i].Text) != ts[i].Text; i++ {
		otherThing = otherThing || !ts[i].is(anyOffer)
	}
	switch getsIn := ts.match(i, "get/gets/getting in/there"); {
	case getsIn > 0, ts.at(i).is(arriving + " arrivals"):
		limit, i = tokens{ts[i].as("arriving")}, i+max(1, getsIn)
	case ts.at(i).is(departing):
		limit, i = tokens{ts[i].as("departing")}, i+1
	case ts.at(i).is(costing):
		i++
	case otherThing:
		return nil, 0
	}
	way, bound := ts.at(i), *ts.at(i + 1)
	isTime := bound.Value.Kind == values.Clock && way.is("after past before")
	isAmount := bound.Value.Kind == values.Number && way.is("over above under") && (bound.Value.Money || !ts.at(i+2).content())
	if !isTime && !isAmount {
		return nil, 0
	}
	return append(limit, way.as(opposites[way.Text]), &bound), i + 2
}

// withExceptions rewords "Water all the plants, but skip the cactus" with "except". As a goal of its own, the second clause would come too late.
func (r *Reader) withExceptions(line string, clauses []tokens) []tokens {
	for i := 1; i < len(clauses); i++ {
		if !clauses[i-1].has("all every each") {
			continue
		}
		if spared := r.spared(r.single(line, clauses[i-1], nil), r.clause(line, clauses[i])); spared != nil {
			// The clause keeps its end, so that it says the same when it is cut out and read again.
			last := *spared[len(spared)-1]
			last.End = clauses[i].trimmed().span().End
			one := slices.Concat(clauses[i-1].trimmed(), tokens{clauses[i][0].as("except")}, spared[:len(spared)-1], tokens{&last})
			clauses = slices.Concat(clauses[:i-1], []tokens{one}, clauses[i+1:])
			i--
		}
	}
	return clauses
}

// spared gives the words for the records that a clause keeps out of a declared tool's write, or nil.
func (r *Reader) spared(order *Reading, c *Clause) tokens {
	fit, ts := order.likelyFit(), c.body
	if order.Form != Order || fit == nil || !fit.Writes || fit.BuiltIn() || c.Question || c.Condition != "" {
		return nil
	}
	switch {
	case c.Negated && c.head == 0 && fit.Verbs[c.verbStem()] >= vocab.LikeVerb, !c.Negated && ts.at(0).is("leave spare exclude"):
		ts = ts[1:]
	case !c.Negated || c.head >= 0:
		return nil
	}
	// "Skip the email" is about another goal.
	otherGoal := func(t *token) bool {
		return !t.name && fit.Nouns[t.stem] == 0 && slices.ContainsFunc(r.actions, func(a *vocab.Action) bool {
			return !a.Absent && a.Writes && (a.Nouns[t.stem] >= vocab.Thing || a.Verbs[t.stem] == vocab.OwnVerb)
		})
	}
	if ts.allLight() || ts.at(0).is("a an") || slices.ContainsFunc(ts, otherGoal) {
		return nil
	}
	return ts
}
