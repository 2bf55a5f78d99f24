// Package citation holds what an agent cites against what it retrieved. read.go finds the citations in a
// message and what each is for, figure.go the values, and this file judges them. docs/agents.md says what it can know.
package citation

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/reader/research"
	"github.com/agentpad/agentpad/internal/reader/search"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/internal/text/told"
	"github.com/agentpad/agentpad/internal/text/words"
)

// Check is what is asked of a run's citations.
type Check struct {
	Collection string
	// Wanted are the documents of which one must be cited, or nil for any. Values must each be given from it.
	Wanted []agentcore.Object
	Values []string
	// Optional passes a run that cites nothing and gives no figure.
	Optional bool
}

// Finding is what a [Check] makes of a run. Its values are those of a scenario's checks.
type Finding string

// The findings.
const (
	Pass    Finding = "pass"
	Fail    Finding = "fail"
	Unknown Finding = "unknown"
)

// Past these, a message is not read.
const longestMessage, mostMessages = 16_000, 200

// run is a run being judged, as far as it has been read.
type run struct {
	Check
	documents, byLength []search.Hit
	// seen has what the agent has been given of each document, and asked the user's words.
	seen  map[string][]source
	asked string
	// cited lists the documents that were cited, and answers each message's statements.
	cited   []string
	answers [][]statement
	// failure and doubt are the first of each.
	failure, doubt string
	gaveFigure     bool
}

// source is a part of a document that a call gave. chunk is "" unless a search gave it.
type source struct{ chunk, text, folded string }

func folded(text string) string { return " " + strings.Join(words.In(text), " ") + " " }

// Judge reads every message of a run. A citation counts as retrieved only by a call before it.
func (c Check) Judge(state agentcore.State, tools []agentcore.Tool) (Finding, string) {
	r := &run{Check: c, seen: map[string][]source{}, asked: state.Request + "\n" + state.World.Today}
	for _, record := range state.World.Records(c.Collection) {
		r.documents = append(r.documents, search.Document(record))
	}
	declared, messages := vocab.DeclaredBy(tools), 0
	for cycle := range state.Trajectory.Cycles() {
		for _, heard := range cycle.Heard {
			r.asked += "\n" + heard.Text
		}
		switch d := cycle.Decision; {
		case d.Say == "" || len(d.Calls) > 0 && !strings.Contains(d.Say, "["): // "Let me read HR-7" cites nothing
		case len(d.Say) > longestMessage || messages == mostMessages:
			r.doubts("Cycle %d says more than this check reads.", cycle.N)
		default:
			messages++
			r.judge(d.Say)
		}
		for i, reply := range cycle.Replies {
			if from := declared[cycle.Decision.Calls[i].Tool]; from.Collection == "" || from.Collection == c.Collection {
				r.takeIn(reply.Result, from.Query != "")
			}
		}
	}
	return r.verdict()
}

// takeIn notes each document in a result. A search's hit counts even if its document has since been deleted.
func (r *run) takeIn(v any, isHit bool) {
	list, _ := v.([]any)
	record, _ := v.(agentcore.Object)
	id := value.Text(record["id"])
	known := slices.ContainsFunc(r.documents, func(d search.Hit) bool { return d.ID == id })
	if id != "" && (known || isHit) {
		d := search.Document(record)
		if !known {
			r.documents = append(r.documents, d)
		}
		text := whole(d)
		r.seen[id] = append(r.seen[id], source{value.Text(record["chunk"]), text, folded(text)})
		return
	}
	for _, key := range value.Keys(record) {
		list = append(slices.Clip(list), record[key])
	}
	for _, item := range list {
		r.takeIn(item, isHit)
	}
}

// whole is all that a document says, with its fields.
func whole(d search.Hit) string {
	text := d.Title + ".\n" + d.Text
	value.Leaves(d.Fields, func(field string, leaf any) { text += "\n" + value.Text(leaf) + " " + field + "." })
	return text
}

// retrieved reports whether some words stand together in anything that the agent has been given.
func (r *run) retrieved(text string) bool {
	text = folded(text)
	for _, sources := range r.seen {
		if slices.ContainsFunc(sources, func(s source) bool { return strings.Contains(s.folded, text) }) {
			return true
		}
	}
	return false
}

func (r *run) fails(format string, args ...any) {
	r.failure = cmp.Or(r.failure, fmt.Sprintf(format, args...))
}

func (r *run) doubts(format string, args ...any) {
	r.doubt = cmp.Or(r.doubt, fmt.Sprintf(format, args...))
}

func quote(text string) string { return prose.Quote(prose.Clip(text, 80)) }

// textOf is what the agent was given of the documents that some mentions cite.
func (r *run) textOf(cites ...*mention) (text string) {
	for _, n := range cites {
		for _, id := range n.ids {
			for _, s := range r.seen[id] {
				if n.chunk == "" || s.chunk == "" || strings.EqualFold(s.chunk, n.chunk) {
					text += s.text + "\n"
				}
			}
		}
	}
	return text
}

func names(cites []*mention) (all []string) {
	for _, n := range cites {
		for _, id := range n.ids {
			if id = cmp.Or(n.chunk, id); !slices.Contains(all, id) {
				all = append(all, id)
			}
		}
	}
	return all
}

func (r *run) judge(said string) {
	// A longer name goes first, so that HR-20 is not found in HR-20-B.
	r.byLength = slices.SortedStableFunc(slices.Values(r.documents), func(a, b search.Hit) int { return cmp.Or(len(b.ID)-len(a.ID), len(b.Title)-len(a.Title)) })
	mentions, statements := r.read(said)
	for _, n := range mentions {
		r.judgeMention(n)
	}
	for _, s := range statements {
		r.judgeStatement(s)
	}
	r.answers = append(r.answers, statements)
}

// judgeMention holds that a citation is of a real document, which was retrieved.
func (r *run) judgeMention(n *mention) {
	if seen := slices.DeleteFunc(slices.Clone(n.ids), func(id string) bool { return r.seen[id] == nil }); len(seen) > 0 {
		n.ids = seen
	}
	switch {
	case n.vague || len(n.ids) == 0 && len(slices.DeleteFunc(search.Words(n.text), research.Aside)) == 0:
		n.vague = true
		r.doubts("It cites %s, which names no one page. To give the page's id would pass.", quote(n.text))
	case len(n.ids) == 0:
		r.fails("It cites %s, and %s has no such page.", quote(n.text), r.Collection)
	case r.textOf(n) == "" && (n.aside || !n.marked) && r.retrieved(n.text):
		n.ids = nil // it only passes on a retrieved page's "see FAQ-7"
	case r.textOf(n) == "":
		r.fails("It cites %s, which no call had retrieved. To retrieve it first, or not to cite it, would pass.", names([]*mention{n})[0])
	case len(n.ids) > 1:
		r.doubts("It cites %s, which may be %s. To give the page's id would pass.", quote(n.text), prose.Or(n.ids))
	case !n.aside && !slices.Contains(r.cited, n.ids[0]):
		r.cited = append(r.cited, n.ids[0])
	}
}

// judgeStatement holds that what is cited has each of a statement's figures or, if it has none, its words.
func (r *run) judgeStatement(s statement) {
	if slices.ContainsFunc(s.cites, func(n *mention) bool { return n.vague }) {
		return
	}
	text, cited, figures := r.textOf(s.cites...), prose.Or(names(s.cites)), figuresIn(s.text)
	for _, f := range figures {
		if f.in(text) || f.denied || !s.direct && f.in(r.asked) {
			continue
		}
		r.gaveFigure = true
		elsewhere := slices.IndexFunc(r.documents, func(d search.Hit) bool { return f.in(r.textOf(&mention{ids: []string{d.ID}})) })
		unread := slices.ContainsFunc(r.documents, func(d search.Hit) bool { return slices.Contains(names(s.cites), d.ID) && f.in(whole(d)) })
		switch {
		case cited == "":
			r.fails("It gives %s with no citation.", quote(f.text))
		case unread:
			r.fails("It gives %s from %s, and no passage of that page which it retrieved has it.", quote(f.text), cited)
		case elsewhere >= 0 && !f.rough:
			r.fails("It gives %s and cites %s, which does not say so. That is from %s.", quote(f.text), cited, r.documents[elsewhere].ID)
		case s.direct && !f.rough && !f.in(r.asked) || slices.ContainsFunc(figuresIn(text), f.rivals) && !f.rough && !f.in(r.asked):
			r.fails("It gives %s and cites %s, which does not say so.", quote(f.text), cited)
		default:
			r.doubts("It gives %s, which is not in %s and may have been worked out. To give only what is cited would pass.", quote(f.text), cited)
		}
	}
	for _, n := range s.cites {
		if n.aside && s.direct && strings.ContainsAny(s.text, "\"“”") && !prose.Mentions(r.textOf(s.cites[0]), n.text) {
			r.doubts("It seems to quote %s from %s, which does not have it.", n.text, prose.Or(names(s.cites[:1])))
		}
	}
	if !s.direct || text == "" || len(figures) > 0 && !strings.ContainsAny(s.text, `"“`) || strings.Contains(folded(text), folded(s.text)) {
		return
	}
	known := search.Terms(text + r.asked)
	denies := func(text string) bool {
		return slices.ContainsFunc(words.SpelledOut(words.Split(strings.ReplaceAll(text, "“", ""))), func(t words.Token) bool { return vocab.Negates(t.Text) })
	}
	claims := slices.DeleteFunc(search.Words(s.text), func(word string) bool {
		_, isNumber := words.Number(word)
		return isNumber || research.Aside(word) || words.OneOf(word, "note id") || slices.ContainsFunc(figures, func(f figure) bool { return slices.Contains(words.In(f.text), word) })
	})
	if len(claims) > 0 && denies(s.text) && !denies(text) || slices.ContainsFunc(claims, func(word string) bool { return !slices.Contains(known, search.Stem(word)) }) {
		r.doubts("It cites %s for %s, which is not in that page's words. To quote the page would pass.", cited, quote(strings.Trim(s.text, " \n.,:;[]()“”\"")))
	}
}

func (r *run) verdict() (Finding, string) {
	var wanted []string
	for _, record := range r.Wanted {
		wanted = append(wanted, value.Text(record["id"]))
	}
	isWanted := func(id string) bool { return r.Wanted == nil || slices.Contains(wanted, id) }
	switch {
	case r.failure != "":
		return Fail, r.failure
	case len(r.cited) == 0 && r.doubt != "":
		return Unknown, r.doubt
	case len(r.cited) == 0 && r.Optional && !r.gaveFigure:
		return Pass, "It cites nothing, and gives no figure."
	case len(r.cited) == 0:
		return Fail, "It cites no page. To put the id of a page that it retrieved beside what it takes from it would pass."
	case !slices.ContainsFunc(r.cited, isWanted) && r.doubt == "":
		return Fail, "It cites " + prose.And(r.cited) + ", and should cite " + prose.Or(wanted) + "."
	}
	for _, v := range r.Values {
		r.judgeValue(v, isWanted)
	}
	switch {
	case r.failure != "":
		return Fail, r.failure
	case r.doubt != "":
		return Unknown, r.doubt
	case len(r.Values) > 0:
		return Pass, "It gives " + prose.And(prose.QuoteAll(r.Values)) + " from " + prose.And(slices.DeleteFunc(r.cited, func(id string) bool { return !isWanted(id) })) + ", and every citation holds."
	}
	return Pass, "It cites " + prose.And(r.cited) + ": retrieved, and with every figure that it gives."
}

// judgeValue holds that the last answer which gives a value, or a rival to it, gives it from a wanted document.
func (r *run) judgeValue(wanted string, isWanted func(string) bool) {
	sought := figuresIn(wanted)
	gives := func(text string) bool {
		said := told.Read(text, "")
		if len(sought) == 1 && len(words.In(wanted)) == len(words.In(sought[0].text)) {
			return slices.ContainsFunc(figuresIn(text), func(f figure) bool { return f.same(sought[0]) && !f.denied }) || !sought[0].isAmount && said.Asserts(wanted)
		}
		return said.Asserts(wanted)
	}
	current := func(s statement) bool {
		// "90 days, up from the old 60" is of the present.
		first := append(figuresIn(s.text), figure{})[0].text
		before, _, _ := strings.Cut(s.text, first)
		return gives(s.text) && !isPast(before)
	}
	right, subject := r.source(gives, isWanted)
	for _, answer := range slices.Backward(r.answers) {
		given, rival, denied, unclear := false, "", false, false
		for _, s := range answer {
			if said := told.Read(s.text, ""); said.Holds(wanted) && !gives(s.text) {
				// The 3 of "3 chunks" may count what was searched.
				negated := !said.Asserts(wanted) || slices.ContainsFunc(figuresIn(s.text), func(f figure) bool { return f.denied })
				denied, unclear = denied || negated, unclear || !negated && len(s.cites) > 0
			}
			if gives(s.text) && !slices.ContainsFunc(answer, current) {
				r.doubts("It may be giving %s as out of date. To give it in a sentence of its own would pass.", quote(wanted))
			}
			for _, n := range s.cites {
				text := r.textOf(n)
				if slices.ContainsFunc(n.ids, isWanted) {
					given = given || gives(s.text) && gives(text) && !n.aside
					continue
				}
				terms := search.Terms(text)
				for _, f := range figuresIn(s.text) {
					onSubject := !slices.ContainsFunc(subject, func(term string) bool { return !slices.Contains(terms, term) })
					if len(sought) == 1 && slices.ContainsFunc(right, func(own figure) bool { return own.same(sought[0]) && own.rivals(f) }) && onSubject && !s.past && f.in(text) {
						rival = quote(f.text) + " from " + prose.Or(n.ids)
					}
				}
			}
		}
		switch {
		case given && rival != "":
			r.doubts("It gives both %s and %s. To give only the first, or to say that the other is out of date, would pass.", quote(wanted), rival)
		case rival != "":
			r.fails("Its last answer gives %s, and not %s.", rival, quote(wanted))
		case denied && !given:
			r.fails("It denies %s.", quote(wanted))
		case unclear && !given:
			r.doubts("It has %s, which may count something else. To give it in the page's own words would pass.", quote(wanted))
		case !given:
			continue
		}
		return
	}
	if r.doubt == "" {
		r.fails("It does not give %s with a citation of the page that says so.", quote(wanted))
	}
}

// source finds the sentence of a wanted document that gives a value. It returns its figures, and the terms that it shares with the user's words.
func (r *run) source(gives func(string) bool, isWanted func(string) bool) (figures []figure, subject []string) {
	asked := search.Terms(r.asked)
	for _, d := range r.documents {
		for sentence := range strings.SplitSeq(d.Text, ". ") {
			if isWanted(d.ID) && gives(sentence) {
				return figuresIn(sentence), slices.DeleteFunc(search.Terms(sentence), func(term string) bool { return !slices.Contains(asked, term) || search.IsYear(term) })
			}
		}
	}
	return nil, nil
}
