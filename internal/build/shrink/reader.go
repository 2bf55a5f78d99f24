package shrink

import (
	"bytes"
	"encoding/binary"
)

// Opcodes, from https://webassembly.github.io/spec/core/binary/instructions.html.
const (
	opUnreachable  = 0x00
	opNop          = 0x01
	opBlock        = 0x02
	opLoop         = 0x03
	opIf           = 0x04
	opElse         = 0x05
	opEnd          = 0x0b
	opBr           = 0x0c
	opBrIf         = 0x0d
	opBrTable      = 0x0e
	opReturn       = 0x0f
	opCall         = 0x10
	opCallIndirect = 0x11
	opDrop         = 0x1a
	opSelect       = 0x1b
	opLocalGet     = 0x20
	opLocalSet     = 0x21
	opLocalTee     = 0x22
	opGlobalGet    = 0x23
	opGlobalSet    = 0x24
	opFirstLoad    = 0x28
	opI32Load      = 0x28
	opI32Load8     = 0x2d
	opLastLoad     = 0x35
	opI32Store     = 0x36
	opI64Store     = 0x37
	opI32Store8    = 0x3a
	opI32Store16   = 0x3b
	opLastStore    = 0x3e
	opMemorySize   = 0x3f
	opI32Const     = 0x41
	opI64Const     = 0x42
	opF32Const     = 0x43
	opF64Const     = 0x44
	opFirstNumeric = 0x45
	opI32Eqz       = 0x45
	opI32Below     = 0x49
	opI32Add       = 0x6a
	opI32Sub       = 0x6b
	opI32Mul       = 0x6c
	opI32And       = 0x71
	opI32Or        = 0x72
	opI32ShiftLeft = 0x74
	opI64Add       = 0x7c
	opLastI64Math  = 0x8a
	opWrap         = 0xa7
	opExtend       = 0xad
	opLastNumeric  = 0xc4
	opPrefix       = 0xfc

	// After opPrefix.
	opLastTruncate = 7
	opMemoryCopy   = 10
	opMemoryFill   = 11

	noResult     = 0x40 // the type of a block
	typeI64      = 0x7e
	typeI32      = 0x7f
	typeTable    = 0x70 // of functions
	typeFunction = 0x60
)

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
	if !r.skip(want...) {
		panic(errLayout)
	}
}

// skip takes want if it comes next.
func (r *reader) skip(want ...byte) (found bool) {
	*r, found = bytes.CutPrefix(*r, want)
	return found
}

// instruction takes one, with its operands. It knows only those that Go emits.
func (r *reader) instruction() []byte {
	start := *r
	switch op := r.take(1)[0]; {
	case op == opUnreachable, op == opNop, op == opElse, op == opEnd, op == opReturn, op == opDrop, op == opSelect,
		op >= opFirstNumeric && op <= opLastNumeric:
	case op == opBlock, op == opLoop, op == opIf, op == opBr, op == opBrIf, op == opCall,
		op >= opLocalGet && op <= opGlobalSet, op >= opMemorySize && op <= opI64Const:
		r.takeNumbers(1)
	case op == opCallIndirect, op >= opFirstLoad && op <= opLastStore:
		r.takeNumbers(2)
	case op == opBrTable:
		r.takeNumbers(r.number() + 1)
	case op == opF32Const:
		r.take(4)
	case op == opF64Const:
		r.take(8)
	case op == opPrefix && r.skip(opMemoryCopy, 0, 0), op == opPrefix && r.skip(opMemoryFill, 0):
	case op == opPrefix && r.number() <= opLastTruncate:
	default:
		panic(errLayout)
	}
	return start[:len(start)-len(*r)]
}

// takeNumbers also takes negative ones, which number cannot.
func (r *reader) takeNumbers(count int) []byte {
	start := *r
	for count > 0 {
		if r.take(1)[0] < 0x80 {
			count--
		}
	}
	return start[:len(start)-len(*r)]
}
