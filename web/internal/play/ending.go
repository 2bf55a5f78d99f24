package play

import (
	"strings"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/agentcore/planner"
	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/run/script"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/scenarios"
	"github.com/agentpad/agentpad/web/internal/parts"
	"github.com/agentpad/agentpad/web/internal/ui"
)

type endingView struct {
	class, verdict, advice, solution string
	notable                          []scenarios.CheckResult
	// astray explains a failure that the person's edit caused.
	astray string
	judge  *judgeView
	// offersMarks leads from a run that failed to its marks.
	offersMarks bool
}

// advice says how to go on from an ending.
var advice = map[agentcore.Status]string{
	agentcore.Stuck: "Edit the pad or speak as the user, then Step.",
	agentcore.Limit: "Raise the limit under Rules to go on.",
}

// endingPane says how a run that has stopped came out.
func (m *Model) endingPane() templ.Component {
	if !session.Stopped(m.State()) || m.Imported() {
		return templ.NopComponent
	}
	verdict, status := m.verdicts.At(m.At()), m.State().Status()
	// A chat is not over when one task is, and the agent's reply has said how that went.
	if m.isChat() && status == agentcore.Done && len(verdict.Checks) == 0 {
		return templ.NopComponent
	}
	v := endingView{class: m.verdicts.Class(m.At()), advice: ui.Either(m.policy.HidesGuidance, "", advice[status]), notable: parts.Notable(verdict.Checks)}
	if len(verdict.Checks) > 0 {
		v.verdict = insight.Outcome(m.State(), verdict) + "." + ui.Either(verdict.Passed, " "+prose.Capital(insight.TallyOf(verdict).String())+".", "")
	}
	if m.policy.HidesMarks {
		v.notable = nil // their details name the cycle at fault
	}
	if !m.policy.HidesGuidance {
		busy.Optional(func() {
			v.astray = m.astray.Get(m.At(), func() string { return insight.LedAstray(m.Player, m.At(), verdict) })
		})
	}
	if !verdict.Passed && m.policy.allows(ui.Experiment) {
		v.solution = strings.TrimSpace(m.Solution)
		v.judge = m.judgeView(verdict)
		// The planner says for itself what went wrong.
		last := session.Latest(m.At())
		v.offersMarks = len(verdict.Checks) > 0 && m.mayInspect() && m.Shows("world") && last != nil && last.Decision.Driver != planner.Name
	}
	return ending(status, v)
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
