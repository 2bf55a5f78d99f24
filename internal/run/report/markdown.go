package report

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/model/prompt"
	"github.com/agentpad/agentpad/internal/run/handover"
	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/run/interlude"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// Markdown writes the whole of the current branch as a document.
func Markdown(s *session.Session) string {
	var m markdown
	end := s.Tip()
	m.block("# %s", literal(s.Title))
	m.labelled("Request", end.Ancestor(0).State.Request)
	for depth := 1; depth <= end.Depth; depth++ {
		busy.At("Writing the run", depth-1, end.Depth)
		m.event(s, end.Ancestor(depth))
	}
	verdict := s.Judge(end.State)
	m.block("## Outcome")
	m.block("%s", status(end.State, verdict))
	for _, check := range verdict.Checks {
		m.labelled(insight.Finding(check), strings.TrimSuffix(check.Name, ".")+". "+check.Detail)
	}
	m.labelled("Why", insight.LedAstray(s.Player, end, verdict))
	m.tour(s)
	return strings.TrimSuffix(m.String(), "\n")
}

// tour lists every stop, on whichever branch.
func (m *markdown) tour(s *session.Session) {
	if len(s.Stops()) > 0 {
		m.block("## Tour")
	}
	for i, stop := range s.Stops() {
		m.block("%d. **%s.** %s", i+1, literal(s.Place(stop)), literal(stop.Caption))
	}
}

type markdown struct{ strings.Builder }

// markup is whatever could start formatting, HTML, mathematics, a mention or a bare link.
var markup = regexp.MustCompile("[\\\\`*_~\\[\\]<>&#|$@]|://|(?i:www\\.)")

// literal makes text stay text. It must follow something of ours on its line,
// where a leading "-" or "1." means nothing.
func literal(text string) string {
	return markup.ReplaceAllStringFunc(Printable(prose.OneLine(text)), func(found string) string {
		last := len(found) - 1
		return found[:last] + `\` + found[last:]
	})
}

func (m *markdown) block(format string, args ...any) { fmt.Fprintf(m, format+"\n\n", args...) }

func (m *markdown) labelled(label, text string) {
	if text != "" {
		m.block("**%s:** %s", label, literal(text))
	}
}

// fenced takes lines that cannot close the fence, since none starts with a backtick.
func (m *markdown) fenced(language, lines string) {
	m.block("```%s\n%s\n```", language, Printable(lines))
}

func (m *markdown) event(s *session.Session, n *agentcore.Node) {
	if account, is := interlude.InFull(n); is {
		m.block("## %s", literal(account.Title))
		for _, part := range account.Parts {
			m.labelled(part.Label, strings.Join(part.Lines, "\n"))
		}
	}
	switch n.Event.Kind {
	case agentcore.Hears:
		m.labelled(literal(speakerOf(n.Event.Message)), n.Event.Message.Text)
	case agentcore.Edits:
		m.labelled("Edit", strings.Join(insight.Edit(n), "; "))
	case agentcore.Returns:
		m.labelled("Cost", strings.Join(handover.Cost(n, new(prompt.Sizer), s.Agent().Tools), " "))
	case agentcore.Decides:
		m.block("## %s (%s)", literal(cycleTitle(n.State.Open)), literal(n.Event.Decision.Driver))
		if caption := s.Captions()[n]; caption != "" {
			m.block("> **Caption:** %s", literal(caption))
		}
		m.labelled("Decides", n.Event.Decision.Reasoning)
		m.padDiff(n)
	case agentcore.Approves:
		m.labelled("Approval", rulingText(n))
	case agentcore.Acts:
		m.acts(n.State.Open)
	case agentcore.Writes:
		if !n.State.Pad.Equal(n.Parent.State.Pad) {
			m.labelled("Writes", n.State.Pad.CurrentStep)
			m.padDiff(n)
		}
	}
}

func (m *markdown) padDiff(n *agentcore.Node) {
	var lines []string
	for _, change := range insight.PadDiff(n.Parent.State.Pad, n.State.Pad) {
		sign := map[bool]string{true: "+", false: "-"}[change.Added]
		lines = append(lines, fmt.Sprintf("%s %s: %s", sign, change.Field, prose.OneLine(change.Text)))
	}
	if len(lines) > 0 {
		m.fenced("diff", strings.Join(lines, "\n"))
	}
}

func (m *markdown) acts(cycle *agentcore.Cycle) {
	m.labelled(map[bool]string{true: "Agent", false: "To its caller"}[cycle.Agent == ""], cycle.Decision.Say)
	m.labelled("Its outcome", insight.Ending(cycle.Decision.Ending))
	for i, call := range cycle.Decision.Calls {
		m.labelled("Acts", "calls "+call.Tool)
		m.fenced("json", value.Indented(struct {
			Args agentcore.Object `json:"args"`
			agentcore.Reply
		}{orEmpty(call.Args), cycle.Replies[i]}))
	}
	for _, refusal := range cycle.Decision.Refused {
		m.labelled("Refused", refusal.Reason)
	}
}
