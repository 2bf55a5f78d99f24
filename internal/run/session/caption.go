package session

import (
	"errors"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/scenario/valid"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/scenarios"
)

// Captions are what a presenter says about cycles; the agent never sees them.
// The key is the moment at which the cycle decided, so branches that share a
// cycle share its caption.
type Captions map[*agentcore.Node]string

// Resume goes on with a run that grew from the scenario's start.
func Resume(scenario *scenarios.Scenario, tree agentcore.Tree, captions Captions) *Session {
	player := Player{scenario}
	return &Session{Player: player, tree: tree, held: sizeAtMost(tree), captions: captions, driver: player.DefaultDriver()}
}

// Captions returns every caption, for reading only.
func (s *Session) Captions() Captions { return s.captions }

// Caption is the caption of a cycle of the current branch, if it has one.
func (s *Session) Caption(cycle int) string {
	return s.captions[Moment(s.Tip(), cycle, agentcore.Decides)]
}

// SetCaption captions a cycle of the current branch. Empty text removes the caption.
func (s *Session) SetCaption(cycle int, text string) error {
	decided := Moment(s.Tip(), cycle, agentcore.Decides)
	if decided == nil {
		return errors.New("a caption needs a cycle that has decided; step first")
	}
	if err := valid.Line(text); err != nil {
		return err
	}
	if s.captions == nil {
		s.captions = Captions{}
	}
	if s.captions[decided] = prose.OneLine(text); s.captions[decided] == "" {
		delete(s.captions, decided)
	}
	return nil
}
