package web

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"strings"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/internal/run/session"
)

// rawSheet shows a request or a reply as it went over the wire. It is a dialog,
// so that a long stream is not drawn with every step.
type rawSheet struct{ name, content string }

var rawHandlers = map[string]handler{
	// Arg is "PLACE/0" for the request, and "PLACE/1" for the reply.
	"raw": func(a *App, m message) error {
		place, side, _ := strings.Cut(m.Arg, "/")
		i := &a.asking.spent
		if cycle := session.Latest(a.At()); a.page == probesPage && a.probes.output != nil {
			i = a.probes.output.Inference
		} else if place == "cycle" && cycle != nil {
			i = cycle.Decision.Inference
		}
		if i == nil {
			return errors.New("no model was asked here")
		} else if side == "0" {
			return a.show(rawSheet{"Raw request", i.Request}, nil)
		}
		return a.show(rawSheet{"Raw reply", i.Reply}, nil)
	},
	"raw-download": func(a *App, _ message) error {
		if sheet, open := a.modal.dialog.(rawSheet); open {
			a.download(sheet.name+".txt", sheet.content)
		}
		return nil
	},
}

func (s rawSheet) title() string { return s.name }

func (s rawSheet) body(*App) templ.Component {
	const mostShown = 200_000
	var indented bytes.Buffer
	if len(s.content) > mostShown {
		return rawBody(s.name, strings.ToValidUTF8(s.content[:mostShown], "")+"\n… The download has the rest.")
	} else if json.Indent(&indented, []byte(s.content), "", "  ") == nil {
		return rawBody(s.name, indented.String())
	}
	return rawBody(s.name, cmp.Or(s.content, "(nothing)"))
}
