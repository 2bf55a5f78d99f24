package web

import (
	"errors"
	"fmt"
	"slices"

	"github.com/a-h/templ"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/run/session"
)

var branchHandlers = map[string]handler{
	"switch": moving(func(a *App, m message) error {
		a.modal = modal{}
		if m.Arg != "next" {
			return a.Switch(number(m.Arg))
		}
		branches := a.Tree().Branches()
		return a.Switch(branches[(slices.Index(branches, a.Tree().Branch())+1)%len(branches)].ID)
	}),
	"branch-settings": func(a *App, m message) error {
		branch, found := a.branch(number(m.Arg))
		if !found {
			return errors.New("that branch is gone")
		}
		return a.show(branchSettings{branch.ID}, form{"name": branch.Name})
	},
	"delete-branch": moving(func(a *App, m message) error {
		branch, _ := a.branch(number(m.Arg))
		if err := a.Delete(branch.ID); err != nil {
			return err
		}
		a.modal, a.notice.text = modal{}, "Deleted "+branch.Name+". Undo brings it back."
		a.focus("do-undo")
		return nil
	}),
	"compare":        openComparison,
	"compare-finish": finishCompared,
}

func (r *run) branch(id int) (agentcore.Branch, bool) {
	for _, branch := range r.Tree().Branches() {
		if branch.ID == id {
			return branch, true
		}
	}
	return agentcore.Branch{}, false
}

// origin is where a branch leaves the older branch that it shares most with.
type origin struct {
	parent agentcore.Branch
	// row is the parent's index, or -1 for the oldest branch.
	row, depth, cycle int
}

func (r *run) forkOf(branch agentcore.Branch) origin {
	o := origin{row: -1, depth: branch.Tip.Depth}
	for row, older := range r.Tree().Branches() {
		if older.ID == branch.ID {
			break
		}
		if at := branch.Tip.Fork(older.Tip); o.row < 0 || at.Depth > o.depth {
			o = origin{older, row, at.Depth, session.Begun(at)}
		}
	}
	return o
}

// branchRow is a line of the drawn tree. Each row has its own drawing, 100 wide
// and 10 high, and its path may climb into the rows above.
type branchRow struct {
	id                   int
	name, standing, from string
	path, dots, end      string
	current, good, bad   bool
}

// With more cycles than this, a branch is drawn as a plain line.
const mostDots = 16

func (a *App) branchesPane() templ.Component {
	branches := a.Tree().Branches()
	if len(branches) < 2 {
		return templ.NopComponent
	}
	longest := 1
	for _, branch := range branches {
		longest = max(longest, session.Begun(branch.Tip)+1)
	}
	x := func(cycle float64) float64 { return 4 + 92*cycle/float64(longest) }
	dot := func(cycle float64) string { return fmt.Sprintf("M%.1f 5h0", x(cycle)) }
	var rows []branchRow
	for i, branch := range branches {
		o, last, status := a.forkOf(branch), session.Begun(branch.Tip), branch.Tip.State.Status()
		row := branchRow{id: branch.ID, name: branch.Name, standing: a.standing(branch.Tip), current: branch.ID == a.Tree().Branch().ID}
		row.good = a.finalVerdict(branch.Tip).Passed
		row.bad = !row.good && status != agentcore.Running && status != agentcore.Waiting
		end := max(float64(last), float64(o.cycle)+0.7)
		row.path, row.end = fmt.Sprintf("M%.1f 5H%.1f", x(0), x(end)), dot(end)
		if o.row >= 0 {
			start := x(float64(o.cycle))
			row.path = fmt.Sprintf("M%.1f %dV2.5Q%.1f 5 %.1f 5H%.1f", start, 5-10*(i-o.row), start, min(start+5, x(end)), x(end))
			row.from = fmt.Sprintf("leaves %s after cycle %d", o.parent.Name, o.cycle)
		}
		for cycle := o.cycle + 1; cycle < last && longest <= mostDots; cycle++ {
			row.dots += dot(float64(cycle))
		}
		rows = append(rows, row)
	}
	return branchTree(rows)
}

type branchSettings struct{ id int }

func (branchSettings) title() string                 { return "Name or delete this branch" }
func (b branchSettings) body(a *App) templ.Component { return branchForm(b.id, a.modal.form) }
func (b branchSettings) submit(a *App) error         { return a.Rename(b.id, a.modal.form["name"]) }
