package web

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/eval/probe"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/scenarios"
	"github.com/agentpad/agentpad/web/internal/builtins"
	"github.com/agentpad/agentpad/web/internal/ui"
)

func TestTheListOfScenariosHasTheirTitles(t *testing.T) {
	for _, c := range builtins.Choices() {
		if scenario, err := scenarios.Builtin(c.Value); err != nil || scenario.Title != c.Label {
			t.Errorf("%s is listed as %q: %v", c.Value, c.Label, err)
		}
	}
}

func TestAFactTypedTwiceReplacesTheFirst(t *testing.T) {
	b := openTab(t, "scenario=flights")
	b.steps(2)
	b.tell("pad-input", "line-note-1", "Date=2025-05-30")
	b.tell("step")
	if notes := b.run().State().Pad.Notes; notes[0] != "date = 2025-05-30" || slices.Contains(notes, "date = 2025-05-29") {
		t.Errorf("the notes are %q", notes)
	}
}

func TestALineTooLongIsRefusedAndKept(t *testing.T) {
	b := openTab(t, "scenario=flights")
	long := strings.Repeat("x", limits.LineLength+1)
	b.tell("pad-input", "line-goal-0", long)
	b.tell("step")
	b.shows("notice", "at most 2,000 characters")
	b.shows("pad", long)
	if b.run().At().Depth != 0 {
		t.Error("the run moved on without the edit")
	}
}

func TestTypingIsOneEdit(t *testing.T) {
	b := openTab(t, "scenario=flights")
	b.steps(2)
	before := b.run().At()
	for _, typed := range []string{"date = 2025-05-2", "date = 2025-05-", "date = 2025-05-3", "date = 2025-05-30"} {
		b.tell("pad-input", "line-note-0", typed)
		b.wait()
	}
	b.tell("pad-blur", "line-note-0")
	if b.run().At().Parent != before {
		t.Errorf("typing added %d events", b.run().At().Depth-before.Depth)
	}
}

func TestAPersonMakesTwoCallsAtOnce(t *testing.T) {
	b := openTab(t, "scenario=flights")
	b.tell("driver", "", "person")
	for key, typed := range map[string]string{"0/": "calendar.add_days", "0/days": "1", "1/": "calendar.add_days", "1/days": "two"} {
		b.tell("turn-field", key, typed)
	}
	b.tell("step")
	b.shows("stage", "2025-05-29", `days must be a whole number`)
}

func TestEachScreenHasAnAddress(t *testing.T) {
	b := openTab(t, "scenario=flights")
	b.send("go:probes", "probe:"+probe.List()[0].Name, "go:editor", "go")
	b.visit("probe=nonesuch")
	want := []string{"scenario=flights", "probes", "probe=" + probe.List()[0].Name, "edit=" + b.draftIDs()[0], "scenario=flights", "probes"}
	if !slices.Equal(b.history, want) {
		t.Errorf("got %q, want %q", b.history, want)
	}
}

// draftIDs lists the drafts that the editor offers.
func (b *tab) draftIDs() (ids []string) {
	for _, found := range regexp.MustCompile(`<option value="([^"]+)"`).FindAllStringSubmatch(b.reloaded("edit=").panes["editor-bar"], -1) {
		ids = append(ids, found[1])
	}
	return ids
}

func TestStoredFormatsOfVersionOneOpen(t *testing.T) {
	b := openTab(t, "")
	b.stored["agentpad.draft.abc"] = `{"version":1,"name":"old","text":"version: 1\ntoday: 2025-05-28\nrequest: Go.\ngoals: [Get today's date]\n","changed":1}`
	b.stored["agentpad.draft.new"] = `{"version":2,"name":"from a later release","changed":2}`
	b.tell("go", "editor")
	b.shows("dry-run", "calendar.get_current_date")
	if len(b.draftIDs()) != 1 || !strings.Contains(b.stored["agentpad.draft.new"], "later release") {
		t.Errorf("a newer draft was not left alone: %v", b.stored)
	}
	b.stored["agentpad.prefs"] = `{"version":1,"theme":"dark","projector":true,"hints":2,"no_letter_keys":true}`
	want := ui.Prefs{Version: 1, Theme: "dark", Projector: true, Hints: 2, NoLetterKeys: true}
	if got := b.reloaded("").app.screens.page.Prefs(); got != want {
		t.Errorf("got %+v", got)
	}
}

func TestEveryProbeAndItsMomentAreDrawn(t *testing.T) {
	b := openTab(t, "")
	for _, entry := range probe.List() {
		b.tell("probe", entry.Name)
		b.tell("probe-by", "planner")
		b.shows("probes", entry.Title, "Score")
		b.tell("probe-open")
		b.shows("pad", "Next")
	}
}

// longRunAt has a search that keeps coming back empty, with the loop guard off.
func longRunAt(t testing.TB, cycles int) *tab {
	b := openTab(t, "scenario=flights")
	rules := b.run().State().Rules
	rules.LoopGuard, rules.CycleLimit = false, limits.Cycles
	if b.run().SetRules(rules) != nil || b.run().AddFault("flights.search", "empty", "always") != nil {
		t.Fatal("cannot set the run up")
	}
	for range cycles - 1 {
		b.run().Step()
	}
	b.tell("step")
	return b
}

// openFresh opens a built-in with a planner of its own, which remembers no line from another tab.
func openFresh(t testing.TB, name string) *tab {
	source, err := scenarios.Source(name)
	check(t, err)
	return openSource(t, string(source)+"\n")
}

func BenchmarkPage(bench *testing.B) {
	for _, cycles := range []int{30, 1000} {
		b := longRunAt(bench, cycles)
		at := b.run().Tree()
		bench.Run("step/"+ui.Text(cycles), func(bench *testing.B) {
			for i := 0; bench.Loop(); i++ {
				if i%20 == 0 {
					*b.run().Session = *session.Resume(b.run().Scenario, at, nil)
				}
				b.app.Handle(`{"type": "step"}`)
			}
		})
		bench.Run("keystroke/"+ui.Text(cycles), func(bench *testing.B) {
			for i := 0; bench.Loop(); i++ {
				b.app.Handle(`{"type": "pad-input", "arg": "line-note-0", "value": "date = ` + ui.Text(i) + `"}`)
			}
		})
	}
	// Each keystroke makes a line that the reader has not met.
	for _, c := range []struct {
		name, scenario, message, line, text string
		steps                               int
	}{
		{"goal", "dinner", "pad-input", "line-goal-5", "Email Priya that the dinner is on Friday at 8pm", 3},
		{"goal before the plan", "dinner", "pad-input", "line-goal-0", "Email Priya that the dinner is on Friday at 8pm", 0},
		{"note", "dinner", "pad-input", "line-note-0", "remind me a week before the dinner", 3},
		{"message", "assistant", "say-input", "", "Book the cheapest flight to Paris tomorrow", 0},
	} {
		bench.Run("reading/"+c.name, func(bench *testing.B) {
			var b *tab
			for i := 0; bench.Loop(); i++ {
				if i%len(c.text) == 0 {
					bench.StopTimer()
					b = openFresh(bench, c.scenario)
					b.steps(c.steps)
					bench.StartTimer()
				}
				b.app.Handle(value.JSON(ui.Msg{Type: c.message, Arg: c.line, Value: c.text[:i%len(c.text)+1]}))
			}
		})
	}
}

func TestAScenarioWithAHistorySaysWhatItIsAbout(t *testing.T) {
	b := openTab(t, "scenario=review")
	b.shows("stage", b.run().Summary, b.run().Try[0], "recording")
}

func TestEditScenarioOpensTheOneThatALinkBrought(t *testing.T) {
	sender := openTab(t, "edit=")
	sender.tell("draft-basic", "request", "Something of my own")
	sender.tell("draft-play")
	sender.wait()
	receiver := openTab(t, sender.bar())
	for range 2 {
		receiver.tell("go", "editor")
		receiver.tell("go", "")
	}
	if ids := receiver.draftIDs(); len(ids) != 1 || !strings.Contains(receiver.stored["agentpad.draft."+ids[0]], "Something of my own") {
		t.Errorf("the drafts are %v", receiver.stored)
	}
}

// A version 2 planner tells the user of an empty result, and so never meets the loop guard here.
func TestTheTimelineMarksALoopThatWasRefused(t *testing.T) {
	source, err := link.Version1Source("flights")
	check(t, err)
	b := openSource(t, string(source))
	check(t, b.run().AddFault("flights", "empty", "1"))
	b.steps(5)
	b.shows("timeline", "loop refused")
}

func TestAPastedListBecomesALineEach(t *testing.T) {
	b := openTab(t, "scenario=flights")
	b.steps(1)
	before := b.run().State().Pad
	last := "line-note-" + ui.Text(len(before.Notes))
	b.tell("pad-input", last, "a = 1\r\n\r\n  - b  = 2\r\na = 3\r\n")
	b.tell("key", last, "Enter")
	b.tell("pad-input", "line-goal-0", "1. Book the cheapest\n2) Email Sam")
	b.tell("pad-focus", "line-goal-1")
	if want := "line-goal-2"; b.last["focus"].Arg != want {
		t.Errorf("the focus is on %s, not on the goal that was clicked, %s", b.last["focus"].Arg, want)
	}
	b.tell("pad-input", "line-step-0", "one\nline")
	b.tell("key", "line-step-0", "Enter")
	want := before
	want.CurrentStep, want.Notes = "one line", slices.Concat(before.Notes, []string{"a = 3", "b = 2"})
	want.Goals = slices.Concat([]string{"Book the cheapest", "Email Sam"}, before.Goals[1:])
	if got := b.run().State().Pad; !got.Equal(want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
