package web

import (
	"errors"
	"slices"

	"github.com/a-h/templ"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/course/classroom"
	"github.com/agentpad/agentpad/internal/course/lesson"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/eval/probe"
	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/scenario/authoring"
	"github.com/agentpad/agentpad/scenarios"
)

// trial is what came of loading a draft's text and letting the planner loose on it.
type trial struct {
	authoring.Report
	text   string
	probe  *probe.Probe
	lesson *lesson.File
}

func (t *trial) loads() bool { return t.Run != nil || t.probe != nil || t.lesson != nil }

func (d *draft) isProbe() bool { return probe.Is(d.Text) }

func (d *draft) isLesson() bool { return lesson.Is(d.Text) }

// loadLesson takes a lesson whose answers do not hold, so that it can be tried, and warns of them.
func (t *trial) loadLesson(name string) {
	var err error
	if t.lesson, err = lesson.Load(name+".yaml", []byte(t.text)); err == nil {
		err = t.lesson.Verify()
	}
	if err != nil {
		t.Diagnostics = authoring.Mistakes(err)
	}
	for i := range t.Diagnostics {
		t.Diagnostics[i].Warning = t.lesson != nil
	}
}

func (a *App) tryDraft() {
	e := &a.editor
	if e.trial == nil || e.trial.text != e.Text {
		e.trial = &trial{text: e.Text}
		switch {
		case e.isLesson():
			e.trial.loadLesson(e.Name)
		case e.isProbe():
			var err error
			if e.trial.probe, err = probe.Load(e.Name, []byte(e.Text)); err != nil {
				e.trial.Diagnostics = authoring.Mistakes(err)
			}
		default:
			e.trial.Report = authoring.Preview(e.Text)
		}
	}
	if e.trial.loads() {
		e.good = e.trial
	}
	a.do("editor", "diagnostics", value.JSON(append([]authoring.Diagnostic{}, e.trial.Diagnostics...)))
}

// playDraft opens the last text that loaded. If that is the scenario already
// there, its run is left as it is.
func playDraft(a *App, _ message) error {
	a.tryDraft()
	good := a.editor.good
	switch {
	case good == nil:
		return errors.New("mend the errors first")
	case good.lesson != nil:
		class := classroom.Class{}.With(good.lesson.Entry())
		return a.showExercise(lessonPlace{file: good.lesson, class: class, fragment: "edit=" + a.editor.id, scratch: &classroom.Work{}}, 0)
	case good.probe != nil:
		a.showProbe(good.probe, "edit="+a.editor.id)
		return nil
	}
	scenario, err := scenarios.Load(a.editor.Name+".yaml", []byte(good.text))
	if err != nil {
		return err
	}
	r := a.runs[keyOf(scenario)]
	if r == nil || r.source != good.text {
		r = &run{Session: session.New(scenario), source: good.text, draftID: a.editor.id}
	}
	a.turnPage()
	a.present(r)
	a.notice.text = either(good == a.editor.trial, "", "The draft has errors, so this is the last version that loaded.")
	return nil
}

type dryRunView struct {
	diagnostics []authoring.Diagnostic
	// stale is true if what follows is from an earlier text.
	stale, ran, solved, soundLesson bool
	rows                            []dryRunRow
	hidden                          int
	standing                        string
	verdict                         scenarios.Verdict
	grade                           *probe.Grade
}

type dryRunRow struct {
	insight.Summary
	cycle int
	marks []insight.Mark
}

func (a *App) dryRunPane() templ.Component {
	now, good := a.editor.trial, a.editor.good
	v := dryRunView{diagnostics: now.Diagnostics, stale: good != nil && good != now}
	switch {
	case good == nil:
	case good.lesson != nil:
		v.soundLesson = len(now.Diagnostics) == 0
	case good.probe != nil:
		grade := good.probe.Grade(good.probe.PlannerAnswer())
		v.grade = &grade
	default:
		end := good.Run.At()
		v.ran, v.solved, v.verdict, v.standing = true, good.Run.Solution != "", good.Verdict, insight.Standing(end.State, good.Verdict)
		cycles := end.State.Trajectory.Len()
		v.hidden = cycles - mostRows
		for n := 1; n <= min(cycles, mostRows); n++ {
			written := session.Moment(end, n, agentcore.Writes)
			v.rows = append(v.rows, dryRunRow{insight.Summarise(written.State.Trajectory.Last()), n, insight.Marks(written)})
		}
	}
	return dryRun(v)
}

func hasError(diagnostics []authoring.Diagnostic) bool {
	return slices.ContainsFunc(diagnostics, func(d authoring.Diagnostic) bool { return !d.Warning })
}
