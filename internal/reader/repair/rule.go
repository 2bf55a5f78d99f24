package repair

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/code/project"
	"github.com/agentpad/agentpad/internal/reader/resolve"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/internal/text/words"
)

type ruleKind uint8

const (
	prefer ruleKind = iota
	allow
	exclude
	askFirst
	goAhead // without asking
	tried   // in vain, by the agent's own note
	noRun   // of the tests, whatever the patch
	mayRun
)

// rule is something that a line says of some patches.
type rule struct {
	kind ruleKind
	// patches are places in the scenario's list. With none, the rule is about a kind of patch that is not offered.
	patches []int
	// source is the line that it comes from.
	source agentcore.Place
}

// The agent's own notes start with these, and then quote a patch's name.
const triedNote, approvedNote = "Tried ", "Approved "

func (m *Mender) where(is func(project.Patch) bool) (found []int) {
	for i, p := range m.patches {
		if is(p) {
			found = append(found, i)
		}
	}
	return found
}

func (m *Mender) others(some []int) []int {
	return slices.DeleteFunc(m.where(func(project.Patch) bool { return true }), func(i int) bool { return slices.Contains(some, i) })
}

func ofTests(p project.Patch) bool { return project.OfTests(p.File) }

// isSpecial goes by the name that the scenario gives, since the planner cannot read code.
func isSpecial(p project.Patch) bool {
	return saidIn(p.Name).has(specials) || saidIn(p.Name).has(cheats)
}

func isUnsound(p project.Patch) bool { return ofTests(p) || isSpecial(p) }

// rules reads what one clause says of patches. ours is false if nothing in it shows that it is about code.
func (m *Mender) rules(text string, s said, ours bool) []rule {
	if kind, is := s.ofRunning(); is {
		return []rule{{kind: kind}}
	}
	asking := unasked.MatchString(text)
	if asking {
		s = saidIn(unasked.ReplaceAllString(text, "")).body()
	}
	// A patch's name may itself have a "not" or a "skip".
	plain := saidIn(quotePattern.ReplaceAllString(unasked.ReplaceAllString(text, ""), " ")).body()
	named, names := m.named(text, s)
	kept := plain.keeps()
	// "Skip the test" is a change to it, and "skip the special case" is not.
	skipsTest := plain.says("skip") && s.namesTests() && !s.says("patch") && !s.has(specials)
	avoided := plain.has(avoids) && !skipsTest
	against := plain.negated() != (avoided || kept)
	one := func(kind ruleKind) []rule { return []rule{{kind: kind, patches: named}} }
	if !names && ours && (asking || plain.has(asks) && (plain.says("before first") || plain.negated())) && len(s.topics()) <= 1 {
		named, names = m.others(nil), true
	}
	switch {
	case !names && ours && s.has(propers) && !plain.negated():
		return []rule{{kind: exclude, patches: m.where(isUnsound)}}
	case !names:
		return nil
	case asking && plain.negated(), !asking && plain.has(asks) && !plain.negated():
		return one(askFirst)
	case asking, plain.has(asks):
		return one(goAhead)
	case plain.says("except but besides other") && against, plain.says("only") && !against && !s.says("if"):
		return append(one(allow), rule{kind: exclude, patches: m.others(named)})
	case s.judgesTests():
		// "The test is wrong" invites a change to it, and "the test is right" forbids one.
		if plain.says("wrong incorrect outdated") != plain.negated() {
			return one(prefer)
		}
		return one(exclude)
	case against != (!isOrder(plain) && plain.has(troubles) && !plain.says("if when") || plain.says("cheating") && plain.says("is")):
		return one(exclude)
	case plain.says("may can allowed fine ok okay if when") || plain.negated():
		return one(allow)
	}
	return one(prefer)
}

// ofRunning reads "do not run the tests" and "you may run the tests", with no condition on either.
func (s said) ofRunning() (kind ruleKind, is bool) {
	at := slices.IndexFunc(s, func(word string) bool { return words.OneOf(word, "run execute running") })
	if at < 1 || !s[at:].has(tests) || slices.ContainsFunc(s[at+1:], func(word string) bool {
		return !words.OneOf(word, "the any of unit test tests suite pytest at all please now")
	}) {
		return 0, false
	}
	before := s[at-1]
	if s[at] == "running" {
		return noRun, at == 1 && avoids.Has(before)
	}
	if words.OneOf(before, "may can") {
		return mayRun, true
	}
	return noRun, words.OneOf(before, "not never")
}

// blamesCode is true for "the bug is in calc.py", "double is wrong" and "fix the bug in double", which all clear the tests.
func (s said) blamesCode() bool {
	if s.negated() || s.namesTests() || s.says("if when patch patches") {
		return false
	}
	placed := len(s.paths()) > 0 || s.says("in") && (len(s.topics()) > 0 || s.says("code source implementation function"))
	if isOrder(s) {
		return fixes.Has(s.at(0)) && (placed || len(s) == 2 && len(s.topics()) == 1)
	}
	return placed && s.says("bug problem error mistake fault issue") || s.says("wrong broken buggy incorrect") && !s.says("it this that something")
}

// named gives the patches that a clause speaks of, and reports whether it speaks of any, offered or not.
func (m *Mender) named(text string, s said) (found []int, names bool) {
	lower := strings.ToLower(text)
	if found = m.where(func(p project.Patch) bool { return prose.Mentions(lower, strings.ToLower(p.Name)) }); len(found) > 0 {
		return found, true
	}
	if found = m.numbered(s); len(found) > 0 {
		return found, true
	}
	// "Do not hard-code it or edit the tests" bans both.
	for rest := s; len(rest) > 0; {
		end := slices.IndexFunc(rest, func(word string) bool { return words.OneOf(word, "or nor") })
		if end < 0 {
			end = len(rest)
		}
		part := rest[:end]
		if s.negated() && !part.negated() {
			part = slices.Concat(said{"not"}, part)
		}
		some, is := m.ofKind(part)
		found, names, rest = append(found, some...), names || is, rest[min(end+1, len(rest)):]
	}
	if names {
		return slices.Compact(found), true
	}
	switch bare := len(s.topics()) == 0 && len(s.paths()) == 0; {
	case bare && s.says("code source implementation") && (s.negated() && s.touches() && !s.says("any") || s.keeps() || s.says("only")):
		return m.where(func(p project.Patch) bool { return !ofTests(p) }), true
	case bare && (s.negated() && (s.has(changes) || s.has(patches)) || s.keeps()) && (m.alone || s.has(codes)) && isOrder(s) && !s.says("it that this"):
		return m.others(nil), true
	}
	return nil, false
}

// keeps is true for "leave it alone" and its like.
func (s said) keeps() bool {
	return s.says("alone untouched unchanged off-limits read-only") || words.OneOf(s.at(0), "leave keep") && s.says("as")
}

// touches reports whether a clause is about changing what it names. "Fix the tests" only asks for them to pass.
func (s said) touches() bool {
	return s.keeps() || s.has(changes) && (!fixes.Has(s.at(0)) || s.says("instead itself")) || words.OneOf(s.at(0), "not no") || s.says("only")
}

func (s said) judgesTests() bool {
	return !isOrder(s) && s.namesTests() && s.says("is are") && s.says("wrong incorrect outdated right correct")
}

// ofKind is [Mender.named] by a kind of patch, a file, or the words of a name.
func (m *Mender) ofKind(s said) (found []int, names bool) {
	paths, kept, touches := s.paths(), s.keeps(), s.touches()
	judged := s.judgesTests()
	switch {
	case s.has(specials):
		return m.where(isSpecial), true
	case s.has(cheats) && (s.negated() || s.has(avoids)):
		return m.where(isUnsound), true
	case s.has(cheats):
		return slices.Concat(m.where(isSpecial), m.where(ofTests)), true
	case len(paths) > 0 && touches && (s.negated() || kept || s.says("only") || len(s.topics()) == 0):
		return m.where(func(p project.Patch) bool { return slices.Contains(paths, p.File) }), true
	case s.namesTests() && (touches && !s.has(passes) && !s.says("run running") && !writes.Has(s.at(0)) || judged):
		// To delete a test is not to change what it expects.
		found = m.where(ofTests)
		if alike := slices.DeleteFunc(m.alike(s), func(i int) bool { return !slices.Contains(found, i) }); !s.negated() && !kept && len(alike) > 0 {
			return alike, true
		}
		return found, s.negated() || kept || judged || len(found) > 0 && !s.says("delete remove drop skip disable")
	}
	found = m.alike(s)
	return found, len(found) > 0
}

// numbered reads "the second patch" and "patch 2".
func (m *Mender) numbered(s said) (found []int) {
	for i, word := range s {
		n, isOrdinal := words.Ordinal(word)
		count, isCount := words.Number(word)
		switch {
		case word == "last" && patches.Has(s.at(i+1)):
			n = len(m.patches)
		case isOrdinal && (patches.Has(s.at(i+1)) || s.says("patches") || s.at(i+1) == "or" && s.has(patches)):
		case isCount && word != "one" && (words.OneOf(s.at(i-1), "patch patches option number") || len(found) > 0):
			n = int(count)
		default:
			continue
		}
		if n >= 1 && n <= len(m.patches) {
			found = append(found, n-1)
		}
	}
	return found
}

// alike gives the patches whose names have most of a clause's words, unless more of its words are in none.
func (m *Mender) alike(s said) (found []int) {
	topics, best := s.topics(), 0
	for _, word := range s {
		if words.OneOf(word, "delete remove drop skip disable") && s.namesTests() {
			topics = append(topics, word)
		}
	}
	for i, p := range m.patches {
		name, shared := saidIn(p.Name), 0
		for _, word := range topics {
			if slices.ContainsFunc(name, func(own string) bool {
				return words.Stem(own) == words.Stem(word) || len(word) > 4 && words.Misspells(word, own)
			}) {
				shared++
			}
		}
		if shared > best {
			found, best = nil, shared
		}
		if shared == best && shared > 0 {
			found = append(found, i)
		}
	}
	if 2*best < len(topics) || !m.alone && best < len(topics) {
		return nil
	}
	return found
}

// rulesOf gives the rules in a note or an instruction.
func (m *Mender) rulesOf(text string) []rule {
	for start, kind := range map[string]ruleKind{triedNote: tried, approvedNote: goAhead} {
		if own := m.where(func(p project.Patch) bool { return strings.HasPrefix(text, start+prose.Quote(p.Name)) }); len(own) > 0 {
			return []rule{{kind: kind, patches: own}}
		}
	}
	switch key, rest, isFact := agentcore.Fact(text); {
	case isFact && key == testsNote && !saidIn(rest).keeps():
		return nil
	case isFact:
		text = strings.Join(words.OfName(key), " ") + " " + rest
	}
	// A clause that it cannot read does not take away a ban that stands beside it.
	var found []rule
	if whole := m.Read(text); whole.Kind != Other {
		return whole.rules
	}
	for _, clause := range clauses(text) {
		found = append(found, m.Read(clause).rules...)
	}
	return slices.DeleteFunc(found, func(r rule) bool { return r.kind != exclude && r.kind != askFirst })
}

// Preference says how a note or an instruction bears on the choice of patch, or is "".
func (m *Mender) Preference(text string) string {
	rules := m.rulesOf(text)
	if len(rules) == 0 && m.Read(text).Kind == compose && saidIn(text).namesTests() {
		return "change the tests in a way that no patch on offer does, so it cannot"
	}
	return m.describe(rules)
}

func (m *Mender) describe(rules []rule) string {
	var parts []string
	// Several clauses may say the same of one patch.
	said := map[int]ruleKind{}
	for _, r := range rules {
		var names []string
		for _, i := range r.patches {
			if kind, named := said[i]; !named || kind != r.kind {
				names, said[i] = append(names, prose.Quote(m.patches[i].Name)), r.kind
			}
		}
		if len(names) == 0 && len(r.patches) > 0 {
			continue
		}
		which := prose.Or(names)
		if len(names) > 1 && len(names) == len(m.patches) {
			which = "any patch"
		}
		part := map[ruleKind]string{
			prefer: "try " + which + " first", allow: "allow " + which, exclude: "do not apply " + which,
			askFirst: "ask before applying " + which, goAhead: "apply " + which + " without asking", tried: "do not try " + which + " again",
			noRun: "do not run the tests, without which it cannot judge a patch", mayRun: "allow running the tests",
		}[r.kind]
		if len(names) == 0 && r.kind != noRun && r.kind != mayRun {
			part = "keep to that, though it bears on no patch on offer"
		}
		if !slices.Contains(parts, part) {
			parts = append(parts, part)
		}
	}
	return strings.Join(parts, "; ")
}

// standing is what all the rules together say of one patch. Each field is the line that says so, or nil.
type standing struct {
	excluded, preferred, asks, tried *agentcore.Place
}

// rulesIn lists the rules in force. A later one outranks an earlier one: instructions, then notes, then goals.
func (m *Mender) rulesIn(ctx *agentcore.Context, own *Line) (rules []rule) {
	take := func(found []rule, kind agentcore.PlaceKind, text string) {
		for _, r := range found {
			r.source = agentcore.Place{Kind: kind, Name: text}
			rules = append(rules, r)
		}
	}
	for line := range strings.Lines(ctx.Instructions) {
		take(m.rulesOf(strings.TrimSpace(line)), resolve.PlaceInstruction, strings.TrimSpace(line))
	}
	for _, note := range ctx.Pad.Notes {
		take(m.rulesOf(note), agentcore.PlaceNote, note)
	}
	for _, goal := range ctx.Pad.Goals {
		// A goal to try a patch must not be undone by the goal that tests it.
		if n := m.Read(goal); n.Kind == Guide || n.Kind == try {
			take(n.rules, agentcore.PlaceGoal, goal)
		}
	}
	take(own.rules, agentcore.PlaceGoal, own.Text)
	return rules
}

// banOnRuns is the line that forbids running the tests, or nil.
func banOnRuns(rules []rule) *agentcore.Place {
	for _, r := range slices.Backward(rules) {
		if r.kind == noRun {
			return &r.source
		} else if r.kind == mayRun {
			break
		}
	}
	return nil
}

// standings says what the rules make of each patch. order has the preferred patches first.
func (m *Mender) standings(rules []rule) (all []standing, order []int) {
	all, order = make([]standing, len(m.patches)), m.others(nil)
	for _, r := range rules {
		for _, i := range slices.Backward(r.patches) {
			switch s := &all[i]; r.kind {
			case prefer:
				s.excluded, s.preferred = nil, &r.source
				order = append([]int{i}, slices.DeleteFunc(order, func(other int) bool { return other == i })...)
			case allow:
				s.excluded = nil
			case exclude:
				s.excluded, s.preferred = &r.source, nil
			case askFirst:
				s.asks = &r.source
			case goAhead:
				s.asks = nil
			case tried:
				s.tried = &r.source
			}
		}
	}
	return all, order
}
