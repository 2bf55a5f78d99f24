package playground

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/web/internal/builtins"
	"github.com/agentpad/agentpad/web/internal/play"
	"github.com/agentpad/agentpad/web/internal/recent"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// storedRun is a run in Recent. Its key is a digest of its content, so no tab can overwrite another's.
// Stored copies must keep opening: add fields freely, and raise the version for any other change.
type storedRun struct {
	Version int    `json:"version"`
	Title   string `json:"title"`
	Detail  string `json:"detail"`
	// Changed is in milliseconds since 1970.
	Changed int64 `json:"changed"`
	// Run is a link's fragment or, if it is too large for one, a saved run.
	Run    string      `json:"run"`
	Typing play.Typing `json:"typing"`
}

// storedTab is what one tab's playground had, for after a reload: a run with work, or else the name of a built-in.
type storedTab struct {
	Address string     `json:"address"`
	Work    *storedRun `json:"work,omitempty"`
	Builtin string     `json:"builtin,omitempty"`
}

const (
	runVersion = 1
	runPrefix  = "agentpad.run."
	tabKey     = ui.TabPrefix + "playground"
)

func (r *storedRun) key() string {
	return runPrefix + ui.Digest(r.Run+value.JSON(r.Typing))
}

type storeState struct {
	// restored is true once this tab's last run has been read, so that it may be replaced.
	restored bool
	// saving has the entries that storage has yet to answer about, by key.
	saving map[string]*entry
	// lastKeys are the keys that an entry had at the latest save.
	lastKeys []string
}

// entry follows a run for as long as it only grows, and keeps one item for it in Recent.
// A change that takes work away, such as Reset or Undo, leaves that item and starts a new entry.
type entry struct {
	// latest is the run when it last changed, or nil. unsaved is true if storage has not been given that.
	latest  *version
	unsaved bool
	// stored is what storage was last given, or nil if latest is not wanted.
	stored *storedRun
	// keys have this entry's versions in storage. The older ones are removed once the last is known to be there.
	keys []string
}

// version is a run at one time. Runs are immutable, so it costs little.
type version struct {
	snapshot
	copied link.Run
	typing play.Typing
	// typed is typing as JSON, to compare by.
	typed string
	// wanted is true if it belongs in Recent.
	wanted bool
}

const nothingTyped = "{}"

// keeps reports whether a run has all that an earlier one had. Rewording a caption, a stop or code is not a loss.
func (s snapshot) keeps(earlier snapshot) bool {
	branches := s.tree.Branches()
	for _, was := range earlier.tree.Branches() {
		// Undo would bring back a name that someone gave, so that counts as work too.
		named := was.Name != "Original" && was.Name != "Branch "+ui.Text(was.ID)
		holds := func(b agentcore.Branch) bool {
			return b.Tip.Ancestor(was.Tip.Depth) == was.Tip && (!named || b.Name == was.Name)
		}
		if !slices.Contains(branches, was) && !slices.ContainsFunc(branches, holds) {
			return false
		}
	}
	return len(s.captions) >= len(earlier.captions) && len(s.stops) >= len(earlier.stops)
}

// noteChange has the current run stored at the next pause, if it has changed. Any work that it has just lost is stored at once.
func (s *Screen) noteChange() {
	now := &version{snapshot: s.snapshot(), typing: s.run.Typing()}
	now.typed = value.JSON(now.typing)
	now.wanted = s.belongsInRecent(now)
	before := s.run.entry.latest
	if before != nil && now.equal(before.snapshot) && now.typed == before.typed && now.wanted == before.wanted {
		return
	}
	if before != nil && !now.keeps(before.snapshot) {
		s.storeRun()
		s.run.entry = new(entry)
	}
	now.copied = s.run.Copy()
	s.run.entry.latest, s.run.entry.unsaved = now, true
	if now.wanted {
		s.host.After(max(typingDelay, now.encodingDelay()), "keep-recent")
	}
}

// belongsInRecent is false for a tour or an embedded run that is only watched, and for a run whose secrets are not reviewed.
func (s *Screen) belongsInRecent(now *version) bool {
	watched := now.isShipped() || s.embedding.On && now.sameWork(s.run.opened)
	return s.run.secrets.address == "" && (now.typed != nothingTyped || s.holdsWork() && !watched)
}

// storeRun gives storage the latest version of the current run.
func (s *Screen) storeRun() {
	e := s.run.entry
	if !e.unsaved {
		return
	}
	if e.unsaved, e.stored = false, nil; !e.latest.wanted {
		return
	}
	run := e.latest.copied
	encoded, err := s.encode(e.latest.snapshot, run)
	if err != nil {
		var file []byte
		if busy.Unbroken(func() { file, err = link.Save(run) }); err != nil {
			s.host.Complain(fmt.Errorf("a reload would lose your latest work, because %w", err))
			return
		}
		encoded = string(file)
	}
	e.stored = &storedRun{runVersion, prose.Clip(run.Title, 80), e.latest.detail(), time.Now().UnixMilli(), encoded, e.latest.typing}
	key := e.stored.key()
	e.keys = append(slices.DeleteFunc(e.keys, func(older string) bool { return older == key }), key)
	if s.store.saving == nil {
		s.store.saving = map[string]*entry{}
	}
	s.store.saving[key], s.store.lastKeys = e, slices.Clone(e.keys)
	s.host.Save(key, value.JSON(e.stored))
}

// detail tells runs of one scenario apart.
func (v *version) detail() string {
	parts := []string{"Run of " + prose.Count(session.Begun(v.copied.Tip()), "cycle")}
	if edits := slices.DeleteFunc(v.copied.Tip().Events(), func(e agentcore.Event) bool { return e.Kind != agentcore.Edits }); len(edits) > 0 {
		parts = append(parts, prose.Count(len(edits), "edit"))
	}
	if branches := len(v.tree.Branches()); branches > 1 {
		parts = append(parts, ui.Text(branches)+" branches")
	}
	if len(v.captions) > 0 {
		parts = append(parts, prose.Count(len(v.captions), "caption"))
	}
	if len(v.stops) > 0 {
		parts = append(parts, prose.Count(len(v.stops), "stop"))
	}
	if v.code != "" {
		parts = append(parts, "your code")
	}
	if v.typed != nothingTyped {
		parts = append(parts, "unfinished typing")
	}
	return strings.Join(parts, ", ")
}

// saved removes the versions that a write has made needless: all the older ones, or after a failure those that failed too.
func (s *Screen) saved(key string, ok bool) {
	e := s.store.saving[key]
	// A write that failed is tried again when there is room.
	if ok {
		delete(s.store.saving, key)
	}
	if e == nil || key != e.keys[len(e.keys)-1] {
		return
	}
	e.keys = slices.DeleteFunc(e.keys, func(older string) bool {
		needless := older != key && (ok || s.host.Refused(older))
		if needless {
			delete(s.store.saving, older)
			s.host.Save(older, "")
		}
		return needless
	})
}

// flush stores the current run, for Recent and for this tab.
func (s *Screen) flush() {
	if s.storeRun(); s.store.restored {
		s.host.Save(tabKey, value.JSON(storedTab{s.host.Address(), s.run.entry.stored, ui.Either(builtins.Is(s.run.Scenario), s.run.Name, "")}))
	}
}

// Restore brings back the run that this tab had before a reload, unless the address has opened another.
func (s *Screen) Restore(all ui.Stored) error {
	s.store.restored = true
	var tab storedTab
	_ = json.Unmarshal([]byte(all[tabKey]), &tab) // what cannot be read restores nothing
	switch work := tab.Work; {
	case s.onShow() && (work == nil || tab.Address != s.host.Address()):
	case work == nil:
		if scenario, err := builtins.Load(tab.Builtin); err == nil && scenario != s.run.Scenario {
			s.hold(s.newRun(link.Run{Session: session.New(scenario), Text: builtinSource(scenario)}))
		}
	case work.Version != runVersion:
	case s.onShow() && strings.HasSuffix(tab.Address, work.Run):
		s.takeUp(work)
	default:
		// The address lags behind a long run, and holds nothing that is only typed.
		run, err := link.Read([]byte(work.Run))
		if err != nil {
			return fmt.Errorf("your last run cannot be brought back, because %w", err)
		}
		if s.onShow() {
			s.Open(run)
		} else {
			run.Scenario = builtins.Prefer(run.Scenario, run.Text)
			s.hold(s.newRun(run))
		}
		s.takeUp(work)
	}
	return nil
}

// takeUp makes the current run, which has just been opened from stored, go on with that item of Recent.
func (s *Screen) takeUp(stored *storedRun) {
	s.run.Retype(stored.Typing)
	s.noteChange()
	e := s.run.entry
	e.stored, e.keys = stored, []string{stored.key()}
}

func readRun(content string) (stored *storedRun, readable bool) {
	stored = &storedRun{}
	return stored, json.Unmarshal([]byte(content), stored) == nil && stored.Version == runVersion
}

// Recent is how runs are listed with other work.
func (s *Screen) Recent() recent.Kind {
	return recent.Kind{
		Prefix: runPrefix, Removable: true, Open: s.openStored, Superseded: s.superseded,
		Describe: func(content string) (recent.Item, bool) {
			stored, readable := readRun(content)
			return recent.Item{Title: stored.Title, Detail: stored.Detail, Changed: stored.Changed}, readable
		},
	}
}

func (s *Screen) superseded(key string) bool {
	keys := s.store.lastKeys
	at := slices.Index(keys, key)
	return at >= 0 && at < len(keys)-1 && !s.host.Refused(keys[len(keys)-1])
}

func (s *Screen) openStored(key, content string) error {
	// One that is still open here has its undo too.
	for _, name := range value.Keys(s.runs) {
		if r := s.runs[name]; r.entry.stored != nil && r.entry.stored.key() == key {
			s.show(r)
			return nil
		}
	}
	stored, _ := readRun(content) // it has been listed
	run, err := link.Read([]byte(stored.Run))
	if err != nil {
		return err
	}
	s.Open(run)
	s.takeUp(stored)
	return nil
}
