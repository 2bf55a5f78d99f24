package yamldoc

import (
	"errors"
	"io"
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"
)

// source is the text being parsed, in a form that can be mended in place.
type source struct {
	lines [][]rune
	// quoteWork counts the characters looked at or moved for curly quotation marks.
	quoteWork int
	// bytesReparsed counts the bytes parsed in order to place errors.
	bytesReparsed int
}

func (s *source) line(n int) []rune {
	if n < 1 || n > len(s.lines) {
		return nil
	}
	return s.lines[n-1]
}

func joinLines(lines [][]rune) string {
	texts := make([]string, len(lines))
	for i, line := range lines {
		texts[i] = string(line)
	}
	return strings.Join(texts, "\n")
}

// parse returns the top value, or nil. After a one-character mistake it mends
// its own copy and reads on, so that the other mistakes are found too.
func (d *Document) parse(text string) *yaml.Node {
	s := &source{}
	for line := range strings.SplitSeq(text, "\n") {
		s.lines = append(s.lines, []rune(line))
	}
	// Each try reads the whole text, so a long one gets few.
	for tries := min(200, 2+(1<<20)/(len(text)+1)); ; tries-- {
		switch roots, err := documents(text); {
		case err != nil:
			c := s.complaintAbout(text)
			line := s.faultLine(c)
			straightened := tries > 0 && (s.straightenLine(line) || s.straightenLine(max(1, c.line)))
			if !straightened && (!d.explain(s, c, line) || tries == 0) {
				return nil
			}
		case len(roots) == 0:
			d.add(place{1, 1}, "the file is empty")
			return nil
		case len(roots) > 1:
			d.add(place{roots[1].Line, 1}, "a second document starts here; remove the ---")
			return nil
		case tries == 0 || !s.straightenValues(roots[0].Content[0], false):
			d.text = text
			return roots[0].Content[0]
		}
		text = joinLines(s.lines)
	}
}

// documents parses a text as far as its second document. Empty ones are left
// out, since a stray --- holds nothing that could be lost.
func documents(text string) (roots []*yaml.Node, err error) {
	for decoder := yaml.NewDecoder(strings.NewReader(text)); len(roots) < 2; {
		var root yaml.Node
		if err := decoder.Decode(&root); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		if len(root.Content) > 0 && root.Content[0].Tag != "!!null" {
			roots = append(roots, &root)
		}
	}
	return roots, nil
}

// advice rewords the parser's complaints. One with openers is placed where its
// construct began, at one of those characters. patch, if any, replaces the
// character at fault so that parsing can go on.
var advice = []struct {
	problem, message string
	openers          string
	patch            rune
}{
	{"mapping values are not allowed", "a colon cannot stand here; put quotation marks round text that has one, or line this key up with the others", "", ';'},
	{"that cannot start any token", "text cannot start with this character; put quotation marks round it", "", '_'},
	{"unknown escape", `a backslash starts an escape between " marks; write \\, or use ' marks`, "", '/'},
	{"hexdecimal", `a backslash starts an escape between " marks; write \\, or use ' marks`, `"`, 0},
	{"could not find expected ':'", "expected a key here; write a colon and a space after it", "", 0},
	{"end of stream", "this quotation mark is never closed", `"'`, 0},
	{"document indicator", "this quotation mark is never closed", `"'`, 0},
	{"',' or ']'", "this [ is not closed, or a comma or quotation marks are missing inside it", "[", 0},
	{"',' or '}'", "this { is not closed, or a comma or quotation marks are missing inside it", "{", 0},
	{"expected key", "this does not line up with the keys above, or follows a closing quotation mark or bracket; check the indentation, or quote the whole value", "", 0},
	{"'-' indicator", "this does not line up with the list above, or follows a closing quotation mark or bracket; check the indentation, or quote the whole item", "", 0},
	{"block sequence entries", "a list cannot start here; put each - on a line of its own", "", 0},
	{"node content", "expected a value here; remove a spare comma, or close the bracket", "", 0},
	{"alphabetic or numeric", "text cannot start with * or &; put quotation marks round it", "*&", '_'},
	{"max depth", "values are nested too deep; close some brackets", "", 0},
}

// explain records a complaint whose fault is on a line, and reports whether it could mend it.
func (d *Document) explain(s *source, c complaint, line int) bool {
	fail := func(at place, message string) { d.add(at, "this is not valid YAML: "+message) }
	if name, unknown := strings.CutPrefix(c.problem, "unknown anchor '"); unknown {
		name, _, _ = strings.Cut(name, "'")
		at := s.faultPlace(c, line) // somewhere in the alias
		for runes := s.line(line); at.column > 1 && runes[at.column-1] != '*'; {
			at.column--
		}
		fail(at, "nothing above is marked &"+name+"; put quotation marks round text that starts with *")
		return false
	}
	if c.mentions("control characters") {
		at := s.firstControlCharacter()
		fail(at, "there is an invisible control character here; delete it")
		return s.patch(at, ' ')
	}
	at, runes := s.faultPlace(c, line), s.line(line)
	if tab := slices.Index(runes, '\t'); tab >= 0 && tab < at.column && strings.Trim(string(runes[:tab]), " -") == "" {
		fail(place{line, tab + 1}, "this line is indented with a tab; use spaces")
		return false
	}
	for _, a := range advice {
		if !c.mentions(a.problem) {
			continue
		}
		if a.openers != "" {
			at = s.openingPlace(c, a.openers)
		}
		fail(at, a.message)
		// A colon after a line's first word is a key out of line, which a patch would only hide.
		outOfLine := a.patch == ';' && at.column <= len(runes) && !slices.Contains(runes[:at.column-1], ':')
		return a.patch != 0 && !outOfLine && s.patch(at, a.patch)
	}
	fail(at, c.problem+"; put quotation marks round text that starts with a symbol")
	return false
}

func (s *source) firstControlCharacter() place {
	for i, line := range s.lines {
		if j := slices.IndexFunc(line, func(r rune) bool { return unicode.IsControl(r) && r != '\t' || r == 0xfffe || r == 0xffff }); j >= 0 {
			return place{i + 1, j + 1}
		}
	}
	return place{1, 1}
}

func (s *source) patch(at place, with rune) bool {
	line := s.line(at.line)
	if s.exhausted() || at.column > len(line) || line[at.column-1] == with {
		return false
	}
	line[at.column-1] = with
	return true
}
