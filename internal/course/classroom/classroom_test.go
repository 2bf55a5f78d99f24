package classroom

import (
	"fmt"
	"net/url"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/course/lesson"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/run/link"
)

const page = "https://example.com/agentpad/#"

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func golden(name string) string { return string(must(os.ReadFile("testdata/" + name))) }

// solving is the work of a learner who solves all of a lesson.
func solving(entry lesson.Entry) Work {
	f := must(entry.Load())
	work := Work{Edition: f.Edition()}
	for i, e := range f.Exercises {
		a := lesson.Attempt{Picks: []int{e.Cycle}}
		for j, c := range e.Choices {
			if c.Right {
				a.Picks = []int{j + 1}
			}
		}
		if e.Kind == lesson.Checks {
			a = lesson.Attempt{Checks: e.Solution}
		}
		if e.Kind == lesson.Coding {
			a = lesson.Attempt{Code: e.Solution}
		}
		if e.Kind == lesson.Explain {
			a = lesson.Attempt{Text: lesson.Unmarked(e.Why)}
		}
		if e.Played() {
			st := must(e.Setup())
			a = lesson.Attempt{Moves: must(st.Moves(must(st.Play("solution", e.Solution)).At()))}
		}
		work = work.With(i, a)
	}
	return work
}

func star(name string, c Class) Progress {
	p := Progress{Name: name, Lessons: map[string]Work{}}
	for _, entry := range c.Lessons {
		p.Lessons[entry.ID] = solving(entry)
	}
	return p
}

func predicting(name string, pick int) Progress {
	edition := must(lesson.List()[0].Load()).Edition()
	return Progress{Name: name, Lessons: map[string]Work{"cycle": {Edition: edition, Exercises: []lesson.Attempt{{Picks: []int{pick}}}}}}
}

func grade(c Class, texts ...string) Report {
	b := NewBook(c)
	for _, text := range texts {
		b.Add("pasted", []byte(text))
	}
	for b.Waiting() > 0 {
		b.GradeNext()
	}
	return b.Report()
}

func ownClass() Class {
	return Class{Title: "Week 3"}.With(must(lesson.Load("mine.yaml", []byte(lesson.Template))).Entry()).With(must(lesson.Builtin("retry")))
}

func TestAWholeCourseSurvivesItsLinkAndItsFile(t *testing.T) {
	c := must(ReadClass(must(Course().With(ownClass().Lessons[0]).Link())))
	r := grade(c, must(star("Ada", c).Link()), star("Bo", c).File())
	for _, l := range r.Learners {
		if l.Solved != r.Exercises || l.OptionalSolved != r.Optional || l.OverPar != 0 || len(l.Notes) > 0 {
			t.Errorf("of %d: %+v", r.Exercises, l)
		}
	}
	if len(r.Learners) != 2 || len(r.Problems) > 0 {
		t.Errorf("got %+v", r)
	}
	t.Log("characters in a hand-in of the whole course:", len(must(star("Ada", Course()).Link())))
}

// The samples were written by the first release. They must never change.
func TestGoldenSamplesStillOpen(t *testing.T) {
	for _, ending := range []string{".json", ".link"} {
		c, err := ReadClass(golden("class-v1" + ending))
		if err != nil || c.Title != "Week 3" || c.Index("own/mine") != 0 || c.Index("retry") != 1 {
			t.Fatalf("got %+v, %v", c, err)
		}
		if r := grade(c, golden("progress-v1"+ending)); len(r.Learners) != 1 || r.Learners[0].Name != "Zoë" || r.Learners[0].Solved != 7 {
			t.Errorf("got %+v", r)
		}
	}
}

func wrapped(text string, width int, lineEnd string) (out string) {
	for ; len(text) > width; text = text[width:] {
		out += text[:width] + lineEnd
	}
	return out + text
}

func TestLinksAreFoundAsChatAndMailLeaveThem(t *testing.T) {
	mangles := []func(string) string{
		func(l string) string { return "[10:02] Sam: here you go " + l + ". Thanks!" },
		func(l string) string { return "<" + l + ">" },
		func(l string) string { return "[mine](" + l + ") " + l },
		func(l string) string { return strings.ReplaceAll(l, "_", `\_`) },
		func(l string) string { return strings.TrimPrefix(l, page) },
		func(l string) string { return "https://example.org/safe?url=" + url.QueryEscape(l) + "&data=05" },
		func(l string) string { return url.QueryEscape(url.QueryEscape(l)) },
		func(l string) string { return wrapped(strings.ReplaceAll(l, "=", "=3D"), 75, "=\r\n") },
		func(l string) string { return `<a class="x" href="` + l + `">work</a>` },
	}
	for width := 25; width < 50; width++ {
		mangles = append(mangles, func(l string) string { return "> " + wrapped(l, width, "\r\n> ") })
	}
	var pasted strings.Builder
	for i, mangle := range mangles {
		pasted.WriteString(mangle(page+must(predicting(fmt.Sprint("Learner ", i), 2).Link())) + "\n")
	}
	pasted.WriteString(predicting("From a file", 2).File())
	if r := grade(Course(), pasted.String()); len(r.Learners) != len(mangles)+1 || len(r.Problems) > 0 {
		t.Errorf("%d of %d were read: %+v", len(r.Learners), len(mangles)+1, r.Problems)
	}
}

func TestOneBadSubmissionStopsNoOther(t *testing.T) {
	good := func(name string) string { return page + must(predicting(name, 2).Link()) }
	cut := good("Cut")
	r := grade(Course(),
		strings.Join([]string{good("Ada"), cut[:len(cut)-20], good("Bo"), page + must(Course().Link()), page + "run=1.8.aaaaaaaa", cut[:len(cut)-1] + "z", good("Cy")}, "\n"),
		"sorry, I forgot", `{"agentpad_progress": 2, "lessons": []}`, `{"agentpad_progress": 1, "les`, `{"title": "x"}`, "\x00\x00\x01\x00a",
		must(link.HandIn.Pack([]byte(`{"agentpad_progress": 1, "lessons": {"pad": {"exercises": [`+strings.Repeat("{},", limits.Exercises)+`{}]}}}`))),
	)
	want := []string{
		"line 2: this link is", "line 5: this link is not a hand-in", "line 6: this link is damaged",
		"no hand-in here", "newer agentpad", "this file is damaged", "this file is not a hand-in", "not a text file", "at most 20 exercises",
	}
	if len(r.Learners) != 3 || len(r.Problems) != len(want) {
		t.Fatalf("got %d learners, and %+v", len(r.Learners), r.Problems)
	}
	for i, p := range r.Problems {
		if !strings.Contains(p.Source+": "+p.Message, want[i]) {
			t.Errorf("got %+v, want %q", p, want[i])
		}
	}
}

func TestGradesComeFromTheTeachersCopy(t *testing.T) {
	claimed := star("Eve", ownClass())
	claimed.Lessons["retry"] = Work{Exercises: []lesson.Attempt{{Result: lesson.Result{Status: lesson.Solved}}, {Hints: -5, Moves: []lesson.Move{{Say: "done"}}}}}
	stricter := must(lesson.Load("mine.yaml", []byte(strings.Replace(lesson.Template, "cycle: 1", "cycle: 2", 1))))
	l := grade(ownClass().With(stricter.Entry()), claimed.File()).Learners[0]
	notes := strings.Join(l.Notes, "\n")
	if l.Solved != 3 || l.Hints != 0 || l.Lessons["own/mine"][1].Status != "tried" || !strings.Contains(notes, "another text of mine") || !strings.Contains(notes, "retry 2 cannot be replayed") {
		t.Errorf("got %+v", l)
	}
	if l := grade(Course(), claimed.File()).Learners[0]; !strings.Contains(strings.Join(l.Notes, "; "), "own/mine, which is not in this class") {
		t.Errorf("got %+v", l.Notes)
	}
}

func TestHandInsOfOneNameMergeAndAWrongPredictionStands(t *testing.T) {
	first, second := predicting("Ada  Lovelace", 1).File(), star("ada lovelace", Class{Lessons: lesson.List()[:1]}).File()
	want := []Mark{{"missed", 0}, {"solved", 1}, {"solved", 1}}
	for _, order := range [][]string{{first, second, first}, {second, first}} {
		if r := grade(Course(), order...); len(r.Learners) != 1 || !reflect.DeepEqual(r.Learners[0].Lessons["cycle"], want) || r.Learners[0].Notes[0] != "2 hand-ins with this name were merged" {
			t.Errorf("got %+v", r.Learners)
		}
	}
}

func TestWrongPredictionsAndTheSpreadsheet(t *testing.T) {
	r := grade(Class{Lessons: lesson.List()[:1]}, predicting("=1+1", 3).File(), predicting("007", 3).File(), predicting("Bo\x1b\u202e", 1).File(), predicting("Cy, Jr", 2).File())
	if w := r.Wrong; len(w) != 2 || w[0].Count != 2 || w[0].Of != 4 || w[0].Choice != "Tell the user about some flights" || w[1].Count != 1 {
		t.Errorf("got %+v", w)
	}
	const rest = ",untried,untried,,0,untried,\r\n"
	want := "Name,Solved,Out of,Over par,Hints,cycle 1,cycle 2,cycle 3,Notes,Optional solved,cycle 4 (optional),cycle 5 (written)\r\n" +
		"'007,0,3,0,0,missed" + rest + "'=1+1,0,3,0,0,missed" + rest + "Bo,0,3,0,0,missed" + rest + "\"Cy, Jr\",1,3,0,0,solved" + rest
	if got := string(r.CSV()); got != want {
		t.Errorf("got\n%s", got)
	}
}

func FuzzHandIn(f *testing.F) {
	f.Add(golden("progress-v1.json"))
	f.Add(golden("progress-v1.link"))
	c := ownClass()
	f.Fuzz(func(t *testing.T, text string) {
		r := grade(c, text)
		if len(r.Learners)+len(r.Problems) == 0 {
			t.Error("the text is neither graded nor refused")
		}
		r.CSV()
	})
}

func FuzzProgress(f *testing.F) {
	f.Add(golden("progress-v1.json"))
	f.Fuzz(func(t *testing.T, text string) {
		if p, err := ReadProgress(text); err == nil {
			if again, err := ReadProgress(p.File()); err != nil || again.File() != p.File() {
				t.Errorf("it does not read back: %v", err)
			}
			if merged := p.Plus(p); merged.Solved() != p.Solved() {
				t.Errorf("imported over itself, it has %d solved in place of %d", merged.Solved(), p.Solved())
			}
		}
	})
}

func FuzzClass(f *testing.F) {
	f.Add(golden("class-v1.json"))
	f.Add(golden("class-v1.link"))
	f.Fuzz(func(t *testing.T, text string) {
		if c, err := ReadClass(text); err == nil {
			if again, err := ReadClass(c.File()); err != nil || again.File() != c.File() {
				t.Errorf("it does not read back: %v", err)
			}
		}
	})
}

func BenchmarkGradeForty(b *testing.B) {
	var texts []string
	for i := range 40 {
		p := star(fmt.Sprint("Learner ", i), Course())
		for _, work := range p.Lessons {
			for _, a := range work.Exercises {
				// No two learners' moves are the same, so that each is played.
				if len(a.Moves) > 0 && a.Moves[0].Pad != nil {
					pad := *a.Moves[0].Pad
					pad.Progress, a.Moves[0].Pad = p.Name, &pad
				}
			}
		}
		texts = append(texts, must(p.Link()))
	}
	for b.Loop() {
		grade(Course(), texts...)
	}
}

func TestAnAttemptWhoseGradingIsStoppedIsNotedAndTheRestAreGraded(t *testing.T) {
	c := ownClass()
	ann, bo := star("Ann", c).File(), star("Bo", c).File()
	want := grade(c, bo).Learners[0]
	pressed := false
	busy.Watch(func(p busy.Progress) (stop bool) {
		stop = !pressed && p.Doing == "Playing cycle"
		pressed = pressed || stop
		return stop
	})
	defer busy.Watch(nil)
	got := grade(c, ann, bo).Learners
	if !strings.Contains(fmt.Sprint(got[0]), "you stopped it") || fmt.Sprint(got[1]) != fmt.Sprint(want) {
		t.Errorf("got %v, want a note for Ann, and %v", got, want)
	}
}

func TestAStopWhileHandInsAreReadKeepsThoseBeforeIt(t *testing.T) {
	busy.Watch(func(p busy.Progress) bool { return p.Doing == "Reading the hand-ins" && p.Done == 1 })
	defer busy.Watch(nil)
	got := grade(Course(), predicting("Ann", 1).File()+predicting("Bo", 1).File()+predicting("Cy", 1).File())
	if len(got.Learners) != 1 || len(got.Problems) != 1 || !strings.HasSuffix(got.Problems[0].Source, "line 2") {
		t.Errorf("got %d learners and %v, want Ann, and word that the rest were left out", len(got.Learners), got.Problems)
	}
}
