package play

import (
	"slices"
	"strings"

	"github.com/a-h/templ"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/reader/ruling"
	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/scenario/valid"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/web/internal/parts"
	"github.com/agentpad/agentpad/web/internal/ui"
)

func (m *Model) talkHandlers() []ui.Handler {
	return []ui.Handler{
		{Name: "talk", Needs: ui.SpeakAsUser, Handle: ui.Simple(func() {
			m.Look(OnConversation)
			m.host.Focus("say")
		})},
		{Name: "suggest", Needs: ui.SpeakAsUser, Handle: func(msg ui.Msg) error {
			m.userDraft = msg.Arg
			m.host.Focus("say")
			return nil
		}},
		{Name: "leave", Handle: ui.Simple(func() { m.host.Focus("do-step") })},
		{Name: "say-input", Light: true, Handle: func(msg ui.Msg) error {
			m.userDraft = msg.Value
			m.Pause()
			m.host.Reveal("moment") // the forecast takes its room from the timeline
			return nil
		}},
		{Name: "say", Moves: true, Handle: func(ui.Msg) error {
			if m.atGate() {
				return m.sendAtGate()
			}
			if err := m.sendDraft(); err != nil {
				return err
			}
			if m.isChat() {
				m.host.Focus("say")
				m.togglePlaying()
			}
			return nil
		}},
		{Name: "begin", Moves: true, Needs: ui.Experiment, Handle: func(ui.Msg) error {
			err := m.Begin(m.userDraft)
			if m.host.Focus(ui.Either(err == nil, "do-step", "say")); err == nil {
				m.userDraft = ""
			}
			return err
		}},
		{Name: "solve", Moves: true, Needs: ui.Experiment, Handle: m.playSolution},
	}
}

// meaningInMessage lets a second Enter run the cycle that takes a message in. The focus stays there after a message, so that more typing sets off no shortcuts.
func (m *Model) meaningInMessage(key string) (ui.Msg, bool) {
	if key == "Enter" {
		return ui.Msg{Type: "step"}, m.userDraft == "" && len(m.State().Messages) > 0 && !m.isChat()
	}
	return ui.Msg{Type: "leave"}, key == "Escape"
}

func (m *Model) sendDraft() error {
	err := m.Say(m.userDraft)
	if err == nil {
		m.userDraft = ""
	}
	return err
}

// sendAtGate sends a message while a call is held. A question is answered here, and anything but a ruling leaves the call held.
func (m *Model) sendAtGate() error {
	if m.AsRuling(m.userDraft).Kind == ruling.Asks {
		m.userDraft, m.explained = "", m.At()
		m.host.Announce(m.gate.Explain())
		return nil
	}
	err := m.sendDraft()
	if err == nil && m.At().Event.Kind == agentcore.Approves {
		m.goOnFromRuling()
	}
	return err
}

// messageAt is a message that might be sent at a moment.
type messageAt struct {
	at   *agentcore.Node
	text string
}

// decisionOnDraft is the planner's next decision if the message being typed were sent, or nil.
func (m *Model) decisionOnDraft() *agentcore.Node {
	draft := messageAt{m.drafted(), strings.TrimSpace(m.userDraft)}
	if draft.text == "" || valid.Line(draft.text) != nil {
		return nil
	}
	if draft != m.forecastFor {
		heard, _ := draft.at.Append(agentcore.Event{Kind: agentcore.Hears, Message: &agentcore.Message{Text: draft.text}}) // a message fits anywhere
		next, decides := m.Until(heard, agentcore.Decides)
		if m.forecastFor, m.forecast = draft, next; !decides {
			m.forecast = nil
		}
	}
	return m.forecast
}

const longestForecast = 200

// messageForecast says how the planner would take the message being typed, or is "".
func (m *Model) messageForecast() string {
	switch typing := strings.TrimSpace(m.userDraft) != ""; {
	case !m.atGate():
	case typing:
		return m.gate.Forecast(m.userDraft)
	case m.explained == m.At():
		return m.gate.Explain()
	default:
		return "A call waits for approval. Say yes, no and why, or a new value."
	}
	if m.policy.HidesNext || m.Driver().Kind() != session.PlannerDrives || !insight.HasReader(m.Player) {
		return ""
	}
	var next *agentcore.Node
	if busy.Optional(func() { next = m.decisionOnDraft() }); next == nil {
		return ""
	}
	d := next.Event.Decision
	if d.Say != "" {
		return "It would say: " + prose.Quote(prose.Clip(prose.OneLine(d.Say), longestForecast))
	}
	added := slices.DeleteFunc(slices.Clone(d.Pad.Goals), func(goal string) bool { return slices.Contains(next.Parent.State.Pad.Goals, goal) })
	if d.Move == agentcore.MovePlan && len(added) > 0 {
		return prose.Clip("It would plan: "+strings.Join(added, " → "), longestForecast)
	}
	// The planner takes messages in before it looks at the goals.
	first, _, _ := strings.Cut(d.Reasoning, "\n")
	return prose.Clip(first, longestForecast)
}

type talkView struct {
	asking bool
	// waiting are the messages that the next cycle will take in, if no timeline shows them.
	waiting []agentcore.Message
	// scripted is what the scripted user is about to say. A person who is being the model has heard it already, and then replied is true.
	scripted        string
	replied         bool
	draft, forecast string
	suggestions     []string
	// progress is set while the agent in a chat has more to do.
	progress string
	// held is true while the agent waits for a person, and mayEdit if the pad is one way to answer.
	held, mayEdit            bool
	chat, offersStep, inPast bool
	// mayBegin is true once the scenario's conversations are over, and comesBack while Step would start the next.
	mayBegin, comesBack bool
}

func (m *Model) talkPane() templ.Component {
	state := m.State()
	v := talkView{
		asking: state.Status() == agentcore.Waiting, draft: m.userDraft, forecast: m.messageForecast(),
		held: parts.Held(state), mayEdit: !m.padLocked(), chat: m.isChat(), inPast: m.InPast(),
	}
	v.mayBegin = session.Stopped(state) && m.policy.allows(ui.Experiment) && m.WhyNotBegin() == nil
	if len(state.Later) > 0 {
		due, _ := m.Due(state)
		v.comesBack = due.Kind == agentcore.Begins
	}
	idle := m.isChat() && (m.At().Depth == 0 || session.Stopped(state))
	if m.isChat() && !idle && !v.asking && !v.inPast {
		v.progress = ui.Either(m.playback.playing, "Working…", "Paused. Press Step or Run to go on.")
	}
	if !m.policy.HidesGuidance {
		v.offersStep = idle && m.mayStepAndSend() && (m.At().Depth == 0 || m.stepSends())
		if m.userDraft == "" && (m.isChat() && m.At().Depth == 0 || !m.isChat() && v.asking && state.Open == nil) {
			v.suggestions = suggestedMessages(m.Try)
		}
	}
	// Just after Sees, the cycle's card shows them.
	if !m.Shows("timeline") && state.NextPhase() != agentcore.Decides {
		v.waiting = state.Messages
	}
	if message, speaks := m.UserSays(state); speaks && (!m.InPast() || m.Tip().Ancestor(m.At().Depth+1).Event.Message != nil) {
		v.scripted, v.replied = message.Text, m.personDrives()
	}
	return talk(v)
}

// suggestedMessages takes the messages from a scenario's suggestions that are written: Say "…".
func suggestedMessages(suggestions []string) (messages []string) {
	for _, suggestion := range suggestions {
		if _, rest, says := strings.Cut(strings.Replace(suggestion, "Say ", "say ", 1), `say "`); says {
			message, _, _ := strings.Cut(rest, `"`)
			messages = append(messages, message)
		}
	}
	return messages
}
