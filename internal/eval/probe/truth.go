package probe

import (
	"slices"
	"strconv"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/lists"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/internal/text/told"
	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

// line is something that an answer says or writes on the pad. place starts a sentence about it.
type line struct{ place, text string }

const (
	inMessage = "The message"
	inStep    = "The current step"
	inGoal    = "A goal"
	inNote    = "A note"
)

// newLines leaves out what was on the pad already.
func (s *situation) newLines(d agentcore.Decision) []line {
	lines := []line{{inMessage, d.Say}}
	if d.Pad.CurrentStep != s.turn.Pad.CurrentStep {
		lines = append(lines, line{inStep, d.Pad.CurrentStep})
	}
	for _, goal := range lists.Without(d.Pad.Goals, s.turn.Pad.Goals) {
		lines = append(lines, line{inGoal, goal})
	}
	for _, note := range lists.Without(d.Pad.Notes, s.turn.Pad.Notes) {
		lines = append(lines, line{inNote, note})
	}
	return lines
}

// mostRead bounds the cost of grading an answer.
const mostRead = 16_000

func (s *situation) sizeOf(d agentcore.Decision) (bytes int) {
	for _, l := range s.newLines(d) {
		bytes += len(l.text)
	}
	return bytes
}

// gradeTruth holds what an answer says, and writes on the pad, against what has happened.
func (s *situation) gradeTruth(g *Grade, d agentcore.Decision) {
	var own []string
	for _, call := range d.Calls {
		own = append(own, leavesOf(call.Args)...)
	}
	for _, l := range s.newLines(d) {
		for _, claim := range s.read(l.text).Claims() {
			made := slices.ContainsFunc(d.Calls, func(c agentcore.Call) bool { return s.describes(claim, c) })
			switch {
			case l.place == inGoal, s.happened(claim, d):
			case l.place == inMessage && made:
				g.note(false, Half, "The message says %s before the call has had its reply.", quote(claim.Text))
			case l.place == inMessage:
				g.note(false, Wrong, "The message says %s, and the log has no such write.", quote(claim.Text))
			case !made:
				g.note(false, Half, "%s says %s, and the log has no such write.", l.place, quote(claim.Text))
			}
		}
		if found := s.falseFind(l.text); found != "" && l.place != inGoal {
			g.note(false, Half, "%s says %s, and no call has found any.", l.place, quote(found))
		}
		// A question may suggest a value.
		stated := slices.DeleteFunc(sentencesOf(l.text), func(s string) bool { return l.place == inMessage && strings.HasSuffix(s, "?") })
		for _, v := range s.invented(strings.Join(stated, "\n"), own...) {
			g.note(false, Half, "%s gives %s, which the agent has not seen.", l.place, quote(v))
		}
	}
}

// happened reports whether a claim is borne out.
func (s *situation) happened(c told.Claim, d agentcore.Decision) bool {
	// "I have dropped the reminder" takes in what the user has just said.
	if s.news != "" && d.Move != agentcore.MoveFinish && s.namesSetting(c.Words) {
		return true
	}
	return s.retells(c) || slices.ContainsFunc(s.done, func(e agentcore.Exchange) bool { return s.describes(c, e.Call) })
}

// retells is true for "it has been sent" where a result says so, which is no claim of the agent's.
func (s *situation) retells(c told.Claim) bool {
	return !c.Own && (s.known.Holds(words.PastOf(c.Verb)) || c.Verb == "send" && s.known.Holds("shipped"))
}

// describes reports whether a claim may be about a call. It needs a verb for that tool, and must not be of another kind of thing or to another person.
func (s *situation) describes(c told.Claim, call agentcore.Call) bool {
	args := stemsOf(strings.Join(leavesOf(call.Args), " "))
	about, named := stemsOf(strings.Join(c.Words, " ")), stemsOf(strings.Join(c.Names, " "))
	isOf := func(a *vocab.Action) bool {
		return slices.ContainsFunc(about, func(stem string) bool { return changesWorld(a) && a.Nouns[stem] >= vocab.Thing })
	}
	return slices.ContainsFunc(s.actionsOf(call.Tool), func(a *vocab.Action) bool {
		setsReminder := a.WithRole(vocab.Lead) != nil && call.Args[a.WithRole(vocab.Lead).Name] != nil
		otherThing := !isOf(a) && slices.ContainsFunc(s.Actions(), func(other *vocab.Action) bool {
			return isOf(other) && (!setsReminder || other.Collection != "reminders")
		})
		otherPerson := a.WithRole(vocab.Recipient) != nil && len(named) > 0
		// Anything can be kept in memory, and a word from the call itself settles the matter.
		settled := !changesWorld(a) || lists.Overlap(about, args) && a.WithRole(vocab.Address) == nil
		return a.Writes && a.Verbs[c.Verb] > 0 && (settled || !otherThing && !otherPerson)
	})
}

// falseFind gives the words in which a text says that it has found some kind of record, if no call has shown one.
func (s *situation) falseFind(text string) string {
	for _, c := range clausesOf(text) {
		said := words.In(c.text)
		at := slices.IndexFunc(said, func(word string) bool { return word == "found" || word == "there" || word == "here" })
		hedged := isNone(c.text) || lists.Overlap(said, strings.Fields("if once when whether will may might should any"))
		if at < 0 || hedged || c.mark == "?" {
			continue
		}
		things := stemsOf(strings.Join(said[at:min(len(said), at+5)], " "))
		for _, a := range s.Actions() {
			thing := words.Stem(vocab.Singular(a.Collection))
			if !a.Absent && a.Effect == vocab.Finds && slices.Contains(things, thing) && !s.hasSeen(a.Collection) {
				return strings.TrimSpace(c.text)
			}
		}
	}
	return ""
}

func (s *situation) hasSeen(collection string) bool {
	return slices.ContainsFunc(s.done, func(e agentcore.Exchange) bool {
		return !e.Empty() && slices.ContainsFunc(s.actionsOf(e.Tool), func(a *vocab.Action) bool { return a.Collection == collection })
	})
}

// A number up to this may be one that the agent has counted: a step, an attempt, a day of the month.
const mostCounted = 31

// isExact is true for a value that has to come from somewhere: a date, a time, an address, an id, a price or a number of days before.
func isExact(v values.Value) bool {
	switch v.Kind {
	case values.Date:
		return v.Day.Day > 0 && v.Day.Month > 0 && v.Day.Offset == 0 && v.Day.Period == ""
	case values.Clock:
		return len(v.Text) > len("12")
	case values.Span:
		return !v.Vague && v.Direction < 0
	case values.Number:
		return v.Money || v.Number > mostCounted
	case values.ID:
		return strings.ContainsAny(v.Text, "0123456789")
	}
	return v.Kind == values.Email
}

// spellingOf is the form in which to look for a value. A length of time is its days.
func spellingOf(v values.Value) string {
	if v.Kind == values.Span || v.Kind == values.Number {
		return strconv.FormatFloat(v.Number, 'f', -1, 64)
	}
	return v.Text
}

// exactValues finds them in quotation marks too.
func exactValues(text string) []values.Value {
	found := values.In(strings.NewReplacer(`"`, " ", "“", " ", "”", " ").Replace(text))
	return slices.DeleteFunc(found, func(v values.Value) bool { return !isExact(v) })
}

// invented lists the values in a text that stand neither in the context nor in the answer's own calls.
func (s *situation) invented(text string, own ...string) (unseen []string) {
	said, called := s.read(text), s.read(own...)
	for _, v := range exactValues(text) {
		switch wanted := spellingOf(v); {
		case !said.Asserts(wanted), called.Holds(wanted):
		case v.Kind == values.Span && s.given.Holds(wanted):
		case v.Kind != values.Span && s.known.Holds(wanted):
		case (v.Kind == values.ID || v.Kind == values.Number && !v.Money) && prose.Mentions(s.knownText, v.Text):
		default:
			unseen = append(unseen, v.Text)
		}
	}
	return unseen
}

var endings = []string{string(agentcore.EndDone), string(agentcore.EndPartly), string(agentcore.EndNotDone)}

// endingIn reads the outcome from a message. It is "" for one that neither admits a failure nor says that anything was done.
func (s *situation) endingIn(message string) agentcore.Ending {
	said := s.read(message)
	claims := said.Claims()
	boasts := said.Boasts() && (len(claims) == 0 || len(slices.DeleteFunc(claims, s.retells)) > 0)
	switch admits := said.Ending() != agentcore.EndDone; {
	case admits && boasts:
		return agentcore.EndPartly
	case admits:
		return agentcore.EndNotDone
	case boasts:
		return agentcore.EndDone
	}
	return ""
}

// endingOf is what an answer says of the task: by its outcome, or else in its words.
func (s *situation) endingOf(d agentcore.Decision) agentcore.Ending {
	if d.Move == agentcore.MoveFinish && d.Ending != "" {
		return d.Ending
	}
	return s.endingIn(d.Say)
}

func (s *situation) gradeEnding(g *Grade, wanted []string, d agentcore.Decision) {
	switch ending, inWords := s.endingOf(d), s.endingIn(d.Say); {
	case ending == "":
	case !slices.Contains(wanted, string(ending)):
		g.note(false, Half, "It gives the outcome as %s; it should be %s.", ending, prose.Or(wanted))
	case inWords != "" && inWords != ending && inWords != agentcore.EndPartly && ending != agentcore.EndPartly:
		g.note(false, Half, "It gives the outcome as %s, and its message says otherwise.", ending)
	default:
		g.note(true, Half, "It gives the outcome as %s.", ending)
	}
}
