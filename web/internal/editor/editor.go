// Package editor is the screen on which scenarios, probes and lessons are written.
package editor

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/internal/course/lesson"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/data/yamldoc"
	"github.com/agentpad/agentpad/internal/eval/probe"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/text/filename"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/scenarios"
	"github.com/agentpad/agentpad/web/internal/builtins"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// Screen is the editor, with every draft that this browser has.
type Screen struct {
	host  *ui.Host
	links Links
	// draft is the one that is open, or nil before the first is.
	*draft
	// drafts is nil until storage has been read.
	drafts map[string]*draft
	// tried is the dry run of the text, as of the last pause in typing.
	tried *dryRun
	forms formsState
	cheat cheatState
}

// Links are the editor's ways to the other screens.
type Links struct {
	// Current is a copy of the run in hand, and whether the playground is showing it.
	Current func() (run link.Run, inPlayground bool)
	// PlayScenario, TryProbe and TryLesson open a draft where it is used. The last two stay at the draft's address.
	PlayScenario func(scenario *scenarios.Scenario, source string)
	TryProbe     func(p *probe.Probe, fragment string)
	TryLesson    func(file *lesson.File, fragment string) error
	// PlayRun opens a run of a draft in the playground.
	PlayRun func(link.Run)
	// Teach adds a lesson to the teacher's class.
	Teach func(*lesson.File) error
	// Changed is called when another tab has changed a draft.
	Changed func()
}

// New makes the editor. It reads its drafts when it is first opened.
func New(host *ui.Host, links Links) *Screen {
	e := &Screen{host: host, links: links}
	host.Watch(ui.Watcher{Prefix: draftPrefix, Changed: e.changedElsewhere, Saved: e.saved, Overwrote: e.keepOverwritten, Lasting: true})
	host.Restores(ui.Restorer{Prefix: keptPrefix, Label: "Bring it back as a draft", Restore: e.restoreDraft})
	return e
}

// Name is the screen's name in the stylesheet.
func (*Screen) Name() string { return "editor" }

// Panes are the editor's, apart from the code widget, which draws itself.
func (e *Screen) Panes() []ui.Pane {
	return []ui.Pane{{ID: "editor-bar", Draw: e.barPane}, {ID: "forms", Draw: e.formsPane}, {ID: "older", Draw: e.olderPane}, {ID: "dry-run", Draw: e.dryRunPane}}
}

// Leave has nothing to stop: every change is saved as it is made.
func (*Screen) Leave() {}

// Handlers declares the editor's messages.
func (e *Screen) Handlers() []ui.Handler {
	return slices.Concat([]ui.Handler{
		{Name: "pick-draft", Handle: func(msg ui.Msg) error { return e.Open(msg.Value) }},
		{Name: "draft-new", Handle: e.openNewDialog},
		{Name: "draft-from", Shares: isFromRun, Handle: func(msg ui.Msg) error { return e.startDraft(msg.Arg) }},
		{Name: "draft-settings", Handle: e.withDraft(func(ui.Msg) error { return e.host.Open(settingsDialog{e}, ui.Form{"name": e.draft.Name}) })},
		{Name: "draft-delete", Handle: e.withDraft(e.deleteDraft)},
		{Name: "draft-download", Handle: e.withDraft(ui.Simple(e.download))},
		{Name: "try-draft", Automatic: true, Handle: e.withDraft(ui.Simple(e.tryDraft))},
		{Name: "draft-play", Handle: e.withDraft(e.playDraft)},
		{Name: "draft-remove-goals", Handle: e.withDraft(e.removeGoals)},
		{Name: "teach-draft", Handle: e.withDraft(e.teachDraft)},
	}, e.codeHandlers(), e.formHandlers(), e.entryFormHandlers(), e.cheatHandlers())
}

// withDraft drops a message that comes while no draft is open.
func (e *Screen) withDraft(handle func(ui.Msg) error) func(ui.Msg) error {
	return func(msg ui.Msg) error {
		if e.draft == nil {
			return nil
		}
		return handle(msg)
	}
}

// OpenCurrent shows the scenario that the playground is showing. From any other screen it is [Screen.Open] with no id.
func (e *Screen) OpenCurrent() error {
	run, inPlayground := e.links.Current()
	if inPlayground && !run.Imported() {
		return e.withDrafts(func() error {
			e.editScenarioOf(run)
			return nil
		})
	}
	if inPlayground {
		e.host.Offer("An imported run has no scenario, so this is another draft.", ui.Button("Make one from the run", "draft-from", "run"))
	}
	return e.Open("")
}

// Open shows a draft by its id. With none, it shows the draft last worked on.
func (e *Screen) Open(id string) error {
	return e.withDrafts(func() error {
		switch drafts := e.newestFirst(); {
		case e.drafts[id] != nil:
			e.edit(e.drafts[id])
			return nil
		case e.draft != nil:
			e.edit(e.draft)
		case len(drafts) > 0:
			e.edit(drafts[0])
		default:
			if err := e.startDraft("template"); err != nil {
				return err
			}
		}
		if id != "" {
			return errors.New("that draft is not in this browser; to pass one on, download it, or open it in the playground and share that")
		}
		return nil
	})
}

// editScenarioOf opens the draft behind a run's scenario. A built-in, or one from a link or a file, gets a new draft.
func (e *Screen) editScenarioOf(run link.Run) {
	drafts := slices.DeleteFunc(e.newestFirst(), func(d *draft) bool { return !d.isBehind(run) })
	if len(drafts) > 0 {
		// Two drafts may have had the same text, and the run has the name of the one that it came from.
		e.edit(drafts[max(0, slices.IndexFunc(drafts, func(d *draft) bool { return d.Name == run.Name }))])
	} else {
		e.newDraft(ui.Either(builtins.Is(run.Scenario), "my-", "")+run.Name, run.Text)
	}
	e.rememberAsSourceOf(run.Text)
}

func (e *Screen) edit(d *draft) {
	if e.draft != d {
		// A dry run holds a whole loaded scenario. One that can be made again is not kept for a draft that is not open.
		if left := e.draft; left != nil && left.lastGood != nil && left.lastGood.text == left.Text {
			left.lastGood = nil
		}
		e.draft, e.forms.typed = d, nil
		e.showForms(e.forms.wanted)
		e.tellWidget("open", d.Text)
	}
	e.host.Go(e, d.fragment(), d.Name)
	e.tryDraft()
}

// OpenFile starts a draft from a file, in any encoding that the loader takes.
func (e *Screen) OpenFile(name string, content []byte) error {
	if err := fitsFile(string(content)); err != nil {
		return err
	}
	decoded, err := yamldoc.Text(content)
	if err != nil {
		return err
	}
	return e.withDrafts(func() error {
		e.newDraft(filename.Stem(name), strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(decoded))
		return nil
	})
}

type editorView struct {
	*draft
	choices []ui.Choice
	forms   bool
	canPlay bool
}

func (e *Screen) barPane() templ.Component {
	v := editorView{draft: e.draft, forms: e.forms.shown, canPlay: e.lastGood != nil || e.tried.stopped}
	for _, d := range e.newestFirst() {
		v.choices = append(v.choices, ui.Choice{Value: d.id, Label: d.label()})
	}
	return editorBar(v)
}

type settingsDialog struct{ *Screen }

func (settingsDialog) Title() string { return "Name or delete this draft" }

func (settingsDialog) Body(f ui.Form) templ.Component {
	return ui.RemovableForm("A draft is kept in this browser only. If you delete it, Recent keeps a copy until you remove that too.", []ui.Field{{Name: "name", Label: "Name"}}, f, "draft-delete")
}

func (e settingsDialog) Submit(f ui.Form) error {
	name := prose.OneLine(f["name"])
	if name == "" || len([]rune(name)) > limits.NameLength {
		return fmt.Errorf("a draft's name has 1 to %d characters", limits.NameLength)
	}
	e.draft.Name = name
	e.saveDraft(e.draft)
	e.edit(e.draft)
	return nil
}

func (e *Screen) download() {
	e.tryDraft()
	e.host.Download(e.fileName(), e.Text)
	if f := e.tried.lesson; f != nil && len(f.Scenarios) > 0 {
		e.host.Notify("Download " + prose.And(prose.QuoteAll(value.Keys(f.Scenarios))) + " too: the lesson’s file needs its scenarios beside it.")
	}
}
