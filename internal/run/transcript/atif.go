package transcript

import (
	"cmp"
	"fmt"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/run/transcript/formats"
	"github.com/agentpad/agentpad/internal/run/transcript/record"
	"github.com/agentpad/agentpad/scenarios"
)

// ATIFExtension ends the name of a run that is exported as ATIF.
const ATIFExtension = ".atif.json"

// ExportATIF writes the branch that leads to a moment in the Agent Trajectory Interchange
// Format. Unlike chat messages, that has a place for sub-agents, cuts and tokens.
func ExportATIF(scenario *scenarios.Scenario, end *agentcore.Node) string {
	w := atifWriter{end: end, ids: callIDs{}, results: map[[2]int]object{}}
	state := end.State.Main()
	main := w.begin("agentpad", state.Instructions, session.Requests(state)[0])
	path := make([]*agentcore.Node, end.Depth)
	for n := end; n.Parent != nil; n = n.Parent {
		path[n.Depth-1] = n
	}
	for i, n := range path {
		busy.At("Writing the run", i, len(path))
		w.event(n)
	}
	main.SessionID, main.Extra = scenario.Name, labelsOf(scenario, end.State)
	if model, named := main.Extra["model"]; named {
		main.Agent["model_name"] = model
		delete(main.Extra, "model")
	}
	if tools := definitions(scenario, state); len(tools) > 0 {
		main.Agent["tool_definitions"] = tools
	}
	return value.Indented(main) + "\n"
}

type trajectory struct {
	Version   string        `json:"schema_version"`
	SessionID string        `json:"session_id,omitempty"`
	ID        string        `json:"trajectory_id,omitempty"`
	Agent     object        `json:"agent"`
	Steps     []object      `json:"steps"`
	SubAgents []*trajectory `json:"subagent_trajectories,omitempty"`
	Extra     object        `json:"extra,omitempty"`
}

func (t *trajectory) step(source, message string) object {
	step := object{"step_id": len(t.Steps) + 1, "source": source, "message": message}
	t.Steps = append(t.Steps, step)
	return step
}

type atifWriter struct {
	end *agentcore.Node
	// open has the main agent's trajectory, and then those of the sub-agents at work.
	open []*trajectory
	ids  callIDs
	// results has each call's result, by cycle and index.
	results map[[2]int]object
}

func (w *atifWriter) begin(agent, instructions, request string) *trajectory {
	t := &trajectory{Version: "ATIF-v1.7", Agent: object{"name": agent, "version": "unknown"}, Steps: []object{}}
	if instructions != "" {
		t.step(record.System, instructions)
	}
	if request != "" {
		t.step(record.User, request)
	}
	w.open = append(w.open, t)
	return t
}

func (w *atifWriter) event(n *agentcore.Node) {
	t := w.open[len(w.open)-1]
	switch e := n.Event; e.Kind {
	case agentcore.Hears:
		if role := cmp.Or(e.Message.From, record.User); role == record.User || role == record.System {
			w.open[0].step(role, e.Message.Text)
		} else {
			w.open[0].step(record.System, e.Message.Text)["extra"] = object{formats.RoleKey: role}
		}
	case agentcore.Begins:
		t.step(record.User, e.Conversation.Request)
	case agentcore.Decides:
		w.cycle(t, session.CycleAt(w.end, n.State.Open.N))
	case agentcore.Compacts:
		// Only a cut of every cycle so far replaces the context.
		boundary := "truncate"
		if last := n.State.Own().Last(); last != nil && last.N == e.Compaction.Through {
			boundary = "replace"
		}
		step := t.step(record.System, "The context is cut.")
		step["extra"] = object{"context_management": object{"type": "compaction", "boundary": boundary}}
		if summary := e.Compaction.Summary; summary != "" {
			step["observation"] = object{"results": []object{{"content": summary}}}
		}
	case agentcore.Delegates:
		cycle, call, h := n.Parent.State.Delegating()
		inner := w.begin(h.Agent, h.Instructions, h.Brief)
		inner.ID, t.SubAgents = fmt.Sprintf("%s_%d_%d", h.Agent, cycle.N, call+1), append(t.SubAgents, inner)
		if result := w.results[[2]int{cycle.N, call}]; result != nil {
			result["subagent_trajectory_ref"] = []object{{"trajectory_id": inner.ID}}
		}
	case agentcore.Returns:
		w.open = w.open[:len(w.open)-1]
	default:
	}
}

func (w *atifWriter) cycle(t *trajectory, cycle *agentcore.Cycle) {
	d := cycle.Decision
	step := t.step("agent", d.Say)
	if d.Reasoning != "" {
		step["reasoning_content"] = d.Reasoning
	}
	if d.Ending != "" {
		step["extra"] = object{formats.EndingKey: string(d.Ending)}
	}
	if d.Inference != nil {
		addMetrics(step, *d.Inference)
	}
	var calls, results []object
	for i, x := range w.ids.exchanges(cycle) {
		calls = append(calls, object{"tool_call_id": x.ID, "function_name": x.Tool, "arguments": x.Args})
		result := object{"source_call_id": x.ID}
		switch report, isText := x.reply.Result["report"].(string); {
		case w.handsOver(cycle, i) && (!x.answered || x.reply.Result["handed_over_to"] != nil):
			// No report has come, and the result only points at the sub-agent's work.
		case !x.answered:
			continue
		case isText && len(x.reply.Result) == 1 && w.handsOver(cycle, i):
			result["content"] = report
		case x.reply.Error != nil:
			result["content"], result["extra"] = record.ContentOf(x.reply), object{"is_error": true}
		default:
			result["content"] = record.ContentOf(x.reply)
		}
		w.results[[2]int{cycle.N, i}], results = result, append(results, result)
	}
	if len(calls) > 0 {
		step["tool_calls"] = calls
	}
	if len(results) > 0 {
		step["observation"] = object{"results": results}
	}
}

// handsOver reports a call that started a sub-agent.
func (w *atifWriter) handsOver(cycle *agentcore.Cycle, call int) bool {
	acts := session.Moment(w.end, cycle.N, agentcore.Acts)
	return acts != nil && call < len(acts.Event.Outcomes) && acts.Event.Outcomes[call].Handover != nil
}

func addMetrics(step object, spent agentcore.Inference) {
	metrics := object{}
	if spent.Usage != nil {
		metrics["prompt_tokens"], metrics["completion_tokens"] = spent.Usage.Input, spent.Usage.Output
	}
	if spent.Cost != nil {
		metrics["cost_usd"] = *spent.Cost
	}
	if len(metrics) > 0 {
		step["metrics"] = metrics
	}
	if spent.Model != "" {
		step["model_name"] = spent.Model
	}
}
