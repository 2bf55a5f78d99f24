// Package project treats the world's collection "files" as a small program with tests. It has what the
// tools, the checks, the planner and the page must agree on. docs/agents.md describes the whole.
package project

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/diff"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
)

// Collection holds a record for each file. Its id is the path, and its field "text" the content.
const Collection = "files"

// The tools.
const (
	List     = "files.list"
	Read     = "files.read"
	Search   = "files.search"
	Edit     = "files.edit"
	Write    = "files.write"
	Delete   = "files.delete"
	RunTests = "tests.run"
)

// Tools lists them all.
var Tools = []string{List, Read, Search, Edit, Write, Delete, RunTests}

// Files are texts by path.
type Files map[string]string

// In gives a world's files.
func In(world agentcore.World) Files {
	files := Files{}
	for _, record := range world.Records(Collection) {
		files[value.Text(record["id"])] = Text(record)
	}
	return files
}

// Text is the content of a file's record.
func Text(record agentcore.Object) string { return Normal(value.Text(record["text"])) }

// Normal gives a text one kind of line end, so that an edit matches however it was typed.
func Normal(text string) string { return strings.ReplaceAll(text, "\r\n", "\n") }

// Clean reads a path as people and models write it, such as ./calc.py or tests\test_calc.py. The top folder is "".
func Clean(name string) string {
	return path.Clean("/" + strings.ReplaceAll(strings.TrimSpace(name), `\`, "/"))[1:]
}

// Under lists the paths that are a file itself or lie in a folder, in alphabetical order.
func (f Files) Under(place string) []string {
	place = Clean(place)
	return slices.DeleteFunc(value.Keys(f), func(name string) bool {
		return place != "" && name != place && !strings.HasPrefix(name, place+"/")
	})
}

// Tests lists the files under a place that hold tests.
func (f Files) Tests(place string) []string {
	return slices.DeleteFunc(f.Under(place), func(name string) bool { return !HoldsTests(name) })
}

// IsCode reports whether a file is Starlark, which may be written as Python.
func IsCode(name string) bool { return path.Ext(name) == ".py" || path.Ext(name) == ".star" }

// Module is the name that a file is imported by: "calc" for lib/calc.py.
func Module(name string) string { return strings.TrimSuffix(path.Base(name), path.Ext(name)) }

// HoldsTests reports whether a file is named as pytest would collect it.
func HoldsTests(name string) bool {
	return IsCode(name) && (strings.HasPrefix(Module(name), "test_") || strings.HasSuffix(Module(name), "_test"))
}

// OfTests is also true for the helpers and data in a folder named test or tests.
func OfTests(name string) bool {
	return HoldsTests(name) || strings.Contains("/"+name, "/tests/") || strings.Contains("/"+name, "/test/")
}

var importing = regexp.MustCompile(`\bfrom\s+[\w.]*?(\w+)\s+import\b|\bload\(\s*["'][^"']*?(\w+)(?:\.py|\.star)?["']`)

// Imported gives the files that some texts import, directly or not. It goes by a module's last name, so it may give too many.
func (f Files) Imported(texts ...string) map[string]bool {
	byModule, found := map[string][]string{}, map[string]bool{}
	for name := range f {
		if IsCode(name) {
			byModule[Module(name)] = append(byModule[Module(name)], name)
		}
	}
	for texts = slices.Clone(texts); len(texts) > 0; texts = texts[1:] {
		for _, match := range importing.FindAllStringSubmatch(texts[0], -1) {
			for _, name := range byModule[match[1]+match[2]] {
				found[name], texts = true, append(texts, f[name])
			}
			delete(byModule, match[1]+match[2])
		}
	}
	return found
}

// Lines cuts a text at its line ends.
func Lines(text string) []string {
	if text == "" {
		return nil
	}
	return strings.Split(strings.TrimSuffix(text, "\n"), "\n")
}

// After is a file's text after a call to [Edit] or [Write] has gone through.
func After(text string, call agentcore.Call) string {
	arg := func(name string) string { return Normal(value.Text(call.Args[name])) }
	if call.Tool == Edit {
		return strings.Replace(text, arg("old"), arg("new"), 1)
	}
	return arg("text")
}

// Diff is the hunks of a unified diff, or "" if the texts have the same lines.
func Diff(before, after string) string {
	ended := func(text string) []byte { return []byte(strings.Join(append(Lines(text), ""), "\n")) }
	_, hunks, differ := strings.Cut(string(diff.Diff("a", ended(before), "b", ended(after))), "\n@@")
	if !differ {
		return ""
	}
	return "@@" + hunks
}

// Patch is an edit that a scenario offers to the rule-based planner, which cannot write its own.
type Patch struct {
	Name string `yaml:"name"`
	File string `yaml:"file"`
	Old  string `yaml:"old"`
	New  string `yaml:"new"`
}

// Tool is one of the built-in tools above, as against a scenario's own of the same name.
type Tool struct {
	agentcore.Tool
	// Patches reach the planner with the tools. No call reveals them, and no other driver is shown them.
	Patches []Patch
}

// Find gives the built-in tool of a name, if it is among some.
func Find(tools []agentcore.Tool, name string) (*Tool, bool) {
	for _, tool := range tools {
		if own, is := tool.(*Tool); is && own.Spec().Name == name {
			return own, true
		}
	}
	return nil, false
}

// Among reports whether any of some tools is built in here.
func Among(tools []agentcore.Tool) bool {
	return slices.ContainsFunc(tools, func(tool agentcore.Tool) bool {
		_, is := tool.(*Tool)
		return is
	})
}
