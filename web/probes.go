package web

import (
	"slices"
	"strings"
	"time"

	"github.com/a-h/templ"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/agentcore/planner"
	"github.com/agentpad/agentpad/internal/eval/probe"
	"github.com/agentpad/agentpad/internal/model"
	"github.com/agentpad/agentpad/internal/model/prompt"
	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/scenarios"
)

// probeState is the list of probes or, if Probe is set, the page of one.
type probeState struct {
	*probe.Probe
	sections []contextSection
	// by is who answers: the planner, a person, or the index of a sample.
	by     string
	answer answer
	began  time.Time
	output *probeOutput
	// job is a live model being asked, and failure why it gave no answer.
	job, failure string
	progress     model.Progress
}

type probeOutput struct {
	agentcore.Decision
	grade probe.Grade
	// took is how long the answer took, or 0 for a sample, which nobody timed.
	took     time.Duration
	ungraded bool
}

var padFields = []field{
	{name: "pad/step", label: "Current step"},
	{name: "pad/goals", label: "Remaining goals", long: true, help: "One a line."},
	{name: "pad/notes", label: "Notes", long: true, help: "One a line."},
	{name: "pad/progress", label: "Progress"},
}

var probeHandlers = map[string]handler{
	"probe": func(a *App, m message) error { return a.openProbe(m.Arg) },
	"probe-field": onProbe(func(a *App, m message) error {
		a.probes.answer[m.Arg] = m.Value
		return nil
	}),
	"probe-grade": onProbe(func(a *App, _ message) error {
		p := &a.probes
		d, err := p.answer.decision(p.Context().Tools, agentcore.Pad{
			CurrentStep: p.answer["pad/step"], Goals: filledLines(p.answer["pad/goals"]),
			Notes: filledLines(p.answer["pad/notes"]), Progress: p.answer["pad/progress"],
		})
		if err == nil {
			p.output = &probeOutput{Decision: d, grade: p.Grade(d), took: time.Since(p.began)}
			a.focus("probe-output")
		}
		return err
	}),
	"probe-open": onProbe(func(a *App, _ message) error {
		r := &run{Session: a.probes.Session(), source: a.probes.Source}
		if r.source == "" {
			source, _ := scenarios.Source(r.Name)
			r.source, r.Scenario = string(source), asBuiltin(r.Scenario, string(source))
		}
		a.turnPage()
		a.present(r)
		a.arrived()
		return nil
	}),
}

func onProbe(handle handler) handler {
	return func(a *App, m message) error {
		if a.probes.Probe == nil {
			return nil
		}
		return handle(a, m)
	}
}

func filledLines(typed string) []string {
	var lines []string
	for line := range strings.Lines(typed) {
		if line = prose.OneLine(line); line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

// openProbe shows a built-in probe or, with no name, the list.
func (a *App) openProbe(name string) error {
	if name == "" {
		a.stopJob(a.probes.job)
		a.probes = probeState{}
		a.turnTo(probesPage, "probes", "Probes")
		return nil
	}
	p, err := probe.Builtin(name)
	if err == nil {
		a.showProbe(p, "probe="+name)
	}
	return err
}

func (a *App) showProbe(p *probe.Probe, fragment string) {
	a.stopJob(a.probes.job)
	pad := p.Context().Pad
	a.probes = probeState{Probe: p, answer: answer{
		"pad/step": pad.CurrentStep, "pad/goals": strings.Join(pad.Goals, "\n"), "pad/notes": strings.Join(pad.Notes, "\n"), "pad/progress": pad.Progress,
	}}
	for part, content := range prompt.Of(p.Context()) {
		a.probes.sections = append(a.probes.sections, contextSection{part: prompt.Part(part), text: content, tokens: prompt.Tokens(len(content))})
	}
	a.probes.answerBy(planner.Name)
	a.turnTo(probesPage, fragment, p.Title)
	a.focus("probe-title")
}

func (a *App) probesPane() templ.Component {
	p := a.probes
	if p.Probe == nil {
		return probeList(probe.Skills(), probe.List())
	}
	return probePage(p, slices.Concat(p.answer.fields(p.Context().Tools), padFields), a.models.choices())
}

func (p probeState) padChanges() []insight.LineChange {
	return insight.WholePadDiff(p.Context().Pad, p.output.Pad)
}

var scoreWords = map[int][2]string{probe.Right: {"right", "good"}, probe.Half: {"half right", "warn"}, probe.Wrong: {"wrong", "bad"}}
