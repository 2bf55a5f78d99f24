package scenarios

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/toolspec"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/scenario/coded"
	"github.com/agentpad/agentpad/internal/scenario/toolset"
	"github.com/agentpad/agentpad/internal/scenario/valid"
	"github.com/agentpad/agentpad/internal/scenario/yamltool"
)

// selectTools picks the built-in tools that the file names.
func (l *loader) selectTools() {
	l.tools = toolset.All(l.Version)
	var known []string
	misspelt := false
	for i, item := range l.Tools {
		if item.BuiltIn() {
			_, err := toolset.Select(l.Version, item.Name)
			if err != nil && valid.Tool(l.own, item.Name) == nil {
				continue
			}
			l.report(l.team.Path(i), err)
			known, misspelt = append(known, item.Name), misspelt || err != nil
		}
	}
	// After a misspelt name all the tools stay, so that no later error follows from it.
	if misspelt {
		l.tools = toolset.Nameable(l.Version)
	} else if l.doc.Has("tools") {
		l.tools, _ = toolset.Select(l.Version, known...)
	}
	l.tools = yamltool.Unreplaced(l.tools, l.Tools)
}

// checkOwn refuses a list of the caller's tools in which one would be lost or cannot be called.
func checkOwn(own []agentcore.Tool) error {
	for i, tool := range own {
		if tool == nil {
			return fmt.Errorf("tool %d is nil", i+1)
		}
		if name := tool.Spec().Name; toolspec.Index(own[:i], name) >= 0 {
			return fmt.Errorf("two tools are named %q", name)
		}
	}
	return nil
}

// withOwn puts each of the caller's tools in the place of its namesake, or else last.
func withOwn(tools, own []agentcore.Tool) []agentcore.Tool {
	for _, tool := range own {
		if i := toolspec.Index(tools, tool.Spec().Name); i >= 0 {
			tools[i] = tool
		} else {
			tools = append(tools, tool)
		}
	}
	return slices.Clip(tools) // runs share the list, and one of them may append to it
}

func (l *loader) declareTools() {
	if l.World == nil {
		l.World = map[string][]agentcore.Object{}
	}
	for name := range toolset.Collections(l.tools) {
		if _, has := l.World[name]; !has {
			l.World[name] = nil
		}
	}
	// A tool that inserts starts its collection. Any other needs one that is there.
	for _, item := range l.Tools {
		for _, use := range append(coded.Scan(item.Code), coded.Use{Verb: "insert", Collection: item.Insert}) {
			if _, has := l.World[use.Collection]; use.Verb == "insert" && use.Collection != "" && !has {
				l.World[use.Collection] = nil
			}
		}
	}
	collections := value.Keys(l.World)
	knows := func(name string) error { return valid.Collection(collections, name) }
	l.shapes = l.worldShape()
	setting := yamltool.Setting{Version1: l.Version == 1, Report: l.found, Knows: knows, World: l.shapes}
	setting.ReadCode = func(path, text string) coded.Source { return l.code(path, text, coded.OfTool) }
	for i, item := range l.Tools {
		path := l.team.Path(i)
		if examples := at(path, "examples"); l.Version == 1 && l.doc.Has(examples) {
			l.doc.Fail(examples, `a tool's examples need "version: 2"`)
		}
		if item.BuiltIn() {
			continue
		}
		if toolspec.Index(l.tools, item.Name) >= 0 {
			l.doc.Fail(at(path, "name"), "the scenario already has a tool %q", item.Name)
		} else if other := l.confusable(item.Name); other != "" {
			l.doc.Fail(at(path, "name"), "%s could be taken for %s; give it another name", item.Name, other)
		}
		if name := item.Collection(); name != "" && !slices.Contains(collections, name) {
			l.report(path, knows(name))
			l.World[name] = nil
		}
		l.tools = append(l.tools, yamltool.Compile(item, path, setting))
	}
}

// confusable finds a tool that a plain name could be taken for: "shop" is also the family of
// shop.refund, and a model is shown that tool as shop_refund.
func (l *loader) confusable(name string) string {
	for _, tool := range l.tools {
		other := tool.Spec().Name
		if agentcore.Covers(name, other) || agentcore.Covers(other, name) ||
			strings.Replace(name, ".", "_", 1) == other || strings.Replace(other, ".", "_", 1) == name {
			return other
		}
	}
	return ""
}

// code reads the code of a tool or a check.
func (l *loader) code(path, text string, signature coded.Signature) coded.Source {
	l.needsVersion2(path, "code")
	return coded.Read(l.doc, path, text, signature, func(name string) error { return valid.Collection(value.Keys(l.World), name) })
}
