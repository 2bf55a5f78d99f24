package web

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/data/yamldoc"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/scenario/authoring"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// editorState is the page on which scenarios are written.
type editorState struct {
	drafts map[string]*draft
	*draft
	// read is true once storage has been asked for its drafts; wanted is the one to open then.
	read   bool
	wanted string
	// trial is what came of loading and running the text, as of the last pause in typing.
	trial *trial
	forms formsState
}

// How long typing must rest before the draft is run, in milliseconds.
const trialDelay = 300

var editorHandlers = map[string]handler{
	"pick-draft": func(a *App, m message) error { return a.openEditor(m.Value) },
	// The widget sends its whole text after each change.
	"code-input": withDraft(func(a *App, m message) error {
		a.editor.Text, a.editor.forms.typed = m.Value, nil
		if err := fitsFile(m.Value); err != nil {
			a.editor.unsaved = true
		} else {
			a.saveDraft(a.editor.draft)
		}
		a.after(trialDelay, "try-draft")
		return nil
	}),
	"try-draft": withDraft(func(a *App, _ message) error {
		a.tryDraft()
		return nil
	}),
	// Arg is the caret's place in the text, in bytes.
	"code-complete": withDraft(func(a *App, m message) error {
		if at := number(m.Arg); at >= 0 && at <= len(a.editor.Text) && !a.editor.isProbe() && !a.editor.isLesson() {
			a.do("editor", "completions", value.JSON(authoring.Complete(a.editor.Text, at)))
		}
		return nil
	}),
	"code-failed": func(*App, message) error {
		return errors.New("the code editor could not be downloaded; the forms still work, and a reload tries again")
	},
	// Arg is a diagnostic as JSON.
	"code-show": withDraft(func(a *App, m message) error {
		a.editor.forms.shown = false
		a.do("root", "forms", "")
		a.do("editor", "show", m.Arg)
		return nil
	}),
	"draft-download": withDraft(func(a *App, _ message) error {
		a.download(a.editor.Name+".yaml", a.editor.Text)
		return nil
	}),
	"draft-play":     withDraft(playDraft),
	"draft-new":      func(a *App, _ message) error { return a.show(starter{}, form{"builtin": firstBuiltin()}) },
	"draft-from":     startDraft,
	"draft-settings": withDraft(func(a *App, _ message) error { return a.show(draftSettings{}, form{"name": a.editor.Name}) }),
	"draft-delete": withDraft(func(a *App, _ message) error {
		a.do("save", draftPrefix+a.editor.id, "")
		delete(a.editor.drafts, a.editor.id)
		a.editor.draft = nil
		return a.openEditor("")
	}),
}

func withDraft(handle handler) handler {
	return func(a *App, m message) error {
		if a.editor.draft == nil {
			return nil
		}
		return handle(a, m)
	}
}

func fitsFile(content string) error {
	if len(content) > limits.FileBytes {
		return fmt.Errorf("a scenario can have at most %s bytes", prose.Thousands(limits.FileBytes))
	}
	return nil
}

// openEditor shows a draft by its id, or with none, the one last worked on.
func (a *App) openEditor(id string) error {
	a.editor.wanted = id
	if !a.editor.read {
		a.do("read-stored", "drafts-read", draftPrefix)
		return nil
	}
	return a.editWanted()
}

func (a *App) editWanted() error {
	e := &a.editor
	id, drafts := e.wanted, e.newestFirst()
	e.read, e.wanted = true, ""
	switch {
	case e.drafts[id] != nil:
		a.edit(e.drafts[id])
		return nil
	case id == "" && a.page == playgroundPage && !isBuiltin(a.Scenario) && a.Recording == nil:
		a.editOwn(drafts)
	case e.draft != nil:
		a.edit(e.draft)
	case len(drafts) > 0:
		a.edit(drafts[0])
	default:
		if err := startDraft(a, message{Arg: "template"}); err != nil {
			return err
		}
	}
	if id != "" {
		return errors.New("that draft is not in this browser; to pass one on, download it, or open it in the playground and share that")
	}
	return nil
}

// editOwn opens the draft behind the scenario on show. One from a link or a file gets a new draft.
func (a *App) editOwn(drafts []*draft) {
	if i := slices.IndexFunc(drafts, func(d *draft) bool { return d.id == a.draftID || d.Text == a.source }); i >= 0 {
		a.edit(drafts[i])
		return
	}
	a.newDraft(a.Name, a.source)
	a.draftID = a.editor.id
}

func (a *App) edit(d *draft) {
	if a.editor.draft != d {
		a.editor.draft, a.editor.forms.typed = d, nil
		a.do("editor", "open", d.Text)
	}
	a.turnTo(editorPage, "edit="+d.id, d.Name)
	a.tryDraft()
	// A draft that was begun on another page still needs the others beside it.
	if !a.editor.read {
		_ = a.openEditor(d.id) // it only asks storage
	}
}

// setText is a change to the draft from anywhere but the widget.
func (a *App) setText(content string, err error) error {
	if err == nil {
		err = fitsFile(content)
	}
	if err != nil {
		return err
	}
	a.editor.Text = content
	a.saveDraft(a.editor.draft)
	a.do("editor", "replace", content)
	a.after(trialDelay, "try-draft")
	return nil
}

// textReplaced follows a change that another tab made.
func (a *App) textReplaced() {
	a.editor.forms.typed = nil
	a.do("editor", "replace", a.editor.Text)
	a.after(trialDelay, "try-draft")
}

// openDraftFile takes a file in any encoding that the loader does.
func (a *App) openDraftFile(name string, content []byte) error {
	if err := fitsFile(string(content)); err != nil {
		return err
	}
	decoded, err := yamldoc.Text(content)
	if err != nil {
		return err
	}
	a.newDraft(strings.TrimSuffix(name, path.Ext(name)), strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(decoded))
	return nil
}

type editorView struct {
	*draft
	choices []choice
	forms   bool
	canPlay bool
}

func (a *App) editorBarPane() templ.Component {
	e := &a.editor
	v := editorView{draft: e.draft, forms: e.forms.shown, canPlay: e.good != nil}
	for _, d := range e.newestFirst() {
		v.choices = append(v.choices, choice{d.id, d.label()})
	}
	return editorBar(v)
}

type draftSettings struct{}

func (draftSettings) title() string { return "Name or delete this draft" }

func (draftSettings) body(a *App) templ.Component {
	return removableForm("A draft is kept in this browser only. Deleting it cannot be undone.", []field{{name: "name", label: "Name"}}, a.modal.form, "draft-delete")
}

func (draftSettings) submit(a *App) error {
	name := prose.OneLine(a.modal.form["name"])
	if name == "" || len([]rune(name)) > limits.NameLength {
		return fmt.Errorf("a draft's name has 1 to %d characters", limits.NameLength)
	}
	a.editor.Name = name
	a.saveDraft(a.editor.draft)
	return nil
}
