package mocktools

import (
	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/text/prose"
)

const faultEmpty = "empty"

// FaultKinds lists the ways in which a tool can be made to misbehave. With
// "garbled" and "lost_reply" the call takes effect; with the others it does not.
func FaultKinds() []string {
	return []string{
		agentcore.CodeTimeout, agentcore.CodeUnavailable, agentcore.CodeRateLimit,
		faultEmpty, agentcore.CodeGarbled, agentcore.CodeLostReply,
	}
}

func (t tool) Call(e env, args object) outcome {
	out := t.run(e, t.Spec().Read(args))
	fail := func(message string) outcome { return agentcore.Failure(e.Fault, t.name+" "+message) }
	switch e.Fault {
	case agentcore.CodeTimeout:
		out = fail("timed out before it did anything; the same call may work again")
	case agentcore.CodeUnavailable:
		out = fail("is unavailable; try again or use another tool")
	case agentcore.CodeRateLimit:
		out = fail("refused: too many requests; try again")
	case faultEmpty:
		out = answer(emptied(out.Result))
	case agentcore.CodeGarbled:
		out.Reply = fail("sent a reply that cannot be read, and may have taken effect: " + garble(out.Reply)).Reply
	case agentcore.CodeLostReply:
		out.Reply = fail("was sent but its reply never arrived; it may have taken effect").Reply
	default:
		return out
	}
	out.Fault = e.Fault
	return out
}

// emptied keeps the shape of a search's result, so that it looks like a real miss.
func emptied(result object) object {
	empty := object{}
	if result["count"] == nil {
		return empty
	}
	for key, field := range value.Fields(result) { // which makes a []any of any Go slice
		if _, isList := field.([]any); isList {
			field = []any{}
		}
		empty[key] = field
	}
	empty["count"] = 0.0
	return empty
}

func garble(reply agentcore.Reply) string {
	runes := []rune(prose.Clip(value.JSON(reply), 40))
	for i := 2; i < len(runes); i += 3 {
		runes[i] = '#'
	}
	return string(runes)
}
