package agentcore

import (
	"encoding/json"
	"errors"
	"maps"
	"math"
	"slices"
)

// plain returns a Go value in the form that an [Object] holds: what
// encoding/json would decode from its JSON. It copies only what it changes.
func plain[T any](v T) (T, error) {
	var c converter
	if converted, changed := c.convert(v, 0); changed {
		v, _ = converted.(T) // an Object stays one, and nil is the zero value
	}
	return v, c.err
}

// plainOrSame is for callers that have no way to report an error.
func plainOrSame[T any](v T) T {
	v, _ = plain(v)
	return v
}

// converter stops at the first value that has no JSON, and leaves the rest as it is.
type converter struct{ err error }

func (c *converter) convert(v any, depth int) (converted any, changed bool) {
	if depth > 4*mostValueDepth { // it may hold itself
		c.err = errors.New("it is nested too deep")
	}
	if c.err != nil {
		return v, false
	}
	switch given := v.(type) {
	case nil, string, bool:
		return v, false
	case float64:
		if isFinite(given) {
			return v, false
		}
	case []any:
		list := given
		for i, item := range given {
			if item, differs := c.convert(item, depth+1); differs {
				if !changed {
					list, changed = slices.Clone(given), true
				}
				list[i] = item
			}
		}
		if changed {
			return list, true
		}
		return v, false
	case Object:
		object := given
		for key, field := range given {
			if field, differs := c.convert(field, depth+1); differs {
				if !changed {
					object, changed = maps.Clone(given), true
				}
				object[key] = field
			}
		}
		return object, changed
	}
	return c.throughJSON(v)
}

// isFinite is false for NaN and the infinities, which JSON cannot hold.
func isFinite(n float64) bool { return !math.IsNaN(n) && !math.IsInf(n, 0) }

func (c *converter) throughJSON(v any) (converted any, changed bool) {
	encoded, err := json.Marshal(v)
	if err == nil {
		err = json.Unmarshal(encoded, &converted)
	}
	c.err = err
	return converted, err == nil
}

// each returns a list with one value of each item made plain, and copies it only if one changes.
func each[T, V any](c *converter, items []T, valueOf func(*T) *V) []T {
	copied := false
	for i := range items {
		if converted, changed := c.convert(*valueOf(&items[i]), 0); changed {
			if !copied {
				items, copied = slices.Clone(items), true
			}
			*valueOf(&items[i]), _ = converted.(V) // as in plain
		}
	}
	return items
}

// plainDecision leaves an argument that has no JSON for [ToolSpec.Check] to refuse.
func plainDecision(d Decision) Decision {
	d.Calls = each(&converter{}, d.Calls, func(call *Call) *Object { return &call.Args })
	return d
}

func plainOutcome(o Outcome) (Outcome, error) {
	var c converter
	o.Result, c.err = plain(o.Result)
	o.Changes = each(&c, o.Changes, func(change *Change) *Object { return &change.Record })
	o.Stored = each(&c, o.Stored, func(item *Item) *any { return &item.Value })
	return o, c.err
}
