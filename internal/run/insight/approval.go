package insight

import (
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// Ruled is a ruling in words.
type Ruled struct {
	// Verdict is "Approved", "Edited and approved" or "Denied", and By who gave it.
	Verdict, By string
	// Detail is the reason, or what was edited.
	Detail string
}

// RulingOf words a ruling on a call whose arguments were proposed.
func RulingOf(a agentcore.Approval, proposed agentcore.Object) Ruled {
	r := Ruled{Verdict: "Approved", By: "you"}
	if a.Scripted > 0 {
		r.By = "the scripted user"
	}
	var details []string
	if a.Denied {
		r.Verdict = "Denied"
	} else if a.Args != nil {
		r.Verdict, details = "Edited and approved", fieldChanges(proposed, a.Args)
	}
	if a.Reason != "" {
		details = append(details, prose.Quote(a.Reason))
	}
	r.Detail = strings.Join(details, ", ")
	return r
}

// RulingAt words the ruling that a moment's event is, and names the tool.
func RulingAt(n *agentcore.Node) (r Ruled, tool string) {
	call := n.Parent.State.Open.Decision.Calls[n.Event.Approval.Call]
	return RulingOf(*n.Event.Approval, call.Args), call.Tool
}

// Title is such as "Denied by you".
func (r Ruled) Title() string { return r.Verdict + " by " + r.By }

func (r Ruled) String() string { return strings.TrimSuffix(r.Title()+": "+r.Detail, ": ") }

// HeldCalls words each call that waits for approval, with its arguments.
func HeldCalls(state agentcore.State) (calls []string) {
	for _, i := range state.Held() {
		calls = append(calls, CallInBrief(state.Open.Decision.Calls[i]))
	}
	return calls
}

// CallInBrief is such as "shop.refund (amount 249, ticket T2)".
func CallInBrief(call agentcore.Call) string {
	var args []string
	for _, name := range value.Keys(call.Args) {
		args = append(args, name+" "+Brief(call.Args[name]))
	}
	return strings.TrimSuffix(call.Tool+" ("+strings.Join(args, ", ")+")", " ()")
}

// sameRulings reports whether two cycles that make the same calls have the same ones denied.
func sameRulings(a, b *agentcore.Cycle) bool {
	for i := range a.Decision.Calls {
		if a.Denied(i) != b.Denied(i) {
			return false
		}
	}
	return true
}
