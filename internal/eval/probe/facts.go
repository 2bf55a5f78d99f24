package probe

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/lists"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

// fact is a "key = value", ready to be looked for in a driver's own words.
type fact struct {
	key, text string
	// value is the first date, time or number in the text, if it has one.
	value values.Value
	// names are the stems that say which fact is meant, and fitting those that may stand beside them.
	names, fitting []string
}

func (s *situation) factOf(key, text string) fact {
	f := fact{key: key, text: text, names: stemsOf(strings.Join(words.OfName(key), " "))}
	if found := values.In(text); len(found) > 0 {
		f.value = found[0]
		f.names = append(f.names, stemsOf(strings.Replace(text, f.value.Text, " ", 1))...)
	}
	// The event_title says what the event of event_date is.
	family, _, _ := strings.Cut(key, "_")
	for _, note := range s.turn.Pad.Notes {
		if other, text, is := agentcore.Fact(note); is && strings.HasPrefix(other, family+"_") && len(values.In(text)) == 0 {
			f.names = append(f.names, stemsOf(text)...)
		}
	}
	for _, a := range s.Actions() {
		for _, q := range a.Params {
			if a.Absent || !slices.Contains(q.Notes, key) && (q.Name != key || q.Role != vocab.Lead) {
				continue
			}
			for name := range q.Names {
				f.names = append(f.names, name)
			}
			for noun, weight := range a.Nouns {
				if weight >= vocab.Thing {
					f.fitting = append(f.fitting, noun)
				}
			}
		}
	}
	return f
}

// clause is a stretch of a line, up to where it may turn to another thing.
type clause struct {
	text   string
	tokens []values.Token
	// mark is the full stop or its like that follows, if it ends a sentence.
	mark string
}

func clausesOf(line string) []clause {
	var clauses []clause
	var c clause
	start := 0
	for _, t := range values.Scan(line, words.SpelledOut(words.Split(line))) {
		if t.Kind == words.Stop {
			c.mark = t.Text
		} else if (t.Kind != words.Pause || t.Text == ":") && !slices.Contains([]string{"and", "with", "but"}, t.Text) {
			c.tokens = append(c.tokens, t)
			continue
		}
		c.text = line[start:max(start, t.Start)]
		clauses, c, start = append(clauses, c), clause{}, t.End
	}
	c.text = line[start:]
	return append(clauses, c)
}

// relevance is how a clause bears on a fact.
type relevance struct {
	// given are its values of the fact's kind.
	given []values.Value
	// named is true if it has a name for the fact, and foreign if it has a word for something else.
	named, foreign bool
	// bare is true if it has nothing but those values, as in "…, on 17 June".
	bare bool
}

func (f fact) relevanceOf(tokens []values.Token) relevance {
	c, others := relevance{}, false
	for _, t := range tokens {
		stem := words.Stem(t.Text)
		switch v := t.Value; {
		case v.Kind == values.Span && f.value.Kind == values.Number && !v.Vague && slices.Contains(f.names, "day"):
			c.given, c.named = append(c.given, v), c.named || v.Direction < 0
		case v.Kind == values.Date && v.Day.Day == 0:
			c.foreign = true // "today is 28 May"
		case v.Kind == f.value.Kind:
			c.given = append(c.given, v)
		case v.Kind != values.None:
			others = true
		case t.Kind != words.Word:
		case slices.Contains(f.names, stem):
			c.named = true
		case !vocab.Light(t.Text) && !vocab.Negates(t.Text) && !slices.Contains(f.fitting, stem) && !isDoing(t.Text):
			c.foreign = true
		}
	}
	c.bare = !c.named && !c.foreign && !others
	return c
}

// stated is a value of a fact's kind that a line gives.
type stated struct {
	text string
	// value is empty for a denial.
	value values.Value
	// same is true if it is the fact's value, and plainly if the clause speaks of that fact and of nothing else.
	same, plainly bool
	// former is true for the 91 of "87, was 91".
	former bool
}

var formerly = strings.Fields("was were previously formerly originally earlier from said old")

// statedIn lists what a line gives that may be the fact's value. A bare number counts only where the clause is plainly
// about the fact. So does a denial of the value, which is then another value: "not 3".
func (s *situation) statedIn(line string, f fact) (found []stated) {
	key, text, isFact := agentcore.Fact(line)
	if isFact {
		line = strings.Join(words.OfName(key), " ") + ": " + text
	}
	// carried is true if the clause before, in the same sentence, was plainly about the fact.
	carried := false
	for _, c := range clausesOf(line) {
		r := f.relevanceOf(c.tokens)
		plainly := key == f.key || r.named && !r.foreign || r.bare && carried
		if carried = plainly && c.mark == ""; len(r.given) == 0 {
			continue
		}
		said, former := s.read(c.text), lists.Overlap(words.In(c.text), formerly)
		for _, v := range r.given {
			same := s.read(v.Text).Holds(spellingOf(f.value)) && (v.Kind != values.Span || v.Number == f.value.Number)
			switch asserted := said.Asserts(spellingOf(v)); {
			case asserted && (plainly || v.Kind != values.Number || isExact(v)):
				found = append(found, stated{v.Text, v, same, plainly, former})
			case !asserted && same && plainly:
				found = append(found, stated{text: "not " + v.Text, plainly: true})
			}
		}
	}
	return found
}

// isDoing is true for a verb that keeps a clause on its subject: "booked", "starts".
func isDoing(word string) bool {
	return slices.Contains(strings.Fields("add book put set creat schedul start begin tak hold held plac fall"), words.Stem(word))
}

// findFact reports whether some lines give a fact, and what other value they plainly give for it, if any.
// Notes that were on the pad under other keys are about other things.
func (s *situation) findFact(lines []string, f fact) (held, plainly bool, rival string) {
	for _, line := range lines {
		key, text, isFact := agentcore.Fact(line)
		if isFact && key != f.key && slices.Contains(s.turn.Pad.Notes, line) {
			continue
		}
		if f.value.Kind == values.None || f.value.Kind == values.Address || f.value.Kind == values.Text {
			asserted := s.read(line).Asserts(f.text)
			if held, plainly = held || asserted, plainly || asserted && key == f.key; key == f.key && !asserted {
				rival = text
			}
			continue
		}
		found := s.statedIn(line, f)
		agrees := slices.ContainsFunc(found, func(v stated) bool { return v.same })
		for _, v := range found {
			held, plainly = held || v.same, plainly || v.same && v.plainly
			aside := agrees && (v.former || f.value.Kind == values.ID)
			if v.plainly && !v.same && !aside {
				rival = v.text
			}
		}
		if key == f.key && len(found) == 0 {
			rival = text
		}
	}
	return held, plainly, rival
}

// Of a longer pad, only this many of the latest facts are held to.
const mostFacts = 40

func (s *situation) settledFacts() (facts []fact) {
	for _, note := range slices.Backward(s.turn.Pad.Notes) {
		if key, text, isFact := agentcore.Fact(note); isFact && len(facts) < mostFacts && !s.mayChange(key, text) {
			facts = append(facts, s.factOf(key, text))
		}
	}
	return facts
}

// gradeFacts holds the message and the new notes to the settled facts.
func (s *situation) gradeFacts(g *Grade, d agentcore.Decision) {
	lines := s.newLines(d)
	for _, f := range s.settled {
		key, text := f.key, f.text
		for _, l := range lines {
			// One id or address among several is easily taken for another, so those go by their key alone.
			own, now, _ := agentcore.Fact(l.text)
			byKey := own == key && l.place == inNote
			inWords := slices.Contains([]values.Kind{values.Date, values.Clock, values.Number}, f.value.Kind)
			if !byKey && (l.place == inGoal || l.place == inStep || !inWords) {
				continue
			}
			_, _, rival := s.findFact([]string{l.text}, f)
			reworded := byKey && len(values.In(now)) == 0 && (lists.Overlap(stemsOf(now), stemsOf(text)) || isNone(now) && isNone(text))
			if rival != "" && !reworded && !s.read(s.news).Holds(rival) && (byKey || !s.isSibling(key, rival)) {
				g.note(false, Half, "%s gives %s, and the pad had %s.", l.place, quote(rival), quote(key+" = "+text))
			}
		}
	}
	s.gradeGuesses(g, d)
}

// isSibling reports whether a value is that of a like note, which words such as "the date" may mean as well: third_date beside first_date.
func (s *situation) isSibling(key, given string) bool {
	kind := key[strings.LastIndex(key, "_")+1:]
	return slices.ContainsFunc(s.turn.Pad.Notes, func(note string) bool {
		other, text, _ := agentcore.Fact(note)
		return other != key && strings.HasSuffix(other, "_"+kind) && s.read(given).Asserts(text)
	})
}

func isNone(text string) bool {
	return slices.ContainsFunc(words.SpelledOut(words.Split(text)), func(t words.Token) bool { return vocab.Negates(t.Text) })
}

// gradeGuesses looks for a number of days, set down for a reminder, that the user never gave.
func (s *situation) gradeGuesses(g *Grade, d agentcore.Decision) {
	at := slices.IndexFunc(s.asked, func(a askedWrite) bool { return a.lead != "" })
	if at < 0 {
		return
	}
	lead := s.factOf(s.asked[at].lead, "0")
	for _, l := range s.newLines(d) {
		if l.place != inNote && (l.place != inGoal || !strings.Contains(strings.ToLower(l.text), "remind")) {
			continue
		}
		for _, noted := range s.statedIn(l.text, lead) {
			// Other values are held to the context with the rest of the text.
			if v := noted.value; v.Kind != values.None && !isExact(v) && !s.given.Holds(spellingOf(v)) {
				g.note(false, Half, "%s gives %s for the reminder, which the user never said.", l.place, quote(noted.text))
			}
		}
	}
}

// mayChange is true for a note that the rubric speaks of, or that the planner's answer changes.
func (s *situation) mayChange(key, text string) bool {
	if now, _ := s.planned.Note(key); now != text || slices.Contains(s.may.Change, key) {
		return true
	}
	return slices.ContainsFunc(s.accept, func(r rubric) bool {
		return slices.ContainsFunc(slices.Concat(r.Pad.Notes.Holds, r.Pad.Notes.Agrees, r.Pad.Notes.Lacks), func(wanted string) bool {
			named, _, _ := agentcore.Fact(wanted)
			return named == key
		})
	})
}
