package web

import (
	"slices"
	"strings"

	"github.com/a-h/templ"

	"github.com/agentpad/agentpad/agentcore/planner"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/text/prose"
)

var headerHandlers = map[string]handler{
	// "start" has the address's fragment as Arg and the stored preferences as Value.
	"start": func(a *App, m message) error {
		a.prefs = readPrefs(m.Value)
		a.applyPrefs()
		a.do("read-stored", "models-read", modelsKey)
		if err := a.openBuiltin(firstBuiltin()); err != nil {
			return err
		}
		return a.follow(m.Arg)
	},
	"scenario": func(a *App, m message) error {
		a.turnPage()
		if kept := a.runs[m.Value]; kept != nil {
			a.present(kept)
			return nil
		}
		if name, is := strings.CutPrefix(m.Value, recordedPrefix); is {
			return a.openRecorded(name)
		}
		return a.openBuiltin(m.Value)
	},
	"theme": func(a *App, m message) error {
		a.prefs.Theme = m.Value
		a.savePrefs()
		return nil
	},
	"projector": func(a *App, _ message) error {
		a.prefs.Projector = !a.prefs.Projector
		a.savePrefs()
		return nil
	},
	"letter-keys": func(a *App, m message) error {
		a.prefs.NoLetterKeys = m.Value != "true"
		a.savePrefs()
		return nil
	},
	"help":    func(a *App, _ message) error { return a.show(keySheet{}, nil) },
	"dismiss": func(*App, message) error { return nil }, // any message clears the notice
}

func (a *App) headerPane() templ.Component {
	if a.embed.on {
		return embedHeader(a.Title, a.fragment)
	}
	choices := slices.Concat(builtinChoices(), recordedChoices())
	for _, key := range value.Keys(a.runs) {
		if r := a.runs[key]; !isBuiltin(r.Scenario) {
			choices = append(choices, choice{key, prose.Clip(r.Title, 50) + " (own copy)"})
		}
	}
	drivers := slices.Concat(
		[]choice{{planner.Name, either(a.Recording == nil, "Rule-based planner", "The recording")}, {session.Person, "You (be the model)"}},
		a.models.choices(), []choice{{connectChoice, "Connect a model…"}})
	return header(a.page, choices, keyOf(a.Scenario), drivers, a.driver(), a.prefs)
}

var themeChoices = []choice{{"", "System theme"}, {"light", "Light"}, {"dark", "Dark"}}
