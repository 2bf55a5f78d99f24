package web

import (
	"testing"

	"github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/web/internal/ui"
)

func TestAPanicKeepsTheWorkAndOffersItAsAFile(t *testing.T) {
	b := openTab(t, "scenario=flights")
	b.app.screens.handlers["fail"] = ui.Handler{Handle: func(ui.Msg) error { panic("a test's own fault") }}
	b.expectsPanic = true
	b.send("step", "step", "rules", "fail")
	b.shows("notice", "a test's own fault")
	b.hasMarkup("notice", `data-click="save-file"`)
	if b.panes["dialog"] != "" {
		t.Error("the dialog covers the offer")
	}
	b.send("save-file")
	for _, kept := range []string{b.last["download"].Value, testHost + "#" + b.last["rescue"].Value} {
		if opened, err := link.Read([]byte(kept)); err != nil || opened.State().Trajectory.Len() != 2 {
			t.Errorf("the work is not in %.60s: %v", kept, err)
		}
	}
}
