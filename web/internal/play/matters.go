package play

import (
	"errors"
	"fmt"

	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/web/internal/ui"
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

func weightClass(w insight.Weight) string { return ui.Either(w == "", "", "changes-"+string(w)) }

func (m *Model) mattersHandlers() []ui.Handler {
	return []ui.Handler{
		{Name: "weigh", Needs: ui.Experiment, Handle: m.toggleWeighing},
		{Name: "weigh-more", Automatic: true, Handle: func(ui.Msg) error { return m.weighSome() }},
		{Name: "weigh-open", Moves: true, Handle: onLine(m.branchWithout)},
		{Name: "edit-earlier", Moves: true, Handle: m.editEarlier},
	}
}

func (m *Model) toggleWeighing(ui.Msg) error {
	if m.weighing() || m.blind() {
		m.matters = mattersState{}
		return nil
	}
	m.Pause()
	m.matters = mattersState{insight.Ablate(m.Player, m.At()), insight.Lines(m.State().Pad), map[insight.Line]insight.Weight{}}
	return m.weighSome()
}

// branchWithout adds the run that was played without a line, as a branch.
func (m *Model) branchWithout(line insight.Line, _ ui.Msg) error {
	if m.weightOf(line) == "" {
		return errors.New("that line has not been weighed")
	}
	_, end, err := m.matters.ablation.Without(line)
	if err != nil {
		return err
	}
	m.host.Focus("do-step")
	return m.Graft(end, "Without "+prose.Quote(prose.Clip(line.Field.Of(m.State().Pad)[line.Index], 40)))
}

// editEarlier makes the latest edit again, on a branch from before the cycle in Arg, which it came too late for.
func (m *Model) editEarlier(msg ui.Msg) error {
	if edit := m.At().Event.Edit; edit != nil {
		for _, reason := range m.effectOf(m.At()).Reasons {
			if reason.Cycle != ui.Number(msg.Arg) {
				continue
			}
			if m.host.Focus("do-step"); reason.Key != "" {
				return m.NoteBefore(reason.Cycle, reason.Key, reason.Value)
			}
			return m.ChangeBefore(reason.Cycle, edit.Changes)
		}
	}
	return errors.New("there is no edit here to move")
}

func (m *Model) weighing() bool { return m.matters.ablation.From() == m.At() && !m.pad.typing }

func (m *Model) weightOf(line insight.Line) insight.Weight {
	if !m.weighing() {
		return ""
	}
	return m.matters.weights[line]
}

// After this many cycles the page gets a turn, so that a long run cannot freeze it.
const cyclesPerSlice = 200

func (m *Model) weighSome() error {
	w := &m.matters
	for cycles := 0; w.ablation.From() == m.At() && len(w.waiting) > 0; w.waiting = w.waiting[1:] {
		if cycles >= cyclesPerSlice {
			m.host.After(0, "weigh-more")
			break
		}
		err := busy.Try(func() error {
			weight, end, err := w.ablation.Without(w.waiting[0])
			if err == nil {
				w.weights[w.waiting[0]] = weight
				cycles += 1 + end.State.Trajectory.Len() - m.State().Trajectory.Len()
			}
			return err
		})
		if err != nil {
			*w = mattersState{}
			return err
		}
	}
	return nil
}

func (m *Model) weighingStatus() string {
	w := m.matters
	if !m.weighing() {
		return ""
	}
	if len(w.waiting) > 0 {
		return fmt.Sprintf("Tried %d of %d lines…", len(w.weights), len(w.weights)+len(w.waiting))
	}
	counts := map[insight.Weight]int{}
	for _, weight := range w.weights {
		counts[weight]++
	}
	return fmt.Sprintf("The planner ran to the end without each line in turn. Verdict changed: %d. Route only: %d. Nothing: %d.",
		counts[insight.ChangesVerdict], counts[insight.ChangesRoute], counts[insight.ChangesNothing])
}
