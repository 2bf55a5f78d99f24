package main

import (
	"bytes"
	"fmt"
	"os/exec"

	"github.com/agentpad/agentpad/internal/build/shrink"
)

// A context of its own hides Node from Go, which then starts as it does in a browser.
const rehearsalScript = `
const page = vm.createContext({ console: new console.Console(process.stderr), TextEncoder, TextDecoder, crypto: {}, performance: {} });
vm.runInContext(process.argv[1], page);
page.visit.rehearse(fs.readFileSync(0), Number(process.argv[2])).then((trace) => process.stdout.write(trace));`

// inTwoParts splits the engine into what web/rehearsal/visit.js runs, and the rest.
func inTwoParts(engine []byte) (first, rest []byte, err error) {
	traced, err := shrink.Traced(engine)
	if err != nil {
		return nil, nil, err
	}
	visit, err := bundleWithGo("rehearsal/visit.js", "--global-name=visit")
	if err != nil {
		return nil, nil, err
	}
	// One short run does not repay the optimising compiler.
	node := exec.Command("node", "--liftoff-only", "--input-type=commonjs", "-e", rehearsalScript, "--", string(visit), fmt.Sprint(shrink.TraceSize))
	node.Stdin = bytes.NewReader(traced)
	trace, err := run(node)
	if err != nil {
		return nil, nil, fmt.Errorf("rehearsing a first visit: %w", err)
	}
	return shrink.Split(engine, trace)
}
