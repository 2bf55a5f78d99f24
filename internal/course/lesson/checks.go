package lesson

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/data/yamldoc"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/run/mutants"
	"github.com/agentpad/agentpad/internal/run/script"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/scenarios"
)

// Checks is the kind of exercise in which the learner writes a scenario's checks.
const Checks Kind = "checks"

// ScriptedRun is a run that an author adds to those which checks are tried on.
type ScriptedRun struct {
	// Name says what it does, as a sentence.
	Name   string `yaml:"name"`
	Script string `yaml:"script"`
}

// Sample is a finished run that is known to be right, or to be wrong.
type Sample struct {
	mutants.WrongRun
	Right bool
	// Verdict is what a learner's checks make of it.
	Verdict scenarios.Verdict
}

// Audit is how some checks did on an exercise's right and wrong runs.
type Audit struct {
	// Setup has the scenario with those checks, at the end of the first right run.
	*Setup
	// Count is how many checks there are.
	Count int
	// RightRuns and WrongRuns count the runs, and Refused and Slipped those of each that were misjudged.
	RightRuns, WrongRuns, Refused, Slipped int
	// Misjudged has the right runs first. Of wrong ones that differ only in degree, it has one.
	Misjudged []Sample
}

// Sound reports whether every right run passes, and no wrong one does.
func (a Audit) Sound() bool { return len(a.Misjudged) == 0 }

func (f *File) checkScriptedRuns(i int, e *Exercise) {
	f.require(e.Kind != Checks || e.Solution != "", at(i), "a checks exercise needs a solution: checks that pass every right run and no wrong one")
	f.require(e.Kind != Checks || e.Recording == "", at(i, "recording"), "a checks exercise starts from a right run of its scenario; remove recording")
	for key, runs := range map[string][]ScriptedRun{"right_runs": e.RightRuns, "wrong_runs": e.WrongRuns} {
		f.require(len(runs) <= limits.Exercises, at(i, key), "an exercise can have at most %d %s", limits.Exercises, key)
		for j, run := range runs {
			f.require(run.Name != "" && run.Script != "", at(i, key, j), "a run needs name, a sentence that says what it does, and script")
		}
	}
}

// WithChecks is the exercise's start with other checks, given as a YAML list, and how many those are.
// A mistake is placed by its line in that text.
func (e *Exercise) WithChecks(text string) (*Setup, int, error) {
	own, err := e.Setup()
	if err != nil {
		return nil, 0, err
	}
	if len(text) > limits.LessonCheckBytes {
		return nil, 0, errLongChecks
	}
	if text, err = yamldoc.Text([]byte(text)); err != nil {
		return nil, 0, err
	}
	// Every line is indented, so that none can be another key of the scenario.
	lines := strings.Split(strings.ReplaceAll(text, "\t", "  "), "\n")
	if i := slices.IndexFunc(lines, func(line string) bool { return strings.EqualFold(strings.TrimRight(line, " "), "checks:") }); i >= 0 {
		lines[i] = ""
	}
	keyed := "checks:\n  " + strings.Join(lines, "\n  ")
	var alone struct {
		Checks []any `yaml:"checks"`
	}
	if _, err = yamldoc.Decode("checks", []byte(keyed), &alone); err != nil {
		return nil, 0, placed(err, len(lines))
	}
	if len(alone.Checks) > limits.Exercises {
		return nil, 0, fmt.Errorf("an exercise takes at most %d checks", limits.Exercises)
	}
	// Aliases could make a short text slow to judge by.
	if len(value.JSON(alone.Checks)) > 2*limits.LessonCheckBytes {
		return nil, 0, errLongChecks
	}
	setup, err := own.variant(keyed)
	if err != nil {
		return nil, 0, placed(err, len(lines))
	}
	return setup.At(own.Floor), len(alone.Checks), nil
}

var errLongChecks = fmt.Errorf("the checks can take at most %s bytes", prose.Thousands(limits.LessonCheckBytes))

// placed words the mistakes in a text of so many lines, which was read with one more line before it.
func placed(err error, lines int) error {
	var failed *yamldoc.Error
	if !errors.As(err, &failed) {
		return err
	}
	var all []error
	for _, m := range failed.Mistakes[:min(len(failed.Mistakes), 3)] {
		all = append(all, fmt.Errorf("line %d: %s", min(max(1, m.Line-1), lines), m.Message))
	}
	return errors.Join(all...)
}

// samples plays the right and the wrong runs, once. They are the same whatever the learner writes.
func (e *Exercise) samples() ([]Sample, error) {
	if e.sampled != nil {
		return e.sampled, nil
	}
	solved, _, err := e.WithChecks(e.Solution)
	if err != nil {
		return nil, err
	}
	search, err := mutants.New(solved.Scenario, solved.Floor.Ancestor(solved.Scenario.Opening().Depth), solved.Floor, nil)
	if err != nil {
		return nil, err
	}
	all := []Sample{{WrongRun: mutants.WrongRun{Description: "The run that this exercise opens with.", End: solved.Floor}, Right: true}}
	for i, run := range slices.Concat(e.RightRuns, e.WrongRuns) {
		s := session.New(solved.Scenario)
		if err := script.Play(s, "script", run.Script); err != nil {
			return nil, fmt.Errorf("the run %s: %w", prose.Quote(run.Name), err)
		}
		// A run that is not done fails whatever the checks are, and so would test nothing.
		if finish(s); s.State().Status() != agentcore.Done || session.Begun(s.At()) > limits.LessonCycles {
			return nil, fmt.Errorf("the run %s does not finish", prose.Quote(run.Name))
		}
		all = append(all, Sample{WrongRun: mutants.WrongRun{Description: run.Name, Fault: run.Name, End: s.At()}, Right: i < len(e.RightRuns)})
	}
	for _, run := range search.WrongRuns() {
		all = append(all, Sample{WrongRun: run})
	}
	e.sampled = all
	return all, nil
}

// Audit tries some checks on the right and the wrong runs.
func (e *Exercise) Audit(text string) (a Audit, err error) {
	if a.Setup, a.Count, err = e.WithChecks(text); err != nil {
		return a, err
	}
	samples, err := e.samples()
	listed := map[string]bool{}
	for _, s := range samples {
		s.Verdict = a.Scenario.Judge(s.End.State)
		if s.Right {
			a.RightRuns++
		} else {
			a.WrongRuns++
		}
		switch {
		case s.Right == s.Verdict.Passed:
		case s.Right:
			a.Refused, a.Misjudged = a.Refused+1, append(a.Misjudged, s)
		case listed[s.Fault]:
			a.Slipped++
		default:
			a.Slipped, a.Misjudged, listed[s.Fault] = a.Slipped+1, append(a.Misjudged, s), true
		}
	}
	return a, err
}

// gradeChecks takes checks that do not load for a try, since a learner's draft is kept as it is typed.
func (e *Exercise) gradeChecks(text string) (Result, error) {
	if e.Kind != Checks {
		return Result{}, errOtherKind
	}
	if _, err := e.samples(); err != nil {
		return Result{}, err
	}
	if audit, err := e.Audit(text); err == nil && audit.Sound() {
		return Result{Solved, audit.Count}, nil
	}
	return Result{Status: Tried}, nil
}

// WithChecks returns the attempt with the checks as they now stand. audit is nil unless they have been tried.
// Checks that solved the exercise are kept.
func (a Attempt) WithChecks(text string, audit *Audit) Attempt {
	switch {
	case len(text) > limits.LessonCheckBytes:
	case a.Result.Status == Solved && text == a.Checks:
		a.Draft = ""
	case a.Result.Status == Solved:
		a.Draft = text
	case a.Saw != "":
		a.Checks = text
	case audit != nil && audit.Sound():
		a.Checks, a.Result = text, Result{Solved, audit.Count}
	default:
		a.Checks, a.Result = text, Result{Status: Tried}
	}
	return a
}

func (f *File) verifyChecks(i int, e *Exercise) {
	audit := func(path, text string) (Audit, bool) {
		a, err := e.Audit(text)
		return a, f.require(err == nil, path, "%s", strings.ReplaceAll(fmt.Sprint(err), "\n", "; "))
	}
	solved, ran := audit(at(i, "solution"), e.Solution)
	if !ran {
		return
	}
	for _, s := range solved.Misjudged {
		if s.Right {
			f.doc.Fail(at(i, "solution"), "the solution refuses a right run: %s %s", s.Description, failures(Outcome{Verdict: s.Verdict}))
		} else {
			f.doc.Fail(at(i, "solution"), "the solution passes a wrong run: %s", s.Description)
		}
	}
	if given, ran := audit(at(i, "checks"), e.Checks); ran {
		f.require(!given.Sound(), at(i), "this exercise is solved by doing nothing")
	}
	for j, text := range e.Wrong {
		if wrong, ran := audit(at(i, "wrong", j), text); ran {
			f.require(!wrong.Sound(), at(i, "wrong", j), "this wrong attempt passes")
		}
	}
}
