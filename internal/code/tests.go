package code

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/internal/limits"
)

// Test is how one test_ function went. It passed if it has no Error.
type Test struct {
	Function
	Printed string
	Error   *Error
}

// mostEndlessTests is how many tests of a file may use up a bound before the rest are given up.
const mostEndlessTests = 3

// RunTests calls each function of a file whose name starts with test_, in the file's order.
// Each starts afresh, with bounds of its own. The error is for a file that does not load.
func RunTests(files map[string]string, file string) ([]Test, *Error) {
	loaded := Run(Request{Files: files, Main: file})
	if loaded.Error != nil {
		return nil, loaded.Error
	}
	functions := slices.DeleteFunc(loaded.Functions, func(f Function) bool { return !strings.HasPrefix(f.Name, "test_") })
	if len(functions) > limits.CodeTests {
		return nil, &Error{Kind: Invalid, File: file, Line: functions[limits.CodeTests].Line, Message: fmt.Sprintf("a file can have at most %d tests", limits.CodeTests)}
	}
	var tests []Test
	left := mostEndlessTests * limits.CodeSteps
	for _, function := range functions {
		if left <= 0 {
			tests = append(tests, Test{Function: function, Error: &Error{Kind: OverBound, Bound: Steps, Message: "not run: the tests before it used up the limit on steps"}})
			continue
		}
		response := Run(Request{Files: files, Main: file, Call: function.Name})
		switch err := response.Error; {
		case err != nil && err.Kind == Unavailable:
			return nil, err
		case err != nil && err.Bound == Time:
			left = 0
		case err != nil && err.Bound == Memory:
			left -= limits.CodeSteps
		}
		left -= response.Steps
		tests = append(tests, Test{Function: function, Printed: response.Printed, Error: response.Error})
	}
	return tests, nil
}
