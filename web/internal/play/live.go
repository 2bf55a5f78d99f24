package play

import (
	"cmp"
	"context"
	"errors"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/model"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/scenario/imported"
	"github.com/agentpad/agentpad/web/internal/models"
	"github.com/agentpad/agentpad/web/internal/play/hint"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// liveModel is the driver that asks a model through the worker. No link or file can set it.
type liveModel struct {
	run      *Model
	endpoint *model.Endpoint
	request
	weighed weighing
}

// request is the latest one for a cycle's decision. The run does not move
// until it is answered, so a failure or a Stop loses nothing.
type request struct {
	job  *models.Job
	sent *model.Request
	// at is the moment that was on show, and byPhase the unit of the move that asked.
	at      *agentcore.Node
	byPhase bool
	// summarising is true of a request for a summary.
	summarising bool
	model.Progress
	failure *model.Failure
	// exchange is what went over the wire, which a failure has no cycle to keep.
	exchange agentcore.Inference
}

// liveModel is the driver, or nil if it is of another kind.
func (m *Model) liveModel() *liveModel {
	live, _ := m.Driver().(*liveModel)
	return live
}

func (*liveModel) Kind() session.DriverKind { return session.ModelDrives }

// Decide starts the request. The page cannot wait for it, so the answer goes to the session when it comes.
func (l *liveModel) Decide(_ context.Context, seen agentcore.Context) (agentcore.Decision, error) {
	m, e := l.run, *l.endpoint
	if err := m.failedSpend().CheckCap(m.State(), m.env.Models.TokenCap()); err != nil {
		return agentcore.Decision{}, err
	}
	m.host.Announce("Asking " + e.Model + ".")
	l.sent = new(model.Build(e, seen, "").WithPlan(m.Agent().Driver, seen))
	l.job = m.env.Models.Start(model.Job{Endpoint: e, Request: l.sent, Watched: true}, func(news model.News) {
		if news.Progress != nil {
			l.Progress = *news.Progress
			return
		}
		l.exchange = news.Reply.Inference
		d, err := news.Decision(e, seen)
		if err == nil {
			err = m.Answer(d)
		}
		if err != nil {
			m.failedSpend().AddReply(l.sent, news)
			l.fail(err)
			return
		}
		byPhase := l.byPhase
		l.request = request{}
		m.goOnFromDecision(byPhase)
	})
	return agentcore.Decision{}, session.ErrPending
}

// Summarise starts the request for a cut's summary. If that fails, the cut is made with the harness's own.
func (l *liveModel) Summarise(_ context.Context, seen agentcore.Context, cut agentcore.Compaction) (agentcore.Compaction, error) {
	m := l.run
	if err := m.failedSpend().CheckCap(m.State(), m.env.Models.TokenCap()); err != nil || l.job.Running() {
		return cut, cmp.Or(err, session.ErrPending)
	}
	m.host.Announce("Asking " + l.endpoint.Model + " for a summary.")
	l.at, l.sent, l.summarising = m.At(), new(model.SummaryRequest(seen, cut)), true
	l.job = m.env.Models.Start(model.Job{Endpoint: *l.endpoint, Request: l.sent, Watched: true}, func(news model.News) {
		if news.Progress != nil {
			l.Progress = *news.Progress
			return
		}
		if err := m.AnswerSummary(model.Summarised(cut, news.Reply, news.Err())); err != nil {
			l.fail(err)
			return
		}
		l.request = request{}
		m.goOnFromDecision(true)
	})
	return cut, session.ErrPending
}

// failedRequests is what a run has spent on requests that gave no cycle.
type failedRequests struct {
	model.Failed
	root *agentcore.Node
}

// failedSpend outlasts an edit and a change of driver, and starts again with the run.
func (m *Model) failedSpend() *model.Failed {
	if root := m.At().Ancestor(0); m.failed.root != root {
		m.failed = failedRequests{root: root}
	}
	return &m.failed.Failed
}

func (l *liveModel) fail(err error) {
	l.failure = model.AsFailure(err)
	l.run.Pause()
}

// stop aborts the request under way, if there is a live model and it has one.
func (l *liveModel) stop() {
	if l != nil && l.job.Running() {
		l.job.Cancel()
		l.run.failedSpend().AddUncounted(l.sent, l.Progress)
		l.fail(model.Fail(model.Stopped, "", "Stopped. The run is as it was."))
	}
}

func (m *Model) liveHandlers() []ui.Handler {
	return []ui.Handler{
		{Name: "ask", Handle: func(ui.Msg) error { return m.askModel(m.playback.byPhase) }},
		{Name: "odds", Handle: m.weigh},
		{Name: "stop", Handle: ui.Simple(func() {
			m.liveModel().stop()
			m.host.Focus("do-step")
		})},
		{Name: "raw-failed", Handle: func(msg ui.Msg) error {
			var exchange *agentcore.Inference
			if live := m.liveModel(); live != nil {
				exchange = &live.exchange
			}
			return models.OpenRaw(m.host, exchange, msg.Arg)
		}},
	}
}

// modelsTurn reports whether Step would ask the live model. In the past, cycles that a model decided are replayed.
func (m *Model) modelsTurn() bool {
	if m.Driver().Kind() != session.ModelDrives {
		return false
	}
	if m.SummaryDue() != nil {
		return !m.InPast()
	}
	if _, due := m.Due(m.State()); due {
		return false
	}
	turn, err := m.Turn()
	if err != nil {
		return false
	}
	decided := session.Moment(m.Tip(), session.Begun(turn), agentcore.Decides)
	return decided == nil || decided.Event.Decision.Inference == nil
}

func (m *Model) askModel(byPhase bool) error {
	live := m.liveModel()
	if _, err := m.Turn(); err != nil || live == nil || live.job.Running() {
		return err
	}
	live.request = request{at: m.At(), byPhase: byPhase}
	if err := m.Ask(); !errors.Is(err, session.ErrPending) {
		live.fail(err)
	}
	return nil
}

// weighing is the odds of a cycle that has not been taken, and what they were when last asked for on another pad.
type weighing struct {
	at          *agentcore.Node
	cycle       int
	pad         agentcore.Pad
	now, before model.Odds
}

// weigh asks a guided model only how likely each next action is. The run does not move.
func (m *Model) weigh(ui.Msg) error {
	live := m.liveModel()
	turn, err := m.Turn()
	if err != nil || live == nil || !live.endpoint.Guided || live.job.Running() {
		return err
	}
	seen := turn.State.Context(m.Agent().Tools)
	asked := model.Build(*live.endpoint, seen, "")
	asked.Guided.OddsOnly = true
	live.request = request{at: m.At(), sent: &asked}
	live.job = m.env.Models.Start(model.Job{Endpoint: *live.endpoint, Request: &asked, Watched: true}, func(news model.News) {
		if news.Progress != nil {
			live.Progress = *news.Progress
			return
		}
		w := weighing{at: live.at, cycle: seen.Trajectory.Len(), pad: seen.Pad, now: model.OddsOf(&news.Reply.Inference)}
		if last := live.weighed; last.cycle == w.cycle {
			if w.before = last.now; last.pad.Equal(w.pad) {
				w.before = last.before
			}
		}
		switch live.weighed = w; {
		case news.Failure != nil:
			m.failedSpend().AddReply(&asked, news)
			m.host.Notify(news.Failure.Error())
		case w.now == nil:
			m.host.Notify(live.endpoint.Model + " gives no log probabilities, so there are no odds to show.")
		default:
			m.host.Announce(w.now.Note())
		}
		m.host.Focus("do-odds")
	})
	return nil
}

// goOnFromDecision goes as far as the move that asked for the decision would have.
func (m *Model) goOnFromDecision(byPhase bool) {
	switch why := m.dialogs.BreakpointAt(m.At()); {
	case m.atGate():
		m.Pause()
	case m.playback.playing && why != "":
		m.Pause()
		m.host.Notify("Paused " + why + ".")
	case m.playback.playing:
		m.playback.playing = (byPhase || m.playOne()) && m.canPlay()
		m.host.After(slowDelay, "tick")
	case !byPhase:
		m.Step()
	}
	hint.Done(m.host, hint.Step)
	m.ShowMoment()
}

// dropUnwantedRequest aborts a request whose answer would no longer fit, and lets go of a model that has been forgotten.
func (m *Model) dropUnwantedRequest() {
	switch live := m.liveModel(); {
	case live == nil:
	case !m.env.Models.Has(live.endpoint):
		live.stop()
		m.DriveWith(m.DefaultDriver())
	case live.at != m.At() || m.pad.typing:
		live.stop()
	}
}

type liveView struct {
	request
	name, digest, next string
	cycle              int
	spent              model.Totals
	canAskAgain        bool
	guided, canWeigh   bool
	weighed            weighing
}

func (m *Model) livePane() templ.Component {
	live := m.liveModel()
	// A recording's totals stand at its start.
	if cycle := session.Latest(m.At()); live == nil && (cycle == nil || cycle.Decision.Inference == nil || cycle.Decision.Driver == imported.Driver) {
		return templ.NopComponent
	}
	v := liveView{cycle: m.State().Trajectory.Len() + 1, spent: model.Spent(m.State())}
	if live == nil {
		return liveBar(v)
	}
	v.name, v.digest, v.guided = live.endpoint.Model, live.endpoint.Digest(), live.endpoint.Guided
	if live.at == m.At() {
		v.request = live.request
	}
	if live.weighed.at == m.At() {
		v.weighed = live.weighed
	}
	v.canWeigh = v.guided && len(m.State().Pad.Goals) > 0
	if _, err := m.Turn(); m.modelsTurn() {
		v.next = ui.Either(v.guided, "Step asks it if there is a choice to make", "Step asks it") + ui.Either(m.InPast(), ", and starts a branch.", ".")
		if m.SummaryDue() != nil {
			v.next = "The context is over its budget, so Step asks it for a summary."
		}
	} else if err == nil {
		v.next, v.canAskAgain = ui.Either(v.guided, "Step replays the earlier cycle.", "Step replays its earlier answer."), true
	}
	return liveBar(v)
}
