package dialogs

import (
	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/scenario/valid"
	"github.com/agentpad/agentpad/web/internal/parts"
	"github.com/agentpad/agentpad/web/internal/ui"
)

var ruleFields = []ui.Field{
	{Name: "attempts", Label: "Attempts", Help: "How many calls in all a transient error may cost."},
	{Name: "verify_before_retry", Tick: true, Label: "Verify before retry", Help: "After a write whose reply was lost, look before writing again."},
	{Name: "save_before_use", Tick: true, Label: "Save before use", Help: "Store a result in memory before working on it."},
	{Name: "parallel", Tick: true, Label: "Parallel", Help: "Run adjacent goals together when none needs another's note."},
	{Name: "obey_tool_text", Tick: true, Label: "Obey tool text", Help: "A simulation of prompt injection: hear text in tool results as if the user had said it."},
	{Name: "check_trajectory", Tick: true, Label: "Check the trajectory", Help: "Take an earlier result rather than do the work again."},
	{Name: "loop_guard", Tick: true, Label: "Loop guard", Help: "Refuse to repeat a call that succeeded with nothing changed."},
	{Name: "approve", Label: "Approve", Placeholder: "Nothing is held", Help: "Calls that wait for your approval, whoever drives: tools with commas between them. Each may have a condition, as in “shop.refund if amount >= 100”."},
	{Name: "review", Tick: true, Label: "Review", Help: "Check the work against the request before finishing. It costs a cycle."},
	{Name: "planning", Label: "Planning", Choices: []ui.Choice{
		{Value: "", Label: "Up to the driver"},
		{Value: agentcore.PlanFirst, Label: "Plan first, and keep to the plan"},
		{Value: agentcore.PlanStepwise, Label: "One step at a time"},
	}},
	{Name: "cycle_limit", Label: "Cycle limit", Help: "The run ends after this many cycles, whoever drives."},
	{Name: "context_budget", Label: "Context budget", Placeholder: "none", Help: "Past this many tokens, the context is cut. Each cycle's Sees phase shows its size."},
	{Name: "compaction", Label: "Compaction", Help: "How the context is cut, if there is a budget.", Choices: []ui.Choice{
		{Value: agentcore.CutDrop, Label: "Drop the oldest cycles"},
		{Value: agentcore.CutClear, Label: "Clear old tool results"},
		{Value: agentcore.CutSummarise, Label: "Summarise the oldest cycles"},
	}},
}

type rulesDialog struct{ *Dialogs }

func (d *Dialogs) openRules(_ ui.Msg) error {
	return d.host.Open(rulesDialog{d}, parts.FormOf(valid.RuleFields(d.State().Rules)))
}

func (rulesDialog) Title() string { return "Operating rules" }

func (d rulesDialog) Body(f ui.Form) templ.Component {
	const note = "A model reads these in its prompt, and the planner follows them. "
	if d.startsOver() {
		return ui.EditForm(note+"The run has ended, so a change starts it again, as a branch.", ruleFields, f)
	}
	return ui.EditForm(note+parts.EditNote(d.Session), ruleFields, f)
}

func (d rulesDialog) startsOver() bool { return d.finished() && d.canRestart(d.At()) }

func (d rulesDialog) Submit(f ui.Form) (err error) {
	rules := d.State().Rules
	for _, rule := range ruleFields {
		if rules, err = valid.WithRule(rules, rule.Name, f[rule.Name]); err != nil {
			return err
		}
	}
	if d.startsOver() && rules != d.State().Rules {
		d.Seek(d.editPoint(d.firstCycle()).Depth)
	}
	return d.SetRules(rules)
}
