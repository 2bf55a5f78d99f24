package yamldoc

import (
	"slices"
	"sort"
	"strconv"
	"strings"
	"unicode"

	"github.com/agentpad/agentpad/internal/text/prose"
)

// The parser's errors have no column, and their line is where the construct being
// read began, which may be far above the fault. This file finds both places by
// parsing variants of the text and seeing how the error changes.

// A complaint is an error from the parser. line is 0 if it names none.
type complaint struct {
	problem string
	line    int
}

// The parser counts lines from 0 in these problems, and from 1 in the others.
var countedFromZero = []string{
	"expected key", "'-' indicator", "node content", "',' or", "<document start>", "undefined tag handle", "found duplicate", "incompatible YAML",
}

func (c complaint) mentions(words ...string) bool {
	return prose.ContainsAny(c.problem, words...)
}

// complaintAbout returns the zero value if the text parses.
func (s *source) complaintAbout(text string) complaint {
	s.bytesReparsed += len(text)
	// Without the blank line, a construct on the first line would go unreported.
	_, err := documents("\n" + text)
	if err == nil {
		return complaint{}
	}
	c := complaint{problem: strings.TrimPrefix(err.Error(), "yaml: ")}
	if rest, numbered := strings.CutPrefix(c.problem, "line "); numbered {
		number, problem, _ := strings.Cut(rest, ": ")
		c.problem = problem
		if c.line, _ = strconv.Atoi(number); !c.mentions(countedFromZero...) {
			c.line--
		}
	}
	return c
}

// failsBy reports whether the text, cut after a character, already gives the complaint.
func (s *source) failsBy(c complaint, line, column int) bool {
	runes := s.line(line)
	if column > 0 && column < len(runes) && strings.ContainsRune(`:-?\`, runes[column-1]) && !unicode.IsSpace(runes[column]) {
		column++ // what these mean depends on the next character
	}
	text := joinLines(append(s.lines[:line-1:line-1], runes[:column]))
	ending := "\n"
	if c.mentions("',' or") {
		ending = "\n," // so that a bracket left open by the cut gives another complaint
	}
	got := s.complaintAbout(text + ending)
	return got == c || slices.ContainsFunc(completions, func(rest completion) bool {
		return got.mentions(rest.problem) && s.complaintAbout(text+rest.text+ending) == c
	})
}

// A completion finishes a token that a cut has left with this problem.
type completion struct{ problem, text string }

var completions = []completion{{"end of stream", `"`}, {"end of stream", `'`}, {"expected ':'", ":"}, {"alphabetic or numeric", "a"}}

// faultLine is the line on which the parser had to stop.
func (s *source) faultLine(c complaint) int {
	if c.mentions("control characters") {
		return 1 // they are found ahead of parsing, and need no search
	}
	fails := func(line int) bool { return line >= len(s.lines) || s.failsBy(c, line, len(s.line(line))) }
	// The fault is usually near, so the search widens from the construct's start.
	first, span := max(1, c.line), 1
	for !fails(first + span - 1) {
		first, span = first+span, 2*span
	}
	return first + sort.Search(span-1, func(i int) bool { return fails(first + i) })
}

// Each step of a search parses the text again. After this many bytes, a mistake
// is placed at the start of its line, and no further ones are looked for.
const mostBytesReparsed = 4 << 20

func (s *source) exhausted() bool { return s.bytesReparsed > mostBytesReparsed }

// faultPlace is the character, on the line from faultLine, at which the parser had to stop.
func (s *source) faultPlace(c complaint, line int) place {
	runes := s.line(line)
	i := sort.Search(len(runes), func(i int) bool { return s.exhausted() || s.failsBy(c, line, i+1) })
	if i == len(runes) || s.exhausted() {
		return s.lineStart(line)
	}
	return place{line, i + 1}
}

// openingPlace is where the construct began, given the characters that can open it.
// Each of those is moved to a line of its own, so that the error's line picks one.
func (s *source) openingPlace(c complaint, openers string) place {
	runes := s.line(c.line)
	// Continuation lines must be indented past the line's key or dash.
	indent := slices.IndexFunc(runes, func(r rune) bool { return r != ' ' && r != '-' })
	if indent < 0 {
		return s.lineStart(c.line)
	}
	const mostIndent = 80
	lineBreak := []rune("\n" + strings.Repeat(" ", min(indent, mostIndent)+1))
	split, columns := slices.Clone(runes[:indent+1]), []int{indent + 1}
	for i := indent + 1; i < len(runes); i++ {
		escaped := runes[i-1] == '\\' || runes[i-1] == '\'' && runes[i] == '\''
		if strings.ContainsRune(openers, runes[i]) && !escaped {
			split, columns = append(split, lineBreak...), append(columns, i+1)
		}
		split = append(split, runes[i])
	}
	got := s.complaintAbout(joinLines(slices.Concat(s.lines[:c.line-1], [][]rune{split}, s.lines[c.line:])))
	if i := got.line - c.line; got.problem == c.problem && i >= 0 && i < len(columns) {
		return place{c.line, columns[i]}
	}
	return s.lineStart(c.line)
}

// lineStart is a line's first character that is not a space.
func (s *source) lineStart(line int) place {
	return place{line, 1 + max(0, slices.IndexFunc(s.line(line), func(r rune) bool { return r != ' ' }))}
}
