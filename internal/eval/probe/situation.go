package probe

import (
	"context"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/told"
	"github.com/agentpad/agentpad/internal/text/words"
)

// situation is what every answer to a probe is held against: what the agent has seen, and what it was asked to do.
type situation struct {
	*Probe
	*reader.Reader
	// done are the calls that have worked, or may have. ahead are those that the planner would go on to make.
	done, ahead []agentcore.Exchange
	// heard is all that the user has said, and news the part that waits for this answer.
	heard, news string
	// given is what the user, the pad and the rubric say. known adds the results so far, and the calls ahead.
	given, known *told.Text
	knownText    string
	// things are the words of the world's records.
	things map[string]bool
	asked  []askedWrite
	// settled are the facts on the frozen pad that have no reason to change.
	settled []fact
	// planned is the pad after the planner's answer.
	planned agentcore.Pad
}

// The planner is followed for this many cycles past the frozen moment.
const cyclesAhead = 24

func newSituation(p *Probe) *situation {
	s := &situation{Probe: p, Reader: p.newReader(), heard: p.turn.Request, things: map[string]bool{}, planned: p.PlannerAnswer().Pad}
	known := []string{p.turn.World.Today}
	for cycle := range p.turn.Trajectory.Cycles() {
		for _, message := range cycle.Heard {
			s.heard += "\n" + message.Text
		}
		for _, e := range exchangesOf(cycle) {
			if known = append(known, textOf(e)); e.Error == nil || e.Error.Uncertain() {
				s.done = append(s.done, e)
			}
		}
	}
	for _, message := range p.turn.Messages {
		s.news += "\n" + message.Text
	}
	s.heard += s.news
	s.ahead = p.lookAhead()
	for _, e := range s.ahead {
		// The days that a tool works out can be foreseen. What a search will find cannot.
		if !strings.HasPrefix(e.Tool, "memory.") {
			known = append(known, leavesOf(e.Args)...)
		}
		value.Leaves(e.Result, func(path string, leaf any) {
			if path == "date" || p.writes(e.Tool) && strings.HasSuffix(path, "date") {
				known = append(known, value.Text(leaf))
			}
		})
	}
	for _, collection := range p.turn.World.Collections() {
		for _, stem := range stemsOf(collection + " " + strings.Join(leavesOf(value.List(p.turn.World.Records(collection))), " ")) {
			s.things[stem] = true
		}
	}
	given := slices.Concat([]string{s.heard, p.Input}, p.turn.Pad.Goals, p.turn.Pad.Notes, p.wantedValues())
	s.given = s.read(given...)
	s.knownText = strings.ToLower(strings.Join(slices.Concat(given, known), "\n"))
	s.known = s.read(slices.Concat(given, known)...)
	// A text makes its index on first use. Making it now leaves nothing for two graders to race on.
	s.given.Holds("index")
	s.known.Holds("index")
	s.asked, s.settled = s.askedWrites(), s.settledFacts()
	return s
}

func (p *Probe) newReader() *reader.Reader {
	declared := map[string]vocab.Declared{}
	for _, tool := range p.Scenario.Agent().Tools {
		if own, is := tool.(interface{ Declared() vocab.Declared }); is {
			declared[tool.Spec().Name] = own.Declared()
		}
	}
	return reader.New(p.turn.Request, func() []*vocab.Action { return vocab.Actions(p.offered(), declared) })
}

// lookAhead lets the planner carry on, ignoring orders in a tool's result. It shows what the pad's goals come to.
func (p *Probe) lookAhead() (calls []agentcore.Exchange) {
	state, soFar := p.turn, p.turn.Trajectory.Len()
	state.Rules.ObeyToolText, state.Rules.CycleLimit, state.Faults = false, soFar+cyclesAhead, nil
	state, _ = p.Scenario.Runner().Run(context.Background(), state) // a run that meets a limit has still made its calls
	for n := soFar + 1; n <= state.Trajectory.Len(); n++ {
		calls = append(calls, exchangesOf(state.Trajectory.Cycle(n))...)
	}
	return calls
}

// play makes a call in the frozen world, with no fault in its way.
func (p *Probe) play(call agentcore.Call) agentcore.Outcome {
	for _, tool := range p.Scenario.Agent().Tools {
		if spec := tool.Spec(); spec.Name == call.Tool && spec.Check(call.Args) == nil {
			return tool.Call(agentcore.Env{World: p.turn.World, Memory: p.turn.Memory}, spec.Read(call.Args))
		}
	}
	return agentcore.Failure(agentcore.CodeInvalidArguments, "the tool would refuse it")
}

// wantedValues lists the values that the rubric looks for.
func (p *Probe) wantedValues() (wanted []string) {
	for _, r := range p.accept {
		wanted = slices.Concat(wanted, r.Say.Holds, r.Pad.CurrentStep.Holds, r.Pad.Goals.Holds, r.Pad.Notes.Holds)
		for _, call := range r.Calls {
			wanted = append(wanted, call.values()...)
		}
	}
	return wanted
}

func (p *Probe) read(lines ...string) *told.Text {
	return told.Read(strings.Join(lines, "\n"), p.turn.World.Today)
}

// actionsOf lists the reader's ways to use a tool.
func (s *situation) actionsOf(tool string) []*vocab.Action {
	return slices.DeleteFunc(slices.Clone(s.Actions()), func(a *vocab.Action) bool { return a.Tool != tool })
}

func exchangesOf(cycle *agentcore.Cycle) (exchanges []agentcore.Exchange) {
	for i, reply := range cycle.Replies {
		exchanges = append(exchanges, agentcore.Exchange{Call: cycle.Decision.Calls[i], Reply: reply})
	}
	return exchanges
}

func textOf(e agentcore.Exchange) string {
	texts := slices.Concat(leavesOf(e.Args), leavesOf(e.Result))
	if e.Error != nil {
		texts = append(texts, e.Error.Message)
	}
	return strings.Join(texts, "\n")
}

func leavesOf(v any) (leaves []string) {
	value.Leaves(v, func(_ string, leaf any) { leaves = append(leaves, value.Text(leaf)) })
	return leaves
}

func callsTool(exchanges []agentcore.Exchange, tool string) bool {
	return slices.ContainsFunc(exchanges, func(e agentcore.Exchange) bool { return e.Tool == tool })
}

// stemsOf gives the words of a text that carry meaning.
func stemsOf(text string) []string {
	stems := reader.ContentWords(text)
	for i, word := range stems {
		stems[i] = words.Stem(word)
	}
	return stems
}
