package web

import (
	"slices"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/model"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/web/internal/parts"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// place is somewhere that a walk starts.
type place struct {
	name string
	open func(*testing.T) *tab
}

// at opens an address, and sends messages as [tab.send] does. "steps:N" is that many Steps.
func at(fragment string, messages ...string) func(*testing.T) *tab {
	return after(func(t *testing.T) *tab { return openTab(t, fragment) }, messages...)
}

func after(open func(*testing.T) *tab, messages ...string) func(*testing.T) *tab {
	return func(t *testing.T) *tab {
		b := open(t)
		for _, message := range messages {
			if count, isSteps := strings.CutPrefix(message, "steps:"); isSteps {
				steps, _ := value.Number(count)
				b.steps(int(steps))
			} else {
				b.send(message)
			}
			b.finishWork()
		}
		return b
	}
}

func dropped(content string) func(*testing.T) *tab {
	return func(t *testing.T) *tab {
		b := openTab(t, "scenario=flights")
		b.drop(content)
		return b
	}
}

func withModel(fragment string) func(*testing.T) *tab {
	return func(t *testing.T) *tab { return connected(t, fragment) }
}

// then does more to a place than messages can.
func then(open func(*testing.T) *tab, do func(*tab)) func(*testing.T) *tab {
	return func(t *testing.T) *tab {
		b := open(t)
		do(b)
		return b
	}
}

func typedDraft(text string) func(*testing.T) *tab {
	return then(at("edit="), func(b *tab) {
		b.tell("code-input", "", text)
		b.wait()
	})
}

// decidedByModel has a cycle that a model decided.
func decidedByModel(t *testing.T) *tab {
	b := connected(t, "scenario=flights")
	b.tell("step")
	b.hear(calling("calendar_add_days", `{"days": 1}`))
	return b
}

// places have between them every screen, pane and control. A new one of those needs a place that shows it.
var places = []place{
	{"a run", at("scenario=flights", "steps:3")},
	{"the home page", at("")},
	{"the gallery", at("scenario=flights", "gallery")},
	{"an ended run", at("scenario=dinner", "steps:12")},
	{"branches", branchedTab},
	{"a caption", at("scenario=flights", "step", "caption", "field:caption=Look", "submit", "caption")},
	{"a goal being typed", at("scenario=flights", "step", "pad-focus:line-goal-0", "pad-input:line-goal-0=Se")},
	{"a note that came too late", then(at("scenario=dinner", "steps:6"), func(b *tab) {
		notes := b.run().State().Pad.Notes
		b.retype("line-note-"+ui.Text(slices.Index(notes, "reminder_days_before = 3")), "reminder_days_before = 5")
	})},
	{"a goal that is not understood", at("scenario=assistant", "pad-input:line-goal-0=Book flight KE312 with extra legroom")},
	{"a goal that lacks a value", at("scenario=dinner", "steps:3", "pad-remove:line-goal-0", "step")},
	{"a record", at("scenario=dinner", "edit-record:emails/em_1")},
	{"a long timeline", func(t *testing.T) *tab { return longRunAt(t, 25) }},
	{"a returning user", at("scenario=returning_user", "steps:12")},
	{"code from another branch", after(func(t *testing.T) *tab { return openWithCode(t, countingAgent) }, "steps:2", "back", "agent-input=# mine")},
	{"a broken tool", at("scenario=flights", "faults", "field:tool=flights.search", "submit", "faults")},
	{"sharing", at("scenario=flights", "step", "share", "share-tab:embed")},
	{"saving", at("scenario=flights", "step", "share", "share-tab:files")},
	{"a conversation", at("scenario=assistant")},
	{"a question", at("scenario=assistant", "say-input=Book me a flight", "say", "steps:3")},
	{"an approval", atGate},
	{"the prompt", at("scenario=flights", "prompt", "field:tool=flights.search", "field:tool:flights.search=Finds trains.")},
	{"a sub-agent", at("scenario=delegation", "steps:2")},
	{"retrieval", at("scenario=handbook", "steps:3")},
	{"memory", at("scenario=flights", "tab:Memory", "edit-memory", "field:key=seat", "field:value=1", "submit", "edit-memory:seat")},
	{"a cut context", at("scenario=long_inbox", "steps:8", "context:9")},
	{"your code", at("scenario=flights", "driver=code", "agent-input=def decide(context):\n    return 1 / 0", "step")},
	{"coding", at("scenario=bugfix", "steps:5")},
	{"being the model", at("scenario=flights", "driver=person")},
	{"a live model", decidedByModel},
	// The planner's trials might all be over before the walk could stop them.
	{"both branches, run again by a model", after(withModel("scenario=flights"), "driver:planner", "step", "back", "say-input=hello", "say", "compare", "field:by="+tinyDigest, "rerun-start")},
	{"a model being asked", after(withModel("scenario=flights"), "step")},
	{"a model that failed", then(after(withModel("scenario=flights"), "step"), func(b *tab) {
		b.hear(model.News{Failure: model.Fail(model.Busy, "Later.", "Busy."), Reply: calling("finish", "{}").Reply})
	})},
	{"a guided model", then(at("scenario=flights", "step"), func(b *tab) { b.connect("guided", "true") })},
	{"a model's settings", after(withModel("scenario=flights"), "connect:"+tinyDigest, "connect-field:key=k", "connect-field:base_url=http://127.0.0.1:8/v1")},
	{"a model in the browser", then(at("scenario=flights", "driver=browser"), func(b *tab) { b.hear(shelfWith(378e6)) })},
	{"a model to download", then(at("scenario=flights", "driver=browser"), func(b *tab) { b.hear(shelfWith(0)) })},
	{"a model's opinion", then(after(withModel("scenario=impossible"), "driver=person"), func(b *tab) { b.finishAs("", "It has shipped.") })},
	{"a class's model", then(func(t *testing.T) *tab { return inClass(t, "scenario=flights") }, func(b *tab) { b.tell("connect", b.useClassModel()) })},
	{"an imported run", after(dropped(secretRun), "steps:2")},
	{"an imported run that goes on by hand", after(dropped(plannedRun), "steps:3", "driver=person", "turn-field:"+parts.FirstAction+"=write_todos", "step")},
	{"a file of runs", dropped(strings.Repeat(prose.OneLine(plannedRun)+"\n", 2))},
	{"marks", after(func(t *testing.T) *tab { return longSession(t, 45) }, "find=part")},
	{"a tour", at("tour=lost_reply")},
	{"making a tour", madeTour},
	{"Recent", at("scenario=flights", "step", "caption", "field:caption=Look", "recent")},
	{"kept text", then(at("scenario=flights", "prompt", "field:instructions=Be brief."), func(b *tab) { b.tell("recent-open", b.recent("text")[0]) })},
	{"earlier typing", at("scenario=flights", "prompt", "field:instructions=Be brief.", "close", "prompt")},
	{"a long Recent", after(func(t *testing.T) *tab { return crowded(t, 40) }, "recent")},
	{"a prediction", at("lesson=cycle")},
	{"a learner's work", after(at("lesson=cycle"), "lesson-choose:2", "lesson-pick", "go:course")},
	{"someone else's work", then(at("lesson=cycle", "learner-name=Ada"), func(b *tab) { b.drop(`{"agentpad_progress": 1, "name": "Bo", "lessons": {}}`) })},
	{"an import to undo", then(at("lesson=cycle", "learner-name=Ada"), func(b *tab) {
		b.drop(`{"agentpad_progress": 1, "name": "Bo", "lessons": {}}`)
		b.send("progress-import:replace", "progress")
	})},
	{"a written answer", at("lesson=cycle&exercise=5")},
	{"a budget", at("lesson=cost&exercise=2")},
	{"trials", at("lesson=one-run&exercise=2")},
	{"checks", at("lesson=checks&exercise=2")},
	{"an exercise in code", at("lesson=write-loop")},
	{"teaching", after(quizTeacher, "teach-lesson:remove=own/quiz")},
	{"grades", then(at("teach"), func(b *tab) { b.pick("teach-file", "bo.json", `{"agentpad_progress": 1, "name": "Bo", "lessons": {}}`) })},
	{"a hand-in for another class", func(t *testing.T) *tab {
		teacher, _, handIn := twoClasses(t)
		teacher.paste(handIn)
		return teacher
	}},
	{"cleared hand-ins", at("teach", `teach-field:pasted={"agentpad_progress": 1}`, "teach-paste", "teach-clear")},
	{"a learner's two classes", func(t *testing.T) *tab {
		teacher, ada, _ := twoClasses(t)
		ada.visit(teacher.classLink())
		return ada
	}},
	{"a deleted draft", at("edit=", "draft-delete")},
	{"a class that does not load", func(t *testing.T) *tab {
		return openTabWith(t, "teach", map[string]string{"agentpad.course.teach": "{"})
	}},
	{"a class that is out of date", func(t *testing.T) *tab {
		b, scenarioAt, _ := teachGarden(t)
		b.visit(scenarioAt)
		b.tell("code-input", "", gardenScenario+"summary: New.\n")
		b.visit("teach")
		return b
	}},
	{"a class", func(t *testing.T) *tab { return openTab(t, quizTeacher(t).classLink()) }},
	{"the editor's forms", after(openForms, "draft-basic:goals=Get today's date", "draft-basic:request=Email Bo", "try-draft")},
	{"a draft's entry", after(openForms, "draft-entry:0/checks")},
	{"a draft with an error", typedDraft("version: 2\ntoday: someday\nrequest: Hello\n")},
	{"a draft with an error, in forms", after(typedDraft("version: 2\ntoday: someday\nrequest: Hello\n"), "draft-forms:on")},
	{"a draft that has been played", after(typedDraft(uncheckedPicnic), "draft-play", "go:editor", "draft-basic:title=Picnic", "try-draft")},
	{"a draft that can be cheated", after(typedDraft(uncheckedPicnic+"checks: [{name: It is booked, called: calendar.create_event}]\n"), "cheat")},
	{"a lesson's draft", typedDraft(quiz)},
	{"probes", at("probe=which-email")},
	{"a probe's pasted reply", at("probe=which-email", "probe-by:pasted")},
	{"a model's answer to a probe", then(after(withModel("probe=which-email"), "probe-by:"+tinyDigest), func(b *tab) { b.hear(calling("finish", "{}")) })},
	{"an evaluation", at("evaluate", "evaluation-field:tasks=flights", "evaluation-field:code=true")},
	{"an evaluation under way", after(withModel("evaluate"), "evaluation-field:tasks=flights", "evaluation-field:"+tinyDigest+"=true", "evaluation-start")},
	{"an evaluation that was stopped", after(withModel("evaluate"), "evaluation-field:tasks=flights", "evaluation-field:"+tinyDigest+"=true", "evaluation-start", "evaluation-stop")},
	{"an evaluation's variants", at("evaluate", "evaluation-field:tasks=flights", "variant-add")},
}
