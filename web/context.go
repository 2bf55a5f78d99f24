package web

import (
	"errors"
	"fmt"
	"strings"

	"github.com/a-h/templ"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/model/prompt"
	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/text/prose"
)

var contextHandlers = map[string]handler{
	// Arg is a cycle; without one, the cycle on view.
	"context": func(a *App, m message) error {
		cycle := max(1, session.Begun(a.At()))
		if m.Arg != "" {
			cycle = number(m.Arg)
		}
		if a.seenIn(cycle) == nil {
			return fmt.Errorf("there is no cycle %d on this branch", cycle)
		}
		return a.show(contextSheet{cycle}, form{"last": text(max(a.seenIn(cycle).State.Rules.Window, defaultWindow))})
	},
	"copy-context": func(a *App, m message) error {
		seen := a.seenIn(number(m.Arg))
		if seen == nil {
			return errors.New("there is no context to copy")
		}
		a.do("copy", "copied", prompt.Of(seen.State.Context(a.tools())).String())
		return nil
	},
	// The bridge reports how a copy went.
	"copied": func(a *App, m message) error {
		if m.Value != "" {
			return errors.New("the browser would not copy; select the text and copy it yourself")
		}
		if a.modal.form != nil {
			a.modal.form["copied"] = "true"
		} else {
			a.notice.text = "Copied."
		}
		return nil
	},
	"window": moving(setWindow),
}

const defaultWindow = 2

// seenIn is the moment whose context a cycle decides on. The cycle after the
// branch's last has one too. Otherwise it is nil.
func (r *run) seenIn(cycle int) *agentcore.Node {
	tip := r.Tip()
	if seen := session.Before(tip, cycle, agentcore.Decides); seen != nil || tip.State.Open != nil || cycle != session.Begun(tip)+1 {
		return seen
	}
	next, _ := r.Until(tip, agentcore.Sees)
	return next
}

// setWindow changes what the agent is shown, from the cycle on view.
func setWindow(a *App, m message) error {
	sheet, open := a.modal.dialog.(contextSheet)
	if !open {
		return errors.New("open the context first")
	}
	window := map[string]int{"whole": agentcore.WholeTrajectory, "pad": agentcore.PadOnly}[m.Arg]
	if m.Arg == "last" {
		if window = number(strings.TrimSpace(a.modal.form["last"])); window < 1 {
			return errors.New("the number of cycles must be a whole number from 1")
		}
	}
	if a.seenIn(sheet.cycle).State.Rules.Window == window {
		return nil
	}
	at := session.Before(a.Tip(), sheet.cycle, agentcore.Decides)
	if at == nil {
		at = a.Tip()
	} else if at.Event.Kind == agentcore.Sees {
		at = at.Parent
	}
	a.Seek(at.Depth)
	rules := a.State().Rules
	rules.Window = window
	delete(a.modal.form, "copied")
	return a.SetRules(rules)
}

type contextSheet struct{ cycle int }

type contextView struct {
	cycle              int
	sections           []contextSection
	sizes              prompt.Sizes
	window             int
	bars               []chartBar
	highest, lastCycle int
	hasNext, decided   bool
	form               form
}

type contextSection struct {
	part    prompt.Part
	text    string
	tokens  int
	growth  string
	changes []insight.LineChange
}

// chartBar is in a drawing 100 wide and 100 high.
type chartBar struct {
	cycle, tokens    int
	x, width, height float64
	current          bool
}

func (c contextSheet) title() string { return fmt.Sprintf("The context of cycle %d", c.cycle) }

func (c contextSheet) stands(r *run) bool { return r.seenIn(c.cycle) != nil }

func (c contextSheet) body(a *App) templ.Component {
	seen := a.seenIn(c.cycle)
	v := contextView{
		cycle: c.cycle, sections: a.contextSections(seen, a.seenIn(c.cycle-1)), sizes: a.sizer.Measure(seen.State, a.tools()),
		window: seen.State.Rules.Window, hasNext: a.seenIn(c.cycle+1) != nil, form: a.modal.form,
		decided: session.Moment(a.Tip(), c.cycle, agentcore.Decides) != nil,
	}
	v.addChart(a.run)
	return contextBody(v)
}

// contextSections splits the prompt at seen, with what changed since earlier, if there is one.
func (r *run) contextSections(seen, earlier *agentcore.Node) []contextSection {
	now, sizes := prompt.Of(seen.State.Context(r.tools())), r.sizer.Measure(seen.State, r.tools())
	var sections []contextSection
	for part, content := range now {
		sections = append(sections, contextSection{part: prompt.Part(part), text: content, tokens: prompt.Tokens(sizes[part])})
	}
	if earlier == nil {
		return sections
	}
	before, sizesBefore := prompt.Of(earlier.State.Context(r.tools())), r.sizer.Measure(earlier.State, r.tools())
	for i := range sections {
		s := &sections[i]
		s.changes = insight.LineDiff("", strings.Split(before[i], "\n"), strings.Split(now[i], "\n"))
		s.growth = either(len(s.changes) == 0, "unchanged", fmt.Sprintf("changed, %+d", s.tokens-prompt.Tokens(sizesBefore[i])))
	}
	return sections
}

const mostBars = 40

// addChart samples a long run, and always includes the cycle on view.
func (v *contextView) addChart(r *run) {
	v.lastCycle = max(v.cycle, session.Begun(r.Tip()))
	count := min(v.lastCycle, mostBars)
	for i := range count {
		first, cycle := i*v.lastCycle/count+1, (i+1)*v.lastCycle/count
		if first <= v.cycle && v.cycle <= cycle {
			cycle = v.cycle
		}
		bar := chartBar{cycle: cycle, current: cycle == v.cycle, width: 100 / float64(max(count, 8))}
		bar.x, bar.tokens = float64(i)*bar.width, prompt.Tokens(r.sizer.Measure(r.seenIn(cycle).State, r.tools()).Total())
		v.highest, v.bars = max(v.highest, bar.tokens), append(v.bars, bar)
	}
	for i := range v.bars {
		v.bars[i].height = 100 * float64(v.bars[i].tokens) / float64(v.highest)
	}
}

func (v contextView) chartLabel() string {
	first, last := v.bars[0], v.bars[len(v.bars)-1]
	return fmt.Sprintf("Context size by cycle: %s in cycle %d, %s in cycle %d", aboutTokens(first.tokens), first.cycle, aboutTokens(last.tokens), last.cycle)
}

func aboutTokens(tokens int) string { return "about " + prose.Count(tokens, "token") }

func coordinate(x float64) string { return fmt.Sprintf("%.2f", x) }

// meterOffset is where a part starts on a meter 100 wide.
func meterOffset(sizes prompt.Sizes, part int) float64 {
	before := 0
	for _, size := range sizes[:part] {
		before += size
	}
	return 100 * float64(before) / float64(sizes.Total())
}

// opensFirst has the parts that start unfolded in each place. A person driving has the pad beside them already.
var opensFirst = map[string][]prompt.Part{
	"sheet": {prompt.Trajectory, prompt.Pad},
	"turn":  {prompt.Trajectory, prompt.Messages},
	"probe": {prompt.Pad, prompt.Messages},
}
