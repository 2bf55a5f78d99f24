// Package authoring is what an editor of scenarios needs: a template, diagnostics,
// completion, and edits that leave the rest of the author's text alone. Every
// function takes the whole text, does no I/O and keeps no state.
package authoring

import (
	_ "embed"

	"github.com/agentpad/agentpad/scenarios"
)

//go:embed template.yaml
var template string

// draftName stands for the file in messages about text that has none.
const draftName = "draft.yaml"

// StartingText returns the text to begin from: a built-in scenario's or, given no name,
// a commented template.
func StartingText(builtin string) (string, error) {
	if builtin == "" {
		return template, nil
	}
	text, err := scenarios.Source(builtin)
	return string(text), err
}
