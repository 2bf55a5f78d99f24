// Command cycle measures the cost of a cycle and of its history, and prints the
// figures as JSON. "make bench" runs it as WebAssembly under Node.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/scenarios"
)

const phases = 4

// padder gives the peer's workload: a new result of 300 bytes each cycle.
type padder struct{}

func (padder) Spec() agentcore.ToolSpec {
	return agentcore.ToolSpec{Name: "text.pad", Params: []agentcore.Param{{Name: "n", Type: agentcore.TypeNumber}}}
}

func (padder) Call(_ agentcore.Env, args agentcore.Object) agentcore.Outcome {
	return agentcore.Outcome{Reply: agentcore.Reply{Result: agentcore.Object{"text": fmt.Sprintf("%0300.0f", args["n"])}}}
}

func (padder) Decide(ctx agentcore.Context) agentcore.Decision {
	call := agentcore.Call{Tool: "text.pad", Args: agentcore.Object{"n": float64(ctx.Trajectory.Len())}}
	return agentcore.Decision{Move: agentcore.MoveCall, Calls: []agentcore.Call{call}, Pad: ctx.Pad}
}

var agent = agentcore.Agent{Driver: padder{}, Tools: []agentcore.Tool{padder{}}}

func start() agentcore.Tree {
	rules := agentcore.DefaultRules()
	rules.CycleLimit = 10_000
	return agentcore.NewTree(agentcore.State{Request: "Keep going.", Rules: rules})
}

func cycle(tree agentcore.Tree) agentcore.Tree {
	for range phases {
		tree = must(tree.Append(agent.Next(tree.At().State)))
	}
	return tree
}

func bare() func() int {
	tree := start()
	return func() int {
		tree = cycle(tree)
		return tree.At().State.Trajectory.Len()
	}
}

// planned is a cycle as the page runs it, with the planner and a mock tool.
func planned() func() int {
	run := session.New(must(scenarios.Load("long.yaml", []byte(`
version: 1
today: 2025-05-28
request: Keep looking.
rules: {loop_guard: false, check_trajectory: false, cycle_limit: 10000}
goals: [Keep looking]
skills: {phrases: Keep looking, call: web.search, with: {query: needle}}`))))
	return func() int {
		run.Step()
		return run.State().Trajectory.Len()
	}
}

// costs is the mean milliseconds of the hundred cycles up to each mark, over several runs.
func costs(begin func() func() int) map[int]float64 {
	const runs, window = 10, 100
	means := map[int]float64{100: 0, 1000: 0, 10_000: 0}
	for run := range runs + 1 {
		step := begin()
		for mark := window; mark <= 10_000; mark += window {
			began := time.Now()
			for n := mark - window + 1; n <= mark; n++ {
				if step() != n {
					log.Fatalf("the run stopped before cycle %d", n)
				}
			}
			if _, wanted := means[mark]; wanted && run > 0 { // the first run warms the compiler
				means[mark] += since(began) / window / runs
			}
		}
	}
	return means
}

// history measures a run of 1,000 cycles. Go's clock under Node counts whole
// milliseconds, so each move is the mean of one to every cycle, many times over.
func history() map[string]float64 {
	const cycles, rounds = 1000, 20
	before, tree := heap(), start()
	for range cycles {
		tree = cycle(tree)
	}
	figures := map[string]float64{"bytes": heap() - before}
	for name, move := range map[string]func(int) bool{
		"jump":   func(n int) bool { return tree.Seek(n*phases).At().State.Trajectory.Len() == n },
		"branch": func(n int) bool { return len(cycle(tree.Seek(n*phases)).Branches()) == 2 },
	} {
		began := time.Now()
		for i := range rounds * cycles {
			if !move(i % cycles) {
				log.Fatalf("cannot %s at cycle %d", name, i%cycles)
			}
		}
		figures[name] = since(began) / (rounds * cycles)
	}
	return figures
}

func heap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

func since(t time.Time) float64 { return time.Since(t).Seconds() * 1000 }

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	debug.SetGCPercent(300) // as in the page
	must(os.Stdout.Write(must(json.Marshal(map[string]any{"history": history(), "bare": costs(bare), "planned": costs(planned)}))))
}
