package web

import (
	"cmp"

	"github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/web/internal/course"
	"github.com/agentpad/agentpad/web/internal/editor"
	"github.com/agentpad/agentpad/web/internal/evaluate"
	"github.com/agentpad/agentpad/web/internal/models"
	"github.com/agentpad/agentpad/web/internal/play"
	"github.com/agentpad/agentpad/web/internal/playground"
	"github.com/agentpad/agentpad/web/internal/probes"
	"github.com/agentpad/agentpad/web/internal/recent"
	"github.com/agentpad/agentpad/web/internal/share"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// screens is everything in one open page. No screen knows another: each is
// given, as functions, the few things that it may ask of the others.
type screens struct {
	page     *ui.Page
	handlers map[string]ui.Handler
	models   *models.Service

	playground *playground.Screen
	course     *course.Screen
	editor     *editor.Screen
	probes     *probes.Screen
	evaluate   *evaluate.Screen

	exerciseTyping exerciseTyping
	// whole is true once the engine's second part has arrived.
	whole bool
}

func newScreens() *screens {
	s := &screens{page: ui.NewPage(course.PaneID)}
	host := &s.page.Host
	liveModels := models.New(host)
	s.models = liveModels
	current := func() link.Run { return s.runInHand().Copy() }

	s.playground = playground.New(host, liveModels)
	s.course = course.New(host, liveModels, s.playground.Open)
	s.probes = probes.New(host, liveModels, s.playground.Open)
	s.evaluate = evaluate.New(host, liveModels, evaluate.Links{Current: current, OpenRun: s.playground.Receive, OpenAnswer: s.probes.ShowAnswer})
	s.editor = editor.New(host, editor.Links{
		Current:      func() (link.Run, bool) { return current(), host.Screen() == s.playground },
		PlayScenario: s.playground.OpenScenario,
		PlayRun:      s.playground.Open,
		TryProbe:     s.probes.Show,
		TryLesson:    s.course.TryLesson,
		Teach:        s.course.Teach,
		Changed:      s.course.CompareDrafts,
	})
	s.course.WithDrafts = s.editor.WithShelf

	s.exerciseTyping = exerciseTyping{Version: exerciseTypingVersion, Left: map[string]play.Typing{}}
	host.ShowsSecrets = s.playground.ShowsSecrets
	host.Watch(ui.Watcher{Flush: s.saveExerciseTyping})

	s.handlers = ui.ByName(
		recent.Handlers(host, s.playground.Recent(), s.editor.Recent(), s.evaluate.Recent(), s.course.Recent()),
		s.page.Handlers(), s.routeHandlers(), s.headerHandlers(), s.prepareHandlers(),
		liveModels.Handlers(), share.New(host, current, s.playground.Receive, s.playground.Import).Handlers(), play.Handlers(host, s.runOnShow),
		s.playground.Handlers(), s.course.Handlers(), s.editor.Handlers(), s.probes.Handlers(), s.evaluate.Handlers(),
	)
	return s
}

// runOnShow is the run of the playground or of an exercise, or nil on any other screen.
func (s *screens) runOnShow() *play.Model {
	if owner, is := s.page.Screen().(play.Owner); is {
		return owner.Run()
	}
	return nil
}

// runInHand is the run on show, or else the one that waits in the playground.
func (s *screens) runInHand() *play.Model { return cmp.Or(s.runOnShow(), s.playground.Run()) }
