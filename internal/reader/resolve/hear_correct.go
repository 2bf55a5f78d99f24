package resolve

import (
	"maps"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/lists"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/reader/seen"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/dates"
	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

// changes gives the values in a fragment, if it has nothing else. asked is the parameter that the user was asked for, or nil.
// Free text counts only where something says what it is for, or any words at all would be a title.
func (v *View) changes(fit *reader.Fit, asked *vocab.Param) map[string]*reader.Arg {
	c := fit.Clause
	left, _ := v.leftOver(c.Line, fit)
	if len(left) > 0 || len(fit.Each) > 0 || c.Negated || c.Remarks() && !c.Introduces() || v.hasOtherVerb(fit) {
		return nil
	}
	args := map[string]*reader.Arg{}
	for name, arg := range fit.Args {
		q := fit.Param(name)
		free := arg.Value.Kind == values.Text && !arg.Cued && !arg.Value.Quoted && q != asked
		switch {
		case arg.Value.Kind == values.None && !arg.Off:
		case !free || v.meantAs(fit, q):
			args[name] = arg
		case !v.pointsBack(q, arg.Value.Text):
			return nil
		}
	}
	for _, q := range fit.Params {
		if s := fit.Pick(q.Name); q != asked && !seen.HasAll(v.topic(), s.Words) && !v.onPad(s.Text) {
			return nil
		}
	}
	return args
}

// correctingVerbs can bring a new value for any action: "try Friday".
const correctingVerbs = "try use pick choose let say keep correct fix prefer swap shift drop"

// hasOtherVerb reports whether a fragment's verb asks for something else than a change to this action.
func (v *View) hasOtherVerb(fit *reader.Fit) bool {
	c := fit.Clause
	if c.Verb() == "" || c.Changes() {
		return false
	}
	if fit.Verb == 0 {
		anyAction := vocab.Neutral(c.Act(), vocab.Updates) || c.Has(correctingVerbs)
		thisAction := fit.Names(c.Verb()) || fit.NamesParam(c.Act())
		if !anyAction && !thisAction {
			return true
		}
	}
	fits := v.Read(c.Line).Fits
	if fit.Verb >= vocab.ClassVerb || len(fits) == 0 {
		return false
	}
	// It is the very verb of another write that the scenario declares.
	best := fits[0]
	return best.Writes && !best.Absent && !best.BuiltIn() && best.Verb == vocab.OwnVerb && best.Tool != fit.Tool
}

// pointsBack is true for free text that only names what is being talked about: "the meeting".
func (v *View) pointsBack(q *vocab.Param, text string) bool {
	return v.refers(text) || seen.HasAll(v.topic(), reader.ContentWords(text)) && (q.Role != vocab.Title || v.onPad(text))
}

// mayCorrect is true for a line with an address that a write on the pad could take, whatever its other words.
func (h *hearing) mayCorrect(part string) bool {
	hasAddress := slices.ContainsFunc(values.In(part), func(v values.Value) bool { return v.Kind == values.Email || v.Kind == values.Address })
	return hasAddress && h.coming("", func(o *outline) bool {
		return o.action != nil && o.action.Writes && o.action.WithRole(vocab.Recipient, vocab.Address) != nil
	})
}

// countsFor gives the count in a remark, "there will be two of us", to the write that this message has asked for.
func (h *hearing) countsFor(part string) bool {
	for _, goal := range h.added {
		m := h.meaning(goal)
		if m.Fit == nil || !m.Fit.Writes || h.Read(part).Negated {
			continue
		}
		for _, q := range m.Fit.Params {
			if arg := h.Fragment(part, m.Fit.Action).Given(q.Name); arg != nil && arg.Cued && q.Numeric() && m.Fit.Given(q.Name) == nil {
				return h.change(m, map[string]*reader.Arg{q.Name: arg})
			}
		}
	}
	return false
}

// meantAs reports whether free text with no cue is still a new value for a parameter.
func (v *View) meantAs(fit *reader.Fit, q *vocab.Param) bool {
	c := fit.Clause
	switch {
	case q.Role == vocab.City:
		return c.Corrects || vocab.IsCity(strings.ToLower(fit.Args[q.Name].Value.Text))
	case q.IsPerson():
		return c.Corrects || c.Speaker() != ""
	case fit.Writes || q.Role != vocab.Query && q.Role != vocab.Title || c.HasSubject() || c.Remarks():
		return false
	}
	// "Just get it into my calendar" asks for a write, and has no words to search for.
	isWrite := func(f *reader.Fit) bool { return f.Writes && f.Plausible && f.Thing >= vocab.Thing }
	if words.OneOf(c.Verb(), "put add stick pop") || c.Verb() != "" && !c.Seeks() && slices.ContainsFunc(v.Read(c.Line).Fits, isWrite) {
		return false
	}
	narrows := c.Has("only just") && !c.Has("it")
	return c.Corrects || v.correcting || c.Has("try search") || narrows || c.Has("need want") && slices.Contains(v.Pad.Goals, c.Line)
}

// onPad reports whether some goal, or the latest write, has all of a text's words.
func (v *View) onPad(text string) bool {
	has := func(goal string) bool { return seen.HasAll(reader.ContentWords(goal), reader.ContentWords(text)) }
	latest := v.past().latest(func(c *seen.Call) bool { return c.Action.Writes })
	inGoal := slices.ContainsFunc(v.goals(), func(goal string) bool { return v.outline(goal).form == reader.Order && has(goal) })
	return inGoal || latest != nil && has(latest.Goal)
}

// correct takes a part as new values for a goal on the pad, or else for the last thing that was done.
func (h *hearing) correct(part string) bool {
	var target *Meaning
	var args map[string]*reader.Arg
	best := 0.0
	for _, goal := range h.goals() {
		a := h.outline(goal).action
		if a == nil || builtInAnswer(a) || h.LooksUp(goal) || strings.HasPrefix(goal, PendingPrefix) || stores(a) {
			continue
		}
		m := h.meaning(goal)
		if m.Fit == nil {
			continue
		}
		fit := h.correction(part, m.Fit.Action, m.Args)
		found := h.changes(fit, nil)
		if len(found) == 0 {
			if h.keeps(m, fit) {
				return true
			}
			found = h.looseChanges(m, fit, a.Writes)
		}
		score := correctionBase + fit.Score
		if a.Writes {
			score++
		}
		if len(found) > 0 && score > best && !h.anew(fit, m, found) {
			target, args, best = m, found, score
		}
	}
	if target == nil {
		return h.correctOtherwise(part)
	}
	h.resume()
	h.shareIdentity(target, args)
	return h.searchesAnotherDay(target, args) || h.change(target, args)
}

// searchesAnotherDay gives a new day to the search that a write takes its slot from: the old day's slot may not be there on the new one.
func (h *hearing) searchesAnotherDay(write *Meaning, args map[string]*reader.Arg) bool {
	feeds := func(a *vocab.Action) bool {
		takes := slices.ContainsFunc(write.Fit.Params, func(q *vocab.Param) bool { return q.Of == a.Collection && q.Type == agentcore.TypeTime })
		return takes && a.Effect == vocab.Finds && a.Param("date") != nil
	}
	if len(args) != 1 || args["date"] == nil || !write.Fit.Writes || write.Fit.Given("date") != nil || write.Fit.Given("time") != nil {
		return false
	}
	for _, goal := range h.goals() {
		if a := h.outline(goal).action; a != nil && feeds(a) && !strings.HasPrefix(goal, PendingPrefix) {
			return h.change(h.meaning(goal), args)
		}
	}
	c := h.past().latest(func(c *seen.Call) bool { return feeds(c.Action) && c.Args["date"] != nil && c.Goal != "" })
	if c == nil || h.Fragment(c.Goal, c.Action).Given("date") == nil {
		return false
	}
	// The goal's other words, such as "the first", still hold.
	m := &Meaning{Line: c.Goal, Fit: h.Fragment(c.Goal, c.Action), Args: c.Args, Reading: h.Read(c.Goal)}
	h.add(h.reworded(m, args))
	return true
}

// correctionBase lifts a correction's score above 0, as a fragment says little of its action.
const correctionBase = 10

// builtInAnswer is true for a built-in tool that only answers, such as the one for today's date.
func builtInAnswer(a *vocab.Action) bool { return a.Effect == vocab.Answers && a.BuiltIn() }

// looseChanges finds a new value for a goal in a part that has other words too.
func (h *hearing) looseChanges(m *Meaning, fit *reader.Fit, writes bool) map[string]*reader.Arg {
	if found := h.inPlaceOf(m, fit); len(found) > 0 {
		return found
	}
	c := fit.Clause
	if writes {
		// "Sorry, I'm Noor".
		q := fit.WithRole(vocab.Person)
		introduces := q != nil && c.Speaker() != "" && c.Verb() == "" && fit.Given(q.Name) != nil
		if introduces && (h.correcting || m.Args[q.Name] == nil) {
			return map[string]*reader.Arg{q.Name: fit.Given(q.Name)}
		}
		return h.another(m, fit)
	}
	// "Wrong book, my course needs The Dispossessed".
	q, name := fit.WithRole(vocab.Title, vocab.Query), c.LastName()
	if h.correcting && q != nil && name != "" && (c.HasSubject() || len(c.Background()) > 0) {
		return map[string]*reader.Arg{q.Name: {Value: verbatim(name)}}
	}
	return nil
}

// shareIdentity passes a correction of who the user is on to the other goals that say so.
func (h *hearing) shareIdentity(target *Meaning, args map[string]*reader.Arg) {
	name := value.Keys(args)[0]
	for _, goal := range lists.Without(h.goals(), []string{target.Line}) {
		other := h.meaning(goal)
		if other.Fit != nil && len(args) == 1 && other.Fit.Given(name) != nil && identifies(other.Fit.Param(name)) {
			h.change(other, args)
		}
	}
}

// correctOtherwise takes a part that has no new value for any goal on the pad.
func (h *hearing) correctOtherwise(part string) bool {
	reading := h.Read(part)
	switch {
	case len(reading.Background()) > 0 && h.correcting && h.renames(part):
		return true
	case h.agrees(part) && !slices.Contains(h.added, h.goals()[0]):
		h.goOn()
		if len(h.Said) == 0 {
			h.say(goingAhead)
		}
		return true
	case h.setsLimit(part) && reading.Form == reader.Statement:
		h.limit(part)
		return true
	case len(h.added) > 0:
		return false
	case h.correctPast(part, false):
		return true
	}
	return h.correcting && reading.HasSubject() && len(h.Pad.Goals) > 0 && h.renames(part)
}

// inPlaceOf takes "it is in Rome, not Paris", whatever its other words, where Paris is what the goal has.
func (h *hearing) inPlaceOf(m *Meaning, fit *reader.Fit) map[string]*reader.Arg {
	said := fit.Clause.Values()
	oneNumber := len(said) == 1 && said[0].Kind == values.Number
	for _, q := range fit.Params {
		for _, old := range fit.Clause.Rejected {
			now := value.Text(m.Args[q.Name])
			// "Number 81, not 18".
			if street, has := strings.CutPrefix(now, old.Text+" "); has && q.Role == vocab.Address && oneNumber {
				return map[string]*reader.Arg{q.Name: {Value: values.Value{Kind: values.Address, Text: said[0].Text + " " + street}}}
			}
			given := fit.Given(q.Name)
			if given != nil && m.Args[q.Name] != nil && !fit.Clause.Negated && seen.HasAll(words.In(now), words.In(old.Text)) {
				return map[string]*reader.Arg{q.Name: given}
			}
		}
	}
	return nil
}

// another takes "the afternoon one", among the records that a write could be for.
func (h *hearing) another(m *Meaning, fit *reader.Fit) map[string]*reader.Arg {
	c := fit.Clause
	left, _ := h.leftOver(c.Line, fit)
	otherVerb := c.Verb() != "" && fit.Verb == 0 && !c.Changes() && c.Verb() != "give"
	newRequest := fit.Verb > 0 && !h.correcting && h.Personal(m.Line)
	if len(left) > 0 || c.HasSubject() || c.Negated || otherVerb || newRequest {
		return nil
	}
	for _, q := range fit.Params {
		s, focus := fit.Pick(q.Name), h.focus(q.Of)
		if q.Of == "" || focus == nil || focus.Cycle <= h.past().finished {
			continue
		}
		others := seen.Keep(h.shown(focus), func(r seen.Record) bool { key, _ := r.Key(q); return !value.Same(key, m.Args[q.Name]) })
		if fit.Clause.Has("other") && s.Empty() && len(others) == 1 && m.Args[q.Name] != nil {
			key, _ := others[0].Key(q)
			return map[string]*reader.Arg{q.Name: {Value: valueOf(q, key)}}
		}
		s.Loose = nil
		s.Words = slices.DeleteFunc(slices.Clone(s.Words), func(word string) bool { return fit.Names(word) && !seen.HasWord(h.topic(), word) })
		if matches := h.selector().Selected(h.shown(focus), s); len(matches) == 1 && !s.Empty() {
			key, _ := matches[0].Key(q)
			return map[string]*reader.Arg{q.Name: {Value: valueOf(q, key)}}
		}
	}
	return nil
}

// keeps takes in "don't forget the reminder", which names a parameter and gives it no value.
func (h *hearing) keeps(m *Meaning, fit *reader.Fit) bool {
	q := fit.WithRole(vocab.Lead)
	left, _ := h.leftOver(fit.Clause.Line, fit)
	if q == nil || q.Required || len(left) > 0 || len(fit.Args) != 1 {
		return false
	}
	if arg := fit.Args[q.Name]; arg == nil || arg.Off || fit.Clause.Removes() || fit.Clause.Negated {
		return false
	}
	own := m.Fit.Args[q.Name]
	lacksIt := own == nil && m.Args[q.Name] == nil || own != nil && own.Off
	if lacksIt && h.outline(m.Line).exact == nil {
		h.reword(m.Line, h.reworded(m, map[string]*reader.Arg{q.Name: {}}))
	}
	h.say("Understood: the " + nounFor(q) + " stays.")
	return true
}

// correction reads a part as new values for a call that has these.
func (h *hearing) correction(part string, a *vocab.Action, has agentcore.Object) *reader.Fit {
	fit := h.Fragment(part, a)
	if lead := a.WithRole(vocab.Lead); (lead == nil || has[lead.Name] == nil) && has["time"] != nil {
		fit = h.Retimed(part, a)
	}
	// "And the way back?"
	from, to := value.Text(has["from_city"]), value.Text(has["to_city"])
	if from != "" && to != "" && fit.Given("to_city") == nil && fit.Clause.Has("way-back") {
		turned := *fit
		phrases := slices.DeleteFunc(slices.Clone(fit.Left), func(word string) bool { return !strings.Contains(word, " ") })
		turned.Args, turned.Left = maps.Clone(fit.Args), lists.Without(fit.Left, phrases)
		turned.Args["from_city"] = &reader.Arg{Value: values.Value{Kind: values.Text, Text: to}, Cued: true}
		turned.Args["to_city"] = &reader.Arg{Value: values.Value{Kind: values.Text, Text: from}, Cued: true}
		return &turned
	}
	return fit
}

// anew is true if a part asks for another such write, and not for a change to this one: "and email Tom too".
func (h *hearing) anew(fit *reader.Fit, m *Meaning, args map[string]*reader.Arg) bool {
	if h.correcting || fit.Verb == 0 || fit.Clause.Has("it that") && !fit.Clause.Has("also too") {
		return false
	}
	if fit.Clause.Has("also too another") || slices.Contains(h.added, m.Line) {
		return true
	}
	if !fit.Writes {
		return false
	}
	if h.Personal(m.Line) && m.Kind != Asks {
		return true
	}
	// It is for another person, or another record.
	return slices.ContainsFunc(value.Keys(args), func(name string) bool {
		role := fit.Param(name).Role
		return (role == vocab.Recipient || role == vocab.Record) && !value.Same(args[name].Value.Text, m.Args[name]) && m.Args[name] != nil
	})
}

// limit notes a budget, and shows what is within it if the results have been shown already.
func (h *hearing) limit(part string) {
	h.note(part)
	if list := h.past().latest(isList); list != nil && len(h.Pad.Goals) == 0 {
		m := &Meaning{}
		h.tell(m, reader.Selection{}, list)
		h.say(m.Text)
	} else {
		h.say("Noted.")
	}
}

// Wanted reads what a message asks for under a parameter's name or note; "" is a value that it withdraws.
// It does not depend on the pad's goals, so a check can use it whoever was driving.
func (v *View) Wanted(key, message string, answering bool) (wanted string, said bool) {
	a, q := v.paramCalled(key)
	if q == nil {
		return "", false
	}
	for _, part := range v.parts(message) {
		reading := v.Read(part)
		withdraws := (reading.Form == reader.Withdraw || reading.Removes()) && v.switchesOff(reading, a) == q
		if withdraws || answering && !q.Required && v.declines(part) {
			wanted, said = "", true
			continue
		}
		fit := v.Fragment(part, a)
		args := v.changes(fit, nil)
		if answering {
			fit = v.Answer(part, a, q)
			args = v.answers(fit, q)
		}
		mayGiveValue := reading.Form <= reader.Order || answering && reading.Form == reader.Query
		if arg := args[q.Name]; arg != nil && mayGiveValue && !arg.Value.Vague {
			m := &Meaning{Fit: fit, Args: agentcore.Object{}}
			if day := a.Param("date"); day != nil && day != q && !v.anchor("").IsZero() {
				m.Args[day.Name] = dates.ISO(v.anchor(""))
			}
			wanted, said = v.settled(m, q, arg), true
		}
	}
	return wanted, said
}

// paramCalled finds the parameter that has a name or, failing that, one that reads a note of that name.
func (v *View) paramCalled(key string) (*vocab.Action, *vocab.Param) {
	for _, byName := range []bool{true, false} {
		for _, a := range v.Actions() {
			at := slices.IndexFunc(a.Params, func(q *vocab.Param) bool {
				return strings.EqualFold(q.Name, key) || !byName && slices.Contains(q.Notes, key)
			})
			if at >= 0 && !a.Absent {
				return a, a.Params[at]
			}
		}
	}
	return nil, nil
}
