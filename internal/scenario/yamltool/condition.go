package yamltool

import (
	"cmp"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/data/yamldoc"
	"github.com/agentpad/agentpad/internal/text/dates"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// conditions maps a field, or a path to one, to what it must be.
type conditions map[string]condition

// condition holds if all of its parts do.
type condition struct {
	Is       string     `yaml:"is,short"`
	Contains string     `yaml:"contains"`
	AtLeast  string     `yaml:"at_least"`
	AtMost   string     `yaml:"at_most"`
	Absent   bool       `yaml:"absent"`
	Not      *condition `yaml:"not"`
}

// bound fills the templates. A part that names an argument left out is dropped,
// which is how an optional argument narrows a search; whole is then false.
func (set conditions) bound(s scope) (filled conditions, whole bool) {
	filled, whole = conditions{}, true
	for field, c := range set {
		if c = c.bound(s, &whole); c != (condition{}) {
			filled[field] = c
		}
	}
	return filled, whole
}

func (c condition) bound(s scope, whole *bool) condition {
	for _, operand := range []*string{&c.Is, &c.Contains, &c.AtLeast, &c.AtMost} {
		// An empty argument counts as left out, since an empty operand matches everything.
		filled := value.Text(s.fill(*operand))
		*operand, *whole = filled, *whole && (*operand == "" || filled != "")
	}
	if c.Not != nil {
		if c.Not = new(c.Not.bound(s, whole)); *c.Not == (condition{}) {
			c.Not = nil
		}
	}
	return c
}

func (set conditions) hold(subject agentcore.Object) bool {
	for field, c := range set {
		if found, _ := value.At(subject, field); !c.holds(found) {
			return false
		}
	}
	return true
}

func (set conditions) keep(records []agentcore.Object) []agentcore.Object {
	return slices.DeleteFunc(records, func(record agentcore.Object) bool { return !set.hold(record) })
}

func (c condition) holds(v any) bool {
	return (c.Is == "" || v != nil && compare(v, c.Is) == 0) &&
		(c.Contains == "" || strings.Contains(strings.ToLower(value.Text(v)), strings.ToLower(c.Contains))) &&
		(c.AtLeast == "" || v != nil && compare(v, c.AtLeast) >= 0) &&
		(c.AtMost == "" || v != nil && compare(v, c.AtMost) <= 0) &&
		(!c.Absent || v == nil) &&
		(c.Not == nil || !c.Not.holds(v))
}

// compare orders numbers, dates, times and truths as such however they are written, and
// other text whatever its case. "007" is an id, and so is not 7.
func compare(a, b any) int { return compareStandard(standard(a), standard(b)) }

func compareStandard(x, y string) int {
	if m, ok := yamldoc.Quantity(x); ok {
		if n, ok := yamldoc.Quantity(y); ok {
			return cmp.Compare(m, n)
		}
	}
	return strings.Compare(x, y)
}

func standard(v any) string {
	text := strings.TrimSpace(value.Text(v))
	if len(text) < 32 && strings.ContainsAny(text, "0123456789") {
		if day, err := dates.Typed(text); err == nil {
			return day
		}
		if clock, ok := dates.ReadTime(text); ok {
			return clock
		}
	}
	if truth, ok := value.Truth(text); ok {
		return value.Text(truth)
	}
	return strings.ToLower(text)
}

// String completes "with …" in an error.
func (set conditions) String() string {
	var parts []string
	for _, field := range value.Keys(set) {
		parts = append(parts, field+set[field].String())
	}
	return prose.And(parts)
}

func (c condition) String() string {
	text := ""
	for _, part := range [][2]string{{" ", c.Is}, {" containing ", c.Contains}, {" at least ", c.AtLeast}, {" at most ", c.AtMost}} {
		if part[1] != "" {
			text += part[0] + prose.Quote(part[1])
		}
	}
	if c.Absent {
		text += " left out"
	}
	if c.Not != nil {
		text += " not" + c.Not.String()
	}
	return text
}
