package insight

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/scenario/valid"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// LongestValue is how much of a value a sentence quotes.
const LongestValue = 60

// Brief is a value as text, cut to fit in a sentence.
func Brief(v any) string { return prose.Clip(value.Text(v), LongestValue) }

// Action words a decision in the present tense, to follow "it" or "Next".
func Action(d agentcore.Decision) string {
	said := prose.Quote(prose.Clip(d.Say, 160))
	switch d.Move {
	case agentcore.MoveCall:
		var tools []string
		for _, call := range d.Calls {
			tools = append(tools, call.Tool)
		}
		if len(tools) == 0 {
			return "writes a call that cannot be made"
		}
		return "calls " + prose.And(tools)
	case agentcore.MoveAsk:
		return "asks the user: " + said
	case agentcore.MoveStuck:
		return "is stuck"
	case agentcore.MovePlan:
		return "writes goals on the pad"
	}
	if d.Say == "" {
		return "finishes without a word to the user"
	}
	return "tells the user: " + said
}

var toCaller = strings.NewReplacer("asks the user", "asks its caller", "tells the user", "reports", "to the user", "to its caller")

// ActionIn is [Action] for a cycle, which may be a sub-agent's.
func ActionIn(cycle *agentcore.Cycle) string {
	what, said, speaks := strings.Cut(Action(cycle.Decision), ": ")
	if cycle.Agent != "" {
		what = toCaller.Replace(what)
	}
	if speaks {
		return what + ": " + said
	}
	return what
}

// actionKey is equal for cycles that do the same thing.
func actionKey(d agentcore.Decision) string {
	key := string(d.Move) + "\x00" + d.Say
	for _, call := range d.Calls {
		key += "\x00" + call.Tool + value.JSON(call.Args)
	}
	return key
}

// fieldChanges words how one object differs from another: "days 3 → 5".
func fieldChanges(before, after agentcore.Object) []string {
	var changes []string
	keys := slices.Concat(value.Keys(before), value.Keys(after))
	slices.Sort(keys)
	for _, key := range slices.Compact(keys) {
		switch was, is := before[key], after[key]; {
		case value.JSON(was) == value.JSON(is):
		case is == nil || is == "":
			changes = append(changes, "no "+key)
		case was == nil || was == "":
			changes = append(changes, key+" "+Brief(is))
		case len(value.Text(was)) > LongestValue || len(value.Text(is)) > LongestValue:
			changes = append(changes, "a different "+key)
		default:
			changes = append(changes, key+" "+Brief(was)+" → "+Brief(is))
		}
	}
	return changes
}

// Edit words what an edit event changed, a line for each change.
func Edit(n *agentcore.Node) []string {
	e, before := n.Event.Edit, n.Parent.State
	var lines []string
	if e.Pad != nil {
		lines = padChanges(before.Pad, *e.Pad)
	}
	lines = slices.Concat(lines, promptChanges(before, e), summaryChanges(before, e))
	if e.Rules != nil {
		lines = append(lines, "rule "+strings.Join(fieldChanges(valid.RuleFields(before.Rules), valid.RuleFields(*e.Rules)), ", "))
	}
	for _, change := range e.Changes {
		lines = append(lines, recordChange(before.World, change))
	}
	for _, item := range e.Stored {
		if item.Value == nil {
			lines = append(lines, "removed "+item.Key+" from memory")
		} else {
			lines = append(lines, "set "+item.Key+" in memory")
		}
	}
	if e.Faults != nil {
		lines = append(lines, faultChanges(before.Faults, e.Faults)...)
	}
	if e.Args != nil {
		changes := fieldChanges(before.Open.Decision.Calls[e.Call].Args, e.Args)
		lines = append(lines, strings.TrimSuffix("arguments: "+strings.Join(changes, ", "), ": "))
	}
	if e.Report != nil {
		lines = append(lines, "the report: "+prose.Quote(Brief(e.Report.Result["report"])))
	}
	if e.Reply != nil {
		lines = append(lines, "the result of "+before.Open.Decision.Calls[e.Call].Tool)
	}
	return lines
}

func recordChange(world agentcore.World, change agentcore.Change) string {
	old, existed := world.Record(change.Collection, change.ID)
	switch {
	case change.Record == nil:
		return "deleted " + change.ID + " from " + change.Collection
	case !existed:
		return "added " + change.ID + " to " + change.Collection
	}
	return change.ID + ": " + strings.Join(fieldChanges(old, change.Record), ", ")
}

// Fault words a fault: "flights.search: timeout, 2 calls".
func Fault(f agentcore.Fault) string {
	if f.Times == agentcore.Always {
		return f.Tool + ": " + f.Kind + ", always"
	}
	return f.Tool + ": " + f.Kind + ", " + prose.Count(f.Times, "call")
}

func faultChanges(before, after []agentcore.Fault) []string {
	word := func(faults []agentcore.Fault) (lines []string) {
		for _, f := range faults {
			lines = append(lines, Fault(f))
		}
		return lines
	}
	var lines []string
	for _, change := range LineDiff("", word(before), word(after)) {
		lines = append(lines, map[bool]string{true: "broke ", false: "mended "}[change.Added]+change.Text)
	}
	return lines
}

func padChanges(before, after agentcore.Pad) []string {
	e := editOf(before, after)
	var lines []string
	for _, fact := range slices.Concat(e.facts, e.freeNotes) {
		switch {
		case fact.now == "":
			lines = append(lines, "removed the note "+fact.name())
		case fact.free:
			lines = append(lines, "noted "+fact.name())
		case fact.was == "":
			lines = append(lines, "noted "+fact.key+" = "+Brief(fact.now))
		default:
			lines = append(lines, fmt.Sprintf("%s %s → %s", fact.key, Brief(fact.was), Brief(fact.now)))
		}
	}
	verb := "added"
	if len(e.removed) == 1 && len(e.added) == 1 {
		verb, e.removed = "reworded a goal to", nil
	}
	for _, group := range []struct {
		verb  string
		goals []string
	}{{"removed", e.removed}, {verb, e.added}, {"moved", e.moved}} {
		for _, goal := range group.goals {
			lines = append(lines, group.verb+" "+prose.Quote(Brief(goal)))
		}
	}
	for _, part := range e.unread {
		lines = append(lines, "changed "+part)
	}
	if len(lines) == 0 {
		return []string{"rearranged the notes"}
	}
	return lines
}
