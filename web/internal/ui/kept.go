package ui

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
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
	// File is the name to save the one text under, if it is a whole file.
	File string `json:"file,omitempty"`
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

// KeepFile lists a file's text in Recent. detail says why it is there.
func (h *Host) KeepFile(title, detail, name, text string) {
	h.KeepFileUnder(KeptPrefix, title, detail, name, text)
}

// KeepFileUnder takes a longer prefix than [KeptPrefix], by which its owner can find the key again.
func (h *Host) KeepFileUnder(prefix, title, detail, name, text string) {
	h.Save(prefix+Digest(text), Kept{Title: title, Detail: detail, File: name, Texts: []KeptText{{name, text}}}.stored())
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
