package web

import (
	"net/url"
	"strings"
	"testing"
)

const (
	gardenScenario = `version: 2
today: 2025-05-28
request: Which plant is driest?
world: {plants: [{name: fern, moisture: 15}]}
tools: [{name: garden.list, description: "List the plants, driest first.", find: plants, sort: moisture}]
`
	gardenLesson = `version: 2
title: Dry plants
scenario: Week 3/4
glossary: {dry spell: A week with no rain.}
text: Mind the [[Dry spells]] and the [[scratch pad]].
exercises:
  - kind: predict
    start: step
    goal: What next?
    choices: [{text: List, does: garden.list, right: true}, {text: Stop, does: finish, why: It knows nothing yet.}]
`
)

// write makes a draft, and gives it a name.
func (b *tab) write(name, text string) {
	b.Helper()
	b.pick("open-file", "new.yaml", text)
	b.tell("draft-settings")
	b.tell("field", "name", name)
	b.tell("submit")
}

func TestANameKeepsAllItsParts(t *testing.T) {
	for name, file := range map[string]string{"Week 3/4": "Week 3-4", `a\b v1.2`: "a-b v1.2", "Why? (#1 & 50%)": "Why- (#1 & 50%)", "..": "yaml", "日本/語": "日本-語"} {
		b := openTab(t, "")
		b.write(name, gardenScenario)
		if b.tell("draft-download"); strings.TrimSuffix(b.last["download"].Name, ".yaml") != file {
			t.Errorf("%q is downloaded as %q", name, b.last["download"].Name)
		}
		b.tell("draft-play")
		b.wait()
		if run := openTab(t, b.bar()).run(); run.Name != name || run.Title != name {
			t.Errorf("%q is shared as %q, titled %q", name, run.Name, run.Title)
		}

		b.write(name, strings.Replace(gardenLesson, "Week 3/4", "'"+name+"'", 1))
		b.tell("teach-draft")
		learner := openTab(t, b.field("sheet", "class-link"))
		learner.visit("lesson=" + url.QueryEscape("own/"+name))
		openTab(t, learner.bar()).shows("lesson", "Dry plants")
	}
}

func TestALessonBringsItsScenarioAndTerms(t *testing.T) {
	teacher := openTab(t, "")
	teacher.write("one", gardenLesson)
	lessonAt := teacher.bar()
	teacher.shows("dry-run", "line 3:11", `no built-in scenario "Week 3/4", and no draft in this browser`)
	teacher.write("Week 3/4", gardenScenario)
	teacher.visit(lessonAt)
	teacher.shows("dry-run", "Every exercise holds")
	teacher.tell("draft-play")
	teacher.tell("define", "Dry spells")
	teacher.shows("dialog", "A week with no rain.")
	teacher.visit(lessonAt)
	teacher.tell("teach-draft")
	teacher.pick("teach-file", "two.yaml", gardenLesson)
	if teacher.tell("teach-save"); strings.Count(teacher.last["download"].Value, "Which plant is driest") != 1 {
		t.Errorf("the class is %s", teacher.last["download"].Value)
	}

	learner := openTab(t, teacher.field("sheet", "class-link"))
	learner.visit("lesson=own%2Ftwo")
	learner.hasMarkup("lesson", `data-click="define" data-arg="Dry spells"`)
	learner.predict("1")
	learner.visit("glossary")
	if learner.shows("sheet", "Dry spell A week with no rain."); strings.Count(learner.text("sheet"), "Dry spell") != 1 {
		t.Error("a term is listed twice")
	}
	openTab(t, "glossary").hides("sheet", "Dry spell")
	learner.send("hand-in", "learner-name:=Ada")

	grader := openTab(t, "teach")
	grader.pick("teach-file", "class.json", teacher.last["download"].Value)
	grader.pick("teach-file", "ada.txt", learner.field("dialog", "hand-in-link"))
	grader.shows("sheet", "Ada 1/")
	grader.hides("sheet", "another text", "another class:")

	// Work on the old scenario is flagged once the class has a new one.
	grader.pick("teach-file", "Week 3-4.yaml", strings.Replace(gardenScenario, "15", "16", 1))
	grader.shows("sheet", "Ada 1/", "another text")

	teacher.write("Week 3/4", gardenScenario+"title: Other\n")
	teacher.visit(lessonAt)
	teacher.shows("dry-run", "could be “Week 3/4” or “Week 3/4”; rename")
}

func TestALessonWaitsForItsScenariosFile(t *testing.T) {
	b := openTab(t, "teach")
	b.pick("teach-file", "one.yaml", gardenLesson)
	b.shows("notice", "pick the scenario’s file too")
	b.pick("teach-file", "Week 3-4.YML", gardenScenario)
	b.shows("notice", "“Dry plants” is in the class")
}
