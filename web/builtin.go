package web

import (
	"sync"

	"github.com/agentpad/agentpad/internal/data/yamldoc"
	"github.com/agentpad/agentpad/scenarios"
)

// builtins has those loaded so far. Loading them all would hold up the first step.
var builtins sync.Map

func builtin(name string) (*scenarios.Scenario, error) {
	loaded, known := builtins.Load(name)
	if !known {
		scenario, err := scenarios.Builtin(name)
		if err != nil {
			return nil, err
		}
		loaded, _ = builtins.LoadOrStore(name, scenario)
	}
	return loaded.(*scenarios.Scenario), nil
}

func isBuiltin(scenario *scenarios.Scenario) bool {
	loaded, _ := builtins.Load(scenario.Name)
	return loaded == scenario
}

// asBuiltin returns the page's own copy of a built-in that has this very text, or else the scenario given.
func asBuiltin(scenario *scenarios.Scenario, source string) *scenarios.Scenario {
	if current, err := scenarios.Source(scenario.Name); err != nil || string(current) != source {
		return scenario
	}
	if own, err := builtin(scenario.Name); err == nil {
		return own
	}
	return scenario
}

func firstBuiltin() string { return scenarios.Names()[0] }

// builtinChoices reads each title from its line, without loading the scenario.
var builtinChoices = sync.OnceValue(func() (choices []choice) {
	for _, name := range scenarios.Names() {
		source, _ := scenarios.Source(name) // the name is its own
		choices = append(choices, choice{name, yamldoc.Heading(source, "title")})
	}
	return choices
})

func (a *App) openBuiltin(name string) error {
	scenario, err := builtin(name)
	if err == nil {
		a.open(scenario)
	}
	return err
}
