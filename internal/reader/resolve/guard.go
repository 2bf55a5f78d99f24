package resolve

import (
	"math"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/lists"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/reader/seen"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/dates"
	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

// Vet reads the everyday values in a call that one of the scenario's own skills has filled, and holds it to the pad's other lines.
func (v *View) Vet(made agentcore.Call, origins []agentcore.Origin) *Meaning {
	m := &Meaning{Kind: Calls, Line: made.Goal, Reading: v.Read(""), Args: made.Args, Origins: origins}
	if m.Fit = v.asking(made.Tool, nil); m.Fit == nil {
		return m
	}
	if a := actionWith(v, made.Tool, made.Args); a != nil {
		m.Fit.Action = a
	}
	f := v.filling(m, 0)
	for name, arg := range made.Args {
		m.Args[name] = arg
	}
	for _, q := range m.Fit.Params {
		switch {
		case f.omitted(q):
		case m.Args[q.Name] == nil && f.fromInstruction(q):
		default:
			f.tidy(q)
		}
	}
	f.conclude()
	v.guard(m)
	return m
}

// guard drops a goal that another line withdraws, and holds back a write that is to wait for a condition or for the user.
func (v *View) guard(m *Meaning) {
	if v.ban(m); m.Kind != Dropped {
		v.heedPad(m)
		v.holdForInstructions(m)
	}
}

func (v *View) heedPad(m *Meaning) {
	hints := v.hints()
	for _, hint := range hints {
		for _, part := range v.parts(hint.Name) {
			if v.rulesOut(v.Read(part), m) {
				m.Kind, m.Text = Dropped, "I did not "+m.Fit.Does+", as the pad says "+quote(hint.Name)+"."
				m.Origins, m.Moot = []agentcore.Origin{{Into: goalPlace(m.Line), From: hint}}, saysDone(v.Read(part))
				return
			}
		}
	}
	if m.Kind != Calls || !m.Fit.Writes && m.Reading.Condition == "" || stores(m.Fit.Action) {
		return
	}
	c := m.Reading.Clause
	asksFirst := c.AskFirst != reader.Span{}
	switch {
	case asksFirst && c.ConditionAt.Start > c.AskFirst.Start:
		// "But ask first if there is a clash".
		if holds, _, known := v.holds(m, c.Condition); m.Kind == Calls && (holds != c.Unless || !known) {
			v.confirm(m, "", "")
		}
	case c.Condition != "" && !v.allows(m, c, c.Unless):
		return
	case asksFirst:
		v.confirm(m, "", "")
	}
	for _, hint := range hints {
		if m.Kind == Calls {
			v.holdBack(m, hint)
		}
	}
}

// rulesOut reports whether a line says outright that a goal is not to be done.
func (v *View) rulesOut(reading *reader.Reading, m *Meaning) bool {
	switch reading.Form {
	case reader.Abandon:
		return m.Fit.Writes
	case reader.Withdraw:
		// The "not Paris" of "Rome, not Paris" is about a value.
		aboutValue := reading.Opens("not") && reading.Verb() == "" && !m.Fit.Writes
		return reading.Condition == "" && !aboutValue && slices.Contains(v.withdrawn(reading), m.Line)
	}
	return v.needless(reading, m)
}

// holdBack stops a call if another line on the pad sets a condition for it, casts doubt on it, or says to ask first.
func (v *View) holdBack(m *Meaning, hint agentcore.Place) {
	reading, isNote := v.Read(hint.Name), hint.Kind == agentcore.PlaceNote
	switch {
	case reading.Form == reader.Withdraw && reading.Condition != "" && slices.Contains(v.withdrawn(reading), m.Line):
		if !v.allows(m, reading.Clause, !reading.Unless) {
			m.guide = hint.Name
		}
	case isNote && v.mayMeanToChange(m, hint.Name):
		v.confirm(m, "The note "+quote(hint.Name)+" may be meant to change this.", hint.Name)
	case reading.Form == reader.Confirm, isNote && (reading.Form == reader.Wait || reading.Form == reader.Pause):
		if holds, _, known := v.holds(m, reading.Condition); m.Kind == Calls && (holds || !known) {
			v.confirm(m, "", hint.Name)
		}
	}
}

// needless is true for a line that makes a write needless: "the meeting is already booked", "the dinner is cancelled".
func (v *View) needless(reading *reader.Reading, m *Meaning) bool {
	if reading.Form != reader.Statement || reading.Has("not never") {
		return false
	}
	count := len(reading.Stems())
	rest := lists.Without(reading.Stems(), []string{"cancelled", "canceled", "off", "called"})
	if len(rest) > 0 && len(rest) < count && creates(m.Fit.Action) {
		namesIt := seen.HasAll(append(words.In(value.Text(m.Args)), "event"), rest)
		return namesIt || !m.fresh && m.Fit.BuiltIn() && v.refers(strings.Join(rest, " "))
	}
	if !reading.Has("already") || !m.Fit.Writes {
		return false
	}
	own := words.In(m.Line + " " + value.Text(m.Args))
	did := func(word string) bool { return words.Past(word) && m.Fit.Verbs[words.Stem(word)] >= vocab.ClassVerb }
	foreign := func(word string) bool {
		return !seen.HasWord(own, word) && m.Fit.Nouns[words.Stem(word)]+m.Fit.Kinds[words.Stem(word)] == 0
	}
	rest = slices.DeleteFunc(reading.Stems(), did)
	return len(rest) > 0 && len(rest) < count && !slices.ContainsFunc(rest, foreign)
}

// saysDone is true for a line that makes a write needless by saying that it has been made.
func saysDone(reading *reader.Reading) bool {
	return reading.Form == reader.Statement && reading.Has("already")
}

// retimes are words by which a note about no other thing may give a write another time.
const retimes = "only now instead must prefers prefer pushed moved changed"

// mayMeanToChange is true for a note that may be meant to change a write, and has not:
// it denies the write, gives another address for it, or has its topic and another day or time.
func (v *View) mayMeanToChange(m *Meaning, text string) bool {
	said := words.In(text)
	used := slices.ContainsFunc(m.Origins, func(o agentcore.Origin) bool { return o.From == notePlace(text) })
	// A limit has been taken into account in picking the record.
	limited := len(m.picked) > 0 && seen.Rank(m.picked[0], "price") != "" && len(v.limitsIn(text).Tests) > 0
	if !used && !limited && v.Read(text).Form <= reader.Order && denies(text) && namesWrite(said, m.Fit.Action) {
		return true
	}
	if to := m.Fit.WithRole(vocab.Recipient); to != nil && !v.Personal(m.Line) {
		for _, given := range values.In(text) {
			if given.Kind == values.Email && given.Text != m.Args[to.Name] {
				return true
			}
		}
	}
	if !used && v.prefersAnother(m, v.Read(text).LastName()) {
		return true
	}
	title := words.In(value.Text(m.Args["title"]))
	onTopic := slices.ContainsFunc(said, func(word string) bool { return len(word) > len("the") && slices.Contains(title, word) })
	// An exact phrase reads no note in plain words.
	aboutIt := namesWrite(said, m.Fit.Action) || v.Read(text).Form == reader.Order && v.Read(text).Pronoun()
	unheeded := !used && !denies(text) && (aboutIt || m.Args["time"] != nil && v.Read(text).Has(retimes)) && !slices.Contains(m.Outranks, text)
	takesEffect := func(part string) bool { return len(v.hinted(part, m.Fit.Action)) > 0 }
	if !unheeded && (!onTopic || slices.ContainsFunc(v.parts(text), takesEffect)) {
		return false
	}
	return slices.ContainsFunc(values.In(text), func(given values.Value) bool {
		otherTime := given.Kind == values.Clock && given.Time(value.Text(m.Args["time"])) != m.Args["time"]
		otherDay := given.Kind == values.Date && given.Day.Day > 0 && !dates.Mentioned(text, value.Text(m.Args["date"]))
		return otherTime || otherDay
	})
}

// prefersAnother reports whether a name is in a record of the latest list that the write's values are not those of.
func (v *View) prefersAnother(m *Meaning, name string) bool {
	named := seen.Keep(v.shown(v.past().latest(isList)), func(r seen.Record) bool { return name != "" && seen.HasAll(seen.WordsIn(r.Fields), words.In(name)) })
	differs := func(r seen.Record) bool {
		return slices.ContainsFunc(m.Fit.Params, func(q *vocab.Param) bool {
			own, _ := r.Key(q)
			return q.Of == r.From.Collection() && own != nil && m.Args[q.Name] != nil && !value.Same(own, m.Args[q.Name])
		})
	}
	return len(named) > 0 && len(seen.Keep(named, differs)) == len(named)
}

// denies reports whether a text has a "not" of any kind.
func denies(text string) bool {
	negates := func(word string) bool { return vocab.Negates(word) || word == "dont" || word == "doesnt" }
	return slices.ContainsFunc(words.In(text), negates) || strings.Contains(text, "n't") || strings.Contains(text, "n’t")
}

// namesWrite reports whether some words include a write's own verb, or its kind of thing.
func namesWrite(said []string, a *vocab.Action) bool {
	return a != nil && a.Writes && slices.ContainsFunc(said, func(word string) bool {
		return a.Verbs[words.Stem(word)] == vocab.OwnVerb || a.Nouns[words.Stem(word)] >= vocab.Thing
	})
}

// confirm turns a call into the question whether to make it. guide is the line that is the cause, if that is not the goal.
func (v *View) confirm(m *Meaning, why, guide string) {
	if m.Fit.Tool == "calendar.create_event" {
		// A copy, so that the goal does not become a look-up.
		look := &Meaning{Kind: Calls, Line: m.Line, Fit: m.Fit, Args: m.Args}
		if clashes, _ := v.clashes(look); len(clashes) > 0 {
			why = strings.TrimSpace(why + " You already have " + v.line(clashes[0]) + ".")
		}
	}
	m.Kind, m.Confirms, m.guide = Asks, true, guide
	m.Text = strings.TrimSpace(why + " Shall I " + v.describe(m, true) + "?")
}

// allows settles a condition, or else asks the user to. It reports whether the call can go ahead.
func (v *View) allows(m *Meaning, c *reader.Clause, unless bool) bool {
	holds, why, known := v.holds(m, c.Condition)
	switch {
	case m.Kind != Calls:
	case !known:
		v.confirm(m, "I cannot tell whether "+quote(c.Condition)+" holds.", "")
	case holds == unless:
		m.Kind, m.Text = Dropped, "I did not "+m.Fit.Does+": "+why+"."
	}
	return m.Kind == Calls
}

// holds tests a condition against the calendar or the record that a call is about. It may turn the meaning into a look-up.
func (v *View) holds(m *Meaning, condition string) (holds bool, why string, known bool) {
	if condition == "" {
		return false, "", false
	}
	reading := v.Read(condition)
	denied := reading.Has("no not nothing never without")
	if reading.Has("already exists exist duplicate") && m.Fit.Tool == "calendar.create_event" {
		events := v.eventsThatDay(m)
		same := seen.Keep(events, func(r seen.Record) bool { return value.Same(r.Fields["title"], m.Args["title"]) })
		if len(same) > 0 {
			return !denied, "it is there already", true
		}
		return denied, "it is not there yet", events != nil
	}
	free := reading.Has("free available clear")
	aboutCalendar := free && reading.Has("i we am calendar diary day evening") ||
		reading.Has("clash clashes conflict conflicts busy else nothing anything something")
	if aboutCalendar && seen.IsDate(m.Args["date"]) && v.action("calendar.list_events") != nil {
		wantsFree := free != denied // "if I am free", "if nothing clashes"
		clashes, known := v.clashes(m)
		if len(clashes) > 0 {
			return !wantsFree, "you have " + v.line(clashes[0]), known
		}
		return wantsFree, "nothing else is on then", known
	}
	s := v.Selection(condition)
	if len(s.Tests) > 0 && len(m.picked) == 0 && !m.Fit.BuiltIn() {
		if q := m.Fit.WithRole(vocab.Record); q != nil {
			m.picked = v.recordOf(m, q)
		}
	}
	for _, r := range m.picked {
		if slices.ContainsFunc(s.Tests, func(t reader.Test) bool { return t.Said != "" && !answers(r, t) }) {
			break
		}
		if len(s.Tests) > 0 {
			// The "no" of "no older than 30 days" is a part of that test.
			for _, t := range s.Tests {
				denied = denied && !v.Read(t.Said).Has("no not")
			}
			return (len(v.selector().Selected([]seen.Record{r}, reader.Selection{Tests: s.Tests})) > 0) != denied, "it is " + v.line(r), true
		}
		if reading.Has("available free") {
			return seen.Available(r) != denied, "it is " + v.line(r), true
		}
	}
	if q := m.Fit.WithRole(vocab.Record); q != nil && slices.ContainsFunc(s.Soft, vocab.IsStatus) {
		return v.hasStatus(m, q, s.Soft, denied)
	}
	return false, "", false
}

// hasStatus tests "if it has not shipped" against a record's status, which it may have to look up.
func (v *View) hasStatus(m *Meaning, q *vocab.Param, named []string, denied bool) (holds bool, why string, known bool) {
	records := v.recordOf(m, q)
	if len(records) == 0 || records[0].Fields["status"] == nil {
		return false, "", false
	}
	status := records[0].Text("status")
	is := slices.ContainsFunc(named, func(word string) bool { return seen.HasWord(words.In(status), word) })
	return is != denied, "it is " + status, true
}

// recordOf lists the record that a call is about, or turns the meaning into a look-up for it.
func (v *View) recordOf(m *Meaning, q *vocab.Param) []seen.Record {
	at := slices.IndexFunc(v.Actions(), func(a *vocab.Action) bool {
		return !a.Absent && a.Effect == vocab.Gets && a.Collection == q.Of && len(a.Params) == 1
	})
	if len(m.picked) > 0 || at < 0 {
		return m.picked
	}
	get := v.Actions()[at]
	return v.lookFirst(m, v.asking(get.Tool, map[string]values.Value{get.Params[0].Name: valueOf(q, m.Args[q.Name])}))
}

// lookFirst gives the records of a read, or turns a meaning into a look-up for them. It gives nil if there is no result.
func (v *View) lookFirst(m *Meaning, read *reader.Fit) []seen.Record {
	f := v.filling(&Meaning{Line: m.Line, Fit: m.Fit}, 0)
	result, pending := f.search(read)
	if pending {
		f.conclude()
		m.Kind, m.Goals, m.Text = f.m.Kind, f.m.Goals, f.m.Text
	}
	if result == nil {
		return nil
	}
	return append([]seen.Record{}, v.shown(result)...)
}

func (v *View) eventsThatDay(m *Meaning) []seen.Record {
	return v.lookFirst(m, v.asking("calendar.list_events", map[string]values.Value{"date": valueOf(&vocab.Param{}, m.Args["date"])}))
}

// An event is taken to clash with another that starts within this many minutes of it.
const clashMinutes = 90

func (v *View) clashes(m *Meaning) (clashes []seen.Record, known bool) {
	events := v.eventsThatDay(m)
	own := values.In(value.Text(m.Args["time"]))
	return seen.Keep(events, func(r seen.Record) bool {
		theirs := values.In(r.Text("time"))
		allDay := len(own) == 0 || len(theirs) == 0
		return r.ID() != m.Args["event_id"] && (allDay || math.Abs(own[0].Number-theirs[0].Number) < clashMinutes)
	}), events != nil
}
