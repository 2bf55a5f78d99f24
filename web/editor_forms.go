package web

import (
	"errors"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"github.com/agentpad/agentpad/internal/scenario/authoring"
	"github.com/agentpad/agentpad/internal/scenario/valid"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/mocktools"
)

// formsState is the editor's other face: the common edits, with no YAML.
type formsState struct {
	shown bool
	// typed has what is in the basic fields, which may be ahead of the text:
	// half a date cannot be written into it. problems says why, by field.
	typed, problems form
	read            memo[string, formsRead]
}

type formsRead struct {
	authoring.Form
	err error
}

var basicFields = []field{
	{name: "request", label: "Request", help: "What the user asks for."},
	{name: "today", label: "Today's date", placeholder: "YYYY-MM-DD"},
	{name: "goals", label: "Goals", long: true, help: "One a line: the plan that the planner writes in cycle 1."},
}

var setBasic = map[string]func(content, typed string) (string, error){
	"request": authoring.SetRequest,
	"today":   authoring.SetToday,
	"goals": func(content, typed string) (string, error) {
		return authoring.SetGoals(content, strings.Split(typed, "\n"))
	},
}

var formHandlers = map[string]handler{
	"draft-forms": func(a *App, m message) error {
		a.editor.forms.shown = m.Arg != ""
		a.do("root", "forms", m.Arg)
		return nil
	},
	"draft-basic": withDraft(func(a *App, m message) error {
		f, set := &a.editor.forms, setBasic[m.Arg]
		if set == nil {
			return nil
		}
		if f.typed == nil {
			f.typed, f.problems = form{}, form{}
		}
		f.typed[m.Arg], f.problems[m.Arg] = m.Value, ""
		if err := a.setText(set(a.editor.Text, m.Value)); err != nil {
			f.problems[m.Arg] = prose.Capital(err.Error()) + "."
		}
		return nil
	}),
	// Arg is "INDEX/LIST"; index -1 adds an entry.
	"draft-entry": withDraft(func(a *App, m message) error {
		index, name, _ := strings.Cut(m.Arg, "/")
		lists := a.editor.readForms().Lists
		at := slices.IndexFunc(lists, func(l authoring.List) bool { return l.Name == name })
		if at < 0 || number(index) >= len(lists[at].Entries) {
			return errors.New("that entry is gone")
		}
		e, f := entryEditor{lists[at], number(index), a.editor.Text}, form{}
		if e.index >= 0 {
			for key, typed := range e.Entries[e.index] {
				f[key] = typed
			}
		}
		return a.show(e, f)
	}),
	"draft-entry-remove": withDraft(func(a *App, _ message) error {
		e, open := a.modal.dialog.(entryEditor)
		if !open {
			return errors.New("no entry is open")
		}
		if err := e.current(a); err != nil {
			return err
		}
		a.modal = modal{}
		return a.setText(authoring.Remove(a.editor.Text, e.Name, e.index))
	}),
	"draft-tools": withDraft(func(a *App, _ message) error { return a.show(toolPaster{}, form{}) }),
}

func (e *editorState) readForms() formsRead {
	if len(e.forms.read) > 1 {
		clear(e.forms.read) // only the latest text comes up again
	}
	return e.forms.read.get(e.Text, func() formsRead {
		read, err := authoring.Read(e.Text)
		return formsRead{read, err}
	})
}

func (a *App) formsPane() templ.Component {
	e := &a.editor
	if !e.forms.shown {
		return templ.NopComponent
	}
	if e.isProbe() || e.isLesson() {
		return formsUnavailable(either(e.isLesson(), "A lesson", "A probe") + " has no forms: write it as YAML.")
	}
	read := e.readForms()
	if read.err != nil {
		return formsUnavailable("The forms need YAML that can be read. Mend the error that the dry run names.")
	}
	values, problems := form{"request": read.Request, "today": read.Today, "goals": strings.Join(read.Goals, "\n")}, form{}
	for name, typed := range e.forms.typed {
		values[name], problems[name] = typed, e.forms.problems[name]
	}
	return editorForms(values, problems, read.Lists)
}

// listTitle names a list for people.
func listTitle(name string) string {
	if name == authoring.Replies {
		return "Scripted replies"
	}
	return prose.Capital(name[strings.Index(name, ".")+1:])
}

// entrySummary is an entry's values on one line.
func entrySummary(list authoring.List, entry authoring.Entry) string {
	var values []string
	for _, name := range list.Fields {
		if entry[name] != "" {
			values = append(values, prose.Clip(entry[name], 50))
		}
	}
	return prose.Clip(strings.Join(values, " · "), 160)
}

// entryEditor edits an entry of a list, or adds one if index is negative.
type entryEditor struct {
	authoring.List
	index int
	// text is the draft that the index counts in.
	text string
}

var entryHelp = map[string]string{
	"user/say":      "What the scripted user says.",
	"user/asked":    "The note that the question is for, if this is an answer.",
	"user/keywords": "Or words in the question, with commas between.",
	"user/after":    "Or a tool, to interrupt after a call to it.",
	"faults/times":  "A number of calls, or always. Once if left out.",
}

func (e entryEditor) title() string {
	return either(e.index < 0, "Add to ", "Edit in ") + strings.ToLower(listTitle(e.Name))
}

func (e entryEditor) body(a *App) templ.Component {
	var fields []field
	for _, name := range e.Fields {
		f := recordField(name, "")
		if e.index >= 0 {
			f = recordField(name, e.Entries[e.index][name])
		}
		f.help = entryHelp[e.Name+"/"+name]
		if good := a.editor.good; e.Name == authoring.Faults && name == "tool" && good != nil && good.Run != nil {
			f.choices = append([]choice{{"", "Choose…"}}, choicesOf(valid.ToolNames(good.Run.Agent().Tools)...)...)
		} else if e.Name == authoring.Faults && name == "kind" {
			f.choices = append([]choice{{"", "Choose…"}}, choicesOf(mocktools.FaultKinds()...)...)
		}
		fields = append(fields, f)
	}
	return removableForm("An empty field is left out. Your comments in the YAML stay.", fields, a.modal.form, either(e.index < 0, "", "draft-entry-remove"))
}

func (e entryEditor) current(a *App) error {
	if e.index >= 0 && e.text != a.editor.Text {
		return errors.New("the draft has changed in another tab; close this and open the entry again")
	}
	return nil
}

func (e entryEditor) submit(a *App) error {
	if err := e.current(a); err != nil {
		return err
	}
	changes := authoring.Entry{}
	for name, typed := range a.modal.form {
		if e.index < 0 || typed != e.Entries[e.index][name] {
			changes[name] = typed
		}
	}
	if e.index < 0 {
		return a.setText(authoring.Add(a.editor.Text, e.Name, changes))
	}
	return a.setText(authoring.Change(a.editor.Text, e.Name, e.index, changes))
}

type toolPaster struct{}

func (toolPaster) title() string { return "Paste tool definitions" }

func (toolPaster) body(a *App) templ.Component {
	const note = "OpenAI, Anthropic or MCP definitions become tools in the draft, each with a skill. What a tool does is guessed from its name, so check it."
	return editForm(note, []field{{name: "pasted", label: "Definitions as JSON", long: true}}, a.modal.form)
}

func (toolPaster) submit(a *App) error {
	return a.setText(authoring.AddTools(a.editor.Text, a.modal.form["pasted"]))
}
