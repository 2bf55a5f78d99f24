package question

import (
	"slices"
	"strings"
	"sync"

	"github.com/agentpad/agentpad/internal/data/lists"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

// Reply is an answer that waits for its question.
type Reply struct {
	Text string
	// Keywords are words of that question, and Name names what it asks for, as in reminder_days.
	Keywords []string
	Name     string
	// Usual is the question as it is usually put, and Task what the conversation is about.
	Usual, Task string
}

// Fit is how well a reply answers a question.
type Fit uint8

// The fits, worst first.
const (
	Wrong    Fit = iota // it is plainly the answer to something else
	Possible            // nothing speaks for it or against it
	Right
)

// plainer rewords the phrases that mean something which none of their words does: a guest at dinner is no account.
var plainer = strings.NewReplacer(
	"as a guest", "with another account", "as guest", "with another account", "guest checkout", "another account", "guest account", "another account",
	"without logging in", "with another account", "without signing in", "with another account",
)

// Fit judges the reply against the best of the questions in a message.
func (r Reply) Fit(message string) Fit {
	best, message := Wrong, plainer.Replace(message)
	for _, c := range clauses(message) {
		best = max(best, r.fitClause(c, message))
	}
	return best
}

// answeredBy gives the kinds of value that answer each kind of question.
var answeredBy = map[want][]values.Kind{
	when: {values.Date, values.Clock, values.Span}, day: {values.Date, values.Span}, clock: {values.Clock, values.Number},
	length: {values.Span, values.Number}, amount: {values.Number, values.Span}, email: {values.Email},
	place: {values.Address, values.Email}, code: {values.ID, values.Number}, person: {values.Email},
}

var everyKind = []values.Kind{values.Date, values.Clock, values.Span, values.Number, values.Email, values.ID, values.Address}

func (r Reply) fitClause(c clause, message string) Fit {
	givesValue, givesWanted := has(r.Text, everyKind...), has(r.Text, answeredBy[c.want]...)
	subject := stems(r.Text + " " + r.Usual + " " + strings.Join(words.OfName(r.Name), " ") + " " + strings.Join(r.Keywords, " "))
	elsewhere := c.namesOther(subject, stems(r.Task))
	// A decision, or a question that names nothing, is about what led up to it.
	about := strings.Join(c.words, " ")
	if !elsewhere && (!givesValue || len(c.nouns()) == 0) {
		about = message
	}
	keyword := slices.ContainsFunc(r.Keywords, func(k string) bool { return prose.Mentions(about, k) && !isMeasure(k) })
	named := keyword || !elsewhere && lists.Overlap(stems(about), stems(strings.Join(r.Keywords, " ")+" "+strings.Join(words.OfName(r.Name), " ")))
	switch {
	case c.want == amount && len(stems(strings.Join(c.words, " "))) == 0 && has(r.Text, values.Span):
		// A bare "how many?" counts whatever was last spoken of.
		if slices.ContainsFunc(words.In(message), func(w string) bool { return wantedByNoun[w] == length }) {
			return Right
		}
		return Possible
	case givesValue:
		return r.fitValue(c, givesWanted, named, elsewhere)
	case c.want > yesOrNo && (r.decides() || c.want <= length && wantOfName(r) > length):
		return Wrong
	case r.decides() && !c.seeksDecision():
		return Wrong
	case r.decides() && c.proposesOther(r.Text) && len(stems(r.Text)) > 0:
		return wrongIf(len(c.nouns()) > 0)
	case named, !elsewhere && lists.Overlap(stems(about), stems(r.Text)):
		return Right
	case c.want > yesOrNo && c.want == wantOfName(r) && !elsewhere:
		return Right
	case r.decides() && !elsewhere && c.has(goingOn):
		return Right
	}
	return Possible
}

// fitValue judges a reply that gives a value, such as a date or an address.
func (r Reply) fitValue(c clause, givesWanted, named, elsewhere bool) Fit {
	offset := has(r.Text, values.Span) && !has(r.Text, values.Date, values.Clock)
	echoed := slices.ContainsFunc(values.In(r.Text), func(v values.Value) bool { return v.Kind != values.Text && has(c.sentence, v.Kind) })
	switch {
	case c.want > yesOrNo && !givesWanted:
		return Wrong
	case c.want == place && !has(r.Text, values.Address) && c.has(postal):
		return Wrong
	case offset && (c.want == when || c.want == day) && !c.has(wishes):
		return Wrong // "three days ahead" says when to do something, and never when something is
	case offset && c.want == amount:
		return Wrong
	case c.want == anything && opensWithQuestionWord(c) && !echoed && (!named || !c.has(wishes) || c.has(content)):
		return wrongIf(len(c.nouns()) > 0 || c.has(content))
	case c.want == yesOrNo && !echoed && (c.has(content) || !named && !lists.Overlap(stems(strings.Join(c.words, " ")), stems(r.Text))):
		return wrongIf(len(c.nouns()) > 0)
	case c.want == yesOrNo && !echoed && len(c.nouns()) == 0 && c.proposesOther(r.Text):
		return Possible
	case named:
		return Right
	case elsewhere:
		return wrongIf(r.Name != "" || len(r.Keywords) > 0)
	case offset && c.want == length && countsFrom(r.Text) && !c.has(beforehand) && (len(c.nouns()) > 0 || !c.has(wishes)):
		return Wrong // "how long is the dinner?"
	case givesWanted, echoed, c.want == yesOrNo:
		return Right
	}
	return Possible
}

// wrongIf is for a reply that nothing speaks for.
func wrongIf(plainSign bool) Fit {
	if plainSign {
		return Wrong
	}
	return Possible
}

var (
	proposals  = words.Set("shall-i should-i can-i may-i me-to")
	weighing   = words.Set("keep proceed matters priority about")
	goingOn    = words.Set("go proceed continue ahead anyway still both handle do")
	beforehand = words.Set("before ahead advance prior early earlier soon notice warning lead after later beforehand few mean meant")
	postal     = words.Set("where delivery deliver delivered shipping ship postal home street billing")
	// These ask what a thing is like, which no date or number answers.
	content   = words.Set("say text title call called named wording kind type sort method via")
	decisions = words.Set("yes no yeah sure ok okay anyway ahead both alright")
)

func opensWithQuestionWord(c clause) bool {
	_, opens := wantedByOpening[c.words[0]]
	return opens
}

func (c clause) has(set map[string]bool) bool {
	return slices.ContainsFunc(c.words, func(w string) bool { return set[w] })
}

// seeksDecision tells "shall I book it?" from "which choir is it?".
func (c clause) seeksDecision() bool {
	isFragment := !opensWithQuestionWord(c) && !auxiliaries[c.words[0]]
	return isFragment || c.has(wishes) || c.has(weighing) || c.has(decisions) || c.proposed() != ""
}

// proposed is the verb of "shall I book it?" or "do you want me to book it?", or is empty.
func (c clause) proposed() string {
	for i := 2; i < len(c.words); i++ {
		if proposals[c.words[i-2]+"-"+c.words[i-1]] {
			if verb := slices.IndexFunc(c.words[i:], func(w string) bool { return !isSmall(w) || w == "do" }); verb >= 0 {
				return c.words[i+verb]
			}
		}
	}
	return ""
}

// proposesOther reports whether the clause offers to do something of which a reply says nothing.
func (c clause) proposesOther(reply string) bool {
	verb := c.proposed()
	return verb != "" && !goingOn[verb] && !weighing[verb] && !lists.Overlap(stems(verb), stems(reply)) && !slices.Contains(c.words, "or")
}

// decides reports whether the reply is a yes or a no.
func (r Reply) decides() bool {
	return slices.ContainsFunc(words.In(r.Text), func(w string) bool { return decisions[w] }) || strings.HasPrefix(strings.ToLower(r.Text), "don")
}

func wantOfName(r Reply) want { return wantOfNoun(words.OfName(r.Name)) }

func countsFrom(text string) bool {
	return slices.ContainsFunc(values.In(text), func(v values.Value) bool { return v.Direction != 0 })
}

// nouns lists the phrases that follow "the", "a" and the like.
func (c clause) nouns() (phrases []string) {
	for i, word := range c.words {
		if !determiners[word] && (i > 0 || word != "what" && word != "which") {
			continue
		}
		rest := c.words[i+1:]
		if end := slices.IndexFunc(rest, isSmall); end >= 0 {
			rest = rest[:end]
		}
		if phrase := strings.Join(rest, " "); len(stems(phrase)) > 0 && phrase != "number" {
			phrases = append(phrases, phrase)
		}
	}
	return phrases
}

// namesOther reports whether the clause names things, and one of them is foreign to the reply and the task.
func (c clause) namesOther(subject, task []string) bool {
	known := slices.Concat(subject, task, stems("event entry appointment thing way"))
	return slices.ContainsFunc(c.nouns(), func(phrase string) bool { return !lists.Overlap(stems(phrase), known) })
}

// isMeasure reports whether a word says only what kind of value is meant, as "days" does.
func isMeasure(word string) bool {
	word = strings.ToLower(word)
	w := wantedByNoun[word]
	measures := w == day || w == clock || w == length || beforehand[word] || wantedAfterHow[word] != anything
	return measures && synonyms()[words.Stem(word)] == ""
}

// synonyms gives the first word of its group for each stem.
var synonyms = sync.OnceValue(func() map[string]string {
	first := map[string]string{}
	for group := range strings.SplitSeq("remind reminder alert alarm notify notification nudge ping warn warning notice heads prompt,"+
		"book add put create schedule reserve,clash conflict overlap collide,email mail account login,other another different second alternative,"+
		"order purchase buy,cancel delete remove,price cost budget spend pay,size big large small,colour color shade,city destination", ",") {
		members := strings.Fields(group)
		for _, word := range members {
			first[words.Stem(word)] = members[0]
		}
	}
	return first
})

// stems lists the words of a text that can be its subject, with one spelling for synonyms.
func stems(text string) (found []string) {
	for _, word := range words.In(text) {
		if _, isNumber := words.Number(word); isSmall(word) || isMeasure(word) || isNumber || len(word) < 2 {
			continue
		}
		stem := words.Stem(word)
		if first, known := synonyms()[stem]; known {
			stem = first
		}
		found = append(found, stem)
	}
	return found
}
