package reader

import (
	"slices"

	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

// This file cuts modifiers out of a clause's body: a condition, a reason, "but ask me first", "not 18".

// bodyMarkers lead to the text of a message.
var bodyMarkers = []string{
	"saying", "and say/tell/ask/let", "to say/tell/ask/let", "telling/asking", ", tell/say/ask", ":", "that says/reads", "which says",
}

// payloadAt is where the text of a message starts, or the clause's length. No modifier is looked for past it.
func (c *Clause) payloadAt() int {
	ts := c.body
	sends := slices.ContainsFunc(ts[:min(4, len(ts))], func(t *token) bool { return isSendVerb(t.Text) || t.is("know") && ts[0].is("let") })
	for i := range ts {
		if ts.match(i, "saying", "asking if/whether") > 0 || sends && i > 1 && (ts.match(i, bodyMarkers...) > 0 || ts[i].is("that i we")) {
			return i
		}
	}
	if ts.at(0).is("remember memorise memorize") && len(ts) > 1 {
		return 1
	}
	// In "tell Sam I am late", the text follows the name.
	if ts.at(0).is("tell ask") && !ts.at(1).is(users+" the if whether how what which when for first before") {
		return min(2, len(ts))
	}
	return len(ts)
}

func isSendVerb(word string) bool {
	return words.OneOf(word, "email e-mail mail message send write reply respond answer write-back draft text ping notify comment rsvp")
}

// cutCondition takes out "if …" or "unless …", at either end of the clause.
func (c *Clause) cutCondition(r *Reader) {
	const inquiries = "see check ask know find tell determine verify wondering work-out look confirm search"
	ts := c.body
	for i := range c.payloadAt() {
		n := ts.match(i, "only if/when", "if/unless", "provided that", "provided/providing/assuming", "as long as", "so long as")
		if n == 0 || ts.at(i-1).is("even") {
			continue
		}
		// "See if I am free" asks; it sets no condition.
		if before := ts[:i]; ts[i].is("if") && len(before) <= 5 && before.at(0).is(inquiries) && !before.has("first before") {
			continue
		}
		end, rest := len(ts), ts[:i]
		if i == 0 {
			end = r.conditionEnd(ts, n)
			rest = ts[end:]
		}
		if end > i+n {
			c.condition, c.body = ts[i+n:end], rest.trimmed()
			c.Condition, c.ConditionAt, c.Unless = c.condition.span().Of(c.Line), ts[i:end].span(), ts[i].is("unless")
		}
		return
	}
}

// conditionEnd is where a leading condition, whose own words start at an index, gives way to the order.
func (r *Reader) conditionEnd(ts tokens, from int) int {
	for i := from + 1; i < len(ts); i++ {
		if ts[i].isMark() || ts[i].is("then") || i > from+1 && r.isOrder(ts, i) {
			return i
		}
	}
	return len(ts)
}

// cutLeaveAlone reads "leave the gym alone", "leave the dinner out" and "keep it as it is" as refusals.
func (c *Clause) cutLeaveAlone() {
	ts := c.body
	at := ts.index("alone untouched unchanged as")
	if at > 0 && (ts[0].is("leave") || ts[0].is("keep") && ts.match(at, "as it is", "as is") > 0) {
		c.body, c.Negated = ts[1:at], true
	} else if len(ts) > 2 && ts[0].is("leave") && ts[len(ts)-1].is("out") && !c.Negated {
		c.body, c.Negated = ts[1:len(ts)-1], true
	}
}

// cutReason takes off "because …" and its like.
func (c *Clause) cutReason() {
	for i := range c.payloadAt() {
		n := c.body.match(i, "because/since", "as i/we/it/she/he/they/there", "so i/we/that/it/she/he/they/you", "due to", "in case")
		if n > 0 && (i > 0 || !c.body.anyValue()) {
			c.reason, c.body = c.body[i+1:].span().Of(c.Line), c.body[:i].trimmed()
			return
		}
	}
}

// draftOnly are the ways to say that a message is not to be sent.
var draftOnly = []string{
	"do not send it/this/yet/that", "without sending", "as a draft", "as draft", "save/keep/leave it as/in a/my/drafts", "just a draft", "draft only",
}

// unsentAt is where "but don't send it" starts, or -1.
func (ts tokens) unsentAt() int {
	for i := 2; i < len(ts); i++ {
		onlySave := ts.match(i, "save it") > 0 && ts[i-1].is("but only just")
		butNotSend := ts.match(i, "do not send") > 0 && ts[i-1].is("but")
		if onlySave || butNotSend || ts.match(i, draftOnly...) > 0 {
			for ts[i-1].isMark() || ts[i-1].is("but and only just") && i > 2 {
				i--
			}
			return i
		}
	}
	return -1
}

func (c *Clause) cutUnsent() {
	if at := c.body.unsentAt(); at > 0 && (isSendVerb(c.body[0].Text) || c.body[0].is("prepare compose")) {
		c.body, c.unsent = c.body[:at], true
	}
}

// cutAskFirst finds "but ask me first". At the start of a line, that is all that the line says.
func (c *Clause) cutAskFirst() {
	const joints = "but and after once only please just"
	ts := c.body
	for i, payload := 1, c.payloadAt(); i < len(ts); i++ {
		// In a message's text, only "but ask me first" is for the agent.
		if i >= payload && (!ts[i-1].is("but") || !ts[i:].has("me user")) {
			continue
		}
		if ts.match(i, "without asking/checking/confirming/confirmation/permission/approval", "until i/we/the/user/you") > 0 {
			if c.Negated { // "Do not book without asking" refuses nothing
				c.Negated, c.AskFirst = false, c.all.span()
			} else if ts[i].is("until") {
				continue
			}
			c.body = ts[:i]
			return
		}
		if (ts[i-1].isMark() || ts[i-1].is(joints)) && confirmation(ts, i) > 0 {
			for i > 0 && (ts[i-1].isMark() || ts[i-1].is(joints)) {
				i--
			}
			c.AskFirst, c.body = Span{ts[i].Start, len(c.Line)}, ts[:i]
			return
		}
	}
}

// approvalRequests may start a request for approval.
var approvalRequests = []string{
	"ask/asking", "check/checking/confirm/confirming/verify/clear with", "check/confirm/verify/clear/run it/this/that with/by/past",
	"confirm/confirming/check first/before", "get/getting/seek/request/await/need/require", "wait for",
	"the user confirms/agrees/approves", "i confirm/agree/approve/say", "user confirms/agrees/approves",
}

// confirmation returns where the words that ask for approval end, if they start at an index, or else 0.
func confirmation(ts tokens, i int) int {
	n := ts.match(i, approvalRequests...)
	if n == 0 {
		return 0
	}
	end := i + n
	for ts.at(end).is(users + " the my their for to a an") {
		end++
	}
	namesApproval := ts.at(end).is("confirm confirmation approval approve permission ok okay go-ahead consent sign-off")
	// "Ask me first" is complete, but "get" must say what is to be got.
	needsObject := ts[i].is("get getting seek request await need require wait")
	endsHere := end >= len(ts) || ts[end].is("first before beforehand so") || ts[end].isMark() || ts[end-1].is("first before")
	if namesApproval || !needsObject && endsHere {
		return end
	}
	return 0
}

// cutRejected takes "not 18" out of "19, not 18".
func (c *Clause) cutRejected() {
	ts := c.body
	for i := 1; i < c.payloadAt(); i++ {
		if !ts[i].is("instead-of") && (!ts[i].is("not") || ts[i-1].is(auxiliaries+" i we need or")) {
			continue
		}
		end := i + 1
		for end < len(ts) && !ts[end].isMark() && !ts[end].is("but please") {
			end++
		}
		for _, t := range ts[i+1 : end] {
			if t.isValue() {
				c.Rejected = append(c.Rejected, t.Value)
			} else if t.content() {
				c.Rejected = append(c.Rejected, values.Value{Kind: values.Text, Text: t.typed})
			}
		}
		if len(c.Rejected) > 0 {
			c.body, c.Corrects = slices.Concat(ts[:i], ts[end:]).trimmed(), true
		}
		return
	}
}
