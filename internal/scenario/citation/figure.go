package citation

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/internal/reader/research"
	"github.com/agentpad/agentpad/internal/reader/search"
	"github.com/agentpad/agentpad/internal/text/told"
	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

// figure is a value that can be held against a page: an amount, a date, a time or an email address.
type figure struct {
	text     string
	isAmount bool
	number   float64
	// unit is a unit of time, "%" or "money", and noun any other plural that follows the number.
	unit, noun string
	// rough is true after "about" or its like.
	rough, denied bool
}

const timeUnits = "minute hour day week fortnight month year night"

// isPast reports whether a text speaks of how things used to be.
func isPast(text string) bool {
	return slices.ContainsFunc(words.In(strings.ReplaceAll(text, "out of date", "outdated")), func(word string) bool {
		return research.IsOld(word) && !words.OneOf(word, "replaces replacing supersedes superseding") || words.OneOf(word, "gave previously formerly used")
	})
}

func figuresIn(text string) (all []figure) {
	// Quotation marks would make one value of all that is between them.
	text = strings.NewReplacer(`"`, " ", "“", " ", "”", " ", "‘", " ", "'", " ", "’", " ").Replace(text)
	tokens := values.Scan(text, words.Split(text))
	word := func(i int) string {
		if i < 0 || i >= len(tokens) {
			return ""
		}
		return tokens[i].Text
	}
	for i, t := range tokens {
		f := figure{text: text[t.Start:t.End]}
		for back := 1; back <= 3; back++ {
			f.rough = f.rough || words.OneOf(word(i-back), "about around roughly approximately nearly almost equals equivalent total another extra") || word(i-1) == "(" || word(i-1) == "or"
		}
		// "You do not get 90 days", but not "no more than 3".
		for back := i - 1; back >= 0 && tokens[back].Kind == words.Word && words.OneOf(word(back), "get have take receive be is are given entitled to allowed actually longer not never t"); back-- {
			f.denied = f.denied || words.OneOf(word(back), "not never t longer")
		}
		own := words.In(f.text)
		switch v := t.Value; v.Kind {
		case values.Date:
			if v.Day.Month == 0 || v.Day.Day == 0 {
				continue
			}
		case values.Clock, values.Email:
		case values.Span, values.Number:
			// "£30 a day" and "page 2" give no amount.
			if v.Vague || words.OneOf(own[0], "a an the next half few") || words.OneOf(word(i-1), "score rank chunk page section hit passage") || research.IsPage(word(i+1)) || word(i+1) == "of" && own[0] == "one" {
				continue
			}
			f.isAmount, f.number = true, v.Number
			if v.Kind == values.Span {
				f.text, f.number, f.unit = spanOf(f.text, v.Number)
			} else {
				f.readUnit(v.Money, word(i+1), word(i+2))
			}
			if f.unit+f.noun == "" && (search.IsYear(f.text) || own[0] == "one") {
				continue
			}
			f.rough = f.rough || words.OneOf(word(i+1), "more fewer less longer extra") || slices.Contains(own, "more")
		default:
			continue
		}
		all = append(all, f)
	}
	return all
}

// spanOf takes a length of time apart. It leaves out what follows the unit, such as "before".
func spanOf(text string, days float64) (short string, number float64, unit string) {
	for _, t := range words.Split(strings.ReplaceAll(text, "-", " ")) {
		if each := map[string]float64{"minute": 1, "hour": 60, "day": 1440, "week": 10080}[words.Singular(t.Text)]; each > 0 {
			return text[:t.End], float64(int(days*1440/each*100+0.5)) / 100, words.Singular(t.Text)
		}
	}
	return text, days, "day"
}

func (f *figure) readUnit(money bool, next, after string) {
	switch {
	case money:
		f.unit = "money"
	case words.OneOf(next, "% percent") || next == "per" && after == "cent":
		f.unit, f.text = "%", f.text+"%"
	case words.OneOf(words.Singular(next), timeUnits):
		f.unit, f.text = words.Singular(next), f.text+" "+next
	case words.OneOf(words.Singular(after), timeUnits) && !search.Stop(next) && len(next) > 2:
		f.unit, f.text = words.Singular(after), f.text+" "+next+" "+after
	case words.Singular(next) != next && !search.Stop(next):
		f.noun, f.text = next, f.text+" "+next
	}
}

// same reports whether two amounts agree. "Three parts" is "3 blocks", but not "3 days".
func (f figure) same(other figure) bool {
	return f.number == other.number && f.isAmount && other.isAmount && (f.unit == other.unit || f.unit+f.noun == "" || other.unit+other.noun == "")
}

// in reports whether a text has the figure.
func (f figure) in(text string) bool {
	if !f.isAmount {
		return told.Holds(text, f.text)
	}
	return slices.ContainsFunc(figuresIn(text), f.same)
}

// rivals reports whether another figure is a different amount of the same thing.
func (f figure) rivals(other figure) bool {
	return f.isAmount && other.isAmount && f.number != other.number && f.unit == other.unit && (f.unit != "" || f.noun == other.noun)
}
