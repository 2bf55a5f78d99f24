package course

import (
	"path"
	"slices"
	"strings"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/internal/course/classroom"
	"github.com/agentpad/agentpad/internal/course/lesson"
	"github.com/agentpad/agentpad/internal/data/yamldoc"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// teachState is the teacher's page.
type teachState struct {
	class classroom.Class
	// written has the teacher's own lessons, which stay on offer after they have left the class.
	written classroom.Class
	// undo takes back the change that the notice is about.
	undo func()
	form ui.Form
	own  ownFiles
	// taught has the classes that have been given out, or put aside for another.
	taught classList
	gradesState
	// added is the ID of the teacher's own lesson that has just joined the class, at its end.
	added string
	// changed is true, by ID, for a lesson that is different in the editor.
	changed map[string]bool
	// unopened has what is stored and does not load, by the key of its copy.
	unopened map[string]unopenedClass
}

const classLinkID = "class-link"

func (c *Screen) teachHandlers() []ui.Handler {
	t := &c.teach
	handlers := []ui.Handler{
		{Name: "teach-field", Handle: c.setTeachField},
		{Name: "teach-lesson", Handle: c.arrangeLessons},
		{Name: "teach-part", Handle: c.choosePart},
		{Name: "teach-undo", Handle: ui.Simple(t.undoLast)},
		{Name: "teach-forget", Handle: c.forgetLesson},
		{Name: "teach-unopened", Handle: c.useUnopened},
		{Name: "teach-update", Handle: c.updateLesson},
		{Name: "teach-open", Handle: func(ui.Msg) error { return c.teachClass(t.form["class"]) }},
		{Name: "teach-save", Handle: ui.Simple(func() {
			c.listTaught()
			c.host.Download("class.json", t.class.File())
		})},
		// The link has got the focus, and so may be copied by hand, or is being tried.
		{Name: "teach-given", Automatic: true, Handle: ui.Simple(c.listTaught)},
		{Name: "teach-new", Handle: ui.Simple(c.startClass)},
		{Name: "teach-switch", Handle: c.switchTaught},
		{Name: "teach-unlist", Handle: c.unlistTaught},
		{Name: "teach-file", Handle: c.takeTeachersFile},
		{Name: "teach-paste", Handle: c.takePasted},
		{Name: "teach-tick", Automatic: true, Handle: ui.Simple(c.gradeSome)},
		{Name: "teach-csv", Handle: ui.Simple(func() { c.host.Download("grades.csv", string(t.book.Report().CSV())) })},
		{Name: "teach-clear", Handle: c.clearHandIns},
		{Name: "teach-cleared", Handle: c.useCleared},
		{Name: "teach-include", Handle: c.includeClass},
	}
	// Every one of them needs the stored class.
	for i, h := range handlers {
		handlers[i].Handle = func(msg ui.Msg) error { return c.withProgress(func() error { return h.Handle(msg) }) }
	}
	return handlers
}

func (c *Screen) setTeachField(msg ui.Msg) error {
	t := &c.teach
	if t.form[msg.Arg] = msg.Value; msg.Arg == "title" {
		t.class.Title, c.copied = prose.Clip(msg.Value, limits.NameLength), ""
		c.store(teachKey, t.class.File())
		t.book.SetClass(t.class)
		c.regrade()
	} else if msg.Arg == "pasted" {
		c.setPasted(msg.Value)
	}
	return nil
}

// arrangeLessons takes "add", "remove", "up", "down", "first" or "only" in Arg, with a lesson's ID in Value; or "none".
func (c *Screen) arrangeLessons(msg ui.Msg) error {
	t := &c.teach
	class, at := t.class, t.class.Index(msg.Value)
	class.Lessons = slices.Clone(class.Lessons)
	switch to := at + ui.Number(ui.Either(msg.Arg == "up", "-1", "1")); {
	case msg.Arg == "none":
		class.Lessons = nil
	case msg.Arg == "add":
		if spare := t.spare(); spare.Index(msg.Value) >= 0 {
			class = class.With(spare.Lessons[spare.Index(msg.Value)])
		}
	case at < 0:
	case msg.Arg == "remove":
		class.Lessons = slices.Delete(class.Lessons, at, at+1)
	case msg.Arg == "first":
		class.Lessons = slices.Insert(slices.Delete(class.Lessons, at, at+1), 0, t.class.Lessons[at])
	case msg.Arg == "only":
		class.Lessons = class.Lessons[at : at+1]
	case to >= 0 && to < len(class.Lessons):
		class.Lessons[at], class.Lessons[to] = class.Lessons[to], class.Lessons[at]
	}
	if removed := len(t.class.Lessons) - len(class.Lessons); removed > 1 {
		c.replaceTaught(class, "Removed "+prose.Count(removed, "lesson")+".")
	} else {
		c.setTaught(class)
	}
	c.host.Focus(ui.FieldID(buttonAfter[msg.Arg], msg.Value))
	return nil
}

// choosePart takes the title of a part of the course in Arg. It adds its lessons if Value is "true", and otherwise removes them.
func (c *Screen) choosePart(msg ui.Msg) error {
	class := c.teach.class
	if msg.Value != "true" {
		class.Lessons = slices.DeleteFunc(slices.Clone(class.Lessons), func(e lesson.Entry) bool { return !e.Own() && e.Part.Title == msg.Arg })
	}
	for _, e := range lesson.List() {
		if msg.Value == "true" && e.Part.Title == msg.Arg {
			class = class.With(e)
		}
	}
	c.setTaught(class)
	return nil
}

// buttonAfter is the button of a lesson that takes the focus once it has been moved.
var buttonAfter = map[string]string{"add": "remove", "remove": "add", "up": "up", "down": "down", "first": "up", "only": "up"}

// spare is the lessons that could be added.
func (t *teachState) spare() classroom.Class {
	all := slices.Concat(t.written.Lessons, lesson.List())
	return classroom.Class{Lessons: slices.DeleteFunc(all, func(e lesson.Entry) bool { return t.class.Index(e.ID) >= 0 })}
}

func (c *Screen) teachClass(linkOrFile string) error {
	class, err := classroom.ReadClass(linkOrFile)
	if err == nil {
		c.openTaught(class)
		c.teach.form["class"] = ""
	}
	return err
}

// Teach adds a teacher's own lesson to their class, and shows the class.
func (c *Screen) Teach(file *lesson.File) error {
	return c.withProgress(func() error {
		err := c.teachLesson(file)
		if err == nil {
			c.show(teachersView, teachersView)
		}
		return err
	})
}

// teachLesson adds a teacher's own lesson, if its answers hold.
func (c *Screen) teachLesson(f *lesson.File) error {
	if err := f.Verify(); err != nil {
		return err
	}
	t, e := &c.teach, f.Entry()
	isNew := t.class.Index(e.ID) < 0
	if c.setTaught(t.class.With(e)); isNew {
		t.added = e.ID
	}
	c.host.Notify(prose.Quote(prose.Clip(f.Title, 60)) + " is in the class" + ui.Either(isNew, "", ", as it is now") + ". The class link has changed.")
	return nil
}

// takeTeachersFile takes a lesson, its scenario, a class, or hand-ins.
func (c *Screen) takeTeachersFile(msg ui.Msg) (err error) {
	content, unreadable := yamldoc.Text(msg.Bytes)
	switch extension := strings.ToLower(path.Ext(msg.Arg)); {
	case classroom.IsClass(content):
		err = c.teachClass(content)
	case extension == ".yaml", extension == ".yml", !classroom.IsProgress(content) && (lesson.Is(content) || extension == ".json" && yamldoc.HasKey(content, "today")):
		return c.WithDrafts(func(drafts lesson.Shelf) error {
			if err = unreadable; err == nil {
				err = c.takeOwnFile(msg.Arg, content, drafts)
			}
			if err != nil {
				return ui.CannotOpen(msg.Arg, err)
			}
			return nil
		})
	default:
		c.takeHandIns(msg.Arg, msg.Bytes)
	}
	if err != nil {
		return ui.CannotOpen(msg.Arg, err)
	}
	return nil
}

type teachView struct {
	teachState
	classroom.Report
	link     templ.Component
	fragment string
	// aboutModel is about the code for a class's model, where the server shares one.
	aboutModel string
	waiting    int
	unsaved    bool
	risk, page string
	// earlier are the other classes of the list, and others those that hand-ins are for.
	earlier []classRow
	others  []otherClass
	cleared int
}

// question is the one whose written answers are on show, if any has some, with the field that chooses it.
func (v teachView) question() (shown classroom.Question, field ui.Field) {
	field = ui.Field{Name: "question", Label: "Question"}
	for i, q := range v.Answered() {
		key := q.Lesson + " " + ui.Text(q.Exercise)
		field.Choices = append(field.Choices, ui.Choice{Value: key, Label: q.Title + ", exercise " + ui.Text(q.Exercise) + " (" + prose.Count(len(q.Answers), "answer") + ")"})
		if i == 0 || key == v.form[field.Name] {
			shown = q
		}
	}
	return shown, field
}

func (c *Screen) teachView() teachView {
	c.teach.readStored()
	t := c.teach
	fragment, err := t.class.Link()
	aboutModel := ""
	if err == nil {
		fragment, aboutModel = c.env.Models.ClassLink(fragment)
	}
	return teachView{
		t, t.book.Report(), c.linkField(classLinkID, "Class link", fragment, err), fragment, aboutModel, t.book.Waiting(), c.unsaved, c.host.StorageRisk(), c.host.BaseAddress(),
		t.taught.besides(t.class), t.otherClasses(), len(t.handInsWhere(isCleared)),
	}
}
