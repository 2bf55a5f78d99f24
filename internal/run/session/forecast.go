package session

import (
	"slices"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/code"
)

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

// Prepare works out the next Step and the decision after it, so that the Step is quick. It returns where
// the Step will end, or nil if it has not gone so far.
func (s *Session) Prepare() *agentcore.Node {
	if s.InPast() || s.driverIsSlow() || s.State().Open != nil {
		return nil
	}
	decided := s.Forecast()
	if decided == nil {
		return nil
	}
	// Code may run for seconds, which should not happen unasked. So it must have shown that it works.
	if code.InUse() && slices.ContainsFunc(decided.Event.Decision.Calls, s.unproven) {
		return nil
	}
	end := s.forecastUntil(decided, agentcore.Writes)
	if end != nil {
		s.forecastUntil(end, agentcore.Decides)
	}
	return end
}

func (s *Session) unproven(call agentcore.Call) bool {
	for latest := range s.State().Trajectory.Exchanges(call.Tool) {
		return latest.Error != nil
	}
	return true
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
