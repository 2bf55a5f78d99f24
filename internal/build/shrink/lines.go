package shrink

import (
	"bytes"
	"encoding/binary"
)

// tableHeader begins the runtime's table of functions. Go changes it whenever
// the layout below changes, and the table is then left alone.
var tableHeader = []byte{0xf1, 0xff, 0xff, 0xff, 0, 0, 1, 8}

// Offsets in runtime.pcHeader.
const (
	headerFunctionCount = 8
	headerPCTables      = 56
	headerFunctions     = 64
)

// Offsets in runtime._func.
const (
	funcFrameSizes  = 16
	funcFiles       = 20
	funcLines       = 24
	funcPCDataCount = 28
	funcUnit        = 32
	funcStartLine   = 36
	funcPCData      = 44
)

var le = binary.LittleEndian

// dropLines removes the file and line of every instruction. A stack trace still
// names its functions, with "?:0" for the place. The tables that the collector,
// defer and recover read are kept, and closed up.
func dropLines(memory []byte) {
	at := bytes.Index(memory, tableHeader)
	if at < 0 {
		return
	}
	header := memory[at:]
	functions := header[le.Uint64(header[headerFunctions:]):]
	tables := header[le.Uint64(header[headerPCTables:]):le.Uint64(header[headerFunctions:])]

	kept := []byte{0} // offset 0 means that there is no table
	moved := map[uint32]uint32{0: 0}
	keep := func(field []byte) {
		old := le.Uint32(field)
		if _, done := moved[old]; !done {
			moved[old] = uint32(len(kept))
			kept = append(kept, firstTable(tables[old:])...)
		}
		le.PutUint32(field, moved[old])
	}
	for i := range le.Uint64(header[headerFunctionCount:]) {
		function := functions[le.Uint32(functions[8*i+4:]):]
		keep(function[funcFrameSizes:])
		for j := range le.Uint32(function[funcPCDataCount:]) {
			keep(function[funcPCData+4*j:])
		}
		for _, field := range []int{funcFiles, funcLines, funcUnit, funcStartLine} {
			le.PutUint32(function[field:], 0)
		}
	}
	clear(tables)
	copy(tables[:len(kept)], kept)
}

// A table is pairs of changes, in value and in position. After the first pair, no change in value ends it.
func firstTable(tables []byte) []byte {
	r := reader(tables)
	for first := true; r.number() != 0 || first; first = false {
		r.number()
	}
	return tables[:len(tables)-len(r)]
}
