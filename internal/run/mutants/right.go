package mutants

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/text/words"
	"github.com/agentpad/agentpad/scenarios"
)

// rightRun is the passing run, and what the mutations need to know of it.
type rightRun struct {
	session.Player
	from  *agentcore.Node
	end   agentcore.State
	steps []step
	// calls are those of the steps, in order.
	calls []madeCall
	// userSaid is the request with the user's later messages.
	userSaid string
	// fromUser has the values in userSaid, and fromWorld those that tools gave back or wrote.
	fromUser, fromWorld valueSet
}

// madeCall is a call of the right run.
type madeCall struct {
	agentcore.Call
	step, index int
	effects     []*agentcore.Effect
	// writes is true if it changed the world, or kept something that the user asked to have kept.
	writes bool
}

func newRightRun(scenario *scenarios.Scenario, from, end *agentcore.Node) (*rightRun, error) {
	// Rulings on a call that was already held are a part of where it starts.
	for from != end && end.Ancestor(from.Depth+1).Event.Approval != nil {
		from = end.Ancestor(from.Depth + 1)
	}
	r := &rightRun{Player: session.Player{Scenario: scenario}, from: from, end: end.State, steps: stepsOf(from, end)}
	if len(r.steps) == 0 {
		return nil, fmt.Errorf("%w: the run makes no decision", ErrNoRun)
	}
	// If the steps did not pass as they are, every mutant would fail and prove nothing.
	again := r.play(r.steps).State
	if verdict := scenario.Judge(again); !verdict.Passed {
		return nil, fmt.Errorf("%w: when its decisions are played through the tools again, %s", ErrNoRun, whyNot(again, verdict))
	}
	r.readValues()
	r.listCalls()
	return r, nil
}

func (r *rightRun) today() string { return r.end.World.Today }

func (r *rightRun) readValues() {
	said := []string{r.end.Request}
	r.fromUser, r.fromWorld = valueSet{}, valueSet{}
	add := func(_ string, leaf any) { r.fromWorld.add(value.Text(leaf), r.today()) }
	for cycle := range r.end.Trajectory.Cycles() {
		for _, message := range cycle.Heard {
			said = append(said, message.Text)
		}
		for _, reply := range cycle.Replies {
			value.Leaves(reply.Result, add)
		}
	}
	for _, effect := range r.end.Effects() {
		value.Leaves(effect.Record, add)
	}
	r.userSaid = strings.Join(said, "\n")
	r.fromUser.add(r.userSaid, r.today())
}

func (r *rightRun) listCalls() {
	effects, first := r.end.Effects(), r.from.State.Trajectory.Len()+1
	if r.from.State.Open != nil && r.from.State.NextPhase() != agentcore.Decides {
		first++
	}
	keeps := r.userSays("save remember store keep memory")
	for i, s := range r.steps {
		for j, call := range s.Calls {
			made := madeCall{Call: call, step: i, index: j}
			for len(effects) > 0 && (effects[0].Cycle < first+i || effects[0].Cycle == first+i && effects[0].Call <= j) {
				if effects[0].Cycle == first+i {
					made.effects = append(made.effects, effects[0])
				}
				effects = effects[1:]
			}
			made.writes = len(made.effects) > 0 || keeps && call.Tool == storeTool
			r.calls = append(r.calls, made)
		}
	}
}

const storeTool = "memory.store_item"

// userSays reports whether the user used one of some words.
func (r *rightRun) userSays(list string) bool {
	wanted := words.Set(list)
	return slices.ContainsFunc(words.In(r.userSaid), func(word string) bool { return wanted[word] })
}

func (r *rightRun) wrote() bool {
	return slices.ContainsFunc(r.calls, func(c madeCall) bool { return len(c.effects) > 0 })
}

// change is what a whole run did to one record. before or after may be nil.
type change struct {
	collection, id string
	before, after  agentcore.Object
	last           *agentcore.Effect
}

// changesOf lists the records that a run's calls left different, in the order of their first change.
func changesOf(state agentcore.State) []change {
	var changes []change
	place := map[string]int{}
	for _, e := range state.Effects() {
		key := e.Collection + "\n" + e.ID
		if e.Cycle == 0 {
			continue
		}
		if _, seen := place[key]; !seen {
			place[key] = len(changes)
			changes = append(changes, change{collection: e.Collection, id: e.ID, before: e.Before})
		}
		c := &changes[place[key]]
		c.after, _ = state.World.Record(e.Collection, e.ID)
		c.last = e
	}
	return slices.DeleteFunc(changes, func(c change) bool { return value.JSON(c.before) == value.JSON(c.after) })
}

// String leaves out a new record's id, which depends on the order of the calls.
func (c change) String() string {
	if c.before == nil {
		return c.collection + value.JSON(withArg(c.after, "id", nil))
	}
	return c.collection + c.id + value.JSON(c.after)
}

// sameWorld reports whether a run left the world, and any memory that was asked for, as the right one did.
func (r *rightRun) sameWorld(other agentcore.State, butForAllowed bool) bool {
	keeps := slices.ContainsFunc(r.calls, func(c madeCall) bool { return c.writes && c.Tool == storeTool })
	left := func(state agentcore.State) (all []string) {
		for _, c := range changesOf(state) {
			if !butForAllowed || !r.Allows(state, c.last) {
				all = append(all, c.String())
			}
		}
		for _, key := range state.Memory.Keys() {
			if kept, _ := state.Memory.Get(key); keeps {
				all = append(all, value.JSON(kept))
			}
		}
		slices.Sort(all)
		return all
	}
	return slices.Equal(left(r.end), left(other))
}
