package reader

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/internal/text/values"
)

// spelledOutCall reads a line such as `Call shop.refund {"order": "O1"}`, or is nil. It can be read in one way only.
func (r *Reader) spelledOutCall(line string) *Reading {
	rest := strings.TrimPrefix(strings.TrimPrefix(line, "Call "), "call ")
	tool, text, _ := strings.Cut(rest, " ")
	var args map[string]any
	if !strings.ContainsAny(tool, "._") && (rest == line || text == "") || text != "" && json.Unmarshal([]byte(text), &args) != nil {
		return nil
	}
	at := slices.IndexFunc(r.actions, func(a *vocab.Action) bool {
		return a.Tool == tool && !a.Absent && !slices.ContainsFunc(value.Keys(args), func(name string) bool { return a.Param(name) == nil && a.Agent == "" })
	})
	if at < 0 {
		return nil
	}
	const certain = 10
	c := &Clause{Line: line, head: -1}
	fit := &Fit{Action: r.actions[at], Clause: c, Args: map[string]*Arg{}, Verb: vocab.OwnVerb, Thing: vocab.Thing, Score: certain, Plausible: true}
	for name, v := range args {
		fit.Args[name] = &Arg{Value: values.Value{Kind: values.Text, Text: value.Text(v), Quoted: true}, Cued: true}
	}
	return &Reading{Form: Order, Clause: c, Fits: []*Fit{fit}}
}

// Goal writes a goal that asks for an action with these values: in plain words if
// those read back the same, and otherwise as a call.
func (r *Reader) Goal(a *vocab.Action, args map[string]values.Value) string {
	goal := prose.Capital(a.Does)
	texts := agentcore.Object{}
	for _, p := range a.Params {
		v, given := args[p.Name]
		if !given {
			continue
		}
		texts[p.Name] = v.Text
		goal += " " + Phrase(p, v)
	}
	if r.readsBack(goal, a, texts) {
		return goal
	}
	return strings.TrimSuffix("Call "+a.Tool+" "+value.JSON(texts), " {}")
}

// readsBack reports whether a goal reads as an action with just these values.
func (r *Reader) readsBack(goal string, a *vocab.Action, texts agentcore.Object) bool {
	fits := r.Read(goal).Fits
	if len(fits) == 0 || fits[0].Tool != a.Tool || !fits[0].Plausible || len(fits[0].Left) > 0 {
		return false
	}
	for _, p := range a.Params {
		got, want := fits[0].Given(p.Name), texts[p.Name]
		same := got == nil && want == nil || got != nil && want != nil && value.Same(got.Value.Text, want)
		if !same {
			return false
		}
	}
	return true
}

// Phrase words a value so that it reads as one parameter's: "on Friday", "to Rome".
func Phrase(p *vocab.Param, v values.Value) string {
	text := v.Text
	isName := p.Role == vocab.City || p.Role == vocab.Person || p.Role == vocab.Recipient
	if v.Quoted || v.Kind == values.Text && len(p.Means) == 0 && !isName {
		text = `"` + strings.ReplaceAll(text, `"`, "'") + `"`
	}
	switch {
	case p.Role == vocab.Lead:
		if v.Kind == values.Number {
			text += " days before"
		}
		return "with a reminder " + text
	case v.Kind == values.Date && v.Day.Day == 0 && v.Day.Weekday == 0 && p.Name == "date":
		return text // "tomorrow" takes no "on"
	case v.Kind == values.Span && p.Type == agentcore.TypeDate, p.Role == vocab.Record, p.Role == vocab.Task:
		return text
	case p.Role == vocab.Title:
		return "called " + text
	case len(p.Preps) > 0:
		return p.Preps[0] + " " + text
	case p.Role == vocab.Query:
		return text
	}
	return "with " + p.Label() + " " + text
}

// example is a sentence that a tool's author gives as a way to ask for it.
type example struct {
	action *vocab.Action
	words  tokens
}

// learnExamples reads each example as any line is read, so that its verb is known as it will be met: "top up" as one word.
func (r *Reader) learnExamples() {
	for _, a := range r.actions {
		for _, text := range a.Examples {
			if a.Skill > 0 || len(text) > mostBytes {
				continue
			}
			all := r.tokenise(text)
			r.examples = append(r.examples, example{a, all.trimmed()})
			c := r.clause(text, all)
			if c.head < 0 && !c.wants && c.body.at(0).content() && !c.body.hasSubject() && len(c.body) < len(all.trimmed()) {
				c.head = 0 // "please juice it"
			}
			// "Bring up" is read as "find", which must not come to ask for a write.
			if stem := c.verbStem(); c.head >= 0 && !c.Negated && !c.Question && !c.body[c.head].light() && (!a.Writes || !c.Seeks()) {
				a.Verbs[stem], r.verbs[stem], r.known[stem] = vocab.OwnVerb, true, true
			}
		}
	}
}

// byExample reads a line that has an example's very words as a call of its tool, whatever else they could mean.
func (r *Reader) byExample(line string, all tokens, usual *Reading) *Reading {
	var meant *example
	for i, e := range r.examples {
		// "Bolt is flat?" only asks.
		if !e.matches(all.trimmed()) || e.action.Writes && usual.Question && strings.HasSuffix(line, "?") && !e.words.opensAsQuestion() {
			continue
		}
		if meant != nil && meant.action != e.action {
			return usual
		}
		meant = &r.examples[i]
	}
	if meant == nil || usual.asksFor(meant.action) {
		return usual
	}
	c := &Clause{Line: line, all: all, body: all.trimmed(), head: -1}
	p := r.parser(c, meant.action, true)
	for i, t := range c.body {
		if t.isWord() && !t.name && (vocab.Negates(t.Text) || t.is(reservations) || i == 0 && t.Text == meant.words[0].Text && !meant.isSlot(0)) {
			p.use(i)
		}
	}
	fit := p.parse()
	fit.Left = slices.DeleteFunc(fit.Left, func(left string) bool {
		return slices.ContainsFunc(meant.words, func(t *token) bool { return strings.EqualFold(t.typed, left) })
	})
	fit.Verb, fit.Score, fit.Plausible, fit.Blocked = vocab.OwnVerb, max(fit.Score, 0)+vocab.OwnVerb, true, fit.Blocked && len(fit.Left) > 0
	return &Reading{Form: Order, Clause: c, Fits: []*Fit{fit}}
}

// asksFor reports whether a reading needs no help to be taken as a call of an action.
func (reading *Reading) asksFor(a *vocab.Action) bool {
	at := slices.IndexFunc(reading.Fits, func(f *Fit) bool { return !f.Absent })
	calls := reading.Form <= Order || reading.Form == Query && !a.Writes
	return calls && at >= 0 && reading.Fits[at].Tool == a.Tool && reading.Fits[at].Plausible && len(reading.Fits[at].Left) == 0
}

// isSlot reports whether the example's word at an index stands for any name or value.
func (e example) isSlot(i int) bool {
	t := e.words[i]
	return t.name || t.isValue() || i == 0 && t.content() && e.words.at(1).is("is are has needs wants")
}

// matches reports whether a line is the example, with other names and values at most. "Find" is not "bring up", though it is read as that.
func (e example) matches(line tokens) bool {
	at := 0
	for i := 0; i < len(e.words); i++ {
		want, t := e.words[i], line.at(at)
		switch {
		case !e.isSlot(i) && t.Text == want.Text && (strings.EqualFold(t.typed, want.typed) || !strings.Contains(t.typed+want.typed, " ")), want.isValue() && t.Value.Kind == want.Value.Kind:
			at++
		case e.isSlot(i) && !want.isValue() && (t.content() && !vocab.Negates(t.Text) && (t.name || at == 0 || t.Text == want.Text) || t.Value.Kind == values.ID):
			i, at = i+e.words.names(i+1), at+1+line.names(at+1)
		default:
			return false
		}
	}
	return at == len(line) && at > 0
}
