package play

import (
	"slices"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// Panes lists the run's panes. Each has an element in panes.templ.
// The three large ones that show the log alone are not drawn again for what is only being typed.
func (m *Model) Panes() []ui.Pane {
	return slices.DeleteFunc([]ui.Pane{
		{ID: "toolbar", Draw: m.toolbarPane},
		{ID: "sides", Draw: m.sidesPane},
		{ID: "branches", Draw: m.branchesPane},
		{ID: "timeline", Draw: m.timelinePane, Of: m.At()},
		{ID: "talk", Draw: m.talkPane},
		{ID: "caption", Draw: m.captionPane},
		{ID: "stage", Draw: m.cyclePane, Of: [2]any{m.At(), m.canPlay()}},
		{ID: "imported", Draw: m.importedPane},
		{ID: "live", Draw: m.livePane},
		{ID: "turn", Draw: m.personPane},
		{ID: "outcome", Draw: m.endingPane},
		{ID: "world", Draw: func() templ.Component { return m.world.Draw(m.blind()) }, Of: m.At()},
		{ID: "pad", Draw: m.padPane},
		{ID: "agent-head", Draw: m.code.Head},
		{ID: "agent-foot", Draw: m.code.Foot},
		{ID: "tour", Draw: m.tourPane},
		{ID: "hint", Draw: m.hintPane},
	}, func(pane ui.Pane) bool { return !m.Shows(pane.ID) })
}

// LeaveOut names the panes that the owner does not want. The others take their room.
func (m *Model) LeaveOut(ids []string) { m.leftOut = ids }

// Shows reports whether a pane is drawn. The one that a stop of the tour looks at always is.
func (m *Model) Shows(id string) bool { return !slices.Contains(m.leftOut, id) || m.stopNeeds(id) }
