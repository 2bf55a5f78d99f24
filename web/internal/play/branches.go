package play

import (
	"errors"
	"fmt"
	"slices"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/web/internal/play/compare"
	"github.com/agentpad/agentpad/web/internal/play/hint"
	"github.com/agentpad/agentpad/web/internal/ui"
)

func (m *Model) branchHandlers() []ui.Handler {
	return []ui.Handler{
		{Name: "switch", Moves: true, Handle: m.switchBranch},
		{Name: "branch-settings", Handle: m.openBranchSettings},
		{Name: "delete-branch", Moves: true, Handle: m.deleteBranch},
		{Name: "compare", Needs: ui.Experiment, Handle: m.openComparison},
	}
}

// switchBranch takes a branch's id, or "next".
func (m *Model) switchBranch(msg ui.Msg) error {
	m.host.Close()
	if msg.Arg != "next" {
		return m.Switch(ui.Number(msg.Arg))
	}
	branches := m.Tree().Branches()
	return m.Switch(branches[(slices.Index(branches, m.Tree().Branch())+1)%len(branches)].ID)
}

func (m *Model) deleteBranch(msg ui.Msg) error {
	branch, _ := m.Branch(ui.Number(msg.Arg))
	if err := m.Delete(branch.ID); err != nil {
		return err
	}
	m.host.Close()
	m.host.OfferUndo("Deleted " + branch.Name + ".")
	return nil
}

func (m *Model) openComparison(ui.Msg) error {
	err := compare.Open(compare.Subject{
		Session: m.Session, Source: m.source, Verdicts: &m.verdicts, Driver: m.driverName(), MakesStops: m.Shows("tour"),
		Host: m.host, Models: m.env.Models, OpenRun: m.env.OpenRun,
	})
	if err == nil {
		hint.Done(m.host, hint.Compare)
	}
	return err
}

// branchRow is a line of the drawn tree. Each row has its own drawing, 100 wide
// and 10 high, and its path may climb into the rows above.
type branchRow struct {
	id                   int
	name, standing, from string
	path, dots, end      string
	current, good, bad   bool
}

type branchOrigin struct {
	of agentcore.Branch
	session.Origin
}

// With more cycles than this, a branch is drawn as a plain line.
const mostDots = 16

func (m *Model) branchesPane() templ.Component {
	branches := m.Tree().Branches()
	if len(branches) < 2 {
		m.origins = nil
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
		busy.At("Judging the branches", i, len(branches))
		// Where a branch leaves depends only on itself and those before it.
		if i >= len(m.origins) || m.origins[i].of != branch {
			m.origins = append(m.origins[:i], branchOrigin{branch, m.Origin(branch)})
		}
		o, last := m.origins[i].Origin, session.Begun(branch.Tip)
		row := branchRow{id: branch.ID, name: branch.Name, standing: m.verdicts.Standing(branch.Tip), current: branch.ID == m.Tree().Branch().ID}
		class := m.verdicts.Class(branch.Tip)
		row.good, row.bad = class == "good", class == "bad"
		end := max(float64(last), float64(o.Cycle)+0.7)
		row.path, row.end = fmt.Sprintf("M%.1f 5H%.1f", x(0), x(end)), dot(end)
		if o.Index >= 0 {
			start := x(float64(o.Cycle))
			row.path = fmt.Sprintf("M%.1f %dV2.5Q%.1f 5 %.1f 5H%.1f", start, 5-10*(i-o.Index), start, min(start+5, x(end)), x(end))
			row.from = fmt.Sprintf("leaves %s after cycle %d", o.Parent.Name, o.Cycle)
		}
		for cycle := o.Cycle + 1; cycle < last && longest <= mostDots; cycle++ {
			row.dots += dot(float64(cycle))
		}
		rows = append(rows, row)
	}
	return branchTree(rows, m.Tree().Branch().Name)
}

type branchDialog struct {
	run *session.Session
	id  int
}

func (m *Model) openBranchSettings(msg ui.Msg) error {
	branch, found := m.Branch(ui.Number(msg.Arg))
	if !found {
		return errors.New("that branch is gone")
	}
	return m.host.Open(branchDialog{m.Session, branch.ID}, ui.Form{"name": branch.Name})
}

func (branchDialog) Title() string                    { return "Name or delete this branch" }
func (b branchDialog) Body(f ui.Form) templ.Component { return branchForm(b.id, f) }
func (b branchDialog) Submit(f ui.Form) error         { return b.run.Rename(b.id, f["name"]) }
