package reader

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/words"
)

// The steps in this file take the words that name the action: its verb and its nouns.

// changing verbs give a fragment its values, whatever the action.
const changing = "make change switch set use try go do move put update pick choose take let say bump push shift swap drop keep give " +
	"correct fix prefer note"

// verb scores the clause's verb, and takes it if it suits the action.
func (p *parser) verb() {
	c := p.Clause
	if c.head < 0 {
		return
	}
	stem := c.verbStem()
	lacksParticle := p.Particle != "" && !c.all.has(p.Particle) && strings.HasPrefix(p.Does, c.Verb()+" ")
	if lacksParticle {
		return
	}
	p.Verb = p.Verbs[stem]
	if p.Verb > 0 || p.fragment && (p.ts[c.head].is(changing) || vocab.Neutral(stem, p.Effect)) {
		p.use(c.head)
		// A verb of several words, such as "call off", has a stem that is not its first word's.
		phrasal := stem != p.ts[c.head].stem
		for i, t := range p.ts {
			if phrasal && t.is("off know money hold keep borrow") && !p.meansChoice(t.stem) {
				p.use(i)
			}
		}
	}
	// A verb that no tool has may still ask for the one write that its values fit: "give Chris 15 pounds".
	mayBorrow := p.Verb == 0 && !p.fragment && p.Writes && !p.Absent && p.Effect != vocab.Deletes
	p.borrowed = mayBorrow && (vocab.Neutral(stem, p.Effect) || p.meansChoice(stem)) && (p.declared || p.WithRole(vocab.Address) != nil)
	if p.borrowed {
		p.use(c.head)
	}
	p.Score += p.Verb
}

// meansChoice reports whether a stem stands for a choice of one of the parameters.
func (p *parser) meansChoice(stem string) bool {
	return slices.ContainsFunc(p.Params, func(q *vocab.Param) bool { return q.Means[stem] != "" })
}

// unknownVerb takes the first word of an order for a read as its verb, even one that the reader does not know.
func (p *parser) unknownVerb() {
	if p.Clause.head >= 0 || p.Clause.Question || p.Writes {
		return
	}
	first := p.ts.at(0)
	hasObject := p.ts.at(1).is("the my all everything")
	if hasObject && first.content() && !first.name && p.Nouns[first.stem] == 0 && !words.Past(first.Text) {
		p.use(0)
	}
}

// finished are the words with which somebody says that a job is over.
const finished = "done finished completed fixed solved resolved sorted"

// completion finds the word with which a line says that something has happened which the action records:
// "the laundry is done", "LT-1 is back". It is -1 if there is none.
func (p *parser) completion() int {
	statesUpdate := p.Effect == vocab.Updates && p.declared && p.Clause.head < 0 && !p.Clause.Question
	if !statesUpdate || p.ts.has("not never nearly almost half will was were already") {
		return -1
	}
	if len(p.Params) == 1 && p.ts.has(finished) && (p.Verbs["finish"] > 0 || p.Nouns[stemDone] > 0) {
		return p.ts.index(finished)
	}
	return slices.IndexFunc(p.ts, func(t *token) bool {
		state := t.is("paid") || len(p.Params) == 1 && words.Past(t.Text) && !p.Destroys()
		return t.is("returned") && p.Verbs[t.stem] >= vocab.LikeVerb || state && p.Nouns[t.stem] >= vocab.Thing
	})
}

// purpose passes over "… and note the date", which says why something is read and not which.
func (p *parser) purpose() {
	if p.Effect != vocab.Gets || p.Clause.head < 0 {
		return
	}
	for i := p.Clause.head + 2; i < len(p.ts); i++ {
		saysWhy := p.ts[i-1].is("and to") && p.ts[i].is("note get find see extract check work-out grab pull learn jot write")
		if saysWhy && !slices.ContainsFunc(p.ts[i:], (*token).isValue) {
			p.useAll(i, len(p.ts))
		}
	}
}

// noteName takes "as send_date".
func (p *parser) noteName() {
	last := len(p.ts) - 1
	if !p.Writes && p.WithRole(vocab.Key) == nil && p.ts.at(last-1).is("as") && !p.ts[last].light() {
		if key, _, ok := agentcore.Fact(p.ts[last].typed + " = x"); ok {
			p.As = key
			p.use(last)
		}
	}
}

// nouns takes the words that name the action's thing, or one of its parameters.
func (p *parser) nouns() {
	seen := map[string]bool{}
	for i, t := range p.ts {
		weight, kind := p.Nouns[t.stem], p.Kinds[t.stem]
		bookIsVerb := i == p.Clause.head && weight == vocab.Aside && t.is("book") // "book a flight" is no search
		if p.used[i] || bookIsVerb || p.startsAnotherOrder(i) {
			continue
		}
		// Several things are found, and one is opened.
		if weight >= vocab.Thing && p.Effect == vocab.Gets && words.Singular(t.Text) != t.Text && words.Stem(p.Collection) == t.stem {
			p.Score--
		}
		if !t.isWord() || t.name && weight < vocab.Thing && kind == 0 {
			continue
		}
		if weight == vocab.Thing && p.onlyMentioned(i) {
			weight = vocab.Aside
		}
		// A name may hold a noun of the action's: "Book Club".
		inName := t.name && (p.ts.at(i-1).name || p.ts.at(i+1).name)
		if weight > 0 && !inName && (weight > kind || !p.hasText()) {
			p.use(i)
		}
		// The best noun counts in full, and each of the others for a quarter.
		weight = max(weight, kind)
		if weight > 0 && !seen[t.stem] {
			p.Score += max(0, weight-p.Thing) + min(weight, p.Thing)/4
			p.Thing, seen[t.stem] = max(p.Thing, weight), true
		}
		if !p.used[i] {
			p.paramName(i)
			p.secondVerb(i)
		}
	}
}

// startsAnotherOrder is true for the "email" of "… and email Priya", though it may be a word of this action's.
func (p *parser) startsAnotherOrder(i int) bool {
	if p.Clause.head < 0 || !p.ts.at(i-1).is("and then also") || !p.reader.isOrder(p.ts, i) {
		return false
	}
	stem := p.ts[i].stem
	mayBeSameRead := !p.Writes && (p.Verbs[stem] != 0 || p.Effect == vocab.Gets)
	return !mayBeSameRead && p.ts.at(i+1).Text != "" && !p.NamesParam(stem)
}

// onlyMentioned reports whether the action's noun, at an index, is not what the line asks for.
func (p *parser) onlyMentioned(i int) bool {
	// "With a reminder" adds to some other thing.
	beforeArticle := p.ts.at(i - 1 - p.ts.match(i-1, "a/an/the"))
	if p.Writes && beforeArticle.is("with without including plus") {
		return true
	}
	// "Add it to the playlist" makes no playlist.
	return p.declared && p.Effect == vocab.Creates && p.Verb < vocab.OwnVerb && p.ts[max(0, i-4):i].has("to on onto into")
}

// paramName takes a word that names a parameter, or describes one that has its value.
func (p *parser) paramName(i int) {
	t := p.ts[i]
	for _, q := range p.Params {
		names := q.Names[t.stem] && (t.Text != "call" || p.ts.at(i+1).is("it"))
		describes := q.About[t.stem] && q.Role != vocab.Record && p.Given(q.Name) != nil
		if (names || describes) && !t.light() && !t.name {
			p.use(i)
			p.Score += vocab.Aside
			return
		}
	}
}

// secondVerb takes another verb of the same action: "go and find", "search and list".
func (p *parser) secondVerb(i int) {
	weight, before := p.Verbs[p.ts[i].stem], p.ts.at(i-1)
	if weight <= 0 {
		return
	}
	onlyVerb := p.Clause.head < 0 && !before.content() && !before.is("the a my")
	joined := before.is("and to ,") && !p.Writes
	if !onlyVerb && !joined {
		return
	}
	p.use(i)
	if p.Clause.head < 0 && weight == vocab.OwnVerb {
		p.Score++
		p.Thing = max(p.Thing, vocab.LikeThing)
	}
}
