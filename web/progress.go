package web

import (
	"cmp"
	"encoding/json"
	"errors"
	"strings"

	"github.com/a-h/templ"

	"github.com/agentpad/agentpad/internal/course/classroom"
	"github.com/agentpad/agentpad/internal/data/value"
	codec "github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// progressState mirrors the browser's storage. Each lesson has its own key, so
// that two tabs never overwrite each other's work.
type progressState struct {
	// read is true once storage has answered; then is what waits for that.
	read bool
	then func() error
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

var progressHandlers = map[string]handler{
	// Value is all that the course has stored, by key, or empty if storage is blocked.
	"course-read": func(a *App, m message) error {
		c := &a.course
		if c.read || c.then == nil {
			return nil
		}
		var stored map[string]string
		c.unsaved = json.Unmarshal([]byte(m.Value), &stored) != nil
		c.read, c.work, c.newer = true, map[string]classroom.Work{}, map[string]bool{}
		for key, content := range stored {
			c.takeStored(key, content)
		}
		c.newer[classKey] = errors.Is(c.join(stored[classKey]), codec.ErrNewer)
		taught, err := classroom.ReadClass(stored[teachKey])
		if c.newer[teachKey] = errors.Is(err, codec.ErrNewer); err != nil {
			taught = classroom.Course()
		}
		c.teach = teachState{class: taught, book: classroom.NewBook(taught), form: form{"title": taught.Title}}
		return c.then()
	},
	"hand-in":  func(a *App, _ message) error { return a.show(handIn{}, nil) },
	"progress": func(a *App, _ message) error { return a.show(progressDialog{}, form{}) },
	"learner-name": func(a *App, m message) error {
		a.course.name, a.course.copied = m.Value, ""
		a.keepStored(nameKey, classroom.Progress{Name: m.Value}.File())
		return nil
	},
	// Arg "all" is an export, and anything else a hand-in.
	"progress-save": func(a *App, m message) error {
		p := a.course.progress()
		if m.Arg != "all" {
			p = p.In(a.course.lessons())
		}
		a.download(cmp.Or(prose.Clip(p.Name, 40), "my")+"-progress.json", p.File())
		return nil
	},
	"progress-forget": func(a *App, _ message) error {
		if a.modal.form["sure"] != "true" {
			return errors.New("tick the box first; this cannot be undone")
		}
		for _, id := range value.Keys(a.course.work) {
			a.keepStored(workPrefix+id, "")
		}
		a.keepStored(nameKey, "")
		clear(a.course.work)
		a.course.name, a.modal, a.notice.text = "", modal{}, "Your progress has been removed from this browser."
		return nil
	},
}

// withProgress does something once storage has been read.
func (a *App) withProgress(do func() error) error {
	if a.course.read {
		return do()
	}
	a.course.then = do
	a.do("read-stored", "course-read", coursePrefix)
	return nil
}

// takeStored takes in the name or a lesson's work, as storage has it.
func (p *progressState) takeStored(key, content string) {
	id, isWork := strings.CutPrefix(key, workPrefix)
	if !p.read || !isWork && key != nameKey {
		return
	}
	stored, err := classroom.ReadProgress(content)
	p.newer[key] = errors.Is(err, codec.ErrNewer)
	if work, held := stored.Lessons[id]; held {
		p.work[id] = work
	} else if isWork {
		delete(p.work, id)
	} else {
		p.name = stored.Name
	}
}

func (a *App) keepStored(key, content string) {
	if a.course.newer[key] {
		a.course.unsaved = true
	} else {
		a.do("save", key, content)
	}
}

func (a *App) keepWork(id string, work classroom.Work) {
	a.course.work[id], a.course.copied = work, ""
	a.keepStored(workPrefix+id, classroom.Progress{Lessons: map[string]classroom.Work{id: work}}.File())
}

func (p *progressState) progress() classroom.Progress {
	return classroom.Progress{Name: prose.OneLine(p.name), Lessons: p.work}
}

// importProgress adds to what is here, and takes nothing away.
func (a *App) importProgress(linkOrFile string) error {
	p, err := classroom.ReadProgress(linkOrFile)
	if err != nil {
		return err
	}
	for _, id := range value.Keys(p.Lessons) {
		a.keepWork(id, a.course.work[id].Merged(p.Lessons[id]))
	}
	a.course.name = cmp.Or(a.course.name, p.Name)
	a.keepStored(nameKey, classroom.Progress{Name: a.course.name}.File())
	a.showSheet(mapSheet, a.course.mapFragment())
	a.notice.text = "Imported the work on " + prose.Count(len(p.Lessons), "lesson") + "."
	return nil
}

// openCourseFile takes a file of progress or of a class, wherever it was dropped.
func (a *App) openCourseFile(content string) error {
	return a.withProgress(func() error {
		if classroom.IsProgress(content) {
			return a.importProgress(content)
		}
		if err := a.joinClass(content); err != nil {
			return err
		}
		return a.openCourse()
	})
}

type handIn struct{}

func (handIn) title() string { return "Hand in your work" }

func (handIn) body(a *App) templ.Component {
	c := &a.course
	fragment, err := c.progress().In(c.lessons()).Link()
	return handInBody(c.home(), c.name, a.linkField("hand-in-link", "Your hand-in link", fragment, err))
}

// linkField shows a link to copy, or why there is none.
func (a *App) linkField(id, label, fragment string, err error) templ.Component {
	if err != nil {
		return problemLine(prose.Capital(err.Error()) + ".")
	}
	return courseLink(id, label, a.address.page+"#"+fragment, a.course.copied == id)
}

type progressDialog struct{}

func (progressDialog) title() string               { return "Your progress" }
func (progressDialog) body(a *App) templ.Component { return progressBody(a.modal.form) }
func (progressDialog) submit(a *App) error         { return a.importProgress(a.modal.form["link"]) }
