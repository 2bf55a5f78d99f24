package classroom

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/internal/course/lesson"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// Class is a teacher's choice of lessons, in order.
type Class struct {
	Title   string
	Lessons []lesson.Entry
}

// Course is the class of all the built-in lessons.
func Course() Class { return Class{Lessons: lesson.List()} }

// storedClass is the format: add fields freely, and raise the version for any other change.
type storedClass struct {
	Version int            `json:"agentpad_class"`
	Title   string         `json:"title,omitempty"`
	Lessons []storedLesson `json:"lessons"`
}

type storedLesson struct {
	Name string `json:"name"`
	// Text is left out for a built-in.
	Text string `json:"text,omitempty"`
}

// Index is a lesson's place in the class, or -1.
func (c Class) Index(id string) int {
	return slices.IndexFunc(c.Lessons, func(e lesson.Entry) bool { return e.ID == id })
}

// With adds a lesson at the end, or in place of one with the same ID.
func (c Class) With(e lesson.Entry) Class {
	c.Lessons = slices.Clone(c.Lessons)
	if i := c.Index(e.ID); i >= 0 {
		c.Lessons[i] = e
	} else {
		c.Lessons = append(c.Lessons, e)
	}
	return c
}

// Minutes is how long the lessons take in all.
func (c Class) Minutes() (sum int) {
	for _, e := range c.Lessons {
		sum += e.Minutes
	}
	return sum
}

// File writes the class as JSON.
func (c Class) File() string {
	stored := storedClass{Version: version, Title: c.Title}
	for _, e := range c.Lessons {
		kept := storedLesson{Name: e.Name}
		if e.Own() {
			kept.Text = e.Source
		}
		stored.Lessons = append(stored.Lessons, kept)
	}
	return value.JSON(stored) + "\n"
}

// Link writes the class as a link's fragment, without the "#".
func (c Class) Link() (string, error) {
	if err := checkCount(len(c.Lessons)); err != nil {
		return "", err
	}
	return link.Class.Pack([]byte(c.File()))
}

func checkCount(lessons int) error {
	if lessons < 1 || lessons > limits.ClassLessons {
		return fmt.Errorf("a class has 1 to %d lessons", limits.ClassLessons)
	}
	return nil
}

// IsClass reports whether a file is meant as a class, even a broken one.
func IsClass(text string) bool { return isJSON(text) && strings.Contains(text, `"agentpad_class"`) }

// ReadClass opens a class from its link or its file.
func ReadClass(text string) (Class, error) {
	var stored storedClass
	if err := decode(link.Class, "a class", text, &stored, &stored.Version); err != nil {
		return Class{}, err
	}
	if err := checkCount(len(stored.Lessons)); err != nil {
		return Class{}, err
	}
	c := Class{Title: prose.Clip(stored.Title, limits.NameLength)}
	for _, kept := range stored.Lessons {
		e, err := kept.entry()
		if err != nil {
			return Class{}, fmt.Errorf("this class cannot be opened: %w", err)
		}
		c = c.With(e)
	}
	return c, nil
}

func (s storedLesson) entry() (lesson.Entry, error) {
	if s.Text == "" {
		e, err := lesson.Builtin(s.Name)
		if err != nil {
			err = errors.New("it has the lesson " + prose.Quote(prose.Clip(s.Name, 60)) + ", and this agentpad does not; open it where it was made, or update")
		}
		return e, err
	}
	f, err := lesson.Load(s.Name+".yaml", []byte(s.Text))
	if err != nil {
		return lesson.Entry{}, err
	}
	return f.Entry(), nil
}
