package resolve

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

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

var errVague = errors.New("it gives no number")

const (
	daysInWeek   = 7
	hoursInDay   = 24
	minutesInDay = hoursInDay * 60
)

// accepts says why the tool would refuse a value, or is nil.
func accepts(q *vocab.Param, v any) error {
	return agentcore.ToolSpec{Params: []agentcore.Param{q.Param}}.Check(agentcore.Object{q.Name: v})
}

// valueOf is an argument as a line would give it.
func valueOf(q *vocab.Param, v any) values.Value {
	text := value.Text(v)
	if whole := values.Whole(text); whole.Kind != values.None {
		return whole
	}
	return values.Value{Kind: values.Text, Text: text, Quoted: q.Role == vocab.Record}
}

// set gives a parameter a value that somebody typed, in the form that the tool takes.
func (f *filling) set(q *vocab.Param, v values.Value, from agentcore.Place) {
	if v.Kind == values.Note {
		f.setFromNote(q, strings.ToLower(strings.Trim(v.Text, "{ }")), from)
		return
	}
	original := v.Text
	if from.Kind == agentcore.PlaceGoal && v.Quoted && strings.Contains(v.Text, "{") {
		v.Text = f.skills.Fill(v.Text, nil)
		if v.Text == "" {
			f.wait("a note that it names")
			return
		}
	}
	f.typed[q.Name] = v
	converted, err := f.convert(q, v)
	switch {
	case errors.Is(err, values.ErrNoToday):
		f.needToday(q)
	case errors.Is(err, values.ErrNoAnchor) && f.withoutAnchor(q, v, from):
	case errors.Is(err, errVague):
		f.ask(q, "")
	case err != nil:
		f.refuse(q, from, "I cannot use "+quote(v.Text)+" as the "+q.Label()+": "+err.Error()+".")
	case converted != nil:
		if problem := f.problem(q, converted); problem != "" {
			f.refuse(q, from, problem)
			return
		}
		f.put(q, converted, from, original)
		f.link(q)
	}
}

// setFromNote gives a parameter the note that a line names as {key}.
func (f *filling) setFromNote(q *vocab.Param, key string, from agentcore.Place) {
	switch text, noted := f.Pad.Note(key); {
	case noted:
		f.set(q, values.Value{Kind: values.Text, Text: text}, notePlace(key))
	case f.noteComing(f.m.Line, key):
		f.wait("the note " + key)
	default:
		f.refuse(q, from, "The pad has no note "+key+".")
	}
}

// withoutAnchor deals with a value such as "the day after" when there is no day to count from. It is false if it cannot.
func (f *filling) withoutAnchor(q *vocab.Param, v values.Value, from agentcore.Place) bool {
	sameDay := v.Day == values.Day{Base: values.Anchor}
	switch {
	case f.noteComing(f.m.Line, "event_date", "date"):
		f.wait("the day to count from")
	case f.stalled():
	case sameDay && f.fit.Effect == vocab.Updates && !q.Required:
		// "The same day" leaves it as it is.
	default:
		return sameDay && from.Kind == agentcore.PlaceGoal && f.fromNotes(q, notStale)
	}
	return true
}

// tidy reads an argument that a skill has filled with text from a note.
func (f *filling) tidy(q *vocab.Param) {
	given := f.m.Args[q.Name]
	if given == nil || accepts(q, given) == nil && f.problem(q, given) == "" {
		return
	}
	from := goalPlace(f.m.Line)
	if at := slices.IndexFunc(f.m.Origins, func(o agentcore.Origin) bool { return o.Into == argument(q.Name) }); at >= 0 {
		from = f.m.Origins[at].From
		f.m.Origins = slices.Delete(slices.Clone(f.m.Origins), at, at+1)
	}
	delete(f.m.Args, q.Name)
	f.set(q, values.Value{Kind: values.Text, Text: value.Text(given)}, from)
}

// problem says why the tool would refuse a value, so that the user hears of it before the call.
func (f *filling) problem(q *vocab.Param, v any) string {
	if err := accepts(q, v); err != nil {
		return prose.Capital(strings.Replace(err.Error(), q.Name, "the "+q.Label(), 1)) + "."
	}
	if day, isDay := dates.Parse(value.Text(v)); isDay && q.Type == agentcore.TypeDate && q.Ahead && day.Before(f.Today) {
		return dates.Long(dates.ISO(day)) + " is in the past."
	}
	if days, isNumber := v.(float64); isNumber && q.Role == vocab.Lead && !f.anchor(q).IsZero() {
		if day := f.anchor(q).AddDate(0, 0, -int(days)); day.Before(f.Today) {
			return fmt.Sprintf("A reminder %s before would be on %s, which is in the past.", prose.Count(int(days), "day"), dates.Long(dates.ISO(day)))
		}
	}
	return ""
}

// convert gives nil for a value that withdraws the parameter, such as "none".
func (f *filling) convert(q *vocab.Param, v values.Value) (any, error) {
	if v.Kind == values.Text && q.Typed() {
		if read := q.Read(v.Text); accepts(q, read) == nil {
			return read, nil
		}
		fit := f.Answer(v.Text, f.fit.Action, q)
		if !q.Required && f.declines(v.Text) {
			return nil, nil
		}
		left, _ := f.leftOver(v.Text, fit)
		if fit.Given(q.Name) == nil || len(left) > 0 || len(fit.Each) > 0 || fit.Clause.Negated {
			return nil, errors.New("it is not " + expects(q))
		}
		v = fit.Given(q.Name).Value
	}
	switch {
	case v.Vague:
		return nil, errVague
	case q.Type == agentcore.TypeDate:
		return f.date(q, v)
	case q.Type == agentcore.TypeTime:
		return f.clock(q, v)
	case q.Numeric():
		return f.number(q, v)
	case q.Role == vocab.City && v.Text == strings.ToLower(v.Text),
		q.Role == vocab.Title && f.fit.Cued && !v.Quoted,
		q.Role == vocab.Person && !v.Quoted && v.Kind == values.Text:
		return prose.Capital(v.Text), nil
	case q.Role == vocab.Key && !f.fit.Writes:
		return f.memoryKey(v.Text), nil
	case q.Role == vocab.Address:
		return f.address(v.Text), nil
	case q.Role == vocab.Record && v.Kind == values.ID && strings.Contains(v.Text, "-"):
		return cmp.Or(f.knownID(q, v.Text), strings.ToUpper(v.Text)), nil
	case q.Role == vocab.Record:
		return cmp.Or(f.knownID(q, v.Text), v.Text), nil
	}
	return q.Read(v.Text), nil
}

// expects words the kind of value that a typed parameter takes.
func expects(q *vocab.Param) string {
	if len(q.Choices) > 0 {
		return "one of " + prose.Or(q.Choices)
	}
	switch q.Type {
	case agentcore.TypeDate:
		return "a day"
	case agentcore.TypeTime:
		return "a time"
	case agentcore.TypeEmail:
		return "an email address"
	case agentcore.TypeBoolean:
		return "yes or no"
	}
	return "a number"
}

// address keeps the town and the postcode when the user corrects only the street: "19 Alder Row".
func (f *filling) address(text string) string {
	_, street, _ := strings.Cut(text, " ")
	for _, line := range slices.Concat([]string{`"` + f.replaced + `"`}, f.goals(), f.Plan, []string{f.Request}) {
		for _, v := range values.In(line) {
			_, rest, _ := strings.Cut(v.Text, " ")
			sameStreet := street != "" && strings.HasPrefix(strings.ToLower(rest), strings.ToLower(street)+",")
			if sameStreet && (v.Kind == values.Address || v.Quoted) {
				return text + rest[len(street):]
			}
		}
	}
	return text
}

// anchor is the day under discussion, or zero.
// A goal's own calls do not count, or "the day before" would go back a day each time.
func (v *View) anchor(goal string) time.Time {
	latest := v.past().latest(func(c *seen.Call) bool {
		own := goal != "" && c.Goal == goal
		return !own && (seen.IsDate(c.Args["date"]) || len(c.Records()) == 1 && c.Collection() == "events")
	})
	for _, key := range []string{"event_date", "date"} {
		if text, noted := v.Pad.Note(key); noted && (latest == nil || !v.stale(key, text)) {
			if day, found := v.soleDay(text); found {
				return day
			}
		}
	}
	if latest == nil {
		return time.Time{}
	}
	text := value.Text(latest.Args["date"])
	if records := latest.Records(); len(records) == 1 {
		text = seen.DayOf(records[0])
	}
	day, _ := v.soleDay(text)
	return day
}

// soleDay is the day in a text that gives just one.
func (v *View) soleDay(text string) (day time.Time, found bool) {
	days := values.DatesIn(text, v.Today)
	if len(days) != 1 {
		return time.Time{}, false
	}
	day, _ = dates.Parse(days[0])
	return day, true
}

// anchor is the day that a parameter's value counts from: the call's own, or its record's.
func (f *filling) anchor(q *vocab.Param) time.Time {
	for _, other := range f.fit.Params {
		if day, isDay := dates.Parse(value.Text(f.m.Args[other.Name])); isDay && other != q {
			return day
		}
	}
	for _, r := range f.m.picked {
		if day, isDay := dates.Parse(seen.DayOf(r)); isDay {
			return day
		}
	}
	if q.Role == vocab.Lead || f.fit.Effect == vocab.Updates {
		return time.Time{}
	}
	return f.View.anchor(f.m.Line)
}

// The tools that can tell today's date.
const todayTool, addDaysTool = "calendar.get_current_date", "calendar.add_days"

// today is what the agent has found out, or the scenario's date where no tool could tell it. It may be zero.
func (f *filling) today() time.Time {
	if text, noted := f.Pad.Note("today"); noted {
		if day, found := f.soleDay(text); found {
			return day
		}
	}
	c := f.past().latest(func(c *seen.Call) bool {
		return c.Tool == todayTool || c.Tool == addDaysTool && c.Args["date"] == nil
	})
	if c != nil {
		if day, isDay := dates.Parse(value.Text(c.Result["date"])); isDay {
			days, _ := c.Args["days"].(float64)
			return day.AddDate(0, 0, -int(days))
		}
	}
	if f.action(todayTool) == nil {
		return f.Today
	}
	return time.Time{}
}

// needToday waits for today's date, looks it up, or else asks for a day that does not depend on it.
func (f *filling) needToday(q *vocab.Param) {
	addsDays := func(o *outline) bool { return o.action != nil && o.action.Tool == addDaysTool }
	if f.noteComing(f.m.Line, "today") || f.coming(f.m.Line, addsDays) && f.fit.Tool != addDaysTool {
		f.wait("today's date")
	} else if !f.lookUp("Get today's date") {
		f.ask(q, "I do not know today's date, so I need the day in full.")
	}
}

// date converts a value to a day. Of several days, such as "next week", a read's other date takes the last.
func (f *filling) date(q *vocab.Param, v values.Value) (any, error) {
	if v.Kind == values.Span {
		return f.dateAfter(q, v)
	}
	if v.Kind != values.Date {
		return nil, errors.New("it is not a day")
	}
	known := values.Known{Today: f.today(), Anchor: f.anchor(q), Near: f.Today}
	known.Replaces = f.replacesDay(v, known.Anchor)
	if day, isDay := dates.Parse(f.replaced); isDay {
		known.Anchor = day
	}
	first, last, err := v.Day.On(known)
	if err != nil || first.Equal(last) {
		return dates.ISO(first), err
	}
	if first.Before(f.Today) && !last.Before(f.Today) {
		first = f.Today
	}
	at := slices.IndexFunc(f.fit.Params, func(end *vocab.Param) bool {
		return end != q && end.Type == agentcore.TypeDate && f.fit.Given(end.Name) == nil
	})
	if at < 0 && !q.Required && !f.fit.Writes {
		return nil, nil // the report keeps to those days
	}
	if at < 0 || f.fit.Writes {
		return nil, errors.New("it is several days, and I need one")
	}
	f.put(f.fit.Params[at], dates.ISO(last), goalPlace(f.m.Line), v.Text)
	delete(f.typed, f.fit.Params[at].Name)
	return dates.ISO(first), nil
}

// dateAfter converts a length of time, such as "two days later", to a day.
func (f *filling) dateAfter(q *vocab.Param, span values.Value) (any, error) {
	from, isDay := dates.Parse(f.replaced)
	if !isDay {
		from = f.countsFrom(q)
	}
	// "For two weeks" runs from today, unless there is a day to extend.
	if from.IsZero() && q.Ends() && !f.stalled() && f.fit.Verbs["extend"] < vocab.LikeVerb {
		from = f.today()
		if from.IsZero() {
			return nil, values.ErrNoToday
		}
	}
	if from.IsZero() {
		return nil, values.ErrNoAnchor
	}
	return dates.ISO(from.AddDate(0, 0, span.Direction*int(span.Number))), nil
}

// replacesDay reports whether a day takes the anchor's place, so that "Friday" is in the anchor's week.
func (f *filling) replacesDay(v values.Value, anchor time.Time) bool {
	if strings.HasPrefix(strings.ToLower(v.Text), "this ") {
		return false
	}
	if f.fit.Effect == vocab.Updates {
		// For something in the next few days, "Friday" is the coming one, unless it is being put off.
		soon := anchor.Before(f.Today.AddDate(0, 0, daysInWeek))
		return !soon || !seen.OnlyWeekday(v.Day) || f.fit.Clause.Has("push postpone delay defer back later extend")
	}
	addsKnownEvent := creates(f.fit.Action) && f.fit.Cued && !f.m.fresh && f.fit.WithRole(vocab.Title) != nil
	return f.corrects || addsKnownEvent
}

// clock converts a value to a time of day. The time that it replaces says whether "at 8" is morning or evening.
func (f *filling) clock(q *vocab.Param, v values.Value) (any, error) {
	near, _ := f.Pad.Note(noteKey(q))
	if f.m.fresh {
		near = ""
	}
	for _, r := range f.m.picked {
		near = seen.ClockOf(r, "")
	}
	near = cmp.Or(f.replaced, near)
	if v.Kind == values.Span {
		from := values.In(near)
		if len(from) != 1 || from[0].Kind != values.Clock {
			return nil, values.ErrNoAnchor
		}
		minutes := from[0].Number + float64(v.Direction)*minutesIn(v)
		if minutes < 0 || minutes >= minutesInDay {
			return nil, errors.New("that is on another day")
		}
		return values.Value{Number: minutes}.Time(""), nil
	}
	clock, isClock := v.AsClock()
	if !isClock {
		return nil, errors.New("it is not a time")
	}
	if near == "" && f.fit.Clause.Has("dinner drinks party table evening night tonight supper film movie concert") {
		near = "19:00"
	}
	return clock.Time(near), nil
}

// number converts a value to a number. A length of time is counted in the unit that the parameter is named for, or else in days.
func (f *filling) number(q *vocab.Param, v values.Value) (any, error) {
	if v.Kind == values.Date {
		return f.daysTo(q, v.Day)
	}
	return amount(q, v)
}

// amount is [filling.number] for a value that needs no context.
func amount(q *vocab.Param, v values.Value) (any, error) {
	switch {
	case v.Kind == values.Number:
		return v.Number, nil
	case v.Kind != values.Span:
		return nil, errors.New("it is not a number")
	case q.Names[words.Stem("minute")]:
		return minutesIn(v), nil
	case q.Names["hour"]:
		return math.Round(v.Number*hoursInDay*100) / 100, nil // to two decimal places
	case q.Names["week"]:
		return v.Number / daysInWeek, nil
	case v.Number != math.Trunc(v.Number):
		return nil, errors.New("it counts in whole days")
	case v.Direction < 0 && q.Role != vocab.Lead && !strings.HasSuffix(v.Text, "ahead"):
		return -v.Number, nil
	}
	return v.Number, nil
}

// daysTo converts a day to a count of days: before the event for a reminder, and otherwise from the call's own day or from today.
func (f *filling) daysTo(q *vocab.Param, given values.Day) (any, error) {
	anchor, today := f.anchor(q), f.today()
	switch {
	case q.Role == vocab.Lead && anchor.IsZero():
		return nil, values.ErrNoAnchor
	case q.Role == vocab.Lead:
		if seen.OnlyWeekday(given) {
			given.Base, given.Direction = values.Anchor, -1
		}
		day, _, err := given.On(values.Known{Today: today, Anchor: anchor, Near: f.Today, Replaces: true})
		if err == nil && day.After(anchor) {
			err = errors.New("that is after the event")
		}
		return daysFrom(day, anchor), err
	case !f.fit.BuiltIn() && !anchor.IsZero():
		day, _, err := given.On(values.Known{Today: today, Anchor: anchor, Near: f.Today, Replaces: seen.OnlyWeekday(given)})
		return daysFrom(anchor, day), err
	case given.Base == values.Today && given.Period == "":
		return float64(given.Offset), nil
	}
	day, _, err := given.On(values.Known{Today: today})
	return daysFrom(today, day), err
}

func minutesIn(span values.Value) float64 { return math.Round(span.Number * hoursInDay * 60) }

func daysFrom(first, last time.Time) float64 { return math.Round(last.Sub(first).Hours() / hoursInDay) }

// memoryKey gives the key in memory that a line's words name, or the words themselves.
func (v *View) memoryKey(text string) string {
	wanted, best, most := reader.ContentWords(text), text, 0
	for _, key := range v.MemoryKeys {
		shared := len(slices.DeleteFunc(words.OfName(key), func(w string) bool { return !seen.HasWord(wanted, w) }))
		if shared <= most && key != text {
			continue
		}
		best, most = key, shared
		// A key that is spelt out is not to be beaten by one that only shares words.
		if strings.Contains(text, key) {
			most += len(key)
		}
	}
	return best
}
