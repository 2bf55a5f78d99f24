package web

import (
	"encoding/json"

	"github.com/agentpad/agentpad/internal/data/value"
)

// prefs is what the browser remembers between visits. Stored copies must keep
// opening: add fields freely, and raise the version for any other change.
type prefs struct {
	Version int `json:"version"`
	// Theme is "light", "dark", or empty to follow the system.
	Theme     string `json:"theme,omitempty"`
	Projector bool   `json:"projector,omitempty"`
	// Hints is how many of the first-visit hints are behind the visitor.
	Hints        int  `json:"hints,omitempty"`
	NoLetterKeys bool `json:"no_letter_keys,omitempty"`
}

const prefsVersion = 1

// readPrefs falls back on the defaults for whatever it cannot read.
func readPrefs(stored string) prefs {
	var p prefs
	_ = json.Unmarshal([]byte(stored), &p)
	p.Version, p.Hints = max(p.Version, prefsVersion), max(0, p.Hints)
	return p
}

func (a *App) applyPrefs() {
	a.do("root", "theme", a.prefs.Theme)
	a.do("root", "projector", either(a.prefs.Projector, "on", ""))
}

func (a *App) savePrefs() {
	a.applyPrefs()
	// What a newer release stored is not ours to overwrite.
	if a.prefs.Version == prefsVersion {
		a.do("store", "", value.JSON(a.prefs))
	}
}
