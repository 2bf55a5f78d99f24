package session

import "github.com/agentpad/agentpad/agentcore"

// Live asks a slow driver for a decision, and waits for it.
type Live func(agentcore.State) (agentcore.Decision, error)

// live is the driver that stands in for the planner, with its latest answer.
type live struct {
	ask Live
	// decided is the moment that the answer leads to from asked. Looking ahead must not ask twice.
	asked, decided *agentcore.Node
	failure        error
}

// DriveWith has every new cycle decided by a slow driver, in place of the planner.
func (s *Session) DriveWith(ask Live) { s.live = &live{ask: ask} }

// Failure is why the slow driver gave no decision, if it did not. The run is as it was before.
func (s *Session) Failure() error {
	if s.live == nil {
		return nil
	}
	return s.live.failure
}

// liveDecision is the moment after the slow driver's next decision, or nil.
func (s *Session) liveDecision() *agentcore.Node {
	l, from := s.live, s.Tip()
	if from.State.Open != nil && from.State.NextPhase() != agentcore.Decides {
		from, _ = s.Until(from, agentcore.Writes)
	}
	turn, err := s.turnFrom(from)
	if err != nil || l.failure != nil {
		return nil
	}
	// The same turn is reached from any moment since the last decision or edit.
	since := turn
	for since.Parent != nil && since.Event.Kind != agentcore.Decides && !ByPerson(since.Event) {
		since = since.Parent
	}
	if l.asked != since {
		d, err := l.ask(turn.State)
		if l.failure = err; err != nil {
			return nil
		}
		l.asked, l.decided = since, must(turn.Append(turn.State.Decided(d)))
	}
	return l.decided
}

// upNext is the event that follows the tip, or false if none can.
func (s *Session) upNext() (agentcore.Event, bool) {
	state := s.State()
	if phase := state.NextPhase(); s.live == nil || phase == agentcore.Acts || phase == agentcore.Writes {
		if s.Halted(state) {
			return agentcore.Event{}, false
		}
		return s.next(state)
	}
	if _, speaks := s.UserSays(state); speaks || state.NextPhase() == agentcore.Sees {
		return s.next(state)
	}
	if decided := s.liveDecision(); decided != nil {
		return decided.Event, true
	}
	return agentcore.Event{}, false
}
