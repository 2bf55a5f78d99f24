package web

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/agentpad/agentpad/internal/eval"
	"github.com/agentpad/agentpad/internal/eval/probe"
	"github.com/agentpad/agentpad/internal/model"
)

// batch is an evaluation that the page is carrying out, a slice at a time.
type batch struct {
	*eval.Evaluation
	jobs    []string
	running bool
}

// batchSlice is how long the page may be kept from drawing.
const batchSlice = 40 * time.Millisecond

// pump does a slice of work. tick is the message that does the next.
func (a *App) pump(b *batch, tick string) {
	if b.Evaluation == nil {
		return
	}
	b.jobs = slices.DeleteFunc(b.jobs, func(id string) bool { return a.models.jobs[id] == nil })
	for began := time.Now(); time.Since(began) < batchSlice; {
		job, worked := b.Step()
		if b.running = worked || b.Waiting() > 0; !worked {
			return
		} else if job == nil {
			continue
		}
		e := b.Evaluation
		b.jobs = append(b.jobs, a.startJob(model.Job{Endpoint: *job.Model.Endpoint, Request: &job.Request}, func(news model.News) error {
			e.Answer(job, news.Reply, news.Err())
			a.after(0, tick)
			return nil
		}))
	}
	a.after(0, tick)
}

func (a *App) stopBatch(b *batch) {
	if b.Evaluation == nil {
		return
	}
	for _, id := range b.jobs {
		a.stopJob(id)
	}
	b.Stop()
	b.jobs, b.running = nil, false
}

// contestant is the model with a digest, or else the planner. Later edits of its settings do not reach it.
func (m *modelsState) contestant(digest string) eval.Model {
	for _, c := range m.choices() {
		if c.value == digest {
			return eval.Model{Name: c.label, Endpoint: new(*m.find(digest))}
		}
	}
	return eval.Planner()
}

// openTrial shows a probe's answer on its page, and any other trial as a run.
func (a *App) openTrial(e *eval.Evaluation, arg string) error {
	var k eval.Key
	_, err := fmt.Sscan(arg, &k.Task, &k.Model, &k.Trial)
	if e == nil || err != nil || min(k.Task, k.Model, k.Trial) < 0 || k.Task >= len(e.Tasks) || k.Model >= len(e.Models) || k.Trial >= e.Trials {
		return errors.New("there is no such trial")
	}
	run, answer := e.Replay(k)
	p := e.Tasks[k.Task].Probe()
	if p == nil || answer == nil {
		return a.receiveOwn(run, nil)
	}
	a.showAnswer(p, *answer)
	if result := e.Result(k); result.Judge != "" {
		a.probes.output.grade = probe.Grade{Score: result.Score, Reasons: []probe.Reason{{Met: result.Status == eval.Passed, Text: "Judged by " + result.Judge + ": " + result.Detail}}}
	}
	return nil
}
