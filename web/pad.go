package web

import (
	"fmt"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/agentcore/planner"
	"github.com/agentpad/agentpad/internal/course/lesson"
	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/text/prose"
)

type padView struct {
	step, progress lineView
	goals, notes   lineList
	caption        string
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
	fact                         string
	exists, edited, last, locked bool
	assessment                   planner.Assessment
	weight                       insight.Weight
	completions                  []string
	chosen                       int
}

type nextView struct {
	action, detail string
	stuck          bool
}

func (a *App) padPane() templ.Component {
	pad := a.shownPad()
	v := padView{caption: "click a line to edit"}
	v.step, v.progress = a.lineView(pad, insight.CurrentStep, 0), a.lineView(pad, insight.Progress, 0)
	v.goals, v.notes = a.lineList(pad, insight.Goal), a.lineList(pad, insight.Note)
	a.markEdited(v.goals.lines, v.notes.lines)
	if a.personsTurn() != nil {
		v.caption = "yours to write"
	} else if a.InPast() {
		v.caption = "an edit here starts a branch"
	}
	if a.padLocked() {
		v.caption = either(a.sitting.May(lesson.Pad) && a.beforeFloor(), "editable from cycle "+text(session.Begun(a.sitting.Floor)), "read-only here")
		v.goals.lines, v.notes.lines = v.goals.lines[:len(v.goals.lines)-1], v.notes.lines[:len(v.notes.lines)-1]
	}
	if a.blind() {
		return padCard(v)
	}
	if a.sitting != nil && (!a.sitting.Shows("next") || a.sitting.Kind == lesson.Predict && !a.attempt().Result.Over()) {
		if !a.padLocked() {
			a.assess(v.goals.lines)
		}
		return padCard(v)
	}
	if !a.plannerDrives() {
		v.pending, v.next = pendingCalls(a.State()), a.nextOfAnother()
		return padCard(v)
	}
	a.assess(v.goals.lines)
	v.pending, v.next = pendingCalls(a.State()), a.nextView()
	v.weighing, v.canWeigh = a.weighingStatus(), len(insight.Lines(pad)) > 0 && a.sitting == nil
	if edit := a.shownEdit(); edit != nil && !a.padLocked() {
		effect := a.effectOf(edit)
		v.effect = &effect
	}
	return padCard(v)
}

// shownEdit is the edit whose effect is worth showing, or nil.
func (r *run) shownEdit() *agentcore.Node {
	switch {
	case r.pad.trial != nil:
		return r.pad.weighed
	case r.At().Event.Edit != nil:
		return r.At()
	}
	return nil
}

func (r *run) lineView(pad agentcore.Pad, f insight.Field, i int) lineView {
	lines := f.Of(pad)
	v := lineView{Line: insight.Line{Field: f, Index: i}, label: prose.Capital(string(f)), exists: i < len(lines), last: i >= len(lines)-1}
	v.id, v.weight = lineID(v.Line), r.weightOf(v.Line)
	v.locked = r.padLocked()
	if v.exists {
		v.text = lines[i]
	}
	switch {
	case f == insight.Progress || f == insight.CurrentStep:
		v.placeholder = either(f == insight.Progress, "Progress", "Nothing yet")
	case i >= len(f.Of(r.basePad())):
		v.label, v.placeholder = "Add a "+string(f), "+ Add a "+string(f)
	default:
		v.label = fmt.Sprintf("%s %d", v.label, i+1)
	}
	if key, _, isFact := agentcore.Fact(v.text); isFact && f == insight.Note {
		v.fact = key
	}
	if r.pad.line == v.Line {
		v.completions, v.chosen = r.completions(), r.pad.chosen
	}
	return v
}

func (r *run) lineList(pad agentcore.Pad, f insight.Field) lineList {
	count := len(f.Of(r.basePad()))
	var list lineList
	for i := range count + 1 {
		if i < mostLines || i == count || r.pad.unfolded || r.pad.line == (insight.Line{Field: f, Index: i}) {
			list.lines = append(list.lines, r.lineView(pad, f, i))
		} else {
			list.folded++
		}
	}
	return list
}

// markEdited flags the lines that an edit on this branch wrote.
func (r *run) markEdited(lists ...[]lineView) {
	for _, n := range r.padEditsTo(r.drafted()) {
		for _, lines := range lists {
			for i, line := range lines {
				written := prose.OneLine(line.text)
				if !line.edited && slices.Contains(line.Field.Of(n.State.Pad), written) && !slices.Contains(line.Field.Of(n.Parent.State.Pad), written) {
					lines[i].edited = true
				}
			}
		}
	}
}

// padEditsTo lists the pad edits up to a moment, walking back only as far as one that it knows.
func (r *run) padEditsTo(at *agentcore.Node) []*agentcore.Node {
	return r.padEdits.get(at, func() (edits []*agentcore.Node) {
		for n := at; n.Parent != nil; n = n.Parent {
			if earlier, known := r.padEdits[n]; known {
				return append(edits, earlier...)
			}
			if n.Event.Edit != nil && n.Event.Edit.Pad != nil && r.editTitle(n) == yourEdit {
				edits = append(edits, n)
			}
		}
		return edits
	})
}

// assess flags the goals that the planner cannot act on as the pad stands.
func (r *run) assess(goals []lineView) {
	ctx := r.drafted().State.Context(r.tools())
	if open := r.State().Open; open != nil {
		// A pending goal still supplies what its own wording would.
		for _, call := range open.Decision.Calls {
			ctx.Pad = ctx.Pad.Settle(call, false)
		}
	}
	ctx.Pad.Goals = ctx.Pad.Goals[:min(len(ctx.Pad.Goals), 10*mostLines)]
	offered := map[string]bool{}
	for i, a := range r.Planner().Assess(ctx) {
		if i >= mostLines {
			break
		}
		at := slices.IndexFunc(goals, func(line lineView) bool {
			return prose.OneLine(line.text) == ctx.Pad.Goals[i] && line.assessment.Standing == ""
		})
		// Say once what is lacking, and nothing while completions are on offer.
		if at < 0 || len(goals[at].completions) > 0 || a.Standing == planner.Lacking && offered[a.Offer] {
			continue
		}
		if a.Standing != planner.Ready && a.Standing != planner.Waiting {
			goals[at].assessment, offered[a.Offer] = a, true
		}
	}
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

// nextOfAnother is the Next line where the planner cannot foretell it.
func (r *run) nextOfAnother() *nextView {
	switch {
	case r.InPast() && !r.modelsTurn() && r.pad.trial == nil || stopped(r.drafted().State):
		return r.nextView()
	case r.live != nil:
		return &nextView{action: "is up to the model. It gets this pad, as it stands, in its next request."}
	}
	return &nextView{action: "nothing: a recording cannot answer an edit, or go past its end."}
}

func (r *run) nextView() *nextView {
	next := r.Upcoming()
	if r.pad.trial != nil {
		var decides bool
		if next, decides = r.Until(r.pad.trial, agentcore.Decides); !decides {
			next = nil
		}
	}
	if next == nil {
		return &nextView{action: either(r.drafted().State.Status() == agentcore.Waiting, "waits for the user's answer.", "nothing: the run has stopped.")}
	}
	d := next.Event.Decision
	v := &nextView{action: insight.Action(*d), stuck: d.Move == agentcore.MoveStuck}
	if v.stuck {
		v.action += ": " + strings.TrimPrefix(d.Pad.CurrentStep, "Stuck: ")
	}
	var args []string
	for _, call := range d.Calls {
		for _, name := range r.argumentOrder(call) {
			args = append(args, name+" = "+prose.Clip(briefly(call.Args[name]), 60))
		}
	}
	v.detail = strings.Join(args, ", ")
	return v
}
