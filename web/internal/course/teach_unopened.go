package course

import (
	"errors"
	"strings"

	"github.com/agentpad/agentpad/internal/course/classroom"
	"github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// unopenedClass is a teacher's stored class, or own lesson, that does not load. It is copied to a key of its
// own before anything is saved over it, and stays there until the teacher deletes it.
type unopenedClass struct {
	content string
	// cause is nil if it does load, as it may after an update.
	cause error
	// from is the key that still has it, if any. That key is not written until the copy is stored.
	from string
}

// setAside takes what a key of the teacher's holds, and cannot be read.
func (c *Screen) setAside(key, content string, cause error) {
	asideKey := unopenedPrefix + ui.Digest(content)
	c.teach.unopened[asideKey], c.locked[key] = unopenedClass{content, cause, key}, true
	// What a newer release wrote stays where that release will look for it.
	if !errors.Is(cause, link.ErrNewer) {
		c.host.Save(asideKey, content)
	}
}

// takeUnopened takes in a copy that setAside made.
func (t *teachState) takeUnopened(key, content string) {
	if content == "" {
		delete(t.unopened, key)
	} else if _, known := t.unopened[key]; !known {
		_, cause := classroom.ReadUnfinished(content)
		t.unopened[key] = unopenedClass{content: content, cause: cause}
	}
}

func (c *Screen) saved(key string, ok bool) {
	c.unsaved = c.unsaved || !ok
	if from := c.teach.unopened[key].from; ok && from != "" {
		c.locked[from] = false
	}
}

// useUnopened takes a class's key in Arg, and "save", "open" or "delete" in Value.
func (c *Screen) useUnopened(msg ui.Msg) error {
	t := &c.teach
	u, known := t.unopened[msg.Arg]
	switch {
	case !known:
	case msg.Value == "save":
		c.host.Download("class.json", u.content)
	case msg.Value == "open":
		return c.teachClass(u.content)
	case msg.Value == "delete" && !u.isNewer():
		c.host.KeepFile(ui.KeptPrefix, ui.Kept{Title: "A class that could not be opened", Detail: "Deleted from the teacher’s page", File: "class.json"}, u.content)
		// The key that it came from would bring it back at the next visit.
		if u.from == teachKey {
			c.store(teachKey, t.class.File())
		} else if name, isOwn := strings.CutPrefix(u.from, ownPrefix); isOwn && !t.hasWritten(name) {
			c.store(u.from, "")
		}
		delete(t.unopened, msg.Arg)
		c.host.Save(msg.Arg, "")
		c.host.Notify("Deleted. Recent has its text.")
	}
	return nil
}

func (u unopenedClass) isNewer() bool { return errors.Is(u.cause, link.ErrNewer) }
