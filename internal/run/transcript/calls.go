package transcript

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/scenario/imported"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// call is a tool call as the file has it. Its arguments and content are decoded
// only when its run is opened.
type call struct {
	agentcore.Call
	turn               *turn
	arguments, content any
	answered           bool
}

func (r *record) readCalls(t *turn, m object) error {
	given := slices.Concat(listOf(decodeIfJSON(m["tool_calls"])), listOf(m["function_call"]))
	if len(given) > limits.Items {
		return fmt.Errorf("a message can have at most %d calls", limits.Items)
	}
	for _, item := range given {
		outer, _ := item.(object)
		inner := outer
		for _, key := range []string{"function", "custom"} {
			if wrapped, is := outer[key].(object); is {
				inner = wrapped
			}
		}
		c := &call{turn: t, arguments: inner["arguments"]}
		c.ID, c.Tool = value.Text(outer["id"]), prose.Clip(cmp.Or(str(inner["name"]), "(unnamed)"), 2*limits.NameLength)
		if input, is := inner["input"]; is && c.arguments == nil {
			c.arguments = object{"input": input}
		} else if c.arguments == nil {
			c.arguments = inner["args"]
		}
		t.calls, r.open[c.ID] = append(t.calls, c), append(r.open[c.ID], c)
		r.calls++
		if err := r.addTool(imported.Tool{Name: c.Tool, Inferred: true}); err != nil {
			return err
		}
	}
	return nil
}

// answer gives a result to the nearest unanswered call that it can belong to.
func (r *record) answer(m object) bool {
	id, name := value.Text(m["tool_call_id"]), str(m["name"])
	c := firstUnanswered(r.withID(id), name, true)
	if c == nil && len(r.turns) > 0 {
		// If the result or the call has no id, only the latest message's calls are considered.
		near := slices.DeleteFunc(slices.Clone(r.turns[len(r.turns)-1].calls), func(c *call) bool { return id != "" && c.ID != "" })
		c = firstUnanswered(near, name, false)
	}
	if c == nil {
		return false
	}
	c.answered, c.content = true, m["content"]
	if list, isList := c.content.([]any); isList && len(list) > 0 && !slices.ContainsFunc(list, isData) {
		c.content = r.content(list)
	}
	return true
}

// isData reports whether an item of a tool message's list is data, and not a content part.
func isData(item any) bool {
	part, _ := item.(object)
	kind := str(part["type"])
	_, isText := part[textParts[kind]].(string)
	return !isText && part["image_url"] == nil && (kind != "image" || part["source"] == nil && part["data"] == nil)
}

// withID lists the calls with an id, from the latest message that has one unanswered.
func (r *record) withID(id string) []*call {
	calls := r.open[id]
	for len(calls) > 0 && calls[len(calls)-1].answered {
		calls = calls[:len(calls)-1]
	}
	if r.open[id] = calls; id == "" {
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
func firstUnanswered(calls []*call, name string, anyName bool) (found *call) {
	for _, c := range slices.Backward(calls) {
		if !c.answered && (c.Tool == name || (anyName || name == "") && (found == nil || found.Tool != name)) {
			found = c
		}
	}
	return found
}

// args reads the arguments, which a model may have left empty or encoded twice.
func (c *call) args() (args object, readable bool) {
	v := decodeIfJSON(c.arguments)
	if text, isText := v.(string); isText || v == nil {
		if text = strings.TrimSpace(text); text == "" || text == "null" {
			return object{}, true
		}
		if isQuoted := text[0] == '"' && closingQuote([]byte(text), 0) == len(text)-1; isQuoted {
			inner, _ := decode([]byte(text)) // invalid JSON gives nil, which is not an object
			v = decodeIfJSON(inner)
		}
	}
	args, readable = withPlainNumbers(v).(object)
	return args, readable
}

// asText is a value as a message carries it.
func asText(v any) string {
	if text, isText := v.(string); isText || v == nil {
		return text
	}
	return value.JSON(v)
}
