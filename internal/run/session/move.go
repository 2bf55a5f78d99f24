package session

import (
	"slices"

	"github.com/agentpad/agentpad/agentcore"
)

// ByPerson reports an event that a person put between phases.
func ByPerson(e agentcore.Event) bool {
	return e.Kind == agentcore.Edits || e.Kind == agentcore.Hears && e.Message.Scripted == 0 ||
		e.Kind == agentcore.Approves && e.Approval.Scripted == 0
}

func scripted(e agentcore.Event) bool {
	return e.Kind == agentcore.Hears && e.Message.Scripted > 0 || e.Kind == agentcore.Approves && e.Approval.Scripted > 0
}

// Interlude reports something that the harness does between cycles. Each is a step of its own.
func Interlude(e agentcore.Event) bool {
	return e.Kind == agentcore.Compacts || e.Kind == agentcore.Delegates || e.Kind == agentcore.Returns || e.Kind == agentcore.Begins
}

// LastStep is the latest phase or interlude up to a moment, or else the start.
func LastStep(at *agentcore.Node) *agentcore.Node {
	for at.Parent != nil && (ByPerson(at.Event) || scripted(at.Event)) {
		at = at.Parent
	}
	return at
}

func (s *Session) ahead() *agentcore.Node { return s.Tip().Ancestor(s.At().Depth + 1) }

// Phase moves on by one phase, and reports whether it could. In the past it
// follows the branch as recorded.
func (s *Session) Phase() bool {
	for {
		if s.InPast() {
			s.tree = s.tree.Seek(s.At().Depth + 1)
		} else if next := s.nextMoment(); next == nil || !s.grow(next) {
			return false
		}
		if event := s.At().Event; !ByPerson(event) && !scripted(event) || event.Kind == agentcore.Approves && len(s.State().Held()) > 0 {
			break
		}
	}
	// Show the pad that the next phase will really get. A ruling is left ahead, so that another can be given.
	for s.InPast() && ByPerson(s.ahead().Event) && s.ahead().Event.Kind != agentcore.Approves {
		s.tree = s.tree.Seek(s.At().Depth + 1)
	}
	return true
}

// Step finishes the cycle under way, or else runs the next one, or the next interlude. It stops at a call that is held.
func (s *Session) Step() bool {
	moved := s.Phase()
	for s.State().Open != nil && len(s.State().Held()) == 0 && s.Phase() {
		continue
	}
	return moved
}

// CanStep reports whether Step and Phase would move.
func (s *Session) CanStep() bool {
	_, speaks := s.UserSays(s.State())
	_, due := s.Due(s.State())
	return s.InPast() || speaks || due || s.State().Status() == agentcore.Running && !s.Halted(s.State())
}

// Run steps until the run stops. The cycle limit makes sure that it does.
func (s *Session) Run() {
	for s.Step() {
		continue
	}
}

// Back returns to just before the cycle under way, or else the last one. Edits
// and messages from before that cycle stay; the scripted user has not spoken yet.
// Like Step, it stops at a call that was held.
func (s *Session) Back() bool {
	cycle := Begun(s.At())
	moved := s.At().Depth > 0
	if last := LastStep(s.At()); Interlude(last.Event) {
		s.seekBefore(last)
		return true
	}
	if gate := Gate(s.At()); gate != nil {
		s.Seek(gate.Depth)
		return true
	}
	if cycle == 0 {
		s.Seek(0)
		return moved
	}
	s.seekBefore(Moment(s.At(), cycle, agentcore.Sees))
	return true
}

// BackPhase returns to just before the latest phase.
func (s *Session) BackPhase() bool {
	moved := s.At().Depth > 0
	if gate := Gate(s.At()); gate != nil && s.State().NextPhase() == agentcore.Acts {
		s.Seek(gate.Depth)
		return true
	}
	s.seekBefore(LastStep(s.At()))
	return moved
}

func (s *Session) seekBefore(at *agentcore.Node) {
	for at.Parent != nil {
		if at = at.Parent; !scripted(at.Event) {
			break
		}
	}
	s.Seek(at.Depth)
}

// Seek moves to a depth on the current branch.
func (s *Session) Seek(depth int) { s.tree = s.tree.Seek(depth) }

// Upcoming returns the moment just after the next decision, without going
// there, or nil if there will be none. It may ask a slow driver.
func (s *Session) Upcoming() *agentcore.Node {
	if s.driverIsSlow() && s.decidedAhead() == nil {
		return s.slowDecision()
	}
	return s.Forecast()
}

// decidedAhead is the next decision that the branch already has, or nil.
func (s *Session) decidedAhead() *agentcore.Node {
	for depth := s.At().Depth + 1; depth <= s.Tip().Depth; depth++ {
		if next := s.Tip().Ancestor(depth); next.Event.Kind == agentcore.Decides {
			return next
		}
	}
	return nil
}

// UntilCall stops before the cycle that would call a tool or a family of tools.
// It reports whether there is one.
func (s *Session) UntilCall(name string) bool {
	for {
		if phase := s.State().NextPhase(); phase == agentcore.Sees || phase == agentcore.Decides {
			if next := s.Upcoming(); next != nil && Calls(next.Event.Decision, name) {
				return true
			}
		}
		if !s.Step() {
			return false
		}
	}
}

// Calls reports whether a decision calls a tool, or one of a family.
func Calls(d *agentcore.Decision, name string) bool {
	return slices.ContainsFunc(d.Calls, func(call agentcore.Call) bool { return agentcore.Covers(name, call.Tool) })
}

// UntilAsked stops when the agent has asked and nobody has answered, or at a held call. It reports
// whether that happens.
func (s *Session) UntilAsked() bool {
	for s.State().Status() != agentcore.Waiting {
		if !s.Step() {
			return false
		}
	}
	return true
}
