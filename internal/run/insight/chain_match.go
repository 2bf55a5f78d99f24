package insight

import (
	"slices"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/text/dates"
	"github.com/agentpad/agentpad/internal/text/phrase"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// match looks for a value in the context that a decision was made in: in the
// notes, then in what happened, newest first, then everywhere else.
func (t *chainBuilder) match(decided *agentcore.Node, wanted any) {
	t.Matched = true
	seen := decided.Parent
	ctx, text := seen.State.Context(t.Tools), value.Text(wanted)
	for _, note := range slices.Backward(ctx.Pad.Notes) {
		if key, noted, isFact := agentcore.Fact(note); isFact && value.Same(noted, wanted) {
			if t.add(FromNote, seen, "It matches the note %s = %s.", key, brief(noted)) {
				t.noteWriter(seen, key)
			}
			return
		}
	}
	if t.matchMessages(decided, ctx.Messages, text) || t.matchTrajectory(ctx.Trajectory, wanted) {
		return
	}
	onPad := slices.Concat(ctx.Pad.Goals, ctx.Pad.Notes, []string{ctx.Pad.CurrentStep})
	switch line := slices.IndexFunc(onPad, func(line string) bool { return textHolds(line, text) }); {
	case textHolds(ctx.Request, text):
		t.add(FromRequest, seen.Ancestor(0), "It matches the request, %s.", prose.Quote(ctx.Request))
	case line >= 0 && line < len(ctx.Pad.Goals):
		t.add(FromGoal, seen, "It matches the goal %s.", prose.Quote(onPad[line]))
	case line >= 0:
		t.add(FromNote, seen, "It matches %s on the pad.", prose.Quote(onPad[line]))
	case slices.Contains(ctx.MemoryKeys, text):
		t.add(FromMemory, seen, "It matches a key in working memory.")
	case textHolds(ctx.Instructions, text):
		t.add(FromInstructions, seen.Ancestor(0), "It matches the run's system prompt.")
	case isChoice(ctx.Tools, text):
		t.add(FromSchema, seen, "It matches a choice in a tool's schema.")
	default:
		t.Unsourced = true
	}
}

func (t *chainBuilder) matchMessages(heardAt *agentcore.Node, messages []agentcore.Message, text string) bool {
	for _, message := range slices.Backward(messages) {
		if textHolds(message.Text, text) {
			t.add(FromUser, heardAt, "It matches what the user said, %s.", prose.Quote(message.Text))
			return true
		}
	}
	return false
}

func (t *chainBuilder) matchTrajectory(trajectory agentcore.Trajectory, wanted any) bool {
	for n := trajectory.Len(); n > trajectory.Hidden(); n-- {
		cycle := trajectory.Cycle(n)
		for i, reply := range cycle.Replies {
			if path, found := findIn(reply.Result, wanted); found && !echoes(cycle.Decision.Calls[i], wanted) {
				t.result(agentcore.Place{Kind: agentcore.PlaceResult, Name: path, Cycle: n, Call: i})
				return true
			}
		}
		if len(cycle.Heard) > 0 && t.matchMessages(session.Moment(t.At, n, agentcore.Decides), cycle.Heard, value.Text(wanted)) {
			return true
		}
	}
	return false
}

// echoes reports that a result may only be repeating its call's own argument,
// which would make an invented value look sourced.
func echoes(call agentcore.Call, wanted any) bool {
	for _, arg := range call.Args {
		if value.Same(arg, wanted) {
			return true
		}
	}
	return false
}

func findIn(result agentcore.Object, wanted any) (path string, found bool) {
	switch wanted.(type) {
	case agentcore.Object, []any:
		for _, key := range append(value.Keys(result), "") {
			if part, _ := value.At(result, key); value.JSON(part) == value.JSON(wanted) {
				return key, true
			}
		}
		return "", false
	}
	exact := false
	value.Leaves(result, func(at string, leaf any) {
		text, isText := leaf.(string)
		_, isDate := dates.Parse(text)
		if same := value.Same(leaf, wanted); !exact && (same || !found && isText && !isDate && textHolds(text, value.Text(wanted))) {
			path, found, exact = at, true, same
		}
	})
	return path, found
}

var aNumber, _ = phrase.Compile("{n:number}") // the phrase is well formed

// textHolds reports whether a text holds a value, as it is or as people write it.
func textHolds(text, wanted string) bool {
	if prose.Mentions(text, wanted) {
		return true
	}
	if _, isDate := dates.Parse(wanted); isDate {
		return dates.Mentioned(text, wanted)
	}
	if _, isNumber := value.Number(wanted); !isNumber {
		return len(wanted) == len("00:00") && slices.Contains(dates.FindTimes(text), wanted)
	}
	return slices.ContainsFunc(phrase.Goal(text).Words(), func(word string) bool {
		slots, ok := aNumber.Match(phrase.Goal(word))
		return ok && slots["n"] == wanted
	})
}

func isChoice(tools []agentcore.ToolSpec, text string) bool {
	return slices.ContainsFunc(tools, func(spec agentcore.ToolSpec) bool {
		return slices.ContainsFunc(spec.Params, func(p agentcore.Param) bool { return slices.Contains(p.Choices, text) })
	})
}
