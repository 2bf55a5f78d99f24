package ui

import (
	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/data/value"
)

// ahead is what has been drawn for an action that the person has yet to take. It lasts until [Output.Changed].
type ahead struct {
	action any
	panes  map[string]string
	// sent is true once the bridge has been given them, and taken once the action has come.
	sent, taken bool
}

// DrawAhead draws panes as an action would leave them, and has the bridge parse them. pretend takes the
// action, and returns a comparable name for it. What it asks for or says is dropped. It is for [busy.Unasked] work.
func (h *Host) DrawAhead(pretend func() (action any, panes []Pane)) {
	effects, notice, announcement := h.effects, h.notice, h.announcement
	defer func() { h.effects, h.notice, h.announcement = effects, notice, announcement }()
	action, panes := pretend()
	h.ahead = ahead{action: action, panes: map[string]string{}}
	for _, pane := range panes {
		html, stopped := h.canvas.draw(pane, "")
		if stopped {
			busy.Drop()
		}
		h.ahead.panes[pane.ID] = html
	}
}

// TakeAhead answers the message in hand with the panes that were drawn for this action, if any were.
func (h *Host) TakeAhead(action any) { h.ahead.taken = action == h.ahead.action }

// send lists, only once, the panes that differ from those on show.
func (a *ahead) send(drawn map[string]string) (panes []DrawnPane) {
	if a.sent {
		return nil
	}
	a.sent = true
	for _, id := range value.Keys(a.panes) {
		if html := a.panes[id]; html != drawn[id] {
			panes = append(panes, DrawnPane{ID: id, HTML: html})
		}
	}
	return panes
}
