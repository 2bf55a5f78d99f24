package models

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/model"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// BrowserChoice is the value of "A model in this browser…" in a list of drivers.
const BrowserChoice = "browser"

var guidedSetting = ui.Field{
	Name: "guided", Tick: true, Label: "Guided mode",
	Help: "For a small model: the harness keeps the pad, and the model makes one constrained choice at a time.",
}

// browserDialog is where a model's weights are fetched, put to use and removed. The worker does the work, one job at a time.
type browserDialog struct {
	*Service
	shelf model.Shelf
	job   *Job
	// doing is the job under way, if job is running.
	doing model.WeightsJob
}

func (s *Service) browserHandlers() []ui.Handler {
	return []ui.Handler{
		{Name: "browser-model", Handle: func(ui.Msg) error { return s.OpenBrowser(nil) }},
		{Name: "weights-fetch", Handle: ui.InDialog(s.host, onWeights(model.FetchWeights))},
		{Name: "weights-use", Handle: ui.InDialog(s.host, onWeights(model.LoadWeights))},
		{Name: "weights-remove", Handle: ui.InDialog(s.host, onWeights(model.RemoveWeights))},
		{Name: "weights-file", Handle: ui.InDialog(s.host, (*browserDialog).takeFile)},
		{Name: "weights-cancel", Handle: ui.InDialog(s.host, (*browserDialog).cancel)},
	}
}

// OpenBrowser lists the models that can run in this browser, with the settings of one if it is given. It downloads none.
func (s *Service) OpenBrowser(e *model.Endpoint) error {
	e = cmp.Or(e, &model.Endpoint{Guided: true})
	b := &browserDialog{Service: s}
	err := s.host.Open(b, ui.Form{"guided": ui.Text(e.Guided), "temperature": value.Text(*cmp.Or(e.Temperature, new(0.0)))})
	b.start(model.WeightsJob{Do: model.ListWeights})
	return err
}

// ChoosingInBrowser reports whether that list is open.
func (s *Service) ChoosingInBrowser() bool {
	_, open := s.host.Dialog().(*browserDialog)
	return open
}

// onWeights makes the handler of a button, whose Arg names a model.
func onWeights(do string) func(*browserDialog, ui.Msg) error {
	return func(b *browserDialog, msg ui.Msg) error {
		i := slices.IndexFunc(b.shelf.Models, func(w model.Weights) bool { return w.Name == msg.Arg })
		if _, err := b.endpoint(msg.Arg); err != nil && do == model.LoadWeights {
			return err
		} else if i >= 0 && !b.busy() {
			b.start(model.WeightsJob{Do: do, Weights: b.shelf.Models[i]})
		}
		return nil
	}
}

// busy is true during any job but a listing, which another job may replace.
func (b *browserDialog) busy() bool { return b.job.Running() && b.doing.Do != model.ListWeights }

// takeFile takes a file's name in Arg, and its address and size in Value.
func (b *browserDialog) takeFile(msg ui.Msg) error {
	w := model.Weights{Name: msg.Arg}
	if err := json.Unmarshal([]byte(msg.Value), &w); err != nil {
		return err
	} else if b.busy() {
		return errors.New("wait for " + b.doing.Name + ", or cancel it")
	}
	b.start(model.WeightsJob{Do: model.FetchWeights, Weights: w})
	return nil
}

func (b *browserDialog) cancel(ui.Msg) error {
	b.start(model.WeightsJob{Do: model.ListWeights})
	return nil
}

func (b *browserDialog) start(job model.WeightsJob) {
	b.job.Cancel()
	b.host.ShowProblem("")
	b.doing = job
	b.job = b.Start(model.Job{Weights: &job, Watched: true}, func(news model.News) {
		if news.Progress != nil {
			b.doing.Kept = news.Progress.Bytes
			return
		}
		b.shelf = *cmp.Or(news.Shelf, &b.shelf)
		err := news.Err()
		if err == nil {
			err = b.finish(job)
		}
		if err != nil {
			b.host.ShowProblem(model.AsFailure(err).Error())
		}
	})
}

// finish does the engine's part of a job that succeeded.
func (b *browserDialog) finish(job model.WeightsJob) error {
	e, err := b.endpoint(job.Name)
	switch job.Do {
	case model.FetchWeights:
		b.host.Announce(job.Name + " is ready to use.")
	case model.RemoveWeights:
		b.change(func() { b.remove(e.Digest()) })
		b.host.Announce("Removed " + job.Name + ".")
		b.host.Focus("weights-file")
	case model.LoadWeights:
		if err != nil {
			return err
		}
		kept := cmp.Or(b.Find(e.Digest()), &model.Endpoint{})
		b.change(func() {
			if *kept = e; !b.Has(kept) {
				b.remove(e.Digest())
				b.stored.Endpoints = append(b.stored.Endpoints, kept)
			}
		})
		b.host.Done()
		b.host.Notify(job.Name + " is loaded. " + b.shelf.Speed)
		if user, is := b.host.Screen().(User); is {
			return user.UseModel(e.Digest())
		}
	}
	return nil
}

// endpoint is a model with the form's settings. A CPU may read for minutes before it writes, hence the idle timeout.
func (b *browserDialog) endpoint(name string) (model.Endpoint, error) {
	f := b.host.Form()
	t, isNumber := value.Number(cmp.Or(f["temperature"], "0"))
	e := model.Endpoint{BaseURL: model.BrowserURL, Model: name, Guided: f["guided"] == "true", TextMode: true, Temperature: &t, MaxTokens: 800, IdleSeconds: 1800, Prices: &[2]float64{}}
	if !isNumber || t < 0 || t > 2 {
		return e, errors.New("the temperature must be from 0 to 2")
	}
	return e, nil
}

// Stop pauses a download: what has come is kept.
func (b *browserDialog) Stop() { b.job.Cancel() }

func (*browserDialog) Topic() ui.Topic { return ui.AboutPageModels }

func (b *browserDialog) Title() string { return "A model in this browser" }

// weightsRow is a model with its one main button, which changes in place so that it keeps the focus.
type weightsRow struct {
	model.Weights
	label, message, status string
	enabled                bool
}

func (b *browserDialog) Body(f ui.Form) templ.Component {
	all := b.shelf.Models
	if b.busy() && !slices.ContainsFunc(all, func(w model.Weights) bool { return w.Name == b.doing.Name }) {
		all = append(slices.Clip(all), b.doing.Weights)
	}
	var rows []weightsRow
	for _, w := range all {
		r := weightsRow{Weights: w, label: "Download", message: "weights-fetch", enabled: !b.busy() && !w.Unfit && (w.Whole() || w.Source != "")}
		switch active := b.busy() && w.Name == b.doing.Name; {
		case active && b.doing.Do != model.RemoveWeights:
			r.label, r.message, r.enabled, r.Kept = "Cancel", "weights-cancel", true, b.doing.Kept
			r.status = ui.Either(b.doing.Do == model.LoadWeights, "Loading and timing it…", "Closing this pauses it.")
		case w.Whole():
			r.label, r.message, r.status = "Use", "weights-use", "Kept in this browser."
		case w.Kept > 0:
			r.label = "Resume"
		}
		rows = append(rows, r)
	}
	return browserForm(b, rows, f)
}
