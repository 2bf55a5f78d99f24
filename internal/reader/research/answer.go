package research

import (
	"cmp"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/reader/resolve"
	"github.com/agentpad/agentpad/internal/reader/search"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// Step is what a goal comes to in a context: a call, something to say, or neither.
type Step struct {
	Call agentcore.Call
	// OnTheWay is true for a call that must come first, and leaves the goal on the pad.
	OnTheWay bool
	Say      string
	// Settled says why the goal needs no action, and Waits what it waits for.
	Settled, Waits string
	// Reading completes "Read as: …".
	Reading string
	Reasons []string
	// Origins say where its values are from, and Heeded which lines chose its passages.
	Origins, Heeded []agentcore.Origin
	// Unmet are the goals whose searches found nothing to quote.
	Unmet []string
}

// fetch is the call that gets a document. due is false once it has been answered, or has failed for good.
func (d *desk) fetch(s *shelf, id string) (call agentcore.Call, due bool) {
	call = agentcore.Call{Tool: s.search, Args: agentcore.Object{s.query: id}}
	if s.read != "" {
		call = agentcore.Call{Tool: s.read, Args: agentcore.Object{s.id: id}}
	}
	last := d.Trajectory.Find(call)
	if last != nil && last.Error != nil {
		return call, last.Error.Transient() && d.Trajectory.Attempts(call) < d.Rules.Attempts
	}
	return call, !slices.ContainsFunc(d.calls, func(e *agentcore.Exchange) bool { return strings.EqualFold(d.sought(e), id) })
}

func (step *Step) fetches(call agentcore.Call, from agentcore.Place) {
	step.Call = call
	for name, id := range call.Args {
		step.Origins = append(step.Origins, agentcore.Origin{Into: agentcore.Place{Kind: agentcore.PlaceArgument, Name: name}, From: from, Value: value.Text(id)})
	}
}

// followed lists a finding's passage, and those fetched that it refers to. If step is given, it gets the call for the first that is still to fetch.
func (d *desk) followed(f *finding, step *Step) []*passage {
	if f.taken == nil {
		return nil
	}
	chain := []*passage{f.taken}
	for i, tried := 0, 0; i < len(chain); i++ {
		for _, id := range references(chain[i].Hit) {
			if slices.ContainsFunc(chain, func(p *passage) bool { return strings.EqualFold(p.ID, id) }) || tried == mostReferences {
				continue
			}
			tried++
			if p := d.fetched(id, f.query); p != nil {
				chain = append(chain, p)
			} else if call, due := d.fetch(f.shelf, id); due && step != nil && step.Call.Tool == "" {
				step.fetches(call, chain[i].from)
				step.OnTheWay, step.Reasons = true, []string{f.why, chain[i].ID + " refers to " + id + ", so it fetches that."}
			}
		}
	}
	return chain
}

// Step works out a Search, a Read, a Follow or an Answer.
func (l *Library) Step(ctx *agentcore.Context, n *Line) *Step {
	d, step, own := l.desk(ctx), &Step{}, agentcore.Place{Kind: agentcore.PlaceGoal, Name: n.Text}
	step.Reading = map[Kind]string{Read: "read a hit whole", Follow: rule{kind: follow}.String(), Answer: "quote the passage that it takes"}[n.Kind]
	if preferred := describeAll(slices.DeleteFunc(slices.Clone(n.rules), func(r rule) bool { return r.kind == follow && n.Kind == Follow })); preferred != "" {
		step.Reading += "; " + preferred
	}
	// An answer waits for all the other work, and that waits for a search if there has been none.
	for _, goal := range ctx.Pad.Goals[:min(len(ctx.Pad.Goals), limits.Items)] {
		other := l.Read(goal).Kind
		searches := other == Search || other == Several || strings.HasPrefix(goal, resolve.PendingPrefix)
		switch {
		case goal == n.Text || n.Kind == Search:
		case n.Kind == Answer && (searches || other == Read || other == Follow):
			step.Waits = prose.Quote(goal)
			return step
		case searches && d.lastQuery() == "" && len(d.namedIDs(n)) == 0:
			step.Waits = "a search"
			return step
		}
	}
	switch n.Kind {
	case Search:
		d.search(n, step, own)
	case Read:
		d.read(n, step, own)
	case Follow:
		for _, f := range d.findings() {
			d.followed(f, step)
		}
		if step.Call.Tool == "" {
			step.Settled = "No passage that it has taken has a reference still to follow"
		}
	default:
		d.answer(n, step)
	}
	return step
}

// namedIDs are the ids that a Read names, which need no search.
func (d *desk) namedIDs(n *Line) []rule {
	return slices.DeleteFunc(slices.Clone(n.rules), func(r rule) bool {
		return n.Kind != Read || r.kind != prefer || len(r.names) == 0 || !isID(r.names[0])
	})
}

func (d *desk) search(n *Line, step *Step, own agentcore.Place) {
	query, from := n.query, own
	if noted, has := d.Pad.Note(strings.Trim(query, "{}")); has && strings.HasPrefix(query, "{") {
		query, from = noted, agentcore.Place{Kind: agentcore.PlaceNote, Name: strings.Trim(query, "{}")}
	}
	if query == "" {
		query, from = cmp.Or(d.lastQuery(), d.Request), agentcore.Place{Kind: agentcore.PlaceMessage, Name: d.Request}
		if noted, has := d.Pad.Note(n.shelf.query); has {
			query, from = noted, agentcore.Place{Kind: agentcore.PlaceNote, Name: n.shelf.query}
		}
	}
	step.fetches(agentcore.Call{Tool: n.shelf.search, Args: agentcore.Object{n.shelf.query: query}, Goal: n.Text}, from)
	step.Reading = "search the " + n.shelf.name + " for " + prose.Quote(prose.Clip(query, 120)) + step.Reading
	// Any other parameter, such as a department, comes from the note of its name.
	for _, spec := range d.Tools {
		for _, p := range spec.Params {
			if noted, has := d.Pad.Note(p.Name); has && spec.Name == n.shelf.search && p.Name != n.shelf.query {
				step.Call.Args[p.Name] = p.Read(noted)
				step.Origins = append(step.Origins, agentcore.Origin{
					Into: agentcore.Place{Kind: agentcore.PlaceArgument, Name: p.Name}, From: agentcore.Place{Kind: agentcore.PlaceNote, Name: strings.ToLower(p.Name)}, Value: noted,
				})
			}
		}
	}
}

func (d *desk) read(n *Line, step *Step, own agentcore.Place) {
	rules := slices.Clone(n.rules)
	for i := range rules {
		rules[i].source = own
	}
	id, from := "", own
	if all := d.findings(rules...); len(all) > 0 && all[len(all)-1].taken != nil {
		f := all[len(all)-1]
		id, from, step.Reasons = f.taken.ID, f.taken.from, []string{f.why}
		from.Name = strings.TrimSuffix(from.Name, "text") + "id"
	}
	if named := d.namedIDs(n); len(named) > 0 && !named[0].covers(search.Hit{ID: id}) {
		at := strings.Index(strings.ToUpper(n.Text), named[0].names[0])
		if id, from, step.Reasons = named[0].names[0], own, nil; at >= 0 && len(strings.ToUpper(n.Text)) == len(n.Text) && strings.Contains(id, "_") {
			id = n.Text[at : at+len(id)] // an id such as doc_4 keeps its case
		}
	}
	if id == "" {
		step.Settled = "No search has a hit to read"
		return
	}
	call, _ := d.fetch(n.shelf, id)
	call.Goal, step.Reading = n.Text, "read "+id
	step.fetches(call, from)
}

func (d *desk) answer(n *Line, step *Step) {
	all := d.findings()
	if r := d.named(all); r != nil {
		if call, due := d.fetch(all[0].shelf, r.names[0]); due {
			step.fetches(call, r.source)
			step.OnTheWay, step.Reasons = true, []string{prose.Capital(describe(r.source)) + " names a page that is not among the hits, so it fetches that."}
			return
		}
	}
	if follows, by := d.on(follow); follows {
		for _, f := range all {
			d.followed(f, step)
		}
		if step.OnTheWay {
			step.Reasons = append(step.Reasons, "It follows references because of "+describe(by.source)+".")
			return
		}
	}
	var lines []string
	say := func(line string, from agentcore.Place) {
		if !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
		step.Origins = append(step.Origins, agentcore.Origin{Into: agentcore.Place{Kind: agentcore.PlaceSay}, From: from})
	}
	citing, by := d.on(cite)
	for _, f := range all {
		if step.Reasons = append(step.Reasons, f.why); f.taken == nil {
			say(f.lack, agentcore.Place{Kind: agentcore.PlaceResult, Cycle: f.Cycle, Call: f.Index})
			step.Unmet = append(step.Unmet, f.Goal)
		}
		for _, p := range d.followed(f, nil) {
			line := prose.Quote(prose.Clip(strings.NewReplacer("“", "‘", "”", "’").Replace(cmp.Or(p.Text, p.Title)), limits.LineLength))
			if citing || by == nil {
				line += " [" + p.ID + "]"
			}
			say(line, p.from)
		}
		if unmatched := d.unmatched(f); f.taken != nil && len(unmatched) > 0 {
			lines = append(lines, "No page has "+prose.Or(prose.QuoteAll(unmatched))+", so that may not be what you asked.")
		}
		if f.by != nil {
			step.Heeded = append(step.Heeded, agentcore.Origin{Into: agentcore.Place{Kind: agentcore.PlaceSay}, From: f.by.source})
		}
	}
	if len(all) == 0 {
		lines, step.Unmet = []string{"I have no search result to answer from."}, []string{n.Text}
	}
	step.Say = strings.Join(lines, "\n")
}
