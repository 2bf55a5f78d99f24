// Package instruct reads a prompt's instructions for what the planner can follow in them.
//
// A sentence is followed only if every word of it is accounted for: by the reader's words for a tool
// or a value, or by those for an operating rule. It can stop a call, hold one for the user, or fill a
// value that is left open. It never asks for a change to the world, so no wording can bring one about.
//
// The reading needs no context. What the page says of a line therefore holds for the whole run.
package instruct

import (
	"cmp"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

// Kind is what the planner does about a sentence.
type Kind uint8

// The kinds.
const (
	ModelsOnly Kind = iota
	Forbids         // its Targets
	AsksFirst       // before its Targets
	Gives           // its Values
	SetsRule
	Remembers // what the user says that lasts
	Chooses   // among a search's hits, or a scenario's patches
)

// Instruction is one sentence, and what it comes to.
type Instruction struct {
	Kind Kind
	Text string
	// Does completes "The planner …".
	Does    string
	Targets []Target
	// Condition, if any, is when it applies or, with Unless, when it does not.
	Condition string
	Unless    bool
	Values    []Value
	// Set changes the rules.
	Set func(*agentcore.Rules)
	// Everything is true for a Remembers that does not tell what lasts from what is for one time.
	Everything bool
	// hint helps to reword a sentence that is not followed, or is "".
	hint string
}

// Target is an action that an instruction is about. With About, only the calls that name one of those words are meant.
type Target struct {
	Action *vocab.Action
	About  []string
}

// Value is what an instruction gives a parameter. One with no Kind is to be left out.
type Value struct {
	Action *vocab.Action
	Param  *vocab.Param
	values.Value
}

// Assessment is what the planner makes of a prompt.
type Assessment struct {
	Lines []Line
	// Unread says why it follows no line at all, or is "".
	Unread string
	// Descriptions says, for each tool whose description is not its own, what that changes.
	Descriptions map[string]string
	// Astray says, for each of those that is about some other thing than its tool is, what is wrong.
	Astray map[string]string
}

// Line is a line of the instructions, with its sentences.
type Line struct {
	Text  string
	Parts []*Instruction
}

// Followed reports whether the planner follows any part of the line.
func (l Line) Followed() bool {
	return slices.ContainsFunc(l.Parts, func(in *Instruction) bool { return in.Kind != ModelsOnly })
}

const longestQuoted = 60

// Remark says what the planner does about the line, and what it leaves to a model.
func (l Line) Remark() string {
	var does, rest []string
	hint := ""
	for _, in := range l.Parts {
		hint = cmp.Or(hint, in.hint)
		if in.Does == "" {
			rest = append(rest, prose.Quote(prose.Clip(in.Text, longestQuoted)))
		} else {
			does = append(does, in.Does)
		}
	}
	if len(does) == 0 {
		return strings.TrimSpace("Only a model reads this. " + hint)
	}
	remark := "The planner " + strings.Join(does, ". It ") + "."
	if len(rest) > 0 {
		remark += " Only a model reads " + prose.And(rest) + "."
	}
	return remark
}

// Read reads the instructions. With no reader, the planner follows none.
// refusal says why a tool would not take a value.
func Read(r *reader.Reader, text string, refusal func(*vocab.Param, values.Value) error) (lines []Line) {
	var lead said // the words of the heading that the line stands under
	leadIn, sentences := "", 0
	for i, line := range linesOf(text) {
		read, item := Line{Text: line}, prose.WithoutBullet(line)
		if item == line && !strings.HasPrefix(line, "#") && i > 0 && lines[i-1].Text != leadIn {
			leadIn, lead = "", nil
		}
		switch {
		case r == nil || max(i, sentences) >= limits.Items || len(line) > limits.LineLength:
		case isLeadIn(line):
			leadIn, lead = line, saidIn(line)
		case lead.count(negations) == 1 && lead.only(negations, frame, "any of following these this things list") && saidIn(item).count(negations) == 0:
			// An item under "Never:" is denied by it.
			read.Parts = readLine(r, "Never "+item)
		case !lead.has(negations + " " + conditions + " example examples bad wrong"):
			read.Parts = readLine(r, item)
		}
		lines, sentences = append(lines, read), sentences+len(read.Parts)
	}
	for _, line := range lines {
		if at := slices.IndexFunc(line.Parts, func(in *Instruction) bool { return in.Kind == ModelsOnly }); at >= 0 && !line.Followed() {
			line.Parts[at].hint = hintFor(r, saidIn(line.Text))
		}
	}
	for _, in := range All(lines) {
		if in.Kind == Gives {
			in.dropRefused(refusal)
		}
	}
	overrule(lines)
	return lines
}

func isLeadIn(line string) bool {
	return strings.HasPrefix(line, "#") || strings.HasSuffix(strings.TrimRight(line, "*_"), ":")
}

// qualifiers open what only makes sense with the words before it.
const qualifiers = "unless except but until without otherwise or nor"

// linesOf leaves out blank lines, and joins a line to the one that it qualifies or was wrapped from.
func linesOf(text string) (lines []string) {
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		last := len(lines) - 1
		if last < 0 || last >= limits.Items || len(lines[last]) > limits.LineLength || !continues(lines[last], line) {
			lines = append(lines, line)
		} else {
			lines[last] += " " + line
		}
	}
	return lines
}

func continues(before, line string) bool {
	if isLeadIn(before) {
		return false
	}
	first, next := saidIn(before[strings.LastIndex(before, " ")+1:]), saidIn(prose.Clip(prose.WithoutBullet(line), limits.LineLength))
	unfinished := prose.WithoutBullet(line) == line && !strings.ContainsAny(before[len(before)-1:], ".!?")
	dangles := strings.HasSuffix(before, ",") || first.at(len(first)-1).is(negations+" "+qualifiers+" "+conditions+" and to the a an before after than")
	// "Reminders are 2 days before" is complete.
	ending := saidIn(before[max(0, len(before)-len(" minutes before")):])
	measured := ending.at(len(ending)-1).is("before after") && ending.at(len(ending)-2).is("day days week weeks hour hours minute minutes")
	return next.qualifies() || unfinished && dangles && !measured
}

// qualifies is true for words that open as an exception does, or that are a condition and nothing else.
func (s said) qualifies() bool {
	s = s.trimmed()
	bareCondition := (s.at(0).is(conditions) || s.at(0).is("only") && s.at(1).is(conditions)) && !s.has(", "+negations+" "+approvals+" "+tries)
	return (s.at(0).is(qualifiers) || bareCondition) && !opensWithDefault().MatchString(s.text())
}

func readLine(r *reader.Reader, line string) (parts []*Instruction) {
	all := saidIn(line)
	sentences := all.cut(func(i int) bool { return all[i].Kind == words.Stop && !all[i+1:].qualifies() })
	for _, s := range sentences {
		whole := readSentence(r, s)
		// "Be brief and never email anyone" has two orders, unless a condition may cover both.
		orders := s.cut(func(i int) bool {
			opens := s.at(i+1).is("never always") || s.at(i+1).is("do") && s.at(i+2).is("not")
			return s[i].is(", and") && (opens || s.at(i+1).is("ask give") && !s[:i].has(negations))
		})
		if whole.Kind != ModelsOnly || s.has(conditions+" "+qualifiers) || s.at(0).is("for on in at during with") {
			orders = nil
			parts = append(parts, whole)
		}
		for _, order := range orders {
			parts = append(parts, readSentence(r, order))
		}
	}
	return parts
}

// Past this many words, a sentence is not read.
const mostWords = 40

func readSentence(r *reader.Reader, s said) *Instruction {
	text := s.text()
	if s = s.order(); len(s) > 0 && len(s) <= mostWords && !s.has("?") {
		for _, read := range []func(*reader.Reader, said) *Instruction{readRule, readRemembering, readLimit, readValues} {
			if in := read(r, s); in != nil {
				in.Text = strings.TrimRight(text, ".!; ")
				return in
			}
		}
	}
	return &Instruction{Text: strings.TrimRight(text, ".!; ")}
}

// overrule sets aside the sentences that another on the same rule or value replaces.
func overrule(lines []Line) {
	all := All(lines)
	for i, in := range all {
		for j, other := range all {
			sameRule := j > i && in.Kind == SetsRule && other.Kind == SetsRule && changesAfter(in.Set, other.Set)
			outranks := j > i && other.Kind == Gives || other.Kind == Forbids
			replaced := in.Kind == Gives && outranks && !slices.ContainsFunc(in.Values, func(v Value) bool {
				return !slices.ContainsFunc(other.Values, func(theirs Value) bool { return theirs.Param == v.Param })
			})
			if sameRule || replaced {
				*in = Instruction{Text: in.Text, Does: "follows " + prose.Quote(prose.Clip(other.Text, longestQuoted)) + " instead"}
			}
		}
	}
}

// changesAfter reports whether one change to the rules undoes another.
func changesAfter(first, second func(*agentcore.Rules)) bool {
	var rules agentcore.Rules
	first(&rules)
	second(&rules)
	after := rules
	first(&rules)
	return rules != after
}

// All lists the sentences that the planner follows.
func All(lines []Line) (followed []*Instruction) {
	for _, line := range lines {
		for _, in := range line.Parts {
			if in.Kind != ModelsOnly {
				followed = append(followed, in)
			}
		}
	}
	return followed
}
