package eval

import (
	"slices"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/data/yamldoc"
	"github.com/agentpad/agentpad/internal/eval/probe"
	"github.com/agentpad/agentpad/internal/run/link"
)

// Version1 is the setup as it would have been while the built-in probes and scenarios
// were at version 1, so that a journal from then can go on. Each built-in has its
// version 1 text, and one that was added later stays only if it was asked for by name.
func (s Setup) Version1() Setup {
	var tasks []Task
	for _, task := range s.Tasks {
		// The digest also finds a built-in that came as the playground's scenario.
		isBuiltin := slices.ContainsFunc(builtins(), func(t Task) bool { return t.Name == task.Name && t.digest == task.digest })
		if old, existed := task.version1(); isBuiltin && existed {
			old.Builtin = task.Builtin
			tasks = append(tasks, old)
		} else if !task.fromGroup {
			tasks = append(tasks, task)
		}
	}
	s.Tasks = tasks
	return s
}

// version1 finds the built-in task that had t's name at version 1.
func (t Task) version1() (old Task, existed bool) {
	if text, found := probe.Version1Source(t.Name); found && t.isProbe() {
		return probeTask(probe.EntryOf(t.Name, text), text, func() *probe.Probe { return must(probe.LoadBuiltin(t.Name, text)) }), true
	}
	if !t.isProbe() && slices.Contains(link.Version1Names(), t.Name) {
		return scenarioTask(t.Name, must(link.Version1Source(t.Name))), true
	}
	return Task{}, false
}

// isVersion1 reports whether a scenario's text is of version 1. As released, such a
// scenario with no checks passes when its run is done, and a threshold may depend on that.
func isVersion1(text string) bool {
	doc, err := yamldoc.Parse("scenario", []byte(text))
	if err != nil {
		return false
	}
	top, _ := doc.Tree()
	fields, _ := yamldoc.Value(top).(map[string]any)
	for key, v := range fields {
		if yamldoc.Fold(key) == "version" {
			return value.Text(v) == "1"
		}
	}
	return false
}
