package web

import (
	"slices"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/run/tours"
	"github.com/agentpad/agentpad/scenarios"
	"github.com/agentpad/agentpad/web/internal/play/marks"
	"github.com/agentpad/agentpad/web/internal/play/world"
)

func (b *tab) press(keys ...string) {
	b.Helper()
	for _, key := range keys {
		b.tell("key", "", key)
	}
}

func (b *tab) editDate(date string) {
	b.Helper()
	b.tell("pad-input", "line-note-0", "date = "+date)
	b.tell("pad-commit", "line-note-0")
}

// madeTour has four stops: on the original, at an edit, on the world and on a comparison.
func madeTour(t *testing.T) *tab {
	b := openTab(t, "scenario=flights")
	b.steps(3)
	b.send("key:=a", "field:caption=It <b>searches.", "stop-save", "step", "step", "back", "back", "back")
	b.editDate("2025-05-30")
	b.send("stop-add", "field:caption=The edit.", "stop-save", "step", "step", "step")
	b.send("stop-add", "field:caption=They fail.", "field:look=world/Checks", "stop-save")
	b.send("compare", "stop-add", "field:caption=The difference.", "stop-save")
	return b
}

func (b *tab) captionsOfStops() string {
	var captions []string
	for _, stop := range b.run().Stops() {
		captions = append(captions, stop.Caption)
	}
	return strings.Join(captions, " ")
}

func TestATourIsMadeAndPlayed(t *testing.T) {
	if pane := openTab(t, "scenario=flights").panes["tour"]; pane != "" {
		t.Errorf("with no stops there is %s", pane)
	}
	author := madeTour(t)
	author.shows("tour", "4 stops", "Play the tour", "Add a stop")
	b := openTab(t, author.bar())
	for i, want := range []struct{ key, caption, pane, in, text string }{
		{"ArrowLeft", "It <b>searches.", "cycle", "stage", "2025-05-29"},
		{"ArrowRight", "The edit.", "pad", "pad", "2025-05-30"},
		{"PageDown", "They fail.", "world", "world", "It searched the right route"},
		{" ", "The difference.", "compare", "tour", "First divergence"},
	} {
		b.press(want.key)
		b.shows("tour", want.caption, string(rune('1'+i))+" of 4")
		b.hasMarkup("tour", `data-pane="`+want.pane+`"`)
		b.shows("announcer", want.caption)
		b.shows(want.in, want.text)
	}
	b.press("ArrowRight", "PageUp")
	b.hasMarkup("sides", `data-arg="world" aria-pressed="true"`)
	openTab(t, b.bar()).shows("tour", "3 of 4")
	b.press("Escape")
	b.shows("tour", "Return to stop 3")
	if b.press("ArrowLeft"); session.Begun(b.run().At()) != 4 {
		t.Error("outside the tour, the left arrow does not go back a cycle")
	}
	if again := openTab(t, b.bar()); session.Begun(again.run().At()) != 4 || len(again.run().Stops()) != 4 {
		t.Error("a reload loses the visitor's moment, or the tour")
	}
}

func TestAVisitorTriesThingsAndComesBack(t *testing.T) {
	b := openTab(t, "stop=7&tour=one_note")
	compared := b.text("tour")
	b.press("ArrowLeft")
	b.editDate("2025-05-28")
	b.shows("tour", "Return to stop 6")
	for _, message := range []string{"step", "reset", "undo", "undo", "reset"} {
		b.send(message)
		for _, visitor := range []*tab{openTab(t, b.bar()), b} {
			if visitor.send("tour-go:7"); visitor.text("tour") != compared {
				t.Errorf("after %s the comparison is: %s", message, visitor.text("tour"))
			}
		}
	}
	b.send("branch-settings:2", "delete-branch:2")
	b.shows("dialog", "Stops 4, 5, 6 and 7 of the tour need this branch")
}

func TestStopsAreEditedMovedAndDeleted(t *testing.T) {
	b := madeTour(t)
	b.send("stop-list", "stop-up:0", "stop-down:0", "stop-delete:2")
	if got := b.captionsOfStops(); got != "The edit. It <b>searches. The difference." {
		t.Error(got)
	}
	b.send("stop-restore", "stop-edit:1", "field:caption= ", "stop-save")
	b.shows("dialog", "A stop needs a caption.")
	b.send("field:caption=Moved.", "field:here=true", "field:look=conversation", "stop-save")
	b.shows("dialog", "Moved. Branch 2, cycle 5: the conversation", "Original compared with Branch 2")
	b.send("stop-edit:3", "field:look=pad", "stop-save", "stop-edit:2", "field:look=compare/1", "stop-save")
	b.shows("dialog", "They fail. Original compared with Branch 2", "The difference. Branch 2, cycle 5: the scratch pad")
	if got := openTab(t, b.bar()).captionsOfStops(); got != "The edit. Moved. They fail. The difference." {
		t.Error(got)
	}
	if b.send("stop-delete:0", "stop-delete:0", "stop-delete:0", "stop-delete:0"); b.panes["tour"] != "" {
		t.Errorf("with no stops there is %s", b.panes["tour"])
	}
}

func TestAStopAloneIsWorthAReload(t *testing.T) {
	b := openTab(t, "scenario=flights")
	b.send("stop-add", "field:caption=Before it starts.", "stop-save")
	openTab(t, b.bar()).shows("tour", "Before it starts.", "1 of 1")
	if b.visit("scenario=flights"); b.panes["tour"] != "" {
		t.Error("the built-in's own address opens the tour")
	}
	b.goBack()
	b.shows("tour", "1 stop")
}

func TestThisBranchOnlySaysWhichStopsItLoses(t *testing.T) {
	b := madeTour(t)
	b.send("share", "share-set:branch-only=true")
	b.shows("dialog", "It leaves out 2 of the tour’s 4 stops.")
	if got := openTab(t, b.field("dialog", "full-link")).captionsOfStops(); got != "The edit. They fail." {
		t.Error(got)
	}
}

func TestATourPlaysByItselfInAnEmbed(t *testing.T) {
	b := openTab(t, "embed&autoplay&hide=controls,world,pad&"+madeTour(t).bar())
	b.shows("tour", "1 of 4", "Pause")
	b.press(" ")
	b.wait()
	b.shows("tour", "1 of 4", "Autoplay")
	b.send("tour-auto:on")
	for _, stop := range []string{"2", "3", "4"} {
		b.wait()
		b.shows("tour", stop+" of 4")
		if (b.panes["pad"] != "") != (stop == "2") || (b.panes["world"] != "") != (stop == "3") {
			t.Errorf("at stop %s, the hidden panes on show are not those that it looks at", stop)
		}
	}
	delete(b.timers, "prepare")
	if b.shows("tour", "Replay"); len(b.timers) > 0 {
		t.Error("it goes on past the end")
	}
	b.send("tour-auto:on")
	b.tell("say-input", "", "hel")
	b.wait()
	b.shows("tour", "1 of 4")
}

func TestAutoplayShowsTheCaptionsOfEveryBranch(t *testing.T) {
	author := openTab(t, "scenario=flights")
	caption := func(text string) { author.send("caption", "field:caption="+text, "submit") }
	author.steps(2)
	caption("Shared")
	author.steps(3)
	caption("First")
	for _, date := range []string{"2025-05-30", "2025-05-31", "2025-05-28"} {
		author.send("seek:0", "switch:1", "back", "back", "back")
		author.editDate(date)
		if author.steps(1); date != "2025-05-31" {
			caption(date)
		}
	}
	author.send("switch:3")
	b := openTab(t, "autoplay&"+author.bar())
	var seen []string
	for range 40 {
		if text := b.text("caption"); text != "" && !slices.Contains(seen, text) {
			if seen = append(seen, text); b.playing() && b.timers["tick"] < 1000 {
				t.Errorf("%s is shown for %d ms", text, b.timers["tick"])
			}
		}
		b.wait()
	}
	if got := strings.Join(seen, " "); got != "Shared First 2025-05-30 2025-05-28" || b.playing() {
		t.Errorf("it showed %s", got)
	}
}

func TestShippedToursOpenByNameAndFromThePicker(t *testing.T) {
	for _, entry := range tours.List() {
		scenario := openTab(t, "tour="+entry.Name).run().Name
		b := openTab(t, "scenario="+scenario)
		b.tell("gallery")
		b.hasMarkup("dialog", `value="tour/`+entry.Name)
		b.tell("scenario", "", "tour/"+entry.Name)
		if b.press("ArrowRight"); b.bar() != "stop=2&tour="+entry.Name {
			t.Errorf("the address is %s", b.bar())
		}
		openTab(t, b.bar()).shows("tour", "2 of 7", b.run().Stops()[1].Caption)
		if b.tell("scenario", "", scenario); b.panes["tour"] != "" {
			t.Error("the tour has taken its scenario's place")
		}
	}
	openTab(t, "tour=lost_replies").shows("notice", "There is no tour")
}

func TestAScriptCanNameEveryTabOfTheWorld(t *testing.T) {
	for _, name := range scenarios.Names() {
		run := openTab(t, "scenario="+name).run().Session
		pane := world.New(nil, run, nil, new(marks.New(nil, run, nil)))
		for _, tab := range pane.TabNames() {
			if !slices.Contains(session.WorldTabs, tab) {
				t.Errorf("session.WorldTabs lacks %s", tab)
			}
		}
	}
}

func TestAnExerciseHasNoTour(t *testing.T) {
	b := openTab(t, "lesson=cycle")
	b.press("a")
	b.shows("notice", "That is not part of this exercise.")
}

func TestOpenInFullKeepsTheStopOrTheLineBeingTyped(t *testing.T) {
	b := openTab(t, "embed&stop=2&tour=one_note")
	b.hasMarkup("tools", `href="#stop=2&tour=one_note"`)
	b.tell("pad-input", "line-note-0", "date = 2025-05-28")
	full := openTab(t, b.app.screens.playground.Fragment())
	full.shows("pad", "2025-05-28")
	full.shows("tour", "7 stops")
}
