package web

import (
	"errors"
	"strings"

	"github.com/a-h/templ"

	"github.com/agentpad/agentpad/internal/course/lesson"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/text/prose"
)

var lessonHandlers = map[string]handler{
	"exercise": inLesson(func(a *App, m message) error {
		if n := number(m.Arg); n >= 0 && n < len(a.sitting.file.Exercises) {
			return a.showExercise(a.sitting.lessonPlace, n)
		}
		return nil
	}),
	"lesson-choose": inLesson(func(a *App, m message) error {
		a.sitting.chosen = number(m.Arg)
		return nil
	}),
	// On a narrow screen the run is below the lesson. Arg is the id of either.
	"lesson-jump": func(a *App, m message) error {
		a.do("scroll", m.Arg, "start")
		return nil
	},
	"lesson-pick": inLesson(pickAnswer),
	"lesson-hint": inLesson(func(a *App, _ message) error {
		attempt := a.attempt()
		attempt.Hints = min(max(0, attempt.Hints)+1, len(a.sitting.Hints))
		a.setAttempt(attempt)
		a.focus("lesson-hints")
		return nil
	}),
	"lesson-restart": inLesson(func(a *App, _ message) error {
		a.play(a.sitting.Open(), false)
		a.focus("lesson-goal")
		return nil
	}),
	"lesson-solution": inLesson(func(a *App, m message) error {
		if a.attempt().Result.Over() || m.Arg == "sure" {
			return a.showSolution()
		}
		return a.show(givingUp{}, nil)
	}),
	// It opens the run as it stands, with nothing forbidden.
	"lesson-leave": inLesson(func(a *App, _ message) error {
		r := &run{Session: session.Resume(asBuiltin(a.Scenario, a.source), a.Tree(), nil), source: a.source}
		a.turnPage()
		a.present(r)
		a.arrived()
		return nil
	}),
}

func inLesson(handle handler) handler {
	return func(a *App, m message) error {
		if a.sitting == nil {
			return nil
		}
		return handle(a, m)
	}
}

// pickAnswer locks in the ticked prediction, or names the cycle on show as the first that went wrong.
func pickAnswer(a *App, _ message) error {
	sit, pick := a.sitting, a.sitting.chosen
	if sit.Kind == lesson.Find {
		pick = session.Begun(a.At())
	}
	if pick < 1 || sit.Played() {
		return errors.New("choose an answer first")
	}
	attempt, err := sit.Pick(a.attempt(), pick)
	if err != nil {
		return err
	}
	if a.setAttempt(attempt); sit.Kind == lesson.Predict {
		a.play(sit.Reveal(), false)
	}
	sit.chosen = pick
	a.focus("lesson-result")
	return nil
}

func (a *App) showSolution() error {
	sit := a.sitting
	s, err := sit.Play("solution", sit.Solution)
	if err != nil || sit.Kind == lesson.Predict {
		return err
	}
	if sit.Kind == lesson.Find {
		s.Seek((&run{Session: s}).endOf(sit.Cycle).Depth)
	}
	a.setAttempt(a.attempt().Peek())
	a.modal = modal{}
	a.play(s, true)
	a.focus("lesson-result")
	return nil
}

type givingUp struct{}

func (givingUp) title() string             { return "Show the solution?" }
func (givingUp) body(*App) templ.Component { return givingUpBody() }

var kindNames = map[lesson.Kind]string{lesson.Predict: "Predict", lesson.Find: "Find", lesson.Repair: "Repair", lesson.Model: "Be the model"}

type lessonView struct {
	*sitting
	lesson.Attempt
	statuses []lesson.Status
	hints    []string
	// cycle is the one on show, of cycles.
	cycle, cycles int
	result        *resultView
	// finished is true once every exercise is over; next is the first that is not.
	finished bool
	next     int
	unsaved  bool
}

func (a *App) lessonPane() templ.Component {
	sit := a.sitting
	v := lessonView{sitting: sit, Attempt: a.attempt(), cycle: session.Begun(a.At()), cycles: session.Begun(sit.Floor), finished: true, unsaved: a.course.unsaved}
	v.hints = sit.Hints[:min(max(0, v.Hints), len(sit.Hints))]
	for i := range sit.file.Exercises {
		result := a.work().At(i).Result
		v.statuses = append(v.statuses, result.Status)
		if v.finished && !result.Over() {
			v.finished, v.next = false, i
		}
	}
	if sit.index+1 < len(v.statuses) {
		v.next = sit.index + 1
	}
	switch {
	case sit.Kind == lesson.Predict:
		v.result = predictionResult(sit, v.Attempt)
	case sit.Kind == lesson.Find:
		v.result = findResult(sit, v.Attempt)
	case sit.solution:
		v.result = &resultView{title: "One solution", texts: []string{sit.Why}, steps: a.solutionSteps()}
	case sit.outcome != nil:
		v.result = a.playedResult(v.Attempt, *sit.outcome)
	}
	return lessonPanel(v)
}

// terms says what the learner may do in an exercise that is played, and its par.
func (s *sitting) terms() string {
	terms := "You may " + s.Allowed() + ". Then press **Run**, and the [[checks]] judge how it ends."
	if s.Kind == lesson.Model {
		terms = "Under **You decide**, choose an action, fill it in and press **Act**. End with the action `finish`, and the [[checks]] judge what you did and said."
	}
	return terms + either(s.Par > 0, " [[Par]] is "+prose.Count(s.Par, s.Unit())+".", "")
}

// inline draws a lesson's text. All of it is escaped, since a class link can bring anyone's.
func inline(marked string) templ.Component {
	var html strings.Builder
	for _, span := range lesson.Spans(marked) {
		safe := templ.EscapeString(span.Text)
		switch _, known := lesson.Define(span.Text); {
		case span.Style == lesson.Code:
			safe = `<code class="mono">` + safe + "</code>"
		case span.Style == lesson.Bold:
			safe = "<b>" + safe + "</b>"
		case span.Style == lesson.Term && known:
			safe = `<button type="button" class="term" data-click="define" data-arg="` + safe + `" title="What does this mean?">` + safe + "</button>"
		}
		html.WriteString(safe)
	}
	return templ.Raw(html.String())
}
