package shrink

import (
	"bytes"
	"encoding/binary"
	"maps"
	"slices"
)

// The runtime finds a function's name, lines and pointers in tables that the linker
// puts in memory. They are declared in runtime/symtab.go and runtime/runtime2.go.
var tablesMagic = []byte{0xf1, 0xff, 0xff, 0xff, 0, 0, 1, 8}

// The 32-bit words of a function's record, runtime._func. Offsets of tables by place
// ("pcdata") follow them, and then offsets of other data ("funcdata").
const (
	wordEntry = iota
	wordName
	wordArguments
	wordDeferReturn // the place at which the function resumes after a recovered panic
	wordFrameSizes
	wordFiles
	wordLines
	wordTableCount
	wordUnit
	wordStartLine
	wordFlags // its highest byte counts the funcdata
	wordUnsafePoints
	wordStackMaps
	wordInlined

	fixedWords   = wordUnsafePoints
	assemblyFlag = 4 << 8
)

// A record describes one function.
type record struct {
	address int
	words   []uint32
	tables  map[int]placeTable // by the word that holds its offset
}

// A placeTable has a value for each place in a function.
type placeTable []int32

// funcTable says where in memory the runtime's tables lie.
type funcTable struct {
	names             int
	files             int // the lists of source files, which end at places
	places, placesEnd int // the encoded placeTables
	index, end        int // a pair of words for each function, and then the records
	buckets           int // runtime.findfunctab
	data              int // stack maps, and the other funcdata
	records           []record
}

// readFuncTable fails unless memory has the tables that Go 1.26 writes for so many functions.
func readFuncTable(memory []byte, functions int) (t funcTable, ok bool) {
	defer func() { ok = recover() == nil }()
	long := func(address, n int) int { return int(binary.LittleEndian.Uint64(memory[address+8*n:])) }
	word := func(address, n int) uint32 { return binary.LittleEndian.Uint32(memory[address+4*n:]) }
	header := bytes.Index(memory, binary.LittleEndian.AppendUint64(slices.Clone(tablesMagic), uint64(functions)))
	// runtime.moduledata begins with the addresses of the header and the names.
	start, _ := binary.Append(nil, binary.LittleEndian, []int64{int64(header), int64(header + long(header, 4))})
	module := bytes.Index(memory, start)
	t.names, t.places, t.index, t.buckets = long(module, 1), long(module, 10), long(module, 13), long(module, 19)
	t.placesEnd, t.end = t.places+long(module, 11), t.index+long(module, 14)
	t.files, t.data = header+long(header, 5), long(module, 40)
	require(t.names < t.files && t.files < t.places)
	require(t.places == header+long(header, 7) && t.index == header+long(header, 8) && t.end <= t.buckets)
	for i := range functions {
		f := record{address: t.index + int(word(t.index, 2*i+1)), tables: map[int]placeTable{}}
		tablesEnd := fixedWords + int(word(f.address, wordTableCount))
		for n := range tablesEnd + int(word(f.address, wordFlags)>>24) {
			w := word(f.address, n)
			f.words = append(f.words, w)
			if w != 0 && (n >= wordFrameSizes && n <= wordLines || n >= fixedWords && n < tablesEnd) {
				f.tables[n] = decodePlaces(memory[t.places+int(w) : t.placesEnd])
			}
		}
		require(f.words[wordEntry] == uint32(firstFunction+i) && f.address+4*len(f.words) <= t.end)
		t.records = append(t.records, f)
	}
	return t, true
}

func require(expected bool) {
	if !expected {
		panic(errLayout)
	}
}

// dropUnread removes what only profiles and preemption by signal read. WebAssembly has neither.
func (f *record) dropUnread() {
	f.words[wordStartLine] = 0
	if f.tables[wordUnsafePoints] != nil {
		delete(f.tables, wordUnsafePoints)
		f.words[wordUnsafePoints] = 0
	}
}

// dropLines leaves a stack trace with only its functions' names.
func (t funcTable) dropLines(memory []byte) {
	for _, f := range t.records {
		delete(f.tables, wordFiles)
		delete(f.tables, wordLines)
		f.words[wordFiles], f.words[wordLines], f.words[wordUnit] = 0, 0, 0
	}
	clear(memory[t.files:t.places])
}

// write puts the records back, with tables of one kind side by side and equal ones shared.
// Those that only the later functions have come last, and it returns where they lie.
func (t funcTable) write(memory []byte, later []bool) (last span) {
	all, offsets := []byte{0}, map[string]int{} // offset 0 means that there is no table
	for _, isLater := range []bool{false, true} {
		last.from = t.places + len(all)
		for word, left := 0, true; left; word++ {
			left = false
			for i, f := range t.records {
				if word >= len(f.words) || isLater != (later != nil && later[i]) {
					continue
				}
				left = true
				if table := f.tables[word]; table != nil {
					encoded := table.encode()
					if offsets[string(encoded)] == 0 {
						offsets[string(encoded)] = len(all)
						all = append(all, encoded...)
					}
					f.words[word] = uint32(offsets[string(encoded)])
				}
				binary.LittleEndian.PutUint32(memory[f.address+4*word:], f.words[word])
			}
		}
	}
	require(len(all) <= t.placesEnd-t.places)
	clear(memory[t.places:t.placesEnd])
	copy(memory[t.places:], all)
	return span{last.from, t.places + len(all)}
}

// name says where a function's name lies, with the zero that ends it.
func (t funcTable) name(memory []byte, index int) span {
	from := t.names + int(t.records[index].words[wordName])
	return span{from, from + bytes.IndexByte(memory[from:], 0) + 1}
}

// dataOfOnly says where the funcdata lies that only the chosen functions have. Each piece ends where the next begins.
func (t funcTable) dataOfOnly(chosen []bool) (spans []span) {
	const none = 1<<32 - 1
	shared := map[int]bool{}
	for i, f := range t.records {
		for _, offset := range f.words[fixedWords+f.words[wordTableCount]:] {
			if address := t.data + int(offset); offset != none {
				shared[address] = shared[address] || !chosen[i]
			}
		}
	}
	starts := slices.Sorted(maps.Keys(shared))
	require(t.end <= starts[0] && starts[len(starts)-1] < t.buckets)
	for n, from := range starts[:len(starts)-1] {
		if !shared[from] {
			spans = append(spans, span{from, starts[n+1]})
		}
	}
	return spans
}

// decodePlaces reads pairs of a change in value and a count of places, up to a change of 0.
func decodePlaces(r reader) (table placeTable) {
	for value := int32(-1); table == nil || r[0] != 0; {
		change := int32(r.number())
		value += -(change & 1) ^ int32(uint32(change)>>1)
		count := r.number()
		require(count > 0 && len(table)+count <= 1<<placeBits)
		table = append(table, slices.Repeat(placeTable{value}, count)...)
	}
	return table
}

// encode lets the last value run on past the function's end, so that more tables are equal.
func (table placeTable) encode() (out []byte) {
	const longestInOneByte = 0x7f
	for value := int32(-1); len(table) > 0; {
		count := 1
		for count < len(table) && table[count] == table[0] {
			count++
		}
		out = binary.AppendVarint(out, int64(table[0]-value))
		value, table = table[0], table[count:]
		if len(table) == 0 {
			count |= longestInOneByte
		}
		out = appendNumber(out, count)
	}
	return append(out, 0)
}

// at is -1 where the table says nothing, as in the runtime.
func (table placeTable) at(place int) int32 {
	if place >= len(table) {
		return -1
	}
	return table[place]
}
