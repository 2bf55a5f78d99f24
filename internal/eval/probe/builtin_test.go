package probe_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/eval/probe"
)

func builtin(t *testing.T, name string) *probe.Probe {
	t.Helper()
	p, err := probe.Builtin(name)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func manual(t *testing.T) string {
	t.Helper()
	text, err := os.ReadFile("../../../docs/lessons.md")
	if err != nil {
		t.Fatal(err)
	}
	_, section, _ := strings.Cut(string(text), "\n## Probes\n")
	return section
}

func TestEveryBuiltinGradesItsSamplesAndOpens(t *testing.T) {
	if len(probe.List()) < 24 {
		t.Errorf("there are only %d probes", len(probe.List()))
	}
	for _, entry := range probe.List() {
		t.Run(entry.Name, func(t *testing.T) {
			p := builtin(t, entry.Name)
			var scores []int
			for _, sample := range p.Samples {
				grade := p.Grade(sample.Decision)
				if scores = append(scores, grade.Score); len(grade.Reasons) == 0 || (grade.Score == probe.Right) != (len(grade.Misses()) == 0) {
					t.Errorf("the reasons do not fit the score: %+v", grade)
				}
			}
			if !slices.Equal(scores, []int{100, 50, 0}) || p.Entry != entry || !strings.Contains(p.SampleCredit, "model-labelled") {
				t.Errorf("%+v has samples that score %v, credited %q", p.Entry, scores, p.SampleCredit)
			}
			s := p.Session()
			if s.Step(); value.JSON(s.State().Trajectory.Last().Decision) != value.JSON(p.PlannerAnswer()) || len(s.Tree().Branches()) != 1 {
				t.Error("the session does not open on one branch, just before the planner's answer")
			}
		})
	}
	if _, err := probe.Builtin("three-day"); err == nil || !strings.Contains(err.Error(), "did you mean three-days") {
		t.Errorf("got %v", err)
	}
}

func TestTheManualGivesThePlannersScores(t *testing.T) {
	var table strings.Builder
	for _, skill := range probe.Skills() {
		var below []string
		count, total := 0, 0
		for _, entry := range probe.List() {
			if entry.Skill != skill {
				continue
			}
			p := builtin(t, entry.Name)
			score := p.Grade(p.PlannerAnswer()).Score
			if count, total = count+1, total+score; score < probe.Right {
				below = append(below, fmt.Sprintf("`%s` %d", p.Name, score))
			}
		}
		if count == 0 {
			t.Fatalf("no probe tests %s", skill)
		}
		fmt.Fprintf(&table, "| %s | %d | %.0f | %s |\n", skill, count, float64(total)/float64(count), strings.Join(below, ", "))
	}
	if !strings.HasSuffix(manual(t), "|---|\n"+table.String()) {
		t.Errorf("docs/lessons.md must end with these rows:\n%s", &table)
	}
}

func TestTheManualsExample(t *testing.T) {
	_, example, _ := strings.Cut(manual(t), "```yaml\n")
	example, _, _ = strings.Cut(example, "```")
	p := load(t, example)
	if grade := p.Grade(p.PlannerAnswer()); grade.Score != probe.Right || len(p.Samples) != 2 || p.SampleCredit != "" {
		t.Errorf("the planner gets %+v", grade)
	}
	if _, survivors := p.Mutants(); len(survivors) > 0 {
		t.Errorf("wrong answers score 100: %+v", survivors)
	}
}
