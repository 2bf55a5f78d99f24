// Package vocab has the words for what tools do. The built-in tools keep theirs as
// data, and a declared tool gets its words from its declaration.
package vocab

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/text/words"
)

// Effect is what a tool does with its collection.
type Effect uint8

// The effects.
const (
	Answers Effect = iota // it has no collection
	Finds
	Gets
	Creates
	Updates
	Deletes
)

// Weights say how strongly each stem points to an action.
type Weights map[string]float64

// The weights of a verb, and of a noun.
const (
	OwnVerb   = 3   // the tool's own verb
	LikeVerb  = 2.5 // one that means the same
	ClassVerb = 2   // one that can stand for it
	WeakVerb  = 1   // one that suits many tools

	Thing     = 2    // what the tool deals with
	LikeThing = 1.25 // another word for that
	Aside     = 0.4  // a word that only goes with it
)

func (w Weights) add(weight float64, list ...string) {
	for _, text := range list {
		for word := range strings.FieldsSeq(text) {
			w[words.Stem(word)] = max(w[words.Stem(word)], weight)
		}
	}
}

// Action is one way to use a tool, with the words for it.
type Action struct {
	Tool   string
	Writes bool
	Effect Effect
	// Collection is the kind of record that it gives or changes.
	Collection string
	// Does completes "No tool here can …".
	Does         string
	Verbs, Nouns Weights
	// Kinds point to the action too, and stay part of a title or a description: "meeting", "lunch".
	Kinds  Weights
	Params []*Param
	// Particle is the "back" of roll_back, without which its verb means something else.
	Particle string
	// Ranked is the word for the record that comes first in its result, such as "driest" or "lowest".
	// RankedBy are the stems that say of what: the "battery" of "lowest battery first".
	Ranked   string
	RankedBy []string
	// Limit is the most records that it lists, or 0 for all.
	Limit int
	// Examples are its author's sentences that ask for it.
	Examples []string
	// Spelt are its own words in full, for correcting slips.
	Spelt []string
	// Absent is true for a built-in tool that the scenario lacks.
	Absent bool
	// Skill is the number, from 1, of the scenario's skill that these words come from.
	Skill int
	// Agent names the sub-agent that the tool hands a brief to. HandedTo lists such actions whose sub-agents have this one.
	Agent    string
	HandedTo []*Action

	// The rest is set for built-in tools only.

	// Cued is true if the action takes any words at all, so that a line must also name its kind of thing.
	Cued bool
	// Copies are the arguments that it takes from the record that a Virtual parameter picks, as "Re: {subject}".
	Copies map[string]string
	// Like is a goal whose shared skill says what to note from the result.
	Like string
	// Report words a result for the user, or a list's heading; None words an empty list.
	Report, None string
}

// Role is what a parameter is for, beyond its type.
type Role uint8

// The roles.
const (
	Plain Role = iota
	Title
	Query
	Subject
	Body
	Task // follows "to", as in "remind me to"
	Person
	Recipient
	City
	Place
	Address
	Record // picks a record of the collection Of
	Money
	Days
	BusinessDays
	Lead   // days before a date
	Result // an earlier result, whole
	Key    // a key in working memory
)

// Param is a tool's parameter, with the words that lead to its value.
type Param struct {
	agentcore.Param
	Role Role
	// Names are the stems that name it, and About those that only describe it.
	Names, About map[string]bool
	// Preps are the words that may stand before its value. The first is used in a goal.
	Preps []string
	// Notes are the keys of notes that hold its value, besides its name.
	Notes []string
	// Of and Field say where a value can be looked up.
	Of, Field string
	// Virtual is true if the value only serves to fill other arguments.
	Virtual bool
	// Example is an id that its description gives, or that of a parameter of the same name.
	Example string
	// ProperName is true if its value is somebody's name, even where that picks a record.
	ProperName bool
	// Numbered is true for a record that goes by a number, as a room does.
	Numbered bool
	// Stores is the field of a record that a declared tool writes its value to.
	Stores string
	// Ahead is true for a date that may not be in the past.
	Ahead bool
	// Main marks the parameter that a value with no cue is for.
	Main bool
	// Means gives the choice that a stem stands for.
	Means map[string]string
	// Question asks the user for the value, and Shown words it with a %s.
	Question, Shown string
}

// Param finds a parameter, or is nil.
func (a *Action) Param(name string) *Param {
	return a.first(func(p *Param) bool { return p.Name == name })
}

// WithRole finds the first parameter that has one of some roles, or is nil.
func (a *Action) WithRole(roles ...Role) *Param {
	return a.first(func(p *Param) bool { return slices.Contains(roles, p.Role) })
}

func (a *Action) first(is func(*Param) bool) *Param {
	if i := slices.IndexFunc(a.Params, is); i >= 0 {
		return a.Params[i]
	}
	return nil
}

// Label is the parameter's name in plain words.
func (p *Param) Label() string {
	name := words.OfName(p.Name)
	if p.Role == Record && len(p.Name) > len("id") {
		name = slices.DeleteFunc(name, func(w string) bool { return w == "id" })
	}
	return strings.Join(name, " ")
}

// Numeric reports whether the parameter takes a number.
func (p *Param) Numeric() bool {
	return p.Type == agentcore.TypeInteger || p.Type == agentcore.TypeNumber
}

// Ends is true for the day until which something lasts, such as a loan's.
func (p *Param) Ends() bool {
	return p.Type == agentcore.TypeDate && p.Question == "" && slices.Contains(p.Preps, "till") && p.Shown == ""
}

// TakesCode is true for a parameter whose name says that it takes letters with digits.
func (p *Param) TakesCode() bool {
	return anyHasStem("flat unit registration reg plate tag code serial sku barcode postcode reference number", words.OfName(p.Name))
}

// Resembles says how much an id looks like the parameter's example: above 0 if it does, and below if it does not.
func (p *Param) Resembles(id string) float64 {
	const otherShape, sameShape, sameInitial = -0.3, 0.7, 1.5
	switch {
	case p.Example == "":
		return 0
	case punctuation(id) != punctuation(p.Example):
		return otherShape
	case strings.EqualFold(id[:1], p.Example[:1]):
		return sameInitial
	}
	return sameShape
}

// punctuation is an id without its letters and digits.
func punctuation(id string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return -1
		}
		return r
	}, id)
}

// Typed reports whether the parameter takes something other than free text.
func (p *Param) Typed() bool {
	switch p.Type {
	case agentcore.TypeText, agentcore.TypeAny, agentcore.TypeList, agentcore.TypeObject:
		return len(p.Choices) > 0
	}
	return true
}

// IsPerson reports whether the parameter says who something is for.
func (p *Param) IsPerson() bool {
	return p.Role == Person || p.Role == Record && slices.ContainsFunc(people, func(w string) bool { return p.Names[words.Stem(w)] })
}

var people = strings.Fields("member customer patient user student employee client guest agent doctor staff person")

// Destroys is true for an action that deletes or cancels.
func (a *Action) Destroys() bool {
	return a.Effect == Deletes || a.Writes && a.Verbs["cancel"] >= LikeVerb
}

// Names reports whether a word is one of the action's own, and so says nothing of which record is meant.
func (a *Action) Names(word string) bool { return a.Nouns[words.Stem(word)] > 0 }

// Singular is the word for one record of a collection.
func Singular(collection string) string {
	plural := strings.Join(words.OfName(collection), " ")
	return words.Singular(strings.NewReplacer("children", "child", "people", "person").Replace(plural))
}

// Variant is the action with the words of a skill's goal as well.
func (a *Action) Variant(skill int, goal string) *Action {
	variant := *a
	variant.Skill, variant.Cued, variant.Verbs, variant.Nouns = skill, false, Weights{}, maps.Clone(a.Nouns)
	for i, word := range plainWords(goal) {
		if i == 0 {
			variant.Verbs.addVerb(word)
		} else {
			variant.Nouns.add(Thing+Aside, word)
		}
	}
	return &variant
}

// addVerb adds a verb, and the verbs that can stand for it.
func (w Weights) addVerb(verb string) {
	w.add(OwnVerb, verb)
	for _, group := range verbGroups {
		if heads, rest, _ := strings.Cut(group, ":"); hasStem(heads, verb) {
			w.add(LikeVerb, heads)
			w.add(ClassVerb, rest)
		}
	}
}

func (w Weights) addThing(noun string) {
	w.add(Thing, noun)
	for _, group := range thingGroups {
		if hasStem(group, noun) {
			w.add(LikeThing, group)
		}
	}
}

// hasStem reports whether some form of a word is in a list with spaces between its words.
func hasStem(list, word string) bool {
	stem := words.Stem(word)
	for member := range strings.FieldsSeq(list) {
		if member[0] == word[0] && words.Stem(member) == stem {
			return true
		}
	}
	return false
}

func anyHasStem(list string, some []string) bool {
	return slices.ContainsFunc(some, func(word string) bool { return hasStem(list, word) })
}

// allVerbs lists the verbs on both sides of the colon in one of [verbGroups].
func allVerbs(group string) string { return strings.ReplaceAll(group, ":", " ") }

func stems(list ...string) map[string]bool {
	set := map[string]bool{}
	for _, text := range list {
		for word := range strings.FieldsSeq(text) {
			set[words.Stem(word)] = true
		}
	}
	return set
}

// plainWords lists the words of a text that carry meaning, up to any example that it gives.
func plainWords(text string) []string {
	var found []string
	tokens := words.SpelledOut(words.Split(text))
	for i, t := range tokens {
		if t.Text == "such" || t.Text == "example" || t.Text == "e" || t.Text == "eg" || t.Text == "like" {
			break
		}
		name := i > 0 && tokens[i-1].Kind != words.Stop && text[t.Start] >= 'A' && text[t.Start] <= 'Z'
		if t.Kind == words.Word && (i == 0 || !Light(t.Text)) && !name && !Negates(t.Text) && !strings.ContainsAny(t.Text, "0123456789@_") {
			found = append(found, t.Text)
		}
	}
	return found
}

// Sends is true for a write that passes a message to somebody else.
func (a *Action) Sends() bool {
	return a.Writes && a.Effect != Updates && a.Effect != Deletes && (a.Verbs["send"] >= ClassVerb || a.Verbs["forward"] == OwnVerb || a.Tool == "email.reply" || a.Collection == "sent")
}

// BuiltIn is true for a built-in tool's action, as against a declared tool's. Only those come with words for their results.
func (a *Action) BuiltIn() bool { return a.Report != "" }

// NamesParam reports whether a stem names one of the parameters.
func (a *Action) NamesParam(stem string) bool {
	return slices.ContainsFunc(a.Params, func(q *Param) bool { return q.Names[stem] })
}
