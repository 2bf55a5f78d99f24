package boltstore

import (
	"bytes"
	"errors"
	"os"
	"strings"
	"testing"

	"go.etcd.io/bbolt"

	"github.com/agentpad/agentpad/internal/server/shortlink"
)

var one, two = shortlink.Link{Fragment: "one", Title: "One"}, shortlink.Link{Fragment: "two", Title: "Two"}

func wantError(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Fatalf("got %v, want %v", got, want)
	}
}

// tamper changes the file behind the store's back.
func tamper(t *testing.T, s *Store, bucket, key, value string) {
	t.Helper()
	db, err := bbolt.Open(s.file, 0o600, nil)
	wantError(t, err, nil)
	defer db.Close()
	wantError(t, db.Update(func(tx *bbolt.Tx) error {
		b, err := tx.CreateBucketIfNotExists([]byte(bucket))
		if err != nil {
			return err
		}
		return b.Put([]byte(key), []byte(value))
	}), nil)
}

func TestCapacityCountsEachLinkOnceAndOutlastsTheProcess(t *testing.T) {
	dir := t.TempDir()
	for range 3 {
		wantError(t, New(dir, 60).Put(t.Context(), one), nil)
	}
	wantError(t, New(dir, 60).Put(t.Context(), two), shortlink.ErrFull)
	_, err := New(dir, 60).Get(t.Context(), two.ID())
	wantError(t, err, shortlink.ErrNotFound)
	wantError(t, New(dir, 120).Put(t.Context(), two), nil)
}

func TestFormatOneIsReadAndALinkIsNeverReplaced(t *testing.T) {
	s := New(t.TempDir(), 1000)
	tamper(t, s, "meta", "format", "1")
	tamper(t, s, "links", one.ID(), `{"fragment":"f","title":"t","description":"d"}`)
	wantError(t, s.Put(t.Context(), one), shortlink.ErrTaken)
	if got, err := s.Get(t.Context(), one.ID()); got != (shortlink.Link{Fragment: "f", Title: "t", Description: "d"}) {
		t.Error(got, err)
	}
}

func TestServersThatStartTogetherMakeOneStore(t *testing.T) {
	dir := t.TempDir()
	failures := make(chan error)
	for _, link := range []shortlink.Link{one, two} {
		go func() { failures <- New(dir, 1000).Put(t.Context(), link) }()
	}
	wantError(t, <-failures, nil)
	wantError(t, <-failures, nil)
	for _, link := range []shortlink.Link{one, two} {
		_, err := New(dir, 1000).Get(t.Context(), link.ID())
		wantError(t, err, nil)
	}
	if files, _ := os.ReadDir(dir); len(files) != 1 {
		t.Errorf("the folder has %v", files)
	}
}

func TestAStrangeFileIsLeftAlone(t *testing.T) {
	for want, spoil := range map[string]func(*Store){
		`format "2"`:     func(s *Store) { tamper(t, s, "meta", "format", "2") },
		"not a database": func(s *Store) { tamper(t, s, "other", "key", "value") },
		"cannot open":    func(s *Store) { wantError(t, os.WriteFile(s.file, []byte("notes"), 0o600), nil) },
		"it is empty, so whatever it held is gone; restore it": func(s *Store) {
			wantError(t, s.Put(t.Context(), two), nil)
			wantError(t, os.Truncate(s.file, 0), nil)
		},
		"overwritten; restore it": func(s *Store) {
			wantError(t, s.Put(t.Context(), two), nil)
			wantError(t, os.Truncate(s.file, int64(os.Getpagesize())), nil)
		},
		"; restore it from a backup": func(s *Store) {
			wantError(t, s.Put(t.Context(), two), nil)
			wantError(t, os.Truncate(s.file, int64(2*os.Getpagesize())), nil)
		},
		"is damaged": func(s *Store) {
			wantError(t, s.Put(t.Context(), two), nil)
			file, _ := os.ReadFile(s.file)
			clear(file[2*os.Getpagesize():])
			wantError(t, os.WriteFile(s.file, file, 0o600), nil)
		},
	} {
		s := New(t.TempDir(), 1000)
		spoil(s)
		before, _ := os.ReadFile(s.file)
		_, reading := s.Get(t.Context(), one.ID())
		for _, err := range []error{reading, s.Prepare(), s.Put(t.Context(), one)} {
			if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "runtime error") {
				t.Errorf("got %v, want %q", err, want)
			}
		}
		if after, _ := os.ReadFile(s.file); !bytes.Equal(before, after) {
			t.Errorf("%s: the file was changed", want)
		}
	}
}

func TestALockIsReportedAndThenOutlived(t *testing.T) {
	s := New(t.TempDir(), 1000)
	s.lockTimeout = 0
	holder, err := bbolt.Open(s.file, 0o600, nil)
	wantError(t, err, nil)
	if err := s.Put(t.Context(), one); err == nil || !strings.Contains(err.Error(), "locked") {
		t.Error(err)
	}
	wantError(t, holder.Close(), nil)
	wantError(t, s.Put(t.Context(), one), nil)
}
