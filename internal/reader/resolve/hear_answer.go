package resolve

import (
	"cmp"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/reader/seen"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

// takesWhole is true if the question was for free text, which may have any number of sentences.
func (h *hearing) takesWhole(message string) bool {
	if q := h.question.param; q == nil || q.Role != vocab.Body {
		return false
	}
	whole := h.Read(message)
	switch h.Read(h.parts(message)[0]).Form {
	case reader.Help, reader.Abandon, reader.Pause:
		return false
	case reader.Query:
		if whole.Opens("what why") && aboutItself(whole) {
			return false
		}
	case reader.Withdraw:
		if len(h.withdrawn(whole)) > 0 {
			return false
		}
	}
	return !h.declines(message)
}

// affirms is true for a yes, to a question of yes or no, that the rest of the message does nothing to qualify.
func (h *hearing) affirms(message string) bool {
	said := words.In(message)
	opensWithYes := len(said) > 1 && words.OneOf(said[0], "yes yeah yep yup sure ya yea")
	return h.closed() && opensWithYes && !slices.ContainsFunc(said, qualifiesYes) && len(values.In(message)) == 0
}

// qualifiesYes is true for a word after which a yes may not be a plain one.
func qualifiesYes(word string) bool {
	// "Don't" comes as "don" and "t", or is typed as "dont".
	contracted := words.OneOf(word, "t dont doesnt didnt cant wont isnt arent wasnt hasnt havent shouldnt wouldnt couldnt mustnt")
	hedges := words.OneOf(word, "but if unless only instead actually wait and then first")
	return vocab.Negates(word) || contracted || hedges || vocab.Removes(words.Stem(word))
}

// soleAnswer is the one email address in a message, if that is what the agent asked for and nothing denies it.
func (h *hearing) soleAnswer(message string) string {
	q := h.question.param
	wantsEmail := strings.Contains(h.question.Note, "email") || q != nil && q.Type == agentcore.TypeEmail
	if !wantsEmail {
		return ""
	}
	given := slices.DeleteFunc(values.In(message), func(v values.Value) bool { return v.Kind != values.Email })
	if len(given) != 1 || denies(message) {
		return ""
	}
	return given[0].Text
}

// otherWay gives the goal for "no, but the receipt says ORD-5107", where the question
// was for something else and only reads hang on it. It is "" otherwise.
func (h *hearing) otherWay(message string) string {
	given, reading := values.In(message), h.Read(message)
	if h.outline(h.question.Line).form != reader.Ask || len(given) != 1 || given[0].Kind != values.ID {
		return ""
	}
	ordersWrite := reading.Form == reader.Order && reading.MayWrite()
	if ordersWrite || h.coming("", callsWrite) || strings.HasSuffix(h.question.Note, "_id") {
		return ""
	}
	for _, a := range h.Actions() {
		q := a.WithRole(vocab.Record)
		if !a.Absent && a.Effect == vocab.Gets && q != nil && q.Required && vocab.Prefixed(given[0].Text, q.Of) {
			return h.Reader.Goal(a, map[string]values.Value{q.Name: given[0]})
		}
	}
	return ""
}

// refuses is true for a no, to a question of yes or no, that goes on to give only its reason.
func (h *hearing) refuses(message string) bool {
	said := words.In(message)
	opensWithNo := len(said) > 1 && words.OneOf(said[0], "no nah nope na")
	if !h.closed() || h.question.Line == Waiting || !opensWithNo || len(values.In(message)) > 0 {
		return false
	}
	return !slices.ContainsFunc(h.Clauses(message), func(clause string) bool {
		reading := h.Read(clause)
		return reading.Form == reader.Order || reading.Form == reader.Courtesy && reading.Has("ok")
	})
}

// closed reports whether the agent's question is one of yes or no.
func (h *hearing) closed() bool {
	return h.question.Confirms || strings.HasPrefix(lastSentence(h.question.Text), "Shall")
}

// answer takes a part as the answer to the agent's question, if it can be one.
func (h *hearing) answer(part string) bool {
	m, reading := h.question, h.Read(part)
	if m.param == nil && m.Note != "" {
		m.param, m.Fit = h.readerOf(m.Note)
	}
	identifier := slices.ContainsFunc(reading.Values(), func(v values.Value) bool { return v.Kind == values.ID || v.Kind == values.Email })
	// "Four days?" gives a value, though it is put as a question.
	suggests := reading.Form == reader.Query && len(reading.Values()) > 0 && !reading.Has(whWords)
	switch {
	case m.Kind == Unsure:
		return h.chooses(part)
	case m.Confirms:
		return h.confirms(part)
	case m.options != nil && h.picksOption(part):
		return true
	case h.declines(part) && m.param != nil && !m.param.Required:
		target := h.meaning(h.goalOf(m))
		return h.change(target, map[string]*reader.Arg{m.param.Name: {Off: true}})
	case h.declines(part):
		h.leave(append(h.hangsOn(m), m.Line, h.goalOf(m))...)
		return true
	case m.param == nil:
		return h.answersFreely(part)
	case m.options != nil && reading.Form == reader.Statement && !identifier:
		return false
	case h.takesWhole(part):
		return h.change(m, map[string]*reader.Arg{m.param.Name: {Value: verbatim(saidText(part))}})
	case reading.Form == reader.Yes && m.options == nil:
		h.resume()
		return true
	case reading.Form > reader.Order && !suggests:
		return false
	}
	return h.answersParam(part)
}

// verbatim is a text that is to be used just as it is, as if it were in quotes.
func verbatim(text string) values.Value {
	return values.Value{Kind: values.Text, Text: text, Quoted: true}
}

// An answer in which the reader finds no value is itself the value, if it has at most this many words.
const mostAnswerWords = 8

// answersParam takes a part as the value of the parameter that the agent asked for.
func (h *hearing) answersParam(part string) bool {
	m, reading := h.question, h.Read(part)
	q, target := m.param, h.meaning(h.goalOf(m))
	if target.Fit == nil {
		target = m
	}
	fit := h.Answer(part, m.Fit.Action, q)
	args := h.answers(fit, q)
	if m.Fit.Param(q.Name) != q && h.outline(m.Line).form != reader.Ask {
		return h.answersSearch(part)
	}
	if len(args) == 0 {
		states := reading.Form == reader.Statement
		plainWords := states && !reading.Remarks() && len(reading.Values()) == 0
		freeText := !q.Typed() && q.Role != vocab.Record
		switch {
		case q.Role == vocab.Record && states && len(fit.Left) == 0 && fit.Pick(q.Name).Text != "":
			return h.describes(m, q, fit.Pick(q.Name).Text)
		case freeText && (plainWords || q.Role == vocab.Task) && len(reading.Words()) <= mostAnswerWords:
			args = map[string]*reader.Arg{q.Name: {Value: values.Value{Kind: values.Text, Text: strings.TrimRight(part, ".! ")}}}
		case !m.Fit.BuiltIn() || q.Role == vocab.Recipient:
			return h.answersSearch(part)
		default:
			return false
		}
	}
	// The scripted user's answer is only a note, which a person's own goal outranks.
	own := target.Fit.Args[q.Name]
	outranked := h.scripted() && h.Personal(target.Line) && own != nil && (own.Off || target.Fit.Given(q.Name) != nil)
	readsNote := m.Note == q.Name || slices.Contains(q.Notes, m.Note)
	if m.Line != target.Line && args[q.Name] != nil && (outranked || !readsNote) {
		h.setNote(m.Note, args[q.Name].Value.Text)
		return true
	}
	return h.change(target, args)
}

func (h *hearing) scripted() bool {
	return slices.ContainsFunc(h.Messages, func(m agentcore.Message) bool { return m.Text == h.from.Name && m.Scripted > 0 })
}

// answers gives the values in a reply to a question about a parameter.
// One value of the kind that was asked for is the answer, whatever is said around it.
func (v *View) answers(fit *reader.Fit, q *vocab.Param) map[string]*reader.Arg {
	args, given, reading := v.changes(fit, q), fit.Given(q.Name), v.Read(fit.Clause.Line)
	if q.IsPerson() && len(args) == 0 && reading.OnlyIntroduces() {
		return map[string]*reader.Arg{q.Name: {Value: values.Value{Kind: values.Text, Text: reading.Speaker()}}}
	}
	if len(args) > 0 || given == nil || !q.Typed() || len(reading.Values()) != 1 || fit.Blocked || reading.Remarks() {
		return args
	}
	if reading.Form == reader.Order && v.choose(reading.Line).sure != nil {
		return nil
	}
	return map[string]*reader.Arg{q.Name: given}
}

// hangsOn lists the writes below a goal that only asks: a "no" to it is a no to them.
func (h *hearing) hangsOn(m *Meaning) []string {
	at := slices.Index(h.goals(), m.Line)
	return slices.DeleteFunc(slices.Clone(h.goals()[at+1:]), func(goal string) bool {
		a := h.outline(goal).action
		return h.outline(m.Line).form != reader.Ask || a == nil || !a.Writes
	})
}

// saidText takes "tell her" off the text of a message.
func saidText(text string) string {
	leads := []string{
		"just ", "say that ", "say ", "saying ", "tell him that ", "tell her that ", "tell them that ",
		"tell him ", "tell her ", "tell them ", "that ",
	}
	for _, lead := range leads {
		if len(text) > len(lead) && strings.EqualFold(text[:len(lead)], lead) {
			text = text[len(lead):]
		}
	}
	return strings.Trim(text, `"“” `)
}

// answersSearch takes the answer to a question that a look-up raised, by adding it to the goal's own words.
func (h *hearing) answersSearch(part string) bool {
	m := h.question
	if h.Read(part).Form != reader.Statement {
		return false
	}
	if h.informs(part) || identifies(m.param) && len(h.Read(part).Stems()) <= 2 {
		h.setNote(noteKey(m.param), cmp.Or(h.Read(part).Speaker(), strings.TrimRight(part, ".! ")))
		return true
	}
	for _, joined := range []string{m.Line + " " + part, m.Line + " " + reader.Phrase(m.param, valueOf(m.param, part))} {
		next := h.Goal(joined)
		asksAgain := next.Kind == Asks && (next.Text == m.Text || next.param == m.param)
		if next.Fit != nil && next.Fit.Tool == m.Fit.Tool && !asksAgain {
			h.reword(m.Line, joined)
			return true
		}
	}
	return false
}

// readerOf finds the parameter that a note is for, among the goals on the pad.
func (v *View) readerOf(key string) (*vocab.Param, *reader.Fit) {
	for _, goal := range slices.Backward(v.goals()) {
		o := v.outline(goal)
		if o.action == nil {
			continue
		}
		for _, q := range o.action.Params {
			if strings.EqualFold(q.Name, key) || slices.Contains(q.Notes, key) || o.exact != nil && o.exact.Notes[q.Name] == key {
				return q, &reader.Fit{Action: o.action, Clause: v.Read("").Clause}
			}
		}
	}
	return nil, nil
}

// goalOf is the goal that a question's answer is for: the question's own, unless that only asks.
func (h *hearing) goalOf(m *Meaning) string {
	if h.outline(m.Line).form == reader.Ask && m.Fit != nil {
		for _, goal := range h.goals() {
			if a := h.outline(goal).action; a != nil && a.Tool == m.Fit.Tool {
				return goal
			}
		}
	}
	return m.Line
}

// answersFreely notes the answer to a question that no parameter is known to need.
func (h *hearing) answersFreely(part string) bool {
	m, reading := h.question, h.Read(part)
	text := strings.TrimRight(part, ".! ")
	switch found := reading.Values(); {
	case m.Note == "":
		return false
	case reading.Form == reader.Yes || reading.Form == reader.Order && h.agrees(part):
		text = "yes"
	case reading.Form == reader.Order && len(found) == 1 && h.choose(part).sure == nil:
		// An order that asks for no action only gives its value.
		text = found[0].Text
	case reading.Form != reader.Statement, reading.Remarks() && len(found) == 0:
		return false
	case len(found) == 1:
		text = found[0].Text
	case strings.HasPrefix(lastSentence(m.Text), "Shall") || strings.HasPrefix(lastSentence(m.Text), "Should") || strings.Contains(m.Note, "email"):
		return false
	}
	h.setNote(m.Note, text)
	if h.outline(m.Line).exact == nil {
		h.drop(m.Line)
	}
	return true
}

func lastSentence(text string) string {
	return strings.TrimSpace(text[strings.LastIndex(text, ". ")+1:])
}

// agrees is true for "book it", where that is what a goal on the pad would do.
func (h *hearing) agrees(part string) bool {
	return slices.ContainsFunc(h.goals(), func(goal string) bool { return h.repeats(part, goal) })
}

// repeats reports whether a part names a goal's action, and says nothing that the goal does not.
func (h *hearing) repeats(part, goal string) bool {
	a := h.outline(goal).action
	if a == nil {
		return false
	}
	fit := h.Fragment(part, a)
	left, _ := h.leftOver(part, fit)
	namesIt := fit.Verb > 0 || fit.Clause.Verb() == "do" && fit.Thing >= vocab.Thing
	if !namesIt || len(left) > 0 || len(h.changes(fit, nil)) > 0 || fit.Clause.Negated {
		return false
	}
	if title := fit.Given("title"); title != nil && !h.refers(title.Value.Text) {
		return false
	}
	return !slices.ContainsFunc(a.Params, func(q *vocab.Param) bool {
		pick := fit.Pick(q.Name)
		picksAnother := !seen.HasAll(words.In(goal), pick.Words) || len(pick.Tests) > 0 || pick.By != ""
		return picksAnother || q.Role != vocab.Title && fit.Given(q.Name) != nil
	})
}

// confirms takes a yes or a no to "Shall I …?". A yes removes the words that made the agent ask.
func (h *hearing) confirms(part string) bool {
	m, reading := h.question, h.Read(part)
	waits := m.Reading.Form == reader.Wait || m.Reading.Form == reader.Pause
	switch {
	case h.declines(part) && m.Line != Waiting:
		h.leave(m.Line)
		return true
	case reading.Form != reader.Yes && (reading.Form != reader.Order || !h.agrees(part)):
		return false
	}
	h.approve(m)
	switch {
	case waits:
		h.drop(m.Line)
	case m.guide != "":
		h.drop(m.guide)
		if at := slices.Index(h.Pad.Notes, m.guide); at >= 0 {
			h.Pad.Notes = slices.Delete(slices.Clone(h.Pad.Notes), at, at+1)
			h.changed("removes the note " + quote(m.guide))
		}
	case m.Reading.AskFirst != (reader.Span{}):
		h.reword(m.Line, strings.TrimRight(m.Reading.AskFirst.Replace(m.Line, ""), ", "))
	default:
		unconditional := strings.Trim(m.Reading.ConditionAt.Replace(m.Line, ""), ", ")
		h.reword(m.Line, prose.Capital(strings.TrimPrefix(unconditional, "then ")))
	}
	return true
}

// chooses takes "yes", or "the second", among the readings of a goal.
func (h *hearing) chooses(part string) bool {
	m, reading := h.question, h.Read(part)
	nth := nthIn(h.Selection(part), reading)
	if reading.Form == reader.Yes && len(m.Choices) == 1 {
		nth = 1
	}
	switch {
	case h.declines(part):
		h.leave(m.Line)
	case nth > 0 && nth <= len(m.Choices):
		h.reword(m.Line, m.Choices[nth-1])
	default:
		return false
	}
	return true
}

// nthIn gives the place in a list that "2", "2nd" or "the second one" names, or 0.
func nthIn(s reader.Selection, reading *reader.Reading) int {
	if found := reading.Values(); len(found) == 1 && len(reading.Words()) == 0 && found[0].Kind == values.Number {
		if n := found[0].Number; n <= mostOptions && n == float64(int(n)) {
			return int(n)
		}
	}
	if nth, is := words.Ordinal(strings.ToLower(strings.Trim(reading.Line, ".! "))); is && nth <= mostOptions {
		return nth
	}
	return s.Nth
}

// picksOption takes "the one on Thursday", among the records that the agent offered.
func (h *hearing) picksOption(part string) bool {
	m, reading := h.question, h.Read(part)
	if reading.Form > reader.Order && reading.Form != reader.Yes {
		return false
	}
	if reading.Form == reader.Order && h.Fragment(part, m.Fit.Action).Verb == 0 && !reading.Has("go use take try make pick choose") {
		return false
	}
	options, s := h.optionsMeant(part)
	saysWhich := !s.Empty() || s.All || reading.Form == reader.Yes || len(reading.Rejected) > 0
	if !saysWhich || len(options) == 0 || len(options) > 1 && !s.All {
		return false
	}
	var goals []string
	for _, r := range options {
		goals = append(goals, h.pinned(m, m.param, r))
	}
	h.reword(m.Line, goals[0])
	if at := slices.Index(h.Pad.Goals, goals[0]); at >= 0 {
		h.Pad = h.Pad.ReplaceGoal(at, goals...)
	}
	return true
}

// optionsMeant gives the offered records that fit a part, and the selection that it was read as.
func (h *hearing) optionsMeant(part string) ([]seen.Record, reader.Selection) {
	m, reading := h.question, h.Read(part)
	s, options := h.Selection(part), m.options
	s.Nth = nthIn(s, reading)
	if s.Nth > 0 {
		s.Tests = nil
	}
	onlyNamesKind := func(word string) bool {
		return m.Fit.Names(word) && !seen.HasWord(seen.WordsIn(options[0].Fields), word)
	}
	s.Words, s.Soft = slices.DeleteFunc(slices.Concat(s.Words, s.Soft), onlyNamesKind), nil
	if some := seen.Closest(options, s.Words); len(some) > 0 {
		options, s.Soft, s.Words = some, s.Words, nil
	}
	for _, given := range reading.Values() {
		if clock, isClock := given.AsClock(); isClock && s.Nth == 0 && len(s.Tests) == 0 {
			s.Tests = append(s.Tests, reader.Test{Value: clock})
		}
	}
	if reading.Form != reader.Yes {
		options = h.selector().Nearest(h.selector().Selected(options, s), s)
	}
	for _, given := range reading.Rejected {
		options = seen.Keep(options, func(r seen.Record) bool {
			fits := len(h.selector().Selected([]seen.Record{r}, h.Selection("the "+given.Text))) > 0
			return !fits || given.Kind == values.Text && !seen.HasAll(seen.WordsIn(r.Fields), words.In(given.Text))
		})
	}
	return options, s
}

// describes puts other words for a record in the place of those that found none.
func (h *hearing) describes(m *Meaning, q *vocab.Param, text string) bool {
	goal := m.Line + " " + text
	if at := m.Fit.Pick(q.Name).At; at != (reader.Span{}) {
		goal = at.Replace(m.Line, text)
	}
	if fit := h.choose(goal).sure; fit == nil || fit.Tool != m.Fit.Tool {
		return false
	}
	h.reword(m.Line, goal)
	return true
}

// pinned words a goal so that it names one record and no other.
func (v *View) pinned(m *Meaning, q *vocab.Param, r seen.Record) string {
	key, _ := r.Key(q)
	own := cmp.Or(m.Fit.Param(q.Name), q)
	return v.reworded(m, map[string]*reader.Arg{own.Name: {Value: valueOf(own, key)}})
}
