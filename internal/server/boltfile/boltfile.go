// Package boltfile opens a bbolt file, and refuses one that was cut short.
package boltfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

const advice = "restore it from a backup, or remove it to start afresh, and restart"

// ErrDamaged is what to report when bbolt panics, since its own words say nothing to a host.
var ErrDamaged = errors.New("it is damaged, with a part missing or overwritten; " + advice)

// Open is bbolt.Open, for a file that only its owner may read. bbolt itself takes an empty file for a new one. It
// notices a missing end only on reading from it, and until then writes on. Both would hide the loss.
func Open(file string, options *bbolt.Options) (*bbolt.DB, error) {
	info, err := os.Stat(file)
	switch {
	case err == nil && info.Size() == 0:
		return nil, errors.New("it is empty, so whatever it held is gone; " + advice)
	case errors.Is(err, fs.ErrNotExist) && (options == nil || !options.ReadOnly):
		if err := create(file); err != nil {
			return nil, err
		}
	}
	db, err := bbolt.Open(file, 0o600, options)
	if err != nil {
		// The last of these has no error value of its own.
		if errors.Is(err, bolterrors.ErrInvalid) || errors.Is(err, bolterrors.ErrChecksum) || strings.Contains(err.Error(), "file size too small") {
			err = ErrDamaged
		}
		return nil, err
	}
	if err := db.View(checkLength); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

// create lays a database out under another name first, so that neither a kill nor a second server ever meets an empty one.
func create(file string) error {
	draft, err := os.CreateTemp(filepath.Dir(file), filepath.Base(file)+".new-*")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	if err := draft.Close(); err != nil {
		return err
	}
	db, err := bbolt.Open(draft.Name(), 0o600, nil)
	if err != nil {
		return err
	}
	if err := db.Close(); err != nil {
		return err
	}
	// A link, unlike a rename, cannot replace what another server has just made. Some file systems have no links.
	if os.Link(draft.Name(), file) == nil {
		return nil
	}
	if _, err := os.Stat(file); err == nil {
		return nil
	}
	return os.Rename(draft.Name(), file)
}

func checkLength(tx *bbolt.Tx) error {
	info, err := os.Stat(tx.DB().Path())
	if err == nil && info.Size() < tx.Size() {
		return fmt.Errorf("it was cut short, to %d of its %d bytes; %s", info.Size(), tx.Size(), advice)
	}
	return err
}
