package ui

import "github.com/a-h/templ"

// Screen is one of the things that the page can show. It owns its state, and
// declares its messages as [Handler] values.
type Screen interface {
	// Name goes in the html element's data-page, by which the stylesheet shows the screen's layout.
	Name() string
	Panes() []Pane
	// Leave stops whatever needs the screen to be on show. It is also called before the screen is shown anew.
	Leave()
}

// Pane is the content of the element with its ID in the screen's layout.
type Pane struct {
	ID   string
	Draw func() templ.Component
	// Of, if set, stands for all that the pane shows and a [Handler.Light] message could change.
	// After such a message, the pane is drawn only if this differs.
	Of any
}

// addressBar follows the browser's address bar, so as to know what to write to it and how.
type addressBar struct {
	// base is the page's own address, with no query or fragment.
	base     string
	fragment string
	// push makes the next fragment a new entry in the browser's history.
	push bool
	// following is true while the page opens an address that the bar already has.
	following bool
}

// Screen is the screen on show.
func (h *Host) Screen() Screen { return h.screen }

// Go shows a screen at an address.
func (h *Host) Go(s Screen, fragment, title string) {
	h.Show(s, title)
	h.SetAddress(fragment)
}

// Show shows a screen that will give its address later. That becomes a new entry
// in the browser's history, unless the page is following the address bar.
func (h *Host) Show(s Screen, title string) {
	h.Close()
	if h.screen != nil {
		h.screen.Leave()
	}
	h.screen, h.address.push, h.announcement = s, !h.address.following, ""
	h.title = title
	h.SetRoot("page", s.Name())
	h.Do("title", "", title+" · agentpad")
}

// SetAddress puts a fragment in the address bar.
func (h *Host) SetAddress(fragment string) {
	how := Either(h.address.push, "push", "")
	h.address.push = false
	// A needless write could cancel a press of the browser's back button.
	if fragment != h.address.fragment {
		h.address.fragment = fragment
		h.Do("address", how, fragment)
	}
}

// Address is the fragment in the address bar.
func (h *Host) Address() string { return h.address.fragment }

// Follow runs open as the way to the address that the bar already has, so what it shows gets no new entry in the history.
func (h *Host) Follow(open func() error) error {
	defer func(before bool) { h.address.following = before }(h.address.following)
	h.address.following = true
	return open()
}

// Following reports whether this is inside [Host.Follow].
func (h *Host) Following() bool { return h.address.following }

// BaseAddress is the page's own address, with no query or fragment.
func (h *Host) BaseAddress() string { return h.address.base }
