package agentcore

import (
	"strings"
	"testing"

	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// giving is a tool that stores a value and returns it.
type giving struct{ value any }

func (giving) Spec() ToolSpec {
	return ToolSpec{Name: "test.give", Params: []Param{{Name: "n", Type: TypeAny}}}
}

func (g giving) Call(Env, Object) Outcome {
	return Outcome{Reply: Reply{Result: Object{"value": g.value}}, Stored: []Item{{Key: "k", Value: g.value}}}
}

// always is a driver with one decision and one writing.
type always struct {
	decision Decision
	writing  Writing
}

func (a always) Decide(Context) Decision      { return a.decision }
func (a always) Write(Context, Cycle) Writing { return a.writing }

func asking(args Object, times int) always {
	d := Decision{Driver: "test", Move: MoveCall}
	for range times {
		d.Calls = append(d.Calls, Call{Tool: "test.give", Args: args})
	}
	return always{decision: d}
}

func playFor(t *testing.T, a Agent, cycles int) State {
	t.Helper()
	s := State{Rules: Rules{Attempts: 1, CycleLimit: cycles}}
	for s.Status() == Running {
		var err error
		if s, err = s.Apply(a.Next(s)); err != nil {
			t.Fatal(err)
		}
	}
	return s
}

func naming(limit string, bytes int) string {
	return prose.Thousands(bytes) + " bytes (the limit " + limit + ")"
}

func TestTheLimitsAreThoseOfTheManual(t *testing.T) {
	if mostValueSize != limits.ValueSize || mostValueDepth != limits.ValueDepth || mostRunSize != limits.RunSize {
		t.Error("agentcore's copies differ from internal/limits")
	}
}

func TestAValueOverALimitIsRefusedAsAResultAndAsAnArgument(t *testing.T) {
	var shared any = "x"
	for range 60 {
		shared = []any{shared, shared}
	}
	endless := Object{}
	endless["again"] = endless
	for name, c := range map[string]struct {
		value any
		want  string
	}{
		"long text":        {strings.Repeat("x", limits.ValueSize), naming("ValueSize", limits.ValueSize)},
		"escaped text":     {strings.Repeat("\x01", limits.ValueSize/5), naming("ValueSize", limits.ValueSize)},
		"shared structure": {shared, naming("ValueSize", limits.ValueSize)},
		"a cycle":          {endless, prose.Thousands(limits.ValueDepth) + " deep (the limit ValueDepth)"},
	} {
		s := playFor(t, Agent{Driver: asking(nil, 1), Tools: []Tool{giving{c.value}}}, 1)
		err := s.Trajectory.Last().Replies[0].Error
		if err == nil || err.Code != CodeTooLarge || !strings.Contains(err.Message, c.want) || len(s.Memory.Keys()) > 0 {
			t.Errorf("%s as a result: %v, with %v in memory", name, err, s.Memory.Keys())
		}
		s = playFor(t, Agent{Driver: asking(Object{"n": c.value}, 1), Tools: []Tool{giving{1.0}}}, 5)
		if d := s.Trajectory.Last().Decision; s.Status() != Stuck || !d.TooLarge || len(d.Calls) > 0 || !strings.Contains(s.Pad.CurrentStep, c.want) {
			t.Errorf("%s as an argument: %s, %q", name, s.Status(), s.Pad.CurrentStep)
		}
	}
}

func TestAWritingOverALimitLeavesTheRunStuckUntilItIsEdited(t *testing.T) {
	driver := asking(nil, 1)
	driver.writing.Pad.Notes = []string{strings.Repeat("x", limits.ValueSize)}
	s := playFor(t, Agent{Driver: driver, Tools: []Tool{giving{1.0}}}, 5)
	if s.Status() != Stuck || len(s.Pad.Notes) > 0 || !strings.Contains(s.Pad.CurrentStep, "ValueSize") {
		t.Fatalf("%s, %q", s.Status(), s.Pad.CurrentStep)
	}
	if s, _ = s.Apply(Event{Kind: Edits, Edit: &Edit{Pad: &Pad{}}}); s.Status() != Running {
		t.Errorf("after an edit the run is %s", s.Status())
	}
}

func TestARunStopsAtItsTotalWhetherInManyCyclesOrInOne(t *testing.T) {
	tools := []Tool{giving{strings.Repeat("x", 1<<20)}}
	for _, calls := range []int{1, 2000} {
		s := playFor(t, Agent{Driver: asking(nil, calls), Tools: tools}, limits.Cycles)
		if s.Status() != Stuck || !strings.Contains(s.Pad.CurrentStep, naming("RunSize", limits.RunSize)) ||
			s.Size() < limits.RunSize-limits.ValueSize || s.Size() > limits.RunSize+2*limits.ValueSize {
			t.Errorf("%d calls a cycle: %s at %d bytes, %q", calls, s.Status(), s.Size(), s.Pad.CurrentStep)
		}
	}
}

func TestAStoredEventAppliesHoweverLarge(t *testing.T) {
	long := strings.Repeat("x", 2*limits.ValueSize)
	s := State{Rules: DefaultRules()}
	for _, e := range []Event{{Kind: Sees}, {Kind: Decides, Decision: &Decision{Move: MoveTell, Say: long}}} {
		var err error
		if s, err = s.Apply(e); err != nil {
			t.Fatal(err)
		}
	}
	if s.Open.Decision.Say != long || s.Size() < len(long) {
		t.Errorf("it says %d bytes, and has the size %d", len(s.Open.Decision.Say), s.Size())
	}
}

func TestOnlyAFewUnknownArgumentsAreNamed(t *testing.T) {
	args := Object{}
	for i := range 1000 {
		args[prose.Thousands(i)] = true
	}
	if text := (giving{}).Spec().Check(args).Error(); len(text) > 1000 || !strings.HasSuffix(text, "and 990 more that it does not take") {
		t.Error(text)
	}
}
