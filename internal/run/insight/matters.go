package insight

import (
	"slices"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/scenarios"
)

// Line is one line of a pad. Index counts goals or notes from 0.
type Line struct {
	Field Field
	Index int
}

// Lines lists the lines of a pad that have text, from the top.
func Lines(pad agentcore.Pad) []Line {
	var lines []Line
	for _, field := range []Field{Progress, CurrentStep, Goal, Note} {
		for i, text := range field.Of(pad) {
			if text != "" {
				lines = append(lines, Line{field, i})
			}
		}
	}
	return lines
}

// Of returns a field's lines. The current step and progress have one each.
func (f Field) Of(pad agentcore.Pad) []string {
	switch f {
	case Goal:
		return pad.Goals
	case Note:
		return pad.Notes
	case Progress:
		return []string{pad.Progress}
	}
	return []string{pad.CurrentStep}
}

// Set returns the pad with other lines in a field.
func (f Field) Set(pad agentcore.Pad, lines []string) agentcore.Pad {
	only := ""
	if len(lines) > 0 {
		only = lines[0]
	}
	switch f {
	case Goal:
		pad.Goals = lines
	case Note:
		pad.Notes = lines
	case Progress:
		pad.Progress = only
	default:
		pad.CurrentStep = only
	}
	return pad
}

// Weight is how much of a run depends on a line.
type Weight string

// The weights.
const (
	ChangesNothing Weight = "nothing"
	ChangesRoute   Weight = "route"
	ChangesVerdict Weight = "verdict"
)

// Ablation finds what matters on a pad, by running the planner without each line.
type Ablation struct {
	player    session.Player
	from, end *agentcore.Node
	verdict   scenarios.Verdict
}

// Ablate runs the planner to the end with the whole pad, as the baseline.
func Ablate(player session.Player, from *agentcore.Node) Ablation {
	end := player.Play(from, limits.Cycles)
	return Ablation{player, from, end, player.Judge(end.State)}
}

// From is the moment whose pad is weighed.
func (a Ablation) From() *agentcore.Node { return a.from }

// Without removes a line, runs to the end, and says what that changed.
func (a Ablation) Without(line Line) (Weight, *agentcore.Node, error) {
	pad := a.from.State.Pad
	pad = line.Field.Set(pad, slices.Delete(slices.Clone(line.Field.Of(pad)), line.Index, line.Index+1))
	edited, err := a.from.Append(agentcore.Event{Kind: agentcore.Edits, Edit: &agentcore.Edit{Pad: &pad}})
	if err != nil {
		return "", nil, err
	}
	end := a.player.Play(edited, limits.Cycles)
	switch {
	case end.State.Status() != a.end.State.Status() || slices.ContainsFunc(PairChecks(a.verdict, a.player.Judge(end.State)), CheckPair.Differs):
		return ChangesVerdict, end, nil
	case firstDivergence(a.end, end) > 0 || !slices.Equal(HeldCalls(a.end.State), HeldCalls(end.State)):
		return ChangesRoute, end, nil
	}
	return ChangesNothing, end, nil
}
