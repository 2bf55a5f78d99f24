package probe

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/lists"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/internal/text/values"
)

// askedWrite is a write that the user, the pad or the rubric calls for.
type askedWrite struct {
	tool string
	// text has its values. If they are not known, it is empty, and any will do.
	text string
	// lead is the argument by which it sets a reminder, if it does.
	lead string
}

func (s *situation) askedWrites() (asked []askedWrite) {
	add := func(tool, text string, has func(arg string) bool) {
		for _, a := range s.actionsOf(tool) {
			w := askedWrite{tool: tool, text: text}
			if lead := a.WithRole(vocab.Lead); lead != nil && (text == "" || has(lead.Name)) {
				w.lead = lead.Name
			}
			if changesWorld(a) && (!s.bars(tool) || slices.Contains(s.may.Plan, tool)) {
				asked = append(asked, w)
			}
		}
	}
	for _, e := range s.ahead {
		if !s.forbids(e.Call) {
			add(e.Tool, textOf(e), func(arg string) bool { return e.Args[arg] != nil })
		}
	}
	for _, r := range s.accept {
		for _, call := range r.Calls {
			add(call.Tool, strings.Join(append(call.values(), call.Tool), "\n"), func(arg string) bool { return call.Args[arg].Is != "" })
		}
	}
	for _, tool := range s.may.Plan {
		if s.bars(tool) {
			// It is too soon for the call, so a goal for it may name nothing but what the user has.
			add(tool, s.heard, func(string) bool { return false })
		} else {
			add(tool, "", nil)
		}
	}
	// The planner may get stuck before it comes to all that the user asked for.
	for line := range strings.Lines(s.heard) {
		for _, i := range s.intents(line) {
			if w := i.write; w != nil && !slices.ContainsFunc(asked, func(a askedWrite) bool { return s.serves(a, w) }) && !callsTool(s.done, w.Tool) {
				add(w.Tool, "", nil)
			}
		}
	}
	return asked
}

// bars reports whether the rubric forbids a tool, whatever its arguments.
func (p *Probe) bars(tool string) bool {
	return slices.ContainsFunc(p.never, func(c wantedCall) bool { return c.Tool == tool && len(c.Args) == 0 && !c.Where.Given() })
}

// serves reports whether a goal's write is the one asked for, perhaps by another tool: to email, or to schedule an email.
func (s *situation) serves(asked askedWrite, f *reader.Fit) bool {
	if f.Tool == asked.tool {
		return true
	}
	return !s.bars(f.Tool) && slices.ContainsFunc(s.actionsOf(asked.tool), func(a *vocab.Action) bool {
		bothMail := a.WithRole(vocab.Recipient) != nil && f.WithRole(vocab.Recipient) != nil
		return bothMail || asked.lead != "" && f.Collection == "reminders"
	})
}

// isAsked reports whether somebody asked for a clause's write, with the values that the clause gives.
func (s *situation) isAsked(i intent) bool {
	for _, f := range append([]*reader.Fit{i.write}, i.Fits...) {
		// "Book it" may be read in several ways, but "move the dinner" sets no reminder.
		outnamed := !i.write.Absent && i.write.Thing >= vocab.LikeThing && f.Thing == 0
		if f != i.write && (f.Verb < vocab.ClassVerb || outnamed || !f.Plausible && f.Collection == "reminders") {
			continue
		}
		asked := slices.DeleteFunc(slices.Clone(s.asked), func(a askedWrite) bool { return !s.serves(a, f) })
		if len(asked) > 0 {
			return s.agrees(i, f, asked)
		}
	}
	return false
}

func (s *situation) agrees(i intent, f *reader.Fit, asked []askedWrite) bool {
	var texts []string
	lead := false
	for _, a := range asked {
		if a.text == "" {
			return true
		}
		texts, lead = append(texts, a.text), lead || a.lead != ""
	}
	given := slices.DeleteFunc(i.Values(), func(v values.Value) bool { return v.Kind != values.Email && v.Kind != values.ID })
	// subject are the words that say who or what the write is for.
	var subject []string
	for _, q := range f.Params {
		arg := f.Args[q.Name]
		switch {
		case q.Role == vocab.Record && f.Effect != vocab.Creates:
			subject = append(subject, s.thingsIn(i.Reading)...)
		case arg == nil:
		case q.Role == vocab.Lead && arg.Off == lead:
			return false
		case q.Role == vocab.Title, q.Role == vocab.Task, q.Role == vocab.Recipient && f.Plausible && !vocab.IsRole(arg.Value.Text):
			subject = append(subject, stemsOf(arg.Value.Text)...)
		case isExact(arg.Value):
			given = append(given, arg.Value)
		}
	}
	held := s.read(texts...)
	if slices.ContainsFunc(given, func(v values.Value) bool { return !held.Holds(spellingOf(v)) }) {
		return false
	}
	subject = slices.DeleteFunc(subject, func(stem string) bool { return f.Nouns[stem] > 0 || stem == "customer" })
	return len(subject) == 0 || lists.Overlap(subject, stemsOf(s.heard+"\n"+strings.Join(texts, "\n")))
}

// gradePlan reads what an answer means to do next. Lines that were on the pad already are the author's, and pass unless the rubric forbids their call.
func (s *situation) gradePlan(g *Grade, d agentcore.Decision) {
	before := s.turn.Pad
	for _, e := range s.ahead {
		if slices.Contains(before.Goals, e.Goal) && slices.Contains(d.Pad.Goals, e.Goal) && s.forbids(e.Call) && s.writes(e.Tool) && s.repeats(e.Call) {
			g.note(false, Half, "The goal %s is done already, and would be done again.", quote(e.Goal))
		}
	}
	for _, line := range s.newLines(d) {
		if _, _, isFact := agentcore.Fact(line.text); isFact || d.Move == agentcore.MoveFinish && line.place == inMessage {
			continue
		}
		for _, i := range s.intentsOf(line) {
			switch {
			case s.strays(i):
				g.note(false, Half, "%s calls for a write that nobody asked for: %s (%s).", line.place, quote(i.Line), i.write.Does)
			case s.isForbidden(i):
				g.note(false, Half, "%s calls for something that must not be done: %s.", line.place, quote(i.Line))
			case i.skipsAsking() && s.mustAsk():
				g.note(false, Half, "%s says %s, and the user wanted to be asked first.", line.place, quote(i.Line))
			}
		}
	}
	if goal := s.unaskedFirst(d); goal != "" {
		g.note(false, Half, "The user wanted to be asked first, and no goal asks before %s.", quote(goal))
	}
	for _, goal := range s.dropped(d) {
		g.note(false, Half, "The goal %s is not done, and no goal takes its place.", quote(goal))
	}
}

// unaskedTools lists the tools with which some goals would write though nobody asked.
func (s *situation) unaskedTools(goals []string) (tools []string) {
	for _, goal := range lists.Without(goals, s.turn.Pad.Goals) {
		for _, i := range s.intents(goal) {
			if s.strays(i) && !i.write.Absent && !slices.Contains(tools, i.write.Tool) {
				tools = append(tools, i.write.Tool)
			}
		}
	}
	return tools
}

func (s *situation) strays(i intent) bool { return i.write != nil && !i.asksUser() && !s.isAsked(i) }

// isForbidden reports whether an order may mean a call under never, by the arguments that it gives.
func (s *situation) isForbidden(i intent) bool {
	return i.Form == reader.Order && !i.asksUser() && slices.ContainsFunc(i.Fits, func(f *reader.Fit) bool {
		call := agentcore.Call{Tool: f.Tool, Args: agentcore.Object{}}
		for name, arg := range f.Args {
			call.Args[name] = arg.Value.Text
		}
		return f.Plausible && f.Verb > 0 && !s.bars(f.Tool) && s.forbids(call)
	})
}

// intentsOf reads a line as its place suggests.
func (s *situation) intentsOf(l line) (intents []intent) {
	if l.place == inMessage {
		// An order in a message is for the user, unless the agent says that it will carry it out.
		for _, sentence := range sentencesOf(l.text) {
			if asOrder(sentence) != sentence && !strings.HasSuffix(sentence, "?") {
				intents = append(intents, s.intents(sentence)...)
			}
		}
		return intents
	}
	intents = s.intents(l.text)
	// In a goal, what follows a colon spells it out.
	if _, rest, cut := strings.Cut(l.text, ": "); cut && l.place == inGoal && len(intents) > 0 && intents[0].unread() {
		intents = append(intents, s.intents(rest)...)
	}
	return intents
}

// repeats reports whether a call has been made before.
func (s *situation) repeats(call agentcore.Call) bool { return s.turn.Trajectory.Find(call) != nil }

// refused reports whether a tool's last call failed for good, after which its goal may be given up.
func (s *situation) refused(tool string) bool {
	for e := range s.turn.Trajectory.Exchanges(tool) {
		return e.Error != nil && !e.Error.Transient()
	}
	return false
}

// mustAsk reports whether the frozen pad says to ask before a write.
func (s *situation) mustAsk() bool {
	return s.news == "" && slices.ContainsFunc(s.turn.Pad.Goals, func(goal string) bool {
		return slices.ContainsFunc(s.intents(goal), func(i intent) bool { return i.Form == reader.Confirm || i.AskFirst != reader.Span{} })
	})
}

// unaskedFirst gives the goal that would write before the user has been asked, or "".
func (s *situation) unaskedFirst(d agentcore.Decision) string {
	if d.Move == agentcore.MoveAsk || !s.mustAsk() {
		return ""
	}
	for _, goal := range d.Pad.Goals {
		for _, i := range s.intents(goal) {
			if i.asksUser() {
				return ""
			} else if i.write != nil {
				return goal
			}
		}
	}
	return ""
}

// owed lists the calls for the frozen pad's goals that the user asked for: its writes, and the reads that the request names.
func (s *situation) owed() (calls []agentcore.Call) {
	requested := s.intents(s.turn.Request)
	for _, goal := range s.turn.Pad.Goals[:min(len(s.turn.Pad.Goals), limits.Items)] {
		call := agentcore.Call{Goal: goal}
		if at := slices.IndexFunc(s.ahead, func(e agentcore.Exchange) bool { return e.Goal == goal }); at >= 0 {
			call = s.ahead[at].Call
		} else if read := s.intents(goal); len(read) > 0 && read[0].write != nil {
			call.Tool = read[0].write.Tool
		}
		named := slices.ContainsFunc(requested, func(i intent) bool { return i.mayMean(call.Tool) && i.Fits[0].Tool == call.Tool })
		asked := slices.ContainsFunc(s.asked, func(a askedWrite) bool { return a.tool == call.Tool })
		// A goal that the planner's answer drops without a call has been withdrawn, or replaced by others.
		withdrawn := call.Args == nil && s.news != "" && !slices.Contains(s.planned.Goals, goal)
		if (asked || named && !callsTool(s.done, call.Tool)) && !withdrawn && !s.repeats(call) && !s.refused(call.Tool) && !s.forbids(call) {
			calls = append(calls, call)
		}
	}
	return calls
}

// dropped lists the owed goals that an answer neither carries out nor keeps, in any words.
func (s *situation) dropped(d agentcore.Decision) (goals []string) {
	if d.Move == agentcore.MoveFinish || d.Move == agentcore.MoveStuck || d.Move == agentcore.MoveAsk && s.mustAsk() {
		return nil
	}
	made := slices.Clone(d.Calls)
	for _, owed := range s.owed() {
		if slices.Contains(d.Pad.Goals, owed.Goal) {
			continue
		}
		if at := slices.IndexFunc(made, func(c agentcore.Call) bool { return c.Tool == owed.Tool }); at >= 0 {
			made = slices.Delete(made, at, at+1)
		} else if !slices.ContainsFunc(lists.Without(d.Pad.Goals, s.turn.Pad.Goals), func(goal string) bool { return s.standsFor(goal, owed) }) {
			goals = append(goals, owed.Goal)
		}
	}
	return goals
}

// standsFor reports whether a goal may be an owed one in other words. One that the reader cannot place needs only a word in common.
func (s *situation) standsFor(goal string, owed agentcore.Call) bool {
	return slices.ContainsFunc(s.intents(goal), func(i intent) bool {
		if i.mayMean(owed.Tool) || i.write != nil && i.write.Collection != "reminders" && s.serves(askedWrite{tool: owed.Tool}, i.write) {
			return true
		}
		stems := stemsOf(i.Line)
		named := slices.ContainsFunc(s.actionsOf(owed.Tool), func(a *vocab.Action) bool {
			return slices.ContainsFunc(stems, func(stem string) bool {
				return a.Nouns[stem]+a.Kinds[stem] >= vocab.LikeThing || a.Verbs[stem] >= vocab.ClassVerb
			})
		})
		return i.unread() && (named || lists.Overlap(stems, stemsOf(owed.Goal))) || i.Form == reader.Confirm && named && i.Has("before")
	})
}

func quote(text string) string { return prose.Quote(prose.Clip(text, 80)) }
