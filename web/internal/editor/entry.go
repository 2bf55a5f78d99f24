package editor

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/internal/data/yamldoc"
	"github.com/agentpad/agentpad/internal/scenario/authoring"
	"github.com/agentpad/agentpad/internal/scenario/valid"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/mocktools"
	"github.com/agentpad/agentpad/web/internal/parts"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// entryPlace is an entry of a list, or a new one if index is negative.
type entryPlace struct {
	editor *Screen
	list   string
	index  int
	// text is the draft that the index counts in.
	text string
}

// entryAt takes "INDEX/LIST".
func (e *Screen) entryAt(arg string) entryPlace {
	index, list, _ := strings.Cut(arg, "/")
	return entryPlace{e, list, ui.Number(index), e.Text}
}

// entryDialog edits a record, a fault or a scripted reply.
type entryDialog struct {
	entryPlace
	authoring.List
}

var errGone = errors.New("that entry is gone")

func (e *Screen) openEntry(msg ui.Msg) error {
	p := e.entryAt(msg.Arg)
	if p.list == authoring.Checks || p.list == authoring.Tools {
		form, err := authoring.OpenEntry(p.text, p.list, p.index)
		if err != nil {
			return err
		}
		return e.host.Open(formDialog{p, form}, form.Values)
	}
	lists := e.readForms().Lists
	at := slices.IndexFunc(lists, func(l authoring.List) bool { return l.Name == p.list })
	if at < 0 || p.index >= len(lists[at].Entries) {
		return errGone
	}
	d, f := entryDialog{p, lists[at]}, ui.Form{}
	if d.index >= 0 {
		maps.Copy(f, d.Entries[d.index])
	}
	return e.host.Open(d, f)
}

// newField gives the keys of a row in a record's form that takes a field which its collection has not had.
func newField(row int) (name, value string) {
	number := ui.Either(row == 0, "", ui.Text(row))
	return "{name}" + number, "{value}" + number
}

// newFieldRows counts the rows up to the last that has anything in it.
func newFieldRows(f ui.Form) (rows int) {
	for row := range len(f) {
		if name, value := newField(row); f[name]+f[value] != "" {
			rows = row + 1
		}
	}
	return rows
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
	if entryNoun(d.list) == "record" {
		for row := range newFieldRows(f) + 1 {
			name, value := newField(row)
			fields = append(fields, ui.Field{Name: name, Label: "Another field", Placeholder: "Its name"})
			if f[name]+f[value] != "" {
				fields = append(fields, ui.Field{Name: value, Label: "Its value"})
			}
		}
	}
	return ui.RemovableForm("An empty field is left out. Your comments in the YAML stay.", fields, f, ui.Either(d.index < 0, "", "draft-entry-remove"))
}

// checkUnchanged fails if the index may no longer mean the same entry.
func (d entryPlace) checkUnchanged() error {
	if d.index >= 0 && d.text != d.editor.Text {
		return errors.New("the draft has changed in another tab; close this and open the entry again")
	}
	return nil
}

func (d entryDialog) Submit(f ui.Form) error {
	if err := d.checkUnchanged(); err != nil {
		return err
	}
	changes, err := d.typedEntry(f)
	if err != nil {
		return err
	}
	maps.DeleteFunc(changes, func(name, typed string) bool { return d.index >= 0 && typed == d.Entries[d.index][name] })
	before := d.editor.Text
	after, err := d.write(before, changes)
	if err == nil {
		err = authoring.StillLoads(before, after)
	}
	return d.editor.setText(after, err)
}

// typedEntry is the whole entry as the form has it, with its new fields.
func (d entryDialog) typedEntry(f ui.Form) (authoring.Entry, error) {
	entry := authoring.Entry{}
	for _, name := range d.Fields {
		entry[name] = f[name]
	}
	for row := range newFieldRows(f) {
		nameKey, valueKey := newField(row)
		name, typed := strings.TrimSpace(f[nameKey]), strings.TrimSpace(f[valueKey])
		for known := range entry {
			if yamldoc.Fold(known) == yamldoc.Fold(name) {
				name = known
			}
		}
		switch {
		case name+typed == "":
		case name == "" || typed == "":
			return nil, errors.New("give the new field " + prose.Quote(prose.Clip(name+typed, 60)) + ui.Either(name == "", " a name", " a value"))
		case strings.TrimSpace(entry[name]) != "":
			return nil, errors.New("the field " + prose.Quote(prose.Clip(name, 60)) + " is filled in twice")
		default:
			entry[name] = typed
		}
	}
	return entry, nil
}

func (d entryDialog) write(text string, changes authoring.Entry) (string, error) {
	if d.index < 0 {
		return authoring.AddEntry(text, d.list, changes)
	}
	return authoring.ChangeEntry(text, d.list, d.index, changes)
}

// remove deletes the entry, and closes any dialog that was editing it.
func (d entryPlace) remove() error {
	e := d.editor
	if err := d.checkUnchanged(); err != nil {
		return err
	}
	lists := e.readForms().sections
	at := slices.IndexFunc(lists, func(l section) bool { return l.name == d.list })
	if at < 0 || d.index < 0 || d.index >= len(lists[at].rows) {
		return errGone
	}
	if err := e.setText(authoring.RemoveEntry(d.text, d.list, d.index)); err != nil {
		return err
	}
	e.host.Close()
	e.offerUndo(authoring.DeletedEntry(lists[at].entryName(d.index), d.text, e.Text, d.list, d.index), d.text)
	e.host.Focus(undoID)
	return nil
}

// remover is a dialog that has an entryPlace.
type remover interface {
	ui.Dialog
	remove() error
}
