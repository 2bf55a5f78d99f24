package web

import (
	"maps"
	"testing"

	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/code"
	"github.com/agentpad/agentpad/scenarios"
	"github.com/google/go-cmp/cmp"
)

// The harness prepares every Step, and compares what it shows with a fresh draw.

func (b *tab) stepUnprepared() {
	b.Helper()
	delete(b.timers, "prepare")
	b.tell("step")
}

func TestAPreparedStepShowsWhatAnyOtherDoes(t *testing.T) {
	for _, name := range scenarios.Names() {
		prepared, plain := openTab(t, "scenario="+name), openTab(t, "scenario="+name)
		// The second time round, the run is replayed.
		for range 2 {
			for n := 0; n < 12 && prepared.run().CanStep(); n++ {
				prepared.tell("step")
				plain.stepUnprepared()
				if diff := cmp.Diff(plain.panes, prepared.panes); diff != "" || plain.bar() != prepared.bar() {
					t.Fatalf("%s, Step %d: the address or the panes differ: %s", name, n+1, diff)
				}
			}
			prepared.tell("seek", "0")
			plain.tell("seek", "0")
		}
		if stepped := prepared.run().InPast(); stepped != (prepared.tookAhead > 0) || plain.tookAhead > 0 {
			t.Errorf("%s: %d panes were drawn ahead, and %d with no time for it", name, prepared.tookAhead, plain.tookAhead)
		}
	}
}

func TestWhatWasDrawnAheadIsDroppedAtAnyChange(t *testing.T) {
	for _, meanwhile := range [][]string{
		{"tab:Memory"}, {"enlarge"}, {"back"}, {"unit:phase"}, {"scenario:=flights"},
		{"pad-focus:line-note-0", "pad-input:line-note-0=remind me a week before"},
	} {
		// Before cycle 1, some of these change nothing that shows.
		for _, steps := range []int{0, 2} {
			b := openTab(t, "scenario=dinner")
			b.steps(steps)
			b.tell("prepare")
			b.send(meanwhile...)
			b.tookAhead = 0
			if b.stepUnprepared(); b.tookAhead > 0 {
				t.Errorf("after %d Steps and %q, the next showed what was drawn before", steps, meanwhile)
			}
		}
	}
}

func TestAWrongForecastIsPutRightAtOnce(t *testing.T) {
	b := openTab(t, "scenario=dinner")
	b.send("step", "prepare")
	check(t, b.run().SetCaption(1, "Out of the page's sight"))
	b.mayStop = true // or the harness would object
	b.stepUnprepared()
	if b.shows("timeline", "Out of the page's sight"); b.tookAhead == 0 {
		t.Error("the Step was not drawn ahead")
	}
}

func TestNothingIsPreparedUntilTheEngineIsWhole(t *testing.T) {
	b := openTab(t, "scenario=dinner")
	if b.stepUnprepared(); b.timers["prepare"] != 0 {
		t.Error("a Step is to be prepared")
	}
}

func TestPreparingCanBeDroppedAtAnyPointAndSaysNothing(t *testing.T) {
	open := func() *tab {
		b := openTab(t, "scenario=bugfix")
		b.stepUnprepared()
		return b
	}
	want := open()
	want.stepUnprepared()
	for n, stopped := 1, true; stopped; n += 1 + n/2 {
		b := open()
		before := maps.Clone(b.panes)
		stopped = b.stopping(n, func() { b.tell("prepare") })
		if diff := cmp.Diff(before, b.panes); diff != "" || n == 1 && !stopped {
			t.Fatalf("stopped at check %d (%v), the page changed: %s", n, stopped, diff)
		}
		if b.tell("step"); !maps.Equal(want.panes, b.panes) {
			t.Fatalf("stopped at check %d, the next Step differs: %s", n, cmp.Diff(want.panes, b.panes))
		}
	}
}

// slowCode has all code dropped wherever it may be, as the page's sandbox does with slow code. It counts the drops.
func slowCode(t *testing.T) (dropped *int) {
	busy.Watch(func(busy.Progress) bool { return false })
	var sandbox code.Sandbox
	dropped = new(int)
	sandbox = code.Use(func(request []byte) ([]byte, error) {
		if busy.MayDrop() {
			*dropped++
			busy.Drop()
		}
		return sandbox(request)
	})
	t.Cleanup(func() {
		busy.Watch(nil)
		code.Use(sandbox)
	})
	return dropped
}

func TestCodeThatWasDroppedRunsAtTheStep(t *testing.T) {
	b, dropped := openTab(t, "scenario=bugfix"), slowCode(t)
	for b.run().CanStep() {
		b.tell("prepare")
		once := *dropped
		if b.send("enlarge", "step"); *dropped != once {
			t.Error("what was dropped was tried again")
		}
		b.hides("notice", "stopped")
	}
	if b.shows("outcome", "All checks pass"); *dropped == 0 {
		t.Error("no code was run ahead")
	}
}

func TestNoForecastWaitsForSlowCode(t *testing.T) {
	b := openSource(t, `version: 2
today: 2026-03-16
request: Work the mill.
goals: [Churn the butter]
tools: {name: churn_butter, description: Churn the butter., code: "def run(args, world): return 'churned'"}`)
	slowCode(t)
	b.send("step", "pad-focus:line-note-0", "pad-input:line-note-0=hurry = yes", "pad-blur:line-note-0")
	b.shows("pad", "Your edit", "is not worked out", "Next calls churn_butter")
	b.send("step:other", "step:other")
	b.shows("pad", "Pending", "is not known until the call is made")
	b.send("say-input:=thanks", "faults", "close")
	b.hides("notice", "stopped", "wrong")
	b.send("say-input:=", "step")
	b.shows("stage", "churned")
	b.hides("pad", "slow")
}
