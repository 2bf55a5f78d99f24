package parts

import (
	"fmt"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/model/prompt"
	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// ContextSection is one part of the text that a model is sent.
type ContextSection struct {
	part    prompt.Part
	text    string
	tokens  int
	growth  string
	changes []insight.LineChange
}

// SectionsOf splits a context into its parts, which have these sizes.
func SectionsOf(seen agentcore.Context, sizes prompt.Sizes) []ContextSection {
	var sections []ContextSection
	for part, content := range prompt.Of(seen) {
		sections = append(sections, ContextSection{part: prompt.Part(part), text: content, tokens: prompt.Tokens(sizes[part])})
	}
	return sections
}

// MarkChanges notes in each section how it differs from the same one of an earlier context.
func MarkChanges(sections, earlier []ContextSection) {
	for i := range sections {
		s := &sections[i]
		s.changes = insight.LineDiff("", strings.Split(earlier[i].text, "\n"), strings.Split(s.text, "\n"))
		s.growth = ui.Either(len(s.changes) == 0, "unchanged", fmt.Sprintf("changed, %+d", s.tokens-earlier[i].tokens))
	}
}

// AboutTokens words an estimate.
func AboutTokens(tokens int) string { return "about " + prose.Count(tokens, "token") }

// Coordinate writes a number for an SVG attribute.
func Coordinate(x float64) string { return fmt.Sprintf("%.2f", x) }

// meterOffset is where a part starts on a meter 100 wide.
func meterOffset(sizes prompt.Sizes, part int) float64 {
	before := 0
	for _, size := range sizes[:part] {
		before += size
	}
	return 100 * float64(before) / float64(sizes.Total())
}

// Gloss explains a part whose name a newcomer would not know. It is empty for the others.
func Gloss(part prompt.Part) string {
	switch part {
	case prompt.Trajectory:
		return " (the run so far)"
	case prompt.MemoryKeys:
		return " (names of what is stored)"
	default:
		return ""
	}
}
