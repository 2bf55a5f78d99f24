package web

import (
	"fmt"
	"time"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/agentcore/planner"
	"github.com/agentpad/agentpad/internal/eval/probe"
	"github.com/agentpad/agentpad/internal/model"
	"github.com/agentpad/agentpad/internal/model/prompt"
)

// Besides the planner, a person and a sample's index, these can answer a probe, and so can a model by its digest.
const (
	pastedAnswer = "pasted"
	// givenAnswer is one that an evaluation got.
	givenAnswer = "given"
)

var probeAnswerHandlers = map[string]handler{
	"probe-by": onProbe(func(a *App, m message) error {
		a.stopJob(a.probes.job)
		if a.probes.answerBy(m.Arg); a.models.find(m.Arg) != nil {
			a.askProbe(*a.models.find(m.Arg))
		}
		return nil
	}),
	"probe-copy": onProbe(func(a *App, _ message) error {
		a.do("copy", "copied", prompt.Of(a.probes.Context()).Asking(a.probes.Input).String())
		return nil
	}),
	"probe-paste": onProbe(func(a *App, _ message) error {
		p := &a.probes
		d, err := model.FromText(p.answer[pastedAnswer], p.Context())
		if err != nil {
			return fmt.Errorf("this reply cannot be used: %w", err)
		}
		p.take(d, model.Reply{Text: p.answer[pastedAnswer]})
		a.focus("probe-output")
		return nil
	}),
}

func (p *probeState) answerBy(by string) {
	p.by, p.began, p.output, p.job, p.failure = by, time.Now(), nil, "", ""
	if i := number(by); i >= 0 && i < len(p.Samples) {
		p.output = &probeOutput{Decision: p.Samples[i].Decision}
	} else if by == planner.Name {
		p.output = &probeOutput{Decision: p.PlannerAnswer()}
		p.output.took = max(time.Since(p.began), time.Nanosecond)
	}
	if p.output != nil {
		p.output.grade = p.Grade(p.output.Decision)
	}
}

// take grades a model's answer. Prose that earns nothing by its structure is not graded, rather than wrong.
func (p *probeState) take(d agentcore.Decision, r model.Reply) {
	p.output = &probeOutput{Decision: d, grade: p.Grade(d)}
	p.output.ungraded = p.output.grade.Score == probe.Wrong && model.InProse(r, d, p.Context())
}

func (a *App) askProbe(e model.Endpoint) {
	p := &a.probes
	seen := p.Context()
	p.progress = model.Progress{}
	p.job = a.startJob(model.Job{Endpoint: e, Request: new(model.Build(e, seen, p.Input)), Watched: true}, func(news model.News) error {
		if news.Progress != nil {
			p.progress = *news.Progress
		} else if d, err := news.Decision(e, seen); err != nil {
			p.job, p.failure = "", err.Error()
		} else {
			p.job = ""
			p.take(d, news.Reply)
		}
		return nil
	})
}

// showAnswer opens a probe's page with an answer that was given elsewhere.
func (a *App) showAnswer(p *probe.Probe, d agentcore.Decision) {
	a.showProbe(p, "probe="+p.Name)
	if d.Driver != planner.Name {
		a.probes.by, a.probes.output = givenAnswer, &probeOutput{Decision: d, grade: p.Grade(d)}
	}
}
