// Package hits draws the result of a ranked search: each passage with its rank, its score and
// the words that matched, and then those that just missed the cut.
package hits

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/toolspec"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/reader/search"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/scenario/yamltool"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/internal/text/words"
	"github.com/agentpad/agentpad/web/internal/parts"
	"github.com/agentpad/agentpad/web/internal/ui"
)

const mostMissed, longestPassage = 3, 600

// View is a search's result, ready to draw.
type View struct {
	hits, missed []search.Hit
	// below counts all the passages that missed the cut.
	below     int
	unmatched string
}

// Rankings remembers what each search left out, since that takes ranking every document again.
type Rankings struct {
	missed ui.Memo[made, []search.Hit]
}

type made struct {
	acted *agentcore.Node
	call  string
}

// Of gives the view of a reply, or nil if the call was not to a search. acted is the moment after the call.
func (r *Rankings) Of(tools []agentcore.Tool, acted *agentcore.Node, call agentcore.Call, reply agentcore.Reply, withMissed bool) *View {
	at := toolspec.Index(tools, call.Tool)
	if at < 0 || vocab.DeclaredBy(tools[at : at+1])[call.Tool].Query == "" || reply.Result[search.HitsKey] == nil {
		return nil
	}
	v := &View{hits: search.HitsIn(reply.Result), unmatched: parts.Cell(reply.Result[search.UnmatchedKey])}
	if v.hits = v.hits[:min(len(v.hits), limits.Hits)]; withMissed {
		all := r.missed.Get(made{acted, call.Tool + value.JSON(call.Args)}, func() []search.Hit {
			return yamltool.Missed(tools[at], acted.Parent.State.World, call.Args)
		})
		v.missed, v.below = all[:min(len(all), mostMissed)], len(all)
	}
	return v
}

// best is the score that fills a bar.
func (v *View) best() string { return score(v.hits[0]) }

func score(h search.Hit) string { return fmt.Sprintf("%.2f", h.Score) }

// piece is a stretch of a passage, which is one of the words that matched or has none.
type piece struct {
	text    string
	matched bool
}

func pieces(text string, h search.Hit) (all []piece) {
	text, terms, from := prose.Clip(text, longestPassage), search.Terms(strings.Join(h.Matched, " ")), 0
	// An apostrophe or a quotation mark would join several words into one token.
	spaced := strings.NewReplacer(`"`, " ", "'", " ", "“", "   ", "‘", "   ", "«", "  ", "„", "   ", "{", " ").Replace(text)
	for _, t := range words.Split(spaced) {
		if t.Kind == words.Word && slices.ContainsFunc(search.Terms(t.Text), func(term string) bool { return slices.Contains(terms, term) }) {
			all, from = append(all, piece{text: text[from:t.Start]}, piece{text[t.Start:t.End], true}), t.End
		}
	}
	return append(all, piece{text: text[from:]})
}
