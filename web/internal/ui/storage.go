package ui

import (
	"encoding/json"
	"strings"
)

// storage is the page's side of the browser's local storage.
type storage struct {
	watchers []Watcher
	// reads wait for their answers, which come in the order asked.
	reads []func(Stored) error
}

// Stored is what storage holds, by key. It is nil if storage is blocked.
type Stored map[string]string

// Watcher hears about the keys that start with Prefix. Either function may be nil.
type Watcher struct {
	Prefix string
	// Changed is called when another tab writes a key. Empty content means that it was removed.
	Changed func(key, content string)
	// Saved says whether [Host.Save] worked.
	Saved func(key string, ok bool)
}

// Watch adds a watcher for as long as the page is open.
func (h *Host) Watch(w Watcher) { h.storage.watchers = append(h.storage.watchers, w) }

// Save stores content under a key. Empty content removes the key.
func (h *Host) Save(key, content string) { h.Do("save", key, content) }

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
func (s *storage) saved(msg Msg) error {
	for _, w := range s.watchers {
		if w.Saved != nil && strings.HasPrefix(msg.Arg, w.Prefix) {
			w.Saved(msg.Arg, msg.Value == "")
		}
	}
	return nil
}
