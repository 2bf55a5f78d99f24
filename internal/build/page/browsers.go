package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os/exec"
	"slices"
	"strings"
)

// oldestBrowsers are those that the page is built for, as docs/hosting.md states. They are
// the first with popovers, which the menus are, and which no compiler can stand in for.
var oldestBrowsers = map[string]int{"chrome": 114, "edge": 114, "firefox": 125, "safari": 17}

// targetFlag has esbuild rewrite the syntax that those browsers lack.
func targetFlag() string {
	var targets []string
	for _, name := range slices.Sorted(maps.Keys(oldestBrowsers)) {
		targets = append(targets, fmt.Sprint(name, oldestBrowsers[name]))
	}
	return "--target=" + strings.Join(targets, ",")
}

// Lightning CSS takes a major version in the third byte of a number.
const lowerStyleScript = `
const versions = Object.entries(JSON.parse(process.argv[1]));
const targets = Object.fromEntries(versions.map(([name, major]) => [name, major << 16]));
require("node:stream/consumers").buffer(process.stdin).then((code) =>
  process.stdout.write(require("lightningcss").transform({ filename: "style.css", code, targets, minify: true }).code));`

func stylesheet() ([]byte, error) { return stylesheetFrom("assets/style.css") }

// stylesheetFrom bundles the styles, and then rewrites light-dark(), which esbuild leaves as it is.
func stylesheetFrom(entry string) ([]byte, error) {
	style, err := bundle(entry)
	if err != nil {
		return nil, err
	}
	browsers, err := json.Marshal(oldestBrowsers)
	if err != nil {
		return nil, err
	}
	node := exec.Command("node", "--input-type=commonjs", "-e", lowerStyleScript, string(browsers))
	node.Dir, node.Stdin = "web", bytes.NewReader(style)
	return run(node)
}
