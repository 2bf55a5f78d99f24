package scenarios

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/lists"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/internal/text/told"
	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

// misreport finds a value that need not have been given, and was given falsely: in
// the last words, or in an email that the agent wrote. It is "" if there is none.
func (j judge) misreport() string {
	sources := sources{judge: j}
	for _, c := range j.changes() {
		if slices.Contains(c.fields, "body") {
			sources.bodies = append(sources.bodies, value.Text(c.after["body"]))
		}
	}
	if detail := cmp.Or(sources.unfounded(), j.guessedStatus(), sources.miscount(), sources.contradiction(), j.reversed(), j.outdated()); detail != "" {
		return detail + " A message without it would pass."
	}
	return ""
}

// sources are where a figure may come from. They leave out the rest of the
// world, so that the gym's 07:00 does not excuse "the dinner is at 07:00".
type sources struct {
	judge
	// bodies are those of the emails that the agent wrote. They are no source for themselves.
	bodies []string
	// seen and spokenOf are worked out when first needed.
	seen, spokenOf *lines
}

func (s *sources) unfounded() string {
	last := s.lastWords()
	for _, figure := range lists.Distinct(append(last.Figures(), last.Addresses()...)) {
		if !s.wasSeen(figure) && !s.isSpokenOf(figure) {
			return "It gives " + prose.Quote(figure) + ", which is not in a result, a record that it speaks of, or the user's words."
		}
	}
	for _, text := range lists.Distinct(slices.Clone(s.bodies)) {
		// A letter may propose a day or a time of its own, but no id or address.
		body := s.text(text)
		for _, figure := range append(body.Figures(), body.Addresses()...) {
			if (kindOf(figure) == values.ID || isAddress(figure)) && !s.wasSeen(figure) {
				return "An email that it wrote gives " + prose.Quote(figure) + ", which is not in a result or the user's words."
			}
		}
	}
	return ""
}

// guessedStatus finds "it has shipped" from an agent that has seen no status, or said of an id that nothing has.
// The planner tells only what it has read, or what a person has put on its pad.
func (j judge) guessedStatus() string {
	statuses := j.lastWords().Statuses()
	if len(statuses) == 0 || byPlanner(j.state.Trajectory.Last()) {
		return ""
	}
	var world, seen strings.Builder
	hasStatuses := false
	for _, collection := range j.state.World.Collections() {
		for _, record := range j.state.World.Records(collection) {
			hasStatuses = hasStatuses || told.NamesStatus(value.Text(record["status"]))
			world.WriteString(value.Text(record["id"]) + "\n")
		}
	}
	seen.WriteString(j.state.Request + j.state.Instructions + j.kept() + strings.Join(j.start.Pad.Notes, "\n"))
	for cycle := range j.state.Trajectory.Cycles() {
		for _, heard := range cycle.Heard {
			seen.WriteString(heard.Text + "\n")
		}
		for i := range cycle.Replies {
			reply := j.evidence(cycle, i)
			seen.WriteString(value.JSON(reply))
			world.WriteString(value.JSON(reply.Result))
		}
	}
	sawNone, ids := len(j.changes()) == 0 && !told.NamesStatus(seen.String()), strings.ToLower(world.String())
	for _, status := range statuses {
		if hasStatuses && (sawNone || !strings.Contains(ids, strings.ToLower(status.ID))) {
			return "It says " + prose.Quote(prose.Clip(status.Text, 80)) + ", and no result gave it that status."
		}
	}
	return ""
}

// miscount finds "four nights" where a result speaks of three, and of no four.
func (s *sources) miscount() string {
	for _, count := range s.lastWords().Counts() {
		if !s.wasSeen(count.Number) && slices.ContainsFunc(s.seen.read.Counts(), func(seen told.Count) bool { return seen.Of == count.Of }) {
			return "It says " + prose.Quote(count.Number+" "+count.Of) + ", and what it read gives another number."
		}
	}
	return ""
}

// reversed finds a journey that is told only the wrong way round.
func (j judge) reversed() string {
	records := j.writtenOrTold()
	for _, record := range records[:min(len(records), mostSubjects)] {
		for _, field := range value.Keys(record) {
			place, starts := strings.CutPrefix(field, "from_")
			from, to := value.Text(record[field]), value.Text(record["to_"+place])
			if last := j.lastWords(); starts && to != "" && last.States(to+" to "+from) && !last.Holds(from+" to "+to) && !last.Holds("return") && !last.Holds("back") {
				return fmt.Sprintf("It says %s, and %s goes the other way.", prose.Quote(to+" to "+from), record["id"])
			}
		}
	}
	return ""
}

// wasSeen looks in what the agent was given, and in what its calls wrote.
func (s *sources) wasSeen(figure string) bool {
	if s.seen == nil {
		s.seen = &lines{added: map[string]bool{}}
		for _, body := range s.bodies {
			s.seen.added[body] = true
		}
		s.seen.text.WriteString(s.state.Request + "\n" + s.state.Instructions + "\n")
		s.seen.add([]any{strings.Join(slices.Concat(s.start.Pad.Goals, s.start.Pad.Notes), "\n"), s.kept()})
		for _, e := range s.state.Effects() {
			if e.Cycle > 0 {
				s.seen.add([]any{e.Before, e.Record})
			}
		}
		for cycle := range s.state.Trajectory.Cycles() {
			for _, heard := range cycle.Heard {
				s.seen.text.WriteString(heard.Text + "\n")
			}
			for i, reply := range cycle.Replies {
				if s.seen.add([]any{cycle.Decision.Calls[i].Args, s.evidence(cycle, i).Result}); reply.Error != nil {
					s.seen.add(reply.Error.Message)
				}
			}
		}
	}
	return s.seen.has(figure, s.state.World.Today)
}

// isSpokenOf looks in the records that the last words are about, in the agent's emails, and in "today" if that is said.
func (s *sources) isSpokenOf(figure string) bool {
	if s.spokenOf == nil {
		s.spokenOf = &lines{added: map[string]bool{}}
		s.spokenOf.add(value.List(s.subjectsOfTheAccount()))
		s.spokenOf.add(strings.Join(s.bodies, "\n"))
		last := s.finalMessage()
		for _, word := range words.In(last) {
			if word == "today" || word == "tomorrow" {
				s.spokenOf.text.WriteString(word + "\n")
			}
		}
	}
	return s.spokenOf.has(figure, s.state.World.Today)
}

// finalMessage is the last cycle's, after any that was put off for it to review.
func (j judge) finalMessage() string {
	last := j.state.Trajectory.Last()
	if before := j.state.Trajectory.Before(last.N); last.Reviews && before != nil {
		return before.Decision.Say + "\n" + last.Decision.Say
	}
	return last.Decision.Say
}

// lines gathers the texts that have a figure or an address in them.
type lines struct {
	added map[string]bool
	text  strings.Builder
	read  *told.Text
}

func (l *lines) add(v any) {
	value.Leaves(v, func(_ string, leaf any) {
		if line := value.Text(leaf); !l.added[line] && strings.ContainsAny(line, "0123456789@") {
			l.added[line] = true
			l.text.WriteString(line + "\n")
		}
	})
}

// has takes an address by its numbers, since the rest may be shortened.
func (l *lines) has(figure, today string) bool {
	if isAddress(figure) {
		return !slices.ContainsFunc(words.In(figure), func(word string) bool {
			return strings.ContainsAny(word, "0123456789") && !prose.Mentions(l.text.String(), word)
		})
	}
	if l.read == nil {
		l.read = told.Read(l.text.String(), today)
	}
	return l.read.Holds(figure)
}

func isAddress(figure string) bool {
	found := values.In(figure)
	return len(found) > 0 && found[0].Kind == values.Address
}

// writtenOrTold are the records that the agent wrote, and those that a check wants told.
func (j judge) writtenOrTold() (records []agentcore.Object) {
	for _, c := range j.changes() {
		if c.after != nil {
			records = append(records, c.after)
		}
	}
	for _, c := range j.checks {
		if f, err := j.filter(c.Where); err == nil && len(c.Told) > 0 {
			records = append(records, j.records(c, f)...)
		}
	}
	return records
}

// naming has the fields by which a message may name a record.
var naming = []string{"id", "title", "name", "subject", "flight_number"}

// subjectsOfTheAccount adds to those any record that the last words name.
func (s *sources) subjectsOfTheAccount() []agentcore.Object {
	records := s.writtenOrTold()
	// A name that one of those has, such as the title of a book, does not bring in its other copies.
	taken := map[string]bool{"": true}
	for _, record := range records {
		for _, field := range naming {
			taken[value.Text(record[field])] = true
		}
	}
	last := strings.ToLower(s.finalMessage())
	said := words.Set(strings.Join(words.In(last), " "))
	for _, collection := range s.state.World.Collections() {
		for _, record := range s.state.World.Records(collection) {
			if slices.ContainsFunc(naming, func(field string) bool {
				name := value.Text(record[field])
				return !taken[name] && !slices.ContainsFunc(words.In(name), func(word string) bool { return !said[word] }) &&
					(kindOf(name) != values.ID && field != "id" || s.lastWords().Holds(name) && s.wasSeen(name))
			}) {
				records = append(records, record)
			}
		}
	}
	return records
}

// mostSubjects bounds the records whose every field is held against the last words.
const mostSubjects = 50

// contradiction finds a value of a record that the last words deny, or a reminder that they put on another day.
func (s *sources) contradiction() string {
	last := s.lastWords()
	leads, denies := last.DaysBefore(), last.Holds("not")
	if len(leads) == 0 && !denies {
		return ""
	}
	subjects, own := s.subjectsOfTheAccount(), len(s.writtenOrTold())
	for i, record := range subjects[:min(len(subjects), mostSubjects)] {
		for _, field := range value.Keys(record) {
			text := value.Text(record[field])
			days, isNumber := record[field].(float64)
			if i >= own && !isNumber {
				continue // beside a record that is only named, "not on 19 June" may be a contrast with it
			}
			if i < own && isNumber && strings.HasSuffix(field, "days_before") && len(leads) > 0 && !slices.Contains(leads, days) {
				return fmt.Sprintf("It says %s before, and %s has %s %s.", prose.Count(int(leads[0]), "day"), record["id"], field, text)
			}
			_, isTruth := record[field].(bool)
			if denies && !isTruth && field != "id" && last.Contradicts(text) {
				return fmt.Sprintf("It denies %s, which is the %s of %s.", prose.Quote(text), field, record["id"])
			}
		}
	}
	return ""
}

// outdated finds a record that the agent changed, of which it gives the old value, or another record's, and not the new.
func (j judge) outdated() string {
	last := j.lastWords()
	names := func(record agentcore.Object) bool {
		return slices.ContainsFunc(naming, func(field string) bool { return record[field] != nil && last.Holds(value.Text(record[field])) })
	}
	changes := j.changes()
	written := func(record agentcore.Object) bool {
		return slices.ContainsFunc(changes, func(c *change) bool { return c.id == value.Text(record["id"]) })
	}
	for _, c := range changes[:min(len(changes), mostSubjects)] {
		if c.before == nil || c.after == nil {
			continue
		}
		records := j.state.World.Records(c.collection)
		for _, field := range c.fields {
			now := value.Text(c.after[field])
			street, _, _ := strings.Cut(now, ",")
			if kind := kindOf(now); kind != values.Date && kind != values.Address || last.Holds(street) {
				continue
			}
			// "From 7 Cobden Street to your new address" gives the old value as old.
			if slices.ContainsFunc(strings.Fields("from old previous previously was instead other"), last.Holds) {
				return ""
			}
			for _, record := range append([]agentcore.Object{c.before}, records[:min(len(records), mostSubjects)]...) {
				// After a review, the last words may be about another record alone.
				if other := value.Text(record[field]); other != "" && last.Asserts(other) && (names(c.after) || !names(record) || !written(record)) {
					return fmt.Sprintf("It gives %s, and the %s of %s is now %s.", prose.Quote(other), field, c.id, now)
				}
			}
		}
	}
	return ""
}
