package resolve

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/lists"
	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/reader/seen"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// Only this many of the pad's goals, and of its notes, bear on another line.
const mostGoals, mostNotes = 40, 60

// PendingPrefix starts the goal that stands for a call until its reply comes.
const PendingPrefix = "Receive the result of "

// outline is what a goal is for, with none of its values worked out.
type outline struct {
	exact *Exact
	form  reader.Form
	// action is nil if the goal calls no tool.
	action *vocab.Action
	saves  []string
}

func (v *View) goals() []string { return v.Pad.Goals[:min(len(v.Pad.Goals), mostGoals)] }

func (v *View) outline(goal string) *outline {
	if o := v.outlines[goal]; o != nil {
		return o
	}
	o := &outline{exact: v.skills.Exact(goal), form: reader.Order}
	v.outlines[goal] = o
	tool, pending := strings.CutPrefix(goal, PendingPrefix)
	switch {
	case pending:
		tool, _, _ = strings.Cut(tool, " ")
		o.action = v.action(tool)
	case o.exact != nil && o.exact.Tells:
		o.form = reader.Report
	case o.exact != nil && o.exact.Asks != "":
		o.form, o.saves = reader.Ask, []string{o.exact.Asks}
	case o.exact != nil:
		o.action, o.saves = v.action(o.exact.Tool), o.exact.Saves
	default:
		v.readInto(o, goal)
	}
	if o.action != nil && o.exact == nil {
		o.saves = v.skills.Saves(goal, o.action)
	}
	return o
}

// readInto outlines a goal that no skill of the scenario's own matches.
func (v *View) readInto(o *outline, goal string) {
	reading, phrased := v.Read(goal), v.skills.Phrased(goal)
	o.form = reading.Form
	mayWrite := o.form == reader.Statement || o.form == reader.Order
	at := slices.IndexFunc(reading.Fits, func(f *reader.Fit) bool {
		return f.Plausible && !f.Absent && (phrased == "" || f.Tool == phrased)
	})
	if at >= 0 && (mayWrite || o.form == reader.Query && !reading.Fits[at].Writes) {
		o.action = reading.Fits[at].Action
	}
	// A goal of the person's may lean on the context for its meaning. The outline is in place by now, so this ends.
	if mayWrite && phrased == "" && !slices.Contains(v.Plan, goal) {
		if fit := v.choose(goal).sure; fit != nil && !fit.Absent {
			o.action = fit.Action
		}
	}
}

// coming reports whether some other goal on the pad meets a test, and so may yet supply what one lacks.
func (v *View) coming(needy string, supplies func(*outline) bool) bool {
	return slices.ContainsFunc(v.goals(), func(goal string) bool { return goal != needy && supplies(v.outline(goal)) })
}

func (v *View) noteComing(needy string, keys ...string) bool {
	return v.coming(needy, func(o *outline) bool {
		return slices.ContainsFunc(o.saves, func(key string) bool { return slices.Contains(keys, key) })
	})
}

// recordsComing reports whether a goal above this one will show some records. With anywhere, a search below it counts too.
func (v *View) recordsComing(needy, collection string, anywhere bool) bool {
	above := true
	for _, goal := range v.goals() {
		if goal == needy {
			above = false
		}
		if !above && !anywhere {
			break
		}
		a := v.outline(goal).action
		if goal != needy && above && v.handsOverFor(a, collection) {
			return true
		}
		if goal == needy || a == nil || a.Collection != collection {
			continue
		}
		if above || a.Effect == vocab.Finds || creates(a) {
			return true
		}
	}
	return false
}

// handsOverFor reports whether an action briefs a sub-agent that has a tool for some kind of record.
func (v *View) handsOverFor(a *vocab.Action, collection string) bool {
	return a != nil && a.Agent != "" && slices.ContainsFunc(v.Actions(), func(theirs *vocab.Action) bool {
		return theirs.Collection == collection && slices.Contains(theirs.HandedTo, a)
	})
}

// HandsOverFor is true if a sub-agent's action can find the records that a parameter picks from.
func (v *View) HandsOverFor(a *vocab.Action, q *vocab.Param) bool {
	return q.Of != "" && v.handsOverFor(a, q.Of)
}

// gone lists the goals that stood on the pad in this task, and have left it undone.
func (v *View) gone() []string {
	p := v.past()
	var gone []string
	for _, goal := range v.Plan[:min(len(v.Plan), mostGoals)] {
		if !p.stood[goal] || slices.Contains(v.Pad.Goals, goal) {
			continue
		}
		// A search that found nothing is not done, but an empty day in the calendar is an answer.
		done := p.latest(func(c *seen.Call) bool { return c.Goal == goal && (!c.Empty() || c.Tool == "calendar.list_events") })
		if done == nil {
			gone = append(gone, goal)
		}
	}
	return gone
}

// expected reports whether a tool is one that a goal of the plan would have called, had it not been reworded or deleted.
func (v *View) expected(tool string) bool {
	lost := slices.ContainsFunc(v.gone(), func(goal string) bool {
		a := v.outline(goal).action
		return a != nil && a.Tool == tool
	})
	madeUpFor := func(c *seen.Call) bool {
		return c.Tool == tool && !slices.Contains(v.Plan, c.Goal) && c.Error == nil && !c.Empty() && !v.LooksUp(c.Goal)
	}
	return lost && !slices.ContainsFunc(v.past().task(), madeUpFor)
}

// Supplies reports whether a goal may give another a note, or a tool's result, of this name.
func (v *View) Supplies(goal, name string) bool {
	o := v.outline(goal)
	callsIt := o.action != nil && o.action.Tool == name
	if callsIt || slices.Contains(o.saves, name) || o.form == reader.Several {
		return true
	}
	return o.form == reader.Ask && v.Goal(goal).Note == name
}

// Reports is true for a goal that tells the user what came of the others.
func (v *View) Reports(goal string) bool { return v.outline(goal).form == reader.Report }

// A message names at most this many of the goals that it leaves undone.
const mostUndone = 5

// Dependents lists the writes below some goals that may rest on them, with their look-ups, and words that for the user.
// To cancel the old appointment makes sense only if the new one was booked. The goals must still be on the pad.
func (v *View) Dependents(dropped ...string) (goals []string, text string) {
	var above, writes []string
	for _, goal := range v.Pad.Goals {
		if slices.Contains(dropped, goal) {
			if a := v.outline(goal).action; a != nil && a.Writes && !stores(a) {
				above = append(above, goal)
			}
		} else if slices.ContainsFunc(above, func(first string) bool { return v.restsOn(goal, v.outline(first).action) && v.samePlan(first, goal) }) {
			writes = append(writes, goal)
		}
	}
	if len(writes) == 0 {
		return nil, ""
	}
	for _, goal := range v.goals() {
		if v.LooksUp(goal) && slices.Contains(writes, v.past().goals[goal].From.Name) {
			goals = append(goals, goal)
		}
	}
	named := prose.QuoteAll(writes[:min(len(writes), mostUndone)])
	if len(writes) > mostUndone {
		named = append(named, prose.Count(len(writes)-mostUndone, "other goal"))
	}
	return append(goals, writes...), "I have also left " + prose.And(named) + " undone, as that may depend on it."
}

// restsOn reports whether a goal's write may make sense only after another. In doubt it does, as a write cannot be taken back.
func (v *View) restsOn(goal string, first *vocab.Action) bool {
	o := v.outline(goal)
	switch a := o.action; {
	case o.form == reader.Several:
		return slices.ContainsFunc(v.steps(v.Read(goal)), func(step string) bool {
			return step != goal && v.Read(step).Form != reader.Several && v.restsOn(step, first)
		})
	case a == nil:
		return expands(o)
	case !a.Writes || stores(a):
		return false
	case a.Tool == first.Tool, a.BuiltIn() && a.Sends() && first.Sends():
		return false // one more of the same, as in "email Priya and Sam"
	default:
		// A new event announces nothing and removes nothing, though it may replace a deleted one.
		return !a.BuiltIn() || a.Effect != vocab.Creates || a.Sends() || a.Collection == first.Collection
	}
}

// samePlan reports whether two goals were asked for together. A goal that was typed on the pad may belong to any request.
func (v *View) samePlan(first, second string) bool {
	a, b, typed := v.askedIn(first), v.askedIn(second), agentcore.Place{}
	// Above the scenario's own plan, it is an errand of its own.
	return a == b || b == typed || a == typed && !slices.Contains(v.Plan, second)
}

// askedIn traces a goal to the plan, the message or the result that asked for it. It is zero for one typed on the pad.
func (v *View) askedIn(goal string) agentcore.Place {
	for range mostGoals {
		w, written := v.past().goals[goal]
		a := v.outline(goal).action
		switch {
		case slices.Contains(v.Plan, goal), !written && a != nil && v.expected(a.Tool):
			return agentcore.Place{Kind: agentcore.PlacePlan}
		case w.From.Kind == agentcore.PlaceGoal:
			goal = w.From.Name
		default:
			if goal = v.rewordedIn(w.cycle, a); goal == "" {
				return w.From
			}
		}
	}
	return agentcore.Place{}
}

// rewordedIn gives the goal for an action that a cycle took off the pad without calling it, or "".
func (v *View) rewordedIn(n int, a *vocab.Action) string {
	previous := v.Trajectory.Before(n)
	if a == nil || previous == nil {
		return ""
	}
	after := v.Pad.Goals
	if cycle := v.Trajectory.Cycle(n); cycle != nil {
		d := cycle.Decision
		after = slices.Clone(d.Pad.Goals)
		for _, made := range d.Calls {
			after = append(after, made.Goal)
		}
	}
	before := previous.Decision.Pad.Goals
	for _, goal := range lists.Without(before[:min(len(before), mostGoals)], after) {
		if old := v.outline(goal).action; old != nil && old.Tool == a.Tool && !strings.HasPrefix(goal, PendingPrefix) {
			return goal
		}
	}
	return ""
}

// memo keeps what has been worked out for one state of the pad. Every goal asks about
// every other, and without it a keystroke would miss its frame.
type memo struct {
	pad        agentcore.Pad
	correcting bool

	choices map[string]choice
	hinted  map[lineFor]map[string]*reader.Arg
	topic   []string
}

type lineFor struct {
	line   string
	action *vocab.Action
}

// memo gives the memo for the pad as it now stands.
func (v *View) memo() *memo {
	m := v.kept
	if m != nil && m.correcting == v.correcting && slices.Equal(m.pad.Goals, v.Pad.Goals) && slices.Equal(m.pad.Notes, v.Pad.Notes) {
		return m
	}
	v.kept = &memo{
		pad:        agentcore.Pad{Goals: slices.Clone(v.Pad.Goals), Notes: slices.Clone(v.Pad.Notes)},
		correcting: v.correcting,
		choices:    map[string]choice{},
		hinted:     map[lineFor]map[string]*reader.Arg{},
	}
	return v.kept
}

// Question gives the meaning of the goal that waits for the user, or is nil.
func (v *View) Question() *Meaning {
	for _, goal := range v.goals() {
		m := v.meaning(goal)
		if m.Kind == Asks || m.Kind == Unsure {
			return m
		}
		if m.Kind == Calls || m.Kind == Needs {
			break
		}
	}
	return nil
}

// meaning is [View.Goal] for any goal, even one of the scenario's own skills.
func (v *View) meaning(goal string) *Meaning {
	o := v.outline(goal)
	m := &Meaning{Kind: Waits, Line: goal, Reading: v.Read("")}
	switch {
	case strings.HasPrefix(goal, PendingPrefix):
	case o.exact == nil:
		return v.Goal(goal)
	case o.exact.Asks != "":
		if _, answered := v.Pad.Note(o.exact.Asks); !answered {
			m.Kind, m.Note, m.Text = Asks, o.exact.Asks, o.exact.Question
		}
	case o.exact.Tool != "":
		if made, origins, ready := v.skills.Bind(goal); ready {
			return v.Vet(made, origins)
		}
		m.Fit = v.asking(o.exact.Tool, nil)
	}
	return m
}
