package web

import (
	"cmp"
	"errors"
	"strings"
	"time"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/run/transcript"
	"github.com/agentpad/agentpad/internal/scenario/imported"
	"github.com/agentpad/agentpad/internal/scenario/valid"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// importedList is the dialog that lists the runs of a file of transcripts.
type importedList struct {
	*transcript.File
	reading bool
	// skipped is how many runs come before those on show.
	skipped int
}

// importSlice is how many bytes are read between two drawings of the page.
const importSlice = 1 << 18

var importHandlers = map[string]handler{
	"import-more": func(a *App, _ message) error {
		list := a.imported
		if list == nil || !list.reading {
			return nil
		}
		var err error
		switch list.reading, err = list.Advance(importSlice); {
		case err != nil:
			a.imported, a.modal = nil, modal{}
			return cannotOpen(list.Name, err)
		case list.reading:
			a.after(0, "import-more")
		case len(list.Runs) == 1 && len(list.Skipped) == 0:
			return a.openImported(0)
		}
		return nil
	},
	"import-open": func(a *App, m message) error { return a.openImported(number(m.Arg)) },
	"import-list": func(a *App, m message) error {
		if a.imported == nil {
			return errors.New("drop a file of transcripts on the page first")
		}
		a.imported.skipped = max(0, min(number(m.Arg), len(a.imported.Runs)))
		return a.show(a.imported, nil)
	},
	"result-field": func(a *App, m message) error {
		if a.results == nil {
			a.results = form{}
		}
		a.results[m.Arg] = m.Value
		return nil
	},
	"results": moving(func(a *App, _ message) error {
		var replies []agentcore.Reply
		for _, f := range a.resultFields() {
			typed := strings.TrimSpace(a.results[f.name])
			if _, err := valid.Value(typed); err != nil || typed == "" {
				return cmp.Or(err, errors.New("type what each tool gives back"))
			}
			replies = append(replies, transcript.ReplyOf(typed))
		}
		if err := a.GiveResults(replies); err != nil {
			return err
		}
		a.results = nil
		a.focus("do-step")
		return nil
	}),
	"save-messages": func(a *App, _ message) error {
		a.download(a.Name+transcript.Extension, transcript.Export(a.Scenario, a.Tip().State))
		return nil
	},
}

func (a *App) importFile(name string, content []byte) error {
	file, err := transcript.Begin(name, content)
	if err != nil {
		return err
	}
	a.imported = &importedList{File: file, reading: true}
	a.after(0, "import-more")
	return a.show(a.imported, nil)
}

func (a *App) openImported(i int) error {
	if a.imported == nil || i < 0 || i >= len(a.imported.Runs) {
		return errors.New("the file has no such run")
	}
	return a.receiveOwn(a.imported.Open(a.imported.Runs[i], time.Now().Format(time.DateOnly)))
}

func (l *importedList) title() string             { return prose.Clip(l.Name, 60) }
func (l *importedList) body(*App) templ.Component { return importedBody(l) }

// resultFields has one for each pending call that no mock can answer.
func (r *run) resultFields() (fields []field) {
	for _, i := range r.ByHand(r.State()) {
		fields = append(fields, field{name: text(i), label: "Result of " + r.State().Open.Decision.Calls[i].Tool, placeholder: "JSON or text", long: true})
	}
	return fields
}

// recordingPane says what an imported run needs in order to go on.
func (a *App) recordingPane() templ.Component {
	if a.Recording == nil {
		return templ.NopComponent
	}
	v := recordingView{Setup: a.Recording, results: a.results, listed: a.imported != nil && len(a.imported.Runs) > 1}
	if !a.InPast() {
		v.fields, v.whole = a.resultFields(), a.Recording.Whole(a.State())
		v.halted = len(v.fields) == 0 && a.live == nil && !a.person.driving && a.Halted(a.State())
	}
	v.whole = v.whole && a.At().Event.Edit == nil && !session.ByPerson(a.At().Event)
	return recordingCard(v)
}

type recordingView struct {
	*imported.Setup
	fields                []field
	results               form
	listed, halted, whole bool
}
