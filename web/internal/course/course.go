// Package course is the map of lessons, the glossary and the teacher's page, which
// are views of one [Screen], and the exercise on show, which is a screen of its own.
package course

import (
	"cmp"
	"net/url"
	"slices"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/internal/course/lesson"
	"github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/web/internal/demo"
	"github.com/agentpad/agentpad/web/internal/models"
	"github.com/agentpad/agentpad/web/internal/play"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// Screen is the views round the lessons, and what the learner has done.
type Screen struct {
	host *ui.Host
	env  play.Env
	// openRun shows a run in the playground.
	openRun func(link.Run)
	// WithDrafts gives the lessons in the editor, and the scenarios that they may name.
	WithDrafts func(func(lesson.Shelf) error) error
	// view is the one on show.
	view string
	demo *demo.Demo
	progressState
	teach teachState
	// copied is the id of the field that was last copied.
	copied string
}

// Each view's name is also its address.
const (
	mapView      = "course"
	glossaryView = "glossary"
	teachersView = "teach"
)

var viewTitles = map[string]string{mapView: "Learn how an agent reasons", glossaryView: "Glossary", teachersView: "For teachers"}

// PaneID is that of the screen's one pane, which the document has already filled with the map.
const PaneID = "sheet"

// New takes a way to show an exercise's run in the playground. It reads its storage when it is first opened.
func New(host *ui.Host, service *models.Service, openRun func(link.Run)) *Screen {
	c := &Screen{host: host, env: play.Env{Host: host, Models: service}, openRun: openRun, demo: demo.New(host)}
	host.Watch(ui.Watcher{
		Prefix: coursePrefix, Changed: c.followOtherTab, Overwrote: c.mergeOverwritten,
		Saved: c.saved, Lasting: true,
	})
	host.Restores(
		ui.Restorer{Prefix: answerPrefix, Label: "Put it back in the exercise", Restore: c.restoreAnswer},
		ui.Restorer{Prefix: keptClassPrefix, Label: "Restore this class", Restore: c.restoreClass},
		ui.Restorer{Prefix: keptLessonPrefix, Label: "Add it to your class", Restore: c.restoreLesson},
		ui.Restorer{Prefix: leftPrefix, Label: "Join it again", Restore: func(_, file string) error { return c.OpenFile(file) }},
		ui.Restorer{Prefix: demo.KeptPrefix, Label: "Open it in the playground", Restore: func(fragment, _ string) error {
			run, err := link.Decode(fragment)
			if err == nil {
				openRun(run)
			}
			return err
		}},
	)
	return c
}

// Name is the screen's name in the stylesheet.
func (*Screen) Name() string { return "course" }

// Panes is the one that holds the whole view.
func (c *Screen) Panes() []ui.Pane { return []ui.Pane{{ID: PaneID, Draw: c.draw}} }

// Leave lets any grading go on.
func (*Screen) Leave() {}

// OnShow reports whether any part of the course is, an exercise included.
func (c *Screen) OnShow() bool { return c.host.Screen() == c || c.exercise() != nil }

// Handlers declares the messages of the views and of an exercise.
func (c *Screen) Handlers() []ui.Handler {
	return slices.Concat([]ui.Handler{
		{Name: "class-leave", Handle: ui.Simple(c.leaveClass)},
		{Name: "class-switch", Handle: c.switchClass},
		{Name: "class-forget", Handle: c.forgetClass},
		{Name: "define", Handle: func(msg ui.Msg) error { return c.host.Open(c.define(msg.Arg), nil) }},
		{Name: "course-copy", Handle: c.copyLink},
		{Name: "course-copied", Handle: c.linkCopied},
	}, c.progressHandlers(), c.importHandlers(), c.teachHandlers(), c.exerciseHandlers(), c.instrumentHandlers(), c.demo.Handlers())
}

// HasAddress reports whether a fragment names a part of the course. The bare address is its map.
func HasAddress(fragment string, params url.Values) bool {
	return fragment == "" || link.Class.In(fragment) || link.HandIn.In(fragment) ||
		slices.ContainsFunc([]string{"lesson", mapView, glossaryView, teachersView}, params.Has)
}

// Follow opens what a fragment names. lessonID is its lesson, if it has one. If that fails, it shows the map.
func (c *Screen) Follow(fragment string, params url.Values, lessonID string) error {
	if fragment == "" && c.view == "" {
		// The document is showing the map already, and may be in use. Neither it, the focus nor the scroll may move.
		c.view = mapView
		c.host.Go(c, "", viewTitles[mapView])
		return c.withProgress(func() error { return nil })
	}
	return c.withProgress(func() (err error) {
		switch {
		case link.HandIn.In(fragment):
			c.show(teachersView, teachersView)
			c.takeHandIns("the link that you opened", []byte(fragment))
			return nil
		case params.Has(teachersView), params.Has(glossaryView):
			view := ui.Either(params.Has(teachersView), teachersView, glossaryView)
			c.show(view, view)
			return nil
		case link.Class.In(fragment):
			if params.Has(previewWord) {
				err = c.previewClass(fragment)
			} else {
				err = c.joinClass(fragment)
			}
			if err != nil {
				c.show(mapView, fragment) // it may open after an update
				return err
			}
		}
		if params.Has("lesson") {
			// lessonID has lost any punctuation at its end, which a teacher's own name may have.
			if exact := params.Get("lesson"); c.class.Index(exact) >= 0 {
				lessonID = exact
			}
			if err = c.openLesson(lessonID, ui.Number(params.Get("exercise"))-1); err == nil {
				return nil
			}
		}
		c.show(mapView, ui.Either(fragment == "", "", c.mapFragment()))
		return err
	})
}

func (c *Screen) mapFragment() string { return cmp.Or(c.classFragment(), mapView) }

// Open shows the map.
func (c *Screen) Open() error {
	return c.withProgress(func() error {
		c.show(mapView, c.mapFragment())
		return nil
	})
}

func (c *Screen) show(view, fragment string) {
	c.view, c.copied = view, ""
	c.CompareDrafts()
	c.gradeSoon()
	c.host.Go(c, fragment, viewTitles[view])
	c.host.Focus("course-title")
	c.host.Do("top", "", "")
}

func (c *Screen) draw() templ.Component {
	switch c.view {
	case glossaryView:
		return glossary(c.lessons().Glossary())
	case teachersView:
		return teachPage(c.teachView())
	}
	return home(c.home(), c.demo.View())
}

type definition lesson.Definition

func (d definition) Title() string { return prose.Capital(d.Term) }

func (d definition) Body(ui.Form) templ.Component { return ui.Plain(d.Meaning) }
