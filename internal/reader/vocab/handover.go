package vocab

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/toolspec"
	"github.com/agentpad/agentpad/internal/text/words"
)

// handover is the action that hands a brief to a sub-agent. It has no parameter to fill: the brief is the line's own words.
func handover(spec agentcore.ToolSpec, agent string) *Action {
	name := words.OfName(agent)
	a := &Action{
		Tool: spec.Name, Writes: spec.Writes, Agent: agent, Does: "brief the " + strings.Join(name, " ") + " agent",
		Verbs: Weights{}, Nouns: Weights{}, Kinds: Weights{}, Spelt: name,
	}
	a.Verbs.add(OwnVerb, "ask brief delegate use")
	a.Nouns.add(Thing, name...)
	a.Nouns.add(LikeThing, "agent sub-agent subagent")
	return a
}

// OfAgent is [Actions] for one agent, which has some of a scenario's tools. Those of the other agents are Absent.
func OfAgent(own []agentcore.ToolSpec, tools []agentcore.Tool) []*Action {
	has := func(tool string) bool {
		return toolspec.Has(own, tool)
	}
	others := slices.DeleteFunc(agentcore.State{}.Context(tools).Tools, func(s agentcore.ToolSpec) bool { return has(s.Name) })
	declared := DeclaredBy(tools)
	actions := Actions(slices.Concat(own, others), declared)
	for _, a := range actions {
		a.Absent = !has(a.Tool)
	}
	for _, agent := range actions {
		for i := 0; agent.Agent != "" && !agent.Absent && i < len(actions); i++ {
			if slices.Contains(declared[agent.Tool].Tools, actions[i].Tool) {
				actions[i].HandedTo = append(actions[i].HandedTo, agent)
			}
		}
	}
	return actions
}
