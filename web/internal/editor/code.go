package editor

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/scenario/authoring"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// How long typing must rest before the draft is run, in milliseconds.
const dryRunDelay = 300

// codeHandlers declares the messages of the code widget, which is web/assets/editor.js.
func (e *Screen) codeHandlers() []ui.Handler {
	return []ui.Handler{
		{Name: "code-input", Handle: e.withDraft(e.typed)},
		{Name: "code-complete", Automatic: true, Handle: e.withDraft(e.complete)},
		{Name: "code-show", Handle: e.withDraft(e.showDiagnostic)},
		{Name: "code-failed", Handle: func(ui.Msg) error {
			return errors.New("the code editor could not be downloaded; the forms still work, and a reload tries again")
		}},
	}
}

func (e *Screen) tellWidget(command, value string) { e.host.Do("editor", command, value) }

// typed takes the whole text, which the widget sends after each change.
func (e *Screen) typed(msg ui.Msg) error {
	before := e.Text
	e.Text, e.forms.typed = msg.Value, nil
	e.noteTyping(before)
	if fitsFile(msg.Value) == nil {
		e.saveDraft(e.draft)
	} else {
		e.unsaved = true
	}
	e.host.After(dryRunDelay, "try-draft")
	return nil
}

// complete takes the caret's place in the text, in bytes.
func (e *Screen) complete(msg ui.Msg) error {
	if at := ui.Number(msg.Arg); at >= 0 && at <= len(e.Text) && e.hasForms() {
		e.tellWidget("completions", value.JSON(authoring.Complete(e.Text, at)))
	}
	return nil
}

// showDiagnostic takes a diagnostic as JSON, and selects its place in the text.
func (e *Screen) showDiagnostic(msg ui.Msg) error {
	e.showForms(false)
	e.tellWidget("show", msg.Arg)
	return nil
}

func fitsFile(content string) error {
	if len(content) > limits.FileBytes {
		return fmt.Errorf("a scenario can have at most %s bytes", prose.Thousands(limits.FileBytes))
	}
	return nil
}

// setText is a change to the draft from a form. It takes the results of the function that made the text.
func (e *Screen) setText(content string, err error) error {
	if err = cmp.Or(err, fitsFile(content)); err != nil || content == e.Text {
		return err
	}
	e.Text = content
	e.saveDraft(e.draft)
	e.textReplaced()
	return nil
}

// textReplaced follows a change that the widget did not make.
func (e *Screen) textReplaced() {
	e.tellWidget("replace", e.Text)
	e.host.After(dryRunDelay, "try-draft")
}
