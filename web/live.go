package web

import (
	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/model"
	"github.com/agentpad/agentpad/internal/run/session"
)

// asking is the latest request for a cycle's decision. The run does not move
// until it is answered, so a failure or a Stop loses nothing.
type asking struct {
	// job is empty once the request has ended.
	job     string
	run     *run
	at      *agentcore.Node
	byPhase bool
	model.Progress
	failure *model.Failure
	spent   agentcore.Inference
}

var liveHandlers = map[string]handler{
	"ask": func(a *App, _ message) error { return a.ask(a.player.byPhase) },
	"stop": func(a *App, _ message) error {
		a.stopAsking()
		a.focus("do-step")
		return nil
	},
}

// plannerDrives reports whether what the planner would do is what will happen.
func (r *run) plannerDrives() bool { return r.live == nil && r.Recording == nil }

// modelsTurn reports whether Step would ask the live model. In the past, cycles that a model decided are replayed.
func (r *run) modelsTurn() bool {
	if r.live == nil {
		return false
	}
	turn, err := r.Turn()
	if err != nil {
		return false
	}
	recorded := session.Moment(r.Tip(), session.Begun(turn), agentcore.Decides)
	return recorded == nil || recorded.Event.Decision.Inference == nil
}

func (a *App) ask(byPhase bool) error {
	turn, err := a.Turn()
	if err != nil || a.live == nil || a.asking.job != "" {
		return err
	}
	a.asking = asking{run: a.run, at: a.At(), byPhase: byPhase}
	if err := model.CheckCap(turn.State, a.models.tokenCap()); err != nil {
		a.failed(err)
		return nil
	}
	e, seen := *a.live, turn.State.Context(a.tools())
	a.announcement = "Asking " + e.Model + "."
	a.do("scroll", "live", "")
	a.asking.job = a.startJob(model.Job{Endpoint: e, Request: new(model.Build(e, seen, "")), Watched: true}, func(news model.News) error {
		if news.Progress != nil {
			a.asking.Progress = *news.Progress
			return nil
		}
		a.asking.job, a.asking.spent = "", news.Reply.Inference
		d, err := news.Decision(e, seen)
		if err == nil {
			err = a.Answer(d)
		}
		if err != nil {
			a.failed(err)
		} else {
			a.answered()
		}
		return nil
	})
	return nil
}

func (a *App) failed(err error) { a.asking.failure, a.player.playing = model.AsFailure(err), false }

// answered goes on from a decision as far as the move that asked for it would have.
func (a *App) answered() {
	switch why := a.breaks.hit(a.At()); {
	case a.player.playing && why != "":
		a.player.playing, a.notice.text = false, "Paused "+why+"."
	case a.player.playing:
		a.player.playing = (a.asking.byPhase || a.playOne()) && a.canPlay()
		a.after(slowDelay, "tick")
	case !a.asking.byPhase:
		a.Step()
	}
	a.asking = asking{}
	a.arrived()
}

func (a *App) stopAsking() {
	if a.asking.job != "" {
		a.stopJob(a.asking.job)
		a.asking.job = ""
		a.failed(model.Fail(model.Stopped, "", "Stopped. The run is as it was."))
	}
}

type liveView struct {
	asking
	name, digest, next string
	cycle              int
	spent              model.Totals
	canAskAgain        bool
}

func (a *App) livePane() templ.Component {
	if cycle := session.Latest(a.At()); a.live == nil && (cycle == nil || cycle.Decision.Inference == nil) {
		return templ.NopComponent
	}
	v := liveView{cycle: a.State().Trajectory.Len() + 1, spent: model.Spent(a.State())}
	if a.live == nil {
		return liveBar(v)
	}
	v.name, v.digest = a.live.Model, a.live.Digest()
	if a.asking.run == a.run && a.asking.at == a.At() {
		v.asking = a.asking
	}
	if _, err := a.Turn(); a.modelsTurn() {
		v.next = "Step asks it" + either(a.InPast(), ", and starts a branch.", ".")
	} else if err == nil {
		v.next, v.canAskAgain = "Step replays its earlier answer.", true
	}
	return liveBar(v)
}
