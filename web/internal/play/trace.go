package play

import (
	"errors"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/run/inspect"
	"github.com/agentpad/agentpad/internal/run/provenance"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/scenario/imported"
	"github.com/agentpad/agentpad/web/internal/parts"
	"github.com/agentpad/agentpad/web/internal/play/dialogs"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// traceDialog shows where a value came from.
type traceDialog struct {
	name, value string
	chain       provenance.Chain
	// own is true of a plan or a thought, which needs no source.
	own bool
}

func (m *Model) tracer() provenance.Tracer {
	if m.shortcuts == nil || len(m.shortcuts) > ui.MemoSize {
		m.shortcuts = provenance.Shortcuts{}
	}
	if m.passages == nil || len(m.passages) > session.Begun(m.Tip())+ui.MemoSize {
		m.passages = provenance.Passages{}
	}
	return provenance.Tracer{Tools: m.Agent().Tools, At: m.At(), Shortcuts: m.shortcuts, Passages: m.passages}
}

// tracedAtOnce is the size of run, in cycles, up to which a recording's arguments are traced as they are drawn.
// A trace reads all that came before, so in a longer one it waits for a click, and the card goes by the marks.
const tracedAtOnce = 40

// isOwnPlan reports a call in which an imported run's agent only plans or thinks. A scenario's tools are not guessed at.
func (m *Model) isOwnPlan(cycle *agentcore.Cycle, call int) bool {
	return m.Imported() && inspect.Plans(cycle.Decision.Calls[call].Tool)
}

// sourceOf says in a few words where an argument of the latest cycle came from.
func (m *Model) sourceOf(cycle *agentcore.Cycle, call int, name string) (source string, unsourced bool) {
	if m.Imported() && m.Recording.Cycles > tracedAtOnce && cycle.Decision.Driver == imported.Driver && !m.State().Steered() {
		unsourced = slices.ContainsFunc(m.marks.In(cycle.N), func(mark inspect.Mark) bool { return mark.Argument == name && mark.Call == call })
		return ui.Either(unsourced, "unsourced", "not traced yet"), unsourced
	}
	chain := m.chains.Get(argumentAt{m.At(), call, name}, func() provenance.Chain { return m.tracer().Argument(cycle.N, call, name) })
	if (chain.Unsourced || len(chain.Links) == 0) && m.isOwnPlan(cycle, call) {
		return "the agent’s own words", false
	}
	return chain.Label(), chain.Unsourced
}

// openTrace takes "note/KEY", or "N/NAME" for an argument of the latest cycle's call N.
func (m *Model) openTrace(msg ui.Msg) error {
	place, name, _ := strings.Cut(msg.Arg, "/")
	if place == "note" {
		noted, present := m.State().Pad.Note(name)
		if !present {
			return errors.New("that note is not on the pad")
		}
		return m.host.Open(traceDialog{name, noted, m.tracer().Note(name), false}, nil)
	}
	cycle, call := session.Latest(m.At()), ui.Number(place)
	if cycle == nil || call < 0 || call >= len(cycle.Decision.Calls) {
		return dialogs.ErrNoSuchCall
	}
	return m.host.Open(traceDialog{name, parts.Cell(cycle.Decision.Calls[call].Args[name]), m.tracer().Argument(cycle.N, call, name), m.isOwnPlan(cycle, call)}, nil)
}

func (traceDialog) Title() string { return "Where did this value come from?" }

func (t traceDialog) Body(ui.Form) templ.Component { return traceBody(t) }
