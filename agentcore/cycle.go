package agentcore

import "fmt"

// Agent is a driver and the tools that it may call.
type Agent struct {
	Driver Driver
	Tools  []Tool
}

// Next carries out the next phase of the cycle and returns it as an event.
// Nothing changes until the event is applied.
func (a Agent) Next(s State) Event {
	switch s.NextPhase() {
	case Sees:
		// The context is derived from the state, so there is no fact to record.
		return Event{Kind: Sees}
	case Decides:
		return s.Decided(a.Driver.Decide(s.Context(a.Tools)))
	case Acts:
		return Event{Kind: Acts, Outcomes: a.act(s)}
	default:
		writing := a.write(s)
		return Event{Kind: Writes, Writing: &writing}
	}
}

// act runs the pending calls in order. Each meets the world as the last left it.
func (a Agent) act(s State) []Outcome {
	var outcomes []Outcome
	for _, call := range s.Open.Decision.Calls {
		outcome, size := a.limitedCall(s, call)
		outcomes = append(outcomes, outcome)
		s = s.after(call, outcome)
		s.size += size
	}
	return outcomes
}

// write lets the driver take the replies in, or else settles the pending goals.
func (a Agent) write(s State) Writing {
	if writer, ok := a.Driver.(Writer); ok && !s.Open.Decision.TooLarge {
		return s.limitedWriting(writer.Write(s.Context(a.Tools), *s.Open))
	}
	return s.settled()
}

func (s State) settled() Writing {
	writing := Writing{Pad: s.Pad}
	for i, reply := range s.Open.Replies {
		done := reply.Error == nil && !reply.Empty()
		writing.Pad = writing.Pad.Settle(s.Open.Decision.Calls[i], done)
		if done {
			writing.Steps++
		}
	}
	return writing
}

func (a Agent) call(s State, call Call) Outcome {
	for _, tool := range a.Tools {
		spec := tool.Spec()
		if spec.Name != call.Tool {
			continue
		}
		if err := spec.Check(call.Args); err != nil {
			return Failure(CodeInvalidArguments, err.Error())
		}
		env := Env{World: s.World, Memory: s.Memory}
		if i := s.faultOn(call.Tool); i >= 0 {
			env.Fault = s.Faults[i].Kind
		}
		return tool.Call(env, call.Args)
	}
	return Failure(CodeUnknownTool, fmt.Sprintf("there is no tool named %q; use one from the list of tools", call.Tool))
}
