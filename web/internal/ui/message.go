// Package ui is what every screen of the page is built from: messages, effects,
// dialogs, forms and the address bar. It knows no screen.
//
// The bridge in web/assets turns a DOM event into a [Msg]. One [Handler] takes
// it, changes its own screen's state, and asks the [Host] for anything else.
// The [Page] then draws each [Pane], and returns those that changed.
package ui

import "slices"

// Msg is something that happened in the page.
type Msg struct {
	Type string `json:"type"`
	// Arg says which of several like controls sent it.
	Arg   string `json:"arg"`
	Value string `json:"value"`
	// Bytes is the content of a file.
	Bytes []byte `json:"bytes"`
	// Status is the HTTP status in the answer to [Host.Fetch], or 0 if none came.
	Status int `json:"status"`
	// More is true if another of its kind follows at once, so that only the last need be drawn.
	More bool `json:"more"`
}

// Handler declares a message: its name, what handles it, and all its properties.
type Handler struct {
	// Name is what a control has in data-click, data-input and the like.
	Name   string
	Handle func(Msg) error
	// Automatic is for a timer or the answer to an effect. No person sent it, so
	// it leaves the notice, and any line being typed, alone.
	Automatic bool
	// Light is for a frequent message, such as a keystroke, that has no effect on a pane with a [Pane.Of] but through that.
	Light bool
	// Shares is for a message that takes the run in hand out of the tab, or into storage.
	// An imported run is looked through for secrets first. Nil is never.
	Shares func(Msg) bool

	// The rest apply while a run is on show.

	// KeepsDraft does not first commit the line being typed on the pad.
	KeepsDraft bool
	// Moves pauses the run first, and afterwards brings the new moment into view.
	Moves bool
	// Needs is refused by a run that has locked it.
	Needs Permission
}

// Always is the [Handler.Shares] of a message that does nothing else.
func Always(Msg) bool { return true }

// Permission is a set of things that a person may be allowed to do to a run.
type Permission uint8

// The permissions.
const (
	EditPad Permission = 1 << iota
	EditRules
	EditWorld
	EditMemory
	SpeakAsUser
	EditPrompt
	EditSummary
	// Experiment is to break tools, change the driver, compare branches and play the solution.
	Experiment
)

// Simple makes a handler of a function that needs nothing from its message and cannot fail.
func Simple(do func()) func(Msg) error {
	return func(Msg) error {
		do()
		return nil
	}
}

// With makes a handler for a message about whatever current returns. The message is
// dropped if that is nil, as when a timer outlasts what set it.
func With[T any](current func() *T, handle func(*T, Msg) error) func(Msg) error {
	return func(msg Msg) error {
		if subject := current(); subject != nil {
			return handle(subject, msg)
		}
		return nil
	}
}

// ByName indexes handlers. It panics if a message is declared twice, since one of the two would never run.
func ByName(groups ...[]Handler) map[string]Handler {
	handlers := map[string]Handler{}
	for _, h := range slices.Concat(groups...) {
		if _, taken := handlers[h.Name]; taken {
			panic("the message " + h.Name + " is declared twice")
		}
		handlers[h.Name] = h
	}
	return handlers
}
