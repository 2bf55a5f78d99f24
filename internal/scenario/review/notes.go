package review

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/agentcore/planner"
	"github.com/agentpad/agentpad/internal/data/condition"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// Notes are the names of the notes that a scenario can set, in lower case. A slot in a name is a *.
type Notes struct {
	names    map[string]bool
	patterns []string
}

// Add takes in the name of a note, which may have slots.
func (n *Notes) Add(name string) {
	if n.names == nil {
		n.names = map[string]bool{}
	}
	if name = starred(name); name != "" && !n.names[name] {
		if n.names[name] = true; strings.Contains(name, "*") && len(n.patterns) < mostCompared {
			n.patterns = append(n.patterns, name)
		}
	}
}

// mostCompared keeps a file of many notes and many conditions quick to load.
const mostCompared = 200

func starred(name string) string {
	return strings.ToLower(strings.Join(condition.Substitute(name, func(string) (string, bool) { return "*", true }), ""))
}

// AddSkill takes in the notes that a skill sets, and those that its goals name.
// A note that is named by a slot alone is left out, since only those goals say what it is.
func (n *Notes) AddSkill(s planner.Skill) {
	names := []string{s.Note}
	for _, save := range s.Save {
		names = append(names, save.Note)
	}
	for _, name := range names {
		if starred(name) != "*" {
			n.Add(name)
		}
	}
	n.AddNamed(s.OnEmpty...)
	n.AddNamed(s.OnError...)
	for _, line := range s.Expand {
		n.AddNamed(line.Text)
	}
}

// AddNamed takes in the notes that texts name, as in "… as send_date", "Recall seat" and "stop = yes".
func (n *Notes) AddNamed(texts ...string) {
	for _, text := range texts {
		words := strings.Fields(strings.ReplaceAll(strings.ToLower(text), "=", " = "))
		for i, word := range words {
			named := i > 0 && slices.Contains([]string{"as", "recall", "note"}, words[i-1]) || i+1 < len(words) && words[i+1] == "="
			if word = strings.Trim(word, `.,;"'`); named {
				if _, _, ok := agentcore.Fact(word + " = x"); ok {
					n.Add(word)
				}
			}
		}
	}
}

// sets reports whether a name is a slot's, or may be that of a note.
func (n *Notes) sets(name string, slots []string) bool {
	if slices.Contains(slots, name) || n.names[starred(name)] {
		return true
	}
	name = starred(name)
	if strings.Contains(name, "*") {
		return len(n.names) > mostCompared || slices.ContainsFunc(value.Keys(n.names), func(note string) bool { return fits(note, name) })
	}
	return slices.ContainsFunc(n.patterns, func(pattern string) bool { return fits(name, pattern) })
}

// fits compares only the ends of a pattern.
func fits(name, pattern string) bool {
	start, _, _ := strings.Cut(pattern, "*")
	end := pattern[strings.LastIndex(pattern, "*")+1:]
	return strings.HasPrefix(name, start) && strings.HasSuffix(name[len(start):], end)
}

func (n *Notes) suggest(name string, slots []string) string {
	if len(n.names) <= mostCompared {
		if near := prose.Nearest(name, append(value.Keys(n.names), slots...)); near != "" {
			return "did you mean " + strings.ReplaceAll(near, "*", "{…}") + "?"
		}
	}
	return "save it from a result, or ask for it"
}
