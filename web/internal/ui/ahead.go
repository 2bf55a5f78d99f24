package ui

import "github.com/agentpad/agentpad/internal/busy"

// ahead is what has been drawn for an action that the person has yet to take. It lasts until [Output.Changed].
type ahead struct {
	action any
	panes  map[string]string
	// unsent are those that the bridge has yet to be given.
	unsent []DrawnPane
	// taken has the panes once the action has come.
	taken map[string]string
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
		h.ahead.unsent = append(h.ahead.unsent, DrawnPane{ID: pane.ID, HTML: html})
	}
}

// TakeAhead answers the message in hand with the panes that were drawn for this action, if any were.
func (h *Host) TakeAhead(action any) {
	if action == h.ahead.action {
		h.ahead.taken = h.ahead.panes
	}
}
