package link

import (
	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/limits"
)

// A few bytes of JSON can stand for much memory, so bytes are not the only bound.
const (
	// deepest leaves room for a scenario's deepest value inside a result.
	deepest = 4 * limits.Nesting
	// mostValues bounds the values that the JSON decodes into, and mostObjects
	// those of them that can each become a large struct.
	mostValues, mostObjects = limits.RunBytes / 8, limits.RunBytes / 32
	// mostCopies bounds the list items that the states of a replay do not share.
	mostCopies = 4_000_000
)

// checkShape bounds JSON before it is decoded.
func checkShape(plain []byte) error {
	depth, values, objects, quoted := 0, 0, 0, false
	for i := 0; i < len(plain); i++ {
		switch c := plain[i]; {
		case c == '"':
			quoted = !quoted
		case c == '\\':
			i++
		case quoted:
		case c == ',':
			values++
		case c == '{' || c == '[':
			depth, objects = depth+1, objects+1
		case c == '}' || c == ']':
			depth--
		}
		if depth > deepest || values > mostValues || objects > mostObjects {
			return refuse(ErrTooLarge, "it has more values, or deeper ones, than any run")
		}
	}
	return nil
}

// budget counts what a replay copies. Saving counts it too, so that nothing is
// saved that would not open.
type budget int

func (b *budget) add(before agentcore.State, e entry) error {
	change := e.change()
	*b += budget(change.Goals.copies(before.Pad.Goals) + change.Notes.copies(before.Pad.Notes))
	*b += budget(len(before.Messages) + pendingCalls(before) + len(before.Faults)*len(e.Outcomes))
	if *b > mostCopies {
		return refuse(ErrTooLarge, "it keeps too many lines, messages or calls for too many cycles")
	}
	return nil
}
