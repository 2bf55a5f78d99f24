package web

import (
	"errors"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/scenario/valid"
)

var errNoSuchCall = errors.New("this cycle has no such call")

func specOf(specs []agentcore.ToolSpec, name string) (agentcore.ToolSpec, bool) {
	i := slices.IndexFunc(specs, func(spec agentcore.ToolSpec) bool { return spec.Name == name })
	if i < 0 {
		return agentcore.ToolSpec{Name: name}, false
	}
	return specs[i], true
}

// rewindNote says where an edit to a call lands.
func (r *run) rewindNote(before agentcore.EventKind, moment string) string {
	if r.State().NextPhase() == before && !r.InPast() {
		return ""
	}
	return "Saving starts a branch at the moment " + moment + "; this one is kept."
}

// editedCall holds the moment too, since a live model's next cycle may arrive while its editor is open.
type editedCall struct {
	at   *agentcore.Node
	call int
}

func (e editedCall) stands(r *run) bool { return r.Tip().Fork(e.at) == e.at }

type argumentsEditor struct {
	editedCall
	spec agentcore.ToolSpec
}

func openArguments(a *App, m message) error {
	cycle, i := session.Latest(a.At()), number(m.Arg)
	if cycle == nil || i < 0 || i >= len(cycle.Decision.Calls) {
		return errNoSuchCall
	}
	call := cycle.Decision.Calls[i]
	spec, _ := specOf(a.specs(), call.Tool)
	return a.show(argumentsEditor{editedCall{a.At(), i}, spec}, formOf(call.Args))
}

func (e argumentsEditor) title() string { return "Arguments of " + e.spec.Name }

func (e argumentsEditor) body(a *App) templ.Component {
	note := "The tool gets these in place of what the agent chose. An empty field is left out. " + a.rewindNote(agentcore.Acts, "when the call was pending")
	return editForm(note, argumentFields(e.spec), a.modal.form)
}

func (e argumentsEditor) submit(a *App) error {
	args, err := a.modal.form.arguments(e.spec)
	if err != nil || value.JSON(args) == value.JSON(session.Latest(e.at).Decision.Calls[e.call].Args) {
		return err
	}
	a.Seek(e.at.Depth)
	return a.SetArgs(e.call, args)
}

type replyEditor struct {
	editedCall
	tool string
}

func openReply(a *App, m message) error {
	cycle, i := session.Latest(a.At()), number(m.Arg)
	if cycle == nil || i < 0 || i >= len(cycle.Replies) {
		return errNoSuchCall
	}
	f := form{"kind": "result", "result": value.Indented(cycle.Replies[i].Result), "code": agentcore.CodeTimeout}
	if err := cycle.Replies[i].Error; err != nil {
		f = form{"kind": "error", "result": "{}", "code": err.Code, "message": err.Message}
	}
	return a.show(replyEditor{editedCall{a.At(), i}, cycle.Decision.Calls[i].Tool}, f)
}

func (e replyEditor) title() string { return "Result of " + e.tool }

func (e replyEditor) body(a *App) templ.Component {
	fields := []field{{name: "kind", label: "The tool gives", choices: []choice{{"result", "A result"}, {"error", "An error"}}}}
	if a.modal.form["kind"] == "error" {
		fields = append(fields, field{name: "code", label: "Code"}, field{name: "message", label: "Message"})
	} else {
		fields = append(fields, field{name: "result", label: "Result as JSON", long: true, mono: true})
	}
	note := "The agent gets this in place of the tool's reply. What the call did to the world stays. " + a.rewindNote(agentcore.Writes, "when the reply arrived")
	return editForm(note, fields, a.modal.form)
}

func (e replyEditor) submit(a *App) (err error) {
	var reply agentcore.Reply
	if f := a.modal.form; f["kind"] != "error" {
		reply.Result, err = valid.Object(f["result"])
	} else if reply.Error = (&agentcore.CallError{Code: strings.TrimSpace(f["code"]), Message: f["message"]}); reply.Error.Code == "" {
		err = errors.New("an error needs a code, such as timeout")
	}
	if err != nil || value.JSON(reply) == value.JSON(session.Latest(e.at).Replies[e.call]) {
		return err
	}
	a.Seek(e.at.Depth)
	return a.SetReply(e.call, reply)
}
