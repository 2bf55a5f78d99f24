package main

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// output is the folder being written.
type output struct {
	dir      string
	quality  int
	written  []string
	digests  map[string]string // by address
	onDemand map[string]string // the same, for what a first visit does not fetch
	sizes    map[string]size   // of what a first visit fetches
}

// size is what a file costs to download from a host that serves its .br copy, and from one that serves the file itself.
type size struct{ brotli, plain int }

// stored is a file that has been written. Its integrity lists each content that a browser may get from it.
type stored struct {
	size
	integrity string
}

// openOutput keeps what an earlier build compressed, unless that was at another quality.
func openOutput(dir string, quality int) (*output, error) {
	o := &output{dir: dir, quality: quality, digests: map[string]string{}, onDemand: map[string]string{}, sizes: map[string]size{}}
	stamp, mark := filepath.Join(dir, ".quality"), fmt.Append(nil, quality)
	if old, err := os.ReadFile(stamp); err == nil && bytes.Equal(old, mark) {
		return o, nil
	}
	return o, errors.Join(o.removeStale(), os.WriteFile(stamp, mark, 0o644))
}

// hashed names an asset after its content, so that it can be cached forever.
func hashed(name string, content []byte) string {
	sum := sha256.Sum256(content)
	return fmt.Sprintf("assets/%s-%x%s", strings.TrimSuffix(name, path.Ext(name)), sum[:6], path.Ext(name))
}

func (o *output) write(name string, content []byte) error {
	file, err := o.put(name, content, o.quality)
	o.digests[name], o.sizes[name] = file.integrity, file.size
	return err
}

func (o *output) download() (d download) {
	for name, size := range o.sizes {
		switch {
		case name == "service-worker.js" || strings.HasPrefix(name, "assets/editor-"):
			d.later += size.brotli
		case strings.HasPrefix(name, "assets/brotli-"), strings.HasPrefix(name, "assets/rest-"):
			d.later += size.brotli
			d.anyHost += size.plain
		default:
			d.first += size.brotli
			d.anyHost += size.plain
		}
	}
	return d
}

// writeOnDemand writes an asset that is fetched, and kept for use offline, only once it is needed.
func (o *output) writeOnDemand(name string, content []byte) (address string, err error) {
	address = hashed(name, content)
	file, err := o.put(address, content, min(o.quality, onDemandQuality))
	o.onDemand[address] = file.integrity
	return address, err
}

// put writes a file, with the compressed copies that its kind has.
func (o *output) put(name string, content []byte, quality int) (stored, error) {
	file := filepath.Join(o.dir, filepath.FromSlash(name))
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		return stored{}, err
	}
	switch path.Ext(name) {
	case ".bin": // compressed already, and unpacked by its user
		o.written = append(o.written, file)
		return stored{size{len(content), len(content)}, integrity(content)}, os.WriteFile(file, content, 0o644)
	case ".wasm":
		o.written = append(o.written, file, file+".br")
		packed, err := writeProgram(file, content, quality)
		return stored{size{len(packed), len(packed)}, integrity(content) + " " + integrity(packed)}, err
	}
	o.written = append(o.written, file, file+".gz", file+".br")
	br, err := writeText(file, content, quality)
	return stored{size{len(br), len(content)}, integrity(content)}, err
}

// writeProgram puts the same brotli in the file and in its .br copy, so that no host can send the program
// at full size. See web/assets/program.js. The name holds a digest, so a whole pair is never out of date.
func writeProgram(file string, program []byte, quality int) (packed []byte, err error) {
	old, _ := os.ReadFile(file) // it may not be there yet
	if br, err := os.ReadFile(file + ".br"); err == nil && len(br) > 0 && bytes.Equal(old, br) {
		return br, nil
	}
	if quality == fullQuality {
		fmt.Println("Compressing", filepath.Base(file), "fully, which takes half a minute or more")
	}
	if packed, err = withBrotli(program, quality); err != nil {
		return nil, err
	}
	return packed, errors.Join(os.WriteFile(file+".br", packed, 0o644), os.WriteFile(file, packed, 0o644))
}

// writeText writes the plain file last, so that if it is up to date, the compressed ones are too.
func writeText(file string, content []byte, quality int) (br []byte, err error) {
	if old, err := os.ReadFile(file); err == nil && bytes.Equal(old, content) {
		return os.ReadFile(file + ".br")
	}
	br, brErr := withBrotli(content, quality)
	gz, gzErr := withGzip(content)
	if err := errors.Join(brErr, gzErr); err != nil {
		return nil, err
	}
	if err := errors.Join(os.WriteFile(file+".br", br, 0o644), os.WriteFile(file+".gz", gz, 0o644)); err != nil {
		return nil, err
	}
	return br, os.WriteFile(file, content, 0o644)
}

func (o *output) removeStale() error {
	assets, assetsErr := filepath.Glob(filepath.Join(o.dir, "*", "*"))
	others, err := filepath.Glob(filepath.Join(o.dir, "[^.]*.*"))
	err = errors.Join(err, assetsErr)
	for _, file := range append(assets, others...) {
		if !slices.Contains(o.written, file) {
			err = errors.Join(err, os.Remove(file))
		}
	}
	return err
}
