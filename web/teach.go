package web

import (
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/a-h/templ"

	"github.com/agentpad/agentpad/internal/course/classroom"
	"github.com/agentpad/agentpad/internal/course/lesson"
	"github.com/agentpad/agentpad/internal/data/yamldoc"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// teachState is the teacher's page. The class is stored; the hand-ins never are.
type teachState struct {
	class classroom.Class
	// removed keeps the teacher's own lessons on offer after they have left the class.
	removed classroom.Class
	book    *classroom.Book
	form    form
	pastes  int
}

// gradingSlice is how long grading may hold up the page.
const gradingSlice = 100 * time.Millisecond

var teachHandlers = map[string]handler{
	"teach-field": teaching(func(a *App, t *teachState, m message) error {
		if t.form[m.Arg] = m.Value; m.Arg == "title" {
			t.class.Title, a.course.copied = prose.Clip(m.Value, limits.NameLength), ""
			a.keepStored(teachKey, t.class.File())
		}
		return nil
	}),
	// Arg is "add", "remove", "up" or "down", and Value a lesson's ID; or Arg is "none".
	"teach-lesson": teaching(arrangeLessons),
	"teach-open": teaching(func(a *App, t *teachState, _ message) error {
		return a.teachClass(t.form["class"])
	}),
	"teach-save": teaching(func(a *App, t *teachState, _ message) error {
		a.download("class.json", t.class.File())
		return nil
	}),
	"teach-draft": withDraft(teaching(func(a *App, _ *teachState, _ message) error {
		err := a.teachLesson(lesson.Load(a.editor.Name+".yaml", []byte(a.editor.Text)))
		if err == nil {
			a.showSheet(teachSheet, teachSheet)
		}
		return err
	})),
	// A file is a lesson, a class, or hand-ins.
	"teach-file": teaching(func(a *App, _ *teachState, m message) (err error) {
		switch content, _ := yamldoc.Text(m.Bytes); {
		case classroom.IsClass(content):
			err = a.teachClass(content)
		case strings.HasSuffix(m.Arg, ".yaml"), strings.HasSuffix(m.Arg, ".yml"), lesson.Is(content) && !classroom.IsProgress(content):
			err = a.teachLesson(lesson.Load(m.Arg, m.Bytes))
		default:
			a.takeHandIns(m.Arg, m.Bytes)
		}
		if err != nil {
			return cannotOpen(m.Arg, err)
		}
		return nil
	}),
	"teach-paste": teaching(func(a *App, t *teachState, _ message) error {
		if strings.TrimSpace(t.form["pasted"]) == "" {
			return errors.New("paste the learners' links first")
		}
		t.pastes++
		a.takeHandIns("paste "+text(t.pastes), []byte(t.form["pasted"]))
		// With a bad one among them the text stays, since the problem names its line.
		if !slices.ContainsFunc(t.book.Report().Problems, func(p classroom.Problem) bool { return strings.HasPrefix(p.Source+",", "paste "+text(t.pastes)+",") }) {
			t.form["pasted"] = ""
		}
		return nil
	}),
	"teach-tick": teaching(func(a *App, t *teachState, _ message) error {
		for began := time.Now(); t.book.Waiting() > 0 && time.Since(began) < gradingSlice; {
			t.book.GradeNext()
		}
		a.gradeSoon()
		return nil
	}),
	"teach-csv": teaching(func(a *App, t *teachState, _ message) error {
		a.download("grades.csv", string(t.book.Report().CSV()))
		return nil
	}),
	"teach-clear": teaching(func(_ *App, t *teachState, _ message) error {
		t.book, t.pastes = classroom.NewBook(t.class), 0
		return nil
	}),
}

func teaching(handle func(*App, *teachState, message) error) handler {
	return func(a *App, m message) error {
		return a.withProgress(func() error { return handle(a, &a.course.teach, m) })
	}
}

func arrangeLessons(a *App, t *teachState, m message) error {
	class, at := t.class, t.class.Index(m.Value)
	class.Lessons = slices.Clone(class.Lessons)
	switch to := at + number(either(m.Arg == "up", "-1", "1")); {
	case m.Arg == "none":
		class.Lessons = nil
	case m.Arg == "add":
		if spare := t.spare(); spare.Index(m.Value) >= 0 {
			class = class.With(spare.Lessons[spare.Index(m.Value)])
		}
	case at < 0:
	case m.Arg == "remove":
		class.Lessons = slices.Delete(class.Lessons, at, at+1)
	case to >= 0 && to < len(class.Lessons):
		class.Lessons[at], class.Lessons[to] = class.Lessons[to], class.Lessons[at]
	}
	a.setTaught(class)
	a.focus(fieldID(either(m.Arg == "up" || m.Arg == "down", m.Arg, either(m.Arg == "add", "remove", "add")), m.Value))
	return nil
}

// spare is the lessons that could be added.
func (t *teachState) spare() classroom.Class {
	all := slices.Concat(t.removed.Lessons, lesson.List())
	return classroom.Class{Lessons: slices.DeleteFunc(all, func(e lesson.Entry) bool { return t.class.Index(e.ID) >= 0 })}
}

func (a *App) setTaught(class classroom.Class) {
	t := &a.course.teach
	for _, e := range t.class.Lessons {
		if e.Own() {
			t.removed = t.removed.With(e)
		}
	}
	t.class, a.course.copied = class, ""
	t.book.SetClass(class)
	a.keepStored(teachKey, class.File())
	a.gradeSoon()
}

func (a *App) teachClass(linkOrFile string) error {
	class, err := classroom.ReadClass(linkOrFile)
	if err == nil {
		a.setTaught(class)
		a.course.teach.form["title"], a.course.teach.form["class"] = class.Title, ""
		a.notice.text = "Opened a class of " + prose.Count(len(class.Lessons), "lesson") + "."
	}
	return err
}

// teachLesson adds a teacher's own lesson, if its answers hold.
func (a *App) teachLesson(f *lesson.File, err error) error {
	if err == nil {
		err = f.Verify()
	}
	if err == nil {
		a.setTaught(a.course.teach.class.With(f.Entry()))
		a.notice.text = prose.Quote(prose.Clip(f.Title, 60)) + " is in the class. The class link has changed."
	}
	return err
}

func (a *App) takeHandIns(source string, content []byte) {
	a.course.teach.book.Add(source, content)
	a.focus("grades")
	a.gradeSoon()
}

func (a *App) gradeSoon() {
	if a.course.teach.book.Waiting() > 0 {
		a.after(0, "teach-tick")
	}
}

type teachView struct {
	teachState
	classroom.Report
	link     templ.Component
	fragment string
	waiting  int
}

func (a *App) teachView() teachView {
	t := a.course.teach
	fragment, err := t.class.Link()
	return teachView{t, t.book.Report(), a.linkField("class-link", "Class link", fragment, err), fragment, t.book.Waiting()}
}
