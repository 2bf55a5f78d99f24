package course

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/internal/course/classroom"
	"github.com/agentpad/agentpad/internal/course/lesson"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// setTaught changes the teacher's class, and stores it. Each of their own lessons
// also has a key to itself, so that no change to the class can lose one.
func (c *Screen) setTaught(class classroom.Class) {
	t := &c.teach
	for _, e := range slices.Concat(t.class.Lessons, class.Lessons) {
		if at := t.written.Index(e.ID); e.Own() && (at < 0 || fileOf(t.written.Lessons[at]) != fileOf(e)) {
			c.keepWritten(e)
		}
	}
	c.store(teachKey, class.File())
	c.showTaught(class)
}

func (c *Screen) keepWritten(e lesson.Entry) {
	c.teach.written = c.teach.written.With(e)
	c.store(ownPrefix+e.Name, fileOf(e))
}

// fileOf is a class of one lesson, which brings its scenarios with it.
func fileOf(e lesson.Entry) string { return classroom.Class{}.With(e).File() }

func (c *Screen) showTaught(class classroom.Class) {
	t := &c.teach
	t.class, t.form["title"], t.added, c.copied = class, class.Title, "", ""
	t.book.SetClass(class) // it remembers each text of a lesson
	c.CompareDrafts()
	c.regrade()
}

// takeStoredForTeacher takes in the class or one of the teacher's own lessons, as storage has it.
func (c *Screen) takeStoredForTeacher(key, content string) {
	t := &c.teach
	class, err := classroom.ReadUnfinished(content)
	if c.locked[key] = false; err != nil && content != "" {
		c.setAside(key, content, err)
	}
	if name, isOwn := strings.CutPrefix(key, ownPrefix); isOwn {
		t.dropWritten(name)
		t.written.Lessons = append(t.written.Lessons, class.Lessons...)
	} else if err == nil {
		if _, loaded := t.form["title"]; loaded && c.view == teachersView && class.Title != t.class.Title {
			c.host.Notify("Another tab has changed the class, so this one now shows " + class.Label().String() + ", with its link.")
		}
		c.showTaught(class)
	}
}

func (t *teachState) hasWritten(name string) bool {
	return slices.ContainsFunc(t.written.Lessons, func(e lesson.Entry) bool { return e.Name == name })
}

func (t *teachState) dropWritten(name string) {
	t.written.Lessons = slices.DeleteFunc(slices.Clone(t.written.Lessons), func(e lesson.Entry) bool { return e.Name == name })
}

// replaceTaught makes a change that would be slow to take back by hand. done says what it was.
func (c *Screen) replaceTaught(class classroom.Class, done string) {
	before := c.teach.class
	// Choosing lessons often begins with removing the whole course.
	if c.keepClass(before, "Your class, before a change"); !before.Has(classroom.Course()) {
		c.listTaught()
	}
	for _, e := range c.teach.spare().Lessons {
		if at := class.Index(e.ID); at >= 0 && fileOf(class.Lessons[at]) != fileOf(e) {
			c.keepLesson(e, "A lesson, before another class’s copy replaced it")
		}
	}
	c.setTaught(class)
	c.teach.undo = func() { c.setTaught(before) }
	c.host.Offer(done, ui.Button("Undo", "teach-undo", ""))
}

// offerOverwrittenClass takes the class that another tab had stored. Its own lessons go on offer whatever the teacher chooses.
func (c *Screen) offerOverwrittenClass(content string) {
	t := &c.teach
	theirs, err := classroom.ReadUnfinished(content)
	if err != nil || theirs.File() == t.class.File() {
		return
	}
	for _, e := range theirs.Lessons {
		if e.Own() && t.written.Index(e.ID) < 0 {
			c.keepWritten(e)
		}
	}
	c.keepClass(theirs, "Another tab’s class")
	t.undo = func() { c.replaceTaught(theirs, "This is the other tab’s class.") }
	c.host.Offer("Another tab had changed the class.", ui.Button("Use that one", "teach-undo", ""))
}

// forgetLesson takes, in Arg, the ID of a lesson of the teacher's own that is not in the class.
func (c *Screen) forgetLesson(msg ui.Msg) error {
	t := &c.teach
	at := t.written.Index(msg.Arg)
	if at < 0 || t.class.Index(msg.Arg) >= 0 {
		return nil
	}
	e := t.written.Lessons[at]
	c.keepLesson(e, "A lesson that you deleted")
	t.dropWritten(e.Name)
	c.store(ownPrefix+e.Name, "")
	t.undo = func() { c.keepWritten(e) }
	c.host.Offer("Deleted "+prose.Quote(prose.Clip(e.Title, 60))+".", ui.Button("Undo", "teach-undo", ""))
	return nil
}

func (t *teachState) undoLast() {
	if undo := t.undo; undo != nil {
		t.undo = nil
		undo()
	}
}
