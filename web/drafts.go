package web

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// draft is a scenario, a probe or a lesson being written. Each has its own key in the
// browser's storage, so that two tabs never overwrite each other's list. Stored
// drafts must keep opening: add fields freely, and raise the version for any other change.
type draft struct {
	Version int    `json:"version"`
	Name    string `json:"name"`
	Text    string `json:"text"`
	// Changed is in milliseconds since 1970.
	Changed int64 `json:"changed"`

	id string
	// unsaved is true while the storage does not hold this text.
	unsaved bool
	// good is the latest text that loaded, kept while the draft is broken.
	good *trial
}

const (
	draftVersion = 1
	draftPrefix  = "agentpad.draft."
)

var draftHandlers = map[string]handler{
	// Value is every stored draft, by key, or empty if storage is blocked.
	"drafts-read": func(a *App, m message) error {
		var stored map[string]string
		_ = json.Unmarshal([]byte(m.Value), &stored) // blocked storage holds no drafts
		for key, content := range stored {
			a.editor.takeStored(key, content)
		}
		return a.editWanted()
	},
	// Another tab changed the key in Arg.
	"stored": func(a *App, m message) error {
		a.course.takeStored(m.Arg, m.Value)
		if d := a.editor.takeStored(m.Arg, m.Value); d != nil && d == a.editor.draft {
			a.textReplaced()
		}
		return nil
	},
	// Value is why the key in Arg could not be written, or empty if it was.
	"saved": func(a *App, m message) error {
		if d := a.editor.drafts[strings.TrimPrefix(m.Arg, draftPrefix)]; d != nil {
			d.unsaved = m.Value != ""
		} else if m.Arg == evaluationKey {
			a.evaluation.unsaved = m.Value != ""
		} else if strings.HasPrefix(m.Arg, coursePrefix) && m.Value != "" {
			a.course.unsaved = true
		}
		return nil
	},
}

// takeStored takes in what storage holds under a key, and returns the draft if that changed it.
func (e *editorState) takeStored(key, content string) *draft {
	id, isDraft := strings.CutPrefix(key, draftPrefix)
	known := e.drafts[id]
	if !isDraft || known != nil && known.unsaved {
		return nil
	}
	if content == "" {
		// Deleted elsewhere. Someone writing in it keeps it, and the next change stores it again.
		if known != e.draft {
			delete(e.drafts, id)
		}
		return nil
	}
	stored := &draft{id: id}
	if json.Unmarshal([]byte(content), stored) != nil || stored.Version != draftVersion {
		return nil // left in storage for the release that can read it
	}
	if known == nil {
		e.add(stored)
		return stored
	}
	same := known.Text == stored.Text
	if known.Name, known.Text, known.Changed = stored.Name, stored.Text, stored.Changed; same {
		return nil
	}
	return known
}

func (e *editorState) add(d *draft) {
	if e.drafts == nil {
		e.drafts = map[string]*draft{}
	}
	e.drafts[d.id] = d
}

// newestFirst lists the drafts.
func (e *editorState) newestFirst() []*draft {
	return slices.SortedFunc(maps.Values(e.drafts), func(a, b *draft) int {
		return cmp.Or(cmp.Compare(b.Changed, a.Changed), cmp.Compare(a.id, b.id))
	})
}

// newDraft starts a draft and opens it in the editor.
func (a *App) newDraft(name, content string) {
	d := &draft{Version: draftVersion, id: fmt.Sprintf("%012x", rand.Uint64()>>16), Text: content}
	name = prose.Clip(name, 40)
	taken := func(other *draft) bool { return other.Name == d.Name }
	d.Name = name
	for n := 2; slices.ContainsFunc(a.editor.newestFirst(), taken); n++ {
		d.Name = fmt.Sprint(name, "-", n)
	}
	a.editor.add(d)
	a.saveDraft(d)
	a.edit(d)
	if !a.editor.read {
		_ = a.openEditor(d.id) // it only asks storage for the other drafts
	}
}

func (a *App) saveDraft(d *draft) {
	d.Changed = time.Now().UnixMilli()
	a.do("save", draftPrefix+d.id, value.JSON(d))
}

// label is what the list of drafts calls one.
func (d *draft) label() string {
	return d.Name + either(d.isLesson(), " (lesson)", either(d.isProbe(), " (probe)", ""))
}
