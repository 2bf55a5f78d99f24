package site

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"strings"
)

// fromSource returns a module's page from the user's cache, after building it there if need be.
func fromSource(ctx context.Context, module debug.Module, progress io.Writer) (fs.FS, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return nil, fmt.Errorf("there is no cache folder to build the page in: %w", err)
	}
	dir := filepath.Join(cache, "agentpad", "page-"+module.Version)
	if !isBuilt(dir) {
		if err := needTools(); err != nil {
			return nil, err
		}
		fmt.Fprintf(progress, "The page is built once, into %s. That takes a minute or two.\n", dir)
		if err := buildInto(ctx, dir, module, progress); err != nil {
			return nil, fmt.Errorf("cannot build the page: %w", err)
		}
	}
	return os.DirFS(dir), nil
}

// isBuilt looks at more than one file, because a cache can be cleared in part.
func isBuilt(dir string) bool {
	for _, pattern := range []string{"index.html", "service-worker.js", Licences, "assets/engine-*.wasm"} {
		if found, _ := fs.Glob(os.DirFS(dir), pattern); found == nil { // only a malformed pattern is an error
			return false
		}
	}
	return true
}

func needTools() error {
	var missing []string
	for _, tool := range [][2]string{{"go", "Go 1.26 or later"}, {"node", "Node.js 20 or later"}, {"npm", "it comes with Node.js"}} {
		if _, err := exec.LookPath(tool[0]); err != nil {
			missing = append(missing, fmt.Sprintf("%s (%s)", tool[0], tool[1]))
		}
	}
	if missing == nil {
		return nil
	}
	return fmt.Errorf(`a binary from "go install" has to build its page once, and PATH lacks %s; `+
		"install that, or use a release archive, which has the page", strings.Join(missing, " and "))
}

// buildInto works in a copy of the source, since Go's module cache is read-only.
// dir appears whole or not at all.
func buildInto(ctx context.Context, dir string, module debug.Module, progress io.Writer) error {
	if err := os.MkdirAll(filepath.Dir(dir), 0o755); err != nil {
		return err
	}
	work, err := os.MkdirTemp(filepath.Dir(dir), "building-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	source, err := sourceOf(ctx, work, module)
	if err != nil {
		return err
	}
	if err := os.CopyFS(work, os.DirFS(source)); err != nil {
		return err
	}
	for _, step := range []struct{ what, in, command string }{
		{"Fetching the page's JavaScript libraries", "web", "npm ci --omit=dev --ignore-scripts --no-audit --no-fund --loglevel=error"},
		{"Compiling the page's builder", ".", "go run -trimpath -buildvcs=false ./internal/build/page -any-size"},
	} {
		fmt.Fprintln(progress, step.what)
		words := strings.Fields(step.command)
		run := command(ctx, filepath.Join(work, step.in), words[0], words[1:]...)
		run.Stdout, run.Stderr = progress, progress
		if err := run.Run(); err != nil {
			return fmt.Errorf("%q failed, for the reason given above: %w", step.command, err)
		}
	}
	if isBuilt(dir) { // another agentpad built it meanwhile
		return nil
	}
	return errors.Join(os.RemoveAll(dir), os.Rename(filepath.Join(work, "internal", "server", "site", "dist"), dir))
}

// sourceOf looks in the module cache first: whatever let "go install" reach a
// private repository may have been set for that one command.
func sourceOf(ctx context.Context, emptyDir string, module debug.Module) (string, error) {
	name := module.Path + "@" + module.Version
	if modules, err := command(ctx, emptyDir, "go", "env", "GOMODCACHE").Output(); err == nil {
		dir := filepath.Join(strings.TrimSpace(string(modules)), filepath.FromSlash(name))
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir, nil
		}
	}
	var found struct{ Dir, Error string }
	answer, err := command(ctx, emptyDir, "go", "mod", "download", "-json", name).Output()
	if json.Unmarshal(answer, &found) == nil && found.Error != "" {
		err = errors.New(found.Error)
	}
	if err != nil {
		return "", fmt.Errorf("its source, %s, is not in Go's module cache and cannot be downloaded: %w", name, err)
	}
	return found.Dir, nil
}

func command(ctx context.Context, dir, name string, args ...string) *exec.Cmd {
	run := exec.CommandContext(ctx, name, args...)
	run.Dir, run.Env = dir, append(os.Environ(), "GOWORK=off", "GOOS=", "GOARCH=")
	return run
}
