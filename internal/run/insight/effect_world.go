package insight

import (
	"fmt"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/toolspec"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/limits"
)

func (t editComparison) worldReason(change agentcore.Change) Reason {
	const blind = "The agent sees the world only through tools. "
	past := t.before.Trajectory
	for n := past.Len(); n > max(0, past.Len()-limits.LookAhead); n-- {
		for i, reply := range past.Cycle(n).Replies {
			if call := past.Cycle(n).Decision.Calls[i]; t.answersDifferently(call, reply) {
				return Reason{Kind: AlreadyUsed, Cycle: n, Text: fmt.Sprintf(
					blind+"%s would answer differently now, but it was called in cycle %d, before this edit.", call.Tool, n)}
			}
		}
	}
	return Reason{Kind: NeverRead, Text: blind + "No later action depends on " + change.ID + "."}
}

// answersDifferently repeats a read on the world before the edit and after it.
func (t editComparison) answersDifferently(call agentcore.Call, reply agentcore.Reply) bool {
	tools := t.Agent().Tools
	i := toolspec.Index(tools, call.Tool)
	if i < 0 || reply.Error != nil || tools[i].Spec().Writes {
		return false
	}
	answer := func(s agentcore.State) string {
		return value.JSON(tools[i].Call(agentcore.Env{World: s.World, Memory: s.Memory}, call.Args).Reply)
	}
	return answer(t.before) != answer(t.after)
}
