// Package repair is how the planner works on code, in a scenario that has the built-in file tools. It cannot
// write or understand code. It tries the patches that the scenario offers, and keeps one if more tests pass with it.
//
// It reads orders (line.go) and preferences among patches (rule.go), works out from the trajectory how the
// project stands (past.go), takes the next step (step.go), and says what it did (report.go).
package repair

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/code/project"
	"github.com/agentpad/agentpad/internal/data/memo"
	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/internal/text/words"
)

// The goals that the agent writes.
const (
	testGoal = "Run the tests"
	fixGoal  = "Try patches until the tests pass"
	// ReportGoal ends its plans.
	ReportGoal = "Report what changed, and how the tests stand"
)

// Mender is what the planner knows of a project before it calls a tool.
type Mender struct {
	reader  *reader.Reader
	patches []project.Patch
	// alone is true if there is no tool for anything else, so that "fix it" can only be about the code.
	alone bool

	// lines only saves time, since every keystroke reads the whole pad again.
	lines memo.Map[string, *Line]
}

// New is nil unless an agent, which is offered some of the tools, has one for files or tests.
func New(r *reader.Reader, offered []agentcore.ToolSpec, tools []agentcore.Tool) *Mender {
	m, own := &Mender{reader: r}, 0
	for _, spec := range offered {
		if tool, is := project.Find(tools, spec.Name); is {
			m.patches, own = append(m.patches, tool.Patches...), own+1
		}
	}
	if m.alone = own == len(offered); own == 0 {
		return nil
	}
	return m
}

// Kind is what a line asks for.
type Kind uint8

// The kinds of line.
const (
	Other   Kind = iota // nothing that this package can read
	Guide               // the choice among patches
	Report              // what was done
	Several             // of these
	call                // one call, such as to read a file
	fix                 // patches, until the tests pass
	try                 // one patch
	undo                // the patches that it has applied
	compose             // code that would have to be written
	remark              // stands beside an order, and asks for nothing
)

// Line is a goal, a note, a message or a clause of one, as far as it can be read with no context.
type Line struct {
	Kind Kind
	Text string

	// parts are its clauses.
	parts []*Line
	call  agentcore.Call
	rules []rule
}

// MayFindNothing is true if an empty result answers it.
func (n *Line) MayFindNothing() bool {
	return n.call.Tool == project.Search || n.call.Tool == project.List
}

// Read reads a line. It is Other unless every clause of it is understood.
func (m *Mender) Read(text string) *Line {
	return m.lines.Get(text, func() *Line {
		if m.reader.Read(text).Form == reader.TooLong || strings.Contains(text, `{"`) {
			return &Line{Text: text}
		}
		return m.read(text)
	})
}

func (m *Mender) read(text string) *Line {
	whole := &Line{Text: text}
	if text == ReportGoal {
		return &Line{Kind: Report, Text: text}
	}
	var doing []*Line
	for _, clause := range clauses(text) {
		n := m.clause(clause)
		if n.Kind == Other {
			return &Line{Text: text}
		}
		whole.parts, whole.rules = append(whole.parts, n), append(whole.rules, n.rules...)
	}
	has := func(kind Kind) bool {
		return slices.ContainsFunc(whole.parts, func(n *Line) bool { return n.Kind == kind })
	}
	for _, n := range whole.parts {
		// In "fix it by averaging", the patch is how it is to be fixed.
		if n.Kind == try && has(fix) {
			n.Kind = Guide
		}
		if n.Kind != Guide && n.Kind != remark && !slices.ContainsFunc(doing, n.repeats) {
			doing = append(doing, n)
		}
	}
	switch {
	case len(doing) > 1:
		whole.Kind = Several
	case len(doing) == 1:
		whole.Kind, whole.call = doing[0].Kind, doing[0].call
	case has(Guide):
		whole.Kind = Guide
	case slices.ContainsFunc(whole.parts, func(n *Line) bool { return n.call.Tool != "" }):
		// "The tests fail" is reason to look, and no order to change anything.
		whole.Kind, whole.call = call, agentcore.Call{Tool: project.RunTests, Args: agentcore.Object{}}
		whole.parts = append(whole.parts, &Line{Kind: call, Text: testGoal, call: whole.call})
	}
	return whole
}

func (n *Line) repeats(other *Line) bool {
	return n.Kind == other.Kind && (n.Kind == fix || n.Kind == Report)
}

func (m *Mender) clause(text string) *Line {
	n, s := &Line{Text: text}, saidIn(text).body()
	verb, ours := s.at(0), m.alone || s.namesTests() || s.has(codes) || s.says("patch patches") || len(s.paths()) > 0
	asking := words.OneOf(verb, "what which why how where is are does did have has") || verb == "do" && words.OneOf(s.at(1), "the all they")
	if len(s) == 0 || m.reader.Read(text).Form == reader.Courtesy {
		n.Kind = remark
		return n
	}
	if n.call = callIn(text, s, asking); n.call.Tool != "" && ours {
		n.Kind = call
		return n
	}
	n.call = agentcore.Call{}
	if !asking {
		n.rules = m.rules(text, s, ours)
	}
	wanted := len(n.rules) == 1 && n.rules[0].kind == prefer
	toPass := s.has(passes) && (words.OneOf(verb, "make get ensure") || s.says("until so"))
	switch {
	case !ours && len(n.rules) == 0:
	case s.negated() && len(n.rules) > 0:
		n.Kind = Guide
	case undoes.Has(verb) && !s.negated():
		n.Kind, n.rules = undo, nil
	case wanted && len(n.rules[0].patches) == 1 && isOrder(s) && !words.OneOf(verb, "prefer favour favor") && !fixes.Has(verb):
		n.Kind = try
	case s.negated() && isOrder(s):
	case fixes.Has(verb), toPass && isOrder(s), verb == "patch", uses.Has(verb) && len(n.rules) == 0 && len(s.topics()) == 0 && (s.has(patches) || s.says("again")),
		searches.Has(verb) && s.says("bug") && s.has(fixes):
		n.Kind = fix
	case len(n.rules) > 0:
		n.Kind = Guide
	case tells.Has(verb) && m.isReport(text, s), asking && s.says("you") && (s.has(changes) || s.has(uses) || s.says("done")):
		n.Kind = Report
	case writes.Has(verb), words.OneOf(verb, "delete remove drop disable") && s.has(tests), changes.Has(verb) && !words.OneOf(verb, "delete remove drop skip") && (s.has(codes) || s.namesTests() || len(s.paths()) > 0):
		n.Kind = compose
	case !isOrder(s) && !asking && !s.says("stop wait unless") && (s.has(troubles) || s.blamesCode() || s.has(passes) && (s.negated() || s.namesTests())),
		searches.Has(verb) && s.has(troubles):
		n.Kind, n.call.Tool = remark, project.RunTests
	}
	if (n.Kind == fix || n.Kind == remark) && len(n.rules) == 0 && s.blamesCode() && len(m.where(ofTests)) > 0 {
		n.rules = []rule{{kind: exclude, patches: m.where(ofTests)}}
	}
	return n
}

// isReport leaves "tell the user that it is raining", and "tell Ana", to the general reader.
func (m *Mender) isReport(text string, s said) bool {
	return m.reader.Read(text).Form == reader.Report || (s.says("me user") || s.at(0) != "tell") && m.reader.Read(text).Form != reader.Say && !s.says("that")
}

// isOrder is false for a clause that starts with its subject, or with a condition.
func isOrder(s said) bool {
	first := s.at(0)
	subject := words.OneOf(first, "the a an my our some one two three it they this that there something all any i we you if when once since because tests code ci") ||
		strings.Contains(first, "_") || isPath(first)
	subject = subject || first == "test" && words.OneOf(s.at(1), "file files code cases changes edits")
	return !subject && (!words.OneOf(s.at(1), "is are was were seems returns gives fails crashes has does") || first == "do")
}

// callIn reads an order that is one call. Its Tool is "" for any other.
func callIn(text string, s said, asking bool) agentcore.Call {
	var quoted []string
	for _, match := range quotePattern.FindAllStringSubmatch(text, -1) {
		quoted = append(quoted, match[1]+match[2]+match[3])
	}
	verb, paths, args := s.at(0), s.paths(), agentcore.Object{}
	if len(quoted) > 1 {
		paths = saidIn(quotePattern.ReplaceAllString(text, " ")).paths()
	}
	if len(paths) == 1 {
		args["path"] = paths[0]
	}
	tool := ""
	switch outside := saidIn(quotePattern.ReplaceAllString(text, " ")).body(); {
	case len(paths) > 1, outside.negated() && !asking, outside.says("unless until before after"):
	case len(quoted) == 2 && len(paths) == 1 && words.OneOf(verb, "replace change swap") && outside.says("with to for by into"):
		tool, args["old"], args["new"] = project.Edit, quoted[0], quoted[1]
	case words.OneOf(verb, "delete remove") && len(paths) == 1 && len(s.topics()) == 0 && !s.says("from in of"):
		tool = project.Delete
	case runs.Has(verb) && isOrder(s) && (s.namesTests() || s.says("them") || verb == "retest") && !s.has(propers) && (verb != "ensure" || !s.has(passes)), asking && s.namesTests() && !s.says("you where"):
		if tool = project.RunTests; len(paths) == 1 && !project.HoldsTests(paths[0]) {
			delete(args, "path")
		}
	case searches.Has(verb) && soughtIn(s, quoted) != "":
		tool, args["query"] = project.Search, soughtIn(s, quoted)
	case (reads.Has(verb) || asking) && len(paths) == 1:
		tool = project.Read
	case (reads.Has(verb) || asking || words.OneOf(verb, "list ls explore")) && s.says("files project repo repository codebase around") && !s.says("you"):
		tool = project.List
	}
	return agentcore.Call{Tool: tool, Args: args}
}

// soughtIn gives what a search is for: what is quoted, or else the one word that is left.
func soughtIn(s said, quoted []string) string {
	if len(quoted) == 1 && !isPath(quoted[0]) {
		return quoted[0]
	}
	left := slices.DeleteFunc(s[1:].topics(), func(word string) bool {
		return words.OneOf(word, "where used called defined uses calls callers usages definition mentions word text through") || troubles.Has(word)
	})
	if len(left) != 1 || s.at(0) == "look" && !s.says("for") {
		return ""
	}
	return left[0]
}

// Goals words a request or a message as goals and notes. What it says of patches lasts, so that becomes notes.
func (m *Mender) Goals(n *Line) (goals, notes []string) {
	add := func(goal string) {
		if len(goals) == 0 || goals[len(goals)-1] != goal {
			goals = append(goals, goal)
		}
	}
	for _, part := range n.parts {
		own := prose.Capital(prose.OneLine(part.Text))
		if len(part.rules) > 0 {
			notes = append(notes, own)
		}
		switch {
		case part.Kind == fix, part.Kind == try:
			if !slices.Contains(goals, fixGoal) {
				add(testGoal)
				add(fixGoal)
			}
		case part.call.Tool == project.RunTests && part.Kind == call && len(part.call.Args) == 0:
			// Trying patches ends with a run of the tests.
			if !slices.Contains(goals, fixGoal) {
				add(testGoal)
			}
		case part.Kind == call, part.Kind == undo, part.Kind == compose:
			add(own)
		}
	}
	if len(goals) > 0 || n.Kind == Report {
		add(ReportGoal)
	}
	return goals, notes
}

// Notes gives the clauses of a text that say something of patches, whatever its others say.
func (m *Mender) Notes(text string) (notes []string) {
	for _, clause := range clauses(text) {
		if len(m.Read(clause).rules) > 0 {
			notes = append(notes, prose.Capital(prose.OneLine(clause)))
		}
	}
	return notes
}

// Split words a goal that asks for several things as goals. Its preferences stay on the pad beside them.
func (m *Mender) Split(n *Line) (goals []string) {
	for _, part := range n.parts {
		if part.Kind != remark {
			goals = append(goals, prose.Capital(prose.OneLine(part.Text)))
		}
	}
	return goals
}
