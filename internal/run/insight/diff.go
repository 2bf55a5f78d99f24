// Package insight answers questions about a run: what changed, what an edit
// does, what matters on a pad, and how branches differ.
package insight

import (
	"slices"

	"github.com/agentpad/agentpad/agentcore"
)

// Field is a part of the pad.
type Field string

// The pad's four fields.
const (
	CurrentStep Field = "current step"
	Goal        Field = "goal"
	Note        Field = "note"
	Progress    Field = "progress"
)

// LineChange is a line that went or came. A changed line is one of each.
type LineChange struct {
	Field Field
	Added bool
	Text  string
}

// Sign is "+" for a line that came and "−" for one that went.
func (c LineChange) Sign() string {
	if c.Added {
		return "+"
	}
	return "−"
}

// PadDiff lists the goals and notes that differ between two pads.
func PadDiff(before, after agentcore.Pad) []LineChange {
	return append(LineDiff(Goal, before.Goals, after.Goals), LineDiff(Note, before.Notes, after.Notes)...)
}

// WholePadDiff is [PadDiff] with the current step and progress.
func WholePadDiff(before, after agentcore.Pad) []LineChange {
	return slices.Concat(
		LineDiff(CurrentStep, linesOf(before.CurrentStep), linesOf(after.CurrentStep)),
		PadDiff(before, after),
		LineDiff(Progress, linesOf(before.Progress), linesOf(after.Progress)),
	)
}

func linesOf(line string) []string {
	if line == "" {
		return nil
	}
	return []string{line}
}

// LineDiff lists the lines to remove and add to get from one list to another.
func LineDiff(field Field, before, after []string) []LineChange {
	var changes []LineChange
	for _, p := range align(before, after) {
		if p.left >= 0 && p.right < 0 {
			changes = append(changes, LineChange{field, false, before[p.left]})
		} else if p.left < 0 {
			changes = append(changes, LineChange{field, true, after[p.right]})
		}
	}
	return changes
}

// pairing is a row of an alignment: two indexes, either of which may be -1.
type pairing struct{ left, right int }

// Past this many cells, the middle of two lists is shown as replaced whole.
const mostCells = 250_000

// align pairs up the longest common subsequence of two lists.
func align(a, b []string) []pairing {
	var rows []pairing
	start, endA, endB := 0, len(a), len(b)
	for ; start < endA && start < endB && a[start] == b[start]; start++ {
		rows = append(rows, pairing{start, start})
	}
	for endA > start && endB > start && a[endA-1] == b[endB-1] {
		endA, endB = endA-1, endB-1
	}
	common := commonLengths(a[start:endA], b[start:endB])
	for i, j := start, start; i < endA || j < endB; {
		switch {
		case i < endA && j < endB && a[i] == b[j]:
			rows, i, j = append(rows, pairing{i, j}), i+1, j+1
		case j == endB || i < endA && common(i+1-start, j-start) >= common(i-start, j+1-start):
			rows, i = append(rows, pairing{i, -1}), i+1
		default:
			rows, j = append(rows, pairing{-1, j}), j+1
		}
	}
	for ; endA < len(a); endA, endB = endA+1, endB+1 {
		rows = append(rows, pairing{endA, endB})
	}
	return rows
}

// commonLengths gives the length of the longest common subsequence of a[i:] and b[j:].
func commonLengths(a, b []string) func(i, j int) int32 {
	if len(a)*len(b) > mostCells {
		return func(int, int) int32 { return 0 }
	}
	width := len(b) + 1
	table := make([]int32, (len(a)+1)*width)
	for i := len(a) - 1; i >= 0; i-- {
		for j := len(b) - 1; j >= 0; j-- {
			table[i*width+j] = max(table[(i+1)*width+j], table[i*width+j+1])
			if a[i] == b[j] {
				table[i*width+j] = table[(i+1)*width+j+1] + 1
			}
		}
	}
	return func(i, j int) int32 { return table[i*width+j] }
}
