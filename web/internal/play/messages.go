package play

import (
	"errors"
	"slices"

	"github.com/agentpad/agentpad/web/internal/play/compare"
	"github.com/agentpad/agentpad/web/internal/play/hint"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// handlers declares every message of a run.
func (m *Model) handlers() []ui.Handler {
	return slices.Concat(
		m.toolbarHandlers(), m.sideHandlers(), m.timelineHandlers(), m.branchHandlers(), hint.Handlers(m.host), m.captionHandlers(), m.tourHandlers(),
		m.cycleHandlers(), m.importedHandlers(), m.driverHandlers(), m.liveHandlers(), m.personHandlers(), m.pictureHandlers(),
		m.talkHandlers(), m.padHandlers(), m.mattersHandlers(), m.judgeHandlers(), m.world.Handlers(), m.dialogs.Handlers(), m.gate.Handlers(), m.code.Handlers(),
		m.marks.Handlers(),
	)
}

// Handlers declares those messages to the page. Each goes to the run that onShow returns, if any.
func Handlers(host *ui.Host, onShow func() *Model) []ui.Handler {
	handlers := new(Model).handlers()
	for i, h := range handlers {
		handlers[i].Handle = ui.With(onShow, func(m *Model, msg ui.Msg) error { return m.messages[h.Name].Handle(msg) })
	}
	return slices.Concat(handlers, compare.Handlers(host))
}

var errNotInExercise = errors.New("that is not part of this exercise")

// Perform handles a person's message while this run is on show, as the handler's properties ask.
// The handler may be anyone's: pressing Share commits the line being typed, too.
func (m *Model) Perform(h ui.Handler, msg ui.Msg) error {
	if !m.policy.allows(h.Needs) {
		return errNotInExercise
	}
	m.tour.auto = false // whatever a person does, the tour waits for them
	if !h.KeepsDraft && m.pad.typing {
		if err := m.commitDraft(); err != nil {
			return err
		}
		if m.env.Committed != nil {
			m.env.Committed()
		}
	}
	if h.Moves {
		m.Pause()
	}
	err := h.Handle(msg)
	if h.Moves && err == nil {
		m.ShowMoment()
	}
	return err
}
