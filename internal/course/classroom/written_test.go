package classroom

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/internal/course/lesson"
	"github.com/agentpad/agentpad/internal/limits"
)

// mixedClass has an explain exercise, a scored one and an optional one, in that order.
func mixedClass() Class {
	return Class{}.With(must(lesson.LoadNamed("mixed", `{version: 2, title: Mixed, scenario: search_loop, exercises: [
  {kind: explain, goal: "Why **so**?"}, {kind: find, goal: G, cycle: 3}, {kind: find, goal: G, cycle: 2, optional: true, hints: [H]}]}`)).Entry())
}

func mixedWork(name string, attempts ...lesson.Attempt) Progress {
	return Progress{Name: name, Lessons: map[string]Work{"own/mixed": {Edition: must(mixedClass().Lessons[0].Load()).Edition(), Exercises: attempts}}}
}

func TestOnlyScoredExercisesAreInTheGrade(t *testing.T) {
	r := grade(mixedClass(),
		mixedWork("Ada", lesson.Attempt{}, lesson.Attempt{Picks: []int{3}}).File(),
		mixedWork("Bo", lesson.Attempt{Text: "=1+1\n@x \x1b[2J\u009b\u202e<b>", Saw: lesson.Before}, lesson.Attempt{}, lesson.Attempt{Picks: []int{2}, Hints: 1}).File(),
		"no hand-in")
	want := "\ufeffName,Solved,Out of,Over par,Hints,own/mixed 2,Notes,Optional solved,own/mixed 3 (optional),own/mixed 1 (written)\r\n" +
		"Ada,1,1,0,0,solved,,0,untried,\r\n" +
		"Bo,0,1,0,0,untried,,1,solved,\"'=1+1\n'@x  [2J  <b> (changed after reading the lesson’s answer)\"\r\n" +
		"Not read (pasted),,,,,,\"there is no"
	if got := string(r.CSV()); !strings.HasPrefix(got, want) {
		t.Errorf("got\n%s", got)
	}
	const written = `[{"lesson":"own/mixed","title":"Mixed","exercise":1,"question":"Why so?","answers":[{"name":"Bo",`
	if got := string(must(json.Marshal(r.Written))); !strings.HasPrefix(got, written) {
		t.Errorf("got %s", got)
	}
}

func TestAWrittenAnswerIsCutOnlyWhenItIsHandedIn(t *testing.T) {
	long := mixedWork("Ada", lesson.Attempt{}.WithText(strings.Repeat("é", limits.WrittenAnswer+1)))
	for text, notes := range map[string]int{must(long.In(mixedClass()).Link()): 0, long.File(): 1} {
		r := grade(mixedClass(), text)
		if r.Written[0].Answers[0].Text != strings.Repeat("é", limits.WrittenAnswer) || len(r.Learners[0].Notes) != notes {
			t.Errorf("got %+v", r)
		}
	}
}

func TestMergingLosesNoWrittenAnswer(t *testing.T) {
	for want, texts := range map[string][]string{"It loops.": {"", "It", "It loops.", "It l"}, "Answer 1 of 2: One.\n\nAnswer 2 of 2: Two.": {"One.", "Two.", " "}} {
		var files []string
		for _, text := range texts {
			files = append(files, mixedWork("Ada", lesson.Attempt{Text: text}).File())
		}
		if got := grade(mixedClass(), files...).Written[0].Answers; !reflect.DeepEqual(got, []Answer{{"Ada", want, false}}) {
			t.Errorf("got %+v, want %q", got, want)
		}
	}
}

func TestTheLatestWrittenAnswerIsNamedInWhateverOrderTheyCome(t *testing.T) {
	var links []string
	for i, text := range []string{"One", "One, or so.", "Two, surely.", "Two"} {
		a := lesson.Attempt{Changed: int64(i + 1)}.WithText(text)
		links = append(links, must(mixedWork("Ada", a).In(mixedClass()).Link()))
	}
	const want = "Earlier answer: One, or so.\n\nEarlier answer: Two, surely.\n\nLatest answer: Two"
	for range links {
		links = append(links[1:], links[0])
		if r := grade(mixedClass(), links...); r.Written[0].Answers[0].Text != want || !strings.Contains(string(r.CSV()), want) {
			t.Errorf("got %+v", r.Written[0].Answers)
		}
	}
}
