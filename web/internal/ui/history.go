package ui

import (
	"slices"
	"strings"
	"time"
	"unicode/utf8"
)

// History keeps what a field held before someone deleted or wrote over a part of it, since the
// browser's own Undo goes with the page. The versions share one item of Recent, the latest first.
type History struct {
	// Prefix starts the item's key, and Item has all of it but the texts.
	Prefix string
	Item   Kept
	// Least is the fewest characters whose loss at one stroke is more than a correction.
	Least int
	// Given is a text that nobody typed, and that need not be kept.
	Given string

	key string
	// latest is the field's text, and fullest what that was before the deleting that is going on.
	latest, fullest string
}

const (
	// longestTypo is the most characters that can be deleted one by one as a correction.
	longestTypo = 11
	// itemBytes is the size at which a history goes on in a new item, since each version rewrites it whole.
	itemBytes = 20_000
)

// Changed takes each change to the field.
func (y *History) Changed(h *Host, before, after string) {
	if before != y.latest {
		y.fullest = before
	}
	y.latest = after
	atOnce, inAll := removed(before, after), removed(y.fullest, after)
	emptied := inAll > 1 && inAll == utf8.RuneCountInString(y.fullest)
	if emptied || atOnce >= y.Least || inAll > max(y.Least, longestTypo) {
		y.keep(h, y.fullest)
		y.fullest = after
	} else if removed(after, before) > 0 {
		y.fullest = after
	}
}

func (y *History) keep(h *Host, text string) {
	size, known := 0, strings.TrimSpace(text) == "" || removed(text, y.Given) == 0
	for _, version := range y.Item.Texts {
		size, known = size+len(version.Text), known || removed(text, version.Text) == 0
	}
	if known {
		return
	}
	if y.key == "" || size > itemBytes {
		y.key, y.Item.Texts = y.Prefix+NewID(), nil
	}
	y.Item.Texts = slices.Concat([]KeptText{{"As it was at " + time.Now().Format(time.TimeOnly), text}}, y.Item.Texts)
	h.Keep(y.key, y.Item)
}

// removed counts the characters of before that lie between the start and the end that it shares with after.
func removed(before, after string) int {
	for before != "" && after != "" && before[0] == after[0] {
		before, after = before[1:], after[1:]
	}
	for before != "" && after != "" && before[len(before)-1] == after[len(after)-1] {
		before, after = before[:len(before)-1], after[:len(after)-1]
	}
	return utf8.RuneCountInString(before)
}
