package planner

import (
	"slices"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/text/phrase"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// match is a skill whose phrase fits a goal.
type match struct {
	*skill
	slots phrase.Slots
}

// The cache of matches is emptied past mostRemembered bytes. An entry counts as its goal plus entryBytes.
const mostRemembered, entryBytes = 1 << 24, 800

// match returns the skills that fit a goal: the scenario's own, if any do.
func (p *Planner) match(goal string) []match {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	matches, known := p.matches[goal]
	if known {
		return matches
	}
	text := phrase.Goal(goal)
	for _, s := range p.skills {
		if s.shared && len(matches) > 0 && !matches[0].shared {
			break
		}
		if slots, ok := firstMatch(s.patterns, text); ok {
			matches = append(matches, match{s, slots})
		}
	}
	if len(matches) == 0 && p.resolver != nil {
		matches = p.askedAlike(goal)
	}
	matches = p.researchMatch(goal, p.repairMatch(goal, matches))
	if p.remembered += len(goal) + entryBytes; p.remembered > mostRemembered {
		clear(p.matches)
		p.remembered = len(goal) + entryBytes
	}
	p.matches[goal] = matches
	return matches
}

// skillFor returns the one skill that fits a goal, and a scope with its slots.
func (p *Planner) skillFor(ctx *workspace, goal string) (*skill, *scope) {
	matches := p.match(goal)
	if len(matches) != 1 {
		return nil, nil
	}
	from := agentcore.Place{Kind: agentcore.PlaceGoal, Name: goal}
	return matches[0].skill, &scope{ctx: ctx, slots: matches[0].slots, from: from}
}

func firstMatch(patterns []*phrase.Pattern, text phrase.Text, ignore ...string) (phrase.Slots, bool) {
	for _, pattern := range patterns {
		if slots, ok := pattern.Match(text, ignore...); ok {
			return slots, true
		}
	}
	return nil, false
}

// nearest returns the known goal that shares most words with this one, or "".
// It only ever suggests: acting on it would obey "do not email Cy".
func (p *Planner) nearest(goal string, tools []agentcore.ToolSpec) string {
	typed := phrase.Goal(goal).Words()
	best, bestScore := "", 0.3
	for _, candidate := range p.Vocabulary(tools) {
		words, shared := phrase.Goal(candidate).Words(), 0
		for _, word := range typed {
			if slices.Contains(words, word) || len(word) > 4 && prose.Nearest(word, words) != "" {
				shared++
			}
		}
		if score := 2 * float64(shared) / float64(len(typed)+len(words)); score > bestScore {
			best, bestScore = candidate, score
		}
	}
	return best
}

// supplier returns the first known goal that would meet another's need, or "".
func (p *Planner) supplier(ctx *workspace, n need, needy string) string {
	for _, goal := range p.Vocabulary(ctx.Tools) {
		if skill, s := p.skillFor(ctx, goal); skill != nil && goal != needy && slices.Contains(skill.supplies(s), n) {
			return goal
		}
	}
	return ""
}

// supplies lists what doing a goal gives to later goals.
func (k *skill) supplies(s *scope) []need {
	scratch := scope{ctx: s.ctx, slots: s.slots, from: s.from}
	supplied := []need{{agentcore.PlaceResult, k.Call}, {agentcore.PlaceNote, scratch.key(k.Note)}}
	for _, save := range k.Save {
		supplied = append(supplied, need{agentcore.PlaceNote, scratch.key(save.Note)})
	}
	if k.Call == storeTool {
		supplied = append(supplied, need{agentcore.PlaceMemory, scratch.text(k.With["key"])})
	}
	return supplied
}

// spokenFor is true for a pending call, and for a goal that one of the scenario's skills matches, or a shared one whose tool it has.
func (p *Planner) spokenFor(goal string, matches []match) bool {
	_, pending := awaitedTool(goal)
	return pending || len(matches) > 0 && (!matches[0].shared || !p.lacks(matches[0].Call) && matches[0].Call != "")
}
