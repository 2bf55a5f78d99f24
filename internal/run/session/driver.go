package session

import (
	"cmp"
	"context"
	"errors"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/agentcore/planner"
)

// Driver is who decides a session's new cycles. It may be slow, and may fail.
type Driver interface {
	agentcore.Decider
	Kind() DriverKind
}

// DriverKind says what sort of driver a [Driver] is.
type DriverKind int

// The kinds of driver.
const (
	// PlannerDrives is the only kind whose decisions can be worked out ahead.
	PlannerDrives DriverKind = iota
	// NobodyDrives is how an imported run opens: it has cycles to replay, and cannot make more.
	NobodyDrives
	PersonDrives
	ModelDrives
	CodeDrives
)

// ErrPending comes from a driver that cannot wait for its answer, as in the
// page. It passes the decision to [Session.Answer] once it has one.
var ErrPending = errors.New("the decision has been asked for, and has not come yet")

// Model makes a driver of a function that asks a live model and waits for it.
type Model func(agentcore.Context) (agentcore.Decision, error)

// Kind is [ModelDrives].
func (Model) Kind() DriverKind { return ModelDrives }

// Decide calls the function.
func (ask Model) Decide(_ context.Context, seen agentcore.Context) (agentcore.Decision, error) {
	return ask(seen)
}

type plannerDriver struct{ planner *planner.Planner }

func (plannerDriver) Kind() DriverKind { return PlannerDrives }

func (d plannerDriver) Decide(_ context.Context, seen agentcore.Context) (agentcore.Decision, error) {
	return d.planner.Decide(seen), nil
}

type nobody struct{}

func (nobody) Kind() DriverKind { return NobodyDrives }

func (nobody) Decide(context.Context, agentcore.Context) (agentcore.Decision, error) {
	return agentcore.Decision{}, errors.New("an imported run needs a model or a person to go on")
}

// DefaultDriver is the driver that a run opens with.
func (p Player) DefaultDriver() Driver {
	if p.Imported() {
		return nobody{}
	}
	return plannerDriver{p.Planner()}
}

// Driver is who decides the next new cycle.
func (s *Session) Driver() Driver { return s.driver }

// DriveWith has every new cycle decided by another driver.
func (s *Session) DriveWith(d Driver) { s.driver, s.latest = d, answer{} }

// Ask has the driver decide the next cycle from the current moment, and stops
// before the decision is acted on. In the past it starts a branch. If the driver has a summary to write first, it is asked for that alone.
func (s *Session) Ask() error {
	if due := s.SummaryDue(); due != nil {
		event, err := s.summarised(due.Parent.State, due.Event)
		if err != nil {
			return err
		}
		return s.AnswerSummary(*event.Compaction)
	}
	turn, err := s.Turn()
	if err != nil {
		return err
	}
	d, err := s.decide(turn)
	if err != nil {
		return err
	}
	return s.Answer(d)
}

// decide sets no deadline: each driver has its own way of being stopped.
func (s *Session) decide(turn *agentcore.Node) (agentcore.Decision, error) {
	return s.driver.Decide(context.Background(), turn.State.Context(s.Agent().Tools))
}

// answer is what a slow driver last gave a step. It is kept so that looking ahead does not ask twice.
type answer struct {
	// decided is the moment that the answer leads to from asked.
	asked, decided *agentcore.Node
	failure        error
}

// Failure is why a step was not taken: the driver gave no decision, or the
// session has no room. The run is as it was before.
func (s *Session) Failure() error { return cmp.Or(s.full, s.latest.failure) }

// driverIsSlow reports whether stepping has to ask the driver, where otherwise the player is enough.
func (s *Session) driverIsSlow() bool {
	kind := s.driver.Kind()
	return kind != PlannerDrives && kind != NobodyDrives
}

// slowDecision is the moment after the slow driver's next decision, or nil.
func (s *Session) slowDecision() *agentcore.Node {
	from := s.Tip()
	if from.State.Open != nil && from.State.NextPhase() != agentcore.Decides {
		from, _ = s.Until(from, agentcore.Writes)
	}
	// The context is not known until the driver has written its summary.
	if _, summarises := s.driver.(agentcore.Summariser); summarises && s.SummaryAfter(from) != nil {
		return nil
	}
	turn, err := s.turnFrom(from)
	if err != nil || s.latest.failure != nil {
		return nil
	}
	// The same turn is reached from any moment since the last decision or edit.
	since := turn
	for since.Parent != nil && since.Event.Kind != agentcore.Decides && !ByPerson(since.Event) {
		since = since.Parent
	}
	if s.latest.asked != since {
		d, err := s.decide(turn)
		if err != nil {
			if !errors.Is(err, ErrPending) {
				s.latest.failure = err
			}
			return nil
		}
		s.latest = answer{asked: since, decided: must(turn.Append(turn.State.Decided(d)))}
	}
	return s.latest.decided
}

// upNext is the event that follows the tip, or false if none can.
func (s *Session) upNext() (agentcore.Event, bool) {
	state := s.State()
	if phase := state.NextPhase(); !s.driverIsSlow() || phase == agentcore.Acts || phase == agentcore.Writes {
		if s.Halted(state) {
			return agentcore.Event{}, false
		}
		return s.next(state)
	}
	if _, speaks := s.UserSays(state); speaks || state.NextPhase() == agentcore.Sees {
		event, goesOn := s.next(state)
		event, err := s.summarised(state, event)
		if err != nil && !errors.Is(err, ErrPending) {
			s.latest.failure = err
		}
		return event, goesOn && err == nil
	}
	if decided := s.slowDecision(); decided != nil {
		return decided.Event, true
	}
	return agentcore.Event{}, false
}
