// Package probes is the screen that lists the probes, and shows one with an answer and its grade.
package probes

import (
	"slices"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/agentcore/planner"
	"github.com/agentpad/agentpad/internal/eval/probe"
	"github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/scenarios"
	"github.com/agentpad/agentpad/web/internal/models"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// Screen is the list of probes, or the page of one.
type Screen struct {
	host   *ui.Host
	models *models.Service
	// openRun shows a run in the playground.
	openRun func(link.Run)
	// open is the probe on show, or nil for the list.
	open *openProbe
	// typed has the fields that were filled in on each probe, by its address.
	typed map[string]ui.Form
}

// New takes a way to show a probe's moment in the playground.
func New(host *ui.Host, service *models.Service, openRun func(link.Run)) *Screen {
	s := &Screen{host: host, models: service, openRun: openRun, typed: map[string]ui.Form{}}
	host.Watch(ui.Watcher{Flush: s.saveTyped})
	return s
}

// Name is the screen's name in the stylesheet.
func (*Screen) Name() string { return "probes" }

// Panes is the one that holds the whole screen.
func (s *Screen) Panes() []ui.Pane { return []ui.Pane{{ID: "probes", Draw: s.draw}} }

// Leave forgets the probe, and aborts any request about it.
func (s *Screen) Leave() {
	if s.open != nil {
		s.open.job.Cancel()
	}
	s.open = nil
}

// Handlers declares the screen's messages.
func (s *Screen) Handlers() []ui.Handler {
	current := func() *openProbe { return s.open }
	return []ui.Handler{
		{Name: "probe", Handle: func(msg ui.Msg) error { return s.Open(msg.Arg) }},
		{Name: "probe-open", Handle: ui.With(current, s.openInPlayground)},
		{Name: "probe-by", Handle: ui.With(current, (*openProbe).chooseAnswerer)},
		{Name: "probe-reveal", Handle: ui.With(current, (*openProbe).reveal)},
		{Name: "probe-field", Handle: ui.With(current, s.setField)},
		{Name: "probe-grade", Handle: ui.With(current, (*openProbe).gradeForm)},
		{Name: "probe-copy", Handle: ui.With(current, (*openProbe).copyContext)},
		{Name: "probe-paste", Handle: ui.With(current, (*openProbe).gradePasted)},
		{Name: "probe-raw", Handle: ui.With(current, (*openProbe).openRaw)},
	}
}

// Open shows a built-in probe or, with no name, the list.
func (s *Screen) Open(name string) error {
	if name == "" {
		s.host.Go(s, "probes", "Probes")
		return nil
	}
	p, err := probe.Builtin(name)
	if err == nil {
		s.Show(p, "probe="+name)
	}
	return err
}

// Show shows any probe at an address, for the visitor to answer.
func (s *Screen) Show(p *probe.Probe, fragment string) {
	s.host.Go(s, fragment, p.Title)
	s.open = newOpenProbe(s.host, s.models, p)
	s.retype()
	s.host.Focus("probe-title")
}

// ShowAnswer shows a built-in probe with an answer that was given elsewhere. judged, if not nil, is a judge's grade of it.
func (s *Screen) ShowAnswer(p *probe.Probe, d agentcore.Decision, judged *probe.Grade) {
	if s.Show(p, "probe="+p.Name); d.Driver == planner.Name {
		s.open.answerBy(planner.Name)
	} else {
		s.open.by = givenAnswer
		s.open.show(d, 0)
	}
	if judged != nil {
		s.open.output.grade = *judged
	}
}

func (s *Screen) openInPlayground(p *openProbe, _ ui.Msg) error {
	run := link.Run{Session: p.Session(), Text: p.Source}
	if run.Text == "" {
		source, _ := scenarios.Source(run.Name) // a probe with no text of its own is set in a built-in
		run.Text = string(source)
	}
	s.openRun(run)
	return nil
}

func (s *Screen) draw() templ.Component {
	p := s.open
	if p == nil {
		return probeList(probe.Skills(), probe.List())
	}
	return probePage(p, slices.Concat(p.form.Fields(p.Context().Tools, p.Context().WantsEnding), padFields), s.models.Choices())
}
