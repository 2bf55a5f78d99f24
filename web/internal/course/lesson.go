package course

import (
	"fmt"
	"net/url"

	"github.com/agentpad/agentpad/internal/course/classroom"
	"github.com/agentpad/agentpad/internal/course/lesson"
	"github.com/agentpad/agentpad/web/internal/ui"
)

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
func (c *Screen) openLesson(id string, exercise int) (err error) {
	p := lessonPlace{class: c.class, at: c.class.Index(id), fragment: "lesson=" + url.QueryEscape(id)}
	if p.at >= 0 {
		p.fragment = c.classFragment() + "&" + p.fragment
	} else if _, err := lesson.Builtin(id); err != nil {
		return err
	} else {
		p.class = classroom.Course()
		p.at = p.class.Index(id)
	}
	work := c.work[id].On(p.class.Lessons[p.at])
	if p.file, err = p.class.Lessons[p.at].LoadEdition(work.Edition); err != nil {
		return err
	}
	// The lesson may have changed since the work was done.
	if len(work.Exercises) > 0 && work.Edition != p.file.Edition() {
		for i, e := range p.file.Exercises {
			attempt := work.At(i)
			if attempt.Result, err = e.Grade(attempt); err != nil {
				attempt.Picks, attempt.Moves, attempt.Again, attempt.Result = nil, nil, nil, lesson.Result{} // these no longer fit; what was typed is kept
			}
			work = work.With(i, attempt)
		}
		c.keepTries(id, c.work[id].On(p.class.Lessons[p.at]), work)
		c.work[id] = work
	}
	if exercise < 0 || exercise >= len(p.file.Exercises) {
		exercise = max(0, work.Owed(p.file.Roles()))
		for exercise < len(p.file.Exercises) && work.At(exercise).Result.Over() {
			exercise++
		}
	}
	return c.showExercise(p, exercise%len(p.file.Exercises))
}

// TryLesson shows a lesson that is still a draft, at the draft's address. Nothing done in it is kept.
func (c *Screen) TryLesson(file *lesson.File, fragment string) error {
	return c.showExercise(lessonPlace{file: file, class: classroom.Class{}.With(file.Entry()), fragment: fragment, scratch: &classroom.Work{}}, 0)
}

// showExercise brings an exercise back to where the learner left it.
func (c *Screen) showExercise(p lessonPlace, index int) error {
	setup, err := p.file.Exercises[index].Setup()
	if err != nil {
		return fmt.Errorf("exercise %d of this lesson cannot be played: %w", index+1, err)
	}
	x := &exercise{course: c, host: c.host, Setup: setup, lessonPlace: p, index: index}
	s := x.restored()
	if x.Kind == lesson.Coding {
		x.startCode()
	}
	fragment := p.fragment
	if p.scratch == nil {
		fragment += "&exercise=" + ui.Text(index+1)
	}
	c.host.Go(x, fragment, p.file.Title)
	if x.start(s, false); x.Kind == lesson.Checks {
		x.resumeChecks()
	}
	c.host.Focus("lesson-title")
	c.host.Do("top", "", "")
	c.host.Do("top", "lesson", "")
	return nil
}
