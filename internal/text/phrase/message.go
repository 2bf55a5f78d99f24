package phrase

import (
	"slices"
	"strings"
)

// Clause is one point of a message.
type Clause[T any] struct {
	Text
	// Meaning is what the caller's reader made of it, if Understood.
	Meaning    T
	Understood bool
	// Corrects is true if the speaker has corrected themselves since the last
	// clause that was understood: "no", "wait", "actually".
	Corrects bool
}

// Idle reports whether the text asks for nothing: it gives a reason, or is only
// filler, these words or a bare "no".
func (t Text) Idle(ignore ...string) bool {
	purpose := starts(t.tokens, "so i")+starts(t.tokens, "so we")+starts(t.tokens, "so that") > 0
	return purpose || givesReason(t.tokens) ||
		!slices.ContainsFunc(t.tokens, func(token token) bool { return !idle(token, ignore) && !bareNo[token.text] })
}

// Vague reports whether the text is only filler and these words.
func (t Text) Vague(ignore ...string) bool {
	return !slices.ContainsFunc(t.tokens, func(token token) bool { return !idle(token, ignore) })
}

func givesReason(tokens []token) bool { return starts(tokens, "because")+starts(tokens, "since") > 0 }

// Hear cuts a message into clauses and offers each to read, except those that a
// negation or a condition nearby makes unsafe to take at face value.
func Hear[T any](message string, read func(Text) (T, bool)) []Clause[T] {
	h := hearing[T]{source: message, read: read}
	for _, sentence := range split(prepared(message), stop) {
		h.sentence(sentence)
	}
	return h.clauses
}

func prepared(message string) []token {
	tokens := withQuantities(withoutIdioms(spelledOut(tokenize(message))))
	var out []token
	for i, t := range tokens {
		var next token
		if i+1 < len(tokens) {
			next = tokens[i+1]
		}
		t.filler = t.filler || t.kind == word && fillers[t.text] && (!momentWords[t.text] || !isNumber(next))
		// "No need to cancel it" is not "No, cancel it".
		t.filler = t.filler && (t.text != "need" || i == 0 || tokens[i-1].text != "no")
		// "No I want it" is "No, I want it".
		if t.text == "no" && (fillers[next.text] || negations[next.text]) && !boundToNo[next.text] || t.text == "nah" || t.text == "nope" {
			out = append(out, token{kind: pause, start: t.start, end: t.start}, t, token{kind: pause, start: t.end, end: t.end})
		} else {
			if retractions[t.text] {
				out = append(out, token{kind: stop, start: t.start, end: t.start}) // it is no part of what it takes back
			}
			out = append(out, t)
		}
	}
	return out
}

var boundToNo = set("need thanks thank")

func split(tokens []token, at kind) [][]token {
	var parts [][]token
	for len(tokens) > 0 {
		end := slices.IndexFunc(tokens, func(t token) bool { return t.kind == at })
		if end < 0 {
			return append(parts, tokens)
		}
		if end > 0 {
			parts = append(parts, tokens[:end])
		}
		tokens = tokens[end+1:]
	}
	return parts
}

type hearing[T any] struct {
	source    string
	read      func(Text) (T, bool)
	clauses   []Clause[T]
	corrected bool
}

func (h *hearing[T]) sentence(tokens []token) {
	tokens, conditional := withoutPoliteIf(tokens)
	parts := split(tokens, pause)
	if conditional {
		h.add(slices.Concat(parts...), true)
		return
	}
	// Only a slot can take in a comma, as in an address or "June 20, 2025".
	if _, whole := h.read(Text{h.source, tokens}); whole {
		h.add(tokens, false)
		return
	}
	negated := false
	for _, part := range parts {
		// "Do not, whatever happens, forget it" is one negation.
		if !h.part(part, negated) && endsInNegation(part) {
			negated = true
		}
	}
}

// part reads what stands between two commas, whole or else cut at "and", "but" and the like.
func (h *hearing[T]) part(tokens []token, negated bool) (understood bool) {
	if _, whole := h.read(Text{h.source, tokens}); whole || negated {
		return h.add(tokens, negated)
	}
	for len(tokens) > 0 {
		end := 1
		for end < len(tokens) && !joins(tokens, end) {
			end++
		}
		negated = negated && tokens[0].text != "but" && tokens[0].text != "so"
		understood = h.add(tokens[:end], negated)
		// "Do not go and cancel it" carries its negation over the "and".
		negated = negated || !understood && holds(tokens[:end], negations) && !(Text{tokens: tokens[:end]}).Idle()
		tokens = tokens[end:]
	}
	return understood
}

func joins(tokens []token, at int) bool {
	rest := tokens[at+1:]
	inAmount := tokens[at].text == "and" && len(rest) > 0 && (isNumber(tokens[at-1]) || starts(rest, "a half") > 0)
	// "Five days not three"
	contrasts := tokens[at].text == "not" && len(rest) > 0 && isNumber(rest[0]) && slices.ContainsFunc(tokens[:at], isNumber) &&
		(isNumber(tokens[at-1]) || daysIn[tokens[at-1].text] > 0 || earlier[tokens[at-1].text])
	return tokens[at].kind == word && (joiners[tokens[at].text] && !inAmount || secondThoughts[tokens[at].text] || contrasts)
}

func (h *hearing[T]) add(tokens []token, unsafe bool) bool {
	clause := Clause[T]{Text: Text{h.source, tokens}}
	// "No reminder?" asks about something, and not for it.
	doubts := len(tokens) > 0 && negations[tokens[0].text] && h.asked(tokens)
	if !unsafe && !doubts && !givesReason(tokens) {
		clause.Meaning, clause.Understood = h.read(clause.Text)
	}
	h.corrected = h.corrected || holds(tokens, corrections) || len(tokens) == 1 && bareNo[tokens[0].text]
	if clause.Understood {
		clause.Corrects, h.corrected = h.corrected, false
	} else {
		h.retract(clause.Text)
	}
	h.clauses = append(h.clauses, clause)
	return clause.Understood
}

func (h *hearing[T]) asked(tokens []token) bool {
	return len(tokens) > 0 && strings.HasPrefix(h.source[tokens[len(tokens)-1].end:], "?")
}

// retract takes back the last point if this text turns it down: "Skip it? Not
// yet." "Skip it. No, wait." "A week, that is too long."
func (h *hearing[T]) retract(text Text) {
	at := len(h.clauses) - 1
	for at >= 0 && !h.clauses[at].Understood && h.clauses[at].Vague() {
		at--
	}
	if at < 0 || givesReason(text.tokens) {
		return
	}
	tokens, words := text.tokens, text.Words()
	turnsDown := holds(tokens, jokes) || holds(tokens, retractions) || slices.Contains(words, "too") && len(words) > 1 && len(words) <= 3 || slices.Equal(words, []string{"much"})
	if holds(tokens, negations) {
		turnsDown = turnsDown || h.asked(h.clauses[at].tokens) || len(tokens) == 1 ||
			len(words) == 1 && (holds(tokens, secondThoughts) && text.Idle() || holds(tokens, approvals))
	}
	if turnsDown {
		h.clauses[at].Understood = false
	}
}

func endsInNegation(tokens []token) bool {
	words := slices.DeleteFunc(Text{tokens: tokens}.Words(), func(w string) bool { return w == "ever" })
	return len(words) > 0 && (words[len(words)-1] == "not" || words[len(words)-1] == "never")
}

// withoutPoliteIf drops "if you can" and its like, and reports any real condition.
func withoutPoliteIf(tokens []token) (kept []token, conditional bool) {
	kept = slices.Clone(tokens)
	for i, t := range kept {
		if t.kind != word || !conditions[t.text] {
			continue
		}
		rest := kept[i+1:]
		if end := slices.IndexFunc(rest, func(t token) bool { return t.kind == pause }); end >= 0 {
			rest = rest[:end]
		}
		kept[i].filler = t.text == "if" && len(Text{tokens: rest}.Words()) == 0
		conditional = conditional || !kept[i].filler
	}
	return kept, conditional
}
