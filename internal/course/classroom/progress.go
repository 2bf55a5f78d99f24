package classroom

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/agentpad/agentpad/internal/course/lesson"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// Progress is a learner's work: what is handed in, exported and kept in the
// browser. Its JSON is the format: add fields freely, and raise the version for any other change.
type Progress struct {
	Version int    `json:"agentpad_progress"`
	Name    string `json:"name,omitempty"`
	// Lessons has the work by each lesson's ID.
	Lessons map[string]Work `json:"lessons"`
	// Class is the link of the learner's class. An export has it, and a hand-in has not.
	Class string `json:"class,omitempty"`
	// For names the class that a hand-in was made in, if any.
	For Label `json:"for,omitzero"`
}

// Work is a learner's attempts at one lesson.
type Work struct {
	// Edition is that of the lesson's text when the work was done.
	Edition   string           `json:"edition"`
	Exercises []lesson.Attempt `json:"exercises"`
	// Outline is that of a teacher's lesson, in the order of Exercises.
	Outline []lesson.Outline `json:"outline,omitempty"`
}

// At is the attempt at an exercise, which may be none.
func (w Work) At(exercise int) lesson.Attempt {
	if exercise < len(w.Exercises) {
		return w.Exercises[exercise]
	}
	return lesson.Attempt{}
}

// With replaces the attempt at an exercise.
func (w Work) With(exercise int, a lesson.Attempt) Work {
	w.Exercises = slices.Concat(w.Exercises, make([]lesson.Attempt, max(0, exercise+1-len(w.Exercises))))
	w.Exercises[exercise] = a
	return w
}

// Owed is the first scored exercise that is not over, or -1 if the lesson is finished.
// A lesson with nothing scored in it is finished by any one exercise.
func (w Work) Owed(roles []lesson.Role) int {
	begun := false
	for i, role := range roles {
		over := w.At(i).Result.Over()
		if begun = begun || over; role == lesson.Scored && !over {
			return i
		}
	}
	if !begun {
		return 0
	}
	return -1
}

// File writes the progress as JSON.
func (p Progress) File() string {
	p.Version = version
	return value.JSON(p) + "\n"
}

// Link writes the progress as a hand-in link's fragment, without the "#".
func (p Progress) Link() (string, error) { return link.HandIn.Pack([]byte(p.File())) }

// In is the part of the progress that is handed in to a class.
func (p Progress) In(c Class) Progress {
	part := Progress{Name: p.Name, For: c.Label(), Lessons: map[string]Work{}}
	for _, e := range c.Lessons {
		if work, begun := p.Lessons[e.ID]; begun {
			part.Lessons[e.ID] = work.On(e)
		}
	}
	return part.HandedIn()
}

// HandedIn leaves out what is not for the teacher. An unfinished attempt and a written answer keep their times, which say which of two is newer.
func (p Progress) HandedIn() Progress {
	sent := Progress{Name: p.Name, For: p.For, Lessons: map[string]Work{}}
	for id, work := range p.Lessons {
		for i, a := range work.Exercises {
			if a.Text, a.Draft, a.Again = a.HandedIn(), "", nil; a.Result.Over() && a.Text == "" {
				a.Changed = 0
			}
			work = work.With(i, a)
		}
		sent.Lessons[id] = work
	}
	return sent
}

// Solved counts the exercises that the learner's own page has as solved.
func (p Progress) Solved() (count int) {
	for _, work := range p.Lessons {
		for _, a := range work.Exercises {
			if a.Result.Status == lesson.Solved {
				count++
			}
		}
	}
	return count
}

// IsProgress reports whether a file is meant as progress, even a broken one.
func IsProgress(text string) bool {
	return isJSON(text) && strings.Contains(text, `"agentpad_progress"`)
}

// ReadProgress opens a hand-in link, or a file of progress.
func ReadProgress(text string) (Progress, error) {
	var p Progress
	if err := decode(link.HandIn, "a hand-in", text, &p, &p.Version); err != nil {
		return Progress{}, err
	}
	if max(len(p.Lessons), len(p.For.Lessons)) > limits.ClassLessons {
		return Progress{}, fmt.Errorf("a hand-in can have at most %d lessons", limits.ClassLessons)
	}
	for _, work := range p.Lessons {
		if max(len(work.Exercises), len(work.Outline)) > limits.Exercises {
			return Progress{}, fmt.Errorf("a lesson can have at most %d exercises", limits.Exercises)
		}
	}
	p.Name = prose.Clip(harmless(p.Name), limits.NameLength)
	p.For.Title = prose.Clip(harmless(p.For.Title), limits.NameLength)
	return p, nil
}

// harmless blanks what could garble a terminal, or reverse the direction of the text after it.
func harmless(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			return ' '
		}
		return r
	}, text)
}
