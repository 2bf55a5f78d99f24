package resolve

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/reader/seen"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

// candidate is a fit, weighed in its context.
type candidate struct {
	*reader.Fit
	left  []string
	score float64
	sure  bool
}

// choice is what a line may ask for, best first. sure is nil unless one action stands out and accounts for the line.
type choice struct {
	sure       *reader.Fit
	candidates []candidate
}

const (
	// A write must lead another reading by this much.
	leastLead = 0.2
	// A read is harmless, so it may pass over this many words.
	mostPassedOver = 2
)

// What the context adds to a fit's score, or takes from it.
const (
	placedWordBonus = 1.5 // for each left-over word that it accounts for
	expectedBonus   = 1.5 // the plan has lost a goal for this tool
	phrasedBonus    = 3   // the line is a skill's phrase for this tool
	pronounBonus    = 1   // "put it in my calendar" adds an event, and moves none
	knownIDBonus    = 2   // the line has the id of a record that was seen
	recordBonus     = 1   // it describes such a record, or may mean the latest
	titleBonus      = 0.5 // it names the event that the task is about
	absentPenalty   = 2   // the scenario lacks the tool
	noResultPenalty = 2   // the tool works on a result, and there is none
	fragmentPenalty = 1   // the line was read as values only
)

func creates(a *vocab.Action) bool { return a.Effect == vocab.Creates }

// choose weighs each action that a line may ask for.
func (v *View) choose(line string) choice {
	kept := v.memo()
	c, made := kept.choices[line]
	if !made {
		c = v.weighAll(line)
		kept.choices[line] = c
	}
	return c
}

func (v *View) weighAll(line string) choice {
	all := v.candidates(line)
	// A declared tool that is here beats one that is not, unless the line names the other's kind of thing.
	if at := slices.IndexFunc(all, func(c candidate) bool { return c.sure && !c.Absent }); at > 0 {
		own, namesOther := all[at], all[0].Thing >= vocab.Thing
		if !own.BuiltIn() && (!namesOther || !own.Writes && v.expected(own.Tool)) {
			all = all[at:]
		}
	}
	if len(all) == 0 || !all[0].sure || rivalled(all[0], all[1:]) {
		return choice{candidates: all}
	}
	return choice{sure: all[0].Fit, candidates: all}
}

// candidates lists what a line may ask for, best first. A question never asks for a write.
func (v *View) candidates(line string) []candidate {
	reading := v.Read(line)
	if reading.Form == reader.Several {
		return nil
	}
	var all []candidate
	mayWrite := reading.Form != reader.Query
	for _, fit := range reading.Fits {
		if mayWrite || !fit.Writes {
			all = append(all, v.weigh(line, fit, false))
		}
	}
	// A reworded goal may have lost its verb: "Rome instead".
	if slices.Contains(v.Pad.Goals, line) && !slices.Contains(v.Plan, line) {
		for _, goal := range v.gone() {
			if a := v.outline(goal).action; a != nil && v.expected(a.Tool) && (mayWrite || !a.Writes) {
				all = append(all, v.weigh(line, v.Fragment(line, a), true))
			}
		}
	}
	sort.SliceStable(all, func(i, j int) bool {
		return cmp.Or(cmp.Compare(rankOf(all[i]), rankOf(all[j])), cmp.Compare(all[i].score, all[j].score)) > 0
	})
	return all
}

// rivalled reports whether some write fits too well for the best candidate to be taken.
func rivalled(best candidate, others []candidate) bool {
	for _, rival := range others {
		if !rival.Writes || rival.Absent {
			continue
		}
		tooClose := best.Writes && !best.Absent && rival.sure && rival.Tool != best.Tool && best.score-rival.score < leastLead
		// The words fit a write better, all but a few: "book a table by the window" is no search.
		fitsBetter := rival.Plausible && rival.Verb > best.Verb && rival.score > best.score
		if tooClose || fitsBetter {
			return true
		}
	}
	return false
}

func rankOf(c candidate) int {
	switch {
	case c.sure:
		return 2
	case c.Plausible:
		return 1
	}
	return 0
}

// weigh scores a fit in its context. With fragment, the line was read only as values for a goal that the plan has lost.
func (v *View) weigh(line string, fit *reader.Fit, fragment bool) candidate {
	left, blocked := v.leftOver(line, fit)
	c := candidate{Fit: fit, left: left, score: fit.Score + placedWordBonus*float64(len(fit.Left)-len(left))}
	switch {
	case fit.Absent:
		c.score -= absentPenalty
		c.sure = v.asksForAbsent(line, fit, left)
	case v.lacksID(line, fit):
	case v.isNoEvent(fit):
		c.Fit = new(*fit) // a copy, since the reader shares its fits
		c.Plausible = false
	case v.isNoFlight(line, fit):
	default:
		v.weighPresent(&c, line, blocked, fragment)
	}
	return c
}

// asksForAbsent reports whether a line asks so clearly for a tool that the scenario lacks that it is worth naming.
func (v *View) asksForAbsent(line string, fit *reader.Fit, left []string) bool {
	if !fit.Plausible || len(left) > mostPassedOver {
		return false
	}
	hasKin := slices.ContainsFunc(v.Actions(), func(a *vocab.Action) bool {
		return !a.Absent && a.BuiltIn() && family(a.Tool) == family(fit.Tool)
	})
	plainVerb := !fit.Absorbs() && fit.Clause.Act() == words.Stem(fit.Clause.Verb())
	byVerb := fit.Verb == vocab.OwnVerb && !fit.Clause.Seeks() && (hasKin || plainVerb)
	isNamed := fit.Thing >= vocab.Thing || byVerb
	getsAnything := fit.Cued && fit.Effect == vocab.Gets
	if !isNamed || getsAnything && !hasKin {
		return false
	}
	// A declared tool for the same kind of thing is more likely meant.
	return !slices.ContainsFunc(v.Read(line).Fits, func(other *reader.Fit) bool {
		return !other.Absent && !other.BuiltIn() && (other.Plausible || other.Verb > 0) && other.Thing >= vocab.LikeThing
	})
}

// lacksID is true if a line has only words for a record that goes by an id, and no tool looks it up.
func (v *View) lacksID(line string, fit *reader.Fit) bool {
	q := fit.WithRole(vocab.Record)
	getsByID := q != nil && fit.Effect == vocab.Gets && strings.HasSuffix(q.Name, "_id")
	return getsByID && fit.Thing == 0 && fit.Absorbs() && v.finder(line, q, fit) == nil
}

// isNoEvent is true if a calendar tool is given a flight or an order, and no known event has those words.
func (v *View) isNoEvent(fit *reader.Fit) bool {
	q := fit.WithRole(vocab.Record)
	if q == nil || q.Of != "events" || fit.Thing != 0 {
		return false
	}
	described := fit.Pick(q.Name).Words
	return slices.ContainsFunc(slices.Concat(described, fit.Left), vocab.OtherThing) &&
		len(v.selector().Selected(v.known(q.Of), reader.Selection{Words: described})) == 0
}

// isNoFlight is true for a booking if neither the line nor its context says that it is of a flight.
func (v *View) isNoFlight(line string, fit *reader.Fit) bool {
	if fit.Tool != "flights.book" || fit.Thing != 0 || fit.Given("flight_number") != nil {
		return false
	}
	return v.focus("flights") == nil && !v.Reported("flight_number") && !v.recordsComing(line, "flights", true) && !slices.ContainsFunc(fit.Clause.Stems(), vocab.IsCity)
}

// weighPresent completes the score of a candidate whose tool is here, and decides whether it is sure.
func (v *View) weighPresent(c *candidate, line string, blocked, fragment bool) {
	fit, unplaced, plausible := c.Fit, len(c.left), c.Plausible
	expected := v.expected(fit.Tool)
	byWords := fit.WithRole(vocab.Query) != nil
	if expected && !slices.Contains(v.Plan, line) {
		c.score += expectedBonus
		// Whatever else a reworded search says, a value of the kind that it takes is what matters.
		searchesByValue := !fit.Writes && !byWords && len(fit.Args) > 0 && !fit.Absorbs()
		if plausible && !blocked && searchesByValue {
			unplaced = min(unplaced, mostPassedOver)
		}
		plausible = plausible || unplaced == 0 && v.standsForLostGoal(fit, fragment)
	}
	if v.skills.Phrased(line) == fit.Tool && fit.Skill == 0 {
		c.score += phrasedBonus
	}
	if fit.Clause.Pronoun() && creates(fit.Action) && fit.Verb >= vocab.ClassVerb && (fit.Thing >= vocab.Thing || v.expected(fit.Tool)) {
		c.score += pronounBonus
		if fit.WithRole(vocab.Title) != nil && v.expected(fit.Tool) {
			c.score += pronounBonus // there is no event yet to give a reminder to
		}
	}
	if fragment {
		c.score -= fragmentPenalty
	}
	bonus, known := v.familiar(line, fit)
	c.score += bonus
	// A search by words fits any line, so it must be asked for by name or by its own verb.
	if byWords && fit.Thing == 0 && fit.BuiltIn() && !expected && v.Read(line).Form == reader.Statement {
		plausible = false
	}
	// A weak verb will do for something that is known, unless the action is a reminder that takes any words.
	bareReminder := fit.Cued && fit.WithRole(vocab.Lead) != nil && fit.WithRole(vocab.Title) == nil
	if known && fit.Verb >= vocab.WeakVerb && unplaced == 0 && !bareReminder {
		plausible = true
	}
	byValues := len(fit.Args) > 0 && (expected || !fit.Clause.Question || !fit.BuiltIn())
	mayPassOver := !fit.Writes && unplaced <= mostPassedOver && (fit.Thing >= vocab.LikeThing || byValues)
	c.sure = plausible && !blocked && (unplaced == 0 || mayPassOver)
}

// standsForLostGoal reports whether a line that says too little by itself says enough to reword a goal of the plan.
func (v *View) standsForLostGoal(fit *reader.Fit, fragment bool) bool {
	verbless := fit.Clause.Verb() == ""
	isNamed := fit.Verb > 0 || fit.Thing >= vocab.Thing && verbless && !fit.Destroys()
	if isNamed && (!fit.Cued || fit.Verb > vocab.WeakVerb || fit.Thing > 0) {
		return true
	}
	if !fragment {
		return false
	}
	listsValues := verbless && len(fit.Args) > 1 && !fit.Clause.Remarks()
	neutralVerb := vocab.Neutral(fit.Clause.Act(), fit.Effect) && fit.Effect != vocab.Deletes
	if fit.Writes && !listsValues && !neutralVerb {
		return false
	}
	return len(v.changes(fit, nil)) > 0 || !fit.Writes && fit.Pick("").By != ""
}

// familiar says how much the context favours a fit, and whether the line names something in it that the action is for.
func (v *View) familiar(line string, fit *reader.Fit) (bonus float64, known bool) {
	if title := fit.WithRole(vocab.Title); title != nil && fit.Cued {
		if given := fit.Given(title.Name); given != nil && v.refers(given.Value.Text) {
			return titleBonus, fit.Verb > vocab.WeakVerb
		}
	}
	if fit.WithRole(vocab.Result) != nil && v.focus(fit.Collection) == nil && !v.recordsComing(line, fit.Collection, true) {
		return -noResultPenalty, false
	}
	changesNothing := fit.Effect == vocab.Updates && len(fit.Args) == 0 && fit.BuiltIn()
	for _, q := range fit.Params {
		if q.Of == "" || q.Role == vocab.Recipient || q.Role == vocab.Result {
			continue
		}
		s, given, latest := fit.Pick(q.Name), fit.Given(q.Name), v.past().latestWithCollection()
		switch {
		case given != nil && slices.ContainsFunc(v.known(q.Of), func(r seen.Record) bool { return strings.EqualFold(r.ID(), given.Value.Text) }):
			return knownIDBonus, true
		case len(s.Words) > 0 && len(v.selector().Selected(v.known(q.Of), reader.Selection{Words: s.Words})) > 0:
			return recordBonus, true
		case changesNothing || len(s.Words) > 0 || given != nil:
		case v.recordsComing(line, q.Of, false) || latest != nil && latest.Collection() == q.Of:
			bonus = recordBonus
			known = known || !s.Empty() || fit.Clause.Has("it that one them")
		}
	}
	return bonus, known
}

// leftOver lists the words that neither a fit nor its context accounts for. blocked is true if one of them may change what is meant.
func (v *View) leftOver(line string, fit *reader.Fit) (left []string, blocked bool) {
	if len(fit.Left) == 0 {
		return nil, false
	}
	left, blocked = fit.Left, fit.Blocked
	// "Book a table for six": the six is for the search that finds the table.
	for _, q := range fit.Params {
		if finder := v.finder(line, q, fit); finder != nil && finder.WithRole(vocab.Query) == nil && !fit.Absent {
			left = slices.DeleteFunc(slices.Clone(left), func(word string) bool { return !slices.Contains(finder.Left, word) })
			blocked = blocked && finder.Blocked && len(left) > 0
		}
	}
	if blocked {
		return left, true
	}
	return slices.DeleteFunc(slices.Clone(left), func(word string) bool {
		word = strings.ToLower(word)
		return word != fit.Clause.Verb() && !vocab.Removes(words.Stem(word)) && seen.HasAll(v.topic(), words.In(word))
	}), false
}

// topic lists the words of what is being talked about: the request, the facts on the pad and the latest result.
func (v *View) topic() []string {
	kept := v.memo()
	if kept.topic != nil {
		return kept.topic
	}
	const longFact = 200 // bytes; a text this long would account for almost any word
	topic := v.Words(v.Request)
	for _, note := range v.notes() {
		if _, text, isFact := agentcore.Fact(note); isFact && len(text) < longFact {
			topic = append(topic, v.Words(text)...)
		}
	}
	if latest := v.past().latestWithCollection(); latest != nil {
		if latest.Words == nil {
			records := latest.Records()
			for _, r := range records[:min(len(records), mostOptions)] {
				latest.Words = append(latest.Words, seen.WordsIn(r.Whole())...)
			}
		}
		topic = append(topic, latest.Words...)
	}
	kept.topic = slices.Clip(topic)
	return kept.topic
}

// The user is offered this many readings at most, and none whose score is further than this behind the best.
const mostChoices, mostBehind = 3, 3

// unsure offers the readings that come closest, each with the line's own values.
func (v *View) unsure(m *Meaning, c choice) {
	var left []string // of the first choice
	for _, each := range c.candidates {
		if each.score < c.candidates[0].score-mostBehind || !v.worthOffering(each) {
			continue
		}
		goal := v.plainly(each.Fit)
		if goal == "" || slices.Contains(m.Choices, goal) || len(m.Choices) >= mostChoices {
			continue
		}
		if len(m.Choices) == 0 {
			left = each.left
		} else if len(left) > 0 && each.Absorbs() && each.Verb == 0 {
			continue // it fits only by taking the stray words for a name
		}
		m.Choices = append(m.Choices, goal)
	}
	if beyondTools(m, c.candidates) {
		m.Kind, m.Choices, m.Text = NoWay, nil, "No tool here can do "+quote(m.Line)+"."
		return
	}
	if len(m.Choices) == 0 {
		return
	}
	m.Text = "I am not sure what " + quote(m.Line) + " asks for."
	if len(left) > 0 {
		unplaced := prose.And(prose.QuoteAll(left))
		m.Problem = "It cannot place " + unplaced + "."
		m.Text = "In " + quote(m.Line) + ", I cannot place " + unplaced + "."
	}
	m.Text += " Do you mean " + prose.Or(prose.QuoteAll(m.Choices)) + "?"
}

// worthOffering reports whether a candidate is close enough to ask "Do you mean …?"
func (v *View) worthOffering(c candidate) bool {
	negatedWrite := c.Writes && slices.ContainsFunc(c.left, denies)
	// The line's verb is only a noun to this read, as "email" is to a search of the inbox.
	verbAsNoun := !c.Writes && c.Verb == 0 && c.Nouns[c.Clause.Act()] > 0
	farFetched := !c.Plausible && (c.Thing < vocab.LikeThing || c.Clause.Removes())
	if c.Absent || negatedWrite || verbAsNoun || farFetched {
		return false
	}
	onlyVerbFits := len(c.left) > 0 && c.Thing == 0 && len(c.Args) == 0 && !c.Absorbs()
	return !onlyVerbFits || v.expected(c.Tool)
}

// beyondTools is true for a clear order that no tool here comes close to.
func beyondTools(m *Meaning, all []candidate) bool {
	reading := m.Reading
	if reading.Form != reader.Order || reading.Verb() == "" || len(reading.Words()) <= 1 {
		return false
	}
	somePlausible := slices.ContainsFunc(all, func(c candidate) bool { return c.Plausible && !c.Absent })
	if len(m.Choices) == 0 {
		return !somePlausible || len(reading.Values()) == 0 && !reading.Has("not no never or")
	}
	return !somePlausible && !slices.ContainsFunc(all, func(c candidate) bool { return !c.Absent && c.Verb > 0 && c.Thing > 0 })
}

// plainly words a fit so that it reads in one way only, or gives "".
func (v *View) plainly(fit *reader.Fit) string {
	goal := prose.Capital(fit.Does)
	for _, q := range fit.Params {
		if given := fit.Given(q.Name); given != nil {
			goal += " " + reader.Phrase(q, given.Value)
		} else if s := fit.Pick(q.Name); s.Text != "" {
			goal += " " + reader.Phrase(q, values.Value{Kind: values.Text, Text: s.Text})
		}
	}
	if fits := v.Read(goal).Fits; len(fits) > 0 && fits[0].Tool == fit.Tool && fits[0].Plausible && len(fits[0].Left) == 0 {
		return goal
	}
	return ""
}

// Abilities says what the tools can do or, if that is too much to list, what they are for.
func (v *View) Abilities() string {
	const manyTools, most = 8, 9
	var all []string
	major := func(a *vocab.Action) bool {
		return !a.Absent && a.Collection+a.Agent != "" && a.WithRole(vocab.Result) == nil
	}
	leavesOutMinor := len(v.Tools) >= manyTools && slices.ContainsFunc(v.Actions(), major)
	for _, a := range v.Actions() {
		if !a.Absent && !slices.Contains(all, a.Does) && (major(a) || !leavesOutMinor) {
			all = append(all, a.Does)
		}
	}
	if len(all) == 0 {
		return "I have no tools in this scenario."
	}
	if len(all) <= most {
		return "I can " + prose.Or(all) + "."
	}
	var families []string
	for _, tool := range v.Tools {
		name := strings.Replace(family(tool.Name), "database", "orders", 1)
		if a := v.action(tool.Name); a != nil && a.Agent != "" {
			name = "briefing " + a.Agent
		}
		if !slices.Contains(families, name) && len(families) < most {
			families = append(families, name)
		}
	}
	return "I have tools for " + prose.And(families) + "."
}
