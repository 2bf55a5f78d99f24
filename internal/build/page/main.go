// Command page writes the page into internal/server/site/dist, and fails if its
// download is over budget. With -worker it builds the Cloudflare Worker instead.
// Run it from the module's root.
package main

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/web"
)

func main() {
	workerDir := flag.String("worker", "", "build the Worker into this `folder`")
	quick := flag.Bool("quick", false, "compress lightly, and apply no budget")
	anySize := flag.Bool("any-size", false, "apply no budget")
	flag.Parse()
	what, job := "page", func() error {
		if *quick {
			_, err := build(quickQuality)
			return err
		}
		size, err := build(fullQuality)
		if err != nil || *anySize {
			return err
		}
		fmt.Println(size)
		return size.check()
	}
	if *workerDir != "" {
		what, job = "Worker", func() error { return buildWorker(*workerDir) }
	}
	if err := job(); err != nil {
		fmt.Fprintf(os.Stderr, "building the %s: %v\n", what, err)
		os.Exit(1)
	}
}

func build(quality int) (download, error) {
	out, err := openOutput(filepath.Join("internal", "server", "site", "dist"), quality)
	if err != nil {
		return download{}, err
	}
	addresses, err := writeAssets(out)
	if err == nil {
		err = writeRoot(out, addresses)
	}
	if err == nil {
		err = writeManual(out)
	}
	if err == nil {
		err = out.removeStale()
	}
	return out.download(), err
}

// writeAssets returns each asset's address by its plain name.
func writeAssets(out *output) (map[string]string, error) {
	fmt.Println("Compiling the engine, the model client and the sandbox to WebAssembly")
	programs, err := pagePrograms()
	if err != nil {
		return nil, fmt.Errorf("the WebAssembly: %w", err)
	}
	fmt.Println("Bundling the scripts and styles")
	decoder, err := writeDecoder(out)
	if err != nil {
		return nil, fmt.Errorf("the brotli decoder: %w", err)
	}
	modelsScript, err := writeModels(out, programs.client, decoder)
	if err != nil {
		return nil, fmt.Errorf("the worker that asks models: %w", err)
	}
	sandboxProgram, sandboxWorker, err := writeSandbox(out, programs.sandbox)
	if err != nil {
		return nil, fmt.Errorf("the sandbox: %w", err)
	}
	rest := hashed("rest.wasm", programs.engineRest)
	if err := out.write(rest, programs.engineRest); err != nil {
		return nil, fmt.Errorf("the rest of the engine: %w", err)
	}
	constants := []string{
		decoder, define("ENGINE_REST", rest), define("MODELS_SCRIPT", modelsScript), define("SANDBOX_PROGRAM", sandboxProgram), define("SANDBOX_WORKER", sandboxWorker),
		fmt.Sprint("--define:SANDBOX_SECONDS=", limits.CodeSeconds),
	}
	addresses := map[string]string{}
	for _, asset := range []struct {
		name string
		make func() ([]byte, error)
	}{
		{"style.css", stylesheet},
		{"bridge.js", func() ([]byte, error) { return bundleWithGo("assets/main.js", constants...) }},
		{"editor.js", func() ([]byte, error) { return bundle("assets/editor.js", "--format=esm") }},
		{"engine.wasm", func() ([]byte, error) { return programs.engine, nil }},
		{"icon.svg", func() ([]byte, error) { return os.ReadFile("web/assets/icon.svg") }},
	} {
		content, err := asset.make()
		if err != nil {
			return nil, fmt.Errorf("%s: %w", asset.name, err)
		}
		addresses[asset.name] = hashed(asset.name, content)
		if err := out.write(addresses[asset.name], content); err != nil {
			return nil, err
		}
	}
	return addresses, nil
}

// writeDecoder writes what unpacks the programs where the host does not, and returns the flag that tells a bundle of it.
// Every visitor keeps it for use offline, so it is there for a program that is first needed later.
func writeDecoder(out *output) (flag string, err error) {
	program, err := os.ReadFile("web/node_modules/brotli-dec-wasm/pkg/brotli_dec_wasm_bg.wasm")
	if err != nil {
		return "", err
	}
	packed, err := withGzip(program)
	if err != nil {
		return "", err
	}
	address := hashed("brotli.bin", packed)
	return define("BROTLI_DECODER", address), out.write(address, packed)
}

// writeRoot writes the files whose names never change.
func writeRoot(out *output, addresses map[string]string) error {
	var page bytes.Buffer
	if err := web.WriteDocument(&page, addresses); err != nil {
		return err
	}
	if err := out.write("index.html", page.Bytes()); err != nil {
		return err
	}
	script, err := serviceWorker(out.digests, out.onDemand)
	if err != nil {
		return fmt.Errorf("the service worker: %w", err)
	}
	if err := out.write("service-worker.js", script); err != nil {
		return err
	}
	licences, err := notices()
	if err != nil {
		return fmt.Errorf("the licence notices: %w", err)
	}
	_, err = out.put("licences.txt", licences, out.quality)
	return err
}

func goRoot() (string, error) {
	root, err := run(exec.Command("go", "env", "GOROOT"))
	return strings.TrimSpace(string(root)), err
}

// bundleWithGo includes the wasm_exec.js of the Go that compiles the WASM: the two must match.
func bundleWithGo(entry string, flags ...string) ([]byte, error) {
	root, err := goRoot()
	if err != nil {
		return nil, err
	}
	return bundle(entry, append(flags, "--alias:go-wasm-exec="+filepath.Join(root, "lib", "wasm", "wasm_exec.js"))...)
}

func bundle(entry string, flags ...string) ([]byte, error) {
	esbuild := exec.Command("./node_modules/.bin/esbuild", append([]string{entry, "--bundle", "--minify", targetFlag(), "--log-level=warning"}, flags...)...)
	esbuild.Dir = "web"
	return run(esbuild)
}

func run(command *exec.Cmd) ([]byte, error) {
	command.Stderr = os.Stderr
	return command.Output()
}

// writeSandbox returns the addresses of the interpreter and of its worker. The service worker knows both by how their names start.
func writeSandbox(out *output, program []byte) (programAddress, workerAddress string, err error) {
	script, err := bundleWithGo("assets/sandbox-worker.js")
	if err == nil {
		workerAddress, err = out.writeOnDemand("sandbox-worker.js", script)
	}
	if err == nil {
		programAddress, err = out.writeOnDemand("sandbox.wasm", program)
	}
	return programAddress, workerAddress, err
}
