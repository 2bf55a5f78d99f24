package condition

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// parser reads a line, and stops at its first mistake.
//
//	either = both { "or" both }
//	both   = single { "and" single }
//	single = "not" single | "(" either ")" | name [ test ]
//	test   = [ "is" ] [ "not" ] ( comparison value | "contains" value | "one_of" list | "absent" ) [ "through" name ]
type parser struct {
	Reader
	path, text string
	tokens     []token
	next       int
	depth      int
	failed     bool
}

func (r Reader) line(path, text string) Condition {
	p := parser{Reader: r, path: path, text: text}
	if utf8.RuneCountInString(text) > limits.LineLength {
		p.fail(0, "a condition can have at most %s characters", prose.Thousands(limits.LineLength))
	}
	p.scan()
	c := p.either()
	switch t := p.peek(); {
	case t.is(")", "]"):
		p.fail(t.from, "this %s closes nothing", t.text)
	case t.kind != end:
		p.unexpected(t)
	}
	if p.failed {
		return Condition{Op: And}
	}
	if c.Op != And || c.OrAbsent {
		c = Condition{Op: And, Parts: []Condition{c}}
	}
	return c
}

func (p *parser) place(offset int) Place { return Place{p.path, p.text, offset} }

func (p *parser) fail(offset int, format string, args ...any) {
	if !p.failed {
		p.unreadable(p.place(offset), "cannot read the condition: "+format, args...)
	}
	p.failed = true
}

func (p *parser) unexpected(t token) {
	p.fail(t.from, "%s cannot stand here; join tests with and or or, as in a > 1 and a < 5, and put quotation marks round text that has symbols", p.quote(t))
}

func (p *parser) quote(t token) string { return prose.Quote(prose.Clip(t.text, 40)) }

// peek gives an end after a mistake, so that every loop stops.
func (p *parser) peek() token {
	if p.failed {
		return p.tokens[len(p.tokens)-1]
	}
	return p.tokens[p.next]
}

func (p *parser) take() token {
	t := p.peek()
	if t.kind != end {
		p.next++
	}
	return t
}

func (p *parser) accept(texts ...string) bool {
	if !p.peek().is(texts...) {
		return false
	}
	p.next++
	return true
}

func (p *parser) joined(op Op, part func() Condition) Condition {
	parts := []Condition{part()}
	for p.accept(string(op)) {
		parts = append(parts, part())
	}
	if len(parts) == 1 {
		return parts[0]
	}
	return Condition{Op: op, Parts: parts}
}

// either reads "a = 1 or a absent" as the mapping's or_absent, so that the two are dropped alike.
func (p *parser) either() Condition {
	c := p.joined(Or, func() Condition { return p.joined(And, p.single) })
	if c.Op != Or || len(c.Parts) != 2 || len(c.Fields()) != 1 {
		return c
	}
	for i, part := range c.Parts {
		if part.Op == Absent {
			return Condition{Op: And, Parts: []Condition{c.Parts[1-i]}, Field: part.Field, OrAbsent: true, Place: part.Place}
		}
	}
	return c
}

func (p *parser) single() Condition {
	first := p.peek()
	if p.depth++; p.depth > limits.Nesting {
		p.fail(first.from, "it is nested more than %d deep", limits.Nesting)
	}
	defer func() { p.depth-- }()
	switch {
	case p.accept("not"):
		return Condition{Op: Not, Parts: []Condition{p.single()}}
	case p.accept("("):
		c := p.either()
		if t := p.take(); t.kind == end || t.is("]") {
			p.fail(first.from, "this ( is never closed")
		} else if !t.is(")") {
			p.unexpected(t)
		}
		return c
	}
	return p.test(Condition{Place: p.place(first.from), Field: p.name()})
}

// name reads a field's name, which needs no braces but may have them.
func (p *parser) name() string {
	t := p.take()
	name := t.text
	if inside, closed := cutInside(strings.TrimPrefix(name, "{")); closed && name == "{"+inside+"}" {
		name = strings.TrimSpace(inside)
	}
	plain := name
	if p.Use == Skill { // a note's name may have a slot in it
		plain = strings.Join(Substitute(name, func(inside string) (string, bool) { return "x", isName(inside) }), "")
	}
	switch {
	case t.kind == quotation && t.text != "":
		return t.text
	case t.kind == end:
		p.fail(t.from, "a test such as amount < 100 is missing at the end")
	case t.kind != word || t.is("and", "or"):
		p.fail(t.from, "a name is missing before %s; each test starts with one, as in a > 1 and a < 5", p.quote(t))
	case isBound(name):
		p.fail(t.from, "the name comes first and the value after it, as in amount < 100")
	case strings.ContainsAny(name, "<>=") || prose.ContainsAny(name, " and ", " or "):
		p.fail(t.from, "a condition needs no braces round it")
	case !isName(plain):
		p.fail(t.from, "%s is not a name; %s", p.quote(t), onlyNames)
	}
	return name
}

const onlyNames = "only a name can stand before a comparison, with no arithmetic or function, as in date >= today - 30"

var testWords = map[string]Op{
	"contains": Contains, "at_least": AtLeast, "at_most": AtMost, "over": Over, "under": Under, "one_of": OneOf, "in": OneOf, "absent": Absent,
}

func (p *parser) test(c Condition) Condition {
	if t := p.peek(); t.kind == end || t.is("and", "or", ")") {
		c.Op = Bare
		return c
	}
	said, negated := p.accept("is"), p.accept("not")
	t := p.peek()
	if t.kind != quotation {
		c.Op = cmp.Or(symbols[t.text], testWords[strings.ToLower(t.text)])
	}
	switch {
	case c.Op != "":
		p.next++
	case said && !t.is("greater", "less", "more", "at", "above", "below", "before", "after", "between", "empty", "set", "present", "missing", "one"):
		c.Op = Is
	case t.is("(", "+", "-", "*", "/", "%") || t.kind == word && strings.ContainsAny(t.text[:1], "+-*/%"):
		p.fail(t.from, "%s", onlyNames)
	default:
		p.fail(t.from, "after %s, write =, !=, <, <=, >, >=, contains, one_of or absent; put quotation marks round a name that has a space", prose.Clip(c.Field, 40))
	}
	if c.Op == Not {
		c.Op, negated = Is, !negated
	}
	switch c.Op {
	case Absent:
	case OneOf:
		c.Operands = p.list(c)
	default:
		c.Operands = []Operand{p.value(c)}
	}
	if c.Op == Is && p.accept("through") {
		c.Through = p.name()
	}
	if negated {
		return Condition{Op: Not, Parts: []Condition{c}}
	}
	return c
}

func (p *parser) list(c Condition) []Operand {
	open := p.take()
	if !open.is("(", "[") {
		p.fail(open.from, "a list goes in brackets, as in status one_of (open, held)")
	}
	operands := []Operand{p.value(c)}
	for p.accept(",") {
		operands = append(operands, p.value(c))
	}
	if t := p.take(); !t.is(map[string]string{"(": ")", "[": "]"}[open.text]) {
		p.fail(open.from, "this %s is never closed; put commas between the values", open.text)
	}
	return operands
}

// words takes the text up to the next keyword or symbol, as typed.
func (p *parser) words(commas bool, stops ...string) string {
	first := p.peek()
	last := first.from
	for t := first; t.kind == word && !t.is(stops...) || commas && t.is(","); t = p.peek() {
		last = p.take().to
	}
	return p.text[first.from:last]
}

func (p *parser) value(c Condition) Operand {
	first := p.peek()
	at := p.place(first.from)
	if first.kind == quotation {
		if p.take(); first.text == "" {
			p.fail(first.from, "to test for no value, write not %s", c.Field)
		}
		at.Offset++
		p.Template(at, first.text)
		return Operand{Text: first.text}
	}
	if first.is("asked", "from") && p.Use == Check {
		if next := p.tokens[p.next+1]; next.kind == quotation || next.kind == word && (first.is("asked") || strings.Contains(next.text, ".")) {
			return p.sourced(c)
		}
	}
	text := p.words(c.Op != OneOf, "and", "or", "through")
	_, dated := relativeToToday(text)
	switch {
	case text == "" && first.is("(", "["):
		p.fail(first.from, "a value cannot start with %s; for a list, write %s one_of (a, b)", first.text, c.Field)
	case text == "":
		p.fail(first.from, "a value is missing after %s", prose.Quote(strings.TrimSpace(prose.Clip(p.text[c.Place.Offset:first.from], 60))))
	case p.peek().is("("):
		p.fail(p.peek().from, "there are no functions; write a date as today - 30, and put quotation marks round text that has brackets")
	case p.peek().kind == symbol && !p.peek().is(")", "]", ","):
		p.unexpected(p.peek())
	case first.is("null", "nil", "undefined") && text == first.text:
		p.fail(first.from, "to test for no value, write %s absent", c.Field)
	case dated || p.isReference(c.Op, text) && c.Op != Contains:
	case p.Use == Tool && c.Op.orders() && p.isWord(text):
		text = "{" + text + "}" // which will be reported as an argument that the tool lacks
	case p.Use == Tool && slices.Contains(p.Names, text):
		p.fail(first.from, `write {%[1]s} for the argument, or "%[1]s" for that word`, text)
	case p.Use == Check && c.Op.orders() && p.isWord(text):
		p.fail(first.from, "a check compares with a number, a date or a time; put quotation marks round %s if it is text", text)
	case !c.Op.orders() && c.Op != Contains && prose.ContainsAny(text, " * ", " + ", " - ", " / ") && !strings.HasPrefix(text, "{"):
		p.fail(first.from, "%s; put quotation marks round %s if it is text", noArithmetic, prose.Clip(text, 40))
	}
	if p.failed {
		return Operand{}
	}
	return p.operand(at, c.Field, c.Op, text)
}

// sourced reads "asked NOTE [default VALUE]" or "from PATH [find date]", and then any offset.
func (p *parser) sourced(c Condition) Operand {
	var o Operand
	if p.take().is("asked") {
		o.Asked = p.take().text
	} else {
		o.From = p.take().text
	}
	if p.accept("find") {
		o.Find = p.take().text
	}
	o.Offset = p.words(false, "and", "or", "through", "default")
	if p.accept("default") {
		if t := p.peek(); t.is("asked", "from") {
			p.fail(t.from, "a default is a plain value")
		}
		o.Default = p.value(Condition{Op: OneOf, Field: c.Field, Place: c.Place}).Text
	}
	if !p.failed {
		p.source(p.path, o)
	}
	return o
}
