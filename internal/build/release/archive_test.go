package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"testing"
	"testing/fstest"
)

func TestATarballKeepsTheProgramRunnable(t *testing.T) {
	archive, err := asTarball(fstest.MapFS{
		"v1/agentpad":  {Data: []byte("program"), Mode: 0o700},
		"v1/docs/a.md": {Data: []byte("words"), Mode: 0o600},
	})
	unpacked, gzipErr := gzip.NewReader(bytes.NewReader(archive))
	if err := errors.Join(err, gzipErr); err != nil {
		t.Fatal(err)
	}
	got := ""
	for r := tar.NewReader(unpacked); ; {
		header, err := r.Next()
		if err != nil {
			break
		}
		content, err := io.ReadAll(r)
		got += fmt.Sprintf("%s %o %s %v; ", header.Name, header.Mode, content, err)
	}
	if want := "v1/agentpad 755 program <nil>; v1/docs/a.md 644 words <nil>; "; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
