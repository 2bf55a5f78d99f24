package formats

import (
	"cmp"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/internal/run/transcript/record"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// geminiPart reads a part of Gemini's contents, which has no type, but one key that says what it is.
func geminiPart(p object) part {
	const format = "Gemini contents"
	if has(p, "type") {
		return part{}
	}
	if call := objectAt(p, "function_call"); !isBlank(call) {
		return part{kind: callPart, id: idOf(call, "id"), tool: text(call, "name"), arguments: call["args"], format: format}
	}
	if answer := objectAt(p, "function_response"); !isBlank(answer) {
		response := objectAt(answer, "response")
		failed := !isBlank(response["error"]) && response["error"] != false
		return part{kind: resultPart, result: &record.Result{ID: idOf(answer, "id"), Tool: text(answer, "name"), Content: answer["response"], Failed: failed}, format: format}
	}
	if code := objectAt(p, "executable_code"); code != nil {
		return part{kind: callPart, tool: codeExecution, arguments: code, format: format}
	}
	if ran := objectAt(p, "code_execution_result"); ran != nil {
		return part{kind: resultPart, result: &record.Result{Tool: codeExecution, Content: ran["output"], Failed: prose.ContainsAny(text(ran, "outcome"), "FAILED", "DEADLINE")}}
	}
	switch said, isText := p["text"].(string); {
	case isText && p["thought"] == true:
		return part{kind: thoughtPart, text: said}
	case isText && isOnlyText(p):
		return part{kind: textPart, text: said}
	case get(p, "inline_data", "file_data") != nil:
		return part{kind: textPart, text: "[" + prose.Clip(cmp.Or(text(p, "inline_data.mime_type", "file_data.mime_type"), "file"), 40) + "]"}
	case get(p, "thought_signature") != nil:
		return part{kind: emptyPart}
	}
	return part{}
}

const codeExecution = "code_execution"

// isOnlyText tells a part from data that happens to have a field named text.
func isOnlyText(p object) bool {
	for key, v := range p {
		if v != nil && key != "text" && !strings.HasPrefix(key, "thought") {
			return false
		}
	}
	return true
}

// Gemini CLI saves a session as messages with a type, and keeps each result inside its call.
func isGeminiCLI(m object) bool {
	return !has(m, "role") && has(m, "id", "content") && slices.Contains([]string{"user", "gemini", "info", "warning", "error"}, text(m, "type"))
}

// latestVersions has each message once, where it first stands. As JSON Lines, a session adds a message again whenever it changes.
func latestVersions(lines []any) (kept []any) {
	at := map[string]int{}
	for _, line := range lines {
		id := text(line, "id", "kwargs.id", "data.id")
		if i, seen := at[id]; seen && id != "" {
			kept[i] = line
		} else {
			at[id], kept = len(kept), append(kept, line)
		}
	}
	return kept
}

func (r *reader) geminiCLI(m object) {
	r.recognise("a Gemini CLI session")
	r.thread.At(timeOf(m["timestamp"]))
	switch m["type"] {
	case "user":
		r.hear(record.User, m["content"])
	case "error":
		r.thread.Fail(r.content(m["content"]))
	case "gemini":
		turn := r.thread.Begin()
		for thought := range objects(listAt(m, "thoughts")) {
			turn.Think(strings.TrimPrefix(text(thought, "subject")+": "+text(thought, "description"), ": "))
		}
		turn.Speak(r.content(m["content"]))
		r.spend(turn, m)
		for given := range objects(listAt(m, "toolCalls")) {
			call := callOf(given)
			if answer := get(given, "result.0.functionResponse.response", "result"); answer != nil {
				if output := objectAt(given, "result.0.functionResponse.response"); len(output) == 1 && output["output"] != nil {
					answer = output["output"]
				}
				call.result = &record.Result{Content: answer, Failed: given["status"] == "error" || given["status"] == "cancelled"}
			}
			r.call(turn, call)
			r.take(given)
		}
	}
}
