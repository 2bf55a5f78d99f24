package record

import (
	"cmp"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/jsonfile"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/scenario/imported"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// Call is a tool call as the file has it. Its arguments and result are decoded only when its run is opened.
type Call struct {
	ID, Tool  string
	Arguments any
	// Result is nil until the call is answered.
	Result *Result

	turn *Turn
	// work is that of the sub-agent which the call started.
	work  *Thread
	agent string
}

// Result is a tool's answer. ID and Tool, where the file has them, say to which call.
type Result struct {
	ID, Tool string
	Content  any
	// Failed is true if the file marks it as an error.
	Failed bool
}

// Call adds a call to the turn.
func (t *Turn) Call(id, tool string, arguments any) *Call {
	thread, r := t.thread, t.thread.record
	c := &Call{ID: id, Tool: prose.Clip(cmp.Or(tool, "(unnamed)"), 2*limits.NameLength), Arguments: arguments, turn: t}
	if len(t.Calls) == limits.TranscriptCalls {
		r.Refuse("a message can have at most %d calls", limits.TranscriptCalls)
		return c
	}
	t.clock()
	t.Calls, r.Calls = append(t.Calls, c), append(r.Calls, c)
	thread.open[id], thread.backToBack = append(thread.open[id], c), append(thread.backToBack, c)
	thread.latest[id] = c
	r.Define(imported.Tool{Name: c.Tool, Inferred: true})
	return c
}

// Answered reports whether the call has a result.
func (c *Call) Answered() bool { return c.Result != nil }

// HandTo makes the call a handover to a sub-agent.
func (c *Call) HandTo(agent string, work *Thread) {
	c.agent, c.work = prose.Clip(cmp.Or(agent, "sub-agent"), limits.NameLength), work
}

// HandedOver reports whether the record has a sub-agent's work for the call.
func (c *Call) HandedOver() bool { return c.work != nil }

// Answer gives a result to the nearest unanswered call that it can belong to, and returns that call or nil.
// If there is none, it may be the outcome of a call that has been answered for the time being.
func (t *Thread) Answer(result Result) *Call {
	t.quiet = false
	c := firstUnanswered(t.withID(result.ID), result.Tool, true)
	if c == nil {
		// If the result or the call has no id, the latest calls are answered in the order that they were made.
		for len(t.backToBack) > 0 && t.backToBack[0].Answered() {
			t.backToBack = t.backToBack[1:]
		}
		near := slices.Clone(t.backToBack[:min(len(t.backToBack), limits.TranscriptCalls)])
		c = firstUnanswered(slices.DeleteFunc(near, func(c *Call) bool { return result.ID != "" && c.ID != "" }), result.Tool, false)
	}
	if again := t.latest[result.ID]; c == nil && result.ID != "" && again != nil && (result.Tool == "" || result.Tool == again.Tool) {
		c = again
		t.keepInterim(c, result)
	}
	if c != nil {
		c.Result = &result
	}
	return c
}

// keepInterim shows a result that a later one replaces as a message after its cycle, since the agent went on from it.
func (t *Thread) keepInterim(c *Call, later Result) {
	interim := asText(c.Result.Content)
	if interim == asText(later.Content) {
		return
	}
	heard := &t.heard
	if next := c.turn.index + 1; next < len(t.turns) {
		heard = &t.turns[next].heard
	}
	if len(*heard) >= limits.TranscriptInARow {
		t.record.Refuse("a run can have at most %d messages in a row with none from the assistant", limits.TranscriptInARow)
		return
	}
	*heard = append(*heard, agentcore.Message{Text: "At first, " + c.Tool + " answered: " + interim, Scripted: max(1, t.record.Place), From: System})
	t.record.Remark("A call to %s is answered more than once. It shows its last result, though the agent got that only later.", c.Tool)
}

// withID lists the calls with an id, from the latest message that has one unanswered.
func (t *Thread) withID(id string) []*Call {
	calls := t.open[id]
	for len(calls) > 0 && calls[len(calls)-1].Answered() {
		calls = calls[:len(calls)-1]
	}
	if t.open[id] = calls; id == "" {
		return nil
	}
	first := len(calls)
	for first > 0 && calls[first-1].turn == calls[len(calls)-1].turn {
		first--
	}
	return calls[first:]
}

// firstUnanswered takes the first unanswered call to a tool or, if the name is missing or
// need not agree, the first to any.
func firstUnanswered(calls []*Call, name string, anyName bool) (found *Call) {
	for _, c := range slices.Backward(calls) {
		if !c.Answered() && (c.Tool == name || (anyName || name == "") && (found == nil || found.Tool != name)) {
			found = c
		}
	}
	return found
}

// Args reads the arguments, which a model may have left empty or encoded twice.
func (c *Call) Args() (args agentcore.Object, readable bool) {
	v := jsonfile.Embedded(c.Arguments)
	if text, isText := v.(string); isText || v == nil {
		if text = strings.TrimSpace(text); text == "" || text == "null" {
			return object{}, true
		}
		v = jsonfile.Embedded(jsonfile.Unquoted(text))
	}
	args, readable = jsonfile.PlainNumbers(v).(object)
	return args, readable
}
