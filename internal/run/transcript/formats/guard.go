package formats

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/agentpad/agentpad/internal/data/jsonfile"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/run/transcript/record"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// guard makes sure that an import drops no call and no result. It knows no format: it looks
// through the whole record for anything shaped like one, which no reader has said it took.
type guard struct {
	// taken has the objects that were read, by identity. The guard does not look inside them.
	taken map[any]bool
}

// take marks an object as read, or as known to repeat what was.
func (g guard) take(v any) {
	if fields, isObject := v.(object); isObject && fields != nil {
		g.taken[reflect.ValueOf(fields).UnsafePointer()] = true
	} else if list, isList := v.([]any); isList {
		for _, item := range list {
			g.take(item)
		}
	}
}

func (g guard) takeAllBut(fields object, key string) {
	for name, v := range fields {
		if name != key {
			g.take(v)
		}
	}
}

const convertToChat = `convert it to OpenAI chat messages, with each call under an assistant's "tool_calls" and each result as a "tool" message, or to ATIF`

func (r *reader) checkNothingDropped(v any) {
	if r.Err() != nil {
		return
	}
	if r.unreadAt > 0 && len(r.Calls) == 0 {
		r.Refuse("message %d is a tool's result, but the call before it is written as text, in a markup that agentpad does not read; %s", r.unreadAt, convertToChat)
	}
	var read map[string]bool
	dropped, first := 0, ""
	g := search{taken: r.taken, found: func(path []string, fields object, isResult bool) {
		if read == nil {
			read = r.marksOfCalls()
		}
		if !read[markOf(fields, isResult)] {
			dropped, first = dropped+1, cmp.Or(first, strings.Join(path, ""))
		}
	}}
	if g.walk("", v); dropped > 0 {
		r.Refuse("it has calls or results in a form that agentpad does not read, and %s would be lost (the first is at %s); %s",
			prose.Thousands(dropped), prose.Clip(cmp.Or(first, "."), 120), convertToChat)
	}
}

// Many formats give a call twice. A mark is what the copies have in common: an id or, failing that, the call itself.
func (r *reader) marksOfCalls() map[string]bool {
	marks := map[string]bool{}
	for _, c := range r.Calls {
		args, _ := c.Args()
		marks[c.Tool+value.JSON(args)] = true
		if c.ID != "" {
			marks["call "+c.ID], marks["result "+c.ID] = true, marks["result "+c.ID] || c.Answered()
		}
	}
	return marks
}

func markOf(fields object, isResult bool) string {
	call := callOf(fields)
	if id := cmp.Or(idOf(fields, "tool_use_id", "toolUseID", "callID"), call.id); id != "" {
		return map[bool]string{true: "result ", false: "call "}[isResult] + id
	}
	args, _ := (&record.Call{Arguments: call.arguments}).Args()
	return call.tool + value.JSON(args)
}

// search walks a value for the objects that are shaped like a call or a result.
type search struct {
	taken map[any]bool
	found func(path []string, fields object, isResult bool)
	path  []string
}

// walk takes the key that the value stands under, with no case or punctuation.
func (s *search) walk(under string, v any) {
	visit := func(step, under string, v any) {
		s.path = append(s.path, step)
		s.walk(under, v)
		s.path = s.path[:len(s.path)-1]
	}
	switch v := v.(type) {
	case string:
		if embedded := jsonfile.Embedded(v); isCallKey(under) && embedded != any(v) && !isBlank(embedded) && under != "toolcalls" {
			s.walk(under, embedded)
		}
	case []any:
		for i, item := range v {
			visit("["+strconv.Itoa(i)+"]", under, item)
		}
	case object:
		if s.taken[reflect.ValueOf(v).UnsafePointer()] {
			return
		}
		if isCall, isResult := shapeOf(under, v); isCall || isResult {
			s.found(s.path, v, isResult)
			return
		}
		for _, key := range value.Keys(v) {
			if name := folded(key); !isNotOfTheRun(name) {
				visit("."+key, name, v[key])
			}
		}
	}
}

func folded(word string) string {
	return strings.Map(func(r rune) rune {
		if r == '_' || r == '-' || r == ' ' || r == '.' {
			return -1
		}
		return r
	}, strings.ToLower(word[:min(len(word), 100)]))
}

// isNotOfTheRun reports a key for calls that were not made, such as the expected ones, or for counts or schemas.
func isNotOfTheRun(key string) bool {
	return prose.ContainsAny(key, "expected", "groundtruth", "gold", "solution", "label", "target", "reference", "rejected", "preferred", "chosen", "criteria", "usage", "schema", "toolchoice", "toolconfig")
}

func isCallKey(key string) bool {
	return slices.Contains([]string{"toolcall", "tooluse", "functioncall", "toolinvocation", "toolrequest", "intermediatestep"}, strings.TrimSuffix(key, "s")) ||
		strings.HasSuffix(key, "toolcalls")
}

func isResultKey(key string) bool {
	key = strings.TrimSuffix(key, "s")
	return startsWithAny(key, "tool", "function") && slices.ContainsFunc([]string{"result", "response", "output", "return"}, func(end string) bool { return strings.HasSuffix(key, end) })
}

func shapeOf(under string, fields object) (isCall, isResult bool) {
	kind := folded(text(fields, "type", "part_kind", "kind") + text(fields, "role", "from"))
	ofTools := prose.ContainsAny(kind, "tool", "functioncall", "functionres", "functionexec") || strings.HasSuffix(kind, "call") || strings.HasSuffix(kind, "calloutput")
	answers := prose.ContainsAny(kind, "result", "response", "output", "return") || cmp.Or(roleOf(fields), usualRole(text(fields, "from"))) == record.Tool
	hasID := get(fields, "tool_call_id", "tool_use_id", "call_id", "callID") != nil
	named := text(fields, "name", "tool", "tool_name", "function", "function_name", "function.name") != ""
	given := get(fields, "arguments", "args", "tool_input", "tool_args", "function.arguments") != nil || named && objectAt(fields, "input") != nil
	returned := get(fields, "output", "result", "response", "content") != nil
	switch {
	case get(fields, "description") != nil && !hasID && !ofTools: // a tool's definition
		return false, false
	case isBlank(fields):
		return false, false
	case ofTools && answers, isResultKey(under), hasID && returned && !given:
		return false, true
	}
	// gpt-oss addresses a message to the tool.
	if to := text(fields, "recipient"); to != "" && to != "all" && to != record.User && cmp.Or(roleOf(fields), text(fields, "author.role")) == record.Assistant {
		return true, false
	}
	return isCallKey(under) && (named || given || hasID) || named && given || ofTools && (given || hasID || named && returned || get(fields, "state", "action", "code", "value", "content", "input") != nil), false
}

// isBlank reports a value with nothing in it, as a table's export writes for a cell that is not used.
func isBlank(v any) bool {
	blank := true
	value.Leaves(v, func(_ string, leaf any) { blank = blank && (leaf == nil || leaf == "") })
	return blank
}

// holdsCall reports whether a message has a call as data.
func holdsCall(m object) (holds bool) {
	s := search{found: func(_ []string, _ object, isResult bool) { holds = holds || !isResult }}
	s.walk("", m)
	return holds
}

// mentionsCall is for text that cannot be decoded.
func mentionsCall(line []byte) bool {
	return prose.ContainsAny(string(line), `"tool_use"`, `"tool_result"`, `"tool_calls"`, `call_id"`, `CallId"`, `_call"`, `_call_output"`, `"functionCall"`, `"function_response"`,
		`"functionResponse"`, `"toolCall`, `"toolUse"`, `"toolResult"`, `"toolInvocation`, `"tool-`, `: "tool"`, `:"tool"`)
}
