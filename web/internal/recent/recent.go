// Package recent is the list of all the work that this browser holds: runs, drafts, evaluations, tries
// at exercises, and text that was never saved. It knows none of the screens' formats. Each screen gives it a [Kind].
package recent

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// Kind is the work that is stored under the keys that start with Prefix.
type Kind struct {
	Prefix string
	// Describe reports false for what it cannot read, which is then left alone.
	Describe func(content string) (Item, bool)
	Open     func(key, content string) error
	// Removable is false for work that has its own way to be deleted.
	Removable bool
	// Superseded, if set, is true of a key that is about to be removed, since a later version has just been saved.
	Superseded func(key string) bool
}

// Item is a line of the list.
type Item struct {
	Title, Detail string
	// Changed is in milliseconds since 1970, or 0 if that is not known.
	Changed int64
}

type row struct {
	Item
	kind         Kind
	key, content string
	// words are what the row shows, in lower case, to search in.
	words string
	// removed rows stay until the dialog closes, so that they can be put back.
	removed bool
}

type dialog struct {
	host    *ui.Host
	rows    []*row
	shown   int
	blocked bool
	// search has the words that a row must have to be listed.
	search string
	// unopened is the row that could not be opened, which can still be saved as it is stored.
	unopened *row
}

// pageRows is how many rows are drawn at first, and how many more each time that is asked.
const pageRows = 30

// searchFrom is how many rows there are once the list has a search box.
const searchFrom = 10

// Handlers declares the messages of the list. Arg is a row's key.
func Handlers(host *ui.Host, kinds ...Kind) []ui.Handler {
	kinds = append(kinds, textKind(host))
	withRow := func(do func(*dialog, *row) error) func(ui.Msg) error {
		return ui.InDialog(host, func(d *dialog, msg ui.Msg) error {
			if i := slices.IndexFunc(d.rows, func(r *row) bool { return r.key == msg.Arg }); i >= 0 {
				return do(d, d.rows[i])
			}
			return nil
		})
	}
	return []ui.Handler{
		{Name: "recent", Handle: func(ui.Msg) error { return open(host, kinds) }},
		{Name: "recent-open", Handle: withRow((*dialog).open)},
		{Name: "recent-save", Handle: withRow(func(_ *dialog, r *row) error {
			host.Download(r.key+".json", r.content)
			return nil
		})},
		{Name: "recent-search", Handle: ui.InDialog(host, func(d *dialog, msg ui.Msg) error {
			d.search, d.shown = msg.Value, pageRows
			return nil
		})},
		{Name: "recent-take", Handle: ui.InDialog(host, textDialog.take)},
		{Name: "recent-remove", Handle: withRow(func(d *dialog, r *row) error {
			d.setRemoved(r, !r.removed)
			return nil
		})},
		{Name: "recent-remove-all", Handle: ui.InDialog(host, func(d *dialog, _ ui.Msg) error {
			found := d.found()
			remove := hasRemovable(found)
			for _, r := range found {
				d.setRemoved(r, remove)
			}
			return nil
		})},
		{Name: "recent-more", Handle: ui.InDialog(host, func(d *dialog, _ ui.Msg) error {
			d.shown += pageRows
			return nil
		})},
	}
}

func open(host *ui.Host, kinds []Kind) error {
	host.Flush()
	d := &dialog{host: host, shown: pageRows}
	for i, kind := range kinds {
		host.ReadStored(kind.Prefix, func(stored ui.Stored) error {
			if d.add(kind, stored); i < len(kinds)-1 {
				return nil
			}
			return host.Open(d, nil)
		})
	}
	return nil
}

func (d *dialog) add(kind Kind, stored ui.Stored) {
	d.blocked = stored == nil
	for key, content := range stored {
		if item, readable := kind.Describe(content); readable && (kind.Superseded == nil || !kind.Superseded(key)) {
			d.rows = append(d.rows, &row{Item: item, kind: kind, key: key, content: content, words: strings.ToLower(item.Title + " " + item.Detail + item.age())})
		}
	}
	slices.SortFunc(d.rows, func(a, b *row) int { return cmp.Or(cmp.Compare(b.Changed, a.Changed), cmp.Compare(a.key, b.key)) })
}

func (d *dialog) setRemoved(r *row, removed bool) {
	if r.kind.Removable && r.removed != removed {
		r.removed = removed
		d.host.Save(r.key, ui.Either(removed, "", r.content))
	}
}

func (d *dialog) open(r *row) error {
	err := r.kind.Open(r.key, r.content)
	if d.unopened = nil; err != nil {
		d.unopened = r
	}
	return err
}

// found are the rows that have every word of the search.
func (d *dialog) found() []*row {
	words := strings.Fields(strings.ToLower(d.search))
	return slices.DeleteFunc(slices.Clone(d.rows), func(r *row) bool {
		return slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(r.words, word) })
	})
}

func hasRemovable(rows []*row) bool {
	return slices.ContainsFunc(rows, func(r *row) bool { return r.kind.Removable && !r.removed })
}

func hasRemoved(rows []*row) bool {
	return slices.ContainsFunc(rows, func(r *row) bool { return r.removed })
}

func (*dialog) Title() string { return "Recent" }

func (d *dialog) Body(ui.Form) templ.Component { return list(d, d.found()) }

// age says how long ago an item changed, after a separator.
func (i Item) age() string {
	switch since := time.Since(time.UnixMilli(i.Changed)); {
	case i.Changed == 0:
		return ""
	case since < time.Minute:
		return " · just now"
	case since < time.Hour:
		return " · " + prose.Count(int(since.Minutes()), "minute") + " ago"
	case since < 48*time.Hour:
		return " · " + prose.Count(int(since.Hours()), "hour") + " ago"
	}
	return " · " + time.UnixMilli(i.Changed).Format("2 January 2006")
}
