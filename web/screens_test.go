package web

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/model"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// A template names a message in a data attribute, or as an argument of one of ui's controls.
var (
	inAttribute = regexp.MustCompile(`data-(?:click|submit|input|change|focus|blur|drop|cancel|file)="([^"]+)"`)
	inControl   = regexp.MustCompile(`@ui\.(?:Link|Button|Toggle)\((?:"[^"]*"|[^",]|\([^()]*\))+, "([a-z-]+)",`)
	inBridge    = regexp.MustCompile(`send\(\{ type: "([^"]+)"`)
)

func TestEveryMessageThatIsSentIsDeclared(t *testing.T) {
	declared, found := openTab(t, "").app.screens.handlers, 0
	check(t, filepath.WalkDir(".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Name() == "node_modules" || entry.Name() == "test" {
			return cmp.Or(err, fs.SkipDir)
		}
		if extension := filepath.Ext(file); extension != ".templ" && extension != ".js" {
			return nil
		}
		source, err := os.ReadFile(file)
		for _, pattern := range []*regexp.Regexp{inAttribute, inControl, inBridge} {
			for _, match := range pattern.FindAllStringSubmatch(string(source), -1) {
				found++
				if _, is := declared[match[1]]; !is && match[1] != "key" {
					t.Errorf("%s sends %q, which nothing declares", file, match[1])
				}
			}
		}
		return err
	}))
	if found < 150 {
		t.Errorf("only %d controls were found", found)
	}
}

func TestEveryPaneHasAnElementInTheDocument(t *testing.T) {
	var document strings.Builder
	check(t, WriteDocument(&document, nil))
	for _, fragment := range []string{"", "play", "lesson=cycle", "edit=", "probes", "evaluate"} {
		for _, pane := range openTab(t, fragment).app.screens.page.Screen().Panes() {
			if strings.Count(document.String(), ` id="`+pane.ID+`"`) != 1 {
				t.Errorf("at #%s, the pane %s needs one element in its layout", fragment, pane.ID)
			}
		}
	}
}

func TestLeavingCancelsWhatWasAsked(t *testing.T) {
	digest := model.Endpoint{BaseURL: "http://127.0.0.1:9/v1", Model: "tiny"}.Digest()
	for name, ask := range map[string][]string{
		"a cycle":                   {"step"},
		"a probe":                   {"probe:which-email", "probe-by:" + digest},
		"a check of the connection": {"connect:" + digest, "connect-check"},
		"both branches, run again":  {"driver:planner", "step", "back", "say-input=hello", "say", "compare", "field:by=" + digest, "rerun-start", "rerun-tick"},
	} {
		b := connected(t, "scenario=flights")
		if b.send(ask...); len(b.jobs) == 0 {
			t.Fatalf("%s asked nothing: %s", name, b.text("notice"))
		}
		if b.visit("glossary"); len(b.jobs) > 0 {
			t.Errorf("%s is still being asked for on another screen", name)
		}
	}
}

func TestAForgottenModelDrivesNoRun(t *testing.T) {
	b := connected(t, "scenario=flights")
	digest := model.Endpoint{BaseURL: "http://127.0.0.1:9/v1", Model: "tiny"}.Digest()
	b.send("scenario=dinner", "connect:"+digest, "connect-forget", "scenario=flights", "step")
	if b.shows("stage", "Cycle 1 rule-based planner"); len(b.jobs) > 0 {
		t.Error("the model was asked after it was forgotten")
	}
}

func TestThePlannerFinishesBothBranchesWhoeverDrives(t *testing.T) {
	b := openTab(t, "scenario=flights")
	b.send("step", "back", "say-input=hello", "say")
	b.connect()
	b.send("faults", "close", "compare", "compare-finish")
	if b.hides("dialog", "has not finished"); len(b.jobs) > 0 || b.run().Driver().Kind() != session.ModelDrives {
		t.Errorf("%d requests were made, and the driver is of kind %d", len(b.jobs), b.run().Driver().Kind())
	}
}

func TestARunsMessagesReachNoRunThatIsOutOfSight(t *testing.T) {
	b := openTab(t, "scenario=flights")
	b.send("step", "play", "go:probes")
	at := b.run().At()
	if b.send("tick", "step", "reset"); b.run().At() != at {
		t.Error("the playground's run moved behind the probes")
	}
}

func TestTheDeprecatedNamesActOnTheRunOnShow(t *testing.T) {
	b := openTab(t, "scenario=flights")
	if !b.app.Step() || b.app.Title != b.run().Title || b.app.Session.State().Trajectory.Len() != 1 {
		t.Fatalf("%q is at cycle %d", b.app.Title, b.app.State().Trajectory.Len())
	}
	b.app.DriveWith(func(state agentcore.State) (agentcore.Decision, error) {
		return agentcore.Decision{Driver: "mine", Move: agentcore.MoveFinish, Say: "Ended in cycle " + ui.Text(state.Open.N)}, nil
	})
	b.app.Run()
	b.tell("dismiss")
	b.shows("stage", "Ended in cycle 2")
}

func TestAScreenReaderIsNotLeftWithAnotherScreensNews(t *testing.T) {
	b := openTab(t, "lesson=cycle")
	b.shows("announcer", "Cycle 1.")
	b.tell("go", "probes")
	b.hides("announcer", "Cycle")
}

func TestAnEmbeddedLessonIsHeadedByItsOwnScenario(t *testing.T) {
	openTab(t, "embed&lesson=cycle").shows("header", "Flights to Paris")
}
