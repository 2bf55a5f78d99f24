package ui

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/agentpad/agentpad/internal/text/prose"
)

// What is drawn is bounded, so that a big world or pad costs no more than a small one.
const (
	MostLines   = 30
	MostRows    = 50
	MostColumns = 12
	LongestCell = 300
	// LongestText and LongestLine are in bytes. A browser takes seconds to lay out each megabyte.
	LongestText = 200_000
	LongestLine = 10_000
)

// Ends is a text that is short enough to draw: all of it, or else its start and its end.
func Ends(text string, most int) string {
	if len(text) <= most {
		return text
	}
	note := " [… " + prose.Thousands(len(text)-most) + " bytes are not shown here …] "
	return strings.ToValidUTF8(text[:most/2], "") + note + strings.ToValidUTF8(text[len(text)-most/2:], "")
}

// Text writes a number or a boolean for an attribute, a message or the page.
func Text(v any) string {
	if n, isInt := v.(int); isInt {
		return strconv.Itoa(n)
	}
	return fmt.Sprint(v)
}

// Number reads a number that a template put in a message. Anything else is -1.
func Number(text string) int {
	n, err := strconv.Atoi(text)
	if err != nil {
		return -1
	}
	return n
}

// Either picks a word or a class by a condition, which templates cannot do inline.
func Either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}
