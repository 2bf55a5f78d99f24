package resolve

import (
	"cmp"
	"slices"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/reader/brief"
	"github.com/agentpad/agentpad/internal/reader/seen"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/words"
)

// report tells the user what they have not yet heard of.
func (v *View) report(m *Meaning) {
	calls := v.untold()
	busy := v.coming(m.Line, func(o *outline) bool { return o.action != nil || expands(o) })
	pick := v.Selection(m.Line)
	if singlesOut(pick) && !slices.ContainsFunc(calls, isList) {
		if list := v.fullest(); list != nil {
			calls = append(calls, list)
		}
	}
	switch {
	case v.blocked(m.Line):
		m.Kind, m.Text = Waits, "the goals above it"
	case v.Personal(m.Line) && slices.ContainsFunc(m.Reading.Fits, namesAnother):
		v.query(m)
	case len(calls) > 0:
		v.tell(m, pick, calls...)
	case busy:
		m.Kind, m.Text = Waits, "something to report"
	case v.Personal(m.Line) && len(m.Reading.Fits) > 0 && m.Reading.Fits[0].Plausible:
		v.query(m)
	default:
		m.Kind = Tells
	}
	if m.Kind == Unsure {
		m.Kind, m.Text = Tells, ""
	}
}

// presents is true for "show the two cheapest", where the list is at hand or on its way and the line names no other.
func (v *View) presents(reading *reader.Reading) bool {
	const showVerbs = "show list display recommend suggest print"
	if reading.Form != reader.Order || !words.OneOf(reading.Verb(), showVerbs) {
		return false
	}
	list, gone := v.fullest(), v.gone()
	callsTool := func(goal string) bool { return v.outline(goal).action != nil }
	replacesReport := slices.ContainsFunc(gone, v.Reports) && !slices.ContainsFunc(gone, callsTool)
	ranksList := list != nil && !v.Selection(reading.Line).Empty() && v.Selection(reading.Line).By != ""
	if !replacesReport && !ranksList {
		return false
	}
	return !slices.ContainsFunc(reading.Fits, func(fit *reader.Fit) bool {
		otherKind := fit.Thing >= vocab.Thing && list != nil && fit.Collection != list.Collection()
		return namesAnother(fit) || fit.Plausible && !fit.Absent && (otherKind || fit.Given("flight_number") != nil)
	})
}

// blocked reports whether a goal above a report is still to be done.
func (v *View) blocked(report string) bool {
	above := v.goals()[:max(0, slices.Index(v.goals(), report))]
	return slices.ContainsFunc(above, func(goal string) bool { return v.outline(goal).action != nil })
}

// namesAnother is true for "present the flights to Rome", which may not be the flights that were found.
func namesAnother(fit *reader.Fit) bool {
	return fit.Plausible && !fit.Absent && fit.Thing >= vocab.Thing && slices.ContainsFunc(fit.Params, func(q *vocab.Param) bool {
		return fit.Given(q.Name) != nil && (q.Role == vocab.City && fit.Given(q.Name).Cued || q.Type == agentcore.TypeDate)
	})
}

// fullest is the latest list that was not cut down from another, or nil.
func (v *View) fullest() *seen.Call {
	return v.past().latest(func(c *seen.Call) bool { return isList(c) && c.Action.WithRole(vocab.Result) == nil })
}

func isList(c *seen.Call) bool {
	_, _, is := c.Listed()
	return is
}

// Untold gives an account of what a person's own goals came to, if nothing has told them. It is nil if there is none.
func (v *View) Untold() *Meaning {
	calls := slices.DeleteFunc(v.untold(), func(c *seen.Call) bool {
		if c.ByHand {
			return true
		}
		if c.Action.Agent != "" {
			return false
		}
		ofThePlan := !v.Personal(c.Goal) || v.skills.Exact(c.Goal) != nil && v.UnderPlan()
		// A last search that found nothing is told, whoever's goal it was.
		deadEnd := c.Empty() && c == v.past().calls[0] && c.Tool != "calendar.list_events"
		return ofThePlan && !deadEnd
	})
	if len(calls) == 0 {
		return nil
	}
	m := &Meaning{}
	v.tell(m, reader.Selection{}, calls...)
	return m
}

// UntoldReports is [View.Untold] for the reports of sub-agents that have finished.
func (v *View) UntoldReports() *Meaning {
	m := &Meaning{}
	v.tell(m, reader.Selection{}, slices.DeleteFunc(v.untold(), func(c *seen.Call) bool {
		return c.Action.Agent == "" || slices.Contains(v.Pad.Goals, c.Goal)
	})...)
	return m
}

// untold lists this task's writes, and the reads that led to nothing else, oldest first.
func (v *View) untold() []*seen.Call {
	p := v.past()
	var calls, minor []*seen.Call
	for i, c := range p.calls {
		later := p.calls[:i]
		recalled := slices.ContainsFunc(v.recalled, func(e *agentcore.Exchange) bool { return e.Cycle == c.Cycle && e.Index == c.Index })
		switch {
		case recalled:
			calls = append(calls, c)
		case !v.isNews(c, later):
		case stores(c.Action) || builtInAnswer(c.Action):
			if !c.Used {
				minor = append(minor, c)
			}
		case c.Action.Writes || v.checksClash(c) || c.Action.Agent != "" && !c.Used || !c.Used && p.current(c) && !v.ledOn(c, later):
			calls = append(calls, c)
		}
	}
	minor = slices.DeleteFunc(minor, func(c *seen.Call) bool {
		return len(calls) > 0 && (c.ByHand || !v.Personal(c.Goal) || c.Cycle < calls[0].Cycle && !stores(c.Action))
	})
	calls = append(calls, minor...)
	// What else is on a day comes after the event that was added to it.
	turn := func(c *seen.Call) int {
		if v.checksClash(c) {
			return v.Trajectory.Len() + 1
		}
		return c.Cycle
	}
	slices.SortStableFunc(calls, func(a, b *seen.Call) int { return cmp.Or(turn(a)-turn(b), a.Index-b.Index) })
	return calls
}

// isNews reports whether a call has an outcome of its own in this task, which the user has not heard.
func (v *View) isNews(c *seen.Call, later []*seen.Call) bool {
	if c.Cycle <= v.past().finished || c.Goal == "" && !c.ByHand || c.Told {
		return false
	}
	if c.Action.Agent != "" && c.Error == nil && !brief.ReportOf(c.Reply).Finished() {
		return false // it is handed over again, or told as a failure
	}
	superseded := slices.ContainsFunc(later, func(other *seen.Call) bool {
		cutsItDown := other.Error == nil && other.Action.WithRole(vocab.Result) != nil && other.Collection() == c.Collection()
		return cutsItDown || other.Goal == c.Goal && other.Tool == c.Tool
	})
	if superseded || v.LooksUp(c.Goal) && !v.checksClash(c) {
		return false
	}
	// A failed call counts only if it is a write that may have gone through, and is not to be tried again.
	return c.Error == nil || c.Action.Writes && c.Error.Uncertain() && !slices.Contains(v.Pad.Goals, c.Goal)
}

// ledOn reports whether a read of the scenario's was only a step towards a later call.
func (v *View) ledOn(read *seen.Call, later []*seen.Call) bool {
	if !read.ByHand && v.Personal(read.Goal) || !read.Action.BuiltIn() && v.skills.Exact(read.Goal) == nil {
		return false
	}
	return slices.ContainsFunc(later, func(c *seen.Call) bool {
		looksCloser := c.Collection() == read.Collection() && c.Tool != read.Tool
		return (c.Goal != "" || c.ByHand) && !stores(c.Action) && (c.Action.Writes || looksCloser)
	})
}

// checksClash is true for a look at the day on which this task has added an event.
func (v *View) checksClash(c *seen.Call) bool {
	listsOneDay := c.Tool == "calendar.list_events" && c.Error == nil && c.Args["end_date"] == nil
	return listsOneDay && slices.ContainsFunc(v.past().task(), func(other *seen.Call) bool {
		return other.Tool == "calendar.create_event" && other.Args["date"] == c.Args["date"] && (other.Error == nil || other.Error.Uncertain())
	})
}
