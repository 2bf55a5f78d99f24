package lesson

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/scenarios/lessons"
)

// Style is how a piece of a lesson's text is marked. Its value is the opening mark.
type Style string

// The styles. They do not nest.
const (
	Plain Style = ""
	Code  Style = "`"
	Bold  Style = "**"
	Term  Style = "[["
)

// Span is a piece of text in one style.
type Span struct {
	Style Style
	Text  string
}

var (
	blankLine = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\n\s*\n`) })
	marked    = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("`([^`]+)`" + `|\*\*([^*]+)\*\*|\[\[([^\[\]]+)\]\]`) })
)

// Paragraphs cuts text at its blank lines.
func Paragraphs(text string) []string {
	return slices.DeleteFunc(blankLine().Split(text, -1), func(p string) bool { return strings.TrimSpace(p) == "" })
}

// Spans reads the marks in a paragraph. A mark that is not closed is text.
func Spans(paragraph string) []Span {
	text, from := prose.OneLine(paragraph), 0
	var spans []Span
	for _, at := range marked().FindAllStringIndex(text, -1) {
		for _, style := range []Style{Code, Bold, Term} {
			if strings.HasPrefix(text[at[0]:], string(style)) {
				spans = append(spans, Span{Plain, text[from:at[0]]}, Span{style, text[at[0]+len(style) : at[1]-len(style)]})
			}
		}
		from = at[1]
	}
	return append(spans, Span{Plain, text[from:]})
}

// Unmarked is text on one line, without its marks.
func Unmarked(text string) string {
	var plain strings.Builder
	for _, span := range Spans(text) {
		plain.WriteString(span.Text)
	}
	return plain.String()
}

// Definition is an entry of the glossary.
type Definition struct{ Term, Meaning string }

// Glossary lists the terms in alphabetical order.
var Glossary = busy.OnceValue(func() (all []Definition) {
	for line := range strings.Lines(lessons.Glossary) {
		term, meaning, _ := strings.Cut(strings.TrimSpace(line), ": ")
		all = append(all, Definition{term, meaning})
	}
	return all
})

// Define looks a built-in term up, in any case, singular or plural.
func Define(term string) (Definition, bool) { return define(Glossary(), term) }

// Terms lists those that the lesson adds.
func (f *File) Terms() (all []Definition) {
	for _, term := range value.Keys(f.Glossary) {
		all = append(all, Definition{prose.OneLine(term), prose.OneLine(f.Glossary[term])})
	}
	return all
}

// Define looks a term up among the lesson's own, and then among the built-in ones.
func (f *File) Define(term string) (Definition, bool) {
	return define(append(f.Terms(), Glossary()...), term)
}

// define prefers a term as it is written, so that "means" is not taken for the plural of "mean".
func define(all []Definition, term string) (Definition, bool) {
	term = strings.ToLower(term)
	singular, inIES := strings.CutSuffix(term, "ies")
	for _, ending := range []string{"", "s", "es"} {
		for _, d := range all {
			if own := strings.ToLower(d.Term); term == own+ending || ending == "es" && inIES && own == singular+"y" {
				return d, true
			}
		}
	}
	return Definition{}, false
}

func (f *File) termNames() (names []string) {
	for _, d := range append(f.Terms(), Glossary()...) {
		names = append(names, d.Term)
	}
	return names
}

func (f *File) unknownTerms() (unknown []string) {
	for _, text := range f.texts() {
		for _, span := range Spans(text) {
			if span.Style != Term {
				continue
			}
			if _, known := f.Define(span.Text); !known {
				unknown = append(unknown, span.Text)
			}
		}
	}
	return unknown
}
