package web

import (
	"testing"

	"github.com/agentpad/agentpad/internal/run/session"
)

func TestTheRehearsalPlaysAWholeRunAndShowsNothing(t *testing.T) {
	b := openTab(t, "scenario=flights")
	before, furthest := b.snapshot(), 0
	for range rehearsed {
		if out := b.update(message{Type: "rehearse"}); len(out.Panes) > 0 || len(out.Effects) != 1 || out.Effects[0].Arg != "rehearse" {
			t.Fatalf("the page got %+v", out)
		}
		stage := b.rehearsal.stage
		if stage.notice.bad {
			t.Fatal(stage.notice.text)
		}
		furthest = max(furthest, session.Begun(stage.At()))
	}
	if out := b.update(message{Type: "rehearse"}); len(out.Effects) > 0 || b.rehearsal.stage != nil {
		t.Errorf("it did not end: %+v", out)
	}
	if furthest != 7 || !b.snapshot().equal(before) {
		t.Errorf("it reached cycle %d, and the run on show is at %d", furthest, session.Begun(b.At()))
	}
}

func TestTheRehearsalGivesWay(t *testing.T) {
	acted := openTab(t, "scenario=flights")
	acted.send("rehearse", "step")
	for name, b := range map[string]*browserTab{"after a Step": acted, "when embedded": openTab(t, "embed=1&scenario=flights")} {
		if out := b.update(message{Type: "rehearse"}); len(out.Effects) > 0 || b.rehearsal.stage != nil {
			t.Errorf("it goes on %s", name)
		}
	}
}
