// Package shrink makes a WebAssembly program from Go's linker smaller to
// download.
package shrink

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

const (
	headerSize  = 8
	dataSection = 11
	i32Const    = 0x41
	end         = 0x0b
)

var errLayout = errors.New("the program is not laid out as Go's linker lays it out")

// CompilerFlags are for "go build". Inlining costs a tenth of the download, so only
// the runtime, where the time goes, keeps it. The Makefile repeats them.
var CompilerFlags = []string{"-gcflags=all=-l", "-gcflags=runtime=", "-gcflags=internal/...="}

// Program returns module with its data in one segment.
//
// The linker cuts the data into 100,000 segments to leave out runs of zeros.
// Those cost nothing once compressed, while each segment's address costs a byte or two.
func Program(module []byte) (shrunk []byte, err error) {
	defer func() {
		if recover() != nil { // an offset that points outside the module
			shrunk, err = nil, errLayout
		}
	}()
	for r := reader(slices.Clip(module)[headerSize:]); len(r) > 0; {
		before := module[:len(module)-len(r)]
		id := r.take(1)[0]
		body := r.take(r.number())
		if id == dataSection {
			body = oneSegment(load(body))
			return slices.Concat(before, binary.AppendUvarint([]byte{id}, uint64(len(body))), body, r), nil
		}
	}
	return nil, errLayout
}

// load returns memory as the segments leave it.
func load(segments reader) (memory []byte) {
	for range segments.number() {
		segments.expect(0, i32Const)
		address := segments.number() // signed, but never negative
		segments.expect(end)
		data := segments.take(segments.number())
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	return memory
}

func oneSegment(memory []byte) []byte {
	const count, address = 1, 0
	return append(binary.AppendUvarint([]byte{count, 0, i32Const, address, end}, uint64(len(memory))), memory...)
}

// A reader panics at anything unexpected, and Program recovers.
type reader []byte

func (r *reader) take(n int) []byte {
	taken := (*r)[:n:n]
	*r = (*r)[n:]
	return taken
}

func (r *reader) number() int {
	value, size := binary.Uvarint(*r)
	if size <= 0 {
		panic(errLayout)
	}
	r.take(size)
	return int(value)
}

func (r *reader) expect(want ...byte) {
	if !bytes.Equal(r.take(len(want)), want) {
		panic(errLayout)
	}
}
