package yamldoc

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/limits"
)

// parse returns the text's value as JSON, or else every mistake in it.
func parse(text string) (string, error) {
	doc, err := Parse("f.yaml", []byte(text))
	if err == nil {
		err = doc.Err()
	}
	if err != nil {
		return "", err
	}
	top, _ := doc.Tree()
	return value.JSON(Value(top)), nil
}

// wantMistakes takes a line for each mistake: its "LINE:COLUMN", a space, and part of its message.
func wantMistakes(t *testing.T, err error, want string) {
	t.Helper()
	placed, ok := errors.AsType[*Error](err)
	if !ok {
		t.Fatalf("got %v, want the mistakes %q", err, want)
	}
	wanted := strings.Split(want, "\n")
	var got []string
	for i, m := range placed.Mistakes {
		if i < len(wanted) {
			if _, part, _ := strings.Cut(wanted[i], " "); strings.Contains(m.Message, part) {
				m.Message = part
			}
		}
		got = append(got, fmt.Sprintf("%d:%d %s", m.Line, m.Column, m.Message))
	}
	if diff := cmp.Diff(wanted, got); diff != "" {
		t.Error(diff)
	}
}

func TestSyntaxErrorsArePlaced(t *testing.T) {
	for name, c := range map[string]struct{ text, want string }{
		"colon in text":            {"a: 1\nb: Re: lunch\n", "2:6 a colon cannot stand here"},
		"colon after a time":       {"a: at 19:30 é then: go", "1:19 a colon cannot stand here"},
		"key too far in":           {"a: 1\n  b: 2\n  c: 3\n", "2:4 a colon cannot stand here"},
		"key between two depths":   {"a:\n    b: 1\n    c: 2\n    d: 3\n    e: 4\n  long: 5\nf: 6\n", "6:3 does not line up with the keys"},
		"key among items":          {"a:\n  - 1\n  - 2\n  key: 3\n", "4:3 does not line up with the list"},
		"text after a quotation":   {"a: 1\nb: \"x\" y\nc: 2\n", "2:8 follows a closing quotation mark"},
		"two quotations":           {"a: 1\nb: 'x' 'y z'\n", "2:8 follows a closing quotation mark"},
		"no colon":                 {"a:\n  b: 1\n  oops\n  c: 2\n", "3:3 expected a key here"},
		"reserved character":       {"a: x@y\nb: [c@d, @e]\n", "2:10 cannot start with this character"},
		"bare star":                {"a: [b*c, * d]\n", "1:10 cannot start with * or &"},
		"unknown escape":           {"a: \"one \\\" \n  C:\\docs\"\n", "2:5 a backslash starts an escape"},
		"short escape":             {"a: [\"x\", \"C:\\users\"]\n", "1:10 a backslash starts an escape"},
		"open quotation":           {"a: [\"x\", 'y', \"z]\nb: 2\n", "1:15 never closed"},
		"open quotation, escapes":  {"a: 'it''s\nb: 2\n", "1:4 never closed"},
		"quotation up to ---":      {"a: 1\nb: \"x\n---\n", "2:4 never closed"},
		"open outer bracket":       {"a: 1\nb: [[1], [2]\nc: 3\n", "2:4 this [ is not closed"},
		"open inner bracket":       {"a: [[1], [2, {b: 3}}]\n", "1:10 this [ is not closed"},
		"open brace in an item":    {"a:\n  - b: {c: {d: 1}\n  - e\n", "2:8 this { is not closed"},
		"JSON lacking a comma":     {"{\n  \"a\": {\"b\": {}, \"c\": \"1\" \"d\": 2}\n}", "2:8 this { is not closed"},
		"spare comma":              {"a: 1\nb: [1, , 2]\n", "2:8 expected a value here"},
		"ends after a comma":       {"a: [1,\n", "2:1 expected a value here"},
		"list after a key":         {"a-b: - 1\n", "1:6 a list cannot start here"},
		"tab":                      {"a:\n  b: 1\n\tc: 2\n", "3:1 indented with a tab"},
		"tab after a dash":         {"a:\n  -\tb\n", "2:4 indented with a tab"},
		"unknown alias":            {"a: 1\nb: *who\n", "2:4 nothing above is marked &who"},
		"alias of one letter":      {"- *a\n", "1:3 nothing above is marked &a"},
		"alias named in a comment": {"# see *x\na: &xy 1\nb: *xy\nc: [\"*x\", *x]\n", "4:11 nothing above is marked &x"},
		"control character":        {"a: 1\nb: x\x07y\n", "2:5 invisible control character"},
		"non-character":            {"a: 1\nb: x\uffffy\n", "2:5 invisible control character"},
		"no advice for it":         {"a: 1\nb: !x!y z\n", "2:7 undefined tag handle"},
		"empty":                    {"# nothing\n---\n", "1:1 the file is empty"},
		"two documents":            {"a: 1\n---\nb: 2\n", "2:1 a second document"},
		"not text":                 {"abc\x00def", "1:1 not a text file"},
		"line ends of any kind":    {"a: 1\r\nb: 2\rc: 3\u2028d: @", "4:4 cannot start with this character"},
		"inside a fence":           {"```yaml\na: @\n```\n", "2:4 cannot start with this character"},
		"several at once":          {"a: b: c\nd: @e\nf: \"g\n", "1:5 a colon\n2:4 cannot start\n3:4 never closed"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := parse(c.text)
			wantMistakes(t, err, c.want)
		})
	}
}

func TestAHugeFileStillGetsTheRightLine(t *testing.T) {
	const lines = 20_000
	_, err := parse("a:\n" + strings.Repeat("    - some text that fills the line up\n", lines) + "  b: 1\n")
	wantMistakes(t, err, fmt.Sprint(lines+2, ":3 does not line up"))
}

func TestLimits(t *testing.T) {
	nested := func(depth int) string { return strings.Repeat("[", depth) + "1" + strings.Repeat("]", depth) }
	if _, err := parse(nested(limits.Nesting)); err != nil {
		t.Error(err)
	}
	laughs := "a0: &a0 [x, x]\n"
	for i := range 20 {
		laughs += fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d]\n", i+1, i)
	}
	for _, c := range []struct{ text, want string }{
		{nested(limits.Nesting + 1), "nested more than 32 deep"},
		{"a: &a [*a]", "nested more than 32 deep"},
		{nested(20_000), "nested too deep"},
		{laughs, "more than 200,000 values"},
		{strings.Repeat("#", limits.FileBytes+1), "larger than 1,048,576 bytes"},
	} {
		if _, err := parse(c.text); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.30q: got %v, want %q", c.text, err, c.want)
		}
	}
}

func TestWhatOtherToolsWriteIsRead(t *testing.T) {
	for name, c := range map[string]struct{ text, want string }{
		"curly quotation":         {"a: “007”", `{"a":"007"}`},
		"curly, with a colon":     {"a: “Re: it's on”\nb: ‘x: y’", `{"a":"Re: it's on","b":"x: y"}`},
		"curly, with a comma":     {"a: [„x, y“, “z”]", `{"a":["x, y","z"]}`},
		"curly, below a bracket":  {"a: [\n  one,\n  two,\n  “why? {so}”,\n]", `{"a":["one","two","why? {so}"]}`},
		"curly, part of the text": {"a: “So” she said\nb: |\n  “kept”\n", `{"a":"“So” she said","b":"“kept”\n"}`},
		"tabs alone":              {"a:\n\tb:\n\t\t- 1\n", `{"a":{"b":[1]}}`},
		"no-break spaces":         {"a:\n\u00a0\u00a0b:\u00a0x\u00a0y", "{\"a\":{\"b\":\"x\u00a0y\"}}"},
		"a fence":                 {"```yaml\na: 1\n```", `{"a":1}`},
		"JSON's escapes":          {`{"a": "\/ \\/ \ud83d\ude00"}`, `{"a":"/ \\/ 😀"}`},
		"stray separators":        {"---\na: 1\n---\n", `{"a":1}`},
		// Stored scenarios may have these forms, which version 4 of the parser refuses.
		"brackets left of their key": {"a:\n  b: {c: 1,\nd: 2}", `{"a":{"b":{"c":1,"d":2}}}`},
		"colon before a brace":       {"a: {say: Here it is:}", `{"a":{"say":"Here it is:"}}`},
		"comment against a bracket":  {"a: [1]# one", `{"a":[1]}`},
		"escaped apostrophe":         {`a: "it\'s"`, `{"a":"it's"}`},
	} {
		t.Run(name, func(t *testing.T) {
			if got, err := parse(c.text); got != c.want || err != nil {
				t.Errorf("got %s, %v; want %s", got, err, c.want)
			}
		})
	}
}

func BenchmarkPlacingAnError(b *testing.B) {
	for _, lines := range []int{100, 20_000} {
		text := []byte("a:\n" + strings.Repeat("    - some text that fills the line up\n", lines) + "  b: 1\n")
		b.Run(fmt.Sprint(lines, " lines"), func(b *testing.B) {
			for b.Loop() {
				if _, err := Parse("f.yaml", text); err == nil {
					b.Fatal("it parsed")
				}
			}
		})
	}
}
