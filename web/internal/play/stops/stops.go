// Package stops is the dialogs in which a tour is made: the form of one stop, and the list of them all.
package stops

import (
	"slices"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/web/internal/play/world"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// Editor changes the tour of one run.
type Editor struct {
	Host  *ui.Host
	Run   *session.Session
	World *world.Pane
	// Changed is called after each change.
	Changed func()
}

// Handlers declares the dialogs' messages. A control of a row has the stop's index as its arg.
func (e Editor) Handlers() []ui.Handler {
	inList := func(handle func(l *list, index int) error) func(ui.Msg) error {
		return ui.InDialog(e.Host, func(l *list, msg ui.Msg) error {
			if index := ui.Number(msg.Arg); index >= 0 && index < len(e.Run.Stops()) {
				return handle(l, index)
			}
			return nil
		})
	}
	return []ui.Handler{
		{Name: "stop-add", Handle: e.openNew},
		{Name: "stop-save", Handle: ui.InDialog(e.Host, form.save)},
		{Name: "stop-list", Handle: func(ui.Msg) error { return e.openList() }},
		{Name: "stop-edit", Handle: inList(func(_ *list, i int) error { return e.openForm(i, e.Run.Stops()[i]) })},
		{Name: "stop-up", Handle: inList(func(l *list, i int) error { return l.move(i, i-1, "stop-up") })},
		{Name: "stop-down", Handle: inList(func(l *list, i int) error { return l.move(i, i+1, "stop-down") })},
		{Name: "stop-delete", Handle: inList((*list).delete)},
		{Name: "stop-restore", Handle: ui.InDialog(e.Host, (*list).restore)},
	}
}

func (e Editor) set(stops []session.Stop) error {
	err := e.Run.SetStops(stops)
	if err == nil {
		e.Changed()
	}
	return err
}

// list makes each change at once.
type list struct {
	Editor
	// before is the tour as it was before a stop was deleted, until the next change. deleted is that stop's number.
	before  []session.Stop
	deleted int
}

func (e Editor) openList() error { return e.Host.Open(&list{Editor: e}, nil) }

func (*list) Topic() ui.Topic { return ui.AboutTours }

func (*list) Title() string { return "Stops of the tour" }

func (l *list) Body(ui.Form) templ.Component { return stopList(l.Run, l.deleted) }

// move keeps the focus on the button that was pressed, which goes with its stop.
func (l *list) move(from, to int, button string) error {
	stops := slices.Clone(l.Run.Stops())
	if to < 0 || to >= len(stops) {
		return nil
	}
	stops[from], stops[to], l.deleted = stops[to], stops[from], 0
	l.Host.Focus(button + "-" + ui.Text(to))
	return l.set(stops)
}

func (l *list) delete(index int) error {
	l.before, l.deleted = l.Run.Stops(), index+1
	l.Host.Focus("stop-restore")
	return l.set(slices.Delete(slices.Clone(l.before), index, index+1))
}

func (l *list) restore(ui.Msg) error {
	if l.deleted == 0 {
		return nil
	}
	l.Host.Focus("stop-delete-" + ui.Text(l.deleted-1))
	l.deleted = 0
	return l.set(l.before)
}
