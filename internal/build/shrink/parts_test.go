package shrink

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// host runs a program, and prints after its output how often it stopped for the rest, and its trace.
const host = `
const [exec, rest, first] = process.argv.slice(1);
require(exec);
const go = new Go();
const compile = (file) => new WebAssembly.Module(fs.readFileSync(file));
let stops = 0;
function wanted() {
  stops++;
  queueMicrotask(() => {
    const slots = new Proxy({}, { get: (_, slot) => instance.exports.table.get(Number(slot)) });
    new WebAssembly.Instance(compile(rest), { first: instance.exports, slots });
    instance.exports.carryOn();
  });
}
const instance = new WebAssembly.Instance(compile(first), { ...go.importObject, rest: { wanted } });
go.exit = () => {
  fs.writeSync(1, "stops: " + stops + "\ntrace: ");
  fs.writeSync(1, new Uint8Array(instance.exports.mem.buffer, 0, 4096));
  process.exit();
};
// Files are written at once, so that nothing enters Go while it is stopped.
fs.write = (file, bytes, offset, length, position, done) => done(null, fs.writeSync(file, bytes));
go.run(instance);`

func hosted(t *testing.T, first, rest []byte) (printed string, trace []byte) {
	t.Helper()
	root := strings.TrimSpace(string(output(t, nil, "go", "env", "GOROOT")))
	before, trace, _ := bytes.Cut(inNode(t, first, "-e", host, filepath.Join(root, "lib", "wasm", "wasm_exec.js"), saved(t, rest)), []byte("trace: "))
	return string(before), trace
}

func TestAProgramInTwoPartsPrintsTheSameWhereverItStops(t *testing.T) {
	module := linked(t)
	want := regexp.MustCompile(`\S+\.(go|s) \d+`).ReplaceAllString(printed(t, module), "? 0")
	traced, err := Traced(module)
	if err != nil {
		t.Fatal(err)
	}
	_, whole := hosted(t, traced, nil)
	size := len(shrunk(t, module))
	check := func(name string, trace []byte, stops int) {
		first, rest, err := Split(module, trace)
		if err != nil {
			t.Fatal(err)
		}
		got, _ := hosted(t, first, rest)
		if diff := cmp.Diff(fmt.Sprintf("%sstops: %d\n", want, stops), got); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
		if len(first) > size*9/10 {
			t.Errorf("%s: the first part has %d bytes", name, len(first))
		}
	}
	check("with all that it runs", whole, 0)
	check("with nothing", make([]byte, TraceSize), 1)

	// The program's own functions: closures, deferred calls, and ones that are first called on a deep stack.
	p := parse(module)
	var own []int
	for index := range p.functions {
		if at := p.table.name(p.memory, index); bytes.HasPrefix(p.memory[at.from:], []byte("main.")) && ran(whole, index) {
			own = append(own, index)
		}
	}
	for _, n := range rand.New(rand.NewPCG(1, 2)).Perm(len(own))[:4] {
		trace := bytes.Clone(whole)
		trace[own[n]/8] &^= 1 << (own[n] % 8)
		check(fmt.Sprint("without function ", own[n]), trace, 1)
	}
}

func TestBothPartsLeaveMemoryAsTheWholeProgramHasIt(t *testing.T) {
	const dump = `
const [rest, first] = process.argv.slice(1).map((file) => new WebAssembly.Module(fs.readFileSync(file)));
const nothing = new Proxy({}, { get: () => () => {} });
const { exports } = new WebAssembly.Instance(first, { gojs: nothing, rest: nothing });
new WebAssembly.Instance(rest, { first: exports, slots: new Proxy({}, { get: (_, slot) => exports.table.get(Number(slot)) }) });
process.stdout.write(new Uint8Array(exports.mem.buffer));`
	module, trace := linked(t), bytes.Repeat([]byte{0b10010011}, TraceSize)
	whole := splitter{program: parse(module)}
	whole.choose(trace)
	whole.rewriteCode()
	whole.table.dropLines(whole.memory)
	whole.table.write(whole.memory, whole.later)
	first, rest, err := Split(module, trace)
	if err != nil {
		t.Fatal(err)
	}
	if got := inNode(t, first, "-e", dump, saved(t, rest)); !bytes.Equal(bytes.TrimRight(got, "\x00"), bytes.TrimRight(whole.memory, "\x00")) {
		t.Error("memory differs")
	}
}
