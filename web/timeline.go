package web

import (
	"cmp"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/agentcore/planner"
	"github.com/agentpad/agentpad/internal/course/lesson"
	"github.com/agentpad/agentpad/internal/model"
	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// The timeline draws a window of this many cycles, however long the run is.
const timelineCycles = 20

type timelineState struct {
	// skipped is how many cycles come before the window.
	skipped int
}

// follow moves the window only if it must, so that rows stay under the pointer.
func (t *timelineState) follow(cycle int) {
	t.skipped = max(0, cycle-timelineCycles, min(t.skipped, cycle-1))
}

var timelineHandlers = map[string]handler{
	"seek": moving(func(a *App, m message) error {
		a.modal = modal{}
		if m.Arg == "end" {
			a.Seek(a.Tip().Depth)
		} else {
			a.Seek(number(m.Arg))
		}
		return nil
	}),
	"seek-cycle": moving(func(a *App, m message) error {
		a.Seek(a.endOf(number(m.Value)).Depth)
		return nil
	}),
	"timeline-page": func(a *App, m message) error {
		a.timeline.skipped = max(0, number(m.Arg))
		return nil
	},
}

// endOf is the last moment of a cycle on the current branch, or the start for cycle 0.
func (r *run) endOf(cycle int) *agentcore.Node {
	if cycle < 1 {
		return r.Tip().Ancestor(0)
	}
	if end := session.Moment(r.Tip(), cycle, agentcore.Writes); end != nil {
		return end
	}
	return r.Tip()
}

type timelineView struct {
	rows []timelineRow
	// The window has the cycles after skipped, up to last, out of total.
	skipped, last, total, at int
}

type timelineRow struct {
	insight.Summary
	// kind is "start", "cycle", "edit" or "message".
	kind                string
	cycle, depth        int
	marks               []insight.Mark
	current, own, ahead bool
	// driver is set for a cycle that the planner did not decide.
	driver  string
	caption string
	// forks are the other branches that leave after this row.
	forks []fork
}

type fork struct {
	id           int
	name, detail string
}

func (a *App) timelinePane() templ.Component {
	tip, at := a.Tip(), a.At()
	v := timelineView{total: session.Begun(tip), at: session.Begun(at)}
	v.skipped = max(0, min(a.timeline.skipped, v.total-timelineCycles))
	v.last = min(v.total, v.skipped+timelineCycles)
	end, start := tip, a.endOf(v.skipped)
	if v.last < v.total {
		end = a.endOf(v.last)
	}
	v.rows = a.timelineRows(start, end)
	ownFrom := a.forkOf(a.Tree().Branch()).depth
	for i := range v.rows {
		row := &v.rows[i]
		row.own = row.depth > ownFrom
		row.current = row.depth == at.Depth
		row.ahead = row.depth > at.Depth && (row.kind != "cycle" || row.cycle > v.at)
	}
	if !slices.ContainsFunc(v.rows, func(row timelineRow) bool { return row.current }) {
		if i := slices.IndexFunc(v.rows, func(row timelineRow) bool { return row.kind == "cycle" && row.cycle == v.at }); i >= 0 {
			v.rows[i].current = true
		}
	}
	if a.blind() {
		// A model would not know what comes next, here or on another branch.
		v.rows = slices.DeleteFunc(v.rows, func(row timelineRow) bool {
			return row.ahead && (a.sitting == nil || row.depth > a.sitting.Floor.Depth)
		})
	} else {
		a.addForks(v.rows, start.Depth, end.Depth)
	}
	return timeline(v)
}

// timelineRows lists what happened after start, up to end.
func (r *run) timelineRows(start, end *agentcore.Node) []timelineRow {
	var rows []timelineRow
	for n := end; n != start; n = n.Parent {
		switch e := n.Event; e.Kind {
		case agentcore.Sees:
			rows = append(rows, r.cycleRow(n.State.Open.N))
		case agentcore.Edits:
			rows = append(rows, timelineRow{kind: "edit", depth: n.Depth, Summary: insight.Summary{Title: r.editTitle(n), Detail: strings.Join(insight.Edit(n), "; ")}})
		case agentcore.Hears:
			rows = append(rows, timelineRow{kind: "message", depth: n.Depth, Summary: insight.Summary{
				Title: cmp.Or(prose.Capital(e.Message.From), either(e.Message.Scripted > 0, "Scripted user", either(r.editTitle(n) == yourEdit, "You, as the user", "User"))), Detail: prose.Quote(prose.Clip(e.Message.Text, 90)),
			}})
		}
	}
	if start.Depth == 0 {
		rows = append(rows, timelineRow{kind: "start", Summary: insight.Summary{Title: "Start"}})
	}
	slices.Reverse(rows)
	return rows
}

func (r *run) cycleRow(n int) timelineRow {
	end := r.endOf(n)
	cycle := session.CycleAt(end, n)
	row := timelineRow{kind: "cycle", cycle: n, depth: end.Depth, caption: r.Caption(n), Summary: insight.Summarise(cycle)}
	if driver := cycle.Decision.Driver; driver != planner.Name {
		row.driver = either(driver == session.Person, "you", prose.Clip(model.Label(cycle.Decision), 24))
	}
	if end.Event.Kind != agentcore.Writes {
		row.Detail = "under way: " + phaseNames[end.State.NextPhase()] + " is next"
	} else if r.sitting == nil || r.sitting.Kind != lesson.Find { // a mark would point at the answer
		row.marks = insight.Marks(end)
	}
	if len(row.marks) > 0 && row.Tools {
		row.Detail = ""
	}
	return row
}

// addForks hangs each other branch on the last row that it shares with this one.
func (r *run) addForks(rows []timelineRow, from, to int) {
	for _, branch := range r.Tree().Branches() {
		at := r.Tip().Fork(branch.Tip)
		if branch.ID == r.Tree().Branch().ID || at.Depth < from || at.Depth > to || len(rows) == 0 {
			continue
		}
		i := 0
		for j, row := range rows {
			if row.depth <= at.Depth || row.kind == "cycle" && row.cycle <= session.Begun(at) {
				i = j
			}
		}
		further := prose.Count(session.Begun(branch.Tip)-session.Begun(at), "more cycle")
		rows[i].forks = append(rows[i].forks, fork{branch.ID, branch.Name, further + ", " + r.standing(branch.Tip)})
	}
}

const yourEdit = "Your edit"

// editTitle says whose an edit is: in a lesson, not every one is the learner's.
func (r *run) editTitle(n *agentcore.Node) string {
	if r.sitting != nil && n.Depth <= r.sitting.Floor.Depth {
		return "Set-up"
	}
	return either(r.sitting != nil && r.sitting.solution, "The solution’s edit", yourEdit)
}
