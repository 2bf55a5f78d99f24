package web

import (
	"errors"
	"fmt"
	"net/url"
	"slices"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/course/classroom"
	"github.com/agentpad/agentpad/internal/course/lesson"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/run/session"
)

// sitting is an exercise on show. Its run stands in for the playground's, which is parked.
type sitting struct {
	*lesson.Stage
	lessonPlace
	index  int
	parked *run
	// chosen is the prediction that is ticked and not yet locked.
	chosen int
	// solution is true while the run is the lesson's own solution.
	solution bool
	// outcome is that of the branch that ends at judged, or nil if it has not ended.
	judged  *agentcore.Node
	outcome *lesson.Outcome
}

// lessonPlace is a lesson, and how the learner came to it.
type lessonPlace struct {
	file     *lesson.File
	class    classroom.Class
	at       int
	fragment string
	// scratch holds the work on a draft from the editor, which is not kept.
	scratch *classroom.Work
}

func (p lessonPlace) id() string { return p.class.Lessons[p.at].ID }

// openLesson shows an exercise or, if there is no such one, the first that is not over.
func (a *App) openLesson(id string, exercise int) (err error) {
	p := lessonPlace{class: a.course.class, at: a.course.class.Index(id), fragment: "lesson=" + url.QueryEscape(id)}
	if p.at >= 0 {
		p.fragment = a.course.classLink + "&" + p.fragment
	} else if _, err := lesson.Builtin(id); err != nil {
		return err
	} else {
		p.class = classroom.Course()
		p.at = p.class.Index(id)
	}
	if p.file, err = p.class.Lessons[p.at].Load(); err != nil {
		return err
	}
	work := a.course.work[id]
	// The lesson may have changed since the work was done.
	if len(work.Exercises) > 0 && work.Edition != p.file.Edition() {
		for i, e := range p.file.Exercises {
			attempt := work.At(i)
			if attempt.Result, err = e.Grade(attempt); err != nil {
				attempt = lesson.Attempt{}
			}
			work = work.With(i, attempt)
		}
		a.course.work[id] = work
	}
	if exercise < 0 || exercise >= len(p.file.Exercises) {
		exercise = 0
		for exercise < len(p.file.Exercises) && work.At(exercise).Result.Over() {
			exercise++
		}
	}
	return a.showExercise(p, exercise%len(p.file.Exercises))
}

// showExercise brings an exercise back to where the learner left it.
func (a *App) showExercise(p lessonPlace, index int) error {
	st, err := p.file.Exercises[index].Stage()
	if err != nil {
		return fmt.Errorf("exercise %d of this lesson cannot be played: %w", index+1, err)
	}
	fragment := p.fragment
	if p.scratch == nil {
		fragment += "&exercise=" + text(index+1)
	}
	a.turnTo(lessonPage, fragment, p.file.Title)
	a.run = &run{sitting: &sitting{Stage: st, lessonPlace: p, index: index, parked: a.run}}
	attempt, s := a.attempt(), st.Open()
	if _, err := st.Restore(s, attempt.Moves); err != nil {
		s = st.Open()
	} else if st.Kind == lesson.Predict && attempt.Result.Over() {
		s = st.Reveal()
	} else if st.Kind == lesson.Repair && attempt.Result.Status == lesson.Solved {
		s.Run()
	}
	a.play(s, false)
	a.focus("lesson-title")
	a.do("top", "lesson", "")
	return nil
}

// play makes a session the exercise's run.
func (a *App) play(s *session.Session, solution bool) {
	sit := a.sitting
	sit.solution, sit.judged, sit.outcome = solution, nil, nil
	a.run = &run{Session: s, source: sit.Source, sitting: sit, person: personState{driving: sit.Kind == lesson.Model && !solution, answer: answer{}}}
	a.player = player{}
	words := either(solution, "solution", string(sit.Kind))
	for _, what := range sit.Edit {
		words += either(solution, "", " may-"+what)
	}
	a.do("root", "lesson", words)
	a.arrived()
}

// unpark brings the playground's run back, on the way out of a lesson.
func (a *App) unpark() {
	if a.run != nil && a.sitting != nil {
		a.run = a.sitting.parked
	}
}

func (a *App) work() classroom.Work {
	if scratch := a.sitting.scratch; scratch != nil {
		return *scratch
	}
	return a.course.work[a.sitting.id()]
}

func (a *App) attempt() lesson.Attempt { return a.work().At(a.sitting.index) }

func (a *App) setAttempt(attempt lesson.Attempt) {
	sit, work := a.sitting, a.work()
	if value.JSON(attempt) == value.JSON(work.At(sit.index)) {
		return
	}
	work = work.With(sit.index, attempt)
	if work.Edition = sit.file.Edition(); sit.scratch != nil {
		*sit.scratch = work
	} else {
		a.keepWork(sit.id(), work)
	}
}

// judgeExercise records the moves on the current branch, and grades them as a teacher will once it has ended.
func (a *App) judgeExercise() {
	sit := a.sitting
	if sit == nil || !sit.Played() || sit.solution || sit.judged == a.Tip() {
		return
	}
	sit.judged, sit.outcome = a.Tip(), nil
	moves, err := sit.Moves(a.Tip())
	var outcome lesson.Outcome
	_, speaks := a.UserSays(a.Tip().State)
	if err == nil && a.Tip().State.Status() != agentcore.Running && !speaks && a.Tip() != sit.Floor {
		if outcome, err = sit.Replay(moves); stopped(a.Tip().State) {
			a.focus("lesson-result")
		}
		sit.outcome = &outcome
	}
	if err != nil {
		a.complain(err)
		return
	}
	a.setAttempt(a.attempt().With(moves, outcome))
}

// beforeFloor is true while the learner is looking at what led up to the exercise.
func (r *run) beforeFloor() bool { return r.sitting != nil && r.At().Depth < r.sitting.Floor.Depth }

// padLocked is true where a lesson would refuse an edit to the pad.
func (r *run) padLocked() bool {
	return r.sitting != nil && r.personsTurn() == nil && (!r.sitting.May(lesson.Pad) || r.beforeFloor() || r.sitting.solution)
}

// held is true at the moment of a prediction that has not been locked in.
func (r *run) held() bool {
	return r.sitting != nil && r.sitting.Kind == lesson.Predict && r.Tip() == r.sitting.Floor && !r.InPast()
}

// CanStep, Phase and Step are the session's, but stop at a prediction.
func (r *run) CanStep() bool { return !r.held() && r.Session.CanStep() }
func (r *run) Phase() bool   { return !r.held() && r.Session.Phase() }
func (r *run) Step() bool {
	moved := r.Phase()
	for r.State().Open != nil && r.Phase() {
		continue
	}
	return moved
}

// lessonNeeds has the messages that a lesson allows only if the learner may
// change that thing, or never. The session refuses the changes themselves: this
// keeps a key from opening what would be no use, or would give the answer away.
var lessonNeeds = map[string]string{
	"rules": lesson.Rules, "talk": lesson.User, "edit-record": lesson.World, "edit-memory": lesson.Memory,
	"faults": "", "driver": "", "weigh": "", "compare": "", "solve": "",
}

func (r *run) forbids(m message) error {
	if needs, guarded := lessonNeeds[m.Type]; guarded && r.sitting != nil && !r.sitting.May(needs) {
		return errors.New("that is not part of this exercise")
	}
	return nil
}

// draws reports whether a pane of the playground is part of the exercise.
func (s *sitting) draws(pane string) bool {
	return slices.Contains([]string{"toolbar", "stage", "turn", "talk"}, pane) || s.Shows(pane)
}
