package main

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/agentpad/agentpad/internal/data/yamldoc"
	"github.com/agentpad/agentpad/internal/eval"
	"github.com/agentpad/agentpad/internal/eval/probe"
	"github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/text/prose"
)

func taskNames() []string {
	names := append([]string{eval.AllProbes, eval.AllScenarios}, probe.Skills()...)
	for _, task := range eval.Named(eval.AllTasks) {
		names = append(names, task.Name)
	}
	return names
}

func tasksOf(args []string) (tasks []eval.Task, err error) {
	if len(args) == 0 {
		return eval.Named(eval.AllTasks), nil
	}
	for _, arg := range args {
		named := eval.Named(arg)
		if len(named) == 0 {
			task, err := taskFile(arg)
			if err != nil {
				return nil, err
			}
			named = append(named, task)
		}
		for _, task := range named {
			if !slices.ContainsFunc(tasks, func(t eval.Task) bool { return t.Builtin && task.Builtin && t.Name == task.Name }) {
				tasks = append(tasks, task)
			}
		}
	}
	return tasks, nil
}

// taskFile reads a probe, or any source of a run, which goes on from where it stands.
func taskFile(source string) (eval.Task, error) {
	raw, err := readFile(source)
	if errors.Is(err, fs.ErrNotExist) && !link.Is(source) {
		return eval.Task{}, fmt.Errorf("%q is neither a file nor a built-in task; %s", source, prose.Suggest(source, taskNames()))
	}
	if text, _ := yamldoc.Text(raw); probe.Is(text) {
		p, err := probe.Load(source, raw)
		if err != nil {
			return eval.Task{}, err
		}
		return eval.ProbeTask(p, raw), nil
	}
	run, err := openSource(source)
	if err != nil {
		return eval.Task{}, err
	} else if run.Imported() {
		return eval.Task{}, errors.New("an imported run has no checks to grade by")
	}
	return eval.RunTask(run.Scenario, run.Text, run.At()), nil
}
