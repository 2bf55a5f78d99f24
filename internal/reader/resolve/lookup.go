package resolve

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/agentpad/agentpad/internal/data/lists"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/reader/seen"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/dates"
	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

// lookUp asks for a goal to be done first. It is false if that has been tried, or if somebody deleted such a goal.
func (f *filling) lookUp(goal string) bool {
	if slices.Contains(f.Pad.Goals, goal) {
		f.wait(quote(goal))
		return true
	}
	p, a := f.past(), f.outline(goal).action
	w, written := p.goals[goal]
	tried := written && w.cycle > p.finished && w.From == goalPlace(f.m.Line)
	if a == nil || tried {
		return false
	}
	// The plan has lost a goal for this tool. It comes back only for a reworded goal, and for a write only if no other is lost.
	deleted := a.Tool != todayTool && f.expected(a.Tool)
	if deleted && (!f.expected(f.fit.Tool) || f.fit.Writes && len(f.gone()) > 1) {
		return false
	}
	if !slices.Contains(f.lookUps, goal) {
		f.lookUps = append(f.lookUps, goal)
	}
	return true
}

// finder reads a line as the search that would find a parameter's record, or is nil.
func (v *View) finder(line string, q *vocab.Param, fit *reader.Fit) *reader.Fit {
	// A search scores 1 for each value that the line gives it. It gains if the parameter's description
	// recommends it, and loses for each value that it still needs.
	const recommendedBonus, missingPenalty = 3, 0.4
	if q.Of == "" || q.Role == vocab.Result {
		return nil
	}
	var best *reader.Fit
	bestScore := 0.0
	for _, a := range v.Actions() {
		if a.Tool == fit.Tool || !findsRecords(a, q.Of) {
			continue
		}
		found := v.Fragment(withoutOwn(line, fit, a), a)
		score := 1 + float64(len(found.Args))
		if strings.Contains(q.Description, a.Tool) {
			score += recommendedBonus
		}
		for _, own := range a.Params {
			if own.Required && found.Given(own.Name) == nil {
				score -= missingPenalty
			}
		}
		if best == nil || score > bestScore {
			best, bestScore = found, score
		}
	}
	return best
}

// findsRecords is true for a read of a collection that needs neither one of its records nor an earlier result.
func findsRecords(a *vocab.Action, collection string) bool {
	if a.Absent || a.Writes || a.Skill > 0 || a.Collection != collection || a.WithRole(vocab.Result) != nil {
		return false
	}
	return !slices.ContainsFunc(a.Params, func(q *vocab.Param) bool { return q.Of == collection && q.Role == vocab.Record && q.Required })
}

// withoutOwn blanks out whom a write is for, so that a search does not take the name for a place. Every other word keeps its position.
func withoutOwn(line string, write *reader.Fit, search *vocab.Action) string {
	person := write.WithRole(vocab.Person)
	if person == nil || write.Given(person.Name) == nil || search.WithRole(vocab.City) == nil || line != write.Clause.Line {
		return line
	}
	at := write.Given(person.Name).Phrase
	return line[:at.Start] + strings.Repeat(" ", at.End-at.Start) + line[at.End:]
}

// search gives the result of a read, once it has been made. Until then it asks for a look-up, and pending is true.
func (f *filling) search(fit *reader.Fit) (result *seen.Call, pending bool) {
	if fit == nil || f.depth >= mostDepth {
		return nil, false
	}
	fit, pending = f.byName(fit)
	if pending {
		return nil, true
	}
	inner := f.filling(&Meaning{Line: f.m.Line, Fit: fit}, f.depth+1)
	inner.all()
	if inner.question != nil && !inner.waiting() {
		worthAsking := !fit.BuiltIn() || fit.Collection == "flights" || fit.Collection == "orders"
		if f.question == nil && worthAsking {
			f.question = inner.question
			return nil, true
		}
		return nil, false
	}
	f.lookUps = append(f.lookUps, lists.Without(inner.lookUps, f.lookUps)...)
	f.waits = append(f.waits, lists.Without(inner.waits, f.waits)...)
	for _, q := range fit.Params {
		if _, worded := inner.typed[q.Name]; q.Required && !worded {
			return nil, true
		}
	}
	goal, p := f.Reader.Goal(fit.Action, inner.typed), f.past()
	made := p.latest(func(c *seen.Call) bool {
		if c.Tool != fit.Tool {
			return false
		}
		sameArgs := !inner.stalled() && value.Same(c.Args, inner.m.Args)
		if c.Cycle > p.finished {
			return sameArgs || c.Goal == goal
		}
		return sameArgs && p.current(c)
	})
	if made != nil {
		return made, false
	}
	return nil, f.lookUp(goal)
}

// byName puts a contact's name in the place of "landlord" in a search of the inbox.
func (f *filling) byName(search *reader.Fit) (named *reader.Fit, pending bool) {
	if search.Tool != "email.search_emails" || search.Given("query") == nil {
		return search, false
	}
	wanted := words.In(search.Given("query").Value.Text)
	at := slices.IndexFunc(wanted, vocab.IsRole)
	if at < 0 {
		return search, false
	}
	contacts, pending := f.search(f.asking("contacts.find_contacts", query(wanted[at])))
	if found := f.shown(contacts); len(found) == 1 {
		wanted[at], _, _ = strings.Cut(found[0].Text("email"), "@")
		return f.asking(search.Tool, query(wanted...)), false
	}
	return search, pending
}

// asking makes the fit for a read with some values, or is nil if the scenario lacks the tool.
func (v *View) asking(tool string, args map[string]values.Value) *reader.Fit {
	a := actionWith(v, tool, args)
	if a == nil {
		return nil
	}
	fit := &reader.Fit{Action: a, Clause: v.Read("").Clause, Args: map[string]*reader.Arg{}}
	for name, given := range args {
		fit.Args[name] = &reader.Arg{Value: given, Cued: true}
	}
	return fit
}

// query is the arguments of a search for some words.
func query(wanted ...string) map[string]values.Value {
	return map[string]values.Value{"query": {Kind: values.Text, Text: strings.Join(wanted, " "), Quoted: true}}
}

func dayValue(day time.Time) values.Value { return values.In(dates.ISO(day))[0] }

// relaxed lists a search for all of some words, and then one for each of the longest.
func (v *View) relaxed(tool string, wanted []string) []*reader.Fit {
	const mostTries = 3
	if len(wanted) == 0 || v.action(tool) == nil {
		return nil
	}
	searches := []*reader.Fit{v.asking(tool, query(wanted...))}
	longest := slices.SortedStableFunc(slices.Values(wanted), func(a, b string) int { return len(b) - len(a) })
	for i := 0; len(wanted) > 1 && i < min(len(wanted), mostTries); i++ {
		searches = append(searches, v.asking(tool, query(longest[i])))
	}
	return searches
}

// With no tool to search the calendar, a look-up lists this many days.
const daysAhead = 90

// searches lists the reads that may find a parameter's record, to be tried in turn.
func (f *filling) searches(q *vocab.Param, s reader.Selection) []*reader.Fit {
	named := s.Words
	if len(named) == 0 {
		named = slices.DeleteFunc(slices.Clone(s.Soft), func(w string) bool { return vocab.Generic(w) && len(s.Tests) > 0 })
	}
	var searches []*reader.Fit
	switch {
	case q.Of == "events" && f.fit.BuiltIn():
		if len(named) > 0 {
			searches = append(searches, f.asking("calendar.find_events", query(named...)))
		}
		if at := slices.IndexFunc(s.Tests, func(t reader.Test) bool { return t.Value.Kind == values.Date && t.Sign == 0 }); at >= 0 {
			searches = append(searches, f.asking("calendar.list_events", map[string]values.Value{"date": s.Tests[at].Value}))
		}
		// This also finds a title that was misspelt.
		if !s.Empty() {
			days := map[string]values.Value{"date": dayValue(f.Today), "end_date": dayValue(f.Today.AddDate(0, 0, daysAhead))}
			searches = append(searches, f.asking("calendar.list_events", days))
		}
	case q.Of == "emails" && f.fit.BuiltIn():
		searches = f.relaxed("email.search_emails", slices.Concat(named, s.Loose))
		if !s.Empty() {
			searches = append(searches, f.asking("email.list_emails", nil))
		}
	default:
		own := f.ownSearch(q, s)
		searches = append([]*reader.Fit{own}, looser(own, s.Words)...)
	}
	return slices.DeleteFunc(searches, func(fit *reader.Fit) bool { return fit == nil })
}

// looser lists a declared search again for each of a few words by itself, in the singular: "paint rollers" finds no "Paint roller".
func looser(search *reader.Fit, named []string) []*reader.Fit {
	const mostTries = 2
	if search == nil || search.BuiltIn() {
		return nil
	}
	at := slices.IndexFunc(search.Params, func(q *vocab.Param) bool { return q.Required && takesFreeText(q) && q.Role != vocab.Person })
	if at < 0 || search.Given(search.Params[at].Name) == nil {
		return nil
	}
	name := search.Params[at].Name
	var searches []*reader.Fit
	for _, word := range slices.Backward(named) {
		if word = words.Singular(word); !strings.EqualFold(word, search.Given(name).Value.Text) && len(searches) < mostTries {
			again := *search
			again.Args = maps.Clone(search.Args)
			again.Args[name] = &reader.Arg{Value: values.Value{Kind: values.Text, Text: word, Quoted: true}}
			searches = append(searches, &again)
		}
	}
	return searches
}

// ownSearch reads the goal's own words as a search, less the new values that the goal is to write.
func (f *filling) ownSearch(q *vocab.Param, s reader.Selection) *reader.Fit {
	clause := f.fit.Clause
	found := f.finder(clause.Line, q, f.fit)
	if found == nil {
		return nil
	}
	search := *found
	search.Args, search.Picks, search.Each = map[string]*reader.Arg{}, nil, nil
	for _, own := range found.Params {
		arg := found.Given(own.Name)
		usable := arg != nil && !f.claims(own, arg)
		freeText := !own.Typed() && own.Role != vocab.City && own.Role != vocab.Record
		needsText := freeText && own.Required
		needsPerson := arg == nil && own.Required && own.Role == vocab.Person
		switch {
		case needsText && usable && own.Role == vocab.Plain && arg.Value.Text != s.Text:
			search.Args[own.Name] = arg
		case needsText && len(s.Words) > 0 && own.Role != vocab.Person:
			search.Args[own.Name] = &reader.Arg{Value: values.Value{Kind: values.Text, Text: s.Text, Quoted: true}}
		case needsPerson && clause.Speaker() == "" && (s.Owner != "" || clause.FirstName() != "" && len(clause.Background()) > 0):
			// "Kofi's booking", or a name with a remark about that person.
			search.Args[own.Name] = &reader.Arg{Value: values.Value{Kind: values.Text, Text: cmp.Or(s.Owner, clause.FirstName())}}
		case needsPerson && len(s.Words) == 2 && !clause.Has("my our the a an i me") && !creates(f.fit.Action):
			// "Cancel owen price".
			search.Args[own.Name] = &reader.Arg{Value: values.Value{Kind: values.Text, Text: s.Text}}
		case usable && (!freeText || own.Required):
			search.Args[own.Name] = arg
		case found.Pick(own.Name).Owner != "" && own.Role == vocab.Record && identifies(own):
			search.Picks = map[string]*reader.Selection{own.Name: found.Picks[own.Name]}
		}
	}
	return &search
}

// claims reports whether the words that a search would take for one of its parameters are a value of the goal's own call.
func (f *filling) claims(sought *vocab.Param, arg *reader.Arg) bool {
	// A search takes any words as free text, and any number as a price.
	guessed := arg.Value.Kind == values.Text && len(sought.Means) == 0 || sought.Role == vocab.Money && !arg.Value.Money
	adds := creates(f.fit.Action)
	for _, q := range f.fit.Params {
		mine := f.fit.Given(q.Name)
		overlaps := mine != nil && mine.At.Start < arg.At.End && arg.At.Start < mine.At.End
		if !overlaps || identifies(q) {
			continue
		}
		sameName := q.Name == sought.Name
		newValue := !adds && (sameName || q.Role == vocab.Body || f.fit.Effect == vocab.Updates)
		if newValue || guessed && !sameName {
			return true
		}
	}
	// What the write is to set does not describe the record as it is now.
	return len(sought.Means) > 0 && f.fit.Writes && !adds && f.fit.Nouns[words.Stem(arg.Value.Text)] >= vocab.Thing
}

// knownID gives an id as a result spelt it, or "" if none has shown it.
func (f *filling) knownID(q *vocab.Param, id string) string {
	for _, r := range f.known(q.Of) {
		if key, _ := r.Key(q); value.Same(key, id) {
			return value.Text(key)
		}
	}
	return ""
}

// link finds the record whose id an argument is, so that it can supply other values.
func (f *filling) link(q *vocab.Param) {
	if q.Role != vocab.Record {
		return
	}
	same := seen.Keep(f.known(q.Of), func(r seen.Record) bool { key, _ := r.Key(q); return value.Same(key, f.m.Args[q.Name]) })
	if len(same) > 0 {
		f.m.picked = append(f.m.picked, same[0])
		return
	}
	// A flight's number does not say its day, and an event's id does not say when it is.
	if day := f.fit.Param("date"); f.fit.Tool == "flights.book" && day != nil && f.fit.Given(day.Name) == nil {
		f.m.picked = append(f.m.picked, f.foundBy("flights.get_details", q.Name, f.typed[q.Name])...)
	}
	if f.fit.Copies != nil {
		f.m.picked = append(f.m.picked, f.foundBy("email.read_email", q.Name, f.typed[q.Name])...)
	}
}

// found gives the records of a read, or none until it has been made.
func (f *filling) found(fit *reader.Fit) []seen.Record {
	result, _ := f.search(fit)
	return f.shown(result)
}

// foundBy is found, for a read with one argument.
func (f *filling) foundBy(tool, param string, v values.Value) []seen.Record {
	return f.found(f.asking(tool, map[string]values.Value{param: v}))
}

// countsFrom is the day in "two days before the review", which may have to be looked up.
func (f *filling) countsFrom(q *vocab.Param) time.Time {
	s := f.fit.Pick("")
	if len(s.Words) == 0 || f.refers(s.Text) || f.fit.Effect == vocab.Finds {
		return f.anchor(q)
	}
	// Nothing is deleted. That tool is only borrowed for its parameter, which picks an event.
	inner := f.filling(&Meaning{Line: f.m.Line, Fit: f.asking("calendar.delete_event", nil)}, f.depth+1)
	if inner.fit == nil {
		return time.Time{}
	}
	event := inner.fit.Params[0]
	inner.fit.Picks = map[string]*reader.Selection{event.Name: &s}
	inner.record(event)
	f.lookUps = append(f.lookUps, lists.Without(inner.lookUps, f.lookUps)...)
	f.waits = append(f.waits, inner.waits...)
	return inner.anchor(&vocab.Param{Role: vocab.Lead})
}

// through splits "refund the order of each open ticket" into a goal for the order that each such ticket names.
// A limit that the tickets cannot answer goes with each goal, as its condition. It is false for a line of another kind.
func (f *filling) through(q *vocab.Param, s reader.Selection) bool {
	if !s.All || f.fit.BuiltIn() || f.depth > 0 {
		return false
	}
	said := slices.Concat(s.Words, s.Aside)
	at := slices.IndexFunc(f.Actions(), func(a *vocab.Action) bool {
		needsNothing := !slices.ContainsFunc(a.Params, func(own *vocab.Param) bool { return own.Required })
		return a.Collection != q.Of && a.Effect == vocab.Finds && findsRecords(a, a.Collection) && needsNothing && seen.HasWord(said, vocab.Singular(a.Collection))
	})
	if at < 0 {
		return false
	}
	list := f.Actions()[at]
	result, pending := f.search(f.asking(list.Tool, nil))
	if pending || result == nil {
		return pending
	}
	own, conditions := reader.Selection{Except: s.Except, All: true}, []string{}
	own.Words = slices.DeleteFunc(said, func(word string) bool {
		return list.Names(word) && !slices.ContainsFunc(result.Records(), func(r seen.Record) bool { return r.Mentions(word) }) ||
			words.Stem(word) == words.Stem(list.Collection) || words.Stem(word) == words.Stem(q.Of)
	})
	for _, t := range s.Tests {
		if t.Said == "" || slices.ContainsFunc(result.Records(), func(r seen.Record) bool { return answers(r, t) }) {
			own.Tests = append(own.Tests, t)
		} else {
			conditions = append(conditions, t.Said)
		}
	}
	var goals []string
	for _, r := range f.selector().Selected(f.shown(result), own) {
		thing := vocab.Singular(q.Of)
		key := cmp.Or(value.Text(r.Fields[q.Name]), value.Text(r.Fields[thing]), value.Text(r.Fields[thing+"_id"]))
		goal := f.reworded(f.m, map[string]*reader.Arg{q.Name: {Value: valueOf(q, key)}})
		if len(conditions) > 0 && !strings.Contains(goal, conditions[0]) {
			goal += map[bool]string{false: " if it is ", true: " and "}[f.m.Reading.Condition != ""] + strings.Join(conditions, " and ")
		}
		if key != "" && !slices.Contains(goals, goal) {
			goals = append(goals, goal)
		}
	}
	if len(goals) == 0 || len(goals) > mostGoals {
		f.ask(q, "I cannot tell that from the "+strings.Join(words.OfName(list.Collection), " ")+" that I found.")
	} else {
		f.m.Kind, f.m.Goals = Splits, goals
	}
	return true
}

// answers reports whether a record has the kind of value that a test is about.
func answers(r seen.Record, t reader.Test) bool {
	if t.Value.Kind == values.Date {
		return seen.DayOf(r) != ""
	}
	return t.Value.Kind != values.Number || seen.NumberOf(r, "") != ""
}
