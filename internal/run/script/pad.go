package script

import (
	"errors"
	"fmt"
	"slices"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/text/prose"
)

type pad = agentcore.Pad

var padCommands = []command{
	{"note KEY = VALUE", "set a note", setNote},
	{"note add TEXT", "add a line of free text to the notes", padText(func(p pad, text string) (pad, error) {
		p.Notes = append(slices.Clip(p.Notes), text)
		return p, nil
	})},
	{"note remove KEY", "remove a note", padText(removeNote)},
	{"goal add TEXT", "add a goal at the end", padText(func(p pad, text string) (pad, error) {
		p.Goals = append(slices.Clip(p.Goals), text)
		return p, nil
	})},
	{"goal edit N TEXT", "reword goal N", withNumber(func(n int) parser {
		return padText(func(p pad, text string) (pad, error) { return replaceGoal(p, n, text) })
	})},
	{"goal remove N", "remove goal N", withNumber(func(n int) parser {
		return bare(editPad(func(p pad) (pad, error) { return replaceGoal(p, n) }))
	})},
	{"goal move N M", "move goal N to place M", withNumber(func(from int) parser {
		return withNumber(func(to int) parser {
			return bare(editPad(func(p pad) (pad, error) { return moveGoal(p, from, to) }))
		})
	})},
	{"current TEXT", "set the current step", padText(func(p pad, text string) (pad, error) {
		p.CurrentStep = text
		return p, nil
	})},
	{"progress TEXT", "set the progress", padText(func(p pad, text string) (pad, error) {
		p.Progress = text
		return p, nil
	})},
}

func editPad(change func(pad) (pad, error)) action {
	return func(s *session.Session) error {
		edited, err := change(s.State().Pad)
		if err != nil {
			return err
		}
		return s.SetPad(edited)
	}
}

func padText(change func(p pad, text string) (pad, error)) parser {
	return withText(func(s *session.Session, text string) error {
		return editPad(func(p pad) (pad, error) { return change(p, text) })(s)
	})
}

func setNote(rest string) (action, error) {
	key, value, ok := agentcore.Fact(rest)
	if !ok {
		return nil, errors.New("expected a one-word key, = and a value")
	}
	return editPad(func(p pad) (pad, error) { return p.WithNote(key, value), nil }), nil
}

func removeNote(p pad, key string) (pad, error) {
	if _, present := p.Note(key); present {
		return p.WithoutNote(key), nil
	}
	var keys []string
	for _, note := range p.Notes {
		if key, _, ok := agentcore.Fact(note); ok {
			keys = append(keys, key)
		}
	}
	return p, fmt.Errorf("the pad has no note %q; %s", key, prose.Suggest(key, keys))
}

func hasGoal(p pad, n int) error {
	if n > len(p.Goals) {
		return fmt.Errorf("there is no goal %d: the pad has %s", n, prose.Count(len(p.Goals), "goal"))
	}
	return nil
}

func replaceGoal(p pad, n int, with ...string) (pad, error) {
	if err := hasGoal(p, n); err != nil {
		return p, err
	}
	return p.ReplaceGoal(n-1, with...), nil
}

func moveGoal(p pad, from, to int) (pad, error) {
	if err := hasGoal(p, max(from, to)); err != nil {
		return p, err
	}
	p.Goals = session.Moved(p.Goals, from-1, to-1)
	return p, nil
}
