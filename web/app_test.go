package web

import (
	"html"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/eval/probe"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/scenarios"
)

func TestTheListOfScenariosHasTheirTitles(t *testing.T) {
	for _, c := range builtinChoices() {
		if scenario, err := scenarios.Builtin(c.value); err != nil || scenario.Title != c.label {
			t.Errorf("%s is listed as %q: %v", c.value, c.label, err)
		}
	}
}

func TestAFactTypedTwiceReplacesTheFirst(t *testing.T) {
	b := browse(t, "#scenario=flights")
	b.steps(2)
	b.tell("pad-input", "line-note-1", "Date=2025-05-30")
	b.tell("step")
	if notes := b.State().Pad.Notes; notes[0] != "date = 2025-05-30" || slices.Contains(notes, "date = 2025-05-29") {
		t.Errorf("the notes are %q", notes)
	}
}

func TestALineTooLongIsRefusedAndKept(t *testing.T) {
	b := browse(t, "#scenario=flights")
	long := strings.Repeat("x", limits.LineLength+1)
	b.tell("pad-input", "line-goal-0", long)
	b.tell("step")
	b.shows("notice", "at most 2,000 characters")
	b.shows("pad", long)
	if b.At().Depth != 0 {
		t.Error("the run moved on without the edit")
	}
}

func TestTypingIsOneEdit(t *testing.T) {
	b := browse(t, "#scenario=flights")
	b.steps(2)
	before := b.At()
	for _, typed := range []string{"date = 2025-05-2", "date = 2025-05-", "date = 2025-05-3", "date = 2025-05-30"} {
		b.tell("pad-input", "line-note-0", typed)
		b.wait()
	}
	b.tell("pad-blur", "line-note-0")
	if b.At().Parent != before {
		t.Errorf("typing added %d events", b.At().Depth-before.Depth)
	}
}

func TestAPersonMakesTwoCallsAtOnce(t *testing.T) {
	b := browse(t, "#scenario=flights")
	b.tell("driver", "", "person")
	for key, typed := range map[string]string{"0/": "calendar.add_days", "0/days": "1", "1/": "calendar.add_days", "1/days": "two"} {
		b.tell("turn-field", key, typed)
	}
	b.tell("step")
	b.shows("stage", "2025-05-29", `days must be a whole number`)
}

func TestEachPageHasAnAddress(t *testing.T) {
	b := browse(t, "#scenario=flights")
	for _, m := range [][2]string{{"go", "probes"}, {"probe", probe.List()[0].Name}, {"go", "editor"}, {"go", ""}, {"address", "#probes"}} {
		b.wait()
		b.tell(m[0], m[1])
	}
	want := []string{"push probes", "push probe=" + probe.List()[0].Name, "push edit=" + b.editor.id, "push scenario=flights", "probes"}
	if !slices.Equal(b.addresses, want) {
		t.Errorf("got %q, want %q", b.addresses, want)
	}
}

func TestStoredFormatsOfVersionOneOpen(t *testing.T) {
	b := browse(t, "")
	b.stored["agentpad.draft.abc"] = `{"version":1,"name":"old","text":"version: 1\ntoday: 2025-05-28\nrequest: Go.\ngoals: [Get today's date]\n","changed":1}`
	b.stored["agentpad.draft.new"] = `{"version":2,"name":"from a later release","changed":2}`
	b.tell("go", "editor")
	b.shows("dry-run", "calendar.get_current_date")
	if len(b.editor.drafts) != 1 || !strings.Contains(b.stored["agentpad.draft.new"], "later release") {
		t.Errorf("a newer draft was not left alone: %v", b.stored)
	}
	want := prefs{Version: 1, Theme: "dark", Projector: true, Hints: 2, NoLetterKeys: true}
	if got := readPrefs(`{"version":1,"theme":"dark","projector":true,"hints":2,"no_letter_keys":true}`); got != want {
		t.Errorf("got %+v", got)
	}
}

func TestEveryProbeAndItsMomentAreDrawn(t *testing.T) {
	b := browse(t, "")
	for _, entry := range probe.List() {
		b.tell("probe", entry.Name)
		b.shows("probes", entry.Title, "Score")
		b.tell("probe-open")
		b.shows("pad", "Next")
	}
}

var controlTag = regexp.MustCompile(`<[^>]* data-(?:click|submit|input|change)="([^"]+)"[^>]*>`)
var argument = regexp.MustCompile(` data-arg="([^"]*)"`)

// The walk uses whatever is on show, as a restless visitor would. tell fails on any panic.
func TestARandomVisitorBreaksNothing(t *testing.T) {
	typed := []string{"", "1", "2", "true", "always", "person", "planner", "timeout", "calendar.add_days", "finish", "date = 2025-05-30", "Get today's date", `{"a": 1}`, "<b>"}
	used := map[string]bool{}
	for seed, name := range scenarios.Names() {
		random, b := rand.New(rand.NewPCG(uint64(seed), 1)), browse(t, "#scenario="+name)
		for range 250 {
			byType := map[string][]string{}
			for _, pane := range value.Keys(b.panes) {
				if b.panes["dialog"] == "" || pane == "dialog" {
					for _, found := range controlTag.FindAllStringSubmatch(b.panes[pane], -1) {
						byType[found[1]] = append(byType[found[1]], html.UnescapeString(append(argument.FindStringSubmatch(found[0]), "", "")[1]))
					}
				}
			}
			kinds := value.Keys(byType)
			kind := kinds[random.IntN(len(kinds))]
			if byType["step"] != nil && random.IntN(4) == 0 {
				kind = "step"
			}
			used[kind] = true
			b.tell(kind, byType[kind][random.IntN(len(byType[kind]))], typed[random.IntN(len(typed))])
			if b.wait(); strings.Contains(b.text("notice"), "did not expect") {
				t.Fatalf("a control sends %q, which nothing handles", kind)
			}
		}
	}
	if len(used) < 60 {
		t.Errorf("the walk reached only %d kinds of control", len(used))
	}
}

// longRunAt has a search that keeps coming back empty, with the loop guard off.
func longRunAt(t testing.TB, cycles int) *browser {
	b := browse(t, "#scenario=flights")
	rules := b.State().Rules
	rules.LoopGuard, rules.CycleLimit = false, limits.Cycles
	if b.SetRules(rules) != nil || b.AddFault("flights.search", "empty", "always") != nil {
		t.Fatal("cannot set the run up")
	}
	for range cycles - 1 {
		b.Step()
	}
	b.tell("step")
	return b
}

func BenchmarkPage(bench *testing.B) {
	for _, cycles := range []int{30, 1000} {
		b := longRunAt(bench, cycles)
		at := b.Tree()
		bench.Run("step/"+text(cycles), func(bench *testing.B) {
			for i := 0; bench.Loop(); i++ {
				if i%20 == 0 {
					b.Session = session.Resume(b.Scenario, at, nil)
				}
				b.Handle(`{"type": "step"}`)
			}
		})
		bench.Run("keystroke/"+text(cycles), func(bench *testing.B) {
			for i := 0; bench.Loop(); i++ {
				b.Handle(`{"type": "pad-input", "arg": "line-note-0", "value": "date = ` + text(i) + `"}`)
			}
		})
	}
}

func TestAScenarioWithAHistorySaysWhatItIsAbout(t *testing.T) {
	b := browse(t, "#scenario=review")
	b.shows("stage", b.Summary, b.Try[0], "recording")
}

func TestEditScenarioOpensTheOneThatALinkBrought(t *testing.T) {
	sender := browse(t, "#edit=")
	sender.tell("draft-basic", "request", "Something of my own")
	sender.tell("draft-play")
	sender.wait()
	receiver := browse(t, "#"+sender.fragment)
	for range 2 {
		receiver.tell("go", "editor")
		receiver.tell("go", "")
	}
	if len(receiver.editor.drafts) != 1 || !strings.Contains(receiver.editor.Text, "Something of my own") {
		t.Errorf("%d drafts; the open one is:\n%s", len(receiver.editor.drafts), receiver.editor.Text)
	}
}
