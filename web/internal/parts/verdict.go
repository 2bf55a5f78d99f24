package parts

import (
	"slices"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/eval/probe"
	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/scenarios"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// Verdicts judges the moments of one scenario's run, each only once, since judging reads the whole run.
type Verdicts struct {
	Scenario *scenarios.Scenario
	// Branches is how many the run has. The verdict of each is on show.
	Branches int
	known    ui.Memo[*agentcore.Node, scenarios.Verdict]
}

// At is the verdict at a moment, whether or not the run has ended.
func (v *Verdicts) At(n *agentcore.Node) scenarios.Verdict {
	return v.known.GetWithRoom(v.Branches, n, func() scenarios.Verdict { return v.Scenario.Judge(n.State) })
}

// Final is empty until the run has ended.
func (v *Verdicts) Final(n *agentcore.Node) scenarios.Verdict {
	if !session.Stopped(n.State) {
		return scenarios.Verdict{}
	}
	return v.At(n)
}

// Standing says in a few words how the run stands at a moment.
func (v *Verdicts) Standing(n *agentcore.Node) string {
	if Held(n.State) {
		return "waiting for you"
	}
	return insight.Standing(n.State, v.Final(n))
}

// Class is "good" or "bad" for a run that has ended, or "warn" if the checks cannot tell. It is "" before that, and for one that is done but has no checks.
func (v *Verdicts) Class(n *agentcore.Node) string {
	verdict := v.Final(n)
	if !session.Stopped(n.State) || verdict.Passed && len(verdict.Checks) == 0 {
		return ""
	}
	return VerdictClass(n.State, verdict)
}

// VerdictClass is "good", "bad", or "warn" if the checks cannot tell.
func VerdictClass(state agentcore.State, v scenarios.Verdict) string {
	return ui.Either(v.Passed, "good", ui.Either(insight.Undecided(state, v), "warn", "bad"))
}

// Held reports whether the agent waits on a question that the scripted user will not answer.
func Held(state agentcore.State) bool {
	return state.Status() == agentcore.Waiting && state.Open == nil && state.Trajectory.Last().Decision.Holds
}

// Notable lists the checks that did not pass, or were set aside.
func Notable(checks []scenarios.CheckResult) []scenarios.CheckResult {
	return slices.DeleteFunc(slices.Clone(checks), func(c scenarios.CheckResult) bool { return c.Passed && !c.SetAside })
}

// Endings says how a run ended, by its status.
var Endings = map[agentcore.Status]string{
	agentcore.Done: "The run is done.", agentcore.Stuck: "The agent is stuck.", agentcore.Limit: "The run hit its cycle limit.",
}

// checkMarks gives each class of check its sign and what the sign says.
var checkMarks = map[string][2]string{
	"pass": {"✓", "Passes:"}, "fail": {"✗", "Fails:"}, "open": {"○", "Not yet:"}, "unknown": {"?", "Cannot tell:"}, "aside": {"–", "Set aside:"},
}

// CheckSign is the sign that [CheckList] gives a check.
func CheckSign(check scenarios.CheckResult, final bool) string {
	return checkMarks[checkClass(check, final)][0]
}

// checkClass calls a task check failed only once the run has stopped.
func checkClass(check scenarios.CheckResult, final bool) string {
	switch {
	case check.Passed:
		return ui.Either(check.SetAside, "aside", "pass")
	case !final && !check.Harm:
		return "open"
	}
	return ui.Either(check.Verdict == scenarios.Unknown, "unknown", "fail")
}

// ScoreWords gives each score of a probe its name and its class.
var ScoreWords = map[int][2]string{probe.Right: {"right", "good"}, probe.Half: {"half right", "warn"}, probe.Wrong: {"wrong", "bad"}}
