package ui

import (
	"context"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// What is typed in any dialog is kept until the dialog has used it. It is listed in
// Recent, and offered when that dialog next opens. No dialog has to do anything for this.

// Private is a dialog whose typing may have a secret in it. That is kept only while the page is open.
type Private interface {
	Private()
}

// dialogTyping follows what is typed in the open dialog.
type dialogTyping struct {
	// opened is the form as the dialog gave it, and fields are those for text that it has drawn.
	opened Form
	fields []Field
	// prefix starts the keys of all that was typed in a dialog of this title and form, on any screen. key is that of this time, and saved is what it holds.
	prefix, key, saved string
	private            bool
	// earlier is the latest that was typed here before, under earlierKey.
	earlier    Kept
	earlierKey string
}

const (
	typingDelay = 400
	// openDialogKey has the title of a dialog that had typing in it when the page closed.
	openDialogKey = TabPrefix + "dialog"
)

// followTyping starts on a dialog that has just opened.
func (h *Host) followTyping() {
	d := h.dialog
	_, private := d.Dialog.(Private)
	t := &dialogTyping{opened: maps.Clone(d.form), private: private || h.ShowsSecrets != nil && h.ShowsSecrets()}
	t.prefix = KeptPrefix + Digest(value.JSON([]any{d.Title(), d.form})) + "."
	t.key, h.dialog.typing = t.prefix+NewID(), t
	if t.private {
		t.findEarlier(h.privateTyping)
		return
	}
	h.ReadStored(t.prefix, func(stored Stored) error {
		t.findEarlier(stored)
		return nil
	})
}

func (t *dialogTyping) findEarlier(stored Stored) {
	for _, key := range value.Keys(stored) {
		if k, readable := ReadKept(stored[key]); readable && strings.HasPrefix(key, t.prefix) && k.Changed >= t.earlier.Changed {
			t.earlier, t.earlierKey = k, key
		}
	}
}

// texts are the fields for text that someone has written in.
func (d openDialog) texts() (texts []KeptText) {
	if d.typing == nil {
		return nil
	}
	for _, f := range d.typing.fields {
		if typed := d.form[f.Name]; typed != d.typing.opened[f.Name] && strings.TrimSpace(typed) != "" {
			texts = append(texts, KeptText{f.Label, typed})
		}
	}
	return texts
}

// keepTyping stores what has been typed in the open dialog, if that has changed.
func (h *Host) keepTyping() {
	d, t, texts := h.dialog, h.dialog.typing, h.dialog.texts()
	if len(texts) == 0 {
		h.dropTyping(t)
		return
	}
	changed := Form{}
	for _, name := range slices.Concat(value.Keys(d.form), value.Keys(t.opened)) {
		if d.form[name] != t.opened[name] {
			changed[name] = d.form[name]
		}
	}
	if now := value.JSON(changed); now != t.saved {
		t.saved = now
		detail := "Not saved, in " + prose.Clip(h.title, 40) + ": " + prose.Quote(prose.Clip(texts[0].Text, 60))
		h.storeTyping(t, t.key, Kept{Title: d.Title(), Detail: detail, Texts: texts, Form: changed}.stored())
	}
}

// dropTyping removes what keepTyping stored.
func (h *Host) dropTyping(t *dialogTyping) {
	if t != nil && t.saved != "" {
		t.saved = ""
		h.storeTyping(t, t.key, "")
	}
}

func (h *Host) storeTyping(t *dialogTyping, key, content string) {
	switch {
	case !t.private:
		h.Save(key, content)
	case content == "":
		delete(h.privateTyping, key)
	default:
		h.privateTyping[key] = content
	}
}

// Done closes a dialog that has used what was typed in it, which then need not be kept.
func (h *Host) Done() {
	h.dropTyping(h.dialog.typing)
	h.dialog.typing = nil
	h.Close()
}

// offersEarlier is true while bringing back earlier typing would replace none.
func (d openDialog) offersEarlier() bool {
	return d.typing != nil && d.typing.earlierKey != "" && len(d.texts()) == 0
}

// offer quotes the start of the earlier typing, if that is on offer.
func (d openDialog) offer() string {
	if !d.offersEarlier() || len(d.typing.earlier.Texts) == 0 {
		return ""
	}
	return prose.Quote(prose.Clip(d.typing.earlier.Texts[0].Text, 40))
}

// retype puts the earlier typing back in the form, and goes on with its item of Recent under a new key, which no other tab has.
func (h *Host) retype(Msg) error {
	if !h.dialog.offersEarlier() {
		return nil
	}
	t := h.dialog.typing
	maps.Copy(h.dialog.form, t.earlier.Form)
	// Its fields may be ones that the dialog has yet to draw.
	for name, typed := range t.earlier.Form {
		if i := slices.IndexFunc(t.earlier.Texts, func(k KeptText) bool { return k.Text == typed }); i >= 0 {
			t.note(Field{Name: name, Label: t.earlier.Texts[i].Label})
		}
	}
	h.keepTyping()
	h.storeTyping(t, t.earlierKey, "")
	t.earlierKey = ""
	h.Focus("dialog-body")
	return nil
}

// flushTyping keeps the typing of a page that may be closing, and leaves word of it for a reload.
func (h *Host) flushTyping() {
	h.keepTyping()
	if t := h.dialog.typing; t != nil && t.saved != "" && !t.private {
		h.Save(openDialogKey, h.dialog.Title())
	} else {
		h.Save(openDialogKey, "")
	}
}

// MentionLostDialog says where to find what was being typed in a dialog when this tab was reloaded.
func (h *Host) MentionLostDialog(tab Stored) {
	if title := tab[openDialogKey]; title != "" {
		h.Offer("What you were typing in "+prose.Quote(title)+" is kept. Open that dialog again to bring it back.", Button("Show Recent", "recent", ""))
	}
}

type typingKey struct{}

// drawing lets the fields inside a dialog's body make themselves known.
func (t *dialogTyping) drawing(body templ.Component) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		return body.Render(context.WithValue(ctx, typingKey{}, t), w)
	})
}

// KeepsTyping draws nothing. It has the dialog around it keep what is typed in a field. [FormField] includes it.
func KeepsTyping(f Field) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, _ io.Writer) error {
		if t, _ := ctx.Value(typingKey{}).(*dialogTyping); t != nil && !f.Tick && !f.Passing && f.Choices == nil {
			t.note(f)
		}
		return nil
	})
}

func (t *dialogTyping) note(f Field) {
	if !slices.ContainsFunc(t.fields, func(known Field) bool { return known.Name == f.Name }) {
		t.fields = append(t.fields, f)
	}
}
