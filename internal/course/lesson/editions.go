package lesson

import (
	"embed"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/internal/busy"
)

// earlier has texts that the built-in lessons once had: all of version 1, and those of version 2
// whose checks have since grown stricter. Stored work names them by their editions, so they never change.
//
//go:embed v1 v2
var earlier embed.FS

// gradedAlike has, for a built-in, an earlier edition whose every answer earns the same in the current text.
var gradedAlike = map[string]string{
	"cycle": "9881a264", "pad": "aeaef391", "stores": "01d94304", "tools": "ae06c6ec", "planning": "52d97a0f",
	"resuming": "62a13f69", "interruption": "9f7d2d49", "failures": "1f4e198c", "stale-pad": "832548bf", "parallel": "4bb34278",
	"evidence": "14a36af7", "stopping": "138a8819", "real-model": "936d7f9d",
}

// Grades reports whether work on an edition means the same in f, which LoadEdition gave for it.
func (e Entry) Grades(f *File, edition string) bool {
	return edition == f.Edition() || edition != "" && edition == gradedAlike[e.ID]
}

// LoadEdition gives the text that some work was done on, if that is an earlier text of a
// built-in, with the exercises that have been added since. For any other edition it gives what Load does.
func (e Entry) LoadEdition(edition string) (*File, error) {
	if load := earlierLessons()[[2]string{e.ID, edition}]; load != nil {
		return load()
	}
	return e.Load()
}

// earlierLessons is keyed by name and edition.
var earlierLessons = busy.OnceValue(func() map[[2]string]func() (*File, error) {
	paths, _ := fs.Glob(earlier, "*/*.yaml") // the pattern is well formed
	loaders := map[[2]string]func() (*File, error){}
	for _, file := range paths {
		text, _ := earlier.ReadFile(file) // it has just been listed
		name := strings.TrimSuffix(path.Base(file), ".yaml")
		loaders[[2]string{name, editionOf(string(text))}] = busy.OnceValues(func() (*File, error) { return loadExtended(name, text) })
	}
	return loaders
})

// loadExtended relies on a built-in's exercises being only ever added to, at the end.
// Each exercise knows its own version, so the added ones run as they do for everyone else.
func loadExtended(name string, text []byte) (*File, error) {
	entry, err := Builtin(name)
	if err != nil {
		return nil, err
	}
	current, err := entry.Load()
	if err != nil {
		return nil, err
	}
	f, err := Load(name+".yaml", text)
	if err == nil {
		f.Exercises = slices.Concat(f.Exercises, current.Exercises[len(f.Exercises):])
	}
	return f, err
}
