package web

import (
	"slices"

	"github.com/agentpad/agentpad/internal/data/value"
)

// rehearsal plays a run that nobody sees while the page waits for its first action. A browser compiles
// each function when it is first called, and optimises only those that have run a lot, so otherwise
// the first few Steps would each take two frames.
type rehearsal struct {
	stage  *App
	played int
	over   bool
}

var rehearsed = slices.Repeat(slices.Concat(
	[]message{{Type: "start", Arg: "#scenario=dinner"}},
	slices.Repeat([]message{{Type: "step"}, {Type: "keep"}}, 7),
	[]message{{Type: "pad-focus", Arg: "line-note-0"}, {Type: "pad-input", Arg: "line-note-0", Value: "x"}, {Type: "pad-cancel"}},
), 3)

// rehearse plays one message, so that a person's own never waits for more than that.
func (a *App) rehearse() output {
	r := &a.rehearsal
	// A page may hold many embedded runs.
	if r.over || r.played == len(rehearsed) || a.embed.on {
		*r = rehearsal{over: true}
		return output{}
	}
	next := rehearsed[r.played]
	if next.Type == "start" {
		r.stage = &App{}
	}
	r.stage.Handle(value.JSON(next))
	r.played++
	return output{Effects: []effect{{Type: "timer", Arg: "rehearse"}}}
}
