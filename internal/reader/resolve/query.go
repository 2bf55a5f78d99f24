package resolve

import (
	"cmp"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/lists"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/reader/seen"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

// Questions reports whether a goal stays on the pad after its call, until the user has been told the answer.
func (v *View) Questions(goal string) bool {
	switch form := v.Read(goal).Form; {
	case v.skills.Exact(goal) != nil:
		return false
	case form >= reader.Query:
		return form == reader.Query || form == reader.Report
	}
	_, written := v.past().goals[goal]
	drawn := written && len(v.Plan) == 0 // from the request
	if !drawn && !v.Personal(goal) || v.skills.Phrased(goal) != "" || v.LooksUp(goal) {
		return false
	}
	// "Look up Aisha's booking", with nothing to use the result, asks to be told it.
	mayUseResult := func(other string) bool {
		if other == goal || strings.HasPrefix(other, PendingPrefix) || v.LooksUp(other) {
			return false
		}
		return v.outline(other).action != nil && !slices.Contains(v.Plan, other)
	}
	return v.onlyReads(goal) && !slices.ContainsFunc(v.goals(), mayUseResult)
}

// onlyReads is true for an order to find or get something, unless it stands in for a goal of the plan.
func (v *View) onlyReads(goal string) bool {
	fit := v.choose(goal).sure
	if fit == nil {
		return v.Read(goal).Seeks() && !v.nearly(goal)
	}
	fetches := !fit.Writes && !fit.Absent && fit.Effect != vocab.Answers && fit.WithRole(vocab.Result) == nil
	return fetches && !v.expected(fit.Tool) && len(fit.Each) == 0
}

// nearly is true for a search that is plain but for words that it cannot place.
func (v *View) nearly(goal string) bool {
	all := v.choose(goal).candidates
	return len(all) > 0 && all[0].Plausible && !all[0].Absent && all[0].Thing >= vocab.Thing && all[0].Blocked && all[0].Report != ""
}

// query answers a question from results, after a call if need be. It never writes.
func (v *View) query(m *Meaning) {
	reading, c := m.Reading, v.choose(m.Line)
	if asksAboutWrite(reading) && (c.sure == nil || c.sure.Verb == 0) {
		m.Kind, m.Text = Tells, "That reads as a question, so I have changed nothing. If you want it done, say so."
		return
	}
	// In the place of the plan's report, a question is about all that the plan did.
	if c.sure == nil && slices.ContainsFunc(v.gone(), v.Reports) {
		if v.blocked(m.Line) {
			m.Kind, m.Text = Waits, "the goals above it"
			return
		}
		if untold := v.untold(); len(untold) > 0 {
			v.tell(m, reading.Pick, untold...)
			return
		}
	}
	if aboutItself(reading) && (c.sure == nil || len(c.sure.Args) == 0 || c.sure.Absent) && v.retell(m, nil) {
		return
	}
	if reading.Has("got have") && len(v.subjectOf(reading))+len(reading.Values()) == 0 && reading.Pick.By == "" && v.lists(m) {
		return
	}
	if fit := c.sure; fit != nil && !fit.Absent && fit.WithRole(vocab.Result) == nil && v.answerBy(m, fit) {
		return
	}
	// No action gave the answer, so it starts afresh from the question's words.
	asked := *m
	*m = Meaning{Line: m.Line, Reading: reading}
	switch named := v.subjectOf(reading); {
	case v.recall(m, named), v.enquire(m, named), len(named) > 0 && v.retell(m, named):
	case asked.Kind != Unsure:
		*m = asked
	case v.lists(m):
	case c.sure != nil && c.sure.Absent && c.sure.Thing >= vocab.Thing:
		m.Kind, m.Text = NoWay, "No tool here can "+c.sure.Does+"."
	case len(named) > 0:
		m.Kind, m.Text = NoWay, "I found nothing that answers "+quote(m.Line)+"."
	default:
		v.retell(m, nil)
	}
}

// asksAboutWrite is true for "should I cancel it?", but not for "did you cancel it?".
func asksAboutWrite(reading *reader.Reading) bool {
	isWrite := func(f *reader.Fit) bool { return f.Writes && f.Plausible && f.Verb > vocab.WeakVerb && !f.Absent }
	return reading.Form == reader.Query && slices.ContainsFunc(reading.Fits, isWrite) && !reading.Has("did have has")
}

// answerBy reports whether an action gives the answer, or is on the way to it. It is false if that found nothing.
func (v *View) answerBy(m *Meaning, fit *reader.Fit) bool {
	v.act(m, fit)
	if m.Kind == Asks {
		// To ask back is worth it only if a search for the question's words would do no better.
		fewOptions := m.options != nil && len(m.options) <= mostChoices
		return m.Problem != "" || fewOptions || len(v.subjectOf(m.Reading)) == 0
	}
	if m.Kind != Calls {
		return true
	}
	p := v.past()
	made := p.latest(func(c *seen.Call) bool { return c.Tool == fit.Tool && value.Same(c.Args, m.Args) })
	if made == nil || !p.current(made) {
		return true
	}
	pick := v.Selection(m.Line)
	if made.Goal != m.Line {
		own := v.Fragment(m.Line, fit.Action).Pick("")
		own.Soft, pick = pick.Soft, own
	} else {
		pick = reader.Selection{Soft: pick.Soft}
	}
	pick.Soft = slices.DeleteFunc(slices.Clone(pick.Soft), fit.Names)
	v.tell(m, pick, made)
	if asksWhere(m.Reading) && made.Collection() == "events" && !slices.ContainsFunc(made.Records(), hasLocation) {
		return false
	}
	// Free text that found nothing may have been put to the wrong tool, or have had a word too many.
	guessed := slices.ContainsFunc(fit.Params, func(q *vocab.Param) bool {
		return fit.Given(q.Name) != nil && takesFreeText(q) && !fit.Given(q.Name).Value.Quoted
	})
	return !made.Empty() || !guessed && (fit.BuiltIn() || fit.Thing >= vocab.Thing || !m.Reading.Has("who"))
}

func takesFreeText(q *vocab.Param) bool {
	return !q.Typed() && q.Role != vocab.City && q.Role != vocab.Record
}

func hasLocation(r seen.Record) bool { return r.Fields["location"] != nil }

// aboutItself is true for a question about what the agent has done.
func aboutItself(reading *reader.Reading) bool {
	return reading.Has("you") && reading.Has("did done found have just") && !reading.Has("got") || reading.Has("happened")
}

func asksWhere(reading *reader.Reading) bool { return reading.Has("where venue location restaurant") }

// subjectOf lists the words that say what a question is about.
func (v *View) subjectOf(reading *reader.Reading) []string {
	named := slices.DeleteFunc(slices.Concat(v.Selection(reading.Line).Soft, v.Selection(reading.Line).Words), func(word string) bool {
		return vocab.OfQuestions(word) || word == reading.Verb() || word == "email" || vocab.Negates(word)
	})
	if len(named) <= 1 && reading.Has("it that") && len(reading.Values()) == 0 {
		if meant := v.meantByIt(reading); len(meant) > 0 {
			named = meant
		}
	}
	for _, given := range reading.Values() {
		if given.Kind == values.ID || given.Kind == values.Text {
			named = append(named, words.In(given.Text)...)
		}
	}
	return named
}

// meantByIt gives the words that a question's "it" stands for, from the rest of its message.
func (v *View) meantByIt(reading *reader.Reading) []string {
	if remark := reading.Background(); len(remark) > 0 {
		return remark
	}
	said := v.past().said
	if len(said) == 0 || !strings.Contains(said[0].Text, reading.Line) {
		return nil
	}
	// "Don't cancel the budget meeting. Where is it?"
	if parts := v.parts(said[0].Text); len(parts) > 1 {
		if first := v.Read(parts[0]); first.Form == reader.Withdraw {
			return lists.Without(reader.ContentWords(first.Line), []string{first.Verb(), "don", "t", "dont", "not"})
		}
	}
	return nil
}

// recall answers from records that the agent has seen.
func (v *View) recall(m *Meaning, named []string) bool {
	for _, c := range v.past().calls {
		ownLookUp := v.LooksUp(c.Goal) && v.past().goals[c.Goal].From == goalPlace(m.Line)
		if c.Collection() != "" && !ownLookUp && (c.Action.Writes || v.past().current(c)) && v.recallFrom(c, m, named) {
			return true
		}
	}
	return false
}

// recallFrom answers from one call's records, if they have the answer.
func (v *View) recallFrom(c *seen.Call, m *Meaning, named []string) bool {
	all, pick := v.shown(c), m.Reading.Pick
	if len(all) == 0 {
		return false
	}
	// The words for this kind of thing, and for its fields, need not be among its values.
	own := slices.DeleteFunc(slices.Clone(named), func(word string) bool {
		inName := func(field string) bool { return seen.HasWord(words.OfName(field), word) }
		return c.Action.Nouns[words.Stem(word)] > 0 || slices.ContainsFunc(value.Keys(all[0].Fields), inName)
	})
	pick.Soft, pick.Words = own, nil
	matches := seen.Keep(all, func(r seen.Record) bool { return seen.HasAll(seen.WordsIn(r.Whole()), own) })
	// A price or a superlative is what is asked about, whatever else is said.
	byPrice := pick.By == "price" || slices.ContainsFunc(pick.Tests, func(t reader.Test) bool { return t.Value.Kind == values.Number })
	if len(matches) == 0 && byPrice && isList(c) && seen.Rank(all[0], "price") != "" && !slices.ContainsFunc(own, vocab.IsCity) {
		matches = all
	}
	singles := singlesOut(pick)
	switch {
	case len(matches) == 0:
	case asksWhere(m.Reading) && c.Collection() == "events" && !hasLocation(matches[0]):
	case len(named) == 0 && !singles && len(m.Reading.Values()) > 0: // it has only a value, which was not matched
	case singles && pick.Nth == 0 && c.Action.WithRole(vocab.Result) != nil: // the list was cut down from a fuller one
	case singles && !isList(c) && len(own) == 0: // "the cheapest" needs a list
	case len(own) > 0 && c.Collection() == "emails" && isList(c): // a list does not show an email's text
	case len(own) > 0 && c.Action.Writes && !creates(c.Action):
		m.Kind, m.Text = Tells, v.line(matches[0])+"."
		return true
	default:
		v.tell(m, pick, c)
		return true
	}
	return false
}

// singlesOut is true for "the cheapest", "the second" and "under 100".
func singlesOut(s reader.Selection) bool { return s.By != "" || s.Nth > 0 || len(s.Tests) > 0 }

// An account that is given again has at most this many calls, each within so many cycles of the next.
const mostRetold, mostCyclesApart = 3, 3

// retell gives the account of the latest task again, if it has all of some words.
func (v *View) retell(m *Meaning, named []string) bool {
	p := v.past()
	calls := v.untold()
	if len(calls) == 0 {
		for _, c := range p.calls {
			worthTelling := c.Error == nil && c.Goal != "" && (c.Told || c.Action.Writes && !stores(c.Action))
			near := len(calls) == 0 || c.Cycle >= calls[0].Cycle-mostCyclesApart
			if worthTelling && near && len(calls) < mostRetold {
				calls = slices.Insert(calls, 0, c)
			}
		}
	}
	if latest := p.latest(func(c *seen.Call) bool { return c.Goal != "" }); len(calls) == 0 && latest != nil {
		calls = append(calls, latest)
	}
	told := Meaning{Line: m.Line, Reading: m.Reading}
	v.tell(&told, reader.Selection{}, calls...)
	if !seen.HasAll(words.In(told.Text), named) {
		return false
	}
	// The closing report is still to come.
	told.Text, told.Origins = cmp.Or(told.Text, "I have done nothing yet."), nil
	*m = told
	return true
}

// answerNote is the note for the answer to a question that is about no parameter.
const answerNote = "answer"

// askFor turns "ask the user how early they want the reminder" into a question, whose answer becomes a note.
func (v *View) askFor(m *Meaning) {
	m.Kind, m.Text, m.Note = Asks, m.Reading.AsQuestion(), answerNote
	best := 0
	for _, goal := range v.goals() {
		a := v.outline(goal).action
		if a == nil {
			continue
		}
		for _, q := range a.Params {
			named := len(slices.DeleteFunc(m.Reading.Stems(), func(word string) bool { return !q.Names[words.Stem(word)] }))
			if q.Type == agentcore.TypeDate && m.Reading.Has("when") || q.Role == vocab.Place && m.Reading.Has("where") {
				named++
			}
			if named > best || named == best && named > 0 && a.Writes && q.Role == vocab.Lead {
				best, m.param, m.Note, m.Fit = named, q, noteKey(q), &reader.Fit{Action: a, Clause: m.Reading.Clause}
			}
		}
	}
	if m.param != nil && m.param.Question != "" && !strings.ContainsAny(m.Line, `"“`) {
		m.Text = m.param.Question
	}
	// A note that a result wrote is what the user is being asked to confirm.
	if text, noted := v.Pad.Note(m.Note); noted && (v.past().notes[m.Note].Value != text || v.UserSet(m.Note)) && m.Note != answerNote {
		m.Kind, m.Text = Settled, "The note "+m.Note+" = "+text+" answers "+quote(m.Line)
		m.Origins = []agentcore.Origin{{Into: goalPlace(m.Line), From: notePlace(m.Note), Value: text}}
	}
}
