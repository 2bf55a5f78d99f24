package web

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/model"
	"github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/web/internal/ui"
)

var recentRow = regexp.MustCompile(`data-click="recent-open" data-arg="([^"]*)"`)

// recent opens the list, and gives the keys in it that start with a prefix.
func (b *tab) recent(prefix string) (keys []string) {
	b.tell("recent")
	for strings.Contains(b.panes["dialog"], "recent-more") {
		b.tell("recent-more")
	}
	for _, found := range recentRow.FindAllStringSubmatch(b.panes["dialog"], -1) {
		if strings.HasPrefix(found[1], "agentpad."+prefix) {
			keys = append(keys, found[1])
		}
	}
	return keys
}

// runText is all that the run in hand holds, and all that is being typed into it.
func (b *tab) runText() string {
	file, err := link.Save(b.run().Copy())
	if err != nil {
		b.Fatal(err)
	}
	return string(file) + value.JSON(b.run().Typing())
}

// everything is the text of each item, as a new tab opens it from Recent.
func everything(t testing.TB, stored map[string]string) string {
	var all strings.Builder
	b := openTabWith(t, "", maps.Clone(stored))
	for _, key := range b.recent("") {
		b.recent("")
		switch b.tell("recent-open", key); {
		case strings.HasPrefix(key, "agentpad.draft."):
			b.tell("draft-download")
			all.WriteString(b.last["download"].Value)
		case strings.HasPrefix(key, ui.KeptPrefix):
			all.WriteString(b.text("dialog"))
		default:
			all.WriteString(b.runText())
		}
	}
	return all.String()
}

func TestWhatResetOrUndoTookAwayOutlastsAReload(t *testing.T) {
	for _, action := range []string{"reset", "undo"} {
		for _, commit := range []string{"pad-commit", "flush", "keep"} {
			b := openTab(t, "scenario=flights")
			b.send("step", "step", "pad-input:line-note-0=gate = B12", commit, action)
			if b = b.reload(); strings.Contains(b.runText(), "B12") || !strings.Contains(everything(t, b.stored), "B12") {
				t.Errorf("after %s and %s, Recent has %v", commit, action, b.recent(""))
			}
		}
	}
}

func TestARunThatOnlyGrowsIsListedOnce(t *testing.T) {
	b := openTab(t, "scenario=flights")
	if keys := b.recent(""); len(keys) > 0 {
		t.Errorf("an untouched run is listed: %v", keys)
	}
	for _, action := range []string{"close", "step", "step", "back", "pad-input:line-note-0=seat = 4A", "step", "say-input=thanks", "go:probes", "go", "step"} {
		b.send(action)
		b.wait()
		b = b.reload()
	}
	if keys := b.recent(""); len(keys) != 1 {
		t.Errorf("Recent has %v", keys)
	}
	b.shows("dialog", "Flights to Paris", "2 branches", "just now")
}

func TestAReloadOnAnyScreenKeepsThePlaygroundsRun(t *testing.T) {
	for _, fragment := range []string{"", "course", "edit", "probes", "evaluate", "teach", "glossary", "lesson=cycle"} {
		b := branchedTab(t)
		b.send("say-input=not sent yet")
		want := b.runText()
		b.visit(fragment)
		b = b.reload().reload()
		if b.visit("play"); b.runText() != want {
			t.Errorf("after a reload at %q the playground has %s", fragment, b.run().Title)
		}
	}
	b := openTab(t, "scenario=vet")
	b.send("go:probes")
	if b = b.reload(); b.run().Name != "vet" {
		t.Errorf("the playground has %s", b.run().Name)
	}
}

func TestAnotherAddressIsNotReplacedByTheTabsLastRun(t *testing.T) {
	b := branchedTab(t)
	b.tell("flush")
	if next := openTabAgain(t, "scenario=dinner", b.stored, b.session); !next.run().Untouched() {
		t.Error("the address did not open the scenario at its start")
	}
}

func TestAPersonsPadLinesOutlastBackAndAReload(t *testing.T) {
	b := openTab(t, "scenario=flights")
	b.send("step", "driver=person", "pad-input:line-note-0=later = thought", "pad-commit", "turn-field:pasted=half a reply",
		"back", "pad-input:line-note-0=earlier = thought", "pad-commit")
	for range 2 {
		b.hasMarkup("pad", "earlier = thought")
		b.send("step")
		b.hasMarkup("pad", "later = thought")
		b.hasMarkup("turn", "half a reply")
		b.send("back")
		b = b.reload()
	}
}

func TestWhatIsBeingTypedInAnExerciseOutlastsAReload(t *testing.T) {
	b := openTab(t, "lesson=cycle")
	for n := 1; !strings.Contains(b.panes["pad"], `data-input="pad-input"`) || strings.Contains(b.panes["pad"], "readonly"); n++ {
		if b.visit("lesson=retry&exercise=" + ui.Text(n)); n > 9 {
			t.Fatal("no exercise lets the pad be edited")
		}
	}
	b.send("pad-input:line-note-0=half = typed")
	b.reload().hasMarkup("pad", "half = typed")
}

func TestAChangedDraftKeepsItsRun(t *testing.T) {
	const source = "version: 2\ntitle: Errands\ntoday: 2025-05-28\nrequest: What is the date?\ngoals: [Get today's date]\n"
	for change, goesOn := range map[[2]string]bool{{"Errands", "Errand"}: true, {"today:", "# A note.\ntoday:"}: true, {"05-28", "05-29"}: false} {
		b := openSource(t, source)
		b.send("step", "step", "caption", "field:caption=Look here", "submit", "back", "say-input=hello", "say", "go:editor")
		b = b.reload()
		changed := strings.Replace(source, change[0], change[1], 1)
		b.tell("code-input", "", changed)
		b.tell("draft-play")
		if b.run().Source() != changed || strings.Contains(b.runText(), "Look here") != goesOn || (len(b.run().Tree().Branches()) == 2) != goesOn {
			t.Errorf("after %q the playground has %s", change, b.runText())
		}
		if b = b.reload(); !strings.Contains(everything(t, b.stored), "Look here") {
			t.Errorf("after %q the caption is lost", change)
		}
		if b.send("go:editor"); len(b.draftIDs()) != 1 {
			t.Errorf("after %q there are %d drafts", change, len(b.draftIDs()))
		}
	}
}

// evaluated has finished one trial of a model on the vet's scenario, which is in the playground.
func evaluated(t *testing.T) *tab {
	b := connected(t, "scenario=vet")
	b.send("go:evaluate", "evaluation-field:planner=false", "evaluation-field:"+tinyDigest+"=true", "evaluation-field:tasks=playground", "evaluation-start")
	for b.finishWork(); len(b.jobs) > 0; b.finishWork() {
		b.hear(calling("finish", `{"summary": "Done.", "outcome": "done"}`))
	}
	b.shows("evaluate", "1 of 1 trial")
	return b
}

var tinyDigest = model.Endpoint{BaseURL: "http://127.0.0.1:9/v1", Model: "tiny"}.Digest()

func TestAFinishedEvaluationStaysReadable(t *testing.T) {
	for name, change := range map[string][]string{
		"another scenario":  {"scenario=flights"},
		"another setting":   {"connect:" + tinyDigest, "connect-field:temperature=0.3", "submit"},
		"a forgotten model": {"connect:" + tinyDigest, "connect-forget"},
	} {
		b := evaluated(t)
		b.tell("evaluation-save", "csv")
		want := b.last["download"].Value
		b.send(change...)
		later := b.reloaded("evaluate")
		later.finishWork()
		if later.tell("evaluation-save", "csv"); later.last["download"].Value != want || len(later.jobs) > 0 {
			t.Errorf("after %s: %s %s", name, later.text("notice"), later.text("evaluate"))
		}
		if strings.Contains(value.JSON(later.stored), secret) {
			t.Error("the API key was stored")
		}
	}
}

func TestStartingAfreshKeepsTheLastEvaluation(t *testing.T) {
	b := evaluated(t)
	first := b.recent("evaluation")[0]
	b.send("close", "evaluation-field:planner=true", "evaluation-field:"+tinyDigest+"=false", "evaluation-start")
	b.finishWork()
	b = b.reloaded("")
	if keys := b.recent("evaluation"); len(keys) != 2 {
		t.Fatalf("Recent has %v", keys)
	}
	b.tell("recent-open", first)
	b.finishWork()
	b.tell("evaluation-save", "csv")
	if csv := b.last["download"].Value; !strings.Contains(csv, "tiny") {
		t.Errorf("the results are %s", csv)
	}
}

func TestResultsStayReadableWhenTheirTaskHasChanged(t *testing.T) {
	b := evaluated(t)
	key := b.recent("evaluation")[0]
	b.stored[key] = strings.Replace(b.stored[key], "Biscuit", "Cracker", 1)
	later := b.reloaded("evaluate")
	later.shows("evaluate", "results as they last stood")
	if !regexp.MustCompile(`(?s)<pre.*tiny`).MatchString(later.panes["evaluate"]) {
		t.Error(later.text("evaluate"))
	}
}

func TestRecentListsWhatEachReleaseStored(t *testing.T) {
	files, _ := filepath.Glob("../internal/released/testdata/*/samples/local-storage.json")
	if len(files) == 0 {
		t.Fatal("there are no samples")
	}
	for _, file := range files {
		content, err := os.ReadFile(file)
		check(t, err)
		var stored map[string]string
		check(t, json.Unmarshal(content, &stored))
		listed := openTabWith(t, "", maps.Clone(stored)).recent("")
		for key := range stored {
			if isWork := strings.Contains(key, ".draft.") || strings.Contains(key, ".evaluation"); isWork != slices.Contains(listed, key) {
				t.Errorf("%s, against the list %v", key, listed)
			}
		}
	}
}

func TestStoredWorkOfVersionOneOpens(t *testing.T) {
	content, err := os.ReadFile("testdata/work-v1.json")
	check(t, err)
	var stored map[string]string
	check(t, json.Unmarshal(content, &stored))
	b := openTabWith(t, "", stored)
	b.tell("recent-open", b.recent("run")[0])
	b.hasMarkup("pad", "date = 2025-06-18")
	if all := b.runText(); !strings.Contains(all, "2025-06-17") || !strings.Contains(all, "not sent yet") {
		t.Errorf("the run is %s", all)
	}
	b.send("scenario=vet")
	b.tell("recent-open", b.recent("evaluation")[0])
	b.finishWork()
	b.shows("evaluate", "1 of 1 trial", "Flights to Paris")
	b.tell("recent-open", b.recent("text")[0])
	b.shows("dialog", "Instructions", "Ask before booking.")
	b.tell("recent-open", b.recent("try")[0])
	b.hasMarkup("pad", "seat = 4A")
	b.restore("It remembers everything.")
	b.shows("lesson", "It remembers everything.")
	b.visit("course")
	b.shows("sheet", "Your classes Monday")
	b.visit("teach")
	b.click("sheet", "teach-switch")
	b.send("teach-cleared:restore")
	b.finishWork()
	b.shows("sheet", "Grades: Monday", "Ada 1/3")
}

func TestRemovingFromRecentCanBeTakenBack(t *testing.T) {
	b := branchedTab(t)
	b.stored["agentpad.run.later"] = `{"version":2}`
	key := b.recent("")[0]
	for _, remove := range []string{"recent-remove", "recent-remove-all"} {
		before := maps.Clone(b.stored)
		if b.tell(remove, key); b.stored[key] != "" || len(b.stored) != len(before)-1 {
			t.Errorf("%s left %v", remove, value.Keys(b.stored))
		}
		if b.tell(remove, key); !maps.Equal(b.stored, before) {
			t.Errorf("%s put back %v", remove, value.Keys(b.stored))
		}
	}
}

func TestARunIsNotStoredUntilItsSecretsAreReviewed(t *testing.T) {
	b := openTab(t, "scenario=flights")
	b.drop(secretRun)
	if b.send("step", "flush"); len(b.recent("")) > 0 || strings.Contains(value.JSON(b.session), "run=") {
		t.Errorf("storage has %v and %v", b.stored, b.session)
	}
	b.send("secrets", "secrets-replace", "flush")
	if all := everything(t, b.stored); strings.Contains(all, kilnKey) || !strings.Contains(all, "person1@example.com") {
		t.Errorf("Recent has %s", all)
	}
}

func TestLearnersAndTeachersAreToldWhenStorageMayNotLast(t *testing.T) {
	b := openTab(t, "scenario=flights")
	if b.send("step", "flush"); b.last["persist"].Type != "" {
		t.Error("one step put the browser's question to a visitor")
	}
	b.visit("lesson=cycle")
	if b.predict("2"); b.last["persist"].Type == "" {
		t.Error("lasting storage was not asked for")
	}
	for _, view := range []string{"course", "teach"} {
		b.visit(view)
		b.send("lasting=unsure")
		b.shows("sheet", "seven days")
		b.send("lasting=framed")
		b.shows("sheet", "Inside another site")
		b.send("lasting=assured")
		b.hides("sheet", "may clear")
	}
}

func TestAnotherTabsAnswerIsMergedBackWhenItIsSavedOver(t *testing.T) {
	first, second := openTab(t, "lesson=cycle"), openTab(t, "course")
	first.predict("2")
	key := workPrefix + "cycle"
	if second.tell("overwrote", key, first.stored[key]); !strings.Contains(second.stored[key], `"picks"`) {
		t.Errorf("storage has %q", second.stored[key])
	}
	second.shows("sheet", "Hand in")
}

func TestASavedRunOrALinkOpensFromAMarkdownFence(t *testing.T) {
	sender := branchedTab(t)
	file, err := link.Save(sender.run().Copy())
	check(t, err)
	saved := strings.TrimSpace(string(file))
	for _, wrapping := range []string{"```json\n%s\n```\n", "```\r\n%s\r\n```", "Here it is:\n\n````JSON\n%s\n````\nThanks!", "~~~\n%s\n~~~", "```%s```"} {
		for _, content := range []string{saved, testHost + "#" + sender.bar()} {
			text := fmt.Sprintf(wrapping, content)
			dropped, pasted := openTab(t, "play"), openTab(t, "play")
			dropped.pick("open-file", ui.Either(content == saved, "run.json", "run.md"), text)
			pasted.send("share", "field:pasted="+text, "open-pasted")
			for _, b := range []*tab{dropped, pasted} {
				if session.Begun(b.run().Tip()) != session.Begun(sender.run().Tip()) {
					t.Errorf("%.20q in %q: %s %s", content, wrapping, b.text("notice"), b.text("dialog"))
				}
			}
		}
	}
}

// sharedStorage is one browser's storage as web/assets/store.js keeps it, with news that is slow to reach the other tab.
type sharedStorage struct {
	stored map[string]string
	seen   [2]map[string]string
}

func (s *sharedStorage) attach(i int, b *tab) *tab {
	s.seen[i] = maps.Clone(s.stored)
	b.intercept = func(key, content string) (answers []ui.Msg) {
		if replaced := s.stored[key]; replaced != "" && replaced != content && replaced != s.seen[i][key] {
			answers = append(answers, ui.Msg{Type: "overwrote", Arg: key, Value: replaced})
		}
		if s.stored[key], s.seen[i][key] = content, content; content == "" {
			delete(s.stored, key)
		}
		return append(answers, ui.Msg{Type: "saved", Arg: key})
	}
	return b
}

func (s *sharedStorage) bringNews(i int, b *tab) {
	for _, key := range slices.Concat(value.Keys(s.stored), value.Keys(s.seen[i])) {
		if s.seen[i][key] != s.stored[key] {
			s.seen[i][key] = s.stored[key]
			b.tell("stored", key, s.stored[key])
		}
	}
}

// typist types words that are never the same, in each place where a person can, and lists those that the page took.
type typist struct{ typed []string }

func (w *typist) typeInto(b *tab, place int, word string) {
	if place == 0 {
		b.send("go:editor", "draft-download")
		b.tell("code-input", "", b.last["download"].Value+"# "+word+"\n")
		w.typed = append(w.typed, word)
		return
	}
	if place >= runPlaces {
		w.typeInCourse(b, place-runPlaces, word)
		return
	}
	b.send("close", "go")
	typing := b.run().Typing()
	switch place {
	case 6, 7: // a dialog that is left open, or closed unsaved with what was typed there before
		b.send("prompt")
		if place == 7 {
			b.send("retype")
		}
		if b.tell("field", "instructions", b.app.screens.page.Form()["instructions"]+" "+word); place == 7 {
			b.send("close")
		}
		w.typed = append(w.typed, word)
		return
	case 8: // a move in an exercise, which has been solved in every other walk
		b.visit(repairAddress)
		b.retype(b.newNote(), word)
	case 9:
		b.send("branch-settings:"+ui.Text(b.run().Tree().Branch().ID), "field:name="+word, "submit", "close")
	case 1, 2: // a new note, committed or not
		notes := strings.Count(b.panes["pad"], `<textarea id="line-note-`) - 1
		b.tell("pad-input", "line-note-"+ui.Text(max(0, notes)), word)
		if place == 1 {
			b.send("pad-commit")
		}
	case 3, 4: // a message, sent or not
		b.tell("say-input", "", typing.Message+" "+word)
		if place == 3 {
			b.send("say")
		}
	case 5:
		b.send("caption")
		b.send("field:caption="+b.run().Caption(session.Begun(b.run().At()))+" "+word, "submit", "close")
	}
	if strings.Contains(b.runText(), word) {
		w.typed = append(w.typed, word)
	}
}

// A typist has runPlaces in the editor and in runs, and then coursePlaces.
const runPlaces, coursePlaces = 10, 8

// typeInCourse writes over whatever the place held.
func (w *typist) typeInCourse(b *tab, place int, word string) {
	b.send("close")
	switch place {
	case 0, 1:
		b.visit(writtenAddress)
		b.tell("lesson-write", "", word+", "+word)
	case 2: // a decision that is never made
		b.visit("lesson=retry&exercise=3")
		b.send("turn-field:reasoning="+word, "lesson-restart")
	case 3: // the title of a class that is given out, and joined
		b.visit("teach")
		b.send("teach-lesson:add=cycle", "teach-field:title="+word, "teach-given")
		b.visit(b.classLink())
	case 4: // a learner's name in a hand-in
		b.visit("teach")
		b.paste(`{"agentpad_progress": 1, "name": "` + word + `"}`)
	case 5:
		b.visit("course")
		b.send("demo-reset", "demo-write:demo-goal-0="+word)
	case 6: // a line of an exercise's pad, which a press of Start again commits
		b.visit(repairAddress)
		b.send("pad-input:"+firstGoal+"="+word, "lesson-restart")
	case 7: // a whole draft
		b.visit("edit=")
		b.tell("code-input", "", "# "+strings.Repeat(word, 9)+"\n")
	}
	w.typed = append(w.typed, word)
}

// everythingInCourse is what a new tab can show of the exercises that a typist uses, and of the teacher's page.
func everythingInCourse(t testing.TB, stored map[string]string) string {
	b := openTabWith(t, repairAddress, maps.Clone(stored))
	all := b.runText()
	b.visit(writtenAddress)
	all += b.text("lesson")
	b.visit("teach")
	b.send("teach-cleared:restore")
	b.finishWork()
	return all + b.panes["sheet"]
}

func TestWhateverWasTypedCanBeGotBack(t *testing.T) {
	actions := []string{
		"step", "step", "step", "back", "reset", "undo", "undo", "redo", "driver=person", "driver=planner", "scenario=flights", "scenario=dinner",
		"go", "go:editor", "go:course", "go:evaluate", "draft-play", "lesson-restart", "close",
		"draft-delete", "teach-clear", "teach-new", "teach-lesson:none", "teach-undo",
	}
	for seed := range uint64(3 * walks()) {
		random, browser := rand.New(rand.NewPCG(seed, 19)), sharedStorage{stored: map[string]string{}}
		if seed%2 == 1 {
			openTabWith(t, "", browser.stored).solveRepair()
		}
		var tabs [2]*tab
		for i := range tabs {
			tabs[i] = browser.attach(i, openTabWith(t, "scenario=flights", browser.stored))
		}
		var person typist
		var story []string
		for n := range 80 {
			i := random.IntN(2)
			b, did := tabs[i], ""
			switch roll := random.IntN(20); {
			case roll < 6:
				place, word := random.IntN(runPlaces+coursePlaces), fmt.Sprintf("zq%dx", n)
				person.typeInto(b, place, word)
				did = fmt.Sprint(word, " at ", place)
			case roll < 14:
				did = actions[random.IntN(len(actions))]
				b.send(did)
			case roll < 16:
				did, tabs[i] = "reload", browser.attach(i, b.reload())
			case roll == 16 && len(b.history) > 1:
				did = "the browser's Back"
				b.goBack()
			case roll == 17:
				keys := b.recent("")
				slices.Sort(keys) // their order in the list follows the clock
				if did = "Recent"; len(keys) > 0 {
					b.tell("recent-open", keys[random.IntN(len(keys))])
				}
				b.tell("close")
			case roll == 18:
				did = "a pause"
				b.wait()
			default:
				did = "news"
				browser.bringNews(i, b)
			}
			story = append(story, fmt.Sprint(i, ": ", did))
		}
		for _, b := range tabs {
			b.tell("flush")
		}
		all := everything(t, browser.stored) + everythingInCourse(t, browser.stored)
		lost := slices.DeleteFunc(slices.Clone(person.typed), func(word string) bool { return strings.Contains(all, word) })
		if len(lost) > 0 || len(person.typed) < 10 {
			t.Errorf("seed %d lost %v of %d words, after: %s", seed, lost, len(person.typed), strings.Join(story, "; "))
		}
	}
}

func TestOfMessagesThatComeTogetherOnlyTheLastIsDrawn(t *testing.T) {
	b := openTab(t, "scenario=flights")
	b.deliver(ui.Msg{Type: "saved", Arg: "agentpad.run.a", Value: "QuotaExceededError", More: true})
	b.hides("notice", "storage is full")
	b.deliver(ui.Msg{Type: "saved", Arg: "agentpad.run.b"})
	b.shows("notice", "storage is full")
}
