package lasting

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/reader/instruct"
	"github.com/agentpad/agentpad/internal/reader/resolve"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

var habits = words.Set("prefer prefers preferred preference always usually normally like likes love loves favourite favorite rather nowadays home live lives moved relocated based")

func isLasting(l line) bool {
	return l.has(habits) || l.says("these days") || l.says("now") && l.says("i", "my", "we")
}

// isStatement is true for a sentence that says what the user is like, and asks for nothing.
func isStatement(v *resolve.View, sentence string) bool {
	l := lineOf(sentence)
	asks := l.says("would like", "d like", "can you", "could you") || l.index(func(w string) bool { return w == "?" }) >= 0 ||
		slices.ContainsFunc(v.Actions(), func(a *vocab.Action) bool {
			return !a.Absent && a.Writes && a.WithRole(vocab.Key) == nil && !l.says("always") &&
				l.index(func(w string) bool { return a.Verbs[words.Stem(w)] >= vocab.OwnVerb }) >= 0
		})
	hasDay := slices.ContainsFunc(values.In(sentence), func(given values.Value) bool { return given.Kind == values.Date })
	return isLasting(l) && !asks && !hasDay
}

func sentences(text string) (all []string) {
	start := 0
	for _, t := range append(words.Split(text), words.Token{Kind: words.Stop, End: len(text)}) {
		if sentence := strings.TrimSpace(text[start:t.End]); t.Kind == words.Stop {
			if start = t.End; len(sentence) > 1 {
				all = append(all, sentence)
			}
		}
	}
	return all
}

// Heard is what the lasting parts of a request or a message come to.
type Heard struct {
	// Rest is the text without those parts, for the reader.
	Rest  string
	from  agentcore.Place
	facts []fact
	goals []string
	said  []string
	// instruction is the one that has the facts stored, if any.
	instruction string
}

// Hear picks out the sentences that give facts or are about memory. It is nil if there are none. The pad does not change.
func Hear(v *resolve.View, text string) *Heard {
	if !applies(v) {
		return nil
	}
	h := &Heard{from: agentcore.Place{Kind: agentcore.PlaceMessage, Name: text}}
	var rest, about []string
	var passing []fact // values for this one order
	for _, sentence := range sentences(text) {
		for _, part := range partsOf(v, sentence) {
			facts, wants := factsIn(v.Reader, part), intentOf(lineOf(part))
			switch {
			case wants != none && Goal(v, part) != nil:
				about = append(about, part)
			case len(facts) == 0 || !isStatement(v, part):
				rest, passing = append(rest, part), append(passing, facts...)
				continue
			}
			if wants == none || wants == keeps {
				h.facts = append(h.facts, facts...)
			}
		}
	}
	if !slices.ContainsFunc(v.Followed(v.Instructions), func(in *instruct.Instruction) bool { return in.Everything }) {
		passing = nil
	}
	if h.facts = append(h.facts, passing...); len(h.facts)+len(about) == 0 {
		return nil
	}
	// "Remember that" may point to a fact in the same message.
	before := v.Pad
	for _, f := range h.facts {
		v.Pad = v.Pad.WithNote(f.key, f.value)
	}
	for _, part := range about {
		if m := Goal(v, part); len(m.Goals) == 0 {
			h.said = append(h.said, m.Text)
		} else {
			h.goals = append(h.goals, m.Goals...)
		}
	}
	for _, in := range v.Followed(v.Instructions) {
		if in.Kind == instruct.Remembers && len(h.facts) > 0 {
			h.goals, h.instruction = append(h.goals, stores(v, h.facts)...), in.Text
		}
	}
	v.Pad, h.Rest = before, strings.Join(rest, " ")
	return h
}

// partsOf keeps a sentence whole unless it also gives an order.
func partsOf(v *resolve.View, sentence string) []string {
	if reading := v.Read(sentence); reading.Form == reader.Several && (alsoOrders(v, sentence) || intentOf(lineOf(sentence)) == none && !isStatement(v, sentence)) {
		parts := slices.Clone(reading.Parts)
		for i := range parts {
			parts[i] = strings.TrimRight(parts[i], ".!, ") + "."
		}
		return parts
	}
	return []string{sentence}
}

// Write puts the facts on the pad as notes, and the goals above the others.
func (h *Heard) Write(v *resolve.View, r *resolve.Response) {
	for _, f := range h.facts {
		v.Pad = v.Pad.WithNote(f.key, f.value)
		r.Changes = append(r.Changes, "notes "+f.key+" = "+f.value)
		r.Origins = append(r.Origins, agentcore.Origin{Into: agentcore.Place{Kind: agentcore.PlaceNote, Name: f.key}, From: h.from, Value: f.value})
	}
	if h.instruction != "" {
		r.Changes = append(r.Changes, "follows the instruction "+prose.Quote(h.instruction))
	}
	if r.Said = append(r.Said, h.said...); len(h.goals)+len(h.said) == 0 && h.from.Name != v.Request {
		r.Said = append(r.Said, "Noted, for this conversation.")
	}
	if addGoals(v, r, h.goals, h.from) && !slices.ContainsFunc(v.Pad.Goals, v.Reports) {
		v.Pad.Goals = append(slices.Clip(v.Pad.Goals), resolve.Closing)
	}
}

func addGoals(v *resolve.View, r *resolve.Response, goals []string, from agentcore.Place) bool {
	var added []string
	for _, goal := range goals {
		if !slices.Contains(v.Pad.Goals, goal) && !slices.Contains(added, goal) {
			added = append(added, goal)
			r.Origins = append(r.Origins, agentcore.Origin{Into: agentcore.Place{Kind: agentcore.PlaceGoal, Name: goal}, From: from})
		}
	}
	if len(added) > 0 {
		v.Pad.Goals, r.Plans = slices.Concat(added, v.Pad.Goals), true
		r.Changes = append(r.Changes, "adds "+prose.And(prose.QuoteAll(added)))
	}
	return len(added) > 0
}

// Recall puts goals above a new plan, to read the keys in memory that the pad has no note for.
func Recall(v *resolve.View) *resolve.Response {
	r := &resolve.Response{}
	if v.Conversation == 0 || v.Agent != "" || !hasTool(v, getTool) || len(v.Pad.Goals) == 0 {
		return r
	}
	keys := slices.DeleteFunc(slices.Clone(v.MemoryKeys), func(key string) bool {
		_, noted := v.Pad.Note(noteKeyOf(v, key))
		return noted || slices.Contains(v.Pad.Goals, forgetting(key))
	})
	// With too many to read, those that a tool can use come first.
	slices.SortStableFunc(keys, func(a, b string) int { return min(1, len(noteKeyOf(v, b))) - min(1, len(noteKeyOf(v, a))) })
	addGoals(v, r, forKeys(recalling, keys), agentcore.Place{Kind: agentcore.PlacePlan})
	return r
}

func recalledFacts(v *resolve.View, e *agentcore.Exchange) (facts []fact) {
	key := value.Text(e.Args["key"])
	value.Leaves(e.Result["value"], func(path string, leaf any) {
		text := value.Text(leaf)
		found := factsIn(v.Reader, text)
		if len(found) == 0 {
			found = factsIn(v.Reader, key+" "+strings.ReplaceAll(path, ".", " ")+" = "+text)
		}
		facts = append(facts, found...)
	})
	return facts
}

// TakeIn rewrites what a call has recalled as the notes that tools read. A note that was there
// before stays, since what was said in this conversation is newer. What a call has forgotten leaves the pad.
func TakeIn(v *resolve.View, before agentcore.Pad, e *agentcore.Exchange) (origins []agentcore.Origin) {
	key := value.Text(e.Args["key"])
	switch {
	case v.Conversation == 0 || e.Error != nil:
	case e.Tool == ForgetTool:
		if noted, _ := v.Pad.Note(noteKeyOf(v, key)); wasRecalled(v, noteKeyOf(v, key)+" = "+noted) {
			v.Pad = v.Pad.WithoutNote(noteKeyOf(v, key))
		}
	case e.Tool == getTool:
		for i, f := range recalledFacts(v, e) {
			if i == 0 {
				v.Pad = v.Pad.WithoutNote(key)
			}
			if newer, noted := before.Note(f.key); noted {
				v.Pad = v.Pad.WithNote(f.key, newer)
				continue
			}
			v.Pad = v.Pad.WithNote(f.key, f.value)
			origins = append(origins, agentcore.Origin{
				Into: agentcore.Place{Kind: agentcore.PlaceNote, Name: f.key}, Value: f.value,
				From: agentcore.Place{Kind: agentcore.PlaceResult, Cycle: e.Cycle, Call: e.Index, Name: "value"},
			})
		}
	}
	return origins
}

func wasRecalled(v *resolve.View, note string) bool {
	key, text, _ := agentcore.Fact(note)
	for e := range v.Trajectory.Exchanges(getTool) {
		if slices.Contains(recalledFacts(v, e), fact{key, text}) {
			return true
		}
	}
	return false
}
