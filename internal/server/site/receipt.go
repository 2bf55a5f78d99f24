package site

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
)

const (
	receiptName    = ".agentpad-export"
	receiptHeading = "# agentpad export, format 1: the files that the next export may replace or remove.\n"
)

// A receipt lists the files that exports have written to a folder.
type receipt map[entry]bool

type entry struct{ name, digest string }

func entryFor(name string, content []byte) entry {
	return entry{name, fmt.Sprintf("%x", sha256.Sum256(content))}
}

func readReceipt(root *os.Root) (receipt, error) {
	r := receipt{}
	text, err := root.ReadFile(receiptName)
	if errors.Is(err, fs.ErrNotExist) {
		return r, nil
	} else if err != nil {
		return nil, err
	}
	// Git may have changed the line endings.
	lines, known := strings.CutPrefix(strings.ReplaceAll(string(text), "\r\n", "\n"), receiptHeading)
	if !known {
		return nil, inTheWay(receiptName)
	}
	for line := range strings.Lines(lines) {
		digest, name, _ := strings.Cut(strings.TrimSpace(line), "  ")
		r[entry{name, digest}] = true
	}
	return r, nil
}

// covers reports whether the file is just as an export wrote it.
func (r receipt) covers(root *os.Root, name string) bool {
	if info, err := root.Lstat(name); err != nil || !info.Mode().IsRegular() {
		return false
	}
	content, err := root.ReadFile(name)
	return err == nil && r[entryFor(name, content)]
}

func (r receipt) text() []byte {
	var lines []string
	for e := range r {
		lines = append(lines, e.digest+"  "+e.name+"\n")
	}
	slices.Sort(lines)
	return []byte(receiptHeading + strings.Join(lines, ""))
}
