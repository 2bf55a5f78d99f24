// Package shrink makes a WebAssembly program from Go's linker smaller to
// download. The program behaves as it did, except that [Split] leaves the lines out of its stack traces.
package shrink

import (
	"encoding/binary"
	"errors"
	"slices"
)

const headerSize = 8

// A module's sections come in this order, apart from custom ones.
const (
	customSection   = 0
	typeSection     = 1
	importSection   = 2
	functionSection = 3
	tableSection    = 4
	memorySection   = 5
	globalSection   = 6
	exportSection   = 7
	startSection    = 8
	elementSection  = 9
	codeSection     = 10
	dataSection     = 11
)

var errLayout = errors.New("the program is not laid out as Go's linker lays it out")

// CompilerFlags are for "go build". Inlining costs a tenth of the download, so only
// the runtime, where the time goes, keeps it. The Makefile repeats them.
var CompilerFlags = []string{"-gcflags=all=-l", "-gcflags=runtime=", "-gcflags=internal/runtime/...=", "-gcflags=internal/bytealg="}

// Program returns module with code and data that compress better.
func Program(module []byte) (shrunk []byte, err error) {
	defer catch(&err)
	p := parse(module)
	p.rewriteCode()
	if p.known {
		p.table.write(p.memory, nil)
	}
	p.packRecords()
	return p.encode(), nil
}

// catch turns a panic, such as at an offset that points outside the module, into an error.
func catch(err *error) {
	if recover() != nil {
		*err = errLayout
	}
}

// A program is a module taken apart.
type program struct {
	header, trailer []byte // with the custom sections
	sections        [dataSection + 1]reader
	functions       [][]byte
	memory          []byte
	table           funcTable
	known           bool // whether the table could be read
	buckets         int  // their size, if they can be made again
}

func parse(module []byte) *program {
	r := reader(slices.Clip(module))
	p := &program{header: r.take(headerSize)}
	for p.sections[dataSection] == nil {
		id := r.take(1)[0]
		if body := r.take(r.number()); id == customSection {
			p.header = appendSized(append(p.header, id), body)
		} else {
			p.sections[id] = body
		}
	}
	p.trailer, p.memory, p.functions = r, load(p.sections[dataSection]), split(p.sections[codeSection])
	if p.table, p.known = readFuncTable(p.memory, len(p.functions)); p.known {
		p.buckets = p.table.usualBuckets(p.memory)
	}
	return p
}

func (p *program) rewriteCode() {
	for index, function := range p.functions {
		var entered []int
		if p.known {
			p.table.records[index].dropUnread()
			function, entered = renumber(function, index, &p.table.records[index])
		}
		p.functions[index] = relativeReturns(foldOffsets(countPlaces(shortBranches(function), index, entered)), index)
	}
}

// packRecords adds the function that restores them, as the one to run at once.
func (p *program) packRecords() {
	if p.buckets == 0 || p.sections[startSection] != nil {
		return
	}
	packed, unpack := p.table.pack(p.memory, []span{p.table.words()}, p.buckets)
	clear(p.memory[p.table.buckets:][:p.buckets])
	copy(p.memory[p.table.buckets:], packed)
	p.sections[startSection] = appendNumber(nil, p.addFunction(p.add(typeSection, typeFunction, 0, 0), unpack))
}

// add appends an entry to a section, and returns its index there.
func (p *program) add(id int, entry ...byte) (index int) {
	if p.sections[id] != nil {
		index = p.sections[id].number()
	}
	p.sections[id] = slices.Concat(appendNumber(nil, index+1), p.sections[id], entry)
	return index
}

// addFunction returns the index by which the function is called.
func (p *program) addFunction(typeIndex int, code []byte) int {
	p.functions = append(p.functions, code)
	return p.imports() + p.add(functionSection, appendNumber(nil, typeIndex)...)
}

// imports counts the imported functions. Go imports nothing else.
func (p *program) imports() int {
	imports := p.sections[importSection]
	return imports.number()
}

func (p *program) encode() []byte {
	p.sections[codeSection], p.sections[dataSection] = join(p.functions), fewSegments(p.memory)
	return append(appendSections(p.header, p.sections), p.trailer...)
}

func appendSections(module []byte, sections [dataSection + 1]reader) []byte {
	for id, body := range sections {
		if body != nil {
			module = appendSized(append(module, byte(id)), body)
		}
	}
	return module
}

func split(code reader) (functions [][]byte) {
	for range code.number() {
		functions = append(functions, code.take(code.number()))
	}
	return functions
}

// rewritten is a function with each instruction replaced by what change appends.
func rewritten(function reader, change func(out, instruction []byte) []byte) []byte {
	r := function
	r.takeNumbers(2 * r.number()) // the locals
	out := slices.Clone(function[:len(function)-len(r)])
	for len(r) > 0 {
		out = change(out, r.instruction())
	}
	return out
}

func join(functions [][]byte) []byte {
	code := appendNumber(nil, len(functions))
	for _, function := range functions {
		code = appendSized(code, function)
	}
	return code
}

func appendNumber(to []byte, n int) []byte { return binary.AppendUvarint(to, uint64(n)) }

func appendSized(to, content []byte) []byte {
	return append(appendNumber(to, len(content)), content...)
}
