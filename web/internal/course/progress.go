package course

import (
	"cmp"
	"errors"
	"maps"
	"strings"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/internal/course/classroom"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// progressState mirrors the browser's storage. Each lesson has its own key, so
// that two tabs never overwrite each other's work.
type progressState struct {
	// read is true once storage has answered.
	read bool
	learner
	// beforePreview is the browser's own learner, while a teacher's preview has taken their place.
	beforePreview *learner
	// locked has the keys that are not ours to overwrite: a newer release wrote them, or they hold the one copy of a class that does not load.
	locked  map[string]bool
	unsaved bool
}

// learner is one person's name, class and work.
type learner struct {
	name string
	work map[string]classroom.Work
	// class is the one that they have joined, if classLink is set.
	class     classroom.Class
	classLink string
	// joined has every class that they have been in.
	joined classList
	// copies has the progress as it stood before each of the last imports, numbered in order.
	copies map[int]classroom.Progress
}

func newLearner() learner {
	return learner{work: map[string]classroom.Work{}, copies: map[int]classroom.Progress{}, joined: classList{}}
}

// Every value is a file of progress or of a class, but for a [storedHandIn].
const (
	coursePrefix = "agentpad.course."
	workPrefix   = coursePrefix + "lesson."
	nameKey      = coursePrefix + "name"
	classKey     = coursePrefix + "class"
	copyPrefix   = coursePrefix + "copy."
	teachKey     = coursePrefix + "teach"
	joinedPrefix = coursePrefix + "joined."
	taughtPrefix = coursePrefix + "taught."
	handInPrefix = coursePrefix + "handin."
	ownPrefix    = coursePrefix + "own."
	// unopenedPrefix is for the copies that teach_unopened.go makes.
	unopenedPrefix = coursePrefix + "unopened."
)

func (c *Screen) progressHandlers() []ui.Handler {
	return []ui.Handler{
		{Name: "hand-in", Handle: func(ui.Msg) error { return c.host.Open(handInDialog{c}, nil) }},
		{Name: "progress", Handle: func(ui.Msg) error { return c.host.Open(progressDialog{c}, ui.Form{}) }},
		{Name: "learner-name", Handle: func(msg ui.Msg) error {
			c.setName(msg.Value)
			return nil
		}},
		{Name: "progress-save", Handle: c.saveProgress},
		{Name: "progress-forget", Handle: ui.InDialog(c.host, progressDialog.forget)},
	}
}

// withProgress does something once storage has been read.
func (c *Screen) withProgress(do func() error) error {
	if c.read {
		return do()
	}
	c.host.ReadStored(coursePrefix, func(stored ui.Stored) error {
		if !c.read {
			c.load(stored)
		}
		return do()
	})
	return nil
}

func (c *Screen) load(stored ui.Stored) {
	c.read, c.unsaved, c.learner, c.locked = true, stored == nil, newLearner(), map[string]bool{}
	c.teach = teachState{class: classroom.Course(), form: ui.Form{}, unopened: map[string]unopenedClass{}}
	c.teach.taught, c.teach.gradesState = classList{}, gradesState{handIns: map[string]*storedHandIn{}, unread: map[string]string{}, book: classroom.NewBook(c.teach.class)}
	for _, key := range value.Keys(stored) {
		c.takeStored(key, stored[key])
	}
	c.readPasted()
	class, fragment, err := readClass(stored[classKey])
	if c.locked[classKey] = errors.Is(err, link.ErrNewer); err == nil {
		c.class, c.classLink = class, fragment
	}
}

// followOtherTab takes in what another tab has stored, so that nothing done here starts from an older state.
// A learner's class is the exception: each tab goes on with, and hands in, the one that it shows.
func (c *Screen) followOtherTab(key, content string) {
	if !c.read {
		return
	}
	if x := c.exercise(); x != nil {
		defer x.catchUp(x.attempt())
	}
	c.takeStored(key, content)
}

// mergeOverwritten adds back another tab's work on a lesson that this tab saved over, or offers its teacher's class.
func (c *Screen) mergeOverwritten(key, content string) error {
	if key == teachKey {
		c.offerOverwrittenClass(content)
		return nil
	}
	id, isWork := strings.CutPrefix(key, workPrefix)
	theirs, _ := classroom.ReadProgress(content) // what cannot be read has no lessons
	if _, held := theirs.Lessons[id]; !isWork || !held {
		return nil
	}
	return c.withProgress(func() error {
		ours := classroom.Progress{Lessons: map[string]classroom.Work{id: cmp.Or(c.beforePreview, &c.learner).work[id]}}
		merged := ours.Plus(theirs)
		c.keepTries(id, ours.Lessons[id], merged.Lessons[id])
		c.keepTries(id, theirs.Lessons[id], merged.Lessons[id])
		both := merged.File()
		c.store(key, both)
		c.followOtherTab(key, both)
		return nil
	})
}

// takeStored takes in one key, as storage has it.
func (c *Screen) takeStored(key, content string) {
	switch l := cmp.Or(c.beforePreview, &c.learner); {
	case key == teachKey, strings.HasPrefix(key, ownPrefix):
		c.takeStoredForTeacher(key, content)
	case strings.HasPrefix(key, unopenedPrefix):
		c.teach.takeUnopened(key, content)
	case strings.HasPrefix(key, taughtPrefix):
		c.teach.taught.take(key, content)
	case strings.HasPrefix(key, handInPrefix):
		c.takeStoredHandIn(key, content)
	case strings.HasPrefix(key, joinedPrefix):
		l.joined.take(key, content)
	case key != classKey:
		c.takeStoredProgress(l, key, content)
	}
}

func (c *Screen) takeStoredProgress(l *learner, key, content string) {
	stored, err := classroom.ReadProgress(content)
	c.locked[key], c.copied = errors.Is(err, link.ErrNewer), ""
	if id, isWork := strings.CutPrefix(key, workPrefix); isWork {
		delete(l.work, id)
		if work, held := stored.Lessons[id]; held {
			l.work[id] = work
		}
	} else if number, isCopy := strings.CutPrefix(key, copyPrefix); isCopy {
		if delete(l.copies, ui.Number(number)); err == nil {
			l.copies[ui.Number(number)] = stored
		}
	} else if key == nameKey {
		l.name = stored.Name
	}
}

// store saves a key, unless it is locked.
func (c *Screen) store(key, content string) {
	if c.locked[key] {
		c.unsaved = true
	} else {
		c.host.Save(key, content)
	}
}

// storeLearner saves a key of the learner's, of which a preview has none.
func (c *Screen) storeLearner(key, content string) {
	if !c.previewing() {
		c.store(key, content)
	}
}

func (c *Screen) storeWork(id string, work classroom.Work) {
	c.work[id], c.copied = work, ""
	c.storeLearner(workPrefix+id, classroom.Progress{Lessons: map[string]classroom.Work{id: work}}.File())
}

func (c *Screen) setName(name string) {
	c.name, c.copied = name, ""
	c.storeLearner(nameKey, classroom.Progress{Name: name}.File())
}

// saveProgress exports everything if Arg is "all", and otherwise makes a hand-in.
func (c *Screen) saveProgress(msg ui.Msg) error {
	p := c.progress()
	if msg.Arg != "all" {
		p = c.handIn()
	}
	c.host.Download(cmp.Or(prose.Clip(p.Name, 40), "my")+"-progress.json", p.File())
	return nil
}

func (l *learner) progress() classroom.Progress {
	return classroom.Progress{Name: prose.OneLine(l.name), Class: l.classLink, Lessons: maps.Clone(l.work)}
}

// handIn has the work on the class's lessons. With no class it has all, since that may be from one.
func (l *learner) handIn() classroom.Progress {
	if l.classLink == "" {
		return l.progress().HandedIn()
	}
	return l.progress().In(l.class)
}

// OpenFile takes a file of progress or of a class, wherever it was dropped.
func (c *Screen) OpenFile(content string) error {
	return c.withProgress(func() error {
		if classroom.IsProgress(content) {
			return c.importProgress(content)
		}
		if err := c.joinClass(content); err != nil {
			return err
		}
		return c.Open()
	})
}

type handInDialog struct{ *Screen }

func (handInDialog) Title() string { return "Hand in your work" }

func (c handInDialog) Body(ui.Form) templ.Component {
	fragment, err := c.handIn().Link()
	return handInBody(c.home(), c.name, len(c.work)-len(c.handIn().Lessons), c.linkField("hand-in-link", "Your hand-in link", fragment, err))
}

type progressDialog struct{ *Screen }

func (progressDialog) Title() string                    { return "Your progress" }
func (c progressDialog) Body(f ui.Form) templ.Component { return progressBody(f, c.copies) }

func (c progressDialog) forget(ui.Msg) error {
	if c.host.Form()["sure"] != "true" {
		return errors.New("tick the box first; this cannot be undone")
	}
	for _, id := range value.Keys(c.work) {
		c.storeLearner(workPrefix+id, "")
	}
	for number := range c.copies {
		c.dropCopy(number)
	}
	c.forgetTries()
	if name := prose.OneLine(c.name); name != "" && !c.previewing() { // they may have opened their own hand-in here
		c.removeHandIns(func(h *storedHandIn) bool { return strings.EqualFold(h.read.Name, name) })
	}
	c.storeLearner(nameKey, "")
	clear(c.work)
	c.name = ""
	c.host.Close()
	c.host.Notify("Your progress has been removed from this browser.")
	return nil
}
