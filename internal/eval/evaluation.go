package eval

import (
	"slices"

	"github.com/agentpad/agentpad/internal/model"
)

// Evaluation is a setup under way. It is for one goroutine.
type Evaluation struct {
	Setup
	// cells has every trial: all the first trials, then all the second, so that
	// an evaluation that is cut short has tried as many tasks as it could.
	cells []cell
	// next is the first cell whose trial has not been started, and ready are the
	// trials that are not waiting for an answer.
	next    int
	ready   []*trial
	out     map[*Job]bool
	settled int
	stopped bool
	// streaks has one entry for each model, and a last one for the judge.
	streaks []failureStreak
	unsaved []byte
	// readings has, for each model with a variant, what the planner makes of that in the tasks begun so far.
	readings []Reading
}

// Key names one trial by its indexes.
type Key struct{ Task, Model, Trial int }

// cell holds the answers and the result of one trial.
type cell struct {
	Result
	answers []answer
	// judgements are the current judge's: one on a probe's answer, or one for each check that cannot tell.
	judgements []answer
	// failed is what was spent on requests that got no answer.
	failed model.Failed
	// effort is set when the trial ends, and only where there are variants to compare.
	effort Effort
}

// judgement is the judge's latest answer on a check, or with "" on a probe's answer. It is nil if there is none.
func (c *cell) judgement(check string) *answer {
	for i := len(c.judgements) - 1; i >= 0; i-- {
		if c.judgements[i].Check == check {
			return &c.judgements[i]
		}
	}
	return nil
}

// Job is a request to send to a model.
type Job struct {
	Model   Model
	Request model.Request

	trial   *trial
	judging bool
	// check is the key of the check that the judge is asked about, if any.
	check string
}

// failureStreak counts a provider's failures in a row. Once cause is set, the provider is asked no more.
type failureStreak struct {
	failures int
	cause    string
}

// mostFailures keeps a dead endpoint from costing every trial its retries.
const mostFailures = 5

// New starts an evaluation.
func New(setup Setup) (*Evaluation, error) {
	if err := setup.check(); err != nil {
		return nil, err
	}
	e := &Evaluation{Setup: setup, cells: make([]cell, len(setup.Tasks)*len(setup.Models)*setup.Trials)}
	e.readings = make([]Reading, len(setup.Models))
	e.save(setup.header())
	e.Continue()
	return e, nil
}

func (e *Evaluation) cell(k Key) *cell {
	return &e.cells[(k.Trial*len(e.Tasks)+k.Task)*len(e.Models)+k.Model]
}

func (e *Evaluation) key(index int) Key {
	return Key{Task: index / len(e.Models) % len(e.Tasks), Model: index % len(e.Models), Trial: index / len(e.Models) / len(e.Tasks)}
}

// Result is how a trial stands.
func (e *Evaluation) Result(k Key) Result { return e.cell(k).Result }

// Progress counts the trials that have ended, in any way, and all of them.
func (e *Evaluation) Progress() (settled, all int) { return e.settled, len(e.cells) }

// Waiting counts the jobs that have been handed out and not yet answered.
func (e *Evaluation) Waiting() int { return len(e.out) }

// Step plays one cycle of one trial, and returns a job if that needs a model's answer.
// worked is false if every trial has ended or is waiting for an answer.
func (e *Evaluation) Step() (job *Job, worked bool) {
	if len(e.out) >= e.Concurrency || len(e.ready) == 0 && !e.startNextTrial() {
		return nil, false
	}
	t := e.ready[0]
	job, result := t.advance()
	switch {
	case job == nil && result.Status == NotRun:
		return nil, true
	case job == nil:
		e.end(t, result)
	case e.stopped:
		job = nil
	case e.streakOf(job).cause != "":
		e.end(t, job.failure("Not asked, after this failure: "+e.streakOf(job).cause))
		job = nil
	default:
		e.out[job] = true
	}
	e.ready = slices.Delete(e.ready, 0, 1)
	return job, true
}

func (e *Evaluation) startNextTrial() bool {
	for ; e.next < len(e.cells); e.next++ {
		if c := e.cells[e.next]; c.Status == NotRun && (!e.stopped || len(c.answers) > 0) {
			e.ready = append(e.ready, e.begin(e.key(e.next)))
			e.next++
			return true
		}
	}
	return false
}

func (e *Evaluation) end(t *trial, result Result) {
	if c := e.cell(t.Key); t.isLocal() && len(c.answers) == 0 {
		e.record(t.Key, answer{Micros: max(1, t.took.Microseconds())})
	}
	result.waiting = result.Status.graded() && result.Status != Passed && t.endsWaiting()
	if e.cell(t.Key).Result = result; slices.ContainsFunc(e.Models, func(m Model) bool { return m.Variant != nil }) {
		e.cell(t.Key).effort = t.effort()
	}
	e.settled++
}

func (e *Evaluation) streakOf(job *Job) *failureStreak {
	if job.judging {
		return &e.streaks[len(e.Models)]
	}
	return &e.streaks[job.trial.Model]
}

func (j *Job) failure(cause string) Result {
	if j.judging {
		cause = "The judge failed. " + cause
	}
	if j.check != "" {
		result := j.trial.verdict()
		result.Detail += " " + cause
		return result
	}
	return Result{Status: NoAnswer, Detail: cause}
}

// Answer records a job's reply or error. A job from before a Stop is ignored.
func (e *Evaluation) Answer(job *Job, reply model.Reply, err error) {
	if !e.out[job] {
		return
	}
	delete(e.out, job)
	t, o := job.trial, e.streakOf(job)
	if err != nil && !isModelsFault(err) {
		failure := model.AsFailure(err)
		if !job.judging {
			e.cell(t.Key).failed.Add(&reply.Inference)
		}
		// A task that is flagged in every trial says nothing of the other tasks.
		if failure.Kind != model.Filtered {
			o.failures++
		}
		if o.failures >= mostFailures || failure.Kind == model.Key || failure.Kind == model.Quota || failure.Kind == model.Setup {
			o.cause = failure.Error()
		}
		e.end(t, job.failure(failure.Error()))
		return
	}
	o.failures = 0
	if job.judging {
		e.record(t.Key, judgementOf(job, reply, err))
	} else {
		e.record(t.Key, t.answerOf(reply, err))
	}
	e.ready = append(e.ready, t)
}

// Stop forgets the jobs that are out and hands out no more. Step still takes in
// the answers that are known.
func (e *Evaluation) Stop() { e.stopped, e.out = true, nil }

// Continue resumes every trial that was stopped or got no answer, from its last answer.
func (e *Evaluation) Continue() {
	e.stopped, e.next, e.ready, e.out, e.streaks = false, 0, nil, map[*Job]bool{}, make([]failureStreak, len(e.Models)+1)
	for i := range e.cells {
		if c := &e.cells[i]; c.Status == NoAnswer {
			c.Result = Result{}
			e.settled--
		}
	}
}
