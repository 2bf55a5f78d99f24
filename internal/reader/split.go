package reader

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

// This file cuts a line into clauses.

// isOrder reports whether a verb that gives an order stands at an index.
func (r *Reader) isOrder(ts tokens, i int) bool {
	t, next := ts.at(i), ts.at(i+1)
	if !r.isVerb(t) || t.name || t.is("new go work okay done") {
		return false
	}
	if words.Past(t.Text) || words.Singular(t.Text) != t.Text || strings.HasSuffix(t.Text, "ing") {
		return false
	}
	// These two give a value for another order: "pick up on Friday", "call it Lunch".
	givesDay := t.is("collect pick") && ts.at(i+1+ts.match(i+1, "up on", "up/on")).Value.Kind == values.Date
	givesName := t.is("name") && next.name || t.is("call name") && next.is("it")
	isNoun := next.is("is are of =") || ts.at(i-1).is("the a an my your")
	return !givesDay && !givesName && !isNoun
}

// adverbs may stand before a clause's first word.
const adverbs = "then also please just now finally only"

// orderOpenings start an order, though they are not its verb.
var orderOpenings = []string{
	"forget/skip", "can/could/would/will you/we/i", "you can/should", "do the", "have it/the/my", "try", "go with/for",
}

// orders reports whether an order, or a refusal of one, starts at an index.
func (r *Reader) orders(ts tokens, i int) bool {
	for ts.at(i).is(adverbs + " maybe") {
		i++
	}
	return r.isOrder(ts, i) || ts.match(i, clearRefusals...) > 0 || ts.match(i, orderOpenings...) > 0
}

// opens reports whether a new clause can start at an index.
func (r *Reader) opens(ts tokens, i int) bool {
	for ts.at(i).is(adverbs) {
		i++
	}
	if r.orders(ts, i) || ts.match(i, "i/we", "otherwise", "it/that is", "my name", "name is", "is/are/has/have/did/was my/the/there/it/i") > 0 {
		return true
	}
	t := ts.at(i)
	if t.is("which who when where") {
		// These may also go on with the same clause: "the flight which leaves first".
		return ts.at(i+1).is(auxiliaries+" one") || ts.at(len(ts)-1).Text == "?"
	}
	givesName := t.is("name names name's") && ts.at(i+1+ts.match(i+1, "of")).name
	return givesName || t.is(asks)
}

// Clauses cuts a line into its clauses, each remark by itself.
func (r *Reader) Clauses(line string) []string {
	return r.clauses.Get(line, func() (texts []string) {
		for _, ts := range r.split(line, r.tokenise(line)) {
			texts = append(texts, ts.span().Of(line))
		}
		return texts
	})
}

// split cuts a line where a new clause starts. The text of a message is left whole.
func (r *Reader) split(line string, all tokens) []tokens {
	var clauses []tokens
	for len(all) > 0 {
		end := r.clauseEnd(line, all)
		part := all[:end].trimmed()
		for len(part) > 1 && part[0].is("and but then also so") {
			part = part[1:].trimmed()
		}
		if len(part) > 0 {
			clauses = append(clauses, part)
		}
		all = all[end:]
	}
	return clauses
}

// splitter looks for the end of the first clause in what is left of a line.
type splitter struct {
	reader *Reader
	line   string
	ts     tokens
	// from is where the clause's opening ends, and payload where the text of a message starts.
	from, payload int
	// These say how the clause starts: with a refusal, an order or a question.
	negated, ordered, asking bool
	// leads is true within a leading condition, day or "for …", which belongs to the order that follows it.
	leads bool
}

// clauseEnd is the length of the first clause.
func (r *Reader) clauseEnd(line string, ts tokens) int {
	lead := &Clause{Line: line, body: ts}
	lead.opening(r)
	from := len(ts) - len(lead.body)
	first := ts.at(from)
	if isSendVerb(first.Text) && ts.unsentAt() > 0 {
		return len(ts)
	}
	s := &splitter{
		reader: r, line: line, ts: ts, from: from, payload: from + lead.payloadAt(),
		negated: lead.Negated,
		ordered: r.isOrder(ts, from),
		asking:  first.is(asks) || first.is(auxiliaries) && !ts[from:].hasSubject(),
		leads:   first.is("if unless on for at before once") || first.isValue() && first.Value.Day != values.Day{},
	}
	for i := 1; i < len(ts); i++ {
		if end := s.endAt(i); end > 0 {
			return end
		}
	}
	return len(ts)
}

// endAt is the clause's length if the token at an index ends it or starts the next, or else 0.
func (s *splitter) endAt(i int) int {
	r, ts, t := s.reader, s.ts, s.ts[i]
	switch {
	case ts.endsSentence(i):
		if i <= s.payload || r.opens(ts, i+1) && ts.at(i+1).is("then also") || s.ordersAfterMessage(i) {
			return i + 1
		}
	case s.inMessage(i), i > s.from && !s.leads && confirmation(ts, i+1) > 0:
		// A message's text and "but ask me first" both belong to this clause.
	case i <= s.from && t.Kind == words.Pause:
		// "No, …" and "Thanks, …" are clauses of their own, but "Please, …" is not.
		if !ts[:i].has("not never") && ts[:i].has("no nope nah yes yeah yep thanks wait hold-on forget need go-on") {
			return i + 1
		}
	case i <= s.from:
		// "Never mind I found it".
		if ts[i-1].is("forget") && (ts.match(i, "do not") > 0 || ts[i:].hasSubject()) {
			return i
		}
	case t.Kind == words.Pause && t.Text != ":" || t.is("and but then also plus"):
		opens := r.opens(ts, i+1)
		if opens && s.leads {
			s.leads = false
		} else if opens || s.endsAtComma(i) || ts.match(i, "and if/unless", "but no") > 0 || t.is("and") && repeats(ts, i) {
			return i
		}
	case s.endsAtSo(i), s.runsOn(i):
		return i
	case s.leads && r.isOrder(ts, i):
		s.leads = false
	}
	return 0
}

// endsSentence reports whether the mark at an index ends a sentence, as the dots of "Dr. Hale" and "notes.txt" do not.
func (ts tokens) endsSentence(i int) bool {
	t := ts[i]
	inWord := t.Text == "." && i+1 < len(ts) && ts[i+1].Start <= t.End
	return t.Kind == words.Stop && !inWord && !ts[i-1].is("dr mr mrs ms st e g")
}

// ordersAfterMessage reports whether the sentence after the stop at an index is for the agent, and no more of a
// message's text: "Email Tom that I am late. Cancel the gym." What follows a colon is dictated, to its end.
func (s *splitter) ordersAfterMessage(stop int) bool {
	end := stop + 1
	for end < len(s.ts) && !s.ts.endsSentence(end) {
		end++
	}
	next := s.ts[stop+1 : end]
	if s.ts[:stop].has(":") || !s.reader.isOrder(next, 0) {
		return false
	}
	next = next[:s.reader.clauseEnd(s.line, next)].trimmed()
	own := s.reader.single(s.line, next, nil)
	looksUp := own.clean() && own.Seeks() && own.Fits[0].Named() && !own.Fits[0].Absent
	return looksUp || s.reader.ownsOrder(s.line, next, false)
}

// inMessage reports whether the token at an index is part of a message's text.
func (s *splitter) inMessage(i int) bool {
	ts := s.ts
	if i < s.payload || ts[i].is("then also") {
		return false
	}
	return !ts[i].is("and") || !s.reader.ownsOrder(s.line, ts[i+1:], ts[i-1].isMark())
}

// endsAtComma reports whether a comma or dash at an index sets off an exclamation or a remark.
func (s *splitter) endsAtComma(i int) bool {
	ts, next := s.ts, s.ts.at(i+1)
	if ts[i].Kind != words.Pause {
		return false
	}
	exclaims := ts[s.from:i].allLight() || ts[i-1].is("stop cancel not-going wrong hold-on anything")
	turns := next.is("nobody everyone somebody everybody") || next.is(corrections+" no thanks") && i+2 < len(ts)
	complains := s.ordered && next.is("my our") && len(ts) > i+3 && !ts[i:].anyValue() && !ts[i:].has("and one") // "…, my knee hurts"
	if exclaims || turns || complains {
		return true
	}
	if ts[i+1:].hasSubject() {
		return !s.leads || ts.at(s.from).isValue()
	}
	// The remark may be what came before.
	return !s.leads && !s.ordered && !s.asking && ts[:i].hasSubject() && !ts[i-1].isValue()
}

// endsAtSo reports whether a "so" at an index draws a conclusion: "I am ill so cancel it".
func (s *splitter) endsAtSo(i int) bool {
	r, ts, next := s.reader, s.ts, s.ts.at(i+1)
	if !ts[i].is("so") {
		return false
	}
	wishes := ts.match(i+1, "can/could it") > 0 || next.is("the my") && ts[i+1:].has("should must")
	// "So I can pack" only gives a reason.
	concludes := !next.is("i we") && (r.orders(ts, i+1) || ts[i+1:].hasSubject())
	return ts[i-1].isMark() || wishes || concludes || !s.ordered && r.opens(ts, i+1)
}

// runsOn reports whether a new clause starts at an index with no mark or joining word before it.
func (s *splitter) runsOn(i int) bool {
	ts, t, before := s.ts, s.ts[i], s.ts[i-1]
	question := !s.asking && !s.ordered && ts.match(i, "what/when/where/which is/are") > 0 && len(ts) > i+3 &&
		!ts[:i].has("tell know me see check find ask")
	correction := t.is("no wait actually sorry oops") && before.isValue() && ts[i+1:].anyValue() // "at 3 no 4"
	stopDoNot := before.is("stop") && i == s.from+1 && ts.match(i, "do not") > 0
	alternative := s.negated && t.is("just") && s.reader.isOrder(ts, i+1) // "don't book just search"
	if question || correction || stopDoNot || alternative {
		return true
	}
	if s.leads {
		return false
	}
	if !s.ordered && ts.match(i, "can/could you/we") > 0 {
		return true
	}
	if s.asking || i <= s.from+1 {
		return false
	}
	orderOnIt := ts.match(i, "delete/cancel/remove/move/close it", "take it off") > 0 && !before.is("to not please just should can will")
	return !s.ordered && orderOnIt || startsRemark(ts, i)
}

// repeats reports whether "and" leads to the same order with other values.
func repeats(ts tokens, and int) bool {
	// "… to 6pm and the dentist to 7pm".
	after := ts[and+1:]
	if prep := after.index("to for on at"); prep > 0 && prep <= 3 {
		parallel := after.at(prep+1).isValue() && ts[and-1].isValue() && ts.at(and-2).Text == after[prep].Text
		if parallel && slices.ContainsFunc(after[:prep], (*token).content) {
			return true
		}
	}
	// "10 to Bernard and 12 to Fatima".
	amountTo := after.at(0).Value.Kind == values.Number && after.at(1).is("to for") && after.at(2).content()
	return amountTo && ts[:and-1].anyOfKind(values.Number)
}

// subordinators are words after which a subject and its verb belong to the same clause: "say I am late".
const subordinators = "that if whether unless because since as so and but everything anything all one ones " +
	"think say says know sure until once while case see"

// startsRemark finds "I'm too tired" where no comma sets it off.
func startsRemark(ts tokens, i int) bool {
	pronounAndVerb := ts.match(i, "i/we/she/he/they am/are/is/will/can/have/has/do/need/got/was", "it is") > 0
	afterPlease := ts[i-1].is("please oh") && ts[i:].hasSubject() && (ts[i].is("i we my the") || ts[i].content())
	// "The earliest they can do on Friday" is all one.
	_, ranks := superlatives[ts[i-1].Text]
	joined := ranks && (ts[i].is("they we") || ts.inLimit(i-1)) || ts[i-1].is(auxiliaries+" thing "+subordinators)
	return (pronounAndVerb || afterPlease) && !joined && !ts[:i].has(asks+" if whether")
}

// ownsOrder reports whether what follows "and" in a message's text is for the agent after all: "… and put it in my calendar".
func (r *Reader) ownsOrder(line string, ts tokens, afterComma bool) bool {
	if !r.isOrder(ts, 0) || ts[0].is("say tell ask let") {
		return false
	}
	own := r.single(line, ts.trimmed(), nil)
	return own.clean() && own.Fits[0].Writes && (own.Fits[0].Named() || afterComma || own.Removes() && ts.at(1).is("my the"))
}
