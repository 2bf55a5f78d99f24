package probes

import (
	"encoding/json"
	"maps"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// typedKey has what was typed as the answer to each probe, by its address, for as long as the tab is open.
const typedKey = ui.TabPrefix + "probes"

func (s *Screen) setField(p *openProbe, msg ui.Msg) error {
	address := s.host.Address()
	if s.typed[address] == nil {
		s.typed[address] = ui.Form{}
	}
	s.typed[address][msg.Arg] = msg.Value
	return p.setField(msg)
}

func (s *Screen) saveTyped() {
	if len(s.typed) > 0 {
		s.host.Save(typedKey, value.JSON(s.typed))
	}
}

// Restore takes in what this tab had typed before a reload.
func (s *Screen) Restore(tab ui.Stored) {
	var stored map[string]ui.Form
	_ = json.Unmarshal([]byte(tab[typedKey]), &stored) // what cannot be read restores nothing
	if maps.Copy(s.typed, stored); s.open != nil {
		s.retype()
	}
}

func (s *Screen) retype() { maps.Copy(s.open.form, s.typed[s.host.Address()]) }
