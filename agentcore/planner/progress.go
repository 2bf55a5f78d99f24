package planner

import (
	"fmt"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/reader/ending"
)

// ownStep counts this cycle as a finished step, unless it is part of the one before.
func (t *turn) ownStep(partOfPrevious bool) bool {
	if !partOfPrevious {
		t.decision.Steps++
		t.countedItself = true
	}
	return !partOfPrevious
}

// steps is how many steps a goal on the pad stands for: 0 or 1.
func (t *turn) steps(goal string) int {
	matches := t.match(goal)
	if strings.HasPrefix(goal, pendingPrefix) || len(matches) == 1 && matches[0].PartOfStep || t.resolver != nil && t.view(&t.workspace).Closes(goal) {
		return 0
	}
	return 1
}

// conclude sets the move and derives progress: the steps that the trajectory
// shows finished, plus this one, out of those plus the later steps on the pad.
// underWay is how many steps still on the pad this cycle is doing, so that none counts twice.
func (t *turn) conclude(move agentcore.Move, currentStep string, newStep bool, underWay int) {
	step := t.Trajectory.Steps() + t.decision.Steps
	if newStep && !t.countedItself {
		step++
	}
	step = max(1, step)
	total := step - underWay + max(0, len(t.decision.Calls)-1)
	for _, goal := range t.Pad.Goals {
		total += t.steps(goal)
	}
	t.decision.Move, t.Pad.CurrentStep = move, currentStep
	t.Pad.Progress = fmt.Sprintf("Step %d of %d", step, max(step, total))
}

// ending is what the planner says of the task that this cycle finishes.
func (t *turn) ending() agentcore.Ending {
	return ending.Task{Context: &t.Context, Decision: t.decision, GivenUp: t.givenUp, ChangesWorld: t.changesWorld, FellShort: t.fellShort}.Ending()
}
