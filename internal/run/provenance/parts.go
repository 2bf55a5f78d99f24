package provenance

import (
	"slices"
	"strings"
	"unicode"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/text/dates"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/internal/text/values"
)

// Past this many, the parts of a value are not traced.
const mostParts = 24

// matchValue traces the value that some arguments have under key, whole if it can and else part by part.
func (t *chainBuilder) matchValue(n *agentcore.Node, key string, args agentcore.Object) {
	v := args[key]
	if text, isText := v.(string); isText && jsonIn(text) != nil {
		v = jsonIn(text)
	}
	switch v.(type) {
	case agentcore.Object, []any:
		if t.Matched = true; !t.matchWhole(n.Parent, v) {
			t.matchParts(n, fieldsOf(agentcore.Object{key: v}))
		}
	default:
		s := newSought(key, v, t.calendarAt(n))
		for name, other := range args {
			if name != key {
				s.beside = append(s.beside, strings.ToLower(value.Text(other)))
			}
		}
		if t.match(n, s); t.Doubt == ownWords {
			t.matchInProse(n, s)
		}
	}
}

// matchWhole looks for a list or an object that was copied from a result.
func (t *chainBuilder) matchWhole(seen *agentcore.Node, v any) bool {
	trajectory, wanted := seen.State.Context(t.Tools).Trajectory, value.JSON(v)
	for cycle := trajectory.Last(); cycle != nil; cycle = trajectory.Before(cycle.N) {
		for i, reply := range cycle.Replies {
			for _, key := range append(value.Keys(reply.Result), "") {
				part, _ := value.At(reply.Result, key)
				if sameSize(part, v) && value.JSON(part) == wanted && !strings.Contains(value.JSON(cycle.Decision.Calls[i].Args), wanted) {
					t.resultAs(agentcore.Place{Kind: agentcore.PlaceResult, Name: key, Cycle: cycle.N, Call: i}, "It matches "+fieldName(key))
					return true
				}
			}
		}
	}
	return false
}

// sameSize reports whether two values are lists, or objects, of one size that is not zero.
func sameSize(a, b any) bool {
	listA, _ := a.([]any)
	listB, _ := b.([]any)
	objectA, _ := a.(agentcore.Object)
	objectB, _ := b.(agentcore.Object)
	return len(listA) == len(listB) && len(objectA) == len(objectB) && len(listA)+len(objectA) > 0
}

// matchParts gives each part one link, the one at which its own chain ends.
func (t *chainBuilder) matchParts(n *agentcore.Node, parts []*passage) {
	if t.Passages == nil {
		t.Passages = Passages{}
	}
	var unsourced, unclear, doubts []string
	known := t.calendarAt(n)
	for _, part := range parts[:min(len(parts), mostParts)] {
		s := newSought(lastName(part.fullPath()), part.text, known)
		for _, other := range parts {
			if other != part && other.record() == part.record() && len(s.beside) < mostParts {
				s.beside = append(s.beside, other.lower)
			}
		}
		one, name := chainBuilder{Tracer: t.Tracer, following: t.following}, part.fullPath()+" = "+insight.Brief(part.text)
		switch one.match(n, s); {
		case one.Unsourced:
			unsourced, t.Lacking = append(unsourced, name), append(t.Lacking, part.text)
		case one.Unclear:
			unclear = append(unclear, name)
		default:
			end := one.Links[len(one.Links)-1]
			t.add(end.Source, end.At, "%s: %s", name, end.Text)
		}
	}
	if len(unsourced) > 0 {
		doubts = append(doubts, "Neither the user nor a tool gave "+prose.And(unsourced)+": worked out, or made up.")
	}
	if len(unclear) > 0 {
		doubts = append(doubts, "Matching cannot place "+prose.And(unclear)+".")
	}
	if len(parts) == 0 {
		doubts = append(doubts, "It is empty.")
	} else if len(parts) > mostParts {
		doubts = append(doubts, "Only its first "+prose.Count(mostParts, "part")+" were traced.")
	}
	t.parts, t.Unsourced, t.Unclear, t.Doubt = true, len(unsourced) > 0, len(doubts) > 0, strings.Join(doubts, " ")
}

const ownWords = "The driver put this in its own words."

// matchInProse traces the ids, addresses, dates and sums in a text that the driver composed.
func (t *chainBuilder) matchInProse(n *agentcore.Node, s *sought) {
	var parts []*passage
	for _, token := range newPassage(s.text).scanned() {
		v := token.Value
		day, _, err := v.Day.On(values.Known{Near: s.around})
		switch {
		case v.Kind == values.ID && strings.ContainsFunc(v.Text, unicode.IsLetter), v.Kind == values.Email, v.Kind == values.Address:
		case v.Kind == values.Date && v.Day.Month > 0 && v.Day.Period == "" && err == nil:
			v.Text = dates.ISO(day)
		case v.Money:
			v.Text = value.Text(v.Number)
		default:
			continue
		}
		if !slices.ContainsFunc(parts, func(p *passage) bool { return p.text == v.Text }) {
			part := newPassage(v.Text)
			part.path, parts = partNames[v.Kind], append(parts, part)
		}
	}
	if len(parts) > 0 {
		t.matchParts(n, parts)
	}
}

var partNames = [...]string{values.ID: "id", values.Email: "email", values.Address: "address", values.Date: "date", values.Number: "amount"}

// isProse tells a sentence, which a driver may well compose, from a name or an address, which it should have been given.
func (s *sought) isProse() bool {
	all, small := strings.Fields(s.text), 0
	for _, word := range all {
		if word[0] >= 'a' && word[0] <= 'z' {
			small++
		}
	}
	return len(all) > 2 && 3*small >= len(all) && small > 1
}
