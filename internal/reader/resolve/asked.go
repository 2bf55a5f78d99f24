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
)

// Parting says how the request and the scenario's goals disagree, or is "".
// unasked is true if the goals would make a write, and have no tool in common with a request that is clear.
func (v *View) Parting() (why string, unasked bool) {
	planned, writes, known := v.plannedCalls()
	if !known {
		return "", false
	}
	request := v.Read(v.Request)
	if writes && request.Form == reader.Query && len(v.Clauses(v.Request)) == 1 && request.Opens("what when where who which") {
		return "the request only asks a question, and the goals change something", true
	}
	asked, allRead := v.requestedCalls()
	shared := false
	for _, fit := range asked {
		same := slices.DeleteFunc(slices.Clone(planned), func(own *reader.Fit) bool { return !SameJob(own.Action, fit.Action) })
		shared = shared || len(same) > 0
		switch {
		case why != "":
		case len(same) == 0 && allRead && (fit.Writes || writes):
			why = "the request asks it to " + fit.Does + ", and no goal does that"
		case len(same) == 1:
			why = v.otherValue(fit, same[0])
		}
	}
	return why, why != "" && allRead && writes && !shared
}

// plannedCalls reads the scenario's goals as calls. known is false if there is no telling what one of them does.
func (v *View) plannedCalls() (planned []*reader.Fit, writes, known bool) {
	for _, goal := range v.Plan[:min(len(v.Plan), mostGoals)] {
		switch o := v.outline(goal); {
		case expands(o) || o.action == nil && o.form <= reader.Query:
			return nil, false, false
		case o.action != nil:
			planned = append(planned, v.Fragment(goal, o.action))
			writes = writes || o.action.Writes && !stores(o.action)
		}
	}
	return planned, writes, true
}

// requestedCalls reads the request as calls. allRead is false if some part of it may ask for more.
func (v *View) requestedCalls() (asked []*reader.Fit, allRead bool) {
	allRead = true
	for _, part := range v.parts(v.Request) {
		if fit := v.meant(part); fit != nil {
			asked = append(asked, fit)
		} else if !v.idle(part) && !v.informs(part) {
			allRead = false
		}
	}
	return asked, allRead
}

// meant is the call that a line asks for, or nil. A tool that the scenario lacks counts only if it is plainly meant.
func (v *View) meant(line string) *reader.Fit {
	fit := v.choose(line).sure
	if fit == nil || fit.Absent && (len(fit.Left) > 0 || fit.Thing < vocab.Thing) || v.Read(line).Form > reader.Query {
		return nil
	}
	return fit
}

// Asked is a line that asks for work.
type Asked struct {
	Line string
	// Fit is the call that it means, or nil if it cannot be read as one.
	Fit *reader.Fit
	// Clause is true if it is cut from a line that cannot be read whole, whose other words may change it.
	Clause bool
}

// Asks lists what a text asks for.
func (v *View) Asks(text string) (asks []Asked) {
	for _, part := range v.parts(text) {
		whole := v.asked(part, false)
		if len(whole) != 1 || whole[0].Fit != nil {
			asks = append(asks, whole...)
			continue
		}
		var pieces []Asked
		if m := v.Goal(part); m.Kind == Splits {
			for _, goal := range m.Goals {
				asks = append(asks, v.asked(goal, false)...)
			}
			continue
		}
		for _, clause := range v.Clauses(part) {
			for piece := range strings.SplitSeq(clause, " and ") {
				pieces = append(pieces, v.asked(piece, true)...)
			}
		}
		if slices.ContainsFunc(pieces, func(a Asked) bool { return a.Fit != nil }) {
			whole = pieces
		}
		asks = append(asks, whole...)
	}
	return asks
}

func (v *View) asked(line string, clause bool) (asks []Asked) {
	fit, form := v.meant(line), v.Read(line).Form
	if fit == nil && (form > reader.Query && form != reader.Several && form != reader.TooLong || v.idle(line)) || v.informs(line) {
		return nil
	}
	lines := []string{line}
	if fit != nil && len(fit.Alternatives()) > 1 {
		lines = fit.Alternatives()
	}
	for _, line := range lines {
		// The words that a read may pass over could be what was asked.
		if fit = v.meant(line); fit != nil && !fit.Writes && len(fit.Left) > 0 && (clause || len(v.Clauses(line)) > 1) {
			fit = nil
		}
		asks = append(asks, Asked{strings.TrimRight(line, ".!, "), fit, clause})
	}
	return asks
}

// Chooses reports whether a line picks among records, by an order or a limit: "the cheapest that lands by noon".
func (v *View) Chooses(line string) bool {
	limits := v.limitsIn(line)
	return limits.By != "" || len(limits.Tests) > 0
}

// PlannedWrites lists the writes among the scenario's goals, while those are what the agent works on.
func (v *View) PlannedWrites() (asks []Asked) {
	for _, goal := range v.Plan[:min(len(v.Plan), mostGoals)] {
		if a := v.outline(goal).action; v.UnderPlan() && a != nil && a.Writes && !stores(a) {
			asks = append(asks, Asked{Line: goal, Fit: v.Fragment(goal, a)})
		}
	}
	return asks
}

// MeaningOf is [View.Goal] for any goal, even one of the scenario's own skills.
func (v *View) MeaningOf(goal string) *Meaning { return v.meaning(goal) }

// Guides lists the parts of a text that hold other goals back: "ask me first", "do not email Cy".
func (v *View) Guides(text string) []string {
	return slices.DeleteFunc(slices.Clone(v.parts(text)), func(part string) bool {
		return v.Read(part).Form != reader.Confirm && v.Read(part).Form != reader.Withdraw
	})
}

// Objects reports whether a message may call something off, or take something back.
func (v *View) Objects(message string) bool {
	return denies(message) || v.declines(message) || slices.ContainsFunc(v.parts(message), func(part string) bool {
		reading := v.Read(part)
		stops := []reader.Form{reader.Withdraw, reader.No, reader.Abandon, reader.Undo}
		return slices.Contains(stops, reading.Form) || reading.Corrects || reading.Removes() || reading.Has("instead rather only already myself keep leave")
	})
}

// MayDo reports whether a goal may do the job that a fit asks for.
func (v *View) MayDo(goal string, fit *reader.Fit) bool {
	o := v.outline(goal)
	return o.action != nil && SameJob(o.action, fit.Action)
}

// Coming reports whether a goal on the pad may do that job.
func (v *View) Coming(fit *reader.Fit) bool {
	return slices.ContainsFunc(v.goals(), func(goal string) bool { return v.MayDo(goal, fit) })
}

// OwnGoals gives the scenario's goal for something that its request asks, if the plan has lost just one for that
// job and with the same values. Before it come the reads above it that were lost too.
func (v *View) OwnGoals(asked Asked) []string {
	gone := v.gone()
	lost := slices.DeleteFunc(slices.Clone(gone), func(goal string) bool { return !v.MayDo(goal, asked.Fit) })
	own := asked.Line
	if !slices.Contains(v.Plan, own) {
		if len(lost) != 1 || v.otherValue(asked.Fit, v.Fragment(lost[0], v.outline(lost[0]).action)) != "" {
			return nil
		}
		own = lost[0]
	}
	reads := slices.DeleteFunc(gone[:max(0, slices.Index(gone, own))], func(goal string) bool {
		a := v.outline(goal).action
		return a == nil || a.Writes || !v.expected(a.Tool)
	})
	return append(reads, own)
}

// SameJob reports whether one call could stand for another, as a draft does for an email that is sent.
func SameJob(a, b *vocab.Action) bool {
	sameKind := a.Writes == b.Writes && a.Collection == b.Collection && (!b.Writes || a.Effect == b.Effect)
	bothEmail := a.Writes && b.Writes && family(a.Tool) == "email" && family(b.Tool) == "email"
	return a.Tool == b.Tool || sameKind || bothEmail
}

// otherValue names a value that the request gives and the plan does not.
func (v *View) otherValue(asked, planned *reader.Fit) string {
	plan := reader.ContentWords(strings.Join(v.Plan, "\n"))
	for _, q := range asked.Params {
		given, own := asked.Given(q.Name), planned.Given(q.Name)
		if given == nil {
			continue
		}
		switch said := reader.ContentWords(given.Value.Text); {
		case seen.HasAll(plan, said):
		case q.Role == vocab.Title:
			if !slices.ContainsFunc(said, func(word string) bool { return seen.HasWord(plan, word) }) {
				return "the request is about " + quote(given.Value.Text) + ", and no goal is"
			}
		case own != nil && carries(q) && atOdds(own.Value, given.Value) && !prose.Mentions(v.Request, own.Value.Text):
			return "the request says " + quote(given.Value.Text) + " where a goal says " + quote(own.Value.Text)
		}
	}
	return ""
}

// atOdds reports whether two values that are worded differently are surely not the same one.
func atOdds(a, b values.Value) bool {
	switch {
	case a.Kind != b.Kind:
		return false
	case a.Kind == values.Date:
		return a.Day.Day > 0 && b.Day.Day > 0 && a.Day.Day != b.Day.Day
	case a.Kind == values.Number || a.Kind == values.Clock:
		return a.Number != b.Number && !a.Loose && !b.Loose
	}
	return true
}

// Limits sets a write's result beside the limits on its choice: those in its line, and those that stand by themselves
// in the text that asked for it. broken words the values that are past a limit, and unseen the limits that the result says nothing of.
func (v *View) Limits(asked Asked, text string, write *agentcore.Exchange) (broken, unseen []string) {
	r := seen.Record{Fields: write.Result, From: &seen.Call{Exchange: write, Action: v.ActionOf(write.Call)}}
	if !asked.Fit.Writes || seen.Rank(r, "price") == "" {
		return nil, nil
	}
	var tests []reader.Test
	for _, clause := range v.Clauses(text) {
		if strings.Contains(asked.Line, clause) || v.informs(clause) {
			tests = append(tests, v.limitsIn(clause).Tests...)
		}
	}
	for _, t := range tests {
		what, have := "a price of ", seen.Rank(r, "price")
		if t.Value.Kind == values.Clock {
			what = map[bool]string{false: "a time of ", true: "an arrival at "}[t.Field != ""]
			have = seen.FieldNamed(r, cmp.Or(t.Field, "time departs start"), seen.IsClock)
		}
		if have == "" {
			unseen = append(unseen, quote(t.Value.Text))
		} else if !v.selector().Passes(r, t) {
			broken = append(broken, what+have+", where the limit is "+t.Value.Text)
		}
	}
	return broken, unseen
}
