// Package boltstore keeps short links in one bbolt file.
package boltstore

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"sync"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"github.com/agentpad/agentpad/internal/server/boltfile"
	"github.com/agentpad/agentpad/internal/server/shortlink"
)

// Format 1 has two buckets. "meta" holds "format". "links" holds each link as
// JSON under its ID, and its sequence number is the bytes stored.
const format = "1"

var metaBucket, formatKey, linksBucket = []byte("meta"), []byte("format"), []byte("links")

// Store opens its file for each call. bbolt locks an open file, so this is what
// lets several servers share one folder.
type Store struct {
	file        string
	capacity    uint64
	lockTimeout time.Duration // how long to wait for another process's lock
	mu          sync.Mutex    // fairer than the file lock, which is polled
	damage      error         // kept, because bbolt may still hold the lock after a panic
}

// New returns a store in dir that holds at most capacity bytes. It does no I/O.
func New(dir string, capacity uint64) *Store {
	return &Store{file: filepath.Join(dir, "links.db"), capacity: capacity, lockTimeout: 3 * time.Second}
}

// Prepare creates the database if need be, and says why it cannot be written.
func (s *Store) Prepare() error {
	return s.transact(true, func(*bbolt.Bucket) error { return nil })
}

// Put returns after the link has been synced to disk.
func (s *Store) Put(ctx context.Context, link shortlink.Link) error {
	record, err := json.Marshal(link)
	if err != nil {
		return err
	}
	return s.transact(true, func(links *bbolt.Bucket) error {
		if err := ctx.Err(); err != nil {
			return err
		}
		if held, err := read(links, link.ID()); err == nil {
			return link.CheckSame(held)
		} else if !errors.Is(err, shortlink.ErrNotFound) {
			return err
		}
		used := links.Sequence() + uint64(len(record))
		if used > s.capacity {
			return shortlink.ErrFull
		}
		return errors.Join(links.SetSequence(used), links.Put([]byte(link.ID()), record))
	})
}

// Get works in a folder that cannot be written, too.
func (s *Store) Get(_ context.Context, id string) (link shortlink.Link, err error) {
	if _, err := os.Stat(s.file); errors.Is(err, fs.ErrNotExist) {
		return link, shortlink.ErrNotFound
	}
	err = s.transact(false, func(links *bbolt.Bucket) (err error) {
		link, err = read(links, id)
		return err
	})
	return link, err
}

func read(links *bbolt.Bucket, id string) (link shortlink.Link, err error) {
	record := links.Get([]byte(id))
	if record == nil {
		return link, shortlink.ErrNotFound
	}
	err = json.Unmarshal(record, &link)
	return link, err
}

func (s *Store) transact(write bool, use func(links *bbolt.Bucket) error) (err error) {
	// The deadline includes the wait for mu. Otherwise each queued call would wait
	// the whole timeout for a stuck lock, one after another.
	deadline := time.Now().Add(s.lockTimeout)
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.damage != nil {
		return s.damage
	}
	// bbolt panics at a damaged page, and faults at a file that was cut short.
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if recover() != nil {
			s.damage = fmt.Errorf("cannot use %s: %w", s.file, boltfile.ErrDamaged)
			err = s.damage
		}
	}()
	run := (*bbolt.DB).View
	if write {
		run = (*bbolt.DB).Update
		if err := os.MkdirAll(filepath.Dir(s.file), 0o700); err != nil {
			return err
		}
	}
	db, err := boltfile.Open(s.file, &bbolt.Options{ReadOnly: !write, Timeout: max(time.Until(deadline), 1)})
	if errors.Is(err, bolterrors.ErrTimeout) {
		return fmt.Errorf("another program keeps %s locked", s.file)
	} else if err != nil {
		return fmt.Errorf("cannot open %s: %w", s.file, err)
	}
	defer db.Close()
	return run(db, func(tx *bbolt.Tx) error {
		if err := s.checkFormat(tx); err != nil {
			return err
		}
		return use(tx.Bucket(linksBucket))
	})
}

// checkFormat lays out an empty database, and refuses one that it does not know.
func (s *Store) checkFormat(tx *bbolt.Tx) error {
	if first, _ := tx.Cursor().First(); first == nil {
		if !tx.Writable() {
			return shortlink.ErrNotFound
		}
		meta, err := tx.CreateBucket(metaBucket)
		if err != nil {
			return err
		}
		_, err = tx.CreateBucket(linksBucket)
		return errors.Join(err, meta.Put(formatKey, []byte(format)))
	}
	meta := tx.Bucket(metaBucket)
	if meta == nil {
		return fmt.Errorf("%s is not a database of agentpad's", s.file)
	}
	if found := string(meta.Get(formatKey)); found != format {
		return fmt.Errorf("%s has format %q, and this agentpad knows only %q; use a newer one", s.file, found, format)
	}
	return nil
}
