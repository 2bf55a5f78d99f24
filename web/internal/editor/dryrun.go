package editor

import (
	"errors"
	"slices"
	"strings"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/course/lesson"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/data/yamldoc"
	"github.com/agentpad/agentpad/internal/eval/probe"
	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/scenario/authoring"
	"github.com/agentpad/agentpad/internal/text/filename"
	"github.com/agentpad/agentpad/scenarios"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// dryRun is what came of loading a draft's text and, if it is a scenario, having the planner run it.
type dryRun struct {
	authoring.Report
	// text, name and shelf are all that it depends on.
	text, name, shelf string
	probe             *probe.Probe
	lesson            *lesson.File
	// sound is true if the lesson's answers hold.
	sound bool
	// stopped is true if a person would not wait for it.
	stopped bool
	// sections and places are read only if there are diagnostics to find in the forms.
	sections []section
	places   authoring.Places
}

func (t *dryRun) loads() bool { return t.Run != nil || t.probe != nil || t.lesson != nil }

// loadLesson takes a lesson whose answers do not hold, so that it can be tried, and warns of them.
func (t *dryRun) loadLesson(name string, shelf lesson.Shelf) {
	var warnings []yamldoc.Mistake
	file, err := lesson.LoadNamed(name, t.text)
	if err == nil {
		warnings, err = file.Bring(shelf)
	}
	if err == nil {
		t.lesson, err = file, file.Verify()
	}
	if t.sound = err == nil; !t.sound {
		t.Diagnostics = authoring.DiagnosticsOf(err)
	}
	t.Diagnostics = append(t.Diagnostics, authoring.DiagnosticsOf(&yamldoc.Error{Mistakes: warnings})...)
	lines := strings.Split(t.text, "\n")
	for i, d := range t.Diagnostics {
		t.Diagnostics[i].Warning = t.lesson != nil
		// A draft's name, typed as it stands, may not be YAML at all.
		if file == nil && d.Line > 0 && d.Line <= len(lines) {
			if typed, is := strings.CutPrefix(strings.TrimLeft(lines[d.Line-1], " -"), "scenario:"); is {
				t.Diagnostics[i].Message += shelf.Advice(strings.TrimSpace(typed))
			}
		}
	}
}

func (t *dryRun) loadProbe(name string) {
	p, err := probe.Load(filename.Safe(name)+".yaml", []byte(t.text))
	if err != nil {
		t.Diagnostics = authoring.DiagnosticsOf(err)
		return
	}
	if p.Title == p.Name { // it has no title of its own
		p.Title = name
	}
	t.probe, p.Name = p, name
}

func (e *Screen) loadDraft() {
	switch {
	case e.isLesson():
		e.tried.loadLesson(e.draft.Name, e.shelf())
	case e.isProbe():
		e.tried.loadProbe(e.draft.Name)
	default:
		if e.tried.Report = authoring.Preview(e.Text); len(e.tried.Diagnostics) > 0 {
			e.tried.sections, e.tried.places = e.readForms().sections, authoring.PlacesOf(e.Text)
		}
	}
}

// retryIfStopped is tryDraft for an action that cannot do without it.
func (e *Screen) retryIfStopped() {
	if e.tried != nil && e.tried.stopped {
		e.tried = nil
	}
	e.tryDraft()
}

func (e *Screen) tryDraft() {
	// A lesson depends on the drafts that it names as well.
	if shelf := e.shelfState(); e.tried == nil || e.tried.text != e.Text || e.tried.name != e.draft.Name || e.tried.shelf != shelf {
		blank := dryRun{text: e.Text, name: e.draft.Name, shelf: shelf}
		e.tried = new(blank)
		if blank.stopped = busy.Stopped(e.loadDraft); blank.stopped {
			blank.Diagnostics = []authoring.Diagnostic{{Line: 1, Column: 1, Warning: true, Message: "you stopped the check of this text; you can still play it"}}
			*e.tried = blank
		}
	}
	if e.forms.shown && !e.hasForms() { // another tab has made it a lesson
		e.showForms(false)
	}
	if e.tried.loads() {
		e.lastGood = e.tried
	}
	e.tellWidget("diagnostics", value.JSON(append([]authoring.Diagnostic{}, e.tried.Diagnostics...)))
}

// playDraft opens the last text that loaded, on the screen where it is used.
func (e *Screen) playDraft(ui.Msg) error {
	if e.isLesson() || e.isProbe() {
		e.retryIfStopped()
	} else {
		e.tryDraft()
	}
	good := e.lastGood
	switch {
	case e.tried.stopped && (e.isLesson() || e.isProbe()):
		return busy.ErrStopped
	case e.tried.stopped:
		good = e.tried // a scenario needs no dry run to be played
	case good == nil:
		return errors.New("mend the errors first")
	case good.lesson != nil:
		return e.links.TryLesson(good.lesson, e.fragment())
	case good.probe != nil:
		e.links.TryProbe(good.probe, e.fragment())
		return nil
	}
	scenario, err := link.LoadScenario(e.draft.Name, good.text)
	if err != nil {
		return err
	}
	e.rememberAsSourceOf(good.text)
	e.links.PlayScenario(scenario, good.text)
	if good != e.tried {
		e.host.Notify("The draft has errors, so this is the last version that loaded.")
	}
	return nil
}

// removeGoals tries the draft at once, so that the warning and its button do not outstay the click.
func (e *Screen) removeGoals(ui.Msg) error {
	before := e.Text
	if err := e.setText(authoring.RemoveGoals(before)); err != nil {
		return err
	}
	e.noteDeletedGoals(before)
	e.forms.typed = nil
	e.tryDraft()
	e.host.Notify("The goals are removed. The planner now draws its plan from the request.")
	return nil
}

func (e *Screen) teachDraft(ui.Msg) error {
	if e.retryIfStopped(); e.tried.stopped {
		return busy.ErrStopped
	} else if !e.tried.sound {
		return errors.New("mend the lesson first")
	}
	e.markTaught()
	return e.links.Teach(e.tried.lesson)
}

type dryRunView struct {
	diagnostics []authoring.Diagnostic
	problems    []problem
	// stale is true if what follows is from an earlier text.
	stale, ran, solved, soundLesson, open bool
	rows                                  []dryRunRow
	hidden                                int
	standing                              string
	verdict                               scenarios.Verdict
	request                               string
	grade                                 *probe.Grade
	// cheat is nil until the scenario has checks.
	cheat *cheatView
}

type dryRunRow struct {
	insight.Summary
	cycle int
	marks []insight.Mark
}

func (e *Screen) dryRunPane() templ.Component {
	now, good := e.tried, e.lastGood
	v := dryRunView{diagnostics: now.Diagnostics, stale: good != nil && good != now}
	for _, d := range now.Diagnostics[:min(len(now.Diagnostics), ui.MostLines)] {
		if e.forms.shown {
			v.problems = append(v.problems, now.inForms(d))
		} else {
			v.problems = append(v.problems, inYAML(d))
		}
	}
	switch {
	case good == nil:
	case good.lesson != nil:
		v.soundLesson = now.sound
	case good.probe != nil:
		grade := good.probe.Grade(good.probe.PlannerAnswer())
		v.grade = &grade
	default:
		end := good.Run.At()
		v.request = end.State.Main().Request
		v.ran, v.solved, v.verdict, v.standing = true, good.Run.Solution != "", good.Verdict, insight.Standing(end.State, good.Verdict)
		if v.open = good.Open; v.open {
			v.standing = "waits for a request"
		}
		if good.HasChecks && !good.Open {
			v.cheat = e.cheatView()
		}
		cycles := end.State.Trajectory.Len()
		v.hidden = cycles - ui.MostRows
		for n := 1; n <= min(cycles, ui.MostRows); n++ {
			written := session.Moment(end, n, agentcore.Writes)
			v.rows = append(v.rows, dryRunRow{insight.Summarise(written.State.Trajectory.Last()), n, insight.Marks(written)})
		}
	}
	return dryRunCard(v)
}

func hasError(diagnostics []authoring.Diagnostic) bool {
	return slices.ContainsFunc(diagnostics, func(d authoring.Diagnostic) bool { return !d.Warning })
}
