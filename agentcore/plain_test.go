package agentcore

import (
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"
)

type book struct {
	Title string `json:"title"`
	Pages uint16 `json:"pages"`
}

type shade string

// goValues are values as a Go program writes them, with the form that a run gives them and a type that takes them.
var goValues = []struct {
	given, want any
	kind        ParamType
}{
	{3, 3.0, TypeInteger}, {int8(-3), -3.0, TypeInteger}, {int64(1 << 40), float64(1 << 40), TypeInteger}, {uint(3), 3.0, TypeInteger},
	{uint8(3), 3.0, TypeInteger}, {float32(0.1), 0.1, TypeNumber}, {json.Number("2.5"), 2.5, TypeNumber}, {new(7), 7.0, TypeInteger},
	{shade("red"), "red", TypeText}, {new(true), true, TypeBoolean},
	{[]string{"a"}, []any{"a"}, TypeList}, {[2]int{1, 2}, []any{1.0, 2.0}, TypeList}, {[]any{"a", 1}, []any{"a", 1.0}, TypeList},
	{[]Object{{"n": 1}}, []any{Object{"n": 1.0}}, TypeList}, {map[string]int{"n": 1}, Object{"n": 1.0}, TypeObject},
	{book{"Emma", 474}, Object{"title": "Emma", "pages": 474.0}, TypeObject},
	{Object{"deep": []any{Object{"n": 1}}}, Object{"deep": []any{Object{"n": 1.0}}}, TypeObject},
}

// probe is a tool with one argument and a function for a body.
type probe struct {
	param Param
	run   func(Object) Outcome
}

func (p probe) Spec() ToolSpec                  { return ToolSpec{Name: "test.probe", Params: []Param{p.param}} }
func (p probe) Call(_ Env, args Object) Outcome { return p.run(args) }

// callOnce returns what a tool was given for its argument x, and the state after the cycle.
func callOnce(t *testing.T, param Param, x any, outcome Outcome) (got Object, s State) {
	t.Helper()
	param.Name = "x"
	tool := probe{param, func(args Object) Outcome {
		got = args
		return outcome
	}}
	s = playFor(t, Agent{Driver: calling(Call{Tool: "test.probe", Args: Object{"x": x}}), Tools: []Tool{tool}}, 1)
	return got, s
}

func TestGoValuesBecomePlainWhereverTheyEnter(t *testing.T) {
	for _, c := range goValues {
		holder := Object{"x": c.given}
		args, s := callOnce(t, Param{Type: c.kind}, c.given, Outcome{
			Reply: Reply{Result: holder}, Changes: []Change{{"things", "a", holder}}, Stored: []Item{{"x", c.given}},
		})
		last := s.Trajectory.Last()
		record, _ := s.World.Record("things", "a")
		stored, _ := s.Memory.Get("x")
		setUp, _ := Memory{}.With(Item{"x", c.given}).Get("x")
		decided := phases(t, start(), 2, calling(count.call()))
		acted := phases(t, decided, 1, nil)
		for where, got := range map[string]any{
			"the tool's argument": args["x"], "the logged argument": last.Decision.Calls[0].Args["x"], "the result": last.Replies[0].Result["x"],
			"the record": record["x"], "memory": stored, "starting memory": setUp,
			"a starting record":  World{}.With(Change{"things", "a", holder}).Records("things")[0]["x"],
			"an edited argument": apply(t, decided, edits(Edit{Args: holder})).Open.Decision.Calls[0].Args["x"],
			"an edited reply":    apply(t, acted, edits(Edit{Reply: &Reply{Result: holder}})).Open.Replies[0].Result["x"],
		} {
			if diff := cmp.Diff(c.want, got); diff != "" {
				t.Errorf("%#v as %s:\n%s", c.given, where, diff)
			}
		}
		if s.Trajectory.Find(Call{Tool: "test.probe", Args: holder}) == nil {
			t.Errorf("the call with %#v is not found", c.given)
		}
		if err := (probe{param: Param{Name: "x", Type: c.kind}}).Spec().Check(holder); err != nil {
			t.Error(err)
		}
		if !cmp.Equal(holder, Object{"x": c.given}) {
			t.Errorf("the caller's map became %#v", holder)
		}
	}
}

func TestAValueWithNoJSONFailsTheCall(t *testing.T) {
	_, s := callOnce(t, Param{Type: TypeAny}, make(chan int), Outcome{})
	wantError(t, s.Trajectory.Last().Replies[0].Err(), "invalid_arguments: an argument has a value that JSON cannot hold")
	_, s = callOnce(t, Param{Type: TypeAny}, 1, Outcome{Stored: []Item{{"x", func() {}}}})
	if wantError(t, s.Trajectory.Last().Replies[0].Err(), "invalid_result"); len(s.Memory.Keys()) > 0 {
		t.Error("it was stored")
	}
}

func TestACountOfZeroIsEmptyInAnyNumberType(t *testing.T) {
	for count, want := range map[any]bool{0: true, uint8(0): true, int64(0): true, float32(0): true, json.Number("0"): true, 0.0: true, 1: false, "0": false, false: false} {
		if (Reply{Result: Object{"count": count}}).Empty() != want {
			t.Errorf("a count of %#v: want %t", count, want)
		}
	}
}

func TestAnAcceptedArgumentReachesTheToolAsItsType(t *testing.T) {
	truth := Param{Name: "on", Type: TypeBoolean}
	truths := Param{Name: "all", Type: TypeList, Items: &truth}
	for _, c := range []struct {
		param       Param
		given, want any
	}{
		{truth, "yes", true}, {truth, "No", false}, {truth, "true", true},
		{Param{Type: TypeList}, "a, b", []any{"a", "b"}}, {Param{Type: TypeList}, `[1]`, []any{1.0}},
		{Param{Type: TypeList, Items: &Param{Type: TypeInteger}}, "1, 2", []any{1.0, 2.0}},
		{truths, []string{"yes", "no"}, []any{true, false}}, {truths, `["yes"]`, []any{true}},
		{Param{Type: TypeObject}, `{"a": 1}`, Object{"a": 1.0}},
		{Param{Type: TypeObject, Fields: []Param{truth, truths}}, `{"on": "no", "all": "yes, no"}`, Object{"on": false, "all": []any{true, false}}},
		{Param{Type: TypeText}, "yes", "yes"}, {Param{Type: TypeAny}, "[1]", "[1]"},
	} {
		if got, _ := callOnce(t, c.param, c.given, Outcome{}); !cmp.Equal(got, Object{"x": c.want}) {
			t.Errorf("%#v came as %#v, want %#v", c.given, got["x"], c.want)
		}
	}
	if got, _ := callOnce(t, truth, nil, Outcome{}); !cmp.Equal(got, Object{}) {
		t.Errorf("a null came as %#v", got)
	}
}
