package main

import (
	"embed"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/internal/build/shrink"
	"github.com/agentpad/agentpad/internal/limits"
)

const templModule = "github.com/a-h/templ"

// programs are the page's WebAssembly.
type programs struct{ engine, engineRest, client, sandbox []byte }

// pagePrograms compiles them all with one go command, so that it can keep every processor busy.
func pagePrograms() (p programs, err error) {
	// Go records this path in the engine. A temporary one would make every build a new release.
	const dir = "./.tools/engine"
	if err := errors.Join(os.RemoveAll(dir), os.MkdirAll(dir, 0o755)); err != nil {
		return p, err
	}
	defer os.RemoveAll(dir)
	modfile, err := withSlimTempl(dir)
	if err != nil {
		return p, err
	}
	linked, err := link([]string{"./wasm/browser", "./wasm/models", "./wasm/sandbox"}, "-modfile="+modfile)
	if err != nil {
		return p, err
	}
	if p.engine, p.engineRest, err = inTwoParts(linked[0]); err != nil {
		return p, err
	}
	if p.client, err = shrink.Program(linked[1]); err != nil {
		return p, err
	}
	if p.sandbox, err = shrink.Program(linked[2]); err != nil {
		return p, err
	}
	p.sandbox, err = shrink.Bounded(p.sandbox, limits.CodeMemory)
	return p, err
}

// compile returns a main package as WebAssembly, made small.
func compile(name string) ([]byte, error) {
	linked, err := link([]string{name})
	if err != nil {
		return nil, err
	}
	return shrink.Program(linked[0])
}

// link returns each main package as Go's linker leaves it.
func link(packages []string, flags ...string) (modules [][]byte, err error) {
	dir, err := os.MkdirTemp("", "agentpad-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	build := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", dir}
	command := exec.Command("go", slices.Concat(build, shrink.CompilerFlags, flags, packages)...)
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "GOWORK=off")
	if _, err := run(command); err != nil {
		return nil, err
	}
	for _, name := range packages {
		module, err := os.ReadFile(filepath.Join(dir, path.Base(name)))
		if err != nil {
			return nil, err
		}
		modules = append(modules, module)
	}
	return modules, nil
}

//go:embed standins
var standIns embed.FS

var toStandIns = strings.NewReplacer(
	`"net/http"`, `"`+templModule+`/standins/http"`,
	`"html/template"`, `"`+templModule+`/standins/template"`,
	`"html"`, `"`+templModule+`/standins/html"`)

// withSlimTempl returns a go.mod whose templ imports stand-ins for net/http, html and
// html/template. templ needs most of those only on a server, but their start-up code
// cannot be linked out, and brings TLS and all its ciphers into the download.
func withSlimTempl(dir string) (modfile string, err error) {
	if _, err := run(exec.Command("go", "mod", "download", templModule)); err != nil {
		return "", err
	}
	found, err := run(exec.Command("go", "list", "-m", "-f", "{{.Dir}}", templModule))
	if err != nil {
		return "", err
	}
	source, slim := os.DirFS(strings.TrimSpace(string(found))), dir+"/templ"
	modfile = filepath.Join(dir, "go.mod")
	if err := errors.Join(copyFiles(slim, source, "go.mod", "*.go", ".version", "runtime/*.go", "safehtml/*.go", "internal/*/*.go"),
		os.CopyFS(slim, standIns), copyFiles(dir, os.DirFS("."), "go.mod", "go.sum")); err != nil {
		return "", err
	}
	_, err = run(exec.Command("go", "mod", "edit", "-replace="+templModule+"="+slim, modfile))
	return modfile, err
}

func copyFiles(to string, from fs.FS, patterns ...string) error {
	for _, pattern := range patterns {
		names, err := fs.Glob(from, pattern)
		if err != nil {
			return err
		}
		for _, name := range names {
			content, err := fs.ReadFile(from, name)
			file := filepath.Join(to, filepath.FromSlash(name))
			if err := errors.Join(err, os.MkdirAll(filepath.Dir(file), 0o755)); err != nil {
				return err
			}
			if err := os.WriteFile(file, []byte(toStandIns.Replace(string(content))), 0o644); err != nil {
				return err
			}
		}
	}
	return nil
}
