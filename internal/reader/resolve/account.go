package resolve

import (
	"cmp"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/reader/brief"
	"github.com/agentpad/agentpad/internal/reader/seen"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/dates"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

// saidFrom is the origin of something that the agent tells the user.
func saidFrom(place agentcore.Place) agentcore.Origin {
	return agentcore.Origin{Into: agentcore.Place{Kind: agentcore.PlaceSay}, From: place}
}

// tell makes a meaning the account of some calls.
func (v *View) tell(m *Meaning, pick reader.Selection, calls ...*seen.Call) {
	m.Kind, m.Text = Tells, ""
	for _, c := range calls {
		m.Origins = append(m.Origins, saidFrom(c.Place("")))
		text := v.account(m, c, pick)
		if m.Text != "" && (strings.Contains(m.Text, "\n") || strings.Contains(text, "\n")) {
			text = "\n" + text
		} else if m.Text != "" {
			text = " " + text
		}
		m.Text, m.Results = m.Text+text, append(m.Results, c.Exchange)
	}
}

// account words one call's outcome for the user.
func (v *View) account(m *Meaning, c *seen.Call, pick reader.Selection) string {
	a := c.Action
	whole := seen.Record{From: c}.Whole()
	switch {
	case c.Error != nil:
		return v.lostAccount(c)
	case c.Cleared():
		return v.Recount(c.Call)
	case a.Agent != "":
		return brief.ReportOf(c.Reply).Relayed(a.Agent)
	case v.checksClash(c):
		others := seen.Keep(c.Records(), func(r seen.Record) bool { return !v.made(r) })
		if len(others) == 0 {
			return "Nothing else is on " + dates.Long(value.Text(c.Args["date"])) + "."
		}
		var titles []string
		for _, r := range others {
			titles = append(titles, v.skills.Fill("{item.title}[ at {item.time}]", r.Fields))
		}
		return "It may clash with " + prose.And(titles) + ", on " + dates.Long(value.Text(c.Args["date"])) + "."
	case c.Empty():
		return v.Nothing(c.Exchange)
	case isList(c):
		return v.list(m, c, pick)
	}
	if text := v.skills.Fill(a.Report, whole); text != "" {
		// A goal that spoke of the reminder is told that there is none.
		lead := a.WithRole(vocab.Lead)
		noReminder := lead != nil && c.Args[lead.Name] == nil
		if noReminder && !slices.Contains(v.Plan, c.Goal) && v.Fragment(c.Goal, a).Args[lead.Name] != nil {
			text += " It has no reminder."
		}
		return text
	}
	if !a.Writes {
		_, thing, _ := strings.Cut(strings.Replace(a.Does, "look up", "find", 1), " ")
		return prose.Capital(cmp.Or(thing, "result")) + ": " + v.line(seen.Record{Fields: c.Result, From: c}) + "."
	}
	return did(a) + ": " + v.line(seen.Record{Fields: c.Result, From: c}) + "." + v.referredTo(c)
}

func did(a *vocab.Action) string {
	if verb, thing, _ := strings.Cut(a.Does, " "); vocab.IsVerb(words.Stem(verb)) {
		return strings.TrimSpace("I " + words.PastOf(verb) + " " + thing)
	}
	return "Done (" + a.Does + ")"
}

// Recount tells of a write from its arguments alone, once its result has been cut. It is "" for any other call.
func (v *View) Recount(made agentcore.Call) string {
	a := cmp.Or(actionWith(v, made.Tool, made.Args), v.action(made.Tool))
	if a == nil || !a.Writes {
		return ""
	}
	var given []string
	for _, q := range a.Params {
		if arg := made.Args[q.Name]; arg != nil {
			given = append(given, q.Label()+" "+prose.Clip(dates.Long(value.Text(arg)), longestQuoted))
		}
	}
	return strings.TrimSuffix(did(a)+": "+strings.Join(given, ", "), ": ") + "."
}

// referredTo describes the records that a write names only by their ids.
func (v *View) referredTo(c *seen.Call) string {
	text := ""
	for _, q := range c.Action.Params {
		if q.Role != vocab.Record || q.Of == c.Action.Collection {
			continue
		}
		for _, r := range v.known(q.Of) {
			if key, _ := r.Key(q); value.Same(key, c.Args[q.Name]) {
				text += " The " + q.Label() + " is " + v.line(r) + "."
				break
			}
		}
	}
	return text
}

// lostAccount is for a write whose reply was lost: a later read may show its record.
func (v *View) lostAccount(c *seen.Call) string {
	collection := c.Collection()
	if family(c.Tool) == "email" {
		collection = "emails"
	}
	for _, r := range v.known(collection) {
		if c.Wrote(r) {
			found := &agentcore.Exchange{Call: c.Call, Reply: agentcore.Reply{Result: r.Fields}}
			return v.account(&Meaning{}, &seen.Call{Exchange: found, Action: c.Action}, reader.Selection{})
		}
	}
	return "I tried to " + c.Action.Does + ", but the reply was lost, so I cannot say whether it worked."
}

// Nothing says that a read found nothing.
func (v *View) Nothing(e *agentcore.Exchange) string {
	c := &seen.Call{Exchange: e, Action: v.action(e.Tool)}
	if c.Action == nil {
		return e.Tool + " found nothing."
	}
	if text := v.skills.Fill(c.Action.None, seen.Record{From: c}.Whole()); text != "" {
		return text
	}
	text := "I found no " + strings.Join(words.OfName(cmp.Or(c.Collection(), "result")), " ")
	if len(e.Args) > 0 {
		text += " for " + fields(e.Args)
	}
	return text + "."
}

// Failure says that a call failed for good.
func (v *View) Failure(e *agentcore.Exchange) string {
	does := "use " + e.Tool
	if a := v.ActionOf(e.Call); a != nil && a.Agent != "" && e.Error == nil {
		return brief.ReportOf(e.Reply).Relayed(a.Agent)
	} else if a != nil {
		does = a.Does
	}
	// What follows the semicolon is advice to the agent.
	why, _, _ := strings.Cut(e.Error.Message, "; ")
	return "I could not " + does + ": " + strings.TrimRight(why, ".") + "."
}

const mostListed = 20

// list words the records of a result that a selection, and the limits on the pad, leave.
func (v *View) list(m *Meaning, c *seen.Call, pick reader.Selection) string {
	all := v.shown(c)
	// "The cheapest" is the cheapest of those within the limits.
	own := v.pickOf(c)
	limited, _ := v.limits(own, all)
	if own.Tests = limited.Tests; own.By != "" && own.By == pick.By {
		own.Tests = slices.Concat(own.Tests, slices.DeleteFunc(slices.Clone(pick.Tests), func(t reader.Test) bool { return t.Sign == 0 }))
	}
	records := v.selector().Selected(all, own)
	pick, from := v.limits(pick, all)
	for _, place := range from {
		m.Origins = append(m.Origins, saidFrom(place))
	}
	// A day in the line has gone into the call.
	pick.Tests = slices.DeleteFunc(slices.Clone(pick.Tests), func(t reader.Test) bool {
		return t.Value.Day.Part == "" && t.Value.Day != (values.Day{}) && c.Args["date"] != nil
	})
	if m.Line == c.Goal {
		pick.Nth = 0
	}
	records = v.selector().Selected(records, pick)
	noun := strings.Join(words.OfName(c.Collection()), " ")
	// Words that no record has were not about the records.
	isBound := func(t reader.Test) bool { return t.Sign != 0 || t.Value.Kind != values.Number }
	bounded := slices.ContainsFunc(slices.Concat(pick.Tests, v.pickOf(c).Tests), isBound)
	if len(records) == 0 && !bounded && pick.Nth == 0 {
		records = all
	}
	if len(records) == 0 && c.Tool == "calendar.list_events" {
		return "Nothing is in your calendar then."
	}
	if len(records) == 0 {
		return "I found " + counted(len(all), c.Collection()) + ", but none that fits."
	}
	lines := []string{cmp.Or(v.skills.Fill(c.Action.Report, seen.Record{From: c}.Whole()), "I found these "+noun+":")}
	if len(records) == 1 && len(all) > 1 {
		m.Origins = append(m.Origins, saidFrom(records[0].Place("")))
	}
	if len(records) < len(all) {
		lines[0] = strings.TrimSuffix(lines[0], ":") + " (" + prose.Thousands(len(records)) + " of " + prose.Thousands(len(all)) + "):"
	}
	for _, r := range records[:min(len(records), mostListed)] {
		lines = append(lines, v.line(r))
	}
	if more := len(records) - mostListed; more > 0 {
		lines = append(lines, "and "+prose.Thousands(more)+" more")
	}
	return strings.Join(lines, "\n")
}

// line words a record.
func (v *View) line(r seen.Record) string {
	if r.From.Action.BuiltIn() {
		if text := v.skills.Fill(vocab.Line(r.From.Collection()), r.Fields); text != "" {
			return text
		}
	}
	rest := agentcore.Object{}
	name := ""
	for _, field := range value.Keys(r.Fields) {
		if (field == "title" || field == "name" && !creates(r.From.Action)) && name == "" {
			name = value.Text(r.Fields[field])
		} else if field != "id" && field != "deleted" {
			rest[field] = r.Fields[field]
		}
	}
	if id := r.ID(); name == "" {
		name = id
	} else if id != "" {
		name += " (" + id + ")"
	}
	switch {
	case len(rest) == 0:
		return name
	case name == "":
		return fields(rest)
	}
	return name + ", with " + fields(rest)
}

const longestField = 120

func fields(object agentcore.Object) string {
	var parts []string
	for _, field := range value.Keys(object) {
		text := prose.Clip(dates.Long(value.Text(object[field])), longestField)
		switch object[field] {
		case true:
			text = "yes"
		case false:
			text = "no"
		}
		parts = append(parts, strings.Join(words.OfName(field), " ")+" "+text)
	}
	return prose.And(parts)
}

// Found words a result for the pad's current step.
func (v *View) Found(e *agentcore.Exchange) string {
	c := &seen.Call{Exchange: e, Action: actionWith(v, e.Tool, e.Args)}
	if c.Action == nil || c.Action.Writes || len(c.Records()) == 0 {
		return ""
	}
	if records := c.Records(); len(records) > 1 {
		return "Found " + counted(len(records), c.Collection()) + "."
	}
	return "Found " + prose.Clip(v.line(c.Records()[0]), longestQuoted) + "."
}

// counted writes "1 child" or "2 children", with the plural as the collection has it.
func counted(n int, collection string) string {
	if n == 1 {
		return "1 " + vocab.Singular(collection)
	}
	return prose.Thousands(n) + " " + strings.Join(words.OfName(collection), " ")
}
