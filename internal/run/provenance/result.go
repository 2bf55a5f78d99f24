package provenance

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/run/session"
)

// result follows a field of a result to whatever put it there: an edit, memory,
// or simply the world.
func (t *chainBuilder) result(place agentcore.Place) {
	t.resultAs(place, "It came from "+fieldName(place.Name))
}

func fieldName(path string) string { return strings.TrimSuffix("the result's "+path, "'s ") }

// resultAs is [chainBuilder.result] with the opening words of its link.
func (t *chainBuilder) resultAs(place agentcore.Place, opening string) {
	if t.throughReport(place) {
		return
	}
	cycle, end := session.CycleAt(t.At, place.Cycle), t.cycleEnd(place.Cycle)
	call, result := cycle.Decision.Calls[place.Call], cycle.Replies[place.Call].Result
	if !t.add(FromResult, end, "%s, when %s answered in cycle %d.", opening, call.Tool, place.Cycle) {
		return
	}
	found, _ := value.At(result, place.Name)
	n := end
	for ; n.Event.Kind != agentcore.Acts; n = n.Parent {
		if e := n.Event.Edit; e != nil && e.Reply != nil && e.Call == place.Call {
			if was, _ := value.At(n.Parent.State.Open.Replies[place.Call].Result, place.Name); value.JSON(was) != value.JSON(found) {
				t.edited(n)
				return
			}
		}
	}
	if key, fromMemory := memoryKeyOf(call); fromMemory {
		t.memory(n.Parent, key)
	} else {
		t.worldEdit(n, result, place.Name, found)
	}
}

func memoryKeyOf(call agentcore.Call) (string, bool) {
	name := "memory_key"
	if call.Tool == "memory.get_item" {
		name = "key"
	}
	key, given := call.Args[name].(string)
	return key, given
}

// memory finds the write, at n or before, that a memory key holds.
func (t *chainBuilder) memory(n *agentcore.Node, key string) {
	if !t.add(FromMemory, n, "The tool read it from working memory, under %s.", key) {
		return
	}
	isKey := func(item agentcore.Item) bool { return item.Key == key }
	for ; n.Parent != nil; n = n.Parent {
		if e := n.Event.Edit; e != nil && slices.ContainsFunc(e.Stored, isKey) {
			t.edited(n)
			return
		}
		for i, outcome := range slices.Backward(n.Event.Outcomes) {
			if slices.ContainsFunc(outcome.Stored, isKey) {
				t.add(FromMemory, n, "Cycle %d stored it there.", n.State.Open.N)
				t.argument(n.State.Open.N, i, "value")
				return
			}
		}
	}
	t.add(FromStart, n, "The scenario starts with it in memory.")
}

// worldEdit adds the edit, if there is one, that put a result's value into the world.
func (t *chainBuilder) worldEdit(n *agentcore.Node, result agentcore.Object, path string, found any) {
	ids := map[string]bool{}
	value.Leaves(result, func(path string, leaf any) {
		if path == "id" || strings.HasSuffix(path, ".id") {
			ids[value.Text(leaf)] = true
		}
	})
	field := path[strings.LastIndex(path, ".")+1:]
	_, isList := found.([]any)
	for ; n.Parent != nil; n = n.Parent {
		if n.Event.Edit == nil {
			continue
		}
		for _, change := range n.Event.Edit.Changes {
			old, _ := n.Parent.State.World.Record(change.Collection, change.ID)
			gave := change.Record[field] != nil && value.Same(change.Record[field], found) && !value.Same(old[field], found)
			if ids[change.ID] && (gave || isList && old == nil) {
				t.edited(n)
				return
			}
		}
	}
}
