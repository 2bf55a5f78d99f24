package research

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/reader/resolve"
	"github.com/agentpad/agentpad/internal/reader/search"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// It looks back this many cycles, and follows this many references from one search, so that a decision's cost is bounded.
const recentCycles, mostReferences = 60, 4

// desk is a context, with what it shows of the documents.
type desk struct {
	*Library
	*agentcore.Context
	rules []rule
	// calls are the answered ones, newest first. answered is the cycle of the last answer, or 0.
	calls    []*agentcore.Exchange
	answered int
}

func (l *Library) desk(ctx *agentcore.Context) *desk {
	d := &desk{Library: l, Context: ctx}
	var oldNotes []string
	asked, askedBefore := false, false
	for c, n := ctx.Trajectory.Last(), 0; c != nil && n < recentCycles; c, n = ctx.Trajectory.Before(c.N), n+1 {
		quotes := c.Decision.Move == agentcore.MoveTell && slices.ContainsFunc(c.Decision.Origins, func(o agentcore.Origin) bool { return o.From.Kind == agentcore.PlaceResult })
		if c.Decision.Move == agentcore.MoveFinish || quotes {
			if d.answered = max(d.answered, c.N); asked {
				oldNotes, askedBefore = c.Decision.Pad.Notes, true
				break
			}
		}
		for i := len(c.Replies) - 1; i >= 0; i-- {
			if call := c.Decision.Calls[i]; l.shelfOf(call.Tool) != nil && c.Replies[i].Error == nil {
				d.calls = append(d.calls, &agentcore.Exchange{Call: call, Reply: c.Replies[i], Cycle: c.N, Index: i})
				asked = asked || d.asks(d.calls[len(d.calls)-1])
			}
		}
	}
	add := func(kind agentcore.PlaceKind, lines []string) {
		for _, line := range lines[:min(len(lines), limits.Items)] {
			n := l.Read(line)
			if kind == agentcore.PlaceGoal && (n.Kind != Guide && n.Kind != Answer || line == AnswerGoal) {
				continue
			}
			for _, r := range n.preferred {
				r.source, r.standing = agentcore.Place{Kind: kind, Name: line}, slices.Contains(oldNotes, line) || kind == resolve.PlaceInstruction && askedBefore
				d.rules = append(d.rules, r)
			}
		}
	}
	add(resolve.PlaceInstruction, sentences(ctx.Instructions))
	add(agentcore.PlaceNote, ctx.Pad.Notes)
	add(agentcore.PlaceGoal, ctx.Pad.Goals)
	return d
}

func sentences(instructions string) []string {
	return strings.FieldsFunc(strings.NewReplacer(". ", ".\n", "! ", "!\n").Replace(instructions), func(r rune) bool { return r == '\n' })
}

// Preference completes "Read as: …" for a note or an instruction, or is "" if it says nothing about choosing.
func (l *Library) Preference(line string) string { return describeAll(l.Read(line).preferred) }

func describeAll(rules []rule) string {
	var all []string
	for _, r := range rules {
		if !slices.Contains(all, r.String()) {
			all = append(all, r.String())
		}
	}
	return prose.And(all)
}

// on reports whether the last rule of a kind turns it on, and gives that rule.
func (d *desk) on(kind ruleKind) (bool, *rule) {
	for _, r := range slices.Backward(d.rules) {
		if r.kind == kind {
			return !r.off, &r
		}
	}
	return false, nil
}

// sought is the id of the document that a call fetched, or "" for a search by words.
func (d *desk) sought(e *agentcore.Exchange) string {
	s := d.shelfOf(e.Tool)
	if e.Tool == s.read {
		return value.Text(e.Args[s.id])
	}
	query := value.Text(e.Args[s.query])
	if isID(query) && !strings.Contains(query, " ") || slices.ContainsFunc(search.HitsIn(e.Result), func(h search.Hit) bool { return h.ID == query }) {
		return query
	}
	return ""
}

func (d *desk) asks(e *agentcore.Exchange) bool { return d.sought(e) == "" }

// LastQuery is that of the latest search by words in a context, or "".
func (l *Library) LastQuery(ctx *agentcore.Context) string { return l.desk(ctx).lastQuery() }

func (d *desk) lastQuery() string {
	if at := slices.IndexFunc(d.calls, d.asks); at >= 0 {
		return value.Text(d.calls[at].Args[d.shelfOf(d.calls[at].Tool).query])
	}
	return ""
}

// fetched gives the passage of a document that best fits a query, if a call has fetched that document.
func (d *desk) fetched(id, query string) *passage {
	at := slices.IndexFunc(d.calls, func(e *agentcore.Exchange) bool { return strings.EqualFold(d.sought(e), id) })
	if at < 0 {
		return nil
	}
	e := d.calls[at]
	if e.Tool == d.shelfOf(e.Tool).search {
		for _, h := range search.HitsIn(e.Result) {
			if strings.EqualFold(h.ID, id) {
				return (&finding{Exchange: e}).passage(h)
			}
		}
		return nil
	}
	whole := search.Document(e.Result)
	if hits, _ := search.Rank([]search.Hit{whole}, query, search.DefaultChunk, 0); len(hits) > 0 {
		whole.Text = hits[0].Text
	} else if chunks := search.Chunks(whole.Text, search.DefaultChunk, 0); len(chunks) > 0 {
		whole.Text = chunks[0]
	}
	return &passage{whole, agentcore.Place{Kind: agentcore.PlaceResult, Cycle: e.Cycle, Call: e.Index}}
}

// findings goes through the latest question's searches, oldest first. A later search on the same subject takes an earlier one's place.
func (d *desk) findings(more ...rule) (all []*finding) {
	for _, e := range slices.Backward(d.calls) {
		s, line := d.shelfOf(e.Tool), d.Read(e.Goal)
		f := &finding{Exchange: e, shelf: s}
		if !d.asks(e) {
			all = d.withRead(all, f, line)
			continue
		}
		f.query, f.hits = value.Text(e.Args[s.query]), search.HitsIn(e.Result)
		own := slices.Clone(line.rules)
		for i := range own {
			own[i].source = agentcore.Place{Kind: agentcore.PlaceGoal, Name: e.Goal}
		}
		// What was said after an answer outranks the question that it answered.
		if e.Cycle <= d.answered {
			d.choose(f, slices.Concat(own, d.rules, more))
		} else {
			d.choose(f, slices.Concat(d.rules, own, more))
		}
		all = append(slices.DeleteFunc(all, func(earlier *finding) bool { return d.rewords(earlier.query, f.query) }), f)
	}
	// A page that is named, and was not among the hits, has had to be fetched.
	if r := d.named(all); r != nil {
		if p := d.fetched(r.names[0], all[0].query); p != nil {
			all[0].taken, all[0].by, all[0].why = p, r, "It takes "+p.ID+", because of "+describe(r.source)+"."
		}
	}
	return all
}

// named is the last rule, if it asks this question to use a page that is not among its hits.
func (d *desk) named(all []*finding) *rule {
	for _, r := range slices.Backward(d.rules) {
		switch {
		case r.kind >= exclude:
		case r.kind == prefer && !r.standing && len(r.names) > 0 && isID(r.names[0]) && len(all) > 0 &&
			!slices.ContainsFunc(all, func(f *finding) bool { return slices.ContainsFunc(f.hits, r.covers) }):
			return &r
		default:
			return nil
		}
	}
	return nil
}

// withRead takes in a document that a goal asked to read. It takes the place of the passage from a search that had it among its hits.
func (d *desk) withRead(all []*finding, read *finding, line *Line) []*finding {
	id := d.sought(read.Exchange)
	if read.Cycle <= d.answered && len(all) > 0 || line.Kind != Read && line.Kind != Search && len(all) > 0 {
		return all
	}
	for _, f := range slices.Backward(all) {
		if f.taken != nil && slices.Contains(references(f.taken.Hit), id) {
			return all
		}
		if p := d.fetched(id, f.query); p != nil && slices.ContainsFunc(f.hits, func(h search.Hit) bool { return h.ID == p.ID }) {
			f.taken, f.by, f.why = p, nil, fmt.Sprintf("It takes %s, which it read in cycle %d.", p.ID, read.Cycle)
			return all
		}
	}
	read.why, read.lack = fmt.Sprintf("It quotes what it read in cycle %d.", read.Cycle), "I found no page "+prose.Quote(id)+"."
	read.taken = d.fetched(id, d.lastQuery())
	return append(slices.DeleteFunc(all, func(f *finding) bool { return f.Cycle <= d.answered }), read)
}

// rewords reports whether one of two queries has all the other's subject.
func (d *desk) rewords(a, b string) bool {
	within := func(a, b string) bool {
		a, _ = ownWords(a)
		b, _ = ownWords(b)
		terms := search.Terms(b)
		return !slices.ContainsFunc(d.subject(a), func(word string) bool { return !slices.Contains(terms, search.Stem(word)) })
	}
	return a != "" && (within(a, b) || within(b, a))
}
