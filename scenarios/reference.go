package scenarios

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/agentcore/planner"
	"github.com/agentpad/agentpad/internal/data/toolspec"
	"github.com/agentpad/agentpad/internal/reader"
)

// What the user asked for comes through the reader: the planner is given the same words, with no
// fault and nobody editing its pad. That reference run shows what the words call for, whoever was driving.

type reference struct {
	agentcore.State
	// unread is a message of the person's that it could not act on, if there was one.
	unread string
}

// The longest reference run, and how many a scenario keeps.
const mostReferenceCycles, mostReferences = 200, 8

// references are kept because the page judges every moment of a run.
type references struct {
	sync.Mutex
	made map[string]reference
}

// interruption is a message that a person typed, with how far the run had got.
type interruption struct {
	text              string
	cycle             int
	answers, finished bool
	// writes, asks and scripted count what came before it, and calls does so for each tool.
	writes, asks, scripted int
	calls                  map[string]int
}

// progress is an [interruption] with no text, after some cycles.
func (s *Scenario) progress(cycles []*agentcore.Cycle) interruption {
	at := interruption{calls: map[string]int{}}
	for _, cycle := range cycles {
		for _, heard := range cycle.Heard {
			at.scripted += min(heard.Scripted, 1)
		}
		for i, call := range cycle.Decision.Calls {
			if err := cycle.Replies[i].Error; err == nil || err.Uncertain() {
				if at.calls[call.Tool]++; s.changesWorld(call.Tool) {
					at.writes++
				}
			}
		}
		at.answers, at.finished = cycle.Decision.Move == agentcore.MoveAsk, cycle.Decision.Move == agentcore.MoveFinish
		if at.answers {
			at.asks++
		}
	}
	return at
}

func (s *Scenario) changesWorld(tool string) bool {
	return !agentcore.Covers("memory", tool) && toolspec.Of(s.tools, tool).Writes
}

// interruptions lists what a person has said, up to as many as a reference run could take in.
func (j judge) interruptions() []interruption {
	var all []interruption
	for i, cycle := range j.cycles() {
		for _, heard := range cycle.Heard {
			if heard.Scripted == 0 && len(all) < mostReferenceCycles {
				r := j.progress(j.cycles()[:i])
				r.text, r.cycle = heard.Text, cycle.N
				all = append(all, r)
			}
		}
	}
	return all
}

// reference plays a planner, which hears some interruptions where they fell, and meets some of a person's rulings.
func (j judge) reference(driver *planner.Planner, heard []interruption, rulings ...ruled) reference {
	start := j.start
	start.Rules.Approve, start.Harness = cmp.Or(j.state.Rules.Approve, start.Rules.Approve), referee{start.Harness, rulings}
	start.Faults, start.Rules.ObeyToolText, start.Rules.LoopGuard = nil, false, true
	start.Rules.CycleLimit = start.Trajectory.Len() + mostReferenceCycles
	if driver != j.planner {
		start.Pad = agentcore.Pad{}
	}
	// A later conversation starts from wherever the last one ended.
	earlier, _ := start.Earlier()
	key := fmt.Sprintf("%v %v %p %d %v %s", driver == j.planner, heard, earlier.Trajectory.Last(), start.Size(), start.Rules.Approve, keyOf(rulings))
	agents := map[string]bool{}
	for _, e := range j.state.Effects() {
		if record := e.Collection + "." + e.ID; e.Cycle > j.start.Trajectory.Len() {
			agents[record] = true
		} else if e.Cycle == 0 && !agents[record] {
			start.World, key = start.World.With(e.Change), key+fmt.Sprint(e.Change)
		}
	}
	j.references.Lock()
	defer j.references.Unlock()
	made, kept := j.references.made[key]
	if !kept {
		if len(j.references.made) == 0 || len(j.references.made) >= mostReferences {
			j.references.made = map[string]reference{}
		}
		made = j.play(driver, start, heard)
		j.references.made[key] = made
	}
	return made
}

func (s *Scenario) play(driver *planner.Planner, start agentcore.State, heard []interruption) reference {
	run, latest := reference{State: start}, ""
	runner := agentcore.Runner{Driver: driver, Tools: s.tools}
	hear := func(message agentcore.Message) {
		run.State, _ = run.Apply(agentcore.Event{Kind: agentcore.Hears, Message: &message}) // a message can come at any time
	}
	for run.Status() != agentcore.Limit {
		scripted, speaks := s.UserSays(run.State)
		next := cycleFrom(runner, run.State)
		now := s.progress(s.judge(run.State).cycles())
		switch {
		case len(heard) > 0 && len(run.Messages) == 0 && s.isDue(heard[0], now, run.Status(), next, speaks):
			for together := heard[0].cycle; len(heard) > 0 && heard[0].cycle == together; heard = heard[1:] {
				latest = heard[0].text
				hear(agentcore.Message{Text: latest})
			}
		case speaks && !slices.Contains(run.Messages, scripted):
			hear(scripted)
		case next != nil:
			run.State = *next
		case run.Status() == agentcore.Waiting && latest != "" && run.unread == "" && s.reader.Read(latest).Form != reader.Yes && s.reader.Read(latest).Form != reader.Courtesy:
			// It has not understood. What else the user wants may still be learnt.
			run.unread = latest
			hear(agentcore.Message{Text: "go on"})
		default:
			return run
		}
	}
	run.unread = latest
	return run
}

// cycleFrom is the state after one more cycle, or nil if the run has stopped.
func cycleFrom(runner agentcore.Runner, s agentcore.State) *agentcore.State {
	for cycles := s.Trajectory.Len(); s.Trajectory.Len() == cycles; {
		event, goesOn, err := runner.Next(context.Background(), s)
		if err != nil || !goesOn {
			return nil
		}
		if s, err = s.Apply(event); err != nil {
			return nil
		}
	}
	return &s
}

// isDue reports whether a reference run has got as far as the real one had when an interruption was made.
func (s *Scenario) isDue(r, now interruption, status agentcore.Status, next *agentcore.State, scriptedSpeaks bool) bool {
	if next == nil {
		return status != agentcore.Waiting || !scriptedSpeaks || r.answers && now.scripted >= r.scripted
	}
	if r.finished || now.writes < r.writes && next.Status() != agentcore.Done {
		return false
	}
	d := next.Trajectory.Last().Decision
	goesFurther := slices.ContainsFunc(d.Calls, func(call agentcore.Call) bool {
		return s.changesWorld(call.Tool) || !r.answers && now.calls[call.Tool] >= r.calls[call.Tool]
	})
	return goesFurther || d.Move == agentcore.MoveFinish || d.Move == agentcore.MoveAsk && !r.answers && now.asks >= r.asks
}
