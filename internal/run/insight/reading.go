package insight

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/agentcore/planner"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/run/handover"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// Reading is how the planner took a goal or a note that an edit wrote.
type Reading struct {
	Field Field
	Line  string
	// As completes "read as", and Problem is whole sentences. Either may be empty.
	As, Problem string
	// Unread is true for a note that nothing in the rest of the run reads.
	Unread bool
}

// Name words the line: "the note “mood = sunny”".
func (r Reading) Name() string { return "the " + string(r.Field) + " " + prose.Quote(Brief(r.Line)) }

// Readings says how the planner took each line that an edit wrote, on the branch that leads to end.
// It is empty if another driver decides a later cycle, since that one reads the whole pad.
func Readings(player session.Player, edit, end *agentcore.Node) []Reading {
	if edit.Event.Edit.Pad == nil || player.Imported() || !plannerDecides(edit, end) {
		return nil
	}
	var readings []Reading
	before, ctx := edit.Parent.State.Pad, edit.State.Context(player.Agent().Tools)
	if HasReader(player) && !slices.Equal(before.Goals, ctx.Pad.Goals) {
		for i, a := range player.Planner().Assess(ctx) {
			if goal := ctx.Pad.Goals[i]; !slices.Contains(before.Goals, goal) {
				readings = append(readings, goalReading(goal, a))
			}
		}
	}
	for _, note := range ctx.Pad.Notes {
		if !slices.Contains(before.Notes, note) {
			r := noteReading(player, edit, end, note)
			// A note can also count by being there, as the answer that stops a question, and that leaves no origin.
			r.Unread = r.Unread && EffectOf(player, edit).Change == ""
			readings = append(readings, r)
		}
	}
	return readings
}

func plannerDecides(from, end *agentcore.Node) bool {
	for n := session.Begun(from) + 1; n <= end.State.Trajectory.Len(); n++ {
		if end.State.Trajectory.Cycle(n).Decision.Driver != planner.Name {
			return false
		}
	}
	return true
}

// HasReader is false for a version 1 scenario, whose planner knows only phrases and key = value notes.
func HasReader(player session.Player) bool {
	return player.Planner().AssessNotes(agentcore.Context{}) != nil
}

func goalReading(goal string, a planner.Assessment) Reading {
	r := Reading{Field: Goal, Line: goal, As: a.Reading, Problem: a.Problem}
	if choices := slices.DeleteFunc(a.Choices[:], func(choice string) bool { return choice == "" }); len(choices) > 0 {
		r.Problem += " Try " + prose.Or(prose.QuoteAll(choices)) + "."
	}
	return r
}

// noteReading follows a note for as long as it stays on the pad, since the goal that reads it may not be there yet.
func noteReading(player session.Player, edit, end *agentcore.Node, note string) Reading {
	r := Reading{Field: Note, Line: note, Unread: true}
	for depth, assessed := edit.Depth, 0; depth <= end.Depth; depth++ {
		n := end.Ancestor(depth)
		if slices.ContainsFunc(OriginsOf(n.Event), readsNote(noteName(note))) {
			r.Unread = false
			break
		}
		if n.State.Depth() > edit.State.Depth() {
			continue // that pad is a sub-agent's
		}
		at := slices.Index(n.State.Pad.Notes, note)
		if at < 0 {
			break
		}
		if n != edit && n.Event.Kind != agentcore.Writes || assessed == limits.LookAhead {
			continue
		}
		assessed++
		if all := player.Planner().AssessNotes(n.State.Context(player.Agent().Tools)); all != nil {
			if a := all[at]; a.Reading != "" || a.Problem != "" {
				return Reading{Field: Note, Line: note, As: a.Reading, Problem: a.Problem}
			}
		}
	}
	return r
}

// noteName is what an origin calls a note: its key or, for free text, all of it.
func noteName(note string) string {
	if key, _, isFact := agentcore.Fact(note); isFact {
		return key
	}
	return note
}

// ReadBrief says how the planner would read each sentence of a text, as the brief of a handover that has begun by some moment, or is about to.
func ReadBrief(player session.Player, at *agentcore.Node, h *handover.Handover, text string) (readings []SentenceReading) {
	entered := h.Entered
	if entered == nil {
		if entered, _ = player.Until(at, agentcore.Delegates); entered == nil || entered.State.Depth() != h.Depth {
			return nil
		}
	}
	seen := entered.State.Context(player.Agent().Tools)
	seen.Request = text
	for _, s := range player.Planner().AssessBrief(seen) {
		r := SentenceReading{Text: s.Text, Remark: strings.Join(s.Problems, " ")}
		switch {
		case r.Remark != "":
		case len(s.Readings) > 0:
			r.Remark, r.Followed = "Read as: "+strings.Join(s.Readings, "; ")+".", true
		case len(seen.Pad.Goals) > 0:
			r.Remark = "Only a model reads this: the planner keeps to this sub-agent's own goals, and finds nothing here to change them."
		default:
			r.Remark = "Only a model reads this: the planner finds no task, value or limit in it that the rest does not give."
		}
		readings = append(readings, r)
	}
	return readings
}

// OriginsOf lists where the values in a decision or a writing came from.
func OriginsOf(e agentcore.Event) []agentcore.Origin {
	switch {
	case e.Decision != nil:
		return e.Decision.Origins
	case e.Writing != nil:
		return e.Writing.Origins
	}
	return nil
}
