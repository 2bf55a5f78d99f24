package dialogs

import (
	"slices"
	"strings"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/scenario/valid"
	"github.com/agentpad/agentpad/mocktools"
	"github.com/agentpad/agentpad/web/internal/parts"
	"github.com/agentpad/agentpad/web/internal/ui"
)

var faultHelp = map[string]string{
	"timeout":     "The call fails before it does anything.",
	"unavailable": "The tool is down; nothing happens.",
	"rate_limit":  "The tool refuses: too many requests.",
	"empty":       "The call succeeds and finds nothing.",
	"garbled":     "The call takes effect, but its reply cannot be read.",
	"lost_reply":  "The call takes effect, but no reply arrives.",
}

type faultsDialog struct{ *Dialogs }

// openFaults offers to break the tool that is about to be called, where a person may know which that is.
func (d *Dialogs) openFaults(ui.Msg) error {
	f := ui.Form{"kind": mocktools.FaultKinds()[0], "times": "1"}
	var next *agentcore.Node
	if busy.Optional(func() { next = d.Forecast() }); next != nil && len(next.Event.Decision.Calls) > 0 && d.Driver().Kind() != session.PersonDrives {
		f["tool"] = next.Event.Decision.Calls[0].Tool
	} else if specs := d.Specs(); len(specs) > 0 {
		f["tool"] = specs[0].Name
	}
	if d.State().NextPhase() == agentcore.Acts && len(d.State().Open.Decision.Calls) > 0 {
		f["tool"] = d.State().Open.Decision.Calls[0].Tool
	}
	return d.host.Open(faultsDialog{d}, f)
}

func (faultsDialog) Title() string { return "Break things" }

func (d faultsDialog) Body(f ui.Form) templ.Component {
	var tools []ui.Choice
	for _, name := range valid.ToolNames(d.Agent().Tools) {
		tools = append(tools, ui.Choice{Value: name, Label: ui.Either(strings.Contains(name, "."), name, name+" (all of it)")})
	}
	fault := []ui.Field{
		{Name: "tool", Label: "Tool", Choices: tools},
		{Name: "kind", Label: "Fault", Choices: ui.ChoicesOf(mocktools.FaultKinds()...), Help: faultHelp[f["kind"]]},
		{Name: "times", Label: "For how many calls", Help: "A number, or always."},
	}
	stops := []ui.Field{
		{Name: "tool", Label: "Before a call to", Help: "It pauses with the call pending, so you can edit its arguments.", Choices: append([]ui.Choice{{Value: "", Label: "No tool"}}, tools...)},
		{Name: "pad", Label: "On a pad change", Choices: []ui.Choice{{Value: "", Label: "Never"}, {Value: "notes", Label: "When a note changes"}, {Value: "any", Label: "When a goal or a note changes"}}},
		{Name: "error", Label: "On an error", Tick: true},
	}
	return faultsBody(fault, f, d.State().Faults, parts.EditNote(d.Session), stops, d.breakpoints)
}

func (d faultsDialog) Submit(f ui.Form) error {
	return d.AddFault(f["tool"], f["kind"], strings.TrimSpace(f["times"]))
}

func (d *Dialogs) mend(msg ui.Msg) error {
	d.host.Focus("dialog-close")
	return d.Mend(msg.Arg)
}

func (d *Dialogs) setBreakpoint(msg ui.Msg) error {
	d.breakpoints[msg.Arg] = msg.Value
	return nil
}

// BreakpointAt says why Run should pause after a phase, or returns "".
func (d *Dialogs) BreakpointAt(n *agentcore.Node) string {
	b := d.breakpoints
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
