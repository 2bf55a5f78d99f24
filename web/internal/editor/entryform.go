package editor

import (
	"slices"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/internal/scenario/authoring"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// formDialog edits a check or a tool. The host's form is the very map of the entry's values.
type formDialog struct {
	entryPlace
	form *authoring.EntryForm
}

func (e *Screen) entryFormHandlers() []ui.Handler {
	return []ui.Handler{
		{Name: "draft-row-add", Handle: ui.InDialog(e.host, formDialog.addRow)},
		{Name: "draft-row-delete", Handle: ui.InDialog(e.host, func(d formDialog, msg ui.Msg) error {
			e.host.Focus(rowUndoID)
			return d.form.DeleteRow(msg.Arg)
		})},
		{Name: "draft-row-undo", Handle: ui.InDialog(e.host, func(d formDialog, _ ui.Msg) error {
			e.host.Focus(ui.FieldID("add", d.form.RestoreRow()))
			return nil
		})},
		{Name: "draft-condition", Handle: ui.InDialog(e.host, func(d formDialog, msg ui.Msg) error { return d.form.SwitchCondition(msg.Arg) })},
	}
}

func (d formDialog) addRow(msg ui.Msg) error {
	first, err := d.form.AddRow(msg.Arg)
	d.editor.host.Focus(ui.FieldID("field", first))
	return err
}

func (d formDialog) Title() string {
	return ui.Either(d.index < 0, "Add a ", "Edit this ") + entryNoun(d.list)
}

func (d formDialog) Body(f ui.Form) templ.Component { return entryForm(d, f) }

func (d formDialog) Submit(ui.Form) error {
	e, before := d.editor, d.editor.Text
	if err := d.checkUnchanged(); err != nil {
		return err
	}
	after, err := d.form.Save(before)
	if err = e.setText(after, err); err != nil {
		return err
	}
	if deletion, lost := d.form.DeletedRows(before, after); lost && after != before {
		e.offerUndo(deletion, before)
	}
	return nil
}

func fieldOf(c authoring.Control) ui.Field {
	f := ui.Field{Name: c.Key, Label: c.Label, Help: c.Help, Placeholder: c.Placeholder, Offers: c.Offers, Long: c.Long, Mono: c.Code, Code: c.Code, Tick: c.Tick}
	for _, choice := range c.Choices {
		f.Choices = append(f.Choices, ui.Choice(choice))
	}
	return f
}

// moreOptions splits off the controls that are folded away. They start unfolded if one of them has an answer.
func moreOptions(controls []authoring.Control) (usual, more []authoring.Control, unfolded bool) {
	at := slices.IndexFunc(controls, func(c authoring.Control) bool { return c.More })
	if at < 0 {
		return controls, nil, false
	}
	return controls[:at], controls[at:], slices.ContainsFunc(controls[at:], func(c authoring.Control) bool { return c.Given })
}
