package instruct

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/internal/text/words"
)

// mostQuoted is how many words a remark on a description quotes.
const mostQuoted = 6

// Astray says so if a declared tool's description names nothing that the tool deals with, or is "".
func Astray(actions []*vocab.Action, spec agentcore.ToolSpec) string {
	for _, a := range actions {
		if a.Tool != spec.Name || a.BuiltIn() || a.Collection == "" {
			continue
		}
		if strays := a.Strays(spec.Description); len(strays) > 0 {
			return "The description of " + a.Tool + " speaks of " + prose.And(prose.QuoteAll(strays[:min(len(strays), mostQuoted)])) +
				", but the tool works on " + strings.Join(words.OfName(a.Collection), " ") + ". A model would be misled."
		}
	}
	return ""
}

// Unread opens a remark on a description that the planner takes nothing from.
const Unread = "Only a model reads this description: "

// Described is a tool's description, with the actions that a reader has under it.
type Described struct {
	Text    string
	Actions []*vocab.Action
}

// Redescribed says how an edit to a tool's description has changed the planner's words for it.
func Redescribed(tool string, before, after Described) string {
	action := func(d Described) *vocab.Action {
		return d.Actions[slices.IndexFunc(d.Actions, func(a *vocab.Action) bool { return a.Tool == tool })]
	}
	was, now := action(before), action(after)
	if was.BuiltIn() {
		return Unread + "the planner has words of its own for a built-in tool."
	}
	// gained lists the words of a description that name one action, and not the other.
	gained := func(description string, a, b *vocab.Action) (found []string) {
		knows := func(a *vocab.Action, stem string) bool { return a.Verbs[stem]+a.Nouns[stem]+a.Kinds[stem] > 0 }
		for _, word := range words.In(description) {
			if stem := words.Stem(word); knows(a, stem) && !knows(b, stem) && !slices.Contains(found, word) && len(found) < mostQuoted {
				found = append(found, word)
			}
		}
		return found
	}
	var changes []string
	if more := gained(after.Text, now, was); len(more) > 0 {
		changes = append(changes, "now knows it by "+prose.And(prose.QuoteAll(more)))
	}
	if fewer := gained(before.Text, was, now); len(fewer) > 0 {
		changes = append(changes, "no longer knows it by "+prose.Or(prose.QuoteAll(fewer)))
	}
	if len(changes) == 0 {
		changes = []string{"knows it by the same words as before"}
	}
	return "The planner takes its words for this tool from the description, and no orders. It " + strings.Join(changes, ", and ") + "."
}
