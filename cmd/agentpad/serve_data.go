package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"

	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/server/shortlink"
	"github.com/agentpad/agentpad/internal/server/shortlink/boltstore"
)

// openStore neither fails nor waits, because the playground works without short links.
func openStore(dir string, warnings io.Writer) shortlink.Store {
	warn := func(err error) {
		fmt.Fprintf(warnings, "agentpad: short links cannot be made: %v. All else works. For another folder, pass --data DIR.\n", err)
	}
	if dir == "" {
		var err error
		if dir, err = defaultData(); err != nil {
			warn(err)
			return noStore{err}
		}
	}
	store := boltstore.New(dir, limits.ShortLinkStorage)
	go func() {
		if err := store.Prepare(); err != nil {
			warn(err)
		}
	}()
	return store
}

type noStore struct{ cause error }

func (n noStore) Put(context.Context, shortlink.Link) error { return n.cause }

func (n noStore) Get(context.Context, string) (shortlink.Link, error) {
	return shortlink.Link{}, n.cause
}

// defaultData is agentpad's folder among the user's data. It is not a cache: links must last.
func defaultData() (string, error) {
	base, err := os.UserConfigDir()
	if xdg := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(xdg) {
		base, err = xdg, nil
	} else if runtime.GOOS != "windows" && runtime.GOOS != "darwin" {
		base, err = os.UserHomeDir()
		base = filepath.Join(base, ".local", "share")
	}
	if err != nil {
		return "", errors.New("there is no home folder to keep them in")
	}
	return filepath.Join(base, "agentpad"), nil
}
