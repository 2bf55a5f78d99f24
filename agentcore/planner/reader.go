package planner

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/reader/lasting"
	"github.com/agentpad/agentpad/internal/reader/recall"
	"github.com/agentpad/agentpad/internal/reader/resolve"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/dates"
	"github.com/agentpad/agentpad/internal/text/phrase"
	"github.com/agentpad/agentpad/internal/text/values"
)

// newResolver gives the reader the words of the tools, and of the scenario's own skills.
func (p *Planner) newResolver() *resolve.Resolver {
	reading := p.reading
	today, _ := dates.Parse(reading.Today) // without it, a day needs its year
	allActions := func() []*vocab.Action {
		actions := vocab.OfAgent(p.specs, p.tools)
		for i, s := range p.skills {
			at := slices.IndexFunc(actions, func(a *vocab.Action) bool { return a.Tool == s.Call })
			if !s.shared && at >= 0 && s.Example != "" {
				actions = append(actions, actions[at].Variant(i+1, s.Example))
			}
		}
		return actions
	}
	return &resolve.Resolver{
		Reader: reader.New(reading.Request, allActions),
		Driver: Name, Today: today, Plan: slices.Concat(p.plan, reading.Goals), OwnInstructions: reading.Instructions,
		Lasting: lasting.Goal,
	}
}

// view is the workspace as the reader sees it.
func (p *Planner) view(w *workspace) *resolve.View {
	if w.seen == nil {
		w.openBrief()
		w.seen = p.resolver.In(&w.Context, skillsFor{p, w})
	}
	return w.seen
}

// exact returns the skill that is to take a goal before the reader does, if any. The
// scenario's own skills come first. A shared one is needed only where the reader would do worse.
func (p *Planner) exact(goal string) (match, bool) {
	matches := p.match(goal)
	if len(matches) != 1 || p.lacks(matches[0].Call) {
		return match{}, false
	}
	m, reading := matches[0], p.resolver.Read(goal)
	if m.shared && reading.Handover() != nil {
		return match{}, false
	}
	// same is the goal as the reader takes it, if that is an order for the skill's own call.
	var same *reader.Fit
	at := slices.IndexFunc(reading.Fits, func(f *reader.Fit) bool { return f.Tool == m.Call && f.Plausible && len(f.Left) == 0 })
	if at >= 0 && reading.Form == reader.Order {
		same = reading.Fits[at]
	}
	loose := p.hasLooseSlot(goal, m)
	switch {
	case m.shared && m.Call == "":
		return m, !loose && len(m.slots) > 0
	case m.shared:
		return m, !loose && same == nil
	case !loose || slices.Contains(p.resolver.Plan, goal):
		return m, true
	}
	// A text slot must not swallow "but ask first", or the day that follows a city.
	modified := reading.Form == reader.Several || reading.Condition != "" || reading.AskFirst != reader.Span{}
	return m, !modified && (same == nil || !p.swallowsValue(goal, m, same))
}

// hasLooseSlot reports whether a skill's slots may have taken words that were not meant for them.
func (p *Planner) hasLooseSlot(goal string, m match) bool {
	for name, slot := range m.slots {
		// An address is no id, though it is one word.
		noID := strings.HasSuffix(name, "_id") && (!strings.ContainsAny(slot, "0123456789{") || strings.Contains(slot, "@"))
		if p.isLoose(goal, slot) || m.shared && noID {
			return true
		}
	}
	return false
}

// swallowsValue reports whether the reader finds a typed value, such as a day, that the skill has no slot of its own for.
func (p *Planner) swallowsValue(goal string, m match, fit *reader.Fit) bool {
	for _, q := range fit.Params {
		fills := func(name string) bool {
			return !p.isLoose(goal, m.slots[name]) && strings.Contains(m.With[q.Name], "{"+name+"}")
		}
		if fit.Given(q.Name) != nil && q.Typed() && !slices.ContainsFunc(value.Keys(m.slots), fills) {
			return true
		}
	}
	return false
}

// lacks is true for a tool that this agent does not have, though a skill names it.
func (p *Planner) lacks(tool string) bool {
	return slices.ContainsFunc(p.resolver.Actions(), func(a *vocab.Action) bool { return a.Tool == tool && a.Absent })
}

// askedAlike matches a goal to the scenario's own question that has the same content words.
func (p *Planner) askedAlike(goal string) []match {
	wanted := reader.ContentWords(goal)
	for _, s := range p.skills {
		if !s.shared && s.Ask != "" && len(wanted) > 1 && slices.Equal(wanted, reader.ContentWords(s.Example)) {
			return []match{{s, phrase.Slots{}}}
		}
	}
	return nil
}

// isLoose is true for a slot that holds several words, which are neither quoted nor one value.
func (p *Planner) isLoose(goal, slot string) bool {
	return strings.Contains(slot, " ") && !slices.ContainsFunc(values.In(goal), func(v values.Value) bool { return v.Text == slot })
}

// skillsFor lends the reader the planner's skills.
type skillsFor struct {
	*Planner
	w *workspace
}

// goalScope is the scope in which a goal's templates are filled.
func goalScope(w *workspace, goal string, slots map[string]string) *scope {
	return &scope{ctx: w, slots: slots, from: agentcore.Place{Kind: agentcore.PlaceGoal, Name: goal}}
}

func (k skillsFor) Exact(goal string) *resolve.Exact {
	m, is := k.exact(goal)
	if !is {
		return nil
	}
	s := goalScope(k.w, goal, m.slots)
	exact := &resolve.Exact{
		Tool: m.Call, Asks: s.key(m.Note), Tells: len(m.Tell) > 0, Expands: len(m.Expand) > 0,
		Saves: notesOf(m.skill, s), Slots: map[string]string{}, Notes: map[string]string{},
	}
	if question := s.text(m.Ask); len(s.missing) == 0 {
		exact.Question = question
	}
	for param, template := range m.With {
		if name := soleName(template); m.slots[name] != "" {
			exact.Slots[param] = m.slots[name]
		} else if name != "" {
			exact.Notes[param] = name
		}
	}
	return exact
}

// soleName is the name in a template that is one reference to a slot or a note, or "".
func soleName(template string) string {
	name := strings.Trim(template, "[]")
	if inner := strings.Trim(name, "{ }"); len(inner) < len(name) && name[0] == '{' && !strings.ContainsAny(inner, "{}.| ") {
		return inner
	}
	return ""
}

func notesOf(k *skill, s *scope) []string {
	var keys []string
	for _, save := range k.Save {
		keys = append(keys, s.key(save.Note))
	}
	return keys
}

func (k skillsFor) Phrased(goal string) string {
	if matches := k.match(goal); len(matches) == 1 && !k.lacks(matches[0].Call) {
		return matches[0].Call
	}
	return ""
}

func (k skillsFor) Saves(goal string, a *vocab.Action) []string {
	return notesOf(k.aftermath(k.w, agentcore.Call{Goal: goal}, a))
}

func (k skillsFor) Presets(goal string, a *vocab.Action) map[string]resolve.Preset {
	own := k.ownSkill(k.w, a)
	if own == nil {
		return nil
	}
	presets := map[string]resolve.Preset{}
	for name, template := range own.With {
		s := goalScope(k.w, goal, nil)
		made := s.call(a.Tool, map[string]string{name: template})
		if len(s.missing) > 0 {
			presets[name] = resolve.Preset{Lacks: s.missing[0].name}
		} else if made.Args[name] != nil {
			presets[name] = resolve.Preset{Value: made.Args[name], Origins: s.used}
		}
	}
	return presets
}

func (k skillsFor) Bind(goal string) (agentcore.Call, []agentcore.Origin, bool) {
	b := k.bindSkill(k.w, goal)
	if !b.ready() {
		return agentcore.Call{}, nil, false
	}
	return b.bound, b.used, true
}

func (k skillsFor) Fill(template string, item any) string {
	s := scope{ctx: k.w, item: item}
	if text := s.text(template); len(s.missing) == 0 {
		return text
	}
	return ""
}

func (k skillsFor) Wrote(note string) bool {
	return strings.HasPrefix(note, couldNotNote) || strings.HasPrefix(note, recall.Retired) || slices.ContainsFunc(k.skills, func(s *skill) bool { return s.Remember == note })
}
