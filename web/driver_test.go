package web

import (
	"encoding/json"
	"html"
	"regexp"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// browser stands in for the bridge: it keeps the panes, storage and timers.
type browser struct {
	testing.TB
	App
	panes, stored map[string]string
	timers        map[string]bool
	addresses     []string
	// watch, if set, sees every effect.
	watch func(effect)
}

func browse(t testing.TB, fragment string) *browser {
	b := &browser{TB: t, panes: map[string]string{}, stored: map[string]string{}, timers: map[string]bool{}}
	b.tell("start", fragment, "")
	return b
}

// tell sends a message with an optional arg and value, and fails on any panic in the engine.
func (b *browser) tell(kind string, rest ...string) {
	b.Helper()
	rest = append(rest, "", "")
	var out output
	if err := json.Unmarshal([]byte(b.Handle(value.JSON(message{Type: kind, Arg: rest[0], Value: rest[1]}))), &out); err != nil {
		b.Fatal(err)
	}
	for _, pane := range out.Panes {
		b.panes[pane.ID] = pane.HTML
		if strings.Contains(pane.HTML, "could not be drawn") || strings.Contains(pane.HTML, "went wrong inside") {
			b.Fatalf("after %s %q, %s shows: %s", kind, rest[:2], pane.ID, prose.Clip(b.text(pane.ID), 400))
		}
	}
	for _, e := range out.Effects {
		if b.watch != nil {
			b.watch(e)
		}
		switch e.Type {
		case "timer":
			b.timers[e.Arg] = true
		case "address":
			b.addresses = append(b.addresses, strings.TrimSpace(e.Arg+" "+e.Value))
		case "save":
			b.stored[e.Arg] = e.Value
		case "read-stored":
			b.tell(e.Arg, "", value.JSON(b.stored))
		}
	}
}

// wait lets each timer that is due go off once.
func (b *browser) wait() {
	for _, kind := range value.Keys(b.timers) {
		delete(b.timers, kind)
		b.tell(kind)
	}
}

func (b *browser) steps(n int) {
	for range n {
		b.tell("step")
	}
}

var tags = regexp.MustCompile(`<[^>]*>`)

func (b *browser) text(pane string) string {
	return prose.OneLine(html.UnescapeString(tags.ReplaceAllString(b.panes[pane], " ")))
}

func (b *browser) shows(pane string, wanted ...string) {
	b.Helper()
	for _, want := range wanted {
		if !strings.Contains(b.text(pane), want) {
			b.Errorf("%s lacks %q in: %s", pane, want, b.text(pane))
		}
	}
}
