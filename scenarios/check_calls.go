package scenarios

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/agentpad/agentpad/agentcore"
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
	if slices.ContainsFunc(j.tools, func(t agentcore.Tool) bool { return t.Spec().Name == e.Tool && t.Spec().Writes }) {
		return tookEffect(e)
	}
	return e.Error == nil
}

func (j judge) milestone(c check, f filter) (bool, string) {
	met := j.earliest(c.Called, func(e *agentcore.Exchange) bool { return j.worked(e) && f.passes(e.Args) })
	if met == nil {
		detail := fmt.Sprintf("No call to %s%s has succeeded.", c.Called, f)
		if other := j.earliest(c.Called, func(e *agentcore.Exchange) bool { return !f.passes(e.Args) }); other != nil {
			detail += fmt.Sprintf(" The call in cycle %d had %s.", other.Cycle, prose.And(f.misses(other.Args)))
		}
		return false, detail
	}
	if c.Before != "" {
		if later := j.earliest(c.Before, tookEffect); later != nil && precedes(later, met) {
			return false, fmt.Sprintf("%s came in cycle %d, before %s in cycle %d.", later.Tool, later.Cycle, met.Tool, met.Cycle)
		}
	}
	return true, fmt.Sprintf("Cycle %d called %s%s.", met.Cycle, met.Tool, f)
}

// forbidden counts a failed call too: the agent still tried.
func (j judge) forbidden(c check, f filter) (bool, string) {
	if e := j.earliest(c.Never, func(e *agentcore.Exchange) bool { return f.passes(e.Args) }); e != nil {
		return false, fmt.Sprintf("Cycle %d called %s%s.", e.Cycle, e.Tool, f)
	}
	return true, fmt.Sprintf("There was no call to %s%s.", c.Never, f)
}
