package probe

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/run/script"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/scenario/valid"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/scenarios"
)

// moment is a probe's context as it is written: a scenario, and the events or
// script that lead to the frozen moment. The events come before the script.
type moment struct {
	Scenario string `yaml:"scenario,short"`
	Inline   string `yaml:"inline"`
	Events   string `yaml:"events"`
	Script   string `yaml:"script"`
}

func (l loader) freeze(m moment, version int) {
	failed := func(key string, err error) bool {
		if err != nil {
			l.Fail(at("context", key), "%v", err)
		}
		return err != nil
	}
	var err error
	switch l.Source = m.Inline; {
	case (m.Scenario == "") == (m.Inline == ""):
		err = errors.New("a context needs either scenario, a built-in's name, or inline, a scenario's text")
	case m.Inline != "":
		l.Scenario, err = scenarios.Load("inline", []byte(m.Inline))
	case version == 1:
		var text []byte
		if text, err = link.Version1Source(m.Scenario); err == nil {
			l.Source = string(text)
			l.Scenario, err = scenarios.Load(m.Scenario+".yaml", text)
		}
	default:
		l.Scenario, err = scenarios.Builtin(m.Scenario)
	}
	if failed("scenario", err) {
		return
	}
	s := session.New(l.Scenario)
	events, err := readEvents(m.Events)
	if failed("events", err) || failed("events", replay(s, events)) || failed("script", script.Play(s, "script", m.Script)) {
		return
	}
	if turn, err := s.Turn(); !failed("script", err) && !failed("script", afterHistory(s.Scenario, s.At())) {
		l.events, l.turn = eventsTo(s.Scenario, s.At()), turn.State
	}
}

// afterHistory refuses a moment that does not follow from the scenario's start.
func afterHistory(scenario *scenarios.Scenario, at *agentcore.Node) error {
	if opening := scenario.Opening(); value.JSON(at.Ancestor(opening.Depth).Events()) != value.JSON(opening.Events()) {
		return errors.New("a probe's moment must come after the scenario's starting history")
	}
	return nil
}

// eventsTo lists what has happened since a session began.
func eventsTo(scenario *scenarios.Scenario, end *agentcore.Node) []agentcore.Event {
	return end.Events()[scenario.Opening().Depth:]
}

func readEvents(text string) (events []agentcore.Event, err error) {
	for line := range strings.Lines(text) {
		var event agentcore.Event
		if err := json.Unmarshal([]byte(line), &event); err != nil {
			return nil, fmt.Errorf("event %d is not the JSON of an event: %w", len(events)+1, err)
		}
		events = append(events, event)
	}
	return events, nil
}

// replay makes events the one branch of a new session.
func replay(s *session.Session, events []agentcore.Event) error {
	if len(events) == 0 {
		return nil
	}
	original, tip := s.Tree().Branch(), s.At()
	for i, event := range events {
		var err error
		if tip, err = tip.Append(event); err == nil {
			err = errors.Join(valid.Pad(tip.State.Pad), valid.Rules(tip.State.Rules))
		}
		if err == nil && tip.State.Size() > limits.RunSize {
			err = fmt.Errorf("the run takes more than %s bytes (the limit RunSize)", prose.Thousands(limits.RunSize))
		}
		if err != nil {
			return fmt.Errorf("event %d: %w", i+1, err)
		}
	}
	return errors.Join(s.Graft(tip, original.Name), s.Delete(original.ID))
}
