package yamldoc

import "strings"

var withoutSeparators = strings.NewReplacer("_", "", "-", "", " ", "")

// Fold is equal for "Cycle Limit", cycleLimit and cycle_limit.
func Fold(key string) string { return strings.ToLower(withoutSeparators.Replace(key)) }

// Spellings corrects the case and separators of keys. It holds "="+key for a key
// that is right as it stands, and "~"+Fold(key) for the spelling that others get.
type Spellings map[string]string

// Add accepts each key as it is spelt, and offers it as [Spellings.Offer] does.
func (s Spellings) Add(keys ...string) {
	for _, key := range keys {
		s.Offer(key)
		s["="+key] = key
	}
}

// Offer makes key the correction for all that fold alike, unless they have one already.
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
