// Package toolspec finds a tool's spec by the tool's name.
package toolspec

import (
	"slices"

	"github.com/agentpad/agentpad/agentcore"
)

// Find looks among specs. It gives the zero spec for a name that none has.
func Find(specs []agentcore.ToolSpec, name string) (agentcore.ToolSpec, bool) {
	i := slices.IndexFunc(specs, func(spec agentcore.ToolSpec) bool { return spec.Name == name })
	if i < 0 {
		return agentcore.ToolSpec{}, false
	}
	return specs[i], true
}

// Has reports whether one of the specs has a name.
func Has(specs []agentcore.ToolSpec, name string) bool {
	_, found := Find(specs, name)
	return found
}

// Index is the place of the tool with a name, or -1.
func Index(tools []agentcore.Tool, name string) int {
	return slices.IndexFunc(tools, func(tool agentcore.Tool) bool { return tool.Spec().Name == name })
}

// Of looks among tools. It gives the zero spec for a name that none has.
func Of(tools []agentcore.Tool, name string) agentcore.ToolSpec {
	if i := Index(tools, name); i >= 0 {
		return tools[i].Spec()
	}
	return agentcore.ToolSpec{}
}
