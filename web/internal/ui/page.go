package ui

import (
	"bytes"
	"context"
	"fmt"
	"slices"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/data/value"
)

// Page is the [Host] with what only the page's own loop may do. Screens are given the Host alone.
type Page struct {
	Host
	// drawn is the HTML that the browser has in each pane.
	drawn map[string]string
	// warning is true while the browser asks before it leaves the page.
	warning bool
	// drawnOf has the [Pane.Of] that each was drawn with, and html is room to draw in.
	drawnOf map[string]any
	html    bytes.Buffer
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
	// Ignored leaves a key to the browser.
	Ignored bool `json:"ignored,omitempty"`
	// Stopped is true if a person stopped the drawing of a pane.
	Stopped bool `json:"-"`
}

// DrawnPane is a pane's new content.
type DrawnPane struct {
	ID   string `json:"id"`
	HTML string `json:"html"`
}

// Respond draws the header, the screen on show and what lies over them. It
// returns the panes that changed, and the effects asked for since it last ran.
// light is the [Handler.Light] of the message.
func (p *Page) Respond(light bool, header ...Pane) Output {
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
		if p.stopped[pane.ID] || light && pane.Of != nil && pane.Of == p.drawnOf[pane.ID] {
			continue
		}
		p.drawnOf[pane.ID] = pane.Of
		if p.draw(pane) {
			p.stopped[pane.ID], out.Stopped = true, true
		}
		if string(p.html.Bytes()) != p.drawn[pane.ID] { //nolint:staticcheck // unlike String, this copies nothing
			p.drawn[pane.ID] = p.html.String()
			out.Panes = append(out.Panes, DrawnPane{pane.ID, p.drawn[pane.ID]})
		}
	}
	return out
}

// draw keeps a fault in one pane from taking the page with it.
func (p *Page) draw(pane Pane) (stopped bool) {
	defer func() {
		if fault := recover(); fault != nil {
			p.render(broken(fmt.Sprint(fault)))
		}
	}()
	if stopped = busy.Stopped(func() { p.render(pane.Draw()) }); stopped {
		p.render(undrawn())
	}
	return stopped
}

func (p *Page) render(component templ.Component) {
	p.html.Reset()
	if err := component.Render(context.Background(), &p.html); err != nil {
		panic(err) // a Buffer never fails, so only a template's own fault gets here
	}
}
