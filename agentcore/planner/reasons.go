package planner

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/toolspec"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/reader/resolve"
	"github.com/agentpad/agentpad/internal/text/prose"
)

const (
	mostExplained = 6
	longestQuoted = 60
)

func subject(b binding) string { return "The goal " + prose.Quote(b.goal) }

func (t *turn) explainPassed(passed []binding) {
	var offered []string
	for _, b := range passed[:min(len(passed), mostExplained)] {
		if b.is(resolve.Guides) {
			continue
		}
		a := t.assess(&t.workspace, b)
		offer := ""
		if a.Offer != "" && a.Standing == Unknown {
			offer = " The nearest known goal is " + prose.Quote(a.Offer) + "."
		} else if a.Offer != "" && !slices.Contains(offered, a.Offer) {
			offer, offered = " Adding "+prose.Quote(a.Offer)+" would supply it.", append(offered, a.Offer)
		}
		t.reason("It passes over %s, which %s.%s", prose.Quote(b.goal), a.Reason, offer)
	}
	if more := len(passed) - mostExplained; more > 0 {
		t.reason("It passes over %s as well.", prose.Count(more, "later goal"))
	}
}

// reading says which values a binding took from where, as a sentence to append.
func reading(b binding) string {
	var fromGoal, fromNotes, fromResults []string
	add := func(list *[]string, text string) {
		if !slices.Contains(*list, text) {
			*list = append(*list, text)
		}
	}
	for _, origin := range b.used {
		switch origin.From.Kind {
		case agentcore.PlaceGoal:
			if origin.Value != "" { // a subject that is made from the message has no words of its own
				add(&fromGoal, prose.Quote(prose.Clip(origin.Value, longestQuoted)))
			}
		case agentcore.PlaceNote:
			add(&fromNotes, origin.From.Name+" = "+prose.Clip(origin.Value, longestQuoted))
		case agentcore.PlaceResult:
			add(&fromResults, fmt.Sprintf("the result of cycle %d", origin.From.Cycle))
		}
	}
	var parts []string
	if len(fromGoal) > 0 {
		parts = append(parts, prose.And(fromGoal)+" from the goal")
	}
	if len(fromNotes) > 0 {
		parts = append(parts, prose.And(fromNotes)+" from the notes")
	}
	if parts = append(parts, fromResults...); len(parts) == 0 {
		return ""
	}
	return " It reads " + strings.Join(parts, ", and ") + "."
}

// signature writes a call with its arguments in the tool's own order.
func (t *turn) signature(call agentcore.Call) string {
	spec, _ := toolspec.Find(t.Tools, call.Tool)
	var args []string
	for _, param := range spec.Params {
		switch arg := call.Args[param.Name].(type) {
		case nil:
		case agentcore.Object, []any:
			args = append(args, param.Name+"=…")
		default:
			args = append(args, param.Name+"="+prose.Clip(value.JSON(arg), longestQuoted))
		}
	}
	return call.Tool + "(" + strings.Join(args, ", ") + ")"
}
