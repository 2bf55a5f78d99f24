package course

import (
	"errors"

	"github.com/agentpad/agentpad/internal/course/classroom"
	"github.com/agentpad/agentpad/internal/course/lesson"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// These start the keys, in Recent, of a teacher's classes and own lessons.
const (
	keptClassPrefix  = ui.KeptPrefix + "class."
	keptLessonPrefix = ui.KeptPrefix + "lesson."
)

// listTaught adds the class on show to the teacher's list, since learners may now have it.
func (c *Screen) listTaught() { c.listClass(c.teach.taught, taughtPrefix, c.teach.class) }

// openTaught puts the class on show in the list, unless nothing has been done to it, and shows another.
func (c *Screen) openTaught(class classroom.Class) {
	if c.teach.class.File() != classroom.Course().File() {
		c.listTaught()
	}
	c.replaceTaught(class, "Opened "+class.Label().String()+".")
}

func (c *Screen) startClass() {
	c.listTaught()
	c.setTaught(classroom.Class{})
	c.host.Notify("Choose the lessons of the new class. The last one is under “Go back to an earlier class”.")
	c.host.Focus(ui.FieldID("teach-field", "title"))
}

// switchTaught takes a class's key in Arg. One that is not in the list is made again from what its hand-ins say of it.
func (c *Screen) switchTaught(msg ui.Msg) error {
	t := &c.teach
	class, known := t.taught[msg.Arg]
	for _, other := range t.otherClasses() {
		if other.key != msg.Arg || known {
			continue
		}
		class.Title, known = other.Title, true
		for _, id := range other.Lessons {
			e, err := lesson.Builtin(id)
			if at := t.written.Index(id); at >= 0 {
				e = t.written.Lessons[at]
			} else if err != nil {
				return errors.New("that class has a lesson that is not in this browser; open its link or its file under “Go back to an earlier class”")
			}
			class = class.With(e)
		}
	}
	if known {
		c.openTaught(class)
		c.host.Focus("course-title")
	}
	return nil
}

// unlistTaught takes a class's key in Arg.
func (c *Screen) unlistTaught(msg ui.Msg) error {
	t := &c.teach
	if class, known := t.taught[msg.Arg]; known {
		c.keepClass(class, "A class that you removed")
		delete(t.taught, msg.Arg)
		c.host.Save(msg.Arg, "")
		t.undo = func() { c.listClass(t.taught, taughtPrefix, class) }
		c.host.Offer("Removed "+class.Label().String()+".", ui.Button("Undo", "teach-undo", ""))
	}
	return nil
}

func keptClass(class classroom.Class, why string) ui.Kept {
	return ui.Kept{Title: titleOf(class), Detail: why + ", with " + lessonsOf(class), File: "class.json"}
}

// keepClass lists in Recent a class that only Undo could bring back.
func (c *Screen) keepClass(class classroom.Class, why string) {
	if file := class.File(); len(class.Lessons) > 0 && file != classroom.Course().File() {
		c.host.KeepFile(keptClassPrefix, keptClass(class, why), file)
	}
}

func (c *Screen) keepLesson(e lesson.Entry, why string) {
	c.host.KeepFile(keptLessonPrefix, ui.Kept{Title: e.Title, Detail: why, File: "class.json"}, fileOf(e))
}

func (c *Screen) restoreClass(_, file string) error { return c.restoreWith(file, c.openTaught) }

func (c *Screen) restoreLesson(_, file string) error {
	return c.restoreWith(file, func(kept classroom.Class) {
		class := c.teach.class
		for _, e := range kept.Lessons {
			class = class.With(e)
		}
		c.replaceTaught(class, "The lesson is in the class again.")
	})
}

// restoreWith shows the teacher's page, and gives use the class in a file.
func (c *Screen) restoreWith(file string, use func(classroom.Class)) error {
	class, err := classroom.ReadUnfinished(file)
	if err != nil {
		return err
	}
	return c.withProgress(func() error {
		c.show(teachersView, teachersView)
		use(class)
		return nil
	})
}
