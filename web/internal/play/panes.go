package play

import (
	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// Panes lists the run's panes. Each has an element in [Layout]. The owner may leave some out.
func (m *Model) Panes() []ui.Pane {
	return []ui.Pane{
		{ID: "toolbar", Draw: m.toolbarPane},
		{ID: "timeline", Draw: m.timelinePane},
		{ID: "branches", Draw: m.branchesPane},
		{ID: "hint", Draw: m.hintPane},
		{ID: "caption", Draw: m.captionPane},
		{ID: "stage", Draw: m.cyclePane}, // the request and the latest cycle
		{ID: "imported", Draw: m.importedPane},
		{ID: "live", Draw: m.livePane},
		{ID: "turn", Draw: m.personPane},
		{ID: "talk", Draw: m.talkPane},
		{ID: "world", Draw: func() templ.Component { return m.world.Draw(m.blind()) }},
		{ID: "pad", Draw: m.padPane},
	}
}
