package main

import (
	_ "embed"
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// templ follows every write with a check for an error, and every expression with
// its place in the source. The page renders into memory and panics at any error,
// so the engine is compiled from a copy in which each write is one call to
// ./terse. Code that no rule matches stays as it is.
var terser = []struct {
	pattern *regexp.Regexp
	with    string
}{
	{generated(`~Err = templruntime\.WriteString\(~Buffer, \d+, (".*")\) CHECK`), `writeMarkup(~Buffer, $1)`},
	{generated(`var ~Var\d+ string ~Var\d+, ~Err = templ\.JoinStringErrs\((.*)\) CHECK _, ~Err = ~Buffer\.WriteString\(templ\.EscapeString\(~Var\d+\)\) CHECK`), `writeMarkup(~Buffer, escapedText($1))`},
	{generated(`var ~Var\d+ string ~Var\d+, ~Err = (templruntime\.NewAttributeExpression\(.*\)) CHECK _, ~Err = ~Buffer\.WriteString\(~Var\d+\) CHECK`), `writeMarkup(~Buffer, resolvedAttribute($1))`},
	{generated(`~Err = (.*\.Render\(.*\)|templ\.Render\w+Items\(.*\)) CHECK`), `mustRender($1)`},
	{generated(`templ\.CSSClasses\((~Var\d+)\)\.String\(\)`), `classNames($1)`},
}

//go:embed terse/helpers.go
var terseHelpers string

const templPrefix = "templ_7745c5c3_"

// generated compiles a pattern in which ~ is templ's prefix, CHECK its check, and a space any space.
func generated(pattern string) *regexp.Regexp {
	pattern = strings.ReplaceAll(pattern, "CHECK", `if ~Err != nil \{ return\s.* \}`)
	return regexp.MustCompile(strings.NewReplacer("~", templPrefix, " ", `\s+`).Replace(pattern))
}

func terse(source string) string {
	for _, rule := range terser {
		source = rule.pattern.ReplaceAllString(source, strings.ReplaceAll(rule.with, "~", templPrefix))
	}
	return source
}

// withTerseTemplates writes the copies into dir, and returns the file for Go's -overlay.
func withTerseTemplates(dir, web string) (overlay string, err error) {
	files, err := filepath.Glob(filepath.Join(web, "*_templ.go"))
	if err != nil {
		return "", err
	}
	sources := map[string]string{filepath.Join(web, "terse_helpers.go"): strings.Replace(terseHelpers, "\npackage terse", "\npackage web", 1)}
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			return "", err
		}
		sources[file] = terse(string(source))
	}
	copies := map[string]string{}
	for file, source := range sources {
		copies[file] = filepath.Join(dir, filepath.Base(file))
		if err := os.WriteFile(copies[file], []byte(source), 0o644); err != nil {
			return "", err
		}
	}
	list, err := json.Marshal(map[string]any{"Replace": copies})
	if err != nil {
		return "", err
	}
	overlay = filepath.Join(dir, "overlay.json")
	return overlay, os.WriteFile(overlay, list, 0o644)
}
