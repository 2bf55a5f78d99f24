// Package trials carries out an evaluation in the page, a slice at a time, and
// draws its progress. The Evaluate screen and the comparison of branches both use it.
package trials

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/agentcore/planner"
	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/eval"
	"github.com/agentpad/agentpad/internal/eval/probe"
	"github.com/agentpad/agentpad/internal/model"
	"github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/web/internal/models"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// Batch is an evaluation under way.
type Batch struct {
	*eval.Evaluation
	host   *ui.Host
	models *models.Service
	// name starts the name of each of its messages.
	name    string
	jobs    []*models.Job
	running bool
	// AfterWork, if set, is called after each slice of work.
	AfterWork func()
}

// slice is how long the page may be kept from drawing.
const slice = 40 * time.Millisecond

// Start begins an evaluation. name is the one that was given to [Handlers].
func Start(host *ui.Host, service *models.Service, name string, e *eval.Evaluation) *Batch {
	b := &Batch{Evaluation: e, host: host, models: service, name: name, running: true}
	b.workSoon()
	return b
}

// Handlers declares the messages of whichever batch current returns, which may be nil.
func Handlers(name string, current func() *Batch, open func(Trial)) []ui.Handler {
	return []ui.Handler{
		{Name: name + "-tick", Automatic: true, Handle: ui.With(current, func(b *Batch, _ ui.Msg) error {
			if busy.Stopped(b.work) {
				b.Cancel()
			}
			if b.AfterWork != nil {
				b.AfterWork()
			}
			return nil
		})},
		{Name: name + "-stop", Handle: ui.With(current, func(b *Batch, _ ui.Msg) error {
			b.Cancel()
			return nil
		})},
		{Name: name + "-resume", Handle: ui.With(current, func(b *Batch, _ ui.Msg) error {
			if !b.running {
				b.Continue()
				b.workSoon()
			}
			return nil
		})},
		{Name: name + "-open", Handle: ui.With(current, func(b *Batch, msg ui.Msg) error {
			trial, err := b.trial(msg.Arg)
			if err == nil {
				open(trial)
			}
			return err
		})},
	}
}

// Running reports whether there is work to do or an answer to wait for.
func (b *Batch) Running() bool { return b.running }

func (b *Batch) workSoon() { b.host.After(0, b.name+"-tick") }

func (b *Batch) work() {
	b.jobs = slices.DeleteFunc(b.jobs, func(job *models.Job) bool { return !job.Running() })
	for began := time.Now(); time.Since(began) < slice; {
		job, worked := b.Step()
		if b.running = worked || b.Waiting() > 0; !worked {
			return
		} else if job == nil {
			continue
		}
		e := *job.Model.Endpoint
		b.jobs = append(b.jobs, b.models.Start(model.Job{Endpoint: e, Request: &job.Request, WatchedForNotes: e.Relay != ""}, func(news model.News) {
			if news.Progress != nil {
				return
			}
			b.Answer(job, news.Reply, news.Err())
			b.workSoon()
		}))
	}
	b.workSoon()
}

// note says why the oldest request is waiting, such as for its turn at a class's model.
func (b *Batch) note() string {
	if i := slices.IndexFunc(b.jobs, (*models.Job).Running); i >= 0 {
		return b.jobs[i].Note
	}
	return ""
}

// Cancel stops the evaluation, and aborts its requests. It does nothing to a nil Batch.
func (b *Batch) Cancel() {
	if b == nil {
		return
	}
	for _, job := range b.jobs {
		job.Cancel()
	}
	b.Stop()
	b.jobs, b.running = nil, false
}

// Trial is one cell of the grid, played again from its answers.
type Trial struct {
	Run link.Run
	// Probe and Answer are set if the task was a probe, and it was answered.
	Probe  *probe.Probe
	Answer *agentcore.Decision
	// Judged is a judge's grade, if one stands in for the probe's own.
	Judged *probe.Grade
}

func (b *Batch) trial(arg string) (Trial, error) {
	var k eval.Key
	_, err := fmt.Sscan(arg, &k.Task, &k.Model, &k.Trial)
	if err != nil || min(k.Task, k.Model, k.Trial) < 0 || k.Task >= len(b.Tasks) || k.Model >= len(b.Models) || k.Trial >= b.Trials {
		return Trial{}, errors.New("there is no such trial")
	}
	run, answer := b.Replay(k)
	p := b.Tasks[k.Task].Probe()
	// A probe's own page would show the prompt as written.
	if p == nil || answer == nil || b.Models[k.Model].Variant != nil {
		return Trial{Run: run}, nil
	}
	trial := Trial{Run: run, Probe: p, Answer: answer}
	if result := b.Result(k); result.Judge != "" {
		trial.Judged = &probe.Grade{Score: result.Score, Reasons: []probe.Reason{{Met: result.Status == eval.Passed, Text: "Judged by " + result.Judge + ": " + result.Detail}}}
	}
	return trial, nil
}

// Drivers lists who can take part: the planner, and each model under its digest.
func Drivers(service *models.Service) []ui.Choice {
	return append([]ui.Choice{{Value: planner.Name, Label: "Rule-based planner"}}, service.Choices()...)
}

// Driver is the model with a digest, or else the planner. Later edits of its settings do not reach it.
func Driver(service *models.Service, digest string) eval.Model {
	for _, c := range service.Choices() {
		if c.Value == digest {
			return eval.Model{Name: c.Label, Endpoint: new(*service.Find(digest))}
		}
	}
	return eval.Planner()
}
