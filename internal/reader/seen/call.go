// Package seen has an agent's past calls and the records that their results showed, and picks the records that a line means.
package seen

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/reader/vocab"
)

// Call is an exchange, with what became of its result.
type Call struct {
	// Words are those of its first records, once they have been asked for.
	Words []string
	*agentcore.Exchange
	Action *vocab.Action
	// Used is true once a later call has taken a value from it, and Told once the user has heard of it.
	Used, Told bool
	// Only is the place of the one record that the user was last told of, if it was one of several.
	Only string
	// ByHand is true if a person or a model made it, for no goal of the planner's.
	ByHand bool
}

// Place is where a path leads in the result.
func (c *Call) Place(path string) agentcore.Place {
	return agentcore.Place{Kind: agentcore.PlaceResult, Name: path, Cycle: c.Cycle, Call: c.Index}
}

// Listed gives the list in a result and its name, if it has one.
func (c *Call) Listed() (name string, list []any, isList bool) {
	if c.Action.Collection != "" && c.Action.Effect != vocab.Finds {
		return "", nil, false
	}
	// Of several lists, it is the first by name.
	for key, field := range c.Result {
		items, is := field.([]any)
		if is && (len(items) == 0 || IsObject(items[0])) && (!isList || key < name) {
			name, list, isList = key, items, true
		}
	}
	return name, list, isList
}

// IsObject is true for a JSON object.
func IsObject(v any) bool {
	_, is := v.(agentcore.Object)
	return is
}

// Collection is the kind of record that the call is about, or "".
func (c *Call) Collection() string {
	name, _, _ := c.Listed()
	return cmp.Or(c.Action.Collection, name)
}

// Deleted is true if the result says that a record is gone.
func (c *Call) Deleted() bool { return c.Result["deleted"] == true }

// Records lists what a call showed: the items of its list, or else its result as one record.
func (c *Call) Records() []Record {
	name, list, isList := c.Listed()
	if c.Error != nil || c.Empty() || c.Cleared() || c.Deleted() {
		return nil
	}
	if !isList {
		return []Record{{c.Result, c, ""}}
	}
	records := make([]Record, 0, len(list))
	for i, item := range list {
		if fields, is := item.(agentcore.Object); is {
			records = append(records, Record{fields, c, fmt.Sprint(name, ".", i)})
		}
	}
	return records
}

// OnlyTold lists the record that Call.Only names.
func (c *Call) OnlyTold() []Record {
	return Keep(c.Records(), func(r Record) bool { return r.Path == c.Only })
}

// Wrote reports whether a record that was seen after a write has that write's values.
func (c *Call) Wrote(r Record) bool {
	return r.From.Cycle > c.Cycle && !slices.ContainsFunc(c.Action.Params, func(q *vocab.Param) bool {
		field := cmp.Or(q.Stores, q.Name)
		if q.Role == vocab.Record && q.Of == c.Action.Collection {
			field = q.Field
		}
		return r.Fields[field] != nil && c.Args[q.Name] != nil && !value.Same(r.Fields[field], c.Args[q.Name])
	})
}
