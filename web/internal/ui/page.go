package ui

import (
	"fmt"
	"slices"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/internal/data/value"
)

// Page is the [Host] with what only the page's own loop may do. Screens are given the Host alone.
type Page struct {
	Host
	// drawn is the HTML that the browser has in each pane.
	drawn map[string]string
	// warning is true while the browser asks before it leaves the page.
	warning bool
	// drawnOf has the [Pane.Of] that each was drawn with.
	drawnOf map[string]any
	// stopped has the panes whose drawing was stopped. Only a person's next action draws them again,
	// or else each tick of other work would start it anew.
	stopped map[string]bool
}

// NewPage is given the panes that the document already has content in.
func NewPage(filled ...string) *Page {
	p := &Page{drawn: map[string]string{}, drawnOf: map[string]any{}, stopped: map[string]bool{}}
	p.privateTyping = Stored{}
	p.Watch(Watcher{Flush: p.flushTyping})
	for _, id := range filled {
		p.drawn[id] = "<!-- as the document has it -->"
	}
	return p
}

// Handlers declares the messages of dialogs, the notice, the clipboard and storage.
func (p *Page) Handlers() []Handler {
	return []Handler{
		{Name: "close", Handle: Simple(p.Close)},
		{Name: "field", Handle: p.setField},
		{Name: "submit", Moves: true, Handle: p.submit},
		{Name: "retype", Handle: p.retype},
		{Name: "restore", Handle: p.restore},
		{Name: "keep-typing", Automatic: true, Handle: Simple(p.keepTyping)},
		{Name: "dismiss", Handle: Simple(p.ClearProblems)},
		{Name: "copied", Handle: p.copied},
		{Name: "page", Automatic: true, Handle: p.setBaseAddress},
		{Name: "storage-read", Automatic: true, Handle: p.storage.answered},
		{Name: "stored", Automatic: true, Handle: p.storage.changed},
		{Name: "saved", Automatic: true, Handle: p.saved},
		{Name: "overwrote", Automatic: true, Handle: p.storage.overwrote},
		{Name: "lasting", Automatic: true, Handle: p.storage.heardOfLasting},
		{Name: "flush", Automatic: true, Handle: Simple(p.Flush)},
	}
}

func (p *Page) setBaseAddress(msg Msg) error {
	p.address.base = msg.Value
	return nil
}

// AddressChanged takes note of a fragment that the browser has put in the bar.
func (p *Page) AddressChanged(fragment string) { p.address.fragment, p.address.push = fragment, false }

// ClearProblems removes the notice, the dialog's problem and the stops, which were about the last action.
func (p *Page) ClearProblems() {
	p.notice, p.dialog.problem = notice{}, ""
	for id := range p.stopped {
		delete(p.drawnOf, id)
	}
	clear(p.stopped)
}

// CloseStaleDialog closes a [Perishable] dialog whose subject has gone.
func (p *Page) CloseStaleDialog() {
	if d, is := p.Dialog().(Perishable); is && d.Stale() {
		p.Close()
	}
}

// WarnOnLeaving has the browser ask before it leaves the page, while that would lose work: a screen's
// own, if unstored is true, or what storage has refused, or private typing in the open dialog.
func (p *Page) WarnOnLeaving(unstored bool) {
	private := p.dialog.typing != nil && p.dialog.typing.private && len(p.dialog.texts()) > 0
	if warn := unstored || private || len(p.storage.refused) > 0; warn != p.warning {
		p.warning = warn
		p.Do("warn-on-leaving", "", Either(warn, "on", ""))
	}
}

// ReportPanic tells the person of a fault in the engine, with a control that saves their work.
func (p *Page) ReportPanic(fault any, rescue templ.Component) {
	p.Close()
	p.notice = notice{text: fmt.Sprintf("Something went wrong inside agentpad (%v). Your run is unchanged.", fault), bad: true, action: rescue}
}

// Output is the page's response to a message.
type Output struct {
	Panes   []DrawnPane `json:"panes"`
	Effects []Effect    `json:"effects"`
	// Ahead are panes that may be asked for next, for the bridge to parse meanwhile.
	Ahead []DrawnPane `json:"ahead,omitempty"`
	// Ignored leaves a key to the browser.
	Ignored bool `json:"ignored,omitempty"`
	// Stopped is true if a person stopped the drawing of a pane.
	Stopped bool `json:"-"`
	// Changed is true if the page has changed, or a person has acted, which may change what does not show yet.
	Changed bool `json:"-"`
}

// DrawnPane is a pane's new content.
type DrawnPane struct {
	ID   string `json:"id"`
	HTML string `json:"html"`
	// Ready stands for the HTML, where that is what [Output.Ahead] last had for the pane.
	Ready bool `json:"ready,omitempty"`
}

// Respond draws the header, the screen on show and what lies over them. It
// returns the panes that changed, and the effects asked for since it last ran.
// handled declares the message.
func (p *Page) Respond(handled Handler, header ...Pane) Output {
	panes := slices.Concat(header, p.screen.Panes(), []Pane{
		{ID: "dialog", Draw: p.dialogPane},
		{ID: "notice", Draw: func() templ.Component { return noticeLine(p.notice) }},
		{ID: "announcer", Draw: func() templ.Component { return Plain(p.announcement) }},
	})
	out := Output{Effects: p.effects}
	p.effects = nil
	for _, id := range value.Keys(p.drawn) {
		if !slices.ContainsFunc(panes, func(pane Pane) bool { return pane.ID == id }) {
			delete(p.drawn, id)
			delete(p.drawnOf, id)
			delete(p.stopped, id)
			out.Panes = append(out.Panes, DrawnPane{ID: id})
		}
	}
	for _, pane := range panes {
		if p.stopped[pane.ID] || handled.Light && pane.Of != nil && pane.Of == p.drawnOf[pane.ID] {
			continue
		}
		html, drawnAhead := p.ahead.panes[pane.ID]
		ready := drawnAhead && p.ahead.taken
		if ready {
			delete(p.drawnOf, pane.ID) // so the next message draws it, and would put right a wrong forecast
		} else {
			var stopped bool
			p.drawnOf[pane.ID] = pane.Of
			if html, stopped = p.canvas.draw(pane, p.drawn[pane.ID]); stopped {
				p.stopped[pane.ID], out.Stopped = true, true
			}
		}
		if html != p.drawn[pane.ID] {
			p.drawn[pane.ID] = html
			out.Panes = append(out.Panes, DrawnPane{pane.ID, Either(ready, "", html), ready})
		}
	}
	if out.Changed = len(out.Panes) > 0 || !handled.Automatic; out.Changed {
		p.ahead = ahead{}
	}
	out.Ahead = p.ahead.send(p.drawn)
	return out
}
