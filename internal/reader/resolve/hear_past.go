package resolve

import (
	"slices"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/reader/seen"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/internal/text/values"
)

// A correction is tried on this many of the latest calls.
const mostCorrected = 3

// correctPast makes a read again with new values, or changes what a write made.
func (h *hearing) correctPast(part string, onlyReads bool) bool {
	reading, tried := h.Read(part), 0
	sameThing := reading.Has("same") && reading.Has("thing do") // "do the same for Tom" is about a write
	for _, c := range h.past().calls {
		a := c.Action
		correctable := c.Goal != "" && !builtInAnswer(a) && !stores(a) && a.WithRole(vocab.Result) == nil
		if !correctable || onlyReads && a.Writes || sameThing && !a.Writes {
			continue
		}
		tried++
		oldWrite := tried > 1 && a.Writes && c.Cycle <= h.past().finished
		refersBack := h.correcting || reading.Has("it that")
		if tried > mostCorrected || oldWrite && !refersBack && len(h.Plan) == 0 {
			return false
		}
		fit := h.correction(part, a, c.Args)
		args := h.changes(fit, nil)
		if goal := h.likewise(c, fit); goal != "" && len(args) == 0 {
			h.add(goal)
			return true
		}
		// With its own verb it is a request in its own right, unless it takes something back.
		written := a.Writes && c.Error == nil
		ownRequest := fit.Verb > vocab.WeakVerb && !reading.Changes() && (!h.correcting || written)
		if len(args) == 0 || ownRequest {
			continue
		}
		if h.writesAfter(part, c) {
			return false
		}
		// To do the same to another record takes more than naming it.
		target := a.WithRole(vocab.Record)
		otherRecord := written && target != nil && args[target.Name] != nil
		if otherRecord && !h.correcting && !reading.Has("same too also try instead") {
			continue
		}
		if written && a.Effect != vocab.Updates {
			h.amend(c, h.settledAll(c, args))
		} else {
			h.again(c, h.settledAll(c, args))
		}
		return true
	}
	return false
}

// writesAfter reports whether a part asks for a write that follows on from a read, and so does not correct it.
func (h *hearing) writesAfter(part string, c *seen.Call) bool {
	own := h.choose(part).sure
	if own == nil || own.Absent || !own.Writes || own.Tool == c.Tool || c.Action.Writes {
		return false
	}
	return own.Verb >= vocab.ClassVerb || own.Verb > 0 && !own.BuiltIn() && h.Read(part).Has("her him")
}

// settledAll works out new values for an earlier call, and leaves out those that are withdrawn.
func (h *hearing) settledAll(c *seen.Call, args map[string]*reader.Arg) map[string]values.Value {
	m := &Meaning{Line: c.Goal, Fit: h.Fragment(c.Goal, c.Action), Args: c.Args}
	if made := c.Records(); c.Action.Writes && len(made) > 0 {
		m.picked = made[:1]
	}
	all := map[string]values.Value{}
	for name, arg := range args {
		if q := c.Action.Param(name); !arg.Off {
			all[name] = valueOf(q, h.settled(m, q, arg))
		}
	}
	return all
}

// likewise words "the basil too" as a write like the last, for another record. It gives "" for any other line.
func (h *hearing) likewise(c *seen.Call, fit *reader.Fit) string {
	q := c.Action.WithRole(vocab.Record)
	if q == nil || !c.Action.Writes || c != h.past().calls[0] || len(c.Args) > 1 {
		return ""
	}
	onlyNames := fit.Clause.Verb() == "" && !fit.Clause.HasSubject() && len(fit.Left) == 0
	if !onlyNames || !fit.Clause.Has("too also") || fit.Pick(q.Name).Text == "" {
		return ""
	}
	return prose.Capital(c.Action.Does) + " " + fit.Pick(q.Name).Text
}

// renames looks again for the thing that a remark names, when the plan has already found another.
func (h *hearing) renames(part string) bool {
	name := h.Read(part).LastName()
	c := h.past().latest(func(c *seen.Call) bool {
		return !c.Action.Writes && c.Action.WithRole(vocab.Title, vocab.Query) != nil && c.Cycle > h.past().finished
	})
	if c == nil || name == "" {
		return false
	}
	h.again(c, map[string]values.Value{c.Action.WithRole(vocab.Title, vocab.Query).Name: verbatim(name)})
	return true
}

// again adds the goal for a call like an earlier one.
func (h *hearing) again(c *seen.Call, args map[string]values.Value) {
	for _, q := range c.Action.Params {
		_, changed := args[q.Name]
		staleEnd := q.Name == "end_date" && args["date"].Kind != values.None
		if !changed && c.Args[q.Name] != nil && !staleEnd {
			args[q.Name] = valueOf(q, c.Args[q.Name])
		}
	}
	h.resume()
	goal := h.Reader.Goal(c.Action, args)
	h.add(goal)
	h.Plans = false
	replaces := agentcore.Origin{Into: goalPlace(goal), From: c.Place("")}
	h.Wrote(replaces)
	h.Origins = append(h.Origins, replaces)
}

// Amendments gives the goals that would change what a write made to have some values, or none if no tool can.
func (v *View) Amendments(write *agentcore.Exchange, wanted agentcore.Object) []string {
	h, c := v.hearing(agentcore.Place{}), &seen.Call{Exchange: write, Action: v.ActionOf(write.Call)}
	args := map[string]values.Value{}
	for name, arg := range wanted {
		q := c.Action.Param(name)
		if q == nil || arg == nil {
			return nil
		}
		args[name] = valueOf(q, arg)
	}
	if h.amend(c, args); len(h.Said) > 0 {
		return nil
	}
	return h.added
}

// amend finds the tool that can change what a write made.
func (h *hearing) amend(c *seen.Call, args map[string]values.Value) {
	left := len(args)
	for _, a := range h.Actions() {
		target := a.WithRole(vocab.Record)
		alters := !a.Absent && a.Writes && a.Effect != vocab.Deletes && a.Skill == 0
		if !alters || target == nil || target.Of != c.Collection() || c.Result["id"] == nil {
			continue
		}
		own := map[string]values.Value{}
		for name, v := range args {
			for _, q := range a.Params {
				if q.Name == name && a.Effect == vocab.Updates || slices.Contains(q.Notes, name) {
					own[q.Name] = v
					break
				}
			}
		}
		if len(own) > 0 {
			left -= len(own)
			own[target.Name] = valueOf(target, c.Result["id"])
			h.add(h.Reader.Goal(a, own))
		}
	}
	if left > 0 || len(args) == 0 {
		h.decline("No tool here can change that now. " + h.alreadyDone(func(other *seen.Call) bool { return other == c }))
	}
}
