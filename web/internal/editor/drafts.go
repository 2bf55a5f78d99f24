package editor

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/agentpad/agentpad/internal/course/lesson"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/eval/probe"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/scenario/authoring"
	"github.com/agentpad/agentpad/internal/text/filename"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/web/internal/recent"
	"github.com/agentpad/agentpad/web/internal/ui"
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
	// Played has checksums of the texts that were opened in the playground, the latest first.
	Played []uint32 `json:"played,omitempty"`
	// Taught is the name that a lesson had when it was last added to the class.
	Taught string `json:"taught,omitempty"`

	id string
	// unsaved is true while the storage does not hold this text.
	unsaved bool
	// lastGood is the dry run of the latest text that loaded, kept while the draft is broken.
	lastGood *dryRun
	// deletions can be undone, the latest first. undoHidden is true once the offer has been dismissed.
	deletions  []authoring.Deletion
	undoHidden bool
	history    ui.History
}

const (
	draftVersion = 1
	draftPrefix  = "agentpad.draft."
)

// label is what the list of drafts calls one.
func (d *draft) label() string {
	return d.Name + ui.Either(d.isLesson(), " (lesson)", ui.Either(d.isProbe(), " (probe)", ""))
}

func (d *draft) isProbe() bool { return probe.Is(d.Text) }

func (d *draft) isLesson() bool { return lesson.Is(d.Text) }

func (d *draft) hasForms() bool { return !d.isLesson() && !d.isProbe() }

func (d *draft) fragment() string { return "edit=" + d.id }

func (d *draft) fileName() string { return filename.Stem(d.Name) + ".yaml" }

// withDrafts does something once storage has been read.
func (e *Screen) withDrafts(do func() error) error {
	if e.drafts != nil {
		return do()
	}
	e.host.ReadStored(draftPrefix, func(stored ui.Stored) error {
		if e.drafts == nil {
			e.drafts = map[string]*draft{}
			for key, content := range stored {
				e.takeStored(key, content)
			}
		}
		return do()
	})
	return nil
}

func (e *Screen) changedElsewhere(key, content string) {
	if e.drafts == nil {
		return
	}
	if d := e.takeStored(key, content); d != nil && d == e.draft {
		e.forms.typed = nil
		e.textReplaced()
	} else if e.draft != nil && e.isLesson() { // it may name that draft
		e.host.After(dryRunDelay, "try-draft")
	}
	e.links.Changed()
}

func (e *Screen) saved(key string, ok bool) {
	if d := e.drafts[strings.TrimPrefix(key, draftPrefix)]; d != nil {
		d.unsaved = !ok
	}
}

// takeStored takes in what storage holds under a key, and returns the draft if that changed it.
func (e *Screen) takeStored(key, content string) *draft {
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
	stored, readable := readDraft(content)
	if stored.id = id; !readable {
		return nil // left in storage for the release that can read it
	}
	if known == nil {
		e.drafts[id] = stored
		return stored
	}
	same := known.Text == stored.Text
	if known.Name, known.Text, known.Changed, known.Played, known.Taught = stored.Name, stored.Text, stored.Changed, stored.Played, stored.Taught; same {
		return nil
	}
	return known
}

// newestFirst lists the drafts.
func (e *Screen) newestFirst() []*draft {
	return slices.SortedFunc(maps.Values(e.drafts), func(a, b *draft) int {
		return cmp.Or(cmp.Compare(b.Changed, a.Changed), cmp.Compare(a.id, b.id))
	})
}

// newDraft starts a draft and opens it. Storage must have been read, so that its name is its own.
func (e *Screen) newDraft(name, content string) { e.edit(e.addDraft(name, content)) }

func (e *Screen) addDraft(name, content string) *draft {
	d := &draft{Version: draftVersion, id: ui.NewID(), Text: content, history: ui.History{Given: content}}
	name = cmp.Or(prose.Clip(name, limits.NameLength), "draft")
	taken := func(other *draft) bool { return other.Name == d.Name }
	d.Name = name
	for n := 2; slices.ContainsFunc(e.newestFirst(), taken); n++ {
		suffix := "-" + ui.Text(n)
		d.Name = prose.Clip(name, limits.NameLength-len(suffix)) + suffix
	}
	e.drafts[d.id] = d
	e.saveDraft(d)
	return d
}

// keepOverwritten makes a draft of its own from another tab's text that this tab saved over.
func (e *Screen) keepOverwritten(key, content string) error {
	theirs, readable := readDraft(content)
	if !readable {
		return nil
	}
	return e.withDrafts(func() error {
		if ours := e.drafts[strings.TrimPrefix(key, draftPrefix)]; ours == nil || ours.Text != theirs.Text {
			kept := e.addDraft(theirs.Name+"-other-tab", theirs.Text)
			e.host.Mention("Another tab changed " + prose.Quote(theirs.Name) + " too. Its text is kept as the draft " + prose.Quote(kept.Name) + ".")
		}
		return nil
	})
}

func readDraft(content string) (d *draft, readable bool) {
	d = &draft{}
	return d, json.Unmarshal([]byte(content), d) == nil && d.Version == draftVersion
}

// Recent is how drafts are listed with other work.
func (e *Screen) Recent() recent.Kind {
	return recent.Kind{
		Prefix: draftPrefix,
		Describe: func(content string) (recent.Item, bool) {
			d, readable := readDraft(content)
			return recent.Item{Title: d.label(), Detail: "Draft", Changed: d.Changed}, readable
		},
		Open: func(key, _ string) error { return e.Open(strings.TrimPrefix(key, draftPrefix)) },
	}
}

func (e *Screen) saveDraft(d *draft) {
	d.Changed = time.Now().UnixMilli()
	e.host.Save(draftPrefix+d.id, value.JSON(d))
}
