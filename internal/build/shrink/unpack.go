package shrink

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// The functions' records are mostly offsets that grow a little from one to the next, which
// compresses badly. So they are shipped as columns of differences, and a start function, which
// runs when the program is instantiated, puts every byte back before Go's runtime looks.
//
// The packed form is a byte for each word, naming its column, and the columns as varints.
// An odd column holds differences from the word that it gave last, and an even one whole words.
const (
	columns     = 64
	cursorSize  = 8 // for each column, the address of its next number and its last word
	firstData   = 18
	fieldIndex  = 29 // and the next: the pair of words in the index
	fieldOthers = 31
)

// findfunctab has buckets of a function's index and 16 zeros, 16 of them for each function.
const (
	bucketSize  = 20
	bucketsSize = 16 * bucketSize
)

// usualBuckets is the size of the buckets, or 0 if the start function could not make them as they are.
func (t funcTable) usualBuckets(memory []byte) int {
	var want []byte
	for i := range t.records {
		bucket := make([]byte, bucketSize)
		binary.LittleEndian.PutUint32(bucket, uint32(i))
		want = append(want, bytes.Repeat(bucket, bucketsSize/bucketSize)...)
	}
	want = want[:len(want)-bucketsSize] // the last function has only as many as it needs
	if !bytes.HasPrefix(memory[t.buckets:], want) {
		return 0
	}
	return len(want)
}

// words is where the index and the records lie, in whole words.
func (t funcTable) words() span { return span{t.index, t.index + (t.end-t.index)/4*4} }

// pack takes some spans of the records out of memory. It returns their packed form, which is to be put
// in place of the buckets, and the function that adds them to whatever is there and makes the buckets again.
func (t funcTable) pack(memory []byte, spans []span, buckets int) (packed, unpack []byte) {
	taken := make([]byte, t.end-t.index)
	for _, at := range spans {
		copy(taken[at.from-t.index:], memory[at.from:at.to])
		clear(memory[at.from:at.to])
	}
	packed = t.packed(taken)
	require(len(packed) <= buckets)
	return packed, t.unpacker(len(packed), buckets)
}

// fields says what each word means, so that like words share a column.
func (t funcTable) fields(records []byte) []byte {
	fields := bytes.Repeat([]byte{fieldOthers}, (t.end-t.index)/4)
	for i, f := range t.records {
		if binary.LittleEndian.Uint32(records[8*i:]) != 0 {
			fields[2*i], fields[2*i+1] = fieldIndex, fieldIndex+1
		}
		if binary.LittleEndian.Uint32(records[f.address-t.index:]) == 0 {
			continue // it is packed elsewhere
		}
		tablesEnd := fixedWords + int(f.words[wordTableCount])
		for n := range f.words {
			field := n
			if n >= tablesEnd {
				field = firstData + max(n-tablesEnd, 1) // the first two point into one list of bitmaps
			}
			fields[(f.address-t.index)/4+n] = byte(min(field, fieldOthers))
		}
	}
	return fields
}

func (t funcTable) packed(records []byte) []byte {
	var numbers [columns][]byte
	var last [columns]uint32
	seen := map[[2]uint32]bool{}
	names := t.fields(records)
	for i, field := range names {
		word, column := binary.LittleEndian.Uint32(records[4*i:]), 2*field
		// A word that came before is shared, and is likely to come again as it is.
		small := field == wordArguments || field == wordDeferReturn || field == wordTableCount || field == wordFlags
		if key := [2]uint32{uint32(field), word}; !small && (!seen[key] || field == wordUnit) {
			seen[key] = true
			column++
			word, last[column] = word-last[column], word
		}
		names[i], numbers[column] = column, binary.AppendUvarint(numbers[column], uint64(word))
	}
	cursors, next := []byte{}, t.buckets+columns*cursorSize+len(names)
	for _, column := range numbers {
		cursors = binary.LittleEndian.AppendUint64(cursors, uint64(next))
		next += len(column)
	}
	return slices.Concat(cursors, names, slices.Concat(numbers[:]...))
}

// unpacker is the start function's code.
func (t funcTable) unpacker(packedSize, filledSize int) []byte {
	const to, name, cursor, from, word, shift, b, locals = 0, 1, 2, 3, 4, 5, 6, 7
	type code = []byte
	join := slices.Concat[code]
	number := func(n int) code { return appendI32(nil, n) }
	get := func(local byte) code { return code{opLocalGet, local} }
	set := func(local byte, value ...code) code { return append(join(value...), opLocalSet, local) }
	apply := func(op byte, x, y code) code { return join(x, y, code{op}) }
	add := func(local byte, n int) code { return set(local, apply(opI32Add, get(local), number(n))) }
	loadByte := func(local byte) code { return code{opLocalGet, local, opI32Load8, 0, 0} }
	load := func(local, offset byte) code { return code{opLocalGet, local, opI32Load, 2, offset} }
	store := func(local, offset, value byte) code {
		return code{opLocalGet, local, opLocalGet, value, opI32Store, 2, offset}
	}
	repeat := func(while code, body ...code) code {
		return join(code{opLoop, noResult}, join(body...), while, code{opBrIf, 0, opEnd})
	}
	below := func(local byte, n int) code { return apply(opI32Below, get(local), number(n)) }
	return join(
		code{1, locals, typeI32},
		set(to, number(t.index)),
		set(name, number(t.buckets+columns*cursorSize)),
		repeat(below(to, t.words().to),
			set(cursor, apply(opI32Add, number(t.buckets), apply(opI32Mul, loadByte(name), number(cursorSize)))),
			set(from, load(cursor, 0)), set(word, number(0)), set(shift, number(0)),
			repeat(apply(opI32And, get(b), number(0x80)),
				set(b, loadByte(from)),
				set(word, apply(opI32Or, get(word), apply(opI32ShiftLeft, apply(opI32And, get(b), number(0x7f)), get(shift)))),
				add(from, 1), add(shift, 7)),
			store(cursor, 0, from),
			apply(opI32And, loadByte(name), number(1)), code{opIf, noResult},
			set(word, apply(opI32Add, get(word), load(cursor, 4))), store(cursor, 4, word),
			code{opEnd},
			set(word, apply(opI32Or, get(word), load(to, 0))), store(to, 0, word), add(to, 4), add(name, 1)),

		number(t.buckets), number(0), number(packedSize), code{opPrefix, opMemoryFill, 0},
		set(to, number(t.buckets)), set(word, number(0)),
		repeat(below(to, t.buckets+filledSize),
			bytes.Repeat(join(store(to, 0, word), add(to, bucketSize)), bucketsSize/bucketSize),
			add(word, 1)),
		code{opEnd},
	)
}
