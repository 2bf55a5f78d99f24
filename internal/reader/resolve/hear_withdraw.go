package resolve

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/internal/data/lists"
	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/reader/seen"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

// withdraw takes in "do not …". What is about no goal on the pad is kept as a note, for goals to come.
// It is false if nothing shows what the line is about.
func (h *hearing) withdraw(reading *reader.Reading) bool {
	if reading.Has("yet") && len(h.withdrawn(reading)) > 0 && len(h.added) == 0 {
		h.pause()
		return true
	}
	late := ""
	if reading.Condition == "" {
		if h.cancels(reading) {
			return true
		}
		late = h.alreadyDone(func(c *seen.Call) bool {
			return h.switchesOff(reading, c.Action) != nil || h.withdrawalScore(reading, c.Goal, &outline{action: c.Action}) > 0
		})
	}
	namesAction := func(f *reader.Fit) bool {
		ownVerb := f.Verb == vocab.OwnVerb && !vocab.Neutral(reading.Act(), vocab.Updates)
		return f.Plausible && len(f.Left) == 0 && (ownVerb || f.Thing >= vocab.Thing)
	}
	// "Don't email Tom" is obeyed by doing nothing. "Skip choir" and "I don't need the gym" may ask for more.
	forbids := reading.Verb() != "" && reading.Has("not never") && !reading.HasSubject()
	switch {
	case late != "":
		h.say(late)
	case len(h.Pad.Goals) == 0 && forbids:
		h.say("Understood: I will not.")
	case len(h.Pad.Goals) == 0:
		h.say("I have changed nothing for " + quote(reading.Line) + ", as nothing is under way. If something is to be cancelled, say so.")
	case !h.coming("", mayChange) && len(h.added) > 0:
		// "Find it, but don't book it": no goal would.
	case slices.ContainsFunc(reading.Fits, namesAction), len(h.limitsIn(reading.Line).Tests) > 0, len(h.withdrawn(reading)) > 0:
		h.note(reading.Line)
		if forbids || len(h.limitsIn(reading.Line).Tests) > 0 || len(h.withdrawn(reading)) > 0 {
			h.say(understood)
		} else {
			h.say(onlyANote)
		}
	default:
		return false
	}
	return true
}

// callsWrite is true for a goal whose own call is a write.
func callsWrite(o *outline) bool { return o.action != nil && o.action.Writes }

// expands is true for a goal that one of the scenario's skills breaks into others, which may do anything.
func expands(o *outline) bool { return o.exact != nil && o.exact.Expands }

func mayChange(o *outline) bool { return callsWrite(o) || expands(o) }

// leave drops goals that the user has turned down, and says so.
func (h *hearing) leave(goals ...string) {
	undone := h.turnDown(goals)
	h.say(strings.TrimSpace(willLeave + " " + undone))
}

const willLeave = "Understood: I will leave that."

// turnDown drops goals and the writes that rest on them. It gives what to say of those writes, or "".
func (h *hearing) turnDown(goals []string) string {
	dependents, undone := h.Dependents(goals...)
	h.dropWith(slices.Concat(goals, dependents)...)
	return undone
}

// spares takes "keep it" as a no to a deletion that is still to come.
func (h *hearing) spares(reading *reader.Reading) bool {
	if reading.Verb() != "keep" || len(reading.Values()) > 0 {
		return false
	}
	for _, goal := range h.goals() {
		a := h.outline(goal).action
		deletes := a != nil && a.Writes && (a.Effect == vocab.Deletes || h.Read(goal).Removes())
		if deletes && seen.HasAll(words.In(goal), lists.Without(reading.Stems(), []string{"keep"})) {
			h.leave(goal)
			return true
		}
	}
	return false
}

// undo takes "put it back". Only a deleted event can be made again.
func (h *hearing) undo() {
	last := h.past().latest(func(c *seen.Call) bool { return c.Action.Writes && !stores(c.Action) })
	create := h.action("calendar.create_event")
	switch {
	case last == nil || len(h.Pad.Goals) > 0 && last.Cycle <= h.past().finished:
		h.abandon()
	case last.Tool == "calendar.delete_event" && create != nil:
		args := map[string]values.Value{}
		for _, c := range slices.Backward(h.past().calls) {
			for _, r := range seen.Keep(c.Records(), func(r seen.Record) bool { return r.ID() == last.Result["id"] }) {
				for _, q := range create.Params {
					if was := r.Fields[q.Name]; was != nil {
						args[q.Name] = valueOf(q, was)
					}
				}
			}
		}
		h.add(h.Reader.Goal(create, args))
	default:
		h.decline("No tool here can undo that by itself. " + h.alreadyDone(func(c *seen.Call) bool { return c == last }))
	}
}

// tooLate answers "remove the reminder" once the event has been made with one.
func (h *hearing) tooLate(reading *reader.Reading) bool {
	late := h.alreadyDone(func(c *seen.Call) bool { return h.switchesOff(reading, c.Action) != nil })
	if late != "" {
		h.decline("No tool here can take that back. " + late)
	}
	return late != ""
}

// cancels withdraws a value, or the goals, that a line is about. It is false if there are none.
func (h *hearing) cancels(reading *reader.Reading) bool {
	for _, goal := range h.goals() {
		if a := h.outline(goal).action; a != nil && !strings.HasPrefix(goal, PendingPrefix) {
			if q := h.switchesOff(reading, a); q != nil {
				h.resume()
				return h.change(h.meaning(goal), map[string]*reader.Arg{q.Name: {Off: true}})
			}
		}
	}
	goals := lists.Without(h.withdrawn(reading), []string{Waiting})
	if len(goals) == 0 {
		return false
	}
	// "Write to Elena, but don't send it" asks for a draft.
	m, draft := h.meaning(goals[0]), h.action("email.draft_email")
	newEmail := slices.Contains(h.added, m.Line) && m.Fit != nil && m.Fit.WithRole(vocab.Subject) != nil
	if reading.Verb() == "send" && newEmail && draft != nil {
		args := map[string]values.Value{}
		for name, arg := range m.Fit.Args {
			args[name] = arg.Value
		}
		h.reword(m.Line, h.Reader.Goal(draft, args))
		return true
	}
	does := "do that"
	if a := h.outline(goals[0]).action; a != nil {
		does = a.Does
	}
	h.resume()
	undone := h.turnDown(goals)
	late := h.alreadyDone(func(c *seen.Call) bool { return c.Error != nil && slices.Contains(goals, c.Goal) })
	h.say(strings.TrimSpace("Understood: I will not " + does + ". " + late))
	if undone != "" {
		h.say(undone)
	}
	return true
}

// dropWith drops goals, and then those that are left with no purpose.
func (h *hearing) dropWith(goals ...string) {
	goals = slices.Clone(goals)
	dropsWrite := false
	for _, goal := range goals {
		if mayChange(h.outline(goal)) {
			dropsWrite = true
		}
	}
	h.drop(goals...)
	for _, goal := range h.goals() {
		if w := h.past().goals[goal]; h.LooksUp(goal) && slices.Contains(goals, w.From.Name) {
			h.drop(goal)
		}
	}
	// Once a write has gone, the scenario's reads and stores are taken to have been for its sake.
	wanted := slices.ContainsFunc(h.goals(), func(goal string) bool {
		o := h.outline(goal)
		ownPurpose := o.action != nil && (!dropsWrite || o.action.Writes && !stores(o.action) || h.Personal(goal) || len(h.Plan) == 0 && !h.LooksUp(goal))
		return ownPurpose || expands(o) || o.form == reader.Query
	})
	if wanted || !dropsWrite && len(h.untold()) > 0 {
		return
	}
	// A report stays if there is a write to tell of.
	pointless := slices.DeleteFunc(slices.Clone(h.Pad.Goals), func(goal string) bool {
		return h.Reports(goal) && slices.ContainsFunc(h.untold(), func(c *seen.Call) bool { return c.Action.Writes })
	})
	h.drop(pointless...)
}

// declines is true for "none" and "no need", as the answer about a value that may be left out.
func (v *View) declines(line string) bool {
	reading := v.Read(line)
	neverMind := reading.Form == reader.Abandon && reading.Has("forget") && len(reading.Stems()) == 0
	if reading.Form == reader.No || neverMind {
		return true
	}
	if len(reading.Values()) > 0 {
		return false
	}
	// "I only want the event".
	if reading.HasSubject() && reading.Has("only") {
		return true
	}
	// "Don't bother", "leave it off", "drop that".
	namesSomething := slices.ContainsFunc(reading.Stems(), func(word string) bool {
		return !words.OneOf(word, "bother worry off matter care remember") && !vocab.Removes(words.Stem(word))
	})
	return !namesSomething && (reading.Form == reader.Withdraw || reading.Has("off") || reading.Removes() && reading.Has("it that"))
}

func (h *hearing) abandon() {
	if len(h.Pad.Goals) == 0 {
		h.say("Nothing is under way. " + h.alreadyDone(func(*seen.Call) bool { return true }))
		return
	}
	h.dropWith(h.Pad.Goals...)
	h.Pad.Goals = nil
	h.say(strings.TrimSpace("Understood: I have stopped. " + h.alreadyDone(func(c *seen.Call) bool { return c.Cycle > h.past().finished })))
}

// alreadyDone says that a write which meets a test has been made, or is "".
func (h *hearing) alreadyDone(is func(*seen.Call) bool) string {
	for _, c := range h.past().calls {
		switch {
		case !c.Action.Writes || stores(c.Action) || !is(c):
		case c.Error == nil:
			// The closing report need not say it again.
			h.Origins = append(h.Origins, saidFrom(c.Place("")))
			c.Told = true
			return "This is already done, and I have not undone it: " + h.account(&Meaning{}, c, reader.Selection{})
		case c.Error.Uncertain():
			return "It may be too late, though: the reply to " + c.Tool + " was lost, so that call may have gone through as it was."
		}
	}
	return ""
}

// switchesOff gives the parameter that "no reminder" withdraws, if that is all that the line withdraws.
func (v *View) switchesOff(reading *reader.Reading, a *vocab.Action) *vocab.Param {
	for _, q := range a.Params {
		named := func(word string) bool { return q.Names[words.Stem(word)] && word != "day" && word != "days" }
		rest := slices.DeleteFunc(reading.Stems(), named)
		if q.Required || len(rest) == len(reading.Stems()) {
			continue
		}
		rest = slices.DeleteFunc(rest, func(word string) bool {
			return vocab.IsVerb(words.Stem(word)) || word == "off" || word == "bother" || word == "necessary"
		})
		if len(rest) == 0 || !reading.Has("and both or nor") && seen.HasAll(append(v.topic(), "event"), rest) {
			return q
		}
	}
	return nil
}

// withdrawn lists the goals on the pad that "do not …" or "cancel …" is about.
func (v *View) withdrawn(reading *reader.Reading) []string {
	var goals []string
	best := 0.0
	for _, goal := range v.goals() {
		o := v.outline(goal)
		if goal == reading.Line || o.form == reader.Withdraw {
			continue
		}
		score := v.withdrawalScore(reading, goal, o)
		if score > best {
			goals, best = nil, score
		}
		if score == best && score > 0 {
			goals = append(goals, goal)
		}
	}
	return goals
}

// What a withdrawal scores against a goal. The goals that score most are the ones withdrawn.
const (
	aboutExpanding = 3   // it fits a goal that a skill breaks into others
	aboutWords     = 2   // it has the words of a goal that calls no tool
	aboutCall      = 0.5 // nothing in it is foreign to a call; the rest are added to this
	aboutVerb      = 1
	aboutWrite     = 1
	aboutNoun      = 0.4
)

// withdrawalScore says how well a withdrawal fits a goal, or is 0.
func (v *View) withdrawalScore(reading *reader.Reading, goal string, o *outline) float64 {
	verb, own := reading.Verb(), words.In(goal)
	rest := slices.DeleteFunc(reading.Stems(), func(word string) bool {
		return word == verb || words.OneOf(word, "yet off bother worry all not-going")
	})
	// "Don't do it" and "cancel it" do not say which action.
	if verb == "do" || reading.Removes() && !reading.Negated {
		verb = ""
	}
	switch {
	case verb == "" && len(rest) == 0 && len(reading.Values()) > 0:
		return 0 // "not 7 o'clock"
	case o.action != nil:
		return v.aboutAction(reading, goal, o.action, verb, rest)
	case expands(o) && (verb == "" || seen.HasWord(own, verb)) && seen.HasAll(append(v.topic(), own...), rest):
		return aboutExpanding
	case verb == "" && o.form == reader.Query && len(rest) > 0 && seen.HasAll(own, rest):
		return aboutWords
	case verb != "" && (seen.HasWord(own, verb) || o.form == reader.Report && verb == "tell") && seen.HasAll(own, rest):
		return aboutWords
	}
	return 0
}

// namesAnother is true for a word that belongs to another part of a request than the one that a goal was drawn from.
func (v *View) namesAnother(goal, word string) bool {
	if len(v.Plan) > 0 {
		return false
	}
	return slices.ContainsFunc(v.parts(v.Request), func(part string) bool { return !strings.EqualFold(part, goal) && seen.HasWord(words.In(part), word) }) &&
		len(v.parts(v.Request)) > 1 && v.Read(goal).Form == reader.Order && !v.Read(goal).Pronoun()
}

// aboutAction is [View.withdrawalScore] for a goal that calls a tool. verb and rest are the withdrawal's words.
func (v *View) aboutAction(reading *reader.Reading, goal string, a *vocab.Action, verb string, rest []string) float64 {
	// "Cancel the order" agrees with a goal that cancels it.
	asksTheSame := reading.Removes() && !reading.Negated && a.Effect == vocab.Deletes && len(rest) > 0
	if v.switchesOff(reading, a) != nil || asksTheSame {
		return 0
	}
	own, score := words.In(goal), aboutCall
	if verb != "" {
		namesIt := a.Verbs[reading.Act()] != 0 || seen.HasWord(own, verb) || a.Nouns[words.Stem(verb)] >= vocab.Thing
		anyWrite := a.Writes && (verb == "change" || verb == "touch")
		if !namesIt && !anyWrite {
			return 0
		}
		score += aboutVerb
	}
	for _, word := range rest {
		switch stem := words.Stem(word); {
		case a.Nouns[stem] >= vocab.LikeThing || seen.HasWord(own, word):
			score += aboutNoun
		case a.Names(word), vocab.IsVerb(stem), a.NamesParam(stem), seen.HasWord(v.topic(), word) && !v.Personal(goal) && !v.namesAnother(goal, word):
			// The word belongs here, but does not single the goal out.
		default:
			return 0
		}
	}
	// "Don't book it for Friday" is about a value, which the goal may not have.
	for _, given := range reading.Values() {
		if !prose.Mentions(goal, given.Text) && !seen.HasAll(v.topic(), words.In(given.Text)) && given.Kind != values.Date {
			return 0
		}
	}
	if a.Writes && !stores(a) {
		return score + aboutWrite
	}
	// A read is withdrawn only by a verb or a noun of its own.
	if score == aboutCall {
		return 0
	}
	return score
}
