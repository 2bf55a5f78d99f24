package resolve

import (
	"cmp"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/reader/seen"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/dates"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

// fromContext finds a value that the line leaves out. It tries each source in turn, and asks if none has a value that is needed.
func (f *filling) fromContext(q *vocab.Param, needed bool) {
	keys := append(slices.Clone(q.Notes), q.Name)
	if q.Role == vocab.Title || f.m.fresh {
		keys = q.Notes
	}
	given := f.fit.Given(q.Name)
	readOrEvent := !f.fit.Writes || f.fit.WithRole(vocab.Title) != nil
	switch {
	case f.fromPicked(q), f.inFull(q), f.fromEmail(q):
	case f.fromNotes(q, notStale):
	case needed && !f.m.fresh && f.noteComing(f.m.Line, keys...):
		f.wait("the note " + noteKey(q))
	case given != nil && !f.tentative[q.Name]:
		f.set(q, given.Value, goalPlace(f.m.Line))
	case f.byDefault(q), f.oneDay(q):
	case f.fromCalls(q, needed), f.fromSaid(q, needed), f.namedAddress(q):
	case !f.m.fresh && readOrEvent && f.fromNotes(q, func(note) bool { return true }): // even a stale one
	case !needed && f.fromInstruction(q), !needed, q.Role == vocab.Subject:
	case f.fromResults(q), f.fromInvitation(q), f.fromInstruction(q), f.settlesAll(q):
	case q.Role == vocab.Body && f.fit.WithRole(vocab.Subject) != nil: // compose writes it
	default:
		f.ask(q, "")
	}
}

// fromPicked takes a value from a record that the call is about: a booking has its flight's date.
func (f *filling) fromPicked(q *vocab.Param) bool {
	ofMessage := q.Role == vocab.Body || q.Role == vocab.Subject || q.Role == vocab.Recipient
	newValue := f.fit.Effect == vocab.Updates || f.fit.Writes && q.Numeric()
	wanted := q.Required || q.Of != ""
	if ofMessage || newValue || !wanted || identifies(q) {
		return false
	}
	for _, r := range f.m.picked {
		if found := r.Get(q.Name); found != nil && accepts(q, found) == nil {
			f.put(q, found, r.Place(q.Name), value.Text(found))
			return true
		}
	}
	return false
}

// identifies is true for a parameter that says who the user is, which holds from one task to the next.
func identifies(q *vocab.Param) bool {
	return q.IsPerson() || q.Type == agentcore.TypeEmail && q.Role != vocab.Recipient
}

// carries is true for a parameter whose value may come from another call or another line.
func carries(q *vocab.Param) bool {
	return !slices.Contains([]vocab.Role{vocab.Body, vocab.Subject, vocab.Task, vocab.Recipient, vocab.Key, vocab.Query}, q.Role)
}

// fromCalls takes the value that an earlier call had for the same parameter. A write looks no further back than its task.
func (f *filling) fromCalls(q *vocab.Param, needed bool) bool {
	if !needed || !carries(q) || f.m.fresh && !identifies(q) {
		return false
	}
	p := f.past()
	c := p.latest(func(c *seen.Call) bool {
		recentRead := !c.Action.Writes && (c.Cycle > p.finished || c == p.calls[0])
		related := family(c.Tool) == family(f.fit.Tool) && f.fit.Effect != vocab.Updates && (!f.fit.Writes || recentRead)
		return c.Args[q.Name] != nil && accepts(q, c.Args[q.Name]) == nil && (identifies(q) || related)
	})
	if c != nil {
		f.put(q, c.Args[q.Name], c.Place(""), value.Text(c.Args[q.Name]))
	}
	return c != nil
}

// family is the "email" of email.read_email.
func family(tool string) string {
	name, _, _ := strings.Cut(tool, ".")
	return name
}

// fromResults takes a field of the same name from a result of this task that has one record.
func (f *filling) fromResults(q *vocab.Param) bool {
	whenOrHowMany := q.Type == agentcore.TypeDate || q.Type == agentcore.TypeTime || q.Numeric()
	if !carries(q) || f.m.fresh || f.fit.Effect == vocab.Updates || f.fit.Writes && whenOrHowMany {
		return false
	}
	p := f.past()
	for i, c := range p.calls {
		// "Book that", after one of a list was told.
		if i == 0 && c.Only != "" && f.fit.Clause.Pronoun() && f.fromSole(q, c.OnlyTold()) {
			return true
		}
		if (c.Cycle > p.finished || !f.fit.Writes) && f.fromSole(q, c.Records()) {
			return true
		}
	}
	return false
}

// fromSole takes a field of the same name from the record in a list of one.
func (f *filling) fromSole(q *vocab.Param, records []seen.Record) bool {
	if len(records) != 1 {
		return false
	}
	found := records[0].Fields[q.Name]
	if found == nil || accepts(q, found) != nil {
		return false
	}
	f.put(q, found, records[0].Place(q.Name), value.Text(found))
	return true
}

// fromSaid takes a value from what the user asked for in this task. Who they are may have been said at any time.
func (f *filling) fromSaid(q *vocab.Param, needed bool) bool {
	if f.m.fresh && !identifies(q) || q.Role == vocab.Key {
		return false
	}
	if q.Role == vocab.Person && needed && f.personSaid(q) {
		return true
	}
	finished := f.past().finished
	for _, u := range f.saidAndRequest() {
		earlierTask := finished > 0 && u.cycle <= finished
		if earlierTask && !identifies(q) {
			continue
		}
		parts := f.parts(u.Text)
		if identifies(q) {
			parts = slices.Concat(parts, f.Clauses(u.Text))
		}
		for _, part := range parts {
			v, found := f.saidIn(part, q, needed, u.cycle == 0)
			if !found || part == f.m.Line || !needed && f.changedAlready(q, v) {
				continue
			}
			if q.Role == vocab.Recipient {
				f.recipient(q, v)
			} else {
				f.set(q, v, messagePlace(u.Text))
			}
			return true
		}
	}
	return false
}

// changedAlready reports whether a value has gone into an earlier change by this tool, and so was meant for that record.
func (f *filling) changedAlready(q *vocab.Param, v values.Value) bool {
	return f.fit.Effect == vocab.Updates && !identifies(q) && slices.ContainsFunc(f.past().calls, func(c *seen.Call) bool {
		return c.Tool == f.fit.Tool && c.Error == nil && c.Args[q.Name] != nil && !atOdds(valueOf(q, c.Args[q.Name]), v)
	})
}

// personSaid takes the user's own name, or else the one that "her" stands for: "Olive is moving. Rent her B21."
func (f *filling) personSaid(q *vocab.Param) bool {
	name, said := f.speaker()
	if name == "" && f.fit.Clause.Has("her him") {
		name, said = f.lastNamed()
	}
	if name != "" {
		f.set(q, values.Value{Kind: values.Text, Text: name}, messagePlace(said))
	}
	return name != ""
}

// speaker is the name that the user has given as their own, or "", and the message that gave it.
func (v *View) speaker() (name, said string) {
	for _, u := range v.saidAndRequest() {
		for _, part := range v.parts(u.Text) {
			if name := v.Read(part).Speaker(); name != "" {
				return name, u.Text
			}
		}
	}
	return "", ""
}

// lastNamed is the first name in this task's latest message, or "", and that message.
func (v *View) lastNamed() (name, said string) {
	p := v.past()
	if len(p.said) == 0 || p.said[0].cycle <= p.finished {
		return "", ""
	}
	return v.Read(p.said[0].Text).FirstName(), p.said[0].Text
}

// saidAndRequest lists the user's messages, newest first, and then the request as a message of cycle 0.
func (v *View) saidAndRequest() []utterance {
	return append(slices.Clone(v.past().said), utterance{Message: agentcore.Message{Text: v.Request}})
}

// saidIn gives the value that one part of a message or of the request has for a parameter. A message can only say who the user is.
func (f *filling) saidIn(part string, q *vocab.Param, needed, isRequest bool) (values.Value, bool) {
	reading, isWho := f.Read(part), identifies(q)
	if reading.Form > reader.Query || !isRequest && !isWho {
		return values.Value{}, false
	}
	sameTool := len(reading.Fits) > 0 && reading.Fits[0].Tool == f.fit.Tool && reading.Fits[0].Plausible
	// A line that became a goal of its own has no values to spare for another of its kind.
	_, wasGoal := f.past().goals[part]
	spent := sameTool && !isWho && (wasGoal || slices.Contains(f.Pad.Goals, part))
	wanted := sameTool || needed || len(q.Choices) > 0 && f.fit.Writes
	if spent || !wanted {
		return values.Value{}, false
	}
	fit := f.Fragment(part, f.fit.Action)
	if sameTool {
		fit = reading.Fits[0]
	}
	given := fit.Given(q.Name)
	if given == nil || given.Value.Vague || len(fit.Each) > 0 {
		return values.Value{}, false
	}
	if sameTool && (isRequest || given.Cued) {
		return given.Value, true
	}
	// Otherwise the line must say what the value is for, or have no other of its kind.
	kind := given.Value.Kind
	cued := given.Cued && (isRequest || kind != values.Text || reading.Has("name under"))
	distinctive := kind != values.Text && kind != values.Number && (kind != values.ID || vocab.Prefixed(given.Value.Text, q.Of))
	alone := distinctive && len(valuesOfKind(reading.Values(), kind)) == 1
	return given.Value, carries(q) && (cued || alone)
}

// valuesOfKind filters a list in place.
func valuesOfKind(all []values.Value, kind values.Kind) []values.Value {
	return slices.DeleteFunc(all, func(v values.Value) bool { return v.Kind != kind })
}

func (v *View) parts(line string) []string {
	if reading := v.Read(line); reading.Form == reader.Several {
		return reading.Parts
	}
	return []string{line}
}

// refers reports whether a title is a way to name the event that the task is about: "the dinner".
func (v *View) refers(title string) bool {
	var known []string
	if noted, has := v.Pad.Note("event_title"); has {
		known = words.In(noted)
	}
	if v.past().finished == 0 && len(v.Plan) > 0 {
		known = append(known, words.In(v.Request)...)
	}
	wanted := slices.DeleteFunc(reader.ContentWords(title), values.IsPartOfDay)
	return len(wanted) > 0 && seen.HasAll(known, wanted)
}

// oneDay ends "a day off" on the day that it starts.
func (f *filling) oneDay(q *vocab.Param) bool {
	at := slices.IndexFunc(f.fit.Params, func(start *vocab.Param) bool {
		return start != q && start.Type == agentcore.TypeDate && f.m.Args[start.Name] != nil
	})
	if q.Type != agentcore.TypeDate || !q.Required || at < 0 || !f.fit.Clause.Has("day") {
		return false
	}
	f.put(q, f.m.Args[f.fit.Params[at].Name], goalPlace(f.m.Line), "")
	return true
}

// inFull takes the amount of "a full refund" from the record that it is for.
func (f *filling) inFull(q *vocab.Param) bool {
	return f.fit.Clause.Has("full fully all whole") && f.wholeAmount(q)
}

// settlesAll takes a refund that names no amount to be of what was paid, and the payment of a bill or a claim to be of what it is for.
func (f *filling) settlesAll(q *vocab.Param) bool {
	does := func(verbs ...string) bool {
		return slices.ContainsFunc(verbs, func(verb string) bool { return f.fit.Verbs[words.Stem(verb)] == vocab.OwnVerb })
	}
	switch bill := f.fit.WithRole(vocab.Record); {
	case f.fit.Clause.Has("part partial partly partially half some postage shipping delivery difference deposit instalment installment towards rest"):
		return false
	case does("refund", "reimburse"):
		return f.wholeAmount(q)
	case !does("pay", "settle") || q.Role != vocab.Money || bill == nil || !words.OneOf(vocab.Singular(bill.Of), "claim bill invoice expense fine fee charge order"):
		return false
	}
	r, known := f.listedSubject()
	if !known {
		return f.stalled()
	}
	// Of a total and a part that has been paid, only the user can say which is meant.
	sums := slices.DeleteFunc(value.Keys(r.Fields), func(field string) bool {
		n, _ := r.Fields[field].(float64)
		return n == 0 || !slices.ContainsFunc(words.OfName(field), func(word string) bool { return words.OneOf(word, seen.MoneyWords+" paid balance owed outstanding due") })
	})
	return len(sums) == 1 && f.wholeAmount(q)
}

func (f *filling) wholeAmount(q *vocab.Param) bool {
	if q.Role != vocab.Money || !f.fit.Writes {
		return false
	}
	if r, known := f.listedSubject(); known {
		if amount, isNumber := value.Number(seen.NumberOf(r, seen.MoneyWords)); isNumber {
			f.put(q, amount, r.Place(""), value.Text(amount))
			return true
		}
	}
	return f.stalled()
}

// namedAddress gives the request's address to a line that names it as the request does: "to the office".
func (f *filling) namedAddress(q *vocab.Param) bool {
	if q.Role != vocab.Address {
		return false
	}
	clause, given := f.fit.Clause, valuesOfKind(values.In(f.Request), values.Address)
	samePlace := slices.ContainsFunc(strings.Fields("office home work house flat"), func(word string) bool {
		return clause.Has(word) && prose.Mentions(f.Request, word)
	})
	refersBack := clause.Has("same there") || clause.Has("that") && clause.Has("address")
	if len(given) != 1 || !samePlace && !refersBack {
		return false
	}
	f.set(q, given[0], messagePlace(f.Request))
	return true
}

// byDefault fills what goes without saying: which days "my calendar" means, and what memory keeps under which key.
func (f *filling) byDefault(q *vocab.Param) bool {
	own := goalPlace(f.m.Line)
	switch {
	case f.fit.Tool == "calendar.list_events" && q.Name == "date":
		// A look-up, a goal of the plan and "what is on then" are each about one day.
		inPlan := f.past().finished == 0 && len(f.Plan) > 0
		if f.depth > 0 || inPlan || f.fit.Clause.Has("then clash clashes conflict conflicts") {
			return false
		}
		const fortnight = 14
		if today := f.today(); today.IsZero() {
			f.needToday(q)
		} else {
			f.put(q, dates.ISO(today), own, "")
			f.put(f.fit.Param("end_date"), dates.ISO(today.AddDate(0, 0, fortnight)), own, "")
		}
		return true
	case f.fit.Tool == "flights.sort" && q.Name == "by":
		f.put(q, "price", own, "")
		return true
	}
	return stores(f.fit.Action) && f.toStore(q)
}

// toStore has memory keep the latest read's result, and makes up a key from whatever is kept.
func (f *filling) toStore(q *vocab.Param) bool {
	latest := f.past().latest(func(c *seen.Call) bool { return !c.Action.Writes && c.Collection() != "" })
	switch {
	case q.Role == vocab.Task && latest != nil:
		f.put(q, latest.Result, latest.Place(""), "")
	case q.Role == vocab.Task && f.coming(f.m.Line, func(o *outline) bool { return o.action != nil && o.action.Effect == vocab.Finds }):
		f.wait("a result to store")
	case q.Role == vocab.Key:
		const mostKeyWords = 3
		about, _, _ := strings.Cut(value.Text(f.m.Args["value"]), " is ")
		name := reader.ContentWords(about)
		if _, isText := f.m.Args["value"].(string); !isText && latest != nil {
			name = []string{words.Singular(latest.Collection()), "results"}
		}
		f.put(q, cmp.Or(strings.Join(name[:min(len(name), mostKeyWords)], "_"), "note"), goalPlace(f.m.Line), "")
	default:
		return false
	}
	return true
}
