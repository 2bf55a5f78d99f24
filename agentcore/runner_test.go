package agentcore

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/internal/limits"
)

type deciding func(Context) (Decision, error)

func (f deciding) Decide(_ context.Context, seen Context) (Decision, error) { return f(seen) }

func TestZeroRulesStandForTheirDefaults(t *testing.T) {
	for given, want := range map[Rules]Rules{
		{}:                           DefaultRules(),
		{Parallel: true}:             {Parallel: true, Attempts: 3, CycleLimit: 50},
		{CycleLimit: 4}:              {Attempts: 3, CycleLimit: 4},
		{Attempts: 1, Window: 2}:     {Attempts: 1, CycleLimit: 50, Window: 2},
		{Attempts: 2, CycleLimit: 1}: {Attempts: 2, CycleLimit: 1},
	} {
		end, err := Runner{Driver: fixed{Move: MovePlan}}.Run(t.Context(), State{Rules: given})
		if got := end.Context(nil).Rules; got != want || end.Trajectory.Len() != want.CycleLimit || !errors.Is(err, ErrCycleLimit) {
			t.Errorf("%+v: shown as %+v, and ran %d cycles: %v", given, got, end.Trajectory.Len(), err)
		}
	}
	end, err := Runner{Driver: calling(count.call()), Tools: []Tool{count}}.Run(t.Context(), State{})
	if err != nil || end.Status() != Stuck {
		t.Errorf("the loop guard did not act: %s, %v", end.Status(), err)
	}
}

func TestARunGoesOnFromWhereItFailedOrWaited(t *testing.T) {
	down := errors.New("down")
	answers := []error{nil, down, nil}
	runner := Runner{Decider: deciding(func(seen Context) (d Decision, err error) {
		if d.Move = MoveAsk; len(seen.Messages) > 0 {
			d = Decision{Move: MoveFinish, Say: seen.Messages[0].Text}
		}
		err, answers = answers[0], answers[1:]
		return d, err
	})}
	s, err := runner.Run(t.Context(), State{})
	if err != nil || s.Status() != Waiting {
		t.Fatal(s.Status(), err)
	}
	runner.User = func(s State) (Message, bool) { return Message{Text: "Blue."}, s.Status() == Waiting }
	if s, err = runner.Run(t.Context(), s); !errors.Is(err, down) {
		t.Fatal(err)
	}
	if s, err = runner.Run(t.Context(), s); err != nil || s.Status() != Done || s.Trajectory.Len() != 2 || s.Trajectory.Last().Decision.Say != "Blue." {
		t.Error(s.Status(), err)
	}
}

func TestNoCallIsMadeOnceTheContextHasEnded(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	s, err := Runner{Tools: []Tool{add}, Decider: deciding(func(Context) (Decision, error) {
		cancel()
		return Decision(calling(add.call())), nil
	})}.Run(ctx, State{})
	if !errors.Is(err, context.Canceled) || len(s.World.Records("books")) > 0 {
		t.Error(err, s.World.Records("books"))
	}
}

func TestADeciderIsNotWrittenForByTheDriverThatItReplaces(t *testing.T) {
	driver := always{writing: Writing{Pad: Pad{Notes: []string{"the driver's"}}}}
	s, err := Runner{Driver: driver, Decider: deciding(func(Context) (Decision, error) { return Decision{Move: MoveFinish}, nil })}.Run(t.Context(), State{})
	if err != nil || len(s.Pad.Notes) > 0 {
		t.Error(s.Pad.Notes, err)
	}
}

func TestErrorsOfARun(t *testing.T) {
	long := strings.Repeat("x", limits.ValueSize+1)
	_, err := Runner{}.Run(t.Context(), State{})
	wantError(t, err, "needs a Driver or a Decider")
	_, err = Runner{Driver: fixed{Move: MoveTell, Say: long}}.Run(t.Context(), State{})
	if wantError(t, err, "on size: the decision would take"); !errors.Is(err, ErrTooLarge) || errors.Is(err, ErrCycleLimit) {
		t.Error(err)
	}
	s := playFor(t, Agent{Driver: asking(nil, 1), Tools: []Tool{giving{long}}}, 1)
	if !errors.Is(s.Trajectory.Last().Replies[0].Err(), ErrTooLarge) || errors.Is(Failure(CodeTimeout, "").Err(), ErrTooLarge) || (Reply{}).Err() != nil {
		t.Error("a reply's error is of the wrong kind")
	}
}
