package web

import (
	"errors"
	"strings"

	"github.com/a-h/templ"

	"github.com/agentpad/agentpad/internal/run/session"
)

var captionHandlers = map[string]handler{
	"caption": func(a *App, _ message) error {
		cycle := session.Begun(a.At())
		if cycle == 0 {
			return errors.New("a caption goes on a cycle; step first")
		}
		return a.show(captionSheet{cycle}, form{"caption": a.caption()})
	},
	"delete-caption": func(a *App, _ message) error {
		a.modal = modal{}
		return a.SetCaption(session.Begun(a.At()), "")
	},
}

// caption is that of the cycle on view.
func (r *run) caption() string { return r.Caption(session.Begun(r.At())) }

// readingTime is in milliseconds, at 200 words a minute.
func readingTime(caption string) int { return 300 * len(strings.Fields(caption)) }

func (a *App) captionPane() templ.Component {
	if a.caption() == "" {
		return templ.NopComponent
	}
	return captionLine(a.caption())
}

type captionSheet struct{ cycle int }

func (c captionSheet) title() string { return "Caption for cycle " + text(c.cycle) }

func (c captionSheet) body(a *App) templ.Component {
	return removableForm("A caption tells your audience what to notice. It travels in links and files, and the agent never sees it.",
		[]field{{name: "caption", label: "Caption"}}, a.modal.form, either(a.Caption(c.cycle) != "", "delete-caption", ""))
}

func (c captionSheet) submit(a *App) error { return a.SetCaption(c.cycle, a.modal.form["caption"]) }
