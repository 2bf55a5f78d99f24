// Package marks shows where a run may have gone wrong, as a tab beside the world's, and searches its cycles.
// Nothing is worked out until the run is an imported one, or a person asks.
package marks

import (
	"errors"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/run/inspect"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/scenario/imported"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// slice is about how many bytes of the run are read between two drawings of the page.
const slice = 1 << 16

// Pane is what has been found in the current branch of one run.
type Pane struct {
	host *ui.Host
	run  *session.Session
	// allowed is false where a mark could give an answer away.
	allowed func() bool
	asked   bool
	// skipped is how many marks come before those on show.
	skipped int

	inspector *inspect.Inspector
	// tip is where the inspector is going, and due is true when its next slice is.
	tip *agentcore.Node
	due bool
	// report is of the branch up to reported.
	report   inspect.Report
	reported *agentcore.Node
	search   search
}

// New makes the pane of a run.
func New(host *ui.Host, run *session.Session, allowed func() bool) Pane {
	return Pane{host: host, run: run, allowed: allowed}
}

// Handlers declares the pane's messages.
func (p *Pane) Handlers() []ui.Handler {
	return append(p.searchHandlers(),
		ui.Handler{Name: "marks-more", Automatic: true, Handle: ui.Simple(func() { p.due = true })},
		ui.Handler{Name: "marks-page", Handle: func(msg ui.Msg) error {
			p.skipped = max(0, ui.Number(msg.Arg))
			return nil
		}},
	)
}

// Ask turns the marks on.
func (p *Pane) Ask() error {
	if !p.allowed() {
		return errors.New("the marks are hidden here")
	}
	p.asked = true
	return nil
}

// Shown reports whether the marks are on.
func (p *Pane) Shown() bool { return (p.asked || p.run.Imported()) && p.allowed() }

// Updated is called after every message. It reads a slice more of the run, if any is wanted.
func (p *Pane) Updated() {
	tip := p.run.Tip()
	if !p.Shown() && !p.Filters() || p.reported == tip && p.tip == tip {
		return
	}
	if p.inspector == nil || p.inspector.At().Depth > tip.Depth || tip.Ancestor(p.inspector.At().Depth) != p.inspector.At() {
		p.inspector, p.report, p.reported, p.skipped = inspect.New(p.run.Player, tip), inspect.Report{}, nil, 0
	}
	if p.due || p.tip != tip {
		p.tip, p.due = tip, false
		busy.Unbroken(func() { p.inspector.Advance(tip, slice) })
	}
	if p.inspector.At() == tip {
		p.report, p.reported = p.inspector.Report(), tip
	} else {
		p.host.After(0, "marks-more")
	}
}

func (p *Pane) ready() bool { return p.reported == p.run.Tip() }

// In lists the marks of a cycle, if they are on.
func (p *Pane) In(cycle int) []inspect.Mark {
	if !p.ready() || !p.Shown() && !p.search.Marked {
		return nil
	}
	return p.report.In(cycle)
}

// Badge counts the marks, for the tab.
func (p *Pane) Badge() string {
	if !p.ready() || len(p.report.Marks) == 0 {
		return ""
	}
	return ui.Text(len(p.report.Marks))
}

// Draw is the body of the tab.
func (p *Pane) Draw(asJSON bool) templ.Component {
	switch {
	case !p.ready():
		return p.reading()
	case asJSON:
		return ui.Preformatted("The marks as JSON", value.Indented(p.report))
	}
	v := view{Report: p.report, others: p.report.Others(), at: session.Begun(p.run.At())}
	v.skipped = min(p.skipped, max(0, len(v.others)-1))
	if p.run.Imported() {
		v.task = p.run.Recording.Assigned
	}
	return tab(v)
}

func (p *Pane) reading() templ.Component {
	read := 0
	if p.inspector != nil {
		read = p.inspector.At().Depth
	}
	return progress(read, p.run.Tip().Depth)
}

// Lead is the report in a sentence, with a way to the cycle that it names. It is nil if there is nothing to say.
func (p *Pane) Lead() templ.Component {
	if !p.Shown() || !p.ready() || len(p.report.Marks) == 0 {
		return nil
	}
	return lead(p.report)
}

type view struct {
	inspect.Report
	task   *imported.Task
	others []inspect.Mark
	// skipped is how many of the others come before those on show, and at is the cycle on show.
	skipped, at int
}

// leadsTo is the cycle that a report's headline names.
func leadsTo(r inspect.Report) int {
	if first := r.Comparison.FirstDifference(); first != nil {
		return first.Cycle
	}
	return r.Marks[0].Cycle
}

// rows are the comparison's, with the differences first so that they are in view.
func (v view) rows() []inspect.Row {
	var differences, rest []inspect.Row
	for _, row := range v.Comparison.Rows {
		if row.Status.IsDifference() {
			differences = append(differences, row)
		} else {
			rest = append(rest, row)
		}
	}
	return append(differences, rest...)[:min(len(v.Comparison.Rows), ui.MostRows)]
}

// notMade stands on the side of a row that has no call.
var notMade = map[inspect.Status]string{
	inspect.Missing: "No such call.", inspect.Skipped: "No such call, but it changes nothing.", inspect.Users: "Not compared.", inspect.Pending: "Not yet.",
}

func classOf(s inspect.Status) string {
	return ui.Either(s.IsDifference(), "bad", ui.Either(s == inspect.Same, "good", ""))
}
