package probe

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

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
var entries = sync.OnceValue(func() (list []Entry) {
	for _, path := range paths() {
		text, _ := probes.Files.ReadFile(path)
		list = append(list, Entry{nameOf(path), yamldoc.TopLevelValue(text, "title"), yamldoc.TopLevelValue(text, "skill")})
	}
	return list
})

// List gives the built-in probes.
func List() []Entry { return slices.Clone(entries()) }

// Builtin loads a built-in probe.
func Builtin(name string) (*Probe, error) {
	text, err := Source(name)
	if err != nil {
		return nil, err
	}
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

// Is reports whether text is a probe, by a top-level key that only probes have.
func Is(text string) bool { return yamldoc.HasKey(text, "accept") }
