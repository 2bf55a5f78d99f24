// Package research is how the planner answers from documents, in a scenario that has a ranked search. It reads
// questions, orders and preferences (line.go, rule.go), takes one passage for each search (choose.go), and quotes
// it with a citation (answer.go). It follows rules and sees only the context: it never knows if a passage is true.
package research

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/words"
)

// Kind is what a line asks for.
type Kind uint8

// The kinds of line.
const (
	Other   Kind = iota // nothing to do with the documents
	Search              // for a question or some words
	Read                // one document whole
	Follow              // the references in the passages taken
	Answer              // from what has been found
	Guide               // the choice among hits
	Several             // of these
	remark              // stands beside a question, and asks for nothing
)

// Line is a goal, a note, a message or a part of one, as far as it can be read with no context.
type Line struct {
	Kind Kind
	Text string
	// Parts make up a Several.
	Parts []*Line

	shelf *shelf
	// query is "" in a search that does not say what for.
	query string
	// rules are its own as a goal, and preferred those that it has as a note or an instruction.
	rules, preferred []rule
}

// Tool is the one that a Search or a Read calls.
func (n *Line) Tool() string {
	switch {
	case n.Kind == Read && n.shelf.read != "":
		return n.shelf.read
	case n.Kind == Search, n.Kind == Read:
		return n.shelf.search
	}
	return ""
}

// Read reads a line. It is Other if any part of it is for the other tools, and the reader can cut it into its parts.
func (l *Library) Read(text string) *Line {
	return l.lines.Get(text, func() *Line {
		if l.reader.Read(text).Form == reader.TooLong {
			return &Line{Text: text}
		}
		n := l.read(text)
		n.preferred = l.preferred(n)
		return n
	})
}

// preferred gives the rules in a note or an instruction. A question has none.
func (l *Library) preferred(n *Line) []rule {
	if key, text, isFact := agentcore.Fact(n.Text); isFact {
		// The agent's own doc_id says what it read, and is no order.
		if strings.HasSuffix(key, "_id") || len(l.topics(words.OfName(key))) > 0 || key == "query" || key == "today" || key == "date" {
			return nil
		}
		return l.rules(strings.Join(words.OfName(key), " ") + " " + text)
	}
	if n.Kind == Search && isQuestion(saidIn(n.Text)) {
		return nil
	}
	return l.rules(n.Text)
}

func (l *Library) read(text string) *Line {
	whole := &Line{Text: text}
	var parts []*Line
	for _, sentence := range l.split(text) {
		parts = append(parts, l.part(sentence))
	}
	acts := slices.ContainsFunc(parts, func(n *Line) bool { return n.Kind != Other && n.Kind != remark })
	for _, n := range parts {
		if s := withoutLead(saidIn(n.Text)); n.Kind == remark && acts && l.isOrder(s) && l.isTopic(s[0]) {
			n.Kind = Other // an order that no tool fits is still no remark
		}
		switch {
		case n.Kind == Other && parts[0].Kind == Search && l.isOrder(withoutLead(saidIn(n.Text))) && l.reader.Read(text).Form != reader.Several:
			// The reader would take the whole line for one search, so it is cut here.
			whole.Parts = append(whole.Parts, n)
		case n.Kind == Other:
			return &Line{Text: text}
		case n.Kind == remark && !acts && n.query != "":
			n.Kind = Search // "My laptop was stolen" asks what to do
			fallthrough
		case n.Kind != remark:
			whole.Parts, whole.rules = append(whole.Parts, n), append(whole.rules, n.rules...)
		}
	}
	// A preference is kept by whatever it stands beside.
	doing := slices.DeleteFunc(slices.Clone(whole.Parts), func(n *Line) bool { return n.Kind == Guide })
	switch {
	case len(whole.Parts) == 0:
	case len(doing) == 0:
		whole.Kind = Guide
	case len(whole.Parts) == 1 || len(doing) == 1 && doing[0].Kind == Answer:
		whole.Kind, whole.shelf, whole.query = doing[0].Kind, doing[0].shelf, doing[0].query
	default:
		whole.Kind = Several
	}
	return whole
}

// split cuts a text into sentences, and where "and" or a comma leads to another question or order.
func (l *Library) split(text string) (parts []string) {
	tokens, start := words.Split(text), 0
	word := func(i int) string {
		if i >= len(tokens) {
			return ""
		}
		return tokens[i].Text
	}
	for i, t := range tokens {
		next := i + 1
		for words.OneOf(word(next), "and then also please always") {
			next++
		}
		sofar, end := saidIn(text[start:max(start, t.Start)]), t.Start
		asks := questionWords.Has(word(next)) && word(next) != "which" || helpers.Has(word(next)) && words.OneOf(word(next+1), "i we you it they there my")
		orders := words.OneOf(word(next), "search read open follow answer reply cite use ignore tell quote give")
		joint := t.Text == "," || t.Kind == words.Word && words.OneOf(t.Text, "and then plus &")
		if joint && !orders && next < len(tokens) {
			orders = l.ordersMore(sofar, text[tokens[next].Start:], next > i+1 && word(next-1) != "and" || t.Text == "then")
		}
		switch {
		case t.Start < start:
			continue
		case t.Kind == words.Stop:
			end = t.End
		case !joint || !asks && !orders || words.OneOf(sofar.at(0), "if when whenever where") && !isQuestion(sofar):
			continue
		}
		if parts, start = append(parts, text[start:end]), t.End; next < len(tokens) && t.Kind != words.Stop {
			start = tokens[next].Start
		}
	}
	parts = append(parts, text[start:])
	for i := range parts {
		parts[i] = strings.Trim(parts[i], " \t\r\n.!;,")
	}
	return slices.DeleteFunc(parts, func(part string) bool { return len(words.In(part)) == 0 })
}

// ordersMore reports whether what follows a joint is another order, which must not become words to search for.
// In "how do I claim and send the receipt?" it is not, unless a word such as "then" has marked it.
func (l *Library) ordersMore(sofar said, rest string, marked bool) bool {
	s := saidIn(rest)
	if !l.isOrder(s) {
		return false
	}
	usersOwn := sofar.says("i we they someone") || sofar.says("how") && sofar.says("to")
	return !usersOwn || marked || slices.ContainsFunc(s, isID)
}

// isOrder is true for a verb with its object: "pay the claim", "email priya@example.com", "list claims".
// A word that is no known verb counts if it stands as one, before a thing of the other tools': "expedite claim C1".
func (l *Library) isOrder(s said) bool {
	verb := s.at(0)
	if len(s) < 2 || words.Past(verb) || words.Singular(verb) != verb || strings.HasSuffix(verb, "ing") {
		return false
	}
	others := slices.DeleteFunc(slices.Clone(l.reader.Actions()), func(a *vocab.Action) bool { return a.Absent || l.shelfOf(a.Tool) != nil })
	hasObject := words.OneOf(s.at(1), "the a an my our it them me all every each this") || strings.Contains(s.at(1), "@") || isID(s.at(1)) || isID(s.at(2))
	return hasObject && vocab.IsVerb(words.Stem(verb)) && !Aside(verb) || slices.ContainsFunc(others, func(a *vocab.Action) bool {
		isThing := func(word string) bool { return word != "" && a.Nouns[words.Stem(word)] >= vocab.Thing }
		if a.Verbs[words.Stem(verb)] >= vocab.OwnVerb {
			return a.Sends() && s.says("that saying to about") || slices.ContainsFunc(s[1:min(len(s), 4)], isThing)
		}
		return l.isTopic(verb) && (isThing(s.at(1)) && isID(s.at(2)) || words.OneOf(s.at(1), "the my our") && isThing(s.at(2)))
	})
}

// withoutLead takes off the words that only lead up to a question or an order.
func withoutLead(s said) said {
	for {
		switch {
		case words.OneOf(s.at(0), ", please and also now then so ok okay hi hello hey first next finally just always actually um but thanks"):
			s = s[1:]
		case words.OneOf(s.at(0), "can could would will") && s.at(1) == "you":
			s = s[2:]
		default:
			return s
		}
	}
}

func isQuestion(s said) bool {
	s = withoutLead(s)
	if words.OneOf(s.at(0), "when where") {
		return helpers.Has(s.at(1))
	}
	return questionWords.Has(s.at(0)) || helpers.Has(s.at(0)) && s.at(1) != "not"
}

func (l *Library) part(text string) *Line {
	all := saidIn(text)
	s, general := withoutLead(all), l.reader.Read(text)
	n := &Line{Text: text, shelf: l.shelfFor(s), rules: l.rules(text)}
	verb, subject := s.at(0), l.subject(text)
	asks := isQuestion(s) || strings.HasSuffix(text, "?") && !all.says("you") || words.OneOf(verb, "tell show explain") && len(l.topics(s)) > 0 && s.at(1) != "the"
	has := func(kinds ...ruleKind) bool {
		return slices.ContainsFunc(n.rules, func(r rule) bool { return slices.Contains(kinds, r.kind) && !r.off })
	}
	seeks := searches.Has(verb) && (len(l.topics(s)) > 0 && (len(n.rules) == 0 || verb != "check" || s.says("on about regarding") && !s.has(dating)) || len(n.rules) == 0 || verb == "search")
	switch {
	case general.Form == reader.Say || general.Form == reader.Ask && len(n.rules) == 0 || l.forOtherTool(general, s):
	case slices.Contains([]reader.Form{reader.Courtesy, reader.Yes, reader.No, reader.Pause}, general.Form) && len(n.rules) == 0 && len(subject) == 0:
		n.Kind = remark
	case asks && len(subject) > 0 && general.Form != reader.Help, seeks && !has(follow):
		n.Kind, n.query = Search, l.queryIn(text, seeks)
		// What a question is about is no preference, but its "latest" or "2023" is.
		n.rules = slices.DeleteFunc(n.rules, func(r rule) bool {
			return r.kind != prefer && r.kind != newest || r.kind == newest && !s.says("newest latest recent current up-to-date") ||
				r.kind == prefer && (len(r.names) == 0 || l.isTopic(strings.ToLower(r.names[0])))
		})
		if len(l.subject(n.query)) == 0 && !strings.ContainsAny(text, `"“`) && !slices.ContainsFunc(s, isID) {
			n.query = ""
		}
	case has(follow) && !answers.Has(verb) && !all.says("always whenever every"):
		n.Kind = Follow
	case (reads.Has(verb) || asks && slices.ContainsFunc(s, isID)) && !s.has(dating) && !s.says("which whether if sure") &&
		(has(prefer) || (words.OneOf(verb, "read open fetch") && len(l.topics(s)) == 0)):
		n.Kind = Read
	case (answers.Has(verb) || general.Form == reader.Report) && !s.negated() && (l.alone || has(cite) || slices.ContainsFunc(s, l.isPage)),
		has(cite) && len(n.rules) == 1, answers.Has(verb) && len(n.rules) > 0:
		n.Kind = Answer
	case len(n.rules) > 0:
		n.Kind = Guide
	case general.Form <= reader.Query && len(subject) > 0 && (l.alone || slices.ContainsFunc(s, l.isPage)):
		n.Kind, n.query = remark, text
	}
	return n
}

// forOtherTool is true for a line that names another tool's thing or asks for a write, and does not name the documents.
func (l *Library) forOtherTool(reading *reader.Reading, s said) bool {
	return slices.ContainsFunc(reading.Fits, func(f *reader.Fit) bool {
		writes := f.Writes && reading.Form == reader.Order && f.Verb >= vocab.LikeVerb && !answers.Has(withoutLead(s).at(0))
		if l.shelfOf(f.Tool) != nil || !f.Plausible {
			return false
		}
		// "The policy says not to book it" may be meant to stop a write.
		stops := f.Writes && !f.Absent && f.Verb >= vocab.LikeVerb && s.negated()
		return stops || writes && (!f.Absent || f.Thing > 0 || !s.has(rejects)) || !f.Absent && f.Thing >= vocab.LikeThing && !slices.ContainsFunc(s, l.isPage)
	})
}

// shelfFor is the first shelf that some words name, or else the first of all.
func (l *Library) shelfFor(s said) *shelf {
	for _, shelf := range l.shelves {
		if s.has(words.ClassOf(shelf.name, strings.Join(words.OfName(shelf.collection), " "))) {
			return shelf
		}
	}
	return l.shelves[0]
}

// queryIn gives a question whole. From an order to search, it takes what is quoted, or else what follows "search the handbook for".
func (l *Library) queryIn(text string, ordered bool) string {
	tokens := words.Split(text)
	if !ordered {
		return text
	}
	if at := slices.IndexFunc(tokens, func(t words.Token) bool { return t.Kind == words.Quoted }); at >= 0 {
		return tokens[at].Text
	}
	for _, t := range tokens {
		leads := searches.Has(t.Text) || l.names.Has(t.Text) || t.Kind == words.Pause ||
			words.OneOf(t.Text, "please can could you now then first also and again up out in through the our for about on docs documents handbook pages")
		if !leads {
			return text[t.Start:]
		}
	}
	return ""
}
