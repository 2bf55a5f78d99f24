package harness

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/condition"
	"github.com/agentpad/agentpad/internal/data/toolspec"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/scenario/valid"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/internal/text/words"
)

// Pattern picks out the calls to a tool, or to a family of tools, whose arguments meet a condition.
type Pattern struct {
	Tool string
	// If is a condition as a line, or empty for every call.
	If string

	condition condition.Condition
}

// NewPattern checks a tool's name, and a condition against that tool's parameters.
func NewPattern(tools []agentcore.Tool, tool, line string) (Pattern, error) {
	err := valid.Tool(tools, tool)
	if err != nil {
		return Pattern{}, err
	}
	read := condition.Reader{Use: condition.Tool, Report: func(f condition.Finding) {
		if f.Kind != condition.Doubtful {
			err = cmp.Or(err, errors.New(f.String()))
		}
	}}.Read("", condition.Where{Line: line})
	params := map[string]agentcore.Param{}
	for _, t := range tools {
		if spec := t.Spec(); agentcore.Covers(tool, spec.Name) {
			for _, param := range spec.Params {
				params[param.Name] = param
			}
		}
	}
	for _, test := range read.Tests() {
		name, _, _ := strings.Cut(test.Field, ".")
		param, known := params[name]
		if !known {
			err = cmp.Or(err, fmt.Errorf("%s has no argument %q; %s", tool, name, prose.Suggest(name, value.Keys(params))))
		}
		for _, o := range test.Operands {
			if _, alike := (condition.Matcher{}).Order("0", condition.Standard(o.Text)); !alike && isNumeric(param) {
				err = cmp.Or(err, fmt.Errorf("%s is a number, and %s is not", name, prose.Quote(prose.Clip(o.Text, 40))))
			}
		}
	}
	return Pattern{tool, line, read}, err
}

func isNumeric(p agentcore.Param) bool {
	return p.Type == agentcore.TypeNumber || p.Type == agentcore.TypeInteger
}

// String writes the pattern as the rule approve has it.
func (p Pattern) String() string { return strings.TrimSuffix(p.Tool+" if "+p.If, " if ") }

// Gate is the rule approve: the calls that wait for a ruling.
type Gate []Pattern

// String is the gate as [agentcore.Rules] holds it.
func (g Gate) String() string {
	entries := make([]string, len(g))
	for i, p := range g {
		entries[i] = p.String()
	}
	return strings.Join(entries, ", ")
}

var (
	noGate         = words.Set("off none nothing no false -")
	conditionWords = words.Set("if when where")
)

// ParseGate reads the rule as people type it: "email, shop.refund if amount >= 100", or "off".
func ParseGate(tools []agentcore.Tool, text string) (Gate, error) {
	if err := valid.Line(text); err != nil {
		return nil, err
	}
	text = strings.TrimSpace(text)
	for _, ends := range []string{"[]", `""`} {
		if len(text) > 1 && text[0] == ends[0] && text[len(text)-1] == ends[1] {
			text = text[1 : len(text)-1]
		}
	}
	if noGate[strings.ToLower(text)] {
		return nil, nil
	}
	var gate Gate
	for _, entry := range entries(text) {
		names, line, err := cutCondition(entry)
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			p, err := NewPattern(tools, name, line)
			if err != nil && name != names[0] && valid.Tool(tools, name) != nil {
				err = fmt.Errorf(`%w. A condition follows "if", as in "%s if amount > 100"`, err, names[0])
			}
			if err != nil {
				return nil, err
			}
			gate = append(gate, p)
		}
	}
	return gate, nil
}

// entries splits a list at its commas and semicolons, but not at those in brackets, in quotation marks or in 1,200.
func entries(text string) (all []string) {
	from, depth, quote := 0, 0, rune(0)
	for i, r := range text {
		switch {
		case quote != 0:
			if r == quote {
				quote = 0
			}
		case r == '"' || r == '\'' && i > 0 && strings.IndexByte(" (=,", text[i-1]) >= 0:
			quote = r
		case r == '(':
			depth++
		case r == ')':
			depth--
		case depth == 0 && (r == ';' || r == '\n' || r == ',' && strings.IndexFunc(text[i+1:], unicode.IsDigit) != 0):
			all, from = append(all, text[from:i]), i+1
		}
	}
	return append(all, text[from:])
}

// cutCondition splits "email and calendar if to != me" into its names and its condition.
func cutCondition(entry string) (names []string, line string, err error) {
	for rest := strings.TrimSpace(entry); rest != ""; {
		word := strings.Fields(rest)[0]
		rest = strings.TrimSpace(rest[len(word):])
		switch word = strings.Trim(word, `"'`); {
		case conditionWords[strings.ToLower(word)] && (rest == "" || len(names) == 0):
			return nil, "", errors.New(`write a tool, "if" and a condition, such as "shop.refund if amount > 100"`)
		case conditionWords[strings.ToLower(word)]:
			return names, rest, nil
		case word != "and":
			names = append(names, word)
		}
	}
	return names, "", nil
}

type readGate struct {
	text string
	Gate
	err error
}

// Holds reports whether the rule approve holds a call.
func (h *Harness) Holds(s agentcore.State, call agentcore.Call) bool { return h.WhyHeld(s, call) != "" }

// WhyHeld says why the rule approve holds a call, as a sentence. It is empty for a call that may pass.
// In doubt a call is held: a gate that an odd argument could open would be none.
func (h *Harness) WhyHeld(s agentcore.State, call agentcore.Call) string {
	read := h.gate.Load()
	if read == nil || read.text != s.Rules.Approve {
		read = &readGate{text: s.Rules.Approve}
		read.Gate, read.err = ParseGate(h.Tools, read.text)
		h.gate.Store(read)
	}
	if read.err != nil {
		return "The rule approve cannot be read, so it holds every call: " + read.err.Error() + "."
	}
	for _, p := range read.Gate {
		switch meets, doubt := h.meets(p, s, call); {
		case doubt != "":
			return "The rule cannot tell whether " + p.If + ", as " + doubt + "."
		case meets && p.If != "":
			return "The rule holds " + p.String() + "."
		case meets:
			return "The rule holds every call to " + p.Tool + "."
		}
	}
	return ""
}

// meets tests a call against a pattern. doubt says why that cannot be done, if it cannot.
func (h *Harness) meets(p Pattern, s agentcore.State, call agentcore.Call) (meets bool, doubt string) {
	if !agentcore.Covers(p.Tool, call.Tool) {
		return false, ""
	}
	bound, _ := p.condition.Bind(func(_ string, o condition.Operand) (string, bool) {
		return strings.Join(condition.Substitute(o.Text, func(inside string) (string, bool) {
			ref, ok := condition.ParseReference(inside)
			return value.Text(ref.Of(s.World.Today)), ok && ref.Name == condition.Today
		}), ""), true
	})
	spec, get := h.Spec(call.Tool), condition.In(call.Args)
	for _, test := range bound.Tests() {
		arg := get(test.Field)
		param, _ := spec.Param(test.Field)
		switch {
		case arg == nil && !bound.AsksIfThere(test.Field):
			return false, "the call has no " + test.Field
		case arg != nil && !isTestable(test, param, arg):
			return false, test.Field + " is " + prose.Clip(value.JSON(arg), 40)
		}
	}
	return condition.Matcher{}.Holds(bound, get), ""
}

// isTestable reports whether a test means for an argument what its author will have meant.
func isTestable(test condition.Condition, param agentcore.Param, arg any) bool {
	switch arg.(type) {
	case []any, agentcore.Object:
		return test.Op == condition.Absent || test.Op == condition.Bare
	case string:
		if isNumeric(param) || param.Type == agentcore.TypeBoolean {
			return false
		}
	}
	orders := slices.Contains([]condition.Op{condition.Over, condition.Under, condition.AtLeast, condition.AtMost}, test.Op)
	return !orders || !slices.ContainsFunc(test.Operands, func(o condition.Operand) bool {
		_, alike := condition.Matcher{}.Order(condition.Standard(arg), condition.Standard(o.Text))
		return !alike
	})
}

// Spec describes one of the scenario's tools. It is zero for any other name.
func (h *Harness) Spec(tool string) agentcore.ToolSpec {
	return toolspec.Of(h.Tools, tool)
}
