package resolve

import (
	"cmp"
	"slices"
	"time"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/reader/recall"
	"github.com/agentpad/agentpad/internal/reader/seen"
	"github.com/agentpad/agentpad/internal/reader/steps"
	"github.com/agentpad/agentpad/internal/reader/vocab"
)

// The reader looks back this far, so that a decision costs no more in a long run.
const recentCycles = 60

// recentMessages does the same for messages, of which one cycle may hear thousands.
const recentMessages = 100

// past is what the recent trajectory shows. A task is the cycles since the agent last finished.
type past struct {
	// calls and said are newest first.
	calls []*seen.Call
	said  []utterance
	// finished is the cycle that ended the task before this one, or 0.
	finished int
	// drew is true if the agent drew its plan from the request.
	drew bool
	// notes has how each note was last written by the agent, and spent the cycle in which a write last used it.
	notes map[string]writing
	spent map[string]int
	// asked has the cycle of this task in which each note was first asked for.
	asked map[string]int
	// goals has how the agent came to write each goal, and stood those that were on the pad in this task.
	goals map[string]writing
	stood map[string]bool
	// approved has the calls that the user has said yes to in this task.
	approved map[string]bool
	// records keeps what View.known has worked out for each collection.
	records map[string][]seen.Record
}

type utterance struct {
	agentcore.Message
	cycle int
}

type writing struct {
	agentcore.Origin
	cycle int
}

func (v *View) past() *past {
	if v.seen != nil {
		return v.seen
	}
	p := &past{
		notes: map[string]writing{}, spent: map[string]int{}, asked: map[string]int{},
		goals: map[string]writing{}, stood: map[string]bool{}, approved: map[string]bool{}, records: map[string][]seen.Record{},
	}
	for _, entry := range recall.Entries(v.Summary) {
		if at := min(entry.Cycle, v.Trajectory.Len()); entry.Said != "" {
			p.said = append(p.said, utterance{agentcore.Message{Text: entry.Said}, at})
		} else if entry.Finished {
			p.finished = at
		}
	}
	for n := max(0, v.Trajectory.Len()-recentCycles) + 1; n <= v.Trajectory.Len(); n++ {
		if cycle := v.Trajectory.Cycle(n); cycle != nil {
			p.takeIn(v, cycle)
		}
	}
	for _, message := range v.Messages[max(0, len(v.Messages)-recentMessages):] {
		p.said = append(p.said, utterance{message, v.Trajectory.Len() + 1})
	}
	slices.Reverse(p.calls)
	slices.Reverse(p.said)
	p.said = p.said[:min(len(p.said), recentMessages)]
	v.seen = p
	return p
}

func (p *past) takeIn(v *View, cycle *agentcore.Cycle) {
	d := &cycle.Decision
	for _, message := range cycle.Heard {
		p.said = append(p.said, utterance{message, cycle.N})
	}
	for _, goal := range d.Pad.Goals[:min(len(d.Pad.Goals), mostGoals)] {
		p.stood[goal] = true
	}
	for _, origin := range d.Origins {
		p.follow(v, cycle, origin)
	}
	for i, made := range d.Calls {
		a := v.actionOf(made)
		// A read whose result has been cleared is as good as never made.
		if a != nil && (a.Writes || !cycle.Replies[i].Cleared()) {
			exchange := &agentcore.Exchange{Call: made, Reply: cycle.Replies[i], Cycle: cycle.N, Index: i}
			p.calls = append(p.calls, &seen.Call{Exchange: exchange, Action: a, ByHand: made.Goal == "" && d.Driver != v.Driver})
		}
	}
	for _, origin := range cycle.Writing.Origins {
		p.follow(v, cycle, origin)
	}
	for _, goal := range steps.TakenIn(cycle.Writing.Origins) {
		p.stood[goal] = true
	}
	if _, asked := p.asked[d.Awaits]; d.Move == agentcore.MoveAsk && !asked {
		p.asked[d.Awaits] = cycle.N
	}
	if d.Move == agentcore.MoveFinish {
		clear(p.asked)
		p.finished = cycle.N
		clear(p.stood)
		clear(p.approved)
	}
}

// follow takes in one value's move from place to place.
func (p *past) follow(v *View, cycle *agentcore.Cycle, o agentcore.Origin) {
	// A value that came by way of a note is traced to the result that the note has it from.
	from := o.From
	if written, known := p.notes[from.Name]; from.Kind == agentcore.PlaceNote && known && written.Value == o.Value {
		from = written.From
	}
	source := cmp.Or(p.gave(from), &seen.Call{}) // a stand-in, for a value that no call gave
	switch o.Into.Kind {
	case agentcore.PlaceNote:
		p.notes[o.Into.Name] = writing{o, cycle.N}
	case placeApproval:
		p.approved[o.Into.Name] = true
	case agentcore.PlaceSay:
		source.Told = true
		if o.From.Kind == agentcore.PlaceResult && o.Value == "" {
			source.Only = o.From.Name
		}
	case agentcore.PlaceGoal:
		source.Used = source.Used || o.From.Kind == agentcore.PlaceResult && o.From.Name == ""
		p.drew = p.drew || o.From.Kind == agentcore.PlacePlan && o.Into.Name != ""
		// A note that answers a goal, or a call that it repeats, did not write it.
		_, written := p.goals[o.Into.Name]
		onlySettles := o.From.Kind == agentcore.PlaceNote || o.From.Kind == agentcore.PlaceResult && written
		if !onlySettles {
			p.goals[o.Into.Name] = writing{o, cycle.N}
		}
	case agentcore.PlaceArgument:
		if o.Into.Call >= len(cycle.Decision.Calls) {
			return
		}
		a := v.action(cycle.Decision.Calls[o.Into.Call].Tool)
		source.Used = source.Used || a != nil && !stores(a)
		if a != nil && a.Writes && o.From.Kind == agentcore.PlaceNote {
			p.spent[o.From.Name] = cycle.N
		}
	}
}

// gave finds the call whose result a place is in, or is nil.
func (p *past) gave(place agentcore.Place) *seen.Call {
	// While the cycles are being taken in, the one that is wanted is nearly always the last.
	for i := len(p.calls) - 1; i >= 0 && place.Kind == agentcore.PlaceResult; i-- {
		if c := p.calls[i]; c.Cycle == place.Cycle && c.Index == place.Call {
			return c
		}
	}
	return nil
}

// stores is true for an action that writes to working memory.
func stores(a *vocab.Action) bool { return a.Writes && a.WithRole(vocab.Key) != nil }

// task lists the calls of this task, newest first.
func (p *past) task() []*seen.Call {
	if end := slices.IndexFunc(p.calls, func(c *seen.Call) bool { return c.Cycle <= p.finished }); end >= 0 {
		return p.calls[:end]
	}
	return p.calls
}

// latest finds the newest call that succeeded and meets a test, or is nil.
func (p *past) latest(is func(*seen.Call) bool) *seen.Call {
	if at := slices.IndexFunc(p.calls, func(c *seen.Call) bool { return c.Error == nil && is(c) }); at >= 0 {
		return p.calls[at]
	}
	return nil
}

// latestWithCollection is the newest call that succeeded and was about some kind of record, or nil.
func (p *past) latestWithCollection() *seen.Call {
	return p.latest(func(c *seen.Call) bool { return c.Collection() != "" })
}

// lastTold is the newest call that succeeded and that the user has heard of, or nil.
func (p *past) lastTold() *seen.Call { return p.latest(func(c *seen.Call) bool { return c.Told }) }

// current reports whether a read still holds: its family of tools has not written since.
func (p *past) current(read *seen.Call) bool {
	return !slices.ContainsFunc(p.calls[:slices.Index(p.calls, read)], func(c *seen.Call) bool {
		return c.Action.Writes && agentcore.Covers(family(read.Tool), c.Tool) && (c.Error == nil || c.Error.Uncertain())
	})
}

// LookUpMark is the value of the origin that marks a goal as a look-up for another.
const LookUpMark = "look-up"

// LooksUp reports whether the agent wrote a goal to find something for another.
func (v *View) LooksUp(goal string) bool { return v.past().goals[goal].Value == LookUpMark }

// Personal reports whether a goal is a person's own, as against the scenario's or its scripted user's.
func (v *View) Personal(goal string) bool {
	// A goal that the agent wrote is traced back to its source. Look-ups and splits make only short chains.
	const longestChain = mostDepth + 2
	p := v.past()
	for range longestChain {
		w, written := p.goals[goal]
		switch {
		case slices.Contains(v.Plan, goal):
			return false
		case !written:
			return true
		case w.From.Kind == agentcore.PlaceMessage:
			return slices.ContainsFunc(p.said, func(u utterance) bool { return u.Text == w.From.Name && u.Scripted == 0 })
		case w.From.Kind != agentcore.PlaceGoal:
			return false
		}
		goal = w.From.Name
	}
	return true
}

// Wrote takes note of an origin of the decision under way, which the trajectory does not show yet.
func (v *View) Wrote(o agentcore.Origin) {
	v.kept = nil
	// A recalled call is told once, like any other.
	if o.Into.Kind == agentcore.PlaceSay && o.From.Kind == agentcore.PlaceResult {
		v.recalled = slices.DeleteFunc(v.recalled, func(e *agentcore.Exchange) bool { return e.Cycle == o.From.Cycle && e.Index == o.From.Call })
	}
	if o.Into.Kind != agentcore.PlaceArgument {
		v.past().follow(v, &agentcore.Cycle{N: v.Trajectory.Len() + 1}, o)
	}
}

// TakenOver reports whether a person has spoken since the agent first asked for a note.
func (v *View) TakenOver(note string) bool {
	cycle, asked := v.past().asked[note]
	return asked && slices.ContainsFunc(v.past().said, func(u utterance) bool { return u.cycle > cycle && u.Scripted == 0 })
}

// UserSet reports whether a note holds what the user said in this task, which no result may overwrite.
func (v *View) UserSet(key string) bool {
	w, p := v.past().notes[key], v.past()
	now, _ := v.Pad.Note(key)
	return w.From.Kind == agentcore.PlaceMessage && w.Value == now && w.cycle > p.finished
}

// Reported reports whether a note holds what an earlier report of a sub-agent gave it.
func (v *View) Reported(key string) bool {
	w := v.past().notes[key]
	now, _ := v.Pad.Note(key)
	return w.From.Kind == agentcore.PlaceResult && w.From.Name == "report" && w.Value == now
}

// Recall lets an earlier call settle a goal, and has the next report tell of it. It is false
// for a read of an earlier task, which is made again so that "the first one" is among its records.
func (v *View) Recall(e *agentcore.Exchange, goal string) bool {
	if a := v.action(e.Tool); a != nil && !a.Writes && e.Cycle <= v.past().finished {
		return false
	}
	if v.Personal(goal) && !v.LooksUp(goal) {
		v.recalled = append(v.recalled, e)
	}
	return true
}

// known lists a collection's records as they were last seen, newest result first. What was deleted is left out.
func (v *View) known(collection string) []seen.Record {
	p := v.past()
	if records, made := p.records[collection]; made {
		return records
	}
	var records []seen.Record
	passed := map[string]bool{}
	for _, c := range p.calls {
		if c.Error != nil || c.Collection() != collection {
			continue
		}
		if c.Deleted() {
			passed[value.Text(c.Result["id"])] = true
		}
		for _, r := range c.Records() {
			id := r.ID()
			if r.Fields["id"] == nil {
				id += r.Text("date") // a flight's number is used again each day
			}
			if !passed[id] || r.ID() == "" {
				records, passed[id] = append(records, r), true
			}
		}
	}
	p.records[collection] = records
	return records
}

// shown lists a result's records as they are now known.
func (v *View) shown(c *seen.Call) []seen.Record {
	if c == nil {
		return nil
	}
	var later []string
	for _, other := range v.past().calls[:slices.Index(v.past().calls, c)] {
		if other.Error == nil && other.Deleted() && other.Collection() == c.Collection() {
			later = append(later, value.Text(other.Result["id"]))
		}
	}
	return slices.DeleteFunc(c.Records(), func(r seen.Record) bool { return slices.Contains(later, r.ID()) })
}

// focus is the latest result that showed any of a collection's records, or nil.
func (v *View) focus(collection string) *seen.Call {
	return v.past().latest(func(c *seen.Call) bool { return c.Collection() == collection && !c.Deleted() })
}

// made reports whether the agent itself added a record.
func (v *View) made(r seen.Record) bool {
	return slices.ContainsFunc(v.past().calls, func(c *seen.Call) bool {
		if !creates(c.Action) || c.Collection() != r.From.Collection() {
			return false
		}
		if c.Error != nil {
			return c.Error.Uncertain() && c.Wrote(r)
		}
		return value.Text(c.Result["id"]) == r.ID()
	})
}

func (v *View) selector() seen.Selector {
	return seen.Selector{Today: v.Today, Anchor: func() time.Time { return v.anchor("") }, Made: v.made}
}
