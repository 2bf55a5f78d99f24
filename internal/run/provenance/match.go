package provenance

import (
	"cmp"
	"slices"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/text/dates"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

// match looks for a value in the context of the event n: on the pad, then in what the user and the tools said, then everywhere else.
func (t *chainBuilder) match(n *agentcore.Node, s *sought) {
	t.Matched, t.wanted = true, s.text
	seen := n.Parent
	ctx := seen.State.Context(t.Tools)
	found := t.search(seen, ctx, s)
	if t.matchPad(seen, s, found.best) {
		return
	}
	switch {
	case found.best.fit > chance:
		t.credit(n, found.best)
	case slices.Contains(ctx.MemoryKeys, s.text):
		t.add(FromMemory, seen, "It matches a key in working memory.")
	case found.ownCycle > 0 && !s.common() && t.matchEarlierCall(found.ownCycle, s):
	case isChoice(ctx.Tools, s):
		t.add(FromSchema, seen, "It matches a choice in a tool's schema.")
	case ctx.Summary != "" && s.inText(newPassage(ctx.Summary)) > chance && !s.common():
		t.add(FromSummary, summarisedAt(seen, s.text), "It matches the summary.")
	default:
		prompt := newPassage(ctx.Instructions)
		inPrompt := s.inText(prompt)
		if s.kind == values.Text && s.inWords(prompt) == within || inPrompt > chance && !s.common() {
			t.add(FromInstructions, instructedAt(seen, ctx.Instructions), "It matches the run's system prompt.")
			return
		}
		onPad := s.kind == values.Number && slices.ContainsFunc(ctx.Pad.Goals, func(goal string) bool { return s.inText(newTyped(goal)) == chance })
		t.doubt(s, found, inPrompt > absent || onPad)
	}
}

// matchEarlierCall reports whether the driver's first use of a value had a source, such as an edit that has since left the pad.
func (t *chainBuilder) matchEarlierCall(cycle int, s *sought) bool {
	before, following := t.Chain, t.following
	t.following = nil
	defer func() { t.following = following }()
	for i := range session.CycleAt(t.At, cycle).Decision.Calls {
		if t.earlierArgument(agentcore.Place{Cycle: cycle, Call: i}, s.key, s.text) && !t.Unsourced && !t.Unclear && t.end().Source != FromSchema {
			return true
		}
		t.Chain = before
	}
	return false
}

// doubt says why a value has no source.
func (t *chainBuilder) doubt(s *sought, found findings, elsewhere bool) {
	switch {
	case s.kind == values.None || s.kind == values.Number && (s.number == 0 || s.number == 1) || s.text == "":
		t.Unclear, t.Doubt = true, "A value like this could come from anywhere."
	case found.best.fit == chance || elsewhere:
		t.Unclear, t.Doubt = true, "It stands in the context, but nowhere that clearly means the same thing."
	case s.isProse():
		t.Unclear, t.Doubt = true, ownWords
	case found.pieced:
		t.Unclear, t.Doubt = true, "The user said each of its words, but not together."
	case found.shifted:
		t.Unclear, t.Doubt = true, "It may have been worked out from a length of time that the user gave."
	case found.ownCycle > 0:
		t.Unsourced, t.Doubt = true, "The driver first wrote it in "+cycleName(found.ownCycle)+", and neither the user nor a tool had given it. It was worked out, or made up."
	default:
		t.Unsourced, t.Doubt = true, "It is nowhere in the context that its driver saw. It was worked out, or made up."
	}
	if t.Unsourced {
		t.Lacking = []string{s.text}
	}
}

// calendarAt says what the driver of the event n knew of the date. It does not see the world's clock.
func (t *chainBuilder) calendarAt(n *agentcore.Node) (c calendar) {
	state := n.Parent.State
	ctx := state.Context(t.Tools)
	told, _ := ctx.Pad.Note("today")
	canAsk := false
	for _, tool := range ctx.Tools {
		if !slices.ContainsFunc(words.OfName(tool.Name), func(word string) bool { return word == "current" || word == "today" }) {
			continue
		}
		canAsk = true
		for asked := range ctx.Trajectory.Exchanges(tool.Name) {
			if asked.Error == nil {
				told += " " + value.JSON(asked.Result)
				break
			}
		}
	}
	// Like the planner, take the scenario's date as given where no tool could tell it.
	if told += " " + ctx.Instructions; !canAsk {
		told += " " + state.World.Today
	}
	if given := dates.Find(told); len(given) > 0 {
		c.today, _ = dates.Parse(given[0])
	}
	c.around, _ = dates.Parse(state.World.Today)
	c.around = cmp.Or(c.today, c.around)
	return c
}

// credit adds the links for the place where a value was found.
func (t *chainBuilder) credit(n *agentcore.Node, at sighting) {
	switch {
	case at.cycle == 0 && t.throughBrief(n):
	case at.cycle == 0:
		t.add(FromRequest, n.Ancestor(0), "It matches the request, %s.", prose.Quote(at.text))
	case !at.inResult:
		t.add(FromUser, session.Moment(t.At, at.cycle, agentcore.Decides), "It matches what the user said, %s.", prose.Quote(at.text))
	case at.failed:
		tool := session.CycleAt(t.At, at.cycle).Decision.Calls[at.call].Tool
		t.add(FromResult, t.cycleEnd(at.cycle), "It matches the error that %s gave in cycle %d, %s.", tool, at.cycle, prose.Quote(insight.Brief(at.text)))
	default:
		t.resultAs(agentcore.Place{Kind: agentcore.PlaceResult, Name: at.path, Cycle: at.cycle, Call: at.call}, "It matches "+fieldName(at.fullPath()))
	}
}

func isChoice(tools []agentcore.ToolSpec, s *sought) bool {
	return slices.ContainsFunc(tools, func(spec agentcore.ToolSpec) bool {
		return slices.ContainsFunc(spec.Params, func(p agentcore.Param) bool {
			return slices.Contains(p.Choices, s.text) && (p.Name == s.key || !s.common())
		})
	})
}
