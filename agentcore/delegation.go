package agentcore

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// A cycle that hands a call over ends with that call unanswered. The sub-agent's cycles
// follow it in the log, between a Delegates and a Returns event. Only then does the
// caller see its own cycle, with the report as the reply, as if the call had just been slow.

// mostDepth is AgentDepth of docs/limits.md.
const mostDepth = 3

// Handover gives a brief to a sub-agent, which knows nothing else of the conversation.
type Handover struct {
	Agent        string `json:"agent"`
	Brief        string `json:"brief"`
	Instructions string `json:"instructions,omitempty"`
	// Tools names its tools, or families of them.
	Tools []string `json:"tools,omitempty"`
	// CycleLimit stops it after this many cycles of its own. The run's limit counts them too.
	CycleLimit int `json:"cycle_limit"`
}

type awaited struct {
	Handover
	call int
}

// Depth is 0 for the agent that the user talks to, 1 for its sub-agent, and so on.
func (s State) Depth() int {
	if s.thread == nil {
		return 0
	}
	return s.thread.depth
}

// Caller is the state of the agent that waits for this one, as it was when it handed over.
func (s State) Caller() (State, bool) {
	if s.Depth() == 0 {
		return State{}, false
	}
	return *s.thread.caller, true
}

// Main is the state of the agent that the user talks to: this one, or its own as it was when it handed over.
func (s State) Main() State {
	for s.Depth() > 0 {
		s = *s.thread.caller
	}
	return s
}

// ownRules are the rules in force, with a sub-agent's own cycle limit.
func (s State) ownRules() Rules {
	r := s.rules()
	r.CycleLimit = cmp.Or(s.handover().CycleLimit, r.CycleLimit)
	return r
}

// Delegating gives the finished cycle that waits for a report, with the index of the call and
// its handover. The cycle is nil unless a sub-agent is about to take over.
func (s State) Delegating() (cycle *Cycle, call int, h Handover) {
	if !s.delegatesNow() {
		return nil, 0, Handover{}
	}
	next := s.thread.awaited[0]
	return s.thread.delegating, next.call, next.Handover
}

func (s State) handover() Handover {
	if s.thread == nil {
		return Handover{}
	}
	return s.thread.handover
}

// heard is empty for a sub-agent: the user's messages wait for the agent that they talk to.
func (s State) heard() []Message {
	if s.Depth() > 0 {
		return nil
	}
	return s.Messages
}

func (s State) withinDepth(o Outcome) Outcome {
	if o.Handover != nil && s.Depth() >= mostDepth {
		return Failure("too_deep", "sub-agents may be at most 3 deep (the limit AgentDepth); do this yourself")
	}
	return o
}

func (s State) withHandovers(outcomes []Outcome) State {
	for i, outcome := range outcomes {
		if outcome.Handover != nil {
			s.thread = s.ownThread()
			s.thread.awaited = append(slices.Clip(s.thread.awaited), awaited{*outcome.Handover, i})
		}
	}
	return s
}

func (s State) awaitsReports() bool { return s.thread != nil && len(s.thread.awaited) > 0 }

// setAside ends a cycle that has reports to wait for. It stays out of its own agent's view.
func (s State) setAside(cycle *Cycle) State {
	s.thread = s.ownThread()
	s.thread.delegating, s.Trajectory = cycle, s.Trajectory.with(cycle)
	s.Pad, s.Open, s.phase = cycle.Writing.Pad, nil, ""
	return s
}

func (s State) delegatesNow() bool { return s.Open == nil && s.awaitsReports() }

func (s State) delegate() State {
	h := s.thread.awaited[0].Handover
	s.thread = &thread{conversation: s.thread.conversation, earlier: s.thread.earlier, handover: h, caller: new(s), depth: s.Depth() + 1}
	s.Request, s.Instructions, s.Tools, s.Pad = h.Brief, h.Instructions, append([]string{}, h.Tools...), Pad{}
	s.stopped, s.cut, s.met, s.resumed = "", nil, nil, false
	return s
}

func (s State) mayReturn() bool { return s.Depth() > 0 && s.Open == nil && !s.awaitsReports() }

func (s State) returnsNow() bool {
	return s.mayReturn() && (s.thread.report != nil || s.stopped != "" || s.cutShort() != "")
}

// cutShort says why a sub-agent may not start another cycle, or is empty.
func (s State) cutShort() string {
	switch limit := s.handover().CycleLimit; {
	case s.thread.own.upTo(s.Trajectory.length).count >= limit:
		return fmt.Sprintf("It was stopped at its cycle limit of %d.", limit)
	case s.Trajectory.Len() >= s.rules().CycleLimit:
		return "It was stopped at the run's cycle limit."
	case len(s.Messages) > 0:
		return interrupted
	}
	return ""
}

const interrupted = "It was stopped because the user has said something."

// report is all that a sub-agent's caller learns. docs/agents.md lists its outcomes.
func (s State) report() Reply {
	if s.thread.report != nil {
		return *s.thread.report
	}
	var last Decision
	own, text := s.Own(), ""
	if cycle := own.Last(); cycle != nil {
		last = cycle.Decision
	}
	// A model may tell what it found, and then finish without a word.
	for cycle := own.Last(); cycle != nil && text == "" && len(cycle.Decision.Calls) == 0; cycle = own.Before(cycle.N) {
		text = cycle.Decision.Say
	}
	result := Object{"report": text, "outcome": string(EndNotDone)}
	switch s.stopped {
	case Done:
		result["outcome"] = string(cmp.Or(last.Ending, EndDone))
		return Reply{Result: result}
	case Waiting:
		if result["outcome"] = "question"; last.Awaits != "" {
			result["needs"] = last.Awaits
		}
	case Stuck:
		result["report"] = cmp.Or(last.Say, s.Pad.CurrentStep)
	default:
		if result["report"] = s.cutShort(); s.cutShort() == interrupted {
			result["outcome"] = "interrupted"
		}
	}
	// It had no chance to say what it has done, and its caller must not have that done twice.
	if wrote := s.writtenWith(s.thread.caller.Trajectory.Len()); len(wrote) > 0 {
		result["already_called"] = wrote
	}
	return Reply{Result: result}
}

// writtenWith names the tools that have changed the world after a cycle.
func (s State) writtenWith(after int) (tools []any) {
	for _, e := range s.Effects() {
		if e.Cycle <= after {
			continue
		}
		if tool := any(s.Trajectory.Cycle(e.Cycle).Decision.Calls[e.Call].Tool); !slices.Contains(tools, tool) {
			tools = append(tools, tool)
		}
	}
	return tools
}

// editHandover takes in a report that a person has written. One given as a call's
// reply, before the sub-agent has started, stands in the place of all its work.
func (s State) editHandover(e Edit) (State, error) {
	switch {
	case e.Report != nil && !s.mayReturn():
		return s, errors.New("a report can be edited only between a sub-agent's cycles")
	case e.Report != nil:
		s.thread = s.ownThread()
		s.thread.report = &Reply{Result: plainOrSame(e.Report.Result), Error: e.Report.Error}
	case e.Reply != nil && s.awaitsReports():
		s.thread = s.ownThread()
		s.thread.awaited = slices.DeleteFunc(slices.Clone(s.thread.awaited), func(a awaited) bool { return a.call == e.Call })
	}
	return s, nil
}

// comeBack makes the Returns event. With the last report, the caller takes its cycle's replies in.
func (a Agent) comeBack(s State, writer any) Event {
	e := Event{Kind: Returns, Report: new(s.report())}
	if caller := s.resumeCaller(*e.Report); !caller.awaitsReports() {
		e.Writing = a.write(caller.reopened(), writer).Writing
	}
	return e
}

// resumeCaller is the caller's thread, with the report in its cycle, in the world as the sub-agent leaves it.
func (s State) resumeCaller(report Reply) State {
	caller := *s.thread.caller
	t := caller.ownThread()
	t.delegating = new(*t.delegating)
	t.delegating.Replies = slices.Clone(t.delegating.Replies)
	// A fault that loses the call's reply loses the report.
	if reply := &t.delegating.Replies[t.awaited[0].call]; reply.Error == nil {
		*reply = report
	}
	t.awaited = t.awaited[1:]
	s.thread, s.Trajectory = t, s.Trajectory.with(t.delegating)
	s.Request, s.Instructions, s.Tools, s.Pad = caller.Request, caller.Instructions, caller.Tools, caller.Pad
	s.stopped, s.cut, s.met, s.resumed = "", caller.cut, caller.met, caller.resumed
	return s
}

// reopened is the state in which the delegating cycle has only its Writes left.
func (s State) reopened() State {
	s.Open, s.phase, s.thread = s.thread.delegating, Acts, s.ownThread()
	s.thread.delegating = nil
	return s
}

func (s State) takeReport(report Reply, w *Writing) (State, error) {
	switch caller := s.resumeCaller(report); {
	case caller.awaitsReports() != (w == nil):
		return s, errors.New("the last report of a cycle comes with a writing, and no other does")
	case w == nil:
		return caller, nil
	default:
		return caller.reopened().write(*w), nil
	}
}
