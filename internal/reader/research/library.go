package research

import (
	"slices"
	"strings"
	"time"

	"github.com/agentpad/agentpad/internal/data/memo"
	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/words"
)

// Library is a scenario's documents, as far as its tools describe them.
type Library struct {
	reader  *reader.Reader
	today   time.Time
	shelves []*shelf
	// names are the words for the shelves, and alone is true if there is no tool for anything else.
	names words.Class
	alone bool

	// lines only saves time, since every keystroke reads the whole pad again.
	lines memo.Map[string, *Line]
}

// shelf is a search, with any tool that reads one of its documents whole.
type shelf struct {
	name, collection string
	search, query    string
	read, id         string
}

// New is nil unless one of some tools, named in order, is a ranked search.
func New(r *reader.Reader, today time.Time, tools []string, declared map[string]vocab.Declared) *Library {
	l := &Library{reader: r, today: today, names: words.Class{}}
	for _, tool := range tools {
		if d := declared[tool]; d.Query != "" {
			family, _, _ := strings.Cut(tool, ".")
			s := &shelf{name: strings.Join(words.OfName(d.Collection), " "), collection: d.Collection, search: tool, query: d.Query}
			if !pages.Has(family) || words.OneOf(family, "handbook manual wiki guide") {
				s.name = strings.Join(words.OfName(family), " ")
			}
			for _, word := range words.OfName(family + " " + d.Collection) {
				l.names[words.Stem(word)] = true
			}
			l.shelves = append(l.shelves, s)
		}
	}
	for _, s := range l.shelves {
		for _, tool := range tools {
			for param, field := range declared[tool].Fields {
				if d := declared[tool]; d.Effect == vocab.Gets && d.Collection == s.collection && field == "id" {
					s.read, s.id = tool, param
				}
			}
		}
	}
	if l.alone = !slices.ContainsFunc(tools, func(tool string) bool { return l.shelfOf(tool) == nil }); len(l.shelves) == 0 {
		return nil
	}
	return l
}

func (l *Library) shelfOf(tool string) *shelf {
	for _, s := range l.shelves {
		if tool == s.search || tool == s.read {
			return s
		}
	}
	return nil
}
