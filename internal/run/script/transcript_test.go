package script_test

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/agentpad/agentpad/internal/run/report"
)

var update = flag.Bool("update", false, "rewrite the traces in testdata/transcripts")

// A transcript has three parts: scenario, script and trace. After a change of
// behaviour, run with -update and read the diff.
func TestTranscripts(t *testing.T) {
	files, err := filepath.Glob("testdata/transcripts/*.txt")
	if err != nil || len(files) == 0 {
		t.Fatal("no transcripts", err)
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			archive, err := txtar.ParseFile(file)
			if err != nil || len(archive.Files) != 3 {
				t.Fatal("expected scenario, script and trace", err)
			}
			s := played(t, strings.TrimSpace(string(archive.Files[0].Data)), string(archive.Files[1].Data)+"run")
			got := report.Trace(s)
			if *update {
				archive.Files[2].Data = []byte(got)
				if err := os.WriteFile(file, txtar.Format(archive), 0o644); err != nil {
					t.Fatal(err)
				}
			} else if diff := cmp.Diff(string(archive.Files[2].Data), got); diff != "" {
				t.Errorf("the trace changed (-want +got); if that is meant, run go test ./internal/run/script -update\n%s", diff)
			}
		})
	}
}
