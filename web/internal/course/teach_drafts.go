package course

import (
	"fmt"
	"maps"

	"github.com/agentpad/agentpad/internal/course/lesson"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// CompareDrafts finds the lessons of the teacher's class whose text, or scenario, is different in the editor.
func (c *Screen) CompareDrafts() {
	t := &c.teach
	t.changed = map[string]bool{}
	for _, e := range t.class.Lessons {
		if e.Own() && c.view == teachersView {
			_ = c.WithDrafts(func(drafts lesson.Shelf) error { // this returns no error
				t.changed[e.ID] = differs(e, drafts)
				return nil
			})
		}
	}
}

// differs takes a draft that no longer loads for one that has changed.
func differs(e lesson.Entry, drafts lesson.Shelf) bool {
	f, err := fromDrafts(e, drafts)
	return err != nil || f.Source != e.Source || !maps.Equal(f.Scenarios, e.Scenarios)
}

// fromDrafts is a lesson of the class as the editor has it now. One that came from a file may still name a draft.
func fromDrafts(e lesson.Entry, drafts lesson.Shelf) (*lesson.File, error) {
	text, isDraft := drafts.Lesson(e.Name)
	if !isDraft {
		text, drafts.Next = e.Source, copiesIn(e)
	}
	f, err := lesson.LoadNamed(e.Name, text)
	if err == nil {
		_, err = f.Bring(drafts)
	}
	return f, err
}

// copiesIn has the scenarios that a lesson brought into the class.
func copiesIn(e lesson.Entry) *lesson.Shelf {
	var copies lesson.Shelf
	for name, text := range e.Scenarios {
		copies.Candidates = append(copies.Candidates, lesson.Held(name, text))
	}
	return &copies
}

// updateLesson takes a lesson's ID in Arg.
func (c *Screen) updateLesson(msg ui.Msg) error {
	return c.WithDrafts(func(drafts lesson.Shelf) error {
		at := c.teach.class.Index(msg.Arg)
		if at < 0 || !c.teach.changed[msg.Arg] {
			return nil
		}
		f, err := fromDrafts(c.teach.class.Lessons[at], drafts)
		if err == nil {
			err = c.teachLesson(f)
		}
		if err != nil {
			return fmt.Errorf("the class keeps its copy until this is mended in the editor: %w", err)
		}
		c.host.Focus(classLinkID)
		return nil
	})
}
