package record

import (
	"slices"
	"strings"
	"time"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/scenario/imported"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// The roles that have a meaning of their own.
const (
	System    = "system"
	User      = "user"
	Assistant = "assistant"
	Tool      = "tool"
)

// Thread is one agent's messages, sorted into turns.
type Thread struct {
	record                *Record
	instructions, request string
	turns                 []*Turn
	// heard and cut are what has happened since the last turn.
	heard []agentcore.Message
	cut   *agentcore.Compaction
	// open has the unanswered calls by id, oldest first.
	open map[string][]*Call
	// latest has the last call with each id, answered or not.
	latest map[string]*Call
	// backToBack are the calls of the latest turns that came with no message or result between them.
	backToBack []*Call
	// quiet is true if nothing has been heard or answered since the latest turn began.
	quiet       bool
	before, now time.Time
	// inARow counts the latest turn or the request, and the messages since.
	inARow int
}

// Turn is one reply of a model, with what came before it and the answers to its calls. It becomes a cycle.
type Turn struct {
	// ID is the file's name for a reply that it gives in several pieces.
	ID             string
	Reasoning, Say string
	Calls          []*Call
	Ending         agentcore.Ending
	// Spent has what the file says of the model, its tokens and its cost.
	Spent agentcore.Inference

	thread *Thread
	index  int
	heard  []agentcore.Message
	cut    *agentcore.Compaction
	since  time.Time

	said, thought strings.Builder
}

// NewThread starts a sub-agent's thread. [Call.HandTo] puts it in the run.
func (r *Record) NewThread() *Thread {
	return &Thread{record: r, open: map[string][]*Call{}, latest: map[string]*Call{}}
}

// Opening is true until the request or the first turn.
func (t *Thread) Opening() bool { return t.request == "" && len(t.turns) == 0 }

// Request is the user's opening message, or a sub-agent's brief.
func (t *Thread) Request() string { return t.request }

// Latest is the last turn, or nil.
func (t *Thread) Latest() *Turn {
	if len(t.turns) == 0 {
		return nil
	}
	return t.turns[len(t.turns)-1]
}

// Speaking is the last turn if nothing has come after it, and otherwise nil.
func (t *Thread) Speaking() *Turn {
	if !t.quiet {
		return nil
	}
	return t.Latest()
}

// At gives the time of the message that is about to be read.
func (t *Thread) At(now time.Time) {
	if now.IsZero() {
		return
	}
	r := t.record
	if t.before, t.now = t.now, now; r.first.IsZero() || now.Before(r.first) {
		r.first = now
	}
	if now.After(r.last) {
		r.last = now
	}
}

// Hear takes a message that is neither the agent's own nor a call's result.
func (t *Thread) Hear(role, text string) {
	t.quiet = false
	if text == "" {
		t.record.Remark("Message %d is empty.", t.record.Place)
		return
	}
	switch t.inARow++; {
	case t.inARow > limits.TranscriptInARow+1:
		t.record.Refuse("a run can have at most %d messages in a row with none from the assistant", limits.TranscriptInARow)
	case t.Opening() && (role == System || role == "developer"):
		t.instructions = strings.TrimPrefix(t.instructions+"\n\n"+text, "\n\n")
	case t.Opening() && role == User:
		t.request, t.inARow = text, 1
	default:
		t.heard = append(t.heard, agentcore.Message{Text: text, Scripted: max(1, t.record.Place), From: prose.Clip(role, limits.NameLength)})
	}
}

// Fail notes an error that is no call's result, such as a provider's. A file may give it twice. An empty cause is no error.
func (t *Thread) Fail(cause string) {
	switch {
	case cause == "", cause == t.failure():
	case t != t.record.Main:
		t.record.Remark("A sub-agent broke off: %s", prose.Clip(cause, 200))
	default:
		t.Hear(imported.RoleError, cause)
	}
}

// failure is the latest error since the last turn, unless the user has spoken after it.
func (t *Thread) failure() string {
	for _, m := range slices.Backward(t.heard) {
		switch m.From {
		case imported.RoleError:
			return m.Text
		case User:
			return ""
		}
	}
	return ""
}

// Compact notes that a summary, which may be empty, took the place of the turns so far. A file
// may give the cut and then its summary. With no turn to cut, the summary is only more context.
func (t *Thread) Compact(summary string) {
	if len(t.turns) == 0 {
		if summary != "" {
			t.Hear(System, summary)
		}
		return
	}
	if t.quiet = false; t.cut == nil {
		t.cut = &agentcore.Compaction{Strategy: agentcore.CutSummarise}
	}
	if summary != "" {
		t.cut.Summary = t.record.fitPrompt("A summary", summary)
	}
}

// fitPrompt shortens a text to what a saved run takes as a brief or a summary.
func (r *Record) fitPrompt(what, text string) string {
	if len(text) <= limits.PromptBytes {
		return text
	}
	r.Remark("%s is shown only up to %s bytes.", what, prose.Thousands(limits.PromptBytes))
	return strings.ToValidUTF8(text[:limits.PromptBytes-len("…")], "") + "…"
}

// Begin starts a turn.
func (t *Thread) Begin() *Turn {
	turn := &Turn{thread: t, index: len(t.turns), heard: t.heard, cut: t.cut, since: t.before}
	if !t.quiet {
		t.backToBack = nil
	}
	t.turns, t.heard, t.cut, t.quiet, t.inARow = append(t.turns, turn), nil, nil, true, 1
	if t.record.Cycles++; t.record.Cycles >= limits.Cycles {
		t.record.Refuse("a run must have fewer than %s messages from the assistant", prose.Thousands(limits.Cycles))
	}
	// Further turns of the same message have no time of their own.
	t.before = time.Time{}
	return turn
}

// Speak adds to what the agent says.
func (t *Turn) Speak(text string) { t.Say = t.add(&t.said, text) }

// Think adds to its reasoning.
func (t *Turn) Think(text string) { t.Reasoning = t.add(&t.thought, strings.TrimSpace(text)) }

func (t *Turn) add(to *strings.Builder, text string) string {
	if t.clock(); to.Len() > 0 && text != "" {
		to.WriteByte('\n')
	}
	to.WriteString(text)
	return to.String()
}

// clock makes the turn last from the message before it to the one being read.
func (t *Turn) clock() {
	if !t.since.IsZero() {
		t.Spent.Millis = max(t.Spent.Millis, t.thread.now.Sub(t.since).Milliseconds())
	}
}

// heardBefore lists the messages before turn i, or after the last turn.
func (t *Thread) heardBefore(i int) []agentcore.Message {
	if i == len(t.turns) {
		return t.heard
	}
	return t.turns[i].heard
}

// move tells what kind of action turn i is from what it says and what follows it.
func (t *Thread) move(i int) agentcore.Move {
	turn, after, last := t.turns[i], t.heardBefore(i+1), i == len(t.turns)-1
	switch say := strings.TrimSpace(turn.Say); {
	case len(turn.Calls) > 0:
		return agentcore.MoveCall
	case t != t.record.Main && last:
		return agentcore.MoveFinish
	case t != t.record.Main && say != "": // a sub-agent that stopped would have to report
		return agentcore.MoveTell
	case t == t.record.Main && turn.Ending != "" && (last || len(after) > 0):
		return agentcore.MoveFinish
	case say == "":
		return agentcore.MovePlan
	case len(after) > 0 && strings.ContainsAny(say, "?？"), last && strings.HasSuffix(say, "?"):
		return agentcore.MoveAsk
	case last && len(after) == 0:
		return agentcore.MoveFinish
	}
	return agentcore.MoveTell
}
