package editor

import (
	"hash/crc32"
	"slices"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/data/yamldoc"
	"github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/web/internal/builtins"
)

// mostPlayed is how many of its earlier texts a draft recognises.
const mostPlayed = 20

func checksum(text string) uint32 { return crc32.ChecksumIEEE([]byte(text)) }

// rememberAsSourceOf notes that a run's scenario is this draft, which may go on to change.
func (e *Screen) rememberAsSourceOf(text string) {
	if !e.isSourceOf(text) {
		e.Played = append([]uint32{checksum(text)}, e.Played[:min(len(e.Played), mostPlayed-1)]...)
		e.host.Save(draftPrefix+e.id, value.JSON(e.draft))
	}
}

func (d *draft) isSourceOf(text string) bool { return slices.Contains(d.Played, checksum(text)) }

// isBehind reports whether a run's scenario is this draft, or was. A copy of a built-in that has got another title is a scenario of its own.
func (d *draft) isBehind(run link.Run) bool {
	return d.Text == run.Text || d.isSourceOf(run.Text) && (!builtins.Is(run.Scenario) || yamldoc.TopLevelValue([]byte(d.Text), "title") == run.Title)
}

// olderPane warns that the playground is running an earlier text of the open draft.
func (e *Screen) olderPane() templ.Component {
	run, _ := e.links.Current()
	if run.Text == e.Text || !e.isBehind(run) {
		return templ.NopComponent
	}
	// While the draft has errors, the last text that loaded is the newest there is to open.
	return olderWarning(e.lastGood != nil && e.lastGood.text != run.Text || e.tried.text != e.Text)
}
