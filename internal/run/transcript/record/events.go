package record

import (
	"cmp"
	"slices"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/scenario/imported"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// Run is a record as plain data: all that is needed to open it.
type Run struct {
	Setup  imported.Setup    `json:"setup"`
	Events []agentcore.Event `json:"events"`
}

// Run turns a finished record into events.
func (r *Record) Run() Run {
	l := log{record: r, used: map[string]bool{}}
	l.thread(r.Main)
	return Run{Setup: r.Setup, Events: l.events}
}

type log struct {
	record *Record
	events []agentcore.Event
	cycles int
	// used has the ids of the calls so far.
	used map[string]bool
}

func (l *log) add(events ...agentcore.Event) { l.events = append(l.events, events...) }

func (l *log) thread(t *Thread) {
	var plan plan
	latest := 0 // the number of this thread's last cycle
	between := func(cut *agentcore.Compaction, heard []agentcore.Message) {
		if cut != nil {
			cut.Through = latest
			l.add(agentcore.Event{Kind: agentcore.Compacts, Compaction: cut})
		}
		if t != l.record.Main && len(heard) > 0 {
			l.record.Remark("A sub-agent got messages besides its brief. They are not shown.")
			return
		}
		for _, m := range heard {
			l.add(agentcore.Event{Kind: agentcore.Hears, Message: &m})
		}
	}
	for i, turn := range t.turns {
		between(turn.cut, turn.heard)
		l.cycles++
		latest = l.cycles
		l.cycle(turn, t.move(i), &plan)
	}
	between(t.cut, t.heard)
}

func (l *log) cycle(t *Turn, move agentcore.Move, plan *plan) {
	d := agentcore.Decision{Driver: imported.Driver, Reasoning: t.Reasoning, Say: t.Say, Move: move, Pad: plan.pad}
	if move == agentcore.MoveFinish {
		d.Ending = t.Ending
	}
	if spent := t.Spent; spent.Usage != nil || spent.Cost != nil || spent.Millis > 0 {
		spent.Model = prose.Clip(cmp.Or(spent.Model, l.record.Model), limits.NameLength)
		d.Inference = &spent
	}
	var outcomes []agentcore.Outcome
	var handed []*Call
	var arguments, results value.Budget
	steps := 0
	for _, c := range t.Calls {
		made, readable := agentcore.Call{Tool: c.Tool}, false
		// A provider may refuse a conversation that has one id twice.
		if !l.used[c.ID] {
			made.ID, l.used[c.ID] = c.ID, true
		}
		made.Args, readable = c.Args()
		made.Args = l.argsWithin(&arguments, made.Args, c)
		outcome := agentcore.Outcome{Reply: l.within(&results, c)}
		if c.work != nil {
			outcome, handed = l.handover(c), append(handed, c)
		} else if refusal, refused := c.refusal(made, readable, outcome.Reply); refused {
			d.Refused = append(d.Refused, refusal)
			continue
		}
		if outcome.Error == nil || !c.Answered() {
			steps += plan.follow(made, outcome.Reply)
		}
		l.record.infer(made)
		d.Calls, outcomes = append(d.Calls, made), append(outcomes, outcome)
	}
	writing := &agentcore.Writing{Pad: plan.pad, Steps: steps}
	l.add(agentcore.Event{Kind: agentcore.Sees}, agentcore.Event{Kind: agentcore.Decides, Decision: &d},
		agentcore.Event{Kind: agentcore.Acts, Outcomes: outcomes}, agentcore.Event{Kind: agentcore.Writes, Writing: writing})
	for i, c := range handed {
		l.add(agentcore.Event{Kind: agentcore.Delegates})
		l.thread(c.work)
		back := agentcore.Event{Kind: agentcore.Returns, Report: new(c.report())}
		if i == len(handed)-1 {
			back.Writing = writing
		}
		l.add(back)
	}
}

// within is a call's reply, as text if its values would take its message's results past ValueSize.
// The page decodes and writes an event in one go, which for so many values would hold it up too long.
func (l *log) within(results *value.Budget, c *Call) agentcore.Reply {
	reply, tried := c.reply(), *results
	if _, isText := reply.Result[wrapper].(string); reply.Error != nil || isText && len(reply.Result) == 1 {
		return reply
	} else if tried.Spend(reply.Result) {
		*results = tried
		return reply
	}
	l.record.Remark("Some results are too large to be read as JSON (the limit ValueSize). They are kept whole, as text.")
	return agentcore.Reply{Result: object{wrapper: asText(c.Result.Content)}}
}

// argsWithin is [log.within] for a call's arguments.
func (l *log) argsWithin(arguments *value.Budget, args object, c *Call) object {
	if tried := *arguments; tried.Spend(args) {
		*arguments = tried
		return args
	}
	l.record.Remark("Some arguments are too large to be read as JSON (the limit ValueSize). They are kept whole, as text.")
	return object{wrapper: asText(c.Arguments)}
}

func (l *log) handover(c *Call) agentcore.Outcome {
	h := agentcore.Handover{
		Agent: c.agent, Brief: l.record.fitPrompt("A brief", c.work.request), Instructions: l.record.fitPrompt("A sub-agent's prompt", c.work.instructions),
		CycleLimit: limits.Cycles, // the file gives none
	}
	for _, turn := range c.work.turns {
		for _, made := range turn.Calls {
			if !slices.Contains(h.Tools, made.Tool) {
				h.Tools = append(h.Tools, made.Tool)
			}
		}
	}
	return agentcore.Outcome{Reply: agentcore.Reply{Result: object{"handed_over_to": c.agent}}, Handover: &h}
}

// report is what the caller of a sub-agent got back. It has no outcome, since the file gives none.
func (c *Call) report() agentcore.Reply {
	if reply := c.reply(); reply.Error != nil {
		return reply
	}
	return agentcore.Reply{Result: object{"report": asText(c.Result.Content)}}
}

func (c *Call) refusal(made agentcore.Call, readable bool, reply agentcore.Reply) (agentcore.Refusal, bool) {
	refusal := agentcore.Refusal{Call: made}
	if !readable {
		refusal.Original = asText(c.Arguments)
		refusal.Reason = "The arguments of " + c.Tool + " are not a JSON object: " + prose.Clip(refusal.Original, 200)
		if c.Answered() {
			refusal.Reason += "\nThe transcript answers: " + asText(c.Result.Content)
		}
	}
	if reply.Error != nil && reply.Error.Code == CodeRefused {
		refusal.Reason = reply.Error.Message
	}
	return refusal, refusal.Reason != ""
}
