package insight

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/agentpad/agentpad/agentcore"
)

func readsNote(key string) func(agentcore.Origin) bool {
	return func(o agentcore.Origin) bool { return o.From.Kind == agentcore.PlaceNote && o.From.Name == key }
}

func writesNote(key string) func(agentcore.Origin) bool {
	return func(o agentcore.Origin) bool { return o.Into.Kind == agentcore.PlaceNote && o.Into.Name == key }
}

// pastUse finds the first cycle that acted on the note's old value.
func (t editComparison) pastUse(fact factChange) (Reason, bool) {
	var reason Reason
	last := t.before.Trajectory.Len() + 1
	for n := last; n > 0 && fact.was != ""; n-- {
		cycle := t.before.Own().Cycle(n)
		if n == last {
			cycle = t.before.Open
		}
		if cycle == nil {
			continue
		}
		if slices.ContainsFunc(cycle.Writing.Origins, writesNote(fact.key)) {
			break
		}
		if found, used := useIn(cycle, fact, n == last); used {
			reason = found
		}
		if slices.ContainsFunc(cycle.Decision.Origins, writesNote(fact.key)) {
			break
		}
	}
	return reason, reason.Kind != ""
}

func useIn(cycle *agentcore.Cycle, fact factChange, open bool) (Reason, bool) {
	d := cycle.Decision
	at := slices.IndexFunc(d.Origins, func(o agentcore.Origin) bool {
		return readsNote(fact.key)(o) && (fact.free || o.Value == fact.was) && (o.Into.Kind != agentcore.PlaceGoal || d.Move == agentcore.MovePlan)
	})
	if at < 0 {
		return Reason{}, false
	}
	now := "now it is " + cmp.Or(Brief(fact.now), "gone")
	if fact.free {
		now = "now it is reworded or gone"
	}
	reason := Reason{Kind: AlreadyUsed, Cycle: cycle.N, Key: fact.key, Value: fact.now}
	switch into := d.Origins[at].Into; {
	case into.Kind == agentcore.PlaceGoal:
		reason.Kind = Expanded
		reason.Text = fmt.Sprintf("A goal expanded in cycle %d, using %s; %s. The goals that it wrote do not follow the note.", cycle.N, fact.old(), now)
	case into.Kind == agentcore.PlaceArgument && open && len(d.Calls) > 0:
		reason.Kind = Pending
		reason.Text = fmt.Sprintf("The call to %s was decided with %s; %s. Editing the pad does not change a pending call.", d.Calls[into.Call].Tool, fact.old(), now)
	default:
		reason.Text = fmt.Sprintf("Cycle %d already used %s; %s. That does not undo what the cycle did.", cycle.N, fact.old(), now)
	}
	if fact.now == "" {
		reason.Cycle = 0
	}
	return reason, true
}

// unusedNoteReason says why an edit to a note changes no action.
func (t editComparison) unusedNoteReason(fact factChange) Reason {
	for _, cycle := range t.ownCyclesAfterEdit(t.with) {
		decided, written := cycle.Decision.Origins, cycle.Writing.Origins
		if open := t.before.Open; open != nil && open.N == cycle.N && t.before.NextPhase() != agentcore.Decides {
			decided = nil // it came before the edit
		}
		if slices.ContainsFunc(decided, readsNote(fact.key)) && !slices.ContainsFunc(decided, writesNote(fact.key)) {
			return Reason{Kind: SameOutcome, Text: fmt.Sprintf("Cycle %d reads %s, and comes to the same action.", cycle.N, fact.name())}
		}
		for _, origin := range slices.Concat(decided, written) {
			if writesNote(fact.key)(origin) {
				source := map[agentcore.PlaceKind]string{agentcore.PlaceResult: "a tool's result", agentcore.PlaceMessage: "what the user says"}[origin.From.Kind]
				return Reason{Kind: Overwritten, Text: fmt.Sprintf("Cycle %d overwrites %s with %s, from %s, before anything reads it.", cycle.N, fact.key, Brief(origin.Value), cmp.Or(source, "a rule"))}
			}
		}
	}
	if reason, found := t.readerReason(fact); found {
		return reason
	}
	if reason, stops := t.notReachedReason("anything reads " + fact.name()); stops {
		return reason
	}
	return Reason{Kind: NeverRead, Text: "No remaining goal reads the note " + fact.name() + "."}
}

// readerReason explains a note that the reader does read, but that no cycle records as a source.
func (t editComparison) readerReason(fact factChange) (Reason, bool) {
	if fact.now == "" {
		for _, cycle := range t.ownCyclesAfterEdit(t.without) {
			if slices.ContainsFunc(cycle.Decision.Origins, readsNote(fact.key)) {
				return Reason{Kind: SameOutcome, Text: fmt.Sprintf("Without %s, cycle %d comes to the same action.", fact.name(), cycle.N)}, true
			}
		}
		return Reason{}, false
	}
	at := slices.IndexFunc(t.after.Pad.Notes, func(note string) bool { return noteName(note) == fact.key })
	switch r := noteReading(t.Player, t.edit, t.with, t.after.Pad.Notes[at]); {
	case r.Problem != "":
		return Reason{Kind: Overruled, Text: r.Problem}, true
	case r.As != "":
		return Reason{Kind: SameOutcome, Text: "The planner reads the note " + fact.name() + ", and takes the same actions as without it."}, true
	}
	return Reason{}, false
}
