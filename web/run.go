package web

import (
	"fmt"
	"strconv"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/model"
	"github.com/agentpad/agentpad/internal/model/prompt"
	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/scenarios"
)

// run is one scenario's session, with each pane's view state for it.
type run struct {
	*session.Session
	source string
	// draftID is the draft that the scenario came from, if it did.
	draftID string
	// fragment is the address that the run last had.
	fragment string
	// sitting is set if the run is an exercise of a lesson.
	sitting *sitting

	// live is the model that drives, if one does. No link or file can set it.
	live *model.Endpoint
	// results are those being typed for the pending calls of an imported run.
	results form

	timeline timelineState
	talk     talkState
	person   personState
	pad      padState
	matters  mattersState
	world    worldState
	breaks   breakpoints

	sizer     prompt.Sizer
	verdicts  memo[*agentcore.Node, scenarios.Verdict]
	chains    memo[argumentAt, insight.Chain]
	turns     memo[*agentcore.Node, []contextSection]
	shortcuts insight.Shortcuts
	padEdits  memo[*agentcore.Node, []*agentcore.Node]
	impacts   memo[*agentcore.Node, insight.Effect]
}

// open shows a scenario, where it was left if it has been open before.
func (a *App) open(scenario *scenarios.Scenario) {
	kept := a.runs[keyOf(scenario)]
	if kept == nil || kept.Scenario != scenario {
		source, _ := scenarios.Source(scenario.Name)
		kept = &run{Session: session.New(scenario), source: string(source)}
	}
	a.present(kept)
}

// present makes a run the one on show.
func (a *App) present(r *run) {
	if a.runs == nil {
		a.runs = map[string]*run{}
	}
	if r.sitting != nil {
		r = r.sitting.parked
	}
	a.unpark()
	a.leave()
	a.runs[keyOf(r.Scenario)] = r
	a.run, a.player, a.short.awaited, a.address.other = r, player{}, "", ""
	a.setPage(playgroundPage, r.Title)
}

// keyOf keeps a built-in apart from another scenario of the same name.
func keyOf(scenario *scenarios.Scenario) string {
	return either(isBuiltin(scenario), "", "own/") + scenario.Name
}

// untouched reports whether a run is as its scenario opens, which may be after some history.
func (r *run) untouched() bool {
	if r.InPast() || r.At().Depth != r.Opening().Depth || len(r.Tree().Branches()) > 1 || r.Tree().Branch().ID > 1 {
		return false
	}
	for cycle := range session.Begun(r.At()) {
		if r.Caption(cycle+1) != "" {
			return false
		}
	}
	return true
}

func (r *run) tools() []agentcore.Tool { return r.Agent().Tools }

func (r *run) specs() []agentcore.ToolSpec { return agentcore.State{}.Context(r.tools()).Tools }

func (r *run) verdict(n *agentcore.Node) scenarios.Verdict {
	return r.verdicts.get(n, func() scenarios.Verdict { return r.Judge(n.State) })
}

func (r *run) standing(n *agentcore.Node) string { return insight.Standing(n.State, r.finalVerdict(n)) }

// finalVerdict is empty until the run has ended, since judging reads the whole run.
func (r *run) finalVerdict(n *agentcore.Node) scenarios.Verdict {
	if !stopped(n.State) {
		return scenarios.Verdict{}
	}
	return r.verdict(n)
}

func (r *run) tracer() insight.Tracer {
	if r.shortcuts == nil || len(r.shortcuts) > memoSize {
		r.shortcuts = insight.Shortcuts{}
	}
	return insight.Tracer{Tools: r.tools(), At: r.At(), Shortcuts: r.shortcuts}
}

// memo remembers answers about moments, which never change. It forgets them all
// when full, so that it keeps no deleted branch alive for long.
type memo[K comparable, V any] map[K]V

const memoSize = 256

func (m *memo[K, V]) get(key K, compute func() V) V {
	if known, ok := (*m)[key]; ok {
		return known
	}
	if *m == nil || len(*m) >= memoSize {
		*m = memo[K, V]{}
	}
	computed := compute()
	(*m)[key] = computed
	return computed
}

// number reads a number that a template put in a message. Anything else is -1.
func number(text string) int {
	n, err := strconv.Atoi(text)
	if err != nil {
		return -1
	}
	return n
}

func text(v any) string { return fmt.Sprint(v) }

// either picks a word or a class by a condition, which templates cannot do inline.
func either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}
