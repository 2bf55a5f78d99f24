package play

import (
	"cmp"
	"slices"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/agentcore/planner"
	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// remarks is what the pad says under a line: how the planner reads it, and what stands in its way.
type remarks struct {
	reading, problem string
	// unread marks a note that no goal reads.
	unread bool
	// supplier is a goal to add above the line. nearest and choices are goals to write in its place.
	supplier, nearest string
	choices           []string
}

func (r remarks) any() bool { return r.reading != "" || r.problem != "" || r.unread }

// remarkOn gives a problem on any line, but a reading only on the person's own, so that an untouched pad stays plain.
func (m *Model) remarkOn(goals, notes []lineView) {
	m.remarkOnGoals(goals)
	// Where a lesson locks the pad, a flag on a note could be the answer. Until the
	// pad is edited, a note's only problem is a bad value, which its goal shows.
	if !m.padLocked() && len(m.padEditsTo(m.drafted())) > 0 {
		m.remarkOnNotes(notes)
	}
}

// momentFor is the moment at which to assess the goals or the notes. A keystroke has time
// for its own kind only, so the other catches up when the typing rests.
func (m *Model) momentFor(f insight.Field) *agentcore.Node {
	if m.pad.preview == nil || m.pad.line.Field == f {
		return m.drafted()
	}
	return cmp.Or(m.pad.explained, m.At())
}

func (m *Model) isOwn(line lineView) bool {
	return line.edit != nil || m.pad.typing && m.pad.line == line.Line
}

func (m *Model) remarkOnGoals(lines []lineView) {
	taken, offered := make([]bool, len(lines)), map[string]bool{}
	for _, goal := range m.assessedGoals(m.momentFor(insight.Goal)) {
		at := -1
		for i, line := range lines {
			if !taken[i] && prose.OneLine(line.text) == goal.text {
				at, taken[i] = i, true
				break
			}
		}
		if at < 0 {
			continue
		}
		line := &lines[at]
		// Say once what is lacking, and find no fault with the first few letters of a known goal.
		halfTyped := len(line.completions) > 0 && (goal.Reading == "" || goal.Problem == "")
		if !halfTyped && (goal.Standing != planner.Lacking || !offered[goal.Offer]) {
			line.remarks = objectionTo(goal.Assessment, !line.locked)
			offered[goal.Offer] = offered[goal.Offer] || goal.Standing == planner.Lacking
		}
		if m.isOwn(*line) {
			line.remarks.reading = goal.Reading
		}
	}
}

// objectionTo says what stands in a goal's way, if anything, and offers the planner's ways round it.
func objectionTo(a planner.Assessment, offers bool) remarks {
	r := remarks{problem: a.Problem}
	if r.problem == "" && a.Standing != planner.Ready && a.Standing != planner.Waiting {
		r.problem = "This goal " + a.Reason + "."
	}
	switch {
	case !offers:
	case a.Choices[0] != "":
		r.choices = slices.DeleteFunc(a.Choices[:], func(goal string) bool { return goal == "" })
	case a.Standing == planner.Lacking:
		r.supplier = a.Offer
	default:
		r.nearest = a.Offer
	}
	return r
}

func (m *Model) remarkOnNotes(lines []lineView) {
	for i, line := range lines {
		text := prose.OneLine(line.text)
		if text == "" {
			continue
		}
		note := m.assessedNotes(m.momentFor(insight.Note))[text]
		lines[i].remarks.problem = note.Problem
		if m.isOwn(line) {
			lines[i].remarks.reading = note.Reading
			// A note that had a reader when it was written has done its work since.
			lines[i].remarks.unread = note.Unread && line.edit != nil && m.assessedNotes(line.edit)[text].Unread
		}
	}
}

type assessedGoal struct {
	text string
	planner.Assessment
}

func (m *Model) assessedGoals(at *agentcore.Node) []assessedGoal {
	return m.goalReadings.Get(at, func() (goals []assessedGoal) {
		ctx := m.contextToAssess(at)
		for i, a := range m.Planner().Assess(ctx) {
			if i >= ui.MostLines {
				break
			}
			goals = append(goals, assessedGoal{ctx.Pad.Goals[i], a})
		}
		return goals
	})
}

// assessedNotes gives the assessments by each note's text.
func (m *Model) assessedNotes(at *agentcore.Node) map[string]planner.NoteAssessment {
	return m.noteReadings.Get(at, func() map[string]planner.NoteAssessment {
		// Before cycle 1, the goals that will read a note are not yet on the pad.
		if at.State.Trajectory.Len()+len(at.State.Pad.Goals) == 0 && insight.HasReader(m.Player) {
			if first, ran := m.Until(at, agentcore.Decides); ran && first.Event.Decision.Move == agentcore.MovePlan {
				at = first
			}
		}
		ctx, notes := m.contextToAssess(at), map[string]planner.NoteAssessment{}
		for i, a := range m.Planner().AssessNotes(ctx) {
			notes[ctx.Pad.Notes[i]] = a
		}
		return notes
	})
}

func (m *Model) contextToAssess(at *agentcore.Node) agentcore.Context {
	ctx := at.State.Context(m.Agent().Tools)
	if open := at.State.Open; open != nil {
		// A pending goal still supplies what its own wording would.
		for _, call := range open.Decision.Calls {
			ctx.Pad = ctx.Pad.Settle(call, false)
		}
	}
	ctx.Pad.Goals = ctx.Pad.Goals[:min(len(ctx.Pad.Goals), 10*ui.MostLines)]
	return ctx
}
