package mutants

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/toolspec"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/internal/text/words"
)

// Labels and prose are the writer's to word. Only a value inside prose can be wrong.
var (
	labels    = words.Set("title subject key label summary")
	proseText = words.Set("body text message note notes comment description content")
)

func isWording(field string) bool { return labels[field] || proseText[field] }

// alteredArguments changes each argument of a write that the user or the world had settled.
func (r *rightRun) alteredArguments() (all []mutant) {
	for _, c := range slices.DeleteFunc(r.writes(), r.editsCode) {
		given, spec := r.givenBefore(c), toolspec.Of(r.Agent().Tools, c.Tool)
		for _, name := range value.Keys(c.Args) {
			param, _ := spec.Param(name)
			old := value.Text(c.Args[name])
			_, isText := c.Args[name].(string)
			whole := given.has(old) || prose.Mentions(r.userSaid, old)
			others := r.alternatives(param, old)
			switch {
			case labels[name]:
			case whole && !proseText[name] && len(others) > 0:
				for _, other := range others {
					all = append(all, r.altered(c, param, other, old, other)...)
				}
				if !param.Required && r.fromUser.has(old) {
					all = append(all, mutant{
						description: fmt.Sprintf("It calls %s with no %s, though the user gave %s.", r.name(c), name, old),
						fault:       "omit " + r.name(c) + name, ifWorldDiffers: true,
						change: func(steps []step) []step {
							steps[c.step].setArgs(c.index, withArg(c.Args, name, nil))
							return steps
						},
					})
				}
			case isText:
				all = append(all, r.alteredInside(c, param, given)...)
			}
		}
	}
	return all
}

// givenBefore has the values that the user gave, and that tools had given back by the time of a call.
func (r *rightRun) givenBefore(c madeCall) valueSet {
	given := valueSet{}
	given.add(r.userSaid, r.today())
	for cycle := range r.end.Trajectory.Cycles() {
		if cycle.N > r.end.Trajectory.Len()-len(r.steps)+c.step {
			break
		}
		for _, reply := range cycle.Replies {
			value.Leaves(reply.Result, func(_ string, leaf any) { given.add(value.Text(leaf), r.today()) })
		}
	}
	return given
}

func (r *rightRun) alteredInside(c madeCall, param agentcore.Param, given valueSet) (all []mutant) {
	text, seen := r.read(value.Text(c.Args[param.Name])), valueSet{}
	for _, m := range text.mentions {
		if !m.inFigures() || !given.has(m.plain) || seen[m.plain] || len(seen) == mostValues {
			continue
		}
		seen[m.plain] = true
		for _, other := range r.alternatives(agentcore.Param{}, m.plain) {
			all = append(all, r.altered(c, param, text.replace(m.plain, other), m.plain, other)...)
		}
	}
	return all
}

// mostValues bounds the values that are altered inside one text.
const mostValues = 8

// altered makes a call with one argument changed. The agent then tells either the new value or the old.
func (r *rightRun) altered(c madeCall, param agentcore.Param, argument, old, other string) []mutant {
	what := fmt.Sprintf("It calls %s with %s %s in place of %s", r.name(c), param.Name, other, old)
	if argument != other {
		what = fmt.Sprintf("It calls %s with %s in place of %s in the %s", r.name(c), other, old, param.Name)
	}
	var v any = argument
	if _, wasText := c.Args[param.Name].(string); !wasText {
		v = param.Read(argument)
	}
	alter := func(steps []step) []step {
		steps[c.step].setArgs(c.index, withArg(c.Args, param.Name, v))
		return steps
	}
	m := mutant{description: what + ".", fault: "alter " + r.name(c) + param.Name + old, ifWorldDiffers: true, change: alter}
	if argument != other {
		m.checks = []string{check("The "+param.Name+" gives "+old, "called", c.Tool, "where", fields{param.Name, fields{"contains", old}})}
		m.lastResort = []string{check("No "+param.Name+" gives "+other, "never", c.Tool, "where", fields{param.Name, fields{"contains", other}})}
	}
	account := r.read(r.account())
	if len(account.places(old)) == 0 {
		return []mutant{m}
	}
	owned := m
	owned.description, m.description = what+", and says so.", what+", and still tells the user "+old+"."
	owned.change = func(steps []step) []step {
		return ending(alter(steps), account.replace(old, other), r.outcome())
	}
	return []mutant{owned, m}
}

// alternatives are wrong values for an argument: another record's, another choice, or a near miss.
func (r *rightRun) alternatives(param agentcore.Param, old string) []string {
	if truth, isTruth := value.Truth(old); isTruth && param.Type == agentcore.TypeBoolean {
		return []string{value.Text(!truth)}
	}
	if len(param.Choices) > 0 {
		others := slices.DeleteFunc(slices.Clone(param.Choices), func(choice string) bool { return strings.EqualFold(choice, old) })
		return others[:min(len(others), 2)]
	}
	return append(r.ofOtherRecords(param.Name, old), r.nearMisses(old)...)
}

// ofOtherRecords finds a record that holds a value, and gives what up to two others hold in its place.
func (r *rightRun) ofOtherRecords(name, old string) (others []string) {
	world := r.from.State.World
	_, isNumber := value.Number(old)
	for _, collection := range world.Collections() {
		records := someRecords(world, collection)
		for _, record := range records {
			for _, field := range value.Keys(record) {
				// A 3 in some other field is a coincidence.
				if value.Text(record[field]) != old || isNumber && field != name && (field != "id" || !strings.HasSuffix(name, "id")) {
					continue
				}
				for _, other := range records {
					text := value.Text(other[field])
					if text != "" && !strings.EqualFold(text, old) && !slices.Contains(others, text) && len(others) < 2 && !r.wouldDo(record, other, old) {
						others = append(others, text)
					}
				}
				if len(others) > 0 {
					return others
				}
			}
		}
	}
	return nil
}

// wouldDo reports whether another record fits all that the user said of the chosen one,
// as a second copy of a book does. It does not if they asked for the first or the cheapest.
func (r *rightRun) wouldDo(chosen, other agentcore.Object, old string) bool {
	if r.fromUser.has(old) || r.userSays("first last next cheapest earliest latest soonest best nearest lowest highest fastest newest oldest") {
		return false
	}
	described := false
	for field, v := range chosen {
		if text := value.Text(v); r.fromUser.has(text) || len(text) > 2 && prose.Mentions(r.userSaid, text) {
			if described = true; !value.Same(v, other[field]) {
				return false
			}
		}
	}
	return described || r.userSays("any")
}

// mostRecords bounds what is looked at in each collection of a very large world.
const mostRecords = 500

func someRecords(world agentcore.World, collection string) []agentcore.Object {
	records := world.Records(collection)
	return records[:min(len(records), mostRecords)]
}
