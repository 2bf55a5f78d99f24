package course

import (
	"errors"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/internal/course/classroom"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// previewWord, in a class's address, opens it for its teacher to try.
const previewWord = "preview"

// joinClass makes a class the learner's, and stores it.
func (c *Screen) joinClass(linkOrFile string) error {
	class, fragment, err := readClass(linkOrFile)
	if err == nil {
		c.endPreview()
		before := c.class.Label()
		if c.setClass(class, fragment); before.Lessons != nil && !before.Is(class.Label()) {
			c.host.Offer("You are now in "+class.Label().String()+". Your work in "+before.String()+" is kept.", ui.Button("Go back", "class-switch", classKeyIn(joinedPrefix, before)))
		}
	}
	return err
}

// switchClass takes, in Arg, the key of a class that the learner has joined before.
func (c *Screen) switchClass(msg ui.Msg) error {
	if class, known := c.joined[msg.Arg]; known {
		return c.OpenFile(class.File())
	}
	return nil
}

// forgetClass takes such a class off the list. The work on its lessons stays.
func (c *Screen) forgetClass(msg ui.Msg) error {
	if class, known := c.joined[msg.Arg]; known {
		delete(c.joined, msg.Arg)
		c.host.Save(msg.Arg, "")
		key := c.host.KeepFile(leftPrefix, keptClass(class, "A class that you were in"), class.File())
		c.host.Offer("Removed "+class.Label().String()+". Your work is kept.", ui.Button("Join it again", "restore", key))
	}
	return nil
}

// leftPrefix starts the keys, in Recent, of the classes that a learner has removed.
const leftPrefix = ui.KeptPrefix + "left."

// openWork shows an exercise that work in Recent is from, in another of the learner's classes if only that has it.
func (c *Screen) openWork(id string, exercise int) error {
	for _, key := range value.Keys(c.joined) {
		if at := c.joined[key].Index(id); at >= 0 && c.joined[key].Lessons[at].Own() && c.class.Index(id) < 0 {
			if err := c.joinClass(c.joined[key].File()); err != nil {
				return err
			}
		}
	}
	return c.openLesson(id, exercise)
}

func readClass(linkOrFile string) (class classroom.Class, fragment string, err error) {
	if class, err = classroom.ReadClass(linkOrFile); err == nil {
		fragment, err = class.Link()
	}
	return class, fragment, err
}

// setClass takes no fragment for no class.
func (c *Screen) setClass(class classroom.Class, fragment string) {
	// Work from a release that stored no outline gets one, while the text that it was done on is at hand.
	for _, e := range c.class.Lessons {
		if work := c.work[e.ID]; work.Outline == nil && work.On(e).Outline != nil {
			c.storeWork(e.ID, work.On(e))
		}
	}
	if !c.previewing() {
		c.listClass(c.joined, joinedPrefix, c.class) // an earlier release did not list it
		c.listClass(c.joined, joinedPrefix, class)
	}
	c.class, c.classLink = class, fragment
	c.storeLearner(classKey, ui.Either(fragment == "", "", class.File()))
}

// previewClass shows a class as a new learner would see it.
func (c *Screen) previewClass(fragment string) error {
	class, fragment, err := readClass(fragment)
	if err != nil {
		return err
	}
	if !c.previewing() {
		c.beforePreview, c.learner = new(c.learner), newLearner()
	}
	c.class, c.classLink = class, fragment
	return nil
}

func (c *Screen) previewing() bool { return c.beforePreview != nil }

func (c *Screen) endPreview() {
	if c.previewing() {
		c.learner, c.beforePreview = *c.beforePreview, nil
	}
}

// classFragment is the address of the class on show, or empty.
func (c *Screen) classFragment() string {
	return ui.Either(c.previewing(), previewWord+"&", "") + c.classLink
}

func (c *Screen) leaveClass() {
	if c.previewing() {
		c.endPreview()
	} else {
		c.setClass(classroom.Class{}, "")
	}
	c.show(mapView, c.mapFragment())
}

// lessons are those of the learner's class, or else the whole course.
func (c *Screen) lessons() classroom.Class {
	if c.classLink != "" {
		return c.class
	}
	return classroom.Course()
}

// linkField shows a link to copy, or why there is none.
func (c *Screen) linkField(id, label, fragment string, err error) templ.Component {
	if err != nil {
		return ui.ProblemLine(ui.Sentence(err))
	}
	return courseLink(id, label, c.host.BaseAddress()+"#"+fragment, c.copied == id)
}

// copyLink takes the id of a field in Arg, and the link that it holds in Value.
func (c *Screen) copyLink(msg ui.Msg) error {
	if c.copied = msg.Arg; msg.Arg == classLinkID && c.read {
		c.listTaught()
	}
	c.host.Do("copy", "course-copied", msg.Value)
	return nil
}

// linkCopied has why the copy failed in Value, if it did.
func (c *Screen) linkCopied(msg ui.Msg) error {
	if msg.Value == "" {
		return nil
	}
	c.host.Focus(c.copied)
	c.copied = ""
	return errors.New("the browser would not copy it; select the link and copy it yourself")
}
