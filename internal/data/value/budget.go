package value

import (
	"fmt"
	"strings"

	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// Budget bounds what templates build for one call, or in one phase of a cycle.
// A template can name a value many times over, so its output has no bound of its own.
// Once a limit is passed every method refuses, and the caller looks at Err when it is done.
type Budget struct {
	spent int
	err   error
}

// Err names the limit that was passed, or is nil.
func (b *Budget) Err() error { return b.err }

// Spend counts a value that is about to be used, and reports whether it may be.
func (b *Budget) Spend(v any) bool {
	const eachValue = 8
	if b.err != nil {
		return false
	}
	b.spent += eachValue
	switch v := v.(type) {
	case string:
		b.spent += len(v)
	case []any:
		for _, item := range v {
			b.Spend(item)
		}
	case map[string]any:
		for key, field := range v {
			b.spent += len(key)
			b.Spend(field)
		}
	}
	if b.spent > limits.ValueSize {
		b.err = fmt.Errorf("the templates would build more than %s bytes at once (the limit ValueSize)", prose.Thousands(limits.ValueSize))
	}
	return b.err == nil
}

// Join is [strings.Join], but gives "" rather than a text over the limit.
func (b *Budget) Join(parts []string, separator string) string {
	length := len(separator) * (len(parts) - 1)
	for _, part := range parts {
		length += len(part)
	}
	if length > limits.TextBytes && b.err == nil {
		b.err = fmt.Errorf("a template would build a text of more than %s bytes (the limit TextBytes)", prose.Thousands(limits.TextBytes))
	}
	if b.err != nil {
		return ""
	}
	return strings.Join(parts, separator)
}
