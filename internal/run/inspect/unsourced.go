package inspect

import (
	"slices"
	"strings"
	"unicode"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/agentcore/planner"
	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/run/provenance"
	"github.com/agentpad/agentpad/internal/text/prose"
)

const longestValue = 80

// sources spares most arguments a trace, which reads the whole run.
type sources struct {
	// given has each word with a digit that the user or a tool has said, and each value that has been traced.
	given    map[string]bool
	passages provenance.Passages
	// read is how many bytes have been learnt, and traced how many the traces have gone through.
	read, traced int
	untracedFrom int
}

func (s *sources) learn(text string) {
	s.read += len(text)
	count := 0
	for word := range strings.FieldsFuncSeq(text, endsWord) {
		if count++; count%1024 == 0 {
			busy.Pause() // one result may have millions
		}
		if strings.ContainsAny(word, "0123456789@") {
			s.given[keyOf(word)] = true
		}
	}
}

func (s *sources) learnReply(reply agentcore.Reply) {
	s.learn(textOf(reply))
	// Records are often kept under their ids.
	value.Leaves(reply.Result, func(path string, _ any) {
		for key := range strings.SplitSeq(path, ".") {
			if len(key) > 3 {
				s.learn(key)
			}
		}
	})
}

func endsWord(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("_-.@+", r)
}

func keyOf(word string) string { return strings.ToLower(strings.Trim(word, "#.-")) }

// isFact is true of what an agent has to be given: an id, an address, a date, or an amount that it writes.
// Commands, paths and prose are its own to compose, and so are the limits of a search.
func isFact(leaf any, e effect) bool {
	text, isText := leaf.(string)
	if !isText {
		number, _ := leaf.(float64)
		return e == writes && (number > 12 || number < 0 || number != float64(int(number)))
	}
	return len(text) > 2 && len(text) <= longestValue && strings.ContainsAny(text, "0123456789@") && !strings.ContainsFunc(strings.TrimPrefix(text, "#"), endsWord)
}

// markUnsourced marks the first use of a fact that the trace of its argument cannot find.
func (in *Inspector) markUnsourced(written *agentcore.Node, cycle *agentcore.Cycle, c *call) {
	s := &in.sources
	if cycle.Decision.Driver == planner.Name || c.effect == plans || s.untracedFrom > 0 {
		return
	}
	for _, name := range value.Keys(c.Args) {
		var facts []string
		parts := 0
		value.Leaves(c.Args[name], func(_ string, leaf any) {
			if text := value.Text(leaf); isFact(leaf, c.effect) && !s.given[keyOf(text)] {
				facts, s.given[keyOf(text)] = append(facts, text), true
			}
			parts++
		})
		if len(facts) == 0 {
			continue
		}
		if s.traced > limits.TracedBytes {
			s.untracedFrom = cycle.N
			return
		}
		s.traced += parts * s.read
		in.work += parts * s.read / 8 // to search a text is quicker than to take it in
		chain := provenance.Tracer{Tools: in.player.Agent().Tools, At: written, Passages: s.passages}.Argument(cycle.N, c.index, name)
		if facts = slices.DeleteFunc(facts, func(fact string) bool { return !slices.Contains(chain.Lacking, fact) }); len(facts) > 0 {
			text := "Neither the user nor a tool gave " + brief(prose.And(facts)) + ", in " + name + " of " + c.Tool + ". It was worked out, or made up."
			in.marks = append(in.marks, Mark{Kind: Unsourced, Cycle: cycle.N, Text: text, Argument: name, Call: c.index})
		}
	}
}
