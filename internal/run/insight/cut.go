package insight

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/agentcore/planner"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/reader/recall"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/scenarios"
)

// noCuts is a harness that leaves every context whole.
type noCuts struct{ agentcore.Harness }

func (h noCuts) Due(s agentcore.State, tools []agentcore.Tool) (agentcore.Event, bool) {
	s.Rules.ContextBudget = 0
	return h.Harness.Due(s, tools)
}

// blameCut explains a run that fails because of what was cut from its context. It is empty unless the planner,
// after all that the person did, passes with a whole context. For another driver that is only a likely cause.
func blameCut(player session.Player, end *agentcore.Node, v scenarios.Verdict) string {
	if cuts, _ := end.State.Compactions(); len(cuts) == 0 {
		return ""
	}
	var first *agentcore.Node
	var actions, since []*agentcore.Node
	byPlanner := true
	for n := end; n.Parent != nil; n = n.Parent {
		if session.ByPerson(n.Event) {
			since = append(since, n)
		} else if n.Event.Kind == agentcore.Compacts {
			first, actions = n, since
		}
		byPlanner = byPlanner && (first != nil && n.Depth < first.Depth || n.Event.Decision == nil || n.Event.Decision.Driver == planner.Name)
	}
	slices.Reverse(actions)
	start := first.Parent.State
	start.Harness = noCuts{start.Harness}
	whole := player.Play(redone(player, &agentcore.Node{State: start}, actions, func(agentcore.Event) bool { return false }), limits.Cycles)
	if !player.Judge(whole.State).Passed {
		return ""
	}
	lacked, cycle := lacking(whole.State, end.State)
	switch {
	case byPlanner:
		return fmt.Sprintf("This failure comes from the cut before cycle %d.%s With its whole context, the run passes.", cycle, lacked)
	case lacked != "" && failsAlike(player, append([]*agentcore.Node{first}, actions...), v):
		return fmt.Sprintf("This failure may come from the cut before cycle %d.%s The planner fails the same checks, and passes with its whole context.", cycle, lacked)
	}
	return ""
}

// lacking words the first thing that a run with its whole context used, and that the other run had lost by then.
// It gives the cycle that the cut which took it came before, or else that of the first cut.
func lacking(whole, cut agentcore.State) (sentence string, before int) {
	cuts, cycles := cut.Compactions()
	for cycle := range whole.Trajectory.Cycles() {
		for _, o := range slices.Backward(cycle.Decision.Origins) {
			i := slices.IndexFunc(cuts, func(c agentcore.Compaction) bool { return max(c.Through, c.Cleared) >= o.From.Cycle })
			if o.From.Kind != agentcore.PlaceResult || i < 0 || cycles[i] > cycle.N || o.From.Cycle >= cycles[i] {
				continue
			}
			what := "the result of " + whole.Trajectory.Cycle(o.From.Cycle).Decision.Calls[o.From.Call].Tool
			if o.Into.Kind == recall.PlaceHeeded {
				what = prose.Quote(prose.Clip(o.Value, 160))
			}
			return fmt.Sprintf(" Cycle %d needed %s, from cycle %d, and that was gone.", cycle.N, what, o.From.Cycle), cycles[i]
		}
	}
	return "", cycles[0]
}

// cutMarks flags a call that the agent made again because it could no longer see the first.
func cutMarks(written *agentcore.Node) (marks []Mark) {
	before := written.Parent.State
	cut, made := before.Cut()
	for i := 0; made && i < len(before.Open.Decision.Calls); i++ {
		last := before.Own().Find(before.Open.Decision.Calls[i])
		if last == nil || last.Error != nil && !last.Error.Uncertain() || last.Cycle > max(cut.Through, cut.Cleared) {
			continue
		}
		acted := session.Moment(written, before.Open.N, agentcore.Acts)
		marks = append(marks, Mark{fmt.Sprintf("repeats cycle %d, which was cut", last.Cycle), len(acted.Event.Outcomes[i].Changes) > 0})
	}
	return marks
}

// summaryChanges words an edit to the summary.
func summaryChanges(before agentcore.State, e *agentcore.Edit) (lines []string) {
	if e.Summary == nil {
		return nil
	}
	cut, _ := before.Cut()
	for _, change := range InstructionChanges(cut.Summary, *e.Summary) {
		if change.Added {
			lines = append(lines, "added "+prose.Quote(Brief(change.Text))+" to the summary")
		} else {
			lines = append(lines, "removed "+prose.Quote(Brief(change.Text))+" from the summary")
		}
	}
	if len(lines) == 0 || len(lines) > mostEditsNamed {
		return []string{"rewrote the summary"}
	}
	return lines
}

// SentenceReading is what the planner makes of one sentence of a summary or a brief.
type SentenceReading struct {
	Text, Remark string
	Followed     bool
}

// ReadSummary says how the planner would read each sentence of a summary that is not one of the harness's entries.
func ReadSummary(p *planner.Planner, seen agentcore.Context, summary string) (readings []SentenceReading) {
	_, sentences := recall.Read(summary)
	sentences = sentences[max(0, len(sentences)-recall.MostLines):]
	seen.Summary, seen.Pad.Notes = summary, slices.Concat(sentences, seen.Pad.Notes)
	assessed := p.AssessNotes(seen)
	for i, text := range sentences {
		r := SentenceReading{Text: text, Remark: "Only a model reads this: the planner finds no value, limit or ban in it for the goals on the pad."}
		key, _, isFact := agentcore.Fact(text)
		switch {
		case assessed != nil && assessed[i].Problem != "":
			r.Remark = assessed[i].Problem
		case assessed != nil && assessed[i].Reading != "":
			r.Remark, r.Followed = "Read as: "+strings.TrimSuffix(assessed[i].Reading, ".")+".", true
		case isFact:
			r.Remark, r.Followed = "Read as the note "+key+", unless the pad has its own.", true
		case assessed != nil && !assessed[i].Unread:
			r.Remark, r.Followed = "Read as a note.", true
		}
		readings = append(readings, r)
	}
	return readings
}

// summaryReasons say why an edit to the summary alters no action.
func (t editComparison) summaryReasons() (reasons []Reason) {
	before, _ := t.before.Cut()
	for _, r := range ReadSummary(t.Planner(), t.after.Context(t.Agent().Tools), *t.edit.Event.Edit.Summary) {
		if !r.Followed && !strings.Contains(before.Summary, r.Text) && len(reasons) < mostEditsNamed {
			reasons = append(reasons, Reason{Kind: ModelsOnly, Text: prose.Quote(Brief(r.Text)) + ". " + r.Remark})
		}
	}
	return reasons
}
