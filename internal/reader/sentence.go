package reader

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

// This file decides what a line of several clauses is: one order, an order with remarks, or several orders.

// sentences reads a line's clauses. One that asks for something keeps the remarks beside it.
func (r *Reader) sentences(line string, all tokens, clauses []tokens) *Reading {
	whole := r.single(line, all, nil)
	if takesBack(whole.Clause, clauses) {
		return &Reading{Form: Retraction, Clause: whole.Clause}
	}
	joined := r.withExceptions(line, clauses)
	if len(joined) == 1 && len(clauses) > 1 {
		return r.single(line, joined[0], nil)
	}
	if clauses = withConditions(all, joined); len(clauses) < 2 {
		return whole
	}
	remarks := make([]bool, len(clauses))
	var acting []int
	for i, ts := range clauses {
		own := r.single(line, ts, nil)
		if i > 0 && r.onlyUrges(own, clauses[i-1]) {
			return r.single(line, clauses[i-1], clauses[:i-1])
		}
		remarks[i] = r.isRemark(own, clauses, i)
		if !remarks[i] {
			acting = append(acting, i)
		}
	}
	if r.readsWhole(whole, clauses, acting) {
		return whole
	}
	if one := r.mainClause(whole, clauses, acting); one != nil {
		return one
	}
	parts := r.parts(line, clauses, remarks)
	if len(parts) == 1 {
		return whole
	}
	return &Reading{Form: Several, Clause: whole.Clause, Parts: parts}
}

// withConditions joins a closing ", if it is under $100" to the order before it. As a remark, it would hold nothing back.
func withConditions(all tokens, clauses []tokens) []tokens {
	last := len(clauses) - 1
	if last < 1 {
		return clauses
	}
	ts := clauses[last]
	tests := ts.has("under over older newer younger") || slices.ContainsFunc(ts, func(t *token) bool { return vocab.IsStatus(t.Text) })
	from, to := slices.Index(all, clauses[last-1][0]), slices.Index(all, ts[len(ts)-1])
	if !tests || ts.match(0, "if/unless/provided", "only if", "but only if", "as long as") == 0 || from < 0 || to < from || slices.ContainsFunc(all[from:to], func(t *token) bool { return t.Kind == words.Stop }) {
		return clauses
	}
	return append(slices.Clone(clauses[:last-1]), all[from:to+1])
}

// likelyFit is the best fit if that is plausible, or else nil.
func (reading *Reading) likelyFit() *Fit {
	if len(reading.Fits) == 0 || !reading.Fits[0].Plausible {
		return nil
	}
	return reading.Fits[0]
}

// onlyUrges is true for a "…, please book it" that adds nothing, since the clause before has already asked for that.
func (r *Reader) onlyUrges(own *Reading, previous tokens) bool {
	if own.Form != Order || !own.Pronoun() || len(own.Values()) > 0 || len(own.Stems()) > 1 {
		return false
	}
	before := r.single(own.Line, previous, nil)
	verbless := before.head < 0 && (before.Form == Statement || before.Form == Order)
	fit := before.likelyFit()
	return verbless && fit != nil && !fit.Absent && fit.Verbs[own.Act()] > 0 && (fit.Writes || own.Seeks())
}

// isRemark reports whether the clause at an index, which by itself reads as own, asks for nothing.
func (r *Reader) isRemark(own *Reading, clauses []tokens, i int) bool {
	ts, isLast := clauses[i], i+1 == len(clauses)
	remark := false
	switch own.Form {
	case Courtesy:
		remark = true
	case Statement:
		correctsValue := own.Corrects && len(own.Values()) > 0 && !own.body.hasSubject()
		remark = !correctsValue && !ts.has("joking kidding joke jk") || ts.has("not-going")
	case Abandon: // "I'm not going, so cancel it"
		remark = ts.has("not-going") && !isLast && r.single(own.Line, clauses[len(clauses)-1], nil).Form == Order
	case Order: // What the speaker will have to do is no order to the agent.
		ownPlan := i > 0 && ts.match(ts.index("i"), "i will/must/want/need") > 0
		remark = ownPlan && (!own.clean() || !own.Fits[0].Writes || !own.Fits[0].Named())
	case Withdraw: // "Not doing the gym, delete it"
		if !isLast && (own.head < 0 || strings.HasSuffix(own.Verb(), "ing")) && len(own.Stems()) > 0 {
			next := r.single(own.Line, clauses[i+1], nil)
			remark = next.Form == Order && next.Pronoun() && (next.Removes() || next.Has("move shift"))
		}
	}
	excuse := i == 0 && ts.match(0, "can not") > 0 // "Can't make the dentist, shift it"
	if !remark && !excuse {
		return false
	}
	amountTo := ts[0].Value.Kind == values.Number && ts.at(1).is("to") && ts.at(2).content() // "12 to Fatima"
	repeatsOrder := i > 0 && r.elides(clauses, i)
	return !amountTo && !repeatsOrder && !own.finishes()
}

// readsWhole reports whether a line is one order after all. The acting clauses are those that are no remarks.
func (r *Reader) readsWhole(whole *Reading, clauses []tokens, acting []int) bool {
	hasSentence := slices.ContainsFunc(clauses, tokens.hasSubject) || clauses[1][0].is("my our") && len(clauses[1]) > 2
	oneOrder := len(clauses) == 2 && whole.clean() && !r.elides(clauses, 1) && !whole.swallows(clauses[1])
	if oneOrder && (!hasSentence || len(acting) == 2) {
		return true
	}
	// "Exam on 9 June at 9am, remind me 2 days before" is one event.
	fit := whole.likelyFit()
	verblessWrite := whole.head < 0 && fit != nil && fit.Writes && !fit.Absent
	return verblessWrite && len(acting) == 1 && acting[0] > 0 && !hasSentence
}

// mainClause is the reading of the one clause that asks for something, or nil.
func (r *Reader) mainClause(whole *Reading, clauses []tokens, acting []int) *Reading {
	if len(acting) == 1 {
		own := r.withRemarks(whole.Line, clauses, acting[0])
		if own.Form == Order || own.Form == Query || own.Form == Report || own.finishes() {
			own.Corrects = whole.Corrects
			return own
		}
	}
	if len(acting) > 0 || whole.Corrects {
		return nil
	}
	// With no verb anywhere, one clause or all of them may still make a plain write.
	for i := range clauses {
		own := r.withRemarks(whole.Line, clauses, i)
		if fit := own.likelyFit(); fit != nil && fit.Writes {
			return own
		}
	}
	if fit := whole.likelyFit(); fit != nil && fit.Writes {
		return whole
	}
	return nil
}

// withRemarks reads the clause at an index, with all the others as its remarks.
func (r *Reader) withRemarks(line string, clauses []tokens, i int) *Reading {
	return r.single(line, clauses[i], slices.Delete(slices.Clone(clauses), i, i+1))
}

// takesBack reports whether the end of a line withdraws what came before it.
func takesBack(c *Clause, clauses []tokens) bool {
	// "4 days. Scratch that".
	said := strings.Join(words.In(c.Line), " ")
	for way := range strings.SplitSeq("scratch that|strike that|ignore that|just kidding|only kidding|just joking|only joking|jk", "|") {
		if before, ends := strings.CutSuffix(said, " "+way); ends && len(ContentWords(before)) > 0 && before != "no" && before != "wait" {
			return true
		}
	}
	// "Book it. No, never mind".
	lastMark := strings.LastIndexAny(strings.TrimRight(c.Line, ".!"), ".!;,")
	if lastMark > 0 && !c.Negated && (c.head >= 0 && !c.Has("stop") || len(c.Values()) > 0) {
		tail := slices.DeleteFunc(words.In(c.Line[lastMark:]), func(word string) bool { return words.OneOf(word, "no wait actually oh ok please") })
		if words.Listed("never mind|nevermind|forget it|forget that|don t|don|dont|do not", strings.Join(tail, " "), '|') {
			return true
		}
	}
	if len(clauses) < 2 {
		return false
	}
	// "A week? Too early".
	last, before := clauses[len(clauses)-1], clauses[len(clauses)-2]
	queried := strings.HasPrefix(c.Line[before.span().End:], "?") && before.anyValue()
	return queried && last.has("too") && last.at(last.index("too")+1).content() && !last.anyValue()
}

// parts gives each clause as a line of its own. A remark goes with the order after it.
func (r *Reader) parts(line string, clauses []tokens, remarks []bool) []string {
	var parts []string
	text := func(from, to int) string {
		span := Span{clauses[from].span().Start, clauses[to].span().End}
		if strings.HasPrefix(line[span.End:], "?") {
			span.End++
		}
		return span.Of(line)
	}
	for i := 0; i < len(clauses); i++ {
		part := text(i, i)
		if i+1 < len(clauses) && len(clauses) > 2 {
			pair, next := text(i, i+1), r.single(line, clauses[i+1], nil)
			explainsNext := remarks[i] && clauses[i].hasSubject() && next.Form == Order && next.Pronoun()
			both := r.single(pair, r.tokenise(pair), nil)
			// A message's text would take in any sentence after it.
			afterMessage := both.payloadAt() < len(both.body) && strings.ContainsAny(line[clauses[i].span().End:clauses[i+1].span().Start], ".!;")
			oneOrder := !remarks[i] && !clauses[i+1].hasSubject() && both.clean() && !afterMessage
			if explainsNext || oneOrder {
				part, i = pair, i+1
			}
		}
		if i > 0 && r.elides(clauses, i) {
			part = clauses[0][0].typed + " " + part
		}
		if len(parts) > 0 {
			part = r.withoutOtherwise(part, parts[len(parts)-1])
		}
		parts = append(parts, part)
	}
	return parts
}

// withoutOtherwise puts the opposite of the previous part's condition in the place of a leading "otherwise".
func (r *Reader) withoutOtherwise(part, previous string) string {
	const word = "otherwise"
	if len(part) <= len(word) || !strings.EqualFold(part[:len(word)], word) {
		return part
	}
	before := r.Read(previous)
	if before.Condition == "" {
		return part
	}
	opposite := "Unless "
	if before.Unless {
		opposite = "If "
	}
	return opposite + before.Condition + ", " + strings.TrimLeft(part[len(word):], ", ")
}

// elides reports whether a clause repeats the first one's order without its verb.
func (r *Reader) elides(clauses []tokens, i int) bool {
	joined := slices.Concat(clauses[i-1], tokens{&blank}, clauses[i])
	return r.isOrder(clauses[0], 0) && !r.orders(clauses[i], 0) && !clauses[i].hasSubject() && repeats(joined, len(clauses[i-1]))
}
