package session

import "github.com/agentpad/agentpad/agentcore"

// forecast is where the planner would go from a tip, as far as that has been worked out.
// The planner and the tools are pure, so a Step takes these very moments, and with them all that is remembered about them.
type forecast struct{ from, to *agentcore.Node }

// Forecast is [Session.Upcoming] with the planner in place of a slow driver, so it never waits.
func (s *Session) Forecast() *agentcore.Node {
	if next := s.decidedAhead(); next != nil {
		return next
	}
	return s.forecastUntil(s.Tip(), agentcore.Decides)
}

// forecastUntil is the first moment of a kind after the tip, or after a moment of the forecast. It is nil if the run stops first.
func (s *Session) forecastUntil(after *agentcore.Node, kind agentcore.EventKind) *agentcore.Node {
	f := &s.forecast
	if f.from != s.Tip() {
		*f = forecast{s.Tip(), s.Tip()}
	}
	for depth := after.Depth + 1; depth <= f.to.Depth; depth++ {
		if next := f.to.Ancestor(depth); next.Event.Kind == kind {
			return next
		}
	}
	var reached bool
	if f.to, reached = s.Until(f.to, kind); !reached {
		return nil
	}
	return f.to
}

// Prepare works out the next Step and the decision after it. It reports whether that Step is now known, and so costs nothing.
func (s *Session) Prepare() bool {
	if s.driverIsSlow() || s.Tip().State.Open != nil {
		return false
	}
	if s.InPast() {
		return s.decidedAhead() != nil
	}
	decided := s.Forecast()
	if decided == nil {
		return false
	}
	end := s.forecastUntil(decided, agentcore.Writes)
	if end != nil {
		s.forecastUntil(end, agentcore.Decides)
	}
	return end != nil
}

// Provisionally lets look step the session, and then puts it back as it was.
func (s *Session) Provisionally(look func()) {
	defer func(before Session) { *s = before }(*s)
	look()
}

// nextMoment is the one that follows the tip, or nil if none can.
func (s *Session) nextMoment() *agentcore.Node {
	if f := &s.forecast; f.from == s.At() && f.to != f.from && !s.driverIsSlow() && !s.Halted(s.State()) {
		f.from = f.to.Ancestor(f.from.Depth + 1)
		return f.from
	}
	if event, goesOn := s.upNext(); goesOn {
		return must(s.At().Append(event))
	}
	return nil
}
