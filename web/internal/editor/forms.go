package editor

import (
	"cmp"
	"slices"
	"strings"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/internal/scenario/authoring"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// formsState is the Forms tab: the common edits, with no YAML.
type formsState struct {
	// wanted is the tab that was chosen. A lesson or a probe is shown as YAML all the same.
	shown, wanted bool
	// typed has what is in the basic fields, which may be ahead of the text:
	// half a date cannot be written into it. problems says why, by field.
	typed, problems ui.Form
	read            ui.Memo[string, formsRead]
}

type formsRead struct {
	authoring.Form
	sections []section
	err      error
}

// section is a list of the draft, as the Forms tab shows it.
type section struct {
	name string
	rows []authoring.Summary
}

// sectionsOf puts the lists in the order in which a scenario is written: tools, world, what happens, checks.
func sectionsOf(form authoring.Form) []section {
	var world, events []section
	for _, list := range form.Lists {
		s := section{name: list.Name}
		for _, entry := range list.Entries {
			s.rows = append(s.rows, authoring.Summary{Name: entrySummary(list, entry)})
		}
		if entryNoun(list.Name) == "record" {
			world = append(world, s)
		} else {
			events = append(events, s)
		}
	}
	return slices.Concat([]section{{authoring.Tools, form.Tools}}, world, events, []section{{authoring.Checks, form.Checks}})
}

var entryNouns = map[string]string{authoring.Checks: "check", authoring.Tools: "tool", authoring.Faults: "fault", authoring.Replies: "reply"}

func entryNoun(list string) string { return cmp.Or(entryNouns[list], "record") }

var basicFields = []ui.Field{
	{Name: "title", Label: "Title", Help: "If this is empty, the draft's name is the title."},
	{Name: "summary", Label: "Summary", Placeholder: "Optional"},
	{Name: "request", Label: "Request", Help: "What the user asks for."},
	{Name: "instructions", Label: "Instructions", Long: true, Help: "The system prompt, if any: standing orders such as “Ask before booking”."},
	{Name: "today", Label: "Today's date", Placeholder: "YYYY-MM-DD"},
	{Name: "goals", Label: "Goals", Long: true, Help: "One a line: a fixed plan for cycle 1. With none, the planner draws its plan from the request, if the scenario says version: 2."},
}

var setBasic = map[string]func(content, typed string) (string, error){
	"title":        func(content, typed string) (string, error) { return authoring.SetLine(content, "title", typed) },
	"summary":      func(content, typed string) (string, error) { return authoring.SetLine(content, "summary", typed) },
	"request":      authoring.SetRequest,
	"instructions": authoring.SetInstructions,
	"today":        authoring.SetToday,
	"goals": func(content, typed string) (string, error) {
		return authoring.SetGoals(content, strings.Split(typed, "\n"))
	},
}

func (e *Screen) formHandlers() []ui.Handler {
	return []ui.Handler{
		{Name: "draft-forms", Handle: func(msg ui.Msg) error {
			e.forms.wanted = msg.Arg != ""
			e.showForms(e.forms.wanted)
			return nil
		}},
		{Name: "draft-focus", Handle: func(msg ui.Msg) error {
			e.host.Focus(msg.Arg)
			return nil
		}},
		{Name: "draft-basic", Handle: e.withDraft(e.setBasicField)},
		{Name: "draft-entry", Handle: e.withDraft(e.openEntry)},
		{Name: "draft-entry-remove", Handle: ui.InDialog(e.host, func(d remover, _ ui.Msg) error { return d.remove() })},
		{Name: "draft-entry-delete", Handle: e.withDraft(func(msg ui.Msg) error { return e.entryAt(msg.Arg).remove() })},
		{Name: "draft-undo", Handle: e.withDraft(e.undoDeletion)},
		{Name: "draft-undo-hide", Handle: e.withDraft(ui.Simple(func() { e.undoHidden = true }))},
		{Name: "draft-tools", Handle: e.withDraft(func(ui.Msg) error { return e.host.Open(toolsDialog{e}, ui.Form{}) })},
	}
}

func (e *Screen) showForms(shown bool) {
	e.forms.shown = shown && (e.draft == nil || e.hasForms())
	e.host.SetRoot("forms", ui.Either(e.forms.shown, "on", ""))
}

func (e *Screen) setBasicField(msg ui.Msg) error {
	f, set := &e.forms, setBasic[msg.Arg]
	if set == nil {
		return nil
	}
	if f.typed == nil {
		f.typed, f.problems = ui.Form{}, ui.Form{}
	}
	f.typed[msg.Arg], f.problems[msg.Arg] = msg.Value, ""
	before := e.Text
	if err := e.setText(set(before, msg.Value)); err != nil {
		f.problems[msg.Arg] = ui.Sentence(err)
	} else if msg.Arg == "goals" {
		e.noteDeletedGoals(before)
	} else {
		e.noteTyping(before)
	}
	return nil
}

func (e *Screen) readForms() formsRead {
	if len(e.forms.read) > 1 {
		clear(e.forms.read) // only the latest text comes up again
	}
	return e.forms.read.Get(e.Text, func() formsRead {
		read, err := authoring.ReadForm(e.Text)
		return formsRead{read, sectionsOf(read), err}
	})
}

func (e *Screen) formsPane() templ.Component {
	if !e.forms.shown {
		return templ.NopComponent
	}
	read := e.readForms()
	if read.err != nil {
		return formsUnavailable("The forms need YAML that can be read. Mend the error that the dry run names.")
	}
	values, problems := ui.Form{"title": read.Title, "summary": read.Summary, "request": read.Request, "instructions": read.Instructions, "today": read.Today, "goals": strings.Join(read.Goals, "\n")}, ui.Form{}
	for name, typed := range e.forms.typed {
		values[name], problems[name] = typed, e.forms.problems[name]
	}
	return editorForms(values, problems, read, e.lastDeleted())
}

// entryName is such as: the check “No email was sent”.
func (s section) entryName(i int) string {
	return "the " + entryNoun(s.name) + " " + prose.Quote(prose.Clip(s.rows[i].Name, 60))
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

type toolsDialog struct{ editor *Screen }

func (toolsDialog) Title() string { return "Paste tool definitions" }

func (toolsDialog) Body(f ui.Form) templ.Component {
	const note = "OpenAI, Anthropic, MCP, Gemini or BFCL definitions become tools in the draft. What a tool does is guessed from its name, so check it."
	return ui.EditForm(note, []ui.Field{{Name: "pasted", Label: "Definitions as JSON", Long: true}}, f)
}

func (d toolsDialog) Submit(f ui.Form) error {
	return d.editor.setText(authoring.AddTools(d.editor.Text, f["pasted"]))
}
