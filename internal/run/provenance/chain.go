// Package provenance traces a value back to where it came from: by the origins that the planner
// records, or else by matching it against what the driver was told.
package provenance

import (
	"fmt"
	"iter"
	"slices"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/agentcore/planner"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// Chain is where a value came from, nearest link first.
type Chain struct {
	Links []Link
	// Matched is true if any link was found by comparing values. A driver other
	// than the planner does not say what it read, so such a link is only a guess.
	Matched bool
	// Unsourced is true if nothing that its driver was told holds the value, or some part of it.
	// Unclear is true if matching cannot tell, as for a small number. Doubt explains either.
	Unsourced, Unclear bool
	Doubt              string
	// Lacking are the values, or the parts of one, that make it Unsourced.
	Lacking []string
	// parts is true of a list or an object, whose parts are traced one by one.
	parts bool
}

// Link is one place that a value passed through.
type Link struct {
	Source Source
	Text   string
	// At is the moment to look at, and Cycle its number, or 0.
	At    *agentcore.Node
	Cycle int
}

// Source is the kind of a link.
type Source string

// The sources of a value.
const (
	FromRequest      Source = "the request"
	FromUser         Source = "the user"
	FromResult       Source = "a tool result"
	FromCall         Source = "an earlier call"
	FromMemory       Source = "memory"
	FromNote         Source = "a note"
	FromGoal         Source = "the goal"
	FromPlan         Source = "the plan"
	FromEdit         Source = "your edit"
	FromSkill        Source = "the skill"
	FromSchema       Source = "the tool's schema"
	FromInstructions Source = "the system prompt"
	FromSummary      Source = "the summary"
	FromStart        Source = "the scenario"
	FromBrief        Source = "the brief"
	FromReport       Source = "a sub-agent's report"
)

// Label says in a few words where the chain ends.
func (c Chain) Label() string {
	switch {
	case c.Unsourced && c.parts && len(c.Links) > 0:
		return "partly unsourced"
	case c.parts && len(c.Links) > 0:
		return "matched part by part"
	case c.Unclear && !c.Unsourced:
		return "no clear source"
	case c.Unsourced || len(c.Links) == 0:
		return "unsourced"
	}
	end, verb := c.Links[len(c.Links)-1], "from "
	if c.Matched {
		verb = "matches "
	}
	if end.Source == FromResult || end.Source == FromUser {
		return fmt.Sprintf("%s%s, cycle %d", verb, end.Source, end.Cycle)
	}
	return verb + string(end.Source)
}

// Tracer follows values back through one branch.
type Tracer struct {
	Tools []agentcore.Tool
	// At is the moment to look back from.
	At *agentcore.Node
	// Shortcuts and Passages, if set, are kept between tracers so that a long run is walked only once.
	Shortcuts Shortcuts
	Passages  Passages
}

// Shortcuts remembers, for each note and goal, a stretch of the run in which nothing wrote it.
type Shortcuts map[agentcore.Place]stretch

type stretch struct{ from, to *agentcore.Node }

// back yields the events from n to the start, less any stretch known not to write place.
func (t *chainBuilder) back(n *agentcore.Node, place agentcore.Place) iter.Seq[*agentcore.Node] {
	return func(yield func(*agentcore.Node) bool) {
		from, known := n, t.Shortcuts[place]
		for ; ; n = n.Parent {
			if known.from == n {
				n = known.to
			}
			if n = pastSubAgent(n, place); n.Parent == nil || !yield(n) {
				break
			}
		}
		if t.Shortcuts != nil && from != n {
			t.Shortcuts[place] = stretch{from, n}
		}
	}
}

// chainBuilder is a chain being built.
type chainBuilder struct {
	Tracer
	Chain
	// following is the value that matching has followed onto the pad, if any.
	following *sought
	// wanted is the text of the value, as last seen. A brief or a report has much else in it.
	wanted string
}

// Far more links than any real chain has; it ends a loop of results that repeat their arguments.
const mostLinks = 30

// Argument traces one argument of a call.
func (t Tracer) Argument(cycle, call int, name string) Chain {
	tr := chainBuilder{Tracer: t}
	tr.argument(cycle, call, name)
	return tr.Chain
}

// Note traces a fact on the pad.
func (t Tracer) Note(key string) Chain {
	tr := chainBuilder{Tracer: t}
	tr.noteWriter(t.At, key)
	return tr.Chain
}

func (t *chainBuilder) add(source Source, at *agentcore.Node, format string, args ...any) bool {
	t.Links = append(t.Links, Link{source, fmt.Sprintf(format, args...), at, session.Begun(at)})
	return len(t.Links) < mostLinks
}

func (t *chainBuilder) edited(n *agentcore.Node) {
	t.add(FromEdit, n, "You made an edit: %s.", prose.And(insight.Edit(n)))
}

// cycleEnd is the last moment of a cycle that the tracer can see.
func (t *chainBuilder) cycleEnd(cycle int) *agentcore.Node {
	if end := session.Moment(t.At, cycle, agentcore.Writes); end != nil {
		return end
	}
	return t.At
}

func (t *chainBuilder) argument(cycle, call int, name string) {
	decided := session.Moment(t.At, cycle, agentcore.Decides)
	for n := t.cycleEnd(cycle); n != decided; n = n.Parent {
		if e := n.Event.Edit; e != nil && e.Args != nil && e.Call == call &&
			value.JSON(e.Args[name]) != value.JSON(n.Parent.State.Open.Decision.Calls[call].Args[name]) {
			t.edited(n)
			return
		}
		if a := n.Event.Approval; a != nil && a.Args != nil && a.Call == call &&
			value.JSON(a.Args[name]) != value.JSON(n.Parent.State.Open.Decision.Calls[call].Args[name]) {
			ruled, _ := insight.RulingAt(n)
			t.add(FromEdit, n, "%s.", ruled)
			return
		}
	}
	d := decided.Event.Decision
	if d.Driver != planner.Name {
		t.matchValue(decided, name, d.Calls[call].Args)
		return
	}
	t.followInto(decided, d.Origins, agentcore.Place{Kind: agentcore.PlaceArgument, Name: name, Call: call})
	if len(t.Links) == 0 {
		t.add(FromSkill, decided, "The planner's skill for this goal gives the value.")
	}
}

// noteReadAt allows for a note that the reading cycle wrote itself, from a message.
func (t *chainBuilder) noteReadAt(n *agentcore.Node, read agentcore.Origin) {
	if before, _ := n.Parent.State.Pad.Note(read.From.Name); before == read.Value || read.Into == read.From {
		n = n.Parent
	}
	t.noteWriter(n, read.From.Name)
}

// noteWriter finds the event, at n or before, that gave a note its value.
func (t *chainBuilder) noteWriter(n *agentcore.Node, key string) {
	text, _ := n.State.Pad.Note(key)
	place := agentcore.Place{Kind: agentcore.PlaceNote, Name: key}
	for n := range t.back(n, place) {
		if t.followInto(n, insight.OriginsOf(n.Event), place) {
			return
		}
		if slices.Equal(n.State.Pad.Notes, n.Parent.State.Pad.Notes) || n.Event.Writing != nil && session.Latest(n).Decision.Driver == planner.Name {
			continue
		}
		if before, _ := n.Parent.State.Pad.Note(key); before == text {
			continue
		}
		if n.Event.Edit != nil {
			t.edited(n)
		} else {
			t.matchValue(n, key, agentcore.Object{key: text})
		}
		return
	}
	t.add(FromStart, n.Ancestor(0), "The scenario starts with this note.")
}
