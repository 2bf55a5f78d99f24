package yamltool

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/condition"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/reader/vocab"
)

// declaredTool lets the planner's reader take its words from the declaration.
type declaredTool struct {
	agentcore.Tool
	tool
}

// Declared is what the declaration says of the tool, besides its spec.
func (t declaredTool) Declared() vocab.Declared {
	d := t.Declaration
	if words := t.coded.Words; d.Code != "" {
		words.Examples = d.Examples
		return words
	}
	words := vocab.Declared{Collection: d.Collection(), Examples: d.Examples, Limit: d.Limit, Fields: map[string]string{}, Stores: map[string]string{}}
	if words.Query = d.queryParam(t.params); words.Collection != "" {
		effects := []vocab.Effect{vocab.Finds, vocab.Finds, vocab.Gets, vocab.Creates, vocab.Updates, vocab.Deletes}
		words.Effect = effects[slices.Index([]string{d.Find, d.Search, d.Get, d.Insert, d.Update, d.Delete}, words.Collection)]
	}
	for _, param := range t.Spec().Params {
		reference := "{" + param.Name + "}"
		for _, test := range compared(t.where) {
			if slices.ContainsFunc(test.Operands, func(o condition.Operand) bool { return o.Text == reference }) {
				words.Fields[param.Name] = test.Field
			}
		}
		if d.Insert != "" && len(d.Set) == 0 {
			words.Stores[param.Name] = param.Name
		}
		for _, field := range value.Keys(d.Set) {
			if d.Set[field] == any(reference) {
				words.Stores[param.Name] = field
			}
		}
	}
	for _, field := range value.Keys(d.Set) {
		if text, isText := d.Set[field].(string); isText && d.Update != "" && !strings.Contains(text, "{") {
			words.Sets = append(words.Sets, text)
		} else if d.Set[field] == any(true) && d.Update != "" {
			words.Sets = append(words.Sets, field)
		}
	}
	return words
}

// compared lists the tests that are not under a "not", where a value would name what is not wanted.
func compared(c condition.Condition) []condition.Condition {
	tests := []condition.Condition{c}
	for _, part := range c.Parts {
		if part.Op != condition.Not {
			tests = append(tests, compared(part)...)
		}
	}
	return tests
}
