package web

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/run/session"
)

// padState is the pad as an editor. One line at a time has a draft; it becomes
// an edit in the log on Enter, on leaving the line, or on any other action.
type padState struct {
	// line has the focus, if its Field is set. One past the last goal or note adds a line.
	line   insight.Line
	draft  string
	typing bool
	// trial is the moment that the draft would make, and weighed the latest one whose effect is shown.
	trial, weighed *agentcore.Node
	// completing shows the list of goals; chosen counts from 1 in it.
	completing bool
	chosen     int
	unfolded   bool
}

var lineFields = map[string]insight.Field{"step": insight.CurrentStep, "goal": insight.Goal, "note": insight.Note, "progress": insight.Progress}

// lineID is the id of a line's field, and the Arg of its messages.
func lineID(line insight.Line) string {
	for name, f := range lineFields {
		if f == line.Field {
			return "line-" + name + "-" + text(line.Index)
		}
	}
	return ""
}

func lineOf(id string) (insight.Line, bool) {
	name, index, _ := strings.Cut(strings.TrimPrefix(id, "line-"), "-")
	line := insight.Line{Field: lineFields[name], Index: number(index)}
	return line, line.Field != "" && line.Index >= 0
}

// How long typing must rest before the edit's effect is worked out, in milliseconds.
const settleDelay = 250

// These leave a draft alone, or commit it themselves.
var padHandlers = map[string]handler{
	"pad-focus": onLine(func(a *App, line insight.Line, _ message) error {
		if a.pad.line != line {
			moved, err := a.commitAround(line)
			if err != nil {
				a.focus(lineID(a.pad.line))
				return err
			}
			if a.pad.line = moved; moved != line {
				a.focus(lineID(moved))
			}
			a.pad.completing = line.Field == insight.Goal && moved.Index == len(a.basePad().Goals)
		}
		a.player.playing = false
		return nil
	}),
	"pad-input": onLine(func(a *App, line insight.Line, m message) error {
		if a.pad.line != line {
			if err := a.commitDraft(); err != nil {
				return err
			}
		}
		a.setDraft(line, strings.NewReplacer("\r\n", " ", "\n", " ").Replace(m.Value))
		a.after(settleDelay, "settle")
		return nil
	}),
	"settle": func(a *App, _ message) error {
		a.pad.weighed = a.pad.trial
		return nil
	},
	"pad-blur": onLine(func(a *App, line insight.Line, _ message) error {
		if a.pad.line != line {
			return nil
		}
		if err := a.commitDraft(); err != nil {
			return err
		}
		a.pad = padState{unfolded: a.pad.unfolded}
		return nil
	}),
	"pad-commit": onLine(commitLine),
	"pad-complete": func(a *App, m message) error {
		if a.pad.line.Field != insight.Goal {
			return nil
		}
		a.setDraft(a.pad.line, m.Arg)
		return commitLine(a, a.pad.line, m)
	},
	"pad-choose": func(a *App, m message) error {
		places := len(a.completions()) + 1
		a.pad.chosen = (a.pad.chosen + map[string]int{"down": 1, "up": places - 1}[m.Arg]) % places
		return nil
	},
	"pad-cancel": func(a *App, _ message) error {
		if !a.pad.typing && len(a.completions()) == 0 {
			a.focus("do-step")
		}
		a.pad = padState{line: a.pad.line, unfolded: a.pad.unfolded}
		return nil
	},
	"pad-remove": onLine(func(a *App, line insight.Line, _ message) error {
		a.focus(lineID(line))
		return a.rearrange(line, func(lines []string) []string { return slices.Delete(slices.Clone(lines), line.Index, line.Index+1) })
	}),
	"pad-up":   onLine(func(a *App, line insight.Line, _ message) error { return a.moveLine(line, line.Index-1) }),
	"pad-down": onLine(func(a *App, line insight.Line, _ message) error { return a.moveLine(line, line.Index+1) }),
	// Value is the line that was dragged here.
	"pad-drop": onLine(func(a *App, line insight.Line, m message) error {
		if dragged, ok := lineOf(m.Value); ok && dragged.Field == line.Field {
			return a.moveLine(dragged, min(line.Index, len(line.Field.Of(a.shownPad()))-1))
		}
		return nil
	}),
	"pad-insert": offered(func(lines []string, at int, goal string) []string {
		return slices.Insert(slices.Clone(lines), at, goal)
	}),
	"pad-replace": offered(func(lines []string, at int, goal string) []string {
		return slices.Replace(slices.Clone(lines), at, at+1, goal)
	}),
}

func onLine(handle func(*App, insight.Line, message) error) handler {
	return func(a *App, m message) error {
		if line, ok := lineOf(m.Arg); ok {
			return handle(a, line, m)
		}
		return nil
	}
}

// offered handles a goal that the planner offered, sent as "LINE/GOAL".
func offered(change func(lines []string, at int, goal string) []string) handler {
	return func(a *App, m message) error {
		id, goal, _ := strings.Cut(m.Arg, "/")
		return onLine(func(a *App, line insight.Line, _ message) error {
			a.focus("do-step")
			return a.rearrange(line, func(lines []string) []string { return change(lines, line.Index, goal) })
		})(a, message{Arg: id})
	}
}

func (a *App) meaningOnPad(id, key string) (message, bool) {
	choosing := len(a.completions()) > 0
	switch {
	case key == "Enter" && choosing && a.pad.chosen > 0:
		return message{Type: "pad-complete", Arg: a.completions()[a.pad.chosen-1]}, true
	case key == "ArrowDown" && choosing:
		return message{Type: "pad-choose", Arg: "down"}, true
	case key == "ArrowUp" && choosing:
		return message{Type: "pad-choose", Arg: "up"}, true
	}
	kind, meant := map[string]string{
		"Enter": "pad-commit", "Shift+Enter": "pad-commit", "Escape": "pad-cancel", "Alt+ArrowUp": "pad-up", "Alt+ArrowDown": "pad-down",
	}[key]
	return message{Type: kind, Arg: id}, meant
}

func commitLine(a *App, line insight.Line, _ message) error {
	adding := (line.Field == insight.Goal || line.Field == insight.Note) && line.Index == len(line.Field.Of(a.basePad()))
	if err := a.commitDraft(); err != nil {
		return err
	}
	a.pad.completing = false
	if adding {
		a.pad.line = insight.Line{Field: line.Field, Index: len(line.Field.Of(a.basePad()))}
		a.focus(lineID(a.pad.line))
	}
	return nil
}

func (a *App) moveLine(line insight.Line, to int) error {
	if to < 0 || to >= len(line.Field.Of(a.shownPad())) {
		return nil
	}
	err := a.rearrange(line, func(lines []string) []string { return session.Moved(lines, line.Index, to) })
	a.pad.line = insight.Line{Field: line.Field, Index: to}
	a.focus(lineID(a.pad.line))
	return err
}

// rearrange changes a field as it is shown, draft and all, in one edit.
func (a *App) rearrange(line insight.Line, change func([]string) []string) error {
	pad := a.shownPad()
	if lines := line.Field.Of(pad); line.Index < len(lines) {
		pad = line.Field.Set(pad, change(lines))
	}
	return a.commitPad(pad)
}
