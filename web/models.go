package web

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/model"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// modelsState is the live models that have been set up, and the jobs that the worker has.
type modelsState struct {
	storedModels
	// keys has every key of this visit, by the base URL that it was entered for.
	keys map[string]string
	// jobs has what to do with the news of each job, by its id.
	jobs    map[string]func(model.News) error
	lastJob int
}

// storedModels is what the browser keeps. Stored copies must keep opening: add
// fields freely, and raise the version for any other change.
type storedModels struct {
	Version   int               `json:"version"`
	Endpoints []*model.Endpoint `json:"endpoints"`
	TokenCap  *int              `json:"token_cap,omitempty"`
	// Keys has only those that the user asked to have remembered.
	Keys map[string]string `json:"keys,omitempty"`
}

const modelsVersion, modelsKey = 1, "agentpad.models"

var modelHandlers = map[string]handler{
	"models-read": func(a *App, m message) error {
		var stored storedModels
		_ = json.Unmarshal([]byte(storedUnder(modelsKey, m)), &stored) // what cannot be read sets up nothing
		if stored.Version > modelsVersion {
			stored = storedModels{Version: stored.Version}
		}
		stored.Endpoints = slices.DeleteFunc(stored.Endpoints, func(e *model.Endpoint) bool { return e == nil })
		a.models.storedModels, a.models.keys = stored, maps.Clone(stored.Keys)
		return nil
	},
	"model-news": func(a *App, m message) error {
		var news model.News
		hear := a.models.jobs[m.Arg]
		if hear == nil || json.Unmarshal([]byte(m.Value), &news) != nil {
			return nil
		}
		if news.Progress == nil {
			delete(a.models.jobs, m.Arg)
		}
		return hear(news)
	},
	"models-failed": func(a *App, m message) (err error) {
		jobs := a.models.jobs
		a.models.jobs = nil
		for _, id := range value.Keys(jobs) {
			failure := model.Fail(model.Setup, "Check the network, and try again.", "The part of agentpad that asks models did not start: %s.", prose.Clip(m.Value, 200))
			err = errors.Join(err, jobs[id](model.News{Failure: failure}))
		}
		return err
	},
}

// storedUnder takes one key out of the answer to a "read-stored" effect.
func storedUnder(key string, m message) string {
	var stored map[string]string
	_ = json.Unmarshal([]byte(m.Value), &stored) // blocked storage holds nothing
	return stored[key]
}

func (a *App) saveModels() {
	// What a newer release stored is not ours to overwrite.
	if m := &a.models; m.Version <= modelsVersion {
		m.Version = modelsVersion
		a.do("save", modelsKey, value.JSON(m.storedModels))
	}
}

func (m *modelsState) tokenCap() int { return *cmp.Or(m.TokenCap, new(model.DefaultTokenCap)) }

// choices offers each model under its digest, and tells two of one name apart by their hosts.
func (m *modelsState) choices() (choices []choice) {
	for _, e := range m.Endpoints {
		twin := slices.ContainsFunc(m.Endpoints, func(other *model.Endpoint) bool { return other != e && other.Model == e.Model })
		choices = append(choices, choice{e.Digest(), e.Model + either(twin, " at "+strings.TrimPrefix(e.BaseURL, "https://"), "")})
	}
	return choices
}

// find is the model with a digest, or nil.
func (m *modelsState) find(digest string) *model.Endpoint {
	if i := slices.IndexFunc(m.Endpoints, func(e *model.Endpoint) bool { return e.Digest() == digest }); i >= 0 {
		return m.Endpoints[i]
	}
	return nil
}

// startJob hands a job to the worker, with its endpoint's key and no other, and returns its id.
func (a *App) startJob(job model.Job, hear func(model.News) error) string {
	m := &a.models
	if m.lastJob++; m.jobs == nil {
		m.jobs = map[string]func(model.News) error{}
	}
	id := text(m.lastJob)
	m.jobs[id], job.Key = hear, cmp.Or(job.Endpoint.Key, m.keys[job.Endpoint.BaseURL])
	a.do("model", id, value.JSON(job))
	return id
}

func (a *App) stopJob(id string) {
	if a.models.jobs[id] != nil {
		delete(a.models.jobs, id)
		a.do("model", id, "")
	}
}

// stopUnwanted aborts the requests whose answers nobody is waiting for any more.
func (a *App) stopUnwanted() {
	if asking := a.asking; asking.job != "" && (asking.run != a.run || asking.at != a.At() || a.pad.typing || a.page != playgroundPage || a.live == nil) {
		a.stopAsking()
	}
	if _, comparing := a.modal.dialog.(comparison); !comparing && a.luck.Evaluation != nil {
		a.stopBatch(&a.luck)
		a.luck = batch{}
	}
	if a.page != probesPage {
		a.stopJob(a.probes.job)
	}
}
