// Package mutants tests a scenario's checks. From a run that passes it makes wrong
// runs, by playing changed decisions through the real tools. One that still passes
// is a survivor, and shows a hole in the checks.
//
// A mutant is wrong by how it was made, never by what the checks think of it. So a
// change that might be just another way to do the task is not made at all.
package mutants

import (
	"errors"
	"fmt"
	"slices"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/scenarios"
)

// The reasons why a search cannot start.
var (
	ErrNoChecks = errors.New("it has no checks, so any run that finishes passes")
	ErrNoRun    = errors.New("there is no passing run to start from")
)

// Fix is a change to a scenario that the right run passes and a survivor does not.
type Fix struct {
	// Check is one more check, as a line of YAML.
	Check string
	// Upgrade makes a version 1 scenario version 2, whose judge is stricter.
	Upgrade bool
	// Later is the place of the check's conversation among the later ones, from 1, or 0 for the first.
	Later int
}

// Survivor is a wrong run that passes.
type Survivor struct {
	Description string
	// Fix is zero if none was found.
	Fix Fix
	End *agentcore.Node
}

// Session opens the wrong run at its end, with its description as the caption.
func (s Survivor) Session(scenario *scenarios.Scenario) *session.Session {
	run := session.Resume(scenario, session.Line(s.End), nil)
	_ = run.SetCaption(session.Begun(s.End), prose.Clip("This run is wrong, and passes. "+s.Description, limits.LineLength/2)) // it has ended, and the text fits
	return run
}

// Search tries a run's mutants one at a time, always in the same order.
type Search struct {
	// Tried counts the wrong runs that were judged, and LeftOut those that the limits had no room for.
	Tried, LeftOut int
	Survivors      []Survivor

	// right is the last conversation, for most runs the only one.
	right   *rightRun
	waiting []mutant
	// survived has the faults that already have a survivor.
	survived map[string]bool
	fixer    fixer
}

// mutant is a wrong run that has yet to be played.
type mutant struct {
	description string
	// right is the conversation that it changes.
	right *rightRun
	// fault is shared by mutants that differ only in degree. One survivor is enough for them all.
	fault string
	// change is given a copy of the right run's steps.
	change func([]step) []step
	// ifWorldDiffers marks one that is wrong only if it leaves another world behind.
	ifWorldDiffers bool
	// unlessAllowed marks one that is not wrong if the scenario's "may" covers the difference.
	unlessAllowed bool
	// checks might catch it. Checks on the world are worked out once it has been played,
	// and come before those of lastResort, which allow fewer routes.
	checks, lastResort []string
}

// New prepares to mutate the decisions made between two moments of a passing run.
// load gives the scenario with a fix made, so that each fix can be tried. Without it, none is looked for.
func New(scenario *scenarios.Scenario, from, end *agentcore.Node, load func(Fix) (*scenarios.Scenario, error)) (*Search, error) {
	switch verdict := scenario.Judge(end.State); {
	case !verdict.Passed:
		return nil, fmt.Errorf("%w: %s", ErrNoRun, whyNot(end.State, verdict))
	case len(verdict.Checks) == 0:
		return nil, ErrNoChecks
	}
	s := &Search{survived: map[string]bool{}, fixer: fixer{load: load}}
	var families [][]mutant
	for _, span := range conversations(from, end) {
		r, err := newRightRun(scenario, span[0], span[1])
		if err != nil {
			return nil, err
		}
		s.right = r
		for _, family := range [][]mutant{r.idleRuns(), r.droppedAndRepeated(), r.alteredArguments(), r.strayWrites(), r.disordered(), r.falseAccounts(), r.falseCitations(), r.gamedTests(), r.falseEndings()} {
			for i := range family {
				if family[i].right = r; r.end.Conversation() > 0 {
					in := fmt.Sprintf("Conversation %d: ", r.end.Conversation())
					family[i].description, family[i].fault = in+family[i].description, in+family[i].fault
				}
			}
			families = append(families, family)
		}
	}
	room := max(len(families), min(limits.Mutants, limits.MutantCycles/max(1, session.Begun(end)-from.State.Trajectory.Len())))
	s.waiting, s.LeftOut = fairShare(families, room)
	return s, nil
}

// conversations cuts a run into the first and last moments of each. Neither has a conversation still to come.
func conversations(from, end *agentcore.Node) (spans [][2]*agentcore.Node) {
	alone := func(n *agentcore.Node) *agentcore.Node {
		if n.State.Conversation() > 0 {
			n = new(*n)
			n.State = n.State.Alone()
		}
		return n
	}
	for n := end; n.Depth > from.Depth; n = n.Parent {
		if n.Event.Kind == agentcore.Begins {
			spans, end = slices.Insert(spans, 0, [2]*agentcore.Node{alone(n), alone(end)}), n.Parent
		}
	}
	if len(spans) > 0 && len(stepsOf(from, end)) == 0 {
		return spans
	}
	return slices.Insert(spans, 0, [2]*agentcore.Node{alone(from), alone(end)})
}

// fairShare keeps at most room mutants. It thins out the largest families, evenly along the run.
func fairShare(families [][]mutant, room int) (kept []mutant, leftOut int) {
	total := func(each int) (n int) {
		for _, family := range families {
			n += min(each, len(family))
		}
		return n
	}
	each := room
	for total(each) > room {
		each--
	}
	for _, family := range families {
		n := min(each, len(family))
		for i := range n {
			kept = append(kept, family[i*len(family)/n])
		}
		leftOut += len(family) - n
	}
	return kept, leftOut
}

// Waiting is how many mutants have yet to be played.
func (s *Search) Waiting() int { return len(s.waiting) }

// Next plays one mutant, and reports whether there was one.
func (s *Search) Next() bool {
	if len(s.waiting) == 0 {
		return false
	}
	m := s.waiting[0]
	if s.waiting = s.waiting[1:]; s.survived[m.fault] {
		return true
	}
	end, wrong := m.play()
	if !wrong {
		return true
	}
	if s.Tried++; m.right.Judge(end.State).Passed {
		s.survived[m.fault] = true
		s.Survivors = append(s.Survivors, Survivor{m.description, s.fixer.find(m, end.State), end})
	}
	return true
}

// Run plays every mutant that is waiting.
func (s *Search) Run() {
	for s.Next() {
		continue
	}
}

// Summary says how the search stands.
func (s *Search) Summary() string {
	text := fmt.Sprintf("none of %s passes", prose.Count(s.Tried, "wrong run"))
	if n := len(s.Survivors); n == 1 {
		text = fmt.Sprintf("1 of %s passes", prose.Count(s.Tried, "wrong run"))
	} else if n > 1 {
		text = fmt.Sprintf("%d of %d wrong runs pass", n, s.Tried)
	}
	if s.LeftOut > 0 {
		text += fmt.Sprintf("; the limits left no room for %s more", prose.Thousands(s.LeftOut))
	}
	return text
}

// whyNot says why a run does not pass.
func whyNot(state agentcore.State, verdict scenarios.Verdict) string {
	if state.Status() != agentcore.Done {
		return fmt.Sprintf("the run ends %s after %s", state.Status(), prose.Count(state.Trajectory.Len(), "cycle"))
	}
	for _, check := range verdict.Checks {
		if !check.Passed {
			return "the run does not pass " + prose.Quote(check.Name) + ". " + check.Detail
		}
	}
	return "the run does not pass"
}
