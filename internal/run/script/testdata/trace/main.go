// Command trace plays scripts and prints what came of them. A test runs it
// natively and as WebAssembly. Its argument is a file of [scenario, line...] lists.
package main

import (
	"encoding/json"
	"fmt"
	"os"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/run/report"
	"github.com/agentpad/agentpad/internal/run/script"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/scenarios"
)

func main() {
	var runs [][]string
	if err := json.Unmarshal(must(os.ReadFile(os.Args[1])), &runs); err != nil {
		panic(err)
	}
	loaded := map[string]*scenarios.Scenario{}
	for _, name := range scenarios.Names() {
		loaded[name] = must(scenarios.Builtin(name))
	}
	for _, run := range runs {
		s := session.New(loaded[run[0]])
		for _, line := range run[1:] {
			fmt.Println(line, must(script.Parse("script", line)).Run(s))
		}
		s.Run()
		fmt.Println(report.Trace(s), value.JSON(report.Of(s.Scenario, s.State())))
	}
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}
