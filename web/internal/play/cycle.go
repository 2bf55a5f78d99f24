package play

import (
	"cmp"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/agentcore/planner"
	"github.com/agentpad/agentpad/internal/code/project"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/model"
	"github.com/agentpad/agentpad/internal/model/prompt"
	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/run/inspect"
	"github.com/agentpad/agentpad/internal/run/interlude"
	"github.com/agentpad/agentpad/internal/run/provenance"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/scenarios"
	"github.com/agentpad/agentpad/web/internal/models"
	"github.com/agentpad/agentpad/web/internal/parts"
	"github.com/agentpad/agentpad/web/internal/play/cuts"
	"github.com/agentpad/agentpad/web/internal/play/hits"
	"github.com/agentpad/agentpad/web/internal/play/subagent"
	"github.com/agentpad/agentpad/web/internal/ui"
)

var (
	phases     = []agentcore.EventKind{agentcore.Sees, agentcore.Decides, agentcore.Acts, agentcore.Writes}
	phaseNames = map[agentcore.EventKind]string{
		agentcore.Sees: "Sees", agentcore.Decides: "Decides", agentcore.Acts: "Acts", agentcore.Writes: "Writes",
	}
	phaseHelp = map[agentcore.EventKind]string{
		agentcore.Sees:    "The agent is shown its rules, its tools, what has happened so far, the names of what it has stored, and the scratch pad.",
		agentcore.Decides: "It picks an action and updates the pad.",
		agentcore.Acts:    "A tool runs, in a made-up world, or the agent speaks to the user.",
		agentcore.Writes:  "The result joins the trajectory, the record of the run, and the pad takes it in.",
	}
)

// glossedCycles is how many cycles explain the parts of their context. The trajectory first shows in the second.
const glossedCycles = 2

// phasesDone counts the phases that the latest cycle has been through.
func phasesDone(state agentcore.State) int {
	if state.Open == nil {
		return len(phases)
	}
	return slices.Index(phases, state.NextPhase())
}

func lastPhase(state agentcore.State) agentcore.EventKind { return phases[phasesDone(state)-1] }

func (m *Model) cycleHandlers() []ui.Handler {
	return []ui.Handler{
		{Name: "enlarge", Handle: ui.Simple(func() {
			m.enlarged = !m.enlarged
			m.host.Reveal("moment")
		})},
		{Name: "trace", Handle: m.openTrace},
		{Name: "raw", Handle: func(msg ui.Msg) error {
			var inference *agentcore.Inference
			if cut := session.LastStep(m.At()).Event.Compaction; cut != nil {
				inference = cut.Inference
			} else if cycle := session.Latest(m.At()); cycle != nil {
				inference = cycle.Decision.Inference
			}
			return models.OpenRaw(m.host, inference, msg.Arg)
		}},
	}
}

type cycleView struct {
	*agentcore.Cycle
	done    int
	driver  string
	differs string
	// parent is the branch that this one left, and parentOdds are those of the same cycle there.
	parent     string
	parentOdds model.Odds
	// faults counts the broken tools, where the person may mend them.
	faults   int
	enlarged bool
	about    *scenarios.Scenario
	heard    []agentcore.Message
	sizes    prompt.Sizes
	use      cuts.Use
	calls    []callView
	// gate has the call that waits for approval, if one does.
	gate  templ.Component
	owner subagent.Owner
	// mayRun offers to step out of a sub-agent, and waits to step over the one that this cycle has briefed.
	mayRun, waits bool
	// decided and written are what those two phases changed on the pad.
	decided, written []insight.LineChange
	// marks leave out errors, which show in their calls.
	marks []inspect.Mark
}

// mark is the class of the nth phase, which stands out if the cycle has stopped just after it.
func (v cycleView) mark(n int) string { return ui.Either(v.done == n, "latest", "") }

type callView struct {
	tool  string
	index int
	args  []argumentView
	reply *replyView
	// held is true while it waits for approval, and ruling shows what came of that.
	held   bool
	ruling templ.Component
	// handed is set if the call went to a sub-agent.
	handed *subagent.Handed
}

type argumentView struct {
	name, source string
	brief        string
	// code is an argument of that type, which is shown whole until a diff takes its place.
	code              []project.Row
	value             parts.Nested
	edited, unsourced bool
	// long is the value, if it is text too long for a cell.
	long string
}

type replyView struct {
	agentcore.Reply
	fields []resultField
	tables []parts.Table
	// hits stands for both, in the result of a ranked search.
	hits *hits.View
	// listing does so for a file, a diff or a run of tests.
	listing *project.Listing
	// fault is the injected fault behind it, and edited is true if a person wrote it.
	fault  string
	edited bool
	// printed is what the tool's code printed.
	printed string
}

type resultField struct {
	name  string
	value parts.Nested
	// long stands for a value that is text of several lines, or too long for a cell.
	long string
}

var driverLabels = map[string]string{planner.Name: "rule-based planner", session.Person: "you, as the model", session.Code: "your code"}

// cyclePane is the latest cycle or, before there is one, an introduction.
func (m *Model) cyclePane() templ.Component {
	cycle, guided := session.Latest(m.At()), !m.policy.HidesGuidance
	var request templ.Component = templ.NopComponent
	if m.State().Request != "" && (!m.Shows("timeline") || cycle == nil) {
		request = requestRow(ui.Either(m.State().Depth() > 0, "Brief", "User"), m.State().Request, m.Shows("timeline"))
	}
	switch account, between := interlude.Of(session.LastStep(m.At())); {
	case session.LastStep(m.At()).Event.Kind == agentcore.Compacts:
		return m.cuts.At(m.At(), m.policy.allows(ui.EditSummary) && !m.beforeFloor())
	case between && m.atHandover():
		return templ.Join(interludeCard(account, m.blind()), handoverRows(m.handoverReturn(), m.canPlay()))
	case between:
		return interludeCard(account, m.blind())
	case cycle != nil:
		v := m.cycleView(cycle)
		v.enlarged = m.enlarged
		// A scenario that opens after some history still says what it is about.
		if guided && m.Untouched() && !m.InPast() && !m.personDrives() {
			v.about = m.Scenario
		}
		return cycleCard(v, request)
	case guided && m.Imported():
		return m.importedIntro(request)
	case guided && !m.personDrives():
		return intro(m.Scenario, request, m.Driver().Kind() == session.PlannerDrives)
	case m.State().Request != "":
		return requestRow("User", m.State().Request, false)
	}
	return templ.NopComponent
}

// atHandover is true where the latest step took a brief in, or a report out.
func (m *Model) atHandover() bool {
	kind := session.LastStep(m.At()).Event.Kind
	return kind == agentcore.Delegates || kind == agentcore.Returns
}

func (m *Model) handoverReturn() *subagent.Return {
	step := session.LastStep(m.At())
	if step.Event.Kind != agentcore.Returns {
		return nil
	}
	return m.returns.Get(step, func() *subagent.Return { return subagent.ReturnAt(step, &m.sizer, m.Agent().Tools) })
}

func (m *Model) cycleView(cycle *agentcore.Cycle) cycleView {
	at := m.At()
	seen := session.Before(at, cycle.N, agentcore.Decides)
	v := cycleView{
		Cycle: cycle, done: phasesDone(at.State), driver: cmp.Or(driverLabels[cycle.Decision.Driver], model.Label(cycle.Decision)),
		heard: seen.State.Messages, sizes: m.sizer.Measure(seen.State, m.Agent().Tools),
	}
	v.gate = m.gate.Draw(m.mayRule(), !m.policy.HidesNext && !m.blind())
	v.use = cuts.UseOf(&m.sizer, seen.State, m.Agent().Tools)
	v.owner, v.mayRun, v.waits = subagent.OwnerAt(at.State), m.canPlay(), session.Below(at, at.State.Depth())
	if cycle.Agent != "" {
		v.heard = nil // they wait for the agent that the user talks to
	}
	if m.policy.allows(ui.Experiment) && !m.blind() {
		v.faults = len(at.State.Faults)
	}
	if v.done < 2 {
		return v
	}
	v.decided = insight.PadDiff(seen.State.Pad, cycle.Decision.Pad)
	if written := session.Moment(at, cycle.N, agentcore.Writes); written != nil {
		v.marks = slices.DeleteFunc(slices.Clone(m.marks.In(cycle.N)), func(mark inspect.Mark) bool { return mark.Kind == inspect.Error })
		v.written = insight.PadDiff(written.Parent.State.Pad, written.State.Pad)
		if !m.playback.byPhase {
			v.decided, v.written = withoutUndone(v.decided, v.written), withoutUndone(v.written, v.decided)
		}
	}
	if parent := m.Origin(m.Tree().Branch()).Parent; parent.Tip != nil {
		theirs := parent.Tip.State.Trajectory.Cycle(cycle.N)
		if theirs != nil && !insight.SameAction(theirs, cycle) {
			v.differs = "differs from " + parent.Name
		}
		if theirs != nil && theirs.Decision.Inference != cycle.Decision.Inference {
			v.parent, v.parentOdds = parent.Name, model.OddsOf(theirs.Decision.Inference)
		}
	}
	for i := range cycle.Decision.Calls {
		v.calls = append(v.calls, m.callView(cycle, i))
	}
	return v
}

// withoutUndone drops the changes that the other phase reverses. "Receive the result of …"
// comes and goes within a cycle, so it means something only to whoever stops in between.
func withoutUndone(changes, others []insight.LineChange) []insight.LineChange {
	return slices.DeleteFunc(slices.Clone(changes), func(change insight.LineChange) bool {
		change.Added = !change.Added
		return slices.Contains(others, change)
	})
}

func (m *Model) callView(cycle *agentcore.Cycle, i int) callView {
	call := cycle.Decision.Calls[i]
	v := callView{tool: call.Tool, index: i, held: slices.Contains(m.State().Held(), i), ruling: m.gate.Ruling(i, m.mayRule())}
	v.handed = subagent.HandedBy(m.At(), m.knownTip(), cycle.N, i)
	for _, name := range m.argumentOrder(call) {
		arg := argumentView{name: name, brief: briefly(call.Args[name]), value: parts.NestedOf(call.Args[name]), long: foldedText(call.Args[name])}
		if arg.code = m.codeIn(call, name); arg.code != nil {
			arg.brief = prose.Count(len(arg.code), "line")
		}
		arg.source, arg.unsourced = m.sourceOf(cycle, i, name)
		arg.edited = strings.HasSuffix(arg.source, string(provenance.FromEdit))
		v.args = append(v.args, arg)
	}
	if acted := session.Moment(m.At(), cycle.N, agentcore.Acts); acted != nil {
		outcome := acted.Event.Outcomes[i]
		v.reply = replyViewOf(cycle.Replies[i])
		v.reply.fault, v.reply.edited = ui.Either(m.blind(), "", outcome.Fault), outcome.Typed || value.JSON(outcome.Reply) != value.JSON(cycle.Replies[i])
		v.reply.printed = ui.Either(m.blind(), "", outcome.Printed)
		v.reply.listing = project.ListingOf(m.Agent().Tools, call.Tool, cycle.Replies[i].Result)
		// What missed the cut is of the world, which whoever is being the model may not see.
		v.reply.hits = m.rankings.Of(m.Agent().Tools, acted, call, cycle.Replies[i], !m.blind() && !v.reply.edited && m.Shows("world"))
	}
	return v
}

// foldedText is a value that is text too long for a cell, and otherwise empty.
func foldedText(v any) string {
	if text, _ := v.(string); len(text) > ui.LongestCell || strings.Count(strings.TrimSpace(text), "\n") > 1 {
		return text
	}
	return ""
}

func (m *Model) codeIn(call agentcore.Call, argument string) []project.Row {
	spec, _ := parts.SpecOf(m.Specs(), call.Tool)
	if p, _ := spec.Param(argument); p.Type != agentcore.TypeCode {
		return nil
	}
	return project.Numbered(value.Text(call.Args[argument]))
}

// knownTip is as far along the branch as the person may see.
func (m *Model) knownTip() *agentcore.Node {
	if m.blind() {
		return m.At()
	}
	return m.Tip()
}

// argumentAt names an argument of the latest cycle at a moment.
type argumentAt struct {
	at   *agentcore.Node
	call int
	name string
}

// argumentOrder lists a call's arguments in the tool's order, then any that it does not take.
func (m *Model) argumentOrder(call agentcore.Call) []string {
	spec, _ := parts.SpecOf(m.Specs(), call.Tool)
	var names []string
	for _, p := range spec.Params {
		if call.Args[p.Name] != nil {
			names = append(names, p.Name)
		}
	}
	for _, name := range value.Keys(call.Args) {
		if _, declared := spec.Param(name); !declared {
			names = append(names, name)
		}
	}
	return names
}

const mostResultRows = 6

func replyViewOf(reply agentcore.Reply) *replyView {
	v := &replyView{Reply: reply}
	keys := parts.OrderedKeys(reply.Result)
	for _, key := range keys[:min(len(keys), ui.MostLines)] {
		list, _ := reply.Result[key].([]any)
		var records []agentcore.Object
		for _, item := range list {
			if record, isRecord := item.(agentcore.Object); isRecord {
				records = append(records, record)
			}
		}
		if len(records) > 0 && len(records) == len(list) {
			v.tables = append(v.tables, parts.TableOf(key, records, mostResultRows))
		} else {
			v.fields = append(v.fields, resultField{key, parts.NestedOf(reply.Result[key]), foldedText(reply.Result[key])})
		}
	}
	return v
}
