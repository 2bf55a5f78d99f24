package eval

import (
	"fmt"
	"math"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/model/prompt"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// Effort is what a trial took. It has fractions where it is a mean.
type Effort struct {
	Cycles float64 `json:"cycles"`
	Calls  float64 `json:"calls"`
	// Tokens are those that the provider counted, in and out. Where it did not, as for the planner, they
	// are Estimated from the size of the context.
	Tokens    float64 `json:"tokens"`
	Estimated bool    `json:"tokens_estimated"`
}

func (t *trial) effort() (f Effort) {
	var sizer prompt.Sizer
	for n := t.run.At(); n.Depth > t.from; n = n.Parent {
		if n.Event.Kind != agentcore.Decides {
			continue
		}
		d := n.Event.Decision
		f.Cycles, f.Calls = f.Cycles+1, f.Calls+float64(len(d.Calls))
		if d.Inference != nil && d.Inference.Usage != nil {
			f.Tokens += float64(d.Inference.Usage.Input + d.Inference.Usage.Output)
		} else {
			f.Tokens, f.Estimated = f.Tokens+float64(prompt.Tokens(sizer.Measure(n.Parent.State, t.run.Agent().Tools).Total())), true
		}
	}
	return f
}

// plus adds a share of another effort.
func (f Effort) plus(other Effort, share float64) Effort {
	return Effort{f.Cycles + share*other.Cycles, f.Calls + share*other.Calls, f.Tokens + share*other.Tokens, f.Estimated || other.Estimated}
}

// meanEffort is over a model's graded trials of a task, of which it has some.
func (e *Evaluation) meanEffort(task, m int) Effort {
	var sum Effort
	graded := 0.0
	for trial := range e.Trials {
		if c := e.cell(Key{task, m, trial}); c.Status.graded() {
			sum, graded = sum.plus(c.effort, 1), graded+1
		}
	}
	return Effort{sum.Cycles / graded, sum.Calls / graded, sum.Tokens / graded, sum.Estimated}
}

// figures words the cycles, calls and tokens.
func (f Effort) figures() []string {
	tokens := prose.Thousands(int(math.Round(f.Tokens)))
	if f.Estimated {
		tokens = "≈" + tokens
	}
	return []string{fmt.Sprint(math.Round(10*f.Cycles) / 10), fmt.Sprint(math.Round(10*f.Calls) / 10), tokens}
}

// against says how an effort differs from that of the prompt as written, as a sentence to append.
func (f Effort) against(written Effort) string {
	if math.Abs(f.Cycles-written.Cycles) < 0.05 || written.Tokens == 0 {
		return ""
	}
	return fmt.Sprintf(" Cycles: %+g; tokens: %+.0f%%.", math.Round(10*(f.Cycles-written.Cycles))/10, 100*(f.Tokens/written.Tokens-1))
}

// TaskComparison is one model on one task, under each prompt.
type TaskComparison struct {
	Task    string       `json:"task"`
	Prompts []TaskResult `json:"prompts"`
}

// TaskResult is how a model did on one task under one prompt. Its effort is the mean of its trials.
type TaskResult struct {
	Name   string `json:"name"`
	Passed int    `json:"passed"`
	Graded int    `json:"graded"`
	Effort
}

// taskRows is a table, with its heading, of the prompts side by side on each scenario.
func (c Comparison) taskRows() [][]string {
	rows := [][]string{{"Passed, cycles · calls · tokens"}}
	for _, p := range c.Prompts {
		rows[0] = append(rows[0], p.Name)
	}
	for _, task := range c.ByTask {
		row := []string{task.Task}
		for _, r := range task.Prompts {
			verdict := Failed.Sign()
			if r.Graded > 1 {
				verdict = fmt.Sprint(r.Passed, "/", r.Graded)
			} else if r.Passed == 1 {
				verdict = Passed.Sign()
			}
			figures := r.figures()
			row = append(row, fmt.Sprintf("%s  %s · %s · %s", verdict, figures[0], figures[1], figures[2]))
		}
		rows = append(rows, row)
	}
	return rows
}
