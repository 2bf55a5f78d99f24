package transcript

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/run/transcript/formats"
	"github.com/agentpad/agentpad/internal/run/transcript/record"
	"github.com/agentpad/agentpad/internal/scenario/imported"
	"github.com/agentpad/agentpad/scenarios"
)

type object = agentcore.Object

// Extension ends the name of an exported run.
const Extension = ".messages.json"

// Export writes the branch that leads to a state as a record of OpenAI chat messages.
func Export(scenario *scenarios.Scenario, state agentcore.State) string {
	e := exporter{messages: []object{}, ids: callIDs{}}
	out := labelsOf(scenario, state)
	// To the agent that the user talks to, all the work of a sub-agent is one call.
	state = state.Main()
	waiting, answered, _ := state.Delegating()
	e.say("system", state.Instructions)
	requests, conversation := session.Requests(state), 1
	e.say("user", requests[0])
	for cycle := range state.Trajectory.Cycles() {
		busy.Check()
		for ; conversation < cycle.Conversation; conversation++ {
			e.say("user", requests[conversation])
		}
		if cycle == waiting {
			cycle = new(*cycle)
			cycle.Replies = cycle.Replies[:answered]
		}
		if cycle.Agent == "" {
			e.cycle(cycle)
		}
	}
	if state.Open != nil && state.Open.Decision.Move != "" {
		e.cycle(state.Open)
	}
	e.hear(state.Messages)
	out["messages"] = []object{}
	if tools := definitions(scenario, state); len(tools) > 0 {
		out["tools"] = tools
	}
	var text strings.Builder
	_ = value.WriteIndented(&text, out, "messages", e.messages) // a builder takes everything
	return text.String()
}

// labelsOf is what an export says about its run.
func labelsOf(scenario *scenarios.Scenario, state agentcore.State) object {
	out := object{}
	if setup := scenario.Recording; setup != nil {
		labels := setup.Labels
		if !setup.Whole(state) { // the reward and the model describe only the run as it was imported
			labels.Reward, labels.Model, labels.Trial = nil, "", nil
		}
		out = value.Fields(labels)
	}
	if state.World.Today != "" {
		out["today"] = state.World.Today
	}
	return out
}

type exporter struct {
	messages []object
	ids      callIDs
}

func (e *exporter) say(role, text string) {
	if text != "" {
		e.messages = append(e.messages, object{"role": role, "content": text})
	}
}

func (e *exporter) hear(messages []agentcore.Message) {
	for _, m := range messages {
		if e.say(cmp.Or(m.From, "user"), m.Text); m.From == "tool" {
			e.messages[len(e.messages)-1]["tool_call_id"] = "unknown"
		}
	}
}

func (e *exporter) cycle(cycle *agentcore.Cycle) {
	e.hear(cycle.Heard)
	d := cycle.Decision
	spoken := object{"role": "assistant", "content": d.Say}
	e.messages = append(e.messages, spoken)
	if d.Reasoning != "" {
		spoken["reasoning_content"] = d.Reasoning
	}
	if d.Ending != "" {
		spoken[formats.EndingKey] = string(d.Ending)
	}
	var calls []object
	for _, x := range e.ids.exchanges(cycle) {
		calls = append(calls, object{"id": x.ID, "type": "function", "function": object{"name": x.Tool, "arguments": cmp.Or(x.original, value.JSON(x.Args))}})
		if x.answered {
			answer := object{"role": "tool", "tool_call_id": x.ID, "content": record.ContentOf(x.reply)}
			if x.reply.Error != nil && record.ReplyOf(answer["content"]).Error == nil {
				answer["is_error"] = true
			}
			e.messages = append(e.messages, answer)
		}
	}
	if len(calls) > 0 {
		if spoken["tool_calls"] = calls; d.Say == "" {
			spoken["content"] = nil
		}
	}
}

// exchange is a call as an export has it. One that was refused has an error, and what the driver wrote if that was not a call.
type exchange struct {
	agentcore.Call
	original string
	reply    agentcore.Reply
	answered bool
}

// callIDs has the ids that an export has used, so that each call gets its own.
type callIDs map[string]bool

func (used callIDs) exchanges(cycle *agentcore.Cycle) (all []exchange) {
	d := cycle.Decision
	for i, c := range d.Calls {
		x := exchange{Call: c}
		if i < len(cycle.Replies) {
			x.reply = cycle.Replies[i]
			x.answered = x.reply.Error == nil || x.reply.Error.Code != imported.CodeUnanswered
		}
		all = append(all, x)
	}
	for _, refusal := range d.Refused {
		all = append(all, exchange{refusal.Call, refusal.Original, agentcore.Failure(record.CodeRefused, refusal.Reason).Reply, true})
	}
	for i := range all {
		x := &all[i]
		for n := i + 1; x.ID == "" || used[x.ID]; n++ {
			x.ID = fmt.Sprintf("call_%d_%d", cycle.N, n)
		}
		if used[x.ID], x.Tool = true, wireName(x.Tool, d.Driver); x.Args == nil {
			x.Args = object{}
		}
	}
	return all
}

// wireName has no dot, which providers refuse. A name from a transcript stays as it was.
func wireName(tool, driver string) string {
	if driver == imported.Driver {
		return tool
	}
	return strings.ReplaceAll(cmp.Or(tool, "unnamed"), ".", "_")
}

// definitions lists a scenario's tools, or those that an imported run's transcript defined, as they are described in a state.
func definitions(scenario *scenarios.Scenario, state agentcore.State) []object {
	var tools []object
	edited := session.Player{Scenario: scenario}.EditedDescriptions(state)
	add := func(t imported.Tool) { tools = append(tools, object{"type": "function", "function": t}) }
	if scenario.Recording != nil {
		for i, tool := range scenario.Recording.Tools {
			text, isEdited := edited[scenario.Agent().Tools[i].Spec().Name] // a mock has a name of its own
			if isEdited {
				tool.Description = text
			}
			if !tool.Inferred || isEdited {
				tool.Inferred = false
				add(tool)
			}
		}
		return tools
	}
	for _, spec := range state.Context(scenario.Agent().Tools).Tools {
		add(imported.Tool{Name: wireName(spec.Name, ""), Description: spec.Description, Parameters: spec.Schema()})
	}
	return tools
}
