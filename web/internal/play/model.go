// Package play is one run with the panes that show it: toolbar, timeline, cycle,
// pad, world and the rest. It is not a screen. The playground owns a [Model] for
// each run that it has open, and a lesson owns one and gives it a [Policy].
//
// A pane is a file with its state, its handlers and its view, beside a template.
// panes.go lists the panes, and [Model.handlers] their messages.
package play

import (
	"cmp"
	"maps"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/agentcore/planner"
	"github.com/agentpad/agentpad/internal/model/prompt"
	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/run/provenance"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/web/internal/models"
	"github.com/agentpad/agentpad/web/internal/parts"
	"github.com/agentpad/agentpad/web/internal/play/cuts"
	"github.com/agentpad/agentpad/web/internal/play/dialogs"
	"github.com/agentpad/agentpad/web/internal/play/gate"
	"github.com/agentpad/agentpad/web/internal/play/hits"
	"github.com/agentpad/agentpad/web/internal/play/marks"
	"github.com/agentpad/agentpad/web/internal/play/subagent"
	"github.com/agentpad/agentpad/web/internal/play/world"
	"github.com/agentpad/agentpad/web/internal/play/yourcode"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// Model is a run, with each pane's view state for it.
type Model struct {
	*session.Session
	host   *ui.Host
	env    Env
	policy Policy
	// source is the scenario's text.
	source   string
	messages map[string]ui.Handler

	// leftOut are the panes that the owner does not want.
	leftOut []string
	side    Side
	// enlarged gives the cycle the room of the panes beside it.
	enlarged bool
	// shown is the moment that the view was last brought to.
	shown *agentcore.Node
	// tooSlowFrom is the last moment at which to prepare a Step took too long.
	tooSlowFrom *agentcore.Node

	playback playback
	tour     tourState
	timeline timelineState
	pad      padState
	matters  mattersState
	judge    judgeState
	failed   failedRequests
	world    world.Pane
	dialogs  dialogs.Dialogs
	gate     gate.Gate
	code     yourcode.Pane
	marks    marks.Pane
	// personPads has a person's update to the pad so far, for the decision that would follow each moment.
	personPads map[*agentcore.Node]agentcore.Pad
	// userDraft is what is being typed as the user.
	userDraft string
	// explained is the moment at which the person last asked about a held call.
	explained *agentcore.Node
	// results are those being typed for the pending calls of an imported run.
	results ui.Form

	// The rest remember what is slow to work out.
	sizer        prompt.Sizer
	cuts         cuts.Cards
	verdicts     parts.Verdicts
	chains       ui.Memo[argumentAt, provenance.Chain]
	rankings     hits.Rankings
	returns      ui.Memo[*agentcore.Node, *subagent.Return]
	turns        ui.Memo[*agentcore.Node, []parts.ContextSection]
	padEdits     ui.Memo[*agentcore.Node, []*agentcore.Node]
	effects      ui.Memo[*agentcore.Node, insight.Effect]
	goalReadings ui.Memo[*agentcore.Node, []assessedGoal]
	noteReadings ui.Memo[*agentcore.Node, map[string]planner.NoteAssessment]
	astray       ui.Memo[*agentcore.Node, string]
	origins      []branchOrigin
	// forecast is the decision that would follow forecastFor.
	forecastFor messageAt
	forecast    *agentcore.Node
	shortcuts   provenance.Shortcuts
	passages    provenance.Passages
}

// Env is what a run needs from the screen that owns it.
type Env struct {
	Host   *ui.Host
	Models *models.Service
	// OpenRun shows another run. Only a policy that allows [ui.Experiment] needs it.
	OpenRun func(link.Run)
	// HasImportList reports whether "import-list" has several runs to offer. Only an imported run needs it.
	HasImportList func() bool
	// LastCode, if set, is the agent's code that was last on show, for a run that has none of its own.
	LastCode *string
	// SecretsWarning is a sentence about secrets that "secrets" would show, or empty. Only an imported run needs it.
	SecretsWarning func() string
	// Committed, if set, is called between the commit of a line being typed and the action that caused it, which may undo it.
	Committed func()
}

// Owner is a screen that shows a run.
type Owner interface {
	Run() *Model
	// Updated is called after every message while the screen is on show. It calls [Model.Updated].
	Updated()
}

// New takes over a run, and shows it as its view says.
func New(env Env, run link.Run, policy Policy) *Model {
	m := &Model{Session: run.Session, host: env.Host, env: env, policy: policy, source: run.Text, personPads: map[*agentcore.Node]agentcore.Pad{}}
	m.verdicts.Scenario = run.Scenario
	m.marks = marks.New(env.Host, run.Session, m.mayInspect)
	m.world = world.New(env.Host, run.Session, &m.verdicts, &m.marks)
	m.dialogs = dialogs.New(env.Host, run.Session, &m.sizer, policy.allows)
	m.gate = gate.New(env.Host, run.Session, m.goOnFromRuling)
	m.code = yourcode.New(cmp.Or(policy.Code, yourcode.NewEditor(env.Host, run.Code)), run.Session, m.runFromStart)
	m.messages = ui.ByName(m.handlers())

	m.shown = m.At()
	if m.isChat() && policy.Aside == "" && m.At().Depth == 0 {
		m.side = OnConversation
	}
	m.world.Tab, m.world.JSON = run.View["tab"], run.View["world"] == "json"
	if m.world.Tab == world.MarksTab {
		_ = m.marks.Ask() // where they are hidden, the first tab shows
	}
	m.userDraft = run.View[messageKey]
	m.playback.byPhase = run.View["unit"] == "phase"
	if run.View["driver"] == session.Person || policy.PersonDrives {
		m.DriveWith(m.newPerson())
	} else if policy.Code != nil || run.View["driver"] == session.Code {
		m.code.Drive()
	}
	return m
}

// View is the part of the view state that travels. Links keep these keys for good.
// Theme and type size are the reader's own.
func (m *Model) View() map[string]string {
	view := map[string]string{
		"tab": m.world.Tab, "world": ui.Either(m.world.JSON, "json", ""),
		"unit": ui.Either(m.playback.byPhase, "phase", ""), "driver": ui.Either(m.personDrives(), session.Person, ""),
	}
	if m.code.Drives() {
		view["driver"] = session.Code
	}
	maps.DeleteFunc(view, func(_, setting string) bool { return setting == "" })
	return view
}

// Copy is the run as a link or a file holds it. Nothing done to it reaches the Model.
func (m *Model) Copy() link.Run {
	return link.Run{Session: m.Session.Copy(), Text: m.source, View: m.View(), Code: m.Code()}
}

// Source is the scenario's text.
func (m *Model) Source() string { return m.source }

// Untouched reports whether a run is as its scenario opens, which may be after some history.
func (m *Model) Untouched() bool {
	if m.InPast() || m.At().Depth != m.Opening().Depth || len(m.Tree().Branches()) > 1 || m.Tree().Branch().ID > 1 || m.Tree().Branch().Name != "Original" || len(m.Stops()) > 0 {
		return false
	}
	for cycle := range session.Begun(m.At()) {
		if m.Caption(cycle+1) != "" {
			return false
		}
	}
	return true
}

// Updated is called by the owner after every message, whoever handled it.
func (m *Model) Updated() {
	if m.host.Dialog() != nil {
		m.Pause()
	}
	m.verdicts.Branches = len(m.Tree().Branches())
	m.leaveTourIfMoved()
	m.dropUnwantedRequest()
	m.code.Updated()
	m.marks.Updated()
}

// Leave stops what needs the run to be on show.
func (m *Model) Leave() {
	m.playback, m.tour.auto = playback{}, false
	m.liveModel().stop()
	m.judge.stop()
}
