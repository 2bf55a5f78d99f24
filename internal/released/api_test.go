package released

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/exp/apidiff"
)

func TestExportedNamesStillWork(t *testing.T) {
	public, err := publicPackages()
	check(t, err)
	eachRelease(t, func(t *testing.T, dir string) {
		for _, change := range breaks(t, read(dir, "api.txt"), declarations(public)) {
			t.Errorf("%s (see %s/api.txt)", change, dir)
		}
	})
}

// breaks lists the incompatible changes between two files of declarations.
func breaks(t *testing.T, then, now string) (changes []string) {
	files := token.NewFileSet()
	before, after := must(parser.ParseFile(files, "then", then, 0)), must(parser.ParseFile(files, "now", now, 0))
	var paths []string
	for _, spec := range append(before.Imports, after.Imports...) {
		paths = append(paths, must(strconv.Unquote(spec.Path.Value)))
	}
	imports := importer{}
	if len(paths) > 0 {
		loaded, err := load(paths...)
		check(t, err)
		for _, p := range loaded {
			imports[p.Path()] = p
		}
	}
	for _, change := range apidiff.Changes(imports.check(t, "api", files, before), imports.check(t, "api", files, after)).Changes {
		if !change.Compatible {
			changes = append(changes, change.Message)
		}
	}
	return changes
}

// importer has packages by their paths.
type importer map[string]*types.Package

func (i importer) Import(path string) (*types.Package, error) { return i[path], nil }

func (i importer) check(t *testing.T, path string, files *token.FileSet, file *ast.File) *types.Package {
	p, err := (&types.Config{Importer: i, IgnoreFuncBodies: true}).Check(path, files, []*ast.File{file}, nil)
	check(t, err)
	return p
}

// The two packages of a small module, with a line between them.
const smallModule = `package engine
type Engine struct{ Title string }
func (*Engine) Step(n int) bool
type Log struct{}
func (Log) Len() int
----
package page
import "` + module + `internal/engine"
const Half, Name = 0.5, "page"
type run struct{ *engine.Engine }
type App struct{ *run; Size int }
func (*App) History() engine.Log
type List[T any] struct{ items []T }
func (List[E]) At(i int) E
type Driver interface{ Decide() string }
func Open(name string) *App`

func declarationsOfSmall(t *testing.T, source string) string {
	files, imports := token.NewFileSet(), importer{}
	inner, outer, _ := strings.Cut(source, "----")
	innerFile := must(parser.ParseFile(files, "", inner, 0))
	path := module + "internal/" + innerFile.Name.Name
	imports[path] = imports.check(t, path, files, innerFile)
	return declarations([]*types.Package{imports.check(t, module+"page", files, must(parser.ParseFile(files, "", outer, 0)))})
}

func TestWhatCountsAsABreak(t *testing.T) {
	then := declarationsOfSmall(t, smallModule)
	for _, c := range []struct{ old, changed, want string }{
		{"func Open(name string) *App", "", "Page_Open: removed"},
		{"Open(name string)", "Open(name string, n int)", "Page_Open: changed"},
		{"0.5", "0.25", "Page_Half: value changed"},
		{"Size int", "Size string", "Page_App.Size: changed"},
		{"Size int", "Size int; hooks []func()", "old is comparable"},
		{"At(i int) E", "At(i int) *E", "At: changed"},
		{"Decide() string", "Decide() string; Stop()", "Page_Driver.Stop: added"},
		{"func (*Engine) Step(n int) bool", "", "Page_App.Step: removed"},
		{"Step(n int)", "Step()", "Page_App.Step: changed"},
		{"Title string", "", "Page_App.Title: removed"},
		{"*run;", "run *run;", "Page_App.Engine: removed"},
		{"func (Log) Len() int", "", "internal_engine_Log.Len: removed"},
		// These break no program.
		{"Size int", "Size, Width int", ""},
		{"engine", "motor", ""},
		{"Log", "Journal", ""},
	} {
		got := strings.Join(breaks(t, then, declarationsOfSmall(t, strings.ReplaceAll(smallModule, c.old, c.changed))), "\n")
		if !strings.Contains(got, c.want) || c.want == "" && got != "" {
			t.Errorf("with %q for %q: got %q, want %q", c.changed, c.old, got, c.want)
		}
	}
}
