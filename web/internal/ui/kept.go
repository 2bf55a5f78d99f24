package ui

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// Kept is text that has no other home, and so is listed in Recent: what was typed in a dialog and not
// saved, or what only an Undo could bring back. It is stored: add fields freely, and raise the version for any other change.
type Kept struct {
	Version int    `json:"version"`
	Title   string `json:"title"`
	Detail  string `json:"detail"`
	// Changed is in milliseconds since 1970.
	Changed int64      `json:"changed"`
	Texts   []KeptText `json:"texts"`
	// File is the name to save each text under, if that is a whole file.
	File string `json:"file,omitempty"`
	// Place tells its [Restorer] where the text belongs.
	Place string `json:"place,omitempty"`
	// Form has the values of a dialog that differ from those it opened with.
	Form Form `json:"form,omitempty"`
}

// KeptText is the content of one field.
type KeptText struct {
	Label string `json:"label"`
	Text  string `json:"text"`
}

// KeptPrefix starts the key of every [Kept].
const KeptPrefix = "agentpad.text."

const keptVersion = 1

// Digest makes the end of a key from content, so that the same thing is stored only once.
func Digest(content string) string { return fmt.Sprintf("%.10x", sha256.Sum256([]byte(content))) }

// Keep lists text in Recent. key starts with [KeptPrefix], and perhaps with a [Restorer]'s longer one.
func (h *Host) Keep(key string, k Kept) { h.Save(key, k.stored()) }

// KeepFile is [Host.Keep] for the one text of k.File, under a key that it makes from a prefix.
func (h *Host) KeepFile(prefix string, k Kept, text string) (key string) {
	key, k.Texts = prefix+Digest(k.Place+text), []KeptText{{k.File, text}}
	h.Keep(key, k)
	return key
}

// Restorer puts kept text back where it came from, if its key starts with Prefix. Label is that of its button.
type Restorer struct {
	Prefix, Label string
	Restore       func(place, text string) error
}

// Restores adds restorers for as long as the page is open.
func (h *Host) Restores(r ...Restorer) { h.restorers = append(h.restorers, r...) }

// RestorerOf has no label for text that can only be copied.
func (h *Host) RestorerOf(key string) Restorer {
	for _, r := range h.restorers {
		if strings.HasPrefix(key, r.Prefix) {
			return r
		}
	}
	return Restorer{}
}

// restore takes a key in Arg, and in Value which of its texts, if not the first.
func (h *Host) restore(msg Msg) error {
	if r := h.RestorerOf(msg.Arg); r.Restore != nil {
		h.ReadStored(msg.Arg, func(stored Stored) error {
			k, readable := ReadKept(stored[msg.Arg])
			if i := max(0, Number(msg.Value)); readable && i < len(k.Texts) {
				return r.Restore(k.Place, k.Texts[i].Text)
			}
			return errors.New("that is no longer in Recent")
		})
	}
	return nil
}

func (k Kept) stored() string {
	k.Version, k.Title, k.Changed = keptVersion, prose.Clip(k.Title, 80), time.Now().UnixMilli()
	return value.JSON(k)
}

// ReadKept reports false for what this release cannot read.
func ReadKept(content string) (k Kept, readable bool) {
	err := json.Unmarshal([]byte(content), &k)
	return k, err == nil && k.Version == keptVersion
}
