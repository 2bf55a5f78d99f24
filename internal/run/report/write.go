package report

import (
	"fmt"
	"io"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// WriteJSON writes the run as indented JSON, a cycle at a time, since the whole can be far larger than the run is in memory.
func (r Run) WriteJSON(w io.Writer) error {
	cycles, padBytes := r.Cycles, 0
	for _, cycle := range cycles {
		if padBytes += bytesOf(cycle.PadPending) + bytesOf(cycle.Pad); padBytes > limits.ReportBytes {
			return fmt.Errorf("as JSON, the pads of this run would take more than %s bytes (the limit ReportBytes); print the trace instead", prose.Thousands(limits.ReportBytes))
		}
	}
	r.Cycles = []Cycle{}
	return value.WriteIndented(w, r, "cycles", cycles)
}

func bytesOf(pad agentcore.Pad) int {
	const eachLine = 14 // its indentation and punctuation
	size := len(pad.CurrentStep) + len(pad.Progress)
	for _, lines := range [][]string{pad.Goals, pad.Notes} {
		for _, line := range lines {
			size += len(line) + eachLine
		}
	}
	return size
}
