package web

import (
	"encoding/json"
	"maps"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/web/internal/play"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// exerciseTyping is what has been typed into the runs of exercises, for when this tab comes back to one. The course stores only finished moves.
type exerciseTyping struct {
	Version int `json:"version"`
	// Address and Typing are of the exercise on show, and Left has those of the others by address.
	Address string                 `json:"address"`
	Typing  play.Typing            `json:"typing"`
	Left    map[string]play.Typing `json:"left,omitempty"`
}

const exerciseTypingVersion, exerciseTypingKey = 1, ui.TabPrefix + "exercise"

// exerciseOnShow is the run of the exercise on show, or nil.
func (s *screens) exerciseOnShow() *play.Model {
	if s.page.Screen() == s.playground {
		return nil
	}
	return s.runOnShow()
}

// followExerciseTyping is called after every message.
func (s *screens) followExerciseTyping() {
	t, run := &s.exerciseTyping, s.exerciseOnShow()
	if address := ui.Either(run == nil, "", s.page.Address()); address != t.Address {
		if t.Address != "" && value.JSON(t.Typing) != value.JSON(play.Typing{}) {
			t.Left[t.Address] = t.Typing
		}
		t.Address, t.Typing = address, play.Typing{}
	}
	if run == nil {
		return
	}
	if left, found := t.Left[t.Address]; found {
		delete(t.Left, t.Address)
		run.Retype(left)
	}
	t.Typing = run.Typing()
}

func (s *screens) saveExerciseTyping() {
	s.page.Save(exerciseTypingKey, value.JSON(s.exerciseTyping))
}

// loadExerciseTyping takes in what this tab had before a reload.
func (s *screens) loadExerciseTyping(tab ui.Stored) {
	var stored exerciseTyping
	_ = json.Unmarshal([]byte(tab[exerciseTypingKey]), &stored) // what cannot be read has no version
	if stored.Version != exerciseTypingVersion {
		return
	}
	if maps.Copy(s.exerciseTyping.Left, stored.Left); stored.Address != "" {
		s.exerciseTyping.Left[stored.Address] = stored.Typing
	}
}
