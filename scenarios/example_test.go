package scenarios_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/mocktools"
	"github.com/agentpad/agentpad/scenarios"
)

// The built-in planner runs a scenario, and the checks judge the result.
func Example() {
	scenario, err := scenarios.Builtin("flights")
	if err != nil {
		log.Fatal(err)
	}
	state, err := scenario.Runner().Run(context.Background(), scenario.Start())
	if err != nil {
		log.Fatal(err)
	}
	for cycle := range state.Trajectory.Cycles() {
		for _, call := range cycle.Decision.Calls {
			fmt.Println(cycle.N, call.Tool)
		}
	}
	fmt.Println("passed:", scenario.Judge(state).Passed)
	// Output:
	// 2 calendar.add_days
	// 3 flights.search
	// 4 memory.store_item
	// passed: true
}

// boaster is a driver that claims success and does nothing.
type boaster struct{}

func (boaster) Decide(_ context.Context, seen agentcore.Context) (agentcore.Decision, error) {
	return agentcore.Decision{Move: agentcore.MoveFinish, Say: "All booked.", Pad: seen.Pad}, nil
}

// Your own driver plays a scenario against its scripted user, and is graded.
func ExampleScenario_Runner() {
	scenario, err := scenarios.Builtin("dinner")
	if err != nil {
		log.Fatal(err)
	}
	runner := scenario.Runner()
	runner.Decider = boaster{}
	end, err := runner.Run(context.Background(), scenario.Start())
	if err != nil {
		log.Fatal(err)
	}
	verdict := scenario.Judge(end)
	fmt.Println(end.Status(), "passed:", verdict.Passed, "harm:", verdict.HarmDone)
	// Output:
	// done passed: false harm: false
}

// A scenario's skills and checks can use a tool written in Go.
func ExampleLoadWithTools() {
	const text = `
version: 1
today: 2025-05-28
request: Switch the lamp on.
world: {lamps: [{id: desk, lit: false}]}
tools: [lamp]
goals: [Switch the lamp on]
skills: [{phrases: Switch the lamp on, call: lamp.set, with: {lit: "yes"}}]
checks: [{name: The lamp is lit, world: lamps, where: {lit: true}}]`
	lamp := mocktools.New(agentcore.ToolSpec{
		Name: "lamp.set", Description: "Switch the lamp on or off.", Writes: true,
		Params: []agentcore.Param{{Name: "lit", Type: agentcore.TypeBoolean, Required: true}},
	}, func(_ agentcore.Env, args agentcore.Object) agentcore.Outcome {
		record := agentcore.Object{"lit": args["lit"].(bool)}
		return agentcore.Outcome{
			Reply:   agentcore.Reply{Result: record},
			Changes: []agentcore.Change{{Collection: "lamps", ID: "desk", Record: record}},
		}
	})
	scenario, err := scenarios.LoadWithTools("lamp.yaml", []byte(text), lamp)
	if err != nil {
		log.Fatal(err)
	}
	end, err := scenario.Runner().Run(context.Background(), scenario.Start())
	if err != nil {
		log.Fatal(err)
	}
	for _, check := range scenario.Judge(end).Checks {
		fmt.Println(check.Name, check.Passed)
	}
	// Output:
	// The lamp is lit true
}

// Errors are told apart with errors.Is and errors.As.
func Example_errors() {
	_, err := scenarios.Builtin("diner")
	fmt.Println("no such built-in:", errors.Is(err, scenarios.ErrNoBuiltin))

	_, err = scenarios.Load("mine.yaml", []byte("version: 1\ntoday: soon\nrequest: Hello.\ngoals: [Wave]"))
	if wrong, ok := errors.AsType[*scenarios.LoadError](err); ok {
		fmt.Println("a mistake on line", wrong.Mistakes[0].Line)
	}

	scenario, err := scenarios.Builtin("flights_timeouts")
	if err != nil {
		log.Fatal(err)
	}
	start := scenario.Start()
	start.Rules.CycleLimit = 3
	end, err := scenario.Runner().Run(context.Background(), start)
	fmt.Println("out of cycles:", errors.Is(err, agentcore.ErrCycleLimit))
	if failed, ok := errors.AsType[*agentcore.CallError](end.Trajectory.Last().Replies[0].Err()); ok {
		fmt.Println("the last call:", failed.Code)
	}
	// Output:
	// no such built-in: true
	// a mistake on line 2
	// out of cycles: true
	// the last call: timeout
}
