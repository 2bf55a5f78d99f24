package web

import (
	"slices"
	"strings"

	"github.com/a-h/templ"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/scenario/valid"
	"github.com/agentpad/agentpad/mocktools"
)

var faultHandlers = map[string]handler{
	"faults": func(a *App, _ message) error {
		f := form{"kind": mocktools.FaultKinds()[0], "times": "1"}
		if next := a.Upcoming(); next != nil && len(next.Event.Decision.Calls) > 0 && !a.person.driving {
			f["tool"] = next.Event.Decision.Calls[0].Tool
		} else if len(a.tools()) > 0 {
			f["tool"] = a.tools()[0].Spec().Name
		}
		if a.State().NextPhase() == agentcore.Acts && len(a.State().Open.Decision.Calls) > 0 {
			f["tool"] = a.State().Open.Decision.Calls[0].Tool
		}
		return a.show(faultEditor{}, f)
	},
	"mend": func(a *App, m message) error {
		a.focus("dialog-close")
		return a.Mend(m.Arg)
	},
	"breakpoint": func(a *App, m message) error {
		if a.breaks == nil {
			a.breaks = breakpoints{}
		}
		a.breaks[m.Arg] = m.Value
		return nil
	},
}

var faultHelp = map[string]string{
	"timeout":     "The call fails before it does anything.",
	"unavailable": "The tool is down; nothing happens.",
	"rate_limit":  "The tool refuses: too many requests.",
	"empty":       "The call succeeds and finds nothing.",
	"garbled":     "The call takes effect, but its reply cannot be read.",
	"lost_reply":  "The call takes effect, but no reply arrives.",
}

type faultEditor struct{}

func (faultEditor) title() string { return "Break things" }

func (faultEditor) body(a *App) templ.Component {
	var tools []choice
	for _, name := range valid.ToolNames(a.tools()) {
		tools = append(tools, choice{name, either(strings.Contains(name, "."), name, name+" (all of it)")})
	}
	fault := []field{
		{name: "tool", label: "Tool", choices: tools},
		{name: "kind", label: "Fault", choices: choicesOf(mocktools.FaultKinds()...), help: faultHelp[a.modal.form["kind"]]},
		{name: "times", label: "For how many calls", help: "A number, or always."},
	}
	stops := []field{
		{name: "tool", label: "Before a call to", help: "It pauses with the call pending, so you can edit its arguments.", choices: append([]choice{{"", "No tool"}}, tools...)},
		{name: "pad", label: "On a pad change", choices: []choice{{"", "Never"}, {"notes", "When a note changes"}, {"any", "When a goal or a note changes"}}},
		{name: "error", label: "On an error", tick: true},
	}
	return faultsBody(fault, a.modal.form, a.State().Faults, a.editNote(), stops, form(a.breaks))
}

func (faultEditor) submit(a *App) error {
	f := a.modal.form
	return a.AddFault(f["tool"], f["kind"], strings.TrimSpace(f["times"]))
}

// breakpoints say when Run pauses. They are the values of their form.
type breakpoints form

// hit says why Run should pause after a phase, or returns "".
func (b breakpoints) hit(n *agentcore.Node) string {
	switch n.Event.Kind {
	case agentcore.Decides:
		if b["tool"] != "" && session.Calls(n.Event.Decision, b["tool"]) {
			return "before the call to " + b["tool"]
		}
	case agentcore.Writes:
		cycle := n.State.Trajectory.Last()
		failed := slices.IndexFunc(cycle.Replies, func(r agentcore.Reply) bool { return r.Error != nil })
		if b["error"] == "true" && failed >= 0 {
			return "on an error from " + cycle.Decision.Calls[failed].Tool
		}
		before := session.Before(n, cycle.N, agentcore.Decides).State.Pad
		if b["pad"] != "" && !slices.Equal(before.Notes, n.State.Pad.Notes) {
			return "because the notes changed"
		}
		if b["pad"] == "any" && !slices.Equal(before.Goals, n.State.Pad.Goals) {
			return "because the goals changed"
		}
	}
	return ""
}
