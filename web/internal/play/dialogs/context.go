package dialogs

import (
	"errors"
	"fmt"
	"strings"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/model/prompt"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/web/internal/parts"
	"github.com/agentpad/agentpad/web/internal/play/cuts"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// contextDialog shows what a cycle decides on.
type contextDialog struct {
	*Dialogs
	cycle int
	// editing is true while it is the form for the prompt.
	editing bool
	// written spares a long context from being written out at every message. Its key is the moment seen.
	written *ui.Memo[*agentcore.Node, []parts.ContextSection]
}

func (d *Dialogs) contextOf(cycle int) contextDialog {
	return contextDialog{Dialogs: d, cycle: cycle, written: new(ui.Memo[*agentcore.Node, []parts.ContextSection])}
}

const defaultWindow = 2

// openContext takes a cycle in Arg, or else opens the one on show.
func (d *Dialogs) openContext(msg ui.Msg) error {
	cycle := max(1, session.Begun(d.At()))
	if msg.Arg != "" {
		cycle = ui.Number(msg.Arg)
	}
	seen := d.seenIn(cycle)
	if seen == nil {
		return fmt.Errorf("there is no cycle %d on this branch", cycle)
	}
	return d.host.Open(d.contextOf(cycle), ui.Form{"last": ui.Text(max(seen.State.Rules.Window, defaultWindow))})
}

// seenIn is the moment whose context a cycle decides on. The cycle after the
// branch's last has one too. Otherwise it is nil.
func (d *Dialogs) seenIn(cycle int) *agentcore.Node {
	tip := d.Tip()
	if seen := session.Before(tip, cycle, agentcore.Decides); seen != nil || tip.State.Open != nil || cycle != session.Begun(tip)+1 {
		return seen
	}
	next, _ := d.Until(tip, agentcore.Sees)
	return next
}

func (d contextDialog) copy(ui.Msg) error {
	d.host.Copy(prompt.Of(d.context()).String())
	return nil
}

// setWindow changes what the agent is shown, from the cycle on view.
func (d contextDialog) setWindow(msg ui.Msg) error {
	f := d.host.Form()
	window := map[string]int{"whole": agentcore.WholeTrajectory, "pad": agentcore.PadOnly}[msg.Arg]
	if msg.Arg == "last" {
		if window = ui.Number(strings.TrimSpace(f["last"])); window < 1 {
			return errors.New("the number of cycles must be a whole number from 1")
		}
	}
	if d.seenIn(d.cycle).State.Rules.Window == window {
		return nil
	}
	d.Seek(d.editPoint(d.cycle).Depth)
	rules := d.State().Rules
	rules.Window = window
	delete(f, "copied")
	return d.SetRules(rules)
}

type contextView struct {
	cycle                      int
	sections                   []parts.ContextSection
	sizes                      prompt.Sizes
	window                     int
	bars                       []chartBar
	highest, lastCycle         int
	hasNext, decided, editable bool
	form                       ui.Form
	// use is against the budget, and gone is what cuts have taken. The chart reaches up to top.
	use         cuts.Use
	gone        templ.Component
	budget, top int
}

// chartBar is in a drawing 100 wide and 100 high.
type chartBar struct {
	cycle, tokens    int
	x, width, height float64
	current          bool
}

// Title names no cycle while the prompt is edited, so that what was typed at one cycle is offered at any other.
func (d contextDialog) Title() string {
	return ui.Either(d.editing, "Edit the prompt", "The context of cycle "+ui.Text(d.cycle))
}

func (d contextDialog) Stale() bool { return d.seenIn(d.cycle) == nil }

func (d contextDialog) Body(f ui.Form) templ.Component {
	if d.editing {
		return promptForm(d.promptView(f))
	}
	seen := d.seenIn(d.cycle)
	v := contextView{
		editable: d.allows(ui.EditPrompt),
		cycle:    d.cycle, sections: d.markedSections(seen), sizes: d.sizes(seen), window: seen.State.Rules.Window, form: f,
		hasNext: d.seenIn(d.cycle+1) != nil, decided: session.Moment(d.Tip(), d.cycle, agentcore.Decides) != nil,
	}
	v.use, v.budget = cuts.UseOf(d.sizer, seen.State, d.Agent().Tools), seen.State.Rules.ContextBudget
	v.gone = cuts.Gone(seen.State, d.cycle, d.allows(ui.EditSummary))
	v.addChart(d.Dialogs)
	return contextBody(v)
}

// markedSections says of each section how it has changed since the cycle before.
func (d contextDialog) markedSections(seen *agentcore.Node) []parts.ContextSection {
	return d.written.Get(seen, func() []parts.ContextSection {
		sections := d.sections(seen)
		if earlier := d.seenIn(d.cycle - 1); earlier != nil {
			parts.MarkChanges(sections, d.sections(earlier))
		}
		return sections
	})
}

func (d *Dialogs) sizes(seen *agentcore.Node) prompt.Sizes {
	return d.sizer.Measure(seen.State, d.Agent().Tools)
}

func (d *Dialogs) sections(seen *agentcore.Node) []parts.ContextSection {
	return parts.SectionsOf(seen.State.Context(d.Agent().Tools), d.sizes(seen))
}

const mostBars = 40

// addChart samples a long run, and always includes the cycle on view.
func (v *contextView) addChart(d *Dialogs) {
	v.lastCycle = max(v.cycle, session.Begun(d.Tip()))
	count := min(v.lastCycle, mostBars)
	for i := range count {
		first, cycle := i*v.lastCycle/count+1, (i+1)*v.lastCycle/count
		if first <= v.cycle && v.cycle <= cycle {
			cycle = v.cycle
		}
		bar := chartBar{cycle: cycle, current: cycle == v.cycle, width: 100 / float64(max(count, 8))}
		bar.x, bar.tokens = float64(i)*bar.width, prompt.Tokens(d.sizes(d.seenIn(cycle)).Total())
		v.highest, v.bars = max(v.highest, bar.tokens), append(v.bars, bar)
	}
	v.top = max(v.highest, v.budget)
	for i := range v.bars {
		v.bars[i].height = 100 * float64(v.bars[i].tokens) / float64(v.top)
	}
}

func (v contextView) chartLabel() string {
	first, last := v.bars[0], v.bars[len(v.bars)-1]
	return fmt.Sprintf("Context size by cycle: %s in cycle %d, %s in cycle %d", parts.AboutTokens(first.tokens), first.cycle, parts.AboutTokens(last.tokens), last.cycle)
}
