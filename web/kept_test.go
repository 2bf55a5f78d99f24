package web

import (
	"maps"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// dialogsWithText give the messages that open a dialog, a field for text in it, and the message that saves it.
var dialogsWithText = map[string]struct {
	open        []string
	field, save string
}{
	"a caption":  {[]string{"step", "caption"}, "caption", "submit"},
	"the prompt": {[]string{"prompt"}, "instructions", "prompt-save"},
	"a stop":     {[]string{"stop-add"}, "caption", "stop-save"},
	"a branch":   {[]string{"branch-settings:1"}, "name", "submit"},
	"a draft":    {[]string{"go:editor", "draft-settings"}, "name", "submit"},
}

func TestTypingInADialogIsKeptUntilItIsSaved(t *testing.T) {
	for name, d := range dialogsWithText {
		for _, leave := range []string{"close", "reload", "go:course", "a crash"} {
			b := openTab(t, "scenario=flights")
			b.send(d.open...)
			b.wait()
			b.tell("field", d.field, "half a thought")
			switch leave {
			case "reload":
				b = b.reload()
				b.shows("notice", "What you were typing")
			case "a crash":
				b.wait()
				b = b.reloaded(b.bar())
			case "go:course":
				b.send(leave)
				b.goBack()
			default:
				b.send(leave)
			}
			if !strings.Contains(everything(t, b.stored), "half a thought") {
				t.Errorf("%s, after %s: Recent has %v", name, leave, b.recent(""))
			}
			b.send(d.open[len(d.open)-1])
			b.shows("dialog", "You typed here before")
			b.send("retype")
			b.hasMarkup("dialog", "half a thought")
			b.hides("dialog", "You typed here before")
			if b.send(d.save, "flush"); len(b.recent("text")) > 0 || !strings.Contains(everything(t, b.stored)+value.JSON(b.stored), "half a thought") {
				t.Errorf("%s, after %s and saving: Recent has %v", name, leave, b.recent(""))
			}
		}
	}
}

func TestADialogWithNoTextTypedKeepsNothing(t *testing.T) {
	b := openTab(t, "scenario=flights")
	b.send("rules", "field:parallel=true", "field:compaction=clear", "close", "prompt", "field:instructions=x", "keep-typing", "field:instructions=", "close")
	if b = b.reload(); len(b.recent("")) > 0 {
		t.Errorf("storage has %v", b.stored)
	}
	b.hides("notice", "typing")
}

func TestRowsAddedToAFormComeBackWithIt(t *testing.T) {
	b := openForms(t)
	b.send("draft-entry:-1/tools", "draft-row-add:parameters", "field:parameters/n1/name=flavour", "close", "draft-entry:-1/tools", "retype", "draft-row-add:parameters")
	if b.hasMarkup("dialog", `value="flavour"`); strings.Count(b.panes["dialog"], `value="flavour"`) != 1 || !strings.Contains(b.panes["dialog"], "parameters/n2/name") {
		t.Errorf("the form is %s", b.panes["dialog"])
	}
}

func (b *tab) warnsOnLeaving() bool { return b.last["warn-on-leaving"].Value != "" }

func TestTypingThatMayBeSecretIsNeverStored(t *testing.T) {
	b := openTab(t, "scenario=flights")
	b.send("connect", "connect-field:key="+secret, "connect-field:base_url=http://127.0.0.1:9/"+kilnKey, "flush")
	if !b.warnsOnLeaving() {
		t.Error("a reload would lose the form without a word")
	}
	b.send("close", "connect", "retype")
	b.hasMarkup("dialog", kilnKey)
	b.send("close")
	b.drop(secretRun)
	b.send("step", "caption", "field:caption="+kilnKey, "flush", "close", "caption", "retype", "flush")
	b.hasMarkup("dialog", kilnKey)
	if all := value.JSON([]any{b.stored, b.session}); strings.Contains(all, secret) || strings.Contains(all, kilnKey) {
		t.Errorf("storage has %s", all)
	}
}

func TestLeavingAsksFirstWhileARunIsNotReviewed(t *testing.T) {
	for steps, warns := range map[string]bool{
		"": true, "go:course": true, "secrets secrets-keep": false, "secrets secrets-replace": false, "scenario=dinner": false,
		"step caption field:caption=Mine submit scenario=dinner": true, "step caption field:caption=Mine submit secrets secrets-replace": false,
	} {
		b := openTab(t, "scenario=flights")
		b.drop(secretRun)
		if b.send(strings.Fields(steps)...); b.warnsOnLeaving() != warns {
			t.Errorf("after %q the warning is %v", steps, !warns)
		}
	}
}

const repairAddress = "lesson=pad&exercise=2"

// solveRepair plays the lesson's own solution as a learner would.
func (b *tab) solveRepair() {
	b.Helper()
	teacher := openTab(b.TB, repairAddress)
	teacher.tell("lesson-solution", "sure")
	moves := teacher.run().Tip()
	for moves.Event.Edit == nil {
		moves = moves.Parent
	}
	b.visit(repairAddress)
	b.run().Seek(moves.Depth - 1)
	check(b.TB, b.run().SetPad(moves.State.Pad))
	b.steps(12)
	b.shows("lesson", "Solved in")
}

func TestANewTryAtASolvedExerciseOutlastsAReload(t *testing.T) {
	b := openTab(t, "")
	b.solveRepair()
	handIn := b.handIn("Ada")
	b.send("lesson-restart")
	b.retype(firstGoal, "Search flights from London to Oslo")
	b = b.reload()
	if b.hasMarkup("pad", "Oslo"); b.handIn("Ada") != handIn {
		t.Error("the hand-in has changed")
	}

	b.visit("lesson=checks&exercise=2")
	b.send("lesson-solution:sure")
	solution := found(`(?s)id="lesson-checks"[^>]*>(.*?)</textarea>`, b.panes["lesson"])[0]
	b = openTab(t, "lesson=checks&exercise=2")
	b.tell("lesson-checks", "", solution)
	b.send("lesson-test")
	b.shows("lesson", "Solved with")
	handIn = b.handIn("Ada")
	b.tell("lesson-checks", "", "- name: Another way")
	b = b.reload()
	if b.shows("lesson", "Another way"); b.handIn("Ada") != handIn {
		t.Error("the hand-in has changed")
	}
}

func TestAnEarlierTryOpensFromRecent(t *testing.T) {
	for _, leave := range []string{"undo", "lesson-restart"} {
		b := openTab(t, repairAddress)
		b.retype(firstGoal, "Search flights from London to Oslo")
		b.send(leave)
		b.retype(firstGoal, "Search flights from London to Lisbon")
		b = b.reloaded("")
		for _, city := range []string{"Oslo", "Lisbon"} {
			tries := b.recent("try")
			b.shows("dialog", "Earlier try at exercise 2, 1 move")
			for _, key := range tries {
				if strings.Contains(b.stored[key], city) {
					b.tell("recent-open", key)
				}
			}
			b.hasMarkup("pad", city)
		}
		if b.send("progress", "field:sure=true", "progress-forget"); strings.Contains(value.JSON(b.stored), "London") {
			t.Errorf("a shared computer keeps %v", b.stored)
		}
	}
}

func TestTypingInAnExerciseWaitsForTheLearnersReturn(t *testing.T) {
	b := openTab(t, "lesson=cycle&exercise=4")
	b.send("turn-field:pasted=half a reply", "exercise:0")
	b.hides("turn", "half a reply")
	b = b.reload()
	b.send("exercise:3")
	b.hasMarkup("turn", "half a reply")
}

func TestAnAnswerToAProbeWaitsForTheVisitorsReturn(t *testing.T) {
	b := openTab(t, "probe=which-email")
	b.send("probe-field:reasoning=The later one counts")
	b = b.reload()
	b.hasMarkup("probes", "The later one counts")
	b.send("probe", "probe:which-email")
	b.hasMarkup("probes", "The later one counts")
}

func TestAReasonToDenyOutlastsAReload(t *testing.T) {
	b := atGate(t)
	b.send("deny-reason=too much")
	b.wait()
	if b = b.reload(); !strings.Contains(value.JSON(b.panes), "too much") {
		t.Errorf("the typing is %+v", b.run().Typing())
	}
}

func TestWhatOnlyUndoHadIsInRecent(t *testing.T) {
	for name, c := range map[string]struct {
		do   func() *tab
		want string
	}{
		"a branch's name": {func() *tab {
			b := branchedTab(t)
			b.send("branch-settings:1", "field:name=First idea", "submit", "branch-settings:1", "field:name=Second", "submit")
			return b
		}, "First idea"},
		"a draft's goal": {func() *tab {
			b := openForms(t)
			b.send("draft-basic:goals=Water the ferns\nGet today's date", "draft-basic:goals=Get today's date")
			return b
		}, "Water the ferns"},
		"a class": {func() *tab {
			b := openTab(t, "teach")
			b.send("teach-field:title=Week 3", "teach-lesson:none")
			return b
		}, `"title":"Week 3","lessons":[{`},
		"a teacher's lesson": {func() *tab {
			b := quizTeacher(t)
			b.send("teach-lesson:remove=own/quiz", "teach-forget:own/quiz")
			return b
		}, "What comes first?"},
		"a learner's code": {func() *tab {
			b := openTab(t, "lesson=write-loop")
			b.send("agent-input=# my own", "lesson-restart")
			return b
		}, "# my own"},
	} {
		if b := c.do().reload(); !strings.Contains(everything(t, b.stored), c.want) {
			t.Errorf("%s is not among %v", name, b.recent(""))
		}
	}
}

func TestAStoredClassThatDoesNotLoadIsKept(t *testing.T) {
	const key = "agentpad.course.teach"
	good := quizTeacher(t).stored[key]
	for cause, broken := range map[string]string{
		"“withdrawn”, and this agentpad does not": strings.Replace(good, `"cycle"`, `"withdrawn"`, 1),
		"guess": strings.Replace(good, "kind: predict", "kind: guess", 1),
		"newer": strings.Replace(good, `"agentpad_class":1`, `"agentpad_class":99`, 1),
	} {
		b := openTabWith(t, "teach", map[string]string{key: broken})
		for range 2 {
			b.shows("sheet", "does not load", cause)
			aside := found(`data-click="teach-unopened" data-arg="([^"]*)" value="save"`, b.panes["sheet"])
			if b.tell("teach-unopened", aside[0], "save"); len(aside) != 1 || b.last["download"].Value != broken {
				t.Errorf("%s: %v gives %s", cause, aside, b.last["download"].Value)
			}
			b.send("teach-field:title=Week 4", "teach-lesson:remove=pad")
			b = b.reload()
		}
		if saved := strings.Contains(b.stored[key], "Week 4"); saved == (cause == "newer") {
			t.Errorf("%s: the class is %s", cause, b.stored[key])
		}
		b.tell("teach-unopened", "agentpad.course.unopened."+ui.Digest(broken), "delete")
		if b = b.reload(); strings.Contains(b.text("sheet"), "does not load") != (cause == "newer") {
			t.Errorf("%s: after deleting, %s", cause, b.text("sheet"))
		}
	}
}

// refuseWrites makes storage full.
func (b *tab) refuseWrites() {
	b.intercept = func(key, content string) []ui.Msg {
		if content == "" {
			delete(b.stored, key)
		}
		return []ui.Msg{{Type: "saved", Arg: key, Value: ui.Either(content == "", "", "QuotaExceededError")}}
	}
}

func TestAClassThatDoesNotLoadIsNotSavedOverBeforeItsCopyIsStored(t *testing.T) {
	const key, broken = "agentpad.course.teach", `{"agentpad_class":1,"lessons":[{"name":"withdrawn"}]}`
	b := openTabWith(t, "scenario=flights", map[string]string{key: broken})
	b.refuseWrites()
	b.visit("teach")
	b.intercept = nil
	if b.send("teach-lesson:remove=pad"); b.stored[key] != broken {
		t.Errorf("the class is %s", b.stored[key])
	}
	b.shows("sheet", "not keeping your class")
}

func TestFullStorageWarnsAndKeepsWhatItHas(t *testing.T) {
	b := branchedTab(t)
	b.wait()
	before, listed := maps.Clone(b.stored), len(b.recent(""))
	b.send("close")
	b.refuseWrites()
	b.send("step")
	b.wait()
	b.shows("notice", "storage is full")
	b.send("step", "recent")
	if b.shows("dialog", "storage is full"); !maps.Equal(b.stored, before) || !b.warnsOnLeaving() {
		t.Errorf("storage has %v", value.Keys(b.stored))
	}
	b.intercept = nil
	b.send("close", "step")
	if keys := b.recent(""); len(keys) != listed || b.warnsOnLeaving() {
		t.Errorf("with room again, Recent has %v in place of %d, and the warning is %v", keys, listed, b.warnsOnLeaving())
	}
	b.hides("dialog", "storage is full")
}

// crowded has many runs in Recent, each with a title of its own.
func crowded(t testing.TB, runs int) *tab {
	b := openTab(t, "scenario=dinner")
	b.steps(7)
	content := b.stored[b.recent("run")[0]]
	stored := map[string]string{}
	for n := range runs {
		stored["agentpad.run."+ui.Text(n)] = strings.Replace(content, `"title":"`, `"title":"No`+ui.Text(n)+": ", 1)
	}
	return openTabWith(t, "scenario=flights", stored)
}

func TestALongRecentIsSearchedAndThinned(t *testing.T) {
	b := crowded(t, 300)
	if b.send("recent"); len(recentRow.FindAllString(b.panes["dialog"], -1)) != 30 {
		t.Error("more than a page is drawn")
	}
	b.send("recent-search=DINNER no27")
	b.shows("dialog", "11 of 300", "No279")
	if b.send("recent-remove-all"); len(b.stored) != 289 || b.stored["agentpad.run.28"] == "" {
		t.Errorf("%d are left", len(b.stored))
	}
}

func TestWhatRecentCannotOpenCanStillBeSaved(t *testing.T) {
	const key, content = "agentpad.run.1", `{"version":1,"title":"Cut short","run":"run=1.112.aBl5"}`
	b := openTabWith(t, "", map[string]string{key: content})
	b.send("recent", "recent-open:"+key)
	b.shows("dialog", "could not be opened")
	if b.send("recent-save:" + key); b.last["download"].Value != content {
		t.Errorf("got %q", b.last["download"].Value)
	}
}

func BenchmarkRecent(bench *testing.B) {
	b := crowded(bench, 500)
	for bench.Loop() {
		b.send("recent", "close")
	}
}
