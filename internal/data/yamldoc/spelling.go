package yamldoc

import "strings"

var unspaced = strings.NewReplacer("_", "", "-", "", " ", "")

// Fold is equal for "Cycle Limit", cycleLimit and cycle_limit.
func Fold(key string) string { return strings.ToLower(unspaced.Replace(key)) }

// Spellings gives the key that a typed one stands for.
type Spellings map[string]string

// Add makes each key stand for itself, and for any other spelling not yet taken.
func (s Spellings) Add(keys ...string) {
	for _, key := range keys {
		s.Offer(key)
		s["="+key] = key
	}
}

// Offer makes a key the spelling of its kind, unless there is one already.
func (s Spellings) Offer(key string) {
	if folded := "~" + Fold(key); s[folded] == "" {
		s[folded] = key
	}
}

// Of returns the known spelling of a key, or else the key as typed.
func (s Spellings) Of(typed string) string {
	if known := s["~"+Fold(typed)]; known != "" && s["="+typed] == "" {
		return known
	}
	return typed
}
