package probe

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/data/yamldoc"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/scenarios/probes"
)

const builtinCredit = "Written for this project and model-labelled. These are examples, not the output of a model under test."

// A file is named "07-name.yaml": the number only puts the list in order.
func nameOf(path string) string {
	_, name, _ := strings.Cut(strings.TrimSuffix(path, ".yaml"), "-")
	return name
}

func paths() []string {
	paths, _ := fs.Glob(probes.Files, "*.yaml") // the pattern is well formed
	return paths
}

// entries plays no scripts, so that the list is quick to show. A test loads every file in full.
var entries = busy.OnceValue(func() (list []Entry) {
	for _, path := range paths() {
		text, _ := probes.Files.ReadFile(path)
		list = append(list, EntryOf(nameOf(path), text))
	}
	return list
})

// EntryOf reads a built-in's entry from its text, without loading it.
func EntryOf(name string, text []byte) Entry {
	return Entry{name, yamldoc.TopLevelValue(text, "title"), yamldoc.TopLevelValue(text, "skill")}
}

// List gives the built-in probes.
func List() []Entry { return slices.Clone(entries()) }

// Builtin loads a built-in probe.
func Builtin(name string) (*Probe, error) {
	text, err := Source(name)
	if err != nil {
		return nil, err
	}
	return LoadBuiltin(name, text)
}

// LoadBuiltin loads a text that [Source] or [Version1Source] gave.
func LoadBuiltin(name string, text []byte) (*Probe, error) {
	p, err := Load(name+".yaml", text)
	if err == nil {
		p.SampleCredit = builtinCredit
	}
	return p, err
}

// Source is the text of a built-in probe.
func Source(name string) ([]byte, error) {
	var names []string
	for _, path := range paths() {
		if names = append(names, nameOf(path)); nameOf(path) == name {
			return probes.Files.ReadFile(path)
		}
	}
	return nil, fmt.Errorf("there is no built-in probe %q; %s", prose.Clip(name, 60), prose.Suggest(name, names))
}

// version1 has the built-in probes as they were at version 1. Journals name these
// texts by their digests, so they never change.
//
//go:embed v1
var version1 embed.FS

// Version1Source is the version 1 text of a built-in probe, if it has one.
func Version1Source(name string) (text []byte, found bool) {
	text, err := version1.ReadFile("v1/" + name + ".yaml")
	return text, err == nil
}

// Is reports whether text is a probe, by a top-level key that only probes have.
func Is(text string) bool { return yamldoc.HasKey(text, "accept") }
