package reader

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/values"
)

// sign says whether the words round a value make it a limit, as a [Test] has it, and takes the word that does.
func (p *parser) sign(i int) int {
	if sign, from, to := p.ts.limitOn(i); sign != 0 {
		p.useAll(from, to)
		if p.ts.at(i - 1).is("before after under over") {
			p.use(i - 1)
		}
		return sign
	}
	switch isClock := func(at int) bool { return p.ts.at(at).Value.Kind == values.Clock }; {
	case isClock(i) && isClock(i+2) && p.ts.at(i-1).is("between"):
		p.useAll(i-1, i+2)
		if p.ts.at(i - 2).is(arriving + " leaving departing departure starting") {
			p.use(i - 2)
		}
		return 1
	case isClock(i) && isClock(i-2) && p.ts.at(i-3).is("between"):
		return -1
	}
	if at := p.capOn(i); at >= 0 {
		p.use(at)
		return -1
	}
	for back := i - 1; back >= max(0, i-4) && !p.ts[back].isValue(); back-- {
		t := p.ts[back]
		if t.is("under within max maximum budget limit before cap ceiling afford spend") || p.ts[i].Value.Kind == values.Clock && p.setsDeadline(back) {
			p.use(back)
			return -1
		}
		if t.is("over above min minimum after") {
			p.use(back)
			return 1
		}
		// What the limit is for may come between: "the limit for flights is 150".
		limited := p.ts.at(back-1).is("for on per") && p.ts.at(back-2).is("max maximum budget limit cap ceiling")
		if t.content() && !t.is("price cost costing costs fare arrival landing departure time") && !limited {
			break
		}
	}
	if p.ts.at(i + 1).is("or-less max maximum budget limit") {
		p.use(i + 1)
		return -1
	}
	return 0
}

const (
	caps = "cap caps capped ceiling allowance limit limits limited restrict restricts restricted"
	// spending are the words, besides those for the tools' things, for what a cap on a price may be on.
	spending = "price prices cost costs fare fares airfare airfares ticket tickets spend spending travel trip trips rule rules policy company finance hard strict upper"
)

// capOn finds the word that makes a cap of the amount at an index, or gives -1: "fares are capped at 150", "a £150 allowance".
func (p *parser) capOn(i int) int {
	const reach = 5
	ts, v := p.ts, p.ts[i].Value
	if v.Kind != values.Number || !v.Money && ts.at(i+1).content() && !ts[i+1].is(caps) {
		return -1
	}
	// A cap on meals is none on flights.
	ours := func(t *token) bool {
		return !t.content() || t.is(spending+" "+caps) || slices.ContainsFunc(p.reader.actions, func(a *vocab.Action) bool {
			return !a.Absent && a.Nouns[t.stem] >= vocab.LikeThing
		})
	}
	at := i + 1
	if !ts.at(at).is(caps) {
		for at = i - 1; !ts.at(at).is(caps); at-- {
			if at <= max(0, i-reach) || ts[at].isValue() || !ours(ts[at]) || ts[at].is("not over above under") {
				return -1
			}
		}
	}
	subject := at - 1
	for ts.at(subject).is("is are be been was were") {
		subject--
	}
	if !ours(ts.at(subject)) || ts[max(0, at-3):at].has("not no never") || ts.at(i+1).is("for on") && !ours(ts.at(i+2)) {
		return -1
	}
	return at
}

const (
	arriving = "arrive arrives arriving arrival land lands landing"
	// timeOf are the words that say what a time is of: "3pm arrival".
	timeOf = "arrival landing departure start"
)

// limitOn finds the words, from one index up to another, that make a limit of a time or an amount though they do
// not lead up to it as "before" does: "3pm at the latest", "£120 at most", "the latest I can land is 3pm".
func (ts tokens) limitOn(i int) (sign, from, to int) {
	v, after := ts.at(i).Value, i+1
	if v.Kind == values.Number {
		// "At most" has become "under".
		atEnd := ts.at(after).is("under over") && strings.HasPrefix(strings.ToLower(ts[after].typed), "at ") && !ts.at(after+1).isValue()
		if atEnd && v.Money {
			return map[string]int{"under": -1, "over": 1}[ts[after].Text], after, after + 1
		}
	}
	if v.Kind != values.Clock {
		return 0, 0, 0
	}
	if ts.at(after).is(timeOf) {
		after++
	}
	for _, way := range []struct {
		sign            int
		extreme, others string
	}{
		{-1, "latest", "or/and earlier/before/sooner|deadline/cutoff/cut-off"},
		{1, "earliest", "or/and later/after|onwards/onward"},
	} {
		phrases := []string{"at the very " + way.extreme, "at the " + way.extreme, "at " + way.extreme}
		for _, phrase := range phrases {
			if n := strings.Count(phrase, " ") + 1; ts.match(i-n, phrase) > 0 {
				return way.sign, i - n, i
			} else if ts.match(i-n-1, phrase+" at/by/,") > 0 {
				return way.sign, i - n - 1, i
			}
		}
		// "At 3pm at the latest venue" and "after 9am and before noon" go on to something else.
		n := ts.match(after, slices.Concat(phrases, []string{way.extreme}, strings.Split(way.others, "|"))...)
		if next := ts.at(after + n); n > 0 && !next.isValue() && !next.is("one the my") && (!next.content() || next.is("and or but")) {
			return way.sign, after, after + n
		}
		if n := ts.match(after, "is the "+way.extreme); n > 0 {
			return way.sign, after, after + n
		}
		for back := i - 2; ts.at(i-1).is("is") && back >= max(0, i-6); back-- {
			if ts.match(back, way.extreme+" i/we/it/that") > 0 {
				return way.sign, back, back + 1
			}
		}
	}
	return 0, 0, 0
}

// inLimit reports whether the word at an index is one of those that [tokens.limitOn] finds for some value.
func (ts tokens) inLimit(word int) bool {
	const reach = 6
	for i := max(0, word-reach); i < min(len(ts), word+reach) && ts[word].is("latest earliest earlier later"); i++ {
		if _, from, to := ts.limitOn(i); from <= word && word < to {
			return true
		}
	}
	return false
}

// ofArrival reports whether the time at an index is that of getting there.
func (ts tokens) ofArrival(i int) bool {
	_, _, end := ts.limitOn(i)
	if ts.at(i + 1).is(timeOf) {
		return ts[i+1].is(arriving)
	}
	if ts.at(i - 3).is("between") {
		i -= 2
	}
	return ts[max(0, i-4):i].has(arriving+" there") || ts.at(i+1).is("is") && end > i && ts[end:].has(arriving+" there")
}

// setsDeadline reports whether the word at an index makes a time the latest that will do.
func (p *parser) setsDeadline(i int) bool {
	return p.ts.match(i, "by/deadline", "latest arrival/landing/departure/time") > 0 || p.ts.match(i-1, "in time for") > 0
}
