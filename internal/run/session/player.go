package session

import (
	"context"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/agentcore/planner"
	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/model"
	"github.com/agentpad/agentpad/scenarios"
)

// Player grows a run from any moment, with the planner and the scripted user.
// The moments that it makes belong to no tree until someone grafts them.
type Player struct {
	*scenarios.Scenario
}

// next returns what happens next, or false if the run has stopped.
func (p Player) next(state agentcore.State) (agentcore.Event, bool) {
	busy.At("Playing cycle", state.Trajectory.Len()+1, 0)
	phase, runner := state.NextPhase(), p.Runner()
	if phase != agentcore.Sees && p.Halted(state) {
		return agentcore.Event{}, false
	}
	// The planner writes only its own cycles.
	if cycle := toWrite(state); cycle != nil && cycle.Decision.Driver != planner.Name {
		if runner.Driver = nil; cycle.Decision.Driver == model.GuidedDriver {
			runner.Driver = model.PadKeeper{}
		}
	}
	event, goesOn, _ := runner.Next(context.Background(), state) // only a Decider or a context can fail
	return event, goesOn
}

// toWrite is the cycle whose replies the next event may take in, or nil.
func toWrite(state agentcore.State) *agentcore.Cycle {
	if state.NextPhase() == agentcore.Writes {
		return state.Open
	}
	if caller, waits := state.Caller(); waits && state.Open == nil {
		cycle, _, _ := caller.Delegating()
		return cycle
	}
	return nil
}

// Due is what the harness or the scripted user will do before the next phase, apart from speaking, if anything.
func (p Player) Due(state agentcore.State) (agentcore.Event, bool) {
	if state.Open != nil && len(state.Held()) == 0 {
		return agentcore.Event{}, false
	}
	event, goesOn := p.next(state)
	return event, goesOn && (Interlude(event) || event.Kind == agentcore.Approves)
}

// Until plays on to the next event of a kind. If the run stops first, it returns
// that moment and false.
func (p Player) Until(from *agentcore.Node, kind agentcore.EventKind) (*agentcore.Node, bool) {
	for {
		event, goesOn := p.next(from.State)
		if !goesOn {
			return from, false
		}
		if from = must(from.Append(event)); event.Kind == kind {
			return from, true
		}
	}
}

// Play runs at most this many cycles.
func (p Player) Play(from *agentcore.Node, cycles int) *agentcore.Node {
	for goesOn := true; goesOn && cycles > 0; cycles-- {
		from, goesOn = p.Until(from, agentcore.Writes)
	}
	return from
}

// must is for events that the player made for this very state, which always fit.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}
