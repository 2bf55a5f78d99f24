package report

import (
	"strings"
	"testing"

	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/scenarios"
)

func TestMarkdownHasTheWholeBranchAndKeepsTextAsText(t *testing.T) {
	scenario, err := scenarios.Builtin("flights")
	if err != nil {
		t.Fatal(err)
	}
	const hostile = "<img src=x> ![a](https://example.com) www.example.com\n```\n# *b*"
	s := session.New(scenario)
	s.Run()
	pad := s.State().Pad
	pad.Notes = []string{hostile}
	for _, err := range []error{s.SetCaption(2, hostile), s.Say(hostile), s.SetPad(pad)} {
		if err != nil {
			t.Fatal(err)
		}
	}
	s.Seek(0)
	got := Markdown(s)
	const escaped = "\\<img src=x\\> !\\[a\\](https:/\\/example.com) www\\.example.com \\`\\`\\` \\# \\*b\\*\n"
	for _, want := range []string{
		"## Cycle 2 (planner)\n\n> **Caption:** " + escaped, "**User:** " + escaped,
		"**Acts:** calls flights.search\n\n```json\n{\n  \"args\": {", "## Cycle 5", "## Outcome", "**Passes:** ",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in:\n%s", want, got)
		}
	}
	if strings.Contains(got, "<img src=x>") || strings.Count(got, "\n```")%2 != 0 {
		t.Errorf("text became markup in:\n%s", got)
	}
}
