package editor

import (
	"fmt"

	"github.com/agentpad/agentpad/internal/scenario/authoring"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// The ids of the Undo buttons: that of the Forms tab, and that of a check's or a tool's dialog.
const undoID, rowUndoID = "forms-undo", "row-undo"

// mostDeletions bounds what a draft remembers, since each deletion holds two texts.
const mostDeletions = 50

// offerUndo takes a deletion, and the text before it. Undo goes with the page, so Recent keeps that text.
func (e *Screen) offerUndo(deletion authoring.Deletion, before string) {
	d := e.draft
	e.host.KeepFile(keptPrefix, d.kept("The draft before you deleted "+deletion.What), before)
	d.deletions, d.undoHidden = append([]authoring.Deletion{deletion}, d.deletions[:min(len(d.deletions), mostDeletions-1)]...), false
}

func (e *Screen) noteDeletedGoals(before string) {
	if deletion, deleted := authoring.DeletedGoals(before, e.Text); deleted {
		e.offerUndo(deletion, before)
	}
}

// lastDeleted names what Undo is on offer for, or is empty.
func (d *draft) lastDeleted() string {
	if len(d.deletions) == 0 || d.undoHidden {
		return ""
	}
	return d.deletions[0].What
}

func (e *Screen) undoDeletion(ui.Msg) error {
	if len(e.deletions) == 0 {
		return nil
	}
	deletion := e.deletions[0]
	if err := e.setText(deletion.Undo(e.Text)); err != nil {
		e.deletions = append(e.deletions[1:], deletion) // so that it does not block the others
		return fmt.Errorf("cannot bring back %s: %w", deletion.What, err)
	}
	// The box of goals shows the text again. Half a date in another box stays as typed.
	delete(e.forms.typed, "goals")
	e.deletions, e.undoHidden = e.deletions[1:], false
	e.host.Announce("Brought back " + deletion.What + ".")
	return nil
}

// MeaningOfUndo turns Ctrl+Z into a message. In a field, named by its id, the key stays the browser's, and undoes typing.
func (e *Screen) MeaningOfUndo(field string) (msg ui.Msg, meant bool) {
	if d, open := e.host.Dialog().(formDialog); open {
		return ui.Msg{Type: "draft-row-undo"}, field == "" && d.form.LastDeleted() != ""
	}
	return ui.Msg{Type: "draft-undo"}, field == "" && e.host.Dialog() == nil && len(e.deletions) > 0
}
