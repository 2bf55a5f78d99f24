package lesson

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/yamldoc"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/run/recordings"
	"github.com/agentpad/agentpad/internal/run/script"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/text/filename"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/scenarios"
)

// Setup is an exercise's scenario and the moment at which the learner takes over.
type Setup struct {
	*Exercise
	Scenario *scenarios.Scenario
	// Source is the scenario's text.
	Source string
	// Floor is the first moment. Nothing before it can be changed.
	Floor *agentcore.Node

	tree agentcore.Tree
	// ahead is the rest of a recording.
	ahead []agentcore.Event
}

var errLargeStart = fmt.Errorf("an exercise's start can take at most %s bytes (the limit LessonSize)", prose.Thousands(limits.LessonSize))

// Setup loads the scenario and plays the start, once.
func (e *Exercise) Setup() (*Setup, error) {
	if e.setup != nil {
		return e.setup, nil
	}
	run, err := e.begin()
	if err != nil {
		return nil, err
	}
	s := run.Session
	if err := script.Play(s, "start", e.Start); err != nil {
		return nil, err
	}
	if e.Kind == Find || e.Kind == Checks || e.Kind == Explain && e.Start == "" && e.Recording == "" {
		finish(s)
	}
	if session.Begun(s.At()) > limits.LessonCycles {
		return nil, fmt.Errorf("a lesson's run can have at most %d cycles", limits.LessonCycles)
	}
	if s.State().Size() > limits.LessonSize {
		return nil, errLargeStart
	}
	// Other branches, and whatever lies ahead, would give the answer away.
	setup := &Setup{Exercise: e, Scenario: s.Scenario, Source: run.Text, tree: session.Line(s.At())}
	if e.Recording != "" {
		setup.ahead = s.Tip().Events()[s.At().Depth:]
	}
	setup.Floor, e.setup = setup.tree.At(), setup
	return setup, nil
}

// begin gives the exercise's scenario at its start, or its recording at its end.
func (e *Exercise) begin() (link.Run, error) {
	if e.Recording == "" {
		return e.load()
	}
	recorded, err := recordings.Open(e.Recording)
	if err != nil || e.Scenario+e.Inline == "" {
		return recorded, err
	}
	// A recording keeps the checks of the day it was made. Its events are facts, so they fit a newer text too.
	run, err := e.load()
	if err != nil {
		return run, err
	}
	tree := run.Tree()
	for _, event := range recorded.Tip().Events()[recorded.Opening().Depth:] {
		if tree, err = tree.Append(event); err != nil {
			return run, fmt.Errorf("the recording does not fit this scenario: %w", err)
		}
	}
	run.Session = session.Resume(run.Scenario, tree, nil)
	return run, nil
}

// load starts the exercise's scenario.
func (e *Exercise) load() (link.Run, error) {
	source, name := e.Inline, e.name
	if own, brought := e.own[e.Scenario]; brought {
		return e.loadOwn(own)
	}
	if e.Scenario != "" {
		sourceOf := scenarios.Source
		if e.version == 1 {
			sourceOf = link.Version1Source
		}
		base, err := sourceOf(e.Scenario)
		if err != nil {
			return link.Run{}, err
		}
		if source = withTopKeys(string(base), e.Inline); e.Inline == "" {
			name = e.Scenario
		}
	}
	scenario, err := scenarios.Load("inline", []byte(source))
	if err != nil {
		return link.Run{}, err
	}
	scenario.Name = name
	return link.Run{Session: session.New(scenario), Text: source}, nil
}

// loadOwn starts a scenario of the author's own. It must load by itself, so that a mistake in it is placed in its own text.
func (e *Exercise) loadOwn(source string) (link.Run, error) {
	name := filename.Stem(e.Scenario)
	scenario, err := link.LoadScenario(name, source)
	if err != nil {
		return link.Run{}, fmt.Errorf("its scenario does not load: %w", err)
	}
	if e.Inline != "" {
		source = withTopKeys(keyPerLine(source), e.Inline)
		if scenario, err = scenarios.Load("inline", []byte(source)); err != nil {
			return link.Run{}, err
		}
		scenario.Name = name
	}
	return link.Run{Session: session.New(scenario), Text: source}, nil
}

var topKey = regexp.MustCompile(`^(\w[\w -]*):`)

// withTopKeys puts changes first, so that an error's line is theirs, and then the
// top-level keys of base that they leave alone.
func withTopKeys(base, changes string) string {
	if changes == "" {
		return base
	}
	changed := map[string]bool{}
	for line := range strings.Lines(changes) {
		if key := topKey.FindStringSubmatch(line); key != nil {
			changed[yamldoc.Fold(key[1])] = true
		}
	}
	var text strings.Builder
	text.WriteString(strings.TrimRight(changes, "\n") + "\n")
	// A built-in's own suggestions and solution may not fit the changed scenario.
	changed["try"], changed["solution"] = true, true
	replaced := false
	for line := range strings.Lines(base) {
		if key := topKey.FindStringSubmatch(line); key != nil {
			replaced = changed[yamldoc.Fold(key[1])]
		}
		if !replaced {
			text.WriteString(line)
		}
	}
	return text.String()
}

// finish runs to the end, or one cycle past the most that a lesson may have.
func finish(s *session.Session) {
	for session.Begun(s.At()) <= limits.LessonCycles && s.Step() {
		continue
	}
}

// Open starts the exercise in a new session, which refuses what the learner may not do.
func (setup *Setup) Open() *session.Session { return setup.resume(setup.tree) }

// OpenAt is [Setup.Open] with a run that has been played from the start already.
func (setup *Setup) OpenAt(end *agentcore.Node) *session.Session {
	return setup.resume(setup.tree.Graft(end))
}

func (setup *Setup) resume(tree agentcore.Tree) *session.Session {
	s := session.Resume(setup.Scenario, tree, nil)
	s.Restrict(func(at *agentcore.Node) error {
		_, err := setup.Moves(at)
		return err
	})
	return s
}

// Reveal opens a prediction with the next cycle run.
func (setup *Setup) Reveal() *session.Session {
	tree := setup.tree
	for _, event := range setup.ahead {
		tree, _ = tree.Append(event) // it has followed these very events before
	}
	s := setup.resume(tree.Seek(setup.Floor.Depth))
	s.Step()
	return s
}

// Next is the decision that a prediction is about, or nil if the run has stopped.
func (setup *Setup) Next() *agentcore.Decision {
	for _, event := range setup.Reveal().At().Events()[setup.Floor.Depth:] {
		if event.Decision != nil {
			return event.Decision
		}
	}
	return nil
}

// Play opens the exercise, plays a script on it and, in a repair, runs on to the end.
func (setup *Setup) Play(name, text string) (*session.Session, error) {
	s := setup.Open()
	if err := script.Play(s, name, text); err != nil {
		return nil, err
	}
	if setup.Kind == Repair {
		finish(s)
	}
	return s, nil
}
