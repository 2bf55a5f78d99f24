package insight

import (
	"slices"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/run/session"
)

// firstDivergence is the first cycle in which two runs act differently, or in
// which only one of them acts. It is 0 if there is none.
func firstDivergence(a, b *agentcore.Node) int {
	left, right := a.State.Trajectory, b.State.Trajectory
	for n := a.Fork(b).State.Trajectory.Len() + 1; n <= max(left.Len(), right.Len()); n++ {
		if l, r := left.Cycle(n), right.Cycle(n); l == nil || r == nil || !SameAction(l, r) {
			return n
		}
	}
	return 0
}

// SameAction reports whether two cycles make the same calls and say the same.
func SameAction(a, b *agentcore.Cycle) bool {
	return a == b || actionKey(a.Decision) == actionKey(b.Decision) && !endDifferently(a, b) && sameRulings(a, b)
}

// endDifferently is false where either leaves its outcome to be read from its words.
func endDifferently(a, b *agentcore.Cycle) bool {
	return a.Decision.Ending != "" && b.Decision.Ending != "" && a.Decision.Ending != b.Decision.Ending
}

// Pair is a row of two runs side by side. Either cycle may be nil.
type Pair struct {
	Left, Right *agentcore.Cycle
	// Differs is true if the actions or the replies do; Changes says how the right one's do.
	Differs bool
	Changes []string
}

// Align pairs the cycles that two branches do not share, so that a retry on one
// side does not push all the later cycles out of step. shared counts the rest.
func Align(a, b *agentcore.Node) (shared int, pairs []Pair) {
	shared = a.Fork(b).State.Trajectory.Len()
	left, leftKinds := cyclesAfter(a, shared)
	right, rightKinds := cyclesAfter(b, shared)
	for _, p := range align(leftKinds, rightKinds) {
		pair := Pair{Differs: true}
		if p.left >= 0 {
			pair.Left = left[p.left]
		}
		if p.right >= 0 {
			pair.Right = right[p.right]
		}
		if pair.Left != nil && pair.Right != nil {
			pair.Changes = cycleChanges(pair.Left, pair.Right)
			pair.Differs = len(pair.Changes) > 0
		}
		pairs = append(pairs, pair)
	}
	return shared, pairs
}

func cyclesAfter(tip *agentcore.Node, shared int) (cycles []*agentcore.Cycle, kinds []string) {
	for n := shared + 1; n <= tip.State.Trajectory.Len(); n++ {
		cycle := session.CycleAt(tip, n)
		kind := string(cycle.Decision.Move)
		for i, call := range cycle.Decision.Calls {
			if kind += " " + call.Tool; cycle.Replies[i].Error != nil && !cycle.Denied(i) {
				kind += " failed"
			}
		}
		cycles, kinds = append(cycles, cycle), append(kinds, kind)
	}
	return cycles, kinds
}

func cycleChanges(left, right *agentcore.Cycle) []string {
	var changes []string
	for i, call := range right.Decision.Calls {
		args := fieldChanges(left.Decision.Calls[i].Args, call.Args)
		switch changes = append(changes, args...); {
		case left.Denied(i) != right.Denied(i):
			changes = append(changes, map[bool]string{true: "denied", false: "not denied"}[right.Denied(i)])
		case len(args) == 0 && value.JSON(left.Replies[i]) != value.JSON(right.Replies[i]):
			changes = append(changes, "a different reply")
		}
	}
	if left.Decision.Say != right.Decision.Say {
		changes = append(changes, "says something different")
	}
	if endDifferently(left, right) {
		changes = append(changes, "outcome: "+Ending(right.Decision.Ending))
	}
	return changes
}

// Difference is a record, or a memory key, that two states do not agree on.
type Difference struct {
	// Where is a collection, or "memory".
	Where, Name string
	// Left and Right are nil where it is absent. Of two records, they hold only
	// the fields that differ.
	Left, Right any
}

// WorldDiff lists what differs between the worlds and the memories of two states.
func WorldDiff(a, b agentcore.State) []Difference {
	var differences []Difference
	for _, name := range union(a.World.Collections(), b.World.Collections()) {
		var ids []string
		for _, record := range slices.Concat(a.World.Records(name), b.World.Records(name)) {
			ids = append(ids, value.Text(record["id"]))
		}
		for _, id := range union(ids) {
			left, _ := a.World.Record(name, id)
			right, _ := b.World.Record(name, id)
			if l, r := differingFields(left, right), differingFields(right, left); value.JSON(l) != value.JSON(r) {
				differences = append(differences, Difference{name, id, l, r})
			}
		}
	}
	for _, key := range union(a.Memory.Keys(), b.Memory.Keys()) {
		left, _ := a.Memory.Get(key)
		right, _ := b.Memory.Get(key)
		if value.JSON(left) != value.JSON(right) {
			differences = append(differences, Difference{"memory", key, left, right})
		}
	}
	return differences
}

// differingFields returns the fields of a record that other does not share, or nil for no record.
func differingFields(record, other agentcore.Object) any {
	if record == nil {
		return nil
	}
	own := agentcore.Object{}
	for key, field := range record {
		if key != "id" && value.JSON(field) != value.JSON(other[key]) {
			own[key] = field
		}
	}
	return own
}

func union(lists ...[]string) []string {
	all := slices.Concat(lists...)
	slices.Sort(all)
	return slices.Compact(all)
}
