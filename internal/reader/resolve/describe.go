package resolve

import (
	"cmp"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/reader/brief"
	"github.com/agentpad/agentpad/internal/reader/seen"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/dates"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/internal/text/values"
)

// PassingOver leads, in a reading, to the words that were not understood.
const PassingOver = "passing over "

// Describe completes "Read as: …", or is "" for a goal that was not understood.
func (v *View) Describe(m *Meaning) string {
	switch form := m.Reading.Form; {
	case m.Kind == Unsure || m.Kind == NoWay:
		return ""
	case m.Kind == Splits:
		return prose.Count(len(m.Goals), "goal") + ", " + prose.And(prose.QuoteAll(m.Goals[:min(len(m.Goals), mostChoices)]))
	case m.Kind == Guides:
		return v.guidance(m.Line)
	case form == reader.Wait || form == reader.Pause:
		return "wait for the user"
	case form == reader.Ask:
		return "ask the user, and note the answer as " + m.Note
	case form == reader.Say:
		return "say " + quote(m.Reading.Text)
	case m.Fit == nil && form == reader.Query:
		return "answer from what it has found"
	case m.Fit == nil:
		return "tell the user what came of the other goals" + singledOut(v.Selection(m.Line))
	}
	text := v.describe(m, false) + singledOut(m.Fit.Pick(""))
	switch c := m.Reading.Clause; {
	case c.Condition == "":
	case c.Unless:
		text += ", unless " + c.Condition
	default:
		text += ", if " + c.Condition
	}
	if m.Reading.AskFirst != (reader.Span{}) {
		text += ", after asking"
	}
	if len(m.passed) > 0 {
		text += " (" + PassingOver + prose.And(prose.QuoteAll(m.passed)) + ")"
	}
	return text
}

// DescribeExact is [View.Describe] for a goal that one of the scenario's own skills matches.
func (v *View) DescribeExact(goal string) string {
	switch exact, m := v.outline(goal).exact, v.meaning(goal); {
	case exact == nil:
		return v.Describe(m)
	case exact.Asks != "":
		return "ask the user, and note the answer as " + exact.Asks
	case exact.Tells:
		return "tell the user, in the scenario's own words"
	case m.Fit == nil:
		return "break it into smaller goals"
	default:
		return v.describe(m, false)
	}
}

// describe words an action with its values. For the user, it writes dates out and names records.
func (v *View) describe(m *Meaning, forUser bool) string {
	text := m.Fit.Does
	if handed := m.Args[brief.Param]; m.Fit.Agent != "" && handed != nil {
		text += ", " + prose.Quote(prose.OneLine(value.Text(handed)))
	}
	for _, q := range m.Fit.Params {
		shown := prose.Clip(value.Text(m.Args[q.Name]), longestQuoted)
		at := slices.IndexFunc(m.picked, func(r seen.Record) bool {
			key, _ := r.Key(q)
			return q.Role == vocab.Record && value.Same(key, m.Args[q.Name])
		})
		switch given, pick := m.Fit.Given(q.Name), m.Fit.Pick(q.Name); {
		case q.Role == vocab.Result || seen.IsObject(m.Args[q.Name]):
			continue
		case at >= 0 && forUser:
			shown = v.line(m.picked[at])
		case shown != "" && forUser:
			shown = dates.Long(shown)
		case shown != "":
		case given != nil:
			shown = given.Value.Text
		case pick.Text != "":
			shown = quote(pick.Text)
		case m.Fit.Args[q.Name] != nil && m.Fit.Args[q.Name].Off:
			text += ", no " + nounFor(q)
			continue
		default:
			text += singledOut(pick)
			continue
		}
		text += labelled(m.Fit.Action, q, shown)
	}
	return text
}

// labelled words one value, to follow the action's own words.
func labelled(a *vocab.Action, q *vocab.Param, shown string) string {
	form := cmp.Or(q.Shown, "%s")
	needsNoLabel := q.Type == agentcore.TypeDate || q.Type == agentcore.TypeTime || strings.Contains(a.Does, q.Label())
	if q.Shown == "" && !a.BuiltIn() && !needsNoLabel {
		form = q.Label() + " %s"
	}
	if _, isNumber := value.Number(shown); !isNumber {
		form = strings.ReplaceAll(strings.ReplaceAll(form, "%s days before", "%s"), "%s days", "%s")
	} else if shown == "1" {
		form = strings.Replace(form, "days", "day", 1)
	}
	if form[0] != ' ' {
		form = ", " + form
	}
	return strings.Replace(form, "%s", shown, 1)
}

// singledOut words a selection, with a comma before each part: ", up to 100, the cheapest".
func singledOut(s reader.Selection) string {
	text := ""
	for _, t := range s.Tests {
		switch {
		case t.Said != "" && t.Value.Kind == values.Date:
			text += ", " + t.Said
		case t.Sign < 0:
			text += ", up to " + t.Value.Text
		case t.Sign > 0:
			text += ", from " + t.Value.Text
		default:
			text += ", " + t.Value.Text
		}
	}
	switch {
	case s.By != "" && s.Limit > 0:
		text += ", the " + superlativeFor(s)
		if s.Limit > 1 {
			text += " " + prose.Thousands(s.Limit)
		}
	case s.Nth == 1:
		text += ", the first"
	case s.Nth > 0:
		text += ", number " + prose.Thousands(s.Nth)
	}
	return text
}

func superlativeFor(s reader.Selection) string {
	var least, most string
	switch s.By {
	case "price":
		least, most = "cheapest", "dearest"
	case "time":
		least, most = "earliest", "latest"
	case "length":
		least, most = "shortest", "longest"
	default:
		return "first by " + s.By
	}
	if s.Most {
		return most
	}
	return least
}

// BansNothing is the reading of a ban that bears on no goal.
const BansNothing = "something not to do; no goal on the pad would do it"

// guidance says what a line does for the goals on the pad.
func (v *View) guidance(line string) string {
	reading := v.Read(line)
	if reading.Form == reader.Confirm {
		return "ask the user before a write"
	}
	if reading.Form == reader.Abandon {
		return "change nothing"
	}
	if said := v.valuesIn(line); said != "" {
		return said
	}
	if reading.Form != reader.Withdraw {
		return ""
	}
	if goals := v.withdrawn(reading); len(goals) > 0 {
		return "do not do " + prose.And(prose.QuoteAll(goals))
	}
	return BansNothing
}

// valuesIn words the values that a line of plain words gives.
func (v *View) valuesIn(line string) string {
	for _, goal := range slices.Backward(v.goals()) {
		a := v.outline(goal).action
		if a == nil || goal == line {
			continue
		}
		var said []string
		for _, part := range v.parts(line) {
			args := v.hinted(part, a)
			for _, name := range value.Keys(args) {
				said = append(said, a.Param(name).Label()+" "+cmp.Or(args[name].Value.Text, "left out"))
			}
		}
		if len(said) > 0 {
			return prose.And(said)
		}
	}
	return strings.TrimPrefix(singledOut(v.limitsIn(line)), ", ")
}

// NoteReading is what the goals on the pad make of one note.
type NoteReading struct {
	// ReadAs completes "Read as: …". It is empty for a fact that is used just as it is written.
	ReadAs string
	// Problem says why the note cannot take effect.
	Problem string
	Used    bool
}

// Note reads a note, given the meanings of the pad's goals.
func (v *View) Note(text string, goals []*Meaning) NoteReading {
	name, written, isFact := agentcore.Fact(text)
	if !isFact {
		name = text
	}
	var n NoteReading
	var said []string
	for _, m := range goals {
		if slices.Contains(m.Outranks, name) && n.Problem == "" {
			n.Problem = "The goal " + quote(m.Line) + " gives its own value, which outranks this note."
		}
		for _, o := range m.Origins {
			if o.From != notePlace(name) {
				continue
			}
			n.Used = true
			if o.Into.Kind != agentcore.PlaceArgument {
				continue
			}
			if m.Problem != "" && m.param != nil && m.param.Name == o.Into.Name {
				return NoteReading{Problem: m.Problem, Used: true}
			}
			if one := v.takenFrom(text, m, o); one != "" && !slices.Contains(said, one) {
				said = append(said, one)
			}
		}
	}
	switch {
	case len(said) > 0:
		n.ReadAs, n.Problem = prose.And(said), ""
	case v.skills.Wrote(text):
		n.Used = true
	case isFact:
		n.ReadAs = strings.TrimPrefix(singledOut(v.limitsIn(text)), ", ")
	default:
		n.ReadAs = v.guidance(text)
	}
	agentsOwn := isFact && v.past().notes[name].Value == written
	n.Used = n.Used || n.ReadAs != "" || agentsOwn
	return n
}

// takenFrom words the argument that a goal takes from a note. It is "" for a fact that is used just as it is written.
func (v *View) takenFrom(text string, m *Meaning, o agentcore.Origin) string {
	if m.Fit == nil || m.Fit.Param(o.Into.Name) == nil {
		return ""
	}
	q := m.Fit.Param(o.Into.Name)
	arg, given := m.Args[o.Into.Name]
	if !given {
		return "no " + q.Label()
	}
	used := value.Text(arg)
	if key, written, isFact := agentcore.Fact(text); isFact && strings.Contains(used, written) {
		usualKey := key == o.Into.Name || slices.Contains(q.Notes, key)
		if usualKey || v.past().notes[key].Value == written || o.Value == used {
			return ""
		}
	}
	return q.Label() + " " + prose.Clip(used, longestQuoted)
}
