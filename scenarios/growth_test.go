package scenarios_test

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/course/lesson"
	"github.com/agentpad/agentpad/internal/eval/probe"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/model"
	"github.com/agentpad/agentpad/internal/model/reply"
	"github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/run/report"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/scenarios"
)

func growing(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata/growth", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func sessionOf(t *testing.T, text string) *session.Session {
	t.Helper()
	scenario, err := scenarios.Load("growth.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return session.New(scenario)
}

func namesLimit(t *testing.T, said any, limit string) {
	t.Helper()
	if text := fmt.Sprint(said); !strings.Contains(text, "(the limit "+limit+")") {
		t.Errorf("want the limit %s, got %.300s", limit, text)
	}
}

// Each file's first line names the limit that must stop it.
func TestWhateverGrowsIsStoppedByALimit(t *testing.T) {
	files, _ := filepath.Glob("testdata/growth/*.yaml")
	if len(files) == 0 {
		t.Fatal("no files")
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			text := growing(t, filepath.Base(file))
			limit, _, _ := strings.Cut(strings.TrimPrefix(text, "# "), ":")
			scenario, err := scenarios.Load(file, []byte(text))
			if err != nil {
				namesLimit(t, err, limit)
				return
			}
			run := link.Run{Session: session.New(scenario), Text: text}
			run.Run()
			if namesLimit(t, run.State().Pad.CurrentStep, limit); run.State().Status() != agentcore.Stuck {
				t.Errorf("the run is %s", run.State().Status())
			}
			// It is refused when saved, or else it opens as it was.
			if saved, err := link.Save(run); !errors.Is(err, link.ErrTooLarge) {
				opened, err := link.Open(saved)
				if err != nil || opened.State().Status() != agentcore.Stuck || !opened.State().Pad.Equal(run.State().Pad) {
					t.Errorf("it does not open as it was: %v", err)
				}
			}
		})
	}
}

func TestALinkThatDoublesAsItLoadsIsRefused(t *testing.T) {
	_, err := link.Describe(growing(t, "double-at-load.link"))
	namesLimit(t, err, "TextBytes")
}

func TestLongKeysCountForEachValueBelowThem(t *testing.T) {
	_, err := scenarios.Load("keys.yaml", []byte("memory:\n  ? "+strings.Repeat("k", 100_000)+"\n  : ["+strings.Repeat("1,", 100_000)+"]"))
	namesLimit(t, err, "ExpandedBytes")
}

func TestMistakesThatRepeatALongNameStayShort(t *testing.T) {
	_, err := scenarios.Load("names.yaml", []byte("tools: [{name: a."+strings.Repeat("n", 100_000)+`, replies: [{result: {t: "`+strings.Repeat("{x}", 50_000)+`"}}]}]`))
	if err == nil || len(err.Error()) > 60*limits.LineLength {
		t.Errorf("an error of %d bytes", len(fmt.Sprint(err)))
	}
}

const plainScenario = `{version: 1, today: 2025-05-28, request: Look., goals: [Look],
  rules: {loop_guard: false, check_trajectory: false, cycle_limit: 10000},
  skills: {phrases: Look, call: web.search, with: {query: needle}}}`

func TestAnOrdinaryRunReachesTheHighestCycleLimit(t *testing.T) {
	s := sessionOf(t, plainScenario)
	if s.Run(); s.State().Status() != agentcore.Limit || s.State().Size() > limits.RunSize/2 {
		t.Errorf("the run is %s, with the size %d", s.State().Status(), s.State().Size())
	}
}

func TestBranchesShareOneTotal(t *testing.T) {
	s := sessionOf(t, growing(t, "many-results.yaml"))
	start := s.At().Depth
	for branch := 0; s.Failure() == nil && branch < 10; branch++ {
		s.Seek(start)
		if err := s.SetMemory("branch", float64(branch)); err != nil {
			t.Fatal(err)
		}
		s.Run()
	}
	namesLimit(t, s.Failure(), "SessionSize")
	namesLimit(t, s.SetMemory("large", strings.Repeat("x", limits.FileBytes)), "SessionSize")
	if err := s.Delete(1); err != nil || !s.Step() || s.Failure() != nil {
		t.Errorf("no room after a branch is deleted: %v, %v", err, s.Failure())
	}
}

func TestUndoForgetsLargeRunsAndKeepsTheLatest(t *testing.T) {
	s := sessionOf(t, growing(t, "many-results.yaml"))
	for range 6 {
		s.Run()
		s.Reset()
	}
	kept := 0
	for s.Undo() == nil {
		kept++
	}
	if kept < 1 || kept > limits.SessionSize/limits.RunSize {
		t.Errorf("%d full runs were kept", kept)
	}
}

func TestMessagesAndBranchesCannotPileUp(t *testing.T) {
	for limit, change := range map[string]func(*session.Session) error{
		"SessionSize": func(s *session.Session) error { return s.Say("Hello.") },
		"Branches": func(s *session.Session) error {
			s.Seek(0)
			return s.Say("Hello.")
		},
	} {
		var err error
		for s, n := sessionOf(t, plainScenario), 0; err == nil && n < 10_000; n++ {
			err = change(s)
		}
		namesLimit(t, err, limit)
	}
}

func TestJSONThatWouldRepeatALargePadIsRefused(t *testing.T) {
	s := sessionOf(t, plainScenario)
	pad := agentcore.Pad{}
	for range 500 {
		pad.Notes = append(pad.Notes, strings.Repeat("n", limits.LineLength))
	}
	if err := s.SetPad(pad); err != nil {
		t.Fatal(err)
	}
	namesLimit(t, report.Of(s.Scenario, s.Play(s.At(), 200).State).WriteJSON(io.Discard), "ReportBytes")
}

func indented(text string) string { return "    " + strings.ReplaceAll(text, "\n", "\n    ") + "\n" }

func TestALessonAndAProbeAreBoundedToo(t *testing.T) {
	f, err := lesson.Load("grow.yaml", []byte("version: 1\ntitle: Grow\ninline: |\n"+indented(strings.Replace(growing(t, "many-says.yaml"), "10000", "200", 1))+"exercises: [{kind: find, goal: Find it., cycle: 1}]"))
	if err != nil {
		t.Fatal(err)
	}
	namesLimit(t, f.Verify(), "LessonSize")

	events := strings.Repeat(`{"kind":"hears","message":{"text":"a"}}`+"\n", 10_000)
	_, err = probe.Load("grow.yaml", []byte("version: 1\ncontext:\n  scenario: flights\n  events: |\n"+indented(strings.TrimSpace(events))))
	namesLimit(t, err, "RunSize")
}

func TestAModelsArgumentsAreBoundedBeforeTheyAreDecoded(t *testing.T) {
	call := reply.Call{Name: "memory_store_item", Arguments: `{"value": [` + strings.Repeat("{},", limits.TextBytes/3) + `{}]}`}
	_, err := model.Decide(model.Endpoint{}, agentcore.Context{}, model.Reply{Calls: []reply.Call{call}})
	namesLimit(t, err, "TextBytes")
}

func TestStoredEventsReplayPastTheLimitsOnNewOnesButNotWithoutBound(t *testing.T) {
	saved := func(value string, events int) []byte {
		edit := `{"kind": "edits", "edit": {"stored": [{"key": "k", "value": ` + value + `}]}}`
		return fmt.Appendf(nil, `{"agentpad_run": 1, "scenario": {"name": "plain", "text": %q}, "at": {"branch": 1, "depth": 1},
			"branches": [{"id": 1, "name": "Original", "events": [%s]}]}`, plainScenario, strings.Repeat(edit+",", events-1)+edit)
	}
	deep := func(values int) string {
		return strings.Repeat("[", 110) + strings.Repeat("1,", values) + "1" + strings.Repeat("]", 110)
	}
	if run, err := link.Open(saved(deep(100_000), 4)); err != nil || run.Tip().State.Size() < limits.RunSize {
		t.Errorf("a run that is past the limits on new cycles: %v", err)
	}
	_, err := link.Open(saved(deep(500_000), 1))
	namesLimit(t, err, "EventSize")
	_, err = link.Open(saved(deep(100_000), 10))
	namesLimit(t, err, "SessionSize")
}
