// Package gate is where a person approves, edits or denies a call that the rule approve holds.
package gate

import (
	"fmt"

	"github.com/a-h/templ"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/reader/ruling"
	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/scenario/harness"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/web/internal/parts"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// Gate takes a person's rulings on one run.
type Gate struct {
	*session.Session
	host *ui.Host
	// ruled is called after each ruling.
	ruled func()
	// reason is being typed for the call that is held at reasonAt.
	reason   string
	reasonAt *agentcore.Node
}

// New makes the gate of a run.
func New(host *ui.Host, run *session.Session, ruled func()) Gate {
	return Gate{Session: run, host: host, ruled: ruled}
}

// Handlers declares the messages of the gate's controls. Each is about the first held call.
func (g *Gate) Handlers() []ui.Handler {
	return []ui.Handler{
		{Name: "approve", Needs: ui.SpeakAsUser, Handle: func(ui.Msg) error { return g.rule(agentcore.Approval{}) }},
		{Name: "approve-edit", Needs: ui.SpeakAsUser, Handle: g.openEdit},
		{Name: "deny", Needs: ui.SpeakAsUser, Handle: func(ui.Msg) error { return g.rule(agentcore.Approval{Denied: true, Reason: g.Reason()}) }},
		{Name: "deny-reason", Handle: func(msg ui.Msg) error {
			g.SetReason(msg.Value)
			return nil
		}},
	}
}

// Reason is what is being typed for the call that is held now.
func (g *Gate) Reason() string { return ui.Either(g.reasonAt == g.At(), g.reason, "") }

// SetReason is as if the reason to deny were typed.
func (g *Gate) SetReason(reason string) { g.reason, g.reasonAt = reason, g.At() }

func (g *Gate) rule(a agentcore.Approval) error {
	held := g.State().Held()
	if len(held) == 0 {
		return session.ErrNotHeld
	}
	a.Call = held[0]
	err := g.Rule(a)
	if err == nil {
		g.reasonAt = nil
		g.ruled()
	}
	return err
}

// editDialog holds the moment, so that it closes if the run moves while it is open.
type editDialog struct {
	*Gate
	at   *agentcore.Node
	call agentcore.Call
	spec agentcore.ToolSpec
}

func (g *Gate) openEdit(ui.Msg) error {
	held := g.State().Held()
	if len(held) == 0 {
		return session.ErrNotHeld
	}
	call := g.State().Open.Decision.Calls[held[0]]
	spec, _ := parts.SpecOf(g.Specs(), call.Tool)
	return g.host.Open(editDialog{g, g.At(), call, spec}, parts.FormOf(call.Args))
}

func (d editDialog) Stale() bool { return d.At() != d.at }

func (d editDialog) Title() string { return "Edit and approve " + d.call.Tool }

func (d editDialog) Body(f ui.Form) templ.Component { return editForm(parts.ArgumentFields(d.spec), f) }

func (d editDialog) Submit(f ui.Form) error {
	args, err := parts.Arguments(f, d.spec)
	if err != nil {
		return err
	}
	for name := range d.call.Args {
		if _, kept := args[name]; !kept {
			args[name] = nil
		}
	}
	return d.rule(agentcore.Approval{Args: args})
}

type view struct {
	title, call, why string
	// next says what Step would do.
	next    string
	mayRule bool
	reason  string
}

// Draw shows the first held call, with the controls if the person may rule on it. It is nothing if no call is held.
// showsScripted lets it say how the scripted user would rule.
func (g *Gate) Draw(mayRule, showsScripted bool) templ.Component {
	state := g.State()
	held := state.Held()
	if len(held) == 0 {
		return templ.NopComponent
	}
	v := view{title: "Waiting for approval", call: insight.HeldCalls(state)[0], why: g.WhyHeld(state, held[0]), mayRule: mayRule, reason: g.Reason()}
	if done := len(state.Open.Approvals); done+len(held) > 1 {
		v.title += fmt.Sprintf(", %d of %d", done+1, done+len(held))
	}
	switch event, due := g.Due(state); {
	case g.InPast():
		v.next = ui.Either(mayRule, "A ruling here starts a branch.", "")
	case due && showsScripted && event.Approval != nil && event.Approval.Call == held[0]:
		v.next = "Or Step, and the scripted user " + wouldRule(*event.Approval) + " it."
	case due:
		v.next = ui.Either(mayRule, "Or ", "Press ") + "Step, and the scripted user rules."
	}
	return card(v)
}

func wouldRule(a agentcore.Approval) string {
	return ui.Either(a.Denied, "denies", ui.Either(a.Args != nil, "edits and approves", "approves"))
}

// Forecast says what sending a message would do about the held call.
func (g *Gate) Forecast(text string) string {
	state, r := g.State(), g.AsRuling(text)
	call := state.Open.Decision.Calls[state.Held()[0]]
	what := ui.Either(r.All && len(state.Held()) > 1, prose.Count(len(state.Held()), "held call"), call.Tool)
	ruled := insight.RulingOf(agentcore.Approval{Args: harness.With(call.Args, r.Changes), Reason: r.Reason}, call.Args)
	switch r.Kind {
	case ruling.Approves:
		return "This approves " + what + ui.Either(len(r.Changes) > 0, ", with "+ruled.Detail, "") + "."
	case ruling.Asks:
		return g.Explain()
	case ruling.Denies:
		return "This denies " + what + ui.Either(r.Reason != "", ", with the reason "+ruled.Detail, "") + "."
	}
	return "This is no yes or no, so the call stays held. The agent gets the message afterwards."
}

// Explain answers a question about the held call. The agent cannot, as it is in the middle of a cycle.
func (g *Gate) Explain() string {
	state := g.State()
	i := state.Held()[0]
	call, serves := state.Open.Decision.Calls[i], ""
	if call.Goal != "" {
		serves = ", for the goal " + prose.Quote(prose.Clip(call.Goal, 80))
	}
	return "It wants to call " + insight.CallInBrief(call) + serves + ". " + g.WhyHeld(state, i) + " Say yes, no, or a new value."
}

// Ruling shows how one of the calls of the latest cycle was ruled on, if it was, with a way back to that moment.
func (g *Gate) Ruling(call int, mayRule bool) templ.Component {
	for at := g.At(); session.Gate(at) != nil; {
		before := session.Gate(at)
		if ruledAt := g.At().Ancestor(before.Depth + 1); ruledAt.Event.Approval.Call == call {
			// An approval lapses when its call is edited.
			if _, stands := session.Latest(g.At()).Ruling(call); !stands {
				break
			}
			ruled, _ := insight.RulingAt(ruledAt)
			return given(ruled, ruledAt.Event.Approval.Denied, ui.Either(mayRule, ui.Text(before.Depth), ""))
		}
		at = before
	}
	return templ.NopComponent
}
