package session

import (
	"maps"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/toolspec"
	"github.com/agentpad/agentpad/internal/scenario/valid"
)

// SetPrompt replaces the instructions, unless they are nil, and the descriptions of some tools, as one edit.
// What reads the same is no edit.
func (s *Session) SetPrompt(instructions *string, descriptions map[string]string) error {
	e, seen := agentcore.Edit{Descriptions: map[string]string{}}, s.State().Context(s.Agent().Tools)
	if instructions != nil && valid.Tidy(*instructions) != valid.Tidy(seen.Instructions) {
		e.Instructions = new(valid.Tidy(*instructions))
	}
	maps.Copy(e.Descriptions, descriptions)
	for _, spec := range seen.Tools {
		if text, given := descriptions[spec.Name]; given && valid.Tidy(text) == valid.Tidy(spec.Description) {
			delete(e.Descriptions, spec.Name)
		} else if given {
			e.Descriptions[spec.Name] = valid.Tidy(text)
		}
	}
	if len(e.Descriptions) == 0 {
		e.Descriptions = nil
	}
	if err := valid.Prompt(s.Agent().Tools, e); err != nil || !EditsPrompt(&e) {
		return err
	}
	return s.edit(s.At(), e)
}

// Instruct adds a line to the instructions.
func (s *Session) Instruct(line string) error {
	return s.SetPrompt(new(strings.TrimSpace(s.State().Instructions)+"\n"+line), nil)
}

// EditsPrompt reports whether an edit, which may be nil, changes the instructions or a tool's description.
func EditsPrompt(e *agentcore.Edit) bool {
	return e != nil && (e.Instructions != nil || len(e.Descriptions) > 0)
}

// OwnDescription is what the scenario says of a tool, whatever has been edited.
func (p Player) OwnDescription(tool string) string {
	return toolspec.Of(p.Agent().Tools, tool).Description
}

// EditedDescriptions gives the descriptions in a state that are not the tools' own.
func (p Player) EditedDescriptions(state agentcore.State) map[string]string {
	edited := map[string]string{}
	for _, spec := range state.Context(p.Agent().Tools).Tools {
		if valid.Tidy(spec.Description) != valid.Tidy(p.OwnDescription(spec.Name)) {
			edited[spec.Name] = spec.Description
		}
	}
	return edited
}
