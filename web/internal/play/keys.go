package play

import (
	"slices"

	"github.com/agentpad/agentpad/web/internal/ui"
)

// Shortcut is a key and what it does. The dialog of keys is drawn from these.
type Shortcut struct {
	Keys  []string
	Help  string
	sends ui.Msg
}

// Shortcuts work anywhere outside a field.
var Shortcuts = []Shortcut{
	{[]string{"ArrowRight"}, "Step", ui.Msg{Type: "step"}},
	{[]string{"ArrowLeft"}, "Back", ui.Msg{Type: "back"}},
	{[]string{"Shift+ArrowRight"}, "Step by the other unit: a phase, or a cycle", ui.Msg{Type: "step", Arg: "other"}},
	{[]string{"Shift+ArrowLeft"}, "Back by the other unit", ui.Msg{Type: "back", Arg: "other"}},
	{[]string{"r"}, "Run or pause", ui.Msg{Type: "play"}},
	{[]string{"0"}, "Go to the start", ui.Msg{Type: "seek", Arg: "0"}},
	{[]string{"e"}, "Go to the end of this branch", ui.Msg{Type: "seek", Arg: "end"}},
	{[]string{"Mod+z"}, "Undo", ui.Msg{Type: "undo"}},
	{[]string{"Mod+Shift+z", "Mod+y"}, "Redo", ui.Msg{Type: "redo"}},
	{[]string{"p"}, "Edit the scratch pad", ui.Msg{Type: "pad-enter"}},
	{[]string{"s"}, "Speak as the user", ui.Msg{Type: "talk"}},
	{[]string{"w"}, "What matters on this pad?", ui.Msg{Type: "weigh"}},
	{[]string{"c"}, "Open the context", ui.Msg{Type: "context"}},
	{[]string{"b"}, "Switch to the next branch", ui.Msg{Type: "switch", Arg: "next"}},
	{[]string{"d"}, "Compare branches", ui.Msg{Type: "compare"}},
	{[]string{"f"}, "Break a tool, or set a breakpoint", ui.Msg{Type: "faults"}},
	{[]string{"o"}, "Operating rules", ui.Msg{Type: "rules"}},
	{[]string{"m"}, "Be the model, or hand back", ui.Msg{Type: "driver"}},
	{[]string{"a"}, "Add a stop to the tour", ui.Msg{Type: "stop-add"}},
	{[]string{"t"}, "Play the tour, or return to it", ui.Msg{Type: "tour-go"}},
	{[]string{"l"}, "Projector mode: large type", ui.Msg{Type: "projector"}},
	{[]string{"?"}, "This sheet", ui.Msg{Type: "help"}},
}

// PadKeys work in a line of the pad. [Model.meaningOnPad] handles them.
var PadKeys = []Shortcut{
	{Keys: []string{"Enter"}, Help: "Keep the line, or take the chosen completion"},
	{Keys: []string{"Escape"}, Help: "Drop what you typed, then leave the pad"},
	{Keys: []string{"ArrowDown", "ArrowUp"}, Help: "Choose a completion"},
	{Keys: []string{"Alt+ArrowDown", "Alt+ArrowUp"}, Help: "Move the line"},
}

// TourKeys work at a stop of a tour. [Model.meaningInTour] handles them.
var TourKeys = []Shortcut{
	{Keys: []string{"ArrowRight", "PageDown", "Space"}, Help: "Next stop"},
	{Keys: []string{"ArrowLeft", "PageUp"}, Help: "Previous stop"},
	{Keys: []string{"Escape"}, Help: "Leave the tour"},
}

// MeaningOfKey turns a key into a message, if it has a meaning. field is the id of the field that has the focus, if one does.
func (m *Model) MeaningOfKey(key, field string) (ui.Msg, bool) {
	if msg, meant := m.meaningInTour(key, field); meant {
		return msg, true
	}
	if _, onPad := lineOf(field); onPad {
		return m.meaningOnPad(field, key)
	}
	if field == "say" {
		return m.meaningInMessage(key)
	}
	if field != "" {
		return ui.Msg{}, false
	}
	return MeaningOfShortcut(key, m.host.Prefs())
}

// MeaningOfShortcut finds a key among the [Shortcuts], unless the visitor has turned it off.
func MeaningOfShortcut(key string, prefs ui.Prefs) (ui.Msg, bool) {
	for _, s := range Shortcuts {
		if slices.Contains(s.Keys, key) && (len(key) > 1 || !prefs.NoLetterKeys) {
			return s.sends, true
		}
	}
	return ui.Msg{}, false
}
