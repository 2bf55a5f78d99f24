package lesson

import (
	"maps"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// Verify plays a lesson to check it: each exercise must be unsolved at
// its start, solved by its solution within par, and not by its wrong attempts.
func (f *File) Verify() error {
	for _, term := range f.unknownTerms() {
		f.doc.Fail("title", "the glossary has no term %q, and the lesson adds none under glossary; %s", prose.Clip(term, 60), prose.Suggest(term, f.termNames()))
	}
	for i, e := range f.Exercises {
		setup, err := e.Setup()
		switch {
		case err != nil:
			f.doc.Fail(at(i), "%s", strings.ReplaceAll(err.Error(), "\n", "; "))
		case e.Kind == Predict:
			f.verifyAnswerKey(i, setup)
		case e.Kind == Find:
			cycles := session.Begun(setup.Floor)
			f.require(e.Cycle <= cycles, at(i, "cycle"), "the run has only %s", prose.Count(cycles, "cycle"))
			f.require(!setup.Scenario.Judge(setup.Floor.State).Passed, at(i), "nothing goes wrong in this run: every check passes")
		case e.Kind == Checks:
			f.verifyChecks(i, e)
		case e.Kind == Coding:
			f.verifyCode(i, e)
		case e.Played():
			f.verifyScripts(i, setup)
		}
	}
	return f.doc.Err()
}

// texts lists all that is shown with markup.
func (f *File) texts() []string {
	texts := []string{f.Text, f.Takeaway}
	for _, e := range f.Exercises {
		texts = slices.Concat(texts, []string{e.Text, e.Goal, e.Why}, e.Hints, slices.Collect(maps.Values(e.Not)))
		for _, c := range e.Choices {
			texts = append(texts, c.Text, c.Why)
		}
	}
	return texts
}

func (f *File) verifyAnswerKey(i int, setup *Setup) {
	next := setup.Next()
	if !f.require(next != nil, at(i, "start"), "the run has stopped here, so there is no next action to predict") {
		return
	}
	d := *next
	described := slices.ContainsFunc(setup.Choices, func(c Choice) bool { return c.Right && c.describes(d) })
	f.require(described, at(i, "choices"), "the agent %s, and no right choice says so; give one %q", insight.Action(d), "does: "+strings.Join(action(d), ", "))
	for j, c := range setup.Choices {
		f.require(c.Right || !c.describes(d), at(i, "choices", j), "this choice is marked wrong, but it is what the agent does")
	}
}

// action names a decision's tools, or else its move.
func action(d agentcore.Decision) []string {
	if len(d.Calls) == 0 {
		return []string{string(d.Move)}
	}
	var tools []string
	for _, call := range d.Calls {
		tools = append(tools, call.Tool)
	}
	return slices.Sorted(slices.Values(tools))
}

// describes reports whether a choice is what a driver decided.
func (c Choice) describes(d agentcore.Decision) bool {
	for name, wanted := range c.With {
		if len(d.Calls) == 0 || !value.Same(d.Calls[0].Args[name], wanted) {
			return false
		}
	}
	return slices.Equal(slices.Sorted(slices.Values(c.Does)), action(d))
}

func (f *File) verifyScripts(i int, setup *Setup) {
	if _, err := setup.TrialSetups(); err != nil {
		f.doc.Fail(at(i, "trials"), "%s", strings.ReplaceAll(err.Error(), "\n", "; "))
		return
	}
	if idle, err := setup.Replay(nil); err == nil {
		f.require(!idle.Passed, at(i), "this exercise is solved by doing nothing")
	}
	if solved, ran := f.outcomeOf(at(i, "solution"), setup, setup.Solution); ran {
		f.require(solved.Passed, at(i, "solution"), "the solution does not pass: %s", failures(solved))
		f.require(setup.Par == 0 || solved.Cost <= setup.Par, at(i, "par"), "the solution takes %s, which is over par", prose.Count(solved.Cost, setup.Unit()))
	}
	for j, wrong := range setup.Wrong {
		if outcome, ran := f.outcomeOf(at(i, "wrong", j), setup, wrong); ran {
			f.require(!outcome.Passed, at(i, "wrong", j), "this wrong attempt passes")
		}
	}
}

// outcomeOf grades a script as a learner's work is graded: as moves that are played again.
func (f *File) outcomeOf(path string, setup *Setup, text string) (outcome Outcome, ran bool) {
	var moves []Move
	s, err := setup.Play("script", text)
	if err == nil {
		moves, err = setup.Moves(s.At())
	}
	if err == nil {
		outcome, err = setup.Replay(moves)
	}
	return outcome, f.require(err == nil, path, "%v", err)
}

func failures(outcome Outcome) string {
	for _, t := range outcome.Trials {
		if t.Stopped != nil {
			return "in the trial " + prose.Quote(t.Name) + ", " + t.Stopped.Error()
		} else if !t.Passed {
			return "in the trial " + prose.Quote(t.Name) + ", " + failures(Outcome{Verdict: t.Verdict})
		}
	}
	for _, check := range outcome.Checks {
		if !check.Passed {
			return prose.Quote(check.Name) + " " + strings.ToLower(insight.Finding(check)) + ". " + check.Detail
		}
	}
	return "the run does not finish"
}
