package project

import (
	"fmt"
	"maps"
	"slices"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/code"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// Test is how one test went. One with no Name stands for a file that did not load.
type Test struct {
	File, Name string
	// Error is "" if it passed.
	Error, Printed string
}

// label names the test, or else its file.
func (t Test) label() string {
	if t.Name == "" {
		return t.File
	}
	return t.Name
}

// Results are the tests of one run, in order.
type Results []Test

// longestOutput bounds what is kept of one test's error, and of what it printed.
const longestOutput = 1000

// Run runs the tests in some of the files. Its error says that there is no sandbox, and nothing about the code.
func (f Files) Run(paths []string) (results Results, err error) {
	sources := maps.Clone(f)
	maps.DeleteFunc(sources, func(name, _ string) bool { return !IsCode(name) })
	// Each file has bounds of its own, so many files would multiply them.
	skipped := ""
	for _, file := range paths {
		if len(results) >= limits.CodeTests {
			return append(results, Test{File: file, Error: fmt.Sprintf("not run, nor any after it: a run has at most %d tests", limits.CodeTests)}), nil
		} else if skipped != "" {
			return append(results, Test{File: file, Error: "not run, nor any after it: " + skipped + " passed a limit"}), nil
		}
		tests, problem := code.RunTests(sources, file)
		if problem != nil && problem.Kind == code.Unavailable {
			return nil, problem
		} else if problem != nil {
			tests = []code.Test{{Error: problem}}
		}
		for _, test := range tests {
			result := Test{File: file, Name: test.Name, Printed: prose.Shorten(test.Printed, longestOutput)}
			if test.Error != nil {
				if result.Error = prose.Shorten(test.Error.Trace(), longestOutput); test.Error.Kind == code.OverBound {
					skipped = file
				}
			}
			results = append(results, result)
		}
	}
	return results, nil
}

// Failing gives the tests that did not pass.
func (r Results) Failing() Results {
	return slices.DeleteFunc(slices.Clone(r), func(t Test) bool { return t.Error == "" })
}

// Summary is "all 4 tests pass", or "1 of 4 tests fails: test_mean".
func (r Results) Summary() string {
	const mostNamed = 3
	var names []string
	for _, t := range r.Failing() {
		names = append(names, t.label())
	}
	switch count := len(names); {
	case len(r) == 0:
		return "there are no tests"
	case len(r) == 1 && r[0].Name == "":
		return r[0].File + " does not load"
	case len(r) == 1 && count == 0:
		return "the one test passes"
	case len(r) == 1:
		return "the one test fails: " + names[0]
	case count == 0:
		return fmt.Sprintf("all %d tests pass", len(r))
	case count == 1:
		return fmt.Sprintf("1 of %d tests fails: %s", len(r), names[0])
	case count > mostNamed:
		names = append(names[:mostNamed], "others")
		fallthrough
	default:
		return fmt.Sprintf("%d of %d tests fail: %s", count, len(r), prose.And(names))
	}
}

// Object is the result of [RunTests]. A test that fails is a result, and no error of the tool's.
func (r Results) Object() agentcore.Object {
	tests := []any{}
	for _, t := range r {
		test := agentcore.Object{"file": t.File, "name": t.Name, "passed": t.Error == "", "error": t.Error, "printed": t.Printed}
		maps.DeleteFunc(test, func(_ string, v any) bool { return v == "" })
		tests = append(tests, test)
	}
	failed := len(r.Failing())
	return agentcore.Object{"passed": float64(len(r) - failed), "failed": float64(failed), "tests": tests}
}

// ResultsIn reads [Results.Object] back. A person may have edited it, and its count of failures then stands.
func ResultsIn(result agentcore.Object) (results Results) {
	tests, _ := result["tests"].([]any)
	for _, item := range tests {
		o := value.Fields(item)
		t := Test{File: value.Text(o["file"]), Name: value.Text(o["name"]), Printed: value.Text(o["printed"])}
		if o["passed"] != true && result["failed"] != 0.0 {
			if t.Error = value.Text(o["error"]); t.Error == "" {
				t.Error = "it failed"
			}
		}
		results = append(results, t)
	}
	return results
}
