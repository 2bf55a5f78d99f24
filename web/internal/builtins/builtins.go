// Package builtins gives the page one copy of each built-in scenario, so that a
// run of a built-in can be told from a run of someone's own text.
package builtins

import (
	"sync"

	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/data/yamldoc"
	"github.com/agentpad/agentpad/scenarios"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// loaded has those asked for so far. Loading them all would hold up the first step.
var loaded sync.Map

// Load returns the page's copy of a built-in.
func Load(name string) (*scenarios.Scenario, error) {
	own, known := loaded.Load(name)
	if !known {
		scenario, err := scenarios.Builtin(name)
		if err != nil {
			return nil, err
		}
		own, _ = loaded.LoadOrStore(name, scenario)
	}
	return own.(*scenarios.Scenario), nil
}

// Is reports whether a scenario is the page's copy of a built-in.
func Is(scenario *scenarios.Scenario) bool {
	own, _ := loaded.Load(scenario.Name)
	return own == scenario
}

// Prefer returns the page's copy of a built-in that has this very text, or else the scenario given.
func Prefer(scenario *scenarios.Scenario, source string) *scenarios.Scenario {
	if current, err := scenarios.Source(scenario.Name); err != nil || string(current) != source {
		return scenario
	}
	if own, err := Load(scenario.Name); err == nil {
		return own
	}
	return scenario
}

// First names the built-in that the page opens with.
func First() string { return "dinner" }

// Assistant names the built-in that takes a visitor's own request.
const Assistant = "assistant"

// Choices lists the built-ins by title, for a form.
var Choices = busy.OnceValue(func() (choices []ui.Choice) {
	for _, name := range scenarios.Names() {
		title, _ := Describe(name)
		choices = append(choices, ui.Choice{Value: name, Label: title})
	}
	return choices
})

// Describe reads a built-in's title and summary from their lines, without loading the scenario.
func Describe(name string) (title, summary string) {
	source, _ := scenarios.Source(name) // a wrong name has neither
	return yamldoc.TopLevelValue(source, "title"), yamldoc.TopLevelValue(source, "summary")
}
