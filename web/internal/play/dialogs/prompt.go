package dialogs

import (
	"errors"
	"slices"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/reader/instruct"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/scenario/valid"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// The context's form has the tool on show under "tool" while the prompt is being edited,
// and each description that has been typed under this prefix and its tool's name.
const described = "tool:"

// editPrompt turns the context on view into a form. From elsewhere, it opens that of the next decision.
func (d *Dialogs) editPrompt(ui.Msg) error {
	view, open := d.host.Dialog().(contextDialog)
	if !open {
		view = d.contextOf(session.Begun(d.At()))
		if d.State().Open == nil && d.seenIn(view.cycle+1) != nil {
			view.cycle++
		}
		if err := d.openContext(ui.Msg{Arg: ui.Text(view.cycle)}); err != nil {
			return err
		}
	}
	view.editing = true
	seen := view.context()
	f := ui.Form{"instructions": seen.Instructions}
	for _, tool := range seen.Tools {
		f[described+tool.Name] = tool.Description
	}
	d.host.Focus(ui.FieldID("field", "instructions"))
	return d.host.Open(view, f)
}

func (d contextDialog) context() agentcore.Context {
	return d.seenIn(d.cycle).State.Context(d.Agent().Tools)
}

func (d contextDialog) stopEditing(ui.Msg) error {
	d.host.Focus("prompt-edit")
	return d.openContext(ui.Msg{Arg: ui.Text(d.cycle)})
}

func (d contextDialog) restoreDescription(ui.Msg) error {
	f := d.host.Form()
	f[described+f["tool"]] = d.OwnDescription(f["tool"])
	d.host.Focus(ui.FieldID("field", described+f["tool"]))
	return nil
}

// savePrompt makes the edit before the cycle on view if Arg is "here", and before the first that the run
// decided if it is "start". With no Arg, it is the start only for a run that has ended.
func (d contextDialog) savePrompt(msg ui.Msg) error {
	f, descriptions := d.host.Form(), map[string]string{}
	if !d.editing {
		return errors.New("the prompt is not being edited")
	}
	for _, tool := range d.context().Tools {
		descriptions[tool.Name] = f[described+tool.Name]
	}
	if d.restarts() && (msg.Arg == "start" || msg.Arg == "" && d.ended()) {
		d.cycle = d.firstCycle()
	}
	was, depth := d.At(), d.editPoint(d.cycle).Depth
	d.Seek(depth)
	err := d.SetPrompt(new(f["instructions"]), descriptions)
	edited := d.At().Depth != depth
	if !edited {
		d.Seek(was.Depth)
	}
	if err != nil {
		return err
	}
	d.host.Done()
	d.host.Notify(ui.Either(edited, "The prompt is saved, and holds from cycle "+ui.Text(d.cycle)+" on.", "The prompt is as it was."))
	d.host.Focus("do-play")
	return nil
}

// restarts reports whether the edit can be made from the start in place of the cycle on view.
func (d contextDialog) restarts() bool { return d.canRestart(d.editPoint(d.cycle)) }

// ended reports whether the view is of the end of a finished run.
func (d contextDialog) ended() bool { return d.finished() && d.cycle >= session.Begun(d.At()) }

type promptView struct {
	cycle int
	// decided is true if saving starts a branch, and restarts if it can be done from the start instead.
	decided, restarts, ended bool
	form                     ui.Form
	lines                    []instruct.Line
	// more counts the lines past those.
	more  int
	tools []ui.Choice
	// remark is about the description on show, if that is not the tool's own.
	remark string
	// unread says why the planner follows no line at all, or is "".
	unread string
}

// mostRemarks keeps a pasted prompt from being drawn twice over on every keystroke.
const mostRemarks = 60

func (d contextDialog) promptView(f ui.Form) promptView {
	v := promptView{
		cycle: d.cycle, form: f, decided: session.Moment(d.Tip(), d.cycle, agentcore.Decides) != nil,
		restarts: d.restarts(), ended: d.ended(), tools: []ui.Choice{{Value: "", Label: "Choose a tool…"}},
	}
	draft := d.context()
	draft.Instructions = f["instructions"]
	for i, own := range draft.Tools {
		own.Description = d.OwnDescription(own.Name)
		draft.Tools[i].Description = own.Description
		choice := ui.Choice{Value: own.Name, Label: own.Name}
		if typed := valid.Tidy(f[described+own.Name]); typed != valid.Tidy(own.Description) {
			draft.Tools[i].Description, choice.Label = typed, own.Name+" (edited)"
		}
		v.tools = append(v.tools, choice)
	}
	assessed := d.Planner().AssessPrompt(draft)
	if v.remark, v.unread = assessed.Descriptions[f["tool"]], assessed.Unread; v.unread == "" {
		v.lines = assessed.Lines
	}
	if v.more = len(v.lines) - mostRemarks; v.more > 0 {
		// Whatever is cut, no line that the planner follows goes unsaid.
		v.lines = append(slices.Clip(v.lines[:mostRemarks]), slices.DeleteFunc(slices.Clone(v.lines[mostRemarks:]), func(l instruct.Line) bool { return !l.Followed() })...)
		v.more = len(assessed.Lines) - len(v.lines)
	}
	return v
}
