package web

import (
	codec "github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/run/session"
)

// shared is the run on show, as a link or a file holds it.
func (a *App) shared() codec.Run {
	return codec.Run{Session: a.Session, Text: a.source, View: a.view()}
}

// view is the part of the view state that travels. Links keep these keys for good.
// Theme and type size are the reader's own.
func (a *App) view() map[string]string {
	view := map[string]string{}
	for key, setting := range map[string]string{
		"tab": a.world.tab, "world": either(a.world.json, "json", ""),
		"unit": either(a.player.byPhase, "phase", ""), "driver": either(a.person.driving, session.Person, ""),
	} {
		if setting != "" {
			view[key] = setting
		}
	}
	return view
}

// receive shows a run from a link or a file, as its sender saw it.
func (a *App) receive(opened codec.Run) {
	scenario := asBuiltin(opened.Scenario, opened.Text)
	if !a.untouched() {
		a.notice = notice{text: "What you were working on is still in this tab’s history."}
	}
	a.present(&run{
		Session: session.Resume(scenario, opened.Tree(), opened.Captions()), source: opened.Text,
		world:  worldState{tab: opened.View["tab"], json: opened.View["world"] == "json"},
		person: personState{driving: opened.View["driver"] == session.Person, answer: answer{}},
	})
	a.player.byPhase = opened.View["unit"] == "phase"
	a.arrived()
	a.autoplay()
}
