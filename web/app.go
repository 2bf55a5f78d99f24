// Package web is the page: message, update, view, all in Go.
//
// The bridge in assets/ turns DOM events into messages and applies what comes
// back: HTML for the panes that changed, and effects as plain data. It holds no
// product logic, so whole flows are tested natively.
//
// Each screen is a package in internal/ that owns its state. This package wires
// them together (screens.go), says which of them an address or a file opens
// (routes.go), and runs the loop (app.go). docs/architecture.md has a map.
package web

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/web/internal/play"
	"github.com/agentpad/agentpad/web/internal/share"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// App is one open page. The zero value is ready for the "start" message.
type App struct {
	deprecated
	screens *screens
}

// Handle takes a message as JSON and returns the page's response as JSON. Both
// are private to the bridge that is built with this package.
func (a *App) Handle(messageJSON string) string {
	var msg ui.Msg
	if err := json.Unmarshal([]byte(messageJSON), &msg); err != nil {
		msg = ui.Msg{Type: "unreadable"}
	}
	busy.Pause() // a file of many megabytes takes a while to get this far
	if a.screens == nil {
		if msg.Type != "start" {
			return value.JSON(ui.Output{})
		}
		a.screens = newScreens()
	}
	out := a.screens.update(msg)
	a.deprecated = deprecatedFor(a.screens.runInHand())
	return value.JSON(out)
}

// update is the whole loop: handle a message, let the screen catch up, and draw.
func (s *screens) update(msg ui.Msg) ui.Output {
	if msg.Type == "key" {
		var meant bool
		if msg, meant = s.meaningOfKey(msg); !meant {
			return ui.Output{Ignored: true}
		}
	}
	if s.guarded(func() error { return s.dispatch(msg) }); msg.More {
		return ui.Output{}
	}
	s.guarded(func() error {
		s.page.CloseStaleDialog()
		if owner, is := s.page.Screen().(play.Owner); is {
			owner.Updated()
		}
		s.followExerciseTyping()
		// An embedded run belongs to the page around it, which a visitor must be free to leave.
		if !s.playground.Embedded() {
			s.page.WarnOnLeaving(s.playground.HasUnstoredRun())
		}
		return nil
	})
	handler := s.handlers[msg.Type]
	out := s.page.Respond(handler, ui.Pane{ID: "header", Draw: s.headerPane}, ui.Pane{ID: "tools", Draw: s.toolsPane})
	if out.Stopped {
		s.pause()
	} else if s.whole && out.Changed && !handler.Light && s.runOnShow() != nil {
		out.Effects = append(out.Effects, ui.Timer(prepareDelay, "prepare"))
	}
	return out
}

// prepareDelay lets the browser paint first, in milliseconds.
const prepareDelay = 40

func (s *screens) prepareHandlers() []ui.Handler {
	prepare := ui.Simple(func() {
		// The bridge sends the first of these once the engine is whole. Any sooner, and work
		// that nobody has asked for might hold up the page for the download.
		s.whole = true
		if run := s.runOnShow(); run != nil {
			run.PrepareStep()
		}
	})
	return []ui.Handler{{Name: "prepare", Automatic: true, Light: true, Handle: prepare}}
}

func (s *screens) dispatch(msg ui.Msg) error {
	handler, declared := s.handlers[msg.Type]
	if !declared {
		return fmt.Errorf("the page sent %q, which the engine did not expect", prose.Clip(msg.Type, 40))
	}
	if handler.Automatic {
		return handler.Handle(msg)
	}
	s.page.ClearProblems()
	if handler.Shares != nil && handler.Shares(msg) && s.runInHand() == s.playground.Run() {
		// The handler finds its run when it is called, so it gets the copy if secrets are replaced.
		handle := handler.Handle
		handler.Handle = func(ui.Msg) error { return s.playground.BeforeSharing(func() error { return handle(msg) }) }
	}
	if run := s.runOnShow(); run != nil {
		return run.Perform(handler, msg)
	}
	return handler.Handle(msg)
}

// guarded shows the error of some work, which a person may stop. It keeps a panic from ending the engine.
// A run is immutable, so a fault in one update cannot damage it, but it is offered as a file all the same.
func (s *screens) guarded(work func() error) {
	defer func() {
		if fault := recover(); fault != nil {
			s.page.ReportPanic(fault, share.SaveButton())
			s.pause()
		}
	}()
	err := busy.Try(work)
	if errors.Is(err, busy.ErrStopped) {
		s.pause()
	}
	if err != nil {
		s.page.Complain(err)
	}
}

func (s *screens) pause() {
	if run := s.runOnShow(); run != nil {
		run.Pause()
	}
}
