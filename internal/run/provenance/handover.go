package provenance

import (
	"slices"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/agentcore/planner"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/run/handover"
	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// A value reaches a sub-agent only by its brief, and leaves only by its report.

// throughBrief follows a sub-agent's request to the call that made it. It is false if no sub-agent is at work at n.
func (t *chainBuilder) throughBrief(n *agentcore.Node) bool {
	h := handover.Inside(n)
	if h == nil || !t.add(FromBrief, h.Entered, "The brief to %s says %s.", h.Agent, prose.Quote(prose.OneLine(h.Brief))) {
		return h != nil
	}
	decided := session.Moment(t.At, h.Cycle, agentcore.Decides)
	d := decided.Event.Decision
	switch {
	case t.wanted == "" || !textHolds(value.Text(d.Calls[h.Call].Args[reader.BriefArg]), t.wanted):
		t.argument(h.Cycle, h.Call, reader.BriefArg)
	case d.Driver != planner.Name:
		t.matchAfresh(decided)
	default:
		// The planner's brief has an origin for the goal's words, and one for each note.
		for _, o := range d.Origins {
			if o.Into == (agentcore.Place{Kind: agentcore.PlaceArgument, Name: reader.BriefArg, Call: h.Call}) && textHolds(o.Value, t.wanted) {
				if o.From.Kind == agentcore.PlaceGoal {
					o.Value = t.wanted
				}
				t.follow(decided, o, "")
				break
			}
		}
	}
	return true
}

// matchAfresh looks for the wanted value in another agent's context, that of the event n.
func (t *chainBuilder) matchAfresh(n *agentcore.Node) {
	following := t.following
	t.following = nil
	t.match(n, newSought("", t.wanted, t.calendarAt(n)))
	t.following = following
}

// throughReport follows the wanted value from a report into the sub-agent's context. It is false if the place is no report.
func (t *chainBuilder) throughReport(place agentcore.Place) bool {
	h := handover.Of(t.At, place.Cycle, place.Call)
	if h == nil {
		return false
	}
	returned := h.Returned(t.At)
	if returned == nil || !t.add(FromReport, returned, "It stands in the report of %s, which cycle %d briefed.", h.Agent, h.Cycle) {
		return returned != nil
	}
	if edit := handover.Edited(returned); edit != nil {
		t.edited(edit)
		return true
	}
	last := returned.Parent
	for last != h.Entered && (last.Event.Decision == nil || last.State.Depth() != h.Depth) {
		last = last.Parent
	}
	// A whole sentence has no one source.
	if last != h.Entered && t.wanted != "" && len(t.wanted) <= insight.LongestValue {
		t.matchAfresh(last)
	}
	return true
}

// pastSubAgent is where to look next for what wrote a place on the caller's pad, after a report that did not.
func pastSubAgent(n *agentcore.Node, place agentcore.Place) *agentcore.Node {
	for n.Event.Kind == agentcore.Returns && !slices.ContainsFunc(insight.OriginsOf(n.Event), func(o agentcore.Origin) bool { return o.Into == place }) {
		n = handover.Inside(n.Parent).Entered.Parent
	}
	return n
}
