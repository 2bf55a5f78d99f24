package web

import (
	"errors"
	"net/url"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/course/classroom"
	"github.com/agentpad/agentpad/internal/data/yamldoc"
	"github.com/agentpad/agentpad/internal/eval/probe"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/scenario/imported"
	"github.com/agentpad/agentpad/web/internal/builtins"
	"github.com/agentpad/agentpad/web/internal/course"
	"github.com/agentpad/agentpad/web/internal/playground"
	"github.com/agentpad/agentpad/web/internal/share"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// address is the fragment in the address bar, without its "#".
type address struct {
	fragment string
	params   url.Values
}

// name is a parameter that names something. It may have taken the end of a sentence with it.
func (a address) name(key string) string {
	return strings.TrimRightFunc(a.params.Get(key), func(r rune) bool {
		return r != '_' && r != '-' && !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
}

type route struct {
	matches bool
	open    func() error
}

// routes says what an address opens. The first that matches is taken. Addresses are shared, so each is kept for good.
func (s *screens) routes(a address) []route {
	// If one of the playground's addresses fails, the run that it has stays.
	orStay := func(err error) error {
		if err != nil {
			s.playground.Stay(true)
		}
		return err
	}
	has := a.params.Has
	return []route{
		{link.Is(a.fragment), func() error { return orStay(busy.Try(func() error { return s.openLink(a.fragment) })) }},
		{course.HasAddress(a.fragment, a.params), func() error { return s.course.Follow(a.fragment, a.params, a.name("lesson")) }},
		{has("s"), func() error { return orStay(s.playground.FollowShort(a.name("s"))) }},
		{has("scenario"), func() error { return orStay(s.playground.FollowBuiltin(a.name("scenario"))) }},
		{has("tour"), func() error { return orStay(s.playground.OpenTour(a.name("tour"))) }},
		{has("recorded"), func() error { return orStay(s.playground.OpenRecording(a.name("recorded"))) }},
		{has(playground.Unshared), func() error { return orStay(s.playground.FollowUnshared(a.fragment)) }},
		{has("edit"), func() error { return s.editor.Open(a.name("edit")) }},
		{has("evaluate"), s.evaluate.Open},
		{has("probe") || has("probes"), func() error { return s.openProbeOrList(a.name("probe")) }},
		{true, func() error {
			s.playground.Stay(false)
			return nil
		}},
	}
}

func (s *screens) routeHandlers() []ui.Handler {
	return []ui.Handler{
		{Name: "start", Handle: s.start},
		{Name: "address", Handle: func(msg ui.Msg) error { return s.follow(msg.Arg) }},
		// Arg is the name of a file that was picked or dropped.
		{Name: "open-file", Handle: func(msg ui.Msg) error {
			if err := s.openFile(msg.Arg, msg.Bytes); err != nil {
				return ui.CannotOpen(msg.Arg, err)
			}
			return nil
		}},
	}
}

// start has the address's fragment in Arg, and the stored preferences in Value.
func (s *screens) start(msg ui.Msg) error {
	s.page.LoadPrefs(msg.Value)
	// The playground has a run from the first, whichever screen the address names.
	if err := s.page.Follow(func() error { return s.playground.OpenBuiltin(builtins.First()) }); err != nil {
		return err
	}
	err := s.follow(msg.Arg)
	// Storage answers in order, so by then the address has opened its screen.
	s.page.ReadStored(ui.TabPrefix, func(tab ui.Stored) error {
		s.loadExerciseTyping(tab)
		s.probes.Restore(tab)
		s.page.MentionLostDialog(tab)
		return s.page.Follow(func() error { return s.playground.Restore(tab) })
	})
	return err
}

// follow opens what the address bar names.
func (s *screens) follow(fragment string) error {
	a := address{fragment: s.models.TakeClassCode(strings.TrimPrefix(fragment, "#"))}
	a.params, _ = url.ParseQuery(a.fragment) // what cannot be read names nothing
	s.page.AddressChanged(a.fragment)
	s.playground.Embed(share.EmbeddingOf(a.params))
	s.playground.StartAt(a.name("stop"))
	routes := s.routes(a)
	return s.page.Follow(routes[slices.IndexFunc(routes, func(r route) bool { return r.matches })].open)
}

func (s *screens) openLink(fragment string) error {
	if s.playground.Return(fragment) {
		return nil
	}
	run, err := link.Decode(fragment)
	if err != nil {
		return err
	}
	// An evaluation's report links to a probe with the answer that it got.
	if p, err := probe.Builtin(run.View["probe"]); err == nil && session.Latest(run.At()) != nil {
		s.probes.ShowAnswer(p, session.Latest(run.At()).Decision, nil)
	} else {
		s.playground.Receive(run)
	}
	return nil
}

func (s *screens) openProbeOrList(name string) error {
	if err := s.probes.Open(name); err != nil {
		return errors.Join(err, s.probes.Open(""))
	}
	return nil
}

// mostFileBytes is how much of a file the bridge reads.
const mostFileBytes = max(limits.RunBytes, limits.TranscriptBytes)

// openFile sends a file to the screen that it is for.
func (s *screens) openFile(name string, content []byte) error {
	text, _ := yamldoc.Text(content[:min(len(content), limits.HandInBytes+1)]) // what is not text is not the course's
	switch extension, isRun := strings.ToLower(path.Ext(name)), link.IsSaved(content); {
	case imported.IsTranscript(content):
		return s.playground.Import(name, content)
	case !isRun && (classroom.IsProgress(text) || classroom.IsClass(text)):
		return s.course.OpenFile(text)
	case extension == ".jsonl", extension == ".traj": // a broken one, which the import will explain
		return s.playground.Import(name, content)
	case extension == ".yaml", extension == ".yml", extension == ".json" && !isRun:
		return s.editor.OpenFile(name, content)
	}
	run, err := link.Read(content)
	if err == nil {
		s.playground.Receive(run)
	}
	return err
}
