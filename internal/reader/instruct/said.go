package instruct

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/internal/text/words"
)

const (
	negations  = "no not never none nothing nobody no-one neither avoid refrain forbidden prohibited banned disallowed"
	conditions = "if when whenever while once"
	// frame are the words that only make an order of a sentence. The reader's light words would be too many: "only", "again" and "me" all narrow a ban.
	frame = "please always ever you your the a an agent assistant must should shall may can will need needs have has to do does doing " +
		"are is be being been allowed permitted under any circumstances account from at all , : ( ) - – — . ! ;"
)

// word is one token of a line.
type word struct {
	words.Token
	line string
}

// is reports whether the word is in one of some lists, which have spaces between their words.
func (w word) is(lists ...string) bool {
	return w.Kind != words.Quoted && slices.ContainsFunc(lists, func(list string) bool { return words.OneOf(w.Text, list) })
}

func (w word) typed() string { return w.line[w.Start:w.End] }

// said is a stretch of a line.
type said []word

// saidIn spells a line out. A tool's name is one word, with or without its dot.
func saidIn(line string) (s said) {
	for _, t := range words.SpelledOut(words.Split(line)) {
		last := len(s) - 1
		if last > 0 && s[last].Text == "." && s[last-1].End+1 == t.Start && t.Kind == words.Word && t.Text == line[t.Start:t.End] {
			s[last-1].Text, s[last-1].End, s = s[last-1].Text+"_"+t.Text, t.End, s[:last]
			continue
		}
		s = append(s, word{t, line})
	}
	return s
}

func (s said) at(i int) word {
	if i < 0 || i >= len(s) {
		return word{}
	}
	return s[i]
}

func (s said) index(list string) int {
	return slices.IndexFunc(s, func(w word) bool { return w.is(list) })
}

func (s said) has(list string) bool { return s.index(list) >= 0 }

func (s said) count(list string) int { return len(s) - len(s.without(list)) }

func (s said) without(lists ...string) said {
	return slices.DeleteFunc(slices.Clone(s), func(w word) bool { return w.is(lists...) })
}

func (s said) only(lists ...string) bool { return len(s.without(lists...)) == 0 }

// after is what follows the first of some words, or nothing if there is none.
func (s said) after(list string) said {
	if at := s.index(list); at >= 0 {
		return s[at+1:]
	}
	return nil
}

func (s said) text() string {
	if len(s) == 0 {
		return ""
	}
	return s[0].line[s[0].Start:s[len(s)-1].End]
}

func (s said) trimmed() said {
	for len(s) > 0 && (s[0].Kind == words.Pause || s[0].Kind == words.Stop) {
		s = s[1:]
	}
	return s
}

// cut ends a piece after each word that meets a test. A joint such as "and" belongs to neither piece.
func (s said) cut(ends func(i int) bool) (pieces []said) {
	from := 0
	for i := range s {
		if !ends(i) && i+1 < len(s) {
			continue
		}
		piece := s[from : i+1].trimmed()
		for piece.at(len(piece) - 1).is(", and or nor / &") {
			piece = piece[:len(piece)-1]
		}
		if from = i + 1; len(piece) > 0 {
			pieces = append(pieces, piece)
		}
	}
	return pieces
}

// order is a sentence without a label such as "Important:", an opening such as "do not forget to", or its reason.
func (s said) order() said {
	if s.at(0).is("important note rule nb remember warning policy") && s.at(1).is(": ,") {
		s = s[2:]
	}
	opening := s[:max(0, s.index("to that you")+1)]
	urges := opening.only(frame, "make sure ensure remember that i want would like") && opening.has("sure ensure remember want like")
	if urges || opening.only(frame, "not never forget fail") && opening.count("not never") == 1 && opening.has("forget fail") {
		s = s[len(opening):]
	}
	if s.at(0).is("stop") && strings.HasSuffix(s.at(1).Text, "ing") {
		s = slices.Clone(s)
		s[0].Text = "never"
	}
	if at := s.index("because"); at > 0 && !s[at:].has(qualifiers) && !s.at(at-1).is("just only simply") {
		s = s[:at]
	}
	return s.trimmed()
}
