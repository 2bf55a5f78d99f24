package resolve

import (
	"cmp"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/reader/seen"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

// A question lists this many records at most.
const mostOptions = 8

// picks is true for the parameter through which a line chooses a record.
func (f *filling) picks(q *vocab.Param) bool {
	return q.Role == vocab.Record || q.Of != "" && q.Role == vocab.Plain && f.fit.WithRole(vocab.Record) == nil && f.fit.Given(q.Name) == nil
}

// record fills a parameter with the record that the line means.
func (f *filling) record(q *vocab.Param) { f.recordBy(q, f.fit.Pick(q.Name)) }

// recordBy fills a parameter with the record that a selection means: one that is noted, one that was shown, or one to search for.
func (f *filling) recordBy(q *vocab.Param, s reader.Selection) {
	if f.through(q, s) {
		return
	}
	s = f.refined(q, s)
	if s.Empty() && !s.All && !s.Old && f.fromNotes(q, func(n note) bool { return n.personal && !n.stale || f.stillMeant(q, n) }) {
		return
	}
	// "Cancel that one", just after a payee, is the payment to that payee.
	if told := f.past().lastTold(); told != nil && told.Collection() != q.Of && told.Only != "" && f.fit.Clause.Pronoun() && s.Empty() {
		s.Loose = words.In(told.OnlyTold()[0].Text("name"))
	}
	focus := f.focus(q.Of)
	meansUser := !s.Describes() && identifies(q)
	if meansUser && focus == nil && f.fromResults(q) {
		return
	}
	own := f.ownSearch(q, s)
	narrows := own != nil && len(own.Args) > 0 && (!f.fit.BuiltIn() || q.Of == "flights")
	nothingToGoOn := focus == nil && len(s.Words) == 0 && !narrows
	if f.recordsComing(f.m.Line, q.Of, nothingToGoOn) && !identifies(q) {
		f.wait("the " + cmp.Or(q.Of, q.Label()))
		return
	}
	if meansUser && (f.fromCalls(q, true) || f.fromSaid(q, true)) {
		return
	}
	var matches []seen.Record
	if focus != nil && (!narrows || f.searchedFor(focus, own)) && !f.looksFurther(q, s) {
		matches = f.amongShown(q, s, focus)
		// What this task has just made is not what it is to delete.
		deletesOne := f.fit.Effect == vocab.Deletes && !s.New && len(matches) == 1
		s.Old = s.Old || deletesOne && f.made(matches[0]) && focus.Cycle > f.past().finished
		if s.Old {
			matches = f.narrowed(q, f.known(q.Of), s, nil)
		}
	}
	switch {
	case len(matches) > 0:
		f.settle(q, s, matches, false)
	case !s.Describes() && f.fromSaid(q, true):
	default:
		f.recordBySearch(q, s, narrows)
	}
}

// refined takes out of a selection what says nothing of the record, and adds whose it is.
func (f *filling) refined(q *vocab.Param, s reader.Selection) reader.Selection {
	clause, declared := f.fit.Clause, !f.fit.BuiltIn()
	// Neither "the opening" nor "any update" says which one.
	s.Words = slices.DeleteFunc(slices.Clone(s.Words), func(word string) bool {
		vague := declared && len(s.Loose) > 0 && vocab.Generic(word)
		return words.Stem(word) == words.Stem(q.Of) || vague || !f.fit.Writes && vocab.OfQuestions(word)
	})
	// With nothing but "the run for the roses" to go on, the roses are what counts.
	onlyFillers := len(s.Words) > 0 && !slices.ContainsFunc(s.Words, func(word string) bool { return !vocab.Filler(word) })
	if onlyFillers && len(s.Aside) > 0 && !clause.Pronoun() {
		s.Words, s.Aside = s.Aside, nil
	}
	// In a goal of the plan, "it" is what the plan is about, whatever is said beside it.
	expected := f.expected(f.fit.Tool)
	if expected && clause.Pronoun() {
		s.Loose, s.Near = nil, nil
	}
	if expected || !declared || creates(f.fit.Action) || clause.Has("his her") {
		return s
	}
	// "My booking" is the one with the user's name.
	speaker, _ := f.speaker()
	name := cmp.Or(clause.Speaker(), speaker)
	saysMine := clause.Has("my me our i we") || clause.Speaker() != "" && len(s.Words) == 0
	if name != "" && (saysMine || !s.Describes() && f.focus(q.Of) == nil) {
		s.Loose = slices.Concat(s.Loose, reader.ContentWords(name))
	}
	return s
}

// stillMeant reports whether "it" is the record in a note that the agent wrote, and not one that it has seen since.
func (f *filling) stillMeant(q *vocab.Param, n note) bool {
	focus := f.focus(q.Of)
	if f.recordsComing(f.m.Line, q.Of, false) && slices.Contains(f.Pad.Goals, f.m.Line) {
		return false
	}
	return !n.stale || focus == nil || focus.Cycle <= f.past().notes[n.from.Name].cycle || identifies(q)
}

// searchedFor reports whether a result is of the search that a line's own words make.
func (f *filling) searchedFor(c *seen.Call, search *reader.Fit) bool {
	inner := f.filling(&Meaning{Line: f.m.Line, Fit: search}, mostDepth)
	inner.all()
	for _, name := range value.Keys(search.Args) {
		asked, wanted := cmp.Or(c.Args[name], c.Result[name]), inner.m.Args[name]
		if value.Same(asked, wanted) {
			continue
		}
		// A search that left the value out will do, if all that it found has that value.
		leftOut := asked == nil && wanted != nil
		if !leftOut || slices.ContainsFunc(c.Records(), func(r seen.Record) bool { return !value.Same(r.Fields[name], wanted) }) {
			return false
		}
	}
	return true
}

// looksFurther is true if the latest result is not enough: the line wants all of a kind, or changes a record that only a remark describes.
func (f *filling) looksFurther(q *vocab.Param, s reader.Selection) bool {
	changesByRemark := len(s.Loose)+len(s.Near) > 0 && f.fit.Writes && !creates(f.fit.Action)
	return s.All && s.Describes() || changesByRemark && len(f.searches(q, s)) > 0
}

// amongShown gives the records that a selection means in the latest result.
func (f *filling) amongShown(q *vocab.Param, s reader.Selection, focus *seen.Call) []seen.Record {
	shown := f.shown(focus)
	matches := f.narrowed(q, shown, s, focus)
	if s.By == "" && s.Nth == 0 && !s.All {
		matches = seen.Prefer(matches, func(r seen.Record) bool { return r.Path == focus.Only })
	}
	// "The cheapest", after one flight's details, is still among all that were found.
	choosesAmongOne := len(shown) == 1 && !s.Empty() && len(s.Words) == 0 && len(s.Soft) == 0
	if choosesAmongOne || len(matches) == 0 && !s.Describes() {
		list := f.past().latest(func(c *seen.Call) bool { return c.Collection() == q.Of && c.Action.Effect == vocab.Finds })
		return f.narrowed(q, f.shown(list), s, list)
	}
	return matches
}

// recordBySearch looks a record up, and failing that takes the selection ever more loosely.
// narrows is true if the line gives the search values of its own.
func (f *filling) recordBySearch(q *vocab.Param, s reader.Selection, narrows bool) {
	matches, partly, searched, pending := f.trySearches(q, s)
	switch {
	case pending:
		return
	case len(matches) > 0:
	case len(partly) > 0:
		// Only some of the words fit. That will do for a read, or for one email from the sender named. Any other write asks.
		bySender := q.Of == "emails" && len(partly) == 1 && seen.HasWord(words.In(partly[0].Text("from")), s.Words[0])
		if f.fit.Writes && !bySender {
			f.offer(q, partly)
			return
		}
		matches = partly
	case len(s.Words) == 1 && !f.fit.BuiltIn() && len(s.Tests) > 0 && len(s.Loose) > 0:
		// "My game tomorrow" is plain from whose it is and when, whatever the tool calls it.
		unnamed := s
		unnamed.Words = nil
		matches = f.narrowed(q, f.known(q.Of), unnamed, nil)
	}
	if len(matches) == 0 && s.Describes() && !narrows {
		matches = f.narrowed(q, f.known(q.Of), s, nil)
	}
	// A remark need not be about the record at all, though a deletion must not rest on that.
	onlyRemark := len(s.Loose) > 0 && len(s.Words) == 0
	if len(matches) == 0 && onlyRemark && (f.fit.Effect != vocab.Deletes || f.justTold(q)) && !f.namesChoice(s.Loose) {
		s.Loose = nil
		if focus := f.past().latest(func(c *seen.Call) bool { return c.Collection() == q.Of && !f.LooksUp(c.Goal) }); focus != nil {
			matches = f.narrowed(q, f.shown(focus), s, focus)
		}
		if len(matches) == 0 && f.fromSaid(q, true) {
			return
		}
	}
	f.settle(q, s, matches, searched)
}

// trySearches goes through the searches until one has matches, or is pending. partly are records that have only some of the words.
func (f *filling) trySearches(q *vocab.Param, s reader.Selection) (matches, partly []seen.Record, searched, pending bool) {
	for _, search := range f.searches(q, s) {
		result, waits := f.search(search)
		if waits {
			return nil, nil, false, true
		}
		searched = searched || result != nil
		matches = f.narrowed(q, f.shown(result), s, result)
		if len(matches) > 0 {
			break
		}
		if len(partly) == 0 && len(s.Words) > 1 {
			loose := reader.Selection{Loose: s.Words, Tests: s.Tests, Soft: s.Soft}
			partly = f.narrowed(q, seen.Closest(f.shown(result), s.Words), loose, result)
		}
		if len(partly) > 0 && q.Of == "emails" {
			break
		}
	}
	return matches, partly, searched, false
}

// justTold reports whether the last thing that the user heard of was one record for a parameter.
func (f *filling) justTold(q *vocab.Param) bool {
	told := f.past().lastTold()
	toldOne := told != nil && told.Collection() == q.Of && (told.Only != "" || len(told.Records()) == 1)
	return toldOne && f.fit.Clause.FirstName() == "" && len(f.fit.Pick(q.Name).Near) == 0
}

// namesChoice reports whether one of some words is a parameter's choice, and so is about a record after all.
func (v *View) namesChoice(said []string) bool {
	return slices.ContainsFunc(said, v.IsChoice)
}

// narrowed applies a line's selection, and then that of the goal which found the records: "the first opening".
func (f *filling) narrowed(q *vocab.Param, records []seen.Record, s reader.Selection, from *seen.Call) []seen.Record {
	if f.fit.Writes && (f.fit.Effect != vocab.Deletes && f.fit.Collection != q.Of || f.verbIsTake()) {
		// The write uses the record up, as a booking does, so it should be free and within any budget.
		records = seen.Prefer(records, seen.Available)
		s, _ = f.limits(s, records)
	}
	s = f.withOwnValues(q, records, s)
	// A word for the kind of thing need not be in the record.
	s.Words = slices.DeleteFunc(slices.Clone(s.Words), func(word string) bool {
		return from != nil && f.namesKind(word, from) && !slices.ContainsFunc(records, func(r seen.Record) bool { return r.Mentions(word) })
	})
	// "The kitchen light" is among the lights, though "light" is also a word for the action.
	s.Soft = slices.Concat(s.Soft, slices.DeleteFunc(f.fit.Clause.Stems(), func(word string) bool {
		return f.fit.BuiltIn() || word == f.fit.Clause.Verb() || !f.fit.Names(word) || f.fit.Nouns[words.Stem(word)] >= vocab.Thing
	}))
	// Nor is the "range" of "with a range over 18" among a record's values.
	s.Words = slices.DeleteFunc(s.Words, func(word string) bool {
		limited := slices.ContainsFunc(s.Tests, func(t reader.Test) bool { return t.Measure == words.Stem(word) })
		return limited && len(records) > 0 && seen.NumberOf(records[0], words.Stem(word)) != ""
	})
	s = seen.ByList(records, s)
	options := f.doubted(q, records, s)
	if f.inDoubt = len(options) > 0; f.inDoubt {
		return options
	}
	matches := f.selector().Nearest(f.selector().Selected(records, s), s)
	if len(matches) <= 1 || from == nil || s.All || f.LooksUp(from.Goal) {
		return matches
	}
	theirs := seen.ByList(matches, f.pickOf(from))
	if options := f.doubted(q, matches, theirs); len(options) > 0 {
		return options
	}
	singled := f.selector().Selected(matches, theirs)
	matches = seen.Prefer(matches, func(r seen.Record) bool {
		return slices.ContainsFunc(singled, func(other seen.Record) bool { return other.Path == r.Path })
	})
	if theirs.Any && !from.Action.BuiltIn() && !s.Describes() {
		return matches[:1]
	}
	return matches
}

// doubted gives the records to ask about, if a write would have to guess at what the line ranks or leaves out.
func (f *filling) doubted(q *vocab.Param, records []seen.Record, s reader.Selection) []seen.Record {
	if !f.fit.Writes || s.By+s.Ranked == "" && s.But == nil && len(s.Except) == 0 && !s.Unclear {
		return nil
	}
	unranked := s
	unranked.By, unranked.Most, unranked.Ranked, unranked.But, unranked.Nth, unranked.Limit = "", false, "", nil, 0, 0
	options := f.selector().Nearest(f.selector().Selected(records, unranked), s)
	switch {
	case seen.InDoubt(records, s):
		return options
	case f.fit.BuiltIn() || f.usesUp(q): // either of the two cheapest rooms will do
		return nil
	case s.But != nil && seen.Tied(options, *s.But) != nil:
		return options
	}
	return seen.Tied(options, s)
}

// usesUp is true for a write that takes a record as a booking does, and not one that changes or removes it.
func (f *filling) usesUp(q *vocab.Param) bool {
	return f.fit.Effect != vocab.Deletes && (f.fit.Collection != q.Of || f.verbIsTake())
}

// verbIsTake is true for an action that "take" is a word for. Like a booking, it wants a record that is free.
func (f *filling) verbIsTake() bool { return f.fit.Verbs[words.Stem("take")] > 0 }

// withOwnValues adds to a selection what the goal's other values say of the record.
func (f *filling) withOwnValues(q *vocab.Param, records []seen.Record, s reader.Selection) reader.Selection {
	// A day or a time that the goal gives must be the record's own: the flight on that day.
	for _, other := range f.fit.Params {
		given := f.fit.Given(other.Name)
		if given == nil || other == q || other.Role == vocab.Lead || f.fit.Effect == vocab.Updates {
			continue
		}
		saysWhen := given.Value.Kind == values.Date || given.Value.Kind == values.Clock
		if saysWhen && slices.ContainsFunc(records, func(r seen.Record) bool { return r.Get(other.Name) != nil }) {
			s.Tests = append(slices.Clip(s.Tests), reader.Test{Value: given.Value})
		}
	}
	// A name that is in the records says which of them is meant, and not who it is for.
	person := f.fit.WithRole(vocab.Person)
	if person == nil || !creates(f.fit.Action) {
		return s
	}
	if given := f.fit.Given(person.Name); given != nil && given.At != (reader.Span{}) {
		name := reader.ContentWords(given.Value.Text)
		if slices.ContainsFunc(records, func(r seen.Record) bool { return seen.HasAll(seen.WordsIn(r.Fields), name) }) {
			s.Words, f.tentative[person.Name] = slices.Concat(s.Words, name), true
		}
	}
	return s
}

// namesKind reports whether a word says only what kind of thing a call has found.
func (f *filling) namesKind(word string, from *seen.Call) bool {
	declaredNoun := slices.ContainsFunc(f.Actions(), func(a *vocab.Action) bool {
		return !a.Absent && !a.BuiltIn() && a.Nouns[words.Stem(word)] >= vocab.Thing
	})
	return declaredNoun || from.Action.Names(word) || !f.fit.BuiltIn() && vocab.Filler(word)
}

// pickOf is what the goal of a call singles out in its result.
func (v *View) pickOf(c *seen.Call) reader.Selection {
	if c.Goal == "" {
		return reader.Selection{}
	}
	if c.Action.WithRole(vocab.Result) != nil {
		// "Pick the cheapest" sorts them all, and means one.
		own := v.Selection(c.Goal)
		if c.Args["limit"] == nil && own.By != "" && !v.Read(c.Goal).Has("sort order rank arrange") {
			return reader.Selection{Limit: own.Limit}
		}
		return reader.Selection{}
	}
	fit := v.Fragment(c.Goal, c.Action)
	s := fit.Pick("")
	if !c.Action.BuiltIn() {
		s.Soft = slices.Concat(s.Soft, reader.ContentWords(strings.Join(fit.Left, " ")))
		for _, q := range fit.Params {
			if given := fit.Given(q.Name); given != nil && c.Args[q.Name] == nil && !q.Typed() {
				s.Soft = slices.Concat(s.Soft, reader.ContentWords(given.Value.Text))
			}
		}
	}
	if c.Action.WithRole(vocab.Query) != nil && s.By == "time" && c.Collection() == "events" {
		s.Limit = 0
	}
	return s
}

// settle takes the one record that fits, or else asks.
func (f *filling) settle(q *vocab.Param, s reader.Selection, matches []seen.Record, searched bool) {
	if len(matches) == 0 {
		f.noMatch(q, s, searched)
		return
	}
	anyWillDo := s.Any && !f.fit.BuiltIn() && f.usesUp(q)
	// In "order the 2 cheapest", the number may be a quantity.
	counted := s.Limit == len(matches) && !f.fit.BuiltIn() && !slices.ContainsFunc(f.fit.Params, (*vocab.Param).Numeric)
	otherSubject := func(r seen.Record) bool { return r.Text("subject") != matches[0].Text("subject") }
	firstEmailWillDo := q.Of == "emails" && (!f.fit.Writes || !slices.ContainsFunc(matches, otherSubject))
	switch {
	case f.inDoubt:
		f.offer(q, matches)
	case (s.All || counted) && len(matches) > 1 && f.depth == 0 && len(matches) <= mostGoals:
		f.m.Kind = Splits
		for _, r := range matches {
			f.m.Goals = append(f.m.Goals, f.pinned(f.m, q, r))
		}
	case len(matches) == 1 && !f.unlike(s, matches[0]), anyWillDo, firstEmailWillDo:
		f.take(q, matches[0])
	default:
		f.offer(q, matches)
	}
}

// noMatch does without a record if it can, and otherwise says what it did not find.
func (f *filling) noMatch(q *vocab.Param, s reader.Selection, searched bool) {
	none := "I found no " + cmp.Or(vocab.Singular(q.Of), q.Label())
	goesByName := s.Text != "" && !f.fit.BuiltIn() && !strings.HasSuffix(q.Name, "_id")
	switch {
	case goesByName && !searched && f.finder(f.m.Line, q, f.fit) == nil && len(f.known(q.Of)) == 0:
		// No tool can look it up, so the name has to do as it is.
		name := s.Text
		if q.ProperName {
			name = prose.Capital(name)
		}
		f.put(q, name, goalPlace(f.m.Line), s.Text)
	case len(s.Tests) > 0:
		f.ask(q, none+" that fits "+quote(f.m.Line)+".")
	case s.Describes():
		f.ask(q, none+" that fits "+quote(cmp.Or(s.Text, f.m.Line))+".")
	case searched:
		f.ask(q, none+" for that.")
	case q.Role == vocab.Record && !f.m.fresh && f.fromResults(q):
	default:
		f.ask(q, "")
	}
}

// unlike is true if a write's only record is still in doubt: the line says "meeting" and it is a lunch, or a remark gives it another day.
func (f *filling) unlike(s reader.Selection, r seen.Record) bool {
	if !f.fit.Writes {
		return false
	}
	onlyRemark := !creates(f.fit.Action) && len(s.Words) == 0 && len(f.fit.Args) == 0 && len(s.Near) > 0
	if onlyRemark && !slices.ContainsFunc(s.Near, func(t reader.Test) bool { return f.selector().Passes(r, t) }) {
		return true
	}
	own := seen.WordsIn(r.Fields)
	return r.From.Collection() == "events" && slices.ContainsFunc(s.Soft, func(word string) bool {
		otherKind := f.fit.Kinds[words.Stem(word)] > 0 && !seen.HasWord(own, word)
		return otherKind && (!vocab.Generic(word) || slices.ContainsFunc(own, vocab.Specific))
	})
}

// take fills a parameter with a record's key.
func (f *filling) take(q *vocab.Param, r seen.Record) {
	key, field := r.Key(q)
	if key == nil {
		f.ask(q, "")
		return
	}
	f.m.picked, f.m.Results = append(f.m.picked, r), append(f.m.Results, r.From.Exchange)
	f.put(q, q.Read(value.Text(key)), r.Place(field), value.Text(key))
}

// offer asks which of some records is meant.
func (f *filling) offer(q *vocab.Param, options []seen.Record) {
	var lines []string
	for _, r := range options[:min(len(options), mostOptions)] {
		lines = append(lines, f.line(r))
	}
	if more := len(options) - len(lines); more > 0 {
		lines = append(lines, "and "+prose.Thousands(more)+" more")
	}
	question := f.ask(q, "")
	question.options, question.Text = options, "Which one do you mean?\n"+strings.Join(lines, "\n")
	if len(options) == 1 {
		question.Text = "Do you mean " + lines[0] + "?"
	}
}
