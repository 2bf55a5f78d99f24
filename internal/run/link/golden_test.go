package link

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/agentpad/agentpad/internal/data/value"
)

// The files in testdata/golden are links and saved runs as people hold them, so
// no flag rewrites them. A new one gets its .facts on the first run.
func TestGoldenLinksOpenAsTheyAlwaysDid(t *testing.T) {
	for v := 1; v <= version; v++ {
		files := must(filepath.Glob(fmt.Sprintf("testdata/golden/v%d/*", v)))
		files = slices.DeleteFunc(files, func(file string) bool { return filepath.Ext(file) == ".facts" })
		if len(files) == 0 {
			t.Errorf("format %d has no golden links", v)
		}
		for _, file := range files {
			t.Run(file, func(t *testing.T) { checkGolden(t, file) })
		}
	}
}

func checkGolden(t *testing.T, file string) {
	run, err := Read(must(os.ReadFile(file)))
	if err != nil {
		t.Fatal(err)
	}
	want, err := os.ReadFile(file + ".facts")
	if errors.Is(err, fs.ErrNotExist) {
		t.Fatal("wrote its facts; read them, and run again:", os.WriteFile(file+".facts", []byte(facts(run)), 0o644))
	}
	if diff := cmp.Diff(string(want), facts(run)); diff != "" {
		t.Errorf("-then +now:\n%s", diff)
	}
	if strings.Contains(file, "since_edited") && run.Text == builtinText(run.Name) {
		t.Error("this link should hold an older text than the built-in's")
	}
	if run.CanStep() && !run.Step() {
		t.Error("the run does not go on")
	}
}

func TestEveryBuiltinIsFrozen(t *testing.T) {
	if unfrozen := must(Unfrozen()); len(unfrozen) > 0 {
		t.Errorf("run `make freeze` to add %v", value.Keys(unfrozen))
	}
}

func TestRevisionsAreUnchangedAndStillOpen(t *testing.T) {
	for _, r := range revisions() {
		if sum := sha256.Sum256(r.saved); revisionID(sum[:]) != r.id || revisionByID(r.id) != r {
			t.Errorf("%s.%x has been edited, or has another's name", r.name, r.id)
		}
		if _, err := Open(r.saved); err != nil {
			t.Errorf("%s.%x: %v", r.name, r.id, err)
		}
	}
}
