package web

import (
	"testing"

	"github.com/agentpad/agentpad/internal/run/recordings"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/text/prose"
)

func TestEveryRecordedRunShowsItsModelWithNoKey(t *testing.T) {
	for _, entry := range recordings.List() {
		b := browse(t, "#scenario=flights")
		b.tell("scenario", "", recordedPrefix+entry.Name)
		b.tell("step")
		b.shows("stage", "smollm2-1.7b", "Input tokens "+prose.Thousands(session.Latest(b.At()).Decision.Inference.Usage.Input))
		if again := browse(t, "#recorded="+entry.Name); again.Tip().Depth != b.Tip().Depth || !again.InPast() {
			t.Error(entry.Name, "has no address of its own")
		}
	}
	browse(t, "#recorded=nothing").shows("notice", "no recorded run")
}
