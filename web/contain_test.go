package web

import (
	"testing"

	codec "github.com/agentpad/agentpad/internal/run/link"
)

func TestAPanicKeepsTheWorkAndOffersItAsAFile(t *testing.T) {
	handlers["fail"] = func(*App, message) error { panic("a test's own fault") }
	defer delete(handlers, "fail")
	b := openTab(t, "scenario=flights")
	b.send("step", "step", "rules", "fail")
	b.shows("notice", "a test's own fault")
	b.shows("notice", `data-click="save-file"`)
	if b.sent["dialog"] != "" {
		t.Error("the dialog covers the offer")
	}
	b.send("save-file")
	for _, kept := range []string{b.last["download"].Value, testHost + "#" + b.last["rescue"].Value} {
		if opened, err := codec.Read([]byte(kept)); err != nil || opened.State().Trajectory.Len() != 2 {
			t.Errorf("the work is not in %.60s: %v", kept, err)
		}
	}
}
