// Package layout holds the test that imports point one way, toward agentcore.
package layout

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const module = "github.com/agentpad/agentpad/"

func within(dir string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return strings.HasPrefix(dir+"/", root+"/") })
}

// objection says why the package in dir may not import another, or is empty.
func objection(dir, imported string) string {
	local, ours := strings.CutPrefix(imported, module)
	host, _, _ := strings.Cut(imported, "/")
	switch {
	case dir == "agentcore" && strings.Contains(host, "."):
		return "agentcore imports only the standard library"
	case imported == "syscall/js" && !within(dir, "wasm"):
		return "only wasm imports syscall/js"
	case ours && within(local, "web", "wasm", "cmd", "internal/run/session") && !within(dir, "web", "wasm", "cmd", "internal"):
		return "a library package never imports the page, the command line or a session"
	case ours && within(dir, "agentcore") && within(local, "mocktools", "scenarios"), ours && within(dir, "mocktools") && within(local, "scenarios"):
		return "imports go from scenarios to mocktools to agentcore"
	}
	return ""
}

// Files are parsed rather than built, so that no build tag hides one.
func TestImportsPointOneWay(t *testing.T) {
	root, seen := os.DirFS("../.."), map[string]bool{}
	err := fs.WalkDir(root, ".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if name := entry.Name(); entry.IsDir() && file != "." && (name[0] == '.' || name == "node_modules" || name == "testdata") {
			return fs.SkipDir
		}
		if path.Ext(file) != ".go" || strings.HasSuffix(file, "_test.go") {
			return nil
		}
		parsed, err := parser.ParseFile(token.NewFileSet(), "../../"+file, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		seen[path.Dir(file)] = true
		for _, spec := range parsed.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value) // it has been parsed
			if why := objection(path.Dir(file), imported); why != "" {
				t.Errorf("%s imports %s: %s", file, imported, why)
			}
		}
		return nil
	})
	if err != nil || !seen["agentcore"] {
		t.Fatal("the source was not read:", err)
	}
}

func TestObjections(t *testing.T) {
	for _, c := range [][2]string{
		{"agentcore", module + "internal/data/value"}, {"web", "syscall/js"},
		{"scenarios", module + "internal/run/session"}, {"agentcore/planner", module + "mocktools"},
	} {
		if objection(c[0], c[1]) == "" {
			t.Errorf("%s may import %s", c[0], c[1])
		}
	}
}
