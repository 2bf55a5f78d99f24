package shrink

import (
	"bytes"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func output(t *testing.T, env []string, name string, args ...string) []byte {
	t.Helper()
	command := exec.Command(name, args...)
	command.Env, command.Stderr = env, os.Stderr
	out, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return out
}

// linked is testdata/traces as Go's linker leaves it.
func linked(t *testing.T) []byte {
	t.Helper()
	file := filepath.Join(t.TempDir(), "traces.wasm")
	output(t, append(os.Environ(), "GOOS=js", "GOARCH=wasm"), "go",
		slices.Concat([]string{"build", "-trimpath", "-ldflags=-s -w", "-o", file}, CompilerFlags, []string{"./testdata/traces"})...)
	module, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return module
}

func saved(t *testing.T, module []byte) (file string) {
	t.Helper()
	file = filepath.Join(t.TempDir(), "program.wasm")
	if err := os.WriteFile(file, module, 0o600); err != nil {
		t.Fatal(err)
	}
	return file
}

// inNode runs Node with args, and then the name of a file that holds the module.
func inNode(t *testing.T, module []byte, args ...string) []byte {
	t.Helper()
	env := []string{"PATH=" + os.Getenv("PATH"), "HOME=" + os.Getenv("HOME")} // Go's runner has little room for more
	return output(t, env, "node", append(args, saved(t, module))...)
}

func printed(t *testing.T, module []byte) string {
	t.Helper()
	root := strings.TrimSpace(string(output(t, nil, "go", "env", "GOROOT")))
	return string(inNode(t, module, filepath.Join(root, "lib", "wasm", "wasm_exec_node.js")))
}

func shrunk(t *testing.T, module []byte) []byte {
	t.Helper()
	program, err := Program(module)
	if err != nil {
		t.Fatal(err)
	}
	return program
}

func section(module []byte, id byte) reader {
	for r := reader(module[headerSize:]); len(r) > 0; {
		if found, body := r.take(1)[0], r.take(r.number()); found == id {
			return body
		}
	}
	return nil
}

func parts(t *testing.T, module []byte) (functions [][]byte, memory []byte, table funcTable) {
	t.Helper()
	functions, memory = split(section(module, codeSection)), load(section(module, dataSection))
	table, ok := readFuncTable(memory, len(functions))
	if !ok {
		t.Fatal("this Go's tables are not known")
	}
	return functions, memory, table
}

func TestAProgramPrintsTheSameResultsAndTraces(t *testing.T) {
	module := linked(t)
	want := printed(t, module)
	if !strings.Contains(want, "nil pointer") || !strings.Contains(want, "main.follow ") {
		t.Fatalf("the program printed only %s", want)
	}
	if diff := cmp.Diff(want, printed(t, shrunk(t, module))); diff != "" {
		t.Error(diff)
	}
}

// atCalls lists what the runtime would find at each return address in a function.
func atCalls(function reader, index int, f record) (found [][4]int32) {
	r := function
	r.takeNumbers(2 * r.number())
	for depth := 0; len(r) > 0; {
		before := function[:len(function)-len(r)]
		instruction := r.instruction()
		if place, ok := returnPlace(before, instruction, r, addressOf(index)); ok {
			at, stackMap := place, int32(0) // as under sigpanic and morestack, which are called inside an "if"
			if depth == 0 {
				at, stackMap = place-1, f.tables[wordStackMaps].at(place-1)
			}
			found = append(found, [4]int32{f.tables[wordFrameSizes].at(place), f.tables[wordFiles].at(at), f.tables[wordLines].at(at), stackMap})
		}
		switch instruction[0] {
		case opIf:
			depth++
		case opEnd:
			depth = max(0, depth-1)
		}
	}
	return found
}

func TestEveryCallKeepsItsLineFrameAndStackMap(t *testing.T) {
	functions, memory, table := parts(t, linked(t))
	want := map[int][][4]int32{}
	for i, function := range functions {
		before := table.records[i]
		before.tables = maps.Clone(before.tables)
		table.records[i].dropUnread()
		var entered []int
		if functions[i], entered = renumber(function, i, &table.records[i]); entered != nil {
			want[i] = atCalls(function, i, before)
		}
	}
	if len(want) < len(functions)/2 {
		t.Errorf("only %d functions of %d were renumbered", len(want), len(functions))
	}
	table.write(memory, nil)
	table, _ = readFuncTable(memory, len(functions))
	for i, calls := range want {
		if got := atCalls(functions[i], i, table.records[i]); !slices.Equal(got, calls) {
			t.Fatalf("function %d: %s", i, cmp.Diff(calls, got))
		}
	}
}

func TestTheStartFunctionRestoresEveryByte(t *testing.T) {
	const dump = `
const imports = { gojs: new Proxy({}, { get: () => () => {} }) };
const { exports } = new WebAssembly.Instance(new WebAssembly.Module(fs.readFileSync(process.argv[1])), imports);
process.stdout.write(new Uint8Array(exports.mem.buffer));`
	module := linked(t)
	functions, want, table := parts(t, module)
	for i, function := range functions {
		table.records[i].dropUnread()
		renumber(function, i, &table.records[i])
	}
	table.write(want, nil)
	program := shrunk(t, module)
	if section(program, startSection) == nil {
		t.Fatal("nothing was packed")
	}
	if got := inNode(t, program, "-e", dump); !bytes.Equal(bytes.TrimRight(got, "\x00"), bytes.TrimRight(want, "\x00")) {
		t.Error("memory differs")
	}
}

func TestOtherTablesAreLeftAlone(t *testing.T) {
	module := linked(t)
	_, memory, table := parts(t, module)
	header := bytes.Index(memory, tablesMagic)
	for name, address := range map[string]int{"another version": header, "another record": table.records[9].address, "other buckets": table.buckets + 5} {
		changed := slices.Clone(memory)
		changed[address]++
		start := bytes.Index(module, section(module, dataSection)) - 5 // the linker pads a size to five bytes
		other := appendSized(slices.Clone(module[:start]), fewSegments(changed))
		program := shrunk(t, other)
		if first, rest, err := Split(other, make([]byte, TraceSize)); !bytes.Equal(first, program) || !bytes.Equal(rest, module[:headerSize]) {
			t.Errorf("%s: it was split, with error %v", name, err)
		}
		from := 0
		if address > table.buckets {
			from = table.buckets // the records are known, and may be rewritten
		}
		if got := load(section(program, dataSection)); section(program, startSection) != nil ||
			!bytes.Equal(bytes.TrimRight(got[from:], "\x00"), bytes.TrimRight(changed[from:], "\x00")) {
			t.Errorf("%s: the data was changed", name)
		}
	}
}

func TestAConstantStoredLikeAReturnAddressIsNotOne(t *testing.T) {
	address := addressOf(7)
	for value, want := range map[uint64]bool{address + 3: true, 3: false, addressOf(8): false, -address: false} {
		if _, got := returnPlace(beforeCall, appendI64(nil, value), storeI64, address); got != want {
			t.Errorf("%#x: %v", value, got)
		}
	}
}

func TestOnlyAPlainUseOfAStackAddressIsFolded(t *testing.T) {
	function := func(code ...[]byte) []byte {
		return slices.Concat([]byte{0}, prologue, slices.Concat(code...), []byte{opEnd})
	}
	address := func(offset byte) []byte { return slices.Concat(stackAddress, []byte{offset, opI64Add, opWrap}) }
	load := func(offset byte) []byte { return []byte{opI32Load, 2, offset} }
	store := func(offset byte) []byte { return []byte{opI32Store, 2, offset} }
	stack := []byte{opLocalGet, 1}
	got := foldOffsets(function(address(8), address(16), load(4), store(1)))
	if want := function(stack, stack, load(20), store(9)); !bytes.Equal(got, want) {
		t.Errorf("got %x, want %x", got, want)
	}
	for name, same := range map[string][]byte{
		"a negative offset":    function(address(0x78), load(0)),
		"a value that is kept": function(stack, address(8), store(0)),
		"a call on the way":    function(address(8), []byte{opCall, 1}, store(0)),
	} {
		if got := foldOffsets(same); !bytes.Equal(got, same) {
			t.Errorf("%s: got %x", name, got)
		}
	}
}
