// Package link is the one codec for share links and saved runs.
//
// Both hold one document: the scenario and every event of every branch. Events
// are facts, so opening replays them and asks neither a driver nor a tool. A
// saved run is the document as JSON. A link is the same JSON, deflated against a
// frozen revision of a built-in. docs/formats.md gives the formats.
//
// All input is untrusted: what is not a run that could have happened is an error.
package link

import (
	"errors"
	"fmt"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// version is the newest format. Every older one must keep opening.
const version = 1

// Run is what a link or a saved run holds.
type Run struct {
	*session.Session
	// Text is the scenario's YAML.
	Text string
	// View is how the page was showing the run. Its keys are the page's own.
	View map[string]string
	// Code is the agent's code as it stands in the editor. Each cycle that code decided has its own version.
	Code string
}

// The ways in which input can be refused. Each error from this package wraps one.
var (
	ErrNotALink = errors.New("is not a run from agentpad")
	ErrCut      = errors.New("is cut short")
	ErrDamaged  = errors.New("is damaged")
	ErrNewer    = errors.New("was made by a newer agentpad")
	ErrTooLarge = errors.New("is too large")
)

// refuse words a refusal to follow "this link" or "this file".
func refuse(way error, format string, args ...any) error {
	return fmt.Errorf("%w: %s", way, fmt.Sprintf(format, args...))
}

func withSubject(subject string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s %w", subject, err)
}

// Preview is a link as a server needs to know it. Title and Description come
// from whoever made the link: escape them.
type Preview struct {
	// Fragment is the link's run alone, with no "#", wrapping or trailing text.
	Fragment           string
	Title, Description string
}

// Describe checks a link, or its fragment, in full and says what it holds.
func Describe(text string) (Preview, error) {
	run, err := Decode(text)
	if err != nil {
		return Preview{}, err
	}
	sealed, _ := find(text) // Decode has found it
	return Preview{Fragment: sealed.String(), Title: prose.Clip(run.Title, 100), Description: run.description()}, nil
}

func (r Run) description() string {
	if stops := r.Stops(); len(stops) > 0 {
		return "A tour of an agent's run, in " + prose.Count(len(stops), "stop") + ". " + prose.Clip(stops[0].Caption, 200)
	}
	cycle, where := session.Begun(r.At()), "at its start"
	if cycle > 0 {
		where = fmt.Sprintf("at cycle %d of %d", cycle, session.Begun(r.Tip()))
	}
	if branches := len(r.Tree().Branches()); branches > 1 {
		where += fmt.Sprintf(", with %d branches", branches)
	}
	story := r.Caption(cycle)
	if request := RequestOf(r.Tip().State); story == "" && request != "" {
		story = prose.Quote(prose.Clip(request, 160))
	}
	return strings.TrimSpace("An agent's run " + where + ". " + prose.Clip(story, 200))
}

// RequestOf is the scenario's request or, if it has none, the first thing that the user said.
func RequestOf(state agentcore.State) string {
	if request := state.Main().Request; request != "" {
		return request
	}
	var heard []agentcore.Message
	for cycle := range state.Trajectory.Cycles() {
		heard = append(heard, cycle.Heard...)
	}
	if state.Open != nil {
		heard = append(heard, state.Open.Heard...)
	}
	for _, m := range append(heard, state.Messages...) {
		if m.From == "" || m.From == "user" {
			return m.Text
		}
	}
	return ""
}

// OnlyBranch returns the run without its other branches, or the stops that need them.
func (r Run) OnlyBranch() Run {
	r.Session = r.Session.OnlyBranch()
	return r
}
