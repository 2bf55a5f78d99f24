//go:build unix

package site

import (
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"strings"
	"testing"
)

var module = debug.Module{Path: "example.com/pad", Version: "v1.2.3"}

// The builder of this small module writes what the real one would.
const builder = `package main

import "os"

func main() {
	os.MkdirAll("internal/server/site/dist/assets", 0o755)
	for _, name := range []string{"index.html", "service-worker.js", "licences.txt", "assets/engine-0.wasm"} {
		os.WriteFile("internal/server/site/dist/"+name, []byte("built"), 0o644)
	}
}`

// installed sets up a user with an empty cache, the module's source, and an npm that runs a script.
func installed(t *testing.T, npm string) (cache string) {
	buildCache, err := exec.Command("go", "env", "GOCACHE").Output()
	must(t, err)
	home := t.TempDir()
	write(t, home, "modules/example.com/pad@v1.2.3/go.mod", "module example.com/pad\n\ngo 1.26\n")
	write(t, home, "modules/example.com/pad@v1.2.3/web/package.json", "{}")
	write(t, home, "modules/example.com/pad@v1.2.3/internal/build/page/main.go", builder)
	write(t, home, "bin/npm", "#!/bin/sh\n"+npm)
	must(t, os.Chmod(filepath.Join(home, "bin", "npm"), 0o755))
	for name, value := range map[string]string{
		"GOCACHE": strings.TrimSpace(string(buildCache)), "GOMODCACHE": home + "/modules", "GOPROXY": "off",
		"XDG_CACHE_HOME": home + "/cache", "PATH": home + "/bin:" + os.Getenv("PATH"),
	} {
		t.Setenv(name, value)
	}
	cache, err = os.UserCacheDir()
	must(t, err)
	if !strings.HasPrefix(cache, home) { // as on macOS
		t.Setenv("HOME", home)
		cache, err = os.UserCacheDir()
		must(t, err)
	}
	return filepath.Join(cache, "agentpad")
}

func TestThePageIsBuiltOnceAndAgainIfDamaged(t *testing.T) {
	cache := installed(t, "exit 0")
	builds := func() bool {
		var progress strings.Builder
		files, err := fromSource(t.Context(), module, &progress)
		must(t, err)
		if engine, err := fs.ReadFile(files, "assets/engine-0.wasm"); string(engine) != "built" {
			t.Fatalf("the engine is %q: %v", engine, err)
		}
		return strings.Contains(progress.String(), "built once, into "+cache)
	}
	if !builds() || builds() {
		t.Error("the page was not built just once")
	}
	must(t, os.RemoveAll(filepath.Join(cache, "page-v1.2.3", "assets")))
	if !builds() {
		t.Error("a damaged page was not built again")
	}
}

func TestAFailedBuildSaysWhyAndLeavesNothing(t *testing.T) {
	cache := installed(t, "echo no network >&2; exit 1")
	var progress strings.Builder
	_, err := fromSource(t.Context(), module, &progress)
	if err == nil || !strings.Contains(err.Error(), `"npm ci`) || !strings.Contains(progress.String(), "no network") {
		t.Errorf("%v, after %q", err, &progress)
	}
	_, err = fromSource(t.Context(), debug.Module{Path: module.Path, Version: "v1.0.0"}, io.Discard)
	if err == nil || !strings.Contains(err.Error(), "example.com/pad@v1.0.0, is not in Go's module cache") {
		t.Errorf("with no source: %v", err)
	}
	if left, err := os.ReadDir(cache); len(left) > 0 || err != nil {
		t.Errorf("left in the cache: %v, %v", left, err)
	}
}

func TestEveryMissingToolIsNamed(t *testing.T) {
	installed(t, "exit 0")
	t.Setenv("PATH", filepath.SplitList(os.Getenv("PATH"))[0])
	_, err := fromSource(t.Context(), module, io.Discard)
	if err == nil || !strings.Contains(err.Error(), "PATH lacks go (Go 1.26 or later) and node (Node.js 20 or later);") {
		t.Error(err)
	}
}
