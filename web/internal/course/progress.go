package course

import (
	"cmp"
	"errors"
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
	name string
	work map[string]classroom.Work
	// newer has the keys that a newer release wrote, which are not ours to overwrite.
	newer   map[string]bool
	unsaved bool
}

// Every value is a file of progress or of a class.
const (
	coursePrefix = "agentpad.course."
	workPrefix   = coursePrefix + "lesson."
	nameKey      = coursePrefix + "name"
	classKey     = coursePrefix + "class"
	teachKey     = coursePrefix + "teach"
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
	c.read, c.unsaved, c.work, c.newer = true, stored == nil, map[string]classroom.Work{}, map[string]bool{}
	for key, content := range stored {
		c.takeStored(key, content)
	}
	c.newer[classKey] = errors.Is(c.join(stored[classKey]), link.ErrNewer)
	taught, err := classroom.ReadClass(stored[teachKey])
	if c.newer[teachKey] = errors.Is(err, link.ErrNewer); err != nil {
		taught = classroom.Course()
	}
	c.teach = teachState{class: taught, book: classroom.NewBook(taught), form: ui.Form{"title": taught.Title}}
}

// takeStored takes in the name or a lesson's work, as storage has it.
func (p *progressState) takeStored(key, content string) {
	id, isWork := strings.CutPrefix(key, workPrefix)
	if !p.read || !isWork && key != nameKey {
		return
	}
	stored, err := classroom.ReadProgress(content)
	p.newer[key] = errors.Is(err, link.ErrNewer)
	if work, held := stored.Lessons[id]; held {
		p.work[id] = work
	} else if isWork {
		delete(p.work, id)
	} else {
		p.name = stored.Name
	}
}

// store saves a key, unless a newer release wrote it.
func (c *Screen) store(key, content string) {
	if c.newer[key] {
		c.unsaved = true
	} else {
		c.host.Save(key, content)
	}
}

func (c *Screen) storeWork(id string, work classroom.Work) {
	c.work[id], c.copied = work, ""
	c.store(workPrefix+id, classroom.Progress{Lessons: map[string]classroom.Work{id: work}}.File())
}

func (c *Screen) setName(name string) {
	c.name, c.copied = name, ""
	c.store(nameKey, classroom.Progress{Name: name}.File())
}

// saveProgress exports everything if Arg is "all", and otherwise makes a hand-in.
func (c *Screen) saveProgress(msg ui.Msg) error {
	p := c.progress()
	if msg.Arg != "all" {
		p = p.In(c.lessons())
	}
	c.host.Download(cmp.Or(prose.Clip(p.Name, 40), "my")+"-progress.json", p.File())
	return nil
}

func (p *progressState) progress() classroom.Progress {
	return classroom.Progress{Name: prose.OneLine(p.name), Lessons: p.work}
}

// importProgress adds to what is here, and takes nothing away.
func (c *Screen) importProgress(linkOrFile string) error {
	p, err := classroom.ReadProgress(linkOrFile)
	if err != nil {
		return err
	}
	for _, id := range value.Keys(p.Lessons) {
		c.storeWork(id, c.work[id].Merged(p.Lessons[id]))
	}
	c.setName(cmp.Or(c.name, p.Name))
	c.show(mapView, c.mapFragment())
	c.host.Notify("Imported the work on " + prose.Count(len(p.Lessons), "lesson") + ".")
	return nil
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
	fragment, err := c.progress().In(c.lessons()).Link()
	return handInBody(c.home(), c.name, c.linkField("hand-in-link", "Your hand-in link", fragment, err))
}

type progressDialog struct{ *Screen }

func (progressDialog) Title() string                  { return "Your progress" }
func (progressDialog) Body(f ui.Form) templ.Component { return progressBody(f) }
func (c progressDialog) Submit(f ui.Form) error       { return c.importProgress(f["link"]) }

func (c progressDialog) forget(ui.Msg) error {
	if c.host.Form()["sure"] != "true" {
		return errors.New("tick the box first; this cannot be undone")
	}
	for _, id := range value.Keys(c.work) {
		c.store(workPrefix+id, "")
	}
	c.store(nameKey, "")
	clear(c.work)
	c.name = ""
	c.host.Close()
	c.host.Notify("Your progress has been removed from this browser.")
	return nil
}
