package released

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const root = "../.."

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(path ...string) string { return string(must(os.ReadFile(filepath.Join(path...)))) }

// eachRelease runs a subtest on each release's folder.
func eachRelease(t *testing.T, test func(t *testing.T, dir string)) {
	dependOnSource(t)
	dirs := must(filepath.Glob("testdata/*"))
	if len(dirs) == 0 {
		t.Fatal("there is no release to compare with")
	}
	for _, dir := range dirs {
		t.Run(filepath.Base(dir), func(t *testing.T) { test(t, dir) })
	}
}

// dependOnSource lists the module's folders, so that "go test" does not reuse a
// result after an edit. It cannot see what the go commands started here read.
func dependOnSource(t *testing.T) {
	check(t, filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && path != root && (entry.Name()[0] == '.' || entry.Name() == "node_modules") {
			return fs.SkipDir
		}
		return err
	}))
}

// program is an agentpad binary, and the environment that it runs in.
type program struct {
	path string
	env  []string
}

func build(t *testing.T) program {
	path := filepath.Join(t.TempDir(), "agentpad.exe")
	if out, err := exec.Command("go", "build", "-ldflags=-s -w", "-o", path, root+"/cmd/agentpad").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return program{path: path}
}

// modelURL is a reserved name that resolves nowhere. A journal resumes only at the
// address that it was made with, so the samples cannot hold a test server's port.
const modelURL = "http://model.test/v1"

// withModel sends the program's requests for modelURL to a test server.
func (p program) withModel(serverURL string) program {
	p.env = []string{"HTTP_PROXY=" + strings.TrimSuffix(serverURL, "/v1"), "NO_PROXY=", "no_proxy=", "OPENAI_API_KEY="}
	return p
}

// run fails if the exit status is above 1, which is a refusal of the input.
func (p program) run(dir, stdin string, args ...string) (stdout string, status int, err error) {
	var out, problems bytes.Buffer
	cmd := exec.Command(p.path, args...)
	cmd.Dir, cmd.Env, cmd.Stdin, cmd.Stdout, cmd.Stderr = dir, append(os.Environ(), p.env...), strings.NewReader(stdin), &out, &problems
	err = cmd.Run()
	if exit, exited := errors.AsType[*exec.ExitError](err); exited && exit.ExitCode() == 1 {
		return out.String(), 1, nil
	} else if err != nil {
		return "", 0, fmt.Errorf("agentpad %s: %w\n%s", strings.Join(args, " "), err, &problems)
	}
	return out.String(), 0, nil
}
