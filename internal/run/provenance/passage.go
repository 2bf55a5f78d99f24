package provenance

import (
	"encoding/json"
	"slices"
	"strings"
	"sync"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

// passage is a piece of the context that a value may have come from: a message, a line of the pad, or one field of a result.
type passage struct {
	text, lower string
	// path locates a field in a result, and inner goes on from there into JSON that the field holds as text.
	path, inner string
	// call is the index of the call that a field answers, and failed is true of an error's message.
	call   int
	failed bool
	// alone is true of the only field in a result.
	alone bool
	// typed is true of a person's words, in which slips are mended.
	typed  bool
	tokens []values.Token
}

func newPassage(text string) *passage {
	text = strings.TrimSpace(text)
	return &passage{text: text, lower: strings.ToLower(text)}
}

func newTyped(text string) *passage {
	p := newPassage(text)
	p.typed = true
	return p
}

var (
	valueWords    = sync.OnceValue(values.Words)
	shortTomorrow = words.Set("tmrw tmr tmw tomo 2moro 2morrow")
)

// scanned reads the passage's everyday values, once. Quotation marks would hide those between them.
func (p *passage) scanned() []values.Token {
	if p.tokens == nil {
		text := strings.Map(func(r rune) rune {
			if strings.ContainsRune("\"“”{}\u00a0\u202f", r) {
				return ' '
			}
			return r
		}, p.text)
		tokens := words.SpelledOut(words.Split(text))
		for i := 0; p.typed && i < len(tokens); i++ {
			// A short word that is one letter from "four" or "June" is more often a word of its own.
			meant := slices.IndexFunc(valueWords(), func(word string) bool { return len(word) > 5 && words.Misspells(tokens[i].Text, word) })
			if meant >= 0 && !slices.Contains(valueWords(), tokens[i].Text) {
				tokens[i].Text = valueWords()[meant]
			} else if shortTomorrow[tokens[i].Text] {
				tokens[i].Text = "tomorrow"
			}
		}
		p.tokens = values.Scan(text, tokens)
	}
	return p.tokens
}

func (p *passage) fullPath() string {
	if p.path == "" || p.inner == "" {
		return p.path + p.inner
	}
	return p.path + "." + p.inner
}

// record is the path of the list item that holds the field, or "" if it is in no list.
func (p *passage) record() string {
	parts := strings.Split(p.fullPath(), ".")
	for i, part := range slices.Backward(parts) {
		if isIndex(part) {
			return strings.Join(parts[:i+1], ".")
		}
	}
	return ""
}

func isIndex(part string) bool { return strings.Trim(part, "0123456789") == "" }

// Passages keeps each cycle's results cut into fields, so that a long run is read only once.
type Passages map[*agentcore.Cycle]cyclePassages

// cyclePassages has what the user said in a cycle, what the tools answered, and what the driver itself wrote.
type cyclePassages struct{ heard, fields, own []*passage }

func (known Passages) of(cycle *agentcore.Cycle) cyclePassages {
	all, found := known[cycle]
	if found {
		return all
	}
	for _, message := range cycle.Heard {
		all.heard = append(all.heard, newTyped(message.Text))
	}
	all.own = append(fieldsOf(cycle.Decision.Say), fieldsOf(cycle.Decision.Reasoning)...)
	for i, reply := range cycle.Replies {
		all.own = append(all.own, fieldsOf(cycle.Decision.Calls[i].Args)...)
		fields := fieldsOf(reply.Result)
		if reply.Error != nil {
			fields = fieldsOf(reply.Error.Message)
		}
		for _, field := range fields {
			field.call, field.failed, field.alone = i, reply.Error != nil, len(fields) == 1
		}
		all.fields = append(all.fields, fields...)
	}
	known[cycle] = all
	return all
}

// fieldsOf cuts a value into its texts, numbers and truth values.
func fieldsOf(v any) (fields []*passage) {
	value.Leaves(v, func(path string, leaf any) {
		text := value.Text(leaf)
		held := jsonIn(text)
		if held == nil && text != "" {
			field := newPassage(text)
			field.path, fields = path, append(fields, field)
		} else if held != nil {
			for _, field := range fieldsOf(held) {
				field.path, field.inner, fields = path, field.fullPath(), append(fields, field)
			}
		}
	})
	return fields
}

// jsonIn decodes a text that is a JSON list or object. Any other gives nil.
func jsonIn(text string) (held any) {
	if text = strings.TrimSpace(text); text == "" || text[0] != '{' && text[0] != '[' || json.Unmarshal([]byte(text), &held) != nil {
		return nil
	}
	return held
}
