package dialogs

import (
	"errors"
	"strings"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/scenario/valid"
	"github.com/agentpad/agentpad/web/internal/parts"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// ErrNoSuchCall is for a message about a call that the cycle on show does not have.
var ErrNoSuchCall = errors.New("this cycle has no such call")

// rewindNote says where an edit to a call lands.
func (d *Dialogs) rewindNote(before agentcore.EventKind, moment string) string {
	if d.State().NextPhase() == before && !d.InPast() {
		return ""
	}
	return "Saving starts a branch at the moment " + moment + "; this one is kept."
}

// editedCall holds the moment too, since a live model's next cycle may arrive while the dialog is open.
type editedCall struct {
	*Dialogs
	at   *agentcore.Node
	call int
}

func (d editedCall) Stale() bool { return d.Tip().Fork(d.at) != d.at }

type argumentsDialog struct {
	editedCall
	spec agentcore.ToolSpec
}

func (d *Dialogs) openArguments(msg ui.Msg) error {
	cycle, i := session.Latest(d.At()), ui.Number(msg.Arg)
	if cycle == nil || i < 0 || i >= len(cycle.Decision.Calls) {
		return ErrNoSuchCall
	}
	call := cycle.Decision.Calls[i]
	spec, _ := parts.SpecOf(d.Specs(), call.Tool)
	return d.host.Open(argumentsDialog{editedCall{d, d.At(), i}, spec}, parts.FormOf(call.Args))
}

func (d argumentsDialog) Title() string { return "Arguments of " + d.spec.Name }

func (d argumentsDialog) Body(f ui.Form) templ.Component {
	note := "The tool gets these in place of what the agent chose. An empty field is left out. " + d.rewindNote(agentcore.Acts, "when the call was pending")
	return ui.EditForm(note, parts.ArgumentFields(d.spec), f)
}

func (d argumentsDialog) Submit(f ui.Form) error {
	args, err := parts.Arguments(f, d.spec)
	if err != nil || value.JSON(args) == value.JSON(session.Latest(d.at).Decision.Calls[d.call].Args) {
		return err
	}
	d.Seek(d.at.Depth)
	return d.SetArgs(d.call, args)
}

type replyDialog struct {
	editedCall
	tool string
}

func (d *Dialogs) openReply(msg ui.Msg) error {
	cycle, i := session.Latest(d.At()), ui.Number(msg.Arg)
	if cycle == nil || i < 0 || i >= len(cycle.Replies) {
		return ErrNoSuchCall
	}
	f := ui.Form{"kind": "result", "result": value.Indented(cycle.Replies[i].Result), "code": agentcore.CodeTimeout}
	if err := cycle.Replies[i].Error; err != nil {
		f = ui.Form{"kind": "error", "result": "{}", "code": err.Code, "message": err.Message}
	}
	return d.host.Open(replyDialog{editedCall{d, d.At(), i}, cycle.Decision.Calls[i].Tool}, f)
}

func (d replyDialog) Title() string { return "Result of " + d.tool }

func (d replyDialog) Body(f ui.Form) templ.Component {
	fields := []ui.Field{{Name: "kind", Label: "The tool gives", Choices: []ui.Choice{{Value: "result", Label: "A result"}, {Value: "error", Label: "An error"}}}}
	if f["kind"] == "error" {
		fields = append(fields, ui.Field{Name: "code", Label: "Code"}, ui.Field{Name: "message", Label: "Message"})
	} else {
		fields = append(fields, ui.Field{Name: "result", Label: "Result as JSON", Long: true, Mono: true})
	}
	note := "The agent gets this in place of the tool's reply. What the call did to the world stays. " + d.rewindNote(agentcore.Writes, "when the reply arrived")
	return ui.EditForm(note, fields, f)
}

func (d replyDialog) Submit(f ui.Form) (err error) {
	var reply agentcore.Reply
	if f["kind"] != "error" {
		reply.Result, err = valid.ParseObject(f["result"])
	} else if reply.Error = (&agentcore.CallError{Code: strings.TrimSpace(f["code"]), Message: f["message"]}); reply.Error.Code == "" {
		err = errors.New("an error needs a code, such as timeout")
	}
	if err != nil || value.JSON(reply) == value.JSON(session.Latest(d.at).Replies[d.call]) {
		return err
	}
	d.Seek(d.at.Depth)
	return d.SetReply(d.call, reply)
}
