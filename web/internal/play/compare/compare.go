// Package compare is the dialog that shows two branches of a run side by side.
package compare

import (
	"errors"
	"slices"
	"strings"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/scenarios"
	"github.com/agentpad/agentpad/web/internal/models"
	"github.com/agentpad/agentpad/web/internal/parts"
	"github.com/agentpad/agentpad/web/internal/trials"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// Subject is the run to compare branches of, and what the dialog needs of the page.
type Subject struct {
	*session.Session
	// Source is the scenario's text.
	Source   string
	Verdicts *parts.Verdicts
	// Driver is the one offered first for running both branches again.
	Driver string
	// MakesStops offers to add the comparison to the tour.
	MakesStops bool

	Host    *ui.Host
	Models  *models.Service
	OpenRun func(link.Run)
}

// comparison shows the branches that its form names "left" and "right".
type comparison struct {
	Subject
	// rerun is both branches being run again, or nil.
	rerun *trials.Batch
}

var sides = [2]string{"left", "right"}

// Open compares the current branch with the one that it left.
func Open(s Subject) error {
	branches, right := s.Tree().Branches(), s.Tree().Branch()
	if len(branches) < 2 {
		return errors.New("there is only one branch; go back and make an edit to start another")
	}
	left := s.Origin(right).Parent
	if left.Tip == nil {
		left, right = right, branches[len(branches)-1]
	}
	return s.Host.Open(&comparison{Subject: s}, ui.Form{"left": ui.Text(left.ID), "right": ui.Text(right.ID), "by": s.Driver, "times": "10"})
}

// Handlers declares the messages of the dialog's controls.
func Handlers(host *ui.Host) []ui.Handler {
	rerun := func() *trials.Batch {
		if c, open := host.Dialog().(*comparison); open {
			return c.rerun
		}
		return nil
	}
	return append(
		trials.Handlers("rerun", rerun, func(t trials.Trial) { host.Dialog().(*comparison).OpenRun(t.Run) }),
		ui.Handler{Name: "rerun-start", Handle: ui.InDialog(host, (*comparison).startRerun)},
		ui.Handler{Name: "compare-picture", Handle: ui.InDialog(host, (*comparison).savePicture)},
		ui.Handler{Name: "compare-finish", Handle: ui.InDialog(host, (*comparison).finishBoth)},
	)
}

func (c *comparison) Stop() { c.rerun.Cancel() }

// finishBoth has the planner play both branches to the end, whoever drives, and stays where it is.
func (c *comparison) finishBoth(ui.Msg) error {
	defer c.DriveWith(c.Session.Driver())
	c.DriveWith(c.DefaultDriver())
	f := c.Host.Form()
	home, depth := c.Tree().Branch().ID, c.At().Depth
	for _, side := range sides {
		if err := c.Switch(ui.Number(f[side])); err != nil {
			return err
		}
		c.Run()
	}
	err := c.Switch(home)
	c.Seek(depth)
	c.Host.Focus("compare-left")
	return err
}

type compareView struct {
	choices    []ui.Choice
	sides      [2]compareSide
	shared     int
	rows       []compareRow
	hidden     int
	diverges   bool
	unfinished bool
	makesStops bool
	world      []insight.Difference
}

type compareSide struct {
	agentcore.Branch
	standing, class string
	verdict         scenarios.Verdict
	final           bool
	// pad has the lines that only this side's pad has; trailing, its edits after the last cycle.
	pad      []insight.LineChange
	trailing []string
}

type compareRow struct {
	insight.Pair
	first bool
	cells [2]compareCell
}

type compareCell struct {
	insight.Summary
	cycle int
	// before is what a person did just before or during the cycle.
	before, changes []string
}

func (*comparison) Title() string { return "Compare branches" }

func (c *comparison) Body(f ui.Form) templ.Component {
	v := c.view(f)
	if c.Imported() {
		return compareBody(v)
	}
	return templ.Join(compareBody(v), rerunSection(c.rerun, trials.Drivers(c.Models), f, len(v.sides[0].verdict.Checks) > 0))
}

func (c *comparison) view(f ui.Form) compareView {
	v := compareView{makesStops: c.MakesStops}
	for _, branch := range c.Tree().Branches() {
		v.choices = append(v.choices, ui.Choice{Value: ui.Text(branch.ID), Label: branch.Name})
	}
	for i, side := range sides {
		branch, found := c.Branch(ui.Number(f[side]))
		if !found {
			branch = c.Tree().Branch()
		}
		goesOn := true
		busy.Optional(func() { _, goesOn = c.Until(branch.Tip, agentcore.Writes) })
		v.sides[i] = compareSide{Branch: branch, standing: c.Verdicts.Standing(branch.Tip), class: c.Verdicts.Class(branch.Tip), verdict: c.Verdicts.At(branch.Tip), final: !goesOn}
		v.unfinished = v.unfinished || goesOn
	}
	left, right := v.sides[0].Tip, v.sides[1].Tip
	v.addRows(left.Fork(right))
	for _, change := range insight.WholePadDiff(left.State.Pad, right.State.Pad) {
		side := &v.sides[0]
		if change.Added {
			side = &v.sides[1]
		}
		side.pad = append(side.pad, change)
	}
	v.world = insight.WorldDiff(left.State, right.State)
	return v
}

func (v *compareView) addRows(fork *agentcore.Node) {
	var pairs []insight.Pair
	v.shared, pairs = insight.Align(v.sides[0].Tip, v.sides[1].Tip)
	// In a long run, start a little before the first difference.
	first := slices.IndexFunc(pairs, func(p insight.Pair) bool { return p.Differs })
	v.diverges = first >= 0
	for i, pair := range pairs {
		if len(v.rows) == 2*ui.MostRows || i > 0 && i < first-ui.MostRows {
			v.hidden++
			continue
		}
		row := compareRow{Pair: pair, first: i == first}
		for side, cycle := range []*agentcore.Cycle{pair.Left, pair.Right} {
			if cycle != nil {
				end := session.Moment(v.sides[side].Tip, cycle.N, agentcore.Writes)
				row.cells[side] = compareCell{Summary: insight.Summarise(cycle), cycle: cycle.N, before: interventions(end, fork)}
			}
		}
		row.cells[1].changes = pair.Changes
		v.add(row)
	}
	// What made the branches part comes first, even where that side's next cycle is further down.
	for side := range v.sides {
		if i := slices.IndexFunc(v.rows, func(row compareRow) bool { return row.cells[side].cycle > 0 }); i > 0 {
			v.rows[0].cells[side].before, v.rows[i].cells[side].before = v.rows[i].cells[side].before, nil
		}
	}
	for i := range v.sides {
		if tip := v.sides[i].Tip; tip.Event.Kind != agentcore.Writes {
			v.sides[i].trailing = interventions(tip, fork)
		}
	}
}

// add puts a cycle that only one side has beside one that only the other has, if the rows just above leave a place.
func (v *compareView) add(row compareRow) {
	for side, cell := range row.cells {
		gap := len(v.rows)
		for gap > 0 && row.cells[1-side].cycle == 0 && v.rows[gap-1].cells[side].cycle == 0 {
			gap--
		}
		if gap < len(v.rows) {
			v.rows[gap].cells[side] = cell
			return
		}
	}
	v.rows = append(v.rows, row)
}

// interventions lists the edits and messages that lead up to n, since the cycle before it or the fork.
func interventions(n, fork *agentcore.Node) []string {
	var lines []string
	for last := n; n.Depth > fork.Depth && (n == last || n.Event.Kind != agentcore.Writes); n = n.Parent {
		if n.Event.Edit != nil {
			lines = append(lines, "Your edit: "+strings.Join(insight.Edit(n), "; "))
		} else if n.Event.Message != nil {
			lines = append(lines, "User: "+prose.Quote(prose.Clip(n.Event.Message.Text, ui.LongestCell)))
		}
	}
	slices.Reverse(lines)
	return lines
}

// describe words one side of a difference.
func describe(v any) string {
	record, isRecord := v.(agentcore.Object)
	if !isRecord || len(record) == 0 {
		return ui.Either(v == nil, "absent", ui.Either(isRecord, "without those fields", parts.Cell(v)))
	}
	var fields []string
	for _, key := range parts.OrderedKeys(record) {
		fields = append(fields, key+" "+prose.Clip(value.Text(record[key]), ui.LongestCell/2))
	}
	return strings.Join(fields, ", ")
}
