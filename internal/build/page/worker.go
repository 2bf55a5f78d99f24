package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/agentpad/agentpad/internal/server"
)

// workerMiB is Cloudflare's limit on a Worker before compression, on any plan, rounded down.
const workerMiB = 63

// buildWorker adds the Worker to a folder whose public/ holds an exported site.
func buildWorker(dir string) error {
	program, err := compile("./wasm/worker")
	if err != nil {
		return err
	}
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
	size := len(program) + len(script)
	fmt.Printf("The Worker is in %s: %.1f MiB, of the %d that Cloudflare allows.\n", dir, float64(size)/(1<<20), workerMiB)
	if size > workerMiB<<20 {
		return errors.New("it is too large for Cloudflare")
	}
	return nil
}
