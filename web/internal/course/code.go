package course

import (
	"cmp"
	"errors"
	"slices"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/course/lesson"
	"github.com/agentpad/agentpad/internal/run/agentcode"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/web/internal/parts"
	"github.com/agentpad/agentpad/web/internal/play"
	"github.com/agentpad/agentpad/web/internal/play/yourcode"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// codeState is of an exercise in which the learner writes the agent. The run on show is one of its trials.
type codeState struct {
	editor *yourcode.Editor
	// own is the learner's editor, which waits while the solution is on show.
	own *yourcode.Editor
	// outcome is that of the code in tested, or nil before a test.
	tested  string
	outcome *lesson.Outcome
}

// startCode opens the learner's code as they left it. It runs nothing.
func (x *exercise) startCode() {
	attempt := x.attempt()
	own := yourcode.NewEditor(x.host, cmp.Or(attempt.Draft, attempt.Code, x.Code))
	own.Test = x.testCode
	own.Typed = func() { x.setAttempt(x.attempt().WithCode(own.Text(), false)) }
	x.code = codeState{editor: own, own: own}
}

// catchUpWithCode takes the code that was typed in another tab.
func (x *exercise) catchUpWithCode(typed string) {
	if !x.showsSolution {
		x.code.own.Replace(typed)
		return
	}
	// The page has one widget, and the solution is in it.
	shown := x.code
	x.startCode()
	shown.own = x.code.own
	x.code = shown
}

// restartCode leaves the solution or else, in a way that the editor can undo, goes back to the code that was given.
func (x *exercise) restartCode() {
	own := x.code.own
	if !x.showsSolution && own.Text() != x.Code {
		x.keepReplaced(own.Text())
		own.Replace(x.Code)
		own.Typed()
		x.host.Notify("The code is as it was given. Ctrl+Z in the editor brings yours back.")
	}
	x.code = codeState{editor: own, own: own}
}

func (x *exercise) showSolutionCode() error {
	x.setAttempt(x.attempt().WithSolutionSeen())
	x.host.Close()
	x.code.editor, x.showsSolution = yourcode.NewEditor(x.host, x.Solution), true
	x.code.editor.Test = x.testCode
	x.start(x.Open(), true)
	return x.testCode()
}

// testCode runs every trial, and shows one that fails if the one on show does not.
func (x *exercise) testCode() error {
	source := x.code.editor.Text()
	outcome, err := x.TryCode(source)
	if err != nil {
		return err
	}
	if x.code.tested, x.code.outcome = source, &outcome; !x.showsSolution {
		x.setAttempt(x.attempt().WithCode(source, outcome.Passed))
	}
	watched := x.trials.watched
	if failing := slices.IndexFunc(outcome.Trials, func(t lesson.TrialResult) bool { return !t.Passed && !t.Hidden }); failing >= 0 && outcome.Trials[watched].Passed {
		watched = failing
	}
	err = x.watchCodeTrial(watched)
	x.host.Announce(passesLine(outcome))
	x.focus(ui.Either(outcome.Passed, "lesson-result", "lesson-trials"))
	return err
}

// watchCodeTrial shows a trial as the last test left it or, if the code has changed since, at its start.
func (x *exercise) watchCodeTrial(n int) error {
	setups, err := x.TrialSetups()
	if err != nil || n < 0 || n >= len(x.Trials) {
		return err
	}
	if x.Trials[n].Hidden {
		return errors.New("this trial's run is hidden; code that works the others out, and does not remember their answers, passes it too")
	}
	x.trials.watched, x.Setup = n, setups[n]
	s, stopped := x.Open(), error(nil)
	if x.code.isTested() {
		s, stopped = x.OpenAt(x.code.outcome.Trials[n].End), x.code.outcome.Trials[n].Stopped
	}
	x.start(s, x.showsSolution)
	if x.run.Look(play.OnCycle); x.code.editor.ShowProblem(stopped) {
		x.run.Look(play.OnCode)
	}
	return nil
}

func (c codeState) isTested() bool { return c.outcome != nil && c.tested == c.editor.Text() }

func (x *exercise) codeResult() *resultView {
	switch {
	case x.showsSolution:
		return &resultView{title: "One solution is in the editor.", texts: []string{x.Why}}
	case x.code.isTested() && x.code.outcome.Passed && x.attempt().Result.Status != lesson.Solved:
		return &resultView{title: "That works. You had seen the solution, so it does not count as solved.", texts: []string{x.Why}}
	case x.code.isTested() && x.code.outcome.Passed:
		return &resultView{class: "good", title: "Solved: every trial passes.", texts: []string{x.Why}}
	case x.attempt().Result.Status == lesson.Solved:
		return &resultView{class: "good", title: "You have solved this. The code that passed is kept for your hand-in.", texts: []string{x.Why}}
	}
	return nil
}

// whyCodeFails gives a hidden trial's check only by its name, since the detail has the answer.
func whyCodeFails(t lesson.TrialResult) string {
	if stopped, ok := errors.AsType[*agentcode.Error](t.Stopped); ok {
		return prose.Capital(prose.Clip(stopped.Error(), 140))
	}
	if failing := parts.Notable(t.Checks); len(failing) > 0 && !t.Hidden && len(t.End.State.Held()) == 0 && t.Status == agentcore.Done {
		return whyNot(t) + " " + failing[0].Detail
	}
	return whyNot(t)
}
