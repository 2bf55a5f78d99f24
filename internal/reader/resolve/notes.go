package resolve

import (
	"slices"
	"sort"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/reader/seen"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

// note is a value that the pad has for a parameter.
type note struct {
	value values.Value
	from  agentcore.Place
	// personal is true unless a result put it there, and stale if it is left from an earlier task.
	personal, stale, off bool
	// named is true if its key is one of the parameter's own, and not only "date".
	named bool
}

func notStale(n note) bool { return !n.stale }

func (v *View) notes() []string { return v.Pad.Notes[max(0, len(v.Pad.Notes)-mostNotes):] }

// stale reports whether a note was written by the agent, or used up by a write, in an earlier task.
func (v *View) stale(key, text string) bool {
	p := v.past()
	if w, written := p.notes[key]; written {
		return w.Value == text && w.cycle <= p.finished
	}
	return p.spent[key] > 0 && p.spent[key] <= p.finished
}

// hints are the lines on the pad that may give values in plain words, lowest first.
func (v *View) hints() []agentcore.Place {
	var hints []agentcore.Place
	for _, goal := range v.goals() {
		if o := v.outline(goal); o.exact == nil && o.form != reader.Order && o.form != reader.Query && o.form != reader.Report {
			hints = append(hints, goalPlace(goal))
		}
	}
	for _, text := range v.notes() {
		if _, _, isFact := agentcore.Fact(text); !isFact && !v.skills.Wrote(text) {
			hints = append(hints, notePlace(text))
		}
	}
	slices.Reverse(hints)
	return hints
}

// notesFor lists what the pad says of a parameter, the most binding first.
func (f *filling) notesFor(q *vocab.Param) []note {
	var found []note
	for _, hint := range f.hints() {
		for _, part := range f.wholly(hint, f.fit.Action) {
			if arg := f.hinted(part, f.fit.Action)[q.Name]; arg != nil && hint.Name != f.m.Line {
				stale := f.stale(hint.Name, "") && !identifies(q)
				found = append(found, note{value: arg.Value, off: arg.Off, from: hint, personal: true, named: true, stale: stale})
			}
		}
	}
	for _, line := range slices.Backward(f.notes()) {
		if key, text, isFact := agentcore.Fact(line); isFact {
			if n, applies := f.factFor(q, key, text); applies {
				found = append(found, n)
			}
		}
	}
	sort.SliceStable(found, func(i, j int) bool { return weight(found[i]) > weight(found[j]) })
	return found
}

// factFor reads a note with a key, and reports whether it is for a parameter.
func (f *filling) factFor(q *vocab.Param, key, text string) (n note, applies bool) {
	w, written := f.past().notes[key]
	ownKey, sameName := slices.Contains(q.Notes, key), key == strings.ToLower(q.Name)
	n = note{
		value:    values.Value{Kind: values.Text, Text: text},
		from:     notePlace(key),
		named:    ownKey || len(q.Notes) == 0 && sameName,
		personal: !written || w.Value != text || w.From.Kind == agentcore.PlaceMessage,
		stale:    f.stale(key, text) && !identifies(q),
	}
	// What a result wrote is about the thing that the task was about, and says nothing of a new one.
	aboutOldThing := n.stale || (written || ownKey) && key != "date" && !f.Reported(key)
	if f.m.fresh && aboutOldThing && !identifies(q) {
		return n, false
	}
	return n, n.named || sameName && (n.personal || q.Required) || !written && f.names(key, text, q)
}

// wholly gives the parts of a hint, unless one of them has values that are not for this action.
func (v *View) wholly(hint agentcore.Place, a *vocab.Action) []string {
	parts := v.parts(hint.Name)
	if len(parts) <= 1 {
		return parts
	}
	for _, part := range parts {
		if len(v.hinted(part, a)) > 0 {
			continue
		}
		reading := v.Read(part)
		withdraws := reading.Form == reader.Withdraw && len(reading.Stems()) > 0
		listsValues := len(reading.Values()) > 0 && !reading.HasSubject() && !reading.Negated
		if withdraws || listsValues || hint.Kind == agentcore.PlaceGoal {
			return nil
		}
	}
	return parts
}

// weight says how binding a note is. What a person wrote outweighs what a result did.
func weight(n note) int {
	switch {
	case n.stale:
		return 0
	case !n.personal && !n.named:
		return 1
	case !n.personal:
		return 2
	case n.from.Kind == agentcore.PlaceNote && n.named && !strings.Contains(n.from.Name, " "):
		return 3 // under the parameter's own key, which the agent may have used as well
	}
	return 4
}

// names reports whether a key is another name for a parameter: "reminder", "dinner_time", "destination".
func (f *filling) names(key, text string, q *vocab.Param) bool {
	if q.Type == agentcore.TypeDate && (key == "when" || key == "days") {
		return key == "when"
	}
	if q.Type == agentcore.TypeDate && slices.ContainsFunc(values.In(text), func(v values.Value) bool { return v.Money }) {
		return false // "travel_rule = at most £150" gives no day of travel
	}
	parts, own := words.OfName(key), false
	for _, word := range parts {
		stem := words.Stem(word)
		switch {
		case f.isName(q, word), len(parts) == 1 && len(q.Preps) > 0 && q.Preps[0] == word:
			own = true
		case f.fit.Nouns[stem]+f.fit.Kinds[stem] != 0, q.About[stem], vocab.Light(word), seen.HasWord(words.In(f.Request), word):
			// Such a word may stand beside the name: the "dinner" of "dinner_time".
		default:
			return false
		}
	}
	if !own {
		return false
	}
	shared := false
	for _, other := range f.fit.Params {
		if other == q {
			continue
		}
		if slices.Contains(other.Notes, key) || strings.EqualFold(other.Name, key) {
			return false
		}
		// "reminder_time" is not the event's time, and "from_city" is not the city to fly to.
		namesOther := slices.ContainsFunc(parts, func(word string) bool { return f.isName(other, word) && !f.isName(q, word) })
		if namesOther && (q.Role != vocab.Lead || other.Role == vocab.Title) {
			return false
		}
		shared = shared || len(parts) == 1 && f.isName(other, parts[0])
	}
	// Where two parameters go by one word, the value says which is meant.
	if shared && q.Typed() {
		return f.Fragment(text, f.fit.Action).Given(q.Name) != nil || q.Numeric() && f.Answer(text, f.fit.Action, q).Given(q.Name) != nil
	}
	return true
}

func (f *filling) isName(q *vocab.Param, word string) bool {
	return q.Names[words.Stem(word)] || q.Names[words.Stem(f.Corrected(word))]
}

// hinted gives the values that a line of plain words has for an action. It has none unless all of it is accounted for.
func (v *View) hinted(line string, a *vocab.Action) map[string]*reader.Arg {
	reading := v.Read(line)
	if reading.Form == reader.Withdraw || reading.Removes() {
		if q := v.switchesOff(reading, a); q != nil {
			return map[string]*reader.Arg{q.Name: {Off: true}}
		}
	}
	// A search's words are too easily found in any note.
	if reading.Form > reader.Order || a.WithRole(vocab.Query) != nil && !reading.Seeks() {
		return nil
	}
	kept := v.memo()
	args, made := kept.hinted[lineFor{line, a}]
	if !made {
		args = v.changes(v.Fragment(line, a), nil)
		kept.hinted[lineFor{line, a}] = args
	}
	return args
}

// fromNotes takes the first note for a parameter that meets a test.
func (f *filling) fromNotes(q *vocab.Param, counts func(note) bool) bool {
	for _, n := range f.notesFor(q) {
		// What a person noted for an earlier task is not written again, except for the same event.
		usedUp := n.stale && n.personal && f.fit.Writes && (f.m.fresh || f.fit.WithRole(vocab.Title) == nil)
		if !counts(n) || usedUp {
			continue
		}
		switch {
		case n.off:
			f.m.Origins = append(f.m.Origins, agentcore.Origin{Into: argument(q.Name), From: n.from})
		case q.Role == vocab.Recipient:
			f.recipient(q, valueOf(q, n.value.Text))
		default:
			f.set(q, n.value, n.from)
		}
		return true
	}
	return false
}

// outranks records a note that disagrees with the goal's own words.
func (f *filling) outranks(q *vocab.Param) {
	notes := f.notesFor(q)
	if len(notes) == 0 || f.m.Args[q.Name] == nil {
		return
	}
	n := notes[0]
	binding := !n.stale && (n.personal || !f.m.fresh && f.fit.Writes)
	if !binding {
		return
	}
	scratch := f.filling(&Meaning{Line: f.m.Line, Fit: f.fit}, mostDepth)
	if theirs, err := scratch.convert(q, n.value); err != nil || !value.Same(theirs, f.m.Args[q.Name]) {
		f.m.Outranks = append(f.m.Outranks, n.from.Name)
	}
}

// guides reports whether a line gives values or limits to a goal on the pad.
func (v *View) guides(line string) bool {
	takesValues := func(o *outline) bool {
		isOrder := o.action != nil && o.form == reader.Order && o.action.Effect != vocab.Answers
		return isOrder && len(v.hinted(line, o.action)) > 0 && !v.expected(o.action.Tool)
	}
	// A line with the values for a read that the plan has lost is that read, reworded.
	rewords := func(goal string) bool {
		a := v.outline(goal).action
		return a != nil && !a.Writes && v.expected(a.Tool) && len(v.hinted(line, a)) > 0
	}
	if v.coming(line, takesValues) && !slices.ContainsFunc(v.gone(), rewords) {
		return true
	}
	return len(v.limitsIn(line).Tests) > 0 && len(v.Pad.Goals) > 1 && len(v.Read(line).Fits) == 0
}

// limitsIn reads a line such as "my budget is 100", or "only morning flights", as limits on what is chosen or shown.
func (v *View) limitsIn(line string) reader.Selection {
	if key, text, isFact := agentcore.Fact(line); isFact {
		if w, written := v.past().notes[key]; written && w.From.Kind != agentcore.PlaceMessage || v.isLead(key) {
			return reader.Selection{}
		}
		line = strings.Join(words.OfName(key), " ") + " " + text
	}
	s := v.Selection(line)
	s.Tests = slices.DeleteFunc(slices.Clone(s.Tests), func(t reader.Test) bool { return t.Sign == 0 || t.Value.Kind == values.Date })
	reading := v.Read(line)
	forbids := reading.Has("not never") && reading.Has("must can may should shall allowed") && !strings.Contains(line, ",") && !reading.Has("but so")
	if reading.Negated || forbids {
		// "Do not spend over 100", or "A fare cannot be over 100". With several tests, it is not clear which is denied.
		// "Do not exclude anything over 100" sets no limit at all.
		if len(s.Tests) > 1 || reading.Has("not never") && reading.Has("exclude avoid skip omit rule") {
			s.Tests = nil
		}
		for i := range s.Tests {
			s.Tests[i].Sign = -s.Tests[i].Sign
		}
		s.By = ""
	}
	if s.By != "price" && !v.Read(line).Has("earliest fastest quickest shortest") {
		s.By, s.Limit = "", 0
	}
	return reader.Selection{Tests: s.Tests, By: s.By, Most: s.Most && s.By != "", Limit: s.Limit}
}

// remarks lists the clauses of the pad's goals that only set a limit.
func (v *View) remarks() (remarks []agentcore.Place) {
	for _, goal := range v.goals() {
		if v.onlyLimits(goal) {
			remarks = append(remarks, goalPlace(goal))
		}
		if len(v.Clauses(goal)) < 2 {
			continue
		}
		for _, clause := range v.Clauses(goal) {
			reading, tests := v.Read(clause), len(v.limitsIn(clause).Tests)
			if v.onlyLimits(clause) || reading.Form == reader.Statement && (tests == 1 || tests > 1 && tests == len(reading.Values())) {
				remarks = append(remarks, goalPlace(clause))
			}
		}
	}
	return remarks
}

// RemarkedLimits words the limits that stand beside the pad's goals, which [View.Describe] leaves out.
func (v *View) RemarkedLimits() (limits []string) {
	for _, remark := range v.remarks() {
		limits = append(limits, strings.TrimPrefix(singledOut(v.limitsIn(remark.Name)), ", "))
	}
	return limits
}

// isLead is true for a key such as reminder_days_before, whose "before" sets no limit.
func (v *View) isLead(key string) bool {
	return slices.ContainsFunc(v.Actions(), func(a *vocab.Action) bool {
		q := a.WithRole(vocab.Lead)
		return q != nil && slices.ContainsFunc(words.OfName(key), func(word string) bool { return word != "before" && q.Names[words.Stem(word)] })
	})
}

// limits adds what the pad says, such as a budget, to a selection among priced records. It returns the lines that said so.
func (v *View) limits(s reader.Selection, records []seen.Record) (reader.Selection, []agentcore.Place) {
	if len(records) == 0 || seen.Rank(records[0], "price") == "" {
		return s, nil
	}
	var from []agentcore.Place
	lines := v.hints()
	for _, text := range v.notes() {
		if _, _, isFact := agentcore.Fact(text); isFact {
			lines = append(lines, notePlace(text))
		}
	}
	// So does a remark beside a goal: "Find the cheapest flight. It must land by 3pm."
	lines = append(lines, v.remarks()...)
	for _, line := range lines {
		more := v.limitsIn(line.Name)
		more.Tests = slices.DeleteFunc(more.Tests, func(t reader.Test) bool {
			return slices.ContainsFunc(s.Tests, func(own reader.Test) bool { return own.Value.Kind == t.Value.Kind && own.Sign == t.Sign })
		})
		if s.By != "" || s.Nth > 0 {
			more.By = ""
		}
		if len(more.Tests) == 0 && more.By == "" {
			continue
		}
		s.Tests = slices.Concat(s.Tests, more.Tests)
		if more.By != "" {
			s.By, s.Most, s.Limit = more.By, more.Most, more.Limit
		}
		if key, _, isFact := agentcore.Fact(line.Name); isFact {
			line.Name = key
		}
		from = append(from, line)
	}
	return s, from
}
