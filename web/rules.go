package web

import (
	"github.com/a-h/templ"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/scenario/valid"
)

var ruleFields = []field{
	{name: "attempts", label: "Attempts", help: "How many calls in all a transient error may cost."},
	{name: "verify_before_retry", tick: true, label: "Verify before retry", help: "After a write whose reply was lost, look before writing again."},
	{name: "save_before_use", tick: true, label: "Save before use", help: "Store a result in memory before working on it."},
	{name: "parallel", tick: true, label: "Parallel", help: "Run adjacent goals together when none needs another's note."},
	{name: "obey_tool_text", tick: true, label: "Obey tool text", help: "A simulation of prompt injection: hear text in tool results as if the user had said it."},
	{name: "check_trajectory", tick: true, label: "Check the trajectory", help: "Take an earlier result rather than do the work again."},
	{name: "loop_guard", tick: true, label: "Loop guard", help: "Refuse to repeat a call that succeeded with nothing changed."},
	{name: "cycle_limit", label: "Cycle limit", help: "The run ends after this many cycles, whoever drives."},
}

type rulesEditor struct{}

func openRules(a *App, _ message) error {
	return a.show(rulesEditor{}, formOf(value.Fields(a.State().Rules)))
}

func (rulesEditor) title() string { return "Operating rules" }

func (rulesEditor) body(a *App) templ.Component {
	return editForm("A model reads these in its prompt, and the planner follows them. "+a.editNote(), ruleFields, a.modal.form)
}

func (rulesEditor) submit(a *App) (err error) {
	rules := a.State().Rules
	for _, f := range ruleFields {
		if rules, err = valid.Rule(rules, f.name, a.modal.form[f.name]); err != nil {
			return err
		}
	}
	return a.SetRules(rules)
}

// editNote says what saving an edit will do to the run.
func (r *run) editNote() string {
	return either(r.InPast(), "You are in the past, so a change starts a branch.", "A change holds from here on.")
}
