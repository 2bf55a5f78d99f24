package formats

import (
	"cmp"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/internal/data/jsonfile"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/model/reply"
	"github.com/agentpad/agentpad/internal/run/transcript/record"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// written says how a run has its calls in the text of its messages, as a model's chat
// template or an agent's prompt asks for them. Beside calls that are given as data, text is only text.
type written struct {
	// markup is for tags such as Hermes's, and answered is true if some message gives a result.
	markup, answered bool
	// fence is the opening of the code block that holds a shell command.
	fence string
	// unreadAt is the first message that answers something written in a way that is not known.
	unreadAt int
}

func writtenIn(messages []any) written {
	var w written
	var asData, couldList, inTags bool
	for m := range objects(messages) {
		said := cmp.Or(text(m, "content", "value", "text"), text(m, "content.0.text"))
		asData, couldList, inTags = asData || holdsCall(m), couldList || has(m, "tool_calls"), inTags || startsWithAny(said, "<tool_response>")
		switch role := cmp.Or(roleOf(m), usualRole(text(m, "from"))); {
		case role == record.User && startsWithAny(said, "<returncode>"): // mini-swe-agent
			w.fence = "```bash"
		case role == record.User && strings.HasSuffix(strings.TrimSpace(said), "\nbash-$") && w.fence == "": // SWE-agent
			w.fence = "```"
		case role == record.Tool || role == record.User && readsAsResult(said):
			w.answered = true
		}
	}
	if asData {
		return written{markup: inTags, answered: inTags}
	}
	// A harness that lists calls, and neither listed nor answered any, took the markup for words.
	w.markup = w.answered || w.fence != "" || !couldList
	return w
}

// readsAsResult reports whether a text opens as harnesses open a tool's result.
func readsAsResult(said string) bool {
	opening := strings.ToLower(said[:min(len(said), 200)])
	line, _, _ := strings.Cut(opening, "\n")
	return strings.HasPrefix(line, "[") && strings.Contains(line, "] result:") || startsWithAny(opening,
		"observation:", "<observation", "<tool_response", "<tool_result", "<tool_output", "<function_result", "[tool_results]", "```tool_output",
		"execution result", "function response:", "function result:", "tool result:", "tool output:", "tool response:", "api output:")
}

// takeWrittenCalls adds the calls in a text to a turn, and returns the rest of the text.
func (r *reader) takeWrittenCalls(turn *record.Turn, said string) string {
	// With no result to show that there are calls, only whole ones in tags count.
	if read := reply.Recorded(said, r.answered); r.answered && read.Acts() || len(read.Calls) > 0 && strings.Contains(said, "<") {
		if len(read.Calls)+len(read.Refused) > limits.Calls {
			r.Refuse("message %d has more than %d calls written as text; %s", r.Place, limits.Calls, convertToChat)
		}
		if prose.ContainsAny(said, "</tool_response>", "</tool_result>", "</function_results>") && !r.answered {
			r.Refuse("message %d has both calls and their results in the assistant's text; %s", r.Place, convertToChat)
		}
		r.recognise("messages with calls in their text")
		for _, c := range read.Calls {
			turn.Call("", c.Tool, c.Args)
		}
		for _, c := range read.Refused {
			turn.Call("", c.Tool, cmp.Or(c.Original, said))
		}
		turn.Think(read.Reasoning)
		return read.Say
	}
	if command, rest := fencedCommand(said, r.fence); command != "" {
		r.recognise("messages with shell commands in their text")
		turn.Call("", shell, object{"command": command})
		return rest
	}
	return said
}

// shell names the tool of an agent that only writes commands.
const shell = "bash"

// fencedCommand finds the code block that a harness would run. mini-swe-agent wants just one, and SWE-agent takes the last.
func fencedCommand(said, fence string) (command, rest string) {
	if fence == "" {
		return "", said
	}
	said = strings.ReplaceAll(said, "```mswea_bash_command", "```bash")
	end := strings.LastIndex(said, "\n```")
	start := strings.LastIndex(said[:max(0, end)], fence)
	if fence != "```" && start >= 0 {
		if strings.Count(said, fence) != 1 {
			return "", said
		}
		end = start + strings.Index(said[start:], "\n```")
	}
	if start < 0 {
		return "", said
	}
	_, command, _ = strings.Cut(said[start:end], "\n")
	return strings.TrimSpace(command), strings.TrimSpace(said[:start] + said[end+len("\n```"):])
}

// answerWritten reads a message as the results of calls that were written as text, if it is.
func (r *reader) answerWritten(role, said string) bool {
	if role != record.User && role != record.Tool || r.thread.Latest() == nil {
		return false
	}
	waits := slices.ContainsFunc(r.thread.Latest().Calls, func(c *record.Call) bool { return !c.Answered() })
	switch {
	case waits && startsWithAny(said, "<tool_response>"):
		r.hermesResponses(said)
	case role == record.Tool || !r.markup:
		return false
	case waits && r.fence != "":
		r.answer(record.Result{Content: said, Failed: !slices.Contains([]string{"", "0"}, between(said, "returncode"))})
	case waits && readsAsResult(said):
		r.answer(record.Result{Content: said})
	default:
		if readsAsResult(said) {
			r.noteUnreadCall()
		}
		return false
	}
	return true
}

// hermesResponses reads each result in its tags. It may be bare, or have its tool's name beside it.
func (r *reader) hermesResponses(said string) {
	for _, block := range strings.Split(said, "<tool_response>")[1:] {
		inside, _, _ := strings.Cut(block, "</tool_response>")
		result := record.Result{Content: strings.TrimSpace(inside)}
		if named, _ := jsonfile.Embedded(inside).(object); has(named, "name", "content") && r.awaits(text(named, "name")) {
			result = record.Result{Tool: text(named, "name"), Content: named["content"]}
		}
		r.answer(result)
	}
}

func (r *reader) awaits(tool string) bool {
	return slices.ContainsFunc(r.thread.Latest().Calls, func(c *record.Call) bool { return c.Tool == tool && !c.Answered() })
}

// noteUnreadCall is for a result. If it follows a turn with no call, and words that could be one, that call was not read.
func (r *reader) noteUnreadCall() {
	if turn := r.thread.Speaking(); r.unreadAt == 0 && turn != nil && len(turn.Calls) == 0 && (strings.ContainsAny(turn.Say, "({[<`") || strings.Contains(turn.Say, "Action")) {
		r.unreadAt = r.Place
	}
}
