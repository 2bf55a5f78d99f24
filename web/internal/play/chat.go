package play

import (
	"strings"

	"github.com/agentpad/agentpad/web/internal/ui"
)

// isChat is true in a scenario with no request, where the person gives the agent its tasks.
// Sending a message there starts Run, as in any chat window.
func (m *Model) isChat() bool { return m.State().Main().Request == "" && !m.Imported() }

// stepSends reports whether Step and Run would first send the message being typed.
// That is how to send one in a chat and go no further than the plan.
func (m *Model) stepSends() bool { return m.mayStepAndSend() && strings.TrimSpace(m.userDraft) != "" }

// In the past, Step follows the branch as recorded.
func (m *Model) mayStepAndSend() bool {
	return m.isChat() && !m.InPast() && !m.personDrives() && !m.atGate()
}

func (m *Model) afterSending(handle func(ui.Msg) error) func(ui.Msg) error {
	return func(msg ui.Msg) error {
		if m.stepSends() && !m.playback.playing {
			if err := m.sendDraft(); err != nil {
				return err
			}
		}
		return handle(msg)
	}
}

// InviteMessage gives the message box the focus, if nothing can happen until someone writes in it.
func (m *Model) InviteMessage() {
	if m.isChat() && m.At().Depth == 0 {
		m.Look(OnConversation)
		m.host.Focus("say")
	}
}
