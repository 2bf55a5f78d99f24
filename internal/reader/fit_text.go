package reader

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

// ContentWords lists the words of a text that carry meaning, in lower case.
func ContentWords(text string) []string {
	return slices.DeleteFunc(words.In(text), func(w string) bool { return vocab.Light(w) || w == "s" })
}

func withoutPossessive(name string) string {
	return strings.TrimSuffix(strings.TrimSuffix(name, "'s"), "’s")
}

// payloads takes free text that a marker leads to. It may hold any word, even "not".
func (p *parser) payloads() {
	for _, q := range p.Params {
		if p.Args[q.Name] != nil || len(q.Means) > 0 {
			continue
		}
		switch q.Role {
		case vocab.Key:
			if at := max(p.ts.index("as"), p.ts.index("under")); at >= 0 && at+1 < len(p.ts) && !p.endsInAmount() {
				p.giveText(q, len(p.ts)-1, len(p.ts), 1).Cued = true
			}
		case vocab.Task:
			p.task(q)
		case vocab.Address:
			p.looseAddress(q)
		case vocab.Body:
			p.text(q)
		case vocab.Plain:
			p.labelledText(q)
		case vocab.Title:
			p.title(q)
		}
	}
}

// looseAddress takes "to" and a number, with all that follows, if the line has no address that was recognised as one.
func (p *parser) looseAddress(q *vocab.Param) {
	if slices.ContainsFunc(p.ts, func(t *token) bool { return t.Value.Kind == values.Address || t.Value.Quoted }) {
		return
	}
	if at := p.ts.index("to"); at >= 0 && p.ts.at(at+1).Value.Kind == values.Number && at+2 < len(p.ts) {
		p.giveText(q, at+1, len(p.ts), 1).Cued = true
		p.typed = true
	}
}

// labelledText takes what follows the name of an optional parameter: "…, note ring twice".
func (p *parser) labelledText(q *vocab.Param) {
	at := slices.IndexFunc(p.ts, func(t *token) bool { return t.isWord() && t.Text == q.Name })
	if at > p.Clause.head+1 && !q.Typed() && !q.Required && p.Writes && p.ts.at(at+1).content() {
		p.giveTextAfter(q, at)
	}
}

// giveTextAfter takes a marker, and at least one word after it.
func (p *parser) giveTextAfter(q *vocab.Param, marker int) {
	p.use(marker)
	p.giveText(q, marker+1, max(marker+2, p.textEnd(marker+1, true)), 1).Cued = true
}

// title takes what follows "called" or "call it".
func (p *parser) title(q *vocab.Param) {
	at := p.ts.index("called titled named entitled")
	if call := p.ts.index("call name"); at < 0 && call >= 0 && p.ts.at(call+1).is("it") {
		at = call + 1
		p.use(call)
	}
	if at < 0 {
		// "File a bug that the logo is blurry".
		lead := p.ts.index("that saying :")
		if p.declared && p.Writes && lead > p.Clause.head+1 && lead+2 < len(p.ts) && p.Nouns[p.ts[lead-1].stem] > 0 {
			p.giveTextAfter(q, lead)
		}
		return
	}
	if end := p.textEnd(at+1, true); end > at+1 && !p.ts.at(at+1).isValue() {
		p.use(at)
		p.giveText(q, at+1, end, 1).Cued = true
	}
}

// textEnd is where free text that starts at an index gives way to a day or a time. A short text, such as a title, ends sooner.
func (p *parser) textEnd(from int, short bool) int {
	for i := from; i < len(p.ts); i++ {
		v := p.ts[i].Value
		when := v.Kind == values.Date || v.Kind == values.Clock && p.hasType(agentcore.TypeTime) || v.Kind == values.Span && v.Direction != 0
		if p.used[i] || when && p.hasType(agentcore.TypeDate) || short && p.endsShortText(i) {
			for i > from && (p.ts[i-1].is("on at for by in to my the with a and") || p.ts[i-1].isMark()) {
				i--
			}
			return i
		}
	}
	return len(p.ts)
}

// endsShortText is true at a pause, another order, a parameter's name, or the "calendar" of "in my calendar".
func (p *parser) endsShortText(i int) bool {
	t := p.ts[i]
	ownThing := p.Nouns[t.stem] >= vocab.Thing && p.ts.at(i-1).is("my the")
	nextOrder := t.is("then") || t.is("and") && p.reader.isOrder(p.ts, i+1)
	nextParam := p.NamesParam(t.stem) && !t.name && t.stem != "call"
	return t.Kind == words.Pause || ownThing || nextOrder || nextParam
}

// skipUnlessLast steps over the token at an index if it is one of some choices, as in "that/:", and more follows it.
func (p *parser) skipUnlessLast(i int, choices string) int {
	if i+1 < len(p.ts) {
		return i + p.ts.match(i, choices)
	}
	return i
}

// endsInAmount is true for "remember my budget as 130", where what follows "as" is no key.
func (p *parser) endsInAmount() bool { return p.ts.at(len(p.ts)-1).Value.Kind == values.Number }

// task takes what follows "remind me to" or "remember that".
func (p *parser) task(q *vocab.Param) {
	if slices.ContainsFunc(p.ts, func(t *token) bool { return t.Value.Quoted || t.Value.Kind == values.Note }) {
		return
	}
	from := p.ts.index("to that about of :") + 1
	// Only working memory takes a value of any type.
	remembers := q.Type == agentcore.TypeAny
	if remembers {
		// "Remember the results" means an earlier result, and not these words.
		if p.Verb < vocab.OwnVerb || p.ts.has(ofResults) && len(p.Clause.Words()) < 6 {
			return
		}
		from = p.Clause.head + 1
		from += p.ts.match(from, "that/:")
	}
	for from > 0 && p.ts.at(from).is("me") {
		from++
	}
	end := p.textEnd(from, false)
	if at := p.ts.index("as"); remembers && at > from && at == len(p.ts)-2 && !p.endsInAmount() {
		end = at
	}
	if at := p.ts.index("memory"); remembers && at > from {
		end = at
		for p.ts[end-1].is("in to into your working the") {
			end--
		}
	}
	if from == 0 || end <= from || p.ts[from:end].allLight() {
		return
	}
	p.giveText(q, from, end, 1).Cued = true
	p.absorbed = true
	p.crosses = slices.ContainsFunc(p.ts[from:end], func(t *token) bool { return t.is("and then") || t.Kind == words.Stop })
	// "… two days before the review" counts from another record.
	if p.ts.at(end).Value.Kind == values.Span && p.ts.at(end+1).is("the my our") {
		other := p.pick("")
		other.Words = ContentWords(p.ts[end+1:].span().Of(p.Clause.Line))
		other.Text = p.ts[end+2:].span().Of(p.Clause.Line)
		p.useAll(end+1, len(p.ts))
	}
}

// ofResults are the words that stand for an earlier result.
const ofResults = "results result them it list flights options response output data everything"

// text takes the text of a message, a comment or a reason.
func (p *parser) text(q *vocab.Param) {
	for i, t := range p.ts {
		from := i + p.textMarker(q, i)
		if from == i || from >= len(p.ts) || p.used[i] {
			continue
		}
		// "…, tomorrow at 9" says when, and is no text.
		saysMore := slices.ContainsFunc(p.ts[from:], func(t *token) bool {
			return !t.light() && t.Value.Kind != values.Clock && t.Value.Kind != values.Date
		})
		if !saysMore && t.isMark() && p.hasType(agentcore.TypeDate) {
			continue
		}
		p.useAll(i, from)
		p.giveText(q, p.skipUnlessLast(from, "that/:/,"), len(p.ts), 1).Cued = true
		return
	}
	p.unmarkedText(q)
}

// textOpeners lead to the text of any tool that takes one.
var textOpeners = []string{
	"saying that", "saying", "and say that", "and/to say", "that says/reads", ":",
	"and tell/let him/her/them know", "and/to tell him/her/them", ", tell him/her/them", "telling him/her/them",
}

// textMarker is the length of the words at an index that lead to a parameter's text, or 0.
func (p *parser) textMarker(q *vocab.Param, i int) int {
	if n := p.ts.match(i, textOpeners...); n > 0 {
		return n
	}
	t, before := p.ts[i], p.ts.at(i-1)
	switch {
	case p.declared && p.ts.match(i, "and tell/ask the") > 0 && p.ts.at(i+4).is("to that") && !p.ts[i+3].is(users):
		return 5 // "and tell the driver to …"
	case i != p.Clause.head && q.Names[t.stem] && t.isWord() && (before.is("with") || p.ts.at(i+1).is("is = that")):
		return 1 + p.ts.match(i+1, "is/=/that/:") // "the reason is …"
	case !q.Required || i <= p.Clause.head+1:
		return 0
	case t.is("that") && !before.is("to"), t.is("with") && p.Verb == vocab.OwnVerb, t.Kind == words.Pause:
		return 1 // a weak marker will do for a text that has to be somewhere
	}
	return 0
}

// unmarkedText finds a text that no marker leads to.
func (p *parser) unmarkedText(q *vocab.Param) {
	const replyOpeners = "yes no i we thanks sorry ok sure asking accepting declining thanking confirming"
	c := p.Clause
	switch {
	case q.Required && p.declared && len(c.background) == 1 && c.background[0].hasSubject() && c.Pronoun():
		// "The lamp flickers. Can you report it?"
		p.Args[q.Name] = &Arg{Value: textValue(c.background[0].span().Of(c.Line))}
	case c.reason != "" && q.Names["reason"]:
		p.Args[q.Name] = &Arg{Value: textValue(c.reason), Cued: true}
	case q.Name == "reason" && len(c.background) == 1 && c.background[0].hasSubject() && c.background[0][0].Start > c.End():
		// "Turn it down, it's too dear".
		p.Args[q.Name] = &Arg{Value: textValue(c.background[0].span().Of(c.Line))}
	case p.Copies != nil || !p.declared:
		// "Reply yes to Priya", and "Reply to Priya I can come".
		from, to := c.head+1, p.ts.index("to")
		if to > from && p.Verb == vocab.OwnVerb && !p.ts[from].is("back") {
			p.giveText(q, from, to, 1)
		} else if at := p.ts.index(replyOpeners); to >= 0 && at > to+1 {
			p.giveText(q, at, len(p.ts), 1)
		}
	}
}
