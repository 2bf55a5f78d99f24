package phrase

import (
	"math"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/text/dates"
)

// slotReader reads a value of one type from a span of at most longest tokens.
type slotReader struct {
	longest int
	read    func(span []token, typed string) (string, bool)
}

var slotReaders = map[string]slotReader{
	"number": {1, func(span []token, _ string) (string, bool) {
		n, ok := number(span[0])
		return value.Text(n), ok
	}},
	"count": {1, func(span []token, _ string) (string, bool) {
		n, ok := number(span[0])
		return value.Text(n), ok && n >= 0 && n == math.Trunc(n)
	}},
	"date": {4, func(_ []token, typed string) (string, bool) { return dates.Read(typed) }},
	"time": {2, func(_ []token, typed string) (string, bool) { return dates.ReadTime(typed) }},
	"email": {1, func(span []token, typed string) (string, bool) {
		return typed, span[0].kind == word && strings.Contains(typed, "@")
	}},
	"word": {1, func(span []token, typed string) (string, bool) {
		return typed, span[0].kind == word && !span[0].filler && !negations[span[0].text]
	}},
	"quoted": {1, func(span []token, _ string) (string, bool) { return span[0].text, span[0].kind == quoted }},
	"text": {60, func(span []token, typed string) (string, bool) {
		if len(span) == 1 && span[0].kind == quoted {
			return span[0].text, true
		}
		// Words beside a quotation belong to the phrase, not to the value.
		return typed, !slices.ContainsFunc(span, func(t token) bool { return t.kind == quoted })
	}},
}

// readerOf returns a type's reader. "Paris|Rome" is a type too: one of those
// values, typed in any case and read as it is written there.
func readerOf(kind string) slotReader {
	if !strings.Contains(kind, "|") {
		return slotReaders[kind]
	}
	values := strings.Split(kind, "|")
	return slotReader{len(strings.Fields(kind)), func(_ []token, typed string) (string, bool) {
		for _, v := range values {
			if value.Same(v, typed) {
				return strings.TrimSpace(v), true
			}
		}
		return "", false
	}}
}

var (
	smallNumbers = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve " +
		"thirteen fourteen fifteen sixteen seventeen eighteen nineteen")
	tens = strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety")
)

// number reads digits, or a number below a hundred in words.
func number(t token) (float64, bool) {
	if t.kind != word || t.filler {
		return 0, false
	}
	if n := slices.Index(smallNumbers, t.text); n >= 0 {
		return float64(n), true
	}
	first, second, compound := strings.Cut(t.text, "-")
	if ten := slices.Index(tens, first); ten >= 0 {
		unit := slices.Index(smallNumbers[:10], second)
		return float64(20 + 10*ten + max(0, unit)), !compound || unit > 0
	}
	return value.Number(t.text)
}

func isNumber(t token) bool {
	_, ok := number(t)
	return ok
}
