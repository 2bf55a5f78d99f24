// Package memo keeps the answers of a pure function, up to a bound.
package memo

import (
	"slices"
	"strings"
	"sync"
)

// mostKept is how many answers are kept before all are dropped.
const mostKept = 2000

// Map remembers answers that depend on their key alone. Its zero value is ready, and it is safe for concurrent use.
// Callers must not change what they get.
type Map[K comparable, V any] struct {
	mutex   sync.Mutex
	answers map[K]V
}

// Get gives the answer for a key, and computes it if need be. It holds no lock while it computes, since one answer may need another.
func (m *Map[K, V]) Get(key K, compute func() V) V {
	m.mutex.Lock()
	answer, known := m.answers[key]
	m.mutex.Unlock()
	if known {
		return answer
	}
	answer = compute()
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.answers == nil || len(m.answers) >= mostKept {
		m.answers = map[K]V{}
	}
	m.answers[key] = answer
	return answer
}

// longestKept bounds the memory that [Lists] takes.
const longestKept = 300

// Lists wraps a pure function of a text, so that a short text is worked through only once. Each caller gets a list of its own.
func Lists[T any](compute func(text string) []T) func(text string) []T {
	var kept Map[string, []T]
	return func(text string) []T {
		if len(text) > longestKept {
			return compute(text)
		}
		text = strings.Clone(text) // it may be a slice of a far longer one, which would be kept too
		return slices.Clone(kept.Get(text, func() []T { return compute(text) }))
	}
}
