// Package boltledger keeps a relay's budgets in a bbolt file of their own, beside that of short links.
package boltledger

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"github.com/agentpad/agentpad/internal/server/boltfile"
)

var bucket = []byte("relay")

// Store keeps its file open, and so locked: two servers that counted apart could each spend the whole budget.
type Store struct {
	file string
	db   *bbolt.DB
}

// Open opens or makes relay.db in dir.
func Open(dir string) (*Store, error) {
	s := &Store{file: filepath.Join(dir, "relay.db")}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	return s, s.guarded(func() (err error) {
		// The wait is for a server that is just stopping.
		s.db, err = boltfile.Open(s.file, &bbolt.Options{Timeout: time.Second})
		if errors.Is(err, bolterrors.ErrTimeout) {
			return errors.New("another relay is using it")
		}
		return err
	})
}

// Close releases the file.
func (s *Store) Close() error { return s.db.Close() }

// Load gives every key.
func (s *Store) Load() (map[string]string, error) {
	all := map[string]string{}
	return all, s.guarded(func() error {
		return s.db.View(func(tx *bbolt.Tx) error {
			if b := tx.Bucket(bucket); b != nil {
				return b.ForEach(func(key, text []byte) error {
					all[string(key)] = string(text)
					return nil
				})
			} else if first, _ := tx.Cursor().First(); first != nil {
				return errors.New("it is not a relay's")
			}
			return nil
		})
	})
}

// Save returns after the changes have been synced to disk.
func (s *Store) Save(changes map[string]string) error {
	return s.guarded(func() error {
		return s.db.Update(func(tx *bbolt.Tx) error {
			b, err := tx.CreateBucketIfNotExists(bucket)
			for key, text := range changes {
				if err == nil && text == "" {
					err = b.Delete([]byte(key))
				} else if err == nil {
					err = b.Put([]byte(key), []byte(text))
				}
			}
			return err
		})
	})
}

// guarded names the file in an error. bbolt panics at a damaged page, and faults at a file that was cut short.
func (s *Store) guarded(use func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if recover() != nil {
			err = boltfile.ErrDamaged
		}
		if err != nil {
			err = fmt.Errorf("cannot use %s: %w", s.file, err)
		}
	}()
	return use()
}
