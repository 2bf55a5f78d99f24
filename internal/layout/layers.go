// Package layout says which package may import which. Its test holds the repository to that.
package layout

import (
	"fmt"
	"slices"
	"strings"
)

const module = "github.com/agentpad/agentpad/"

// mostFiles is how many hand-written Go files a package may have besides its tests. Past that, split it.
const mostFiles = 30

// A layer's packages may import those of the layers before it. A path stands for
// all the packages under it, but for those that a longer path names.
type layer struct {
	name  string
	paths []string
	// apart keeps the paths from importing one another.
	apart bool
}

var layers = []layer{
	{name: "the core", paths: []string{"agentcore"}},
	{name: "text and data", paths: []string{"internal/limits", "internal/busy", "internal/text", "internal/data", "internal/code", "internal/eval/passk"}},
	{name: "drivers", paths: []string{"agentcore/planner", "agentcore/llm", "internal/model", "internal/reader"}},
	{name: "tools", paths: []string{"mocktools", "internal/scenario"}},
	{name: "scenarios", paths: []string{"scenarios"}},
	{name: "runs", paths: []string{"internal/run"}},
	{name: "uses of a run", paths: []string{"internal/eval", "internal/course", "internal/scenario/authoring", "internal/server"}, apart: true},

	{name: "the page's base", paths: []string{"web/internal/ui"}},
	{name: "what screens share", paths: []string{"web/internal/parts", "web/internal/builtins", "web/internal/models", "web/internal/trials", "web/internal/share", "web/internal/picture", "web/internal/gallery", "web/internal/demo", "web/internal/recent"}},
	{name: "a run's panes", paths: []string{"web/internal/play"}},
	{name: "screens", paths: []string{"web/internal/playground", "web/internal/course", "web/internal/editor", "web/internal/probes", "web/internal/evaluate"}, apart: true},
	{name: "the page", paths: []string{"web"}},

	{name: "programs", paths: []string{"cmd", "wasm", "internal/build", "internal/released", "internal/layout"}},
}

// place finds a package's layer, by index, and the path that puts it there. The index is -1 if none does.
func place(dir string) (index int, root string) {
	index = -1
	for i, l := range layers {
		for _, path := range l.paths {
			// The page's own packages each have to be named, so that a new screen is kept apart too.
			if within(dir, path) && len(path) > len(root) && (path != "web" || dir == "web") {
				index, root = i, path
			}
		}
	}
	return index, root
}

func within(dir string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return strings.HasPrefix(dir+"/", root+"/") })
}

// objection says why the package in dir may not import another, or is empty.
func objection(dir, imported string) string {
	local, ours := strings.CutPrefix(imported, module)
	host, _, _ := strings.Cut(imported, "/")
	from, fromRoot := place(dir)
	to, toRoot := place(local)
	switch {
	case (dir == "agentcore" || within(dir, "agentcore/internal")) && strings.Contains(host, ".") && !within(local, "agentcore/internal"):
		return "agentcore imports only the standard library"
	case imported == "syscall/js" && !within(dir, "wasm"):
		return "only wasm imports syscall/js"
	case !ours || from < 0 || to < 0:
		return ""
	case to > from:
		return fmt.Sprintf("%q is a layer above %q", layers[to].name, layers[from].name)
	case to == from && layers[from].apart && toRoot != fromRoot:
		return fmt.Sprintf("the packages of %q do not import one another", layers[from].name)
	case dir == "web/internal/ui" && !within(local, "internal/busy", "internal/text", "internal/data"):
		return "ui knows nothing of agents"
	}
	return ""
}
