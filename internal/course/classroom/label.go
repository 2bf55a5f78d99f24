package classroom

import (
	"slices"

	"github.com/agentpad/agentpad/internal/text/prose"
)

// Label is how a hand-in names its class. It has none of the lessons' text, so a lesson can be mended and the class stay the same.
type Label struct {
	Title string `json:"title,omitempty"`
	// Lessons has their IDs, in order.
	Lessons []string `json:"lessons"`
}

// Label names the class.
func (c Class) Label() Label {
	l := Label{Title: prose.OneLine(harmless(c.Title))}
	for _, e := range c.Lessons {
		l.Lessons = append(l.Lessons, e.ID)
	}
	return l
}

// Is reports whether two classes have the same title and lessons, in any order.
func (l Label) Is(other Label) bool {
	return l.Title == other.Title && l.shared(other) == len(l.Lessons) && other.shared(l) == len(other.Lessons)
}

// Unrelated reports whether two classes cannot be one that has been changed: their titles differ, or they share no lesson.
func (l Label) Unrelated(other Label) bool {
	return l.Title != other.Title && l.Title != "" && other.Title != "" || l.shared(other) == 0
}

func (l Label) shared(other Label) (count int) {
	for _, id := range l.Lessons {
		if slices.Contains(other.Lessons, id) {
			count++
		}
	}
	return count
}

// String words the label for the middle of a sentence.
func (l Label) String() string {
	lessons := prose.Count(len(l.Lessons), "lesson")
	if l.Title == "" {
		return "an untitled class of " + lessons
	}
	return prose.Quote(l.Title) + " (" + lessons + ")"
}
