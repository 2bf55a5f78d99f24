package reader

import (
	"slices"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/values"
)

// Fit is a line read as one action.
type Fit struct {
	*vocab.Action
	Clause *Clause
	Args   map[string]*Arg
	// Picks has the selection for each parameter that takes a record, and under "" the one for the result.
	Picks map[string]*Selection
	// Each are the alternatives in "Rome and Berlin", for which the action is wanted once each.
	Each []Span
	// As names the note that is to hold the result.
	As string
	// Left are the words that nothing accounts for, and Blocked is true if they include a value or a negation.
	Left    []string
	Blocked bool
	// Verb and Thing are how well the line names the action, and Score how well it fits in all.
	Verb, Thing, Score float64
	// Plausible is true if the line says enough to mean this action.
	Plausible bool

	// crosses is true if free text runs on into another clause.
	crosses bool
	// absorbed is true once a parameter has taken free text.
	absorbed bool
}

// Arg is what a line says of one parameter.
type Arg struct {
	// Value has no Kind if the parameter is only named: "with a reminder".
	Value values.Value
	// At is the value's place, and Phrase that of the words that lead to it as well.
	At, Phrase Span
	// Step is 1 or -1 if the value is an amount to add or take away.
	Step int
	// Off is true for "without a reminder".
	Off bool
	// Cued is true if the line says which parameter it is for, and Definite if it says "the" or "my" before it.
	Cued, Definite bool
}

// Given returns the value that the line gives a parameter, or nil.
func (f *Fit) Given(param string) *Arg {
	if arg := f.Args[param]; arg != nil && arg.Value.Kind != values.None {
		return arg
	}
	return nil
}

// Pick is the selection for a parameter, which may be empty.
func (f *Fit) Pick(param string) Selection {
	if s := f.Picks[param]; s != nil {
		return *s
	}
	return Selection{}
}

// Named reports whether the line has the action's own verb, or a word for its kind of thing.
func (f *Fit) Named() bool { return f.Verb == vocab.OwnVerb || f.Thing > 0 }

// Absorbs reports whether the action has taken free text, which any words would have been.
func (f *Fit) Absorbs() bool { return f.absorbed }

// End is where more words can be added to the line.
func (f *Fit) End() int { return f.Clause.End() }

// rank orders fits: a plausible one comes before any other.
func (f *Fit) rank() float64 {
	const aboveAnyScore = 100
	if f.Plausible {
		return f.Score + aboveAnyScore
	}
	return f.Score
}

// Alternatives gives the line once for each of its alternatives.
func (f *Fit) Alternatives() []string {
	var lines []string
	for _, each := range f.Each {
		all := Span{f.Each[0].Start, f.Each[len(f.Each)-1].End}
		if all.Start > all.End || each == all {
			return nil
		}
		lines = append(lines, all.Replace(f.Clause.Line, each.Of(f.Clause.Line)))
	}
	return lines
}

// Stems that do not look like their words.
const stemDate, stemDone, stemMinute, stemName, stemTake, stemTime, stemArrive = "dat", "don", "minut", "nam", "tak", "tim", "arriv"

// parser accounts for a clause's words, one kind at a time.
type parser struct {
	*Fit
	reader *Reader
	ts     tokens
	// used marks the tokens that are accounted for.
	used []bool
	// declared is true for a scenario's own tool. Only a built-in tool has the words for a report.
	declared bool
	// fragment is true if the action is given. asked is then the parameter that the user was asked for, if any.
	fragment bool
	asked    *vocab.Param
	// typed is true once a parameter has a value that only it could take.
	typed bool
	// borrowed is true if the verb is none of the action's own.
	borrowed bool
	// prefersTime is true if a bare number is more likely a time than a count.
	prefersTime bool
}

func (r *Reader) parser(c *Clause, a *vocab.Action, fragment bool) *parser {
	fit := &Fit{Action: a, Clause: c, Args: map[string]*Arg{}, Picks: map[string]*Selection{}}
	return &parser{Fit: fit, reader: r, ts: c.body, used: make([]bool, len(c.body)), declared: a.Report == "", fragment: fragment}
}

func (r *Reader) fit(c *Clause, a *vocab.Action, fragment bool) *Fit {
	return r.parser(c, a, fragment).parse()
}

// parse runs the steps in order. Each takes the words that it knows from those that the earlier steps have left.
func (p *parser) parse() *Fit {
	p.verb()
	p.noteName()
	p.unknownVerb()
	p.purpose()
	p.use(p.completion())
	p.message()
	p.payloads()
	p.choices()
	p.ages()
	p.order()
	p.without()
	p.values()
	p.nouns()
	p.runs()
	p.leftovers()
	p.background()
	p.forEach()
	p.judge()
	return p.Fit
}

func (p *parser) use(i int) {
	if i >= 0 && i < len(p.used) {
		p.used[i] = true
	}
}

func (p *parser) useAll(from, to int) {
	for i := from; i < to; i++ {
		p.use(i)
	}
}

func (p *parser) free(i int) bool { return i >= 0 && i < len(p.used) && !p.used[i] }

func (p *parser) pick(param string) *Selection {
	if p.Picks[param] == nil {
		p.Picks[param] = &Selection{}
	}
	return p.Picks[param]
}

// subject names the parameter for the record that the action is on, or is "" for a search.
func (p *parser) subject() string {
	if p.Effect == vocab.Finds {
		return ""
	}
	var best *vocab.Param
	for _, q := range p.Params {
		switch {
		case q.Of == "" || q.Role == vocab.Recipient || q.Role == vocab.Result:
		case q.Of == p.Collection:
			return q.Name
		case best == nil || best.IsPerson() && !q.IsPerson():
			best = q
		}
	}
	if best == nil {
		return ""
	}
	return best.Name
}

func (p *parser) hasType(kind agentcore.ParamType) bool {
	return slices.ContainsFunc(p.Params, func(q *vocab.Param) bool { return q.Type == kind })
}

// hasText reports whether some parameter would take any words that are left.
func (p *parser) hasText() bool { return p.WithRole(vocab.Title, vocab.Query, vocab.Record) != nil }

// give sets a parameter from the tokens from one index up to another.
func (p *parser) give(q *vocab.Param, v values.Value, from, to int, score float64) *Arg {
	const longestLead = 4
	arg := &Arg{Value: v, At: p.ts[from:to].span(), Definite: p.ts.at(from - 1).is("the my our this that")}
	lead := from
	for ; lead > 0 && from-lead < longestLead; lead-- {
		t := p.ts[lead-1]
		leads := q.Names[t.stem] || slices.Contains(q.Preps, t.Text) || q.Role == vocab.Lead && t.is("with a the me")
		if !leads || lead-1 == p.Clause.head {
			break
		}
	}
	arg.Phrase = p.ts[lead:to].span()
	p.Args[q.Name] = arg
	p.useAll(from, to)
	p.Score += score
	return arg
}

// giveText gives a parameter the words as they were typed, less any marks and politeness at their end.
func (p *parser) giveText(q *vocab.Param, from, to int, score float64) *Arg {
	for to > from+1 && (p.ts[to-1].isMark() || p.ts[to-1].is("please thanks instead actually too")) {
		to--
	}
	v := values.Value{Kind: values.Text, Text: p.ts[from:to].span().Of(p.Clause.Line)}
	if to == from+1 && p.ts[from].isValue() {
		v = p.ts[from].Value
	}
	return p.give(q, v, from, to, score)
}

// addAlternative takes the "Berlin" of "Rome and Berlin". The first alternative stands at first.
func (p *parser) addAlternative(first Span, from, to int) {
	if len(p.Each) == 0 {
		p.Each = []Span{first}
	}
	p.Each = append(p.Each, p.ts[from:to].span())
	p.useAll(from, to)
}

func textValue(text string) values.Value { return values.Value{Kind: values.Text, Text: text} }
