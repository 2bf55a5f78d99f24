package stops

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/web/internal/play/compare"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// form edits the stop at an index, or a new one if that is past the last.
// Its field "look" is a pane, "world/TAB" or "compare/BRANCH".
type form struct {
	Editor
	index int
	stop  session.Stop
}

// openNew offers what the person is likeliest to mean: the comparison that is open, the edit just made, or else the cycle.
func (e Editor) openNew(ui.Msg) error {
	stop, event := e.Run.StopHere(session.PaneCycle, ""), e.Run.At().Event
	if left, right, open := compare.OnShow(e.Host); open {
		l, foundLeft := e.Run.Branch(left)
		r, foundRight := e.Run.Branch(right)
		if !foundLeft || !foundRight || left == right {
			return errors.New("choose two different branches first")
		}
		stop = session.Comparison(l, r, "")
	} else if event.Edit != nil && event.Edit.Pad != nil {
		stop.Pane = session.PanePad
	} else if event.Kind == agentcore.Hears || event.Edit != nil {
		stop.Pane = session.PaneConversation
	}
	return e.openForm(len(e.Run.Stops()), stop)
}

func (e Editor) openForm(index int, stop session.Stop) error {
	f := form{e, index, stop}
	e.Host.Focus(ui.FieldID("field", "caption")) // autofocus does nothing when one dialog takes another's place
	return e.Host.Open(f, ui.Form{"caption": stop.Caption, "look": f.look()})
}

func (f form) isNew() bool { return f.index == len(f.Run.Stops()) }

// Stale is true once the run has started again, which leaves the stop with no moment.
func (f form) Stale() bool { return f.Run.At().Fork(f.stop.At) == nil }

func (f form) look() string {
	switch f.stop.Pane {
	case session.PaneWorld:
		return "world/" + f.stop.Tab
	case session.PaneCompare:
		return "compare/" + ui.Text(f.Run.BranchAgainst(f.stop).ID)
	}
	return f.stop.Pane
}

func (f form) Title() string {
	return ui.Either(f.isNew(), "Add stop ", "Edit stop ") + ui.Text(f.index+1)
}

// base is the stop with the moment that the form gives it.
func (f form) base(typed ui.Form) session.Stop {
	if typed["here"] == "true" {
		return f.Run.StopHere("", "")
	}
	return f.stop
}

func (f form) Body(typed ui.Form) templ.Component {
	looks := []ui.Choice{
		{Value: session.PaneConversation, Label: "The conversation"}, {Value: session.PaneCycle, Label: "The cycle"}, {Value: session.PanePad, Label: "The scratch pad"},
	}
	for _, tab := range f.World.TabNames() {
		looks = append(looks, ui.Choice{Value: "world/" + tab, Label: "The world: " + tab})
	}
	own := f.Run.BranchOf(f.base(typed))
	for _, other := range f.Run.Tree().Branches() {
		if other.ID != own.ID {
			looks = append(looks, ui.Choice{Value: "compare/" + ui.Text(other.ID), Label: other.Name + " compared with " + own.Name})
		}
	}
	// A stop may look at a tab that the world has only at another moment.
	if !slices.ContainsFunc(looks, func(c ui.Choice) bool { return c.Value == f.look() }) {
		looks = append(looks, ui.Choice{Value: f.look(), Label: f.Run.Place(f.stop)})
	}
	fields := []ui.Field{{Name: "caption", Label: "Caption", Placeholder: "Here it goes wrong"}, {Name: "look", Label: "Look at", Choices: looks}}
	if !f.isNew() && f.stop.At != f.Run.At() {
		fields = append(fields, ui.Field{Name: "here", Label: "Move this stop to the moment on show", Tick: true})
	}
	return stopForm(fields, typed, ui.Either(f.isNew(), "close", "stop-list"))
}

func (f form) save(ui.Msg) error {
	typed, wasNew := f.Host.Form(), f.isNew()
	stop := f.base(typed)
	pane, detail, _ := strings.Cut(typed["look"], "/")
	if pane != session.PaneCompare {
		stop.Pane, stop.Tab, stop.Against = pane, detail, nil
	} else if stop.Against == nil || typed["look"] != f.look() {
		// Any other comparison keeps the ends that its caption was written about.
		own := f.Run.BranchOf(stop)
		other, _ := f.Run.Branch(ui.Number(detail))
		stop = session.Comparison(cmp.Or(other, own), own, "")
	}
	stop.Caption = typed["caption"]
	stops := f.Run.Stops()
	if err := f.set(slices.Replace(slices.Clone(stops), f.index, min(f.index+1, len(stops)), stop)); err != nil {
		return err
	}
	if f.Host.Done(); wasNew {
		f.Host.Announce("Added stop " + ui.Text(f.index+1) + ".")
		return nil
	}
	f.Host.Focus("stop-edit-" + ui.Text(f.index))
	return f.openList()
}
