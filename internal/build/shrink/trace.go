package shrink

import (
	"slices"
	"strings"
)

// TraceSize is how many bytes at the start of memory hold a trace. Go leaves them unused.
const TraceSize = 4096

// Traced returns a module that leaves a trace: each function sets a bit of its own when it runs.
func Traced(module []byte) (traced []byte, err error) {
	defer catch(&err)
	p := parse(module)
	require(len(p.functions) <= 8*TraceSize)
	for index, function := range p.functions {
		r := reader(function)
		r.takeNumbers(2 * r.number()) // the locals
		address := appendI32(nil, index/8)
		p.functions[index] = slices.Concat(function[:len(function)-len(r)],
			address, address, []byte{opI32Load8, 0, 0}, appendI32(nil, 1<<(index%8)), []byte{opI32Or, opI32Store8, 0, 0}, r)
	}
	return p.encode(), nil
}

func ran(trace []byte, index int) bool { return trace[index/8]>>(index%8)&1 == 1 }

// choose says which functions can come later.
func (s *splitter) choose(trace []byte) {
	types := s.sections[functionSection]
	for index := range types.number() {
		at := s.table.name(s.memory, index)
		s.names, s.types = append(s.names, string(s.memory[at.from:at.to-1])), append(s.types, types.number())
		s.later = append(s.later, true)
	}
	// The runtime makes calls from which the stack cannot unwind, as in a write barrier. So all that it calls stays.
	// So does syscall/js, whose finalizers may run while the page has a promise to report.
	var keep func(index int)
	keep = func(index int) {
		if index >= 0 && s.later[index] && s.names[index] != "main.main" {
			s.later[index] = false
			for _, callee := range s.callees(index) {
				keep(callee)
			}
		}
	}
	for index, name := range s.names {
		if strings.HasPrefix(name, "runtime.") || strings.HasPrefix(name, "syscall/js.") || s.types[index] != usualType {
			keep(index)
		}
	}
	for index := range s.names {
		if ran(trace, index) || slices.ContainsFunc(s.callees(index), func(callee int) bool { return callee < 0 }) {
			s.later[index] = false
		}
	}
}

// callees lists what a function calls by name. The host's functions are below zero.
func (s *splitter) callees(index int) (indexes []int) {
	r := reader(s.functions[index])
	r.takeNumbers(2 * r.number()) // the locals
	for len(r) > 0 {
		if instruction := r.instruction(); instruction[0] == opCall {
			indexes = append(indexes, operand(instruction)-s.imports())
		}
	}
	return indexes
}

func operand(instruction reader) int {
	instruction.take(1)
	return instruction.number()
}

// chosen lists the functions of one module.
func (s *splitter) chosen(later bool) (indexes []int) {
	for index := range s.later {
		if s.later[index] == later {
			indexes = append(indexes, index)
		}
	}
	return indexes
}
