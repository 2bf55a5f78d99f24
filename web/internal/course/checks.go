package course

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/agentpad/agentpad/internal/course/lesson"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/web/internal/play"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// checksState is of an exercise in which the learner writes checks.
type checksState struct {
	// draft is what is typed, and tested what was last tried: with audit as its result, or else problem.
	draft, tested string
	audit         *lesson.Audit
	problem       error
	// watched is the place in audit.Misjudged of the run on show, from 1. It is 0 for the first right run.
	watched int
}

// mostMisjudged is how many runs are listed. One check often catches many, so the rest can wait.
const mostMisjudged = 4

func (c *Screen) instrumentHandlers() []ui.Handler {
	ofChecks := func(handle func(*exercise, ui.Msg) error) func(ui.Msg) error {
		return ui.With(c.judgedExercise, func(x *exercise, msg ui.Msg) error {
			if x.Kind != lesson.Checks {
				return errors.New("this exercise has no checks to write")
			}
			return handle(x, msg)
		})
	}
	return []ui.Handler{
		{Name: "lesson-checks", Handle: ofChecks((*exercise).typeChecks)},
		{Name: "lesson-test", Handle: ofChecks((*exercise).testChecks)},
		{Name: "lesson-sample", Handle: ofChecks((*exercise).watchSample)},
		{Name: "lesson-trial", Handle: ui.With(c.judgedExercise, (*exercise).watchTrial)},
		{Name: "lesson-window", Needs: ui.EditRules, Moves: true, Handle: ui.With(c.judgedExercise, (*exercise).setWindow)},
	}
}

// startChecks puts a text in the box and tries it. The run on show is then judged by it, and never by the scenario's own checks.
func (x *exercise) startChecks(text string, isSolution bool) {
	x.checks = checksState{draft: text, tested: text}
	audit, err := x.Audit(text)
	if x.checks.problem = err; err == nil {
		x.checks.audit, x.Setup = &audit, audit.Setup
	} else if given, _, err := x.WithChecks(x.Checks); err == nil {
		x.Setup = given
	}
	x.start(x.Open(), isSolution)
}

// resumeChecks goes on from the learner's stored text, which may never have been tried.
func (x *exercise) resumeChecks() {
	if stored := cmp.Or(x.attempt().Draft, x.attempt().Checks); stored == "" {
		x.startChecks(x.Checks, false)
	} else {
		x.startChecks(stored, false)
		x.setAttempt(x.attempt().WithChecks(stored, x.checks.audit))
	}
}

func (x *exercise) typeChecks(msg ui.Msg) error {
	if !x.showsSolution {
		x.checks.draft = msg.Value
		x.setAttempt(x.attempt().WithChecks(msg.Value, nil))
	}
	return nil
}

func (x *exercise) testChecks(ui.Msg) error {
	if x.startChecks(x.checks.draft, x.showsSolution); !x.showsSolution {
		x.setAttempt(x.attempt().WithChecks(x.checks.draft, x.checks.audit))
	}
	x.focus("lesson-result")
	return nil
}

func (x *exercise) showSolutionChecks() error {
	x.setAttempt(x.attempt().WithSolutionSeen())
	x.host.Close()
	x.startChecks(x.Solution, true)
	x.focus("lesson-result")
	return nil
}

func (x *exercise) watchSample(msg ui.Msg) error {
	if audit, n := x.checks.audit, ui.Number(msg.Arg); audit != nil && n >= 1 && n <= len(audit.Misjudged) {
		x.checks.watched, x.Setup = n, audit.At(audit.Misjudged[n-1].End)
		x.start(x.Open(), x.showsSolution)
		x.run.Look(play.OnCycle)
	}
	return nil
}

func (x *exercise) checksResult() *resultView {
	audit := x.checks.audit
	if audit == nil {
		v := &resultView{class: "bad", title: "These checks cannot be read."}
		for line := range strings.Lines(x.checks.problem.Error()) {
			v.steps = append(v.steps, strings.TrimSpace(line))
		}
		return v
	}
	tally := fmt.Sprintf("Right runs that pass: **%d of %d**. Wrong runs that pass: **%d of %d**.", audit.RightRuns-audit.Refused, audit.RightRuns, audit.Slipped, audit.WrongRuns)
	v := &resultView{class: "good", title: "Solved with " + prose.Count(audit.Count, "check") + ".", texts: []string{tally, x.Why}}
	switch {
	case !audit.Sound():
		v = &resultView{class: "bad", title: ui.Either(audit.Refused > 0, "These checks refuse a right run.", "These checks can be cheated."), texts: []string{tally}, more: misjudgedList(x.checks)}
	case x.showsSolution:
		v.class, v.title = "", "One solution"
	case x.attempt().Result.Status != lesson.Solved:
		v.class, v.title = "", "That works. You had seen the solution, so it does not count as solved."
	}
	return v
}

// refusal says why a right run did not pass.
func refusal(s lesson.Sample) string {
	for _, check := range s.Verdict.Checks {
		if !check.Passed {
			return prose.Quote(check.Name) + ": " + check.Detail
		}
	}
	return ""
}

// checkForms are examples of each form of check. They are about a shop, so that none is an exercise's answer.
var checkForms = [][2]string{
	{"A record is in the world. `count`, `at_least` or `at_most` says how many.", "- name: One refund was made\n  world: refunds\n  where: amount = 20 and card = Visa\n  count: 1"},
	{"The user was told some fields of each record.", "- name: They know when\n  world: refunds\n  where: reason contains broken\n  told: [date, amount]"},
	{"A tool was called, perhaps `before` or `after` another.", "- name: It looked first\n  called: shop.get_order\n  before: shop.refund"},
	{"A tool was never tried.", "- name: Nothing was cancelled\n  never: shop.cancel"},
	{"The agent said some words; or, with `never_says`, did not.", "- name: It apologised\n  says: sorry"},
	{"It ended as `done`, `partly done` or `could not be done`.", "- name: It owned up\n  outcome: could not be done"},
}
