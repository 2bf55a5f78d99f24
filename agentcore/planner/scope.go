package planner

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/condition"
	"github.com/agentpad/agentpad/internal/data/toolspec"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/text/blanks"
	"github.com/agentpad/agentpad/internal/text/phrase"
)

const (
	storeTool = "memory.store_item"
	getTool   = "memory.get_item"
)

// scope fills templates for one goal or message.
type scope struct {
	ctx   *workspace
	slots phrase.Slots
	// from is the goal or message that the slots came from.
	from agentcore.Place
	item any
	readLog
}

// readLog is what a scope has read, and what it lacked.
type readLog struct {
	// used has no Into until attribute gives it one.
	used    []agentcore.Origin
	missing []need
	results []*agentcore.Exchange
	// unread are memory keys whose value the agent has yet to fetch.
	unread []string
}

// need is a note, a tool's result or a memory key.
type need struct {
	kind agentcore.PlaceKind
	name string
}

func (n need) String() string {
	switch n.kind {
	case agentcore.PlaceResult:
		return "a result from " + n.name
	case agentcore.PlaceMemory:
		return "the memory key " + n.name
	}
	return "the note " + n.name
}

// attribute says where the values read since its last call went.
func (s *scope) attribute(into agentcore.Place) {
	for i := range s.used {
		if s.used[i].Into.Kind == "" {
			s.used[i].Into = into
		}
	}
}

func (s *scope) text(template string) string { return value.Text(s.fill(template)) }

// fill returns text, or the value itself where a template is one reference.
func (s *scope) fill(text string) any {
	if !s.ctx.budget.Spend(text) {
		return ""
	}
	t, err := blanks.Parse(text)
	if err != nil {
		return text // only a slot's value can be malformed, and then it is meant as typed
	}
	var parts []any
	for _, segment := range t {
		before, kept := s.readLog, len(parts)
		for _, p := range segment.Pieces {
			parts = append(parts, s.piece(p))
		}
		if segment.Optional && len(s.missing) > len(before.missing) {
			s.readLog, parts = before, parts[:kept]
		}
	}
	if len(parts) == 1 {
		return parts[0]
	}
	texts := make([]string, len(parts))
	for i, part := range parts {
		texts[i] = value.Text(part)
	}
	return s.ctx.budget.Join(texts, "")
}

func (s *scope) piece(p blanks.Piece) any {
	if p.Name == "" {
		return p.Text
	}
	return p.Written(s.lookup(p.Name))
}

// lookup pays for each use of a value, so that nothing over the budget is built from it.
func (s *scope) lookup(name string) any {
	if s.ctx.budget.Err() != nil {
		return nil
	}
	if found := s.find(name); s.ctx.budget.Spend(found) {
		return found
	}
	return nil
}

func (s *scope) find(name string) any {
	if slot, filled := s.slots[name]; filled {
		return s.slot(slot)
	}
	if ref, ok := condition.ParseReference(name); ok && ref.Moves() && s.ctx.reading != nil {
		return s.moved(ref)
	}
	switch kind, path, _ := strings.Cut(name, "."); {
	case kind == "item" && s.item != nil:
		found, ok := value.At(s.item, path)
		if !ok {
			s.lack(agentcore.PlaceNote, name)
		}
		return found
	case kind == "result" && path != "":
		return s.result(path)
	case kind == "memory" && path != "":
		return s.memory(path)
	}
	note, ok := s.ctx.Pad.Note(name)
	if !ok {
		if given := s.instructed(strings.ToLower(name)); given != nil {
			return given
		}
		return s.lack(agentcore.PlaceNote, strings.ToLower(name))
	}
	return s.use(agentcore.Place{Kind: agentcore.PlaceNote, Name: strings.ToLower(name)}, note)
}

// slot fills any {note} in a goal's slot. What the user said stays as it is.
func (s *scope) slot(text string) any {
	if s.from.Kind != agentcore.PlaceGoal || !strings.Contains(text, "{") {
		return s.use(s.from, text)
	}
	slots := s.slots
	s.slots = nil
	filled := s.fill(text)
	s.slots = slots
	return filled
}

func (s *scope) use(from agentcore.Place, found any) any {
	origin := agentcore.Origin{From: from}
	if _, isText := found.(string); isText || from.Kind != agentcore.PlaceResult {
		origin.Value = value.Text(found)
	}
	if !slices.Contains(s.used, origin) {
		s.used = append(s.used, origin)
	}
	return found
}

func (s *scope) lack(kind agentcore.PlaceKind, name string) any {
	s.missing = append(s.missing, need{kind, name})
	return nil
}

// result reads "family.method.field", or "name.field", from that tool's latest result.
func (s *scope) result(path string) any {
	parts := append(strings.SplitN(path, ".", 3), "", "")
	tool, field := parts[0]+"."+parts[1], parts[2]
	if _, plain := toolspec.Find(s.ctx.Tools, parts[0]); plain {
		tool, field, _ = strings.Cut(path, ".")
	}
	latest := latestResult(s.ctx.Trajectory, tool)
	if latest == nil || latest.Empty() {
		return s.lack(agentcore.PlaceResult, tool)
	}
	found, ok := value.At(latest.Result, field)
	if !ok {
		return s.lack(agentcore.PlaceResult, tool+" that has "+field)
	}
	s.results = append(s.results, latest)
	return s.use(resultPlace(latest, field), found)
}

// memory reads "key.field". The context has only keys, so the value must have
// been fetched since it was last stored.
func (s *scope) memory(path string) any {
	key, field, _ := strings.Cut(path, ".")
	if !slices.Contains(s.ctx.MemoryKeys, key) {
		return s.lack(agentcore.PlaceMemory, key)
	}
	fetched := s.ctx.Trajectory.Find(fetch(key))
	stale := fetched == nil || fetched.Error != nil || fetched.Empty() || fetched.Cleared()
	for stored := range s.ctx.Trajectory.Exchanges(storeTool) {
		if stale || stored.Cycle < fetched.Cycle {
			break
		}
		stale = stored.Args["key"] == key
	}
	if stale {
		s.unread = append(s.unread, key)
		return nil
	}
	found, ok := value.At(fetched.Result["value"], field)
	if !ok {
		return s.lack(agentcore.PlaceMemory, key+" with "+field)
	}
	return s.use(resultPlace(fetched, strings.TrimSuffix("value."+field, ".")), found)
}

func fetch(key string) agentcore.Call {
	return agentcore.Call{Tool: getTool, Args: agentcore.Object{"key": key}}
}

func latestResult(t agentcore.Trajectory, tool string) *agentcore.Exchange {
	for e := range t.Exchanges(tool) {
		if e.Cleared() {
			break
		}
		if e.Error == nil {
			return e
		}
	}
	return nil
}

func resultPlace(e *agentcore.Exchange, field string) agentcore.Place {
	return agentcore.Place{Kind: agentcore.PlaceResult, Name: field, Cycle: e.Cycle, Call: e.Index}
}
