// Command release writes what "make dist" ships into bin/dist: an archive for each
// system, the static site, and their checksums. Run it from the module's root,
// once the page is built.
package main

import (
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/agentpad/agentpad/internal/server/site"
)

var (
	page = filepath.Join("internal", "server", "site", "dist")
	dist = filepath.Join("bin", "dist")
)

func main() {
	version := flag.String("version", "unreleased", "the release's `name`")
	flag.Parse()
	if err := release(*version, flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "making a release:", err)
		os.Exit(1)
	}
}

// release takes targets such as linux/amd64.
func release(version string, targets []string) error {
	if err := errors.Join(os.RemoveAll(dist), os.MkdirAll(dist, 0o755)); err != nil {
		return err
	}
	var sums []byte
	for _, target := range append(targets, "site") {
		name, archive, err := pack(version, target)
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		if err := os.WriteFile(filepath.Join(dist, name), archive, 0o644); err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Printf("%s, %.1f MB\n", filepath.Join(dist, name), float64(len(archive))/1e6)
	}
	return os.WriteFile(filepath.Join(dist, "SHA256SUMS"), sums, 0o644)
}

// pack returns an archive that unpacks into one folder of the same name.
func pack(version, target string) (name string, archive []byte, err error) {
	work, err := os.MkdirTemp("", "agentpad-")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(work)
	name = "agentpad-" + version + "-" + strings.ReplaceAll(target, "/", "-")
	system, processor, _ := strings.Cut(target, "/")
	if folder := filepath.Join(work, name); target == "site" {
		err = site.Export(os.DirFS(page), folder)
	} else {
		err = writeProgram(folder, version, system, processor)
	}
	if err != nil {
		return "", nil, err
	}
	if system == "windows" || target == "site" {
		archive, err = asZip(os.DirFS(work))
		return name + ".zip", archive, err
	}
	archive, err = asTarball(os.DirFS(work))
	return name + ".tar.gz", archive, err
}

func writeProgram(folder, version, system, processor string) error {
	if system == "" || processor == "" {
		return errors.New("write a target as SYSTEM/PROCESSOR, such as linux/amd64")
	}
	if err := os.CopyFS(filepath.Join(folder, "docs"), os.DirFS("docs")); err != nil {
		return err
	}
	for _, file := range []string{"README.md", "LICENSE", filepath.Join(page, site.Licences)} {
		content, err := os.ReadFile(file)
		if err := errors.Join(err, os.WriteFile(filepath.Join(folder, filepath.Base(file)), content, 0o644)); err != nil {
			return err
		}
	}
	build := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w -X main.release="+version, "-o", folder, "./cmd/agentpad")
	build.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+processor)
	build.Stderr = os.Stderr
	return build.Run()
}
