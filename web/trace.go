package web

import (
	"errors"
	"strings"

	"github.com/a-h/templ"

	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/run/session"
)

// traceSheet shows where a value came from.
type traceSheet struct {
	name, value string
	chain       insight.Chain
}

// openTrace takes "note/KEY", or "N/NAME" for an argument of the latest cycle's call N.
func openTrace(a *App, m message) error {
	place, name, _ := strings.Cut(m.Arg, "/")
	if place == "note" {
		noted, present := a.State().Pad.Note(name)
		if !present {
			return errors.New("that note is not on the pad")
		}
		return a.show(traceSheet{name, noted, a.tracer().Note(name)}, nil)
	}
	cycle, call := session.Latest(a.At()), number(place)
	if cycle == nil || call < 0 || call >= len(cycle.Decision.Calls) {
		return errNoSuchCall
	}
	return a.show(traceSheet{name, cell(cycle.Decision.Calls[call].Args[name]), a.tracer().Argument(cycle.N, call, name)}, nil)
}

func (traceSheet) title() string               { return "Where did this value come from?" }
func (t traceSheet) body(*App) templ.Component { return traceBody(t) }
