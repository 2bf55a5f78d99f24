package authoring

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/code"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/data/yamldoc"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/run/script"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/scenario/coded"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/scenarios"
)

// Diagnostic is a mistake, or a warning about something that still loads. Line
// and Column count characters from 1.
type Diagnostic struct {
	Line    int    `json:"line"`
	Column  int    `json:"column"`
	Message string `json:"message"`
	Warning bool   `json:"warning"`
	// Parted marks the warning that the request and the goals disagree, which [RemoveGoals] mends.
	Parted bool `json:"-"`
}

// Report is what loading a draft and running it show.
type Report struct {
	Diagnostics []Diagnostic
	// Run is the planner's dry run, after the scenario's solution if it has one.
	// It is nil if the draft does not load. One that loads may still have errors: see [Report.Sound].
	Run     *session.Session
	Verdict scenarios.Verdict
	// Open is true if the scenario leaves the request to a person, so that its run only asks for one.
	Open bool
	// HasChecks is true if the draft has checks of its own.
	HasChecks bool
}

// Sound reports whether the draft runs, and has no error.
func (r Report) Sound() bool {
	return r.Run != nil && !slices.ContainsFunc(r.Diagnostics, func(d Diagnostic) bool { return !d.Warning })
}

// Diagnose loads a draft and runs it. The diagnostics are in the order of the text.
func Diagnose(text string) Report { return diagnose(text, limits.Cycles) }

// Preview is [Diagnose] with a run short enough to make at every pause in typing.
func Preview(text string) Report { return diagnose(text, limits.DryRun) }

func diagnose(text string, cycles int) Report {
	scenario, err := scenarios.Load(draftName, []byte(text))
	if err != nil {
		return Report{Diagnostics: DiagnosticsOf(err)}
	}
	var r reviewer
	if r.doc, err = yamldoc.Decode(draftName, []byte(text), &r.outline); err != nil {
		return Report{Diagnostics: DiagnosticsOf(err)}
	}
	r.HasChecks = len(r.Checks) > 0
	r.dryRun(scenario, cycles)
	r.plan(scenario)
	r.remarks(scenario)
	r.collections()
	top, _ := r.doc.Tree()
	r.comments(top)
	// With no sandbox, or after a crash, the checks fail for that reason.
	if r.Run != nil && !r.lacksSandbox() && !r.crashes(text) && !r.Open {
		r.ending(text, cycles)
	}
	slices.SortStableFunc(r.Diagnostics, func(a, b Diagnostic) int { return a.Line - b.Line })
	return r.Report
}

const mostMistakes = 200

// DiagnosticsOf places the mistakes in an error from loading a file.
func DiagnosticsOf(err error) []Diagnostic {
	var placed *yamldoc.Error
	if !errors.As(err, &placed) {
		return []Diagnostic{{Line: 1, Column: 1, Message: strings.TrimPrefix(err.Error(), draftName+": ")}}
	}
	var found []Diagnostic
	for _, m := range placed.Mistakes[:min(len(placed.Mistakes), mostMistakes)] {
		found = append(found, Diagnostic{Line: m.Line, Column: m.Column, Message: m.Message})
	}
	return found
}

// reviewer adds warnings about a draft that loads.
type reviewer struct {
	Report
	outline
	doc *yamldoc.Document
	// unreadRequest is true once the request has a warning that explains an unfinished run.
	unreadRequest bool
}

func (r *reviewer) add(warning bool, path, message string) {
	line, column := r.doc.Place(path)
	r.Diagnostics = append(r.Diagnostics, Diagnostic{Line: line, Column: column, Message: message, Warning: warning})
}

func (r *reviewer) remarks(s *scenarios.Scenario) {
	ignored, warnings := s.Remarks()
	for i, m := range append(ignored, warnings...) {
		r.Diagnostics = append(r.Diagnostics, Diagnostic{Line: m.Line, Column: m.Column, Message: m.Message, Warning: i >= len(ignored)})
	}
}

// collections warns of a collection whose name looks like a misspelling of a built-in one.
func (r *reviewer) collections() {
	builtIn := r.builtInCollections()
	for _, name := range r.ownCollections() {
		used := slices.ContainsFunc(r.Tools, func(t declaration) bool { return yamldoc.Fold(t.Collection()) == yamldoc.Fold(name) })
		if near := prose.Nearest(name, builtIn); near != "" && !used && yamldoc.Fold(name) != near {
			r.add(true, "world."+name, fmt.Sprintf("no tool reads the collection %q; did you mean %s?", name, near))
		}
	}
}

// comments warns where YAML has cut text such as "Order #12" short.
func (r *reviewer) comments(n *yaml.Node) {
	if comment := n.LineComment; n.Kind == yaml.ScalarNode && n.Style == 0 && len(comment) > 1 && !strings.ContainsAny(comment[1:2], " #") {
		message := prose.Quote(prose.Clip(comment, 30)) + " is read as a comment; put quotation marks round the text if it belongs to it"
		r.Diagnostics = append(r.Diagnostics, Diagnostic{Line: n.Line, Column: n.Column, Message: message, Warning: true})
	}
	for _, child := range n.Content {
		r.comments(child)
	}
}

func (r *reviewer) dryRun(s *scenarios.Scenario, cycles int) {
	run := session.New(s)
	solution, err := script.Parse("solution", s.Solution)
	if rules := run.State().Rules; err == nil && rules.CycleLimit > cycles {
		rules.CycleLimit = cycles
		err = run.SetRules(rules)
	}
	if err == nil {
		err = solution.Run(run)
	}
	if err != nil {
		r.add(false, "solution", err.Error())
		return
	}
	run.Run()
	r.Run, r.Verdict, r.Open = run, s.Judge(run.State()), awaitsRequest(run.State())
}

// ending warns of a dry run that does not pass. The checks of an unfinished
// run fail for that reason, so they are not listed too.
func (r *reviewer) ending(text string, cycles int) {
	switch state := r.Run.State(); {
	case state.Status() == agentcore.Limit && state.Rules.CycleLimit < r.Run.Start().Rules.CycleLimit:
		r.add(true, "rules", "the dry run stops after "+prose.Count(cycles, "cycle")+"; the playground goes on to the cycle limit")
	case state.Status() == agentcore.Done:
		for i, c := range r.Verdict.Checks {
			if c.Verdict == scenarios.Unknown {
				r.addInCode(true, text, fmt.Sprint("checks.", i), "on the planner's run, "+prose.Quote(c.Name)+" cannot tell. "+c.Detail)
			} else if !c.Passed {
				r.add(true, fmt.Sprint("checks.", i), "the planner's run fails "+prose.Quote(c.Name)+". "+c.Detail)
			}
		}
	case !r.unreadRequest:
		r.unfinished(state)
	}
}

func (r *reviewer) unfinished(state agentcore.State) {
	path, why := "goals", state.Pad.CurrentStep
	if len(r.Goals) == 0 && state.Request != "" {
		path = "request"
	}
	if held := insight.HeldCalls(state); len(held) > 0 {
		tool := state.Open.Decision.Calls[state.Held()[0]].Tool
		path, why = "rules.approve", "Nobody rules on "+held[0]+". For a run with no person, add {approve: "+tool+"} under user."
	} else if state.Status() == agentcore.Waiting {
		why = "It " + prose.OneLine(insight.Action(state.Trajectory.Last().Decision))
	}
	r.add(true, path, fmt.Sprintf("the planner's run ends %s after %s. %s", state.Status(), prose.Count(state.Trajectory.Len(), "cycle"), why))
}

// lacksSandbox warns if the dry run had code to run and nothing to run it in, as when the page is offline.
func (r *reviewer) lacksSandbox() bool {
	warn := func(path, message string) bool {
		_, why, found := strings.Cut(message, code.NotRun)
		if found {
			r.add(true, path, "the dry run could not run any code, so it says nothing of your tools and checks: "+why)
		}
		return found
	}
	paths := r.codePaths()
	for cycle := range r.Run.State().Trajectory.Cycles() {
		for i, reply := range cycle.Replies {
			if reply.Error != nil && warn(cmp.Or(paths[cycle.Decision.Calls[i].Tool], "tools"), reply.Error.Message) {
				return true
			}
		}
	}
	for i, c := range r.Verdict.Checks {
		if warn(fmt.Sprint("checks.", i), c.Detail) {
			return true
		}
	}
	return false
}

// onPurpose matches a line of code that means to end in an error.
var onPurpose = regexp.MustCompile(`\b(fail\(|raise\b)`)

// crashes reports each place at which a tool's code went wrong in the dry run, and whether one is a mistake.
func (r *reviewer) crashes(text string) (crashed bool) {
	paths, reported := r.codePaths(), map[string]bool{}
	for cycle := range r.Run.State().Trajectory.Cycles() {
		for i, reply := range cycle.Replies {
			call, err := cycle.Decision.Calls[i], reply.Error
			if err == nil || err.Code != code.ToolFailed && err.Code != code.ToolOverLimit || paths[call.Tool] == "" || reported[call.Tool+err.Message] {
				continue
			}
			reported[call.Tool+err.Message] = true
			message := fmt.Sprintf("the tool %s, called with %s, went wrong: %s", call.Tool, prose.Clip(value.JSON(call.Args), 80), err.Message)
			line, _ := coded.CutLine(err.Message)
			meant := err.Code == code.ToolFailed && onPurpose.MatchString(lineAt(text, line))
			if meant {
				message += `; to turn a call down, write refuse("why")`
			}
			r.addInCode(meant, text, paths[call.Tool], message)
			crashed = crashed || !meant
		}
	}
	return crashed
}

// codePaths gives, by a tool's name, the path of its code.
func (r *reviewer) codePaths() map[string]string {
	paths := map[string]string{}
	note := func(under string, tools []declaration) {
		for i, d := range tools {
			if d.Code != "" {
				paths[d.Name] = fmt.Sprint(under, "tools.", i, ".code")
			}
		}
	}
	for i, agent := range r.Agents {
		note(fmt.Sprint("agents.", i, "."), agent.Tools)
	}
	note("", r.Tools)
	return paths
}

// addInCode places a message at the line of code that it names, or else at a path.
func (r *reviewer) addInCode(warning bool, text, path, message string) {
	n, rest := coded.CutLine(message)
	line := lineAt(text, n)
	if line == "" {
		r.add(warning, path, message)
		return
	}
	r.Diagnostics = append(r.Diagnostics, Diagnostic{Line: n, Column: 1 + len(line) - len(strings.TrimLeft(line, " \t")), Message: rest, Warning: warning})
}

// lineAt counts from 1, and is "" outside the text.
func lineAt(text string, n int) string {
	for line := range strings.Lines(text) {
		if n--; n == 0 {
			return line
		}
	}
	return ""
}
