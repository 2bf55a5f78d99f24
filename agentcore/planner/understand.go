package planner

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/internal/text/phrase"
)

// point is one thing that a message asks for.
type point struct {
	*hearing
	slots phrase.Slots
}

// understanding is what the hears rules make of a message.
type understanding struct {
	points []point
	// missed are the clauses that said something else.
	missed []string
	// torn is true if the message asks for two things that rule each other out.
	torn bool
}

// Asked reads a message by the hears rules alone, and returns the notes that
// the user asked for; "" is one that they withdrew. answering is true if the
// agent had just asked a question.
func (p *Planner) Asked(message string, answering bool) map[string]string {
	asked := map[string]string{}
	for _, point := range p.understand(message, answering).points {
		for key, wanted := range point.wants() {
			asked[key] = wanted
		}
	}
	return asked
}

func (p *Planner) understand(message string, answering bool) understanding {
	read := func(text phrase.Text) (point, bool) {
		for _, h := range p.hears {
			slots, ok := firstMatch(h.phrases, text, p.ignore...)
			if !ok && answering {
				slots, ok = firstMatch(h.answers, text)
			}
			if ok {
				return point{h, slots}, true
			}
		}
		return point{}, false
	}
	var u understanding
	clauses := phrase.Hear(message, read)
	// "Just put it in the calendar" is an answer by itself, and small talk beside another.
	vague := func(c phrase.Clause[point]) bool { return c.Vague(p.ignore...) }
	if slices.ContainsFunc(clauses, func(c phrase.Clause[point]) bool { return !vague(c) && (c.Understood || !c.Idle()) }) {
		clauses = slices.DeleteFunc(clauses, vague)
	}
	for _, clause := range clauses {
		if !clause.Understood {
			if !clause.Idle(p.ignore...) {
				u.missed = append(u.missed, clause.String())
			}
			continue
		}
		if !clause.Corrects && slices.ContainsFunc(u.points, clause.Meaning.contradicts) {
			return understanding{torn: true}
		}
		u.points = slices.DeleteFunc(u.points, func(earlier point) bool {
			return clause.Meaning.contradicts(earlier) || earlier.hearing == clause.Meaning.hearing && len(earlier.Add) == 0
		})
		u.points = append(u.points, clause.Meaning)
	}
	return u
}

// wants returns the notes that a point sets, and "" for those that it removes.
func (p point) wants() map[string]string {
	s := scope{ctx: &workspace{}, slots: p.slots}
	wants := map[string]string{}
	for _, key := range p.Unset {
		wants[strings.ToLower(key)] = ""
	}
	for key, template := range p.Set {
		if text := s.text(template); text != "" {
			wants[strings.ToLower(key)] = text
		}
	}
	return wants
}

// undoes reports whether a point drops a goal that another rule's point adds.
func (p point) undoes(other point) bool {
	return p.hearing != other.hearing && slices.ContainsFunc(other.Add, func(goal string) bool {
		_, drops := firstMatch(p.drop, phrase.Goal(goal))
		return drops
	})
}

func (p point) contradicts(other point) bool {
	if p.undoes(other) || other.undoes(p) {
		return true
	}
	theirs := other.wants()
	for key, wanted := range p.wants() {
		if their, both := theirs[key]; both && !strings.EqualFold(their, wanted) {
			return true
		}
	}
	return false
}
