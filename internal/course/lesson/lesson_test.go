package lesson

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/text/prose"
)

func builtin(t *testing.T, name string) *File {
	t.Helper()
	entry, err := Builtin(name)
	if err != nil {
		t.Fatal(err)
	}
	f, err := entry.Load()
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func setup(t *testing.T, e *Exercise) *Setup {
	t.Helper()
	setup, err := e.Setup()
	if err != nil {
		t.Fatal(err)
	}
	return setup
}

// played is the attempt that a script makes.
func played(t *testing.T, e *Exercise, script string) Attempt {
	t.Helper()
	setup := setup(t, e)
	s, err := setup.Play("script", script)
	if err != nil {
		t.Fatal(err)
	}
	moves, err := setup.Moves(s.At())
	if err != nil {
		t.Fatal(err)
	}
	return Attempt{Moves: moves}
}

// attempts gives an exercise's right attempts and its plausible wrong ones.
func attempts(t *testing.T, e *Exercise) (right, wrong []Attempt) {
	if e.Kind == Checks {
		for _, text := range e.Wrong {
			wrong = append(wrong, Attempt{Checks: text})
		}
		return []Attempt{{Checks: e.Solution}}, wrong
	}
	if e.Kind == Coding {
		for _, source := range append(e.Wrong, e.Code) {
			wrong = append(wrong, Attempt{Code: source})
		}
		return []Attempt{{Code: e.Solution}}, wrong
	}
	for i, c := range e.Choices {
		if a := (Attempt{Picks: []int{i + 1}}); c.Right {
			right = append(right, a)
		} else {
			wrong = append(wrong, a)
		}
	}
	if e.Kind == Find {
		right = []Attempt{{Picks: []int{e.Cycle}}}
		for n := 1; n <= session.Begun(setup(t, e).Floor); n++ {
			if n != e.Cycle {
				wrong = append(wrong, Attempt{Picks: []int{n}})
			}
		}
	}
	if e.Played() {
		right = []Attempt{played(t, e, e.Solution)}
	}
	for _, script := range e.Wrong {
		wrong = append(wrong, played(t, e, script))
	}
	return right, wrong
}

func TestEveryLessonIsSolvedByItsSolutionAlone(t *testing.T) {
	for _, entry := range List() {
		t.Run(entry.Name, func(t *testing.T) {
			t.Parallel()
			f := builtin(t, entry.Name)
			if err := f.Verify(); err != nil {
				t.Fatal(err)
			}
			for i, e := range f.Exercises {
				right, wrong := attempts(t, e)
				if e.Why == "" || e.Kind != Explain && (len(right) == 0 || len(wrong) == 0) {
					t.Errorf("exercise %d needs a solution, a wrong attempt and a why", i+1)
				}
				if e.Kind != Explain && (len(e.Hints) == 0) != strings.HasPrefix(f.Name, "challenge-") {
					t.Errorf("exercise %d needs a hint or, in a challenge, none", i+1)
				}
				for _, a := range append(wrong, Attempt{}) {
					if r, err := e.Grade(a); err != nil || r.Status == Solved {
						t.Errorf("exercise %d: %+v gives %+v, %v", i+1, a, r, err)
					}
				}
				for _, a := range right {
					if r, err := e.Grade(a); err != nil || r.Status != Solved || e.Played() && r.Cost != e.Par {
						t.Errorf("exercise %d: the solution gives %+v, %v; par is %d", i+1, r, err, e.Par)
					}
				}
			}
		})
	}
}

func TestTheMapAgreesWithTheLessons(t *testing.T) {
	var names []string
	for _, e := range List() {
		f := builtin(t, e.Name)
		if e.Title != f.Title || e.Idea != f.Idea || e.Minutes != f.Minutes || !slices.Equal(e.Roles, f.Roles()) || e.Part.Title == "" || e.Minutes < 5 || e.Minutes > 12 {
			t.Errorf("%s is listed as %q, %q, %d minutes, exercises %v, part %q", e.Name, e.Title, e.Idea, e.Minutes, e.Roles, e.Part.Title)
		}
		names = append(names, e.Name)
	}
	// Links and stored progress hold these.
	for name := range strings.FieldsSeq("cycle pad stores tools planning resuming interruption failures retry stale-pad parallel evidence injection stopping real-model") {
		if !slices.Contains(names, name) {
			t.Errorf("the lesson %s has gone", name)
		}
	}
}

func TestTheTemplateHolds(t *testing.T) {
	f, err := Load("mine.yaml", []byte(Template))
	if err == nil {
		err = f.Verify()
	}
	if err != nil || !Is(Template) {
		t.Fatal(err)
	}
}

func TestMistakesAreNamedAndPlaced(t *testing.T) {
	for _, c := range [][3]string{
		{"version: 2", "version: 3", "use a newer agentpad"},
		{"kind: find", "kind: fnd", "mine.yaml:29:"},
		{"edit: [pad]", "edit: [pda]", "did you mean pad?"},
		{"    cycle: 1\n", "    cycle: 1\n    par: 2\n", `a find exercise has no "par"`},
		{", right: true", "", `needs "right: true"`},
		{"scenario: flights", "scenario: flihgts", "did you mean flights?"},
		{"[[scratch pad]]", "[[scrach pad]]", "did you mean scratch pad?"},
		{"with: {to_city: Berlin}", "with: {to_city: Rome}", "no right choice says so"},
		{"with: {to_city: Paris}", "with: {to_city: Berlin}", "it is what the agent does"},
		{"cycle: 1", "cycle: 9", "the run has only 5 cycles"},
		{"from London to Berlin", "from London to Paris", "solved by doing nothing"},
		{"goal edit 2 Search flights from London to Paris", "goal remove 2", "the solution does not pass"},
		{"goal edit 2 Search flights from London to Paris", "rule attempts = 1", "you may only edit the scratch pad"},
		{"note city = Paris", "goal edit 2 Find flights from London to Paris", "this wrong attempt passes"},
		{"start: step 2", "recording: dinner_emial_date", "did you mean dinner_email_date?"},
		{"kind: find", "kind: explain", `an explain exercise has no "cycle"`},
		{"start: step 2", "start: run", "no next action to predict"},
	} {
		f, err := Load("mine.yaml", []byte(strings.Replace(Template, c[0], c[1], 1)))
		if err == nil {
			err = f.Verify()
		}
		if err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("with %q: got %v, want %q", c[1], err, c[2])
		}
	}
}

func TestAPredictionRevealsTheRecordingAndNotThePlanner(t *testing.T) {
	setup := setup(t, builtin(t, "real-model").Exercises[0])
	if setup.Open().InPast() {
		t.Error("the recorded answer can be reached before the prediction")
	}
	// The lesson quotes these words.
	if d := setup.Next(); d.Inference == nil || !strings.Contains(d.Reasoning, "latest result") || !strings.Contains(d.Reasoning, "2023-10-05") {
		t.Errorf("got %+v", d)
	}
}

func TestMarkup(t *testing.T) {
	got := Spans("a `b **c**`\n  **d** [[Goals]] **open")
	want := []Span{{Plain, "a "}, {Code, "b **c**"}, {Plain, " "}, {Bold, "d"}, {Plain, " "}, {Term, "Goals"}, {Plain, " **open"}}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if got := Paragraphs("one\nline\n \ntwo\n\n"); len(got) != 2 {
		t.Errorf("got %q", got)
	}
	if !slices.IsSorted(new(File).termNames()) {
		t.Error("the glossary is out of order")
	}
}

func FuzzLoad(f *testing.F) {
	f.Add(Template)
	f.Add(List()[1].Source)
	f.Add("version: 1\ntitle: x\nexercises: [null, {kind: find}]")
	f.Fuzz(func(t *testing.T, text string) {
		file, err := Load("fuzz.yaml", []byte(text))
		if err != nil || file.Verify() != nil {
			return
		}
		for _, e := range file.Exercises {
			if r, err := e.Grade(Attempt{}); err != nil || r.Over() {
				t.Errorf("doing nothing gives %+v, %v", r, err)
			}
		}
	})
}

func TestTheDocsAreTrue(t *testing.T) {
	format, _ := os.ReadFile("../../../docs/lessons.md")
	_, example, _ := strings.Cut(string(format), "```yaml\n")
	example, _, _ = strings.Cut(example, "```")
	f, err := Load("example.yaml", []byte(example))
	if err == nil {
		err = f.Verify()
	}
	if err != nil {
		t.Error(err)
	}
}

func FuzzMarks(f *testing.F) {
	f.Add("A [[cycle]] has `four`\n\n**phases**, and **a [[ stray")
	bare := strings.NewReplacer("`", "", "*", "", "[", "", "]", "")
	f.Fuzz(func(t *testing.T, text string) {
		if got, want := bare.Replace(Unmarked(text)), bare.Replace(prose.OneLine(text)); got != want {
			t.Errorf("more than marks is lost: %q, from %q", got, want)
		}
	})
}
