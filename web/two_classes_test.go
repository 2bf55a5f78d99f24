package web

import (
	"strings"
	"testing"

	"github.com/agentpad/agentpad/internal/course/classroom"
	"github.com/agentpad/agentpad/internal/data/value"
)

// click uses the one control in a pane that sends a message.
func (b *tab) click(pane, message string) {
	b.Helper()
	args := map[string]bool{}
	for _, c := range controlsIn(b.panes[pane]) {
		if c.message == message {
			args[c.arg] = true
		}
	}
	if len(args) != 1 {
		b.Fatalf("%s has %v for %s, in: %s", pane, args, message, b.text(pane))
	}
	b.tell(message, value.Keys(args)[0])
	b.finishWork()
}

func (b *tab) paste(text string) {
	b.tell("teach-field", "pasted", text)
	b.tell("teach-paste")
	b.finishWork()
}

// twoClasses is a teacher who has gone on from Monday's class, of the quiz and "cycle", to Friday's. Ada has handed in for the first.
func twoClasses(t *testing.T) (teacher, ada *tab, handIn string) {
	teacher = quizTeacher(t)
	teacher.send("teach-field:title=Monday")
	ada = openTab(t, teacher.classLink()+"&"+quizAddress)
	ada.predict("1")
	teacher.send("teach-new", "teach-field:title=Friday", "teach-lesson:add=retry")
	return teacher, ada, ada.handIn("Ada")
}

func TestALearnerSwitchesBetweenClasses(t *testing.T) {
	teacher, ada, _ := twoClasses(t)
	ada.visit(teacher.classLink())
	ada.shows("notice", "now in “Friday” (1 lesson)", "“Monday” (2 lessons) is kept")
	ada = ada.reloaded("")
	ada.shows("sheet", "Your other classes Monday 2 lessons: Quiz; The cycle", "Your class 1 lesson")
	ada.click("sheet", "class-switch")
	ada.shows("sheet", "Your other classes Friday", "1 of 5")

	ada.click("sheet", "class-forget")
	ada.reloaded("").hides("sheet", "Friday")
	ada.click("notice", "restore")
	ada.send("class-leave")
	ada.reloaded("").shows("sheet", "Your classes Friday", "Monday", "The course")
}

func TestAClassThatAnEarlierReleaseJoinedIsListedToo(t *testing.T) {
	teacher, ada, _ := twoClasses(t)
	const key = "agentpad.course.class"
	openTabWith(t, teacher.classLink(), map[string]string{key: ada.stored[key]}).shows("sheet", "Your other classes Monday")
}

func TestAnAnswerIsPutBackInTheClassThatHasItsLesson(t *testing.T) {
	teacher := openTab(t, "teach")
	teacher.pick("teach-file", "quiz.yaml", quizHead+"  - {kind: explain, goal: 'Why?'}\n")
	b := openTab(t, teacher.classLink()+"&"+quizAddress)
	b.send("lesson-write=A first thought", "lesson-write=No", "class-leave")
	b.restore("A first thought")
	b.shows("lesson", "Why?", "A first thought")
}

func TestAClassThatWasGivenOutIsListed(t *testing.T) {
	for _, give := range []string{"course-copy:class-link", "teach-given", "teach-save", "teach-new", "teach-lesson:none"} {
		b := quizTeacher(t)
		b.send("teach-field:title=Monday")
		monday := b.classLink()
		b.send(give, "teach-field:title=Friday", "teach-lesson:remove=own/quiz", "teach-lesson:add=retry")
		friday := b.classLink()
		for _, want := range []string{monday, friday} {
			b = b.reload()
			if b.click("sheet", "teach-switch"); b.classLink() != want {
				t.Errorf("after %s: %s", give, b.text("sheet"))
			}
		}
		b.click("sheet", "teach-unlist")
		b.reloaded("teach").hides("sheet", "Monday")
		b.send("teach-undo")
		b.reloaded("teach").shows("sheet", "Monday")
	}
}

func TestAHandInIsGradedAgainstItsOwnClass(t *testing.T) {
	for _, listed := range []bool{true, false} {
		teacher, _, handIn := twoClasses(t)
		if !listed {
			teacher.click("sheet", "teach-unlist")
		}
		teacher.paste(handIn)
		teacher.shows("sheet", "0 learners", "Ada handed in for another class, “Monday” (2 lessons), and is not in this table")
		teacher.send("teach-clear") // which is of this class only
		teacher.click("sheet", "teach-switch")
		teacher.shows("sheet", "Grades: Monday", "Ada 1/5")
		teacher.hides("sheet", "another class,", "another class:")
	}

	_, _, handIn := twoClasses(t)
	elsewhere := openTab(t, "teach")
	elsewhere.send("teach-field:title=Sunday")
	elsewhere.paste(handIn)
	elsewhere.click("sheet", "teach-switch")
	elsewhere.shows("notice", "a lesson that is not in this browser")
	elsewhere.click("sheet", "teach-include")
	elsewhere.shows("sheet", "Ada 0/", "handed in for another class: “Monday”")
	elsewhere = elsewhere.reload()
	elsewhere.finishWork()
	elsewhere.shows("sheet", "Ada 0/")
	second := openTabWith(t, "teach", elsewhere.stored)
	elsewhere.send("teach-field:title=Monday")
	elsewhere.shows("sheet", "Ada handed in for another version of this class")
	second.tell("stored", "agentpad.course.teach", elsewhere.stored["agentpad.course.teach"])
	second.shows("notice", "Another tab has changed the class", "Monday")
}

func TestHandInsStayUntilTheyAreRemovedForGood(t *testing.T) {
	b := quizTeacher(t)
	ada := openTab(t, b.classLink()+"&"+quizAddress)
	ada.predict("1")
	handIn := ada.handIn("Ada")
	reload := func(want ...string) {
		t.Helper()
		b = b.reload()
		b.finishWork()
		b.shows("sheet", want...)
	}
	b.tell("teach-field", "pasted", handIn)
	reload(handIn)
	b.send("teach-paste")
	other := b.reloaded("teach")
	reload("Ada 1/5")

	b.send("teach-clear")
	other.catchUp(b)
	other.finishWork()
	other.hides("sheet", "Ada")
	b.click("notice", "teach-undo")
	reload("Ada 1/5")

	for _, bringBack := range []func(){func() { b.send("teach-cleared:restore") }, func() { b.paste(handIn) }} {
		b.send("teach-clear")
		reload("still has 1 hand-in")
		b.hides("sheet", "Ada")
		bringBack()
		reload("1 learner", "Ada 1/5")
	}

	b.send("teach-clear", "teach-cleared:remove", "teach-undo")
	reload()
	if all := value.JSON([]any{b.stored, b.session}); strings.Contains(all, "Ada") || strings.Contains(all, "handin") {
		t.Errorf("storage has %s", all)
	}
}

func TestLearnersWithNoNameStayApartOverAReload(t *testing.T) {
	b := openTab(t, "teach")
	for _, id := range []string{"cycle", "pad"} {
		b = b.reload()
		b.paste(classroom.Progress{Lessons: map[string]classroom.Work{id: {}}}.File())
	}
	b.shows("sheet", "2 learners")
}

func TestALearnersOwnHandInGoesWithTheirProgress(t *testing.T) {
	b := openTab(t, "lesson=cycle")
	b.predict("2")
	b.visit(strings.TrimPrefix(b.handIn("Ada"), testHost))
	b.paste(classroom.Progress{Name: "Bo Peep"}.File())
	b.send("progress", "field:sure=true", "progress-forget")
	if all := value.JSON(b.stored); strings.Contains(all, "Ada") || !strings.Contains(all, "Bo Peep") {
		t.Errorf("a shared computer keeps %s", all)
	}
}

func TestTwoWrittenAnswersOfOneLearnerAreLabelled(t *testing.T) {
	ada, teacher := openTab(t, writtenAddress), openTab(t, "teach")
	ada.send("lesson-write=It forgets.")
	older := ada.handIn("Ada")
	ada.send("lesson-write=It reads the pad.")
	teacher.paste(ada.handIn("Ada") + "\n" + older)
	teacher.shows("sheet", "Earlier answer: It forgets. Latest answer: It reads the pad.")
}
