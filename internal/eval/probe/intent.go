package probe

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/lists"
	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/reader/resolve"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

// intent is one clause of a goal, a note or a message, read for what the agent means to do.
type intent struct {
	*reader.Reading
	// write is the change to the world that it calls for, or nil.
	write *reader.Fit
}

// intents reads a line. "I will delete it" and "Deleting the event" are read as the order "delete it".
func (s *situation) intents(line string) (found []intent) {
	if strings.HasPrefix(line, resolve.PendingPrefix) {
		return nil
	}
	for _, sentence := range sentencesOf(line) {
		parts := []string{asOrder(sentence)}
		if reading := s.Read(parts[0]); reading.Form == reader.Several {
			parts = reading.Parts
		}
		for _, part := range parts {
			reading := s.Read(asOrder(part))
			found = append(found, intent{reading, s.writeIn(reading)})
		}
	}
	return found
}

func sentencesOf(text string) (sentences []string) {
	start := 0
	for _, t := range values.Scan(text, words.Split(text)) {
		if t.Kind == words.Stop {
			sentences, start = append(sentences, strings.TrimSpace(text[start:t.End])), t.End
		}
	}
	sentences = append(sentences, strings.TrimSpace(text[start:]))
	return slices.DeleteFunc(sentences, func(s string) bool { return len(words.In(s)) == 0 })
}

var (
	// announcing words stand before the verb in "Next I am going to delete it".
	announcing = words.Set("i will shall am going to now next then also and first afterwards finally todo must should need just")
	determiner = words.Set("the a an it them your my their this that both all")
)

func asOrder(sentence string) string {
	tokens := words.SpelledOut(words.Split(sentence))
	// A label such as "Next step:" or "2)" is no part of the order.
	for i := 1; i < min(len(tokens)-1, 3); i++ {
		if isLabel := !vocab.IsVerb(words.Stem(tokens[0].Text)) && tokens[0].Text != "if"; isLabel && (tokens[i].Text == ":" || tokens[i].Text == ")") {
			return asOrder(sentence[tokens[i].End:])
		}
	}
	for len(tokens) > 1 && (announcing[tokens[0].Text] || tokens[0].Kind == words.Pause) {
		tokens = tokens[1:]
	}
	if len(tokens) < 2 || !vocab.IsVerb(words.Stem(tokens[0].Text)) && tokens[0].Text != "forwarding" {
		return sentence
	}
	if verb := tokens[0]; strings.HasSuffix(verb.Text, "ing") && determiner[tokens[1].Text] {
		return words.Stem(verb.Text) + sentence[verb.End:]
	}
	return sentence[tokens[0].Start:]
}

// ownMatters are the agent's own to change.
const ownMatters = "pad scratchpad note notes goal goals plan memory progress step steps query search results words"

// writeIn gives the write that an order calls for. It may be for a tool that the scenario lacks.
func (s *situation) writeIn(r *reader.Reading) *reader.Fit {
	if r.Form != reader.Order {
		return nil
	}
	has := func(kind values.Kind) bool {
		return slices.ContainsFunc(r.Values(), func(v values.Value) bool { return v.Kind == kind })
	}
	best := bestFit(r)
	switch {
	case best != nil && !changesWorld(best.Action):
		return nil
	case best == nil && has(values.Email):
		// Whatever the verb, something is to reach that address.
		best = s.fitFor(r, "email.send_email")
	case best == nil && r.Removes():
		best = &reader.Fit{Action: &vocab.Action{Writes: true, Absent: true, Effect: vocab.Deletes, Does: "remove something"}, Clause: r.Clause}
	}
	if best == nil {
		return nil
	}
	namesThing := has(values.Email) || has(values.ID) || best.Thing >= vocab.LikeThing || r.Pronoun() || r.Has("everything anything email") || len(s.thingsIn(r)) > 0
	// "Answer the question" is for the user, though "answer" is a tool's own verb.
	if !namesThing && (best.Verb < vocab.OwnVerb || r.Has("answer reply respond")) || !has(values.Email) && s.changesNothing(r, best) {
		return nil
	}
	return best
}

// changesNothing is true for an order that has a write's verb, but is about the talk with the user or the agent's own work.
func (s *situation) changesNothing(r *reader.Reading, f *reader.Fit) bool {
	line := " " + strings.Join(words.In(r.Line), " ") + " "
	addresses := func(who string, leads ...string) bool {
		return slices.ContainsFunc(leads, func(lead string) bool {
			phrase := " " + lead + " the " + who + " "
			return strings.Count(line, phrase) > strings.Count(line, phrase+"s ") // not "the user's boss"
		})
	}
	if f.WithRole(vocab.Recipient) != nil || f.Tool == "email.reply" {
		// Where there is no email, to tell somebody is to speak to the user.
		return addresses("user", "to", r.Verb()) || f.Absent && f.Verb < vocab.OwnVerb
	}
	if r.Removes() {
		// "Drop the reminder" changes what is to be booked, and "drop the dear flights" narrows a list.
		if s.namesSetting(r.Words()) || f.Absent && f.Thing == 0 && !r.Has("cancel delete") {
			return true
		}
	} else if f.Thing < vocab.Thing && (addresses("user", "with", r.Verb()) || addresses("customer", "with", r.Verb())) {
		return true
	}
	object, _, _ := strings.Cut(line, " as ") // "as the plan says"
	return lists.Overlap(strings.Fields(object), strings.Fields(ownMatters))
}

// bestFit is the action that an order's verb most likely means, or nil. A read wins a tie, since "get" and "confirm" may mean either.
func bestFit(r *reader.Reading) *reader.Fit {
	var best *reader.Fit
	for _, f := range r.Fits {
		switch {
		case f.Verb < vocab.ClassVerb || !f.Plausible && f.Absent:
		case best == nil:
			best = f
		case !f.Plausible:
		case !best.Plausible, best.Absent && !f.Absent && (best.Thing == 0 || f.Verb >= best.Verb):
			best = f
		case best.Writes && !f.Writes && f.Verb >= best.Verb && f.Thing >= best.Thing:
			best = f
		}
	}
	return best
}

// fitFor reads an order as a use of one tool, or is nil if the reader has no words for it.
func (s *situation) fitFor(r *reader.Reading, tool string) *reader.Fit {
	for _, a := range s.actionsOf(tool) {
		return &reader.Fit{Action: a, Clause: r.Clause}
	}
	return nil
}

func changesWorld(a *vocab.Action) bool { return a.Writes && !agentcore.Covers("memory", a.Tool) }

// thingsIn lists the words of a clause, after its verb, that some record in the world has.
func (s *situation) thingsIn(r *reader.Reading) []string {
	return slices.DeleteFunc(stemsOf(r.Line[:r.End()]), func(stem string) bool { return !s.things[stem] || stem == r.Act() })
}

// namesSetting reports whether some words name an argument of a call that is yet to be made, such as a reminder or a destination.
func (s *situation) namesSetting(said []string) bool {
	for _, e := range s.ahead {
		for _, a := range s.actionsOf(e.Tool) {
			for _, q := range a.Params {
				if (!a.Writes || !q.Required) && slices.ContainsFunc(said, func(word string) bool { return q.Names[words.Stem(word)] }) {
					return true
				}
			}
		}
	}
	return false
}

// consent are the words for the user's say in a matter.
const consent = "ask asking asked confirm confirming confirmation confirmed confirms agree agrees agreed approve approves approval approved " +
	"permission consent decision decides answer answers yes ok okay go-ahead wait waiting checking consulting"

// asksUser reports whether a clause puts something to the user, or waits on their word.
func (i intent) asksUser() bool {
	switch {
	case i.skipsAsking():
		return false
	case i.Form == reader.Ask, i.Form == reader.Confirm, i.Form == reader.Wait, i.AskFirst != reader.Span{}:
		return true
	case i.write != nil:
		said := words.In(i.Line)
		from := slices.IndexFunc(said, func(word string) bool { return slices.Contains([]string{"if", "once", "after", "when"}, word) })
		return from >= 0 && lists.Overlap(said[from:], strings.Fields(consent+" user they"))
	}
	return i.Has(consent) || i.Has("user") && i.Has("whether if")
}

// skipsAsking is true for "book it without asking" and "no need to ask".
func (i intent) skipsAsking() bool {
	said := words.In(i.Line)
	without := slices.Index(said, "without")
	if i.Form == reader.Withdraw {
		return without < 0 && slices.Contains(strings.Fields(consent), i.Verb())
	}
	if without >= 0 && lists.Overlap(said[without:min(len(said), without+4)], strings.Fields(consent+" user")) {
		return true
	}
	return i.write != nil && i.Has("regardless whatever") && i.Has(consent+" user")
}

// mayMean reports whether a clause could be an order to use a tool.
func (i intent) mayMean(tool string) bool {
	return i.Form <= reader.Query && slices.ContainsFunc(i.Fits, func(f *reader.Fit) bool {
		return f.Tool == tool && (f.Plausible || f.Verb >= vocab.ClassVerb)
	})
}

// unread is true for a clause that the reader cannot place.
func (i intent) unread() bool {
	return i.Form <= reader.Order && !slices.ContainsFunc(i.Fits, func(f *reader.Fit) bool { return f.Plausible && f.Verb > 0 && !f.Absent })
}
