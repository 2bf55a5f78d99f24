package scenarios

import (
	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/agentcore/planner"
	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/scenario/agents"
)

// gatherAgentsTools adds the sub-agents' tools to the file's own list, so that all are loaded alike.
func (l *loader) gatherAgentsTools() {
	if l.needsVersion2("agents", "agents"); len(l.Agents) > 0 {
		l.team, l.Tools = agents.Gather(l.Agents, l.Tools, l.doc.Fail)
	}
}

func (l *loader) declareAgents() {
	if len(l.Agents) > 0 {
		l.tools = l.team.Declare(l.tools, l.doc.Has("tools"), l.doc.Fail)
	}
}

// planAgents gives each sub-agent a planner. It has the scenario's skills, and knows nothing of its request, plan or instructions.
func (l *loader) planAgents(config *planner.Config) {
	if len(l.Agents) == 0 || config.Reading == nil {
		return
	}
	config.Only = l.team.Main
	planners, tools := map[string]func() *planner.Planner{}, l.tools
	for _, d := range l.Agents {
		own := planner.Config{
			Plan: d.Goals, Skills: config.Skills, Shared: config.Shared, Hears: config.Hears, Only: append([]string{}, l.team.Has[d.Name]...),
			Reading: &planner.Reading{Today: config.Reading.Today, Instructions: d.Prompt()},
		}
		planners[d.Name] = busy.OnceValue(func() *planner.Planner {
			made, _ := planner.New(own, tools) // it has no problem that the scenario's own planner lacks
			return made
		})
	}
	ofConversation := config.Others
	config.Others = func(ctx agentcore.Context) *planner.Planner {
		if own := planners[ctx.Agent]; own != nil {
			return own()
		}
		return ofConversation(ctx)
	}
}

// evidence is a call's reply, unless that is a report: a sub-agent's word proves no more than its caller's.
func (j judge) evidence(cycle *agentcore.Cycle, call int) agentcore.Reply {
	if _, isReport := agents.Of(j.tools, cycle.Decision.Calls[call].Tool); isReport {
		return agentcore.Reply{}
	}
	return cycle.Replies[call]
}
