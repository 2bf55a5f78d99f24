package provenance

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/agentcore/planner"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/reader/resolve"
	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/text/dates"
	"github.com/agentpad/agentpad/internal/text/phrase"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/internal/text/values"
)

// goalWriter finds the event, at n or before, that put a value's text in a goal on the pad.
func (t *chainBuilder) goalWriter(n *agentcore.Node, goal, text string) {
	// A cycle can write a goal and act on it at once, so that no pad ever shows it.
	for n := range t.back(n, agentcore.Place{Kind: agentcore.PlaceGoal, Name: goal}) {
		// The Writes phase adds no goal: it only restores one's wording.
		if n.Event.Decision == nil && n.Event.Edit == nil || slices.Contains(n.Parent.State.Pad.Goals, goal) {
			continue
		}
		if n.Event.Decision != nil {
			t.goalDecided(n, goal, text)
			return
		}
		if !slices.Contains(n.State.Pad.Goals, goal) {
			continue
		}
		if old, kept := keptFrom(n, insight.Goal, goal, text); kept {
			t.fromGoal(n.Parent, old, text, "That part is unchanged from the goal %s.")
		} else {
			t.edited(n)
		}
		return
	}
	t.add(FromStart, n.Ancestor(0), "The scenario starts with this goal.")
}

// fromGoal adds a link to a goal as it stood at n, and follows the text back from there.
func (t *chainBuilder) fromGoal(n *agentcore.Node, goal, text, format string) {
	if t.add(FromGoal, n, format, prose.Quote(goal)) {
		t.goalWriter(n, goal, text)
	}
}

func (t *chainBuilder) goalDecided(n *agentcore.Node, goal, text string) {
	d, place := n.Event.Decision, agentcore.Place{Kind: agentcore.PlaceGoal, Name: goal}
	if d.Driver != planner.Name {
		t.match(n, t.carried(n, text))
		return
	}
	// A skill or a hears rule records each value that it puts in a goal.
	carried := slices.DeleteFunc(slices.Clone(d.Origins), func(o agentcore.Origin) bool { return !prose.Mentions(text, o.Value) })
	if t.followInto(n, carried, place) || t.goalRead(n, place, text) {
		return
	}
	if !slices.ContainsFunc(d.Origins, func(o agentcore.Origin) bool { return o.From.Kind == agentcore.PlacePlan }) {
		t.add(FromSkill, n, "One of the planner's skills or hears rules wrote that goal.")
		return
	}
	t.add(FromPlan, n, "The goal is part of the plan that the scenario gives for the request.")
	if prose.Mentions(n.State.Request, text) {
		t.request(n)
	}
}

// goalRead follows a goal that the reader wrote in cycle n. Its origins are those of the whole goal, not of its values.
func (t *chainBuilder) goalRead(n *agentcore.Node, goal agentcore.Place, text string) bool {
	origins := slices.DeleteFunc(slices.Clone(n.Event.Decision.Origins), func(o agentcore.Origin) bool {
		return o.Into != goal || o.Value != "" && o.Value != resolve.LookUpMark || o.From.Kind == agentcore.PlaceNote
	})
	if len(origins) == 0 {
		return false
	}
	switch first := origins[0]; {
	case first.From.Kind == agentcore.PlacePlan:
		t.add(FromPlan, n, "The planner drew that goal from the request.")
		t.request(n)
	case first.From.Kind == agentcore.PlaceMessage:
		t.goalHeard(n, origins, text)
	case first.From.Kind != agentcore.PlaceGoal:
		t.follow(n, first, "")
	case first.Value != resolve.LookUpMark && isID(text) && !textHolds(first.From.Name, text):
		// "Refund each ticket" has a part for each record that was found.
		t.add(FromGoal, n, "That goal is one part of %s.", prose.Quote(first.From.Name))
		t.matchForLookUp(n, text)
	case first.Value != resolve.LookUpMark:
		t.fromGoal(n, first.From.Name, text, "That goal is one part of %s.")
	case textHolds(first.From.Name, text):
		t.fromGoal(n, first.From.Name, text, "The planner wrote that goal to look up what %s needs.")
	default:
		// The planner does not record where the rest of a look-up's words come from.
		t.add(FromGoal, n, "The planner wrote that goal to look up what %s needs.", prose.Quote(first.From.Name))
		t.matchForLookUp(n, text)
	}
	return true
}

func isID(text string) bool {
	found := values.In(text)
	return len(found) == 1 && found[0].Kind == values.ID
}

// goalHeard follows a goal that a message led to. What the message did not change
// comes from the goal that it reworded, or from the call that it asked for again.
func (t *chainBuilder) goalHeard(n *agentcore.Node, origins []agentcore.Origin, text string) {
	goal, message, last := origins[0].Into.Name, origins[0].From.Name, origins[len(origins)-1].From
	old, kept := keptFrom(n, insight.Goal, goal, text)
	switch {
	case textHolds(message, text):
	case last.Kind == agentcore.PlaceResult && t.earlierArgument(last, "", text):
		return
	case kept:
		t.fromGoal(n.Parent, old, text, "That part is unchanged from the goal %s.")
		return
	}
	t.message(n, message)
}

// matchForLookUp is [chainBuilder.match] for a value that the planner cannot have made up.
func (t *chainBuilder) matchForLookUp(n *agentcore.Node, text string) {
	before := t.Chain
	if t.match(n, t.carried(n, text)); t.Unsourced || t.Unclear {
		t.Chain = before
	}
}

// freeNoteWriter finds the event, at n or before, that put a value's text in a note of free text.
func (t *chainBuilder) freeNoteWriter(n *agentcore.Node, note, text string) {
	for n := range t.back(n, agentcore.Place{Kind: agentcore.PlaceNote, Name: note}) {
		if slices.Contains(n.Parent.State.Pad.Notes, note) {
			continue
		}
		switch old, kept := keptFrom(n, insight.Note, note, text); {
		case n.Event.Edit != nil && kept:
			if t.add(FromNote, n.Parent, "That part is unchanged from the note %s.", prose.Quote(old)) {
				t.freeNoteWriter(n.Parent, old, text)
			}
		case n.Event.Edit != nil:
			t.edited(n)
		case n.Event.Decision != nil && n.Event.Decision.Driver == planner.Name:
			t.noteHeard(n, note)
		default:
			t.match(n, t.carried(n, text))
		}
		return
	}
	t.add(FromStart, n.Ancestor(0), "The scenario starts with this note.")
}

// noteHeard follows a note in which the planner kept the user's own words.
func (t *chainBuilder) noteHeard(n *agentcore.Node, note string) {
	for _, message := range session.Latest(n).Heard {
		if prose.Mentions(prose.OneLine(message.Text), note) {
			t.message(n, message.Text)
			return
		}
	}
	if prose.Mentions(prose.OneLine(n.State.Request), note) {
		t.request(n)
	} else {
		t.add(FromSkill, n, "The planner wrote that note.")
	}
}

// keptFrom finds the line that the event n replaced with another, if the value's text is the same in both.
func keptFrom(n *agentcore.Node, field insight.Field, line, text string) (old string, kept bool) {
	for _, old := range field.Of(n.Parent.State.Pad) {
		if _, _, isFact := agentcore.Fact(old); field == insight.Note && isFact {
			continue
		}
		if !slices.Contains(field.Of(n.State.Pad), old) && textHolds(old, text) && !movedIn(old, line, text) {
			return old, true
		}
	}
	return "", false
}

// movedIn reports whether words that two lines share are not the same value in both:
// "London to Paris" has become "Paris to London", or "Lisbon hotel" in quotation marks has become "Lisbon".
func movedIn(old, line, text string) bool {
	if slices.ContainsFunc(values.In(old), func(v values.Value) bool {
		return v.Quoted && prose.Mentions(v.Text, text) && !strings.EqualFold(v.Text, text)
	}) {
		return true
	}
	lead := wordBefore(line, text)
	return lead != wordBefore(old, text) && prose.Mentions(old, lead)
}

func wordBefore(line, text string) string {
	before, _, found := strings.Cut(strings.ToLower(line), strings.ToLower(text))
	if words := strings.Fields(strings.TrimRight(before, `"“'`)); found && len(words) > 0 {
		return words[len(words)-1]
	}
	return ""
}

var aNumber, _ = phrase.Compile("{n:number}") // the phrase is well formed

// textHolds reports whether a text holds a value, as it is or as people write it.
func textHolds(text, wanted string) bool {
	if prose.Mentions(text, wanted) {
		return true
	}
	if _, isDate := dates.Parse(wanted); isDate {
		return dates.Mentioned(text, wanted)
	}
	if _, isNumber := value.Number(wanted); !isNumber {
		return len(wanted) == len("00:00") && slices.Contains(dates.FindTimes(text), wanted)
	}
	return slices.ContainsFunc(phrase.Goal(text).Words(), func(word string) bool {
		slots, ok := aNumber.Match(phrase.Goal(word))
		return ok && slots["n"] == wanted
	})
}
