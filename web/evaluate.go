package web

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"strings"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/agentcore/planner"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/eval"
	"github.com/agentpad/agentpad/internal/eval/probe"
)

// evaluationState is the Evaluate page.
type evaluationState struct {
	storedEvaluation
	batch
	// read is true once storage has been asked, and saved is how much of the journal it has.
	read    bool
	saved   int
	unsaved bool
}

// storedEvaluation lets an evaluation go on after a reload. Stored copies must keep
// opening: add fields freely, and raise the version for any other change.
type storedEvaluation struct {
	Version int `json:"version"`
	// Form has the settings, and "true" under the digest of each model that takes part. Started is the form as it was run.
	Form    form   `json:"form"`
	Started form   `json:"started"`
	Journal string `json:"journal"`
}

const evaluationVersion, evaluationKey = 1, "agentpad.evaluation"

var evaluationHandlers = map[string]handler{
	"evaluation-read": func(a *App, m message) error {
		e := &a.evaluation
		var stored storedEvaluation
		if _ = json.Unmarshal([]byte(storedUnder(evaluationKey, m)), &stored); stored.Version != evaluationVersion || stored.Form == nil || e.Evaluation != nil {
			e.Version = max(e.Version, stored.Version)
			return nil
		}
		e.storedEvaluation = stored
		// It is played from its answers, and asks nothing until told to go on.
		if err := a.beginEvaluation(stored.Started, stored.Journal); err != nil {
			return fmt.Errorf("your last evaluation cannot go on, because %w", err)
		}
		e.Stop()
		a.after(0, "evaluation-tick")
		return nil
	},
	"evaluation-field": func(a *App, m message) error {
		if f := a.evaluation.Form; f != nil {
			f[m.Arg] = m.Value
		}
		return nil
	},
	"evaluation-start": func(a *App, _ message) error {
		a.after(0, "evaluation-tick")
		return a.beginEvaluation(a.evaluation.Form, "")
	},
	"evaluation-tick": func(a *App, _ message) error {
		e := &a.evaluation
		if a.pump(&e.batch, "evaluation-tick"); e.Evaluation == nil {
			return nil
		}
		if e.Journal += string(e.Unsaved()); e.Version > evaluationVersion {
			e.unsaved = true // what a newer release stored is not ours to overwrite
		} else if len(e.Journal) != e.saved {
			e.Version, e.saved = evaluationVersion, len(e.Journal)
			a.do("save", evaluationKey, value.JSON(e.storedEvaluation))
		}
		return nil
	},
	"evaluation-stop": func(a *App, _ message) error {
		a.stopBatch(&a.evaluation.batch)
		return nil
	},
	"evaluation-resume": func(a *App, _ message) error {
		if e := &a.evaluation; e.Evaluation != nil && !e.running {
			e.GoOn()
			a.after(0, "evaluation-tick")
		}
		return nil
	},
	"evaluation-open": func(a *App, m message) error { return a.openTrial(a.evaluation.Evaluation, m.Arg) },
	"evaluation-save": func(a *App, m message) error {
		if e := a.evaluation.Evaluation; e != nil {
			a.download("agentpad-evaluation."+m.Arg, eval.Report{Evaluation: e, Page: a.address.page}.Write(m.Arg))
		}
		return nil
	},
}

func (a *App) openEvaluation() error {
	if e := &a.evaluation; !e.read {
		e.read, e.Form = true, form{planner.Name: "true", "trials": "1", "concurrency": "4"}
		a.do("read-stored", "evaluation-read", evaluationKey)
	}
	a.turnTo(evaluatePage, "evaluate", "Evaluate")
	return nil
}

const onShow = "playground"

func (a *App) beginEvaluation(f form, journal string) error {
	setup := eval.Setup{Trials: number(strings.TrimSpace(f["trials"])), Concurrency: number(strings.TrimSpace(f["concurrency"])), TokenCap: a.models.tokenCap()}
	setup.Tasks = eval.Named(cmp.Or(f["tasks"], eval.AllTasks))
	if f["tasks"] == onShow && a.Recording == nil {
		setup.Tasks = []eval.Task{eval.RunTask(a.Scenario, a.source, a.Opening())}
	}
	for _, c := range a.contestants() {
		if f[c.value] == "true" {
			setup.Models = append(setup.Models, a.models.contestant(c.value))
		}
	}
	if a.models.find(f["judge"]) != nil {
		setup.Judge = new(a.models.contestant(f["judge"]))
	}
	begun, whole, err := eval.Resume(setup, []byte(journal))
	if e := &a.evaluation; err == nil {
		a.stopBatch(&e.batch)
		e.batch, e.Started, e.Journal, e.saved = batch{Evaluation: begun, running: true}, maps.Clone(f), journal[:whole], whole
	}
	return err
}

func (a *App) contestants() []choice {
	return append([]choice{{planner.Name, "Rule-based planner"}}, a.models.choices()...)
}

// mostCells bounds the grid, which is drawn again after every answer.
const mostCells = 3000

func (a *App) evaluationPane() templ.Component {
	tasks := []choice{{"", "Every probe and scenario"}, {eval.AllProbes, "Every probe"}, {eval.AllScenarios, "Every whole scenario"}, {onShow, "The scenario in the playground"}}
	for _, skill := range probe.Skills() {
		tasks = append(tasks, choice{skill, "Probes: " + skill})
	}
	return evaluationPage(&a.evaluation, a.contestants(), []field{
		{name: "tasks", label: "Tasks", choices: tasks},
		{name: "trials", label: "Trials of each"},
		{name: "concurrency", label: "Requests at once"},
		{name: "judge", label: "Judge for answers in prose", choices: append([]choice{{"", "None"}}, a.models.choices()...)},
	})
}
