package planner

import (
	"errors"
	"fmt"
	"strings"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/text/dates"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// A template is text with {name} or {name|format} in it. A part in [brackets]
// is left out when a value in it is missing.
type template []segment

type segment struct {
	pieces   []piece
	optional bool
}

// piece is literal text, or else a reference.
type piece struct{ text, name, format string }

// Formats are for wording only. Arithmetic belongs in tools.
var formats = map[string]func(string) string{
	"date": dates.Long,
	"money": func(amount string) string {
		if n, ok := value.Number(amount); ok {
			return fmt.Sprintf("%.2f", n)
		}
		return amount
	},
	"days": func(n string) string {
		if n == "1" {
			return "1 day"
		}
		return n + " days"
	},
}

func parseTemplate(text string) (template, error) {
	var t template
	for text != "" {
		plain, bracketed, rest := cutOptional(text)
		for i, part := range []string{plain, bracketed} {
			pieces, err := parsePieces(part)
			if err != nil {
				return nil, err
			}
			if len(pieces) > 0 {
				t = append(t, segment{pieces, i == 1})
			}
		}
		text = rest
	}
	return t, nil
}

// cutOptional finds the first brackets. Those with no reference inside are plain text.
func cutOptional(text string) (plain, bracketed, rest string) {
	plain, after, opened := strings.Cut(text, "[")
	bracketed, rest, closed := strings.Cut(after, "]")
	switch {
	case !opened || !closed:
		return text, "", ""
	case !strings.Contains(bracketed, "{"):
		return text[:len(text)-len(rest)], "", rest
	}
	return plain, bracketed, rest
}

func parsePieces(text string) ([]piece, error) {
	var pieces []piece
	for text != "" {
		literal, after, opened := strings.Cut(text, "{")
		if literal != "" {
			pieces = append(pieces, piece{text: literal})
		}
		if !opened {
			break
		}
		inside, rest, closed := strings.Cut(after, "}")
		name, format, _ := strings.Cut(inside, "|")
		p := piece{name: strings.TrimSpace(name), format: strings.TrimSpace(format)}
		if !closed || p.name == "" {
			return nil, errors.New("a '{' needs a name and a '}'")
		}
		if p.format != "" && formats[p.format] == nil {
			return nil, fmt.Errorf("there is no format %q; %s", p.format, prose.Suggest(p.format, value.Keys(formats)))
		}
		pieces, text = append(pieces, p), rest
	}
	return pieces, nil
}
