package play

import (
	"errors"
	"strings"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/web/internal/ui"
)

func (m *Model) captionHandlers() []ui.Handler {
	return []ui.Handler{
		{Name: "caption", Handle: func(ui.Msg) error {
			cycle := session.Begun(m.At())
			if cycle == 0 {
				return errors.New("a caption goes on a cycle; step first")
			}
			return m.host.Open(captionDialog{m.Session, cycle}, ui.Form{"caption": m.caption()})
		}},
		{Name: "delete-caption", Handle: func(ui.Msg) error {
			m.host.Close()
			return m.SetCaption(session.Begun(m.At()), "")
		}},
	}
}

// caption is that of the cycle on view.
func (m *Model) caption() string { return m.Caption(session.Begun(m.At())) }

// readingTime is in milliseconds, at 200 words a minute.
func readingTime(caption string) int { return 300 * len(strings.Fields(caption)) }

func (m *Model) captionPane() templ.Component {
	if m.caption() == "" {
		return templ.NopComponent
	}
	return captionLine(m.caption())
}

type captionDialog struct {
	run   *session.Session
	cycle int
}

func (c captionDialog) Title() string { return "Caption for cycle " + ui.Text(c.cycle) }

func (c captionDialog) Body(f ui.Form) templ.Component {
	return ui.RemovableForm("A caption tells your audience what to notice. It travels in links and files, and the agent never sees it.",
		[]ui.Field{{Name: "caption", Label: "Caption"}}, f, ui.Either(c.run.Caption(c.cycle) != "", "delete-caption", ""))
}

func (c captionDialog) Submit(f ui.Form) error { return c.run.SetCaption(c.cycle, f["caption"]) }
