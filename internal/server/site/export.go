package site

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
)

// Export copies a built site into dir. It replaces or removes a file only if an
// earlier export wrote it and nobody has changed it since. If any other file is
// in the way, it writes nothing.
func Export(files fs.FS, dir string) error {
	// Assets go first, so that a live folder never has a page without them.
	names, err := fs.Glob(files, "assets/*")
	if err != nil {
		return err
	}
	manual, _ := fs.Glob(files, "manual/*") // only a malformed pattern is an error
	names = append(names, slices.DeleteFunc(manual, func(name string) bool { return path.Ext(name) == ".br" || path.Ext(name) == ".gz" })...)
	names = append(names, "index.html", "service-worker.js", Licences)
	contents, next := map[string][]byte{}, receipt{}
	for _, name := range names {
		if contents[name], err = fs.ReadFile(files, name); err != nil {
			return err
		}
		next[entryFor(name, contents[name])] = true
	}

	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	ours, err := readReceipt(root)
	if err != nil {
		return err
	}
	maps.Copy(ours, next)
	for _, name := range names {
		if _, err := root.Lstat(name); errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return err
		}
		if !ours.covers(root, name) {
			return inTheWay(name)
		}
	}

	// Until the end the receipt lists both the old files and the new, so that an interrupted export can be run again.
	if err := replace(root, receiptName, ours.text()); err != nil {
		return err
	}
	for _, name := range names {
		if err := replace(root, name, contents[name]); err != nil {
			return err
		}
	}
	for old := range ours {
		if !slices.Contains(names, old.name) && ours.covers(root, old.name) {
			if err := root.Remove(old.name); err != nil {
				return err
			}
		}
	}
	return replace(root, receiptName, next.text())
}

func inTheWay(name string) error {
	return fmt.Errorf("%s is there already, and is not as an export left it; move it away or choose another folder", name)
}

// replace writes a file atomically.
func replace(root *os.Root, name string, content []byte) error {
	if err := root.MkdirAll(path.Dir(name), 0o755); err != nil {
		return err
	}
	draft := name + "." + rand.Text()
	err := root.WriteFile(draft, content, 0o644)
	if err == nil {
		err = root.Rename(draft, name)
	}
	if err != nil {
		_ = root.Remove(draft) // the first error is the one to report
	}
	return err
}
