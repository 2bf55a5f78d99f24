// Package reader turns a line of English into a reading: what it asks for, with which values,
// and which of its words are left over. It follows rules, and is no language model.
//
// A line goes through words (token.go), clauses (split.go), modifiers (opening.go, modifier.go) and
// a fit against each action (fit.go). None of that needs the context, so a reading is made once.
// Package resolve then chooses among the fits and finds the values that the line leaves out.
package reader

import (
	"cmp"
	"slices"
	"sync"
	"unicode/utf8"

	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/data/memo"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/words"
)

// Reader reads lines for one set of actions. It is safe for concurrent use.
type Reader struct {
	actions []*vocab.Action

	prepare  sync.Once
	describe func() []*vocab.Action
	request  string
	// verbs are the stems of the actions' verbs, and known those of all the words that need no correcting.
	verbs, known map[string]bool
	// choices are the stems of every parameter's choices, which are nobody's name.
	choices   map[string]bool
	spellings []string
	examples  []example

	// These only save time, since every keystroke reads the whole pad again.
	readings  memo.Map[string, *Reading]
	fragments memo.Map[lineAs, *Fit]
	clauses   memo.Map[string, []string]
	words     memo.Map[string, []string]
}

// lineAs is a line read as values for one action.
type lineAs struct {
	line   string
	action *vocab.Action
}

// New makes a reader. The request's words are taken to be rightly spelt.
func New(request string, actions func() []*vocab.Action) *Reader {
	return &Reader{describe: actions, request: request}
}

// learn waits for the first line, since most scenarios are loaded only to be listed.
func (r *Reader) learn() {
	r.actions = r.describe()
	r.verbs, r.known, r.choices = map[string]bool{}, map[string]bool{}, map[string]bool{}
	var own []string
	for _, a := range r.actions {
		for stem := range a.Verbs {
			r.verbs[stem], r.known[stem] = true, true
		}
		for _, nouns := range []vocab.Weights{a.Nouns, a.Kinds} {
			for stem := range nouns {
				r.known[stem] = true
			}
		}
		for _, q := range a.Params {
			for _, choice := range q.Choices {
				r.choices[vocab.StemsOf(choice)] = !a.Absent && a.Report == ""
			}
		}
		own = append(own, a.Spelt...)
	}
	r.spellings = slices.Concat(own, usualSpellings())
	for _, word := range slices.Concat(r.spellings, words.In(r.request)) {
		r.known[words.Stem(word)] = true
	}
	r.learnExamples()
}

// Actions are what the reader has words for.
func (r *Reader) Actions() []*vocab.Action {
	r.prepare.Do(r.learn)
	return r.actions
}

// IsChoice reports whether a word is one of the choices of a declared tool's parameter.
func (r *Reader) IsChoice(word string) bool { return r.choices[words.Stem(word)] }

func (r *Reader) isVerb(t *token) bool {
	return t.isWord() && (r.verbs[t.stem] || vocab.IsVerb(t.stem) || t.is("let cross tick knock turn sign say"))
}

// Reading is what a line says, as far as that can be told without its context.
type Reading struct {
	Form Form
	*Clause
	// Fits are the actions that it may ask for, best first.
	Fits []*Fit
	// Parts are the lines that make up a Several.
	Parts []string
	// Pick is what a Report or a Query singles out, and Text what a Say or an Ask puts to the user.
	Pick Selection
	Text string
}

// Past these, a line is not read.
const mostWords, mostBytes = 120, 2400

// Read reads a goal, a note, a message or a request.
func (r *Reader) Read(line string) *Reading {
	r.prepare.Do(r.learn)
	busy.Check()
	return r.readings.Get(line, func() *Reading { return r.read(line) })
}

// Words is [words.In], for a text that is read again and again.
func (r *Reader) Words(text string) []string {
	return slices.Clip(r.words.Get(text, func() []string { return words.In(text) }))
}

func (r *Reader) read(line string) *Reading {
	if len(line) > mostBytes || len(words.Split(line)) > mostWords || !utf8.ValidString(line) {
		return &Reading{Form: TooLong, Clause: &Clause{Line: line, head: -1}}
	}
	if call := r.spelledOutCall(line); call != nil {
		return call
	}
	if named := r.namedHandover(line); named != nil {
		return named
	}
	all := r.tokenise(line)
	return r.impliedHandover(r.byExample(line, all, r.sentences(line, all, r.split(line, all))))
}

// clean reports whether one action accounts for the whole of an order.
func (reading *Reading) clean() bool {
	if reading.Form != Order || len(reading.Fits) == 0 || reading.head != 0 {
		return false
	}
	best := reading.Fits[max(0, slices.IndexFunc(reading.Fits, func(f *Fit) bool { return !f.Absent }))]
	// A line with neither a recipient nor a word for a message is hardly one.
	vagueMessage := best.WithRole(vocab.Recipient) != nil && best.Given("to") == nil && best.Thing == 0
	return best.Plausible && len(best.Left) == 0 && !best.Absent && !best.crosses && !vagueMessage
}

// swallows reports whether the text of an email runs on through a later clause.
func (reading *Reading) swallows(clause tokens) bool {
	body := reading.Fits[0].Given("body")
	joint := reading.all.at(slices.Index(reading.all, clause[0]) - 1)
	return body != nil && body.At.Start < clause[0].Start && body.At.End > clause[0].Start && (joint.is("and then") || joint.Kind == words.Stop)
}

// MayWrite reports whether the line says enough to mean one of the scenario's writes.
func (reading *Reading) MayWrite() bool {
	return slices.ContainsFunc(reading.Fits, func(f *Fit) bool { return f.Plausible && f.Writes && !f.Absent })
}

// finishes is true for a statement that a tool can record: "the laundry is done".
func (reading *Reading) finishes() bool {
	saysDone := reading.Form == Statement && reading.Has(finished+" returned paid")
	return saysDone && len(reading.Fits) > 0 && reading.Fits[0].Plausible && reading.Fits[0].Writes
}

// A reading keeps this many fits, and this many of them may be for tools that the scenario lacks.
const mostFits, mostAbsentFits = 6, 2

// fits tries every action on a clause.
func (r *Reader) fits(c *Clause, keep func(*vocab.Action) bool) []*Fit {
	var fits []*Fit
	for _, a := range r.actions {
		if !keep(a) || !c.touches(a) || a.Agent != "" && !c.Negated {
			continue
		}
		if f := r.fit(c, a, false); f.Verb > 0 || f.Thing > 0 || f.Plausible {
			fits = append(fits, f)
		}
	}
	slices.SortStableFunc(fits, func(a, b *Fit) int { return cmp.Compare(b.rank(), a.rank()) })
	// The tools that the scenario lacks must not crowd out those that it has.
	absent := 0
	fits = slices.DeleteFunc(fits, func(f *Fit) bool {
		if f.Absent {
			absent++
		}
		return f.Absent && absent > mostAbsentFits
	})
	return fits[:min(len(fits), mostFits)]
}

// touches is a quick test of whether a clause could mean an action, which spares most actions a fit.
func (c *Clause) touches(a *vocab.Action) bool {
	needsNoWord := !a.Absent && (c.head < 0 || a.Report == "" || a.WithRole(vocab.Address) != nil)
	if needsNoWord || a.Verbs[c.verbStem()] > 0 {
		return true
	}
	return slices.ContainsFunc(c.body, func(t *token) bool { return a.Nouns[t.stem]+a.Kinds[t.stem] >= vocab.LikeThing })
}

// Fragment reads a line as values for an action that is already chosen, so it needs no verb.
func (r *Reader) Fragment(line string, a *vocab.Action) *Fit {
	return r.fragments.Get(lineAs{line, a}, func() *Fit { return r.fit(r.Read(line).Clause, a, true) })
}

// Retimed is [Reader.Fragment] for an action that has a time and no count, so that "make it 9" is a time.
func (r *Reader) Retimed(line string, a *vocab.Action) *Fit {
	parser := r.parser(r.Read(line).Clause, a, true)
	parser.prefersTime = true
	return parser.parse()
}

// Answer reads a line as the answer to a question about one parameter.
func (r *Reader) Answer(line string, a *vocab.Action, p *vocab.Param) *Fit {
	parser := r.parser(r.Read(line).Clause, a, true)
	parser.asked = p
	return parser.parse()
}
