package research

import (
	"slices"
	"strconv"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/reader/search"
	"github.com/agentpad/agentpad/internal/text/dates"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

type ruleKind uint8

const (
	byRank ruleKind = iota
	newest
	oldest
	prefer // the pages that it names
	exclude
	follow
	cite
)

// rule is something that a line says about choosing among hits, or about the answer.
type rule struct {
	kind ruleKind
	// off turns follow or cite round.
	off bool
	// A prefer or an exclude names pages by one of these: words of an id, a title or a year; a rank; or dates before or from a day.
	names        []string
	rank         int
	before, from string
	// draft names those that are marked as drafts or proposals.
	draft bool
	// source is the line that it comes from, and standing is true if that was written for an earlier question.
	source   agentcore.Place
	standing bool
}

// String completes "Read as: …".
func (r rule) String() string {
	pages := "the page " + prose.Quote(strings.Join(r.names, " "))
	switch {
	case r.rank > 0:
		pages = "hit " + strconv.Itoa(r.rank)
	case r.draft:
		pages = "drafts"
	case r.before != "":
		pages = "pages from before " + r.before
	case r.from != "":
		pages = "pages from " + r.from + " on"
	}
	text := [...]string{
		byRank: "take the top hit", newest: "take the newest hit on the subject", oldest: "take the oldest hit on the subject",
		prefer: "take " + pages, exclude: "pass over " + pages, follow: "follow a passage's references", cite: "cite each passage",
	}[r.kind]
	if r.off {
		return "do not " + text
	}
	return text
}

// covers reports whether a prefer or an exclude is about a hit.
func (r rule) covers(h search.Hit) bool {
	date := h.Date()
	switch {
	case r.rank > 0:
		return h.Rank == r.rank && !r.standing
	case r.draft:
		return said(words.In(h.ID+" "+h.Title+" "+value.JSON(h.Fields["status"]))).has(drafts) || h.Fields["draft"] == true
	case r.before+r.from != "":
		return date != "" && (date < r.before || r.from != "" && date >= r.from)
	}
	own := search.Terms(h.ID + " " + h.Title + " " + date[:min(len(date), 4)])
	return !slices.ContainsFunc(r.names, func(name string) bool {
		if isID(name) {
			return strings.Join(words.In(name), "") != strings.Join(words.In(h.ID), "")
		}
		return slices.ContainsFunc(search.Terms(name), func(term string) bool { return !slices.Contains(own, term) })
	})
}

// rules reads what a line says about choosing. It says nothing unless it speaks of documents, or has no other topic.
func (l *Library) rules(line string) (all []rule) {
	s := saidIn(line)
	aboutPages := slices.ContainsFunc(s, l.isPage) || l.alone && (s.has(drafts) || slices.ContainsFunc(s, isID) || slices.ContainsFunc(s, search.IsYear))
	if !aboutPages && len(l.topics(s)) > 0 && (!l.alone || !s.says("newest latest recent recency outdated out-of-date up-to-date see-also cite citation citations")) {
		return nil
	}
	for _, c := range clauses(s) {
		all = append(all, l.clauseRules(c)...)
	}
	return all
}

// clauses cuts words where another thing starts to be said. "2023 and 2024" stays one.
func clauses(s said) (all []said) {
	start := 0
	for i, word := range s {
		rest := s[i+1:]
		joins := word == "and" && (rest.has(uses) || rest.has(rejects) || rest.says("is are"))
		contrast := word == "not" && i > start && !rest.has(drafts) && !helpers.Has(s[i-1]) && !words.OneOf(s[i-1], "to please but") || word == "over" && s[:i].has(uses)
		if contrast || joins || words.OneOf(word, ", but because so then as") && !words.OneOf(s.at(i+1), "of not") || word == "," {
			all, start = append(all, s[start:i]), i+1
			if contrast {
				s[i], start = "not", i
			}
		}
	}
	return append(all, s[start:])
}

func (l *Library) clauseRules(c said) []rule {
	if at := slices.IndexFunc(c, words.ClassOf("replace supersede override").Has); at >= 0 && len(l.named(c[:at], true))*len(l.named(c[at:], true)) > 0 {
		winner, loser := c[:at], c[at:]
		if loser.says("by") {
			winner, loser = loser, winner
		}
		return append(withKind(exclude, l.named(loser, true)), withKind(prefer, l.named(winner, true))...)
	}
	rejected, negated := c.has(rejects) && !c.says("find look check watch"), c.negated()
	ordered := rejected || c.has(uses)
	// With no verb of choosing, an adjective says which way it goes: "the 2023 policy is outdated".
	against := negated != (rejected || !ordered && (c.has(older) || c.has(wrong)))
	named := l.named(c, (ordered || c.has(wrong) || c.has(right)) && !c.has(newer) && !c.has(older))
	var found []rule
	// "The newest page that is not a draft" and "the latest approved page" each say two things.
	if c.has(drafts) && (negated || rejected || c.has(wrong) || c.says("unless except excluding only just")) || c.says("approved final adopted in-force") && (ordered != negated) {
		all := []rule{{kind: exclude, draft: true}}
		if named = l.named(c, false); !ordered && len(named) > 0 {
			return withKind(exclude, named)
		}
		if c.has(older) || c.has(newer) && (ordered || !c.says("in-force")) {
			all = append(all, rule{kind: newest})
		}
		return all
	}
	switch span, ranged := l.span(c); {
	case ranged && against:
		found = append(found, span)
	case ranged:
		span.before, span.from = span.from, span.before
		found = append(found, span)
	case len(named) > 0 && (against || c.has(drafts) && !ordered):
		found = withKind(exclude, named)
	case len(named) > 0 && named[0].rank == 1:
		found = []rule{{kind: byRank}}
	case len(named) > 0:
		found = withKind(prefer, named)
	case c.has(older) && !against && ordered && !c.says("if whether for"):
		found = []rule{{kind: oldest}}
	case c.has(newer) && against && ordered && !c.has(older) && !c.says("that unless"):
		found = []rule{{kind: byRank}}
	case c.has(older), c.has(newer), c.has(dating) && !negated:
		found = []rule{{kind: newest}}
	case c.has(wrong) && !negated && len(l.topics(c)) == 0:
		found = []rule{{kind: exclude, rank: 1}}
	}
	linked := c.says("see-also cross-reference cross-references refers points referenced linked mentions mentioned related") || c.has(links) && c.says("follow following chase open read check ignore skip")
	switch {
	case linked || c.says("follow") && len(found)+len(l.topics(c)) == 0 && !slices.ContainsFunc(c, l.isPage):
		found = append(found, rule{kind: follow, off: negated != rejected})
	case c.says("cite cites citing citation citations footnotes") && (len(found) == 0 || !against), c.has(cites) && len(found) == 0:
		// "Never answer without a citation" denies twice.
		found = append(found, rule{kind: cite, off: (negated || rejected) && !c.says("forget invent make") && len(slices.DeleteFunc(slices.Clone(c), func(word string) bool { return !said{word}.negated() })) < 2})
	}
	return found
}

func withKind(kind ruleKind, rules []rule) []rule {
	for i := range rules {
		rules[i].kind = kind
	}
	return rules
}

// named lists the pages that a clause names, by id, year or rank. With byTitle, so do the words before "page" or its like.
func (l *Library) named(c said, byTitle bool) (found []rule) {
	for i, word := range c {
		n, isOrdinal := words.Ordinal(word)
		count, isCount := words.Number(word)
		ranks := l.isPage(c.at(i+1)) || words.OneOf(c.at(i+1), "one ranked ranking scoring search") || c.at(i-1) == "the" && i == len(c)-1
		switch {
		case isID(word):
			found = append(found, rule{names: []string{strings.ToUpper(word)}})
		case search.IsYear(word):
			found = append(found, rule{names: []string{word}})
		case word == "year" && words.OneOf(c.at(i-1), "this current last") && !l.today.IsZero():
			found = append(found, rule{names: []string{strconv.Itoa(l.today.Year() - strings.Count(c[i-1], "last"))}})
		case isOrdinal && ranks:
			found = append(found, rule{rank: n})
		case words.OneOf(word, "top best highest highest-scoring top-ranked") && ranks && i < len(c)-1:
			found = append(found, rule{rank: 1})
		case words.OneOf(word, "next other another") && ranks && !c.has(links):
			found = append(found, rule{rank: 2})
		case isCount && count < 100 && words.OneOf(c.at(i-1), "hit result rank number passage"):
			found = append(found, rule{rank: int(count)})
		}
	}
	// A rank gives way to what is said of age: "if the top hit is old, take the newest".
	if c.has(newer) || c.has(older) {
		found = slices.DeleteFunc(found, func(r rule) bool { return r.rank > 0 })
	}
	page := slices.IndexFunc(c, l.isPage)
	if len(found) > 0 || !byTitle || page < 0 {
		return found
	}
	start, end := page, page+1
	for start > 0 && l.isTopic(c[start-1]) {
		start--
	}
	if words.OneOf(c.at(end), "about on called titled") {
		end = len(c)
	}
	if names := slices.DeleteFunc(slices.Clone(c[start:end]), func(word string) bool { return !l.isTopic(word) && word != "faq" }); len(names) > 0 && (c.at(start-1) == "the" || c.has(rejects)) {
		found = append(found, rule{names: names})
	}
	return found
}

// span reads "before 2026", "since March 2025" or "older than a year" as a rule that would pass over those pages.
func (l *Library) span(c said) (r rule, found bool) {
	if !c.says("before after since until onwards backwards last past over within") {
		return r, false
	}
	// first is the start of the time that the clause names, and next that of the time after it.
	var first, next string
	for i, word := range c {
		count, isCount := words.Number(c.at(i - 1))
		switch months := map[string]int{"year": 12, "month": 1}[words.Singular(word)]; {
		case search.IsYear(word) || word == "year" && c.at(i-1) == "this":
			year, err := strconv.Atoi(word)
			if err != nil {
				year = l.today.Year()
			}
			first, next = strconv.Itoa(year), strconv.Itoa(year+1)
		case months > 0 && (isCount || words.OneOf(c.at(i-1), "a past") || c.at(i-2) == "the"):
			day := dates.ISO(l.today.AddDate(0, -months*max(1, int(count)), 0))
			if c.says("before over") {
				return rule{kind: exclude, before: day}, true
			}
			return rule{kind: exclude, from: day}, true
		}
	}
	for _, v := range values.In(strings.Join(c, " ")) {
		if from, to, err := v.Day.On(values.Known{Today: l.today}); v.Kind == values.Date && v.Day.Year*v.Day.Month > 0 && err == nil {
			first, next = dates.ISO(from), dates.ISO(to.AddDate(0, 0, 1))
		}
	}
	switch r.kind = exclude; {
	case c.says("backwards"):
		r.before = next
	case c.says("before until"):
		r.before = first
	case c.says("since onwards"):
		r.from = first
	case c.says("after"):
		r.from = next
	}
	return r, r.before+r.from != ""
}
