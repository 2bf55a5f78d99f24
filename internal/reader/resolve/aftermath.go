package resolve

import (
	"slices"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/reader/ruling"
	"github.com/agentpad/agentpad/internal/reader/seen"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/dates"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// ActionOf gives the action that a call was made for, or nil.
func (v *View) ActionOf(made agentcore.Call) *vocab.Action {
	for _, fit := range v.Read(made.Goal).Fits {
		if fit.Tool == made.Tool && fit.Plausible && !fit.Absent {
			return fit.Action
		}
	}
	return v.actionOf(made)
}

// StandsFor lists the goals of the plan that a call to a tool would take the place of.
func (v *View) StandsFor(tool string) []string {
	if !v.expected(tool) {
		return nil
	}
	return slices.DeleteFunc(v.gone(), func(goal string) bool { return v.outline(goal).action == nil || v.outline(goal).action.Tool != tool })
}

// UnderPlan reports whether the scenario's own plan is what the agent is working on.
func (v *View) UnderPlan() bool { return len(v.Plan) > 0 && v.past().finished == 0 && !v.past().drew }

// Aside is true for a call that is beside the plan, while the plan's goals still need their notes.
func (v *View) Aside(goal string, a *vocab.Action) bool {
	return a.Effect != vocab.Answers && v.UnderPlan() && (v.LooksUp(goal) || v.Questions(goal) || a.Writes && v.Personal(goal)) && !v.expected(a.Tool)
}

// Alone reports whether no other goal on the pad will call a tool.
func (v *View) Alone(goal string) bool {
	return !v.coming(goal, func(o *outline) bool {
		return o.action != nil || o.form == reader.Ask || expands(o)
	})
}

// Accounted reports whether a report with nothing in it is as it should be: the user has been told already, or has called something off.
func (v *View) Accounted() bool {
	told := slices.ContainsFunc(v.past().task(), func(c *seen.Call) bool { return c.Told })
	return told || v.bans() || slices.ContainsFunc(v.hints(), func(hint agentcore.Place) bool { return v.Read(hint.Name).Form == reader.Withdraw })
}

// CalledOff reports whether a goal says not to do something, and this task has neither made a write nor told of a read.
func (v *View) CalledOff() bool {
	withdraws := func(goal string) bool { return v.Read(goal).Negated }
	cameToSomething := func(c *seen.Call) bool { return c.Action.Writes || c.Told }
	return slices.ContainsFunc(v.goals(), withdraws) && !slices.ContainsFunc(v.past().task(), cameToSomething)
}

// Holds reports whether a question is one that only a person can answer, as a person's own line caused it.
func (v *View) Holds(m *Meaning) bool {
	if m.Kind == Unsure || m.Problem != "" || m.guide != "" && !m.authored || m.Line == Waiting || m.Note == answerNote {
		return true
	}
	return v.Personal(m.Line) && m.Reading.Form != reader.Ask
}

// ForAnEvent reports whether an email is being read for the event that it announces.
func (v *View) ForAnEvent(goal string) bool {
	if reading := v.Read(goal); reading.Has("date when") && reading.Form == reader.Order {
		return true
	}
	return slices.ContainsFunc(v.goals(), func(other string) bool {
		fits := v.Read(other).Fits
		return other != goal && len(fits) > 0 && fits[0].Tool == "calendar.create_event" && fits[0].Plausible && fits[0].Given("date") == nil
	})
}

// NoteName is the "send_date" of "… as send_date", or "".
func (v *View) NoteName(goal string, a *vocab.Action) string { return v.Fragment(goal, a).As }

// Singled gives the place in a result of the one record that its goal was after, if there is one.
func (v *View) Singled(e *agentcore.Exchange) (path string, one bool) {
	c := &seen.Call{Exchange: e, Action: v.ActionOf(e.Call)}
	pick := v.pickOf(c)
	records := v.selector().Selected(c.Records(), pick)
	if len(records) > 1 && pick.Any {
		records = seen.Prefer(records, seen.Available)[:1]
	}
	if len(records) != 1 {
		return "", false
	}
	return records[0].Path, true
}

// Look is a read that shows whether a write happened: it did if a record in the list In has the values Where.
type Look struct {
	Tool, In    string
	Args, Where agentcore.Object
}

// Verifier finds the look for a write to a declared tool, or is nil.
func (v *View) Verifier(write *vocab.Action, args agentcore.Object) *Look {
	where := agentcore.Object{}
	for _, q := range write.Params {
		field := q.Stores
		if field == "" && q.Of == write.Collection {
			field = q.Field
		}
		if field != "" && args[q.Name] != nil {
			where[field] = args[q.Name]
		}
	}
	if !slices.ContainsFunc(write.Params, func(q *vocab.Param) bool { return q.Stores != "" }) {
		return nil
	}
	for _, a := range v.Actions() {
		lacking := func(q *vocab.Param) bool { return q.Required && args[q.Name] == nil }
		if a.Absent || a.Writes || a.Collection != write.Collection || slices.ContainsFunc(a.Params, lacking) {
			continue
		}
		look := &Look{Tool: a.Tool, Args: agentcore.Object{}, Where: where}
		for _, q := range a.Params {
			if args[q.Name] != nil {
				look.Args[q.Name] = args[q.Name]
			}
		}
		if a.Effect == vocab.Finds {
			look.In = a.Collection
		}
		return look
	}
	return nil
}

// Doing words a call for the user, to follow "I did not": what it does, and to which record.
func (v *View) Doing(made agentcore.Call) string {
	a := v.ActionOf(made)
	if a == nil {
		return "use " + made.Tool
	}
	for _, role := range []vocab.Role{vocab.Record, vocab.Recipient, vocab.Title} {
		if q := a.WithRole(role); q != nil && made.Args[q.Name] != nil {
			return a.Does + " (" + prose.Clip(value.Text(made.Args[q.Name]), longestQuoted) + ")"
		}
	}
	return a.Does
}

// HearReason takes in the reason for which a call was denied. It gives nil, and may have left the pad
// half changed, unless every word is understood and the reason calls for something else to be done.
func (v *View) HearReason(denied agentcore.Call, reason string) *Response {
	before, m := v.Pad, v.Goal(denied.Goal)
	if at := slices.Index(v.Pad.Goals, denied.Goal); at >= 0 && m.Kind == Calls && v.skills.Exact(denied.Goal) == nil {
		held := ruling.Held{Spec: agentcore.ToolSpec{Name: denied.Tool}, Args: denied.Args, Today: dates.ISO(v.Today)}
		for _, q := range m.Fit.Params {
			held.Spec.Params = append(held.Spec.Params, q.Param)
		}
		if changes := ruling.Instead(reason, held); len(changes) > 0 {
			h, args := v.hearing(messagePlace(reason)), map[string]*reader.Arg{}
			for name, arg := range changes {
				args[name] = &reader.Arg{Value: valueOf(m.Fit.Param(name), arg), Cued: true}
			}
			h.change(m, args)
			return &h.Response
		}
	}
	// A remark such as "it was delivered on the 3rd" explains the denial, and asks for nothing.
	if !slices.ContainsFunc(v.parts(reason), func(part string) bool {
		reading := v.Read(part)
		return reading.Corrects || slices.Contains([]reader.Form{reader.Order, reader.Abandon, reader.Pause, reader.Wait}, reading.Form)
	}) {
		return nil
	}
	r := v.Hear(reason, false)
	if len(r.Missed) > 0 || slices.Equal(before.Goals, v.Pad.Goals) && slices.Equal(before.Notes, v.Pad.Notes) {
		return nil
	}
	return r
}
