// Package hint is the line at the foot of a run: a first visit's hints and, after them, where the run is.
// The line is always there, so that a hint moves nothing as it comes and goes.
package hint

import (
	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// The hints, in order. Doing what one says moves on to the next.
const (
	Step = iota
	Edit
	Compare
	count
)

// Each fits on one line of a phone.
var texts = [count]string{
	Step:    "Press Step to run one cycle.",
	Edit:    "Edit a pad line, and watch Next.",
	Compare: "Go Back, edit, then Compare.",
}

// Handlers declares the line's messages.
func Handlers(host *ui.Host) []ui.Handler {
	show := func(n int) {
		if n >= count {
			host.Focus("do-step")
		}
		host.ChangePrefs(func(p *ui.Prefs) { p.Hints = n })
	}
	return []ui.Handler{
		{Name: "hint-next", Handle: ui.Simple(func() { show(host.Prefs().Hints + 1) })},
		{Name: "hints-skip", Handle: ui.Simple(func() { show(count) })},
	}
}

// Done moves on from a hint, if it is the one on show, since the visitor has done what it says.
func Done(host *ui.Host, hint int) {
	if host.Prefs().Hints == hint {
		host.ChangePrefs(func(p *ui.Prefs) { p.Hints++ })
	}
}

// Line is the hint that is due, if it fits the run, and otherwise says where the run is.
func Line(host *ui.Host, fits func(hint int) bool, where string) templ.Component {
	if n := host.Prefs().Hints; n < count && fits(n) {
		return tip(n)
	}
	return status(where)
}
