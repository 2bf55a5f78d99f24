// Package lasting reads what outlasts a conversation: facts about the user, such as a seat that they
// prefer, and lines that ask to store, recall or forget them. It acts only in a run with several conversations.
//
// A fact is the value of a tool's parameter. It goes on the pad as a note and into memory under
// that note's key, so a newer one replaces an older.
package lasting

import (
	"cmp"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

type fact struct{ key, value string }

var (
	denials = words.Set("not no never don't dont doesn't doesnt can't cannot won't hate hates dislike dislikes avoid avoids instead than over used longer anymore old previously")
	// dwelling words say where somebody sets out from, or has things sent.
	dwelling = words.Set("live lives living moved move relocated based home reside resides")
	// leadIns may stand between the word for a parameter and its value.
	leadIns = words.Set("is are was = : now to in at as be should always usually the a an my their his her new station city town airport preference preferred of changed has")
	// trailers end a value.
	trailers = words.Set("now nowadays these from on in into to as for and but so instead not please next going since memory anymore too again always usually recently last")
)

// line is some words, with their source.
type line struct {
	source string
	tokens []words.Token
}

func lineOf(text string) line {
	text = strings.ReplaceAll(text, "_", " ")
	return line{text, words.Split(text)}
}

func (l line) index(is func(string) bool) int {
	return slices.IndexFunc(l.tokens, func(t words.Token) bool { return is(t.Text) })
}

func (l line) has(set map[string]bool) bool {
	return l.index(func(w string) bool { return set[w] }) >= 0
}

func (l line) says(phrases ...string) bool {
	text := " " + strings.Join(words.In(l.source), " ") + " "
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(text, " "+phrase+" ") })
}

// clauses cuts at each mark and joining word, and just before a denial, which holds to the end of its clause.
func (l line) clauses() (all []line) {
	start := 0
	for i, t := range l.tokens {
		joins := t.Kind == words.Stop || t.Kind == words.Pause && t.Text != ":" || slices.Contains([]string{"and", "but", "so", "because"}, t.Text)
		contrasts := slices.Contains([]string{"instead", "than", "over"}, t.Text) || t.Text == "not" && i > 0 && !vocab.Light(l.tokens[i-1].Text)
		if joins || contrasts {
			all, start = append(all, line{l.source, l.tokens[start:i]}), i
		}
	}
	return append(all, line{l.source, l.tokens[start:]})
}

// param is a parameter that may be the same from one conversation to the next.
type param struct {
	*vocab.Param
	action *vocab.Action
	key    string
}

func paramsOf(r *reader.Reader) (all []param) {
	roles := []vocab.Role{vocab.Plain, vocab.Lead, vocab.Place, vocab.City, vocab.Person, vocab.Address}
	for _, a := range r.Actions() {
		if a.Absent || a.Skill > 0 || a.WithRole(vocab.Key) != nil || a.Effect == vocab.Deletes {
			continue
		}
		for _, q := range a.Params {
			key := cmp.Or(append(slices.Clone(q.Notes), strings.ToLower(q.Name))...)
			known := slices.ContainsFunc(all, func(p param) bool { return p.key == key })
			if slices.Contains(roles, q.Role) && q.Type != agentcore.TypeDate && !q.Virtual && (a.Writes || q.Required) && !known {
				all = append(all, param{q, a, key})
			}
		}
	}
	return all
}

// isHome is true for where the user sets out from, or has things sent.
func (p param) isHome() bool {
	return p.Role == vocab.Address || slices.ContainsFunc(words.OfName(p.Name), func(w string) bool { return w == "from" || w == "origin" || w == "departure" })
}

// isNamedBy is false for "to", which leads to too many things.
func (p param) isNamedBy(word string) bool {
	if p.isHome() && (dwelling[word] || p.Role != vocab.Address && slices.Contains([]string{"from", "origin", "departure", "starting", "station"}, word)) {
		return true
	}
	return !vocab.Light(word) && (word == p.key || p.Names[words.Stem(word)] && (p.isHome() || word != "station"))
}

// factsIn finds the values that some words give. Of two for one parameter, the later holds.
func factsIn(r *reader.Reader, text string) (found []fact) {
	for _, clause := range lineOf(strings.ReplaceAll(strings.ReplaceAll(text, "from now on", ""), "From now on", "")).clauses() {
		if len(clause.tokens) == 0 || clause.has(denials) {
			continue
		}
		for _, p := range paramsOf(r) {
			if value := p.valueIn(r, clause); value != "" {
				found = append(slices.DeleteFunc(found, func(f fact) bool { return f.key == p.key }), fact{p.key, value})
			}
		}
	}
	return found
}

func (p param) valueIn(r *reader.Reader, clause line) string {
	text := clause.source[clause.tokens[0].Start:clause.tokens[len(clause.tokens)-1].End]
	named := clause.index(p.isNamedBy)
	switch {
	case len(p.Choices) > 0:
		return p.choiceIn(clause)
	case named < 0:
		return ""
	case p.Role == vocab.Address:
		all := values.In(text)
		if at := slices.IndexFunc(all, func(v values.Value) bool { return v.Kind == values.Address }); at >= 0 {
			return all[at].Text
		}
	case p.Type != agentcore.TypeText:
		if given := r.Fragment(text, p.action).Given(p.Name); given != nil && !given.Value.Vague {
			return given.Value.Text
		}
		return ""
	}
	// In "from Leeds to Bristol", after "moved" or "change", the second is the one that holds.
	if to := slices.IndexFunc(clause.tokens[named:], func(t words.Token) bool { return t.Text == "to" }); to >= 0 && clause.has(changes) {
		named += to
	}
	return cmp.Or(p.nameAt(clause, named+1), p.nameBefore(clause, named))
}

var changes = words.Set("moved move relocated change changed update replace switch set")

// choiceIn takes the last choice that is named, so that "from window to aisle" gives the aisle.
func (p param) choiceIn(clause line) (found string) {
	last := -1
	for _, choice := range p.Choices {
		wanted := words.In(choice)
		at := clause.index(func(w string) bool {
			return len(wanted) > 0 && (words.Stem(w) == words.Stem(wanted[0]) || words.Misspells(w, wanted[0]) && !vocab.Common(w))
		})
		if at > last && (len(wanted) == 1 || clause.says(strings.Join(wanted, " "))) {
			found, last = choice, at
		}
	}
	return found
}

// nameAt reads the few words of a name, past any that lead up to it.
func (p param) nameAt(clause line, from int) string {
	const mostWords = 4
	ts := clause.tokens[from:]
	for len(ts) > 0 && (leadIns[ts[0].Text] || p.isNamedBy(ts[0].Text) || ts[0].Text == "house") {
		ts = ts[1:]
	}
	if len(ts) > 0 && ts[0].Kind == words.Quoted {
		return ts[0].Text
	}
	n := 0
	for n < len(ts) && ts[n].Kind == words.Word && !trailers[ts[n].Text] && !vocab.Light(ts[n].Text) && !general[ts[n].Text] {
		n++
	}
	if n == 0 || n > mostWords {
		return ""
	}
	return clause.source[ts[0].Start:ts[n-1].End]
}

// nameBefore reads "Bristol is my home station", and "store Bristol as the origin".
func (p param) nameBefore(clause line, named int) string {
	link := slices.IndexFunc(clause.tokens[:named], func(t words.Token) bool { return t.Text == "is" || t.Text == "as" || t.Text == "under" })
	from := link
	for from > 0 && clause.tokens[from-1].Kind != words.Pause && !keeping[clause.tokens[from-1].Text] && clause.tokens[from-1].Text != "that" {
		from--
	}
	if link < 0 || from == link {
		return ""
	}
	return p.nameAt(line{clause.source, clause.tokens[:link]}, from)
}
