package web

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// sized is the flights run with n of something. n is the usual size, or ten times it.
var sized = map[string]func(t testing.TB, n int) *tab{
	"world": func(t testing.TB, n int) *tab {
		b := openTab(t, "scenario=flights")
		for i := range n {
			check(t, b.run().SetRecord("flights", "", agentcore.Object{"flight_number": "ZZ" + ui.Text(i), "from_city": "Oslo", "to_city": "Rome", "date": "2025-05-29", "price": 1.0}))
		}
		return b
	},
	"pad": func(t testing.TB, n int) *tab {
		b := openTab(t, "scenario=flights")
		b.run().Step()
		pad := b.run().State().Pad
		for i := range n {
			pad = pad.WithNote("fact_"+ui.Text(i), "kept")
			pad.Goals = append(slices.Clip(pad.Goals), "Get today's date")
		}
		check(t, b.run().SetPad(pad))
		return b
	},
	"branches": func(t testing.TB, n int) *tab {
		b := openTab(t, "scenario=flights")
		for i := range n {
			b.run().Step()
			b.run().Back()
			check(t, b.run().SetPad(agentcore.Pad{Notes: []string{ui.Text(i)}}))
		}
		return b
	},
	"cycles": longRunAt,
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// work is a step there and back, a keystroke, and the link.
func (b *tab) work() {
	b.tell("step")
	b.tell("back")
	b.tell("pad-input", "line-note-0", "date = 2025-05-30")
	b.tell("pad-cancel")
	b.tell("share")
	b.tell("close")
}

const usualSize = 20

// Allocations are counted, not time, so that the machine's load cannot fail this.
func TestTenTimesTheSizeCostsAtMostTenTimesAsMuch(t *testing.T) {
	for what, build := range sized {
		usual, large := testing.AllocsPerRun(1, build(t, usualSize).work), testing.AllocsPerRun(1, build(t, 10*usualSize).work)
		if t.Logf("%s: %.1f times the allocations", what, large/usual); large > 10*usual {
			t.Errorf("ten times the %s takes %.0f allocations, up from %.0f", what, large, usual)
		}
	}
}

func BenchmarkScale(bench *testing.B) {
	for _, what := range value.Keys(sized) {
		for _, n := range []int{usualSize, 10 * usualSize} {
			bench.Run(what+"/"+ui.Text(n), func(bench *testing.B) {
				b := sized[what](bench, n)
				for bench.Loop() {
					b.work()
				}
			})
		}
	}
}

func TestAStepWithNoRoomLeftSaysSo(t *testing.T) {
	source, err := os.ReadFile("../scenarios/testdata/growth/many-results.yaml")
	check(t, err)
	b := openTab(t, "")
	b.pick("open-file", "large.yaml", string(source))
	b.tell("draft-play")
	for run, branch := b.run(), 0; run.Failure() == nil && branch < 10; branch++ {
		run.Seek(run.Opening().Depth)
		check(t, run.SetMemory("branch", float64(branch)))
		run.Run()
	}
	b.tell("step")
	b.shows("notice", "the limit SessionSize", "delete one")
}

func (b *tab) redraw() { b.tell("dismiss") }

// What a drawing shows about messages and branches is worked out once, however many there are.
func TestDrawingAgainReadsAndJudgesNothing(t *testing.T) {
	for what, build := range map[string]func(b *tab){
		"messages": func(b *tab) {
			for i := range 50 {
				check(t, b.run().Say("Frobnicate widget "+ui.Text(i)))
			}
		},
		"branches": func(b *tab) {
			b.run().Run()
			for i := range ui.MemoSize + 10 {
				b.run().Back()
				check(t, b.run().SetMemory("branch", float64(i)))
				b.run().Run()
			}
		},
	} {
		b := openTab(t, "scenario=flights")
		build(b)
		b.redraw()
		if b.stopping(2*ui.MemoSize, b.redraw) {
			t.Errorf("with many %s, each drawing does their work again", what)
		}
	}
}

func BenchmarkStepAmongBranches(bench *testing.B) {
	b := sized["branches"](bench, limits.Branches-1)
	for bench.Loop() {
		b.send("step", "back")
	}
}

func TestEachOfManyMessagesCostsTheSame(t *testing.T) {
	cost := func(messages int) float64 {
		run := openTab(t, "scenario=dinner").run()
		for i := range messages {
			check(t, run.Say("Frobnicate widget "+ui.Text(i)+" and quux the flight to Berlin"))
		}
		return testing.AllocsPerRun(1, func() { run.Forecast() }) / float64(messages)
	}
	if few, many := cost(100), cost(300); many > 1.5*few {
		t.Errorf("a message takes %.0f allocations among 300, and %.0f among 100", many, few)
	}
}

func TestTheTimelineFoldsALongRowOfEdits(t *testing.T) {
	b := openTab(t, "scenario=flights")
	for i := range 200 {
		check(t, b.run().SetMemory("n"+ui.Text(i), true))
	}
	b.redraw()
	b.shows("timeline", "170 more messages and edits", "n199")
	b.hides("timeline", "n100")
	b.tell("seek", "100")
	b.shows("timeline", "84 more messages and edits", "n100", "55 more messages and edits", "n199")
}

func TestOnlyTheEndsOfAHugeResultAreDrawn(t *testing.T) {
	b := openSource(t, `{version: 2, today: 2025-05-28, request: Read it., goals: [Read], skills: [{phrases: Read, call: read}],
tools: [{name: read, description: Reads., replies: [{result: {text: "first `+strings.Repeat("é", 2*ui.LongestText)+` last"}}]}]}`)
	b.send("step", "step", "context:3")
	if b.shows("dialog", "first é", "bytes are not shown", "é last"); len(b.panes["dialog"]) > 3*ui.LongestText {
		t.Errorf("the dialog has %d bytes", len(b.panes["dialog"]))
	}
}
