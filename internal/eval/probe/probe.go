// Package probe asks one question at one frozen moment of a run, and scores any
// driver's answer by what it does, plans and says. docs/lessons.md describes the format.
package probe

import (
	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/scenarios"
)

// Skills lists what a probe can test, in the order of teaching.
func Skills() []string {
	return []string{
		planning, toolChoice, "pad upkeep", resuming, interruption,
		errorRecovery, parallelCalls, "contradictory evidence", "self-diagnosis", stopping,
	}
}

const (
	planning      = "planning"
	toolChoice    = "tool and argument choice"
	resuming      = "resuming"
	interruption  = "interruption"
	errorRecovery = "error recovery"
	parallelCalls = "parallel calls"
	stopping      = "stopping"
)

// Entry is what a list shows of a probe.
type Entry struct{ Name, Title, Skill string }

// Probe is a loaded probe. It never changes.
type Probe struct {
	Entry
	// Input is the question put to whoever answers. Expected tells people what
	// a good answer does, and plays no part in the score.
	Input, Expected string
	Samples         []Sample
	// SampleCredit says who wrote the samples, where that is known. Show it beside them.
	SampleCredit string
	Scenario     *scenarios.Scenario
	// Source is the scenario's text, unless the probe names a current built-in.
	Source string

	// events lead from a new session to the frozen moment, and turn is that
	// moment once the scripted user has spoken and the cycle has begun.
	events []agentcore.Event
	turn   agentcore.State
	accept []rubric
	never  []wantedCall
	may    allowed
	// version 1 is graded by the rubric alone, and needs no situation.
	version   int
	situation func() *situation
}

// Sample is an answer that the probe's author wrote, with the score it earns.
type Sample struct {
	Score    int
	Decision agentcore.Decision
}

// Context is what a driver sees when it answers.
func (p *Probe) Context() agentcore.Context { return p.turn.Context(p.Scenario.Agent().Tools) }

// PlannerAnswer is the planner's decision. It reads the context, and not the input.
func (p *Probe) PlannerAnswer() agentcore.Decision { return p.Scenario.Planner().Decide(p.Context()) }

// Session opens the frozen moment in a new session, whose next cycle is the answer.
func (p *Probe) Session() *session.Session {
	s := session.New(p.Scenario)
	if err := replay(s, p.events); err != nil {
		panic(err) // these events were played when the probe loaded
	}
	return s
}
