package yamldoc

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// closers gives the curly quotation mark that closes each opening one.
var closers = map[rune]rune{'“': '”', '‘': '’', '„': '“'}

// straightenValues gives straight quotation marks to the values that are wholly
// in curly ones, which YAML would keep as text. It reports whether there were any.
func (s *source) straightenValues(n *yaml.Node, inFlow bool) bool {
	if n.Kind == yaml.ScalarNode {
		for _, first := range n.Value {
			return closers[first] != 0 && n.Style == 0 && s.straighten(n.Line, n.Column, inFlow)
		}
	}
	changed := false
	// Backwards, so that a change moves nothing that is still to be looked at.
	for _, child := range slices.Backward(n.Content) {
		changed = s.straightenValues(child, n.Style&yaml.FlowStyle != 0) || changed
	}
	return changed
}

// straightenLine does the same for a line that could not be parsed.
func (s *source) straightenLine(line int) bool {
	changed := false
	for i := 0; i < len(s.line(line)); i++ {
		if runes := s.line(line); closers[runes[i]] != 0 {
			before := strings.TrimRight(string(runes[max(0, i-8):i]), " \t")
			if before == "" || strings.ContainsAny(before[len(before)-1:], ":-[{,") {
				changed = s.straighten(line, i+1, true) || changed
			}
		}
	}
	return changed
}

// A file made of quotation marks would take quadratic time. No real one comes near this.
const mostQuoteWork = 20_000_000

// straighten replaces the curly pair that opens at a place, if it encloses a whole value.
func (s *source) straighten(line, column int, inFlow bool) bool {
	runes, from := s.line(line), column-1
	if s.quoteWork += len(runes) - from; s.quoteWork > mostQuoteWork || from >= len(runes) || closers[runes[from]] == 0 {
		return false
	}
	opener, depth := runes[from], 0
	for to := from; to < len(runes); to++ {
		if runes[to] == opener {
			depth++
		}
		if runes[to] != closers[opener] {
			continue
		}
		s.quoteWork += 40
		rest := strings.TrimSpace(string(runes[to+1 : min(len(runes), to+40)]))
		ends := rest == "" || rest[0] == '#' || rest[0] == ':' || inFlow && strings.ContainsAny(rest[:1], ",]}")
		switch depth--; {
		case depth <= 0 && ends:
			inside := strings.ReplaceAll(string(runes[from+1:to]), "'", "''")
			s.lines[line-1] = slices.Replace(runes, from, to+1, []rune("'"+inside+"'")...)
			return true
		case depth <= 0 && opener != '‘': // there, it may be an apostrophe
			return false
		}
	}
	return false
}
