package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/agentpad/agentpad/internal/server"
)

// buildWorker adds the Worker to a folder whose public/ holds an exported site.
func buildWorker(dir string) error {
	programs, err := compile([]string{"./wasm/worker"})
	if err != nil {
		return err
	}
	program := programs[0]
	script, err := bundleWithGo("../wasm/worker/worker.js", "--format=esm", "--external:*.wasm")
	if err != nil {
		return err
	}
	if err := errors.Join(
		os.WriteFile(filepath.Join(dir, "worker.wasm"), program, 0o644),
		os.WriteFile(filepath.Join(dir, "worker.js"), script, 0o644),
		os.WriteFile(filepath.Join(dir, "public", "_headers"), []byte(server.HeadersFile()), 0o644),
		// Cloudflare compresses for itself.
		os.WriteFile(filepath.Join(dir, "public", ".assetsignore"), []byte("*.br\n*.gz\n.agentpad-export\n"), 0o644),
	); err != nil {
		return err
	}
	packed, err := withGzip(append(program, script...))
	if err != nil {
		return err
	}
	fmt.Printf("The Worker is in %s: %.2f MB, or %.2f MB with gzip.\n", dir, float64(len(program)+len(script))/1e6, float64(len(packed))/1e6)
	return nil
}
