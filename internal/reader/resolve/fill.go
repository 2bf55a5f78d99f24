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
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

// A look-up may need a look-up, down to this depth.
const mostDepth = 3

// filling finds the arguments of one call. It goes on past an obstacle, so that every look-up is planned at once.
type filling struct {
	*View
	m   *Meaning
	fit *reader.Fit
	// typed has each argument as a goal would word it, even one that cannot be worked out yet.
	typed   map[string]values.Value
	presets map[string]Preset
	depth   int
	// tentative marks the parameters whose words turned out to describe a record.
	tentative map[string]bool
	// corrects is true if a value takes the place of an earlier one, which replaced then has.
	corrects bool
	replaced string
	// inDoubt is true if the records that were last narrowed down are to be asked about, however few they are.
	inDoubt bool

	waits, lookUps []string
	// question is the first thing that only the user can settle.
	question *Meaning
}

func (v *View) filling(m *Meaning, depth int) *filling {
	m.Args = agentcore.Object{}
	return &filling{View: v, m: m, fit: m.Fit, typed: map[string]values.Value{}, tentative: map[string]bool{}, depth: depth}
}

func (v *View) fill(m *Meaning) {
	f := v.filling(m, 0)
	f.presets = v.skills.Presets(m.Line, m.Fit.Action)
	f.all()
	f.conclude()
}

// all finds every argument, in the order in which they depend on each other.
func (f *filling) all() {
	if title := f.fit.WithRole(vocab.Title); title != nil && creates(f.fit.Action) {
		given := f.fit.Given(title.Name)
		saysOnlyIt := f.fit.Clause.Pronoun() && len(f.fit.Clause.Background()) == 0
		f.m.fresh = given != nil && !saysOnlyIt && !f.refers(given.Value.Text)
	}
	params := slices.Clone(f.fit.Params)
	slices.SortStableFunc(params, func(a, b *vocab.Param) int { return f.turn(a) - f.turn(b) })
	for _, q := range params {
		if f.m.Args[q.Name] == nil {
			f.param(q)
		}
	}
	f.compose()
	for _, name := range value.Keys(f.presets) {
		if preset := f.presets[name]; f.fit.Param(name) == nil && preset.Lacks == "" {
			f.usePreset(name, preset)
		}
	}
	for _, q := range f.fit.Params {
		if q.Virtual {
			delete(f.m.Args, q.Name)
		}
	}
	f.needsChange()
}

// turn says when a parameter is filled. A record comes first, since it supplies other values.
// Last comes what follows from the rest, as a reminder counts from a date.
func (f *filling) turn(q *vocab.Param) int {
	switch {
	case f.picks(q):
		return 0
	case q.Role == vocab.Lead, q.Role == vocab.Subject, q.Role == vocab.Key:
		return 2
	}
	return 1
}

// conclude says what the goal comes to. A value that is wrong matters most, and one that is missing least.
func (f *filling) conclude() {
	m, q := f.m, f.question
	switch {
	case m.Kind == Splits:
	case q != nil && (q.Problem != "" || !f.waiting()):
		m.Kind, m.Text, m.Problem, m.Note, m.param, m.options = Asks, q.Text, q.Problem, q.Note, q.param, q.options
	case len(f.lookUps) > 0:
		m.Kind, m.Goals = Needs, f.lookUps
	case len(f.waits) > 0:
		m.Kind, m.Text = Waits, prose.And(f.waits)
	default:
		m.Kind = Calls
	}
}

// waiting is true if another goal must be done first.
func (f *filling) waiting() bool { return len(f.waits)+len(f.lookUps) > 0 }

// stalled is true if the call cannot be made yet.
func (f *filling) stalled() bool { return f.question != nil || f.waiting() }

func (f *filling) wait(what string) {
	if !slices.Contains(f.waits, what) {
		f.waits = append(f.waits, what)
	}
}

// ask words a question for the caller to adjust. Only the first is put to the user.
func (f *filling) ask(q *vocab.Param, lead string) *Meaning {
	question := &Meaning{param: q, Note: noteKey(q), Text: strings.TrimSpace(lead + " " + questionFor(q))}
	if f.question == nil {
		f.question = question
	}
	return question
}

// refuse asks for another value, in place of one that cannot be used.
func (f *filling) refuse(q *vocab.Param, from agentcore.Place, problem string) {
	if f.question != nil && f.question.Problem != "" {
		return
	}
	f.question = nil
	f.ask(q, problem).Problem = problem
	f.m.Origins = append(f.m.Origins, agentcore.Origin{Into: argument(q.Name), From: from})
}

func questionFor(q *vocab.Param) string {
	switch {
	case q.Question != "":
		return q.Question
	case len(q.Choices) > 0:
		return "Which " + q.Label() + ": " + prose.Or(q.Choices) + "?"
	case q.Role == vocab.Record:
		return "Which " + q.Label() + " do you mean?"
	case q.Numeric() && words.Singular(q.Label()) != q.Label():
		return "How many " + q.Label() + "?"
	case q.Role == vocab.Person && q.Name != "name":
		return "Who is the " + q.Label() + "?"
	case q.Type == agentcore.TypeDate && !strings.Contains(q.Name, "date"):
		return "What is the day for “" + q.Label() + "”?"
	}
	return "What is the " + q.Label() + "?"
}

func noteKey(q *vocab.Param) string {
	return cmp.Or(append(slices.Clone(q.Notes), strings.ToLower(q.Name))...)
}

func argument(name string) agentcore.Place {
	return agentcore.Place{Kind: agentcore.PlaceArgument, Name: name}
}

// put sets an argument, and records where it came from.
func (f *filling) put(q *vocab.Param, v any, from agentcore.Place, original string) {
	f.m.Args[q.Name] = v
	if _, worded := f.typed[q.Name]; !worded {
		f.typed[q.Name] = valueOf(q, v)
	}
	f.m.Origins = append(f.m.Origins, agentcore.Origin{Into: argument(q.Name), From: from, Value: original})
}

func (f *filling) usePreset(name string, preset Preset) {
	f.m.Args[name] = preset.Value
	f.m.Origins = append(f.m.Origins, preset.Origins...)
}

// param fills one parameter: from the line, a record, a person's note, a skill or the context, in that order.
func (f *filling) param(q *vocab.Param) {
	arg, given := f.fit.Args[q.Name], f.fit.Given(q.Name)
	preset, hasPreset := f.presets[q.Name]
	if given != nil && f.tentative[q.Name] {
		arg, given = nil, nil
	}
	switch {
	case arg != nil && arg.Off, f.omitted(q):
	case q.Role == vocab.Result:
		f.result(q)
	case given != nil && f.fromLine(q, given):
	case q.Name == "limit" && q.Numeric() && f.fit.Pick("").Limit > 1:
		limit := float64(f.fit.Pick("").Limit)
		f.put(q, limit, goalPlace(f.m.Line), value.Text(limit))
	case arg == nil && f.staysOpen(q):
	case f.picks(q) && (!hasPreset || !f.fit.Pick(q.Name).Empty()):
		f.record(q)
	case f.fromNotes(q, func(n note) bool { return n.personal }):
	case hasPreset && preset.Lacks == "":
		f.usePreset(q.Name, preset)
		f.tidy(q)
	case hasPreset && f.noteComing(f.m.Line, preset.Lacks):
		f.wait("the note " + preset.Lacks)
	default:
		f.fromContext(q, q.Required || arg != nil)
	}
}

// fromLine uses the value that the line gives. It is false for a title such as "the dinner", which the context may have in full.
func (f *filling) fromLine(q *vocab.Param, given *reader.Arg) bool {
	text := given.Value.Text
	// "Court 1" is what a record is called, and need not be its id.
	numberInName := given.Value.Kind == values.Number && q.Role == vocab.Record && !q.Numbered && !q.Numeric()
	switch {
	case q.Role == vocab.Recipient:
		f.recipient(q, given.Value)
	case numberInName && f.finder(f.m.Line, q, f.fit) != nil:
		f.recordBy(q, reader.Selection{IDs: []string{text}, Text: text})
	case f.isOtherID(q, given):
		s := f.fit.Pick(q.Name)
		f.recordBy(q, reader.Selection{IDs: []string{text}, Text: text, Words: s.Words, Loose: s.Loose})
	case f.looseQuery(q, given), f.fromEmail(q), f.lasts(q, given.Value):
	case q.Role == vocab.Title && f.fit.Cued && !f.m.fresh && !given.Cued && !given.Value.Quoted:
		return false
	default:
		f.set(q, given.Value, goalPlace(f.m.Line))
		f.step(q, given.Step)
		f.outranks(q)
	}
	return true
}

// staysOpen is true for an optional parameter of a read, which would miss things if it were narrowed by what the line does not say.
func (f *filling) staysOpen(q *vocab.Param) bool {
	saysWhatToGet := f.fit.Effect == vocab.Gets && q.Of != "" && q.Role != vocab.Record
	if q.Required || f.fit.Writes || saysWhatToGet {
		return false
	}
	return f.fit.BuiltIn() || f.depth > 0 || f.Personal(f.m.Line) && !f.expected(f.fit.Tool)
}

// isOtherID is true for an id that the search for a record takes as something else, such as a car's registration for a job.
func (f *filling) isOtherID(q *vocab.Param, given *reader.Arg) bool {
	id := given.Value.Text
	if q.Role != vocab.Record || given.Value.Kind != values.ID || f.fit.BuiltIn() || q.Resembles(id) > 0 || f.knownID(q, id) != "" {
		return false
	}
	search := f.finder(f.m.Line, q, f.fit)
	return search != nil && !vocab.Prefixed(id, q.Of) && slices.ContainsFunc(search.Params, func(own *vocab.Param) bool {
		return own.Role == vocab.Plain && own.TakesCode() && search.Given(own.Name) != nil && search.Given(own.Name).Value.Text == id
	})
}

// result fills a parameter that takes an earlier result whole.
func (f *filling) result(q *vocab.Param) {
	if f.presets["memory_key"].Value != nil {
		return
	}
	latest := f.past().latest(func(c *seen.Call) bool {
		return c.Collection() == q.Of && c.Action.Effect == vocab.Finds && c.Tool != f.fit.Tool
	})
	switch {
	case f.recordsComing(f.m.Line, q.Of, latest == nil):
		f.wait("the " + q.Of)
	case latest == nil || latest.Empty():
		f.ask(q, "").Text = "I have no " + q.Of + " to work on. Which shall I search for?"
	default:
		f.put(q, latest.Result, latest.Place(""), "")
		f.m.Results = append(f.m.Results, latest.Exchange)
	}
}

// step adds an amount to what a record has now, as in "up by two".
func (f *filling) step(q *vocab.Param, sign int) {
	_, isNumber := f.m.Args[q.Name].(float64)
	if sign == 0 || !isNumber && f.question == nil {
		return
	}
	// The amount is not the argument, so it does not matter if the tool would refuse it.
	delete(f.m.Args, q.Name)
	f.question = nil
	amount := f.fit.Given(q.Name).Value.Text
	by, _ := value.Number(amount)
	if now, isNumber := f.current(q.Stores).(float64); isNumber {
		f.put(q, now+float64(sign)*by, goalPlace(f.m.Line), amount)
	} else {
		f.ask(q, "I do not know what it is now.")
	}
}

// looseQuery is true for several words, none of them a name, that a search can do without.
// The whole list is read, and the closest record taken.
func (f *filling) looseQuery(q *vocab.Param, given *reader.Arg) bool {
	text := given.Value.Text
	optionalFilter := !f.fit.BuiltIn() && f.fit.Effect == vocab.Finds && !q.Required && !q.Typed()
	return optionalFilter && !given.Value.Quoted && strings.Contains(text, " ") && text[:1] == strings.ToLower(text[:1])
}

// lasts reads "3 days from 6 June" as a start and a length, where the tool takes both.
func (f *filling) lasts(q *vocab.Param, v values.Value) bool {
	days := f.fit.WithRole(vocab.Days)
	countsFromDay := v.Kind == values.Date && v.Day.Offset > 0 && v.Day.Day+v.Day.Weekday != 0
	lacksLength := days != nil && days != q && f.fit.Given(days.Name) == nil
	if !countsFromDay || !lacksLength || !f.fit.Writes {
		return false
	}
	f.put(days, float64(v.Day.Offset), goalPlace(f.m.Line), v.Text)
	v.Day.Offset = 0
	f.set(q, v, goalPlace(f.m.Line))
	return true
}

// current is a field of the call's record, or nil if that is unknown or may have changed since it was read.
func (f *filling) current(field string) any {
	if r, known := f.subject(); known && (f.past().current(r.From) || r.From.Action.Writes) {
		return r.Fields[field]
	}
	return nil
}

// subject is the record that the call is about. It asks for a look-up if it has only been named.
func (f *filling) subject() (seen.Record, bool) {
	if len(f.m.picked) > 0 {
		return f.m.picked[0], true
	}
	for _, a := range f.Actions() {
		if a.Absent || a.Effect != vocab.Gets || len(a.Params) != 1 || f.m.Args[a.Params[0].Name] == nil {
			continue
		}
		key := a.Params[0]
		if found := f.foundBy(a.Tool, key.Name, valueOf(key, f.m.Args[key.Name])); len(found) > 0 {
			return found[0], true
		}
	}
	return seen.Record{}, false
}

// listedSubject is [filling.subject], but also looks in a list of all such records.
func (f *filling) listedSubject() (seen.Record, bool) {
	q := f.fit.WithRole(vocab.Record)
	if r, known := f.subject(); known || f.stalled() || q == nil || f.m.Args[q.Name] == nil {
		return r, known
	}
	for _, a := range f.Actions() {
		if !findsRecords(a, q.Of) || slices.ContainsFunc(a.Params, func(own *vocab.Param) bool { return own.Required }) {
			continue
		}
		for _, r := range f.found(f.asking(a.Tool, nil)) {
			if key, _ := r.Key(q); value.Same(key, f.m.Args[q.Name]) {
				return r, true
			}
		}
		break
	}
	return seen.Record{}, false
}

// needsChange asks what a built-in update is to change, if it has been given nothing.
func (f *filling) needsChange() {
	if f.fit.Effect != vocab.Updates || !f.fit.BuiltIn() {
		return
	}
	settable := slices.DeleteFunc(slices.Clone(f.fit.Params), f.picks)
	changes := slices.ContainsFunc(settable, func(q *vocab.Param) bool { return f.m.Args[q.Name] != nil || q.Required })
	if len(settable) > 0 && !changes {
		f.ask(settable[0], "").Text = "To when, or where?"
	}
}
