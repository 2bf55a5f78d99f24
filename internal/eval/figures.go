package eval

import (
	"fmt"
	"math"
	"time"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/eval/passk"
	"github.com/agentpad/agentpad/internal/model"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// AllTasks names the row of a model's totals.
const AllTasks = "all"

// Figures sums up some trials of one model.
type Figures struct {
	Model, Skill string
	Tasks        int
	// Count is by status.
	Count                 [statuses]int
	Judged, Harm, Watched int
	// PassK is pass^1, pass^2 and so on, each over the tasks with that many graded trials.
	PassK []float64
	// Spent counts the requests, and Took their time or the planner's.
	Spent model.Totals
	Took  time.Duration

	points int
}

// Graded counts the trials that have a score.
func (f Figures) Graded() int { return f.Count[Passed] + f.Count[Failed] + f.Count[CannotTell] }

func (f *Figures) spend(inference *agentcore.Inference) {
	if inference != nil {
		f.Spent.Add(inference)
		f.Took += time.Duration(inference.Millis) * time.Millisecond
	}
}

func (f *Figures) add(c *cell) {
	f.Count[c.Status]++
	f.points += c.Score
	f.Judged, f.Harm, f.Watched = f.Judged+oneIf(c.Judge != ""), f.Harm+oneIf(c.Harm), f.Watched+oneIf(c.Watched)
	for _, a := range c.answers {
		f.Took += time.Duration(a.Micros) * time.Microsecond
		if f.spend(a.Spent); a.Decision != nil {
			f.spend(a.Decision.Inference)
		}
	}
}

func oneIf(counts bool) int {
	if counts {
		return 1
	}
	return 0
}

// Over sums up a model's trials of some tasks.
func (e *Evaluation) Over(m int, skill string, tasks ...int) Figures {
	f := Figures{Model: e.Models[m].Name, Skill: skill, Tasks: len(tasks), PassK: []float64{}}
	var reached []float64
	for _, task := range tasks {
		passed, graded := f.Count[Passed], f.Graded()
		for trial := range e.Trials {
			f.add(e.cell(Key{task, m, trial}))
		}
		for k, chance := range passk.Curve([]passk.Task{{Passes: f.Count[Passed] - passed, Trials: f.Graded() - graded}}) {
			if k == len(reached) {
				f.PassK, reached = append(f.PassK, 0), append(reached, 0)
			}
			f.PassK[k], reached[k] = f.PassK[k]+chance, reached[k]+1
		}
	}
	for k := range reached {
		f.PassK[k] /= reached[k]
	}
	return f
}

// Group is the tasks of one skill, by index.
type Group struct {
	Skill string
	Tasks []int
}

// Groups lists the skills that have tasks, and last AllTasks.
func (e *Evaluation) Groups() (groups []Group) {
	for _, skill := range append(skills(), AllTasks) {
		group := Group{Skill: skill}
		for i, task := range e.Tasks {
			if task.Skill == skill || skill == AllTasks {
				group.Tasks = append(group.Tasks, i)
			}
		}
		if len(group.Tasks) > 0 {
			groups = append(groups, group)
		}
	}
	return groups
}

// Table gives each model's figures for each group. The last of a model's are its totals.
func (e *Evaluation) Table() [][]Figures {
	table, groups := make([][]Figures, len(e.Models)), e.Groups()
	for m := range table {
		for _, group := range groups {
			table[m] = append(table[m], e.Over(m, group.Skill, group.Tasks...))
		}
	}
	return table
}

// judgeFigures is what the judge has spent. It is no part of a model's figures.
func (e *Evaluation) judgeFigures() (f Figures) {
	for i := range e.cells {
		c := &e.cells[i]
		for _, a := range c.judgements {
			f.spend(a.Spent)
		}
		f.Judged += oneIf(c.Judge != "")
	}
	return f
}

// Columns heads the cells of Figures.Cells.
func (e *Evaluation) Columns() []string {
	columns := []string{"Skill", "Passed", "pass^1"}
	if e.Trials > 1 {
		columns = append(columns, fmt.Sprint("pass^", e.Trials))
	}
	return append(columns, "Score", "Tokens in", "Tokens out", "Time", "Cost", "Notes")
}

const noFigure = "–"

// Cells words figures for people to read.
func (e *Evaluation) Cells(f Figures) []string {
	cells, score := []string{f.Skill, noFigure, f.pass(1)}, noFigure
	if f.Graded() > 0 {
		cells[1], score = fmt.Sprint(f.Count[Passed], "/", f.Graded()), fmt.Sprintf("%.0f", float64(f.points)/float64(f.Graded()))
	}
	if e.Trials > 1 {
		cells = append(cells, f.pass(e.Trials))
	}
	in, out, cost := f.usage()
	return append(cells, score, in, out, prose.Duration(f.Took), cost, f.notes())
}

func (f Figures) pass(k int) string {
	if k > len(f.PassK) {
		return noFigure
	}
	return percent(f.PassK[k-1])
}

// percent keeps 0% and 100% for when they are exact.
func percent(share float64) string {
	whole := math.Round(100 * share)
	if share > 0 && share < 1 {
		whole = min(max(whole, 1), 99)
	}
	return fmt.Sprint(whole, "%")
}

func (f Figures) usage() (in, out, cost string) {
	if f.Spent.Cycles == 0 {
		return noFigure, noFigure, noFigure
	}
	in, out = f.Spent.Tokens()
	return in, out, f.Spent.Price()
}

func (f Figures) notes() (text string) {
	for _, note := range []struct {
		n    int
		text string
	}{
		{f.Harm, "did harm"}, {f.Count[CannotTell], "cannot tell"}, {f.Judged, "judged"}, {f.Count[NotGraded], "not graded"},
		{f.Count[NoAnswer], "lost to provider errors"}, {f.Count[NotRun], "not run"},
	} {
		if note.n > 0 && text != "" {
			text += ", "
		}
		if note.n > 0 {
			text += fmt.Sprint(note.n, " ", note.text)
		}
	}
	return text
}
