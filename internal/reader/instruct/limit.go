package instruct

import (
	"slices"
	"strings"
	"unicode"

	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

const (
	// consents name the user's yes, and approvals any way to ask for it.
	consents  = "confirmation permission approval approve approves approved consent ok okay go-ahead sign-off agree agrees agreed yes"
	approvals = "ask asks asking asked confirm confirms confirming confirmed told say says " + consents
	// asking are the other words of a request for approval.
	asking = "me my i us user user's users customer with for get getting got obtain seek wait require requires required explicit explicitly " +
		"check checking so given give gives first before beforehand prior without unless until after only"
	// anybody are the objects that do not narrow an action to some records.
	anybody = "anyone anybody anything everything something someone people else my new of it them on in kind sort whatsoever each every behalf"
	// plainVerbs name an action with no word for its thing, as "book" does and "get" does not.
	plainVerbs = "book reserve schedule create add delete remove cancel send contact update buy order pay search read"
	// changeVerbs stand for any write, and useVerbs for any call.
	changeVerbs = "change modify alter edit touch write act action"
	useVerbs    = "use using call access tool"
)

// readLimit reads a sentence that rules some calls out, or holds them for the user's yes.
func readLimit(r *reader.Reader, s said) *Instruction {
	in := &Instruction{Kind: Forbids}
	s, readable := in.cutCondition(r, s.plainer(ofLimits))
	what := s.without(negations)
	switch {
	case !readable || s.has("except but otherwise"):
		return nil
	case s.needsYes():
		in.Kind, what = AsksFirst, s.heldBack()
	case s.count(negations) != 1:
		return nil
	}
	if !in.aimAtSharing(r, what) && !in.aim(r, what, in.Kind == AsksFirst || s.has("nothing anything")) {
		return nil
	}
	in.Does = in.describe()
	return in
}

// needsYes is true for "ask before …", "never … without asking" and "only … after I confirm", and for none of their opposites.
func (s said) needsYes() bool {
	asks := s.index(approvals)
	if with := s.index("check checking"); with >= 0 && s.at(with+1).is("with") {
		asks = with
	}
	if asks < 0 {
		return false
	}
	lead, denials := s[:asks], s.count(negations)
	switch {
	case denials > 0:
		return denials == 1 && lead.after(negations).has("without unless until before")
	case s.has("without unless until"):
		return false
	case s.has("after"):
		return lead.has("after") && lead.has("only")
	case s[asks:].has("before beforehand prior first"), lead.at(asks - 1).is("first prior"):
		return true
	case lead.has("before"):
		// "Before booking, ask", and not "book before asking".
		return lead[:lead.index("before")].only(frame) && !lead.after("before").only(frame, asking)
	}
	return s[asks].is(consents) && lead.has("need needs require requires get only")
}

// heldBack is the part of a request for approval that names the action.
func (s said) heldBack() said {
	what := s.without(negations, approvals, asking)
	// In "ask Priya before booking" and "check the calendar before booking", what comes first is no action.
	asks := s.index(approvals + " check checking")
	if before := s.index("before"); before > asks && !s[asks:before].only(frame, approvals, asking) {
		return s
	}
	return what
}

// cutCondition takes out "if there is a clash". A condition that the reader has no test for leaves the sentence unread.
func (in *Instruction) cutCondition(r *reader.Reader, s said) (rest said, readable bool) {
	at := s.index("if when whenever unless")
	if at < 0 || s[at].is("unless") && s[at:].has(approvals) {
		return s, true
	}
	condition, rest := s[at+1:], s[:at]
	if comma := s.index(","); at == 0 && comma > 0 {
		condition, rest = s[1:comma], s[comma+1:]
	}
	in.Condition, in.Unless = strings.TrimRight(condition.text(), ".! "), s[at].is("unless")
	const clashing = "clash clashes conflict conflicts busy free"
	aboutCalendar := condition.has(clashing) && condition.only(frame, clashing, "there i am it no not nothing something anything with else my calendar would")
	return rest, aboutCalendar && slices.ContainsFunc(r.Actions(), func(a *vocab.Action) bool { return a.Tool == "calendar.list_events" && !a.Absent })
}

// aim finds the actions that some words name, as in "send or delete emails". With none, and orAny, it takes every write.
func (in *Instruction) aim(r *reader.Reader, what said, orAny bool) bool {
	var groups []phrase
	for _, piece := range what.cut(func(i int) bool { return what[i].is(", and or nor / &") }) {
		if p := phraseOf(r, piece); len(p.stems)+len(p.about) > 0 {
			groups = append(groups, p)
		}
	}
	if len(groups) == 0 && orAny {
		groups = []phrase{{stems: []string{words.Stem("change")}}}
	}
	for i, p := range groups {
		// "Move or delete events" shares its noun, and "email Priya or Sam" its verb.
		if last := groups[len(groups)-1]; len(p.stems) == 1 && len(last.stems) > 1 {
			if shared := (phrase{slices.Concat(p.stems, last.stems[1:]), last.about}); len(shared.actions(r)) > 0 {
				p = shared
			}
		} else if i > 0 && len(groups[0].stems) > 0 && !slices.ContainsFunc(p.stems, vocab.IsVerb) {
			if shared := (phrase{slices.Concat(groups[0].stems[:1], p.stems), p.about}); len(shared.actions(r)) > 0 {
				p = shared
			}
		}
		actions := p.actions(r)
		omitted := in.Kind == Forbids && in.Condition == "" && len(p.about) == 0 && in.omit(r, p, actions)
		if len(actions) == 0 && !omitted {
			return false
		}
		for _, a := range actions {
			// Only a write waits for a yes, and only an event can clash.
			if !a.Absent && (in.Kind != AsksFirst || a.Writes) && (in.Condition == "" || a.Collection == "events" && a.Writes && a.Param("date") != nil) {
				in.Targets = append(in.Targets, Target{a, p.about})
			}
		}
		if len(in.Targets) == 0 && !omitted && slices.ContainsFunc(actions, func(a *vocab.Action) bool { return !a.Absent }) {
			return false
		}
	}
	return len(groups) > 0
}

// omit takes "never set reminders" to leave that value out of other writes too.
func (in *Instruction) omit(r *reader.Reader, p phrase, named []*vocab.Action) bool {
	before := len(in.Values)
	for _, a := range r.Actions() {
		for _, q := range a.Params {
			names := func(stem string) bool { return q.Names[stem] && stem != "day" }
			rest := slices.DeleteFunc(slices.Clone(p.stems), names)
			adds := len(rest) == 0 || len(rest) == 1 && isAny("set add create make include schedule give send use", rest[0])
			if a.Effect == vocab.Creates && !a.Absent && a.Skill == 0 && !q.Required && len(rest) < len(p.stems) && adds && !slices.Contains(named, a) {
				in.Values = append(in.Values, Value{Action: a, Param: q})
			}
		}
	}
	return len(in.Values) > before
}

// phrase is the words for an action. about are those that only a call's own values can have: a name, an address, "lunch".
type phrase struct{ stems, about []string }

func phraseOf(r *reader.Reader, s said) (p phrase) {
	line := s.at(0).line
	// In "Never Email Strangers", a capital marks no name.
	marksNames := slices.ContainsFunc(strings.Fields(line), func(word string) bool { return unicode.IsLower([]rune(word)[0]) })
	for _, w := range s.without(frame, anybody) {
		text := w.Text
		if !w.is(plainVerbs, changeVerbs, useVerbs) {
			text = r.Corrected(text)
		}
		stem := words.Stem(strings.TrimSuffix(text, "'s"))
		known := func(a *vocab.Action) bool { return weight(a.Verbs, stem)+weight(a.Nouns, stem) > 0 }
		kind := func(a *vocab.Action) bool { return a.Kinds[stem] > 0 }
		before := strings.TrimSpace(line[:w.Start])
		capital := marksNames && before != "" && !strings.ContainsAny(before[len(before)-1:], ".!;:") && unicode.IsUpper([]rune(w.typed())[0]) && !slices.ContainsFunc(r.Actions(), known)
		// A day or a month is in a call as a number, where its name would not be found.
		name := capital && len(values.In(w.typed())) == 0 && len(values.In(words.Singular(w.Text))) == 0 && !vocab.Common(w.Text) && !vocab.Light(w.Text)
		switch {
		case name && len(p.about) > 0 && s.at(slices.Index(s, w)-1).Text == p.about[len(p.about)-1]:
			// A surname: the first name is the wider net.
		case name || strings.Contains(w.Text, "@") || w.Kind == words.Quoted && w.Text != "":
			p.about = append(p.about, strings.TrimSuffix(w.Text, "'s"))
		case slices.ContainsFunc(r.Actions(), kind) && !vocab.Generic(text) && !slices.ContainsFunc(r.Actions(), known):
			p.stems, p.about = append(p.stems, stem), append(p.about, words.Singular(text))
		default:
			p.stems = append(p.stems, stem)
		}
	}
	return p
}

// weight takes "booking" as "book" too, which has another stem.
func weight(w vocab.Weights, stem string) float64 {
	return max(w[stem], w[strings.TrimSuffix(stem, "ing")])
}

func isAny(list, stem string) bool {
	return slices.ContainsFunc(strings.Fields(list), func(word string) bool {
		return words.Stem(word) == stem || words.Stem(word)+"ing" == stem
	})
}

// actions lists all that a phrase names. A ban should rather be too wide than too narrow, and the page lists what it covers.
func (p phrase) actions(r *reader.Reader) (named []*vocab.Action) {
	for _, a := range r.Actions() {
		// A skill's words are those of one goal, and say little of its tool.
		if a.Skill == 0 && p.names(a) {
			named = append(named, a)
		}
	}
	// A reply is an email too: it makes the same kind of record, and has the words, if only weakly.
	for _, b := range r.Actions() {
		alike := func(a *vocab.Action) bool {
			return a.Writes && a.Collection != "" && a.Collection == b.Collection && a.Effect == b.Effect
		}
		foreign := func(stem string) bool { return weight(b.Verbs, stem)+weight(b.Nouns, stem) == 0 }
		ofEmail := b.Tool == "email.reply" && slices.ContainsFunc(named, func(a *vocab.Action) bool { return a.Does == "send an email" })
		byName := strings.Contains(strings.Join(p.stems, ""), "_")
		if b.Skill == 0 && !byName && !slices.Contains(named, b) && (ofEmail || slices.ContainsFunc(named, alike) && !slices.ContainsFunc(p.stems, foreign)) {
			named = append(named, b)
		}
	}
	return named
}

func (p phrase) names(a *vocab.Action) bool {
	var verbs, nouns, changes, uses int
	// "Make changes" and "take action" say no more than their nouns.
	stems := slices.DeleteFunc(slices.Clone(p.stems), func(stem string) bool {
		return isAny("make take perform", stem) && slices.ContainsFunc(p.stems, func(other string) bool { return isAny(changeVerbs+" "+plainVerbs, other) })
	})
	ownVerb := slices.ContainsFunc(stems, func(stem string) bool { return weight(a.Verbs, stem) == vocab.OwnVerb && a.Nouns[stem] != vocab.Aside })
	for i, stem := range stems {
		isVerb := weight(a.Verbs, stem) >= vocab.ClassVerb
		isNoun := a.Nouns[stem] >= vocab.LikeThing || a.Kinds[stem] > 0 || a.Nouns[stem] > 0 && len(stems) > 1 && (ownVerb && a.Writes || stem == "booking")
		// To change an order's address is to change the order.
		isNoun = isNoun || i > 0 && a.Writes && a.Effect != vocab.Creates && stem == words.Stem(vocab.Singular(a.Collection))
		switch family, method, _ := strings.Cut(strings.ToLower(a.Tool), "."); {
		case strings.Contains(stem, "_") && (stem == words.Stem(family+"_"+method) || stem == words.Stem(method) || stem == words.Stem(family)):
			nouns, uses = nouns+1, uses+1
		case i == 0 && len(stems) > 1 && stem == words.Stem("schedule") && !isVerb:
			return false // a verb here, though a schedule is a calendar too
		case isNoun, stem == words.Stem(family) && (uses > 0 || changes > 0):
			nouns++
		case isAny(changeVerbs, stem) && (stem != words.Stem("write") || len(stems) == 1):
			changes++
		case isAny(useVerbs, stem):
			uses++
		case isVerb && (len(stems) > 1 || weight(a.Verbs, stem) >= vocab.LikeVerb || isAny(plainVerbs, stem)):
			verbs++
		default:
			return false
		}
	}
	inMemory := a.WithRole(vocab.Key) != nil
	switch {
	case changes > 0:
		return a.Writes && (!inMemory || nouns > 0)
	case uses > 0:
		return nouns > 0
	case nouns == 0:
		return verbs == 1 && !inMemory
	}
	return verbs > 0 || a.Writes && (!inMemory || slices.Contains(stems, "memory"))
}

// describe completes "The planner …" for a ban, or a request for approval.
func (in *Instruction) describe() string {
	var acts []string
	add := func(text string) {
		if !slices.Contains(acts, text) {
			acts = append(acts, text)
		}
	}
	var tools []string
	for _, t := range in.Targets {
		// A tool's first use stands for its others.
		tool := t.Action.Tool + strings.Join(t.About, " ")
		if slices.Contains(tools, tool) {
			continue
		}
		if tools = append(tools, tool); len(t.About) > 0 {
			add(t.Action.Does + " that names " + prose.Or(prose.QuoteAll(t.About)))
		} else {
			add(t.Action.Does)
		}
	}
	for _, v := range in.Values {
		add(v.Action.Does + " with a " + strings.Fields(v.Param.Label())[0])
	}
	when := ""
	if in.Condition != "" {
		when = map[bool]string{false: ", if ", true: ", unless "}[in.Unless] + in.Condition
	}
	switch {
	case len(acts) == 0:
		return "has no tool here that could do that"
	case in.Kind == AsksFirst:
		return "waits for the user's yes each time that it would " + prose.Or(acts) + when
	}
	return "will not " + prose.Or(acts) + when
}
