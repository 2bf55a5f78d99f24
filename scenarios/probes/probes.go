// Package probes holds the built-in probes. docs/lessons.md describes the format.
package probes

import "embed"

// Files has one YAML file for each probe.
//
//go:embed *.yaml
var Files embed.FS
