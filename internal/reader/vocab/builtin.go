package vocab

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/text/words"
)

// entry is the words for one use of a built-in tool. [Action] describes the fields that it shares.
type entry struct {
	tool, does, of string
	// unless is a tool that does this better.
	unless string
	effect Effect
	// own are its own verbs, and verbs those that may do.
	own, verbs, weak      string
	things, kinds, asides string
	params                []parameter
	cued                  bool
	copies                map[string]string
	like, report, none    string
}

// parameter is the words for one parameter. The tool's other parameters are not used.
type parameter struct {
	name                    string
	kind                    agentcore.ParamType
	role                    Role
	names, preps, notes     string
	of, field               string
	needed, virtual, isMain bool
	means                   map[string]string
	question, shown         string
}

// fits is false for a program's own tool that only shares a built-in one's name.
func (e entry) fits(spec agentcore.ToolSpec) bool {
	return !slices.ContainsFunc(e.params, func(w parameter) bool {
		_, has := spec.Param(w.name)
		return !has && !w.virtual
	})
}

func (e entry) action(spec agentcore.ToolSpec) *Action {
	a := &Action{
		Tool: e.tool, Writes: spec.Writes, Effect: e.effect, Collection: e.of, Does: e.does, Verbs: Weights{}, Nouns: Weights{}, Kinds: Weights{},
		Cued: e.cued, Copies: e.copies, Like: e.like, Report: e.report, None: e.none,
	}
	a.Verbs.add(OwnVerb, e.own)
	a.Verbs.add(ClassVerb, allVerbs(e.verbs))
	a.Verbs.add(WeakVerb, e.weak)
	a.Nouns.add(Thing, e.things)
	a.Nouns.add(Aside, e.asides)
	a.Kinds.add(LikeThing, e.kinds)
	for _, w := range e.params {
		param, known := spec.Param(w.name)
		if !known {
			param = agentcore.Param{Name: w.name, Type: w.kind}
		}
		param.Required = w.needed
		p := &Param{
			Param: param, Role: w.role, Names: stems(w.names), Preps: strings.Fields(w.preps), Notes: strings.Fields(w.notes),
			Of: w.of, Field: w.field, Virtual: w.virtual, Main: w.isMain, Means: map[string]string{}, Question: w.question, Shown: w.shown,
			Ahead: spec.Writes && e.tool != "calendar.create_event",
		}
		for _, choice := range value.Keys(w.means) {
			for stem := range stems(w.means[choice]) {
				p.Means[stem] = choice
			}
		}
		a.Params = append(a.Params, p)
	}
	return a
}

// Line is the template for one record of a built-in collection, or "".
func Line(collection string) string { return lines[collection] }

var lines = map[string]string{
	"events": "{item.title} on {item.date|date}[ at {item.time}][, at {item.location}]",
	"emails": "“{item.subject}”[ from {item.from}][ to {item.to}][, sent {item.date|date}] ({item.id})",
	"flights": "{item.flight_number}[ ({item.airline})]: departs {item.departs}[ from {item.from_airport}], arrives {item.arrives}[ " +
		"at {item.to_airport}], {item.price}[ {item.currency}]",
	"contacts": "{item.name}[ ({item.role})]:[ {item.email}][, {item.phone}]", "customers": "{item.name} ({item.id})[, {item.email}]",
	"orders": "{item.id}[ ({item.item})] is {item.status}[, and is addressed to {item.address}][. It is with {item.carrier}][, " +
		"tracking number {item.tracking}]",
	"pages": "{item.title}: {item.text}",
}

// Prefixed reports whether an id looks like one of a collection's: "evt_2" for events.
func Prefixed(id, collection string) bool {
	afterLetters := strings.TrimLeft(strings.ToLower(id), "abcdefghijklmnopqrstuvwxyz")
	prefix := strings.ToLower(id[:len(id)-len(afterLetters)])
	if prefix == "" || collection == "" || prefix[0] != collection[0] {
		return false
	}
	// The prefix's letters must be in the collection's name, in order.
	rest := words.Singular(collection)
	for _, letter := range prefix {
		var found bool
		if _, rest, found = strings.Cut(rest, string(letter)); !found {
			return false
		}
	}
	return true
}

// IsBuiltIn reports whether a tool has a built-in one's name and parameters.
func IsBuiltIn(spec agentcore.ToolSpec) bool {
	return slices.ContainsFunc(builtIn, func(e entry) bool { return e.tool == spec.Name && e.fits(spec) })
}
