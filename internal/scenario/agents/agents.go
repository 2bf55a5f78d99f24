// Package agents makes a scenario's sub-agents from their declarations. Each becomes a tool that hands it a brief.
package agents

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/toolspec"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/reader/brief"
	"github.com/agentpad/agentpad/internal/scenario/valid"
	"github.com/agentpad/agentpad/internal/scenario/yamltool"
)

// Declaration is an item of a scenario's agents.
type Declaration struct {
	Name string `yaml:"name"`
	// Description tells its callers what it is for.
	Description  string   `yaml:"description"`
	Instructions []string `yaml:"instructions"`
	// Tools are written as the scenario's own are, and may name other agents.
	Tools      []yamltool.Declaration `yaml:"tools"`
	CycleLimit int                    `yaml:"cycle_limit"`
	// Goals are the planner's plan for any brief. Without them it draws one from the brief.
	Goals []string `yaml:"goals"`
}

// usualCycleLimit is that of an agent that states none.
const usualCycleLimit = 12

// Prompt is its instructions as one text.
func (d Declaration) Prompt() string { return valid.Tidy(strings.Join(d.Instructions, "\n")) }

// Fail reports a mistake at a path in the scenario.
type Fail func(path, format string, args ...any)

// Team is a scenario's agents, and who has which tool. The zero Team is that of a scenario with none.
type Team struct {
	// Main names the tools of the agent that the user talks to.
	Main []string
	// Has names those of each sub-agent.
	Has map[string][]string

	declared []Declaration
	// listed is the scenario's own list of tools, and paths says where each item of the gathered list was written.
	listed []yamltool.Declaration
	paths  []string
}

// Gather checks the declarations. It returns every agent's tools in one list, without the items that name an agent.
func Gather(declared []Declaration, listed []yamltool.Declaration, fail Fail) (Team, []yamltool.Declaration) {
	t := Team{declared: declared, listed: listed, Has: map[string][]string{}}
	var all []yamltool.Declaration
	lists := map[string][]yamltool.Declaration{"tools": listed}
	order := []string{"tools"}
	for i, d := range declared {
		path := fmt.Sprint("agents.", i)
		t.check(path, i, fail)
		lists[path+".tools"], order = d.Tools, append(order, path+".tools")
	}
	declares := func(name string) bool {
		return slices.ContainsFunc(order, func(list string) bool {
			return slices.ContainsFunc(lists[list], func(d yamltool.Declaration) bool { return !d.BuiltIn() && agentcore.Covers(name, d.Name) })
		})
	}
	for _, list := range order {
		for i, item := range lists[list] {
			// A bare name may stand for an agent, or for a tool that another list declares.
			if !item.BuiltIn() || len(t.named(item.Name)) == 0 && (!declares(item.Name) || isBuiltIn(item.Name)) {
				all, t.paths = append(all, item), append(t.paths, fmt.Sprint(list, ".", i))
			}
		}
	}
	if len(all) > limits.Items {
		fail("agents", "the agents can have at most %d tools in all, and have %d", limits.Items, len(all))
		all = all[:limits.Items]
	}
	return t, all
}

// Path says where an item of the gathered list was written.
func (t Team) Path(i int) string {
	if i < len(t.paths) {
		return t.paths[i]
	}
	return fmt.Sprint("tools.", i)
}

func (t Team) check(path string, i int, fail Fail) {
	d := t.declared[i]
	breaksName := func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') && r != '_' }
	switch {
	case d.Name == "":
		fail(path, `an agent needs a name, as in "name: researcher"`)
	case strings.ContainsFunc(d.Name, breaksName) || d.Name[0] < 'a' || len(d.Name) > longestName:
		fail(path+".name", "an agent's name is up to %d small letters, digits and underscores, as in flight_finder; got %q", longestName, d.Name)
	case slices.ContainsFunc(t.declared[:i], func(other Declaration) bool { return other.Name == d.Name }):
		fail(path+".name", "two agents are named %q", d.Name)
	}
	if strings.TrimSpace(d.Description) == "" {
		fail(path, "an agent needs a description: it is all that a caller knows of it")
	}
	if d.CycleLimit < 0 || d.CycleLimit > limits.AgentCycles {
		fail(path+".cycle_limit", "an agent's cycle_limit must be from 1 to %d (the limit AgentCycles); got %d", limits.AgentCycles, d.CycleLimit)
	}
	for key, err := range map[string]error{
		"description": valid.PromptText("the description", d.Description), "instructions": valid.PromptText("the instructions", d.Prompt()),
		"goals": valid.Pad(agentcore.Pad{Goals: d.Goals}),
	} {
		if err != nil {
			fail(path+"."+key, "%v", err)
		}
	}
}

// A provider takes a tool's name of up to 64 characters.
const longestName = 50

func toolName(agent string) string { return brief.Family + "." + agent }

// named gives the tools of the agents that an item stands for: "finder", "agent.finder", or "agent" for all.
// An agent may be called "calendar", and the bare name then still means the built-in tools.
func (t Team) named(item string) (tools []string) {
	for _, d := range t.declared {
		if item == d.Name && !isBuiltIn(item) || agentcore.Covers(item, toolName(d.Name)) {
			tools = append(tools, toolName(d.Name))
		}
	}
	return tools
}

// Declare returns the scenario's tools with one more for each agent, and settles who has which.
// listsTools is false for a scenario with no list of its own, whose main agent has all that no sub-agent lists.
func (t *Team) Declare(tools []agentcore.Tool, listsTools bool, fail Fail) []agentcore.Tool {
	expand := func(items []yamltool.Declaration) (names []string, hasAgents bool) {
		for _, item := range items {
			agents := t.named(item.Name)
			names, hasAgents = append(names, agents...), hasAgents || len(agents) > 0
			for _, tool := range tools {
				if name := tool.Spec().Name; name == item.Name || item.BuiltIn() && agentcore.Covers(item.Name, name) {
					names = append(names, name)
				}
			}
		}
		return names, hasAgents
	}
	var taken []string
	for _, d := range t.declared {
		t.Has[d.Name], _ = expand(d.Tools)
		taken = append(taken, t.Has[d.Name]...)
	}
	main, choosesAgents := expand(t.listed)
	for _, tool := range tools {
		// A tool that no list has was given in Go.
		if name := tool.Spec().Name; !slices.Contains(taken, name) && (!listsTools || !slices.Contains(main, name)) {
			main = append(main, name)
		}
	}
	all := slices.Clone(tools)
	for i, d := range t.declared {
		if toolspec.Index(tools, toolName(d.Name)) >= 0 {
			fail(fmt.Sprint("agents.", i, ".name"), "the scenario already has a tool %q", toolName(d.Name))
		}
		if !choosesAgents {
			main = append(main, toolName(d.Name))
		}
		handover := agentcore.Handover{Agent: d.Name, Instructions: d.Prompt(), Tools: t.Has[d.Name], CycleLimit: cmp.Or(d.CycleLimit, usualCycleLimit)}
		all = append(all, newTool(d.Description, handover, t.reach(d.Name), tools))
	}
	t.Main = main
	return slices.Clip(all)
}

// reach names the tools that an agent has, with those of the agents that it can hand work on to.
func (t Team) reach(agent string) []string {
	names := slices.Clone(t.Has[agent])
	for i := 0; i < len(names); i++ {
		for _, name := range t.Has[strings.TrimPrefix(names[i], toolName(""))] {
			if !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}
