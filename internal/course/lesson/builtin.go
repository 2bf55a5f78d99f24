package lesson

import (
	_ "embed"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/data/yamldoc"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/scenarios/lessons"
)

// Template is a commented lesson to start from.
//
//go:embed template.yaml
var Template string

// Entry is what a course map says of a lesson.
type Entry struct {
	// ID is a built-in's name, or "own/" and the name of a teacher's lesson.
	ID, Name, Title, Idea string
	Minutes               int
	// Roles has one for each exercise.
	Roles []Role
	// Part is that of the course. A teacher's lesson has none.
	Part Part
	// Source is the lesson's text.
	Source string
	// Scenarios has the scenarios that a teacher's lesson brings with it.
	Scenarios map[string]string

	load func() (*File, error)
}

// Load gives the whole lesson, the same one each time.
func (e Entry) Load() (*File, error) { return e.load() }

// Own is false for a built-in.
func (e Entry) Own() bool { return e.ID != e.Name }

// Entry lists a teacher's lesson. Its ID keeps it apart from a built-in of the same name.
func (f *File) Entry() Entry {
	return Entry{"own/" + f.Name, f.Name, f.Title, f.Idea, f.Minutes, f.Roles(), Part{}, f.Source, f.Scenarios, func() (*File, error) { return f, nil }}
}

// builtins loads no lesson, so that the map is quick to show. A test compares it with the loader.
var builtins = busy.OnceValue(func() (list []Entry) {
	paths, _ := fs.Glob(lessons.Files, "*.yaml") // the pattern is well formed
	for _, path := range paths {
		text, _ := lessons.Files.ReadFile(path) // it has just been listed
		// In "07-name.yaml" the number puts the lesson in its part, and the list in order.
		number, name, _ := strings.Cut(strings.TrimSuffix(path, ".yaml"), "-")
		minutes, _ := strconv.Atoi(yamldoc.TopLevelValue(text, "minutes"))
		list = append(list, Entry{
			name, name, yamldoc.TopLevelValue(text, "title"), yamldoc.TopLevelValue(text, "idea"), minutes, rolesIn(string(text)), partAt(number),
			string(text), nil, busy.OnceValues(func() (*File, error) { return Load(name+".yaml", text) }),
		})
	}
	return list
})

func rolesIn(text string) (roles []Role) {
	for _, exercise := range strings.Split(text, "\n  - kind: ")[1:] {
		kind, keys, _ := strings.Cut(exercise, "\n")
		roles = append(roles, roleOf(Kind(kind), strings.Contains("\n"+keys, "\n    optional: true")))
	}
	return roles
}

// List gives the built-in lessons in the course's order. Links hold their names, so none may go.
func List() []Entry { return slices.Clone(builtins()) }

// Builtin finds a built-in lesson.
func Builtin(name string) (Entry, error) {
	var names []string
	for _, e := range builtins() {
		if names = append(names, e.Name); e.Name == name {
			return e, nil
		}
	}
	return Entry{}, fmt.Errorf("there is no lesson %q; %s", prose.Clip(name, 60), prose.Suggest(name, names))
}

// Start is the text to begin a lesson from: a built-in's or, with no name, the template.
func Start(builtin string) (string, error) {
	if builtin == "" {
		return Template, nil
	}
	e, err := Builtin(builtin)
	return e.Source, err
}
