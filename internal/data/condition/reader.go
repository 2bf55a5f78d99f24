package condition

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/internal/text/dates"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// Use is the part of a scenario that a condition stands in.
type Use int

// The uses.
const (
	Tool Use = iota
	Check
	Skill
)

// Reader reads conditions and templates for one part of a scenario.
type Reader struct {
	Use Use
	// Version1 takes operands as plain text, and only reports the expressions among them.
	Version1 bool
	// Names are what braces may hold besides today. Of those, Dates are dates, and Texts may be.
	Names, Dates, Texts []string
	// Refers, if set, is told of each name in braces.
	Refers func(at Place, name string)
	// Report, if set, is told of each finding.
	Report func(Finding)
}

// Place is a spot in a file: the value at Path, such as "tools.2.where", and a byte Offset in its Text.
type Place struct {
	Path, Text string
	Offset     int
}

// Kind says how bad a finding is, which depends on the file's version.
type Kind int

// The kinds of finding.
const (
	// Wrong keeps a file of any version from loading.
	Wrong Kind = iota
	// Unreadable is an expression that version 2 refuses, and version 1 takes for plain text.
	Unreadable
	// Ignored is an expression in a version 1 file that only version 2 reads. Its Message is that expression.
	Ignored
	// Misspelt is a field that nothing has. Version 2 refuses it.
	Misspelt
	// Doubtful is only a warning.
	Doubtful
)

// Finding is something wrong with a condition or a template.
type Finding struct {
	Kind Kind
	Place
	Message string
	// Advice, if set, ends the message. Finding the nearest name is slow, so it waits until the finding is shown.
	Advice func() string
}

func (f Finding) String() string {
	if f.Advice == nil {
		return f.Message
	}
	return f.Message + f.Advice()
}

func (r Reader) report(f Finding) {
	if r.Report != nil {
		r.Report(f)
	}
}

func (r Reader) wrong(path, format string, args ...any) {
	r.report(Finding{Kind: Wrong, Place: Place{Path: path}, Message: fmt.Sprintf(format, args...)})
}

// operand reads a value that is not in a line's quotation marks, and so may be a date such as today - 30.
func (r Reader) operand(at Place, field string, op Op, text string) Operand {
	asWritten, quoted := Operand{Text: text}, prose.Quote(prose.Clip(text, 60))
	if op == Contains {
		r.Template(at, text)
		return asWritten
	}
	if inside, is := relativeToToday(text); is {
		bare := inside == Today
		if !bare || !r.Version1 || op.orders() || strings.Contains(field, "date") {
			r.relative(at, inside, quoted)
		}
		if r.Version1 {
			return asWritten
		}
		return Operand{Text: "{" + inside + "}", word: bare}
	}
	if r.isReference(op, text) {
		if r.Version1 {
			r.ignored(at, quoted)
			return asWritten
		}
		text, asWritten.Text = "{"+text+"}", "{"+text+"}"
	}
	if _, err := dates.Typed(text); err != nil && !errors.Is(err, dates.ErrNotADate) && (!r.Version1 || r.Use == Check) {
		r.report(Finding{Kind: Wrong, Place: at, Message: fmt.Sprintf("cannot read the date %q: %v", text, err)})
	} else if test, rest := leadingComparison(text); test != "" {
		r.unreadable(at, "%s is a comparison where a value belongs; write {%s: %s}, or the whole condition as a line: %s",
			quoted, test, rest, prose.Quote(field+" "+text))
	} else if advice := r.notABound(text); op.orders() && advice != "" {
		r.unreadable(at, "cannot compare with %s; %s", quoted, advice)
	} else {
		r.Value(at, text)
	}
	return asWritten
}

// isReference reports whether a value is a name that needs no braces: a path such as record.total,
// or a bound, since nobody orders by the spelling of a name.
func (r Reader) isReference(op Op, text string) bool {
	first, rest, isPath := strings.Cut(text, ".")
	switch {
	case !isName(text) || r.Use == Check:
		return false
	case r.Use == Tool:
		return r.knows(text) && (op.orders() || isPath && first == "record")
	case isPath && (first == "item" || first == "memory" || first == "result" && strings.Contains(rest, ".")):
		return true
	}
	return op.orders() && r.isWord(text)
}

// isWord is true for a single word that is no number, date or time.
func (r Reader) isWord(text string) bool {
	return isName(text) && !isBound(text) && !startsWithDigit(text) && r.notABound(text) == ""
}

// relative reports a date such as today - 30, written with no braces, as it would with them.
func (r Reader) relative(at Place, inside, quoted string) {
	readable := true
	Reader{Report: func(f Finding) {
		readable, f.Message = false, strings.NewReplacer("{", `"`, "}", `"`).Replace(f.Message)
		r.report(f)
	}}.braces(at, inside, "")
	if readable && r.Version1 {
		r.ignored(at, quoted)
	}
}

// relativeToToday tells "today" and "Today - 30" from text such as "today only".
func relativeToToday(text string) (inside string, is bool) {
	if len(text) < len(Today) || !strings.EqualFold(text[:len(Today)], Today) {
		return "", false
	}
	rest := text[len(Today):]
	after := strings.TrimSpace(strings.TrimPrefix(rest, "()"))
	for _, sign := range []string{"+", "-", "−", "plus ", "minus "} {
		if count, signed := strings.CutPrefix(after, sign); signed {
			count = strings.TrimSpace(count)
			return Today + rest, count == "" || startsWithDigit(count) || count[0] == '{'
		}
	}
	return Today + rest, after == ""
}

// leadingComparison finds "> 100" given as a value, and not "<b>" or "> a quoted line".
func leadingComparison(text string) (test Op, rest string) {
	rest = strings.TrimLeft(text, "<>=!≤≥≠")
	symbol := text[:len(text)-len(rest)]
	test, rest = symbols[symbol], strings.TrimSpace(rest)
	_, dated := relativeToToday(rest)
	if rest == "" || len(symbol) == 1 && !dated && rest[0] != '{' && !isBound(rest) {
		return "", ""
	}
	if strings.HasPrefix(rest, "{") {
		rest = `"` + rest + `"`
	}
	return test, prose.Clip(rest, 40)
}

func isBound(text string) bool {
	text = Standard(text)
	return isNumber(text) || isDay(dayOf(text)) || isClock(text)
}

// notABound says what to write for a bound that would be compared as text by mistake, or is empty.
func (r Reader) notABound(text string) string {
	lower := strings.ToLower(text)
	inside, closed := cutInside(strings.TrimPrefix(text, "{"))
	switch {
	case isBound(text) || closed && text == "{"+inside+"}":
		return ""
	case strings.HasPrefix(text, "{today}"):
		return "an offset goes inside the braces, as in {today - 30}"
	case slices.Contains([]string{"tomorrow", "yesterday", "now", "now()"}, lower) || prose.ContainsAny(lower, "today", " day", " week", " month", " year", "now ", "now()"):
		return "write a date as 2025-06-20, today, today - 30 or today + 2 weeks"
	case prose.ContainsAny(lower, "*", " + ", " - ", " / "):
		return noArithmetic
	case startsWithDigit(text) && (strings.Contains(text, " ") || strings.HasSuffix(text, "%")) && !strings.Contains(text, "{"):
		return "write a number with no unit, a date with its year, or a time"
	}
	return ""
}

// source checks an operand that has asked or from.
func (r Reader) source(path string, o Operand) {
	if r.Use != Check {
		r.wrong(path, `asked, default, from, find and offset belong to checks; here, write a value or "{name}"`)
		return
	}
	if o.From != "" && strings.Count(o.From, ".") < 2 {
		r.wrong(path+".from", "write from as collection.id.field")
	} else if prose.ContainsAny(o.From, " + ", " - ") {
		r.unreadable(Place{Path: path + ".from"}, "from names a field; to move its date, add a key such as offset: -2 days")
	}
	if o.Find != "" && (o.Find != "date" && o.Find != "time" || o.From == "") {
		r.wrong(path+".find", "find goes with from, and is date or time")
	}
	if o.Default != "" && o.Asked == "" {
		r.wrong(path+".default", "default goes with asked")
	}
	if _, err := ParseOffset(o.Offset); o.Offset != "" && err != nil {
		r.wrong(path+".offset", "cannot read the offset %q: %v", prose.Clip(o.Offset, 40), err)
	} else if o.Offset != "" && (o.From+o.Asked == "" || o.Find == "time") {
		r.wrong(path+".offset", "offset moves the date that from or asked gives")
	}
}
