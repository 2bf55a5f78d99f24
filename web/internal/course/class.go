package course

import (
	"errors"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/internal/course/classroom"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// joinClass makes a class the learner's, and stores it.
func (c *Screen) joinClass(linkOrFile string) error {
	err := c.join(linkOrFile)
	if err == nil {
		c.store(classKey, c.class.File())
	}
	return err
}

func (c *Screen) join(linkOrFile string) error {
	class, err := classroom.ReadClass(linkOrFile)
	if err != nil {
		return err
	}
	fragment, err := class.Link()
	if err == nil {
		c.class, c.classLink = class, fragment
	}
	return err
}

func (c *Screen) leaveClass() {
	c.class, c.classLink = classroom.Class{}, ""
	c.store(classKey, "")
	c.show(mapView, mapView)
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
	c.copied = msg.Arg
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
