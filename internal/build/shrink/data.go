package shrink

import "bytes"

// A span is a stretch of memory.
type span struct{ from, to int }

// load returns memory as the segments leave it.
func load(segments reader) (memory []byte) {
	for range segments.number() {
		segments.expect(0, opI32Const)
		address := segments.number() // signed, but never negative
		segments.expect(opEnd)
		data := segments.take(segments.number())
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	return memory
}

// fewSegments replaces the 100,000 into which the linker cuts the data to leave out runs of zeros.
// Short runs cost nothing once compressed, while each segment's address costs a byte or two.
func fewSegments(memory []byte) []byte {
	longRun := make([]byte, 4096)
	var segments []byte
	count := 0
	for rest := bytes.TrimLeft(memory, "\x00"); len(rest) > 0; count++ {
		data, after, _ := bytes.Cut(rest, longRun)
		segments = appendSized(appendSegment(segments, len(memory)-len(rest)), data)
		rest = bytes.TrimLeft(after, "\x00")
	}
	return append(appendNumber(nil, count), segments...)
}

// appendSegment begins a segment of the one memory, or of the one table.
func appendSegment(to []byte, offset int) []byte {
	return append(appendI32(append(to, 0), offset), opEnd)
}
