package lasting

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/toolspec"
	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/reader/resolve"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/internal/text/words"
)

// ForgetTool removes a key. Only a scenario with several conversations has it.
const ForgetTool = "memory.forget_item"

const storeTool, getTool = "memory.store_item", "memory.get_item"

// mostKeys is how many keys one line recalls or forgets.
const mostKeys = 8

// The goals that the others come down to. Skills take these whole.
func storing(key, value string) string {
	return `Store "` + strings.ReplaceAll(value, `"`, "'") + `" in memory as ` + key
}
func recalling(key string) string  { return "Recall " + key + " from memory" }
func forgetting(key string) string { return "Forget " + key + " from memory" }

func isPlain(line string) bool {
	w := strings.Fields(line)
	return len(w) == 4 && (line == recalling(w[1]) || line == forgetting(w[1])) || strings.HasPrefix(line, `Store "`) && strings.Contains(line, `" in memory as `)
}

var (
	keeping  = words.Set("remember remeber rember memorise memorize store save keep note record write put add update overwrite replace change set persist fix correct refresh")
	storage  = words.Set("remember remeber rember memorise memorize store save persist")
	fetching = words.Set("recall check look read load get use fetch retrieve consult see apply")
	dropping = words.Set("forget delete remove clear erase wipe drop")
	memories = words.Set("memory memories stored saved remembered long-term")
	// general words stand for all that the user has said of themselves.
	general = words.Set("preference preferences prefs everything all details info information facts habits notes pad settings profile said told this that it them these both usual")
	likings = words.Set("preference preferences prefs profile")
)

type intent uint8

const (
	none intent = iota
	keeps
	fetches
	drops
)

func intentOf(l line) intent {
	forLater := l.says("next time", "from now on", "in future", "the future", "for later", "for future", "going forward", "next conversation")
	aboutMemory := l.has(memories) || l.has(likings)
	switch {
	case l.says("don t forget", "dont forget", "do not forget", "never forget"):
		return keeps
	case l.says("remember to"), l.has(denials) && l.index(func(w string) bool { return denials[w] }) < l.index(func(w string) bool { return keeping[w] || dropping[w] || fetching[w] }):
		return none
	case l.says("what do you remember", "what do you know about me", "what have you stored", "what have you saved", "what is in memory", "what s in memory"):
		return fetches
	case l.says("do you remember", "did you remember", "did you save", "did you store"):
		return none
	case l.has(storage), forLater, l.has(keeping) && aboutMemory, l.says("in mind"):
		return keeps
	case l.has(dropping):
		return drops
	case l.has(fetching) && aboutMemory, l.says("recall"):
		return fetches
	}
	return none
}

// Goal reads a goal that is about memory, and is nil for any other.
func Goal(v *resolve.View, text string) *resolve.Meaning {
	if !applies(v) || isPlain(text) {
		return nil
	}
	l := lineOf(text)
	wants := intentOf(l)
	if wants == none || alsoOrders(v, text) {
		return nil
	}
	m := &resolve.Meaning{Kind: resolve.Splits, Line: text, Reading: v.Read(text)}
	switch wants {
	case keeps:
		facts, meant := toKeep(v, l, text)
		if !meant {
			return nil
		}
		m.Goals, m.Text = stores(v, facts), "Nothing that you have said in this conversation is a preference that I can store."
	case fetches:
		m.Goals, m.Text = forKeys(recalling, keysMeant(v, l, true)), "Memory holds nothing about that."
	default:
		keys := keysMeant(v, l, l.has(memories) || l.has(likings) || l.says("about me"))
		if len(keys) == 0 && !l.has(memories) || !hasTool(v, ForgetTool) {
			return nil
		}
		m.Goals, m.Text = forKeys(forgetting, keys), "Memory holds nothing about that."
	}
	if len(m.Goals) == 0 {
		m.Kind, m.Moot = resolve.Dropped, true
	}
	return m
}

func applies(v *resolve.View) bool {
	return v.Conversation > 0 && v.Agent == "" && hasTool(v, storeTool)
}

func hasTool(v *resolve.View, name string) bool {
	return toolspec.Has(v.Tools, name)
}

// alsoOrders is true for "book the train and remember the seat", which has to be split first.
func alsoOrders(v *resolve.View, text string) bool {
	reading := v.Read(text)
	return reading.Form == reader.Several && slices.ContainsFunc(reading.Parts, func(part string) bool {
		return intentOf(lineOf(part)) == none && v.Read(part).Form == reader.Order && v.Read(part).MayWrite() && !isLasting(lineOf(part))
	})
}

// toKeep finds the facts that a line gives or points to. meant is false if it has other words to store.
func toKeep(v *resolve.View, l line, text string) (facts []fact, meant bool) {
	facts, known := factsIn(v.Reader, text), said(v)
	for _, p := range paramsOf(v.Reader) {
		if l.index(p.isNamedBy) < 0 || l.says("from now on") && p.isHome() {
			continue
		}
		if meant = true; keyed(facts, p.key) < 0 && keyed(known, p.key) >= 0 {
			facts = append(facts, known[keyed(known, p.key)])
		}
	}
	content := slices.DeleteFunc(reader.ContentWords(text), func(w string) bool { return keeping[w] || memories[w] || general[w] || asides[w] })
	if len(facts) == 0 && !meant && (len(content) == 0 || l.has(likings)) {
		return known, true
	}
	return facts, meant || len(facts) > 0
}

var asides = words.Set("user user's users customer next time later future long term down about new what likes wants prefers says tells conversation conversations working forget mind")

func keyed(facts []fact, key string) int {
	return slices.IndexFunc(facts, func(f fact) bool { return f.key == key })
}

// said lists the facts in the pad's notes, but for those that were recalled, and else those in the request.
func said(v *resolve.View) (facts []fact) {
	add := func(text string) {
		for _, f := range factsIn(v.Reader, text) {
			facts = append(slices.DeleteFunc(facts, func(old fact) bool { return old.key == f.key }), f)
		}
	}
	for _, sentence := range sentences(v.Request) {
		if isStatement(v, sentence) {
			add(sentence)
		}
	}
	for _, note := range v.Pad.Notes {
		if !wasRecalled(v, note) {
			add(note)
		}
	}
	return facts
}

// stores writes each fact under the key that memory has for it already, so that no older value is left beside it.
func stores(v *resolve.View, facts []fact) (goals []string) {
	for _, f := range facts {
		keys := slices.DeleteFunc(slices.Clone(v.MemoryKeys), func(key string) bool { return noteKeyOf(v, key) != f.key })
		if len(keys) == 0 {
			keys = []string{f.key}
		}
		goals = append(goals, forKeys(func(key string) string { return storing(key, f.value) }, keys)...)
	}
	return goals
}

// noteKeyOf is the note that a key in memory stands for, going by its name, or "".
func noteKeyOf(v *resolve.View, key string) string {
	for _, p := range paramsOf(v.Reader) {
		if key == p.key || lineOf(key).index(p.isNamedBy) >= 0 {
			return p.key
		}
	}
	return ""
}

// keysMeant lists the keys that a line names, by a word, a parameter or a value on the pad. With none, orAll gives them all.
func keysMeant(v *resolve.View, l line, orAll bool) []string {
	keys := slices.DeleteFunc(slices.Clone(v.MemoryKeys), func(key string) bool {
		note := noteKeyOf(v, key)
		noted, _ := v.Pad.Note(note)
		byParam := slices.ContainsFunc(paramsOf(v.Reader), func(p param) bool {
			return p.key == note && (l.index(func(w string) bool { return w != "from" && p.isNamedBy(w) }) >= 0 || p.choiceIn(l) != "")
		})
		byWord := slices.ContainsFunc(words.OfName(key), func(w string) bool { return w != "from" && !general[w] && l.says(w) })
		return !byParam && !byWord && (noted == "" || !prose.Mentions(l.source, noted))
	})
	if len(keys) == 0 && orAll && !namesOther(l) {
		return v.MemoryKeys
	}
	return keys
}

// namesOther is true for "forget Leeds from memory", which must not be taken for all of it.
func namesOther(l line) bool {
	return l.has(dropping) && slices.ContainsFunc(reader.ContentWords(l.source), func(w string) bool {
		return !dropping[w] && !memories[w] && !general[w] && !asides[w] && w != "know"
	})
}

// forKeys leaves out a key of several words, which no goal can name.
func forKeys(goal func(string) string, keys []string) (goals []string) {
	for _, key := range keys {
		if _, _, isName := agentcore.Fact(key + " = x"); isName && len(goals) < mostKeys {
			goals = append(goals, goal(key))
		}
	}
	return goals
}
