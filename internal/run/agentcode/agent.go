// Package agentcode is the driver "Your code": an agent written in Starlark, as a
// function decide(context). docs/code.md describes what it gets and returns.
//
// The code runs in the sandbox of package code, afresh in every cycle. Its decisions
// are facts in the log like any other driver's, so a replay does not run it.
package agentcode

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/code"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// Starter is an agent to start from. It runs in any scenario.
//
//go:embed starter.star
var Starter string

// Agent is a driver that runs code.
type Agent struct {
	// File is what errors call the code. It is empty for code that was typed into the page.
	File   string
	Source string
}

// Kind is [session.CodeDrives].
func (Agent) Kind() session.DriverKind { return session.CodeDrives }

// Error is why code gave no decision.
type Error struct {
	Kind    code.Kind
	File    string
	Message string
	// Line is from 1, or 0 if it is not known. Callers has the lines of the calls that led there, innermost first.
	Line    int
	Callers []int
	// Printed is what the code had printed by then.
	Printed string
	// Cycle is the one that was being decided, or 0 if the code could not start.
	Cycle int
}

// Error gives the place and the message.
func (e *Error) Error() string {
	switch {
	case e.File != "" && e.Line > 0:
		return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Explanation())
	case e.File != "":
		return e.File + ": " + e.Explanation()
	case e.Line > 0:
		return fmt.Sprintf("line %d: %s", e.Line, e.Explanation())
	}
	return e.Explanation()
}

// Explanation is the message, with the calls that led to its line.
func (e *Error) Explanation() string {
	text := e.Message
	for _, line := range e.Callers[:min(len(e.Callers), 3)] {
		text += fmt.Sprintf(" (called from line %d)", line)
	}
	return text
}

// The harness calls the agent by way of a second file. So a pad that was changed in
// place is kept too, and a wrong answer can be quoted as its author would write it.
const (
	agentFile, callerFile = "agent.star", "harness.star"

	caller = `load("agent.star", own = "decide")
def decide(context):
    answer = own(context)
    return [answer, context.get("pad"), repr(answer)[:400]]
`
)

// Fits refuses code that is too long to keep.
func Fits(source string) error {
	if len(source) > limits.AgentBytes {
		return fmt.Errorf("an agent's code can have at most %s bytes (the limit AgentBytes)", prose.Thousands(limits.AgentBytes))
	}
	return nil
}

// Check finds the first mistake in the code without running it. Its error is an *[Error].
func (a Agent) Check() error {
	if err := Fits(a.Source); err != nil {
		return &Error{Kind: code.Invalid, File: a.File, Message: err.Error()}
	}
	if err := code.Check(agentFile, a.Source, "decide", "context"); err != nil {
		return a.errorOf(err)
	}
	return nil
}

// Decide runs the code once. Its error is an *[Error].
func (a Agent) Decide(_ context.Context, seen agentcore.Context) (agentcore.Decision, error) {
	if err := a.Check(); err != nil {
		return agentcore.Decision{}, err
	}
	response := code.Run(code.Request{
		Files: map[string]string{agentFile: a.Source, callerFile: caller}, Main: callerFile, Call: "decide", Args: []any{Context(seen)},
	})
	var failure *Error
	if parts, ok := response.Result.([]any); ok {
		d, err := decisionOf(parts[0], parts[1], seen)
		if err == nil {
			d.Driver, d.Source, d.Printed = session.Code, a.Source, response.Printed
			return d, nil
		}
		failure = a.wrongAnswer(err, fmt.Sprint(parts[2]))
	} else {
		failure = a.errorOf(response.Error)
	}
	failure.Printed, failure.Cycle = response.Printed, seen.Trajectory.Len()+1
	return agentcore.Decision{}, failure
}

func (a Agent) errorOf(err *code.Error) *Error {
	e := &Error{Kind: err.Kind, File: a.File, Message: err.Message, Line: err.Line}
	if err.File == callerFile {
		e.Line = a.lineOf("")
	}
	for i := len(err.Backtrace) - 2; i >= 0; i-- {
		if frame := err.Backtrace[i]; frame.File == agentFile && frame.Line != e.Line {
			e.Callers = append(e.Callers, frame.Line)
		}
	}
	return e
}

func (a Agent) wrongAnswer(err error, answer string) *Error {
	var about wordError
	errors.As(err, &about)
	return &Error{Kind: code.Failed, File: a.File, Line: a.lineOf(about.word), Message: "decide returned " + prose.Clip(answer, 100) + ": " + err.Error()}
}

var definition = regexp.MustCompile(`^def\s+decide\b`)

// lineOf is the one line that has a word in quotes. Failing that, it is where decide is defined.
func (a Agent) lineOf(word string) int {
	var quoting []int
	defined := 0
	for i, line := range strings.Split(a.Source, "\n") {
		if definition.MatchString(line) {
			defined = i + 1
		}
		isComment := strings.HasPrefix(strings.TrimSpace(line), "#")
		if word != "" && !isComment && (strings.Contains(line, `"`+word+`"`) || strings.Contains(line, "'"+word+"'")) {
			quoting = append(quoting, i+1)
		}
	}
	if len(quoting) == 1 {
		return quoting[0]
	}
	return cmp.Or(defined, 1)
}

// SourceAt is the code that decided the latest cycle up to a moment. It is empty if another driver did.
func SourceAt(at *agentcore.Node) string {
	if open := at.State.Open; open != nil && open.Decision.Move != "" {
		return open.Decision.Source
	}
	if last := at.State.Trajectory.Last(); last != nil {
		return last.Decision.Source
	}
	return ""
}
