// Package lists has the few operations on lists that package slices lacks.
package lists

import "slices"

// Without gives a new list of the texts that are not among the others.
func Without(list, others []string) []string {
	taken := map[string]bool{}
	for _, text := range others {
		taken[text] = true
	}
	return slices.DeleteFunc(slices.Clone(list), func(text string) bool { return taken[text] })
}

// Overlap reports whether two lists have a text in common.
func Overlap(a, b []string) bool {
	return slices.ContainsFunc(a, func(text string) bool { return slices.Contains(b, text) })
}

// Distinct drops, in place, each text that came earlier in the list.
func Distinct(list []string) []string {
	seen := map[string]bool{}
	return slices.DeleteFunc(list, func(text string) bool {
		repeated := seen[text]
		seen[text] = true
		return repeated
	})
}
