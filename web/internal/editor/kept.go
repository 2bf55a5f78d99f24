package editor

import (
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// keptPrefix starts the keys of a draft's earlier texts in Recent. Their place is the draft's name.
const keptPrefix = ui.KeptPrefix + "draft."

// leastRewrite is about a line of YAML.
const leastRewrite = 20

func (d *draft) kept(why string) ui.Kept {
	return ui.Kept{Title: d.label(), Detail: why, File: d.fileName(), Place: d.Name}
}

// noteTyping is told the draft's text before some typing, and keeps that if much of it has gone.
func (e *Screen) noteTyping(before string) {
	y := &e.history
	y.Prefix, y.Least = keptPrefix, leastRewrite
	y.Item.Title, y.Item.Detail, y.Item.File, y.Item.Place = e.draft.Name, "The draft before you wrote over it", e.fileName(), e.draft.Name
	y.Changed(e.host, before, e.Text)
}

func (e *Screen) deleteDraft(ui.Msg) error {
	d := e.draft
	key := e.host.KeepFile(keptPrefix, d.kept("A draft that you deleted"), d.Text)
	e.host.Save(draftPrefix+d.id, "")
	delete(e.drafts, d.id)
	e.draft = nil
	e.host.Offer("Deleted "+prose.Quote(d.Name)+". Recent has a copy.", ui.Button("Undo", "restore", key))
	return e.Open("")
}

// restoreDraft makes a draft of a kept text, and so replaces nothing.
func (e *Screen) restoreDraft(name, text string) error {
	return e.withDrafts(func() error {
		for _, d := range e.newestFirst() {
			if d.Name == name && d.Text == text {
				e.edit(d)
				return nil
			}
		}
		e.newDraft(name, text)
		return nil
	})
}
