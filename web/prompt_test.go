package web

import (
	"strings"
	"testing"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/limits"
)

func TestThePromptIsEditedInTheContextView(t *testing.T) {
	b := openTab(t, "scenario=dinner")
	b.steps(4)
	b.tell("context", "2")
	b.hides("dialog", "Instructions")
	b.tell("prompt")
	b.tell("field", "instructions", "Never book anything.\nBe <b>kind</b>.")
	b.shows("dialog", "The planner will not add an event", "Be <b>kind</b>. Only a model reads this.", "starts a branch")
	b.tell("field", "tool", "email.read_email")
	b.tell("field", "tool:email.read_email", "Opens a letter.")
	b.shows("dialog", "email.read_email (edited)", "Only a model reads this description")

	b.tell("field", "instructions", strings.Repeat("x", limits.PromptBytes+1))
	at := b.run().At()
	b.tell("prompt-save")
	if b.shows("dialog", "PromptBytes"); b.run().At() != at {
		t.Error("a refused edit moved the run")
	}
	b.tell("field", "instructions", "Never book anything.")
	b.tell("prompt-save")
	if b.shows("notice", "holds from cycle 2 on"); b.text("dialog") != "" {
		t.Error("the dialog stays open")
	}
	b.tell("context", "2")
	b.shows("dialog", "The context of cycle 2", "Instructions", "Opens a letter.")
	b.tell("close")
	b.shows("timeline", "instructed “Never book anything.”; described email.read_email")
	b.shows("pad", "my instructions say")
	b.tell("compare")
	b.shows("dialog", "Your edit: instructed")
	b.tell("close")

	b.wait()
	if opened := openTab(t, b.bar()).run(); opened.State().Instructions != "Never book anything." || len(opened.Tree().Branches()) != 2 {
		t.Errorf("the address lost the edit: %q", opened.State().Instructions)
	}
	b.tell("driver", "person")
	b.tell("turn-copy")
	if copied := value.JSON(b.last["copy"]); !strings.Contains(copied, "Never book anything.") || !strings.Contains(copied, "Opens a letter.") {
		t.Errorf("a person being the model gets %s", copied)
	}
}

func TestThePromptCanBeSavedFromTheStartOfAFinishedRun(t *testing.T) {
	b := openTab(t, "scenario=dinner")
	b.steps(12)
	b.tell("prompt")
	b.tell("field", "instructions", "Reminders are 5 days before.")
	b.send("prompt-save:start", "close")
	b.steps(12)
	if state := b.run().State(); !strings.Contains(state.Trajectory.Last().Decision.Say, "5 days before") || len(b.run().Tree().Branches()) != 2 {
		t.Errorf("it ends with %q", state.Trajectory.Last().Decision.Say)
	}
}

func TestTheMainSaveIsFromTheStartOnlyAtTheEndOfARun(t *testing.T) {
	for _, c := range []struct {
		steps    int
		messages []string
		arg      string
		restarts bool
	}{
		{12, []string{"prompt"}, "", true},
		{12, []string{"context", "prompt"}, "", true},
		{12, []string{"prompt"}, "here", false},
		{12, []string{"context:3", "prompt"}, "", false},
		{12, []string{"back", "prompt"}, "", false},
		{3, []string{"prompt"}, "", false},
	} {
		b := openTab(t, "scenario=dinner")
		b.steps(c.steps)
		b.send(c.messages...)
		if c.restarts {
			b.hasMarkup("dialog", `class="primary">Save from the start<`)
		}
		b.tell("field", "instructions", "Be brief.")
		b.tell("prompt-save", c.arg)
		if state := b.run().State(); state.Instructions != "Be brief." || (state.Trajectory.Len() == 0) != c.restarts || b.text("dialog") != "" {
			t.Errorf("%+v: saved after %d cycles, with the dialog %q", c, state.Trajectory.Len(), b.text("dialog"))
		}
	}
}

func TestALessonSaysWhetherThePromptMayBeEdited(t *testing.T) {
	const lesson = `version: 2
title: Twice
scenario: dinner_lost_reply
text: Mind the retry.
exercises:
  - {kind: repair, start: step, goal: Book it once., edit: [EDIT], par: 1, solution: SOLUTION}
`
	for edit, solution := range map[string]string{"prompt": "instruct Check before you retry.", "rules": "rule verify_before_retry = true"} {
		b := openTab(t, "")
		b.write("twice", strings.NewReplacer("EDIT", edit, "SOLUTION", solution).Replace(lesson))
		b.tell("draft-play")
		if allowed := edit == "prompt"; strings.Contains(b.text("toolbar"), "Prompt") != allowed || (b.run().Instruct("Be brief.") == nil) != allowed {
			t.Errorf("edit: [%s], and the toolbar has %q", edit, b.text("toolbar"))
		}
		b.tell("context", "2")
		if strings.Contains(b.text("dialog"), "Edit the prompt") != (edit == "prompt") {
			t.Errorf("edit: [%s], and the context has %q", edit, b.text("dialog"))
		}
	}
}

func TestInstructionsInTheEditorsForms(t *testing.T) {
	b := openTab(t, "")
	b.write("garden", gardenScenario)
	b.tell("draft-forms", "on")
	for _, typed := range []string{"Be brief", "Be brief: very\n", "Be brief: very\n- Never #1", "One", ""} {
		b.tell("draft-basic", "instructions", typed)
		b.tell("draft-download")
		if got := openSource(t, b.last["download"].Value).run().State().Instructions; got != strings.TrimSpace(typed) {
			t.Errorf("%q became %q", typed, got)
		}
	}
}

func TestEvaluateComparesPromptsAndKeepsThem(t *testing.T) {
	b := openTab(t, "scenario=dinner_lost_reply")
	b.tell("prompt")
	b.tell("field", "instructions", "Check before you retry.")
	b.send("prompt-save", "close")
	b.visit("evaluate")
	b.send("evaluation-field:tasks=playground", "variant-add", "variant-add:playground", "evaluation-start")
	b.shows("notice", "“variant 1” cannot be used")
	b.send("variant-remove:1", "evaluation-field:tasks=dinner_lost_reply", "evaluation-start")
	b.finishWork()
	const finding = "Better on dinner_lost_reply."
	b.shows("evaluate", "as written 0/1", "variant 1 1/1", "within the interval", finding)
	again := b.reloaded("evaluate")
	again.tell("evaluation-resume")
	again.finishWork()
	again.shows("evaluate", finding)
	b.tell("evaluation-open", "0 1 0")
	if b.run().State().Instructions != "Check before you retry." {
		t.Error("the trial opens without its prompt")
	}
}

func TestEvaluateSaysWhatThePlannerIgnores(t *testing.T) {
	b := openTab(t, "evaluate")
	b.send("evaluation-field:tasks=dinner", "variant-add", "evaluation-field:variant.1.instructions=Never search flights.")
	b.hides("evaluate", "ignores")
	b.send("evaluation-field:variant.1.instructions=Be brief.")
	b.shows("evaluate", "ignores all of this variant: only a model reads “Be brief”")
	b.send("evaluation-start", "evaluation-field:planner=false")
	b.finishWork()
	if n := strings.Count(b.text("evaluate"), "ignores all of this variant"); n != 1 {
		t.Errorf("it is said %d times, and should be only in the results", n)
	}
}

func TestRulesAndPromptStartARunAgainInTheSameCases(t *testing.T) {
	for name, c := range map[string]struct {
		scenario string
		before   []string
		restarts bool
	}{
		"a finished task": {"dinner", nil, true},
		"a chat":          {"assistant", []string{"say-input=What is the date today?", "say"}, false},
		"the cycle limit": {"dinner", []string{"rules", "field:cycle_limit=3", "submit"}, false},
	} {
		for _, change := range [][]string{{"rules", "field:attempts=7", "submit"}, {"prompt", "field:instructions=Be brief.", "prompt-save"}} {
			b := openTab(t, "scenario="+c.scenario)
			b.send(c.before...)
			b.steps(12)
			if b.send(change...); (b.run().State().Trajectory.Len() == 0) != c.restarts {
				t.Errorf("after %s, %s is saved at cycle %d", name, change[0], b.run().State().Trajectory.Len())
			}
		}
	}
}
