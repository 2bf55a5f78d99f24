package web

import (
	"errors"
	"fmt"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// mattersState is "What matters on this pad?". It holds for one moment only.
type mattersState struct {
	ablation insight.Ablation
	waiting  []insight.Line
	weights  map[insight.Line]insight.Weight
}

var weightWords = map[insight.Weight]string{
	insight.ChangesNothing: "nothing changes", insight.ChangesRoute: "the route changes", insight.ChangesVerdict: "the verdict changes",
}

func weightClass(w insight.Weight) string { return either(w == "", "", "changes-"+string(w)) }

// These act on the pad once any draft is committed.
var mattersHandlers = map[string]handler{
	"weigh": func(a *App, _ message) error {
		if a.weighing() || a.blind() {
			a.matters = mattersState{}
			return nil
		}
		a.player.playing = false
		a.matters = mattersState{insight.Ablate(a.Player, a.At()), insight.Lines(a.State().Pad), map[insight.Line]insight.Weight{}}
		return a.weighSome()
	},
	"weigh-more": func(a *App, _ message) error { return a.weighSome() },
	"weigh-open": moving(onLine(func(a *App, line insight.Line, _ message) error {
		if a.weightOf(line) == "" {
			return errors.New("that line has not been weighed")
		}
		_, end, err := a.matters.ablation.Without(line)
		if err != nil {
			return err
		}
		a.focus("do-step")
		return a.Graft(end, "Without "+prose.Quote(prose.Clip(line.Field.Of(a.State().Pad)[line.Index], 40)))
	})),
	"edit-earlier": moving(func(a *App, m message) error {
		cycle := number(m.Arg)
		if edit := a.At().Event.Edit; edit != nil {
			for _, reason := range a.effectOf(a.At()).Reasons {
				if reason.Cycle == cycle {
					a.focus("do-step")
					return a.editBefore(reason, edit)
				}
			}
		}
		return errors.New("there is no edit here to move")
	}),
	"pad-unfold": func(a *App, _ message) error {
		a.pad.unfolded = true
		return nil
	},
	"pad-enter": func(a *App, _ message) error {
		a.focus(lineID(insight.Line{Field: insight.Goal}))
		return nil
	},
}

// editBefore makes an edit again, on a branch from before the cycle that it came too late for.
func (r *run) editBefore(reason insight.Reason, edit *agentcore.Edit) error {
	if reason.Key != "" {
		return r.NoteBefore(reason.Cycle, reason.Key, reason.Value)
	}
	return r.ChangeBefore(reason.Cycle, edit.Changes)
}

func (r *run) weighing() bool { return r.matters.ablation.From() == r.At() && !r.pad.typing }

func (r *run) weightOf(line insight.Line) insight.Weight {
	if !r.weighing() {
		return ""
	}
	return r.matters.weights[line]
}

// After this many cycles the page gets a turn, so that a long run cannot freeze it.
const cyclesPerSlice = 200

func (a *App) weighSome() error {
	m := &a.matters
	for cycles := 0; a.matters.ablation.From() == a.At() && len(m.waiting) > 0; m.waiting = m.waiting[1:] {
		if cycles >= cyclesPerSlice {
			a.after(0, "weigh-more")
			break
		}
		weight, end, err := m.ablation.Without(m.waiting[0])
		if err != nil {
			return err
		}
		m.weights[m.waiting[0]] = weight
		cycles += 1 + end.State.Trajectory.Len() - a.State().Trajectory.Len()
	}
	return nil
}

func (r *run) weighingStatus() string {
	m := r.matters
	if !r.weighing() {
		return ""
	}
	if len(m.waiting) > 0 {
		return fmt.Sprintf("Tried %d of %d lines…", len(m.weights), len(m.weights)+len(m.waiting))
	}
	counts := map[insight.Weight]int{}
	for _, weight := range m.weights {
		counts[weight]++
	}
	return fmt.Sprintf("The planner ran to the end without each line in turn. Verdict changed: %d. Route only: %d. Nothing: %d.",
		counts[insight.ChangesVerdict], counts[insight.ChangesRoute], counts[insight.ChangesNothing])
}
