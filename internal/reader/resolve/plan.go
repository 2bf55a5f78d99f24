package resolve

import (
	"cmp"
	"maps"
	"slices"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/internal/text/values"
)

// Closing is the last goal of a plan that the agent writes itself.
const Closing = "Tell the user what came of it"

// ClosingReport is [Closing] for a sub-agent, which has no user.
const ClosingReport = "Report what came of it"

// Closes is true for the report that ends a plan of the agent's, or follows the last write of the scenario's. It is no step of its own.
func (v *View) Closes(goal string) bool {
	last := len(v.Plan) - 1
	if last < 1 || goal != v.Plan[last] {
		return goal == Closing || goal == ClosingReport
	}
	before := v.outline(v.Plan[last-1]).action
	return v.Reports(goal) && v.outline(goal).exact == nil && before != nil && before.Writes
}

// steps gives the goals in a line that has several parts. A remark that asks for nothing is left out.
func (v *View) steps(reading *reader.Reading) []string {
	var goals []string
	for _, part := range reading.Parts {
		if part == reading.Line {
			return nil
		}
		if v.idle(part) {
			continue
		}
		// A part that cannot be read may have been meant to change another.
		if v.skills.Exact(part) == nil && v.Goal(part).Kind == Unsure {
			return nil
		}
		if last := len(goals) - 1; last >= 0 && v.joined(goals[last], part) != "" {
			goals[last] = v.joined(goals[last], part)
			continue
		}
		goals = append(goals, part)
	}
	return goals
}

// joined words "use B-410, and put it on dev" as the one write that it is, or gives "".
func (v *View) joined(first, second string) string {
	b := v.choose(second).sure
	if b == nil || !b.Writes || !b.Clause.Pronoun() {
		return ""
	}
	a := v.Fragment(first, b.Action)
	if !a.Clause.Has("use take pick choose") || len(a.Args) == 0 || len(a.Left) > 0 || a.Clause.Negated {
		return ""
	}
	args := map[string]values.Value{}
	for _, q := range a.Params {
		if given := cmp.Or(b.Given(q.Name), a.Given(q.Name)); given != nil {
			args[q.Name] = given.Value
		}
	}
	return v.Reader.Goal(a.Action, args)
}

// idle is true for a part of a line that gives no order and no value: "I'm running late."
func (v *View) idle(part string) bool {
	reading := v.Read(part)
	if reading.Form != reader.Statement {
		return reading.Form == reader.Courtesy || reading.Form == reader.Yes || reading.Form == reader.No
	}
	// "Wrong address!" only leads up to the right one.
	if reading.Has("wrong mistake typo") && len(reading.Values()) == 0 && len(reading.Stems()) <= 2 {
		return true
	}
	if v.informs(part) || reading.Has("joking kidding joke jk") {
		return false
	}
	fitsWholly := func(f *reader.Fit) bool { return f.Plausible && !f.Absent && len(f.Left) == 0 }
	return reading.Remarks() || len(reading.Values()) == 0 && !slices.ContainsFunc(reading.Fits, fitsWholly)
}

// informs is true for a line that says who the user is, or gives some other value for later: "My name is Noor."
func (v *View) informs(line string) bool {
	reading := v.Read(line)
	if v.onlyLimits(line) {
		return true
	}
	if reading.Form != reader.Statement || reading.MayWrite() || v.wholeRead(line) {
		return false
	}
	if reading.OnlyIntroduces() || v.setsLimit(line) {
		return true
	}
	for _, a := range v.Actions() {
		if a.Absent {
			continue
		}
		for name, arg := range v.changes(v.Fragment(line, a), nil) {
			q := a.Param(name)
			who := identifies(q) && reading.Has("i my name") && (arg.Cued || arg.Value.Kind != values.Text)
			where := q.Role == vocab.City && arg.Cued && reading.Has("my i")
			if who || where {
				return true
			}
		}
	}
	return false
}

// wholeRead is true for a line with no verb that has all the values for a read: "the cheapest flight from Oslo to Rome on Friday, by noon".
func (v *View) wholeRead(line string) bool {
	fit := v.choose(line).sure
	return fit != nil && fit.Thing >= vocab.Thing && len(fit.Args) > 1 &&
		!slices.ContainsFunc(fit.Params, func(q *vocab.Param) bool { return q.Required && fit.Given(q.Name) == nil })
}

// onlyLimits is true for a line that only sounds like an order: "make sure it lands by 3pm", "I need to be there by noon".
func (v *View) onlyLimits(line string) bool {
	reading := v.Read(line)
	if reading.Form > reader.Order || len(reading.Values()) != 1 || reading.MayWrite() || reading.Seeks() {
		return false
	}
	tests := v.limitsIn(line).Tests
	return len(tests) == 1 && tests[0].Field != ""
}

// setsLimit is true for a line such as "my budget is 100" or "only mornings", as against a remark that has a time of day in it.
func (v *View) setsLimit(line string) bool {
	tests, reading := v.limitsIn(line).Tests, v.Read(line)
	if len(tests) == 0 || reading.MayWrite() {
		return false
	}
	return len(tests) == 1 || reading.Has("only prefer prefers") || !reading.HasSubject() && len(reading.Stems()) > 1
}

// Draw writes the plan for the request on the pad, above any goals that are there.
func (v *View) Draw() *Response {
	h := v.hearing(agentcore.Place{Kind: agentcore.PlacePlan})
	parts := v.parts(v.Request)
	for _, part := range parts {
		switch m := v.Goal(part); {
		case v.informs(part):
			h.note(part)
		case len(parts) > 1 && v.idle(part):
		case m.Kind == Guides && m.Reading.Form == reader.Statement:
			h.note(part)
		default:
			h.add(part)
		}
	}
	if len(h.added) == 0 && len(h.Changes) == 0 {
		h.add(v.Request)
	}
	h.close()
	return &h.Response
}

// Heed gives the scenario's writes the values that the request has and its goals leave open: a time, a day in full, or "no reminder".
func (v *View) Heed() *Response {
	h := v.hearing(messagePlace(v.Request))
	for _, part := range v.parts(v.Request) {
		asked := v.choose(part).sure
		for _, goal := range v.goals() {
			a := v.outline(goal).action
			if asked == nil || a == nil || a.Tool != asked.Tool || !a.Writes {
				continue
			}
			m, args := v.meaning(goal), maps.Clone(asked.Args)
			maps.DeleteFunc(args, func(name string, arg *reader.Arg) bool {
				q := a.Param(name)
				plain := arg.Off || arg.Value.Kind == values.Clock || arg.Value.Day.Month > 0 || arg.Value.Kind == values.Span && !arg.Value.Vague
				leftOpen := q != nil && m.Fit != nil && m.Fit.Given(name) == nil
				return !plain || !leftOpen || !v.noteComing(goal, append(slices.Clone(q.Notes), name)...)
			})
			if len(args) > 0 {
				h.change(m, args)
			}
		}
	}
	h.Said = nil
	return &h.Response
}

// close ends a new plan with a report, and writes the look-ups that its goals are known to need.
func (h *hearing) close() {
	orders := slices.ContainsFunc(h.added, func(goal string) bool {
		return h.Read(goal).Form <= reader.Order && h.Goal(goal).Fit != nil && !h.Questions(goal)
	})
	if orders && !slices.ContainsFunc(h.goals(), h.Reports) {
		closing := Closing
		if h.Agent != "" {
			closing = ClosingReport
		}
		h.Pad.Goals = append(slices.Clip(h.Pad.Goals), closing)
		h.origin(goalPlace(closing), "")
	}
	for _, goal := range h.added {
		if m := h.Goal(goal); m.Kind == Needs && h.skills.Exact(goal) == nil {
			h.Origins = append(h.Origins, h.Insert(slices.Index(h.Pad.Goals, goal), m)...)
			h.changed("adds " + prose.And(prose.QuoteAll(m.Goals)) + " to look up what that needs")
		}
	}
}

// Insert puts a goal's look-ups above it, or its parts in its place, and returns their origins.
func (v *View) Insert(at int, m *Meaning) []agentcore.Origin {
	var origins []agentcore.Origin
	goals := m.Goals
	for _, goal := range goals {
		origin := agentcore.Origin{Into: goalPlace(goal), From: goalPlace(m.Line)}
		if m.Kind == Needs {
			origin.Value = LookUpMark
		}
		v.Wrote(origin)
		origins = append(origins, origin)
	}
	if m.Kind == Needs {
		goals = append(slices.Clip(goals), m.Line)
	}
	v.Pad = v.Pad.ReplaceGoal(at, goals...)
	return origins
}
