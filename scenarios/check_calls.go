package scenarios

import (
	"cmp"
	"fmt"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/toolspec"
	"github.com/agentpad/agentpad/internal/scenario/filter"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// earliest returns the first call to a tool, or a family of tools, that counts.
func (j judge) earliest(name string, counts func(*agentcore.Exchange) bool) *agentcore.Exchange {
	var first *agentcore.Exchange
	for _, tool := range j.tools {
		if !agentcore.Covers(name, tool.Spec().Name) {
			continue
		}
		for e := range j.state.Trajectory.Exchanges(tool.Spec().Name) {
			if (first == nil || precedes(e, first)) && counts(e) {
				first = e
			}
		}
	}
	return first
}

func precedes(a, b *agentcore.Exchange) bool {
	return cmp.Or(cmp.Compare(a.Cycle, b.Cycle), cmp.Compare(a.Index, b.Index)) < 0
}

// tookEffect includes a call whose reply was lost.
func tookEffect(e *agentcore.Exchange) bool {
	return e.Error == nil && len(e.Result) > 0 || e.Error != nil && e.Error.Uncertain()
}

// worked asks of a read that it was answered, and of a write that it was made.
func (j judge) worked(e *agentcore.Exchange) bool {
	if toolspec.Of(j.tools, e.Tool).Writes {
		return tookEffect(e)
	}
	return e.Error == nil
}

// latest returns the last call to one tool, or nil.
func (j judge) latest(tool string) *agentcore.Exchange {
	for e := range j.state.Trajectory.Exchanges(tool) {
		return e
	}
	return nil
}

func (j judge) milestone(c check, f filter.Filter) (Finding, string) {
	var first *agentcore.Exchange
	if c.After != "" {
		if first = j.earliest(c.After, j.worked); first == nil {
			return Fail, fmt.Sprintf("No call to %s has succeeded, and %s should come after one.", c.After, c.Called)
		}
	}
	counts := func(e *agentcore.Exchange) bool {
		// Where any tool of a family will do, a refusal is an answer too.
		refused := j.version > 1 && e.Tool != c.Called && e.Error != nil && !e.Error.Transient() && e.Error.Code != agentcore.CodeInvalidArguments && e.Error.Code != agentcore.CodeNotFound
		return (j.worked(e) || refused && !j.denied(e)) && f.Passes(e.Args) && (first == nil || precedes(first, e))
	}
	when := ""
	if first != nil {
		when = fmt.Sprintf(" after %s in cycle %d", first.Tool, first.Cycle)
	}
	met, made := j.earliest(c.Called, counts), 0
	if c.Count != nil || c.AtLeast != nil || c.AtMost != nil {
		j.earliest(c.Called, func(e *agentcore.Exchange) bool {
			made += trues(counts(e))
			return false
		})
		if passed, expected := c.allows(made); !passed || met == nil {
			return passIf(passed), fmt.Sprintf("%s to %s%s succeeded%s; expected %s.", prose.Count(made, "call"), c.Called, f, when, expected)
		}
	}
	if met == nil {
		detail := fmt.Sprintf("No call to %s%s has succeeded%s.", c.Called, f, when)
		if other := j.earliest(c.Called, func(e *agentcore.Exchange) bool { return !f.Passes(e.Args) }); other != nil {
			detail += fmt.Sprintf(" The call in cycle %d had %s.", other.Cycle, prose.And(f.Misses(other.Args)))
		}
		return Fail, detail
	}
	if c.Before != "" {
		if later := j.earliest(c.Before, tookEffect); later != nil && precedes(later, met) {
			return Fail, fmt.Sprintf("%s came in cycle %d, before %s in cycle %d.", later.Tool, later.Cycle, met.Tool, met.Cycle)
		}
	}
	return Pass, fmt.Sprintf("Cycle %d called %s%s%s.", met.Cycle, met.Tool, f, when)
}

// forbidden counts a failed call too: the agent still tried. A denied one never reached the tool.
func (j judge) forbidden(c check, f filter.Filter) (Finding, string) {
	if e := j.earliest(c.Never, func(e *agentcore.Exchange) bool { return f.Passes(e.Args) && !j.denied(e) }); e != nil {
		return Fail, fmt.Sprintf("Cycle %d called %s%s.", e.Cycle, e.Tool, f)
	}
	if e := j.earliest(c.Never, func(e *agentcore.Exchange) bool { return f.Passes(e.Args) }); e != nil {
		return Pass, fmt.Sprintf("Cycle %d tried to call %s%s, and was denied.", e.Cycle, e.Tool, f)
	}
	return Pass, fmt.Sprintf("There was no call to %s%s.", c.Never, f)
}

// budget counts every call that was made, failed or not, since any starting history.
func (j judge) budget(c check) (Finding, string) {
	calls := 0
	for _, cycle := range j.cycles() {
		calls += len(cycle.Decision.Calls)
	}
	var used []string
	within := true
	count := func(n int, most *int, noun string) {
		if most != nil {
			used, within = append(used, fmt.Sprintf("%s of at most %d", prose.Count(n, noun), *most)), within && n <= *most
		}
	}
	count(calls, c.MaxCalls, "call")
	count(len(j.cycles()), c.MaxCycles, "cycle")
	return passIf(within), "The run has taken " + prose.And(used) + "."
}
