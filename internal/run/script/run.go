package script

import (
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/run/session"
)

var runCommands = []command{
	{"act TEXT", "be the model for one cycle; act @FILE reads the reply from a file", withText(func(s *session.Session, reply string) error {
		s.PassGate()
		return s.Act(reply, s.State().Pad)
	})},
	{"call TOOL [JSON]", "decide a cycle yourself: call a tool", namedObject(func(s *session.Session, tool string, args agentcore.Object) error {
		return decide(s, agentcore.Decision{Move: agentcore.MoveCall, Calls: []agentcore.Call{{Tool: tool, Args: args}}})
	})},
	{"ask TEXT", "decide a cycle yourself: ask the user", speaking(agentcore.MoveAsk)},
	{"tell TEXT", "decide a cycle yourself: tell the user", speaking(agentcore.MoveTell)},
	{"finish TEXT", "decide a cycle yourself: tell the user and finish; TEXT may start with done:, partly done: or not done:", withText(finish)},
	{"branch N", "switch to branch N; the original is 1", withNumber(func(id int) parser {
		return bare(func(s *session.Session) error { return s.Switch(id) })
	})},
	{"branch name TEXT", "name the current branch", withText(func(s *session.Session, name string) error {
		return s.Rename(s.Tree().Branch().ID, name)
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
	s.PassGate()
	d.Pad = s.State().Pad
	return s.Decide(d)
}

func speaking(move agentcore.Move) parser {
	return withText(func(s *session.Session, text string) error {
		return decide(s, agentcore.Decision{Move: move, Say: text})
	})
}

var endings = map[string]agentcore.Ending{"done": agentcore.EndDone, "partly done": agentcore.EndPartly, "not done": agentcore.EndNotDone}

// finish takes an outcome only in lower case, so that "Done: booked" is said as it stands.
// A version 1 scenario takes none, so that a stored script says what it always did.
func finish(s *session.Session, text string) error {
	d := agentcore.Decision{Move: agentcore.MoveFinish, Say: text}
	if outcome, rest, found := strings.Cut(text, ":"); found && endings[outcome] != "" && s.State().WantsEnding {
		d.Ending, d.Say = endings[outcome], rest
	}
	return decide(s, d)
}

// Play parses a script and runs it. Errors call it by the name.
func Play(s *session.Session, name, text string) error {
	parsed, err := Parse(name, text)
	if err != nil {
		return err
	}
	return parsed.Run(s)
}
