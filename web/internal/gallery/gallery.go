// Package gallery lists all that ships with the page and can be played, in groups, each with a sentence that says what it shows.
package gallery

import (
	_ "embed"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/run/recordings"
	"github.com/agentpad/agentpad/internal/run/tours"
	"github.com/agentpad/agentpad/web/internal/builtins"
)

// Card is one thing to open.
type Card struct {
	Title, Summary string
	// Key is what the message "scenario" takes to open it.
	Key string
	// fragment is its address.
	fragment string
}

// The key of a recording, or of a tour, is its name after one of these.
const (
	RecordingPrefix = "recorded/"
	TourPrefix      = "tour/"
)

type group struct {
	title string
	cards []Card
}

// groupLines has a group to a line: its title, a colon, and the names of its built-ins.
//
//go:embed groups.txt
var groupLines string

var scenarioGroups = busy.OnceValue(func() (groups []group) {
	for line := range strings.Lines(groupLines) {
		title, names, _ := strings.Cut(line, ":")
		groups = append(groups, builtinGroup(title, strings.Fields(names)))
	}
	return groups
})

func builtinGroup(title string, names []string) group {
	g := group{title: title}
	for _, name := range names {
		title, summary := builtins.Describe(name)
		g.cards = append(g.cards, Card{title, summary, name, "scenario=" + name})
	}
	return g
}

func tourGroup() group {
	g := group{title: "Guided tours"}
	for _, tour := range tours.List() {
		g.cards = append(g.cards, Card{tour.Title, tour.Summary, TourPrefix + tour.Name, "tour=" + tour.Name})
	}
	return g
}

func recordingGroup() group {
	g := group{title: "Recordings of real models"}
	for _, entry := range recordings.List() {
		g.cards = append(g.cards, Card{entry.Title, entry.Summary, RecordingPrefix + entry.Name, "recorded=" + entry.Name})
	}
	return g
}

// forNewcomers has the tours first, since they explain themselves.
func forNewcomers() []group {
	return slices.Concat([]group{tourGroup()}, scenarioGroups(), []group{recordingGroup()})
}

// forChoosing has the visitor's own scenarios first, if there are any.
func forChoosing(own []Card) (groups []group) {
	if len(own) > 0 {
		groups = []group{{"Your own, open in this tab", own}}
	}
	return slices.Concat(groups, scenarioGroups(), []group{tourGroup(), recordingGroup()})
}
