package eval

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/data/yamldoc"
	"github.com/agentpad/agentpad/internal/eval/probe"
	"github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/scenarios"
)

// WholeRuns is the Skill of every task that is a whole scenario.
const WholeRuns = "whole scenarios"

// skills lists the groups of tasks, in the order of a report.
func skills() []string { return append(probe.Skills(), WholeRuns) }

// Task is a probe, or a run to play to its end.
type Task struct {
	Name, Title, Skill string
	// Builtin is true for a task that every copy of the page knows by its name.
	Builtin bool
	// Watch, if set, is a question about each finished run, besides its checks.
	Watch func(end *agentcore.Node) bool

	// fromGroup is true for a built-in that was asked for as one of a group, and not by its name.
	fromGroup bool
	// unchecked is true for a scenario with no checks, whose trials are not graded.
	unchecked bool
	// digest changes with the task's content.
	digest string
	// open is not called until a trial needs it, so that a page with many tasks starts at once.
	open func() startingPoint
}

// startingPoint is where every trial of a task begins.
type startingPoint struct {
	session.Player
	// text is the scenario's YAML.
	text  string
	at    *agentcore.Node
	probe *probe.Probe
}

// isProbe reports whether the task is one question, and not a whole run.
func (t Task) isProbe() bool { return t.Skill != WholeRuns }

// Probe is the task's probe, or nil.
func (t Task) Probe() *probe.Probe { return t.open().probe }

// digest ignores carriage returns, since a checkout may change them.
func digest(text []byte) string {
	return fmt.Sprintf("%.8x", sha256.Sum256(bytes.ReplaceAll(text, []byte("\r"), nil)))
}

// ProbeTask is the task of a probe that was loaded from text.
func ProbeTask(p *probe.Probe, text []byte) Task {
	return probeTask(p.Entry, text, func() *probe.Probe { return p })
}

func probeTask(entry probe.Entry, text []byte, load func() *probe.Probe) Task {
	return Task{Name: entry.Name, Title: entry.Title, Skill: entry.Skill, digest: digest(text), open: busy.OnceValue(func() startingPoint {
		p := load()
		source := p.Source
		if source == "" {
			source = string(must(scenarios.Source(p.Scenario.Name)))
		}
		s := p.Session()
		return startingPoint{s.Player, source, s.At(), p}
	})}
}

// RunTask is the task of going on from a moment of a scenario, whose YAML is text.
func RunTask(scenario *scenarios.Scenario, text string, at *agentcore.Node) Task {
	content := text
	if opening := scenario.Opening().Depth; at.Depth != opening {
		content += value.JSON(at.Events())
	}
	return Task{
		Name: scenario.Name, Title: scenario.Title, Skill: WholeRuns, digest: digest([]byte(content)),
		unchecked: len(scenario.Judge(scenario.Start()).Checks) == 0 && !isVersion1(text),
		open: func() startingPoint {
			return startingPoint{Player: session.Player{Scenario: scenario}, text: text, at: at}
		},
	}
}

// These name groups of built-in tasks, as AllTasks and each skill do.
const (
	AllProbes    = "probes"
	AllScenarios = "scenarios"
)

// Named lists the built-in tasks that have a name, or are in the group that has it. Probes come first.
// A scenario with no checks is in no group.
func Named(name string) []Task {
	tasks := slices.DeleteFunc(slices.Clone(builtins()), func(t Task) bool {
		groups := []string{t.Skill, AllTasks, map[bool]string{true: AllProbes, false: AllScenarios}[t.isProbe()]}
		return t.Name != name && (t.unchecked || !slices.Contains(groups, name))
	})
	for i := range tasks {
		tasks[i].fromGroup = tasks[i].Name != name
	}
	return tasks
}

var builtins = busy.OnceValue(func() (tasks []Task) {
	for _, entry := range probe.List() {
		tasks = append(tasks, probeTask(entry, must(probe.Source(entry.Name)), func() *probe.Probe { return must(probe.Builtin(entry.Name)) }))
	}
	for _, name := range scenarios.Names() {
		tasks = append(tasks, scenarioTask(name, must(scenarios.Source(name))))
	}
	for i := range tasks {
		tasks[i].Builtin = true
	}
	return tasks
})

// scenarioTask is the task of playing a built-in scenario's text from its start.
func scenarioTask(name string, text []byte) Task {
	return Task{
		Name: name, Title: yamldoc.TopLevelValue(text, "title"), Skill: WholeRuns, digest: digest(text),
		unchecked: !yamldoc.HasKey(string(text), "checks"),
		open: busy.OnceValue(func() startingPoint {
			scenario := must(scenarios.Load(name+".yaml", text))
			return startingPoint{Player: session.Player{Scenario: scenario}, text: string(text), at: scenario.Opening()}
		}),
	}
}

// run returns a run whose one branch ends at a moment of a trial.
func (s startingPoint) run(end *agentcore.Node) link.Run {
	return link.Run{Session: session.Resume(s.Scenario, session.Line(end), nil), Text: s.text}
}

// must is for built-ins, which tests load, and for a turn that has been reached before.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}
