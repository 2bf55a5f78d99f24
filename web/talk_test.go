package web

import (
	"strings"
	"testing"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/course/lesson"
	"github.com/agentpad/agentpad/scenarios"
	"github.com/agentpad/agentpad/web/internal/ui"
)

func (b *tab) say(message string) {
	b.tell("say-input", "", message)
	b.tell("say")
}

// playOut lets Run go on until it stops.
func (b *tab) playOut() {
	for b.playing() {
		b.tell("tick")
	}
}

const bookAFlight = "Book the cheapest flight to Paris tomorrow"

func TestTheMessageBoxSaysHowAMessageWouldBeTaken(t *testing.T) {
	b := openAfter(t, "dinner", 2)
	before := b.run().Tip()
	b.tell("say-input", "", "a week")
	b.shows("talk", "It would say", "7 days")
	b.tell("say-input", "", "zxqv")
	b.shows("talk", "did not understand")
	b.tell("say-input", "", " ")
	if b.hides("talk", "It would"); b.run().Tip() != before {
		t.Error("typing changed the run")
	}

	b = openTab(t, "scenario=assistant")
	b.tell("say-input", "", bookAFlight)
	b.shows("talk", "It would plan", "Search flights")
	b.shows("pad", "Next writes goals")
}

func TestALessonThatHidesNextHidesHowAMessageWouldBeTaken(t *testing.T) {
	hidden := 0
	for _, entry := range lesson.List() {
		file, err := entry.Load()
		check(t, err)
		for n, exercise := range file.Exercises {
			if !exercise.May(lesson.User) || exercise.Shows("next") {
				continue
			}
			hidden++
			b := openTab(t, "lesson="+entry.ID+"&exercise="+ui.Text(n+1))
			b.tell("say-input", "", "zxqv")
			b.hasMarkup("talk", `value="zxqv"`)
			b.hides("talk", "It would")
		}
	}
	if hidden == 0 {
		t.Error("no exercise has a message box and hides Next")
	}
}

func TestAMessageThatIsNotUnderstoodHoldsRun(t *testing.T) {
	// The scripted user has an answer ready for this question.
	b := openAfter(t, "dinner", 2)
	b.shows("talk", "the scripted user says")
	b.say("zxqv")
	if b.playing() {
		t.Error("a message in a scenario with a request should leave the stepping to the person")
	}
	b.tell("play")
	b.playOut()
	if cycles := b.run().State().Trajectory.Len(); cycles != 3 {
		t.Errorf("Run went on to cycle %d", cycles)
	}
	b.shows("talk", "The agent waits for you")
	b.shows("pad", "Next waits for you")
	b.shows("announcer", "Waiting for you")
	b.hides("talk", "scripted user")

	b.say("three days")
	b.hides("talk", "waits for you")
	b.tell("play")
	b.playOut()
	b.shows("outcome", "All checks pass")
}

func TestTheAssistantOpensOnItsMessageBox(t *testing.T) {
	b := openTab(t, "")
	b.hasMarkup("sheet", `href="#scenario=assistant"`)
	b.visit("play")
	b.shows("stage", "Company dinner")
	b.tell("gallery")
	b.shows("dialog", "Your assistant", "Type a request")

	b.visit("scenario=assistant")
	b.hasMarkup("sides", `data-arg="conversation" aria-pressed="true"`)
	b.shows("talk", "Move my dentist")
	b.tell("suggest", bookAFlight)
	if b.field("talk", "say") != bookAFlight || b.run().At().Depth > 0 {
		t.Error("a suggestion should fill the box, and send nothing")
	}
	b.hides("stage", "User", "Press Step")
	b.hides("hint", "Press Step")
}

func TestInAChatSendingRunsTheAgentAndKeepsTheFocus(t *testing.T) {
	b := openTab(t, "scenario=assistant")
	for message, reply := range map[string]string{bookAFlight: "KE312", "Cancel my haircut": "Haircut"} {
		b.say(message)
		if !b.playing() {
			t.Fatalf("%q did not start Run", message)
		}
		b.shows("timeline", message)
		b.shows("talk", "Working")
		b.playOut()
		b.shows("timeline", message, reply)
		b.hides("talk", "Working")
		b.hides("outcome", "Task", "checks", "The run is done")
		if b.last["focus"].Arg != "say" || b.field("talk", "say") != "" {
			t.Errorf("the focus is on %s, and the box has %q", b.last["focus"].Arg, b.field("talk", "say"))
		}
	}
}

func TestInAChatStepSendsTheMessageAndStopsAtThePlan(t *testing.T) {
	b := openTab(t, "scenario=assistant")
	b.say("hello")
	b.playOut()
	b.tell("say-input", "", bookAFlight)
	b.hasMarkup("toolbar", `data-click="step" aria-disabled="false"`)
	b.tell("step")
	if last := b.run().State().Trajectory.Last(); b.playing() || last.N != 2 || last.Decision.Move != agentcore.MovePlan {
		t.Errorf("Step reached cycle %d, a %s", last.N, last.Decision.Move)
	}
	b.shows("pad", bookAFlight)
	b.shows("talk", "Paused")

	b.tell("back")
	b.tell("say-input", "", "stop")
	b.tell("step")
	if len(b.run().Tree().Branches()) != 1 {
		t.Error("in the past, Step sent the message")
	}
}

func TestAScenarioWithNoChecksHasNoVerdict(t *testing.T) {
	source, err := scenarios.Source("flights")
	check(t, err)
	unchecked, _, _ := strings.Cut(string(source), "\nchecks:")
	b := openSource(t, unchecked)
	b.steps(9)
	b.shows("outcome", "The run is done.")
	b.hides("outcome", "Task", "harm", "pass")

	b.send("back", "pad-input:line-note-0=kept = 1", "step", "compare")
	for _, pane := range []string{"outcome", "branches", "dialog"} {
		if markup := b.panes[pane]; markup == "" || strings.Contains(markup, `good"`) || strings.Contains(markup, `bad"`) {
			t.Errorf("%s is coloured as a verdict: %s", pane, markup)
		}
	}
}

func TestAChatOpensWithTheFocusInItsMessageBox(t *testing.T) {
	for fragment, focused := range map[string]bool{"scenario=assistant": true, "scenario=flights": false, "embed&scenario=assistant": false} {
		b := openTab(t, "")
		if b.visit(fragment); (b.last["focus"].Arg == "say") != focused {
			t.Errorf("%s gives the focus to %q", fragment, b.last["focus"].Arg)
		}
	}
}

func TestAfterAMessageTheFocusStaysAndEnterSteps(t *testing.T) {
	b := openTab(t, "scenario=flights")
	b.send("talk")
	b.tell("say-input", "", "make it Rome")
	b.tell("key", "say", "Enter") // left to the form
	b.send("say")
	b.tell("key", "say", "Enter")
	b.tell("key", "say", "Enter") // no message waits now
	if cycles := b.run().State().Trajectory.Len(); b.last["focus"].Arg != "say" || cycles != 1 {
		t.Errorf("the focus is on %s after %d cycles", b.last["focus"].Arg, cycles)
	}
}
