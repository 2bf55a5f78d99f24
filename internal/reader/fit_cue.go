package reader

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/values"
)

// Two things decide which parameter gets a value: the words beside it (strength), and its kind (takes).

// cue is what stands beside a value and says what it is for.
type cue struct {
	prep string
	// before and after are the stems of the nearest words that could name a parameter.
	before []string
	after  string
}

// The strengths that a cue reaches, by what it has of the parameter's.
const (
	weakCue    = 1.5 // a preposition: "to Rome"
	strongCue  = 2.5 // its name near by, or a question that asked for it
	nextToName = 3   // its name as the nearest word: "destination Rome"
	unitCue    = 3.5 // its name after a number: "three nights"
)

const preps = "to from for on at in into by with of about as under over until till through between and called titled named starting regarding re"

// cue reads the words round the tokens from one index up to another.
func (p *parser) cue(from, to int) cue {
	const reach = 5
	var c cue
	for i := from - 1; i >= max(0, from-reach) && !p.ts[i].isValue() && !p.ts[i].is(", ."); i-- {
		t := p.ts[i]
		if t.is(preps) && c.prep == "" && len(c.before) == 0 {
			c.prep = t.Text
			if t.is("in") && p.ts.at(i-1).is("am are based") && p.WithRole(vocab.City) != nil {
				c.prep = "from" // "I am in Paris"
			}
		}
		if t.content() {
			c.before = append(c.before, t.stem)
			if !p.NamesParam(t.stem) {
				break
			}
		}
	}
	// "Four of us".
	if p.ts.at(to).is("of") && p.ts.at(to+1).is("us") {
		to++
	}
	// "The Glasshouse as the venue".
	n := p.ts.match(to, "as/on the/its/my", "as")
	if n > 0 && p.NamesParam(p.ts.at(to+n).stem) && (p.ts[to].is("as") || p.ts[from].Value.Quoted) {
		c.before = []string{p.ts[to+n].stem}
	}
	c.after = p.ts.at(to).stem
	return c
}

// strength says how strongly a cue points to a parameter. It is negative if it points to another.
func (p *parser) strength(c cue, q *vocab.Param, rivals []*vocab.Param) float64 {
	score := 0.0
	switch at := slices.IndexFunc(c.before, func(stem string) bool { return q.Names[stem] }); {
	case at >= 0:
		score += nextToName - float64(at)/2
	case len(c.before) == 0:
	case q.About[c.before[0]]:
		score++
	case slices.ContainsFunc(rivals, func(other *vocab.Param) bool { return other.Role == vocab.Lead && other.Names[c.before[0]] }):
		score -= strongCue // "the reminder on the 18th" is not the event's day
	}
	if q.Numeric() && (q.Names[c.after] || q.About[c.after] || c.after == "us" && q.Role == vocab.Plain) {
		score += unitCue
	}
	// A parameter's first preposition is its most usual.
	if at := slices.Index(q.Preps, c.prep); at >= 0 {
		score += 2 - float64(at)/10
	} else if slices.ContainsFunc(rivals, func(other *vocab.Param) bool {
		return slices.Contains(other.Preps, c.prep) && (!q.Numeric() || other.Numeric())
	}) {
		score--
	}
	// In a change, "to" leads to any new value.
	if p.Effect == vocab.Updates && q.Role != vocab.Record && c.prep == "to" && p.declared {
		score += weakCue
	}
	if q == p.asked {
		score += strongCue
	}
	if q.Main {
		score += 0.3
	}
	return score
}

// scoreIf is one row in a table of scores.
func scoreIf(holds bool, score float64) float64 {
	if holds {
		return score
	}
	return 0
}

func takesWords(q *vocab.Param) bool {
	textual := q.Type == agentcore.TypeText || q.Type == agentcore.TypeAny || q.Type == agentcore.TypeList
	return textual && len(q.Means) == 0 && q.Role != vocab.Result
}

// takes says how well a parameter takes a value: 0 if not at all, and under 1 if only when it is named.
func takes(q *vocab.Param, v values.Value) float64 {
	switch v.Kind {
	case values.Date:
		return takesDate(q, v.Day)
	case values.Clock:
		return scoreIf(q.Type == agentcore.TypeTime, 2) + scoreIf(takesWords(q) && q.Role != vocab.Record && q.Names[stemTime], 1.5)
	case values.Span:
		return takesSpan(q, v)
	case values.Number:
		return takesNumber(q, v)
	case values.Email:
		mayBeEmail := q.Role == vocab.Query || q.Role == vocab.Person || q.Names["email"] && q.Role != vocab.Record
		return scoreIf(q.Type == agentcore.TypeEmail, 2) + scoreIf(takesWords(q) && mayBeEmail, 1)
	case values.ID:
		return takesID(q, v.Text)
	case values.Address:
		mayBeAddress := q.Role == vocab.Plain || q.Role == vocab.City && q.Question == ""
		return scoreIf(q.Role == vocab.Address, 3) + scoreIf(q.Role == vocab.Place, 2) + scoreIf(takesWords(q) && mayBeAddress, 1)
	case values.Text:
		if !takesWords(q) || q.Role == vocab.Record {
			return 0
		}
		oftenQuoted := q.Role == vocab.Title || q.Role == vocab.Query || q.Role == vocab.Task || q.Role == vocab.Address
		seldomQuoted := q.Role == vocab.Person || q.Role == vocab.Place && !q.Required
		return 1 + scoreIf(oftenQuoted, 0.5) + scoreIf(q.Required, 0.2) - scoreIf(seldomQuoted, 0.25)
	case values.Note:
		return 1 + scoreIf(q.Required, 0.2)
	}
	return 0
}

// countsDays reports whether a parameter is a number of business days, or else of ordinary ones.
func countsDays(q *vocab.Param, business bool) bool {
	return q.Role == vocab.BusinessDays && business || q.Role == vocab.Days && !business
}

func takesDate(q *vocab.Param, day values.Day) float64 {
	// "In three days" is how far to count, and not the day to count from.
	notStart := day.Base == values.Today && q.Name == "date" && slices.Equal(q.Preps, []string{"from"})
	relative := day.Offset != 0 || day.Weekday > 0 && day.Day == 0
	return scoreIf(q.Type == agentcore.TypeDate && !notStart, 2) +
		scoreIf(q.Role == vocab.Lead, 0.5) +
		scoreIf(countsDays(q, day.Business) && q.Question != "" && relative, 3) +
		scoreIf(takesWords(q) && q.Role != vocab.Record && (q.Names[stemDate] || q.Names["day"]), 1.5)
}

// takesSpan is [takes] for a length of time, whose Number is in days.
func takesSpan(q *vocab.Param, v values.Value) float64 {
	isLength := q.Numeric() && q.Role == vocab.Plain && (q.Names[stemMinute] || q.Names["hour"] || q.Names["week"])
	return scoreIf(q.Role == vocab.Lead && v.Direction <= 0, 2.5) +
		scoreIf(countsDays(q, v.Business), 2) +
		scoreIf(q.Type == agentcore.TypeDate && (v.Direction != 0 || q.Ends()) && v.Number >= 1, 1.5) +
		scoreIf(q.Type == agentcore.TypeTime && v.Direction != 0 && v.Number < 1, 1.5) +
		scoreIf(isLength, 2)
}

// roomLike is the least number that is more likely a record's, as in room 102, than a count.
const roomLike = 100

func takesNumber(q *vocab.Param, v values.Value) float64 {
	if v.Money {
		return scoreIf(q.Role == vocab.Money, 3)
	}
	isClock := false
	if q.Type == agentcore.TypeTime {
		_, isClock = v.AsClock()
	}
	whole := v.Number == float64(int(v.Number))
	dottedTime := strings.Contains(v.Text, ".") && q.Question == "" && q.Shown == "" // "6.30"
	return scoreIf(q.Role == vocab.Money, 1) +
		scoreIf(q.Numeric() && q.Role != vocab.Money && q.Role != vocab.Lead, 1.2) +
		scoreIf(q.Numbered && whole, 0.7+scoreIf(v.Number >= roomLike, 0.5)) +
		scoreIf(q.Role == vocab.Lead, 0.6) +
		scoreIf(isClock, 0.5+scoreIf(dottedTime, 0.5)) +
		scoreIf(takesWords(q) && (q.Role == vocab.Record || q.Role == vocab.Plain), 0.4)
}

func takesID(q *vocab.Param, id string) float64 {
	if !takesWords(q) {
		return 0
	}
	switch q.Role {
	case vocab.Record:
		if q.Question != "" && q.Of == "customers" && vocab.Prefixed(id, "orders") {
			return 0
		}
		return 1 + scoreIf(vocab.Prefixed(id, q.Of) && q.Example == "", 1.5) + q.Resembles(id)
	case vocab.Plain, vocab.Key:
		return 1
	case vocab.Person:
		return scoreIf(q.About["id"] || q.About["number"], 1)
	}
	return 0
}
