package script

import (
	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/run/session"
)

var runCommands = []command{
	{"act TEXT", "be the model for one cycle; act @FILE reads the reply from a file", withText(func(s *session.Session, reply string) error {
		return s.Act(reply, s.State().Pad)
	})},
	{"call TOOL [JSON]", "decide a cycle yourself: call a tool", namedObject(func(s *session.Session, tool string, args agentcore.Object) error {
		return decide(s, agentcore.Decision{Move: agentcore.MoveCall, Calls: []agentcore.Call{{Tool: tool, Args: args}}})
	})},
	{"ask TEXT", "decide a cycle yourself: ask the user", speaking(agentcore.MoveAsk)},
	{"tell TEXT", "decide a cycle yourself: tell the user", speaking(agentcore.MoveTell)},
	{"finish TEXT", "decide a cycle yourself: tell the user and finish", speaking(agentcore.MoveFinish)},
	{"branch N", "switch to branch N; the original is 1", withNumber(func(id int) parser {
		return bare(func(s *session.Session) error { return s.Switch(id) })
	})},
	{"caption TEXT", "caption the latest cycle, for a link or a saved run", withText(func(s *session.Session, text string) error {
		return s.SetCaption(session.Begun(s.At()), text)
	})},
	{"undo", "take back the last change, and the cycles since", bare((*session.Session).Undo)},
	{"redo", "reverse an undo", bare((*session.Session).Redo)},
	{"reset", "start again", bare(func(s *session.Session) error {
		s.Reset()
		return nil
	})},
}

func decide(s *session.Session, d agentcore.Decision) error {
	d.Pad = s.State().Pad
	return s.Decide(d)
}

func speaking(move agentcore.Move) parser {
	return withText(func(s *session.Session, text string) error {
		return decide(s, agentcore.Decision{Move: move, Say: text})
	})
}
