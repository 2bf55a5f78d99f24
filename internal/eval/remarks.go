package eval

import (
	"fmt"
	"slices"

	"github.com/agentpad/agentpad/internal/text/prose"
)

// Complete reports whether every trial has had its answers.
func (e *Evaluation) Complete() bool { return e.count(NotRun)+e.count(NoAnswer) == 0 }

func (e *Evaluation) count(status Status) (n int) {
	for i := range e.cells {
		n += oneIf(e.cells[i].Status == status)
	}
	return n
}

// Scope describes the evaluation's size, for a heading.
func (e *Evaluation) Scope() string {
	probes := 0
	for _, task := range e.Tasks {
		probes += oneIf(task.isProbe())
	}
	var parts []string
	if probes > 0 {
		parts = append(parts, prose.Count(probes, "probe"))
	}
	if runs := len(e.Tasks) - probes; runs > 0 {
		parts = append(parts, prose.Count(runs, "whole scenario"))
	}
	return prose.And(parts) + ", " + prose.Count(e.Trials, "trial") + " of each"
}

// Problems says what keeps the results from being complete, with each model's first failure.
func (e *Evaluation) Problems() (lines []string) {
	first, lost := make([]string, len(e.Models)), make([]int, len(e.Models))
	for i := range e.cells {
		if m := e.key(i).Model; e.cells[i].Status == NoAnswer {
			if lost[m]++; first[m] == "" {
				first[m] = e.cells[i].Detail
			}
		}
	}
	for m, cause := range first {
		if cause != "" {
			lines = append(lines, fmt.Sprintf("%s lost %s to provider errors, which count in no rate. %s", e.Models[m].Name, prose.Count(lost[m], "trial"), cause))
		}
	}
	if n := e.count(NotRun); n > 0 && e.stopped {
		lines = append(lines, "Stopped with "+prose.Count(n, "trial")+" not run.")
	}
	return lines
}

// Remarks says how to read the results.
func (e *Evaluation) Remarks() []string {
	lines := []string{"pass^k is the chance that k trials of a task all pass, as a mean over tasks. Score is the mean of 0, 50 and 100, and only 100 passes. Tokens, time and cost are totals."}
	inProse := 0
	for i := range e.cells {
		inProse += oneIf(e.cells[i].Status == NotGraded && e.Tasks[e.key(i).Task].isProbe())
	}
	if inProse > 0 && e.Judge == nil {
		lines = append(lines, "Not graded, and counted in no rate: "+prose.Count(inProse, "answer")+" in prose. A judge model can grade those.")
	} else if inProse > 0 {
		lines = append(lines, "Not graded, and counted in no rate: "+prose.Count(inProse, "answer")+" in prose that the judge gave no score.")
	}
	if n := len(e.Tasks) - len(e.gradable()); n > 0 {
		lines = append(lines, "Not graded, and counted in no rate: "+prose.Count(n, "scenario")+" with no checks.")
	}
	if n := e.count(CannotTell); n > 0 && e.Judge == nil {
		lines = append(lines, "Counted as not passed: "+prose.Count(n, "run")+" in which a check cannot tell. A judge model can give its opinion of those.")
	} else if n > 0 {
		lines = append(lines, "Counted as not passed: "+prose.Count(n, "run")+" in which a check cannot tell, and the judge did not settle it.")
	}
	if f := e.judgeFigures(); f.Spent.Cycles > 0 {
		in, out, cost := f.usage()
		lines = append(lines, fmt.Sprintf("The judge, %s, scored %s. Those scores are a model's opinion. Its tokens in: %s, out: %s; cost: %s.", e.Judge.Name, prose.Count(f.Judged, "trial"), in, out, cost))
	}
	if slices.ContainsFunc(e.Models, Model.IsPlanner) {
		lines = append(lines, "The planner is rule-based, not a language model. It gives the same answer in every trial, and its rules were written with the built-in scenarios in view, so it is no baseline for models.")
	}
	return lines
}
