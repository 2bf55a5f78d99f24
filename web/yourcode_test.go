package web

import (
	"strings"
	"testing"

	"github.com/agentpad/agentpad/internal/code"
	"github.com/agentpad/agentpad/internal/course/lesson"
	"github.com/agentpad/agentpad/internal/run/agentcode"
)

const countingAgent = `def decide(context):
    n = len(context["calls"])
    print("calls:", n)
    if n < 2:
        return {"call": "calendar.add_days", "args": {"days": n}}
    return {"finish": "First ending."}
`

func (b *tab) typeCode(source string) {
	b.tell("agent-input", "", source)
	b.tell("agent-check")
}

func openWithCode(t *testing.T, source string) *tab {
	b := openTab(t, "scenario=flights")
	b.hides("agent-head", "Your code")
	b.tell("driver", "", "code")
	if b.run().Code() != agentcode.Starter {
		t.Errorf("the editor opens with %q", b.run().Code())
	}
	b.typeCode(source)
	return b
}

func TestABranchCountsTheCycleThatItDecidedOtherwise(t *testing.T) {
	b := openWithCode(t, countingAgent)
	b.send("step", "step", "step", "back")
	b.typeCode(strings.Replace(countingAgent, "First", "Second", 1))
	b.tell("step")
	b.shows("timeline", "Original 1 more cycle,")
}

func TestChangedCodeRunsOnFromAnyCycleAsABranch(t *testing.T) {
	b := openWithCode(t, countingAgent)
	b.steps(3)
	b.shows("stage", "your code", "calls: 2", "First ending.")
	b.send("back", "step")
	if n := len(b.run().Tree().Branches()); n != 1 {
		t.Errorf("a replay made %d branches", n)
	}
	second := strings.Replace(countingAgent, "First", "Second", 1)
	b.send("back")
	b.typeCode(second)
	b.shows("agent-foot", "starts a branch", "Other code decided cycle 2")
	b.shows("pad", "is up to your code")
	b.steps(1)
	b.shows("stage", "Second ending.", "differs from Original")

	// The editor follows the branch, but never over work that no branch has.
	if b.tell("switch", "next"); b.run().Code() != countingAgent {
		t.Errorf("on the first branch the editor has %q", b.run().Code())
	}
	b.typeCode(countingAgent + "# mine")
	if b.tell("switch", "next"); b.run().Code() != countingAgent+"# mine" {
		t.Errorf("typing was lost for %q", b.run().Code())
	}
	if b.tell("agent-restore"); b.run().Code() != second {
		t.Errorf("the code that came back is %q", b.run().Code())
	}
	b.typeCode(`def decide(context): return {"finish": "At once."}`)
	b.tell("agent-run")
	b.shows("stage", "Cycle 1", "At once.")
}

func TestAnErrorInCodeIsAtItsLineAndLosesNothing(t *testing.T) {
	b := openWithCode(t, "def decide(context)\n    pass")
	b.shows("agent-foot", "Line 1", "has a mistake")
	b.typeCode(strings.Replace(countingAgent, `"First ending."`, "context['nope']", 1))
	b.hides("agent-foot", "mistake")
	b.steps(4)
	b.shows("agent-foot", "Line 6", "in cycle 3", "nope", "calls: 2")
	if e := b.last["agent"]; e.Arg != "diagnostics" || !strings.Contains(e.Value, `"line":6`) {
		t.Errorf("the widget was told %+v", e)
	}
	b.typeCode(countingAgent)
	b.steps(1)
	b.shows("stage", "Cycle 3", "First ending.")
	b.hides("agent-foot", "nope")
	if n := len(b.run().Tree().Branches()); n != 1 {
		t.Errorf("mending it made %d branches", n)
	}
}

func TestAReloadKeepsTheCodeAndItsReplayRunsNone(t *testing.T) {
	b := openWithCode(t, countingAgent+"# before any step")
	b.tell("keep")
	if got := b.reloaded(b.bar()).run().Code(); got != countingAgent+"# before any step" {
		t.Errorf("got %q", got)
	}
	b.steps(3)
	defer code.Use(code.Use(nil))
	b = b.reloaded(b.bar())
	b.tell("seek", "0")
	b.steps(3)
	b.shows("stage", "calls: 2", "First ending.")
	b.shows("agent-head", "Your code")
}

func TestHelpShowsTheNextContext(t *testing.T) {
	b := openWithCode(t, countingAgent)
	b.steps(1)
	b.shows("pad", "is up to your code")
	b.tell("agent-help")
	b.shows("dialog", "The context in cycle 2", `"error": None`, "Find me flights")
}

func TestCodeIsGradedOnTheEvaluateScreen(t *testing.T) {
	b := openWithCode(t, countingAgent)
	b.visit("evaluate")
	b.tell("evaluation-field", "code", "true")
	b.tell("evaluation-field", "tasks", "playground")
	b.tell("evaluation-start")
	b.tell("evaluation-tick")
	b.finishWork()
	b.shows("evaluate", "Your code")
	b.tell("evaluation-open", "0 1 0")
	b.shows("stage", "First ending.")
	b.shows("agent-head", "Your code")
}

func TestACodeExercise(t *testing.T) {
	entry, _ := lesson.Builtin("write-loop")
	f, _ := entry.Load()
	e, address := f.Exercises[0], "lesson=write-loop&exercise=1"
	b := openTab(t, address)
	b.shows("lesson", "Your code must pass 3 trials", "Another order (hidden)")
	b.steps(2)
	b.shows("stage", "calls so far")
	b.tell("agent-run")
	b.shows("lesson", "1 of 3 trials passes")
	b.shows("world", "packed") // the trial that fails
	b.tell("lesson-trial", "2")
	b.hides("lesson", "delivered")
	b.hides("world", "delivered")

	b.typeCode(e.Solution)
	b = b.reloaded(address)
	b.tell("agent-run")
	b.shows("lesson", "Solved: every trial passes")
	b.typeCode("half typed")
	b.tell("lesson-solution")
	b.typeCode("in the solution")
	b.tell("lesson-restart")
	if b = b.reloaded(address); b.run().Code() != "half typed" {
		t.Errorf("the editor has %q", b.run().Code())
	}
	b.shows("lesson", "You have solved this")
	b.tell("agent-run")
	b.shows("agent-foot", "Line 1")
	if b.tell("lesson-restart"); b.run().Code() != e.Code {
		t.Errorf("starting again gives %q", b.run().Code())
	}
}
