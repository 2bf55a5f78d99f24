package web

import (
	"errors"

	"github.com/a-h/templ"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/course/lesson"
	"github.com/agentpad/agentpad/internal/eval/probe"
	"github.com/agentpad/agentpad/internal/scenario/authoring"
)

// starter offers the ways to begin a draft.
type starter struct{}

func (starter) title() string { return "New draft" }

func (starter) body(a *App) templ.Component {
	return starterBody(field{name: "builtin", label: "Built-in scenario", choices: builtinChoices()}, a.modal.form, a.Title)
}

// startDraft begins from what Arg names.
func startDraft(a *App, m message) error {
	name, content, err := "my-"+a.Name, a.source, error(nil)
	if a.Recording != nil && m.Arg != "template" && m.Arg != "builtin" && m.Arg != "lesson" {
		return errors.New("an imported run has no scenario to start from")
	}
	switch m.Arg {
	case "template":
		name = "my-scenario"
		content, err = authoring.Start("")
	case "lesson":
		name, content = "my-lesson", lesson.Template
	case "builtin":
		name = "my-" + a.modal.form["builtin"]
		content, err = authoring.Start(a.modal.form["builtin"])
	case "probe":
		name = a.Name + "-probe"
		content, err = probe.Draft(a.Session, either(isBuiltin(a.Scenario), "", a.source))
	case "checks":
		if a.State().Status() != agentcore.Done {
			return errors.New("only a finished run has an outcome; play it to the end first")
		}
		content, err = authoring.ChecksFrom(a.source, a.State())
	}
	if err == nil {
		a.newDraft(name, content)
	}
	return err
}
