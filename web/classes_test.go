package web

import (
	"html"
	"maps"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/internal/course/classroom"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// catchUp tells this tab of what another has stored, as the browser does.
func (b *tab) catchUp(other *tab) {
	b.Helper()
	keys := maps.Clone(b.stored)
	maps.Copy(keys, other.stored)
	for _, key := range value.Keys(keys) {
		if content := other.stored[key]; content != b.stored[key] {
			b.stored[key] = content
			b.tell("stored", key, content)
		}
	}
}

// quiz has two predictions. In the first, choice 1 is right, and in the second, choice 2.
const (
	quizHead = "version: 2\ntitle: Quiz\nscenario: flights\nexercises:\n"
	quizPlan = "  - {kind: predict, goal: 'What comes first?', choices: [" + planning + ", " + finishing + "]}\n"
	quizDate = "  - {kind: predict, start: step 1, goal: 'And then?', choices: [" + finishing + ", {text: A date, does: calendar.add_days, right: true}]}\n"
	quiz     = quizHead + quizPlan + quizDate

	planning  = "{text: A plan, does: plan, right: true}"
	finishing = "{text: The end, does: finish, why: Too soon.}"
)

var quizAddress = "lesson=" + url.QueryEscape("own/quiz")

// quizTeacher has a class of the quiz and "cycle".
func quizTeacher(t *testing.T) *tab {
	t.Helper()
	b := openTab(t, "teach")
	b.tell("teach-lesson", "none")
	b.pick("teach-file", "quiz.yaml", quiz)
	b.shows("notice", "is in the class")
	b.tell("teach-lesson", "add", "cycle")
	return b
}

func (b *tab) classLink() string {
	_, fragment, _ := strings.Cut(b.field("sheet", "class-link"), "#")
	return fragment
}

func (b *tab) handIn(name string) string {
	b.Helper()
	b.tell("hand-in")
	b.tell("learner-name", "name", name)
	defer b.tell("close")
	return b.field("dialog", "hand-in-link")
}

func (b *tab) export() string {
	b.tell("progress-save", "all")
	return b.last["download"].Value
}

func (b *tab) grades(pasted, want string) {
	b.Helper()
	b.send("teach-clear")
	b.paste(pasted)
	b.shows("sheet", want)
}

func TestASecondTeachersTabFollowsTheClass(t *testing.T) {
	first := openTab(t, "teach")
	second := first.reloaded("teach")
	first.tell("teach-lesson", "none")
	first.pick("teach-file", "quiz.yaml", quiz)
	first.tell("teach-field", "title", "Week 3")
	second.catchUp(first)
	second.tell("teach-lesson", "add", "retry")
	after := second.reloaded("teach")
	after.shows("sheet", "2 lessons, about", "1. Quiz your own")
	if title := after.field("sheet", ui.FieldID("teach-field", "title")); title != "Week 3" {
		t.Errorf("the title is %q", title)
	}
}

func TestAClassThatWasSavedOverIsOffered(t *testing.T) {
	const key = "agentpad.course.teach"
	first, second := quizTeacher(t), openTab(t, "teach")
	second.tell("teach-lesson", "remove", "pad")
	own := second.classLink()
	second.tell("overwrote", key, first.stored[key])
	second.shows("notice", "Another tab had changed the class")
	second.reloaded("teach").shows("sheet", "Quiz Delete")
	for _, want := range []string{first.classLink(), own} {
		if second.tell("teach-undo"); second.classLink() != want {
			t.Errorf("got %s", second.text("sheet"))
		}
	}
}

func TestRemovingLessonsLastsAndCanBeUndone(t *testing.T) {
	b := quizTeacher(t)
	b.tell("teach-field", "title", "Week 3")
	before := b.classLink()
	b.tell("teach-lesson", "none")

	after := b.reloaded("teach")
	after.shows("sheet", "0 lessons, about")
	after.send("teach-lesson:add=own/quiz", "teach-lesson:add=cycle")
	if after.classLink() != before {
		t.Errorf("the class cannot be made again: %s", after.text("sheet"))
	}
	after.send("teach-lesson:remove=own/quiz", "teach-forget:own/quiz")
	after.reloaded("teach").hides("sheet", "Quiz Delete")

	if b.tell("teach-undo"); b.classLink() != before {
		t.Errorf("after Undo: %s", b.text("sheet"))
	}
}

func TestExportedProgressBringsItsClass(t *testing.T) {
	teacher := quizTeacher(t)
	school := openTab(t, teacher.classLink()+"&"+quizAddress)
	school.predict("1")
	home := openTab(t, "")
	home.drop(school.export())
	home = home.reloaded("")
	home.shows("sheet", "Your class", "1. Quiz", "1 of 5")
	teacher.grades(home.handIn("Ada"), "Ada 1/5")

	// A hand-in has no class, and the next one must still hold all of its work.
	library := openTab(t, "")
	library.send("progress")
	library.tell("field", "link", home.handIn("Ada"))
	library.tell("progress-paste")
	teacher.grades(library.handIn("Ada"), "Ada 1/5")

	teacher.tell("teach-clear")
	teacher.pick("teach-file", "ada.json", home.export())
	teacher.shows("sheet", "Ada 1/5")
}

func TestImportKeepsTheNewerUnfinishedAttempt(t *testing.T) {
	const exercise = "lesson=pad&exercise=2"
	school := openTab(t, exercise)
	school.retype(firstGoal, "Search flights from London to Oslo")
	older := school.export()
	home := school.reloaded(exercise)
	home.retype(firstGoal, "Search flights from London to Lisbon")
	school.drop(home.export())
	home.drop(older)
	for _, b := range []*tab{school, home} {
		b.visit(exercise)
		b.hasMarkup("pad", "Lisbon")
	}
}

func TestImportingSomeoneElsesFileAsksAndCanBeUndone(t *testing.T) {
	bo := openTab(t, "lesson=cycle")
	bo.predict("1")
	bo.visit("lesson=retry")
	bo.tell("lesson-solution", "sure")
	nameless := bo.export()
	bo.handIn("Bo")
	for _, choice := range []string{"add", "replace"} {
		for _, file := range []string{nameless, bo.export()} {
			ada := openTab(t, "lesson=cycle")
			ada.predict("2")
			ada.handIn("Ada")
			before := ada.export()
			ada.drop(file)
			if ada.shows("dialog", "someone else"); ada.export() != before {
				t.Fatal("the work changed before the question was answered")
			}
			ada.tell("progress-import", choice)
			ada = ada.reloaded("")
			ada.shows("sheet", map[string]string{"add": "1 of", "replace": "0 of"}[choice])
			imported := ada.export()
			ada.tell("progress")
			ada.shows("dialog", "Ada’s work on 1 lesson, with 1 exercise solved")
			if ada.tell("progress-restore", "1"); ada.reloaded("").export() != before {
				t.Errorf("after undoing %s: %s", choice, ada.export())
			}
			if ada.tell("progress-restore", "2"); ada.export() != imported || imported == before {
				t.Errorf("after redoing %s: %s", choice, ada.export())
			}
			ada.send("progress", "field:sure=true", "progress-forget")
			if left := value.JSON(ada.stored); strings.Contains(left, "agentpad_progress") {
				t.Errorf("a shared computer keeps %s", left)
			}
		}
	}
}

func TestAnswersFollowTheirChoicesAndExercises(t *testing.T) {
	swapped := strings.Replace(quizPlan, planning+", "+finishing, finishing+", "+planning, 1)
	for _, changed := range []string{
		quizHead + swapped + quizDate,
		quizHead + quizDate + quizPlan,
		quizHead + quizDate + strings.NewReplacer("A plan", "It plans", "comes first", "is first").Replace(swapped),
	} {
		teacher := quizTeacher(t)
		learner := openTab(t, teacher.classLink()+"&"+quizAddress)
		learner.predict("1")
		handIn := learner.handIn("Ada")
		teacher.pick("teach-file", "quiz.yaml", changed)
		teacher.reloaded("teach").grades(handIn, "Ada 1/5")

		learner = learner.reloaded(teacher.classLink())
		learner.visit(quizAddress)
		learner.shows("lesson", "And then?")
		learner.predict("2")
		learner.visit("course")
		learner.shows("sheet", "2 of 5")
		teacher.grades(learner.handIn("Ada"), "Ada 2/5")
	}
}

func TestASecondTabFollowsAnExercise(t *testing.T) {
	both := func(address string) (first, second *tab) {
		first = openTab(t, address)
		return first, first.reloaded(address)
	}
	first, second := both("lesson=cycle")
	first.predict("2")
	second.catchUp(first)
	second.shows("lesson", "The cycle has now run")
	second.shows("stage", "Cycle 2", "calendar.add_days")

	first, second = both("lesson=pad&exercise=2")
	second.retype(firstGoal, "Search flights from London to Oslo")
	first.catchUp(second)
	first.retype(firstGoal, "Search flights from London to Lisbon")
	second.catchUp(first)
	second.tell("step")
	second.reloaded(second.bar()).hasMarkup("pad", "Lisbon")

	first, second = both("lesson=checks&exercise=2")
	first.tell("lesson-checks", "", "- name: Typed elsewhere")
	second.catchUp(first)
	second.shows("lesson", "Typed elsewhere")

	first, second = both("lesson=write-loop")
	first.tell("agent-input", "", "# typed elsewhere")
	if second.catchUp(first); second.last["agent"].Value != "# typed elsewhere" {
		t.Errorf("the second tab's editor was last given %+v", second.last["agent"])
	}
}

func TestWorkWithNoOutlineFollowsItsChoiceToo(t *testing.T) {
	teacher := quizTeacher(t)
	learner := openTab(t, teacher.classLink()+"&"+quizAddress)
	learner.predict("1")
	old := learner.progress("own/quiz")
	work := old.Lessons["own/quiz"]
	work.Outline = nil
	old.Name, old.Lessons["own/quiz"] = "Ada", work
	learner.stored[workPrefix+"own/quiz"] = old.File()

	teacher.pick("teach-file", "quiz.yaml", quizHead+quizDate+quizPlan)
	teacher.grades(old.File(), "Ada 1/5")
	teacher.reloaded("teach").grades(learner.reloaded(teacher.classLink()).handIn("Ada"), "Ada 1/5")
}

func TestOpeningAClassAsALearnerKeepsNothing(t *testing.T) {
	teacher := quizTeacher(t)
	teacher.visit("lesson=retry")
	teacher.tell("lesson-solution", "sure")
	teacher.visit("teach")
	href := regexp.MustCompile(`href="([^"]*)"[^>]*>Open it as a learner`).FindStringSubmatch(teacher.panes["sheet"])[1]
	b := teacher.reloaded(html.UnescapeString(href))
	b.shows("sheet", "Your class", "1. Quiz", "preview")
	b.visit(quizAddress)
	b = b.reloaded(b.bar())
	b.predict("1")
	b.shows("lesson", "Right.", "preview")
	p, err := classroom.ReadProgress(b.handIn("Test"))
	if check(t, err); len(p.Lessons) != 1 {
		t.Errorf("the preview hands in %+v", p)
	}
	b.tell("class-leave")
	b.shows("sheet", "The course", "0 of")
	for key, content := range b.stored {
		if strings.HasPrefix(key, "agentpad.course.") && content != teacher.stored[key] {
			t.Errorf("the preview stored %s", key)
		}
	}
}
