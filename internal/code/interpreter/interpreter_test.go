package interpreter

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"go.starlark.net/starlark"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/code"
	"github.com/agentpad/agentpad/internal/data/value"
)

func shop() *code.World {
	return &code.World{Today: "2026-03-16", Collections: map[string]code.Collection{
		"orders":  {NextID: "order_3", Records: []agentcore.Object{{"id": "order_3", "total": 20.0, "tags": []any{"a"}}, {"id": "7", "total": 2.5}}},
		"refunds": {NextID: "refund_1"},
	}}
}

// inFunction runs lines as the body of a function, so that the first is line 2.
func inFunction(body string) code.Response {
	source := "def f(world):\n  " + strings.ReplaceAll(body, "\n", "\n  ") + "\n"
	return run(code.Request{Files: map[string]string{"a.star": source}, Main: "a.star", Call: "f", World: shop()})
}

// Each result is Python's.
func TestPythonHabitsWork(t *testing.T) {
	for body, want := range map[string]string{
		`return [None is None, 1 is not None, "x is y"]`:                                                                                      `[true,true,"x is y"]`,
		`return [sum(x for x in [1, 2] if x), sum([0.5], 1), sum(x > 1 for x in [1, 2, 3])]`:                                                  `[3,1.5,2]`,
		`return [round(2.5), round(3.5), round(2.675, 2), round(1250, -2), round(7), round(-0.51)]`:                                           `[2,4,2.67,1200,7,-1]`,
		"d = {'k': [3]}\nreturn [2 ** 10, -2 ** 2, 2 ** 3 ** 2, 2 ** -1, d['k'][0] ** 2 * 2, (1 + 1) ** len(d['k']), 9 ** 0.5, math.pi ** 0]": `[1024,-4,512,0.5,18,2,3,1]`,
		"d = {'n': 1234.5}\nreturn f\"{d['n']:,.2f} {{x}} {7:03d} {'a':>3}|{'b':<2}|{0.256:.1%} {d!r} {1 != 2}\"":                             `"1,234.50 {x} 007   a|b |25.6% {\"n\": 1234.5} True"`,
		"x = -3\nformat = 1\nreturn f'{x=} {x:05d} {x ** 2:+d}'":                                                                              `"x=-3 -0003 +9"`,
		"return ('a{}' 'b'\n f'{1}' 'c{}'.format(2, 3))":                                                                                      `"a2b1c3"`,
		"n = 0\nwhile n < 1_000: n += 1\nreturn n":                                                                                            `1000`,
		"def g(a: int, b: list[int] = [1], **k) -> dict[str, int]: return a\nreturn g(4, **{'z': 1})":                                         `4`,
		`return [sorted({3, 1, 3}), len({x % 2 for x in range(5)}), {}, {"a": 1}]`:                                                            `[[1,3],2,{},{"a":1}]`,
		`return [isinstance("", str), isinstance(1, (float, int)), isinstance([], dict)]`:                                                     `[true,true,false]`,
		`return [map(str, [1]), filter(None, [0, 2]), next((x for x in [] ), 9), max([], default=0), min([2, 1], default=0), divmod(7, 2)]`:   `[["1"],[2],9,0,1,[3,1]]`,
		"import math, json\nfrom math import (\n  floor as down,\n)\nreturn [down(math.sqrt(10)), json.loads('[1]')]":                         `[3,[1]]`,
		"assert 1 == 1, 'same'\nassert (2 == 2)\nassert not 1 == 2\nassert 1 == 2 or True # why\nassert 2 ** 2 == 4\nreturn 1":                `1`,
		"def g(): raise ValueError('no ' + 'good')\nreturn assert_fails(g)":                                                                   `"no good"`,
		`return [days_between("2024-02-28", "2024-03-01"), add_days(world.today, -16), add_months("2024-01-31", 1), weekday(world.today)]`:    `[2,"2026-02-28","2024-02-29","Monday"]`,
		`return [minutes_between("09:15", "11:00"), add_minutes("23:30", 45)]`:                                                                `[105,"00:15"]`,
	} {
		if got := inFunction(body); got.Error != nil || value.JSON(got.Result) != want {
			t.Errorf("%s\ngot %s, %v; want %s", body, value.JSON(got.Result), got.Error, want)
		}
	}
}

func TestAMistakeHasItsLineAndSaysWhatToWrite(t *testing.T) {
	for body, want := range map[string]string{
		"pass\nimport os":                          "3: code can import only math and json",
		"from datetime import date":                "2: code can import only",
		"class A:\n  pass":                         "2: Starlark has no classes",
		"x = '''\n'''\ntry:\n  pass\nexcept: pass": "4: Starlark has no try",
		"del x[0]":                                 "2: Starlark has no del",
		"return {**{}, 'a': 1}":                    "2: Starlark cannot spread",
		"return 1 < 2 < 3":                         "2: |write a < b and b < c",
		"if True\n  pass":                          "2: |end the line with a colon",
		"for c in 'ab': pass":                      "2: |text.elems()",
		"d = {'a': 1}\nfor k in d: d['b'] = 2":     "3: |a dict or set while a loop goes through it",
		"[].sort()":                                "2: |sorted(items)",
		"return {'a': 1}.a":                        `2: |d["name"]`,
		"return '%.2f' % 1.0":                      "2: |f-string",
		"return '{:.2f}'.format(1.0)":              "2: |f-string",
		`return f"{x["a"]}"`:                       "2: |single quotes",
		"world.\npass":                             "2: |a name is needed",
		"return true":                              "2: |write True",
		"x = f'''{1}\n{2}'''\nreturn 1 // 0":       "4: floored division by zero",
		"assert 1 + 1 == 3, 'sums'":                "2: assertion failed: got 2, want 3: sums",
		"assert(False, 'never')":                   "2: assertion failed: never",
		"return add_days('Friday', 1)":             `2: |want a date such as`,
		"return f":                                 "1: in what f returned, a function cannot be kept",
		"return 2 ** 60":                           "1: |too large to keep exactly",
		"world.get('orders', 7)['total'] = 0":      "2: cannot change a read-only dict|world.update",
		"world['orders'].append({})":               "2: |add a record with world.insert",
		"a, *b = [1, 2]":                           "2: |items[1:]",
		"return [*[1], 2]":                         "2: |join lists with +",
		"if True:\n      pass\n\tpass":             "4: |tabs and spaces",
		"world.get('orders', 8)['total']":          "2: |the value is None",
		"world.find('order')":                      "2: |orders",
		"world.get('orders')":                      `2: world.get is called like this: world.get("orders", id)`,
		"world.insert('orders', id=7)":             "2: orders already has a record",
		"world.update('orders', 7, id=8)":          "2: a record's id cannot be changed",
	} {
		start, rest, _ := strings.Cut(want, "|")
		if err := inFunction(body).Error; err == nil || !strings.HasPrefix(err.Error(), "a.star:"+start) || !strings.Contains(err.Message, rest) {
			t.Errorf("%s\ngot %v, want %s", body, err, want)
		}
	}
}

func TestBounds(t *testing.T) {
	for body, want := range map[string]code.Bound{
		"while True: pass":                                  code.Steps,
		"max(range(1 << 50))":                               code.Steps,
		"sum(range(1 << 50))":                               code.Steps,
		"9 ** 9 ** 9":                                       code.Steps,
		"def g(n): return g(n + 1)\ng(0)":                   code.Depth,
		"def g(): g()\nassert_fails(g)":                     code.Depth,
		"x = []\nx.append(x)\nreturn x":                     code.Depth,
		"while True: print('hello')":                        code.Output,
		"print('x' * 20000)":                                code.Output,
		"return 'x' * 2000000":                              code.Output,
		"return range(1 << 50)":                             code.Output,
		"while True: world.insert('refunds', a='x' * 1000)": code.Output,
		"'x' * (1 << 40)":                                   code.Memory,
		"[0, 0] * (1 << 29)":                                code.Memory,
		"def g(n): return n and g(n - 1)\ng(198)":           "",
		"for i in range(900000): pass":                      "",
	} {
		got := inFunction(body)
		if want == "" && got.Error != nil || want != "" && (got.Error == nil || got.Error.Bound != want || !strings.Contains(got.Error.Message, string(want)) || got.Writes != nil) {
			t.Errorf("%s\ngot %v, want the bound %q", body, got.Error, want)
		}
	}
}

func TestWritesAreTheNetChanges(t *testing.T) {
	got := inFunction(`made = world.insert("orders", {"total": 1}, note=None)
world.update("orders", made["id"], total=2)
world.delete("refunds", world.insert("refunds")["id"])
world.insert("refunds", order=made["id"])
world.update("orders", "order_3", total=20)
world.delete("orders", 7)
return [[o["id"] for o in world.orders], len(world.find("orders", total=2.0)), world.get("orders", "7")]`)
	want := []agentcore.Change{
		{Collection: "orders", ID: "order_4", Record: agentcore.Object{"id": "order_4", "total": 2.0}},
		{Collection: "refunds", ID: "refund_2", Record: agentcore.Object{"id": "refund_2", "order": "order_4"}},
		{Collection: "orders", ID: "7"},
	}
	if diff := cmp.Diff(want, got.Writes); diff != "" || value.JSON(got.Result) != `[["order_3","order_4"],1,null]` {
		t.Error(diff, got)
	}
	if got := inFunction("world.delete('orders', 7)\nrefuse('No.', code='late')"); got.Writes != nil || got.Error.Kind != code.Refused || got.Error.Code != "late" {
		t.Errorf("a refusal: %+v", got)
	}
}

func TestLoad(t *testing.T) {
	files := map[string]string{
		"pkg/calc.py": "def half(n):\r\n  return 1 // n\r\n", "loop.star": `load("loop.star", "x")`, "broken.star": "\ndef (",
		"seen.star": "seen = []\ndef f(): seen.append(1)",
	}
	for source, want := range map[string]string{
		"from pkg.calc import half\ndef f(): half(0)": "main:2: in f\npkg/calc.py:2: in half\nfloored division by zero",
		`load("loop.star", "x")`:                      "loop.star:1: cannot load loop.star: loop.star loads itself",
		`load("broken", "x")`:                         "broken.star:2: ",
		`load("../etc/passwd", "x")`:                  "main:1: cannot load ../etc/passwd: there is no such file",
		"load('seen.star', g='f')\ndef f(): g()":      "nothing is kept between calls",
	} {
		files["main"] = source
		if err := run(code.Request{Files: files, Main: "main", Call: "f"}).Error; err == nil || !strings.Contains(err.Trace()+err.Error(), want) {
			t.Errorf("%s\ngot %v, want %s", source, err, want)
		}
	}
}

func TestCheckingRunsNothing(t *testing.T) {
	for source, want := range map[string]string{
		"fail('ran')\ndef run(a, b, c=1): pass":         "<nil>",
		"def run(*all): pass":                           "<nil>",
		"\ndef run(args): pass":                         "a:2: run is called with 2 arguments: write def run(args, world):",
		"def run(id):\n  return world":                  "a:1: run is called with 2 arguments",
		"def run(id, n):\n  return world":               "a:1: run is called with 2 arguments",
		"def run(a, b): pass\ndef g():\n\treturn world": "a:3: undefined: world",
		"def main(a, b): pass":                          "a:1: the code must define a function: def run(args, world):",
		"def run(a, b):\n  return nope":                 "a:2: undefined: nope",
	} {
		got := "<nil>"
		if err := run(code.Request{Files: map[string]string{"a": source}, Main: "a", Call: "run", Params: []string{"args", "world"}}).Error; err != nil {
			got = err.Error()
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%s\ngot %s, want %s", source, got, want)
		}
	}
}

func TestTheEditorOffersOnlyNamesThatExist(t *testing.T) {
	_, functions, _ := strings.Cut(code.CommonWords, "assert ")
	names := strings.Fields(functions)
	for _, word := range code.Functions() {
		names = append(names, word.Name)
	}
	for _, name := range names {
		if !builtins.Has(name) && !starlark.Universe.Has(name) {
			t.Error("there is no", name)
		}
	}
	for _, word := range code.WorldWords() {
		if err := inFunction("world." + word.Name).Error; err != nil {
			t.Error(err)
		}
	}
}

func FuzzCompile(f *testing.F) {
	for _, seed := range []string{"assert", "assert (", "x = 2 **", ". ** .", "f'{", "f'{a:{b}}' 'c'", "from a import (b,\nc)", "from", "def f(a: (", "{)", "(for", "import", "'\\"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, source string) {
		if translated, err := fromPython(source); err == nil && strings.Count(translated, "\n") != strings.Count(source, "\n") {
			t.Errorf("the lines have moved: %q", translated)
		}
		question, _ := json.Marshal(code.Request{Files: map[string]string{"a": source}, Main: "a", Params: []string{}})
		if answer := Answer(question); !json.Valid(answer) || strings.Contains(string(answer), `"message":"the interpreter failed`) {
			t.Errorf("%s", answer)
		}
	})
}
