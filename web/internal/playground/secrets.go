package playground

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/model"
	"github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/text/secrets"
	"github.com/agentpad/agentpad/web/internal/models"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// Unshared starts the address of an imported run that may hold secrets. The browser
// keeps, and may sync, what is in the bar, so the run goes there only after a review.
const Unshared = "unshared"

// secretsState is how far an imported run has been reviewed. The worker does the looking and the replacing.
type secretsState struct {
	// address stands in the bar for as long as the run may not, and warning says why.
	address, warning string
	// kept has the findings that the person chose to leave, by ID.
	kept map[string]bool
	// cleared is the work that needs no further look.
	cleared snapshot
	// replaced is true once a copy with stand-ins has taken the run's place.
	replaced bool
}

type secretsDialog struct {
	*Screen
	job      *models.Job
	contents string
	found    []secrets.Finding
	failure  error
	// then is what the person set out to do.
	then func() error
}

func (s *Screen) secretsHandlers() []ui.Handler {
	return []ui.Handler{
		{Name: "secrets", Handle: func(ui.Msg) error { return s.BeforeSharing(func() error { return nil }) }},
		{Name: "secrets-replace", Handle: ui.InDialog(s.host, (*secretsDialog).replace)},
		{Name: "secrets-keep", Handle: ui.InDialog(s.host, (*secretsDialog).keep)},
	}
}

// FollowUnshared returns to a run that only this tab had.
func (s *Screen) FollowUnshared(fragment string) error {
	if s.Return(fragment) {
		return nil
	}
	return errors.New("that run was kept out of the address because it may hold secrets; open its file again")
}

// ShowsSecrets reports whether the run on show is one that is not yet reviewed.
func (s *Screen) ShowsSecrets() bool { return s.onShow() && s.run.secrets.address != "" }

// HasUnstoredRun reports whether a reload would lose a run that is not yet reviewed. Storage is on disk, so no such run is put there.
func (s *Screen) HasUnstoredRun() bool { return slices.ContainsFunc(s.heldBack, s.wouldLose) }

// wouldLose is false for a run that was only looked at and then left, since its file still has all of it.
func (s *Screen) wouldLose(r *openRun) bool {
	changed := r.CanUndo() || r.CanRedo() || len(r.Captions())+len(r.Stops()) > 0
	return r.secrets.address != "" && (r == s.run || changed && !r.secrets.replaced)
}

func (s *Screen) askAboutSecrets(job secrets.Job, use func(secrets.Answer, error)) *models.Job {
	return s.env.Models.Start(model.Job{Secrets: json.RawMessage(value.JSON(job))}, func(news model.News) {
		var answer secrets.Answer
		err := cmp.Or(news.Err(), json.Unmarshal(news.Secrets, &answer))
		use(answer, err)
	})
}

// holdBack keeps a run that has just been opened out of the bar, unless a look finds nothing in it.
func (s *Screen) holdBack(r *openRun) {
	const unchecked = "This run could not be checked for secrets."
	s.lastUnshared++
	s.heldBack = append(slices.DeleteFunc(s.heldBack, func(older *openRun) bool { return !s.wouldLose(older) }), r)
	r.secrets.address = Unshared + "=" + ui.Text(s.lastUnshared)
	contents, err := link.Contents(r.Copy())
	if err != nil {
		r.secrets.warning = unchecked
		return
	}
	looked := s.snapshot()
	s.askAboutSecrets(secrets.Job{Text: contents}, func(answer secrets.Answer, err error) {
		switch {
		case r.secrets.address == "": // it has been reviewed meanwhile
		case err != nil:
			r.secrets.warning = unchecked
		case len(answer.Found) > 0:
			r.secrets.warning = "This run has what looks like " + secrets.Summary(answer.Found) + "."
		default:
			s.clear(looked)
		}
	})
}

func (s *Screen) clear(looked snapshot) {
	r := looked.run
	if r.secrets.address != "" && r == s.run {
		s.address.lastSaved, s.address.scheduled = snapshot{}, snapshot{}
	}
	r.secrets = secretsState{kept: r.secrets.kept, cleared: looked}
}

// BeforeSharing does something that takes the current run out of the tab. If that
// is an imported one, any secrets in it that the person has not seen are shown first.
func (s *Screen) BeforeSharing(then func() error) error {
	if done := s.run.secrets.cleared; !s.run.Imported() || done.run != nil && done.sameWork(s.snapshot()) {
		return then()
	}
	s.run.Pause()
	d := &secretsDialog{Screen: s, then: then}
	if d.contents, d.failure = link.Contents(s.run.Copy()); d.failure != nil {
		return s.host.Open(d, nil)
	}
	err := s.host.Open(d, ui.Form{})
	d.job = s.askAboutSecrets(secrets.Job{Text: d.contents}, func(answer secrets.Answer, err error) {
		d.found, d.failure = slices.DeleteFunc(answer.Found, func(f secrets.Finding) bool { return s.run.secrets.kept[f.ID] }), err
		for i, f := range d.found {
			s.host.Form()[d.tickOf(i, f)] = "true"
		}
		if s.host.Focus("secrets-replace"); err == nil && len(d.found) == 0 {
			d.complain(d.keep(ui.Msg{}))
		}
	})
	return err
}

// mostTicks is how many findings of a kind are listed. The rest share one tick.
const mostTicks = 30

// tickOf names the field that chooses a finding. They come sorted by kind.
func (d *secretsDialog) tickOf(i int, f secrets.Finding) string {
	if i >= mostTicks && d.found[i-mostTicks].Kind == f.Kind {
		return string(f.Kind)
	}
	return ui.Text(i)
}

func (d *secretsDialog) ticks() (fields []ui.Field) {
	for i, f := range d.found {
		switch name := d.tickOf(i, f); {
		case name != string(f.Kind):
			fields = append(fields, ui.Field{Name: name, Label: f.Shown + " → " + f.StandIn, Help: f.Label + ", " + ui.Either(f.Count == 1, "once", ui.Text(f.Count)+" times"), Tick: true, Mono: true})
		case fields[len(fields)-1].Name != name:
			fields = append(fields, ui.Field{Name: name, Label: "All the other " + name, Tick: true})
		}
	}
	return fields
}

func (d *secretsDialog) complain(err error) {
	if err != nil {
		d.host.Complain(err)
	}
}

// keep leaves the run as it is, and goes on.
func (d *secretsDialog) keep(ui.Msg) error {
	if d.job.Running() {
		return nil
	}
	d.run.secrets.kept = d.keptBut(nil)
	return d.goOn()
}

func (d *secretsDialog) keptBut(replaced map[string]bool) map[string]bool {
	kept := map[string]bool{}
	maps.Copy(kept, d.run.secrets.kept)
	for _, f := range d.found {
		if !replaced[f.ID] {
			kept[f.ID] = true
		}
	}
	return kept
}

func (d *secretsDialog) goOn() error {
	d.clear(d.snapshot())
	d.host.Close()
	return d.then()
}

// replace shows a copy of the run with stand-ins, and goes on with that.
func (d *secretsDialog) replace(msg ui.Msg) error {
	chosen, replaced := map[string]bool{}, []secrets.Finding{}
	for i, f := range d.found {
		if d.host.Form()[d.tickOf(i, f)] == "true" {
			chosen[f.ID], replaced = true, append(replaced, f)
		}
	}
	if len(chosen) == 0 || d.job.Running() {
		return d.keep(msg)
	}
	d.job = d.askAboutSecrets(secrets.Job{Text: d.contents, Replace: chosen}, func(answer secrets.Answer, err error) {
		var run link.Run
		if err == nil {
			run, err = link.FromContents(answer.Text)
		}
		if err != nil {
			d.complain(fmt.Errorf("nothing was replaced: %w", err))
			return
		}
		d.run.secrets.replaced = true
		r := d.newRun(run)
		r.secrets.kept = d.keptBut(chosen)
		d.show(r)
		r.ShowMoment()
		d.host.Notify("Replaced " + secrets.Summary(replaced) + " in a copy of the run. Your file is as it was.")
		d.complain(d.goOn())
	})
	return nil
}

func (*secretsDialog) Topic() ui.Topic { return ui.AboutSecrets }

func (*secretsDialog) Title() string { return "Before you share this run" }

func (d *secretsDialog) Body(f ui.Form) templ.Component { return secretsBody(d, f) }

func (d *secretsDialog) Stop() { d.job.Cancel() }
