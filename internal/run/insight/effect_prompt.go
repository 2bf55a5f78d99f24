package insight

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// mostLinesNamed bounds what is said of one edit, which may be a pasted prompt.
const mostLinesNamed = 4

// InstructionChanges lists the lines that differ between two texts of instructions.
func InstructionChanges(before, after string) []LineChange {
	lines := func(text string) []string {
		return slices.DeleteFunc(strings.Split(text, "\n"), func(line string) bool { return strings.TrimSpace(line) == "" })
	}
	return LineDiff("", lines(before), lines(after))
}

// promptChanges words what an edit did to the instructions and to descriptions.
func promptChanges(before agentcore.State, e *agentcore.Edit) (lines []string) {
	if e.Instructions != nil {
		changes := InstructionChanges(before.Instructions, *e.Instructions)
		for _, change := range changes {
			lines = append(lines, map[bool]string{true: "instructed ", false: "removed the instruction "}[change.Added]+prose.Quote(Brief(change.Text)))
		}
		if len(lines) == 0 || len(lines) > mostLinesNamed {
			lines = []string{"rewrote the instructions"}
		}
	}
	for _, tool := range value.Keys(e.Descriptions) {
		lines = append(lines, "described "+tool+" as "+prose.Quote(Brief(e.Descriptions[tool])))
	}
	return lines
}

// promptReasons says which new lines the planner does not follow and, if its run is unchanged, why the others make no difference.
func (t editComparison) promptReasons(changed bool) (reasons []Reason) {
	e := t.edit.Event.Edit
	before := t.Planner().AssessPrompt(t.before.Context(t.Agent().Tools))
	after := t.Planner().AssessPrompt(t.after.Context(t.Agent().Tools))
	for _, tool := range value.Keys(e.Descriptions) {
		if remark := after.Descriptions[tool]; remark != "" && len(reasons) < mostLinesNamed {
			reasons = append(reasons, Reason{Kind: ModelsOnly, Text: strings.NewReplacer("this description", "the description of "+tool, "this tool", tool).Replace(remark)})
		}
	}
	if e.Instructions != nil && after.Unread != "" {
		return append(reasons, Reason{Kind: ModelsOnly, Text: after.Unread})
	}
	old := map[string]bool{}
	for _, line := range before.Lines {
		old[line.Text] = true
	}
	for _, line := range after.Lines {
		switch quoted := prose.Quote(Brief(strings.TrimSuffix(line.Text, "."))); {
		case old[line.Text] || len(reasons) >= mostLinesNamed:
		case !line.Followed():
			reasons = append(reasons, Reason{Kind: ModelsOnly, Text: strings.Replace(line.Remark(), "reads this", "reads "+quoted, 1)})
		case !changed:
			reasons = append(reasons, Reason{Kind: NotReached, Text: line.Remark() + " As the run stands, that changes nothing."})
		}
	}
	return reasons
}
