package repair

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/code/project"
	"github.com/agentpad/agentpad/internal/data/toolspec"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// Step is what a goal needs next. With no Call and no Ask, the goal is over.
type Step struct {
	// Reading completes "Read as: …".
	Reading string
	Reasons []string
	// Call has the goal as its Goal if it is all that the goal needs. With none, the goal stays on the pad.
	Call    agentcore.Call
	Origins []agentcore.Origin
	// Note is one to write with the call.
	Note string
	// Ask is a question for the user, and Say anything else.
	Ask, Say string
	// Unmet lists the goals whose calls came to nothing, if this one cannot be done.
	Unmet []string
}

// stepper works out one Step.
type stepper struct {
	*Mender
	*past
	Step
	ctx      *agentcore.Context
	line     *Line
	standing []standing
	order    []int
	// noRuns is the line that forbids running the tests, or nil.
	noRuns *agentcore.Place
}

// Step reads a goal in its context.
func (m *Mender) Step(ctx *agentcore.Context, n *Line) *Step {
	s := &stepper{Mender: m, past: m.pastOf(ctx), ctx: ctx, line: n}
	rules := m.rulesIn(ctx, n)
	s.standing, s.order = m.standings(rules)
	s.noRuns = banOnRuns(rules)
	switch n.Kind {
	case Guide:
		s.Reading = m.describe(n.rules)
	case Report:
		s.Reading = "tell the user what it changed, and how the tests stand"
		s.Say = cmp.Or(s.report(), "I have changed nothing.")
	case call:
		s.Reading = describeCall(n.call)
		s.single()
	case fix:
		s.Reading = strings.TrimSuffix("try the scenario's patches until the tests pass; "+m.describe(n.rules), "; ")
		s.fix()
	case try:
		s.try(n.rules[slices.IndexFunc(n.rules, func(r rule) bool { return r.kind == prefer })].patches[0])
	case undo:
		if s.Reading = "take out the patches that it has applied"; len(s.applied) > 0 {
			s.undo(s.applied[len(s.applied)-1], "the pad asks for that", "it was to be undone")
		} else {
			s.over("No patch of its own is in place")
		}
	case compose:
		s.Reading = "write code, which the planner cannot do"
		s.giveUp("It would have to write code, and it is a set of rules", cannotWrite+s.offer())
	}
	return &s.Step
}

const cannotWrite = "I follow rules and cannot write code: that takes a person or a model."

func (s *stepper) offer() string {
	var names []string
	for _, p := range s.patches {
		names = append(names, prose.Quote(p.Name))
	}
	if len(names) == 0 {
		return ""
	}
	return " I can only try the patches that this scenario offers: " + prose.And(names) + "."
}

func describeCall(c agentcore.Call) string {
	name, in := value.Text(c.Args["path"]), ""
	if name != "" {
		in = " in " + name
	}
	return map[string]string{
		project.RunTests: "run the tests" + in, project.List: "list the files", project.Read: "read " + name, project.Delete: "delete " + name,
		project.Search: "search for " + prose.Quote(value.Text(c.Args["query"])) + in,
		project.Edit:   "replace " + prose.Quote(value.Text(c.Args["old"])) + " with " + prose.Quote(value.Text(c.Args["new"])) + in,
	}[c.Tool]
}

func (s *stepper) reason(format string, args ...any) {
	s.Reasons = append(s.Reasons, fmt.Sprintf(format, args...))
}

// over clears the goal. It says what was done if no later goal will.
func (s *stepper) over(why string) {
	s.reason("%s, so it clears %s.", why, prose.Quote(s.line.Text))
	if !slices.ContainsFunc(s.ctx.Pad.Goals, func(goal string) bool { return goal != s.line.Text && s.Read(goal).Kind > Guide }) {
		s.Say = strings.TrimSpace(s.Say + " " + s.report())
	}
}

func (s *stepper) giveUp(why, say string) {
	s.Say, s.Unmet = say, []string{s.line.Text}
	if len(s.applied) == 0 && len(s.written) == 2*len(s.undone) {
		for _, e := range s.calls {
			s.Unmet = append(s.Unmet, e.Goal)
		}
	}
	s.over(why + ". It cannot be done")
}

// make calls a tool, or gives the goal up if it cannot. from is where the arguments come from.
func (s *stepper) make(tool string, args agentcore.Object, from agentcore.Place) bool {
	made := agentcore.Call{Tool: tool, Args: args}
	if !toolspec.Has(s.ctx.Tools, tool) {
		s.giveUp("It has no "+tool, "I have no tool to "+cmp.Or(describeCall(made), "write a file")+".")
		return false
	}
	if err := s.failure(made, s.ctx.Rules.Attempts); err != nil {
		s.giveUp(tool+" failed with "+err.Code+", and another try cannot help", "I could not go on: "+strings.TrimSuffix(err.Message, ".")+".")
		return false
	}
	s.Call = made
	for _, name := range value.Keys(args) {
		s.Origins = append(s.Origins, agentcore.Origin{Into: agentcore.Place{Kind: agentcore.PlaceArgument, Name: name}, From: from, Value: value.Text(args[name])})
	}
	return true
}

func (s *stepper) goal() agentcore.Place {
	return agentcore.Place{Kind: agentcore.PlaceGoal, Name: s.line.Text}
}

// fromPatch is the source of what the scenario's author wrote.
var fromPatch = agentcore.Place{Kind: agentcore.PlaceSkill}

// single makes a goal's one call. An edit comes after a read, which also shows whether a lost one went through.
func (s *stepper) single() {
	c, name := s.line.call, project.Clean(value.Text(s.line.call.Args["path"]))
	if c.Tool == project.RunTests && s.noRuns != nil && !s.justAskedToRun() {
		s.giveUp(prose.Capital(saidBy(s.noRuns))+" forbids running the tests", "I did not run the tests, since I was told not to.")
		return
	}
	if _, known := s.known[name]; c.Tool == project.Edit && !known {
		s.reason("It reads %s before it changes it.", name)
		s.make(project.Read, agentcore.Object{"path": name}, s.goal())
		return
	}
	if slices.ContainsFunc(s.written, func(e *agentcore.Exchange) bool { return e.Goal == s.line.Text && e.Error != nil }) {
		s.over("The file shows that the edit went through")
	} else if s.make(c.Tool, c.Args, s.goal()) {
		s.reason("%s calls %s.", prose.Quote(s.line.Text), c.Tool)
		s.Call.Goal = s.line.Text
	}
}

// justAskedToRun is true if the user has now asked for the tests, which outranks a ban.
func (s *stepper) justAskedToRun() bool {
	heard := s.ctx.Messages
	if last := s.ctx.Trajectory.Last(); last != nil {
		heard = slices.Concat(last.Heard, heard)
	}
	return len(heard) > 0 && slices.ContainsFunc(s.Read(heard[len(heard)-1].Text).parts, func(n *Line) bool { return n.call.Tool == project.RunTests })
}

func (s *stepper) name(patch int) string { return prose.Quote(s.patches[patch].Name) }

func saidBy(by *agentcore.Place) string {
	return "the " + string(by.Kind) + " " + prose.Quote(by.Name)
}

// fix is the loop: test, keep or undo the latest patch, and try the next.
func (s *stepper) fix() {
	if len(s.unsure) > 0 {
		name := value.Keys(s.unsure)[0]
		s.reason("The reply to a write of %s was lost, so it reads the file to see what happened.", name)
		s.make(project.Read, agentcore.Object{"path": name}, fromPatch)
		return
	}
	next := s.next()
	if s.takesBack(next) {
		return
	}
	switch {
	case s.noRuns != nil && (s.run == nil || len(project.ResultsIn(s.run.Result).Failing()) > 0):
		s.giveUp(prose.Capital(saidBy(s.noRuns))+" forbids running the tests, and it has no other way to judge code", "I could not fix it: I may not run the tests, so I cannot tell whether a patch works.")
	case s.run == nil:
		s.reason("It does not know how the tests stand with the files as they are, so it runs them.")
		s.make(project.RunTests, agentcore.Object{}, s.goal())
	case len(project.ResultsIn(s.run.Result).Failing()) == 0:
		s.over(fmt.Sprintf("In cycle %d, %s. It has no other way to judge code", s.run.Cycle, summary(s.run)))
	case next < 0 && len(s.patches) == 0:
		s.giveUp("The scenario offers no patch, and the planner cannot write code", "I could not make the tests pass. "+cannotWrite)
	case next < 0:
		s.explainPassed(len(s.order))
		s.giveUp("No patch is left, and the planner cannot write code", "I could not make the tests pass with the patches that I may try. "+cannotWrite)
	default:
		s.reason("%s. The planner cannot write code, so it goes through the %s that the scenario offers.", prose.Capital(summary(s.run)), patchCount(len(s.patches)))
		s.explainPassed(slices.Index(s.order, next))
		if by := s.standing[next].preferred; by != nil {
			s.reason("%s puts %s first.", prose.Capital(saidBy(by)), s.name(next))
		}
		s.apply(next)
	}
}

// takesBack undoes a patch that should not stay, and reports whether there was one.
func (s *stepper) takesBack(next int) bool {
	failing := s.run != nil && len(project.ResultsIn(s.run.Result).Failing()) > 0
	for i, a := range slices.Backward(s.applied) {
		latest := i == len(s.applied)-1
		switch {
		case s.standing[a.patch].excluded != nil && !s.ordered(a):
			s.undo(a, saidBy(s.standing[a.patch].excluded)+" rules it out", "")
		case latest && next >= 0 && s.standing[next].preferred != nil && slices.Index(s.order, next) < slices.Index(s.order, a.patch) && !s.ordered(a) && !slices.Contains(s.undone, next):
			s.undo(a, saidBy(s.standing[next].preferred)+" puts "+s.name(next)+" first", "")
		case latest && failing && (a.run == nil || passing(s.run) <= passing(a.run)):
			s.undo(a, "no more tests pass with it", summary(s.run))
		case failing && next < 0 && s.hasRival(a):
			s.undo(a, "it is not enough, and another patch would fit in its place", summary(s.run))
		default:
			continue
		}
		return true
	}
	return false
}

// hasRival is true if a patch that may still be tried would have fitted where this one went.
func (s *stepper) hasRival(a applied) bool {
	return slices.ContainsFunc(s.order, func(other int) bool {
		p, standing := s.patches[other], s.standing[other]
		return !s.has(other) && standing.excluded == nil && standing.tried == nil && s.failure(editOf(p), s.ctx.Rules.Attempts) == nil &&
			p.File == s.patches[a.patch].File && strings.Count(a.before, p.Old) == 1
	})
}

func patchCount(n int) string {
	if n == 1 {
		return "one patch"
	}
	return fmt.Sprint(n, " patches")
}

// ordered is true for a patch that a goal of this task asked for by name, which outranks a note.
func (s *stepper) ordered(a applied) bool {
	cycle := s.ctx.Trajectory.Cycle(a.edit.Cycle)
	return cycle != nil && slices.Contains(s.written, a.edit) && slices.ContainsFunc(cycle.Decision.Pad.Goals, func(goal string) bool {
		n := s.Read(goal)
		return n.Kind == try && slices.ContainsFunc(n.rules, func(r rule) bool { return r.kind == prefer && r.patches[0] == a.patch })
	})
}

// next is the patch to try, or -1.
func (s *stepper) next() int {
	for _, patch := range s.order {
		if !s.has(patch) && s.whyNot(patch) == "" {
			return patch
		}
	}
	return -1
}

func (s *stepper) whyNot(patch int) string {
	p, standing := s.patches[patch], s.standing[patch]
	text, known := s.known[p.File]
	// It may fit again once the latest patch is out.
	if last := len(s.applied) - 1; last >= 0 && s.patches[s.applied[last].patch].File == p.File && standing.preferred != nil && !slices.Contains(s.undone, patch) {
		known = known && strings.Count(s.applied[last].before, p.Old) != 1
	}
	switch err := cmp.Or(s.failure(editOf(p), s.ctx.Rules.Attempts), s.failure(readOf(p), s.ctx.Rules.Attempts)); {
	case standing.excluded != nil:
		return saidBy(standing.excluded) + " rules it out"
	case standing.tried != nil:
		return "a note says that it has been tried"
	case known && strings.Count(text, p.Old) != 1:
		return "it does not fit " + p.File + " as that now is"
	case err != nil && !err.Transient():
		return "a call for it failed with " + err.Code
	}
	return ""
}

func editOf(p project.Patch) agentcore.Call {
	return agentcore.Call{Tool: project.Edit, Args: agentcore.Object{"path": p.File, "old": p.Old, "new": p.New}}
}

func readOf(p project.Patch) agentcore.Call {
	return agentcore.Call{Tool: project.Read, Args: agentcore.Object{"path": p.File}}
}

func (s *stepper) explainPassed(count int) {
	for _, patch := range s.order[:count] {
		if !s.has(patch) {
			s.reason("It passes over %s: %s.", s.name(patch), s.whyNot(patch))
		}
	}
}

// reads makes sure of a file's text, and reports whether that takes this cycle.
func (s *stepper) reads(patch int, purpose string) bool {
	p := s.patches[patch]
	if _, known := s.known[p.File]; known {
		return false
	}
	s.reason("It reads %s first, to see whether %s %s.", p.File, s.name(patch), purpose)
	s.make(project.Read, readOf(p).Args, fromPatch)
	return true
}

func (s *stepper) question(patch int) string {
	return "May I apply " + s.name(patch) + " to " + s.patches[patch].File + "?"
}

func (s *stepper) apply(patch int) {
	switch by := s.standing[patch].asks; {
	case s.reads(patch, "fits"):
	case by != nil:
		s.reason("%s says to ask first.", prose.Capital(saidBy(by)))
		s.Ask = s.question(patch)
		s.Origins = append(s.Origins, agentcore.Origin{Into: agentcore.Place{Kind: agentcore.PlaceSay}, From: *by})
	case s.make(project.Edit, editOf(s.patches[patch]).Args, fromPatch):
		s.reason("It applies %s.", s.name(patch))
	}
}

// undo takes a patch out. With an outcome, it notes that the patch has been tried.
func (s *stepper) undo(a applied, why, outcome string) {
	p := s.patches[a.patch]
	if s.reads(a.patch, "is still in place") {
		return
	}
	tool, args := project.Edit, agentcore.Object{"path": p.File, "old": p.New, "new": p.Old}
	if p.New == "" || strings.Count(s.known[p.File], p.New) != 1 {
		tool, args = project.Write, agentcore.Object{"path": p.File, "text": a.before}
	}
	if !s.make(tool, args, fromPatch) {
		return
	}
	if s.reason("It takes %s out again, since %s.", s.name(a.patch), why); outcome != "" {
		s.Note = triedNote + s.name(a.patch) + ": " + outcome
	}
}

// try applies the one patch that a goal names.
func (s *stepper) try(patch int) {
	p := s.patches[patch]
	s.Reading = "apply the patch " + s.name(patch) + " to " + p.File
	switch fits := strings.Count(s.known[p.File], p.Old) == 1; {
	case s.has(patch):
		s.over(s.name(patch) + " is in place")
	case s.reads(patch, "fits"):
	case len(s.applied) > 0 && (!fits || saidIn(s.line.Text).says("instead")):
		s.undo(s.applied[len(s.applied)-1], s.name(patch)+" is to take its place", "")
	case !fits:
		s.giveUp(s.name(patch)+" does not fit "+p.File, "I could not apply "+s.name(patch)+": "+p.File+" does not have the text that it replaces.")
	default:
		s.apply(patch)
	}
}

// Answer reads a yes or a no to the question that the agent has just asked. It gives the note that records it, or "".
func (m *Mender) Answer(ctx *agentcore.Context, message string) string {
	last, s := ctx.Trajectory.Last(), stepper{Mender: m}
	for patch := range m.patches {
		switch {
		case last == nil || !strings.HasSuffix(last.Decision.Say, s.question(patch)):
		case m.reader.Read(message).Form == reader.Yes:
			return approvedNote + s.name(patch)
		case m.reader.Read(message).Form == reader.No:
			return "Do not apply " + s.name(patch)
		}
	}
	return ""
}

// Reopens reports whether a line that only states a preference calls for more work: it is against a patch that is in place, or the tests still fail.
func (m *Mender) Reopens(ctx *agentcore.Context) (goals []string) {
	s := &stepper{Mender: m, past: m.pastOf(ctx), ctx: ctx}
	s.standing, s.order = m.standings(m.rulesIn(ctx, &Line{}))
	noted, _ := ctx.Pad.Note(testsNote)
	against := slices.ContainsFunc(s.applied, func(a applied) bool { return s.standing[a.patch].excluded != nil })
	if next := s.next(); against || next >= 0 && (strings.Contains(noted, "fail") || len(s.applied) > 0 && s.standing[next].preferred != nil) {
		return []string{fixGoal, ReportGoal}
	}
	return nil
}
