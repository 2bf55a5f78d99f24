package play

import (
	"slices"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// move names a Step by its two moments.
type move struct{ from, to *agentcore.Node }

// PrepareStep works out the next Step, and draws it, while the person reads this one.
// If that takes too long it is dropped, and is not tried again from the same moment.
func (m *Model) PrepareStep() {
	occupied := m.pad.typing || m.stepSends() || m.playback.playing || m.host.Dialog() != nil
	if occupied || m.code.Drives() || m.stoppedAtFloor() || m.tooSlowFrom == m.At() {
		return
	}
	if dropped := busy.Unasked(m.drawStepAhead); dropped {
		m.tooSlowFrom = m.At()
	}
}

func (m *Model) drawStepAhead() {
	// A Step leaves a tour, and gives the marks more to read.
	if !m.Prepare() || m.tour.on || !m.InPast() && (m.marks.Shown() || m.marks.Filters()) {
		return
	}
	timeline, world, side, shown := m.timeline, m.world, m.side, m.shown
	defer func() { m.timeline, m.world, m.side, m.shown = timeline, world, side, shown }()
	m.Provisionally(func() {
		m.host.DrawAhead(func() (any, []ui.Pane) {
			from := m.At()
			if !m.advance(m.playback.byPhase) {
				return nil, nil
			}
			m.ShowMoment()
			// A real Step also moves the hints on, and may lead a lesson to turn to its own side.
			return move{from, m.At()}, slices.DeleteFunc(m.Panes(), func(p ui.Pane) bool { return p.ID == "hint" || p.ID == "sides" })
		})
	})
}
