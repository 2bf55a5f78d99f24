package code

import (
	"fmt"
	"strings"

	"github.com/agentpad/agentpad/internal/limits"
)

// Kind says why code gave no result.
type Kind string

// The kinds of [Error].
const (
	Invalid     Kind = "invalid"     // it does not compile, or lacks the function
	Failed      Kind = "failed"      // it went wrong as it ran, or called fail, or an assertion did not hold
	Refused     Kind = "refused"     // it called refuse
	OverBound   Kind = "bound"       // it passed a bound
	Unavailable Kind = "unavailable" // there is no sandbox, and the code may be fine
)

// Meant is the Code of a failure that fail or an assertion raised, as against a bug.
const Meant = "meant"

// The codes of a call's error, where the tool's code did not choose it.
const (
	ToolFailed    = "code_error"
	ToolOverLimit = "over_limit"
)

// Bound is something that code may use only so much of.
type Bound string

// The bounds. Time stops only code whose steps are each very slow.
const (
	Steps  Bound = "steps"
	Memory Bound = "memory"
	Output Bound = "output"
	Depth  Bound = "depth"
	Time   Bound = "time"
)

// Error says what stopped the code, and where if that is known.
type Error struct {
	Kind    Kind   `json:"kind"`
	Message string `json:"message"`
	Bound   Bound  `json:"bound,omitempty"`
	// Code is the error code that refuse was given, or [Meant].
	Code string `json:"code,omitempty"`
	// File and Line, from 1, are the innermost place.
	File string `json:"file,omitempty"`
	Line int    `json:"line,omitempty"`
	// Backtrace is the calls under way, outermost first. Of a deep one it keeps the two ends.
	Backtrace []Frame `json:"backtrace,omitempty"`
}

// Frame is a place in a function.
type Frame struct {
	Function string `json:"function"`
	File     string `json:"file"`
	Line     int    `json:"line"`
}

// Error gives the place and the message, as "calc.star:2: division by zero".
func (e *Error) Error() string {
	if e.Line == 0 {
		return e.Message
	}
	return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Message)
}

// Trace gives a line for each call under way, and then the message.
func (e *Error) Trace() string {
	if len(e.Backtrace) < 2 {
		return e.Error()
	}
	var text strings.Builder
	for _, frame := range e.Backtrace {
		fmt.Fprintf(&text, "%s:%d: in %s\n", frame.File, frame.Line, frame.Function)
	}
	return text.String() + e.Message
}

// Passed is the error for passing a bound. Every sandbox words it the same, so that their traces agree.
func Passed(bound Bound) *Error {
	detail := map[Bound]string{
		Steps:  "; look for a loop that never ends",
		Memory: fmt.Sprintf(", %d MB", limits.CodeMemory>>20),
		Output: fmt.Sprintf(": it may print %d kB, and return and write %d MB", limits.CodePrinted>>10, limits.CodeOutput>>20),
		Depth:  fmt.Sprintf(": calls may go %d deep, and values %d", limits.CodeDepth, limits.Nesting),
		Time:   fmt.Sprintf(", %d seconds", limits.CodeSeconds),
	}
	return &Error{Kind: OverBound, Bound: bound, Message: "the code passed its limit on " + string(bound) + detail[bound]}
}
