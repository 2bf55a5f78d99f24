package link

import (
	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// A few bytes of JSON can stand for much memory, so bytes are not the only bound.
const (
	// maxDepth leaves room for a scenario's deepest value inside a result.
	maxDepth = 4 * limits.Nesting
	// mostValues bounds the values that the JSON decodes into, and mostObjects
	// those of them that can each become a large struct.
	mostValues, mostObjects = limits.RunBytes / 8, limits.RunBytes / 32
	// mostCopies bounds the list items that the states of a replay do not share.
	mostCopies = 4_000_000
)

// checkShape bounds JSON before it is decoded.
func checkShape(plain []byte) error { return new(shape).add(plain) }

// shape counts over one or more pieces of JSON.
type shape struct{ values, objects int }

func (s *shape) add(plain []byte) error {
	depth, quoted := 0, false
	for i := 0; i < len(plain); i++ {
		switch c := plain[i]; {
		case c == '"':
			quoted = !quoted
		case c == '\\':
			i++
		case quoted:
		case c == ',':
			s.values++
		case c == '{' || c == '[':
			depth, s.objects = depth+1, s.objects+1
		case c == '}' || c == ']':
			depth--
		}
		if depth > maxDepth || s.values > mostValues || s.objects > mostObjects {
			return refuse(ErrTooLarge, "it has more values, or deeper ones, than any run")
		}
	}
	return nil
}

// budget counts what a replay copies, and the size of its moments. Saving counts
// them too, so that nothing is saved that would not open.
type budget struct{ copies, size int }

func (b *budget) add(before agentcore.State, e entry) error {
	change := e.change()
	b.copies += change.Goals.copies(before.Pad.Goals) + change.Notes.copies(before.Pad.Notes)
	b.copies += len(before.Messages) + pendingCalls(before) + len(before.Faults)*len(e.Outcomes)
	if b.copies > mostCopies {
		return refuse(ErrTooLarge, "it keeps too many lines, messages or calls for too many cycles")
	}
	return nil
}

func (b *budget) addMoment(n *agentcore.Node) error {
	size := n.State.Size() - n.Parent.State.Size()
	if size > limits.EventSize {
		return refuse(ErrTooLarge, "one of its events takes more than %s bytes (the limit EventSize)", prose.Thousands(limits.EventSize))
	}
	if b.size += size; b.size > limits.SessionSize {
		return refuse(ErrTooLarge, "its branches take more than %s bytes (the limit SessionSize)", prose.Thousands(limits.SessionSize))
	}
	return nil
}
