package shrink

import "slices"

const (
	pageSize = 1 << 16
	// turnsPerTick keeps the calls out to a few each millisecond.
	turnsPerTick = 1 << 15
)

// Bounded returns a module whose memory cannot grow past memoryBytes, and whose loops call the
// imported function sandbox.tick now and then. A page cannot interrupt WebAssembly, but tick can throw.
func Bounded(module []byte, memoryBytes int) (bounded []byte, err error) {
	defer catch(&err)
	r := reader(slices.Clip(module))
	bounded = r.take(headerSize)
	var tick, counter int
	for len(r) > 0 {
		id := r.take(1)[0]
		body := reader(r.take(r.number()))
		switch id {
		case importSection:
			tick = importIndex(body, "sandbox", "tick")
		case memorySection:
			body.expect(1, 0) // one memory, with no maximum
			body = appendNumber(appendNumber([]byte{1, 1}, body.number()), memoryBytes/pageSize)
		case globalSection:
			counter = body.number()
			body = slices.Concat(appendNumber(nil, counter+1), body, []byte{typeI32, 1, opI32Const, 0, opEnd})
		case codeSection:
			functions := split(body)
			for i, function := range functions {
				functions[i] = atEachTurn(function, countDown(counter, tick))
			}
			body = join(functions)
		}
		bounded = appendSized(append(bounded, id), body)
	}
	return bounded, nil
}

func importIndex(imports reader, module, name string) int {
	for index := range imports.number() {
		from, called := imports.take(imports.number()), imports.take(imports.number())
		imports.expect(0) // Go imports only functions
		if imports.number(); string(from) == module && string(called) == name {
			return index
		}
	}
	panic(errLayout)
}

// countDown is code that takes one from a global, and calls tick whenever it has run out.
func countDown(counter, tick int) []byte {
	get, set := appendNumber([]byte{opGlobalGet}, counter), appendNumber([]byte{opGlobalSet}, counter)
	return slices.Concat(
		get, []byte{opI32Eqz, opIf, noResult}, appendI32(nil, turnsPerTick), set, appendNumber([]byte{opCall}, tick), []byte{opEnd},
		get, appendI32(nil, 1), []byte{opI32Sub}, set)
}

func atEachTurn(function reader, code []byte) []byte {
	return rewritten(function, func(out, instruction []byte) []byte {
		if out = append(out, instruction...); instruction[0] == opLoop {
			out = append(out, code...)
		}
		return out
	})
}
