package editor

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/internal/scenario/authoring"
	"github.com/agentpad/agentpad/internal/scenario/valid"
	"github.com/agentpad/agentpad/mocktools"
	"github.com/agentpad/agentpad/web/internal/parts"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// entryDialog edits an entry of a list, or adds one if index is negative.
type entryDialog struct {
	editor *Screen
	authoring.List
	index int
	// text is the draft that the index counts in.
	text string
}

// openEntry takes "INDEX/LIST". Index -1 adds an entry.
func (e *Screen) openEntry(msg ui.Msg) error {
	index, name, _ := strings.Cut(msg.Arg, "/")
	lists := e.readForms().Lists
	at := slices.IndexFunc(lists, func(l authoring.List) bool { return l.Name == name })
	if at < 0 || ui.Number(index) >= len(lists[at].Entries) {
		return errors.New("that entry is gone")
	}
	d, f := entryDialog{e, lists[at], ui.Number(index), e.Text}, ui.Form{}
	if d.index >= 0 {
		maps.Copy(f, d.Entries[d.index])
	}
	return e.host.Open(d, f)
}

var entryHelp = map[string]string{
	"user/say":      "What the scripted user says.",
	"user/asked":    "The note that the question is for, if this is an answer.",
	"user/keywords": "Or words in the question, with commas between.",
	"user/after":    "Or a tool, to interrupt after a call to it.",
	"faults/times":  "A number of calls, or always. Once if left out.",
}

func (d entryDialog) Title() string {
	return ui.Either(d.index < 0, "Add to ", "Edit in ") + strings.ToLower(listTitle(d.Name))
}

func (d entryDialog) Body(f ui.Form) templ.Component {
	var fields []ui.Field
	for _, name := range d.Fields {
		field := parts.RecordField(name, "")
		if d.index >= 0 {
			field = parts.RecordField(name, d.Entries[d.index][name])
		}
		field.Help = entryHelp[d.Name+"/"+name]
		if good := d.editor.lastGood; d.Name == authoring.Faults && name == "tool" && good != nil && good.Run != nil {
			field.Choices = append([]ui.Choice{{Value: "", Label: "Choose…"}}, ui.ChoicesOf(valid.ToolNames(good.Run.Agent().Tools)...)...)
		} else if d.Name == authoring.Faults && name == "kind" {
			field.Choices = append([]ui.Choice{{Value: "", Label: "Choose…"}}, ui.ChoicesOf(mocktools.FaultKinds()...)...)
		}
		fields = append(fields, field)
	}
	return ui.RemovableForm("An empty field is left out. Your comments in the YAML stay.", fields, f, ui.Either(d.index < 0, "", "draft-entry-remove"))
}

// checkUnchanged fails if the index may no longer mean the same entry.
func (d entryDialog) checkUnchanged() error {
	if d.index >= 0 && d.text != d.editor.Text {
		return errors.New("the draft has changed in another tab; close this and open the entry again")
	}
	return nil
}

func (d entryDialog) Submit(f ui.Form) error {
	if err := d.checkUnchanged(); err != nil {
		return err
	}
	changes := authoring.Entry{}
	for name, typed := range f {
		if d.index < 0 || typed != d.Entries[d.index][name] {
			changes[name] = typed
		}
	}
	if d.index < 0 {
		return d.editor.setText(authoring.AddEntry(d.editor.Text, d.Name, changes))
	}
	return d.editor.setText(authoring.ChangeEntry(d.editor.Text, d.Name, d.index, changes))
}

func (d entryDialog) remove(ui.Msg) error {
	if err := d.checkUnchanged(); err != nil {
		return err
	}
	d.editor.host.Close()
	return d.editor.setText(authoring.RemoveEntry(d.editor.Text, d.Name, d.index))
}
