package vocab

import (
	"slices"
	"strings"
	"sync"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/toolspec"
	"github.com/agentpad/agentpad/internal/text/words"
)

// Declared is what a scenario's declaration says of a tool, besides its spec.
type Declared struct {
	Effect     Effect
	Collection string
	// Fields gives, for a parameter, the field of a record that it is compared with.
	Fields map[string]string
	// Stores gives, for a parameter, the field that it is written to.
	Stores map[string]string
	// Sets are the fixed values that it writes, such as "closed".
	Sets     []string
	Examples []string
	// Limit is the most records that it lists, or 0 for all.
	Limit int
	// Query is the parameter that a ranked search goes by, and "" for any other tool.
	Query string
	// Agent names the sub-agent that it hands a brief to, and Tools are those which that one can reach.
	Agent string
	Tools []string
}

// ActionsOf is [Actions] for tools, which may each say what their declaration has.
func ActionsOf(tools []agentcore.Tool) []*Action {
	return Actions(agentcore.State{}.Context(tools).Tools, DeclaredBy(tools))
}

// DeclaredBy gives the declarations of those tools that have one, by name.
func DeclaredBy(tools []agentcore.Tool) map[string]Declared {
	declared := map[string]Declared{}
	for _, tool := range tools {
		if own, is := tool.(interface{ Declared() Declared }); is {
			declared[tool.Spec().Name] = own.Declared()
		}
	}
	return declared
}

// Actions gives the words for some tools, and then for the built-in tools that are not among
// them. A tool that is neither built in nor declared has only its spec to go on.
func Actions(specs []agentcore.ToolSpec, declared map[string]Declared) []*Action {
	var actions []*Action
	has := func(tool string) bool {
		return toolspec.Has(specs, tool)
	}
	for _, spec := range specs {
		before := len(actions)
		d, isDeclared := declared[spec.Name]
		if d.Agent != "" {
			actions = append(actions, handover(spec, d.Agent))
		}
		for _, e := range builtIn {
			if e.tool == spec.Name && !isDeclared && !has(e.unless) && e.fits(spec) {
				actions = append(actions, e.action(spec))
			}
		}
		if len(actions) == before {
			actions = append(actions, describe(spec, d))
		}
	}
	for _, a := range actions {
		if a.Report == "" { // a built-in tool that has a Report lists all this itself
			a.linkParams(actions)
			a.addWriteVerbs(actions)
		}
	}
	for _, absent := range absentActions() {
		if !has(absent.Tool) {
			actions = append(actions, &absent)
		}
	}
	return actions
}

// absentActions are the built-in tools as a scenario that lacks them knows them. Their words would be
// most of each reader's memory, so every reader's copy shares them, and none may change them.
var absentActions = sync.OnceValue(func() (actions []Action) {
	for _, e := range builtIn {
		if e.unless == "" {
			absent := e.action(agentcore.ToolSpec{Name: e.tool, Writes: e.effect >= Creates})
			absent.Absent = true
			actions = append(actions, *absent)
		}
	}
	return actions
})

// linkParams finds the parameters that pick a record, and what such a record is called.
func (a *Action) linkParams(actions []*Action) {
	for _, p := range a.Params {
		// The "item" of a new record among the items is what it is, and no other record.
		if p.Of == "" && (a.Effect != Creates || words.Stem(p.Name) != words.Stem(a.Collection)) {
			p.link(actions)
		}
		if p.Role == Record {
			p.Example = exampleOf(p.Name, actions)
			p.Numbered = slices.Contains(words.In(p.Description+" "+strings.Join(words.OfName(p.Name), " ")), "number") && p.Example == ""
			a.Nouns.add(LikeThing, likeThings(words.Singular(p.Of))...)
		}
	}
}

// addWriteVerbs gives a read the verbs of the writes to its collection: "Have I paid Fatima?" asks about what paying has made.
func (a *Action) addWriteVerbs(actions []*Action) {
	if a.Writes {
		return
	}
	for _, write := range actions {
		if !write.Writes || write.Collection != a.Collection || write.Effect == Deletes {
			continue
		}
		for stem, weight := range write.Verbs {
			if weight >= LikeVerb && !Neutral(stem, Updates) {
				a.Nouns[stem] = max(a.Nouns[stem], LikeThing)
			}
		}
	}
}

func likeThings(noun string) []string {
	like := words.OfName(noun)
	for _, group := range thingGroups {
		if noun != "" && hasStem(group, noun) {
			like = append(like, group)
		}
	}
	return like
}

// describe works out a tool's words from its name, its description and its declaration.
func describe(spec agentcore.ToolSpec, d Declared) *Action {
	a := &Action{
		Tool: spec.Name, Writes: spec.Writes, Effect: d.Effect, Collection: d.Collection, Limit: d.Limit, Examples: d.Examples,
		Verbs: Weights{}, Nouns: Weights{}, Kinds: Weights{},
	}
	family, method, dotted := strings.Cut(spec.Name, ".")
	if !dotted {
		family, method = "", family
	}
	text := fromVerb(spec.Description)
	name, description, allWords := words.OfName(method), plainWords(text), words.In(text)
	a.Nouns.add(Aside, words.OfName(family)...)
	if d.Query != "" { // "the handbook" is what handbook.search searches
		a.Nouns.add(Thing, words.OfName(family)...)
	}
	a.nameWords(name, description)
	a.declaredWords(d)
	a.orderWords(allWords)
	a.Spelt = slices.Concat(name, words.OfName(words.Singular(d.Collection)), description)
	for _, param := range spec.Params {
		p := d.param(param)
		a.Params = append(a.Params, p)
		a.Spelt = slices.Concat(a.Spelt, words.OfName(p.Name), words.In(strings.Join(p.Choices, " ")))
	}
	if a.Writes {
		a.switchVerbs()
		a.secondVerbs(allWords)
	}
	if a.Writes && !slices.ContainsFunc(name, func(word string) bool { return IsVerb(words.Stem(word)) && !vagueVerbs[word] }) {
		a.hiddenVerbs(text)
	}
	if a.Effect == Creates {
		a.creationWords(name)
	}
	a.classVerbs()
	return a
}

// orderWords reads the "lowest battery first" of a description.
func (a *Action) orderWords(description []string) {
	const longest = 5 // words
	first := slices.Index(description, "first")
	for i := first - 1; i >= max(0, first-longest); i-- {
		if word := description[i]; strings.HasSuffix(word, "est") && !IsVerb(word) || word == "most" || word == "least" {
			a.Ranked = word
			for _, by := range description[i+1 : first] {
				a.RankedBy = append(a.RankedBy, words.Stem(by))
			}
			return
		}
	}
}

// declaredWords adds the words of the tool's collection, of the values that it sets, and of its examples.
func (a *Action) declaredWords(d Declared) {
	for _, noun := range words.OfName(d.Collection) {
		a.Nouns.addThing(noun)
	}
	for _, set := range d.Sets {
		a.Nouns.add(Thing, words.In(set)...)
		a.Verbs.add(WeakVerb, "mark set make")
		for _, group := range verbGroups {
			if heads, rest, _ := strings.Cut(group, ":"); set != "" && hasStem(heads, strings.ToLower(set)) {
				a.Nouns.add(LikeThing, heads, rest)
			}
		}
	}
	for _, example := range d.Examples {
		all := words.In(example)
		hasSubject := len(all) > 1 && words.OneOf(all[1], "is are has needs wants") // "Bolt is flat"
		for i, word := range plainWords(example) {
			if i == 0 && hasSubject {
				continue
			}
			if i == 0 && !Light(word) {
				a.Verbs.add(OwnVerb, word)
			} else if a.Nouns[words.Stem(word)] == 0 {
				a.Kinds.add(LikeThing, word)
			}
		}
	}
}

// switchVerbs adds the verbs for a parameter that is on or off: "turn on", or "lock" and "unlock".
func (a *Action) switchVerbs() {
	for _, p := range a.Params {
		boolean := p.Type == agentcore.TypeBoolean
		if p.Means["on"] != "" || boolean && (p.Name == "on" || p.Names["power"]) {
			a.Verbs.add(OwnVerb, "turn-on turn-off turn switch")
		}
		if boolean && IsVerb(words.Stem(p.Name)) {
			a.Verbs.add(OwnVerb, p.Name, "un"+p.Name)
		}
	}
}

// secondVerbs adds the "refund" of "Cancel a booking and refund its tickets".
func (a *Action) secondVerbs(description []string) {
	const within = 6 // words from the start
	for i := 1; i < min(len(description), within); i++ {
		joined, stem := description[i-1] == "and" || description[i-1] == "or", words.Stem(description[i])
		if joined && IsVerb(stem) && !Neutral(stem, Updates) {
			a.Verbs.add(ClassVerb, description[i])
		}
	}
}

// creationWords adds the verb for the thing that a tool makes: request_renewal is asked for with "renew".
func (a *Action) creationWords(name []string) {
	for _, word := range name {
		if verb := verbOf(word); verb != "" {
			a.Verbs.addVerb(verb)
		}
	}
	if a.Verbs["book"] >= LikeVerb {
		a.Nouns.add(LikeThing, "ticket seat")
	}
	if noun := words.Singular(a.Collection); noun != "" && (IsVerb(words.Stem(noun)) || hasStem("request quote claim invoice", noun)) {
		a.Verbs.addVerb(noun)
	}
}

// verbOf gives the verb in a noun such as "renewal" or "payment", or "".
func verbOf(noun string) string {
	for _, ending := range []string{"al", "ment", "ation", "lation"} {
		verb, has := strings.CutSuffix(noun, ending)
		if has && len(verb) > 2 && IsVerb(words.Stem(verb)) && !Removes(words.Stem(verb)) && !hasStem("appoint deploy", verb) {
			return verb
		}
	}
	return ""
}

// nameWords takes the verb and the thing from a tool's name, and from the start of its description.
func (a *Action) nameWords(name, description []string) {
	verb := slices.IndexFunc(name, func(word string) bool {
		return IsVerb(words.Stem(word)) && words.Singular(word) == word && !strings.HasSuffix(word, "ing")
	})
	if len(name) > 0 && (a.Writes && verb < 0 || len(description) > 0 && name[0] == description[0]) {
		verb = 0
	}
	// check_out is one verb.
	if verb >= 0 && verb+1 < len(name) && IsVerb(name[verb]+"-"+name[verb+1]) {
		name = slices.Concat(name[:verb], []string{name[verb] + "-" + name[verb+1]}, name[verb+2:])
	}
	if verb >= 0 && verb+1 < len(name) && hasStem("back out off", name[verb+1]) {
		a.Particle = name[verb+1]
		a.Verbs.add(OwnVerb, name[verb]+name[verb+1])
		if a.Particle == "back" {
			a.Verbs.add(ClassVerb, "revert undo")
		}
	}
	for i, word := range name {
		if i == verb {
			a.Verbs.addVerb(word)
			a.Nouns.add(Aside, word)
		} else if !Light(word) || word == "on" || word == "up" || word == "down" {
			a.Nouns.addThing(word)
		}
	}
	a.descriptionWords(description, verb >= 0)
	a.setDoes(name, description, verb)
}

// descriptionWords adds a description's words. Those near its start count for most.
func (a *Action) descriptionWords(description []string, nameHasVerb bool) {
	for i, word := range description {
		isVerb := IsVerb(words.Stem(word))
		switch {
		case i == 0 && (isVerb || a.Writes) && !Light(word):
			// "Change an order's status to cancelled" does not make every change a cancellation.
			general := (hasStem(updateVerbs, word) || hasStem(createVerbs, word)) && !hasStem("book schedule reserve", word)
			if !nameHasVerb || !general {
				a.Verbs.addVerb(word)
			}
			a.Verbs.add(WeakVerb, word)
		case i == 1 && !strings.HasSuffix(word, "ing"), a.Effect == Updates && i < 5 && !isVerb:
			a.Nouns.add(LikeThing, word)
		default:
			a.Nouns.add(Aside, word)
		}
	}
}

// setDoes words a tool's name as a phrase: "book a room". The verb is an index in the name, or -1.
func (a *Action) setDoes(name, description []string, verb int) {
	if isCryptic(name, description) {
		a.Does = "use " + a.Tool
		return
	}
	a.Does = strings.ReplaceAll(strings.Join(name, " "), "-", " ")
	// The "order" of shop.order is what it gets, and no verb.
	if verb < 0 || a.Effect == Gets && a.Does == Singular(a.Collection) {
		verb = -1
		a.Does = "get the " + a.Does
	} else if len(name) == 1 && len(description) > 1 && !strings.Contains(name[0], "-") {
		a.Does = strings.TrimSpace(a.Does + " " + a.thing(description))
	}
	first, thing, has := strings.Cut(a.Does, " ")
	if !has || verb != 0 || Light(strings.Fields(thing)[0]) || words.Past(thing) {
		return
	}
	singular := words.Singular(thing) == thing
	switch {
	case a.Effect == Creates && singular && strings.ContainsAny(thing[:1], "aeio"):
		a.Does = first + " an " + thing
	case a.Effect == Creates && singular:
		a.Does = first + " a " + thing
	case a.Effect == Gets && singular, a.Effect == Updates, a.Effect == Deletes:
		a.Does = first + " the " + thing
	}
}

// isCryptic is true for a name such as op_a or fn2, of which no phrase can be made.
func isCryptic(name, description []string) bool {
	isCode := func(word string) bool {
		return len(word) == 1 || len(word) == 2 && !Light(word) || strings.ContainsAny(word, "0123456789")
	}
	means := func(word string) bool {
		return IsVerb(words.Stem(word)) || len(word) > 1 && hasStem(strings.Join(description, " "), word)
	}
	return slices.ContainsFunc(name, isCode) && !slices.ContainsFunc(name, means)
}

// thing is the collection, as the description has it.
func (a *Action) thing(description []string) string {
	if a.Effect == Finds {
		return strings.Join(words.OfName(a.Collection), " ")
	}
	rest := description[1:]
	if i := slices.IndexFunc(rest, func(w string) bool { return words.Stem(w) == words.Stem(a.Collection) }); i >= 0 {
		return rest[i]
	}
	// "Reserve a room", but "create a booking".
	object := slices.IndexFunc(rest, func(w string) bool { return !words.Past(w) })
	if a.Effect == Creates && object >= 0 && words.Stem(description[0]) == words.Stem(a.Does) {
		return rest[object]
	}
	return Singular(a.Collection)
}

// classVerbs adds the verbs that go with the tool's effect.
func (a *Action) classVerbs() {
	givesValue := func(p *Param) bool { return p.Role != Record && !strings.HasSuffix(strings.ToLower(p.Name), "id") }
	switch {
	case !a.Writes:
		a.Verbs.add(ClassVerb, allVerbs(findVerbs))
	case a.Effect == Creates:
		a.Verbs.add(WeakVerb, "create add make put book place log set arrange enter record new open order")
	case a.Effect == Deletes, a.Verbs["cancel"] == OwnVerb || a.Verbs["void"] == OwnVerb:
		a.Verbs.add(ClassVerb, allVerbs(deleteVerbs))
	case a.Effect == Updates && slices.ContainsFunc(a.Params, givesValue):
		a.Verbs.add(WeakVerb, allVerbs(updateVerbs), "mark turn")
		if a.Verbs[words.Stem("change")] >= LikeVerb || a.Verbs["amend"] == OwnVerb {
			a.Verbs.add(WeakVerb, "bring push postpone delay bump reschedule")
		}
	}
}

// StemsOf joins the stems of a text's words, so that "nails trimmed" is "nail trim".
func StemsOf(text string) string {
	joined := ""
	for _, word := range words.In(text) {
		joined += words.Stem(word)
	}
	return joined
}
