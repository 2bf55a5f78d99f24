package ui

// Memo remembers answers that never change, such as those about a moment of a run.
// It forgets them all when full, so that it keeps no deleted branch alive for long.
type Memo[K comparable, V any] map[K]V

// MemoSize is how many answers a [Memo] holds.
const MemoSize = 256

// Get returns the answer for a key, and computes it only if it is not known.
func (m *Memo[K, V]) Get(key K, compute func() V) V { return m.GetWithRoom(0, key, compute) }

// GetWithRoom is [Memo.Get] with room for more answers, where every drawing asks for that many.
func (m *Memo[K, V]) GetWithRoom(more int, key K, compute func() V) V {
	if known, ok := (*m)[key]; ok {
		return known
	}
	if *m == nil || len(*m) >= MemoSize+more {
		*m = Memo[K, V]{}
	}
	computed := compute()
	(*m)[key] = computed
	return computed
}
