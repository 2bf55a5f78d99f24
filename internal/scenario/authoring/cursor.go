package authoring

import (
	"strings"

	"github.com/agentpad/agentpad/internal/data/yamldoc"
)

// cursor says where in a scenario a text ends. It reads by indentation and
// brackets alone, since a draft being typed seldom parses.
type cursor struct {
	frames []frame
	// typed is the start of the key or value at the end.
	typed string
	// afterKey is true after a key and its colon, and inFreeText inside a comment or a block of text.
	afterKey, inFreeText bool
}

// frame is an open mapping or list.
type frame struct {
	indent     int
	list, flow bool
	key        string
	values     map[string]string
}

func locate(before string) *cursor {
	c := &cursor{}
	lines := strings.Split(before, "\n")
	for i, line := range lines {
		if rest := strings.TrimSpace(line); i == len(lines)-1 || rest != "" && rest[0] != '#' {
			c.readLine(strings.TrimRight(line, "\r"))
		}
	}
	return c
}

func (c *cursor) top() *frame {
	if len(c.frames) == 0 {
		return &frame{indent: -1}
	}
	return &c.frames[len(c.frames)-1]
}

func (c *cursor) popWhile(closed func(*frame) bool) {
	for len(c.frames) > 0 && closed(c.top()) {
		c.frames = c.frames[:len(c.frames)-1]
	}
}

func (c *cursor) readLine(line string) {
	rest := strings.TrimLeft(line, " \t")
	indent := len(line) - len(rest)
	c.typed, c.afterKey, c.inFreeText = "", false, false
	// A bracket left open ends where the text comes back to its owner's indentation.
	c.popWhile(func(f *frame) bool {
		return !f.flow && f.indent > indent || f.flow && f.indent >= indent && strings.IndexAny(rest, "]}") != 0
	})
	if f := c.top(); !f.flow && f.indent < indent && f.values[f.key] != "" {
		c.inFreeText = true
		return
	}
	if c.popWhile(func(f *frame) bool { return !f.flow && f.list && f.indent == indent }); !c.top().flow && c.top().indent == indent && !isItem(rest) {
		c.top().key = ""
	}
	for rest != "" && !c.inFreeText {
		rest = strings.TrimLeft(c.readToken(rest, len(line)-len(rest)), " \t")
	}
}

func isItem(text string) bool { return text == "-" || strings.HasPrefix(text, "- ") }

func (c *cursor) readToken(text string, column int) (rest string) {
	f := c.top()
	c.typed = ""
	switch {
	case text[0] == '#':
		c.inFreeText = true
	case text[0] == '&':
		_, rest, _ = strings.Cut(text, " ")
		return rest
	case isItem(text) && !f.flow:
		c.frames = append(c.frames, frame{indent: column, list: true})
	case text[0] == '[' || text[0] == '{':
		c.frames, c.afterKey = append(c.frames, frame{indent: f.indent, list: text[0] == '[', flow: true, values: map[string]string{}}), false
	case f.flow && (text[0] == ']' || text[0] == '}'):
		c.frames, c.afterKey = c.frames[:len(c.frames)-1], true
	case f.flow && text[0] == ',':
		f.key, c.afterKey = "", false
	default:
		return c.readScalar(text, column)
	}
	return text[1:]
}

func (c *cursor) readScalar(text string, column int) (rest string) {
	f := c.top()
	word, rest, quoted := cutScalar(text, f.flow)
	after, isKey := strings.CutPrefix(strings.TrimLeft(rest, " "), ":")
	if !isKey {
		if c.typed = word; f.key != "" {
			f.values[f.key] = strings.TrimSpace(word)
		}
		c.inFreeText = quoted && strings.TrimSpace(rest) == "" && len(text) > len(word)+1
		return rest
	}
	if !f.flow && (f.list || f.indent != column) {
		c.frames = append(c.frames, frame{indent: column, values: map[string]string{}})
	}
	f = c.top()
	f.key, c.afterKey = strings.TrimSpace(word), true
	f.values[f.key] = ""
	return after
}

// cutScalar takes at least one character, unless the text starts with a key's colon.
func cutScalar(text string, inFlow bool) (word, rest string, quoted bool) {
	if quote := text[:1]; quote == `"` || quote == "'" {
		if end := closingQuote(text); end > 0 {
			return text[1:end], text[end+1:], true
		}
		return text[1:], "", true
	}
	for i := range len(text) {
		next := text[i+1 : min(len(text), i+2)]
		if text[i] == ':' && (next == "" || next == " ") || i > 0 && (text[i] == ' ' && next == "#" || inFlow && strings.ContainsAny(text[i:i+1], ",[]{}")) {
			return text[:i], text[i:], false
		}
	}
	return text, "", false
}

// closingQuote returns the index of the mark that closes the one at the start, or -1.
func closingQuote(text string) int {
	for i := 1; i < len(text); i++ {
		if text[0] == '"' && text[i] == '\\' || text[0] == '\'' && strings.HasPrefix(text[i:], "''") {
			i++
		} else if text[i] == text[0] {
			return i
		}
	}
	return -1
}

// path lists the keys that lead here. Lists add nothing, since one item needs no list.
func (c *cursor) path() []string {
	var keys []string
	for _, f := range c.frames {
		if f.key != "" {
			keys = append(keys, f.key)
		}
	}
	return keys
}

// enclosingValue returns the innermost value given so far to one of these keys.
func (c *cursor) enclosingValue(keys ...string) string {
	for i := len(c.frames) - 1; i >= 0; i-- {
		for key, given := range c.frames[i].values {
			for _, wanted := range keys {
				if given != "" && yamldoc.Fold(key) == wanted {
					return given
				}
			}
		}
	}
	return ""
}
