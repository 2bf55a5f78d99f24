package interpreter

import (
	"strings"

	"go.starlark.net/starlark"

	"github.com/agentpad/agentpad/internal/code"
	"github.com/agentpad/agentpad/internal/text/prose"
)

const notKept = "; a value at the top of the file cannot change either, since nothing is kept between calls"

// advice says what to write, for those of the interpreter's messages that Python habits lead to. The first that fits is given.
var advice = [][2]string{
	{"read-only list", "add a record with world.insert, remove one with world.delete, change one with world.update, or change a copy made with list(x)" + notKept},
	{"read-only dict", "change a record with world.update, or change a copy made with dict(x)" + notKept},
	{"got '*', want", "Starlark unpacks with * only in a call; write first, rest = items[0], items[1:], and join lists with +"},
	{"does not associate with", "write a < b and b < c"},
	{"string value is not iterable", "go through a text's characters with text.elems()"},
	{"got string, want iterable", "go through a text's characters with text.elems()"},
	{"list has no .sort ", "write items = sorted(items)"},
	{"list has no .reverse ", "write items = reversed(items)"},
	{"list has no .copy ", "write list(items)"},
	{"list has no .count ", "write len([x for x in items if x == wanted])"},
	{"dict has no .copy ", "write dict(d)"},
	{"dict has no .", `a dict's fields are read as d["name"]`},
	{"NoneType has no .", "the value is None; test for that first"},
	{"NoneType[", "the value is None; test for that first"},
	{"not in dict", `d.get("name") gives None for a key that is left out`},
	{"unknown conversion %", `write an f-string, such as f"{price:.2f}"`},
	{"format spec features not supported", `write an f-string, such as f"{price:.2f}"`},
	{"string has no .zfill ", `write f"{n:03d}"`},
	{"string has no .ljust ", `write f"{text:<10}"`},
	{"string has no .rjust ", `write f"{text:>10}"`},
	{"unknown binary op: string + ", "turn the other value into text with str()"},
	{"unknown binary op: string - string", "for dates, write days_between(earlier, later)"},
	{"world value does not support item assignment", "write with world.insert, world.update and world.delete"},
	{"invalid escape sequence", `write \\ for a backslash, or put r before the string`},
	{"undefined: true ", "write True"},
	{"undefined: false ", "write False"},
	{"undefined: null ", "write None"},
	{"undefined: datetime ", "dates are texts such as world.today; use days_between, add_days and weekday"},
	{"undefined: open ", "code has no files to open"},
	{"undefined: input ", "code reads only its arguments"},
	{"undefined: random ", "code has no randomness, so that a run can be repeated"},
	{"undefined: time ", "code has no clock; the date is world.today"},
	{"got newline, want ':'", "end the line with a colon"},
	{"not an identifier", "a name is needed here"},
	{"want indent", "indent the lines under a def, an if or a loop"},
	{"got indent, want", "this line is indented more than the one before"},
	{"got ':', want newline", "leave out a variable's type"},
}

// plainly has Python's words in the place of the interpreter's own.
var plainly = strings.NewReplacer(
	"insert into frozen hash table", "change a read-only dict or set", "frozen hash table", "a read-only dict or set", "frozen list", "a read-only list",
	"hash table during iteration", "a dict or set while a loop goes through it", "list during iteration", "a list while a loop goes through it",
)

func advise(err *code.Error) {
	if err.Kind != code.Invalid && err.Kind != code.Failed || err.Code != "" {
		return
	}
	// These are the interpreter's own refusals of a gigabyte or more.
	if strings.HasPrefix(err.Message, "excessive repeat") || strings.HasPrefix(err.Message, "repeat count") {
		err.Kind, err.Bound, err.Message = code.OverBound, code.Memory, code.Passed(code.Memory).Message
		return
	}
	err.Message = plainly.Replace(err.Message)
	for _, pair := range advice {
		if strings.Contains(err.Message+" ", pair[0]) {
			err.Message += "; " + pair[1]
			return
		}
	}
	// The interpreter suggests only the code's own names.
	if name, undefined := strings.CutPrefix(err.Message, "undefined: "); undefined && !strings.Contains(name, " ") {
		if near := prose.Nearest(name, append(builtins.Keys(), starlark.Universe.Keys()...)); near != "" {
			err.Message += " (did you mean " + near + "?)"
		}
	}
}
