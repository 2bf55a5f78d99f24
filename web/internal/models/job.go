package models

import (
	"cmp"
	"encoding/json"
	"time"

	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/model"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// Job is a request that the worker is making. Whoever starts one cancels it on
// leaving the screen or closing the dialog. A nil Job is one that has ended.
type Job struct {
	service *Service
	id      string
	hear    func(model.News)
	// keyOf is the address whose key the service gave the job, if it gave one.
	keyOf string
	// Note is that of its latest progress.
	Note string
	// began is set only if a person waits for a model's answer.
	began time.Time
}

// Start hands a job to the worker, with its endpoint's key and no other. hear gets each piece of news.
func (s *Service) Start(job model.Job, hear func(model.News)) *Job {
	s.lastJob++
	started := &Job{service: s, id: ui.Text(s.lastJob), hear: hear}
	if job.Endpoint.Key == "" && s.keys[job.Endpoint.BaseURL] != "" {
		started.keyOf = job.Endpoint.BaseURL
	}
	s.jobs[started.id], job.Key = started, cmp.Or(job.Endpoint.Key, s.keys[job.Endpoint.BaseURL])
	s.host.Do("model", started.id, value.JSON(job))
	if job.Watched && job.Request != nil {
		started.began = time.Now()
		s.countSeconds()
	}
	return started
}

// countSeconds has the page drawn again in a second, for as long as a person waits for an answer.
func (s *Service) countSeconds() {
	for _, job := range s.jobs {
		if !job.began.IsZero() {
			s.host.After(1000, "model-second")
			return
		}
	}
}

func (j *Job) seconds() int { return int(time.Since(j.began) / time.Second) }

// Running reports whether the job has neither ended nor been cancelled.
func (j *Job) Running() bool { return j != nil && j.service.jobs[j.id] == j }

// Cancel aborts the request. No more news of it is heard.
func (j *Job) Cancel() {
	if j.Running() {
		delete(j.service.jobs, j.id)
		j.service.host.Do("model", j.id, "")
	}
}

// hearNews takes a job's id in Arg, and its news as JSON in Value.
func (s *Service) hearNews(msg ui.Msg) error {
	var news model.News
	if job := s.jobs[msg.Arg]; job != nil && json.Unmarshal([]byte(msg.Value), &news) == nil {
		busy.Pause()
		job.deliver(news)
	}
	return nil
}

func (j *Job) deliver(news model.News) {
	if news.Progress == nil {
		delete(j.service.jobs, j.id)
	} else {
		j.Note = news.Progress.Note
	}
	j.hear(news)
}

// workerFailed ends every job, with the cause in Value.
func (s *Service) workerFailed(msg ui.Msg) error {
	failure := model.Fail(model.Setup, "Check the network, and try again.", "The part of agentpad that asks models and reads transcripts did not start: %s.", prose.Clip(msg.Value, 200))
	for _, id := range value.Keys(s.jobs) {
		if job := s.jobs[id]; job != nil {
			job.deliver(model.News{Failure: failure})
		}
	}
	return nil
}
