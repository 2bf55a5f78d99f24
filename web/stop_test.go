package web

import (
	"maps"
	"testing"

	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/scenarios"
)

// stopping does something, and presses Stop at its nth check. It reports whether there were that many.
func (b *tab) stopping(n int, do func()) bool {
	b.mayStop = true
	checks := 0
	busy.Watch(func(busy.Progress) bool {
		checks++
		return checks == n
	})
	defer busy.Watch(nil)
	do()
	return checks >= n
}

// stopWhile does something, and presses Stop as soon as the page says that it is doing this.
func (b *tab) stopWhile(doing string, do func()) {
	b.mayStop = true
	pressed := false
	busy.Watch(func(p busy.Progress) (stop bool) {
		stop = !pressed && p.Doing == doing
		pressed = pressed || stop
		return stop
	})
	defer busy.Watch(nil)
	do()
}

// Wherever the stop falls, to ask again gives the page that no stop would have given.
func TestWorkThatWasStoppedCanBeDoneAgain(t *testing.T) {
	source, err := scenarios.Source("dinner")
	check(t, err)
	finished := openTab(t, "scenario=dinner")
	finished.steps(7)
	for name, c := range map[string]struct {
		pane           string
		prepare, doing func(*tab)
	}{
		"a link": {"timeline", func(*tab) {}, func(b *tab) { b.visit(finished.bar()) }},
		"steps":  {"outcome", func(b *tab) { b.visit("scenario=dinner") }, func(b *tab) { b.steps(7) }},
		"a file": {"timeline", func(*tab) {}, func(b *tab) {
			if b.pick("open-file", "own.yaml", string(source)+"\n"); b.app.screens.page.Screen() == b.app.screens.editor {
				b.tell("draft-play")
			}
		}},
		"what matters": {"pad", func(b *tab) { b.send("scenario=dinner", "step") }, func(b *tab) {
			b.send("back", "step", "weigh")
			b.finishWork()
		}},
		"wrong runs": {"dry-run", func(b *tab) { b.visit("edit=flights") }, func(b *tab) {
			b.tell("cheat")
			b.finishWork()
		}},
	} {
		t.Run(name, func(t *testing.T) {
			unstopped := openTab(t, "")
			c.prepare(unstopped)
			c.doing(unstopped)
			for n := 1; ; n *= 5 {
				b := openTab(t, "")
				c.prepare(b)
				if !b.stopping(n, func() { c.doing(b) }) {
					if n == 1 {
						t.Fatal("it cannot be stopped")
					}
					return
				}
				if b.tell("dismiss"); b.text(c.pane) != unstopped.text(c.pane) {
					c.doing(b)
				}
				if got, want := b.text(c.pane), unstopped.text(c.pane); got != want || want == "" {
					t.Fatalf("after a stop at check %d:\n%s\nwant:\n%s", n, got, want)
				}
			}
		})
	}
}

func TestAStoppedLinkLeavesTheRunInHand(t *testing.T) {
	sender := openTab(t, "scenario=dinner")
	sender.steps(3)
	b := openTab(t, "scenario=flights")
	b.steps(2)
	bar, before := b.bar(), maps.Clone(b.panes)
	b.stopWhile("Opening the run", func() { b.visit(sender.bar()) })
	if b.shows("notice", "You stopped it"); b.bar() != bar || b.panes["timeline"] != before["timeline"] {
		t.Errorf("the page is now at %s, and shows %s", b.bar(), b.text("timeline"))
	}
}

func TestAStopPausesRun(t *testing.T) {
	b := openTab(t, "scenario=dinner")
	b.tell("play")
	b.stopWhile("Playing cycle", func() { b.tell("tick") })
	if b.tell("tick"); b.playing() {
		t.Error("Run goes on")
	}
}

func TestAStopEndsAnEvaluationWhichCanGoOn(t *testing.T) {
	b := openTab(t, "scenario=flights")
	b.send("go:evaluate", "evaluation-field:tasks=playground", "evaluation-start")
	b.stopWhile("Checking the run", b.finishWork)
	b.hasMarkup("evaluate", "evaluation-resume")
	b.tell("evaluation-resume")
	b.finishWork()
	b.shows("evaluate", "100%")
}

func TestAStoppedPaneIsDrawnAgainOnlyForAPerson(t *testing.T) {
	b := openTab(t, "scenario=dinner")
	b.steps(4)
	b.stopWhile("Writing the context", func() { b.tell("context") })
	b.tell("tick")
	b.shows("dialog", "You stopped the work")
	b.tell("dismiss")
	b.shows("dialog", "The context of cycle 4", "Trajectory")
	b.stopWhile("Writing the context", func() { b.tell("tick") })
	b.hides("dialog", "You stopped the work") // it was not written out again
}

func TestATranscriptCanBeStoppedWhileItsEventsAreRead(t *testing.T) {
	b := openTab(t, "scenario=flights")
	b.steps(1)
	b.stopWhile("Reading the run", func() { b.drop(plannedRun) })
	b.shows("notice", "you stopped it")
	b.shows("pad", "Search flights")
}
