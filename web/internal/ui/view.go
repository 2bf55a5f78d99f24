package ui

import (
	"fmt"
	"strconv"
)

// What is drawn is bounded, so that a big world or pad costs no more than a small one.
const (
	MostLines   = 30
	MostRows    = 50
	MostColumns = 12
	LongestCell = 300
)

// Text writes a number or a boolean for an attribute, a message or the page.
func Text(v any) string { return fmt.Sprint(v) }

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
