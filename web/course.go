package web

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"

	"github.com/a-h/templ"

	"github.com/agentpad/agentpad/internal/course/classroom"
	"github.com/agentpad/agentpad/internal/course/lesson"
	codec "github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// courseState is the pages round the lessons, and what the learner has done.
type courseState struct {
	// sheet is the fragment of the one on show: the map, the glossary or the teacher's page.
	sheet string
	// class is the one that the learner has joined, if classLink is set.
	class     classroom.Class
	classLink string
	progressState
	teach teachState
	// copied is the id of the field that was last copied.
	copied string
}

const (
	mapSheet      = "course"
	glossarySheet = "glossary"
	teachSheet    = "teach"
)

var sheetTitles = map[string]string{mapSheet: "Learn how an agent reasons", glossarySheet: "Glossary", teachSheet: "For teachers"}

var courseHandlers = map[string]handler{
	"class-leave": func(a *App, _ message) error {
		a.course.class, a.course.classLink = classroom.Class{}, ""
		a.keepStored(classKey, "")
		a.showSheet(mapSheet, mapSheet)
		return nil
	},
	"define": func(a *App, m message) error {
		d, _ := lesson.Define(m.Arg) // only a known term is a button
		return a.show(definition(d), nil)
	},
	// Arg is the id of a field, and Value the link that it holds.
	"course-copy": func(a *App, m message) error {
		a.course.copied = m.Arg
		a.do("copy", "course-copied", m.Value)
		return nil
	},
	"course-copied": func(a *App, m message) error {
		if m.Value == "" {
			return nil
		}
		a.focus(a.course.copied)
		a.course.copied = ""
		return fmt.Errorf("the browser would not copy it; select the link and copy it yourself")
	},
}

// inCourse reports whether a fragment names a part of the course. The bare address is its map.
func inCourse(fragment string, params url.Values) bool {
	return fragment == "" || codec.Class.In(fragment) || codec.HandIn.In(fragment) ||
		slices.ContainsFunc([]string{"lesson", mapSheet, glossarySheet, teachSheet}, params.Has)
}

// followCourse opens what a fragment names. If it cannot, it shows the map.
func (a *App) followCourse(fragment string, params url.Values, name string) (err error) {
	a.address.followed = true
	switch {
	case codec.HandIn.In(fragment):
		a.showSheet(teachSheet, teachSheet)
		a.takeHandIns("the link that you opened", []byte(fragment))
		return nil
	case params.Has(teachSheet), params.Has(glossarySheet):
		sheet := either(params.Has(teachSheet), teachSheet, glossarySheet)
		a.showSheet(sheet, sheet)
		return nil
	case codec.Class.In(fragment):
		if err = a.joinClass(fragment); err != nil {
			a.showSheet(mapSheet, fragment) // it may open after an update
			return err
		}
	}
	if params.Has("lesson") {
		if err = a.openLesson(name, number(params.Get("exercise"))-1); err == nil {
			return nil
		}
	}
	a.showSheet(mapSheet, either(fragment == "", "", a.course.mapFragment()))
	return err
}

func (c *courseState) mapFragment() string { return cmp.Or(c.classLink, mapSheet) }

func (a *App) openCourse() error {
	return a.withProgress(func() error {
		a.showSheet(mapSheet, a.course.mapFragment())
		return nil
	})
}

func (a *App) showSheet(sheet, fragment string) {
	a.course.sheet, a.course.copied = sheet, ""
	a.turnTo(coursePage, fragment, sheetTitles[sheet])
	a.focus("course-title")
	a.do("top", "", "")
}

func (a *App) joinClass(linkOrFile string) error {
	err := a.course.join(linkOrFile)
	if err == nil {
		a.keepStored(classKey, a.course.class.File())
	}
	return err
}

func (c *courseState) join(linkOrFile string) error {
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

// lessons are those of the learner's class, or else the whole course.
func (c *courseState) lessons() classroom.Class {
	if c.classLink != "" {
		return c.class
	}
	return classroom.Course()
}

type homeView struct {
	classroom.Class
	cards []lessonCard
	// next is the first lesson that is not finished, if there is one.
	next                 *lessonCard
	solved, exercises    int
	begun, joined, ready bool
	unsaved              bool
}

type lessonCard struct {
	lesson.Entry
	number   int
	statuses []lesson.Status
}

func lessonAddress(id string) templ.SafeURL { return templ.SafeURL("#lesson=" + url.QueryEscape(id)) }

func (c *courseState) home() homeView {
	v := homeView{Class: c.lessons(), joined: c.classLink != "", ready: c.read, unsaved: c.unsaved}
	for i, entry := range v.Lessons {
		card := lessonCard{Entry: entry, number: i + 1}
		for n := range entry.Exercises {
			result := c.work[entry.ID].At(n).Result
			card.statuses = append(card.statuses, result.Status)
			if v.exercises++; result.Status == lesson.Solved {
				v.solved++
			}
			if v.begun = v.begun || result.Status != lesson.Untried; v.next == nil && !result.Over() {
				v.next = &card
			}
		}
		v.cards = append(v.cards, card)
	}
	return v
}

// statusMarks gives each status its sign and what the sign says.
var statusMarks = map[lesson.Status][2]string{
	lesson.Untried: {"", "not tried"}, lesson.Tried: {"", "not solved yet"}, lesson.Solved: {"✓", "solved"},
	lesson.Missed: {"✗", "predicted wrongly"}, lesson.Shown: {"–", "solution seen"},
}

func (a *App) coursePane() templ.Component {
	switch a.course.sheet {
	case glossarySheet:
		return glossary(lesson.Glossary())
	case teachSheet:
		return teachPage(a.teachView())
	}
	return home(a.course.home())
}

type definition lesson.Definition

func (d definition) title() string             { return prose.Capital(d.Term) }
func (d definition) body(*App) templ.Component { return plain(d.Meaning) }
