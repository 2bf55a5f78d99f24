package eval

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/internal/text/prose"
)

// Comparison is one model under each prompt. The first is the prompt as written.
type Comparison struct {
	Model string `json:"model"`
	// Tasks counts those that have a grade under every prompt. No other is compared.
	Tasks   int            `json:"tasks"`
	Prompts []PromptResult `json:"prompts"`
	// ByTask sets the prompts side by side on each whole scenario.
	ByTask []TaskComparison `json:"by_task,omitempty"`

	planner bool
}

// PromptResult is how a model did under one prompt. Rate and Difference are nil until there is something to compare.
type PromptResult struct {
	Name   string    `json:"name"`
	Passed int       `json:"passed"`
	Graded int       `json:"graded"`
	Rate   *Interval `json:"rate"`
	// Difference is from the prompt as written, and Within is true if its interval includes 0.
	Difference *Interval `json:"difference"`
	Within     *bool     `json:"within_interval"`
	// Better and Worse name the tasks that it passed more and less often.
	Better []string `json:"better_on,omitempty"`
	Worse  []string `json:"worse_on,omitempty"`
	// Waiting names the tasks in which a trial that did not pass ended waiting for an answer.
	Waiting []string `json:"waiting_on,omitempty"`
	// Ignored names the parts of a variant that only a model reads, if this is the planner.
	Ignored []string `json:"ignored,omitempty"`
	// Effort is the sum, over the tasks compared, of the mean of each one's trials.
	Effort

	reading *Reading
}

// Comparisons has one for each model, or none if there are no variants.
func (e *Evaluation) Comparisons() (all []Comparison) {
	for first, end := 0, 0; first < len(e.Models); first = end {
		for end = first + 1; end < len(e.Models) && e.Models[end].Variant != nil; {
			end++
		}
		if end > first+1 {
			all = append(all, e.compare(first, end))
		}
	}
	return all
}

func (e *Evaluation) compare(first, end int) Comparison {
	c := Comparison{Model: e.Models[first].Name, planner: e.Models[first].IsPlanner()}
	for m := first; m < end; m++ {
		p := PromptResult{Name: e.Models[m].promptName(), reading: &Reading{}}
		if c.planner {
			p.reading = &e.readings[m]
			p.Ignored, _ = p.reading.ignored()
		}
		c.Prompts = append(c.Prompts, p)
	}
	for task := range e.Tasks {
		var passed, graded []int
		for m := first; m < end; m++ {
			f := e.Over(m, "", task)
			passed, graded = append(passed, f.Count[Passed]), append(graded, f.Graded())
		}
		if slices.Contains(graded, 0) {
			continue
		}
		c.Tasks++
		row := TaskComparison{Task: e.Tasks[task].Name}
		for i := range c.Prompts {
			p := &c.Prompts[i]
			effort := e.meanEffort(task, first+i)
			p.Effort, row.Prompts = p.plus(effort, 1), append(row.Prompts, TaskResult{p.Name, passed[i], graded[i], effort})
			if gap := passed[i]*graded[0] - passed[0]*graded[i]; gap > 0 {
				p.Better = append(p.Better, e.Tasks[task].Name)
			} else if gap < 0 {
				p.Worse = append(p.Worse, e.Tasks[task].Name)
			}
			for trial := range e.Trials {
				if e.Result(Key{task, first + i, trial}).waiting {
					p.Waiting = append(p.Waiting, e.Tasks[task].Name)
					break
				}
			}
			if e.Models[first].Endpoint == nil { // its trials are all the same, so more of them are no more evidence
				p.Passed, p.Graded = p.Passed+min(passed[i], 1), p.Graded+1
			} else {
				p.Passed, p.Graded = p.Passed+passed[i], p.Graded+graded[i]
			}
		}
		if !e.Tasks[task].isProbe() {
			c.ByTask = append(c.ByTask, row)
		}
	}
	for i := 0; c.Tasks > 0 && i < len(c.Prompts); i++ {
		p := &c.Prompts[i]
		if p.Rate = new(wilson(p.Passed, p.Graded)); i > 0 {
			p.Difference = new(p.Rate.minus(*c.Prompts[0].Rate))
			p.Within = new(p.Difference.Low <= 0 && p.Difference.High >= 0)
		}
	}
	return c
}

var comparisonColumns = []string{"Prompt", "Passed", "Rate (95% interval)", "Difference (95% interval)", "Cycles", "Calls", "Tokens"}

func (p PromptResult) cells() []string {
	cells := []string{p.Name, noFigure, noFigure, noFigure}
	if r := p.Rate; r != nil {
		cells[1], cells[2] = fmt.Sprint(p.Passed, "/", p.Graded), fmt.Sprintf("%s (%s to %s)", percent(r.Value), percent(r.Low), percent(r.High))
	}
	if d := p.Difference; d != nil {
		cells[3] = fmt.Sprintf("%s points (%s to %s)", points(d.Value), points(d.Low), points(d.High))
	}
	return append(cells, p.figures()...)
}

// points keeps 0 for when it is exact, so that an interval which leaves 0 out is seen to.
func points(share float64) string {
	if share == 0 {
		return "0"
	}
	return fmt.Sprintf("%+.0f", math.Copysign(max(1, math.Abs(100*share)), share))
}

// Findings says of each variant whether it differs from the prompt as written by more than the interval.
func (c Comparison) Findings() (lines []string) {
	if c.Tasks == 0 {
		return []string{"No task has a grade under every prompt yet."}
	}
	for _, p := range c.Prompts[1:] {
		finding := "is within the interval, so it may be luck. More trials or tasks would narrow it."
		_, allIgnored := p.reading.ignored()
		switch {
		case allIgnored && len(p.Better)+len(p.Worse) == 0:
			finding = "is 0, which says nothing of the prompt."
		case !*p.Within:
			finding = "is outside the interval: it does " + map[bool]string{true: "better", false: "worse"}[p.Difference.Value > 0] + " than the prompt as written."
		case p.Difference.Value == 0:
			finding = "is 0, which is within the interval."
		case c.planner:
			finding = "is within the interval. The planner has no luck, so it holds for these tasks, but says little of others."
		}
		lines = append(lines, strings.TrimSpace("The difference that "+prose.Quote(p.Name)+" makes "+finding+
			tasksSentence("Better", p.Better)+tasksSentence("Worse", p.Worse)+p.against(c.Prompts[0].Effort)+" "+p.reading.Remark()))
	}
	if slices.ContainsFunc(c.Prompts, func(p PromptResult) bool { return p.Estimated }) {
		lines = append(lines, "Tokens marked ≈ are estimated: the size of the context in each cycle, at four bytes to one, as a model would be sent it.")
	}
	for _, p := range c.Prompts {
		if len(p.Waiting) > 0 {
			lines = append(lines, "Under "+prose.Quote(p.Name)+", it ended waiting for an answer on "+firstFew(p.Waiting)+", and so did not pass.")
		}
	}
	return lines
}

func tasksSentence(how string, tasks []string) string {
	if len(tasks) == 0 {
		return ""
	}
	return " " + how + " on " + firstFew(tasks) + "."
}

// Heading says what is compared.
func (c Comparison) Heading() string {
	return c.Model + " under each prompt, on " + prose.Count(c.Tasks, "task")
}
