package web

import (
	"strings"
	"testing"

	"github.com/agentpad/agentpad/internal/data/value"
)

// restore presses the button that puts back a text in Recent, which is found by a part of it.
func (b *tab) restore(part string) {
	b.Helper()
	for _, key := range b.recent("text") {
		b.send("recent", "recent-open:"+key)
		for _, version := range strings.Split(b.panes["dialog"], `data-click="restore"`)[1:] {
			if strings.Contains(version, part) {
				b.tell("restore", key, found(`value="(\d+)"`, version)[0])
				return
			}
		}
	}
	b.Fatalf("Recent cannot put back %q: %v", part, b.stored)
}

func TestStartingAgainListsTheLatestTryAtOnce(t *testing.T) {
	for _, solved := range []bool{false, true} {
		b := openTab(t, repairAddress)
		if solved {
			b.solveRepair()
			b.send("lesson-restart")
		}
		for _, city := range []string{"Oslo", "Lisbon"} {
			b.retype(firstGoal, "Search flights from London to "+city)
			b.send("lesson-restart")
			if b.shows("notice", "last try is kept"); !strings.Contains(everything(t, b.stored), city) {
				t.Errorf("%s is not among %v", city, b.recent(""))
			}
		}
	}
}

func TestALineThatWasStillBeingTypedIsPartOfTheTry(t *testing.T) {
	for _, leave := range []string{"lesson-restart", "lesson-solution:sure", "exercise:0", "exercise:1", "go:course", "lesson-leave"} {
		b := openTab(t, repairAddress)
		b.send("pad-focus:"+firstGoal, "pad-input:"+firstGoal+"=Search flights from London to Oslo", leave, "pad-blur:"+firstGoal)
		if leave == "lesson-restart" {
			b.shows("notice", "last try is kept")
		}
		if !strings.Contains(everything(t, b.stored)+everythingInCourse(t, b.stored), "Oslo") {
			t.Errorf("after %s, storage has %v", leave, b.stored)
		}
	}
}

func TestWhatWasNotSentInAnExerciseOutlastsItsRun(t *testing.T) {
	for _, leave := range []string{"lesson-restart", "lesson-solution:sure"} {
		b := openTab(t, "lesson=retry&exercise=3")
		b.send("turn-field:0/=ask_user", leave)
		if keys := b.recent(""); len(keys) > 0 {
			t.Errorf("with nothing typed, %s keeps %v", leave, keys)
		}
		b.send("close", "lesson-restart", "turn-field:0/=ask_user", "turn-field:0/message=Is it there?", leave)
		if !strings.Contains(everything(t, b.stored), "Is it there?") {
			t.Errorf("after %s, Recent has %v", leave, b.recent(""))
		}
	}
}

const writtenAddress = "lesson=cycle&exercise=5"

func TestWhatWasWrittenOverCanBePutBack(t *testing.T) {
	const first, second = "# It reads the pad, and nothing else", "# Something quite different"
	for address, message := range map[string]string{writtenAddress: "lesson-write", "lesson=checks&exercise=2": "lesson-checks", "lesson=write-loop": "agent-input", "edit=": "code-input"} {
		for _, byKeys := range []bool{false, true} {
			b := openTab(t, address)
			b.tell(message, "", first)
			for n := len(first); byKeys && n >= 0; n-- {
				b.tell(message, "", first[:n])
			}
			b.tell(message, "", second)
			b = b.reloaded("")
			// Putting one back writes over the other.
			for _, text := range []string{first, second} {
				if address == "edit=" && text == second {
					break // it is still a draft
				}
				b.restore(text)
				holder := workPrefix + found(`lesson=([\w-]+)`, address+"&lesson=none")[0]
				if address == "edit=" {
					holder = "agentpad.draft." + strings.TrimPrefix(b.bar(), "edit=")
				}
				if !strings.Contains(b.stored[holder], text) || !strings.HasPrefix(b.bar(), address) || b.text("dialog") != "" {
					t.Errorf("%s: at %s, %s has %s", address, b.bar(), holder, b.stored[holder])
				}
			}
			if b.send("progress", "field:sure=true", "progress-forget"); address != "edit=" && strings.Contains(value.JSON(b.stored), first) {
				t.Errorf("a shared computer keeps %v", b.stored)
			}
		}
	}
}

func TestCorrectingATypoKeepsNothing(t *testing.T) {
	b, text := openTab(t, writtenAddress), ""
	for _, key := range "It raeds<<<<eads the pda<<ad, and nothing eles<<se, evre<<er. Tuurly<<<<<ruly." {
		if text += string(key); key == '<' {
			text = text[:len(text)-2]
		}
		b.tell("lesson-write", "", text)
	}
	if keys := b.recent(""); len(keys) > 0 {
		t.Errorf("Recent has %v", keys)
	}
}

func TestADeletedDraftComesBack(t *testing.T) {
	b := openTab(t, "")
	b.pick("open-file", "picnic.yaml", uncheckedPicnic)
	b.send("draft-settings", "draft-delete")
	undo := found(`data-click="restore" data-arg="([^"]*)"`, b.panes["notice"])[0]
	later := b.reloaded("")
	later.restore("request")
	b.send("restore:"+undo, "restore:"+undo)
	for _, b := range []*tab{b, later} {
		if b.shows("editor-bar", "picnic"); b.draftText() != uncheckedPicnic || len(b.draftIDs()) != 2 {
			t.Errorf("of %d drafts, this is %s", len(b.draftIDs()), b.draftText())
		}
	}
	b.send("recent", "recent-remove:"+undo, "close", "restore:"+undo)
	b.shows("notice", "no longer in Recent")
}

func TestARemovedClassOrLessonIsRestoredFromRecent(t *testing.T) {
	b := quizTeacher(t)
	b.send("teach-field:title=Week 3")
	before := b.classLink()
	b.send("teach-lesson:none", "teach-forget:own/quiz")
	class, lesson := b.reloaded(""), b.reloaded("")
	if class.restore("Week 3"); class.reload().classLink() != before {
		t.Errorf("the page has %s", class.text("sheet"))
	}
	lesson.send("restore:" + lesson.recent("text.lesson")[0])
	lesson.shows("sheet", "1 lesson, about", "1. Quiz your own")
}

func TestThePromptIsOfferedAgainAtAnyCycle(t *testing.T) {
	b := openTab(t, "scenario=flights")
	b.send("prompt", "field:instructions=Be brief.", "prompt-cancel", "close", "recent")
	b.shows("dialog", "Edit the prompt Not saved")
	b.send("close", "step", "step", "prompt", "retype")
	b.hasMarkup("dialog", "Be brief.")
}

func TestANewRecordIsOfferedAgainInAnyScenario(t *testing.T) {
	b := openTab(t, "scenario=dinner")
	b.send("edit-record:events/", "field:title=Tea time", "close", "scenario=assistant", "edit-record:events/")
	b.shows("dialog", "did not save it: “Tea time”")
	b.send("retype")
	b.hasMarkup("dialog", `value="Tea time"`)
}

func TestEditScenarioOpensThePlaygroundsOwn(t *testing.T) {
	b := openTab(t, "")
	b.pick("open-file", "picnic.yaml", uncheckedPicnic)
	for _, name := range []string{"flights", "vet", "flights"} {
		if b.send("go", "scenario="+name, "go:editor"); b.draftText() != b.run().Source() {
			t.Errorf("for %s the editor has %s", name, b.draftText())
		}
	}
	b.send("draft-basic:summary=Mine", "go", "go:editor")
	if b.shows("older", "older text"); !strings.Contains(b.draftText(), "Mine") || len(b.draftIDs()) != 3 {
		t.Errorf("of %d drafts, this is %s", len(b.draftIDs()), b.draftText())
	}
	// With another title, the copy is no longer the built-in's.
	if b.send("draft-basic:title=Trains", "go", "go:editor"); b.draftText() != b.run().Source() {
		t.Errorf("the editor has %s", b.draftText())
	}
	b.drop(plannedRun)
	b.send("go:editor")
	b.shows("notice", "imported run has no scenario")
}

func TestTypingInTheDemoOpensInThePlayground(t *testing.T) {
	b := openTab(t, "")
	b.send("demo-write:demo-goal-0=flights to Os", "demo-write:demo-goal-0=flights to Oslo", "demo-reset")
	if b = b.reload(); len(b.recent("")) != 1 {
		t.Fatalf("Recent has %v", b.recent(""))
	}
	b.restore("Oslo")
	b.hasMarkup("pad", "flights to Oslo")
}
