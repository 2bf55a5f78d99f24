package ui

import (
	"bytes"
	"context"
	"fmt"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/internal/busy"
)

// canvas is room to draw panes in.
type canvas struct{ html bytes.Buffer }

// draw gives a pane's HTML, which is usually what it was before.
func (c *canvas) draw(pane Pane, before string) (html string, stopped bool) {
	stopped = c.fill(pane)
	if string(c.html.Bytes()) == before { //nolint:staticcheck // unlike String, this copies nothing
		return before, stopped
	}
	return c.html.String(), stopped
}

// fill keeps a fault in one pane from taking the page with it.
func (c *canvas) fill(pane Pane) (stopped bool) {
	defer func() {
		if fault := recover(); fault != nil {
			c.render(broken(fmt.Sprint(fault)))
		}
	}()
	if stopped = busy.Stopped(func() { c.render(pane.Draw()) }); stopped {
		c.render(undrawn())
	}
	return stopped
}

func (c *canvas) render(component templ.Component) {
	c.html.Reset()
	if err := component.Render(context.Background(), &c.html); err != nil {
		panic(err) // a Buffer never fails, so only a template's own fault gets here
	}
}
