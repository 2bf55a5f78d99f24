// Package shortlink says what a short link is, and what a store of them must do.
package shortlink

import (
	"context"
	"crypto/sha256"
	"encoding/base32"
	"errors"
	"strings"
)

// A Link is a share link's fragment, with what a chat preview shows of it.
// Stores keep it as JSON, so the field names are part of their formats.
type Link struct {
	Fragment    string `json:"fragment"`
	Title       string `json:"title"`
	Description string `json:"description"`
}

// A Store keeps links by their IDs, forever.
type Store interface {
	// Put returns once the link is durable. It never replaces one, and a link
	// that is there already costs nothing, even in a full store.
	Put(ctx context.Context, link Link) error
	Get(ctx context.Context, id string) (Link, error)
}

// The errors with which a store refuses a call.
var (
	ErrNotFound = errors.New("this server has no such short link")
	ErrFull     = errors.New("this server has no room for more short links")
	ErrTaken    = errors.New("another link has the same ID")
)

// IDs are read aloud and typed from slides, so they have one case and no i, l, o or u.
const (
	alphabet = "0123456789abcdefghjkmnpqrstvwxyz"
	idLength = 12
)

var encoding = base32.NewEncoding(alphabet)

// ID is 60 bits of the fragment's SHA-256.
func (l Link) ID() string {
	sum := sha256.Sum256([]byte(l.Fragment))
	return encoding.EncodeToString(sum[:])[:idLength]
}

// ParseID reads an ID in any case, and without the punctuation that a sentence may have put after it.
func ParseID(text string) (id string, ok bool) {
	id = strings.ToLower(strings.TrimRight(text, `.,;:!?)]}>'"`))
	return id, len(id) == idLength && strings.Trim(id, alphabet) == ""
}

// CheckSame returns ErrTaken unless held, which is stored under l's ID, is the same link.
func (l Link) CheckSame(held Link) error {
	if held.Fragment != l.Fragment {
		return ErrTaken
	}
	return nil
}
