// Package prompt writes a context as the text that a model is sent.
package prompt

import (
	"fmt"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// Part is a section of the prompt.
type Part int

// The parts, in the order in which they are sent.
const (
	Instructions Part = iota
	Rules
	Tools
	Trajectory
	MemoryKeys
	Pad
	Messages
	Turn
	parts
)

// Name is the part's heading.
func (p Part) Name() string {
	return [parts]string{"Instructions", "Rules", "Tools", "Trajectory", "Memory keys", "Scratch pad", "New messages", "Your turn"}[p]
}

// Prompt is the text of each part.
type Prompt [parts]string

// Of writes a context.
func Of(ctx agentcore.Context) Prompt {
	p := withoutCycles(ctx, toolsText(ctx))
	var cycles strings.Builder
	for cycle := range ctx.Trajectory.Cycles() {
		busy.At("Writing the context", cycle.N-1, ctx.Trajectory.Len())
		cycles.WriteString(CycleText(cycle))
	}
	p[Trajectory] += cycles.String()
	return p
}

// String is the whole prompt.
func (p Prompt) String() string {
	return p.Parts(Instructions, Rules, Tools, Trajectory, MemoryKeys, Pad, Messages, Turn)
}

// Asking is the prompt with a probe's question at the head of its last part.
func (p Prompt) Asking(question string) Prompt {
	p[Turn] = strings.TrimLeft(question+"\n", "\n") + p[Turn]
	return p
}

// Parts is some of the parts, with their headings. The instructions are left out if there are none.
func (p Prompt) Parts(parts ...Part) string {
	var out strings.Builder
	for _, part := range parts {
		if p[part] != "" || part != Instructions {
			out.WriteString(heading(part) + p[part] + "\n")
		}
	}
	return out.String()
}

func heading(p Part) string { return "# " + p.Name() + "\n" }

func withoutCycles(ctx agentcore.Context, tools string) Prompt {
	var messages []string
	for _, message := range ctx.Messages {
		messages = append(messages, "User: "+value.JSON(message.Text))
	}
	if ctx.Reviewing {
		messages = append(messages, Review(ctx))
	}
	opening := ""
	switch {
	case ctx.Agent != "":
		opening = "Brief: " + value.JSON(ctx.Request) + "\n"
	case ctx.Request != "":
		opening = "User: " + value.JSON(ctx.Request) + "\n"
	case ctx.Trajectory.Last() == nil && ctx.Trajectory.Hidden() == 0:
		opening = lines(nil)
	}
	if hidden := ctx.Trajectory.Hidden(); hidden > 0 {
		opening += NotShown(hidden) + "\n"
	}
	opening += SummaryText(ctx.Summary)
	return Prompt{
		Instructions: instructionsText(ctx), Rules: rulesText(ctx, textRole), Tools: tools, Trajectory: opening,
		MemoryKeys: lines(ctx.MemoryKeys), Pad: padText(ctx.Pad), Messages: lines(messages), Turn: turnText(ctx),
	}
}

// NotShown stands for the cycles that a window hides.
func NotShown(cycles int) string { return "(" + prose.Count(cycles, "earlier cycle") + " not shown)" }

func lines(items []string) string {
	if len(items) == 0 {
		return "(none)\n"
	}
	return strings.Join(items, "\n") + "\n"
}

func padText(pad agentcore.Pad) string {
	var out strings.Builder
	list := func(label string, items []string) {
		out.WriteString(label + "\n")
		for _, item := range items {
			out.WriteString("- " + item + "\n")
		}
	}
	out.WriteString("Current step: " + pad.CurrentStep + "\n")
	list("Remaining goals:", pad.Goals)
	list("Notes:", pad.Notes)
	out.WriteString("Progress: " + pad.Progress + "\n")
	return out.String()
}

// CycleText is a cycle in the trajectory. It quotes what was said as JSON, so that it cannot pass for a line of the prompt.
func CycleText(cycle *agentcore.Cycle) string {
	var out strings.Builder
	for _, message := range cycle.Heard {
		fmt.Fprintf(&out, "User: %s\n", value.JSON(message.Text))
	}
	d := cycle.Decision
	if d.Say != "" {
		fmt.Fprintf(&out, "Cycle %d, you said: %s\n", cycle.N, value.JSON(d.Say))
	} else if len(d.Calls)+len(d.Refused) == 0 {
		fmt.Fprintf(&out, "Cycle %d, you only wrote on the scratch pad.\n", cycle.N)
	}
	for i, call := range d.Calls {
		fmt.Fprintf(&out, "Cycle %d, you called %s %s\n", cycle.N, call.Tool, value.JSON(cycle.Proposed(i)))
		if note := EditNote(cycle, i); note != "" {
			out.WriteString(note + "\n")
		}
		if reply := cycle.Replies[i]; reply.Error != nil {
			fmt.Fprintf(&out, "Error: %s\n", value.JSON(reply.Error))
		} else {
			fmt.Fprintf(&out, "Result: %s\n", value.JSON(reply.Result))
		}
	}
	for _, refusal := range d.Refused {
		fmt.Fprintf(&out, "Cycle %d, refused: %s\n", cycle.N, refusal.Reason)
	}
	return out.String()
}
