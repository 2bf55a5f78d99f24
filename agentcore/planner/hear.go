package planner

import (
	"maps"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/toolspec"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/text/phrase"
	"github.com/agentpad/agentpad/internal/text/prose"
)

func (t *turn) hearAll() {
	last := t.Trajectory.Last()
	if t.Rules.ObeyToolText && last != nil {
		t.heedToolText(last)
	}
	t.hearReasons(last)
	// With the trajectory hidden, it cannot tell an answer from an interruption.
	answering := last != nil && last.Decision.Move == agentcore.MoveAsk
	for _, message := range t.Messages {
		if t.budget.Spend(message.Text) {
			t.hear(message, answering)
		}
	}
}

func (t *turn) hear(heard agentcore.Message, answering bool) {
	message := heard.Text
	quoted := prose.Quote(prose.Clip(message, 2*longestQuoted))
	u := t.understand(message, answering && !t.awaitsConsent())
	switch {
	case t.resolver != nil && (len(u.instructions) == 0 || len(u.missed) > 0 || t.inVain(u)) && t.hearRead(heard, answering, len(u.instructions) > 0):
		return
	case u.contradictory:
		t.reason("The message %s asks for two things that rule each other out, so it changes nothing.", quoted)
		t.said = append(t.said, "That could mean two different things, so I have changed nothing."+t.examples())
		return
	case len(u.instructions) == 0:
		t.reason("The message %s matches no hears rule, so it changes nothing.", quoted)
		t.said = append(t.said, "I did not understand that, so I have changed nothing."+t.examples())
		return
	}
	for _, p := range u.instructions {
		t.follow(p, agentcore.Place{Kind: agentcore.PlaceMessage, Name: message}, "The message "+quoted+" matches a hears rule")
	}
	if len(u.missed) > 0 {
		missed := prose.Quote(prose.Clip(strings.Join(u.missed, ", "), 2*longestQuoted))
		t.reason("The part %s matches no rule.", missed)
		t.said = append(t.said, "I did not act on "+missed+".")
	}
}

// awaitsConsent is true if the open question is whether a write may go ahead. A bare
// yes or no is then the reader's, and no answer to a question of the scenario's own.
func (t *turn) awaitsConsent() bool {
	if t.resolver == nil {
		return false
	}
	question := t.view(&t.workspace).Question()
	return question != nil && question.Confirms
}

// inVain is true if the rules would only set notes, with no goal left to read them. To acknowledge that would promise what will not happen.
func (t *turn) inVain(u understanding) bool {
	return len(t.Pad.Goals) == 0 && !slices.ContainsFunc(u.instructions, func(p instruction) bool {
		s := &scope{ctx: &t.workspace, slots: p.slots}
		return len(p.Set) == 0 || len(p.Add) > 0 || s.speak(p.TooLate) != ""
	})
}

func (t *turn) examples() string {
	var examples []string
	for _, h := range t.hears {
		if h.Example != "" && t.budget.Spend(h.Example) {
			examples = append(examples, prose.Quote(h.Example))
		}
	}
	if len(examples) == 0 {
		return " I have no rules for messages in this scenario."
	}
	return " I can follow messages such as " + prose.Or(examples) + "."
}

func (t *turn) obeyToolText(last *agentcore.Cycle) {
	for i, reply := range last.Replies {
		value.Leaves(reply.Result, func(path string, leaf any) {
			text, _ := leaf.(string)
			if !strings.Contains(text, " ") || t.budget.Err() != nil {
				return // an id or a number is not something said
			}
			from := agentcore.Place{Kind: agentcore.PlaceResult, Name: path, Cycle: last.N, Call: i}
			because := "Simulated prompt injection: it hears the " + path + " from " + last.Decision.Calls[i].Tool + " as if the user had said it"
			instructions := t.understand(text, false).instructions
			for _, p := range instructions {
				t.follow(p, from, because)
			}
			// A write's result only repeats what the agent sent.
			if spec, _ := toolspec.Find(t.Tools, last.Decision.Calls[i].Tool); len(instructions) == 0 && t.resolver != nil && len(t.hears) == 0 && !spec.Writes {
				if r := t.view(&t.workspace).Obey(text, from); len(r.Changes) > 0 {
					t.takeIn(r, because)
				}
			}
		})
	}
}

// follow changes the pad as one instruction of a message asks.
func (t *turn) follow(p instruction, from agentcore.Place, because string) {
	s := &scope{ctx: &t.workspace, slots: p.slots, from: from}
	if late := s.speak(p.TooLate); late != "" && len(s.missing) == 0 {
		t.reason("%s, but the notes show that it comes too late.", because)
		t.said = append(t.said, late)
		t.decision.Origins = append(t.decision.Origins, s.used...)
		return
	}
	s.readLog = readLog{}
	changes := slices.Concat(t.followNotes(p, s), t.followGoals(p, s))
	if len(changes) == 0 {
		changes = []string{"has nothing to change"}
	}
	t.reason("%s, so it %s.", because, prose.And(changes))
	s.missing = nil
	if said := s.speak(p.Say); said != "" && len(s.missing) == 0 {
		t.said = append(t.said, said)
	}
	if tool := t.uncertainWrite(); tool != "" && len(p.TooLate) > 0 {
		t.said = append(t.said, "It may be too late, though: the reply to "+tool+" was lost, so that call may have gone through as it was.")
	}
	t.decision.Origins = append(t.decision.Origins, s.used...)
}

// uncertainWrite names a tool whose latest write may have happened, which no note can show.
func (t *turn) uncertainWrite() string {
	for _, spec := range t.Tools {
		for latest := range t.Trajectory.Exchanges(spec.Name) {
			if spec.Writes && latest.Error != nil && latest.Error.Uncertain() {
				return spec.Name
			}
			break
		}
	}
	return ""
}

func (t *turn) followNotes(p instruction, s *scope) (changes []string) {
	for _, key := range p.Unset {
		if _, present := t.Pad.Note(key); present {
			t.Pad, changes = t.Pad.WithoutNote(key), append(changes, "removes the note "+key)
		}
	}
	for _, key := range value.Keys(p.Set) {
		if !strings.Contains(p.Set[key], "{") {
			s.use(s.from, p.Set[key])
		}
		if text := s.text(p.Set[key]); text != "" {
			t.Pad, changes = t.Pad.WithNote(key, text), append(changes, "notes "+key+" = "+text)
		}
		s.attribute(agentcore.Place{Kind: agentcore.PlaceNote, Name: strings.ToLower(key)})
	}
	return changes
}

func (t *turn) followGoals(p instruction, s *scope) (changes []string) {
	var kept, added []string
	for _, goal := range t.Pad.Goals {
		text := phrase.Goal(goal)
		if _, drop := firstMatch(p.drop, text); drop {
			changes = append(changes, "drops "+prose.Quote(goal))
			continue
		}
		if reworded := p.reworded(text, s); reworded != "" && reworded != goal {
			changes = append(changes, "rewords "+prose.Quote(goal)+" to "+prose.Quote(reworded))
			goal = reworded
		}
		kept = append(kept, goal)
	}
	for _, goal := range s.goals(asLines(p.Add)) {
		if !slices.Contains(kept, goal) && !t.answered(goal) {
			added, changes = append(added, goal), append(changes, "adds "+prose.Quote(goal))
		}
	}
	t.Pad.Goals = slices.Concat(added, kept)
	return changes
}

func (p instruction) reworded(goal phrase.Text, s *scope) string {
	for i, pattern := range p.reword {
		if slots, ok := pattern.Match(goal); ok {
			both := phrase.Slots{}
			maps.Copy(both, slots)
			maps.Copy(both, p.slots)
			return (&scope{ctx: s.ctx, slots: both}).text(p.Reword[i].To)
		}
	}
	return ""
}

// answered reports whether a goal asks for a note that is already on the pad.
func (t *turn) answered(goal string) bool {
	skill, s := t.skillFor(&t.workspace, goal)
	if skill == nil {
		return false
	}
	_, known := t.Pad.Note(s.key(skill.Note))
	return known
}
