package ui

import (
	"errors"

	"github.com/agentpad/agentpad/internal/text/filename"
)

// Host is what a screen may ask of the page: an effect, a dialog, a notice, the
// address bar and storage. It gives no way into another screen.
type Host struct {
	effects      []Effect
	dialog       openDialog
	notice       notice
	announcement string
	screen       Screen
	address      addressBar
	storage      storage
	prefs        Prefs
	// holders has, for each widget, whose content it shows.
	holders map[string]any
	// title is that of the screen on show.
	title string
	// privateTyping stands in for storage, for what was typed in dialogs and may be secret.
	privateTyping Stored
	restorers     []Restorer
	canvas        canvas
	ahead         ahead

	// ShowsSecrets, if set, reports whether the screen has secrets that a dialog may take into its form.
	ShowsSecrets func() bool
}

// Effect is something for the bridge to do after a render. web/assets/effects.js has the types.
type Effect struct {
	Type  string `json:"type"`
	Arg   string `json:"arg,omitempty"`
	Value string `json:"value,omitempty"`
	Delay int    `json:"delay,omitempty"`
	// Name is a file's name, or an address relative to the page.
	Name string `json:"name,omitempty"`
}

// Do asks for an effect that has no method of its own.
func (h *Host) Do(kind, arg, value string) {
	h.effects = append(h.effects, Effect{Type: kind, Arg: arg, Value: value})
}

// Claim gives a widget, of which the page has one, to a holder. It reports whether another had it, so that it must be filled again.
func (h *Host) Claim(widget string, holder any) (taken bool) {
	if h.holders == nil {
		h.holders = map[string]any{}
	}
	taken, h.holders[widget] = h.holders[widget] != holder, holder
	return taken
}

// Focus moves the keyboard's focus to the element with an id.
func (h *Host) Focus(id string) { h.Do("focus", id, "") }

// Reveal scrolls each pane to its elements that have this name in data-reveal.
func (h *Host) Reveal(name string) { h.Do("reveal", name, "") }

// SetRoot sets a data attribute of the html element, for the stylesheet to read.
func (h *Host) SetRoot(name, value string) { h.Do("root", name, value) }

// After has the bridge send a message later, in place of any of that name still due.
func (h *Host) After(milliseconds int, message string) {
	h.effects = append(h.effects, Timer(milliseconds, message))
}

// Timer is the effect that [Host.After] asks for.
func Timer(milliseconds int, message string) Effect {
	return Effect{Type: "timer", Arg: message, Delay: milliseconds}
}

// Download offers text as a file.
func (h *Host) Download(name, content string) {
	h.effects = append(h.effects, Effect{Type: "download", Name: filename.Safe(name), Value: content})
}

// Fetch gets an address on the page's own host, or posts a body to it. The answer
// comes as a message, whose Arg is the body or else the address.
func (h *Host) Fetch(address, body, answer string) {
	h.effects = append(h.effects, Effect{Type: "fetch", Arg: answer, Name: address, Value: body})
}

// Copy puts text on the clipboard. Success sets "copied" in the open dialog's form, or else is a notice.
func (h *Host) Copy(text string) { h.Do("copy", "copied", text) }

// copied hears from the bridge. Value is why the copy failed, if it did.
func (h *Host) copied(msg Msg) error {
	switch {
	case msg.Value != "":
		return errors.New("the browser would not copy; select the text and copy it yourself")
	case h.dialog.form != nil:
		h.dialog.form["copied"] = "true"
	default:
		h.Notify("Copied.")
	}
	return nil
}
