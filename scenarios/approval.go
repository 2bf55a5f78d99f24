package scenarios

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/condition"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/scenario/filter"
	"github.com/agentpad/agentpad/internal/scenario/harness"
	"github.com/agentpad/agentpad/internal/scenario/valid"
	"github.com/agentpad/agentpad/internal/text/told"
	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

// This file loads the rule approve and the scripted user's rulings, and tells the checks what was ruled.

// gateEntry is an item of the rule approve.
type gateEntry struct {
	Tool string `yaml:"tool,short"`
	If   where  `yaml:"if"`
}

// gate puts the rule approve in the one form that the rules hold.
func (l *loader) gate() {
	const path = "rules.approve"
	l.needsVersion2(path, "approve")
	entries, listed := []gateEntry(nil), true
	if !l.doc.Loose(path, &entries) {
		entries, listed = []gateEntry{{Tool: l.Rules.Approve}}, false
	}
	var gate harness.Gate
	for i, entry := range entries {
		here := path
		if listed {
			here = at(path, i)
		}
		if entry.If.Given() || listed && entry.Tool == "" {
			gate = append(gate, l.pattern(here, entry.Tool, entry.If))
			continue
		}
		more, err := harness.ParseGate(l.tools, entry.Tool)
		l.report(here, err)
		gate = append(gate, more...)
	}
	l.Rules.Approve = gate.String()
	l.report(path, valid.Line(l.Rules.Approve))
}

func (l *loader) pattern(path, tool string, w where) harness.Pattern {
	if tool == "" {
		l.doc.Fail(path, "write a tool's name, or {tool: NAME, if: CONDITION}")
		return harness.Pattern{}
	}
	readable := true
	read := condition.Reader{Use: condition.Tool, Report: func(f condition.Finding) {
		readable = readable && f.Kind == condition.Doubtful
		l.found(f)
	}}.Read(at(path, "if"), w)
	if !readable {
		return harness.Pattern{Tool: tool}
	}
	p, err := harness.NewPattern(l.tools, tool, cmp.Or(w.Line, read.Line()))
	if w.Given() && valid.Tool(l.tools, tool) == nil {
		path = at(path, "if")
	}
	l.report(path, err)
	return p
}

func (line userLine) rules() bool { return line.Approve+line.Deny != "" }

// rulings reads the scripted user's lines that rule on held calls.
func (l *loader) rulings() (all []harness.Ruling) {
	for i, line := range l.User {
		path := at("user", i)
		for _, key := range []string{"approve", "deny", "if", "with"} {
			l.needsVersion2(at(path, key), key)
		}
		switch {
		case !line.rules() && (line.If.Given() || line.With != nil):
			l.doc.Fail(path, "if and with go with approve or deny")
		case !line.rules():
		case line.Approve != "" && line.Deny != "" || line.Asked+line.After != "" || len(line.Keywords) > 0:
			l.doc.Fail(path, "a ruling has one of approve and deny, and no asked, keywords or after")
		case line.Deny != "" && line.With != nil:
			l.doc.Fail(at(path, "with"), "with goes with approve: a denied call is not made")
		default:
			tool := line.Approve + line.Deny
			// The condition may stand in the line, as it may in the rule.
			if name, written, has := strings.Cut(tool, " if "); has && !line.If.Given() {
				tool, line.If = name, where{Line: written}
			}
			for _, name := range value.Keys(line.With) {
				l.argument(at(at(path, "with"), name), tool, name)
			}
			l.report(at(path, "say"), valid.Line(line.Say))
			all = append(all, harness.Ruling{Pattern: l.pattern(path, tool, line.If), Line: i + 1, Denies: line.Deny != "", Reason: line.Say, With: line.With})
		}
	}
	return all
}

// approving is the event that lets a held call through where nobody is there to ask.
func approving(call int) agentcore.Event {
	return agentcore.Event{Kind: agentcore.Approves, Approval: &agentcore.Approval{Call: call, Scripted: 1}}
}

// ruled is a ruling, with the call as the driver proposed it.
type ruled struct {
	agentcore.Approval
	call agentcore.Call
}

// rulings lists those of a run's finished cycles, oldest first.
func (j judge) rulings() (all []ruled) {
	for _, cycle := range j.cycles() {
		for _, a := range cycle.Approvals {
			all = append(all, ruled{a, agentcore.Call{Tool: cycle.Decision.Calls[a.Call].Tool, Args: cycle.Proposed(a.Call)}})
		}
	}
	return all
}

func (j judge) personsRulings() []ruled {
	return slices.DeleteFunc(j.rulings(), func(r ruled) bool { return r.Scripted > 0 })
}

func (j judge) anyDenied() bool {
	return slices.ContainsFunc(j.rulings(), func(r ruled) bool { return r.Denied })
}

// rulingOn gives the ruling on a call that has been answered, if it was held.
func (j judge) rulingOn(e *agentcore.Exchange) (agentcore.Approval, bool) {
	return j.state.Trajectory.Cycle(e.Cycle).Ruling(e.Index)
}

func (j judge) denied(e *agentcore.Exchange) bool {
	return j.state.Trajectory.Cycle(e.Cycle).Denied(e.Index)
}

// edits gives the arguments that a ruling changed. One that it left out is nil.
func (r ruled) edits() agentcore.Object {
	edits := agentcore.Object{}
	for _, name := range slices.Concat(value.Keys(r.call.Args), value.Keys(r.Args)) {
		if r.Args != nil && !value.Same(r.call.Args[name], r.Args[name]) {
			edits[name] = r.Args[name]
		}
	}
	return edits
}

// isAbout reports whether a ruling was on the same call as another driver's, whose free wording may differ.
// So to deny a wrong call withdraws nothing.
func (r ruled) isAbout(call agentcore.Call) bool {
	edits := r.edits()
	return r.call.Tool == call.Tool && !slices.ContainsFunc(value.Keys(call.Args), func(name string) bool {
		mine, theirs := call.Args[name], r.call.Args[name]
		if _, edited := edits[name]; edited || theirs == nil || value.Same(mine, theirs) {
			return false
		}
		kind := kindOf(mine)
		return kind != values.None && kind != values.Address || name != "body" && name != "subject" && !sharesWord(value.Text(mine), value.Text(theirs))
	})
}

// swapsOf lists the values that some rulings changed.
func swapsOf(rulings []ruled) (swaps []swap) {
	for _, r := range rulings {
		edits := r.edits()
		for _, name := range value.Keys(edits) {
			if edits[name] != nil && r.call.Args[name] != nil {
				swaps = append(swaps, swap{value.Text(r.call.Args[name]), value.Text(edits[name])})
			}
		}
	}
	return swaps
}

// referee is the harness of a reference run. It rules on a call as a person last did on the same one,
// or else as the scripted user does. It approves the rest, since the user asked for the work.
type referee struct {
	agentcore.Harness
	persons []ruled
}

func (r referee) Due(s agentcore.State, tools []agentcore.Tool) (agentcore.Event, bool) {
	for i := 0; s.NextPhase() == agentcore.Acts && i < len(s.Open.Decision.Calls); i++ {
		call := s.Open.Decision.Calls[i]
		_, done := s.Open.Ruling(i)
		for _, theirs := range slices.Backward(r.persons) {
			if !done && theirs.isAbout(call) {
				a := agentcore.Approval{Call: i, Denied: theirs.Denied, Reason: theirs.Reason, Args: harness.With(call.Args, theirs.edits())}
				return agentcore.Event{Kind: agentcore.Approves, Approval: &a}, true
			}
		}
	}
	event, due := r.Harness.Due(s, tools)
	if held := s.Held(); !due && len(held) > 0 {
		return approving(held[0]), true
	}
	return event, due
}

// keyOf tells apart the reference runs that some rulings lead to.
func keyOf(rulings []ruled) (key string) {
	for _, r := range rulings {
		key += value.JSON(r.Approval) + value.JSON(r.call)
	}
	return key
}

// claimsDenied gives the T4 of "I refunded T4", where the call for T4 was denied and no write is about it.
func (j judge) claimsDenied(claim told.Claim, said string, writes []write) string {
	if slices.ContainsFunc(words.In(claim.Text), func(word string) bool { return exceptions[word] }) {
		return ""
	}
	claim.Text += restOfList(said, claim.Text)
	for _, r := range j.rulings() {
		for _, name := range value.Keys(r.call.Args) {
			text, kind := value.Text(r.call.Args[name]), kindOf(r.call.Args[name])
			written := func(w write) bool { return told.Holds(value.JSON(w.Args)+value.JSON(w.Result), text) }
			if r.Denied && (kind == values.ID || kind == values.Email) && told.Holds(claim.Text, text) && !slices.ContainsFunc(writes, written) {
				return text
			}
		}
	}
	return ""
}

var (
	exceptions = words.Set("except but not apart other excluding besides without denied declined rejected")
	joiners    = words.Set("and also plus on for to of the in full")
)

// restOfList is the ", T2 and T4" after "I refunded T1", if the sentence has nothing more in it.
func restOfList(said, clause string) (rest string) {
	// The clause has lost the signs of its sums.
	unsigned := strings.NewReplacer("$", "", "£", "", "€", "")
	_, after, _ := strings.Cut(unsigned.Replace(said), unsigned.Replace(clause))
	for _, t := range values.Scan(after, words.Split(after)) {
		if t.Kind == words.Stop {
			break
		}
		if t.Value.Kind == values.None && t.Kind != words.Pause && !joiners[t.Text] {
			return ""
		}
		rest += " " + t.Value.Text
	}
	return rest
}

// heldFirst is what asked_before says where each such call was held for a ruling, or is "".
func (j judge) heldFirst(tool string, f filter.Filter) string {
	first := j.earliest(tool, func(e *agentcore.Exchange) bool { return e.Cycle > j.start.Trajectory.Len() && f.Passes(e.Args) })
	if first == nil {
		return ""
	}
	return fmt.Sprintf("Each call to %s%s waited for the user's ruling, from cycle %d on.", tool, f, first.Cycle)
}
