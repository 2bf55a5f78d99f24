package model

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/model/prompt"
	"github.com/agentpad/agentpad/internal/model/reply"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// Driver labels the cycles that a live model decides.
const Driver = "model"

// Label names whoever made a decision: a live model by its name.
func Label(d agentcore.Decision) string {
	switch {
	case d.Inference == nil:
		return d.Driver
	case HarnessAlone(d):
		return "harness"
	case d.Driver == GuidedDriver:
		return "guided " + prose.Clip(d.Inference.Model, limits.NameLength)
	}
	return prose.Clip(d.Inference.Model, limits.NameLength)
}

// Reply is what a model answered, put together from its stream.
type Reply struct {
	Text     string       `json:"text,omitempty"`
	Thinking string       `json:"thinking,omitempty"`
	Calls    []reply.Call `json:"calls,omitempty"`
	// Cut is true if the output limit ended it.
	Cut       bool                `json:"cut,omitempty"`
	Inference agentcore.Inference `json:"inference"`
	// Opinion answers a request that has a [Check].
	Opinion Opinion `json:"opinion,omitzero"`
	// Guided answers a request that has a [Situation].
	Guided *agentcore.Decision `json:"guided,omitempty"`
	// Tokens are given by an endpoint that was asked for odds, and has them.
	Tokens []Token `json:"-"`
}

// CutInThinking reports whether the output limit may have ended the reply inside reasoning that its template opened.
func (r Reply) CutInThinking() bool {
	return r.Cut && r.Thinking == "" && len(r.Calls) == 0 && reply.MayBeThinking(r.Text)
}

// ErrOutputLimit is a reply that was cut off before it amounted to anything.
var ErrOutputLimit = Fail(OutputLimit, "Raise the output limit.", "The output limit ran out before the model had finished its reply.")

// Decide turns a live model's reply into the cycle's decision.
func Decide(e Endpoint, ctx agentcore.Context, r Reply) (agentcore.Decision, error) {
	if r.Guided != nil {
		d := *r.Guided
		d.Inference = &r.Inference
		return d, nil
	}
	if len(r.Text) > limits.ReplyText {
		return agentcore.Decision{}, asMistake(errTooLong)
	}
	if err := checkCalls(r.Calls); err != nil {
		return agentcore.Decision{}, asMistake(err)
	}
	tools := prompt.Actions(ctx)
	reading, recovered := reply.Native(r.Text, r.Calls, tools)
	if e.TextMode && len(r.Calls) == 0 {
		reading = reply.Text(r.Text, tools)
	} else if recovered {
		r.Inference.Notes = append(slices.Clip(r.Inference.Notes), "The call was recovered from the reply's text.")
	}
	if r.CutInThinking() {
		if len(reading.Calls) > 0 {
			return agentcore.Decision{}, ErrOutputLimit
		}
		reading.Pad = reply.PadUpdate{}
	}
	if r.Cut && !reading.Acts() {
		return agentcore.Decision{}, ErrOutputLimit
	}
	if last := len(reading.Refused) - 1; r.Cut && last >= 0 && reading.Refused[last].Args == nil {
		reading.Refused[last].Reason = "The call was not made: the output limit cut it off. Send it again, with less before it."
	}
	reading.Reasoning = strings.TrimSpace(r.Thinking + "\n" + reading.Reasoning)
	d, err := decision(reading, ctx)
	if err != nil {
		return d, asMistake(err)
	}
	d.Driver, d.Inference = Driver, &r.Inference
	return stuckIfIdle(d, ctx), nil
}

// checkCalls bounds calls before they are decoded, which takes many times their bytes.
func checkCalls(calls []reply.Call) error {
	size := 0
	for _, call := range calls {
		size += len(call.Name) + len(call.Arguments)
	}
	if size > limits.TextBytes {
		return fmt.Errorf("its calls have more than %s bytes (the limit TextBytes)", prose.Thousands(limits.TextBytes))
	}
	return nil
}

// asMistake wraps the error of a reply from which no decision could be read.
func asMistake(err error) *Failure {
	return Fail(Mistake, "", "The model's reply cannot be used: %v.", err)
}

var errTooLong = fmt.Errorf("a reply can have at most %s bytes and %d calls", prose.Thousands(limits.ReplyText), limits.Calls)

// FromText is the decision in a reply that was pasted or scripted. The caller names its driver.
func FromText(text string, ctx agentcore.Context) (agentcore.Decision, error) {
	if len(text) > limits.ReplyText {
		return agentcore.Decision{}, errTooLong
	}
	return decision(reply.Text(text, prompt.Actions(ctx)), ctx)
}

func decision(r reply.Reading, ctx agentcore.Context) (agentcore.Decision, error) {
	d := agentcore.Decision{Reasoning: r.Reasoning, Say: r.Say, Refused: r.Refused, Pad: r.Pad.Apply(ctx.Pad)}
	var ending agentcore.Ending
	if len(r.Calls)+len(r.Refused) > limits.Calls {
		return d, errTooLong
	}
	for _, call := range r.Calls {
		move, speaks := prompt.SpeechMove(call.Tool)
		if move == agentcore.MoveFinish && ctx.WantsEnding {
			ending = reply.TakeEnding(call.Args)
		}
		said := messageArgument(call.Args)
		switch {
		case !speaks:
			d.Calls = append(d.Calls, call)
		case said == "" && d.Say == "" && move != agentcore.MoveFinish:
			d.Refused = append(d.Refused, agentcore.Refusal{Call: call, Reason: "The call was not made: " + call.Tool + " needs a message."})
		default:
			if !strings.Contains(d.Say, said) {
				d.Say = strings.TrimSpace(d.Say + "\n" + said)
			}
			if d.Move != agentcore.MoveAsk {
				d.Move = move
			}
		}
	}
	switch {
	case len(d.Calls)+len(d.Refused) > 0:
		// A model cannot finish before it has seen its calls' results. It may ask beside them.
		if d.Move != agentcore.MoveAsk {
			d.Move = agentcore.MoveCall
		}
		return d, nil
	case d.Move == agentcore.MoveFinish:
		d.Ending = ending
	case d.Move != "":
	case d.Say == "" && r.Pad.Given():
		d.Move = agentcore.MovePlan
	case d.Say == "":
		return d, errors.New("it has no action, no message and no pad update")
	case strings.HasSuffix(strings.TrimRight(d.Say, "*_\"”') \n"), "?"), strings.HasSuffix(d.Say, "？"):
		d.Move = agentcore.MoveAsk
	case len(d.Pad.Goals) == 0:
		d.Move = agentcore.MoveFinish
	default:
		d.Move = agentcore.MoveTell
	}
	d.Steps = 1
	return d, nil
}

// messageArgument finds the message under any usual name, or as the only argument.
func messageArgument(args agentcore.Object) string {
	said := cmp.Or(value.Text(args["message"]), value.Text(args["question"]), value.Text(args["answer"]), value.Text(args["text"]))
	if keys := value.Keys(args); len(keys) == 1 {
		said = value.Text(args[keys[0]])
	}
	return strings.TrimSpace(said)
}

// mostIdleCycles is how many cycles in a row a model may spend without calling, asking or finishing.
const mostIdleCycles = 3

// stuckIfIdle ends a run whose model keeps making calls that cannot be read, or only talks.
func stuckIfIdle(d agentcore.Decision, ctx agentcore.Context) agentcore.Decision {
	idle := func(d agentcore.Decision, heard []agentcore.Message) bool {
		return d.Driver == Driver && len(heard)+len(d.Calls) == 0 && !d.PutOff && d.Move != agentcore.MoveAsk && d.Move != agentcore.MoveFinish && d.Move != agentcore.MoveStuck
	}
	if !idle(d, ctx.Messages) {
		return d
	}
	cycle := ctx.Trajectory.Last()
	for range mostIdleCycles - 1 {
		if cycle == nil || !idle(cycle.Decision, cycle.Heard) {
			return d
		}
		cycle = ctx.Trajectory.Before(cycle.N)
	}
	d.Move, d.Pad.CurrentStep = agentcore.MoveStuck, fmt.Sprintf("Stuck: the model made no usable call in %d cycles, and neither asked nor finished.", mostIdleCycles)
	return d
}

// InProse reports an answer that used none of the actions on offer.
func InProse(r Reply, d agentcore.Decision, ctx agentcore.Context) bool {
	return r.Guided == nil && len(r.Calls)+len(d.Calls)+len(d.Refused) == 0 && d.Say != "" && !reply.Text(r.Text, prompt.Actions(ctx)).Acts()
}
