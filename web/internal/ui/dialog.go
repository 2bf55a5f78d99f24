package ui

import (
	"errors"

	"github.com/a-h/templ"
)

// Dialog is shown over the screen, one at a time. The host keeps what has been typed into it.
type Dialog interface {
	Title() string
	Body(Form) templ.Component
}

// Submitter is a dialog with a form. If Submit fails, the dialog stays open as it was typed.
type Submitter interface {
	Submit(Form) error
}

// Perishable is a dialog about something that may go while it is open. It is closed once it is stale.
type Perishable interface {
	Stale() bool
}

// Worker is a dialog that starts work, which has to stop when the dialog closes.
type Worker interface {
	Stop()
}

type openDialog struct {
	Dialog
	form    Form
	problem string
	// typing is nil if the dialog has no form.
	typing *dialogTyping
}

// Open shows a dialog with its form filled in. It never fails: its result lets a handler end with it.
func (h *Host) Open(d Dialog, f Form) error {
	h.Close()
	if h.dialog = (openDialog{Dialog: d, form: f}); f != nil {
		h.followTyping()
	}
	return nil
}

// Close closes the dialog, if one is open, and keeps what was typed in it.
func (h *Host) Close() {
	h.keepTyping()
	closing := h.Dialog()
	h.dialog = openDialog{}
	if worker, is := closing.(Worker); is {
		worker.Stop()
	}
}

// Dialog is the open dialog, or nil.
func (h *Host) Dialog() Dialog { return h.dialog.Dialog }

// Form is what has been typed into the open dialog, or nil.
func (h *Host) Form() Form { return h.dialog.form }

// ShowProblem puts a sentence at the top of the open dialog.
func (h *Host) ShowProblem(text string) { h.dialog.problem = text }

// InDialog makes a handler for a control of one type of dialog. The message is
// dropped if that dialog has closed, as it may have by the time an answer comes.
func InDialog[D Dialog](h *Host, handle func(D, Msg) error) func(Msg) error {
	return func(msg Msg) error {
		if d, open := h.Dialog().(D); open {
			return handle(d, msg)
		}
		return nil
	}
}

func (h *Host) setField(msg Msg) error {
	if h.dialog.form != nil {
		h.dialog.form[msg.Arg] = msg.Value
		h.After(typingDelay, "keep-typing")
	}
	return nil
}

func (h *Host) submit(Msg) error {
	d, hasForm := h.Dialog().(Submitter)
	if !hasForm {
		return errors.New("there is no form to submit")
	}
	typing := h.dialog.typing
	if err := d.Submit(h.dialog.form); err != nil {
		return err
	}
	h.dropTyping(typing) // Submit may have closed the dialog, which kept it
	h.Done()
	return nil
}

func (h *Host) dialogPane() templ.Component {
	d := h.dialog
	if d.Dialog == nil {
		return templ.NopComponent
	}
	return dialogFrame(d.Dialog, d.problem, d.offer(), d.typing.drawing(d.Body(d.form)))
}
