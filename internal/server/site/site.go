// Package site holds the built page. The WASM must never import it, or each
// build would embed the previous one.
package site

import (
	"context"
	"embed"
	"errors"
	"io"
	"io/fs"
	"runtime/debug"
)

// dist is written by internal/build/page, and only its placeholder is committed.
//
//go:embed all:dist
var dist embed.FS

// Licences names the file of licence notices.
const Licences = "licences.txt"

// Files returns index.html, service-worker.js, Licences, manual/ and assets/. Text has a .br and a .gz
// copy. A .wasm is packed with brotli itself, and has a .br copy. A binary from "go install"
// has none of them, so it builds them on first use, and tells progress how that goes.
func Files(ctx context.Context, progress io.Writer) (fs.FS, error) {
	if _, err := fs.Stat(dist, "dist/index.html"); err == nil {
		return fs.Sub(dist, "dist")
	}
	// Only a module that Go downloaded has a checksum.
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Sum != "" {
		return fromSource(ctx, info.Main, progress)
	}
	return nil, errors.New(`this binary was built in a clone, without the page; run "make build" or "make install" there`)
}
