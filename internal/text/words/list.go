package words

import "strings"

// OneOf reports whether a word is in a list that has spaces between its words.
func OneOf(word, list string) bool { return Listed(list, word, ' ') }

// Class is some words of like meaning, kept as stems so that any form of one counts.
type Class map[string]bool

// ClassOf makes a class of lists that have spaces between their words.
func ClassOf(lists ...string) Class {
	c := Class{}
	for word := range strings.FieldsSeq(strings.Join(lists, " ")) {
		c[Stem(word)] = true
	}
	return c
}

// Has reports whether some form of a word is in the class.
func (c Class) Has(word string) bool { return c[Stem(word)] }

// Listed reports whether a word is in a list with a separator between its words. It is the reader's innermost loop, so it splits nothing.
func Listed(list, word string, separator byte) bool {
	for at := 0; word != "" && at+len(word) <= len(list); at++ {
		end := at + len(word)
		if list[at] == word[0] && (at == 0 || list[at-1] == separator) && (end == len(list) || list[end] == separator) && list[at:end] == word {
			return true
		}
	}
	return false
}

// Set has the words of a text that lists them with spaces between.
func Set(list string) map[string]bool {
	members := map[string]bool{}
	for w := range strings.FieldsSeq(list) {
		members[w] = true
	}
	return members
}
