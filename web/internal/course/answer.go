package course

import (
	"errors"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/internal/course/lesson"
	"github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/web/internal/ui"
)

func (c *Screen) exerciseHandlers() []ui.Handler {
	return []ui.Handler{
		{Name: "exercise", Handle: ui.With(c.judgedExercise, (*exercise).goToExercise)},
		{Name: "lesson-choose", Handle: ui.With(c.judgedExercise, (*exercise).choose)},
		{Name: "lesson-pick", Handle: ui.With(c.judgedExercise, (*exercise).pickAnswer)},
		{Name: "lesson-write", Handle: ui.With(c.judgedExercise, (*exercise).write)},
		{Name: "lesson-compare", Handle: ui.With(c.judgedExercise, (*exercise).compare)},
		{Name: "lesson-hint", Handle: ui.With(c.judgedExercise, (*exercise).takeHint)},
		{Name: "lesson-restart", Handle: ui.With(c.judgedExercise, (*exercise).restart)},
		{Name: "lesson-solution", Handle: ui.With(c.judgedExercise, (*exercise).askForSolution)},
		{Name: "lesson-leave", Handle: ui.With(c.judgedExercise, (*exercise).explore)},
	}
}

func (x *exercise) goToExercise(msg ui.Msg) error {
	if n := ui.Number(msg.Arg); n >= 0 && n < len(x.file.Exercises) {
		return x.course.showExercise(x.lessonPlace, n)
	}
	return nil
}

func (x *exercise) choose(msg ui.Msg) error {
	x.chosen = ui.Number(msg.Arg)
	return nil
}

// pickAnswer locks in the ticked prediction, or names the cycle on show as the first that went wrong.
func (x *exercise) pickAnswer(_ ui.Msg) error {
	pick := x.chosen
	if x.Kind == lesson.Find {
		pick = session.Begun(x.run.At())
	}
	if pick < 1 || x.Kind != lesson.Predict && x.Kind != lesson.Find {
		return errors.New("choose an answer first")
	}
	attempt, err := x.Pick(x.attempt(), pick)
	if err != nil {
		return err
	}
	if x.setAttempt(attempt); x.Kind == lesson.Predict {
		x.start(x.Reveal(), false)
	}
	x.chosen = pick
	x.focus("lesson-result")
	return nil
}

// write keeps a written answer at every keystroke.
func (x *exercise) write(msg ui.Msg) error {
	if x.Kind == lesson.Explain {
		x.setAttempt(x.attempt().WithText(msg.Value))
	}
	return nil
}

// compare shows the lesson's own answer, to a learner who has written theirs.
func (x *exercise) compare(ui.Msg) error {
	if x.attempt().Result.Status != lesson.Written {
		return errors.New("write your own answer first")
	}
	x.setAttempt(x.attempt().WithSolutionSeen())
	x.focus("lesson-result")
	return nil
}

func (x *exercise) takeHint(ui.Msg) error {
	attempt := x.attempt()
	attempt.Hints = min(max(0, attempt.Hints)+1, len(x.Hints))
	x.setAttempt(attempt)
	x.focus("lesson-hints")
	return nil
}

func (x *exercise) restart(ui.Msg) error {
	if x.Kind == lesson.Coding {
		x.restartCode()
	}
	if moves := x.attempt().LatestTry(); len(moves) > 0 && x.isKept() {
		x.course.keepTry(x.id(), x.index, moves)
		x.host.Offer("Your last try is kept.", ui.Button("Show Recent", "recent", ""))
	}
	if attempt := x.attempt(); len(attempt.Moves) > 0 && attempt.Result.Status != lesson.Solved || attempt.Again != nil {
		attempt.Restarted = true
		x.setAttempt(attempt)
	}
	if x.Kind == lesson.Checks && !x.showsSolution && x.checks.draft != x.Checks {
		x.keepReplaced(x.checks.draft)
	}
	if x.start(x.Open(), false); x.Kind == lesson.Checks {
		x.startChecks(x.Checks, false)
	}
	x.focus("lesson-goal")
	return nil
}

// askForSolution first warns a learner who could still solve it. Arg is "sure" after that.
func (x *exercise) askForSolution(msg ui.Msg) error {
	if x.Kind == lesson.Explain {
		return x.compare(msg)
	}
	if x.attempt().Result.Over() || msg.Arg == "sure" {
		return x.showSolution()
	}
	return x.host.Open(giveUpDialog{}, nil)
}

func (x *exercise) showSolution() error {
	if x.Kind == lesson.Checks {
		return x.showSolutionChecks()
	}
	if x.Kind == lesson.Coding {
		return x.showSolutionCode()
	}
	s, err := x.Play("solution", x.Solution)
	if err != nil || x.Kind == lesson.Predict {
		return err
	}
	if x.Kind == lesson.Find {
		s.Seek(s.EndOf(x.Cycle).Depth)
	}
	x.setAttempt(x.attempt().WithSolutionSeen())
	x.host.Close()
	x.start(s, true)
	x.focus("lesson-result")
	return nil
}

type giveUpDialog struct{}

func (giveUpDialog) Title() string { return "Show the solution?" }

func (giveUpDialog) Body(ui.Form) templ.Component { return giveUpBody() }

// explore opens the run as it stands in the playground, where nothing is withheld.
func (x *exercise) explore(ui.Msg) error {
	run := link.Run{Session: session.Resume(x.run.Scenario, x.run.Tree(), nil), Text: x.Source, Code: x.run.Code()}
	if x.Kind == lesson.Coding {
		run.View = x.run.View()
	}
	x.course.openRun(run)
	return nil
}
