package ui

import (
	"encoding/json"

	"github.com/agentpad/agentpad/internal/data/value"
)

// Prefs is what the browser remembers between visits. Stored copies must keep
// opening: add fields freely, and raise the version for any other change.
type Prefs struct {
	Version int `json:"version"`
	// Theme is "light", "dark", or empty to follow the system.
	Theme     string `json:"theme,omitempty"`
	Projector bool   `json:"projector,omitempty"`
	// Hints is how many of the first-visit hints are behind the visitor.
	Hints        int  `json:"hints,omitempty"`
	NoLetterKeys bool `json:"no_letter_keys,omitempty"`
}

const prefsVersion = 1

// Prefs are the visitor's preferences.
func (h *Host) Prefs() Prefs { return h.prefs }

// ChangePrefs applies a change, and stores it.
func (h *Host) ChangePrefs(change func(*Prefs)) {
	change(&h.prefs)
	h.applyPrefs()
	// What a newer release stored is not ours to overwrite.
	if h.prefs.Version == prefsVersion {
		h.Do("store", "", value.JSON(h.prefs))
	}
}

// LoadPrefs applies the stored preferences, with the defaults for whatever it cannot read.
func (p *Page) LoadPrefs(stored string) {
	var read Prefs
	_ = json.Unmarshal([]byte(stored), &read)
	read.Version, read.Hints = max(read.Version, prefsVersion), max(0, read.Hints)
	p.prefs = read
	p.applyPrefs()
}

func (h *Host) applyPrefs() {
	h.SetRoot("theme", h.prefs.Theme)
	h.SetRoot("projector", Either(h.prefs.Projector, "on", ""))
}
