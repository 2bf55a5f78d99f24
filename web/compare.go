package web

import (
	"errors"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/scenarios"
)

// comparison shows the branches that its form names "left" and "right".
type comparison struct{}

var sides = [2]string{"left", "right"}

func openComparison(a *App, _ message) error {
	branches, right := a.Tree().Branches(), a.Tree().Branch()
	if len(branches) < 2 {
		return errors.New("there is only one branch; go back and make an edit to start another")
	}
	left := a.forkOf(right).parent
	if left.Tip == nil {
		left, right = right, branches[len(branches)-1]
	}
	a.learned(hintCompare)
	return a.show(comparison{}, form{"left": text(left.ID), "right": text(right.ID), "by": a.driver(), "times": "10"})
}

// finishCompared has the planner play both branches to the end, and stays where it is.
func finishCompared(a *App, _ message) error {
	home, depth := a.Tree().Branch().ID, a.At().Depth
	for _, side := range sides {
		if err := a.Switch(number(a.modal.form[side])); err != nil {
			return err
		}
		a.Run()
	}
	err := a.Switch(home)
	a.Seek(depth)
	a.focus("compare-left")
	return err
}

type compareView struct {
	choices    []choice
	sides      [2]compareSide
	shared     int
	rows       []compareRow
	hidden     int
	diverges   bool
	unfinished bool
	world      []insight.Difference
}

type compareSide struct {
	agentcore.Branch
	standing string
	verdict  scenarios.Verdict
	final    bool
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

func (comparison) title() string { return "Compare branches" }

func (comparison) body(a *App) templ.Component {
	var v compareView
	for _, branch := range a.Tree().Branches() {
		v.choices = append(v.choices, choice{text(branch.ID), branch.Name})
	}
	for i, side := range sides {
		branch, found := a.branch(number(a.modal.form[side]))
		if !found {
			branch = a.Tree().Branch()
		}
		_, goesOn := a.Until(branch.Tip, agentcore.Writes)
		v.sides[i] = compareSide{Branch: branch, standing: a.standing(branch.Tip), verdict: a.verdict(branch.Tip), final: !goesOn}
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
	if a.Recording != nil {
		return compareBody(v)
	}
	return templ.Join(compareBody(v), luckSection(a.luck, a.contestants(), a.modal.form))
}

func (v *compareView) addRows(fork *agentcore.Node) {
	var pairs []insight.Pair
	v.shared, pairs = insight.Align(v.sides[0].Tip, v.sides[1].Tip)
	// In a long run, start a little before the first difference.
	first := slices.IndexFunc(pairs, func(p insight.Pair) bool { return p.Differs })
	v.diverges = first >= 0
	for i, pair := range pairs {
		if len(v.rows) == 2*mostRows || i > 0 && i < first-mostRows {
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
		v.rows = append(v.rows, row)
	}
	for i := range v.sides {
		if tip := v.sides[i].Tip; tip.Event.Kind != agentcore.Writes {
			v.sides[i].trailing = interventions(tip, fork)
		}
	}
}

// interventions lists the edits and messages that lead up to n, since the cycle before it or the fork.
func interventions(n, fork *agentcore.Node) []string {
	var lines []string
	for last := n; n.Depth > fork.Depth && (n == last || n.Event.Kind != agentcore.Writes); n = n.Parent {
		if n.Event.Edit != nil {
			lines = append(lines, "Your edit: "+strings.Join(insight.Edit(n), "; "))
		} else if n.Event.Message != nil {
			lines = append(lines, "User: "+prose.Quote(prose.Clip(n.Event.Message.Text, longestCell)))
		}
	}
	slices.Reverse(lines)
	return lines
}

// describe words one side of a difference.
func describe(v any) string {
	record, isRecord := v.(agentcore.Object)
	if !isRecord || len(record) == 0 {
		return either(v == nil, "absent", either(isRecord, "without those fields", cell(v)))
	}
	var fields []string
	for _, key := range orderedKeys(record) {
		fields = append(fields, key+" "+prose.Clip(value.Text(record[key]), longestCell/2))
	}
	return strings.Join(fields, ", ")
}
