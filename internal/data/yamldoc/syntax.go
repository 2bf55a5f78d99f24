package yamldoc

import (
	"errors"
	"io"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// source is the text being parsed, in a form that can be mended in place.
type source struct {
	lines [][]rune
	// work counts the characters looked at or moved for curly quotation marks.
	work int
}

func (s *source) line(n int) []rune {
	if n < 1 || n > len(s.lines) {
		return nil
	}
	return s.lines[n-1]
}

func (s *source) String() string {
	lines := make([]string, len(s.lines))
	for i, line := range s.lines {
		lines[i] = string(line)
	}
	return strings.Join(lines, "\n")
}

// parse returns the top value, or nil. After a slip of one character it mends
// its own copy and reads on, so that the other mistakes are found too.
func (d *Document) parse(text string) *yaml.Node {
	s := &source{}
	for line := range strings.SplitSeq(text, "\n") {
		s.lines = append(s.lines, []rune(line))
	}
	// Each try reads the whole text, so a long one gets few.
	for tries := min(200, 2+(1<<20)/(len(text)+1)); ; tries-- {
		top, f := parseOnce(text)
		switch {
		case f == nil && (tries == 0 || !s.straightenValues(top, false)):
			d.text = text
			return top
		case f == nil, tries > 0 && (s.straightenLine(f.at.line) || s.straightenLine(f.within.line)):
		case !d.explain(s, *f) || tries == 0:
			return nil
		}
		text = s.String()
	}
}

// failure is the parser's complaint: where it stopped, and where the thing that
// it was reading began.
type failure struct {
	problem    string
	at, within place
}

const (
	emptyFile      = "the file is empty"
	secondDocument = "a second document starts here; remove the ---"
)

func parseOnce(text string) (*yaml.Node, *failure) {
	var top *yaml.Node
	for decoder := yaml.NewDecoder(strings.NewReader(text)); ; {
		var root yaml.Node
		switch err := decoder.Decode(&root); {
		case errors.Is(err, io.EOF) && top == nil:
			return nil, &failure{problem: emptyFile, at: place{1, 1}}
		case errors.Is(err, io.EOF):
			return top, nil
		case err != nil:
			problem := strings.TrimPrefix(err.Error(), "yaml: ")
			if strings.HasPrefix(problem, "line ") {
				_, problem, _ = strings.Cut(problem, ": ")
			}
			return nil, &failure{problem, mark(decoder, "parser", "problem_mark"), mark(decoder, "parser", "context_mark")}
		case len(root.Content) == 0 || root.Content[0].Tag == "!!null":
			// A stray --- holds nothing that could be lost.
		case top != nil:
			return nil, &failure{problem: secondDocument, at: place{root.Line, 1}}
		default:
			top = root.Content[0]
		}
	}
}

// mark reads a position that the library keeps to itself: its errors have no
// column, and often the wrong line. Tests notice if a new version moves it.
func mark(decoder *yaml.Decoder, path ...string) place {
	v := reflect.ValueOf(decoder).Elem().FieldByName("parser")
	for _, name := range path {
		if v = reflect.Indirect(v); v.Kind() == reflect.Struct {
			v = v.FieldByName(name)
		}
	}
	if v.Kind() != reflect.Struct || !v.FieldByName("line").CanInt() || !v.FieldByName("column").CanInt() {
		return place{1, 1}
	}
	return place{int(v.FieldByName("line").Int()) + 1, int(v.FieldByName("column").Int()) + 1}
}

// advice words the parser's complaints. opening places one where the construct
// began, and patch replaces the character at fault.
var advice = []struct {
	problem, message string
	opening          bool
	patch            rune
}{
	{"mapping values are not allowed", "a colon cannot stand here; put quotation marks round text that has one, or line this key up with the others", false, ';'},
	{"that cannot start any token", "text cannot start with this character; put quotation marks round it", false, '_'},
	{"unknown escape", `a backslash starts an escape between " marks; write \\, or use ' marks`, false, '/'},
	{"hexdecimal", `a backslash starts an escape between " marks; write \\, or use ' marks`, true, 0},
	{"could not find expected ':'", "expected a key here; write a colon and a space after it", true, 0},
	{"end of stream", "this quotation mark is never closed", true, 0},
	{"document indicator", "this quotation mark is never closed", true, 0},
	{"',' or ']'", "this [ is not closed, or a comma or quotation marks are missing inside it", true, 0},
	{"',' or '}'", "this { is not closed, or a comma or quotation marks are missing inside it", true, 0},
	{"expected key", "this does not line up with the keys above, or follows a closing quotation mark or bracket; check the indentation, or quote the whole value", false, 0},
	{"'-' indicator", "this does not line up with the list above, or follows a closing quotation mark or bracket; check the indentation, or quote the whole item", false, 0},
	{"block sequence entries", "a list cannot start here; put each - on a line of its own", false, 0},
	{"node content", "expected a value here; remove a spare comma, or close the bracket", false, 0},
	{"alphabetic or numeric", "text cannot start with * or &; put quotation marks round it", true, '_'},
	{"max depth", "values are nested too deep; close some brackets", false, 0},
}

// explain records a failure, and reports whether it could mend it.
func (d *Document) explain(s *source, f failure) bool {
	fail := func(at place, message string) { d.add(at, "this is not valid YAML: "+message) }
	if f.problem == emptyFile || f.problem == secondDocument {
		d.add(f.at, f.problem)
		return false
	}
	if name, unknown := strings.CutPrefix(f.problem, "unknown anchor '"); unknown {
		name, _, _ = strings.Cut(name, "'")
		at := s.find(func(rest []rune) bool {
			return rest[0] == '*' && strings.HasPrefix(string(rest[1:min(len(rest), len(name)+1)]), name)
		})
		fail(at, "nothing above is marked &"+name+"; put quotation marks round text that starts with *")
		return false
	}
	if strings.Contains(f.problem, "control characters") {
		at := s.find(func(rest []rune) bool { return rest[0] < ' ' && rest[0] != '\t' || rest[0] >= 0x7f && rest[0] < 0xa0 })
		fail(at, "there is an invisible control character here; delete it")
		return s.patch(at, ' ')
	}
	line := s.line(f.at.line)
	if tab := slices.Index(line, '\t'); tab >= 0 && tab < f.at.column && strings.Trim(string(line[:tab]), " -") == "" {
		fail(place{f.at.line, tab + 1}, "this line is indented with a tab; use spaces")
		return false
	}
	for _, a := range advice {
		if !strings.Contains(f.problem, a.problem) {
			continue
		}
		at := f.at
		if a.opening {
			at = f.within
		}
		fail(at, a.message)
		// A colon after a line's first word is a key out of line, which a patch would only hide.
		outOfLine := a.patch == ';' && at.column <= len(line) && !slices.Contains(line[:at.column-1], ':')
		return a.patch != 0 && !outOfLine && s.patch(at, a.patch)
	}
	fail(f.at, f.problem+"; put quotation marks round text that starts with a symbol")
	return false
}

// find returns the first place at which the rest of the line fits, or the start.
func (s *source) find(fits func(rest []rune) bool) place {
	for i, line := range s.lines {
		for j := range line {
			if fits(line[j:]) {
				return place{i + 1, j + 1}
			}
		}
	}
	return place{1, 1}
}

func (s *source) patch(at place, with rune) bool {
	line := s.line(at.line)
	if at.column > len(line) || line[at.column-1] == with {
		return false
	}
	line[at.column-1] = with
	return true
}
