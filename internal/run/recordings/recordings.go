// Package recordings holds runs that a real model made, for visitors with no key.
//
// Each was saved by "agentpad link --model … --save", and passed through a link to
// drop its raw bodies. None is ever written or altered by hand. docs/models.md gives the method.
package recordings

import (
	"embed"
	"fmt"

	"github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/text/prose"
)

//go:embed *.agentpad.json
var files embed.FS

// Entry is what a list shows of a recording.
type Entry struct{ Name, Title, Summary string }

// List gives the recordings. Links and lessons hold their names, so none may go.
func List() []Entry {
	return []Entry{
		{"flights_guided", "Granite 350M finds flights, guided", "The harness keeps the pad, and a tiny model picks each action, with its odds."},
		{"vet_guided", "SmolLM3-3B cancels the wrong visit", "Guided, it books the right slot, cancels that in place of the old one, and reports success."},
		{"vet_moved", "SmolLM2-1.7B moves an appointment", "It recovers from a broken reply and does the task, then asks a needless question."},
		{"dinner_booked_thrice", "SmolLM2-1.7B books three times", "It says that the dinner is booked, books it twice more, and reports success."},
		{"dinner_email_date", "SmolLM2-1.7B mixes up two dates", "It takes the day on which the invitation was sent for the day of the dinner."},
		{"flights_invented_date", "SmolLM2-1.7B invents a date", "It cites a result that it never had."},
	}
}

// Open gives a recording, at its end.
func Open(name string) (link.Run, error) {
	saved, err := files.ReadFile(name + link.Extension)
	if err != nil {
		var names []string
		for _, entry := range List() {
			names = append(names, entry.Name)
		}
		return link.Run{}, fmt.Errorf("there is no recorded run %q; %s", prose.Clip(name, 60), prose.Suggest(name, names))
	}
	return link.Open(saved)
}

// Handover is the cycle in which the model took over from the planner, or from guided mode's harness.
func Handover(run link.Run) int {
	for cycle := range run.Tip().State.Trajectory.Cycles() {
		if i := cycle.Decision.Inference; i != nil && i.Millis > 0 {
			return cycle.N
		}
	}
	return 0
}
