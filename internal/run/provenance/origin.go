package provenance

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/reader/recall"
	"github.com/agentpad/agentpad/internal/reader/resolve"
	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// followInto follows the origins that n recorded for a place, and reports whether it has any.
func (t *chainBuilder) followInto(n *agentcore.Node, origins []agentcore.Origin, into agentcore.Place) (found bool) {
	for _, origin := range origins {
		if origin.Into == into && len(t.Links) < mostLinks {
			t.follow(n, origin, readAs(n, origin))
			found = true
		}
	}
	return found
}

// follow adds the links for one origin that n recorded. as ends the first link's text.
func (t *chainBuilder) follow(n *agentcore.Node, origin agentcore.Origin, as string) {
	t.wanted = cmp.Or(origin.Value, argumentText(n, origin), t.wanted)
	switch from := origin.From; {
	case from.Kind == agentcore.PlaceNote && isFreeNote(n, from.Name):
		if t.add(FromNote, n.Parent, "It was read from the note %s.%s", prose.Quote(from.Name), as) {
			t.freeNoteWriter(n, from.Name, origin.Value)
		}
	case from.Kind == agentcore.PlaceNote:
		if t.add(FromNote, n.Parent, "It was read from the note %s = %s.%s", from.Name, insight.Brief(origin.Value), as) {
			t.noteReadAt(n, origin)
		}
	case from.Kind == agentcore.PlaceGoal:
		if t.add(FromGoal, n.Parent, "It was read from the goal %s.%s", prose.Quote(from.Name), as) {
			t.goalWriter(n, from.Name, wordsFor(n, origin))
		}
	case from.Kind == agentcore.PlaceResult:
		if from.Name != "" || !t.earlierArgument(from, origin.Into.Name, origin.Value) {
			t.result(from)
		}
	case from.Kind == agentcore.PlaceMessage:
		t.message(n, from.Name)
		t.Links[len(t.Links)-1].Text += as
	case from.Kind == resolve.PlaceInstruction:
		t.add(FromInstructions, instructedAt(n, from.Name), "It was read from the instruction %s.%s", prose.Quote(from.Name), as)
	case from.Kind == recall.PlaceSummary:
		t.add(FromSummary, summarisedAt(n, from.Name), "It was read from the summary, which says %s.%s", prose.Quote(from.Name), as)
	case from.Kind == agentcore.PlacePlan:
		t.request(n)
	default:
		t.add(FromSkill, n, "The planner's skill for this goal always gives %s.", insight.Brief(origin.Value))
	}
}

// instructedAt is the moment, at n or before, since which the instructions have had some words.
func instructedAt(n *agentcore.Node, text string) *agentcore.Node {
	for n.Parent != nil && (n.Parent.State.Instructions == n.State.Instructions || strings.Contains(n.Parent.State.Instructions, text)) {
		n = n.Parent
	}
	return n
}

func isFreeNote(n *agentcore.Node, name string) bool {
	return slices.Contains(n.State.Pad.Notes, name) || slices.Contains(n.Parent.State.Pad.Notes, name)
}

// argumentText is the value that an origin went into, if that is an argument of a call that n makes.
func argumentText(n *agentcore.Node, origin agentcore.Origin) string {
	d := n.Event.Decision
	if d == nil || origin.Into.Kind != agentcore.PlaceArgument || origin.Into.Call >= len(d.Calls) {
		return ""
	}
	return value.Text(d.Calls[origin.Into.Call].Args[origin.Into.Name])
}

// wordsFor gives the words of a goal that an origin stands for. A flag is set by its name: "on the shelf" for on_shelf.
func wordsFor(n *agentcore.Node, origin agentcore.Origin) string {
	if name := origin.Into.Name; origin.Value == "true" && !prose.Mentions(origin.From.Name, "true") {
		return name[strings.LastIndex(name, "_")+1:]
	}
	return cmp.Or(origin.Value, argumentText(n, origin))
}

// readAs is a sentence to append if everyday words became a number, a date or a time, as "8pm" becomes 20:00.
func readAs(n *agentcore.Node, origin agentcore.Origin) string {
	text := argumentText(n, origin)
	if !figures.MatchString(text) || origin.Value == "" || prose.Mentions(text, origin.Value) {
		return ""
	}
	return fmt.Sprintf(" The planner takes %s as %s.", prose.Quote(insight.Brief(origin.Value)), text)
}

var figures = regexp.MustCompile(`^[-\d:.]+$`)

func (t *chainBuilder) request(n *agentcore.Node) {
	if t.throughBrief(n) {
		return
	}
	t.add(FromRequest, n.Earliest(func(a *agentcore.Node) bool { return a.State.Conversation() >= n.State.Conversation() }), "The request says %s.", prose.Quote(n.State.Request))
}

// message finds the cycle, at n or before, that heard some words. The request is heard by none.
func (t *chainBuilder) message(n *agentcore.Node, text string) {
	if t.throughBrief(n) {
		return
	}
	heardAt := n
	for cycle := session.Begun(n); cycle > 0; cycle-- {
		if slices.ContainsFunc(session.CycleAt(n, cycle).Heard, func(m agentcore.Message) bool { return m.Text == text }) {
			heardAt = session.Moment(n, cycle, agentcore.Decides)
			break
		}
		if slices.ContainsFunc(session.CycleAt(n, cycle).Approvals, func(a agentcore.Approval) bool { return a.Reason == text }) {
			t.add(FromUser, t.cycleEnd(cycle), "The user denied a call, and said %s.", prose.Quote(text))
			return
		}
		if opens := cycle == 1 || session.CycleAt(n, cycle-1).Conversation != n.State.Conversation(); opens && text == n.State.Request {
			t.request(n)
			return
		}
	}
	t.add(FromUser, heardAt, "The user said %s.", prose.Quote(text))
}

// earlierArgument follows a value that was taken from an earlier call's arguments, if it has one like it.
func (t *chainBuilder) earlierArgument(place agentcore.Place, name, text string) bool {
	call := session.CycleAt(t.At, place.Cycle).Decision.Calls[place.Call]
	for _, name := range append([]string{name}, value.Keys(call.Args)...) {
		if arg := value.Text(call.Args[name]); text != "" && arg != "" && (strings.EqualFold(arg, text) || figures.MatchString(arg) && textHolds(text, arg)) {
			if t.add(FromCall, t.cycleEnd(place.Cycle), "It is the %s that %s was called with in cycle %d.", name, call.Tool, place.Cycle) {
				t.argument(place.Cycle, place.Call, name)
			}
			return true
		}
	}
	return false
}

// summarisedAt is the cut or the edit, at n or before, since which the summary has had some words.
func summarisedAt(n *agentcore.Node, text string) *agentcore.Node {
	for ; n.Parent != nil; n = n.Parent {
		if cut, _ := n.Parent.State.Cut(); (n.Event.Compaction != nil || n.Event.Edit != nil && n.Event.Edit.Summary != nil) && !strings.Contains(cut.Summary, text) {
			break
		}
	}
	return n
}
