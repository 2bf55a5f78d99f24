package provenance

import (
	"slices"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// matchPad follows a value from a line of the pad to whoever wrote that line.
// It reports whether that explains the value better than its best sighting elsewhere.
func (t *chainBuilder) matchPad(seen *agentcore.Node, s *sought, elsewhere sighting) bool {
	// One step onto the pad is enough: a driver may copy a value from line to line for many cycles.
	if t.following != nil {
		return false
	}
	t.following = s
	defer func() { t.following = nil }()
	before, pad := t.Chain, seen.State.Pad
	// A goal mostly restates what the user said. It adds something only if a person wrote it, or if nothing else has the value.
	if goal := bestLine(pad.Goals, func(goal string) fit { return s.inWords(newTyped(goal)) }); goal != "" {
		if t.fromGoal(seen, goal, s.text, "It matches the goal %s."); t.stands(elsewhere) && (t.end().Source == FromEdit || elsewhere.fit <= chance) {
			return true
		}
		t.Chain = before
	}
	note := bestLine(pad.Notes, s.inNote)
	switch key, noted, isFact := agentcore.Fact(note); {
	case note == "":
		return false
	case isFact:
		t.add(FromNote, seen, "It matches the note %s = %s.", key, insight.Brief(noted))
		t.noteWriter(seen, key)
	default:
		t.add(FromNote, seen, "It matches the note %s.", prose.Quote(note))
		t.freeNoteWriter(seen, note, s.text)
	}
	if t.stands(elsewhere) {
		return true
	}
	// A note that was made up is still where the driver read the value.
	if t.Unsourced && elsewhere.fit == absent {
		return true
	}
	t.Chain = before
	return false
}

func (t *chainBuilder) end() Link { return t.Links[len(t.Links)-1] }

// stands reports whether the chain reached a source, and the user has not given the value again since.
func (t *chainBuilder) stands(elsewhere sighting) bool {
	saidSince := elsewhere.fit >= within && !elsewhere.inResult && elsewhere.cycle > session.Begun(t.end().At)
	return !t.Unsourced && !t.Unclear && !saidSince
}

// bestLine is the first of the lines that fit best, or "" if none fits by more than chance.
func bestLine(lines []string, weigh func(string) fit) (found string) {
	best := chance
	for _, line := range lines {
		if fits := weigh(line); fits > best {
			best, found = fits, line
		}
	}
	return found
}

func (s *sought) inNote(note string) fit {
	key, noted, isFact := agentcore.Fact(note)
	if !isFact {
		return s.inText(newTyped(note))
	}
	found := s.inField(newTyped(noted), key)
	if found == chance && slices.ContainsFunc(topicsOf(key), s.about) && !isCount(key) {
		return within
	}
	return found
}

// carried is the value to look for behind a line of the pad that n wrote with text in it.
func (t *chainBuilder) carried(n *agentcore.Node, text string) *sought {
	if t.following != nil {
		return t.following
	}
	return newSought("", text, t.calendarAt(n))
}
