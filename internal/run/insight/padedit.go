package insight

import (
	"slices"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// padEdit is the difference between two pads, sorted by what the planner reads.
type padEdit struct {
	facts                 []factChange
	removed, added, moved []string
	// freeNotes are the notes of free text that it adds or removes.
	freeNotes []factChange
	// unread names the changed parts that only a model reads.
	unread []string
}

// factChange has an empty was or now where the note is absent. A note of free text is its own key.
type factChange struct {
	key, was, now string
	free          bool
}

// name is the note's key, or its text.
func (f factChange) name() string {
	if f.free {
		return prose.Quote(Brief(f.key))
	}
	return f.key
}

// old is the note as it was.
func (f factChange) old() string {
	if f.free {
		return "the note " + f.name()
	}
	return f.key + " = " + Brief(f.was)
}

func editOf(before, after agentcore.Pad) padEdit {
	var e padEdit
	for _, change := range WholePadDiff(before, after) {
		key, _, isFact := agentcore.Fact(change.Text)
		switch {
		case change.Field == Goal && change.Added:
			e.added = append(e.added, change.Text)
		case change.Field == Goal:
			e.removed = append(e.removed, change.Text)
		case change.Field == Note && isFact:
			fact := factChange{key: key}
			fact.was, _ = before.Note(key)
			fact.now, _ = after.Note(key)
			if fact.was != fact.now && !slices.Contains(e.facts, fact) {
				e.facts = append(e.facts, fact)
			}
		case change.Field == Note && change.Added && !slices.Contains(before.Notes, change.Text):
			e.freeNotes = append(e.freeNotes, factChange{key: change.Text, now: change.Text, free: true})
		case change.Field == Note && !slices.Contains(after.Notes, change.Text):
			e.freeNotes = append(e.freeNotes, factChange{key: change.Text, was: change.Text, free: true})
		case change.Field == Note:
		default:
			e.unread = append(e.unread, "the "+string(change.Field))
		}
	}
	e.unread = slices.Compact(e.unread)
	e.removed = slices.DeleteFunc(e.removed, func(goal string) bool {
		at := slices.Index(e.added, goal)
		if at >= 0 {
			e.added, e.moved = slices.Delete(e.added, at, at+1), append(e.moved, goal)
		}
		return at >= 0
	})
	return e
}
