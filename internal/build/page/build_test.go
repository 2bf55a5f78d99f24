package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/agentpad/agentpad/internal/build/shrink"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestAShrunkProgramCollectsRecoversAndResumes(t *testing.T) {
	program, err := compile("./testdata/faults")
	must(t, err)
	file := filepath.Join(t.TempDir(), "faults.wasm")
	must(t, os.WriteFile(file, program, 0o600))
	root, err := goRoot()
	must(t, err)
	node := exec.Command("node", filepath.Join(root, "lib", "wasm", "wasm_exec_node.js"), file)
	node.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + os.Getenv("HOME")} // the runner has little room for more
	got, err := run(node)
	must(t, err)
	want := `1000
thrown true
runtime error: invalid memory address or nil pointer dereference true
runtime error: index out of range [1000] with length 0 true
1060
main.go 1
`
	if diff := cmp.Diff(want, string(got)); diff != "" {
		t.Error(diff)
	}
	for _, length := range []int{0, 9, len(program) / 2, len(program) - 1000} {
		if _, err := shrink.Program(program[:length]); err == nil {
			t.Errorf("a program cut to %d bytes was taken", length)
		}
	}
}

func TestTheBudgetCoversWhatTheFirstStepNeeds(t *testing.T) {
	out := output{sizes: map[string]size{
		"index.html": {1, 5}, "assets/engine-0.wasm": {budget - 1, anyHostBudget - 1105}, "assets/rest-0.wasm": {1000, 1000},
		"assets/brotli-0.bin": {100, 100}, "assets/editor-0.js": {20, 60}, "service-worker.js": {3, 9},
	}}
	if got := out.download(); got != (download{budget, anyHostBudget, 1123}) || got.check() != nil {
		t.Errorf("%#v: %v", got, got.check())
	}
	for _, more := range []size{{1, 0}, {0, 1}} {
		out.sizes["assets/style-0.css"] = more
		if out.download().check() == nil {
			t.Errorf("a download over budget by %+v passed", more)
		}
	}
}

func TestTheDocsStateTheOldestBrowsers(t *testing.T) {
	doc, err := os.ReadFile("../../../docs/hosting.md")
	must(t, err)
	for name, version := range oldestBrowsers {
		if want := fmt.Sprint(name, " ", version); !strings.Contains(strings.ToLower(string(doc)), want) {
			t.Errorf("docs/hosting.md does not name %s", want)
		}
	}
}

func TestALicenceMustBeFound(t *testing.T) {
	dir := t.TempDir()
	if _, err := notice("left-pad", dir); err == nil || !strings.Contains(err.Error(), "left-pad") {
		t.Errorf("with no licence: %v", err)
	}
	for _, name := range []string{"LICENSE.md", "NOTICE", "license.go"} {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(name+"\n"), 0o600))
	}
	got, err := notice("left-pad", dir)
	if want := "==== left-pad ====\n\nLICENSE.md\n\nNOTICE\n\n"; string(got) != want || err != nil {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}
