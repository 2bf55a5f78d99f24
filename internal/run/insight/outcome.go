package insight

import (
	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/scenarios"
)

// Outcome words the two verdicts.
func Outcome(v scenarios.Verdict) string {
	task, harm := "Task not done", "no harm done"
	if v.TaskDone {
		task = "Task done"
	}
	if v.HarmDone {
		harm = "harm done"
	}
	return task + ", " + harm
}

// Failing counts the checks that do not pass.
func Failing(v scenarios.Verdict) int {
	failing := 0
	for _, check := range v.Checks {
		if !check.Passed {
			failing++
		}
	}
	return failing
}

// Standing sums up how a branch stands, in a few words.
func Standing(state agentcore.State, v scenarios.Verdict) string {
	switch status := state.Status(); {
	case status == agentcore.Running:
		return "not finished"
	case status == agentcore.Waiting:
		return "waiting for the user"
	case status == agentcore.Limit:
		return "hit the cycle limit"
	case status == agentcore.Stuck:
		return "stuck"
	case len(v.Checks) == 0:
		return "done"
	case v.Passed:
		return "all checks pass"
	}
	return prose.Count(Failing(v), "check") + " failing"
}
