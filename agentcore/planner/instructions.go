package planner

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/reader/instruct"
	"github.com/agentpad/agentpad/internal/reader/resolve"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// decideInstructed decides under the rules that the instructions set, and names those that it acts on.
func (p *Planner) decideInstructed(ctx agentcore.Context) agentcore.Decision {
	if p.resolver == nil || ctx.Instructions == "" {
		return p.decide(ctx)
	}
	followed := p.resolver.Followed(ctx.Instructions)
	under := func(leftOut *instruct.Instruction) agentcore.Context {
		instructed := ctx
		for _, in := range followed {
			if in.Kind == instruct.SetsRule && in != leftOut {
				in.Set(&instructed.Rules)
			}
		}
		return instructed
	}
	seen := under(nil)
	d := p.decide(seen)
	var named []string
	for _, in := range followed {
		// A rule's instruction was acted on if the decision would have been another without it.
		acted := slices.ContainsFunc(d.Origins, func(o agentcore.Origin) bool {
			return o.From.Kind == resolve.PlaceInstruction && o.From.Name == in.Text
		})
		how := ""
		if in.Kind == instruct.SetsRule {
			other := under(in)
			how = ", and so " + in.Does
			acted = other.Rules != seen.Rules && p.decide(other).Reasoning != d.Reasoning
		}
		if acted && !strings.Contains(d.Reasoning, prose.Quote(in.Text)) {
			named = append(named, "It follows the instruction "+prose.Quote(in.Text)+how+".")
		}
	}
	d.Reasoning = strings.Join(append(named, d.Reasoning), "\n")
	return d
}

// clearsInstructed clears a goal that would ask the user for a note which the instructions settle.
func (t *turn) clearsInstructed(i int, b binding) bool {
	if t.resolver == nil || t.Instructions == "" {
		return false
	}
	key := b.key(b.Note)
	if m := b.meaning; m != nil && m.AsksAsTold() {
		key = m.Note
	}
	_, noted := t.Pad.Note(key)
	_, from, settled := t.view(&t.workspace).Instructed(key)
	if settled && !noted {
		t.reason("The instruction %s answers %s, so it clears that goal.", prose.Quote(from.Name), prose.Quote(b.goal))
		t.Pad = t.Pad.ReplaceGoal(i)
	}
	return settled && !noted
}

// explainYielding says which instructions a call does not take its values from.
func (t *turn) explainYielding(b binding) {
	if t.resolver == nil || t.Instructions == "" {
		return
	}
	for _, sentence := range t.view(&t.workspace).Yielding(b.meaning) {
		t.reason("The instruction %s gives way here to what the user, the goal or a note says.", prose.Quote(sentence))
	}
}

// whyBanned says why the instructions rule out a call on the way to a goal, or returns "".
func (t *turn) whyBanned(call agentcore.Call) string {
	if t.resolver == nil || t.Instructions == "" {
		return ""
	}
	if sentence := t.view(&t.workspace).Banned(call); sentence != "" {
		return "It would have to call " + call.Tool + " first, which the instruction " + prose.Quote(sentence) + " rules out."
	}
	return ""
}

// instructed gives a template the value that the instructions have for a note which the pad lacks, or nil.
func (s *scope) instructed(key string) any {
	if s.ctx.seen == nil || s.ctx.Instructions == "" {
		return nil
	}
	if text, from, _ := s.ctx.seen.Instructed(key); text != "" {
		return s.use(from, text)
	}
	return nil
}
