package seen

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/text/words"
)

// This file says whether records bear out the way that a line ranks them. A read may do without that, and a write may not.

// scales have the words for the low end of a scale, and for its high end.
var scales = [][2]string{{"lowest", "highest"}, {"smallest", "biggest largest"}, {"fewest least", "most"}, {"worst", "best"}}

// end says which scale a word is on, from 1. It is negative for the low end, and 0 for any other word.
func end(word string) int {
	for i, scale := range scales {
		if words.OneOf(word, scale[0]) {
			return -i - 1
		} else if words.OneOf(word, scale[1]) {
			return i + 1
		}
	}
	return 0
}

// direction is 1 if a word means the start of a list that comes "listed first", -1 if it means its end, and else 0.
func direction(word, listed string) int {
	switch {
	case word == listed, word == "top", end(word) != 0 && end(word) == end(listed):
		return 1
	case end(word) != 0 && end(word) == -end(listed):
		return -1
	}
	return 0
}

// ByList rewords "the most urgent" as a place in a list that comes "most urgent first", if no field has numbers for it.
func ByList(records []Record, s reader.Selection) reader.Selection {
	if len(records) == 0 {
		return s
	}
	list := records[0].From.Action
	if !slices.Contains(list.RankedBy, s.By) || end(list.Ranked) == 0 || measured(records[0], s.By) {
		return s
	}
	scale := scales[max(end(list.Ranked), -end(list.Ranked))-1]
	s.Ranked, _, _ = strings.Cut(scale[0], " ")
	if s.Most {
		s.Ranked, _, _ = strings.Cut(scale[1], " ")
	}
	s.By, s.Most = "", false
	return s
}

// InDoubt reports whether it would be a guess to apply a selection's ranking, or its exceptions, to some records.
func InDoubt(records []Record, s reader.Selection) bool {
	if len(records) == 0 {
		return false
	}
	unmatched := func(word string) bool {
		return !slices.ContainsFunc(records, func(r Record) bool { return r.excepted(word) })
	}
	if s.Unclear || slices.ContainsFunc(s.Except, unmatched) {
		return true
	}
	// In "all but the driest in the shed", the shed is no exception of its own.
	if s.But != nil && (len(s.Except) > 0 || s.But.Nth+s.But.Limit == 0 || InDoubt(records, *s.But)) {
		return true
	}
	from := records[0].From
	if from.Action.BuiltIn() || len(records) == 1 && s.Nth <= 1 && from.Action.Limit != 1 {
		return false
	}
	// A list that was cut short shows only its own end of the scale.
	cut := from.Action.Limit > 0 && len(from.Records()) >= from.Action.Limit
	switch {
	case s.Ranked != "":
		way := direction(s.Ranked, from.Action.Ranked)
		return way == 0 || way < 0 && cut
	case s.By == "":
		return false
	case cut && !isOwnOrder(from, s):
		return true
	}
	lacks := func(r Record) bool { return !measured(r, s.By) }
	return lacks(records[0]) && lacks(records[len(records)-1]) || s.Nth > 1 && slices.ContainsFunc(records, lacks)
}

// isOwnOrder reports whether a result came in the order that a selection asks for.
func isOwnOrder(c *Call, s reader.Selection) bool {
	all := c.Records()
	return slices.EqualFunc(all, ordered(all, reader.Selection{By: s.By, Most: s.Most}), func(a, b Record) bool { return a.Path == b.Path })
}

// measured reports whether [Rank] has a number, a day or a time for a word, and from the one field that can be meant.
func measured(r Record, by string) bool {
	if words.OneOf(by, "time price length") {
		return Rank(r, by) != ""
	}
	var named []string
	for _, field := range value.Keys(r.Fields) {
		if slices.ContainsFunc(words.OfName(field), func(w string) bool { return w == by || words.Stem(w) == by }) {
			named = append(named, field)
		}
	}
	if len(named) == 0 {
		return words.OneOf(by, "rat review star popular") && NumberOf(r, "rating score stars") != ""
	}
	_, isNumber := value.Number(r.Text(named[0]))
	only := len(named) == 1 || len(words.OfName(named[0])) == 1
	return only && (isNumber || IsDate(r.Fields[named[0]]) || IsClock(r.Fields[named[0]]))
}

// Tied gives the records that share a place with those that a selection keeps, if it keeps only some of them.
func Tied(records []Record, s reader.Selection) []Record {
	kept := ordered(records, s)
	if s.By == "" {
		return nil
	}
	equal := Keep(records, func(r Record) bool {
		return slices.ContainsFunc(kept, func(k Record) bool { return Rank(k, s.By) == Rank(r, s.By) })
	})
	if len(equal) == len(kept) {
		return nil
	}
	return equal
}
