package provenance

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

// hints are figures and words of which any spelling of a value has one. Reading a text's values is slow, and looking for hints is not.
type hints struct {
	figures []int
	words   []string
}

func hintsOf(s *sought) (h hints) {
	n := int(max(s.number, -s.number))
	switch s.kind {
	case values.Date:
		h = hints{[]int{s.day.Day()}, []string{"today", "tomorrow", "tonight", "yesterday", " days", " week"}}
	case values.Clock:
		h = hints{[]int{n / 60, (n/60+11)%12 + 1}, []string{"noon", "midday", "midnight", "quarter to"}}
	case values.Number:
		h = hints{[]int{n, n % 1000}, []string{"hundred", "couple"}}
		if slices.ContainsFunc([]string{"day", "hour", "minut", "week", "length"}, s.about) {
			h.words = append(h.words, "day", "night", "hour", "min", "week")
		}
	default:
		return h
	}
	for _, word := range words.NumberWords() {
		count, _ := words.Number(word)
		place, _ := words.Ordinal(word)
		if slices.ContainsFunc(h.figures, func(n int) bool { return int(count)+place == n || n > 20 && int(count) == n/10*10 }) {
			h.words = append(h.words, word)
		}
	}
	if slices.Contains(h.figures, 30) {
		h.words = append(h.words, "thirtieth")
	}
	return h
}

// in reports whether a text in lower case has any hint.
func (h hints) in(text string) bool {
	for i := 0; i < len(text); i++ {
		n, start := 0, i
		for ; i < len(text) && text[i] >= '0' && text[i] <= '9'; i++ {
			n = 10*n + int(text[i]-'0')
		}
		if i > start && slices.Contains(h.figures, n) {
			return true
		}
	}
	return slices.ContainsFunc(h.words, func(word string) bool { return strings.Contains(text, word) })
}
