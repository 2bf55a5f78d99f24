// Package told reads what an agent has said to its user: which values it gave and for
// which thing, what it claims to have done, and whether it says that it failed.
// It works by rules, and docs/checks.md says what they can and cannot know.
package told

import (
	"strings"
	"time"
	"unicode/utf8"

	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/data/memo"
	"github.com/agentpad/agentpad/internal/text/dates"
	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

// Text is one or more messages, cut into words and values.
type Text struct {
	items []item
	today time.Time
	// places lists where each key stands, and is made on first use.
	places map[string][]int
	// sought keeps the values that have been looked for, as items.
	sought map[string][]item
}

// item is a word, or several that make a date, a time or an amount.
type item struct {
	// word is in lower case, and typed as it stands in the text.
	word, typed string
	value       values.Value
	// day is the date that it may be: the 6 of "6 and 13 June" is a number as well.
	day     values.Day
	gap     gap
	message int
	// sign is an amount's currency, if it has one.
	sign string
	// asks is true in a question.
	asks bool
}

// gap is how strong the break before an item is.
type gap uint8

const (
	noGap gap = iota
	commaGap
	semicolonGap
	sentenceGap
	lineGap
	paragraphGap // or a new item of a list
	messageGap
)

// Read reads one message. today is YYYY-MM-DD, or "" if "tomorrow" is to mean nothing.
func Read(text, today string) *Text { return readAll([]string{text}, today) }

func readAll(messages []string, today string) *Text {
	t := &Text{sought: map[string][]item{}}
	t.today, _ = dates.Parse(today)
	for n, message := range messages {
		before := messageGap
		for line := range strings.Lines(plain(message)) {
			busy.Check()
			line, listed := withoutBullet(line)
			if listed || line == "" {
				before = max(before, paragraphGap)
			}
			if items := itemsOf(line); len(items) > 0 {
				items[0].gap, before = before, lineGap
				for i := range items {
					items[i].message = n
				}
				t.items = append(t.items, items...)
			}
		}
	}
	return t
}

// Each check reads the same lines, and so does each try at an exercise.
var itemsOf = memo.Lists(readLine)

func readLine(line string) []item {
	var items []item
	before, sentence := noGap, 0
	for _, token := range values.Scan(line, words.SpelledOut(words.Split(line))) {
		typed := line[token.Start:token.End]
		switch {
		case token.Value.Kind == values.Address:
			// An address is compared word by word, so that its street will do.
			for _, word := range strings.FieldsFunc(typed, func(r rune) bool { return r == ' ' || r == ',' }) {
				items = append(items, item{word: strings.ToLower(word), typed: word, gap: before, value: values.Value{Kind: values.Address}})
				before = noGap
			}
		case token.Value.Kind != values.None:
			items = append(items, item{word: strings.ToLower(typed), typed: typed, value: token.Value, day: token.Value.Day, gap: before})
			if token.Value.Money {
				items[len(items)-1].sign = signOf(line[:token.Start], typed)
			}
			before = noGap
		case token.Text == ";":
			before = max(before, semicolonGap)
		case token.Kind == words.Stop:
			for ; sentence < len(items); sentence++ {
				items[sentence].asks = token.Text == "?"
			}
			before = sentenceGap
		case token.Kind == words.Pause:
			before = max(before, commaGap)
		case token.Text != "%":
			for word := range strings.FieldsFuncSeq(strings.TrimSuffix(token.Text, "'s"), func(r rune) bool { return r == '-' || r == '/' }) {
				items, before = append(items, item{word: word, typed: typed, gap: before}), noGap
			}
		}
	}
	shareMonths(items)
	return joinHundreds(items)
}

func signOf(before, typed string) string {
	if named := signs[words.Singular(strings.ToLower(strings.TrimLeft(typed, "0123456789., ")))]; named != "" {
		return named
	}
	if last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(before, " ")); strings.ContainsRune("£$€", last) {
		return string(last)
	}
	return ""
}

// shareMonths gives the month to each day of "6 and 13 June" and "June 6, 13 and 20".
func shareMonths(items []item) {
	for i, it := range items {
		if it.value.Kind != values.Date || it.day.Month == 0 || it.day.Period != "" {
			continue
		}
		step := -1
		if first, _, _ := strings.Cut(it.word, " "); dayOfMonth(first) == 0 && !strings.Contains(it.word, " of ") && dayOfMonth(it.word[strings.LastIndex(it.word, " ")+1:]) > 0 {
			step = 1
		}
		for j := i + step; j >= 0 && j < len(items) && items[max(j, j-step)].gap <= commaGap; j += step {
			other := &items[j]
			if other.is("and & or to the on") {
				continue
			}
			day := max(dayOfMonth(other.word), other.day.Day)
			if day == 0 || other.day.Month > 0 || other.value.Money {
				break
			}
			other.day = values.Day{Year: it.day.Year, Month: it.day.Month, Day: day, Weekday: other.day.Weekday}
		}
	}
}

func dayOfMonth(word string) int {
	day, isOrdinal := words.Ordinal(word)
	if n, isNumber := words.Number(word); !isOrdinal && isNumber && n == float64(int(n)) {
		day = int(n)
	}
	if day < 1 || day > 31 {
		return 0
	}
	return day
}

// joinHundreds makes one number of "one hundred and twelve".
func joinHundreds(items []item) []item {
	joined := items[:0]
	for i := 0; i < len(items); i++ {
		it, rest := items[i], i+1
		if rest < len(items) && items[rest].word == "and" {
			rest++
		}
		if strings.HasSuffix(it.word, "hundred") && rest < len(items) && items[rest].value.Kind == values.Number && items[rest].value.Number < 100 {
			it.value.Number, it.value.Money = it.value.Number+items[rest].value.Number, items[rest].value.Money
			it.typed += " and " + items[rest].typed
			i = rest
		}
		joined = append(joined, it)
	}
	return joined
}

// is reports whether the item is one of some words, listed with spaces between.
func (it item) is(list string) bool {
	for word := range strings.FieldsSeq(list) {
		if word == it.word {
			return true
		}
	}
	return false
}

// at is the item at an index, or an empty one that starts a message.
func (t *Text) at(i int) item {
	if i < 0 || i >= len(t.items) {
		return item{gap: messageGap}
	}
	return t.items[i]
}

// span is the items from one index up to another.
type span struct{ from, to int }

func (s span) has(i int) bool { return s.from <= i && i < s.to }

func (t *Text) anyIn(s span, list string) bool {
	for _, it := range t.items[s.from:s.to] {
		if it.is(list) {
			return true
		}
	}
	return false
}

// No more than this many items on either side are taken as a word's clause.
const clauseReach = 16

// clause is the stretch round an item, up to a mark or a word such as "but".
func (t *Text) clause(i int) span {
	starts := func(j int) bool {
		newSubject := t.at(j).is("and") && t.at(j+1).is("i we it you your the there")
		return t.at(j).gap > noGap || newSubject || t.at(j).is("but because since so although though however while which as after")
	}
	s := span{i, i + 1}
	for !starts(s.from) && i-s.from < clauseReach {
		s.from--
	}
	for !starts(s.to) && s.to-i < clauseReach {
		s.to++
	}
	return s
}

func (t *Text) sentenceEnd(i int) int {
	end := i + 1
	for t.at(end).gap < sentenceGap && end-i < 4*clauseReach {
		end++
	}
	return end
}

func (t *Text) quote(s span) string {
	var typed []string
	for i, it := range t.items[s.from:s.to] {
		// The parts of "couldn't" each stand at the whole of it.
		if i == 0 || it.typed != typed[len(typed)-1] {
			typed = append(typed, it.typed)
		}
	}
	return strings.Join(typed, " ")
}
