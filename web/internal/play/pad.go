package play

import (
	"fmt"
	"slices"
	"strings"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/web/internal/parts"
	"github.com/agentpad/agentpad/web/internal/play/subagent"
	"github.com/agentpad/agentpad/web/internal/ui"
)

type padView struct {
	step, progress lineView
	goals, notes   lineList
	caption        string
	owner          subagent.Owner
	// pending names the calls that are decided and not yet made.
	pending string
	next    *nextView
	effect  *insight.Effect
	// weighing is "" unless "What matters?" is on; then it says how far that has got.
	weighing string
	canWeigh bool
}

// lineList ends with the blank line that adds one.
type lineList struct {
	lines  []lineView
	folded int
}

type lineView struct {
	insight.Line
	id, text, label, placeholder string
	// fact is the key of a note written key = value.
	fact                 string
	exists, last, locked bool
	// fresh is true if the latest cycle wrote the line, and inHand while it has the focus.
	fresh, inHand bool
	// shown scrolls the pad to it at a new moment.
	shown bool
	// edit is the person's edit that wrote the line, or nil.
	edit        *agentcore.Node
	remarks     remarks
	weight      insight.Weight
	completions []string
	chosen      int
}

type nextView struct {
	action, detail string
	// asks offers the way to the message box.
	stuck, asks bool
}

func (m *Model) padPane() templ.Component {
	v := m.padView()
	v.owner = subagent.OwnerAt(m.State())
	return padCard(v)
}

func (m *Model) padView() padView {
	pad := m.shownPad()
	v := padView{caption: "edit any line"}
	v.step, v.progress = m.lineView(pad, insight.CurrentStep, 0), m.lineView(pad, insight.Progress, 0)
	v.goals, v.notes = m.lineList(pad, insight.Goal), m.lineList(pad, insight.Note)
	m.markEdited(v.goals.lines, v.notes.lines)
	m.markFresh(v.goals.lines, v.notes.lines)
	if m.stopNeeds("pad") {
		for _, lines := range [][]lineView{v.goals.lines, v.notes.lines} {
			for i, line := range lines {
				lines[i].shown = line.fresh || line.edit == m.At()
			}
		}
	}
	if m.personsTurn() != nil {
		v.caption = "yours to write"
	} else if m.InPast() {
		v.caption = "edit to branch off"
	}
	if m.padLocked() {
		v.caption = "read-only here"
		if m.policy.allows(ui.EditPad) {
			v.caption = "editable from cycle " + ui.Text(session.Begun(m.policy.Floor))
		}
		v.goals.lines, v.notes.lines = v.goals.lines[:len(v.goals.lines)-1], v.notes.lines[:len(v.notes.lines)-1]
	}
	if m.blind() {
		return v
	}
	if m.policy.HidesNext {
		if !m.padLocked() {
			m.remarkOn(v.goals.lines, v.notes.lines)
		}
		return v
	}
	if !m.plannerForecasts() {
		v.pending, v.next = pendingCalls(m.State()), m.nextWithoutPlanner()
		return v
	}
	m.remarkOn(v.goals.lines, v.notes.lines)
	v.pending, v.next = pendingCalls(m.State()), m.nextView()
	v.weighing, v.canWeigh = m.weighingStatus(), len(insight.Lines(pad)) > 0 && m.policy.allows(ui.Experiment)
	if edit := m.shownEdit(); edit != nil && !m.padLocked() {
		effect := m.effectOf(edit)
		v.effect = &effect
	}
	return v
}

// shownEdit is the edit whose effect is worth showing, or nil.
func (m *Model) shownEdit() *agentcore.Node {
	switch {
	case m.pad.preview != nil:
		return m.pad.explained
	case m.At().Event.Edit != nil:
		return m.At()
	}
	return nil
}

func (m *Model) lineView(pad agentcore.Pad, f insight.Field, i int) lineView {
	lines := f.Of(pad)
	v := lineView{Line: insight.Line{Field: f, Index: i}, label: prose.Capital(string(f)), exists: i < len(lines), last: i >= len(lines)-1}
	v.id, v.weight = lineID(v.Line), m.weightOf(v.Line)
	v.locked = m.padLocked()
	if v.exists {
		v.text = lines[i]
	}
	// A template can write a line far longer than a person may. It can still be removed.
	if len(v.text) > ui.LongestLine && slices.Contains(f.Of(m.State().Pad), v.text) {
		v.text, v.locked = ui.Ends(v.text, ui.LongestLine), true
	}
	switch {
	case f == insight.Progress || f == insight.CurrentStep:
		v.placeholder = ui.Either(f == insight.Progress, "Progress", "Nothing yet")
	case i >= len(f.Of(m.basePad())):
		v.label, v.placeholder = "Add a "+string(f), "+ Add a "+string(f)
	default:
		v.label = fmt.Sprintf("%s %d", v.label, i+1)
	}
	if key, _, isFact := agentcore.Fact(v.text); isFact && f == insight.Note {
		v.fact = key
	}
	if m.pad.line == v.Line {
		v.completions, v.chosen, v.inHand = m.completions(), m.pad.chosen, true
	}
	return v
}

func (m *Model) lineList(pad agentcore.Pad, f insight.Field) lineList {
	count := len(f.Of(m.basePad()))
	var list lineList
	for i := range count + 1 {
		if i < ui.MostLines || i == count || m.pad.unfolded || m.pad.line == (insight.Line{Field: f, Index: i}) {
			list.lines = append(list.lines, m.lineView(pad, f, i))
		} else {
			list.folded++
		}
	}
	return list
}

// markEdited flags the lines that an edit on this branch wrote.
func (m *Model) markEdited(lists ...[]lineView) {
	for _, n := range m.padEditsTo(m.drafted()) {
		for _, lines := range lists {
			for i, line := range lines {
				written := prose.OneLine(line.text)
				if line.edit == nil && slices.Contains(line.Field.Of(n.State.Pad), written) && !slices.Contains(line.Field.Of(n.Parent.State.Pad), written) {
					lines[i].edit = n
				}
			}
		}
	}
}

// markFresh flags the lines that were not there before the latest cycle.
func (m *Model) markFresh(lists ...[]lineView) {
	cycle := session.Begun(m.At())
	if cycle == 0 {
		return
	}
	before := session.Before(m.At(), cycle, agentcore.Decides).State.Pad
	for _, lines := range lists {
		for i, line := range lines {
			lines[i].fresh = line.exists && line.edit == nil && !slices.Contains(line.Field.Of(before), line.text)
		}
	}
}

// padEditsTo lists the pad edits up to a moment, walking back only as far as one that it knows.
func (m *Model) padEditsTo(at *agentcore.Node) []*agentcore.Node {
	return m.padEdits.Get(at, func() (edits []*agentcore.Node) {
		for n := at; n.Parent != nil; n = n.Parent {
			if earlier, known := m.padEdits[n]; known {
				return append(edits, earlier...)
			}
			if n.Event.Edit != nil && n.Event.Edit.Pad != nil && m.editTitle(n) == yourEdit {
				edits = append(edits, n)
			}
		}
		return edits
	})
}

func pendingCalls(state agentcore.State) string {
	if state.NextPhase() != agentcore.Acts {
		return ""
	}
	var tools []string
	for _, call := range state.Open.Decision.Calls {
		tools = append(tools, call.Tool)
	}
	return prose.And(tools)
}

// nextWithoutPlanner is the Next line where a model or code drives, or nobody does.
func (m *Model) nextWithoutPlanner() *nextView {
	switch {
	case m.atGate(), m.InPast() && !m.modelsTurn() && !m.code.Branches() && m.pad.preview == nil || session.Stopped(m.drafted().State) && !m.stepSends():
		return m.nextView()
	case m.code.Drives():
		return &nextView{action: "is up to your code."}
	case m.liveModel() != nil && m.liveModel().endpoint.Guided:
		return &nextView{action: "may ask the model, which gets only the first goal and the notes from this pad."}
	case m.liveModel() != nil:
		return &nextView{action: "is up to the model. It gets this pad, as it stands, in its next request."}
	}
	return &nextView{action: "nothing: a recording cannot answer an edit, or go past its end."}
}

// nextDecision is where Step would lead, with whatever is being typed. It is nil if the run has stopped.
func (m *Model) nextDecision() *agentcore.Node {
	if m.stepSends() {
		return m.decisionOnDraft()
	}
	if m.pad.preview == nil {
		return m.Forecast()
	}
	if next, decides := m.Until(m.pad.preview, agentcore.Decides); decides {
		return next
	}
	return nil
}

func (m *Model) nextView() *nextView {
	if m.atGate() {
		return &nextView{action: "waits for approval."}
	}
	var next *agentcore.Node
	if dropped := busy.Optional(func() { next = m.nextDecision() }); dropped {
		return &nextView{action: "is not known until the call is made, since its code is slow."}
	}
	if next == nil && parts.Held(m.drafted().State) {
		return &nextView{action: "waits for you.", asks: m.Shows("talk")}
	} else if next == nil {
		waits := m.drafted().State.Status() == agentcore.Waiting
		return &nextView{action: ui.Either(waits, "waits for the user's answer.", "nothing: the run has stopped."), asks: waits && m.Shows("talk")}
	}
	d := next.Event.Decision
	v := &nextView{action: subagent.Next(m.drafted(), next, insight.ActionIn(next.State.Open)), stuck: d.Move == agentcore.MoveStuck}
	if v.stuck {
		v.action += ": " + strings.TrimPrefix(d.Pad.CurrentStep, "Stuck: ")
	}
	var args []string
	for _, call := range d.Calls {
		for _, name := range m.argumentOrder(call) {
			args = append(args, name+" = "+prose.Clip(briefly(call.Args[name]), 60))
		}
	}
	v.detail = strings.Join(args, ", ")
	return v
}

// briefly stands in for an object, which is too long for a line.
func briefly(v any) string {
	if object, isObject := v.(agentcore.Object); isObject {
		return parts.Cell("{" + strings.Join(parts.OrderedKeys(object), ", ") + "}")
	}
	return parts.Brief(v)
}
