// Package reply reads what a model wrote: reasoning, calls, words for the user
// and a pad update. It is the one reader behind live models, "act" and the paste
// box. docs/models.md has examples.
//
// It parses first, and repairs only where no guess is needed. What looks like a
// call but cannot be read is refused, with a reason that a model can act on.
package reply

import (
	"regexp"
	"strings"
	"sync"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// Reading is what was found in a reply.
type Reading struct {
	Reasoning, Say string
	// Calls may include the actions of prompt.WithSpeech.
	Calls   []agentcore.Call
	Refused []agentcore.Refusal
	Pad     PadUpdate
}

// Acts reports whether the reply has a call, even one that cannot be made.
func (r Reading) Acts() bool { return len(r.Calls)+len(r.Refused) > 0 }

type reader struct {
	// anyTool takes every name for a tool's.
	anyTool bool
	Reading
	tools []agentcore.ToolSpec
	// stray is true if the reply has a template's markup that is part of no call.
	stray bool
}

func (r *reader) think(text string) { r.Reasoning = joined(r.Reasoning, text) }
func (r *reader) say(text string)   { r.Say = joined(r.Say, text) }

func joined(a, b string) string { return strings.TrimSpace(a + "\n" + strings.TrimSpace(b)) }

func (r *reader) refuse(tool, original, reason string) {
	r.Refused = append(r.Refused, agentcore.Refusal{Call: agentcore.Call{Tool: tool}, Reason: reason, Original: prose.Clip(original, limits.LineLength)})
}

// Text reads generously: for text mode, "act" and pasted replies. Prose around a call is reasoning.
func Text(reply string, tools []agentcore.ToolSpec) Reading {
	r := reader{tools: tools}
	thinking, text := SplitThinking(reply)
	r.think(thinking)
	text = r.response(text)
	text = r.labelledPad(r.objects(r.markup(text, false)))
	if !r.Acts() {
		text = r.labelledCalls(text)
	}
	if !r.Acts() {
		r.proseCalls(text)
	}
	if text = r.refuseUnread(reply, thinking, tidy(text)); r.Acts() || r.Say != "" {
		r.think(text)
	} else {
		r.say(text)
	}
	return r.Reading
}

// Call is a call as a provider's API gives it.
type Call struct {
	ID        string `json:"id"`
	Name      string `json:"name"`
	Arguments string `json:"arguments"`
}

// Native reads a reply from a model that was given tools. Its text is for the user.
// Only if there is no call is one recovered from the text, and only from markup that stands alone.
func Native(reply string, calls []Call, tools []agentcore.ToolSpec) (reading Reading, recovered bool) {
	r := reader{tools: tools}
	thinking, text := SplitThinking(reply)
	r.think(thinking)
	for _, call := range calls {
		r.native(call)
	}
	if len(calls) > 0 {
		// Markup may leak into the text beside a real call.
		leaked := reader{tools: tools}
		text = leaked.markup(text, true)
	} else {
		text = r.refuseUnread(reply, thinking, strings.TrimSpace(r.takeLoneCall(r.markup(text, true))))
		recovered = r.Acts()
	}
	r.say(tidy(r.padOnly(text)))
	return r.Reading, recovered
}

// padOnly takes in a pad update from text in which no call may be made, and returns the text without it.
func (r *reader) padOnly(text string) string {
	beside := reader{tools: r.tools}
	if rest := beside.objects(text); !beside.Acts() && beside.Pad.Given() {
		text = joined(rest, beside.Say)
		r.Pad.merge(beside.Pad)
		r.think(beside.Reasoning)
	}
	return r.labelledPad(text)
}

func (r *reader) native(call Call) {
	before := r.Reading
	name, _, _ := strings.Cut(call.Name, "<|")
	if args, readable := arguments(call.Arguments); readable {
		r.call(name, "", args, call.Arguments)
	} else {
		r.refuse(r.resolvedName(name), call.Arguments, notJSON)
	}
	if len(r.Calls) > len(before.Calls) {
		r.Calls[len(before.Calls)].ID = call.ID
	} else if len(r.Refused) > len(before.Refused) {
		r.Refused[len(before.Refused)].ID = call.ID
	}
}

const notJSON = "The call was not made: its arguments are not valid JSON. Send it again, with one JSON object as the arguments."

// arguments reads an object that may be empty, or encoded twice.
func arguments(text string) (object, bool) {
	for range 2 {
		if text = strings.TrimSpace(text); text == "" || text == "null" {
			return object{}, true
		}
		v, end, ok := literal(text)
		if !ok || end < len(text) {
			break
		}
		if args, isObject := v.(object); isObject {
			return args, true
		}
		if text, ok = v.(string); !ok {
			break
		}
	}
	return nil, false
}

func pattern(text string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(text) })
}

var (
	reasoningLabel = pattern(`(?i)^[\s#*]*(?:reasoning|thought)[* ]*(?::\**|\n)`)
	responseLabel  = pattern(`(?i)(?:^|\s)[#*]*response[* ]*:\**|\n[#* ]+response[* ]*\n`)
	// nextStep is the label that ends a thought in ReAct, unless a line of JSON or markup comes first.
	nextStep   = pattern(`(?i)\n[-#* ]*(?:action|final answer)[* ]*:|\n\s*([<{\[` + "`" + `])`)
	emptyFence = pattern("```\\w*\\s*```")
)

// response takes the reasoning off a reply that is split under the two labels, since only the response acts.
func (r *reader) response(text string) string {
	split := responseLabel().FindStringIndex(text)
	label := reasoningLabel().FindStringIndex(text)
	switch {
	case split != nil && split[0] == 0:
		return text[split[1]:]
	case label != nil && split == nil:
		step := nextStep().FindStringSubmatchIndex(text)
		if step == nil || step[2] >= 0 || step[0] < label[1] {
			return text
		}
		r.think(r.padOnly(text[label[1]:step[0]]))
		return text[step[0]:]
	case label == nil || label[1] > split[0]+1:
		return text
	}
	r.think(text[min(label[1], split[0]):split[0]])
	return text[split[1]:]
}

// tidy drops what is left of the parts that were taken out.
func tidy(text string) string {
	text = emptyFence().ReplaceAllString(text, "")
	if label := reasoningLabel().FindStringIndex(text); label != nil {
		text = text[label[1]:]
	}
	if !strings.ContainsFunc(text, func(r rune) bool { return !strings.ContainsRune("`*/,[]:. \t\r\n", r) }) {
		return ""
	}
	return strings.TrimSpace(text)
}
