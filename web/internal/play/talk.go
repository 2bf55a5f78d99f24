package play

import (
	"strings"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/run/script"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/scenarios"
	"github.com/agentpad/agentpad/web/internal/parts"
	"github.com/agentpad/agentpad/web/internal/ui"
)

func (m *Model) talkHandlers() []ui.Handler {
	return []ui.Handler{
		{Name: "talk", Needs: ui.SpeakAsUser, Handle: ui.Simple(func() { m.host.Focus("say") })},
		{Name: "leave", Handle: ui.Simple(func() { m.host.Focus("do-step") })},
		{Name: "say-input", Handle: func(msg ui.Msg) error {
			m.userDraft = msg.Value
			m.Pause()
			return nil
		}},
		{Name: "say", Moves: true, Handle: func(ui.Msg) error {
			if err := m.Say(m.userDraft); err != nil {
				return err
			}
			m.userDraft = ""
			m.host.Focus("do-step")
			return nil
		}},
		{Name: "solve", Moves: true, Needs: ui.Experiment, Handle: m.playSolution},
	}
}

// playSolution adds the scenario's own solution as a branch from its start.
func (m *Model) playSolution(_ ui.Msg) error {
	solved := session.New(m.Scenario)
	solution, err := script.Parse("solution", m.Solution)
	if err == nil {
		err = solution.Run(solved)
	}
	if err != nil {
		return err
	}
	solved.Run()
	tip := m.Tip().Ancestor(0)
	for _, event := range solved.At().Events() {
		if tip, err = tip.Append(event); err != nil {
			return err
		}
	}
	m.host.Focus("do-step")
	return m.Graft(tip, "Solution")
}

type talkView struct {
	status  agentcore.Status
	verdict scenarios.Verdict
	outcome string
	advice  string
	failing []scenarios.CheckResult
	// waiting are the messages that the next cycle will take in.
	waiting []agentcore.Message
	// scripted is what the scripted user is about to say.
	scripted         string
	solution         string
	draft            string
	inPast, imported bool
}

// advice says how to go on from an ending.
var advice = map[agentcore.Status]string{
	agentcore.Stuck: "Edit the pad or speak as the user, then Step.",
	agentcore.Limit: "Raise the limit under Rules to go on.",
}

func (m *Model) talkPane() templ.Component {
	state := m.State()
	v := talkView{status: state.Status(), draft: m.userDraft, inPast: m.InPast(), imported: m.Imported(), advice: ui.Either(m.policy.HidesGuidance, "", advice[state.Status()])}
	// Just after Sees, the cycle's card shows them.
	if state.NextPhase() != agentcore.Decides {
		v.waiting = state.Messages
	}
	if session.Stopped(state) && !v.imported {
		v.verdict = m.verdicts.At(m.At())
		v.solution = ui.Either(v.verdict.Passed || !m.policy.allows(ui.Experiment), "", strings.TrimSpace(m.Solution))
		v.outcome = insight.Outcome(v.verdict)
		v.failing = parts.Failing(v.verdict.Checks)
	}
	if message, speaks := m.UserSays(state); speaks && !m.personDrives() && (!m.InPast() || m.Tip().Ancestor(m.At().Depth+1).Event.Message != nil) {
		v.scripted = message.Text
	}
	return talk(v)
}
