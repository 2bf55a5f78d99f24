package shrink

import (
	"bytes"
	"slices"
	"strconv"
)

// A program can be split in two modules, so that it starts before all of it has arrived.
//
// Go resumes a function by its slot in one table, from a loop at the bottom of the stack. The first
// module puts a stand-in in the slot of each function that it lacks. The stand-in notes which was wanted,
// tells the page, and unwinds the stack as a goroutine does that waits, but leaves the loop too.
// The rest shares the memory, table and globals, and fills those slots. The page then
// enters the loop again, and Go cannot tell that it was stopped. web/assets/parts.js is the page's side.

// Go's globals, and the type of every function that it compiles.
const (
	globalStack = 0
	globalPause = 7
	usualType   = 0
)

// What is imported or exported.
const (
	kindFunction = iota
	kindTable
	kindMemory
	kindGlobal
)

// Split is [Program], with the functions that did not run in a trace moved to a second module. See [Traced].
// Its stack traces name functions, but no files or lines.
// A program from another version of Go may stay whole, with a second module that is empty.
func Split(module, trace []byte) (first, rest []byte, err error) {
	if first, rest, err = splitKnown(module, trace); err == nil {
		return first, rest, nil
	}
	first, err = Program(module)
	return first, []byte("\x00asm\x01\x00\x00\x00"), err
}

func splitKnown(module, trace []byte) (first, rest []byte, err error) {
	defer catch(&err)
	s := splitter{program: parse(module)}
	require(s.buckets > 0)
	s.choose(trace)
	s.rewriteCode()
	s.table.dropLines(s.memory)
	rest = s.rest(s.table.write(s.memory, s.later))
	s.keepFirst()
	s.packRecords()
	return s.encode(), rest, nil
}

// A splitter has these for each function of the whole program.
type splitter struct {
	*program
	names []string
	types []int
	later []bool
}

// rest makes the second module. It takes out of memory what the runtime knows of its functions, which is read only once they run.
func (s *splitter) rest(tables span) []byte {
	own, hosts := s.chosen(true), s.imports()
	called := map[int]int{} // from a function's index in the whole program to that here
	var imports [][]byte
	for _, index := range own {
		for _, callee := range s.callees(index) {
			if _, seen := called[callee]; !seen && !s.later[callee] {
				called[callee] = len(imports)
				imports = append(imports, appendNumber(importOf("slots", strconv.Itoa(firstFunction+callee), kindFunction), s.types[callee]))
			}
		}
	}
	for n, index := range own {
		called[index] = len(imports) + n
	}
	imports = append(imports, append(importOf("first", "table", kindTable), typeTable, 0, 0), append(importOf("first", "mem", kindMemory), 0, 0))
	for index, typ := range s.globalTypes() {
		imports = append(imports, append(importOf("first", globalName(index), kindGlobal), typ, 1))
	}

	var code, slots [][]byte
	var names, records, functions []span
	for _, index := range own {
		code = append(code, rewritten(s.functions[index], func(out, instruction []byte) []byte {
			if instruction[0] == opCall {
				return appendNumber(append(out, opCall), called[operand(instruction)-hosts])
			}
			return append(out, instruction...)
		}))
		names = append(names, s.table.name(s.memory, index))
		record := s.table.records[index]
		records = append(records, span{record.address, record.address + 4*len(record.words)})
		functions = append(functions, span{index, index + 1})
	}
	for _, run := range merged(functions) {
		segment := appendNumber(appendSegment(nil, firstFunction+run.from), run.to-run.from)
		for index := run.from; index < run.to; index++ {
			segment = appendNumber(segment, called[index])
		}
		slots = append(slots, segment)
	}
	packed, unpack := s.table.pack(s.memory, records, s.buckets)
	data := [][]byte{appendSized(appendSegment(nil, s.table.buckets), packed)}
	for _, at := range merged(slices.Concat(names, []span{tables}, s.table.dataOfOnly(s.later))) {
		data = append(data, appendSized(appendSegment(nil, at.from), s.memory[at.from:at.to]))
		clear(s.memory[at.from:at.to])
	}
	rest := program{sections: [...]reader{
		typeSection:     s.sections[typeSection],
		importSection:   list(imports),
		functionSection: appendSized(nil, bytes.Repeat([]byte{usualType}, len(own))),
		startSection:    appendNumber(nil, len(called)),
		elementSection:  list(slots),
		codeSection:     join(append(code, unpack)),
		dataSection:     list(data),
	}}
	rest.add(functionSection, appendNumber(nil, rest.add(typeSection, typeFunction, 0, 0))...)
	return appendSections(slices.Clone(s.header[:headerSize]), rest.sections)
}

// keepFirst leaves the first module's functions, and the stand-in for the others.
func (s *splitter) keepFirst() {
	own, hosts, globals := s.chosen(false), s.imports(), len(s.globalTypes())
	tell := s.add(importSection, appendNumber(importOf("rest", "wanted", kindFunction), s.add(typeSection, typeFunction, 0, 0))...)
	slot := s.add(globalSection, typeI32, 1, opI32Const, 0, opEnd)
	standIn := s.imports() + len(own)
	called := slices.Repeat([]int{standIn}, len(s.later))
	var types []byte
	for n, index := range own {
		called[index], types = s.imports()+n, appendNumber(types, s.types[index])
	}

	// The stand-in is not told which slot led to it, so each call through the table notes that.
	noteSlot := appendNumber(append(appendNumber([]byte{opGlobalSet}, slot), opGlobalGet), slot)
	var code [][]byte
	for _, index := range own {
		code = append(code, rewritten(s.functions[index], func(out, instruction []byte) []byte {
			if instruction[0] == opCallIndirect {
				out = append(out, noteSlot...)
			}
			if instruction[0] != opCall || operand(instruction) < hosts {
				return append(out, instruction...)
			}
			callee := operand(instruction) - hosts
			if s.later[callee] {
				return append(append(appendI32(out, firstFunction+callee), noteSlot...), opCallIndirect, usualType, 0)
			}
			return appendNumber(append(out, opCall), called[callee])
		}))
	}
	s.functions, s.sections[functionSection] = code, append(appendNumber(nil, len(own)), types...)
	s.addFunction(usualType, pauseAt(slot, tell))

	slots := appendNumber(appendSegment(nil, firstFunction), len(called))
	for _, function := range called {
		slots = appendNumber(slots, function)
	}
	s.sections[elementSection] = list([][]byte{slots})

	var exports [][]byte
	export := func(name string, kind byte, index int) {
		exports = append(exports, appendNumber(append(appendSized(nil, []byte(name)), kind), index))
	}
	for r := s.sections[exportSection][1:]; len(r) > 0; {
		name, kind, index := string(r.take(r.number())), r.take(1)[0], r.number()
		if kind == kindFunction {
			index = called[index-hosts]
		}
		export(name, kind, index)
	}
	export("carryOn", kindFunction, called[slices.Index(s.names, "wasm_pc_f_loop")])
	export("table", kindTable, 0)
	for index := range globals {
		export(globalName(index), kindGlobal, index)
	}
	s.sections[exportSection] = list(exports)
}

// pauseAt is the stand-in. Go's loop reads where to go on from just under the stack: a place, and then a slot.
func pauseAt(slot, tell int) []byte {
	under := []byte{opGlobalGet, globalStack, opI32Const, 8, opI32Sub}
	return slices.Concat([]byte{0},
		under, []byte{opLocalGet, 0, opI32Store16, 0, 0},
		under, appendNumber([]byte{opGlobalGet}, slot), []byte{opI32Store, 0, 2},
		appendNumber([]byte{opCall}, tell),
		[]byte{opI32Const, 1, opGlobalSet, globalPause, opI32Const, 1, opEnd})
}

func (s *splitter) globalTypes() (types []byte) {
	r := s.sections[globalSection]
	for range r.number() {
		types = append(types, r.take(1)[0])
		r.expect(1) // it can be set
		r.instruction()
		r.expect(opEnd)
	}
	require(len(types) == globalPause+1)
	return types
}

func globalName(index int) string { return "global" + strconv.Itoa(index) }

func importOf(module, name string, kind byte) []byte {
	return append(appendSized(appendSized(nil, []byte(module)), []byte(name)), kind)
}

func list(entries [][]byte) []byte {
	return append(appendNumber(nil, len(entries)), slices.Concat(entries...)...)
}

// merged joins each span to the one before it, if they touch.
func merged(spans []span) (joined []span) {
	for _, next := range spans {
		if last := len(joined) - 1; last >= 0 && joined[last].to == next.from {
			joined[last].to = next.to
		} else {
			joined = append(joined, next)
		}
	}
	return joined
}
