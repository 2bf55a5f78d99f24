package yamldoc

import (
	"fmt"
	"strings"
)

// Mistake is one thing wrong with a file. Line and Column count characters from 1.
type Mistake struct {
	Line, Column int
	Message      string
}

// Error is every mistake in a file, in the file's order.
type Error struct {
	File     string
	Mistakes []Mistake
}

const mostReported = 50

// Error gives a line to each mistake, starting with file, line and column.
func (e *Error) Error() string {
	var lines []string
	for _, m := range e.Mistakes[:min(len(e.Mistakes), mostReported)] {
		lines = append(lines, fmt.Sprintf("%s:%d:%d: %s", e.File, m.Line, m.Column, m.Message))
	}
	if more := len(e.Mistakes) - mostReported; more > 0 {
		lines = append(lines, fmt.Sprintf("%s: and %d more", e.File, more))
	}
	return strings.Join(lines, "\n")
}
