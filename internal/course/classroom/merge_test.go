package classroom

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/internal/course/lesson"
)

func retrying(attempts ...lesson.Attempt) Progress {
	return Progress{Name: "Ada", Lessons: map[string]Work{"retry": {Edition: must(must(lesson.Builtin("retry")).Load()).Edition(), Exercises: attempts}}}
}

func TestEveryHintOfMergedHandInsCounts(t *testing.T) {
	for _, pair := range [][2]lesson.Attempt{
		{{Picks: []int{2}}, {Picks: []int{2, 3}, Hints: 1}},
		{{}, {Hints: 1}},
		{{Picks: []int{5}}, {Picks: []int{2}, Hints: 1}},
	} {
		a, b := retrying(pair[0]).File(), retrying(pair[1]).File()
		if one, other := grade(Course(), a, b).Learners[0], grade(Course(), b, a).Learners[0]; one.Hints != 1 || other.Hints != 1 {
			t.Errorf("%+v count %d and %d hints", pair, one.Hints, other.Hints)
		}
	}
}

func TestWorkOutsideTheClassIsNoted(t *testing.T) {
	l := grade(Class{Lessons: lesson.List()[:1]}, star("Ada", Class{Lessons: lesson.List()[:3]}).File()).Learners[0]
	if got := strings.Join(l.Notes, "; "); got != "has work on pad and stores, which are not in this class" {
		t.Errorf("got %q", got)
	}
}

func TestAQuotedClassLinkIsNoProblem(t *testing.T) {
	class := page + must(ownClass().Link())
	mail := page + must(retrying().Link()) + "\n\n> Here is this week's class:\n> " + wrapped(class, 70, "\n> ") + "\n> " + class + "&lesson=retry\n"
	if r := grade(ownClass(), mail); len(r.Learners) != 1 || len(r.Problems) > 0 {
		t.Errorf("got %d learners, and %+v", len(r.Learners), r.Problems)
	}
	if r := grade(ownClass(), "Done! "+class); len(r.Problems) != 1 || !strings.Contains(r.Problems[0].Message, "link of a class") {
		t.Errorf("a class link alone gives %+v", r.Problems)
	}
}

func TestMergedAttemptsLoseNothingTyped(t *testing.T) {
	tried, solved := lesson.Result{Status: lesson.Tried}, lesson.Result{Status: lesson.Solved}
	for _, c := range [][3]lesson.Attempt{
		{{Code: "old", Changed: 1, Hints: 2, Result: tried}, {Code: "new", Changed: 2, Result: tried}, {Code: "new", Changed: 2, Hints: 2, Result: tried}},
		{{Code: "right", Changed: 1, Result: solved}, {Code: "new", Changed: 2, Result: tried}, {Code: "right", Draft: "new", Changed: 2, Result: solved}},
		{{Picks: []int{1}, Changed: 1, Result: tried}, {Picks: []int{2}, Changed: 2, Result: tried}, {Picks: []int{1, 2}, Changed: 2, Result: tried}},
		{{Checks: "old", Result: tried}, {Checks: "new", Hints: 1, Result: tried}, {Checks: "new", Hints: 1, Result: tried}},
	} {
		if one, other := c[0].Merged(c[1]), c[1].Merged(c[0]); !reflect.DeepEqual(one, c[2]) || !reflect.DeepEqual(other, c[2]) {
			t.Errorf("got %+v and %+v, want %+v", one, other, c[2])
		}
	}
}

func TestPlaces(t *testing.T) {
	for change, want := range map[string][]int{
		"abc cab": {1, 2, 0}, "abc xabc": {1, 2, 3}, "abc ac": {0, -1, 1}, "abc cxa": {2, 1, 0},
		"ab axy": {0, 1}, "ab xya": {2, 1}, "aab baa": {1, 2, 0},
	} {
		before, after, _ := strings.Cut(change, " ")
		if got := places(strings.Split(before, ""), strings.Split(after, "")); !slices.Equal(got, want) {
			t.Errorf("%s gives %v, want %v", change, got, want)
		}
	}
}

func TestWorkOnARemovedExerciseComesBackWithIt(t *testing.T) {
	finding := func(exercises string) lesson.Entry {
		return must(lesson.LoadNamed("mine", "{version: 2, title: T, scenario: search_loop, exercises: ["+exercises+"]}")).Entry()
	}
	both, one := finding("{kind: find, goal: A, cycle: 3}, {kind: find, goal: B, cycle: 2}"), finding("{kind: find, goal: B, cycle: 2}")
	work := solving(both).On(both)
	if got := work.On(one); got.At(0).Picks[0] != 2 || !reflect.DeepEqual(got.On(one).On(both), work) {
		t.Errorf("got %+v", got)
	}
}

func TestAHandInForAnotherClassIsNoted(t *testing.T) {
	all := lesson.List()
	own := Class{"Week\x1b1", all[:2]}
	link := must(Progress{Name: "Ada"}.In(own).Link())
	const note = "handed in for another class: “Week 1” (2 lessons)"
	for _, c := range []struct {
		class     Class
		note      string
		unrelated bool
	}{
		{own, "", false},
		{Class{"Week 1", []lesson.Entry{all[1], all[0]}}, "", false},
		{Class{"Week 1", all[:3]}, note, false},
		{Class{"", all[:2]}, note, false},
		{Class{"Week 2", all[:2]}, note, true},
		{Class{"Week 1", all[2:4]}, note, true},
	} {
		got := strings.Join(grade(c.class, link).Learners[0].Notes, "; ")
		if unrelated := own.Label().Unrelated(c.class.Label()); got != c.note || unrelated != c.unrelated {
			t.Errorf("in %v the note is %q, and unrelated is %v", c.class.Label(), got, unrelated)
		}
	}
}
