package ui

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
)

// storage is the page's side of the browser's storage, which is web/assets/store.js.
type storage struct {
	// lasting is "assured", "unsure" or "framed", once the browser has said. asked is true once it has been asked to assure that.
	lasting string
	asked   bool

	// refused has the keys of work whose latest write failed.
	refused map[string]bool
	// full is true if the last refusal was for want of room.
	full bool

	watchers []Watcher
	// reads wait for their answers, which come in the order asked.
	reads []func(Stored) error
}

// Stored is what storage holds, by key. It is nil if storage is blocked.
type Stored map[string]string

// Watcher hears about the keys that start with Prefix. Any function may be nil.
type Watcher struct {
	Prefix string
	// Changed is called when another tab writes a key. Empty content means that it was removed.
	Changed func(key, content string)
	// Saved says whether [Host.Save] worked.
	Saved func(key string, ok bool)
	// Overwrote is given what a save replaced, if another tab wrote that and this one had not heard of it.
	Overwrote func(key, content string) error
	// Flush saves whatever is waiting for a pause. It is called when the page is hidden or closes.
	Flush func()
	// Lasting has the first save ask the browser to keep the site's storage for good, which may put a question to the visitor.
	Lasting bool
}

// TabPrefix starts a key that only this tab sees, and that lasts until it closes. No watcher hears of one.
const TabPrefix = "agentpad.tab."

// NewID makes the end of a key that no other tab will choose.
func NewID() string { return fmt.Sprintf("%012x", rand.Uint64()>>16) }

// Watch adds a watcher for as long as the page is open.
func (h *Host) Watch(w Watcher) { h.storage.watchers = append(h.storage.watchers, w) }

// Save stores content under a key. Empty content removes the key.
func (h *Host) Save(key, content string) {
	if h.Do("save", key, content); content == "" {
		delete(h.storage.refused, key)
	}
	for _, w := range h.storage.watchers {
		if w.Lasting && !h.storage.asked && content != "" && strings.HasPrefix(key, w.Prefix) {
			h.storage.asked = true
			h.Do("persist", "", "")
		}
	}
}

// Flush has every watcher save what it has been holding back.
func (h *Host) Flush() {
	for _, w := range h.storage.watchers {
		if w.Flush != nil {
			w.Flush()
		}
	}
}

// StorageRisk says how the browser may come to lose what is stored. It is empty if the browser has promised not to.
func (h *Host) StorageRisk() string {
	switch h.storage.lasting {
	case "unsure":
		return "This browser may clear what is kept here, as Safari does after seven days without a visit."
	case "framed":
		return "Inside another site, this page has storage of its own, which the browser may clear and which agentpad in a tab of its own may not see."
	}
	return ""
}

func (s *storage) heardOfLasting(msg Msg) error {
	s.lasting = msg.Value
	return nil
}

// ReadStored asks for the keys that start with a prefix, and calls then once they have come.
func (h *Host) ReadStored(prefix string, then func(Stored) error) {
	read := then
	if h.Following() {
		read = func(stored Stored) error { return h.Follow(func() error { return then(stored) }) }
	}
	h.storage.reads = append(h.storage.reads, read)
	h.Do("read-stored", "storage-read", prefix)
}

// answered takes the keys as JSON in Value, which is empty if storage is blocked.
func (s *storage) answered(msg Msg) error {
	if len(s.reads) == 0 {
		return nil
	}
	then := s.reads[0]
	s.reads = s.reads[1:]
	var stored Stored
	_ = json.Unmarshal([]byte(msg.Value), &stored) // it stays nil
	return then(stored)
}

// changed takes the key in Arg, and its new content in Value.
func (s *storage) changed(msg Msg) error {
	for _, w := range s.watchers {
		if w.Changed != nil && strings.HasPrefix(msg.Arg, w.Prefix) {
			w.Changed(msg.Arg, msg.Value)
		}
	}
	return nil
}

// saved takes the key in Arg. Value is why it could not be written, or empty if it was.
func (h *Host) saved(msg Msg) error {
	s, key, ok := &h.storage, msg.Arg, msg.Value == ""
	if ok {
		delete(s.refused, key)
	} else if !isSetting(key) {
		if s.full = strings.Contains(msg.Value, "Quota"); len(s.refused) == 0 {
			s.refused = map[string]bool{}
			h.notice = notice{text: strings.TrimSpace(h.notice.text + " " + h.whyRefused()), bad: true, action: Button("Show Recent", "recent", "")}
		}
		s.refused[key] = true
	}
	for _, w := range s.watchers {
		if w.Saved != nil && strings.HasPrefix(key, w.Prefix) {
			w.Saved(key, ok)
		}
	}
	return nil
}

// isSetting is true of the keys that are not work, whose owners say what a failure means.
func isSetting(key string) bool { return key == "agentpad.models" || key == "agentpad.relay" }

// Refused reports whether storage would not take what was last saved under a key. This tab can still read that.
func (h *Host) Refused(key string) bool { return h.storage.refused[key] }

// StorageRefusal says that some work is not stored, why, and what to do. It is empty if all is stored.
func (h *Host) StorageRefusal() string { return Either(len(h.storage.refused) > 0, h.whyRefused(), "") }

func (h *Host) whyRefused() string {
	if h.storage.full {
		return "The browser’s storage is full, so your latest work is not kept. Remove something from Recent to make room, or save your work as a file."
	}
	return "The browser’s storage is blocked, so your latest work is not kept. Save it as a file before you close this page."
}

// overwrote takes the key in Arg, and what was replaced in Value.
func (s *storage) overwrote(msg Msg) (err error) {
	for _, w := range s.watchers {
		if w.Overwrote != nil && strings.HasPrefix(msg.Arg, w.Prefix) {
			err = errors.Join(err, w.Overwrote(msg.Arg, msg.Value))
		}
	}
	return err
}
