package session

import (
	"fmt"
	"testing"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/scenarios"
)

// before returns the moment before a cycle of a run that never ends: its search
// always comes back empty, and no rule stops it.
func before(t testing.TB, cycle int) (Player, *agentcore.Node) {
	scenario, err := scenarios.Load("long.yaml", fmt.Appendf(nil, `
version: 1
today: 2025-05-28
request: Keep looking.
rules: {loop_guard: false, check_trajectory: false, cycle_limit: %d}
goals: [Keep looking]
skills: {phrases: Keep looking, call: web.search, with: {query: needle}}`, limits.Cycles))
	check(t, err)
	player := Player{scenario}
	at := player.Play(&agentcore.Node{State: scenario.Start()}, cycle-1)
	if at.State.Status() != agentcore.Running {
		t.Fatalf("the run is %s after %d cycles", at.State.Status(), at.State.Trajectory.Len())
	}
	return player, at
}

func BenchmarkCycle(b *testing.B) {
	for _, cycle := range []int{100, 10_000} {
		b.Run(fmt.Sprint(cycle), func(b *testing.B) {
			player, at := before(b, cycle)
			b.ReportAllocs()
			for b.Loop() {
				player.Play(at, 1)
			}
		})
	}
}
